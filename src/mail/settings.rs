//! How mail leaves and arrives: `mail.yaml`, and the flags that override it.

use std::env;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::event::{Event, Kind};
use super::rules::ClubRules;
use super::wire::{Access, Inbox, Maildir, PasswordSource, Protocol, Sendmail, Server, Transport};
use crate::host::{Error, Result, Site};
use crate::orders::{closest, plain};
use crate::page::listed;
use crate::record::file_text;
use crate::record::yaml::{self, Content, YamlError};
use crate::report::Mailbox;

const FILE_NAME: &str = "mail.yaml";
const KEYS: [&str; 18] = [
    "smtp",
    "sendmail",
    "imap",
    "maildir",
    "user",
    "password-env",
    "password-command",
    "token-command",
    "ca-file",
    "plain-loopback",
    "timeout",
    "from",
    "umpire",
    "site",
    "members",
    "holidays",
    "dropouts",
    "dropout-after",
];
/// Of each group, a file may give one.
const RIVALS: [&[&str]; 3] = [
    &["smtp", "sendmail"],
    &["imap", "maildir"],
    &["password-env", "password-command", "token-command"],
];

// The URLs stay text here, because clap would repeat one that it refused, password and all.
#[derive(Clone, Default, clap::Args)]
pub struct Overrides {
    /// The mail settings [default: mail.yaml in the folder, or in its parent]
    #[arg(long, value_name = "FILE")]
    pub settings: Option<PathBuf>,
    /// Send through this server: smtp://user@host:587 or smtps://user@host
    #[arg(long, value_name = "URL", conflicts_with = "sendmail")]
    pub smtp: Option<String>,
    /// Send through this machine's sendmail program
    #[arg(long)]
    pub sendmail: bool,
    /// Fetch from this mailbox: imaps://user@host/FOLDER
    #[arg(long, value_name = "URL", conflicts_with = "maildir")]
    pub imap: Option<String>,
    /// Fetch from this Maildir
    #[arg(long, value_name = "DIR")]
    pub maildir: Option<PathBuf>,
}

