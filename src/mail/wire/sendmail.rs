//! Sending through a program that behaves like `sendmail`.

use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};
use std::{env, thread};

use super::error::quoted;
use super::refusal::{Blame, blame};
use super::{Address, Stage, Trail, Transport, TransportError, Undelivered, with_endings};

/// Where systems keep it. Cron's `PATH` has neither.
const USUAL_FOLDERS: [&str; 2] = ["/usr/sbin", "/usr/lib"];
/// `EX_NOUSER` and `EX_NOHOST`, which blame the recipient unless the complaint says otherwise.
const NO_SUCH_ADDRESS: RangeInclusive<i32> = 67..=68;
/// `EX_SOFTWARE` to `EX_CONFIG`, which blame this machine or the moment, whatever the complaint.
const PASSING: RangeInclusive<i32> = 70..=78;

pub struct Sendmail {
    program: PathBuf,
    timeout: Duration,
}

impl Sendmail {
    pub fn new(program: Option<&Path>, timeout: Duration) -> Self {
        Self { program: program.unwrap_or(Path::new("sendmail")).into(), timeout }
    }

    fn locate(&self) -> Result<PathBuf, TransportError> {
        let path = env::var_os("PATH").unwrap_or_default();
        let folders = env::split_paths(&path).chain(USUAL_FOLDERS.map(PathBuf::from));
        let places = match self.program.components().count() {
            1 => folders.map(|folder| folder.join(&self.program)).collect(),
            _ => vec![self.program.clone()],
        };
        places.into_iter().find(|place| place.is_file()).ok_or_else(|| {
            let cause = format!("The program {} cannot be found.", self.program.display());
            let remedy = "Install it, give its path with `sendmail: PATH`, or use `smtp`.";
            TransportError::new(Stage::Lookup, cause, remedy)
        })
    }

    /// Its status and complaint. Files stand in for pipes, which a stuck program would block.
    fn run(&self, command: &mut Command, message: &[u8]) -> io::Result<(ExitStatus, String)> {
        let (mut input, mut complaint) = (tempfile::tempfile()?, tempfile::tempfile()?);
        input.write_all(message)?;
        input.rewind()?;
        command.stdin(input).stdout(Stdio::null()).stderr(complaint.try_clone()?);
        let status = wait(command.spawn()?, self.timeout)?;
        Ok((status, opening(&mut complaint).unwrap_or_default()))
    }
}

impl Transport for Sendmail {
    fn send(&mut self, from: &Address, to: &Address, raw: &[u8]) -> Result<(), Undelivered> {
        let name = self.program.display();
        let mut command = Command::new(self.locate()?);
        command.args(["-i", "-f", from.as_ref(), "--", to.as_ref()]);
        let (status, complaint) = self
            .run(&mut command, &with_endings(raw, b"\n"))
            .map_err(|error| Undelivered::Down(format!("{name} cannot be run: {error}.")))?;
        if status.success() {
            return Ok(());
        }
        let said = quoted(&complaint);
        let cause = format!("{name} did not take the message to {to} ({status}): {said}.");
        let is_final = status.code().is_some_and(|code| match blame(&complaint) {
            Blame::Recipient => !PASSING.contains(&code),
            Blame::Unsaid => NO_SUCH_ADDRESS.contains(&code),
            Blame::Other => false,
        });
        Err(if is_final { Undelivered::Refused(cause) } else { Undelivered::Deferred(cause) })
    }

    fn probe(&mut self, trail: &mut Trail) -> Result<(), TransportError> {
        trail.pass(Stage::Lookup, format!("The program is {}.", self.locate()?.display()));
        Ok(())
    }
}

fn wait(mut child: Child, timeout: Duration) -> io::Result<ExitStatus> {
    let started = Instant::now();
    while started.elapsed() < timeout {
        if let Some(status) = child.try_wait()? {
            return Ok(status);
        }
        thread::sleep(Duration::from_millis(5));
    }
    child.kill()?;
    child.wait()?;
    Err(io::Error::new(io::ErrorKind::TimedOut, "it did not finish in time"))
}

fn opening(file: &mut File) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.take(2000).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
