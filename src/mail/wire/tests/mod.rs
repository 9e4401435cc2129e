//! The transports and their settings, against servers of a few lines on loopback.

mod imap;
mod maildir;
mod refusal;
#[cfg(unix)]
mod sendmail;
mod settings;
mod smtp;

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::sync::{Arc, Mutex};
use std::{fs, thread};

use chrono::{DateTime, Utc};
use tempfile::TempDir;

use super::{Address, Inbox, Stage, Trail, Waiting};
use crate::mail::diagnosis::diagnose;
use crate::mail::settings::{MailSettings, Overrides};

const PASSWORD: &str = "wooden-horse";

/// A server that answers line by line, and remembers what it heard.
struct Mock {
    port: u16,
    heard: Arc<Mutex<Vec<String>>>,
}

impl Mock {
    /// An answer of `None` hangs up.
    fn start(
        greeting: &'static str,
        mut answer: impl FnMut(&str) -> Option<String> + Send + 'static,
    ) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let mock = Self { port: listener.local_addr().unwrap().port(), heard: Arc::default() };
        let heard = Arc::clone(&mock.heard);
        thread::spawn(move || {
            for socket in listener.incoming().flatten() {
                let say = |words: &str| (&socket).write_all(words.as_bytes()).ok();
                say(greeting);
                for line in BufReader::new(&socket).split(b'\n').map_while(Result::ok) {
                    let line = String::from_utf8_lossy(&line);
                    heard.lock().unwrap().push(format!("{line}\n"));
                    if answer(line.trim_end()).and_then(|words| say(&words)).is_none() {
                        break;
                    }
                }
            }
        });
        mock
    }

    fn transcript(&self) -> String {
        self.heard.lock().unwrap().concat()
    }

    fn times(&self, words: &str) -> usize {
        self.transcript().matches(words).count()
    }
}

/// A folder with a `mail.yaml`.
struct Account(TempDir);

impl Account {
    fn new(settings: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("mail.yaml"), settings).unwrap();
        Self(folder)
    }

    fn with_password(settings: &str) -> Self {
        Self::new(&format!("password-command: echo {PASSWORD}\n{settings}"))
    }

    fn settings(&self) -> MailSettings {
        MailSettings::load(self.0.path(), &Overrides::default()).unwrap()
    }

    /// Asserts that the first fault is at `stage`, says `words`, and does not show the password.
    #[track_caller]
    fn fails_at(&self, stage: Stage, words: &str) {
        let findings = diagnose(&self.settings(), None);
        let unset = |text: &str| text.starts_with("No way to send");
        let fault = findings.iter().find(|it| !it.ok && !unset(&it.text)).unwrap();
        assert!(fault.stage == stage && fault.text.contains(words), "{fault}");
        assert!(!format!("{findings:?}").contains(PASSWORD), "{findings:?}");
    }
}

fn address(user: &str) -> Address {
    Address::new(user, "example.org").unwrap()
}

/// Every message, whatever its age.
fn all(inbox: &mut Box<dyn Inbox>) -> Vec<Waiting> {
    inbox.list(None, DateTime::UNIX_EPOCH).unwrap()
}

/// What a probe says of the folder.
fn probed(inbox: &mut Box<dyn Inbox>) -> String {
    let mut trail = Trail::default();
    inbox.probe(&mut trail).unwrap();
    trail.0.pop().unwrap().1
}

fn time(text: &str) -> DateTime<Utc> {
    text.parse().unwrap()
}
