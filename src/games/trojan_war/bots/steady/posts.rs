//! Where each hero does best to stand.

use super::aim::Stance;
use super::assault::{Chances, Targets, duty};
use super::lure::{Lures, hunt};
use super::threat::{Danger, Threats};
use super::trial_turn::TrialTurn;
use super::{POINT, Value};
use crate::dice::Quick;
use crate::engine::percent_of;
use crate::games::trojan_war::rules::{
    BOLD_ENOUGH, Board, Destination, Journey, Mount, Mover, TIMIDITY,
};
use crate::games::trojan_war::setup::Grid;
use crate::games::trojan_war::{HeroId, Hex, State};

/// The percentage of the danger to a hero that he heeds, for the enemy has other targets too: if he
/// is of class I, if he is greater, and if he is hurt.
const RANK_AND_FILE: i32 = 13;
const GREAT: i32 = 35;
const HURT: i32 = 100;
/// The same for the great until the armies meet, so that lesser men draw the first blows.
const APPROACHING: i32 = 80;
/// The percentage of the army's pull that a hero feels while he waits to rally.
const LOITERING: i32 = 15;
/// What it costs to end in the hex of a friend who is staying there...
const STACKED: Value = 600;
/// ...and of one who can still make way.
const JOSTLING: Value = 40;
/// What a chariot is worth to a hero, for each of his attacks.
const CHARIOT: Value = 50;
/// What it is worth to close a stretch of wall that the enemy could climb.
const GAP: Value = 100;
/// A gap matters once an enemy is within so many hexes of it.
const WITHIN_REACH: i32 = 9;
/// What each hex nearer to home is worth to the wounded.
const HOMING: Value = 50;
/// The percentage of what his hurt costs that each pip of help in rallying is worth.
const RALLYING: i32 = 35;
/// Choices that differ by less than this may go either way.
const WHIM: usize = 12;

/// What is known to the whole army as it moves.
pub struct Survey {
    pub lures: Lures,
    pub threats: Threats,
    targets: Targets,
    /// Whether each hero has had his turn, be it only to stand still.
    settled: Vec<bool>,
}

impl Survey {
    pub fn new(trial: &TrialTurn<'_>) -> Self {
        Self {
            lures: Lures::new(trial),
            threats: Threats::new(trial.board(), trial.side),
            targets: Targets::new(trial),
            settled: vec![false; trial.board().position.heroes.len()],
        }
    }

    pub fn send(&mut self, trial: &mut TrialTurn<'_>, hero: HeroId, hex: Option<Hex>) {
        self.settled[hero.index()] = true;
        if let Some(hex) = hex.filter(|&hex| trial.board()[hero].hex() != Some(hex)) {
            trial.travel(Mover::Hero(hero), Journey::new(Destination::To(hex)));
        }
        let board = trial.board();
        if let Some(hex) = board[hero].hex().filter(|&hex| self.is_in_range(board, hero, hex))
            && board[hero].is_normal()
            && let Some(strike) = Chances::new(trial, &self.targets, hero).best(hex)
        {
            self.targets.claim(board, strike.attack);
        }
    }

    fn is_in_range(&self, board: Board<'_>, hero: HeroId, hex: Hex) -> bool {
        self.lures.enemy[hex] <= board.range(hero).into()
    }

