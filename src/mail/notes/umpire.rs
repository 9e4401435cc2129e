//! Mail to the umpire.

use super::Note;
use crate::page::{Block, capitalised};
use crate::record::State;

impl Note {
    pub fn alert(seat: Option<&str>, text: &str) -> Self {
        let about = seat.map(|seat| format!(", about {seat}")).unwrap_or_default();
        Self::new(format!("For the umpire{about}"), text)
    }

    pub fn forced(state: &State) -> Self {
        let reason = capitalised(state.reason.as_deref().unwrap_or_default());
        let text = format!("{reason}. If that was not fair, herald umpire rewind undoes it.");
        Self::new(format!("For the umpire: turn {} was forced", state.turn), text)
    }

    /// `unproven` is the address of a mail that nothing proves to be the player's.
    pub fn for_umpire(seat: &str, unproven: Option<&str>, words: &[String]) -> Self {
        let text = match unproven {
            Some(from) => format!("This came from {from}, and may be from the player of {seat}:"),
            None => format!("The player of {seat} wrote this, which needs a person:"),
        };
        let words = words.iter().take(200).map(|line| format!("{line:.2000}")).collect();
        Self::new(format!("For the umpire, from {seat}"), text).and([Block::List(words)])
    }

    /// `more` is how many lines there was no room for.
    pub fn digest(lines: Vec<String>, more: u32) -> Self {
        let text = "Herald has not answered these. Strangers' mail is in the mailbox, and in \
                    private/set-aside in the folder of games.";
        Self::new("For the umpire: the day's other mail", text)
            .and([Block::List(lines)])
            .and((more > 0).then(|| Block::Paragraph(format!("And {more} more."))))
    }

    /// All of it on one line.
    pub fn summary(&self) -> String {
        let texts = self.body.iter().flat_map(|block| match block {
            Block::Notice(text) | Block::Paragraph(text) => std::slice::from_ref(text),
            Block::List(items) => items,
            _ => &[],
        });
        texts.fold(format!("{}:", self.title), |line, text| format!("{line} {text}"))
    }
}
