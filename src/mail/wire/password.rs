//! Where the password, or the OAuth token that stands for one, comes from.
//! It is fetched for each login, and kept no longer.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fmt};

use super::{Stage, TransportError};

/// It has no `Display`, and its `Debug` is blank.
pub(super) struct Password(String);

impl Password {
    pub fn reveal(&self) -> &str {
        &self.0
    }

    /// The first line of `text`, unless that is empty.
    fn from_text(text: &str) -> Option<Self> {
        text.lines().next().filter(|line| !line.is_empty()).map(|line| Self(line.into()))
    }
}

impl fmt::Debug for Password {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("Password(***)")
    }
}

#[derive(Clone, PartialEq, Eq)]
pub enum PasswordSource {
    Variable(String),
    /// A line for the shell, and the folder to run it in.
    Command(String, PathBuf),
    /// The same, for an access token.
    Token(String, PathBuf),
}

impl Default for PasswordSource {
    fn default() -> Self {
        Self::Variable("HERALD_MAIL_PASSWORD".into())
    }
}

/// A command is not shown, since it may spell out the password.
impl fmt::Debug for PasswordSource {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Variable(name) => write!(formatter, "${name}"),
            Self::Command(..) => formatter.write_str("`password-command`"),
            Self::Token(..) => formatter.write_str("`token-command`"),
        }
    }
}

impl PasswordSource {
    pub const ADVICE: &str = "put it in the environment variable HERALD_MAIL_PASSWORD, or give a \
                              `password-command` that prints it";

    /// Only a name in capitals is taken, so that a password put here by mistake is not printed.
    pub fn variable(name: &str) -> Result<Self, &'static str> {
        let fits = |letter| matches!(letter, 'A'..='Z' | '0'..='9' | '_');
        if name.is_empty() || !name.chars().all(fits) {
            return Err("must be the name of an environment variable, in capitals");
        }
        Ok(Self::Variable(name.into()))
    }

    pub fn command(line: &str, folder: &Path) -> Self {
        Self::Command(line.into(), Path::new(".").join(folder))
    }

    pub fn token(line: &str, folder: &Path) -> Self {
        Self::Token(line.into(), Path::new(".").join(folder))
    }

    pub(super) fn fetch(&self) -> Result<Password, TransportError> {
        match self {
            Self::Variable(name) => from_variable(name),
            Self::Command(line, folder) => from_command(line, folder, "password"),
            Self::Token(line, folder) => from_command(line, folder, "token"),
        }
    }
}

fn from_variable(name: &str) -> Result<Password, TransportError> {
    env::var(name).ok().and_then(|text| Password::from_text(&text)).ok_or_else(|| {
        TransportError::new(
            Stage::Password,
            format!("There is no password in the environment variable {name}."),
            "Set it where Herald runs (cron does not see your shell's variables), or give a \
             `password-command`.",
        )
    })
}

fn from_command(line: &str, folder: &Path, what: &str) -> Result<Password, TransportError> {
    let failure = |fault: &str| {
        let remedy = format!("Run it by hand: it must print the {what} on its first line.");
        TransportError::new(Stage::Password, format!("The `{what}-command` {fault}."), remedy)
    };
    let (shell, flag) = if cfg!(windows) { ("cmd", "/C") } else { ("sh", "-c") };
    let mut command = Command::new(shell);
    command.args([flag, line]).current_dir(folder).stdin(Stdio::null());
    let output = command.output().map_err(|error| failure(&format!("did not start: {error}")))?;
    if !output.status.success() {
        return Err(failure(&format!("failed ({})", output.status)));
    }
    Password::from_text(&String::from_utf8_lossy(&output.stdout))
        .ok_or_else(|| failure("printed nothing"))
}
