//! Orders that come by mail: refused, checked, held for `confirm`, held for the turn, or played.

use super::GameMail;
use super::requests::PlayerMail;
use super::sorting::Sender;
use crate::host::{self, Checked, Error, OrdersFile, Result};
use crate::mail::event::Kind;
use crate::mail::journal::{Allowance, LastOrders, Unconfirmed};
use crate::mail::notes::{Note, Outcome, Receipt, Timing, faults_in};
use crate::mail::reading::{Command, Orders, Request};
use crate::orders::{Fault, Sheet, Warning, fold};

const FILE_NAME: &str = "the mail";
const NO_CODE: &str = "The orders have no code, so nothing proves that they are yours. Send them \
                       as a reply to this mail, and keep the quotation.";
const OTHER_SEAT: &str = "The orders have another seat's code. Use your own form.";
const OVERTAKEN: &str = "These were written before other orders of yours, which came first. If \
                         you want these instead, send them again with the word anyway.";

impl GameMail {
    pub fn take_orders(&mut self, from_player: &PlayerMail<'_>) -> Result<()> {
        let PlayerMail { sender, request, .. } = *from_player;
        let Some(orders) = &request.orders else { return Ok(()) };
        let is_check = request.has(Command::Check);
        if sender.is_proven() && !is_check && self.is_only_press(&sender.seat, request)? {
            self.is_discreet = true;
            return self.take_press(from_player);
        }
        // The umpire's key would stand in for a missing code.
        if orders.code.is_none() {
            return self.refuse(from_player, [&request.problems[..], &[NO_CODE.into()]].concat());
        }
        let mut file = OrdersFile::new(FILE_NAME, orders.file(&request.press).as_bytes());
        file.submission.minute.clone_from(&request.minute);
        let mut checked = host::check(&self.ledger, &file, &self.settings.key)?;
        let problems = self.problems(from_player, &file.submission.sheet, &checked);
        if sender.is_proven() && !is_check {
            self.journal.seat(&sender.seat).mended = None;
        }
        if !problems.is_empty() {
            let mut refusal = Some(self.refusal(from_player, problems)?);
            if let Some(mended) = &checked.verdict.mended
                && let Some(note) = refusal.take()
            {
                refusal = self.offer_mended(from_player, mended, note)?;
            }
            self.note_orders(from_player, &file.submission.sheet, &checked.verdict.faults, true);
            return refusal.map_or(Ok(()), |note| self.decline(sender, note));
        }
        checked.verdict.warnings.extend(self.cautions(&sender.seat, request));
        let (sheet, Checked { understood: Some(understood), verdict, .. }) =
            (file.submission.sheet.clone(), &checked)
        else {
            return Ok(());
        };
        let receipt = Receipt {
            request,
            sheet: &sheet,
            orders: understood,
            verdict,
            timing: from_player.timing,
            has_umpire: self.has_umpire,
        };
        let insists = request.has(Command::Anyway) || request.has(Command::Confirm);
        if checked.already_played {
            self.log(Kind::Answered, Some(&sender.seat), "Orders that were played came again.");
            return self.acknowledge(sender, receipt.note(Outcome::AlreadyPlayed));
        }
        if is_check {
            self.log(Kind::Answered, Some(&sender.seat), "Asked for a check.");
            return self.answer(sender, receipt.note(Outcome::Checked));
        }
        self.note_orders(from_player, &sheet, &[], false);
        if verdict.warnings.iter().any(|warning| warning.grave) && !insists {
            let (code, source) = (self.code(&sender.seat), request.source.clone());
            let (text, minute) = (sheet.text.clone(), request.minute.clone());
            self.journal.seat(&sender.seat).unconfirmed =
                Some(Unconfirmed { code, text, source, minute });
            self.log(Kind::Unconfirmed, Some(&sender.seat), "Orders wait to be confirmed.");
            return self.answer(sender, receipt.note(Outcome::Unconfirmed));
        }
        self.submit(from_player, file, &receipt)
    }

    /// All that keeps the orders from being accepted.
    pub(super) fn problems(
        &self,
        from_player: &PlayerMail<'_>,
        sheet: &Sheet,
        checked: &Checked,
    ) -> Vec<String> {
        let PlayerMail { sender, request, written, .. } = *from_player;
        let mut problems = request.problems.clone();
        problems.extend(faults_in(sheet, &checked.verdict.faults));
        problems.extend(request.press.iter().filter_map(|it| self.leak(&sender.seat, &it.text)));
        let Some(orders) = checked.understood.as_ref().filter(|_| !checked.already_played) else {
            return problems;
        };
        let newest = self.last_orders(&sender.seat).and_then(|last| last.written);
        let is_overtaken = written.zip(newest).is_some_and(|(written, newest)| written < newest);
        if orders.seat != sender.seat {
            problems.push(OTHER_SEAT.into());
        } else if !sender.is_proven() {
            problems.push(Note::UNPROVEN.into());
        } else if is_overtaken && !request.has(Command::Anyway) && !request.has(Command::Check) {
            problems.push(OVERTAKEN.into());
        }
        problems
    }

