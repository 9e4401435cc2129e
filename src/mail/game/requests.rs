//! Doing what a player's mail asks.

use chrono::{DateTime, TimeDelta, Utc};

use super::GameMail;
use super::sorting::{Origin, Proof, Sender};
use crate::dice::sha256;
use crate::host::{self, Result};
use crate::mail::automatic::{Automatic, Bounce};
use crate::mail::event::Kind;
use crate::mail::journal::{Contents, Recipient};
use crate::mail::notes::{Note, Timing};
use crate::mail::reading::{Command, Incoming, Petition, Request};
use crate::orders::fold;
use crate::record::to_value;
use crate::report;

/// No person sends the same words this often in a row.
const MOST_REPEATS: u32 = 50;

/// One mail's request, with who made it and when.
pub struct PlayerMail<'a> {
    pub sender: &'a Sender,
    pub request: &'a Request,
    pub written: Option<DateTime<Utc>>,
    pub timing: Timing,
}

impl GameMail {
    /// Deals with a mail, and says whether it holds words for an umpire who has no address. If the
    /// run dies before the journal is saved, the mail is read again, and whatever it has already
    /// done to the game is found done.
    pub fn take(
        &mut self,
        mail: &Incoming,
        sender: &Sender,
        arrived: DateTime<Utc>,
    ) -> Result<bool> {
        let arrived = self.arrival(arrived);
        self.finish_turns()?;
        if let Some(Automatic::Bounce(bounce)) = &mail.automatic {
            self.take_bounce(bounce, sender);
            return Ok(false);
        }
        let mut request = self.request(mail, sender)?;
        self.is_discreet = request.is_private();
        let is_automatic = self.is_from_a_program(mail, sender, &request);
        let needs_person = self.pass_on_to_umpire(mail, sender, &mut request);
        let is_late = self.state().awaits(&sender.seat)
            && self.status.deadline.is_some_and(|deadline| arrived > deadline);
        let from_player = PlayerMail {
            sender,
            request: &request,
            // A clock that is far ahead must not outrank all that its owner writes later.
            written: mail.written.filter(|&written| written - arrived < TimeDelta::days(1)),
            timing: if is_late { Timing::Late } else { Timing::InTime },
        };
        let served = if is_automatic {
            self.log(Kind::Ignored, Some(&sender.seat), "Ignored an automatic reply.");
            Ok(())
        } else {
            self.admit(mail, &from_player)
        };
        self.is_discreet = false;
        served.map(|()| needs_person && !self.has_umpire)
    }

    pub fn request(&self, mail: &Incoming, sender: &Sender) -> Result<Request> {
        let vocabulary = host::vocabulary(self.state(), &sender.seat)?;
        let mut request = mail.request(&vocabulary, sender.code);
        let turn =
            mail.report().filter(|_| !request.in_quotation.is_empty() && self.is_named_in(mail));
        let report =
            |turn| host::report_mail(&self.ledger, &self.keeper, turn, Some(&sender.seat)).ok();
        if let Some(page) = turn.and_then(report).map(|it| it.report.page) {
            // A table's words come in one order as text, and in another as HTML.
            request.compare_quotation(&fold(&(report::text(&page) + &to_value(&page).to_string())));
        }
        Ok(request)
    }

    /// Only a bounce that holds the seat's current code stops its clock. Anyone can forge another.
    fn take_bounce(&mut self, bounce: &Bounce, sender: &Sender) {
        let status = bounce.status.map(|code| format!(" with error {code}")).unwrap_or_default();
        let cause = format!("A mail bounced{status}.");
        let text = self.note_trouble(&sender.seat, &cause, sender.proof == Proof::Code);
        self.alert(Kind::Bounced, Some(&sender.seat), &text);
    }

    /// Whether the mail must go unanswered. The umpire hears of orders that are lost with it.
    fn is_from_a_program(&mut self, mail: &Incoming, sender: &Sender, request: &Request) -> bool {
        let typed = sha256(request.typed.join("\n"));
        let repeats = &mut self.journal.seat(&sender.seat).repeats;
        *repeats =
            (typed.clone(), if repeats.0 == typed { repeats.1.saturating_add(1) } else { 1 });
        let is_loop =
            repeats.1 > MOST_REPEATS && !request.problems.is_empty() && !request.typed.is_empty();
        let is_emoji =
            request.remarks.is_empty() && request.aside.iter().any(|it| fold(it).is_empty());
        let is_certain =
            is_loop || matches!(mail.automatic, Some(Automatic::Reply | Automatic::List));
        if is_certain && request.orders.is_some() && sender.proof == Proof::Code {
            let text = "A mail with orders and the seat's code was not played, because it came \
                        from a program or through a list. Ask the player to send them directly.";
            self.log(Kind::Warning, Some(&sender.seat), text);
            self.tell_umpire_daily(&sender.seat, Note::alert(Some(&sender.seat), text));
        }
        let is_suspected = mail.automatic.is_some() && (request.is_idle() || request.is_obscure);
        is_certain || is_suspected || request.is_idle() && is_emoji
    }

    /// Mails the umpire what is meant for a person, and says whether there was any. The request is
    /// left with all that was passed on.
    fn pass_on_to_umpire(
        &mut self,
        mail: &Incoming,
        sender: &Sender,
        request: &mut Request,
    ) -> bool {
        let is_doubtful = mail.automatic == Some(Automatic::Suspected) && sender.code.is_some();
        if mail.automatic.is_some() && !is_doubtful {
            return false;
        }
        let is_personal = |line: &String| {
            let words = fold(line);
            line.contains('?') || words.len() >= 8 && words.iter().any(|it| it == "i" || it == "my")
        };
        let words = if request.is_obscure || request.is_idle() && !request.remarks.is_empty() {
            request.typed.clone()
        } else if request.remarks.iter().any(is_personal) {
            [&request.for_umpire[..], &request.remarks[..]].concat()
        } else {
            request.for_umpire.clone()
        };
        if words.is_empty() {
            return false;
        }
        let matter = format!("{} {} {words:?}", sender.seat, self.state().turn);
        let from = mail.from.as_deref().filter(|_| !sender.is_proven());
        self.tell_umpire_once(&matter, Note::for_umpire(&sender.seat, from, &words));
        request.for_umpire = words;
        true
    }