/// An umpire's mail account. It knows where the password is kept, and never the password.
#[derive(Clone, Debug, Default)]
pub struct MailSettings {
    /// The file that was read, if there was one.
    pub file: Option<PathBuf>,
    pub outgoing: Option<Outgoing>,
    pub incoming: Option<Incoming>,
    pub access: Access,
    /// The sender, for a game that names none.
    pub from: Option<Mailbox>,
    /// Who is told of mail that needs a person.
    pub umpire: Option<Mailbox>,
    /// Where the boards are published, so that reports can link to them.
    pub site: Option<Site>,
    pub rules: ClubRules,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outgoing {
    Smtp(Server),
    /// A program, or `None` for the machine's own.
    Sendmail(Option<PathBuf>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Incoming {
    Imap(Server),
    Maildir(PathBuf),
}

impl MailSettings {
    /// The settings for the game or games in `folder`. Having no file is no fault.
    pub fn load(folder: &Path, overrides: &Overrides) -> Result<Self> {
        let file = overrides.settings.clone().or_else(|| find(folder));
        let mut settings = file.map_or_else(|| Ok(Self::default()), Self::read)?;
        settings.overrule(overrides)?;
        Ok(settings)
    }

    /// What is lacking in settings that work.
    pub fn caution(&self) -> Option<Event> {
        let text = format!(
            "There is no `umpire:` address, so nobody is mailed about bounces, forced turns or what \
             players write to a person. Put `umpire: ADDRESS` in {FILE_NAME}."
        );
        self.umpire.is_none().then(|| Event::new(Kind::Warning, text))
    }

    /// The way out. Nothing connects, and no password is needed, until something is sent.
    pub fn transport(&self) -> Result<Box<dyn Transport>> {
        match &self.outgoing {
            #[cfg(feature = "smtp")]
            Some(Outgoing::Smtp(server)) => {
                Ok(Box::new(super::wire::Smtp::new(server, &self.access)))
            }
            #[cfg(not(feature = "smtp"))]
            Some(Outgoing::Smtp(_)) => Err(left_out("smtp")),
            Some(Outgoing::Sendmail(program)) => {
                Ok(Box::new(Sendmail::new(program.as_deref(), self.access.timeout)))
            }
            None => Err(Error::Usage(format!(
                "No way to send mail is set. Put `smtp: URL` or `sendmail: true` in {FILE_NAME} \
                 beside the games, or give --smtp URL or --sendmail."
            ))),
        }
    }

    /// The way in, if one is set. Nothing connects until it is read.
    pub fn inbox(&self) -> Result<Option<Box<dyn Inbox>>> {
        match &self.incoming {
            #[cfg(feature = "imap")]
            Some(Incoming::Imap(server)) => {
                Ok(Some(Box::new(super::wire::Imap::new(server, &self.access))))
            }
            #[cfg(not(feature = "imap"))]
            Some(Incoming::Imap(_)) => Err(left_out("imap")),
            Some(Incoming::Maildir(folder)) => Ok(Some(Box::new(Maildir::new(folder)))),
            None => Ok(None),
        }
    }

    fn read(file: PathBuf) -> Result<Self> {
        let name = file.display().to_string();
        let bytes = crate::store::read(&file)?;
        let home = file.parent().unwrap_or(Path::new(""));
        let settings = file_text(&bytes)
            .map_err(YamlError::from)
            .and_then(|text| Self::parse(&plain(&text), home))
            .map_err(|error| Error::File(format!("{name}, {error}.")))?;
        Ok(Self { file: Some(file), ..settings })
    }

    /// Paths are relative to `home`. No fault quotes a value, which might be a misplaced password.
    fn parse(text: &str, home: &Path) -> Result<Self, YamlError> {
        let fault = |line, cause| YamlError { line: Some(line), cause };
        let document = yaml::outline(text.trim_start_matches('\u{feff}'))?;
        let entries = match document.content {
            Content::Map(entries) => entries,
            Content::Null => Vec::new(),
            _ => return Err(fault(document.line, "write each setting as `name: value`".into())),
        };
        let (mut settings, mut given) = (Self::default(), Vec::new());
        for (key, node) in &entries {
            admit(key, &given).map_err(|cause| fault(node.line, cause))?;
            let value = match &node.content {
                Content::Text(value) => Some(value.clone()),
                Content::List(items) if key == "members" => items.iter().map(line_of).collect(),
                _ => None,
            };
            let lack = || fault(node.line, format!("`{key}` needs one value, on its line"));
            let set = settings.set(key, value.ok_or_else(lack)?.trim(), home);
            set.map_err(|cause| fault(node.line, format!("`{key}` {cause}")))?;
            given.push(key);
        }
        Ok(settings)
    }

    fn set(&mut self, key: &str, value: &str, home: &Path) -> Result<(), String> {
        let access = &mut self.access;
        match key {
            "smtp" => self.outgoing = Some(Outgoing::Smtp(Server::parse(Protocol::Smtp, value)?)),
            "imap" => self.incoming = Some(Incoming::Imap(Server::parse(Protocol::Imap, value)?)),
            "sendmail" => self.outgoing = sendmail(value, home),
            "maildir" => self.incoming = Some(Incoming::Maildir(path(value, home))),
            "user" => access.user = Some(value.into()),
            "password-env" => access.password = PasswordSource::variable(value)?,
            "password-command" => access.password = PasswordSource::command(value, home),
            "token-command" => access.password = PasswordSource::token(value, home),
            "ca-file" => access.authority = Some(path(value, home)),
            "plain-loopback" => {
                access.plain_loopback = truth(value).ok_or("must be true or false")?;
            }
            "timeout" => access.timeout = timeout(value)?,
            "from" => self.from = Some(mailbox(value)?),
            "umpire" => self.umpire = Some(mailbox(value)?),
            "site" => self.site = Some(value.parse()?),
            _ => self.rules.set(key, value)?,
        }
        Ok(())
    }

    fn overrule(&mut self, flags: &Overrides) -> Result<()> {
        let server = |flag, protocol, url| {
            Server::parse(protocol, url).map_err(|cause| Error::Usage(format!("{flag} {cause}.")))
        };
        if let Some(url) = &flags.smtp {
            self.outgoing = Some(Outgoing::Smtp(server("--smtp", Protocol::Smtp, url)?));
        } else if flags.sendmail && !matches!(self.outgoing, Some(Outgoing::Sendmail(_))) {
            self.outgoing = Some(Outgoing::Sendmail(None));
        }
        if let Some(url) = &flags.imap {
            self.incoming = Some(Incoming::Imap(server("--imap", Protocol::Imap, url)?));
        } else if let Some(folder) = &flags.maildir {
            self.incoming = Some(Incoming::Maildir(folder.clone()));
        }
        Ok(())
    }
}

#[cfg(not(all(feature = "smtp", feature = "imap")))]
fn left_out(feature: &str) -> Error {
    Error::Usage(format!(
        "This Herald was built without `{feature}`. Install it with that feature."
    ))
}

fn line_of(item: &yaml::Node) -> Option<String> {
    if let Content::Text(text) = &item.content { Some(format!("{text}\n")) } else { None }
}

fn find(folder: &Path) -> Option<PathBuf> {
    let parent = folder.canonicalize().ok().and_then(|it| Some(it.parent()?.join(FILE_NAME)));
    [folder.join(FILE_NAME)].into_iter().chain(parent).find(|file| file.exists())
}

/// Whether `key` may follow the keys already `given`.
fn admit(key: &str, given: &[&str]) -> Result<(), String> {
    if ["password", "passwd", "pass"].contains(&key.to_lowercase().as_str()) {
        return Err(format!("a password must not be kept here; {}", PasswordSource::ADVICE));
    }
    if !KEYS.contains(&key) {
        return Err(match closest(&key.to_lowercase(), KEYS.map(|known| (known, known))) {
            Some(known) => format!("`{key}` is not a setting; write `{known}`"),
            None => format!("this is not a setting; they are {}", listed(KEYS, "and")),
        });
    }
    let mut rivals = RIVALS.into_iter().filter(|group| group.contains(&key)).flatten();
    match rivals.find(|rival| given.contains(rival)) {
        Some(rival) => Err(format!("`{key}` and `{rival}` do the same job; keep only one")),
        None => Ok(()),
    }
}

fn truth(value: &str) -> Option<bool> {
    match value.to_lowercase().as_str() {
        "true" | "yes" => Some(true),
        "false" | "no" => Some(false),
        _ => None,
    }
}

fn sendmail(value: &str, home: &Path) -> Option<Outgoing> {
    match truth(value) {
        Some(wanted) => wanted.then_some(Outgoing::Sendmail(None)),
        None if value.contains('/') => Some(Outgoing::Sendmail(Some(path(value, home)))),
        None => Some(Outgoing::Sendmail(Some(value.into()))),
    }
}

fn path(value: &str, home: &Path) -> PathBuf {
    match (value.strip_prefix("~/"), env::home_dir()) {
        (Some(rest), Some(own)) => own.join(rest),
        _ => home.join(value),
    }
}

fn timeout(value: &str) -> Result<Duration, &'static str> {
    let seconds = value.parse().ok().filter(|seconds| (1..=3600).contains(seconds));
    seconds.map(Duration::from_secs).ok_or("must be a number of seconds, from 1 to 3600")
}

fn mailbox(value: &str) -> Result<Mailbox, &'static str> {
    value.parse().map_err(|_| "must be a mail address, such as Umpire <umpire@example.org>")
}
