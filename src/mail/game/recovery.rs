//! Taking up a game's mail again, once its folder has been restored from reports.

use std::path::Path;

use super::GameMail;
use super::sorting::{Proof, Sender};
use crate::host::{self, Ledger, OrdersFile, Result, Settings};
use crate::mail::event::Kind;
use crate::mail::journal::{Contents, Recipient};
use crate::mail::reading::{Command, Incoming};
use crate::mail::settings::MailSettings;
use crate::page::Block;

/// The players have had every report up to the newest, whatever an old journal says. A game that
/// has no addresses is left without one.
pub fn note_restoration(game: &Path, settings: &Settings) -> Result<()> {
    let ledger = Ledger::open(game)?;
    let keeper = ledger.require_keeper(&ledger.key_among(&settings.key)?.into())?;
    if keeper.post(&ledger.state)?.addresses.is_empty() {
        return Ok(());
    }
    let mut game = GameMail::open(game, &MailSettings::default(), settings)?;
    let (turn, journal) = (ledger.state.turn, &mut game.journal);
    if journal.reported < Some(turn) {
        journal.outbox.clear();
        journal.reported = Some(turn);
        journal.announced = game.status.notices.len();
        journal.restored = Some((turn, game.status.over));
    }
    game.save()
}

impl GameMail {
    pub fn is_just_restored(&self) -> bool {
        self.journal.restored.is_some_and(|(turn, _)| turn == self.state().turn)
    }

    /// Holds again the orders in a mail that was read before the loss. If they would make the next
    /// turn, then they did, and the game stops rather than play it twice.
    pub fn recover_orders(&mut self, mail: &Incoming, sender: &Sender) -> Result<()> {
        if !self.is_just_restored() || sender.proof != Proof::Code || !sender.is_proven() {
            return Ok(());
        }
        let request = self.request(mail, sender)?;
        let is_meant =
            request.problems.is_empty() && !request.has(Command::Check) && mail.automatic.is_none();
        let Some(orders) = request.orders.as_ref().filter(|_| is_meant) else { return Ok(()) };
        let mut file = OrdersFile::new("the mail", orders.file(&[]).as_bytes());
        file.submission.minute.clone_from(&request.minute);
        let checked = host::check(&self.ledger, &file, &self.settings.key)?;
        let Some(orders) =
            checked.understood.filter(|it| it.seat == sender.seat && !checked.already_played)
        else {
            return Ok(());
        };
        if orders.awaited && self.status.awaiting.iter().all(|seat| *seat == sender.seat) {
            self.journal.later_turn = self.journal.later_turn.max(Some(self.state().next_turn()));
        } else if request.has(Command::Anyway)
            || !checked.verdict.warnings.iter().any(|it| it.grave)
        {
            let progress = host::turn(&self.ledger, &[file], &self.settings)?;
            self.log(Kind::Accepted, Some(&sender.seat), "Orders that were lost are held again.");
            self.advance(&progress)?;
        }
        Ok(())
    }

    /// Sends each player the newest report, with what has become of their orders.
    pub(super) fn tell_of_restoration(&mut self) -> Result<()> {
        let Some((turn, false)) = self.journal.restored else { return Ok(()) };
        self.journal.restored = Some((turn, true));
        for seat in self
            .readers()
            .into_iter()
            .filter(|_| self.journal.reported == Some(turn))
            .collect::<Vec<_>>()
        {
            let orders = match self.ledger.held(&self.keeper, &seat)? {
                Some(_) => "Your orders for the next turn are safe.",
                None => "If you have already answered this report, send your orders again.",
            };
            let text = format!(
                "The umpire has restored the game to this turn. {orders} If you have a later report, \
                 forward it to the umpire as an attachment."
            );
            self.queue(
                Recipient::Seat(seat),
                Contents::Report { turn, receipt: vec![Block::Notice(text)] },
            );
        }
        Ok(())
    }
}
