//! The mail between two keepers: finding the signed files in what came, and writing what goes.

use std::path::Path;

use chrono::{DateTime, Utc};

use crate::host::verify::signed_files;
use crate::host::{Error, Result};
use crate::orders::Problem;
use crate::page::{Block, Page};
use crate::record::{Document, Move, Signed, SignedOffer};
use crate::referee::Post;
use crate::report::{self, Letter, Mailbox, mime};
use crate::store;

/// The signed files of one mail.
#[derive(Default)]
pub struct SignedFiles {
    pub(in crate::host) offer: Option<SignedOffer>,
    /// In order of turn.
    pub(in crate::host) states: Vec<Signed>,
    /// Each with the name of the file in which it came.
    pub(in crate::host) moves: Vec<(String, Move)>,
    /// The sender and the recipient, if it was a mail that named them.
    pub(in crate::host) envelope: (Option<Mailbox>, Option<Mailbox>),
}

impl SignedFiles {
    /// Reads saved mails, or their attachments, in any order.
    pub fn open(paths: &[impl AsRef<Path>]) -> Result<Self> {
        let mut received = Self::default();
        for path in paths.iter().map(AsRef::as_ref) {
            received.add(&path.display().to_string(), store::read_start(path, mime::MAX_BYTES)?)?;
        }
        Ok(received)
    }

    pub(in crate::host) fn add(&mut self, name: &str, file: Vec<u8>) -> Result<()> {
        if mime::is_mail(&file) {
            self.envelope = mime::correspondents(&file);
        }
        let files = signed_files(name, &file)?;
        if files.is_empty() {
            return Err(not_signed(name, "nothing signed is in it"));
        }
        for file in files {
            match Document::read(file) {
                Ok(Document::Offer(offer)) => self.offer = Some(*offer),
                Ok(Document::State(state)) => self.states.push(*state),
                Ok(Document::Move(orders)) => self.moves.push((name.into(), *orders)),
                Ok(Document::Claim(claim)) => {
                    self.moves.extend(claim.unanswered.clone().map(|orders| (name.into(), orders)));
                }
                Err(failure) if failure.field == "signature" => return Err(failure.into()),
                Ok(Document::Notice(_)) => return Err(not_signed(name, "it is a notice")),
                Err(failure) => return Err(not_signed(name, &failure.cause)),
            }
        }
        self.states.sort_by_key(|state| state.turn);
        self.states.dedup_by(|one, other| one.hash() == other.hash());
        Ok(())
    }
}

fn not_signed(name: &str, cause: &str) -> Error {
    let problem = Problem::new(
        format!("It is not a whole mail or file from your opponent's Herald ({cause})."),
        "Save their mail with its attachments, and name that. Your own orders go to herald sign.",
    );
    Error::refused(name, vec![problem.unreadable(None)])
}

/// What one keeper has to send to the other.
pub(in crate::host) struct MailToOpponent<'a> {
    pub game: &'a str,
    pub id: &'a str,
    pub title: String,
    /// What the reader should do with it, after saving it.
    pub command: String,
    pub details: Vec<Block>,
    pub files: Vec<(String, Vec<u8>)>,
}

impl MailToOpponent<'_> {
    /// A mail that holds no secret, from the keeper whose `post` this is to the other.
    pub fn mail(self, post: &Post, now: DateTime<Utc>) -> Vec<u8> {
        let mailbox = |text: Option<&String>| text.and_then(|text| text.parse::<Mailbox>().ok());
        let how = "Save this mail as a file, or else save its attachments, and run:";
        let mut blocks = vec![Block::Paragraph(how.into()), Block::Verbatim(self.command)];
        blocks.extend(self.details);
        let files: Vec<_> = self.files.iter().map(|(name, it)| (name.clone(), &it[..])).collect();
        let contents: Vec<u8> = files.iter().flat_map(|(_, file)| *file).copied().collect();
        report::eml(&Letter {
            from: mailbox(post.from.as_ref()).as_ref(),
            to: mailbox(post.addresses.values().next()).as_ref(),
            subject: &format!("[{}] {}", self.game, self.title),
            date: now,
            thread: self.id,
            id: &crate::dice::sha256(contents),
            page: &Page { subtitle: self.game.into(), title: self.title, blocks },
            pictures: &[],
            form: None,
            attachments: &files,
            unsent: true,
        })
    }
}
