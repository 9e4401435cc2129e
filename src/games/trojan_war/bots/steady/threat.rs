//! Where the enemy could strike in his next turn.

use std::cmp::Reverse;

use super::trial_turn::TrialTurn;
use super::{POINT, Value};
use crate::engine::percent_of;
use crate::games::trojan_war::position::Weapon;
use crate::games::trojan_war::rules::{Attack, Board, Ground};
use crate::games::trojan_war::setup::Grid;
use crate::games::trojan_war::{HeroId, Hex, Side, State};

/// What an enemy could gain from some other target, as a percentage of his own points. Only what
/// he would gain beyond that is much reason to keep away from him.
const ANYWAY: i32 = 40;
/// The percentage of his gain that counts even so.
const FLOOR: i32 = 10;

/// For each hex, the most dangerous enemy who could get there.
pub struct Threats(Grid<Option<HeroId>>);

/// What the threats mean for one hero.
pub struct Danger<'a> {
    trial: &'a TrialTurn<'a>,
    threats: &'a Threats,
    hero: HeroId,
    /// The hexes that friends keep the enemy out of.
    screened: Grid<bool>,
    /// What each enemy would gain: on open ground, and against the hero on his wall.
    known: Vec<[Option<Value>; 2]>,
}

impl Threats {
    /// The threats to `side`. A stunned enemy counts, since he is likely to rally.
    pub fn new(board: Board<'_>, side: Side) -> Self {
        let mut enemies: Vec<_> = board.army(side.enemy()).collect();
        enemies.retain(|&(enemy, _)| board[enemy].state <= State::Stunned);
        enemies.sort_by_cached_key(|&(enemy, _)| Reverse(menace(board, enemy)));

        let ground = board.ground(side.enemy(), &[]);
        let (mut threats, mut spare) = (Self(board.map().grid(None)), board.map().grid(-1));
        for (enemy, hex) in enemies {
            threats.spread(board, &ground, &mut spare, enemy, hex);
        }
        threats
    }

    /// Marks where the enemy can go. `spare` holds the most movement with which any has entered
    /// each hex: a lesser enemy who brings no more adds nothing, so his search stops there.
    fn spread(
        &mut self,
        board: Board<'_>,
        ground: &Ground,
        spare: &mut Grid<i16>,
        enemy: HeroId,
        start: Hex,
    ) {
        let mut queue = vec![(start, i16::from(allowance(board, enemy)))];
        self.0[start].get_or_insert(enemy);
        let mut next = 0;
        while let Some(&(hex, left)) = queue.get(next) {
            next += 1;
            let left = left - ground.toll(hex) as i16 - 1;
            for near in board.map().neighbours(hex).filter(|_| left >= 0) {
                let climbs = board.is_climb(ground, hex, near);
                let left = if climbs || ground.enemies.contains(near) { 0 } else { left };
                if left > spare[near] && !(climbs && ground.overlooked.contains(near)) {
                    spare[near] = left;
                    self.0[near].get_or_insert(enemy);
                    queue.push((near, left));
                }
            }
        }
    }
}

impl<'a> Danger<'a> {
    pub fn new(trial: &'a TrialTurn<'a>, threats: &'a Threats, hero: HeroId) -> Self {
        let board = trial.board();
        let mut screened = board.map().grid(false);
        for (_, hex) in board.army(trial.side).filter(|&(friend, _)| friend != hero) {
            screened[hex] = true;
        }
        let known = vec![[None; 2]; board.position.heroes.len()];
        Self { trial, threats, hero, screened, known }
    }

    /// What the enemy would gain by his best attack on the hero in `hex`.
    pub fn at(&mut self, hex: Hex) -> Value {
        let board = self.trial.board();
        let is_on_wall = board.wall(hex) == Some(self.trial.side);
        let mut worst = 0;
        for from in board.map().neighbours(hex) {
            let Some(enemy) = self.threats.0[from].filter(|_| !self.screened[from]) else {
                continue;
            };
            let is_covered = is_on_wall && board.wall(from).is_none();
            let gain =
                self.known[enemy.index()][usize::from(is_covered)].get_or_insert_with(|| {
                    let attack =
                        Attack { attacker: enemy, defender: self.hero, weapon: Weapon::Spear };
                    // Measured from his own hex, no wall helps either man.
                    let from = if is_covered { from } else { hex };
                    let stakes = &self.trial.stakes;
                    let anyway = percent_of(board.worth(enemy).halves() * POINT / 2, ANYWAY);
                    let gain = stakes.exchange(board, attack, (from, hex), board.class(enemy));
                    (gain - anyway).max(percent_of(gain, FLOOR))
                });
            worst = worst.max(*gain);
        }
        worst
    }
}

/// Ranks heroes by the harm that they can do.
pub fn menace(board: Board<'_>, hero: HeroId) -> i32 {
    let piece = board[hero];
    let favour = i32::from(piece.strength) + 3 * i32::from(piece.god_fights);
    let shaken = if piece.is_normal() { 0 } else { 2 };
    i32::from(board.hero(hero).attack) + i32::from(board.class(hero)) + favour - shaken
}

/// How far the hero can move, by chariot if he has one.
pub fn allowance(board: Board<'_>, hero: HeroId) -> u8 {
    let on_foot = board.hero(hero).movement;
    let rides = board[hero].hex().is_some_and(|hex| board.has_chariot(board.side(hero), hex));
    if rides { on_foot.max(board.setup.tables.chariot_move) } else { on_foot }
}
