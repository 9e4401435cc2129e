//! Reading one folder of an IMAP account and its Junk folder, which the owner may be reading too.

mod connection;
mod login;
mod response;
mod session;

use std::collections::BTreeMap;
use std::io::ErrorKind;

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use chrono::{DateTime, SubsecRound, Utc};

use self::connection::Failure;
use self::login::log_in;
use self::session::{Details, Folder, Session, Uid};
use super::error::quoted;
use super::{Access, Inbox, Server, Stage, Trail, TransportError, Waiting, junk};

/// How many messages one command may name, since servers limit the length of a line.
const BATCH: usize = 500;

pub struct Imap {
    server: Server,
    access: Access,
    session: Option<Session>,
}

impl Imap {
    pub fn new(server: &Server, access: &Access) -> Self {
        Self { server: server.clone(), access: access.clone(), session: None }
    }

    fn folder_name(&self) -> &str {
        if self.server.folder.is_empty() { "INBOX" } else { &self.server.folder }
    }

    /// Does a job that is safe to repeat, on a new connection if the old one has broken. The outer
    /// error is that of logging in.
    fn attempt<T>(
        &mut self,
        job: impl Fn(&mut Session) -> Result<T, Failure>,
    ) -> Result<Result<T, Failure>, TransportError> {
        loop {
            let is_new = self.session.is_none();
            let mut session = match self.session.take() {
                Some(session) => session,
                None => log_in(&self.server, &self.access, &mut Trail::default())?,
            };
            let outcome = job(&mut session);
            self.session = (!matches!(outcome, Err(Failure::Broken(_)))).then_some(session);
            if is_new || self.session.is_some() {
                return Ok(outcome);
            }
        }
    }

    fn with<T>(
        &mut self,
        job: impl Fn(&mut Session) -> Result<T, Failure>,
    ) -> Result<T, TransportError> {
        self.attempt(job)?.map_err(|failure| self.explain(failure))
    }

    fn explain(&self, failure: Failure) -> TransportError {
        match failure {
            Failure::Broken(error) => TransportError::on_the_line(&self.server, &error),
            Failure::Refused(words) => {
                let cause = format!("{} refused a request: {}.", self.server, quoted(&words));
                TransportError::new(Stage::Message, cause, "Try again later.")
            }
        }
    }

    fn open(&mut self, name: &str, shown: &str, remedy: &str) -> Result<Folder, TransportError> {
        self.attempt(|session| session.select(name))?.map_err(|failure| match failure {
            Failure::Refused(words) => {
                let (server, said) = (&self.server, quoted(&words));
                let cause = format!("{server} cannot open the folder {shown}: {said}.");
                TransportError::new(Stage::Folder, cause, remedy)
            }
            Failure::Broken(_) => TransportError { stage: Stage::Folder, ..self.explain(failure) },
        })
    }

    fn open_main(&mut self) -> Result<Folder, TransportError> {
        let name = self.folder_name().to_owned();
        let remedy = "Create it, or end the URL with the name of another, such as /INBOX.";
        let folder = self.open(&modified_utf7(&name), &name, remedy)?;
        if folder.read_only {
            let cause = format!("The folder {name} is read-only, so no mail in it can be marked.");
            return Err(TransportError::new(
                Stage::Folder,
                cause,
                "Use a folder that the user owns.",
            ));
        }
        Ok(folder)
    }

    fn open_junk(&mut self, name: &str) -> Result<Folder, TransportError> {
        self.open(name, &quoted(name), "Orders may lie there, so let the user open it.")
    }

    fn junk_folders(&mut self, main: &Folder) -> Result<Vec<String>, TransportError> {
        let mut names = self.with(Session::junk_folders)?;
        names.retain(|name| !name.eq_ignore_ascii_case(&main.name));
        names.sort();
        names.dedup();
        Ok(names)
    }

    /// In the order of their UIDs, with a few from before the dates.
    fn messages(
        &mut self,
        folder: &Folder,
        since: Option<DateTime<Utc>>,
        recent: DateTime<Utc>,
    ) -> Result<Vec<Waiting>, TransportError> {
        let marks = self.with(|session| {
            let folder = session.select(&folder.name)?;
            session.search(&folder, since, recent)
        })?;
        let mut known = BTreeMap::new();
        for batch in Vec::from_iter(marks.keys().copied()).chunks(BATCH) {
            known.extend(self.details(folder, batch)?);
        }
        let messages = marks.into_iter().map(|(uid, mark)| {
            let Details { arrived, size } = known.get(&uid).copied().unwrap_or_default();
            Waiting {
                id: format!("{}/{}/{uid}", folder.name, folder.validity),
                arrived: arrived.unwrap_or_else(Utc::now),
                size: size.unwrap_or_default(),
                mark,
                junk: false,
            }
        });
        Ok(messages.collect())
    }

