//! The command line: arguments, printing and exit codes. No rules live here.

mod args;
mod audit;
#[cfg(feature = "board")]
mod board;
mod club;
mod exchange;
mod flags;
mod look;
mod mail;
mod orders;
mod output;
mod play;
mod restore;
mod simulate;
mod summary;
mod umpire;
mod values;

use std::process::ExitCode;

use chrono::{DateTime, Utc};
use clap::{CommandFactory, Parser};

use self::args::{Cli, Command};
use self::output::Output;
use crate::host::{Error, Result};

/// Runs the command that the process was given.
pub fn main() -> ExitCode {
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(error) => return misuse(&error),
    };
    match run(cli.command, cli.now, cli.json) {
        Ok(output) => output.print(cli.json),
        Err(error) => output::fail(&error, cli.json),
    }
}

fn run(command: Command, clock: Option<DateTime<Utc>>, json: bool) -> Result<Output> {
    let now = clock.unwrap_or_else(Utc::now);
    match command {
        Command::Demo(args) => play::demo(&args, now),
        Command::Scenarios(args) => look::scenarios(&args),
        Command::New(args) => play::new(*args, now),
        Command::Turn(args) => play::turn(args, now),
        Command::Join(args) => exchange::join(args, now),
        Command::Accept(args) => exchange::accept(args, now),
        Command::Claim(args) => exchange::claim(args, now),
        Command::Resign(args) => exchange::resign(args, now),
        Command::Mail(errand) => mail::run(errand, clock, json),
        Command::Umpire(power) => umpire::run(power, now),
        Command::Check(args) => orders::check(args),
        Command::Verify(args) => audit::verify(args),
        Command::Status(args) => look::status(args, now),
        Command::Restore(args) => restore::restore(args, now),
        Command::Report(args) => restore::report(args, now),
        #[cfg(feature = "board")]
        Command::Board(args) => board::board(args),
        #[cfg(feature = "board")]
        Command::Site(args) => board::site(args),
        #[cfg(feature = "board")]
        Command::Play(args) => board::play(args, json),
        Command::Show(args) => look::show(&args, json),
        Command::Suggest(args) => orders::suggest(args),
        Command::Autoplay(args) => play::autoplay(args, now),
        Command::Simulate(args) => simulate::simulate(&args),
        Command::Keygen(args) => orders::keygen(&args),
        Command::Sign(args) => orders::sign(args, now),
        Command::Export(args) => audit::export(&args, json),
        Command::Odds(args) => look::odds(&args),
        Command::Rules(args) => look::rules(&args),
        Command::Completions(args) => Ok(completions(args.shell)),
    }
}

fn completions(shell: clap_complete::Shell) -> Output {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "herald", &mut script);
    Output::text(String::from_utf8_lossy(&script).into())
}

/// Help, the version, or a command line that could not be read.
fn misuse(error: &clap::Error) -> ExitCode {
    let json = std::env::args_os().any(|argument| argument == "--json");
    let text = error.render().to_string();
    match (json, error.use_stderr()) {
        (true, true) => output::fail(&Error::Usage(text.trim_end().into()), true),
        (true, false) => Output::text(text).print(true),
        (false, _) => error.exit(),
    }
}
