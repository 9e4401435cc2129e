//! The pull of the side's aim: what each hex is worth before any blow is struck.

use super::Value;
use super::aim::{Prize, Stance};
use super::guard::guards;
use super::trial_turn::TrialTurn;
use crate::games::trojan_war::rules::Board;
use crate::games::trojan_war::setup::{Grid, Map};
use crate::games::trojan_war::{HeroId, Hex, Side};

/// What each hex nearer to the enemy is worth.
const CLOSING: Value = 70;
/// A wary army keeps so many hexes from the enemy's wall...
const STAND_OFF: i32 = 6;
/// ...and each that it comes nearer costs this.
const TRESPASS: Value = 300;
/// What each hex nearer to what is to be stormed is worth.
const STORMING: Value = 55;
/// The same for the hero whom a champion must kill.
const HUNTING: Value = 250;
/// The same for the wall that is to be held, or the ships behind it.
const RETURNING: Value = 100;
/// A place on the enemy's wall.
const SCALED: Value = 100;
/// A place on one's own wall...
const POST: Value = 160;
/// ...and on a ship, once the enemy is over the wall.
const DECK: Value = 600;
/// What a defender gives up by leaving his wall when the enemy is near.
const SALLY: Value = 60;
/// The enemy is near when he is within so many hexes of the wall.
const ALARM: i32 = 15;
/// What a defender gains for each hex that he is nearer to the enemy.
const FACING: Value = 4;

pub struct Lures {
    /// How many hexes each hex is from the nearest enemy.
    pub enemy: Grid<i32>,
    /// The same for the side's own last row.
    pub home: Grid<i32>,
    /// For heroes who seek out the enemy.
    pub field: Grid<Value>,
    /// For those who storm the enemy's wall, if any do...
    storm: Option<Grid<Value>>,
    /// ...and for those who hold their own.
    hold: Option<Grid<Value>>,
    /// The heroes who hold the wall, which may be all of them.
    guards: Vec<HeroId>,
}

impl Lures {
    pub fn new(trial: &TrialTurn<'_>) -> Self {
        let (board, side, aim) = (trial.board(), trial.side, &trial.aim);
        let map = board.map();
        let enemy = distances(map, board.army(side.enemy()).map(|(_, hex)| hex));
        let guards = guards(trial, &to_wall(map, side));
        Self {
            home: distances(map, map.hexes().filter(|&hex| map.is_home(side, hex))),
            field: field(trial, &enemy),
            storm: (aim.stance == Stance::Storm).then(|| storm(trial)),
            hold: (!guards.is_empty()).then(|| hold(trial, &enemy)),
            guards,
            enemy,
        }
    }

    /// The pull on a hero who has no task of his own.
    pub fn on(&self, hero: HeroId) -> &Grid<Value> {
        let wall = if self.is_guard(hero) { &self.hold } else { &self.storm };
        wall.as_ref().unwrap_or(&self.field)
    }

    pub fn is_guard(&self, hero: HeroId) -> bool {
        self.guards.contains(&hero)
    }
}

/// The pull on a champion, if his quarry is on the map.
pub fn hunt(board: Board<'_>, quarry: HeroId) -> Option<Grid<Value>> {
    let lair = board[quarry].standing()?;
    Some(chart(board.map(), |hex| -HUNTING * i32::from(hex.distance(lair))))
}

fn field(trial: &TrialTurn<'_>, enemy: &Grid<i32>) -> Grid<Value> {
    let (board, side, map) = (trial.board(), trial.side, trial.board().map());
    let shunned = trial.aim.is_wary.then(|| to_wall(map, side.enemy()));
    chart(map, |hex| {
        let trespass = shunned.as_ref().map_or(0, |away| (STAND_OFF - away[hex]).max(0));
        trial.aim.prize_at(board, side, hex)
            - CLOSING * (enemy[hex] - 2).max(0)
            - TRESPASS * trespass
    })
}

fn storm(trial: &TrialTurn<'_>) -> Grid<Value> {
    let (board, side, map) = (trial.board(), trial.side, trial.board().map());
    let prize = |hex| trial.aim.prize_at(board, side, hex);
    let away = distances(map, map.hexes().filter(|&hex| prize(hex) > 0));
    chart(map, |hex| {
        let scaled = if map.is_within(side.enemy(), hex) { SCALED } else { 0 };
        prize(hex) + scaled - STORMING * away[hex]
    })
}

fn hold(trial: &TrialTurn<'_>, enemy: &Grid<i32>) -> Grid<Value> {
    let (board, side, map) = (trial.board(), trial.side, trial.board().map());
    let guards_ships = trial.aim.prizes[Side::Trojans] == Some(Prize::Ships)
        && side == Side::Greeks
        && (board.position.sea_wall_fallen
            || board.army(Side::Trojans).any(|(_, hex)| map.is_within(side, hex)));
    let is_post = |hex| board.wall(hex) == Some(side) || (guards_ships && board.is_ship(hex));
    let is_alarmed = map.hexes().any(|hex| is_post(hex) && enemy[hex] <= ALARM);
    let away = distances(map, map.hexes().filter(|&hex| is_post(hex)));
    chart(map, |hex| {
        let place = match (is_post(hex), map.is_within(side, hex)) {
            _ if !is_alarmed => -(away[hex] - 1).max(0) * RETURNING,
            (true, _) if board.is_ship(hex) => DECK,
            (true, _) => POST,
            (false, true) => -away[hex] * RETURNING / 2,
            (false, false) => -away[hex] * RETURNING - SALLY,
        };
        // A prize that is there for the taking is not passed up.
        let prize = trial.aim.prize_at(board, side, hex);
        if prize > 0 { prize } else { place - FACING * enemy[hex] }
    })
}

fn chart(map: &Map, value: impl Fn(Hex) -> Value) -> Grid<Value> {
    let mut grid = map.grid(0);
    map.hexes().for_each(|hex| grid[hex] = value(hex));
    grid
}

/// How many hexes each hex is from the side's wall, or 0 on it and behind.
fn to_wall(map: &Map, side: Side) -> Grid<i32> {
    distances(map, map.hexes().filter(|&hex| map.is_within(side, hex)))
}

/// How many hexes each hex is from the nearest of `sources`; with none, 0.
fn distances(map: &Map, sources: impl Iterator<Item = Hex>) -> Grid<i32> {
    let mut queue: Vec<Hex> = sources.collect();
    let mut grid = map.grid(if queue.is_empty() { 0 } else { i32::MAX });
    queue.iter().for_each(|&hex| grid[hex] = 0);
    let mut next = 0;
    while let Some(&hex) = queue.get(next) {
        next += 1;
        for near in map.neighbours(hex) {
            if grid[near] == i32::MAX {
                grid[near] = grid[hex] + 1;
                queue.push(near);
            }
        }
    }
    grid
}
