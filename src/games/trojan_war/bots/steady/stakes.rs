//! What each hero's harm would cost his side, and so what an exchange of blows is worth.

use super::aim::Aim;
use super::{POINT, Value};
use crate::engine::percent_of;
use crate::games::trojan_war::position::Weapon;
use crate::games::trojan_war::rules::{Attack, Board};
use crate::games::trojan_war::setup::Kind;
use crate::games::trojan_war::{Blow, Contest, HeroId, Hex, State};

/// For each [`State`], the percentage of a hero's points that the enemy has scored...
const SCORED: [i32; 5] = [0, 0, 0, 50, 100];
/// ...and of his use in the turns to come that is lost.
const DISABLED: [i32; 5] = [0, STUNNED, PANICKED, WOUNDED, 100];
const STUNNED: i32 = 18;
const PANICKED: i32 = 58;
const WOUNDED: i32 = 85;
/// The same for a prize on which he stands, since only a Normal hero can claim it.
const FOILED: [i32; 5] = [0, 45, 90, 100, 100];
/// What a hero's use is worth for each turn to come, as a percentage of his points.
const USE: i32 = 35;
/// How many turns to come are counted.
const HORIZON: i32 = 4;
/// What the death of a hero is worth when it is itself a goal, or would leave no Horse.
const MARKED: Value = 6000;
/// What a hero who storms is worth, over and above himself, once he is on the enemy's wall.
const AT_THE_DOOR: Value = 480;
/// The chance in a hundred of getting another blow at a defender who may have retreated.
const KEEPS_UP: i32 = 95;

/// For each hero and [`State`], what his side has lost once he is in it.
pub struct Stakes(Vec<[Value; 5]>);

impl Stakes {
    pub fn new(board: Board<'_>, aim: &Aim) -> Self {
        Self(board.setup.roster.all().map(|hero| losses(board, aim, hero)).collect())
    }

    pub fn loss(&self, hero: HeroId, state: State) -> Value {
        self.0[hero.index()][state as usize]
    }

    /// What his death would cost, were he unhurt.
    pub fn life(&self, hero: HeroId) -> Value {
        self.loss(hero, State::Killed)
    }

    /// What the attacker gains on average from a run of `blows`, less what the answers cost him.
    pub fn exchange(
        &self,
        board: Board<'_>,
        attack: Attack,
        (from, at): (Hex, Hex),
        blows: u8,
    ) -> Value {
        let tables = &board.setup.tables;
        let (contest, riposte) = (board.contest(attack, from, at), board.riposte(attack, from, at));
        let answers = riposte.map_or([Blow::Miss; 6], |riposte| faces(board, riposte));
        let risk: Value = answers.iter().map(|b| self.loss(attack.attacker, b.inflicts())).sum();
        let unhurt = answers.iter().filter(|&&blow| blow < Blow::Stun).count() as i32;
        let blows = if let Weapon::Guided(_) = attack.weapon { 1 } else { blows };

        // Works back from the last blow: `rest` is what the later ones gain from each state.
        let mut rest = [0; 5];
        for _ in 0..blows {
            // A state leads only to itself or a worse one, which this pass has yet to overwrite.
            for &state in &State::ALL[contest.state as usize..State::Killed as usize] {
                let (risk, unhurt) = if state == State::Normal { (risk, unhurt) } else { (0, 6) };
                let gain = |roll| {
                    let next = state.after(Contest { state, ..contest }.blow(tables, roll));
                    let later = percent_of(rest[next as usize].max(0) * unhurt / 6, KEEPS_UP);
                    self.loss(attack.defender, next) - self.loss(attack.defender, state) + later
                };
                rest[state as usize] = ((1..=6).map(gain).sum::<Value>() - risk) / 6;
            }
        }
        rest[contest.state as usize]
    }
}

/// The chance in a hundred that a run of `blows` leaves the defender open to another attacker.
pub fn chance_of_missing(board: Board<'_>, contest: Contest, blows: u8) -> i32 {
    let misses = faces(board, contest).iter().filter(|&&blow| blow < Blow::Stun).count() as i32;
    (0..blows).fold(100, |chance, _| chance * misses / 6)
}

/// The result for each face of the die.
fn faces(board: Board<'_>, contest: Contest) -> [Blow; 6] {
    [1, 2, 3, 4, 5, 6].map(|roll| contest.blow(&board.setup.tables, roll))
}

fn losses(board: Board<'_>, aim: &Aim, hero: HeroId) -> [Value; 5] {
    let (piece, side) = (board[hero], board.side(hero));
    let worth = board.worth(hero).halves() * POINT / 2;
    // In a campaign the points mean nothing, but a death is felt in every later battle.
    let is_missed = board.setup.campaign.is_some() && board.hero(hero).kind != Kind::Replacement;
    let points = if aim.points_count || is_missed { worth } else { worth / 2 };
    let future = percent_of(worth, USE * aim.turns_left.min(HORIZON) + USE / 2);

    let is_marked = aim.marked.iter().any(|&(marked, _)| marked == hero);
    let goal = if is_marked || aim.builder == Some(hero) { MARKED } else { 0 };
    let prize = piece.hex().map_or(0, |hex| {
        let is_at_the_door = board.map().is_within(side.enemy(), hex) && aim.prizes[side].is_some();
        aim.prize_at(board, side, hex).max(if is_at_the_door { AT_THE_DOOR } else { 0 })
    });
    let body = piece.carrying.filter(|_| aim.points_count);
    let burden = body.map_or(0, |body| board.ransom(body).halves().min(400) * POINT / 4);
    std::array::from_fn(|state| {
        percent_of(points + goal, SCORED[state])
            + percent_of(future + goal / 4, DISABLED[state])
            + percent_of(prize + burden, FOILED[state])
    })
}
