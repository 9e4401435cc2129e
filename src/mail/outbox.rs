//! Queueing mail, and sending it in order and at least once.

use chrono::{DateTime, TimeDelta, Utc};

use super::event::Kind;
use super::journal::{Contents, Delay, Parcel, Recipient};
use super::notes::Note;
use super::office::Office;
use super::settings::MailSettings;
use super::wire::{Address, Courier, Undelivered};
use crate::host::{Error, Result};
use crate::page::Page;
use crate::referee::when;
use crate::report::{self, Letter, Mailbox};

/// When a mail has waited for this long, the umpire is told, and later mail may pass it.
const PATIENCE: TimeDelta = TimeDelta::days(1);

/// The way out, which all games share.
pub struct Carrier<'a> {
    account: &'a MailSettings,
    courier: Box<dyn Courier>,
    /// Nothing more is tried in this run.
    down: bool,
}

impl<'a> Carrier<'a> {
    pub fn new(account: &'a MailSettings) -> Result<Self> {
        Ok(Self { account, courier: account.courier()?, down: false })
    }

    fn send(&mut self, from: &Mailbox, to: &Mailbox, raw: &[u8]) -> Result<(), Undelivered> {
        let address = |mailbox: &Mailbox| {
            mailbox.address().parse::<Address>().map_err(|it| Undelivered::Refused(it.to_string()))
        };
        let outcome = self.courier.send(&address(from)?, &address(to)?, raw);
        self.down = matches!(outcome, Err(Undelivered::Down(_)));
        outcome
    }
}

impl Office {
    /// Queues a mail, and gives its Message-ID, which only its reader can know.
    pub fn queue(&mut self, to: Recipient, contents: Contents) -> String {
        let id = self.next_id(&to);
        self.journal.serial += 1;
        self.queue_as(to, &id, self.now(), contents)
    }

    /// The Message-ID that the next mail to be queued will have, if it is to `seat`.
    pub fn next_message_id(&self, seat: &str) -> String {
        let to = Recipient::Seat(seat.into());
        report::message_id(&self.thread(&to), &self.next_id(&to))
    }

    fn next_id(&self, to: &Recipient) -> String {
        let code = to.seat().map(|seat| self.code(seat).to_string()).unwrap_or_default();
        format!("{} {} {code}", self.journal.serial + 1, self.now())
    }

    /// Queues a mail whose Message-ID is made from `id`, and gives that.
    pub fn queue_as(
        &mut self,
        to: Recipient,
        id: &str,
        date: DateTime<Utc>,
        contents: Contents,
    ) -> String {
        let message_id = report::message_id(&self.thread(&to), id);
        let is_private = self.is_discreet && contents.turn().is_none();
        let parcel = Parcel { to, id: id.into(), date, contents, is_private, delay: None };
        self.journal.outbox.push(parcel);
        message_id
    }

    /// Queues the newest report as a new mail, unless it has yet to leave, and has the seat's mail
    /// tried at once.
    pub fn resend(&mut self, seat: &str) {
        let (to, turn) = (Recipient::Seat(seat.into()), self.state().turn);
        let mut is_queued = false;
        for parcel in self.journal.outbox.iter_mut().filter(|parcel| parcel.to == to) {
            is_queued |= parcel.contents.turn() == Some(turn);
            parcel.delay.iter_mut().for_each(|delay| delay.refusals = 0);
        }
        if !is_queued {
            self.queue(to, Contents::Report { turn, receipt: Vec::new() });
        }
    }

    /// Whether mail to the seat has been tried, and has not left.
    pub fn is_delayed(&self, seat: &str) -> bool {
        self.journal.outbox.iter().any(|it| it.to.seat() == Some(seat) && it.delay.is_some())
    }

    /// The id that all mail to a seat refers to.
    pub fn thread_id(&self, seat: &str) -> String {
        report::thread_id(&self.thread(&Recipient::Seat(seat.into())))
    }

    fn thread(&self, to: &Recipient) -> String {
        format!("{} {}", self.state().id, to.seat().unwrap_or("(no seat)"))
    }

    /// Sends what it can. A mail leaves the outbox only once it has been taken, or its address has
    /// been refused, and one that must wait holds back only the later ones to its own recipient.
    pub fn send(&mut self, carrier: &mut Carrier<'_>) -> Result<()> {
        // What leaves and cannot be noted would leave again with every run.
        if !self.journal.outbox.is_empty() {
            self.prove_writable()?;
        }
        let (mut next, mut waiting) = (0, Vec::new());
        while let Some(mut parcel) = self.journal.outbox.get(next).cloned() {
            let is_held =
                waiting.contains(&parcel.to) || self.is_stopped() && parcel.to.seat().is_some();
            if !is_held && self.deliver(&mut parcel, carrier)? {
                self.journal.outbox.remove(next);
                self.save()?;
                continue;
            }
            if !parcel.delay.is_some_and(|delay| delay.is_stuck) {
                waiting.push(parcel.to.clone());
            }
            self.journal.outbox[next] = parcel;
            next += 1;
        }
        Ok(())
    }

