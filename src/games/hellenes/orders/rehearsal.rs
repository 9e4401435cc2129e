//! A side's orders played out on a copy of what it can see, as if the enemy did nothing.

use std::fmt;

use crate::dice::Dice;
use crate::engine::{Log, Table};
use crate::games::hellenes::rules::{Act, Board, BoardMut, Choice, Illegal, SideView};
use crate::games::hellenes::{
    Action, AreaId, BySide, Era, Hellenes, Play, Purpose, Season, Secret, Setup, Side, Step,
};

/// No battle is fought in it, and the enemy's secret is empty.
pub struct Rehearsal<'a> {
    setup: &'a Setup,
    side: Side,
    table: Table<Hellenes>,
    dice: FailingDice,
    /// The season of the next card, while the year has one.
    upcoming: Option<Season>,
}

/// Dice that always fail, and remember being rolled.
struct FailingDice {
    is_rolled: bool,
}

impl<'a> Rehearsal<'a> {
    /// If the side's card is already down, its turn is about to open or under way.
    pub fn new(side_view: SideView<'a>) -> Self {
        let SideView { board: Board { setup, position }, side, secret } = side_view;
        let mut secrets = vec![Secret::default(); Side::BOTH.len()];
        secrets[side.seat().0] = secret.clone();
        let table = Table { public: position.clone(), secrets };
        let upcoming =
            if side_view.owes_card() { Some(position.season) } else { position.season.next() };
        let mut rehearsal =
            Self { setup, side, table, dice: FailingDice { is_rolled: false }, upcoming };
        match (secret.play, position.plays[side]) {
            (Some(play), _) => rehearsal.open(play, position.season),
            (None, Some(_)) => rehearsal.table.public.step = Step::Open(side),
            (None, None) => {}
        }
        rehearsal
    }

    pub fn side_view(&self) -> SideView<'_> {
        let board = Board::new(self.setup, &self.table.public);
        SideView { board, side: self.side, secret: &self.table.secrets[self.side.seat().0] }
    }

    /// The season for which the next card would be played.
    pub fn upcoming(&self) -> Option<Season> {
        self.upcoming
    }

    /// Whether a die has been rolled, so that the real position may be better than this.
    pub fn is_guesswork(&self) -> bool {
        self.dice.is_rolled
    }

    /// Whether the turn has yet to begin.
    pub fn is_opening(&self) -> bool {
        self.table.public.step == Step::Open(self.side)
    }

    /// Plays the next card, and goes first with it.
    pub fn play(&mut self, play: Play, targets: &[AreaId]) {
        let Some(season) = self.upcoming else { return };
        self.upcoming = season.next();
        let secret = &mut self.table.secrets[self.side.seat().0];
        secret.hand.retain(|&card| card != play.card);
        secret.targets = targets.to_vec();
        secret.pieces.iter_mut().for_each(|piece| piece.trek = None);
        self.table.public.setbacks = BySide::default();
        self.open(play, season);
    }

    fn open(&mut self, play: Play, season: Season) {
        let position = &mut self.table.public;
        position.season = season;
        position.plays = BySide::from_fn(|_| Some(play));
        position.step = Step::Open(self.side);
        if season == Season::NewYear {
            if play.purpose == Purpose::Event {
                self.begin();
            }
            self.table.public.step = Step::Commit(Vec::new());
        }
    }

    pub fn resume(&mut self) -> Result<(), Illegal> {
        if self.table.public.era != Era::Peace || !self.is_opening() {
            return Err(self.side_view().late_resumption());
        }
        self.apply(Choice::Resume);
        Ok(())
    }

    /// Plays the turn's event and counts its actions, if that is still to do.
    pub fn begin(&mut self) {
        if self.is_opening() {
            self.apply(Choice::Begin);
        }
    }

    /// Does an action, if it is legal.
    pub fn attempt(&mut self, action: &Action) -> Result<(), Illegal> {
        self.begin();
        self.side_view().resolve(action).map(|act| self.act(act))
    }

    pub fn act(&mut self, act: Act) {
        self.apply(Choice::Act(act));
    }

    fn apply(&mut self, choice: Choice) {
        BoardMut::new(self.setup, &mut self.table, &mut self.dice, &mut Log::muted())
            .apply(self.side, choice);
    }
}

impl Dice for FailingDice {
    fn roll(&mut self, sides: u32, _: fmt::Arguments<'_>) -> u32 {
        self.hidden(sides)
    }

    fn hidden(&mut self, _: u32) -> u32 {
        self.is_rolled = true;
        1
    }
}
