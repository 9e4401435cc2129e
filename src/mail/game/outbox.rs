//! Queueing mail, and sending it in order and at least once.

use chrono::{DateTime, Utc};

use super::GameMail;
use crate::host::{self, Error, Result, Site};
use crate::mail::event::Kind;
use crate::mail::journal::{Contents, Delay, QueuedMail, Recipient};
use crate::mail::notes::Note;
use crate::mail::settings::MailSettings;
use crate::mail::way_out::{Attempt, WayOut};
use crate::page::{Block, Page};
use crate::report::{self, Letter, Mailbox};
use crate::store::{self, Folder};

impl GameMail {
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
        let queued = QueuedMail { to, id: id.into(), date, contents, is_private, delay: None };
        self.journal.outbox.push(queued);
        message_id
    }

    /// Queues the newest report as a new mail, unless it has yet to leave, and has the seat's mail
    /// tried at once.
    pub fn resend(&mut self, seat: &str) {
        let (to, turn) = (Recipient::Seat(seat.into()), self.state().turn);
        let mut is_queued = false;
        for queued in self.journal.outbox.iter_mut().filter(|queued| queued.to == to) {
            is_queued |= queued.contents.turn() == Some(turn);
            queued.delay.iter_mut().for_each(|delay| delay.refusals = 0);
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
    pub fn send(&mut self, way_out: &mut WayOut<'_>) -> Result<()> {
        // What leaves and cannot be noted would leave again with every run.
        if !self.journal.outbox.is_empty() {
            self.prove_writable()?;
        }
        let (mut next, mut waiting) = (0, Vec::new());
        while let Some(mut queued) = self.journal.outbox.get(next).cloned() {
            let is_held =
                waiting.contains(&queued.to) || self.is_stopped() && queued.to.seat().is_some();
            if !is_held && self.deliver(&mut queued, way_out)? {
                self.journal.outbox.remove(next);
                self.save()?;
                continue;
            }
            if !queued.delay.is_some_and(|delay| delay.is_stuck) {
                waiting.push(queued.to.clone());
            }
            self.journal.outbox[next] = queued;
            next += 1;
        }
        Ok(())
    }

    /// Whether the mail is done with.
    fn deliver(&mut self, queued: &mut QueuedMail, way_out: &mut WayOut<'_>) -> Result<bool> {
        let to = match &queued.to {
            Recipient::Seat(seat) => self.address(seat),
            Recipient::Elsewhere(address) | Recipient::Watcher(address) => Some(address.clone()),
            Recipient::Umpire => way_out.account.umpire.clone(),
        };
        let Some(to) = to else { return Ok(true) };
        let (account, from) = (way_out.account, self.own_address(way_out.account)?);
        let compose = || self.compose(queued, &from, &to, account.site.as_ref());
        match way_out.attempt(&from, &to, queued.delay, self.now(), compose)? {
            Attempt::Sent => self.note_delivery(queued),
            Attempt::Refused(why) => self.note_refusal(queued, &why),
            Attempt::Kept(delay, why) => {
                match why {
                    Some(why) => self.keep(queued, delay, &why),
                    None => queued.delay = Some(delay),
                }
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn keep(&mut self, queued: &mut QueuedMail, delay: Delay, why: &str) {
        match queued.is_private {
            true => self.log(Kind::Failed, None, "Kept a note for a later run."),
            false => {
                let text = format!("Kept {queued} for a later run. {why}");
                self.log(Kind::Failed, queued.to.seat(), text);
            }
        }
        let is_stuck = delay.is_stuck || self.now() - delay.first >= Delay::PATIENCE;
        if let Some(seat) = queued.to.seat().filter(|_| is_stuck && !delay.is_stuck) {
            let text = format!(
                "For a day the server has not taken {queued}. {why} Herald keeps trying, and \
                 forces no turn of this seat meanwhile."
            );
            self.alert_about(queued, Kind::Warning, seat, &text);
        }
        queued.delay = Some(Delay { is_stuck, ..delay });
    }

    fn note_delivery(&mut self, queued: &QueuedMail) {
        if !queued.is_private {
            self.log(Kind::Sent, queued.to.seat(), format!("Sent {queued}."));
        }
        let Some(seat) = queued.to.seat() else { return };
        let (now, report, correspondent) =
            (self.now(), queued.contents.turn(), self.journal.seat(seat));
        correspondent.trouble = None;
        let was_unreached = report.is_some() && std::mem::take(&mut correspondent.is_unreached);
        if was_unreached || report > correspondent.told.map(|(turn, _)| turn) {
            correspondent.told = report.map(|turn| (turn, now));
        }
    }

    fn note_refusal(&mut self, queued: &QueuedMail, why: &str) {
        let cause = format!("The server refused {queued} for good. {why}");
        self.journal.watchers.retain(|watcher| queued.to != Recipient::Watcher(watcher.clone()));
        match queued.to.seat() {
            Some(seat) => {
                let text = self.note_trouble(seat, &cause, true);
                self.alert_about(queued, Kind::Undeliverable, seat, &text);
            }
            None if queued.is_private => self.log(Kind::Undeliverable, None, "A note was refused."),
            None => self.log(Kind::Undeliverable, None, cause),
        }
    }

    /// An alert about a mail, whose log says no more than the mail allows.
    fn alert_about(&mut self, queued: &QueuedMail, kind: Kind, seat: &str, text: &str) {
        match queued.is_private {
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

    pub fn own_address(&self, account: &MailSettings) -> Result<Mailbox> {
        let own = self.post.from.as_ref().and_then(|from| from.parse().ok());
        own.or_else(|| account.from.clone()).ok_or_else(|| {
            let remedy = "Put `from: ADDRESS` in mail.yaml.";
            Error::Usage(format!("The game has no address to send from. {remedy}"))
        })
    }

    fn compose(
        &self,
        queued: &QueuedMail,
        from: &Mailbox,
        to: &Mailbox,
        site: Option<&Site>,
    ) -> Result<Vec<u8>> {
        let (thread, blank) = (self.thread(&queued.to), Page::default());
        let envelope = Letter::plain(from, to, queued.date, &thread, &queued.id, &blank);
        let (turn, receipt) = match &queued.contents {
            Contents::Report { turn, receipt } => (*turn, &receipt[..]),
            Contents::PublicReport { turn } => (*turn, &[][..]),
            Contents::Note { page, form, notice } => {
                // A notice that has been lost must not hold up the news of it.
                let signed = notice.and_then(|(turn, number)| {
                    let file = store::read(&self.ledger.folder.notice_file(turn, number)).ok()?;
                    Some((Folder::notice(turn, number), file))
                });
                let subject = &format!("[{}] {}", self.state().game, page.title);
                return Ok(report::eml(&Letter {
                    subject,
                    page,
                    form: form.as_deref(),
                    attachments: &Vec::from_iter(
                        signed.iter().map(|(name, it)| (name.clone(), &it[..])),
                    ),
                    ..envelope
                }));
            }
        };
        let report_mail = host::report_mail(&self.ledger, &self.keeper, turn, queued.to.seat())?;
        let (mut page, at) = (report_mail.report.page.clone(), report_mail.report.receipt_at);
        let board = site.map(|site| Block::Link {
            text: "Open the board".into(),
            url: site.link(&report_mail.state, queued.to.seat().zip(report_mail.code)),
        });
        let way_out = matches!(queued.to, Recipient::Watcher(_)).then(|| {
            let game = &self.state().game;
            Block::Aside(format!("You asked to watch this game. To stop, reply: unwatch {game}"))
        });
        page.blocks.splice(at..at, board.into_iter().chain(way_out).chain(receipt.iter().cloned()));
        let pictures = self.settings.pictures.then(|| report_mail.pngs()).transpose()?;
        Ok(report::eml(&Letter {
            subject: &report_mail.subject,
            page: &page,
            pictures: &pictures.unwrap_or_default(),
            form: report_mail.report.form.as_deref(),
            attachments: &report_mail.attachments(),
            ..envelope
        }))
    }
}