    /// One damaged message can spoil the answer for all, so a batch that fails is halved.
    fn details(
        &mut self,
        folder: &Folder,
        uids: &[Uid],
    ) -> Result<BTreeMap<Uid, Details>, TransportError> {
        let job = |it: &mut Session| it.select(&folder.name).and_then(|_| it.details(uids));
        match self.attempt(job)? {
            Ok(found) => Ok(found),
            Err(Failure::Broken(error))
                if matches!(error.kind(), ErrorKind::TimedOut | ErrorKind::WouldBlock) =>
            {
                Err(TransportError::on_the_line(&self.server, &error))
            }
            Err(_) if uids.len() < 2 => Ok(BTreeMap::new()),
            Err(_) => {
                let (first, second) = uids.split_at(uids.len() / 2);
                let mut found = self.details(folder, first)?;
                found.extend(self.details(folder, second)?);
                Ok(found)
            }
        }
    }

    /// Does `job` in the message's folder. `None` if that has been renumbered since the listing.
    fn with_message<T>(
        &mut self,
        message: &Waiting,
        job: impl Fn(&mut Session, &Folder, Uid) -> Result<T, Failure>,
    ) -> Result<Option<T>, TransportError> {
        let Some((name, validity, uid)) = parts(&message.id) else { return Ok(None) };
        self.with(|session| {
            let folder = session.select(name)?;
            (folder.validity == validity).then(|| job(session, &folder, uid)).transpose()
        })
    }
}

impl Inbox for Imap {
    fn list(
        &mut self,
        since: Option<DateTime<Utc>>,
        recent: DateTime<Utc>,
    ) -> Result<Vec<Waiting>, TransportError> {
        // A server keeps whole seconds.
        let (since, recent) = (since.map(|it| it.trunc_subsecs(0)), recent.trunc_subsecs(0));
        let main = self.open_main()?;
        let mut messages = self.messages(&main, since, recent)?;
        for name in self.junk_folders(&main)? {
            let folder = self.open_junk(&name)?;
            let junk = self.messages(&folder, Some(recent), recent)?;
            messages.extend(junk.into_iter().map(|message| Waiting { junk: true, ..message }));
        }
        messages.retain(|message| message.is_wanted(since, recent));
        messages.sort_by_key(|message| message.arrived);
        Ok(messages)
    }

    fn fetch(&mut self, message: &Waiting, limit: u64) -> Result<Vec<u8>, TransportError> {
        let part = match message.size {
            0 => format!("BODY.PEEK[]<0.{}>", limit.saturating_add(1)),
            size if size > limit => format!("BODY.PEEK[HEADER]<0.{limit}>"),
            _ => "BODY.PEEK[]".into(),
        };
        let raw = self.with_message(message, |session, _, uid| session.fetch(uid, &part))?;
        let raw = raw.ok_or_else(TransportError::vanished)?;
        // Some servers give an empty string for a message that they cannot read.
        raw.filter(|raw| !raw.is_empty() || message.size == 0).ok_or_else(|| {
            let cause = format!("{} listed a message, but did not hand it over.", self.server);
            TransportError::new(
                Stage::Message,
                cause,
                "If that lasts, look at it in a mail program.",
            )
        })
    }

    fn mark_done(&mut self, message: &Waiting) -> Result<(), TransportError> {
        self.with_message(message, Session::mark).map(drop)
    }

    fn probe(&mut self, trail: &mut Trail) -> Result<(), TransportError> {
        self.session = None;
        self.session = Some(log_in(&self.server, &self.access, trail)?);
        let main = self.open_main()?;
        let watched = self.junk_folders(&main)?;
        watched.iter().try_for_each(|name| self.open_junk(name).map(drop))?;
        junk::note(trail, &format!("{} is open.", self.folder_name()), &watched);
        Ok(())
    }
}

impl Drop for Imap {
    fn drop(&mut self) {
        if let Some(session) = self.session.take() {
            session.log_out();
        }
    }
}

/// The folder, its validity and the UID, which make a message's id.
fn parts(id: &str) -> Option<(&str, u32, Uid)> {
    let (rest, uid) = id.rsplit_once('/')?;
    let (name, validity) = rest.rsplit_once('/')?;
    Some((name, validity.parse().ok()?, uid.parse().ok()?))
}

/// A folder's name as IMAP spells it (RFC 3501, 5.1.3).
fn modified_utf7(name: &str) -> String {
    let letters: Vec<char> = name.chars().collect();
    let runs = letters.chunk_by(|a, b| a.is_ascii() == b.is_ascii()).map(String::from_iter);
    runs.map(|run| {
        if run.is_ascii() {
            return run.replace('&', "&-");
        }
        let bytes: Vec<u8> = run.encode_utf16().flat_map(u16::to_be_bytes).collect();
        format!("&{}-", STANDARD_NO_PAD.encode(bytes).replace('/', ","))
    })
    .collect()
}
