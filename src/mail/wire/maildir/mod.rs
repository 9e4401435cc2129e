//! Reading a Maildir and its Junk folder, which a mail program may be using too.

mod done;
mod folder;

use std::iter;
use std::path::{self, Path};

use chrono::{DateTime, Utc};

use self::folder::{Folder, entries, unusable};
use super::{Inbox, Trail, TransportError, Waiting, junk};

pub struct Maildir {
    main: Folder,
    junk: Vec<Folder>,
}

impl Maildir {
    pub fn new(folder: &Path) -> Self {
        Self { main: Folder::main(folder), junk: Vec::new() }
    }

    /// Looks inside the Maildir, and beside it if it is one of an account's folders.
    fn find_junk(&mut self) -> Result<(), TransportError> {
        let main = &self.main.path;
        let main = path::absolute(main).map_err(|error| unusable(main, &error))?;
        let is_inbox = main.file_name().is_some_and(|name| name.eq_ignore_ascii_case("INBOX"));
        let is_account =
            |it: &&Path| is_inbox || ["INBOX", "cur"].iter().any(|x| it.join(x).is_dir());
        self.junk = junk_in(&main, ".")?;
        if let Some(account) = main.parent().filter(is_account) {
            self.junk.extend(junk_in(account, "..")?);
        }
        // One folder may be reached in two ways, or be the Maildir itself.
        let mut seen = vec![main.canonicalize().ok()];
        self.junk.retain(|folder| {
            let real = folder.path.canonicalize().ok();
            let is_new = !seen.contains(&real);
            seen.push(real);
            is_new
        });
        Ok(())
    }

    /// The folder that listed the message, and its name there.
    fn locate<'a>(&mut self, message: &'a Waiting) -> Option<(&mut Folder, &'a str)> {
        let mut folders = iter::once(&mut self.main).chain(&mut self.junk);
        folders.find_map(|folder| folder.name(message).map(|name| (folder, name)))
    }
}

impl Inbox for Maildir {
    fn list(
        &mut self,
        since: Option<DateTime<Utc>>,
        recent: DateTime<Utc>,
    ) -> Result<Vec<Waiting>, TransportError> {
        let mut messages = self.main.messages()?;
        self.find_junk()?;
        for folder in &mut self.junk {
            messages.extend(folder.messages()?);
        }
        messages.retain(|message| message.is_wanted(since, recent));
        messages.sort_by(|a, b| (a.arrived, &a.id).cmp(&(b.arrived, &b.id)));
        Ok(messages)
    }

    fn fetch(&mut self, message: &Waiting, limit: u64) -> Result<Vec<u8>, TransportError> {
        let (folder, name) = self.locate(message).ok_or_else(TransportError::vanished)?;
        let raw = folder.read(name, limit.saturating_add(1))?;
        Ok(if message.size > limit { headers(&raw) } else { raw })
    }

    fn mark_done(&mut self, message: &Waiting) -> Result<(), TransportError> {
        self.locate(message).map_or(Ok(()), |(folder, name)| folder.mark(name))
    }

    fn probe(&mut self, trail: &mut Trail) -> Result<(), TransportError> {
        self.main.survey()?;
        self.find_junk()?;
        self.junk.iter_mut().try_for_each(Folder::survey)?;
        let watched: Vec<_> = self.junk.iter().map(|it| it.path.display().to_string()).collect();
        junk::note(trail, &format!("{} is a Maildir.", self.main.path.display()), &watched);
        Ok(())
    }
}

/// The Junk folders in `parent`, which lies at `way` from the Maildir, or one level further down.
fn junk_in(parent: &Path, way: &str) -> Result<Vec<Folder>, TransportError> {
    let mut paths = entries(parent).map_err(|error| unusable(parent, &error))?;
    paths.sort();
    let mut found = Vec::new();
    for path in paths.iter().filter(|path| path.is_dir()) {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let further = format!("{way}/{name}");
        if junk::is_usual(&name) {
            found.push(Folder::junk(path, &further));
        } else if junk::is_usual_parent(&name) && !way.contains('/') {
            found.extend(junk_in(path, &further)?);
        }
    }
    Ok(found)
}

fn headers(raw: &[u8]) -> Vec<u8> {
    let mut head = Vec::new();
    for line in raw.split_inclusive(|&byte| byte == b'\n') {
        head.extend(line);
        if matches!(line, b"\n" | b"\r\n") {
            break;
        }
    }
    head
}