    /// The best hex for a Normal hero.
    pub fn post_for(&self, trial: &TrialTurn<'_>, hero: HeroId, luck: &mut Quick) -> Option<Hex> {
        let (board, side, aim) = (trial.board(), trial.side, &trial.aim);
        let usual = if duty(trial, hero) > 0 { &self.lures.field } else { self.lures.on(hero) };
        let hunt = aim.quarry(hero).and_then(|quarry| hunt(board, quarry));
        let lure = hunt.as_ref().unwrap_or(usual);
        let (crowding, fittings) = (self.crowding(trial, hero), self.fittings(trial, hero));
        let (boldness, caution) = (boldness(trial, hero), caution(trial, hero));
        let mut chances = Chances::new(trial, &self.targets, hero);
        let mut danger = Danger::new(trial, &self.threats, hero);

        let mut best = None;
        for (hex, gain) in reach(board, hero) {
            // What a hex is worth, only one hero can claim.
            let pull = if crowding[hex] < STACKED { lure[hex] } else { lure[hex].min(0) };
            let mut value = pull + fittings[hex] + gain - crowding[hex];
            let may_strike = crowding[hex] < STACKED && self.is_in_range(board, hero, hex);
            let strike = may_strike.then(|| chances.best(hex)).flatten();
            value += strike.map_or(0, |strike| strike.value);
            if !board.map().is_within(side, hex) {
                value += boldness;
            }
            // Danger is the dearest to work out, and can only make a hex worse.
            if best.is_none_or(|(most, _)| value + WHIM as Value > most) {
                value += luck.below(WHIM) as Value - percent_of(danger.at(hex), caution);
                best = best.max(Some((value, hex)));
            }
        }
        best.map(|(_, hex)| hex)
    }

    /// The best hex for a hurt hero, with the danger that he is still in there.
    pub fn refuge_for(&self, trial: &TrialTurn<'_>, hero: HeroId) -> Option<(Hex, Value)> {
        let (board, side, state) = (trial.board(), trial.side, trial.board()[hero].state);
        let (crowding, comfort) = (self.crowding(trial, hero), self.comfort(trial, hero));
        let lure = self.lures.on(hero);
        let mut danger = Danger::new(trial, &self.threats, hero);
        let rated = reach(board, hero).into_iter().map(|(hex, gain)| {
            if state == State::Wounded && board.map().is_home(side, hex) {
                return (Value::MAX, hex, 0);
            }
            let pull = if state == State::Wounded {
                -HOMING * self.lures.home[hex]
            } else {
                percent_of(lure[hex].min(0), LOITERING)
            };
            let is_shielded = crowding[hex] > 0 && self.has_shield(board, hero, hex);
            let danger = if board[hero].mist && board[hero].hex() == Some(hex) {
                0
            } else {
                danger.at(hex) / if is_shielded { 3 } else { 1 }
            };
            let crowding = if is_shielded { POINT } else { crowding[hex].max(0) * 2 };
            (pull + gain + comfort[hex] - crowding - percent_of(danger, HURT), hex, danger)
        });
        rated.max().map(|(_, hex, danger)| (hex, danger))
    }

    /// Whether the hex holds just one friend, who is Normal and has no attack to lose by company.
    fn has_shield(&self, board: Board<'_>, hero: HeroId, hex: Hex) -> bool {
        let mut others = board.stack(board.side(hero), hex).filter(|&other| other != hero);
        matches!((others.next(), others.next()), (Some(other), None)
            if board[other].is_normal()
                && (self.settled[other.index()] || board[other].moved)
                && !self.is_in_range(board, other, hex))
    }

    /// What it costs the hero to end among friends.
    fn crowding(&self, trial: &TrialTurn<'_>, hero: HeroId) -> Grid<Value> {
        let board = trial.board();
        let mut costs = board.map().grid(0);
        for (friend, hex) in board.army(trial.side).filter(|&(friend, _)| friend != hero) {
            let stays = self.settled[friend.index()]
                || board[friend].moved
                || board[friend].state.needs_escort()
                || trial.aim.prize_at(board, trial.side, hex) > 0;
            costs[hex] += if stays { STACKED } else { JOSTLING };
        }
        costs
    }

