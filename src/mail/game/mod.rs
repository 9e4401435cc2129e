//! One game's mail: the game, its key and its journal, under a lock of their own.

mod alerts;
mod answers;
mod clock;
mod deadlines;
mod draws;
mod dropouts;
mod help;
mod mending;
mod orders;
mod outbox;
mod press;
mod questions;
mod recovery;
mod requests;
mod seating;
mod sorting;
mod stops;
mod summary;

use std::path::{Path, PathBuf};

use chrono::{DateTime, Utc};

pub use self::recovery::note_restoration;
pub use self::sorting::{Fit, Proof, Sender};
use super::event::{Event, Kind};
use super::journal::{Contents, Correspondent, Journal, Recipient};
use super::notes::Note;
use super::reading::Petition;
use super::rules::ClubRules;
use super::settings::MailSettings;
use crate::host::{self, Error, Ledger, Progress, Result, Settings, Status};
use crate::orders::fold;
use crate::page::{Block, listed};
use crate::record::{Code, Kind as TurnKind, SealingKey, Signed};
use crate::referee::{Keeper, Post};
use crate::report::Mailbox;
use crate::store::MailFolder;

pub struct GameMail {
    pub ledger: Ledger,
    pub keeper: Keeper,
    /// With this game's own key.
    pub settings: Settings,
    pub status: Status,
    pub post: Post,
    /// When the oldest state in the folder was made.
    pub began: DateTime<Utc>,
    /// Whether there is an address at which to alert the umpire.
    pub has_umpire: bool,
    /// What the clock says, if that is too far off to believe. `now` is then the last time that was.
    pub doubted_time: Option<DateTime<Utc>>,
    /// Whether the mail in hand is private press, so that no log may name its sender.
    pub is_discreet: bool,
    /// Another folder that holds this same game.
    pub twin: Option<PathBuf>,
    /// When the newest turn that an earlier run knew of was made. Mail from before it was read.
    pub settled: DateTime<Utc>,
    /// Whether this is the first run with this journal.
    pub is_first_run: bool,
    pub rules: ClubRules,
    /// What the mail in hand asks of the club.
    pub petitions: Vec<Petition>,
    pub journal: Journal,
    pub events: Vec<Event>,
    folder: MailFolder,
    sealing: SealingKey,
    /// The journal as it is on disk.
    saved: Option<String>,
}

impl GameMail {
    pub fn open(game: &Path, account: &MailSettings, settings: &Settings) -> Result<Self> {
        // The key comes first, so that someone without it does not even make a folder.
        let early = Ledger::open(game)?;
        early.require_umpire("The post office")?;
        let key = early.key_among(&settings.key)?;
        let key = key.ok_or_else(|| Error::lacking_key(early.state.signer(), &early.folder))?;
        let folder = MailFolder::lock(&early.folder)?;

        let ledger = early.refreshed()?;
        let keeper = Keeper::of(&key, &ledger.state)?;
        let (sealing, (journal, saved)) =
            (key.address_key(&ledger.state.id), Journal::load(&ledger, &key)?);
        let oldest = ledger.folder.turns()?.first().map(|&turn| ledger.at(turn)).transpose()?;
        let reported = journal.reported.map(|turn| ledger.at(turn)).transpose()?.flatten();
        let mut game = Self {
            settings: Settings { key: Some(key).into(), ..settings.clone() },
            status: host::status(&ledger)?,
            post: Post::default(),
            began: oldest.flatten().map_or(ledger.state.made, |state| state.made),
            has_umpire: account.umpire.is_some(),
            doubted_time: None,
            is_discreet: false,
            twin: None,
            settled: reported.map_or(ledger.state.made, |state| state.made),
            is_first_run: saved.is_none(),
            events: Vec::new(),
            rules: account.rules.clone(),
            petitions: Vec::new(),
            saved,
            ledger,
            keeper,
            journal,
            folder,
            sealing,
        };
        game.set_clock();
        game.review_turns()?;
        game.read_post().map(|()| game)
    }

    /// Fails unless the journal can be stored now.
    pub fn prove_writable(&mut self) -> Result<()> {
        self.saved = None;
        self.save()
    }

