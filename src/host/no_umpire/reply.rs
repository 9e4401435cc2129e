//! With no umpire: the player's own signed orders, and the mail that is owed to the opponent.

use super::files::MailToOpponent;
use crate::host::folder::ledger::filed;
use crate::host::folder::locked::LockedGame;
use crate::host::{Error, Result};
use crate::page::Block;
use crate::record::{Document, Move};
use crate::store::{self, Folder};

impl LockedGame<'_> {
    /// Files them beside the state that they answer.
    pub(in crate::host) fn keep_orders(&self, orders: &Move) -> Result<()> {
        let path = self.folder().move_file(orders.turn.saturating_sub(1));
        Ok(self.writer.keep(&path, orders.file().as_bytes())?)
    }

    /// The player's own newest orders, if any are signed for the next turn.
    pub(in crate::host) fn signed_orders(&self) -> Result<Option<Move>> {
        let mut paths =
            self.state.answerable().map(|answered| self.folder().move_file(answered.turn));
        let Some(path) = paths.find(|path| path.exists()) else { return Ok(None) };
        match Document::read(store::read(&path)?) {
            Ok(Document::Move(orders)) => Ok(Some(*orders)),
            _ => Err(Error::File(format!(
                "{} is damaged. Copy it from the mail you sent, or remove it if you sent none.",
                path.display()
            ))),
        }
    }

    /// Those orders, unless revised rules have voided them.
    pub(in crate::host) fn unanswered(&self) -> Result<Option<Move>> {
        let stands = |it: &Move| {
            it.answers == self.state.hash() || self.referee.admit(&self.state, it).is_ok()
        };
        Ok(self.signed_orders()?.filter(stands))
    }

    /// Writes the mail that the player owes, or removes the last one if none is owed.
    pub(in crate::host) fn write_back(&self) -> Result<()> {
        let (state, orders) = (&self.state, self.unanswered()?);
        let (mut files, mut known) = (Vec::new(), 0);
        for turn in (0..=state.turn).rev() {
            let own = filed(self.folder(), turn)?.filter(|it| it.by() == self.keeper.name());
            let Some(own) = own.filter(|_| turn >= known) else { break };
            let name =
                if files.is_empty() { Folder::STATE.into() } else { Folder::earlier_state(turn) };
            files.push((name, own.file().to_vec()));
            // A move shows that the opponent has the state that it answers, and all before.
            known = known.max(Move::behind(&own).map_or(0, |orders| orders.turn));
        }
        files.extend(orders.iter().map(|orders| (Folder::MOVE.into(), orders.file().into())));
        let claim = self.folder().claim_file(state.turn);
        let claim = claim.exists().then(|| store::read(&claim)).transpose()?;
        let is_claimed = claim.is_some();
        files.extend(claim.map(|file| (Folder::CLAIM.into(), file)));
        if files.is_empty() || (orders.is_none() && state.awaits(self.keeper.name())) {
            return Ok(self.writer.post(None)?);
        }
        let title = match (&orders, &state.outcome) {
            _ if is_claimed => format!("Turn {}: a claim that you have forfeited", state.turn),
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
