//! With no umpire: the player's own signed orders, and the mail that is owed to the opponent.

use super::files::MailToOpponent;
use crate::host::folder::ledger::filed;
use crate::host::folder::locked::LockedGame;
use crate::host::{Error, Result};
use crate::page::Block;
use crate::record::{Document, Kind, Move};
use crate::store::{self, Folder};

impl LockedGame<'_> {
    pub(in crate::host) fn keep_orders(&self, orders: &Move) -> Result<()> {
        Ok(self.writer.keep(&self.folder().move_file(self.state.turn), orders.file().as_bytes())?)
    }

    /// The player's own orders, if any are signed in answer to this state.
    pub(in crate::host) fn signed_orders(&self) -> Result<Option<Move>> {
        let path = self.folder().move_file(self.state.turn);
        match path.exists().then(|| store::read(&path)).transpose()?.map(Document::read) {
            None => Ok(None),
            Some(Ok(Document::Move(orders))) => Ok(Some(*orders)),
            Some(_) => Err(Error::File(format!(
                "{} is damaged. Copy it from the mail you sent, or remove it if you sent none.",
                path.display()
            ))),
        }
    }

    /// Writes the mail that the player owes, or removes the last one if none is owed.
    pub(in crate::host) fn write_back(&self) -> Result<()> {
        let (state, orders) = (&self.state, self.signed_orders()?);
        let mut files = Vec::new();
        // A played turn shows that the opponent has all that came before it.
        for turn in (0..=state.turn).rev() {
            let own = filed(self.folder(), turn)?.filter(|it| it.by() == self.keeper.name());
            let Some(own) = own else { break };
            let name =
                if files.is_empty() { Folder::STATE.into() } else { format!("state-{turn}.yaml") };
            files.push((name, own.file().to_vec()));
            if own.kind == Kind::Play {
                break;
            }
        }
        files.extend(orders.iter().map(|orders| (Folder::MOVE.into(), orders.file().into())));
        if files.is_empty() || (orders.is_none() && state.awaits(self.keeper.name())) {
            return Ok(self.writer.post(None)?);
        }
        let title = match (&orders, &state.outcome) {
            (Some(orders), _) => format!("Turn {}: orders from {}", orders.turn, orders.player),
            (None, Some(_)) => format!("Turn {}: the game is over", state.turn),
            (None, None) => format!("Turn {}: your move", state.turn),
        };
        let press = orders.iter().flat_map(|orders| &orders.surety.press);
        let mail = MailToOpponent {
            game: &state.game,
            id: &state.id,
            title,
            command: format!("herald accept {} MAIL", state.game),
            details: press.map(|letter| Block::Paragraph(letter.text.clone())).collect(),
            files,
        };
        Ok(self.writer.post(Some(&mail.mail(&self.keeper.post(state)?, self.settings.now)))?)
    }
}