    /// Serves the mail, once it is known to be the player's own.
    fn admit(&mut self, mail: &Incoming, from_player: &PlayerMail<'_>) -> Result<()> {
        let PlayerMail { sender, request, .. } = *from_player;
        let acts =
            request.tries_orders() || !request.press.is_empty() || request.has(Command::Confirm);
        if sender.is_proven() {
            self.journal.seat(&sender.seat).is_unreached = false;
        }
        match &sender.origin {
            Origin::OtherSeat(other) => self.turn_away(sender, other),
            Origin::New(_) if sender.proof == Proof::Code && request.has(Command::Resign) => {
                self.ask_about_resigning(sender)
            }
            Origin::New(address) if sender.proof == Proof::Code && acts => {
                self.ask_about_address(address, from_player)
            }
            _ if self.take_answer(mail, from_player)? => Ok(()),
            _ => self.serve(from_player),
        }
    }

    pub fn serve(&mut self, from_player: &PlayerMail<'_>) -> Result<()> {
        let PlayerMail { sender, request, .. } = *from_player;
        let agrees = request.has(Command::Confirm) || request.has(Command::Anyway);
        let acts = agrees || request.has(Command::Resign) || !request.press.is_empty();
        let confirms = agrees && request.orders.is_none() && !request.has(Command::Resign);
        // A draw comes first, since the writer's own move would decline it.
        let was_over = self.status.over;
        for petition in request.petitions.iter().filter(|_| request.problems.is_empty()) {
            match petition {
                // The answer to the orders says that the game has ended.
                Petition::Draw(_) if was_over && request.orders.is_some() => {}
                Petition::Draw(word) => self.take_draw(sender, *word)?,
                _ => self.petitions.push(petition.clone()),
            }
        }
        if self.status.over && !was_over {
            return Ok(());
        } else if request.orders.is_some() {
            self.take_orders(from_player)?;
        } else if request.is_unrecognised() {
            return self.puzzle_out(from_player);
        } else if !request.problems.is_empty() {
            return self.refuse(from_player, request.problems.clone());
        } else if !sender.is_proven() && acts {
            return self.refuse(from_player, vec![Note::UNPROVEN.into()]);
        } else if !request.press.is_empty() || !request.asks_something() {
            self.take_press(from_player)?;
        }
        let is_mended = request.has(Command::Confirm)
            && self.unconfirmed(&sender.seat).is_none()
            && self.mended(&sender.seat).is_some_and(|mended| mended.is_alone);
        if confirms && is_mended {
            self.confirm_mended(sender, from_player.timing)?;
        } else if confirms {
            self.confirm_orders(sender, from_player.timing)?;
        }
        request.commands.iter().try_for_each(|&command| self.obey(command, from_player))?;
        self.answer_questions(from_player)
    }

    fn obey(&mut self, command: Command, from_player: &PlayerMail<'_>) -> Result<()> {
        let PlayerMail { sender, request, .. } = *from_player;
        let note = match command {
            Command::Status => {
                Note::status(&self.status, self.ledger.held(&self.keeper, &sender.seat)?.as_ref())
            }
            Command::Help => Note::help(
                host::rules(&self.state().rules)?.reference(),
                &host::topics(&self.ledger)?,
            ),
            Command::Share => {
                self.log(Kind::Answered, Some(&sender.seat), "Asked for the spectators' report.");
                if let Some(address) = self.address(&sender.seat)
                    && self.may_answer(sender)?
                {
                    let report = Contents::PublicReport { turn: self.state().turn };
                    self.queue(Recipient::Elsewhere(address), report);
                }
                return Ok(());
            }
            Command::Resend => {
                self.queue_news(None)?;
                self.log(Kind::Answered, Some(&sender.seat), "Asked for the report again.");
                if self.may_answer(sender)? {
                    self.resend(&sender.seat);
                }
                return Ok(());
            }
            Command::Resign if request.problems.is_empty() => {
                return self.ask_about_resigning(sender);
            }
            Command::Resign | Command::Confirm | Command::Check | Command::Anyway => return Ok(()),
        };
        self.log(Kind::Answered, Some(&sender.seat), format!("Asked for {}.", command.name()));
        self.answer(sender, note.accounting_for(request, self.has_umpire))
    }

    /// Refuses a whole mail, and gives back all that was typed in it.
    pub fn refuse(&mut self, from_player: &PlayerMail<'_>, problems: Vec<String>) -> Result<()> {
        let note = self.refusal(from_player, problems)?;
        self.decline(from_player.sender, note)
    }

    pub fn refusal(&self, from_player: &PlayerMail<'_>, problems: Vec<String>) -> Result<Note> {
        let PlayerMail { sender, request, .. } = *from_player;
        let is_stale = sender.proof == Proof::EarlierCode && !self.status.over;
        let is_held = self.ledger.held(&self.keeper, &sender.seat)?.is_some();
        let note = Note::refusal(request, problems, is_stale, is_held);
        // Someone else who has the code must not get to write on the player's form.
        let is_trusted = sender.is_proven() || sender.origin == Origin::Registered;
        let note = if is_trusted { note.filled_from(request) } else { note };
        Ok(note.with_umpires_share(request, self.has_umpire))
    }
}
