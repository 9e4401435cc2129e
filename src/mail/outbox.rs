//! Queueing mail, and sending it in order and at least once.

use chrono::{DateTime, Utc};

use super::event::Kind;
use super::journal::{Contents, Parcel, Recipient};
use super::notes::Note;
use super::office::Office;
use super::settings::MailSettings;
use super::wire::{Address, Courier, Undelivered};
use crate::host::{Error, Result};
use crate::page::Page;
use crate::report::{self, Letter, Mailbox};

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
        self.journal.serial += 1;
        let code = to.seat().map(|seat| self.code(seat).to_string()).unwrap_or_default();
        let id = format!("{} {} {code}", self.journal.serial, self.now());
        self.queue_as(to, &id, self.now(), contents)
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
        self.journal.outbox.push(Parcel { to, id: id.into(), date, contents });
        message_id
    }

    /// Queues the newest report as a new mail, unless it has yet to leave.
    pub fn resend(&mut self, seat: &str) {
        let (to, turn) = (Recipient::Seat(seat.into()), self.state().turn);
        let is_it = |parcel: &Parcel| parcel.to == to && parcel.contents.turn() == Some(turn);
        if !self.journal.outbox.iter().any(is_it) {
            self.queue(to, Contents::Report { turn, receipt: Vec::new() });
        }
    }

    /// Logs something that needs a person, and mails it to the umpire, if there is an address.
    pub fn alert(&mut self, kind: Kind, seat: &str, text: &str) {
        self.log(kind, Some(seat), text);
        if self.has_umpire && self.journal.alerts.take(self.settings.now).is_some() {
            let note = self.bare(Note::alert(seat, text));
            self.queue(Recipient::Umpire, note);
        }
    }

    /// The id that all mail to a seat refers to.
    pub fn thread_id(&self, seat: &str) -> String {
        report::thread_id(&self.thread(&Recipient::Seat(seat.into())))
    }

    fn thread(&self, to: &Recipient) -> String {
        format!("{} {}", self.state().id, to.seat().unwrap_or("(no seat)"))
    }

    /// Sends what it can. A mail leaves the outbox only once it has been taken or refused for good,
    /// and one that must wait holds back only the later ones to its own recipient.
    pub fn send(&mut self, carrier: &mut Carrier<'_>) -> Result<()> {
        let (mut next, mut waiting) = (0, Vec::new());
        while let Some(parcel) = self.journal.outbox.get(next).filter(|_| !carrier.down).cloned() {
            if !waiting.contains(&parcel.to) && self.deliver(&parcel, carrier)? {
                self.journal.outbox.remove(next);
                self.save()?;
            } else {
                waiting.push(parcel.to);
                next += 1;
            }
        }
        Ok(())
    }

    /// Whether the parcel is done with.
    fn deliver(&mut self, parcel: &Parcel, carrier: &mut Carrier<'_>) -> Result<bool> {
        let to = match &parcel.to {
            Recipient::Seat(seat) => self.address(seat),
            Recipient::Elsewhere(address) => Some(address.clone()),
            Recipient::Umpire => carrier.account.umpire.clone(),
        };
        let Some(to) = to else { return Ok(true) };
        let from = self.own_address(carrier.account)?;
        let (seat, what) = (parcel.to.seat(), parcel.to_string());
        match carrier.send(&from, &to, &self.compose(parcel, &from, &to)?) {
            Ok(()) => {
                self.log(Kind::Sent, seat, format!("Sent {what}."));
                seat.inspect(|seat| self.note_delivery(seat, parcel.contents.turn()));
            }
            Err(Undelivered::Refused(why)) => {
                let text = format!("The server refused {what} for good. {why}");
                match seat {
                    Some(seat) => self.undeliverable(Kind::Undeliverable, seat, &text),
                    None => self.log(Kind::Undeliverable, None, text),
                }
            }
            Err(Undelivered::Deferred(why) | Undelivered::Down(why)) => {
                self.log(Kind::Failed, seat, format!("Kept {what} for the next run. {why}"));
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn note_delivery(&mut self, seat: &str, report: Option<u32>) {
        let (now, correspondent) = (self.now(), self.journal.seat(seat));
        correspondent.trouble = None;
        if report > correspondent.told.map(|(turn, _)| turn) {
            correspondent.told = report.map(|turn| (turn, now));
        }
    }

    /// Records that mail does not reach a seat, and tells the umpire.
    pub fn undeliverable(&mut self, kind: Kind, seat: &str, cause: &str) {
        let text = format!(
            "{cause} If the address is right, try again with herald umpire resend; if not, change \
             it with herald umpire replace --address."
        );
        self.alert(kind, seat, &text);
        self.journal.seat(seat).trouble = Some(text);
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
