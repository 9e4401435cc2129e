//! The few things that Herald asks of an IMAP account, once it is logged in.

use std::collections::BTreeMap;

use chrono::{DateTime, Days, Utc};
use imap_codec::imap_types::fetch::MessageDataItem as Item;
use imap_codec::imap_types::flag::FlagPerm;
use imap_codec::imap_types::mailbox::Mailbox;
use imap_codec::imap_types::response::{Code, Data};

use super::connection::{Connection, Failure, string};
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
        for data in answer.data {
            let Data::List { items, mailbox: Mailbox::Other(name), .. } = data else { continue };
            let has = |word| items.iter().any(|it| it.to_string().eq_ignore_ascii_case(word));
            match str::from_utf8(name.as_ref()) {
                _ if has("\\Noselect") || has("\\NonExistent") => {}
                Ok(name) if has("\\Junk") => declared.push(name.into()),
                Ok(name) if junk::is_usual(name) => usual.push(name.into()),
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
        let mut folder =
            Folder { name: name.into(), validity: 0, read_only: false, mark: Mark::Shared };
        for code in answer.codes {
            match code {
                Code::UidValidity(validity) => folder.validity = validity.get(),
                Code::ReadOnly => folder.read_only = true,
                Code::PermanentFlags(kept) if kept.iter().any(covers_keyword) => {
                    folder.mark = Mark::Own
                }
                _ => {}
            }
        }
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
            for data in answer.data {
                let Data::Search(uids) = data else { continue };
                found.extend(uids.iter().map(|uid| (uid.get(), mark)));
            }
        }
        Ok(found)
    }

    pub fn details(&mut self, uids: &[Uid]) -> Result<BTreeMap<Uid, Details>, Failure> {
        let set = uids.iter().map(Uid::to_string).collect::<Vec<_>>().join(",");
        let mut found = BTreeMap::<_, Details>::new();
        // One message may be told of in several responses.
        for (uid, item) in self.items(&set, "(UID INTERNALDATE RFC822.SIZE)")? {
            let Some(details) = uid.map(|uid| found.entry(uid).or_default()) else { continue };
            match item {
                Item::InternalDate(date) => details.arrived = Some(date.as_ref().to_utc()),
                Item::Rfc822Size(size) => details.size = Some(size.into()),
                _ => {}
            }
        }
        Ok(found)
    }

    /// `None` if the server gives nothing of it.
    pub fn fetch(&mut self, uid: Uid, part: &str) -> Result<Option<Vec<u8>>, Failure> {
        Ok(self.items(&uid.to_string(), part)?.find_map(|(owner, item)| match item {
            Item::BodyExt { data, .. } if owner.is_none_or(|it| it == uid) => {
                data.into_option().map(Vec::from)
            }
            _ => None,
        }))
    }

    /// Each thing that a `FETCH` tells, with its message's UID if that is told too.
    fn items(
        &mut self,
        set: &str,
        wanted: &str,
    ) -> Result<impl Iterator<Item = (Option<Uid>, Item<'static>)>, Failure> {
        let answer = self.connection.ask(&format!("UID FETCH {set} {wanted}"))?;
        Ok(answer.data.into_iter().flat_map(|data| {
            let items =
                if let Data::Fetch { items, .. } = data { items.into_inner() } else { vec![] };
            let uid = items
                .iter()
                .find_map(|it| if let Item::Uid(uid) = it { Some(uid.get()) } else { None });
            items.into_iter().map(move |item| (uid, item))
        }))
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

fn covers_keyword(kept: &FlagPerm) -> bool {
    match kept {
        FlagPerm::Asterisk => true,
        FlagPerm::Flag(flag) => flag.to_string().eq_ignore_ascii_case(KEYWORD),
    }
}
