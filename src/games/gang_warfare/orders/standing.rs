//! The questions that standing orders answer, and their defaults.

use super::{Interpreter, JokerPurpose, Spend, Standing, Who};
use crate::engine::{Log, Note};
use crate::games::gang_warfare::event::Effect;
use crate::games::gang_warfare::rules::Choice;
use crate::games::gang_warfare::{ClanId, GangWarfare, StandId, Step};

/// A choice, with the standing order that made it if it was not the default.
pub type Ruling<'a> = (Choice, Option<&'a Standing>);

fn ruling<'a, T>(
    standing: &'a [Standing],
    answer: impl Fn(&'a Standing) -> Option<T>,
) -> (Option<T>, Option<&'a Standing>) {
    standing.iter().find_map(|order| Some((answer(order)?, order))).unzip()
}

/// How well an order about challenges fits the case. The first of the best answers it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Weight {
    /// Its `if` or its `unless` has come true, or it has neither and names the challenger.
    Particular,
    /// Its `unless` has not come true.
    Qualified,
    General,
    /// Its `if` has not come true, so it implies the opposite.
    Implied,
}

fn either(yes: bool, choice: Choice) -> Choice {
    if yes { choice } else { Choice::Pass }
}

impl Interpreter<'_> {
    /// An order that names nobody speaks of both Heroes.
    fn covers(self, who: Option<Who>, fighter: StandId) -> bool {
        who.map_or(self.board.is_hero(fighter), |who| self.names(who, fighter))
    }

    /// By default a Hero declines, which costs a little honour where a duel may cost it all.
    pub(super) fn answer(
        self,
        standing: &[Standing],
        [challenger, challenged]: [StandId; 2],
    ) -> Ruling<'_> {
        let answers = standing.iter().filter_map(|order| {
            let Standing::Answer { hero, accept, from, when } = order else { return None };
            let holds = when.as_ref().is_none_or(|when| self.holds(when));
            let weight = match when {
                None if from.is_some() => Weight::Particular,
                None => Weight::General,
                Some(when) if when.is_exception() != holds => Weight::Particular,
                Some(_) if holds => Weight::Qualified,
                Some(_) => Weight::Implied,
            };
            let applies = self.covers(*hero, challenged) && self.covers(*from, challenger);
            applies.then_some((weight, *accept == holds, order))
        });
        let (accept, order) =
            answers.min_by_key(|&(weight, ..)| weight).map(|(_, yes, order)| (yes, order)).unzip();
        (either(accept == Some(true), Choice::Accept), order)
    }

    /// Whether a Hero is too near death to stay in a fight that he could leave.
    fn is_hard_pressed(self, fighter: StandId) -> bool {
        self.board.is_hero(fighter) && self.board.lives(fighter) <= 2
    }

    /// By default he breaks off as soon as he may do so with honour, or is hard pressed.
    pub(super) fn nerve(self, standing: &[Standing], duellist: StandId) -> Ruling<'_> {
        let suffered = self.board.duel_wounds(duellist).unwrap_or(0);
        let (leaves, order) = ruling(standing, |order| match *order {
            Standing::BreakOff { hero, wounds } if self.covers(hero, duellist) => {
                Some(wounds.is_some_and(|wounds| suffered >= wounds))
            }
            _ => None,
        });
        let leaves = leaves.unwrap_or(suffered > 0 || self.is_hard_pressed(duellist));
        (either(leaves, Choice::BreakOff), order.filter(|_| leaves))
    }

    fn boon(
        self,
        standing: &[Standing],
        wanted: JokerPurpose,
        fighter: StandId,
    ) -> Option<&Standing> {
        standing.iter().find(|order| match **order {
            Standing::Joker(boon, who) => boon == wanted && self.covers(who, fighter),
            _ => false,
        })
    }

    pub(super) fn flight(self, standing: &[Standing], duellist: StandId) -> Ruling<'_> {
        let order = self.boon(standing, JokerPurpose::Escape, duellist);
        let order = order.filter(|_| self.board.lives(duellist) == 1);
        (either(order.is_some(), Choice::Escape), order)
    }

    pub(super) fn recast(self, standing: &[Standing], duellist: StandId) -> Ruling<'_> {
        let order = self.boon(standing, JokerPurpose::Blow, duellist);
        (either(order.is_some(), Choice::Recast), order)
    }

    /// By default a joker saves a Hero's life.
    pub(super) fn parry(self, standing: &[Standing], victim: StandId) -> Ruling<'_> {
        let is_fatal = self.board.lives(victim) == 1;
        let life = self.boon(standing, JokerPurpose::Life, victim).filter(|_| is_fatal);
        let order = life.or(self.boon(standing, JokerPurpose::Skin, victim));
        let by_default =
            is_fatal && self.board.is_hero(victim) && !standing.contains(&Standing::KeepJokers);
        (either(order.is_some() || by_default, Choice::CancelWound), order)
    }

    pub(super) fn redraw(self, standing: &[Standing]) -> Ruling<'_> {
        let bouts = self.board.position.book.melee.bouts.iter().enumerate();
        let mut sides = bouts.flat_map(|(index, bout)| [0, 1].map(|side| (index, bout, side)));
        let found = sides.find_map(|(index, bout, side)| {
            let (fighter, ours, theirs) =
                (bout.fighters[side], bout.best()[side], bout.best()[1 - side]);
            let wounds = |high, low| high > low && Effect::of(high, low) == Effect::Wound;
            let is_sure = bout.fighters.iter().any(|&it| self.board.strikes_surely(it));
            if ours.is_none() || is_sure || fighter.clan.player != self.player {
                return None;
            }
            let to_parry = self.boon(standing, JokerPurpose::Card, fighter);
            let to_strike = self.boon(standing, JokerPurpose::Blow, fighter);
            let order = to_parry
                .filter(|_| wounds(theirs, ours))
                .or(to_strike.filter(|_| !wounds(ours, theirs)))?;
            Some((Choice::Redraw(index, fighter), Some(order)))
        });
        found.unwrap_or((Choice::Pass, None))
    }

    /// By default a victor keeps the melee going, but a driver, skirmishers or a hard-pressed
    /// Hero push their foe off.
    pub(super) fn spending(self, standing: &[Standing], fighter: StandId) -> Ruling<'_> {
        let (spending, order) = ruling(standing, |order| match order {
            Standing::Impact { victor, spending }
                if victor.is_none_or(|who| self.names(who, fighter)) =>
            {
                Some(spending.clone())
            }
            _ => None,
        });
        let is_frail = fighter.is_chariot() || self.board.is_skirmisher(fighter);
        let usual = || match is_frail || self.is_hard_pressed(fighter) {
            true => vec![Spend::Push(None)],
            false => vec![Spend::Follow, Spend::Press],
        };
        (Choice::Spend(spending.unwrap_or_else(usual)), order)
    }

    /// Tells the player of a choice that no order made, if it is one that an order could change.
    pub(super) fn note_default(self, step: &Step, choice: &Choice, log: &mut Log<GangWarfare>) {
        let (man, what, habit) = match (step, choice) {
            (&Step::Challenge([_, hero]), Choice::Pass) => {
                (hero, "declined a challenge", "# accepts challenges")
            }
            (&Step::Nerve { hero, .. }, Choice::BreakOff) => {
                (hero, "broke off a duel", "# fights to the death")
            }
            (Step::Hit(hit), Choice::CancelWound) => {
                (hit.victim, "was saved by a joker", "keep jokers")
            }
            (_, &Choice::Heir(heir)) => {
                (heir, "became Hero, as the least wounded", "an heir's name, and \"succeeds\"")
            }
            _ => return,
        };
        log.note(self.player.seat(), || {
            let name = self.board.title(man);
            Note::defaulted(&name, what, habit.replace('#', &name))
        });
    }

    /// By default the companion with the fewest wounds succeeds.
    pub(super) fn heir(self, standing: &[Standing], clan: ClanId) -> Ruling<'_> {
        let (named, order) = ruling(standing, |order| match *order {
            Standing::Heir(name) => {
                self.board.heirs(clan).find(|&man| self.names(Who::Man(name), man))
            }
            _ => None,
        });
        let fittest = || self.board.heirs(clan).min_by_key(|&man| self.board.position[man].wounds);
        (named.or_else(fittest).map_or(Choice::Pass, Choice::Heir), order)
    }
}