    /// What a player who mends a refused mail may have overlooked.
    pub(super) fn cautions(&self, seat: &str, request: &Request) -> Vec<Warning> {
        let Some(last) = self.last_orders(seat) else { return Vec::new() };
        let given = request.orders.iter().flat_map(|orders| orders.orders.iter().flatten());
        let given: Vec<_> = given.map(|order| fold(order)).collect();
        let is_patch = (1..=last.faulty).contains(&given.len())
            && !request.is_closed
            && last.sound.len() > 1
            && last.sound.iter().all(|order| !given.contains(&fold(order)));
        let patch = "These leave out all the other orders of your refused mail, none of which was \
                     kept. If you still want those, send the whole list.";
        let press = "The press of your refused mail is not in this one, so it was not sent.";
        let is_press_lost = last.had_press && request.press.is_empty();
        let patch = is_patch.then(|| Warning::grave(None, patch));
        patch.into_iter().chain(is_press_lost.then(|| Warning::mild(None, press))).collect()
    }

    fn last_orders(&self, seat: &str) -> Option<&LastOrders> {
        let last = self.journal.seats.get(seat)?.last_orders.as_ref()?;
        (last.code == self.code(seat)).then_some(last)
    }

    /// Remembers the player's orders, unless later ones are remembered already.
    fn note_orders(
        &mut self,
        from_player: &PlayerMail<'_>,
        sheet: &Sheet,
        faults: &[Fault],
        is_refused: bool,
    ) {
        let PlayerMail { sender, request, written, .. } = *from_player;
        let (code, newest) = (self.code(&sender.seat), self.last_orders(&sender.seat));
        let newest = newest.and_then(|last| last.written);
        let is_current = request.orders.as_ref().and_then(Orders::code) == Some(code);
        if !sender.is_proven() || !is_current || request.has(Command::Check) {
            return;
        }
        let orders = sheet.orders.iter().flatten().filter(|_| is_refused);
        let (faulty, sound): (Vec<_>, Vec<_>) =
            orders.partition(|line| faults.iter().any(|fault| fault.line == Some(line.number)));
        self.journal.seat(&sender.seat).last_orders = Some(LastOrders {
            code,
            written: if is_refused { written.max(newest) } else { written.or(newest) },
            sound: sound.into_iter().map(|line| line.item.clone()).collect(),
            faulty: faulty.len() + request.strays.len(),
            had_press: is_refused && !request.press.is_empty(),
        });
    }

    /// The orders of `seat` that wait for `confirm`.
    pub fn unconfirmed(&self, seat: &str) -> Option<&Unconfirmed> {
        let orders = self.journal.seats.get(seat)?.unconfirmed.as_ref()?;
        (orders.code == self.code(seat) && !self.status.over).then_some(orders)
    }

    pub fn confirm_orders(&mut self, sender: &Sender, timing: Timing) -> Result<()> {
        let Some(Unconfirmed { text, source, minute, .. }) =
            self.unconfirmed(&sender.seat).cloned()
        else {
            let cause = "Nothing of yours is waiting to be confirmed, so nothing has changed. To \
                         answer a question, reply to the newest mail that asked it, from the \
                         address that it came to.";
            return self.decline(sender, Note::declined(cause));
        };
        self.journal.seat(&sender.seat).unconfirmed = None;
        let request = &Request::confirming(&text, source, minute);
        self.take_orders(&PlayerMail { sender, request, written: None, timing })
    }

    /// A form comes with the standing orders on it, so leaving them as they are changes nothing.
    fn is_only_press(&self, seat: &str, request: &Request) -> Result<bool> {
        let Some(Orders { orders: None, standing, .. }) = &request.orders else { return Ok(false) };
        if request.press.is_empty() || !request.problems.is_empty() {
            return Ok(false);
        }
        let Some((standing, form)) = standing.as_ref().zip(self.form(seat)?) else {
            return Ok(true);
        };
        Ok(standing.iter().map(|it| fold(it)).eq(form.standing.iter().map(|it| fold(it))))
    }

    fn submit(
        &mut self,
        from_player: &PlayerMail<'_>,
        mut file: OrdersFile,
        receipt: &Receipt<'_>,
    ) -> Result<()> {
        let (seat, orders) = (&from_player.sender.seat, receipt.orders);
        let earlier = self.ledger.held(&self.keeper, seat)?.map(|held| held.sent.digest());
        // Press travels with a turn that runs now, and does not wait for one that does not.
        let runs = orders.awaited && self.status.awaiting.iter().all(|other| other == seat);
        if !runs {
            file.submission.sheet.press.clear();
        }
        let progress = match host::turn(&self.ledger, &[file], &self.settings) {
            Err(Error::Refused(refusals)) if refusals.iter().all(|it| it.file == FILE_NAME) => {
                let faults: Vec<_> = refusals.into_iter().flat_map(|it| it.faults).collect();
                return self.refuse(from_player, faults_in(receipt.sheet, &faults));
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
        self.acknowledge(from_player.sender, receipt.note(outcome))?;
        if !runs {
            self.relay_once(&orders.press);
        }
        Ok(())
    }

    /// The report is the receipt, if there is one to send.
    fn acknowledge(&mut self, sender: &Sender, note: Note) -> Result<()> {
        let Some(gist) = note.gist() else { return self.answer(sender, note) };
        match self.queue_news(Some((&sender.seat, gist)))? {
            Some(_) => self.answer(sender, note),
            None => {
                self.redirect(sender, &note);
                Ok(())
            }
        }
    }
}
