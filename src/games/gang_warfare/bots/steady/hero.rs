//! One clan's plan and standing orders, and how its Hero keeps his life.

use std::cmp::Reverse;

use super::Worth;
use super::words::{JOKER, every_round, is, is_not, moves, shoots};
use crate::games::gang_warfare::orders::{
    Action, Clause, Condition, Deed, Goal, Interpreter, JokerPurpose, Sort, Stage, State, Target,
    Task, Term, Who,
};
use crate::games::gang_warfare::rules::Spend;
use crate::games::gang_warfare::setup::Gift;
use crate::games::gang_warfare::{Board, ClanId, StandId, Standing};

/// How many pursuits a plan lists, in case the best cannot be followed.
const PURSUITS: usize = 3;
/// A Hero with less than this to lose fights on to the death.
const WORTH_SAVING: Worth = 30 * 100;
/// A Hero with more than this to lose gives up a wound sooner.
const PRECIOUS: Worth = 140 * 100;
/// Towards his own edge.
pub const RETIRE: Stage = Stage::Go(Goal::Way(180), None);

/// A living Hero on the table, for whom a plan is being made.
#[derive(Clone, Copy)]
pub struct Hero<'a> {
    pub board: Board<'a>,
    pub clan: ClanId,
    pub stand: StandId,
}

/// Something to do, and its worth for each round that it takes.
pub struct Pursuit {
    pub worth: Worth,
    pub tasks: Vec<Task>,
}

impl<'a> Hero<'a> {
    pub fn of(board: Board<'a>, clan: ClanId) -> Option<Self> {
        let stand = board.position[clan].hero;
        board.is_active(stand).then_some(Self { board, clan, stand })
    }

    /// By his office, so that a successor takes over the plan.
    pub fn me(self) -> Who {
        Who::Hero(self.clan)
    }

    pub fn who(self, stand: StandId) -> Who {
        Interpreter { board: self.board, player: self.clan.player }.who(stand)
    }

    pub fn lives(self) -> u8 {
        self.board.lives(self.stand)
    }

    pub fn is_mounted(self) -> bool {
        self.board.is_mounted(self.stand)
    }

    fn is_worth_saving(self) -> bool {
        self.stake() >= WORTH_SAVING
    }

    /// Whether he is too near death to risk the honour that he has.
    pub fn is_spent(self) -> bool {
        self.is_worth_saving() && self.lives() <= 1 + u8::from(self.stake() > PRECIOUS)
    }

    /// The fighters whom he may attack. A driver counts only if he is alone.
    pub fn foes(self) -> impl Iterator<Item = StandId> + use<'a> {
        let fighters = self.board.elements().filter_map(move |(it, _)| self.board.fighter(it));
        fighters.filter(move |fighter| fighter.clan.is_foe_of(self.clan))
    }

    /// The rest of his clan's fighters.
    pub fn comrades(self) -> impl Iterator<Item = StandId> + use<'a> {
        let fighters =
            self.board.manned(self.clan).filter_map(move |(it, _)| self.board.fighter(it));
        fighters.filter(move |&fighter| fighter != self.stand)
    }

    /// A line for every round, on which he does the first of `actions` that he can.
    pub fn does(self, guard: &[Clause], actions: impl IntoIterator<Item = Action>) -> Task {
        every_round(self.clan, guard, actions.into_iter().map(|action| Deed::By(self.me(), action)))
    }

    pub fn plan(self) -> Vec<Task> {
        let mut pursuits = Vec::from_iter(self.attacks().chain(self.spoils()));
        pursuits.retain(|pursuit| pursuit.worth > 0);
        pursuits.sort_by_key(|pursuit| Reverse(pursuit.worth));
        let best = pursuits.into_iter().take(PURSUITS).flat_map(|pursuit| pursuit.tasks);

        let mut plan = Vec::new();
        for task in
            self.flight().into_iter().chain(self.prayer()).chain(self.unloading()).chain(best)
        {
            if !plan.contains(&task) {
                plan.push(task);
            }
        }
        plan
    }

    /// Near death, he leaves the field if a joker lets him, and otherwise makes for the rear.
    fn flight(self) -> Vec<Task> {
        if !self.is_worth_saving() {
            return Vec::new();
        }
        let name = self.who(self.stand);
        let line =
            |guard: &[Clause], action| every_round(self.clan, guard, [Deed::By(name, action)]);
        let dying = is(name, State::NearDeath);
        vec![line(&[dying, JOKER], Action::Quit), line(&[dying], moves([RETIRE]))]
    }

    /// The gods give more than they take, so he asks while he can still spare a wound.
    fn prayer(self) -> Option<Task> {
        let may_ask = self.board.invoke(self.stand).is_ok() && self.lives() > 2;
        may_ask.then(|| Task::once(self.clan, Deed::By(self.who(self.stand), Action::Invoke)))
    }

    /// The most wounds with which he will meet a Hero in a duel: he must be at least his match,
    /// and have a wound to spare. `None` if he never will.
    pub fn duels_with_up_to(self, foe: StandId) -> Option<u8> {
        let prowess =
            |hero: StandId| 2 * u8::from(self.board.position[hero].gift == Some(Gift::Prowess));
        let needed = (self.board.lives(foe) + prowess(foe)).saturating_sub(prowess(self.stand));
        let spare = if self.is_worth_saving() { 3 } else { 1 };
        self.board.wound_limit(self.stand).checked_sub(needed.max(spare + prowess(foe)))
    }

    /// That he has no more than `wounds`.
    pub fn has_at_most(self, wounds: u8) -> Clause {
        is_not(self.me(), State::Wounded(wounds + 1))
    }

    pub fn standing(self) -> Vec<Standing> {
        let hero = Some(self.me());
        let accepts = self.foes().filter(|&foe| self.is_rival(foe)).filter_map(|foe| {
            let when = Some(Condition(vec![self.has_at_most(self.duels_with_up_to(foe)?)]));
            Some(Standing::Answer { hero, accept: true, from: Some(self.who(foe)), when })
        });
        let spare = self.lives().saturating_sub(2).max(1);
        let spending = if self.lives() > 2 || !self.is_worth_saving() {
            Spend::Follow
        } else {
            Spend::Push(None)
        };
        let others = [
            Standing::Answer { hero, accept: false, from: None, when: None },
            Standing::BreakOff { hero, wounds: self.is_worth_saving().then_some(spare) },
            Standing::Impact { victor: hero, spending: vec![spending, Spend::Rally] },
            Standing::Joker(JokerPurpose::Life, hero),
            Standing::Habit(self.habit()),
        ];
        accepts.chain(others).collect()
    }

    /// Whether a fighter is a Hero with whom he could exchange challenges.
    pub fn is_rival(self, foe: StandId) -> bool {
        self.board.is_hero(foe) && self.board.are_in_earshot(self.clan, foe.clan)
    }

    /// With nothing better to do he shoots or closes, and while he is in melee his bowmen shoot.
    fn habit(self) -> Task {
        let any_hero = Target::Any(Sort::Hero, None);
        let own = [
            shoots(any_hero),
            shoots(Target::NEAREST),
            moves([Stage::Go(Goal::To(any_hero), None)]),
        ];
        let skirmishers = self.comrades().find(|&stand| self.board.is_skirmisher(stand));
        let volley = skirmishers.map(|band| Deed::By(Who::Stand(band), shoots(Target::NEAREST)));
        let mut habit = Task { term: Term::Once, ..self.does(&[], own) };
        habit.options.extend(volley);
        habit
    }
}
