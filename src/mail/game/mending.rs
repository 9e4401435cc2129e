//! Refused orders that Herald can mend. It shows the mended list, and plays it only on `confirm`.

use super::GameMail;
use super::requests::PlayerMail;
use super::sorting::Sender;
use crate::host::{self, Checked, OrdersFile, Result};
use crate::mail::event::Kind;
use crate::mail::journal::{MendedOrders, Unconfirmed};
use crate::mail::notes::{Note, Timing};
use crate::mail::reading::{Command, Orders, Request};
use crate::orders::Mended;

impl GameMail {
    /// Adds the mended list to a refusal and sends it, if `confirm` would have that list accepted.
    /// Otherwise it gives the refusal back.
    pub fn offer_mended(
        &mut self,
        from_player: &PlayerMail<'_>,
        mended: &Mended,
        refusal: Note,
    ) -> Result<Option<Note>> {
        let PlayerMail { sender, request, .. } = *from_player;
        let Some(typed) = request.orders.clone().filter(|_| !request.has(Command::Check)) else {
            return Ok(Some(refusal));
        };
        let [orders, standing] = mended.sentences();
        let text = Orders { orders, standing, ..typed }.file(&request.press);
        let mut file = OrdersFile::new("the mended list", text.as_bytes());
        file.submission.minute.clone_from(&request.minute);
        let checked = host::check(&self.ledger, &file, &self.settings.key)?;
        let problems = self.problems(from_player, &file.submission.sheet, &checked);
        let Checked { understood: Some(_), verdict, already_played: false, .. } = &checked else {
            return Ok(Some(refusal));
        };
        if !problems.is_empty() {
            return Ok(Some(refusal));
        }
        let warnings = [&verdict.warnings[..], &self.cautions(&sender.seat, request)].concat();
        let note = refusal.with_mended(mended, &file.submission.sheet, &warnings);
        self.log(Kind::Refused, Some(&sender.seat), "NOT ACCEPTED. A mended list is offered.");
        let (code, question) = (self.code(&sender.seat), self.ask(sender, note)?);
        let is_alone =
            !self.journal.seat(&sender.seat).was_offered.replace(code).is_some_and(|it| it == code);
        let (source, minute) = (request.source.clone(), request.minute.clone());
        let orders = Unconfirmed { code, text, source, minute };
        self.journal.seat(&sender.seat).mended =
            question.map(|question| MendedOrders { question, is_alone, orders });
        Ok(None)
    }

    /// The mended list that waits for the seat's `confirm`.
    pub fn mended(&self, seat: &str) -> Option<&MendedOrders> {
        let mended = self.journal.seats.get(seat)?.mended.as_ref()?;
        (mended.orders.code == self.code(seat) && !self.status.over).then_some(mended)
    }

    pub fn confirm_mended(&mut self, sender: &Sender, timing: Timing) -> Result<()> {
        let Some(mended) = self.journal.seat(&sender.seat).mended.take() else { return Ok(()) };
        let Unconfirmed { text, source, minute, .. } = mended.orders;
        let request = &Request::confirming(&text, format!("{source}, as mended"), minute);
        self.take_orders(&PlayerMail { sender, request, written: None, timing })
    }
}