    /// Stores the journal for good, if it has changed.
    pub fn save(&mut self) -> Result<()> {
        let sealed = self.sealing.seal(Journal::label(self.state()), &self.journal);
        if self.saved.as_ref() != Some(&sealed) {
            self.folder.keep_journal(&sealed)?;
            self.saved = Some(sealed);
        }
        Ok(())
    }

    pub fn path(&self) -> &Path {
        self.ledger.folder.path()
    }

    pub fn state(&self) -> &Signed {
        &self.ledger.state
    }

    pub fn now(&self) -> DateTime<Utc> {
        self.settings.now
    }

    /// Where a seat's mail goes. A bot gets none.
    pub fn address(&self, seat: &str) -> Option<Mailbox> {
        let address = self.post.addresses.get(seat).filter(|_| self.state().bot(seat).is_none());
        address?.parse().ok()
    }

    /// The seats that have an address, and whose players have not left.
    pub fn readers(&self) -> Vec<String> {
        self.addressed().filter(|seat| !self.state().is_vacant(seat)).cloned().collect()
    }

    fn addressed(&self) -> impl Iterator<Item = &String> {
        self.state().seats.keys().filter(|seat| self.address(seat).is_some())
    }

    pub fn code(&self, seat: &str) -> Code {
        self.keeper.secret().code(seat, self.state().codes_used(seat))
    }

    /// The seat's codes with these numbers.
    pub fn codes(&self, seat: &str, numbers: impl Iterator<Item = u32>) -> Vec<Code> {
        numbers.map(|number| self.keeper.secret().code(seat, number)).collect()
    }

    /// A mark for the text of a mail, by which an answer shows that its writer has read that mail.
    /// It is no seat's code, since no seat's name has a space.
    pub fn reference(&self, to: &str, number: u32) -> Code {
        self.keeper.secret().code(&format!("reference {to}"), number)
    }

    pub fn log(&mut self, kind: Kind, seat: Option<&str>, text: impl AsRef<str>) {
        let seat = seat.filter(|_| !self.is_discreet).map(String::from);
        let game = Some(self.state().game.clone());
        self.events.push(Event { game, seat, ..Event::new(kind, text.as_ref()) });
    }

    /// Moves on to the folder's newest turn, after `progress` was made.
    pub fn advance(&mut self, progress: &Progress) -> Result<()> {
        for played in &progress.played {
            self.log(Kind::Played, None, format!("Turn {} is played.", played.turn));
        }
        self.ledger = Ledger::open(self.path())?;
        self.keeper.confirm(self.state())?;
        self.status = host::status(&self.ledger)?;
        self.review_turns()?;
        self.read_post()
    }

    /// The state's addresses and zones, with what the players have changed since.
    fn read_post(&mut self) -> Result<()> {
        let seats = self.journal.seats.iter();
        let changed = seats.filter_map(|(seat, it)| Some((seat.clone(), it.destination.clone()?)));
        self.settings.destinations = changed.collect();
        self.post = self.keeper.post(self.state())?;
        self.settings
            .destinations
            .iter()
            .for_each(|(seat, new)| self.post.redirect(seat, new.clone()));
        Ok(())
    }

    /// Notes what each new turn does to a seat, and tells the umpire of each that was forced.
    fn review_turns(&mut self) -> Result<()> {
        let first = self.journal.reviewed.map_or(0, |turn| turn.saturating_add(1));
        for turn in first..=self.state().turn {
            let Some(state) = self.ledger.at(turn)? else { continue };
            let is_news = self.journal.reported.is_some_and(|reported| turn > reported);
            if let Some(seat) = &state.replaced {
                let seat_mail = self.journal.seat(seat);
                if is_news {
                    *seat_mail = Correspondent::default();
                }
                seat_mail.retired_codes = state.codes_used(seat);
            }
            self.review_attendance(&state);
            self.review_draw(&state);
            if is_news && state.kind == TurnKind::Forced {
                self.mail_umpire(Note::forced(&state));
            }
        }
        self.journal.reviewed = self.journal.reviewed.max(Some(self.state().turn));
        Ok(())
    }