    /// What a Normal hero gains by taking an empty chariot, or by closing a gap in a wall.
    fn fittings(&self, trial: &TrialTurn<'_>, hero: HeroId) -> Grid<Value> {
        let (board, side, map) = (trial.board(), trial.side, trial.board().map());
        let mut gains = map.grid(0);
        if board[hero].hex().is_some_and(|hex| !board.has_chariot(side, hex)) {
            for chariot in board.position.chariots.iter().filter(|c| c.side != side) {
                gains[chariot.at] = 2 * CHARIOT;
            }
        }
        if !self.lures.is_guard(hero) {
            return gains;
        }
        let is_wall = |hex: &Hex| board.wall(*hex) == Some(side);
        let mut overlooked = map.grid(false);
        for (friend, hex) in board.army(side) {
            if friend != hero && self.settled[friend.index()] && is_wall(&hex) {
                map.neighbours(hex).chain([hex]).for_each(|near| overlooked[near] = true);
            }
        }
        let gaps = map.hexes().filter(is_wall).filter(|&hex| !overlooked[hex]);
        for gap in gaps.filter(|&gap| self.lures.enemy[gap] <= WITHIN_REACH) {
            map.neighbours(gap).chain([gap]).filter(is_wall).for_each(|post| gains[post] += GAP);
        }
        gains
    }

    /// What each hex does for a hurt hero's chance to rally.
    fn comfort(&self, trial: &TrialTurn<'_>, hero: HeroId) -> Grid<Value> {
        let (board, map, state) = (trial.board(), trial.board().map(), trial.board()[hero].state);
        let mut comfort = map.grid(0);
        if state == State::Wounded {
            return comfort;
        }
        let pip = percent_of(trial.stakes.loss(hero, state), RALLYING);
        for (leader, hex) in board.army(trial.side).filter(|&(h, _)| board[h].is_normal()) {
            let help = pip * Value::from(board.class(leader) - 1);
            map.neighbours(hex).for_each(|near| comfort[near] = comfort[near].max(help));
        }
        for (_, hex) in board.army(trial.side.enemy()).filter(|_| state == State::Panicked) {
            map.neighbours(hex).for_each(|near| comfort[near] = -2 * pip);
        }
        comfort
    }
}

/// Where the hero can end, each hex with the worth of the chariot if he can keep it.
fn reach(board: Board<'_>, hero: HeroId) -> Vec<(Hex, Value)> {
    let Some(start) = board[hero].standing() else { return Vec::new() };
    let by = |mount, gain| board.reach(hero, mount).into_iter().map(move |(hex, _)| (hex, gain));
    if !board.has_fresh_chariot(start) {
        return by(Mount::Foot, 0).collect();
    }
    let mut hexes: Vec<_> = by(Mount::Chariot, CHARIOT * Value::from(board.class(hero))).collect();
    if may_need_to_walk(board, hero, start) {
        hexes.extend(by(Mount::Foot, 0));
    }
    hexes
}

/// Whether his legs could take him where his chariot cannot.
fn may_need_to_walk(board: Board<'_>, hero: HeroId, start: Hex) -> bool {
    let (movement, enemy) = (board.hero(hero).movement, board.side(hero).enemy());
    let is_in_reach =
        |hex| board.wall(hex) == Some(enemy) && start.distance(hex) <= movement.into();
    movement > board.setup.tables.chariot_move || board.map().hexes().any(is_in_reach)
}

/// The hero's share of the points that his side saves by having enough heroes outside its wall.
fn boldness(trial: &TrialTurn<'_>, hero: HeroId) -> Value {
    let (board, side) = (trial.board(), trial.side);
    let is_out = board[hero].hex().is_some_and(|hex| !board.map().is_within(side, hex));
    let lacking = BOLD_ENOUGH.saturating_sub(board.in_the_field(side) - usize::from(is_out));
    if lacking == 0 || board.position.sea_wall_fallen || !trial.aim.points_count {
        return 0;
    }
    POINT * Value::from(TIMIDITY) / lacking as Value
}

/// The percentage of the danger to a Normal hero that counts.
fn caution(trial: &TrialTurn<'_>, hero: HeroId) -> i32 {
    let has_last_word = trial.aim.turns_left == 0 && trial.board().position.first != trial.side;
    match trial.board().class(hero) {
        _ if has_last_word => 0,
        1 => RANK_AND_FILE,
        _ if trial.aim.stance == Stance::Field && !trial.aim.has_met => APPROACHING,
        _ => GREAT,
    }
}
