//! Orders that come by mail: refused, checked, held for `confirm`, held for the turn, or played.

use super::event::Kind;
use super::journal::{Allowance, Unconfirmed};
use super::notes::{Note, Outcome};
use super::office::Office;
use super::sorting::{Proof, Sender};
use crate::engine::Verdict;
use crate::host::{Error, OrdersFile, Result, Understood};
use crate::orders::{Fault, Problem, Sheet, fold};
use crate::record::Code;

const FILE_NAME: &str = "the mail";

/// A mail's orders, and what came with them.
pub struct Offer<'a> {
    pub text: &'a str,
    /// The part of the mail that was read.
    pub source: String,
    /// The rest of what the sender wrote.
    pub talk: &'a [String],
    pub anyway: bool,
    pub check_only: bool,
    pub timing: Timing,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Timing {
    InTime,
    /// They were awaited, and reached the mailbox after the deadline.
    Late,
    /// They were still waiting for `confirm` at the deadline.
    Unconfirmed,
}

impl Office {
    /// `codes` are all that were seen in the mail, none of which may leave in its press.
    pub fn take_orders(
        &mut self,
        sender: &Sender,
        offer: &Offer<'_>,
        codes: &[Code],
    ) -> Result<()> {
        let file = OrdersFile::new(FILE_NAME, offer.text.as_bytes());
        let sheet = &file.submission.sheet;
        if sender.is_proven() && !offer.check_only && self.is_only_press(&sender.seat, sheet)? {
            let press: Vec<_> = sheet.press.iter().map(|line| line.item.clone()).collect();
            return self.take_press(sender, &press, codes);
        }
        // The umpire's key would stand in for a missing code.
        if sheet.code.is_none() {
            let cause = "The orders have no code, so nothing proves that they are yours.";
            let fault = Problem::new(cause, "Use the form below, which has it.").unreadable(None);
            return self.refuse(sender, offer, sheet, vec![fault]);
        }
        let checked = (self.rules.check)(&self.ledger, &file, &self.settings.key)?;
        let Some(orders) = checked.understood.filter(|orders| orders.seat == sender.seat) else {
            return self.refuse(sender, offer, sheet, checked.verdict.faults);
        };
        let leaks = sheet.press.iter().filter_map(|line| {
            Some(self.leak(&sender.seat, &line.item.text, codes)?.illegal(line.number))
        });
        let strays = (self.rules.orders_among)(&self.ledger, &sender.seat, offer.talk)?;
        let strays = strays.iter().map(|line| stray(line, &offer.source).unreadable(None));
        let (faults, verdict): (Vec<Fault>, _) = (leaks.chain(strays).collect(), &checked.verdict);
        let note = |outcome| Note::verdict(outcome, offer, sheet, &orders, verdict);
        if checked.already_played {
            self.log(Kind::Answered, Some(&sender.seat), "Orders that were played came again.");
            self.acknowledge(sender, note(Outcome::AlreadyPlayed))
        } else if !faults.is_empty() {
            self.refuse(sender, offer, sheet, faults)
        } else if offer.check_only {
            self.log(Kind::Answered, Some(&sender.seat), "Asked for a check.");
            self.answer(sender, note(Outcome::Checked)).map(drop)
        } else if verdict.warnings.iter().any(|warning| warning.grave) && !offer.anyway {
            let (code, text) = (self.code(&sender.seat), offer.text.into());
            self.journal.seat(&sender.seat).unconfirmed =
                Some(Unconfirmed { code, text, source: offer.source.clone() });
            self.log(Kind::Unconfirmed, Some(&sender.seat), "Orders wait to be confirmed.");
            self.answer(sender, note(Outcome::Unconfirmed)).map(drop)
        } else {
            self.submit(sender, offer, file, &orders, verdict)
        }
    }

    /// The orders of `seat` that wait for `confirm`.
    pub fn unconfirmed(&self, seat: &str) -> Option<&Unconfirmed> {
        let orders = self.journal.seats.get(seat)?.unconfirmed.as_ref()?;
        (orders.code == self.code(seat) && !self.status.over).then_some(orders)
    }

