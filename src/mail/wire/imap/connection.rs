//! Giving an IMAP server one command at a time, and gathering its answer.

use std::io::{self, BufReader, Read, Write};

use imap_codec::imap_types::response::{Code, Data, Response, Status, StatusKind, Tagged};

use super::response::{self, Heard};

/// The most that a server may say to one command, in MiB.
const LONGEST_ANSWER: u64 = 32;

/// A socket, with or without TLS.
pub trait Line: Read + Write {}

impl<T: Read + Write> Line for T {}

pub struct Connection<L = Box<dyn Line>> {
    line: BufReader<L>,
    commands: u64,
}

#[derive(Debug)]
pub enum Failure {
    /// `NO` or `BAD`, in these words. The connection is still in step.
    Refused(String),
    /// The connection is of no more use.
    Broken(io::Error),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Broken(error)
    }
}

/// All that was said to a command that succeeded. Its reader passes over what it does not know.
#[derive(Default)]
pub struct Answer {
    pub data: Vec<Data<'static>>,
    /// What stood in brackets after each `OK`.
    pub codes: Vec<Code<'static>>,
}

impl Answer {
    pub fn offers(&self, capability: &str) -> bool {
        self.data.iter().any(|data| {
            let Data::Capability(offers) = data else { return false };
            offers.as_ref().iter().any(|it| it.to_string().eq_ignore_ascii_case(capability))
        })
    }
}

impl<L: Line> Connection<L> {
    pub fn new(line: L) -> Self {
        Self { line: BufReader::new(line), commands: 0 }
    }

    pub fn ask(&mut self, command: &str) -> Result<Answer, Failure> {
        self.ask_with(command, &[])
    }

    /// One of the `sequels` is sent each time that the server asks for more.
    pub fn ask_with(&mut self, command: &str, sequels: &[&str]) -> Result<Answer, Failure> {
        let mut sequels = sequels.iter();
        self.commands += 1;
        let ours = format!("a{}", self.commands);
        self.say(&format!("{ours} {command}"))?;
        let (mut answer, mut allowance) = (Answer::default(), LONGEST_ANSWER << 20);
        loop {
            let Heard { response, first_line } = self.hear(&mut allowance)?;
            let mut words = first_line.splitn(3, ' ');
            let [start, kind, text] = [(); 3].map(|()| words.next().unwrap_or_default());
            match response {
                Some(Response::Data(data)) => answer.data.push(data),
                Some(Response::CommandContinuationRequest(_)) => {
                    self.say(sequels.next().ok_or_else(|| garbled("a stray +"))?)?
                }
                Some(Response::Status(Status::Tagged(Tagged { tag, body })))
                    if tag.inner() == ours =>
                {
                    if body.kind != StatusKind::Ok {
                        return Err(Failure::Refused(text.into()));
                    }
                    answer.codes.extend(body.code);
                    return Ok(answer);
                }
                // Any but `OK` is a warning, such as that of a mailbox near its quota.
                Some(Response::Status(Status::Untagged(body))) => {
                    answer.codes.extend(body.code.filter(|_| body.kind == StatusKind::Ok));
                }
                Some(Response::Status(Status::Bye(_))) => {
                    return Err(io::Error::other(format!("it hung up: {text}")).into());
                }
                // To pass over this one would be to miss mail.
                None if kind.eq_ignore_ascii_case("SEARCH") => {
                    return Err(garbled("a garbled list of messages").into());
                }
                None if start == "*" => {}
                // Not quoted, since it may be a stray line of somebody's orders.
                _ => return Err(garbled("a line that is not IMAP").into()),
            }
        }
    }

    fn say(&mut self, words: &str) -> io::Result<()> {
        if words.contains(['\r', '\n', '\0']) {
            return Err(io::Error::other("a name or a password holds a line break"));
        }
        let line = self.line.get_mut();
        line.write_all(format!("{words}\r\n").as_bytes()).and_then(|()| line.flush())
    }

    fn hear(&mut self, allowance: &mut u64) -> io::Result<Heard> {
        let mut source = (&mut self.line).take(*allowance);
        let response = response::read(&mut source);
        *allowance = source.limit();
        response.map_err(|error| match allowance {
            0 => garbled(&format!("more than {LONGEST_ANSWER} MiB")),
            _ => error,
        })
    }
}

fn garbled(what: &str) -> io::Error {
    io::Error::other(format!("it answered with {what}"))
}

/// `text` as a command's argument.
pub fn string(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""))
}
