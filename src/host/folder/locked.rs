//! Moving a game forward in its locked folder: holding orders, running bots, filing turns.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::PathBuf;

use chrono::{DateTime, Utc};
use serde::Serialize;

use super::ledger::{KeySource, Ledger, read_as};
use super::reports::backstory;
use super::status::Status;
use super::{notices, papers};
use crate::engine::Bot;
use crate::host::games::current_referee;
use crate::host::{Error, Result, scenarios};
use crate::orders::Problem;
use crate::record::{Failure, Kind, Notices, Signed, SignedNotice};
use crate::referee::{
    Accepted, Destination, Keeper, Moment, Reader, Referee, Revision, discreet, seated_bot,
};
use crate::store::{self, Folder, Paper, Writer};

/// What every command that makes turns is told.
#[derive(Clone)]
pub struct Settings {
    pub key: KeySource,
    /// A game folder to write to, other than the game's own.
    pub out: Option<PathBuf>,
    pub pictures: bool,
    /// Of how many turns, the newest, the private reports stay on disk.
    pub kept_reports: u32,
    /// By seat, those that players have changed, and that the next turn is to record.
    pub destinations: BTreeMap<String, Destination>,
    pub now: DateTime<Utc>,
}

impl Settings {
    pub const KEPT_REPORTS: u32 = 3;

    pub fn new(key: KeySource, pictures: bool, now: DateTime<Utc>) -> Self {
        let (kept_reports, destinations) = (Self::KEPT_REPORTS, BTreeMap::new());
        Self { key, out: None, pictures, kept_reports, destinations, now }
    }
}

/// What a command did to a game, and how the game now stands.
#[derive(Debug, Serialize)]
pub struct Progress {
    #[serde(flatten)]
    pub status: Status,
    pub played: Vec<Played>,
    /// Turns that the orders had already made.
    pub repeated: Vec<u32>,
    /// Seats whose orders were put by until the turn can run.
    pub held: Vec<String>,
    /// How many missing reports and forms were written again.
    pub restored: usize,
    /// What else the user should know.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub remarks: Vec<String>,
}

#[derive(Debug, Serialize)]
pub struct Played {
    pub turn: u32,
    pub kind: Kind,
    pub headline: String,
    pub rolls: usize,
    pub hash: String,
}

/// Each seat's orders for the next turn.
pub type Pending = BTreeMap<String, Accepted>;

/// A game whose folder is locked, at one of its states.
pub struct LockedGame<'a> {
    pub referee: &'a Referee,
    pub keeper: &'a Keeper,
    pub settings: &'a Settings,
    pub writer: Writer,
    pub state: Signed,
    pub remarks: Vec<String>,
    /// Where the state came from, if that is not this folder.
    source: Option<Folder>,
    played: Vec<Played>,
    restored: usize,
}

impl<'a> LockedGame<'a> {
    pub fn new(
        referee: &'a Referee,
        keeper: &'a Keeper,
        settings: &'a Settings,
        writer: Writer,
        state: Signed,
    ) -> Self {
        let (remarks, source, played) = (Vec::new(), None, Vec::new());
        Self { referee, keeper, settings, writer, state, remarks, source, played, restored: 0 }
    }

    pub fn folder(&self) -> &Folder {
        self.writer.folder()
    }