    pub fn confirm_orders(&mut self, sender: &Sender, timing: Timing) -> Result<()> {
        let Some(Unconfirmed { text, source, .. }) = self.unconfirmed(&sender.seat).cloned() else {
            let cause = "Nothing of yours is waiting to be confirmed.";
            let problem = Problem::new(cause, "Nothing has changed.");
            return self.decline(sender, Note::unusable(&problem));
        };
        self.journal.seat(&sender.seat).unconfirmed = None;
        let offer =
            Offer { text: &text, source, talk: &[], anyway: true, check_only: false, timing };
        self.take_orders(sender, &offer, &[])
    }

    /// A form comes with the standing orders on it, so leaving them as they are changes nothing.
    fn is_only_press(&self, seat: &str, sheet: &Sheet) -> Result<bool> {
        if sheet.orders.is_some() || sheet.press.is_empty() {
            return Ok(false);
        }
        let Some((standing, form)) = sheet.standing.as_ref().zip(self.form(seat)?) else {
            return Ok(true);
        };
        let written = standing.iter().map(|line| fold(&line.item));
        Ok(written.eq(form.standing.iter().map(|order| fold(order))))
    }

    fn submit(
        &mut self,
        sender: &Sender,
        offer: &Offer<'_>,
        mut file: OrdersFile,
        orders: &Understood,
        verdict: &Verdict,
    ) -> Result<()> {
        let (seat, sheet) = (&sender.seat, file.submission.sheet.clone());
        let earlier = self.ledger.held(&self.keeper, seat)?.map(|held| held.sent.digest());
        // Press travels with a turn that runs now, and does not wait for one that does not.
        let runs = orders.awaited && self.status.awaiting.iter().all(|other| other == seat);
        if !runs {
            file.submission.sheet.press.clear();
        }
        let progress = match (self.rules.turn)(&self.ledger, &[file], &self.settings) {
            Err(Error::Refused(refusals)) if refusals.iter().all(|it| it.file == FILE_NAME) => {
                let faults = refusals.into_iter().flat_map(|refusal| refusal.faults);
                return self.refuse(sender, offer, &sheet, faults.collect());
            }
            outcome => outcome?,
        };
        self.log(Kind::Accepted, Some(seat), format!("ACCEPTED for turn {}.", orders.turn));
        self.advance(&progress)?;
        let correspondent = self.journal.seat(seat);
        correspondent.unconfirmed = None;
        let outcome = if progress.held.is_empty() {
            // No loop plays a turn.
            correspondent.answers = Allowance::default();
            Outcome::Played
        } else {
            Outcome::Held { replacing: earlier.is_some() && earlier != orders.digest }
        };
        self.acknowledge(sender, Note::verdict(outcome, offer, &sheet, orders, verdict))?;
        if !runs {
            self.relay_once(&orders.press);
        }
        Ok(())
    }

    /// The report is the receipt, if there is one to send.
    fn acknowledge(&mut self, sender: &Sender, note: Note) -> Result<()> {
        let Some(gist) = note.gist() else { return self.answer(sender, note).map(drop) };
        match self.queue_news(Some((&sender.seat, gist)))? {
            Some(_) => self.answer(sender, note).map(drop),
            None => {
                self.redirect(sender, &note);
                Ok(())
            }
        }
    }

    fn refuse(
        &mut self,
        sender: &Sender,
        offer: &Offer<'_>,
        sheet: &Sheet,
        faults: Vec<Fault>,
    ) -> Result<()> {
        let stale = sender.proof == Proof::EarlierCode && !self.status.over;
        let held = self.ledger.held(&self.keeper, &sender.seat)?.is_some();
        let note = Note::refusal(offer, sheet, &faults, stale, held);
        // A forger must not get to write on a player's form.
        self.decline(sender, if sender.is_proven() { note.filled_from(sheet) } else { note })
    }
}

/// An order that was taken for small talk must not be lost in silence.
fn stray(line: &str, source: &str) -> Problem {
    Problem::new(
        format!("\"{line}\" can be read as an order, but is not among those in {source}."),
        "Put it with the others, after a dash, if it is an order. Otherwise leave it out.",
    )
}
