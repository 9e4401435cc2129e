//! The few things that Herald asks of an IMAP account, once it is logged in.

use std::collections::BTreeMap;

use chrono::{DateTime, Days, Utc};

use super::connection::{Connection, Failure, garbled, string};
use super::response::{Fetched, Token, first_value};
use crate::mail::wire::{Mark, junk};

/// Herald's own mark. Unlike `\Seen`, a mail program does not set it on a message that is opened.
const KEYWORD: &str = "HeraldDone";

pub type Uid = u32;

pub struct Session {
    connection: Connection,
    selected: Option<Folder>,
}

/// A folder, as it was when it was selected.
#[derive(Clone)]
pub struct Folder {
    /// As IMAP spells it.
    pub name: String,
    /// A UID means the same message only for as long as this stays the same.
    pub validity: u32,
    pub read_only: bool,
    /// The kind of mark that it can keep.
    pub mark: Mark,
}

/// As much as the server tells of a message.
#[derive(Clone, Copy, Default)]
pub struct Details {
    pub arrived: Option<DateTime<Utc>>,
    pub size: Option<u64>,
}

impl Session {
    pub fn new(connection: Connection) -> Self {
        Self { connection, selected: None }
    }

    /// The folders that the server calls junk (RFC 6154), or else those with a usual name.
    pub fn junk_folders(&mut self) -> Result<Vec<String>, Failure> {
        let server = self.connection.ask("CAPABILITY")?;
        let extended = server.offers("SPECIAL-USE") && server.offers("LIST-EXTENDED");
        let options = if extended { " RETURN (SPECIAL-USE)" } else { "" };
        let answer = self.connection.ask(&format!("LIST \"\" \"*\"{options}"))?;
        let (mut declared, mut usual) = (Vec::new(), Vec::new());
        for (attributes, rest) in answer.each("LIST").filter_map(first_value) {
            let has = |attribute| attributes.iter().any(|it| it.is(attribute));
            match rest.get(1).and_then(Token::text) {
                _ if has("\\Noselect") || has("\\NonExistent") => {}
                Some(name) if has("\\Junk") => declared.push(name.into()),
                Some(name) if junk::is_usual(name) => usual.push(name.into()),
                _ => {}
            }
        }
        Ok(if declared.is_empty() { usual } else { declared })
    }

    pub fn select(&mut self, name: &str) -> Result<Folder, Failure> {
        if let Some(folder) = self.selected.as_ref().filter(|folder| folder.name == name) {
            return Ok(folder.clone());
        }
        self.selected = None;
        let answer = self.connection.ask(&format!("SELECT {}", string(name)))?;
        let validity = answer.code("UIDVALIDITY").and_then(|it| it.first()?.text()?.parse().ok());
        let kept = answer.code("PERMANENTFLAGS").unwrap_or_default();
        let keeps_keywords = kept.iter().any(|flag| flag.is("\\*") || flag.is(KEYWORD));
        let folder = Folder {
            name: name.into(),
            validity: validity.unwrap_or_default(),
            read_only: answer.code("READ-ONLY").is_some(),
            mark: if keeps_keywords { Mark::Own } else { Mark::Shared },
        };
        Ok(self.selected.insert(folder).clone())
    }

    /// The unmarked messages from a little before `since`, and the marked ones from a little
    /// before `recent`.
    pub fn search(
        &mut self,
        folder: &Folder,
        since: Option<DateTime<Utc>>,
        recent: DateTime<Utc>,
    ) -> Result<BTreeMap<Uid, Mark>, Failure> {
        let marked = if folder.mark == Mark::Own { &format!("KEYWORD {KEYWORD}") } else { "SEEN" };
        // This makes the server own up to mail that came after the folder was selected.
        self.connection.ask("NOOP")?;
        let mut found = BTreeMap::new();
        for (not, start, mark) in [("UN", since, Mark::None), ("", Some(recent), folder.mark)] {
            // A server compares whole days, in a zone of its own.
            let eve = start.and_then(|start| start.checked_sub_days(Days::new(1)));
            let dates = eve.filter(|eve| *eve > DateTime::UNIX_EPOCH);
            let dates =
                dates.map(|it| it.format(" SINCE %d-%b-%Y").to_string()).unwrap_or_default();
            let answer =
                self.connection.ask(&format!("UID SEARCH UNDELETED {not}{marked}{dates}"))?;
            for token in answer.each("SEARCH").flatten().take_while(|&it| *it != Token::Open) {
                let uid = token.text().and_then(|text| text.parse().ok());
                found.insert(uid.ok_or_else(|| garbled("a garbled list of messages"))?, mark);
            }
        }
        Ok(found)
    }

    pub fn details(&mut self, uids: &[Uid]) -> Result<BTreeMap<Uid, Details>, Failure> {
        let set = uids.iter().map(Uid::to_string).collect::<Vec<_>>().join(",");
        let answer =
            self.connection.ask(&format!("UID FETCH {set} (UID INTERNALDATE RFC822.SIZE)"))?;
        let mut found = BTreeMap::<_, Details>::new();
        for fetched in answer.data.iter().filter_map(|data| Fetched::parse(data)) {
            // One message may be told of in several responses.
            let Some(details) = fetched.uid().map(|it| found.entry(it).or_default()) else {
                continue;
            };
            details.arrived = details.arrived.or_else(|| date(fetched.text("INTERNALDATE")?));
            details.size = details.size.or_else(|| fetched.text("RFC822.SIZE")?.parse().ok());
        }
        Ok(found)
    }

    /// `None` if the server gives nothing of it.
    pub fn fetch(&mut self, uid: Uid, part: &str) -> Result<Option<Vec<u8>>, Failure> {
        let answer = self.connection.ask(&format!("UID FETCH {uid} {part}"))?;
        let fetched = answer.data.iter().filter_map(|data| Fetched::parse(data));
        let mut ours = fetched.filter(|it| it.uid().is_none_or(|it| it == uid));
        Ok(ours.find_map(|it| it.body()).map(Vec::from))
    }

    pub fn mark(&mut self, folder: &Folder, uid: Uid) -> Result<(), Failure> {
        let flag = if folder.mark == Mark::Own { KEYWORD } else { "\\Seen" };
        self.connection.ask(&format!("UID STORE {uid} +FLAGS.SILENT ({flag})")).map(drop)
    }

    /// Only a courtesy: every mark has already been acknowledged.
    pub fn log_out(mut self) {
        self.connection.ask("LOGOUT").ok();
    }
}

fn date(text: &str) -> Option<DateTime<Utc>> {
    DateTime::parse_from_str(text.trim(), "%d-%b-%Y %H:%M:%S %z").ok().map(|date| date.to_utc())
}