    /// The folder's state of `turn`. A file that is this state, byte for byte, has been checked.
    fn filed(&self, turn: u32) -> Result<Option<Cow<'_, Signed>>> {
        if !self.folder().turn(turn).exists() {
            return Ok(None);
        }
        let file = store::read(&self.folder().state_file(turn))?;
        let is_known = turn == self.state.turn && file == self.state.file();
        Ok(Some(if is_known {
            Cow::Borrowed(&self.state)
        } else {
            Cow::Owned(read_as(turn, file)?)
        }))
    }

    fn newest(&self) -> Result<Option<Cow<'_, Signed>>> {
        self.writer.newest_turn().map_or(Ok(None), |turn| self.filed(turn))
    }

    /// The turn after this one, if the folder has it already. Fails if the folder holds another
    /// game, or another history of this one.
    pub fn successor(&self) -> Result<Option<Signed>> {
        let Some(last) = self.newest()? else { return Ok(None) };
        let (state, path) = (&self.state, self.folder().path().display());
        let next = self.filed(state.next_turn())?.map(Cow::into_owned);
        let fits = match &next {
            Some(next) => next.previous.as_deref() == Some(state.hash()),
            None => last.turn < state.turn || last.hash() == state.hash(),
        };
        if last.id != state.id || !fits {
            return Err(Error::Usage(format!(
                "{path} holds turns that do not follow from this state. Name another with --out."
            )));
        }
        Ok(next)
    }

    /// Moves on to the folder's newest turn.
    pub fn catch_up(&mut self) -> Result<()> {
        if let Some(last) = self.newest()?.filter(|last| last.turn > self.state.turn) {
            self.keeper.confirm(&last)?;
            self.state = last.into_owned();
        }
        Ok(())
    }

    /// Files `state` with its reports, and moves on to it.
    pub fn publish(&mut self, state: Signed) -> Result<()> {
        self.publish_holding(state, &Pending::new())
    }

    /// [`LockedGame::publish`], with orders that go on waiting.
    pub fn publish_holding(&mut self, state: Signed, pending: &Pending) -> Result<()> {
        let (headline, mut papers) = self.papers(&state)?;
        papers.extend(papers::spare_list(&state, &papers));
        let carried = pending.iter().map(|(seat, orders)| {
            let answers = orders.answers.clone().or(Some(self.state.reference()));
            (seat.as_str(), self.keeper.seal_held(&state, &Accepted { answers, ..orders.clone() }))
        });
        self.writer.publish(state.turn, &papers, &carried.collect::<Vec<_>>())?;
        let (turn, rolls) = (state.turn, state.dice.rolls.len());
        self.played.push(Played {
            turn,
            kind: state.kind,
            headline,
            rolls,
            hash: state.hash().into(),
        });
        self.state = state;
        self.discard_old_reports()
    }

    /// The oldest turn whose private reports are kept.
    fn first_kept(&self) -> u32 {
        self.state.next_turn().saturating_sub(self.settings.kept_reports)
    }

    fn discard_old_reports(&self) -> Result<()> {
        for turn in (0..self.first_kept()).rev().take_while(|&turn| self.writer.has_spares(turn)) {
            self.writer.discard_spares(turn)?;
        }
        Ok(())
    }

    pub fn notices(&self) -> Result<Notices> {
        match (notices::filed(self.folder(), &self.state)?, &self.source) {
            (own, Some(source)) if own.is_empty() => notices::filed(source, &self.state),
            (own, _) => Ok(own),
        }
    }

    pub fn post_notice(&self, notice: &SignedNotice) -> Result<()> {
        let path = self.folder().notice_file(notice.turn, notice.number);
        if path.exists() {
            let cause = "the folder holds a notice for another state; herald verify says which";
            return Err(Failure::new(notice.turn, "notice.state", cause).into());
        }
        Ok(self.writer.keep(&path, notice.file())?)
    }

    pub fn moment(&self) -> Result<Moment> {
        let moment = Moment::new(self.settings.now, &self.state, &self.notices()?);
        Ok(Moment { destinations: self.settings.destinations.clone(), ..moment })
    }

    /// Writes again whatever reports a filed turn should still have, and forgets orders held for it.
    pub fn restore(&mut self, turn: u32) -> Result<()> {
        self.writer.release(turn)?;
        self.discard_old_reports()?;
        if turn < self.first_kept() { Ok(()) } else { self.rewrite(turn) }
    }

    /// Writes again whatever reports a filed turn has lost. An old turn's then stay for good.
    pub fn rewrite(&mut self, turn: u32) -> Result<()> {
        let is_lacking = |state: &Cow<'_, _>| !papers::are_filed(self.folder(), self.keeper, state);
        if let Some(state) = self.filed(turn)?.filter(is_lacking) {
            let (_, papers) = self.papers(&state)?;
            let spares = papers::spare_list(&state, &papers).filter(|_| turn >= self.first_kept());
            self.restored += self.writer.restore(turn, &papers)?;
            self.writer.restore(turn, spares.as_slice())?;
        }
        Ok(())
    }

    fn papers(&self, state: &Signed) -> Result<(String, Vec<Paper>)> {
        let backstory = backstory(self.folder(), self.keeper, state)?;
        papers::papers(self.referee, self.keeper, &backstory, state, self.settings.pictures)
    }

    /// Announces this Herald's format and rules, if the game is still under older ones. Held orders
    /// wait on, and it says whether any had to be voided.
    pub fn revise(&mut self) -> Result<bool> {
        let (referee, state) = (self.referee, &self.state);
        if !referee.is_outdated(state) {
            return Ok(false);
        }
        let (mut pending, mut voided) = (Pending::new(), Vec::new());
        for (seat, orders) in self.pending()? {
            match referee.still_allows(self.keeper, state, &orders)? {
                true => pending.extend([(seat, orders)]),
                false => voided.push(seat),
            }
        }
        let has_voided = !voided.is_empty();
        let revision =
            Revision { voided, departures: scenarios::chief_departures(&state.scenario) };
        let revised = referee.revise(self.keeper, state, revision, &self.moment()?)?;
        self.publish_holding(revised, &pending).map(|()| has_voided)
    }

    /// The orders that are waiting for the next turn.
    pub fn pending(&self) -> Result<Pending> {
        let mut pending = Pending::new();
        for seat in self.referee.seats() {
            let Some(sealed) = self.folder().held(self.state.next_turn(), seat)? else { continue };
            let orders = self.keeper.open_held(&self.state, seat, &sealed).ok_or_else(|| {
                Error::File(format!(
                    "The held orders of {seat} are damaged. Remove them from {} and ask for them \
                     again.",
                    self.folder().held_folder().display()
                ))
            })?;
            pending.insert(seat.clone(), orders);
        }
        Ok(pending)
    }

    pub fn hold(&self, orders: &Accepted) -> Result<()> {
        let sealed = self.keeper.seal_held(&self.state, orders);
        Ok(self.writer.hold(self.state.next_turn(), &orders.sent.seat, &sealed)?)
    }

    /// Whether the next turn lacks nothing that a bot will not supply.
    pub fn can_play(&self, pending: &Pending) -> bool {
        let answered = |seat: &String| pending.contains_key(seat) || self.state.bot(seat).is_some();
        self.state.outcome.is_none() && self.state.awaiting.iter().all(answered)
    }

    /// Plays the next turn. Seats that belong to bots write their orders now.
    pub fn play(&mut self, mut pending: Pending) -> Result<()> {
        self.add_bots(&mut pending)?;
        let orders: Vec<Accepted> = pending.into_values().collect();
        self.publish(self.referee.play(self.keeper, &self.state, &orders, &self.moment()?)?)
    }

    /// Adds the orders of the awaited seats that belong to bots.
    pub fn add_bots(&self, pending: &mut Pending) -> Result<()> {
        for seat in &self.state.awaiting {
            if !pending.contains_key(seat)
                && let Some(bot) = seated_bot(&self.state, seat)?
            {
                pending.insert(seat.clone(), self.bot_orders(seat, bot, None)?);
            }
        }
        Ok(())
    }

    /// Plays every turn that waits for nobody but bots.
    pub fn run_bots(&mut self) -> Result<()> {
        loop {
            let pending = self.pending()?;
            if !self.can_play(&pending) {
                return Ok(());
            }
            match self.referee.is_outdated(&self.state) {
                true => self.revise().map(drop)?,
                false => self.play(pending)?,
            }
        }
    }

    /// A bot's orders. With a `seed` they are the umpire's choice, for a seat that is not the bot's.
    pub fn bot_orders(&self, seat: &str, bot: Bot, seed: Option<u64>) -> Result<Accepted> {
        let reader = Reader::by_secret(&self.state, seat, self.keeper.secret())?;
        let name = format!("the bot's orders for {seat}");
        if self.state.player_key(seat).is_some() {
            let cause = "This seat has a key, and a bot cannot sign.";
            let problem = Problem::new(cause, "To go on without its orders: herald umpire force.");
            return Err(Error::refused(&name, vec![problem.illegal(None)]));
        }
        let luck = seed.unwrap_or_else(|| reader.private_seed());
        let judgement = self.referee.bot_orders(&self.state, &reader, bot, luck)?;
        let faults = judgement.verdict.faults.into_iter().map(discreet).collect();
        let orders = judgement.accepted.ok_or_else(|| Error::refused(&name, faults))?;
        Ok(Accepted { by_hand: seed.is_some(), ..orders })
    }

    pub fn finish(self, repeated: Vec<u32>, held: Vec<String>) -> Result<Progress> {
        let status = Status::of(self.referee, self.folder(), &self.state)?;
        let Self { played, restored, remarks, .. } = self;
        Ok(Progress { status, played, repeated, held, restored, remarks })
    }
}

/// The referee and the keeper who can make the game's next turn.
pub fn open(ledger: &Ledger, settings: &Settings) -> Result<(Referee, Keeper)> {
    let keeper = ledger.require_keeper(&settings.key)?;
    Ok((current_referee(&ledger.state)?, keeper))
}

pub fn lock<'a>(
    referee: &'a Referee,
    keeper: &'a Keeper,
    ledger: &Ledger,
    settings: &'a Settings,
) -> Result<LockedGame<'a>> {
    let folder = settings.out.as_ref().map_or_else(|| ledger.folder.clone(), Folder::new);
    let game =
        LockedGame::new(referee, keeper, settings, Writer::lock(&folder)?, ledger.state.clone());
    Ok(LockedGame { source: settings.out.as_ref().map(|_| ledger.folder.clone()), ..game })
}
