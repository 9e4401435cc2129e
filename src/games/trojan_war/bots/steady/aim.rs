//! What a side is fighting for, read from the scenario's goals and the effects in force.

use super::{POINT, Value};
use crate::engine::percent_of;
use crate::games::trojan_war::position::Place;
use crate::games::trojan_war::rules::Board;
use crate::games::trojan_war::setup::{Effect, Need};
use crate::games::trojan_war::{BySide, HeroId, Hex, Side, State};

/// What a hero on a ship that must burn is worth, over and above himself.
const SHIP: Value = 2600;
/// The same for a hero inside a wall that must be stormed.
const FOOTHOLD: Value = 1200;
/// An army with less than this percentage of the other's strength looks to its wall.
const TOO_WEAK: i32 = 90;
/// One with less than this percentage is stormed.
const OVERMATCHED: i32 = 50;
/// A side that cannot win by waiting keeps away from the enemy's wall for only so many battles.
const PATIENCE: u8 = 3;
/// The armies have met when two enemies are within so many hexes.
const CLOSE_QUARTERS: u16 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stance {
    /// Seek out the enemy's army.
    Field,
    /// Make for the enemy's wall and what lies behind it.
    Storm,
    /// Man one's own wall.
    Hold,
}

/// What a side gains by standing somewhere behind the enemy's wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prize {
    Ships,
    Foothold(Value),
}

pub struct Aim {
    pub stance: Stance,
    pub prizes: BySide<Option<Prize>>,
    /// Whether victory points can decide the game.
    pub points_count: bool,
    /// Whether the armies have come to close quarters.
    pub has_met: bool,
    /// How many more player-turns the side has in this battle, after the present one.
    pub turns_left: i32,
    /// Whether it keeps its army for later battles, and so away from the enemy's wall.
    pub is_wary: bool,
    /// The side's hero who must live if there is to be a Horse.
    pub builder: Option<HeroId>,
    /// The heroes whose death is a goal, each with the only hero who may bring it about, if any.
    pub marked: Vec<(HeroId, Option<HeroId>)>,
}

impl Aim {
    pub fn new(board: Board<'_>, side: Side) -> Self {
        let all_needs = || Side::BOTH.into_iter().flat_map(|side| needs(board, side));
        let prizes = BySide::from_fn(|side| prize(board, side));
        let marked = all_needs().filter_map(|need| match need {
            Need::Slain(hero) => Some((hero.id, None)),
            Need::Duel { hero, by } => Some((hero.id, Some(by.id))),
            _ => None,
        });
        let horse = board.setup.campaign.as_ref().and_then(|campaign| campaign.horse.as_ref());
        let is_needed = |&hero: &HeroId| board.side(hero) == side && battles_left(board) > 0;
        let stance = stance(board, side, prizes);
        let has_time = battles_left(board) > 0
            && (board.position.battle <= PATIENCE || !must_win(board, side));
        Self {
            stance,
            prizes,
            points_count: all_needs()
                .any(|need| matches!(need, Need::MorePoints | Need::Lead(_) | Need::Percent(_))),
            has_met: have_met(board),
            turns_left: board.battle().turns.saturating_sub(board.position.game_turn).into(),
            is_wary: stance == Stance::Field && has_time,
            builder: horse.map(|horse| horse.builder.id).filter(is_needed),
            marked: marked.filter(|&(hero, _)| board[hero].state != State::Killed).collect(),
        }
    }

    /// What it is worth to `side` to have a Normal hero in `hex`.
    pub fn prize_at(&self, board: Board<'_>, side: Side, hex: Hex) -> Value {
        match self.prizes[side] {
            Some(Prize::Ships) if board.is_ship(hex) => SHIP,
            Some(Prize::Foothold(value)) if board.map().is_behind(side.enemy(), hex) => value,
            _ => 0,
        }
    }

    /// Whether `hex` is one that the side is set on holding: its wall, or a ship that could burn.
    pub fn is_post(&self, board: Board<'_>, side: Side, hex: Hex) -> bool {
        let at_stake = self.prizes[side.enemy()];
        ((self.stance == Stance::Hold || at_stake.is_some()) && board.wall(hex) == Some(side))
            || (at_stake == Some(Prize::Ships) && board.is_ship(hex))
    }

    /// Whom this hero must kill in single combat.
    pub fn quarry(&self, hero: HeroId) -> Option<HeroId> {
        self.marked.iter().find(|&&(_, by)| by == Some(hero)).map(|&(quarry, _)| quarry)
    }

    /// Whether a blow from `attacker` would spoil another hero's duel with `defender`.
    pub fn spoils_duel(&self, board: Board<'_>, attacker: HeroId, defender: HeroId) -> bool {
        self.marked.iter().any(|&(quarry, by)| {
            quarry == defender
                && by.is_some_and(|by| by != attacker && board[by].state != State::Killed)
        })
    }
}

fn must_win(board: Board<'_>, side: Side) -> bool {
    board.setup.victory.otherwise == Some(side.enemy())
}

/// How many more battles there may be after this one.
fn battles_left(board: Board<'_>) -> i32 {
    board.setup.battles.len() as i32 - i32::from(board.position.battle)
}

fn have_met(board: Board<'_>) -> bool {
    let is_near =
        |hex: Hex| board.army(Side::Trojans).any(|(_, at)| at.distance(hex) <= CLOSE_QUARTERS);
    board.army(Side::Greeks).any(|(_, hex)| is_near(hex))
}

fn needs<'a>(board: Board<'a>, side: Side) -> impl Iterator<Item = &'a Need> {
    board.setup.victory.goals(side).iter().flat_map(|goal| &goal.needs)
}

fn prize(board: Board<'_>, side: Side) -> Option<Prize> {
    let by_goal = needs(board, side).find_map(|need| match need {
        Need::Ships(_) if side == Side::Trojans && !board.is_met(side, need) => Some(Prize::Ships),
        Need::Inside(_) => Some(Prize::Foothold(FOOTHOLD)),
        _ => None,
    });
    by_goal.or_else(|| {
        board.effects().find_map(|effect| match *effect {
            Effect::BreachBounty(points) => {
                Some(Prize::Foothold(POINT * Value::from(points.min(100))))
            }
            _ => None,
        })
    })
}

fn stance(board: Board<'_>, side: Side, prizes: BySide<Option<Prize>>) -> Stance {
    let can_wait = board.setup.victory.otherwise == Some(side);
    let has_wall = side == Side::Trojans || !board.position.sea_wall_fallen;
    let (ours, theirs) = (strength(board, side), strength(board, side.enemy()));
    match (prizes[side], prizes[side.enemy()]) {
        (Some(_), None) => Stance::Storm,
        (None, Some(_)) => Stance::Hold,
        (None, None) if can_wait && has_wall => Stance::Hold,
        (None, None) => Stance::Field,
        // Where either side can win by storm, the field has to be won first, if there is time.
        _ if must_win(board, side) && battles_left(board) == 0 => Stance::Storm,
        _ if theirs < percent_of(ours, OVERMATCHED) => Stance::Storm,
        _ if ours < percent_of(theirs, TOO_WEAK) => Stance::Hold,
        _ => Stance::Field,
    }
}

/// The sum of what the side's heroes in fighting order are worth.
fn strength(board: Board<'_>, side: Side) -> i32 {
    let fights = |&hero: &HeroId| {
        matches!(board[hero].place, Place::At(_) | Place::Due) && board[hero].state < State::Wounded
    };
    board.setup.roster.of(side).filter(fights).map(|hero| board.worth(hero).halves()).sum()
}