    /// Whether the parcel is done with.
    fn deliver(&mut self, parcel: &mut Parcel, carrier: &mut Carrier<'_>) -> Result<bool> {
        let to = match &parcel.to {
            Recipient::Seat(seat) => self.address(seat),
            Recipient::Elsewhere(address) => Some(address.clone()),
            Recipient::Umpire => carrier.account.umpire.clone(),
        };
        let Some(to) = to else { return Ok(true) };
        let now = self.now();
        let fresh = Delay { first: now, last: now, refusals: 0, is_stuck: false };
        let delay = parcel.delay.unwrap_or(fresh);
        if carrier.down {
            parcel.delay = Some(delay);
            return Ok(false);
        }
        if (delay.last..delay.next_attempt()).contains(&now) {
            self.keep(
                parcel,
                delay,
                &format!("It is tried again at {}.", when(delay.next_attempt())),
            );
            return Ok(false);
        }
        let from = self.own_address(carrier.account)?;
        match carrier.send(&from, &to, &self.compose(parcel, &from, &to)?) {
            Ok(()) => self.note_delivery(parcel),
            Err(Undelivered::Refused(why)) => self.note_refusal(parcel, &why),
            Err(Undelivered::Deferred(why) | Undelivered::Down(why)) => {
                let refusals = delay.refusals + u32::from(!carrier.down);
                self.keep(parcel, Delay { last: now, refusals, ..delay }, &why);
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn keep(&mut self, parcel: &mut Parcel, delay: Delay, why: &str) {
        match parcel.is_private {
            true => self.log(Kind::Failed, None, "Kept a note for a later run."),
            false => {
                let text = format!("Kept {parcel} for a later run. {why}");
                self.log(Kind::Failed, parcel.to.seat(), text);
            }
        }
        let is_stuck = delay.is_stuck || self.now() - delay.first >= PATIENCE;
        if let Some(seat) = parcel.to.seat().filter(|_| is_stuck && !delay.is_stuck) {
            let text = format!(
                "For a day the server has not taken {parcel}. {why} Herald keeps trying, and \
                 forces no turn of this seat meanwhile."
            );
            self.alert_about(parcel, Kind::Warning, seat, &text);
        }
        parcel.delay = Some(Delay { is_stuck, ..delay });
    }

    fn note_delivery(&mut self, parcel: &Parcel) {
        if !parcel.is_private {
            self.log(Kind::Sent, parcel.to.seat(), format!("Sent {parcel}."));
        }
        let Some(seat) = parcel.to.seat() else { return };
        let (now, report, correspondent) =
            (self.now(), parcel.contents.turn(), self.journal.seat(seat));
        correspondent.trouble = None;
        let was_unreached = report.is_some() && std::mem::take(&mut correspondent.is_unreached);
        if was_unreached || report > correspondent.told.map(|(turn, _)| turn) {
            correspondent.told = report.map(|turn| (turn, now));
        }
    }

    fn note_refusal(&mut self, parcel: &Parcel, why: &str) {
        let cause = format!("The server refused {parcel} for good. {why}");
        match parcel.to.seat() {
            Some(seat) => {
                let text = self.note_trouble(seat, &cause, true);
                self.alert_about(parcel, Kind::Undeliverable, seat, &text);
            }
            None if parcel.is_private => self.log(Kind::Undeliverable, None, "A note was refused."),
            None => self.log(Kind::Undeliverable, None, cause),
        }
    }

    /// An alert about a parcel, whose log says no more than the parcel allows.
    fn alert_about(&mut self, parcel: &Parcel, kind: Kind, seat: &str, text: &str) {
        match parcel.is_private {
            true => self.log(kind, None, "A note cannot be delivered. See herald mail test."),
            false => self.log(kind, Some(seat), text),
        }
        self.tell_umpire_daily(&format!("{seat} {kind:?}"), Note::alert(Some(seat), text));
    }

    /// Records that mail does not reach a seat, and gives the words for the umpire. `is_certain`
    /// stops the seat's clock.
    pub fn note_trouble(&mut self, seat: &str, cause: &str, is_certain: bool) -> String {
        let clock = if is_certain { " No turn of the seat is forced meanwhile." } else { "" };
        let text = format!(
            "{cause} If the address is right, try again with herald umpire resend; if not, change \
             it with herald umpire replace --address.{clock}"
        );
        let correspondent = self.journal.seat(seat);
        correspondent.is_unreached |= is_certain;
        correspondent.trouble = Some(text.clone());
        text
    }

    fn own_address(&self, account: &MailSettings) -> Result<Mailbox> {
        let own = self.post.from.as_ref().and_then(|from| from.parse().ok());
        own.or_else(|| account.from.clone()).ok_or_else(|| {
            let remedy = "Put `from: ADDRESS` in mail.yaml.";
            Error::Usage(format!("The game has no address to send from. {remedy}"))
        })
    }

    fn compose(&self, parcel: &Parcel, from: &Mailbox, to: &Mailbox) -> Result<Vec<u8>> {
        let envelope = Letter {
            from: Some(from),
            to: Some(to),
            subject: "",
            date: parcel.date,
            thread: &self.thread(&parcel.to),
            id: &parcel.id,
            page: &Page::default(),
            picture: None,
            form: None,
            attachments: &[],
            unsent: false,
        };
        let (turn, receipt) = match &parcel.contents {
            Contents::Report { turn, receipt } => (*turn, receipt),
            Contents::Note { page, form } => {
                let subject = &format!("[{}] {}", self.state().game, page.title);
                return Ok(report::eml(&Letter {
                    subject,
                    page,
                    form: form.as_deref(),
                    ..envelope
                }));
            }
        };
        let seat = parcel.to.seat().unwrap_or_default();
        let despatch = (self.rules.despatch)(&self.ledger, &self.keeper, turn, seat)?;
        let (mut page, drawing) = (despatch.report.page.clone(), &despatch.report.drawing);
        let after_call = page.blocks.len().min(1);
        page.blocks.splice(after_call..after_call, receipt.iter().cloned());
        let picture = self.settings.pictures.then(|| report::png(drawing)).transpose()?;
        Ok(report::eml(&Letter {
            subject: &despatch.subject,
            page: &page,
            picture: picture.as_deref(),
            form: despatch.report.form.as_deref(),
            attachments: &despatch.attachments(),
            ..envelope
        }))
    }
}