    /// Plays whatever an interrupted run left ready to play, and queues all the news.
    pub fn catch_up(&mut self) -> Result<()> {
        self.report_doubt();
        if self.is_stopped() {
            self.report_stop();
            return Ok(());
        }
        self.finish_turns()?;
        self.tell_of_restoration()?;
        self.queue_news(None).map(drop)
    }

    fn waits_for_bots(&self) -> bool {
        !self.status.over
            && self.status.awaiting.iter().all(|seat| self.state().bot(seat).is_some())
    }

    pub fn finish_turns(&mut self) -> Result<()> {
        if self.waits_for_bots() {
            let progress = host::turn(&self.ledger, &[], &self.settings)?;
            self.advance(&progress)?;
        }
        Ok(())
    }

    /// Queues the reports and notices that are not yet queued: on the first run, only the newest
    /// turn's. A seat's `receipt` goes into its first report, and comes back if there is none.
    pub fn queue_news(
        &mut self,
        mut receipt: Option<(&str, Vec<Block>)>,
    ) -> Result<Option<Vec<Block>>> {
        let (newest, readers) = (self.state().turn, self.readers());
        let first = self.journal.reported.map_or(newest, |turn| turn.saturating_add(1));
        for turn in self.ledger.news_since(first)? {
            let Some(state) = self.ledger.at(turn)? else { continue };
            let told = self.addressed().filter(|seat| state.reports_to(seat));
            for seat in &told.cloned().collect::<Vec<_>>() {
                let receipt = receipt.take_if(|(sender, _)| sender == seat).unwrap_or_default().1;
                let report = Contents::Report { turn, receipt };
                self.queue_as(Recipient::Seat(seat.clone()), state.hash(), state.made, report);
            }
            for watcher in self.journal.watchers.clone() {
                let (id, report) =
                    (format!("{} {watcher}", state.hash()), Contents::PublicReport { turn });
                self.queue_as(Recipient::Watcher(watcher), &id, state.made, report);
            }
        }
        if self.journal.reported.replace(newest) != Some(newest) {
            self.journal.announced = 0;
        }
        self.queue_notices(&readers)?;
        Ok(receipt.map(|(_, blocks)| blocks))
    }

    fn queue_notices(&mut self, readers: &[String]) -> Result<()> {
        let announced = std::mem::replace(&mut self.journal.announced, self.status.notices.len());
        for seat in readers {
            let bulletins = self.status.notices.iter().skip(announced);
            let notes: Vec<_> =
                bulletins.map(|it| Note::notice(it, self.post.zone(seat).as_ref())).collect();
            for note in notes {
                self.write_to(seat, note)?;
            }
        }
        Ok(())
    }

    /// Queues the newest report again for the seats that were named, or for all.
    pub fn resend_to(&mut self, names: &[String]) -> Result<()> {
        let readers = self.readers();
        let reader = |name: &String| {
            readers.iter().find(|seat| fold(seat) == fold(name)).cloned().ok_or_else(|| {
                let remedy = match readers.is_empty() {
                    true => "Give a seat one with herald umpire replace --address".into(),
                    false => format!("Name {}", listed(&readers, "or")),
                };
                Error::Usage(format!("No seat called \"{name}\" has an address. {remedy}."))
            })
        };
        let names = if names.is_empty() { &readers } else { names };
        let seats = names.iter().map(reader).collect::<Result<Vec<_>>>()?;
        self.overrule_later_turn();
        self.catch_up()?;
        for seat in seats {
            self.resend(&seat);
            self.log(Kind::Queued, Some(&seat), "The newest report is queued.");
        }
        self.save()
    }

    /// What the umpire should know about reaching this game's players.
    pub fn survey(&self) -> Vec<Event> {
        let events = self.state().people().filter_map(|seat| {
            let trouble = self.journal.seats.get(seat).and_then(|it| it.trouble.clone());
            let lack = "The seat has no address, so it is sent nothing.";
            let text = trouble.or_else(|| self.address(seat).is_none().then(|| lack.into()))?;
            let (game, seat) = (Some(self.state().game.clone()), Some(seat.clone()));
            Some(Event { game, seat, ..Event::new(Kind::Undeliverable, text) })
        });
        events.collect()
    }
}
