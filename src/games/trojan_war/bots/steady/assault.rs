//! Who strikes whom.

use std::cmp::Reverse;

use super::stakes::chance_of_missing;
use super::trial_turn::TrialTurn;
use super::{POINT, Value};
use crate::engine::percent_of;
use crate::games::trojan_war::orders::{Assault, Command, Group, Limit, Pursuit};
use crate::games::trojan_war::position::Weapon;
use crate::games::trojan_war::rules::{Attack, Board};
use crate::games::trojan_war::setup::{Grid, Penalty};
use crate::games::trojan_war::{HeroId, Hex, State};

/// What it is worth to clear a defender off a wall that must be stormed, or off a prize behind it.
const DISLODGING: Value = 450;
/// The percentage of a second target's worth that counts for a hero with blows to spare.
const SECOND_TARGET: i32 = 20;

/// The enemy's heroes, and how far they are spoken for.
pub struct Targets {
    /// Who would defend each hex.
    defenders: Grid<Option<HeroId>>,
    /// For each hero, the chance in a hundred that the attacks planned so far leave him unmarked.
    open: Vec<i32>,
}

/// An attack, and what it is worth.
#[derive(Clone, Copy)]
pub struct Strike {
    pub attack: Attack,
    pub value: Value,
}

/// The attacks open to one hero, from wherever he might stand.
pub struct Chances<'a> {
    trial: &'a TrialTurn<'a>,
    targets: &'a Targets,
    hero: HeroId,
    blows: u8,
    /// What he saves by making any attack at all.
    duty: Value,
    /// The worth of a run on each enemy: with spear or bow, from open ground or a wall.
    known: Vec<[[Option<Value>; 2]; 2]>,
}

impl Targets {
    pub fn new(trial: &TrialTurn<'_>) -> Self {
        let (board, enemy) = (trial.board(), trial.side.enemy());
        let mut defenders = board.map().grid(None);
        let is_open = |hero: &HeroId| !board[*hero].mist && !board[*hero].stop_weapon;
        for (_, hex) in board.army(enemy) {
            let stack: Vec<HeroId> = board.stack(enemy, hex).filter(is_open).collect();
            // The owner of a pair puts the Normal hero forward. From any other stack we pick.
            defenders[hex] = stack.iter().copied().max_by_key(|&hero| {
                let shields = stack.len() == 2 && board[hero].is_normal();
                (shields, board[hero].state, Reverse(board.hero(hero).defence))
            });
        }
        Self { defenders, open: vec![100; board.position.heroes.len()] }
    }

    /// Notes that this attack will be made, so that others look elsewhere.
    pub fn claim(&mut self, board: Board<'_>, attack: Attack) {
        if let Some((from, at)) = board[attack.attacker].hex().zip(board[attack.defender].hex()) {
            let (contest, blows) = (board.contest(attack, from, at), board.class(attack.attacker));
            let open = &mut self.open[attack.defender.index()];
            *open = percent_of(*open, chance_of_missing(board, contest, blows));
        }
    }
}

impl<'a> Chances<'a> {
    pub fn new(trial: &'a TrialTurn<'a>, targets: &'a Targets, hero: HeroId) -> Self {
        let board = trial.board();
        let blows = board.class(hero).saturating_sub(board[hero].attacks);
        let known = vec![[[None; 2]; 2]; board.position.heroes.len()];
        Self { trial, targets, hero, blows, duty: duty(trial, hero), known }
    }

    /// The best attack from `hex`, if any is worth making.
    pub fn best(&mut self, hex: Hex) -> Option<Strike> {
        let (board, attacker) = (self.trial.board(), self.hero);
        let defenders = &self.targets.defenders;
        let thrusts = board.map().neighbours(hex).filter_map(|at| defenders[at]);
        let thrusts = thrusts.map(|defender| Attack { attacker, defender, weapon: Weapon::Spear });
        let mut shots = Vec::new();
        if board.range(attacker) > 1 {
            shots = board.attacks_from(attacker, hex);
            shots.retain(|shot| {
                let defends = |at| defenders[at] == Some(shot.defender);
                shot.weapon == Weapon::Bow && board[shot.defender].hex().is_some_and(defends)
            });
        }
        let (mut best, mut second) = (None::<Strike>, 0);
        for attack in thrusts.chain(shots) {
            let Some(strike) = self.weigh(attack, hex) else { continue };
            match best {
                Some(better) if better.value >= strike.value => second = second.max(strike.value),
                _ => second = second.max(best.replace(strike).map_or(0, |worse| worse.value)),
            }
        }
        let extra = self.duty + percent_of(second, SECOND_TARGET) * Value::from(self.blows > 1);
        best.map(|strike| Strike { value: strike.value + extra, ..strike })
            .filter(|strike| strike.value > 0)
    }

    fn weigh(&mut self, attack: Attack, from: Hex) -> Option<Strike> {
        let (trial, board) = (self.trial, self.trial.board());
        let Attack { attacker, defender, weapon } = attack;
        let at = board.open_to_attack(defender, attacker).ok()?;
        if trial.aim.spoils_duel(board, attacker, defender) {
            return None;
        }
        let attack = guided(board, attack).map_or(attack, |(_, arrow)| arrow);
        let known = &mut self.known[defender.index()][usize::from(weapon == Weapon::Spear)];
        let value = *known[usize::from(board.wall(from).is_some())].get_or_insert_with(|| {
            let hits = 100 - chance_of_missing(board, board.contest(attack, from, at), self.blows);
            let dislodging = if bars_the_way(trial, at) { percent_of(DISLODGING, hits) } else { 0 };
            trial.stakes.exchange(board, attack, (from, at), self.blows) + dislodging
        });
        Some(Strike { attack, value: percent_of(value, self.targets.open[defender.index()]) })
    }
}

/// Gives each enemy to the hero who can make most of him, and then lets anyone with a blow left
/// take whatever favourable chance the dice have made.
pub fn attack(trial: &mut TrialTurn<'_>) {
    let (board, mut targets) = (trial.board(), Targets::new(trial));
    let mut ready: Vec<_> = board.army(trial.side).collect();
    ready.retain(|&(hero, _)| !board.attacks(hero).is_empty());
    let mop_up = mop_up(trial, &ready);

    let best = |targets: &Targets, (hero, hex)| Chances::new(trial, targets, hero).best(hex);
    ready.sort_by_cached_key(|&hero| Reverse(best(&targets, hero).map(|strike| strike.value)));
    let mut commands = Vec::new();
    for (hero, hex) in ready {
        let Some(Strike { attack, value }) = best(&targets, (hero, hex)) else { continue };
        let (is_first, duty) = (targets.open[attack.defender.index()] == 100, duty(trial, hero));
        if is_first || duty > 0 {
            commands.push(command(trial, attack, value > duty));
            targets.claim(board, attack);
        }
    }
    commands.into_iter().chain(mop_up).for_each(|command| trial.write(command));
}

/// An attack that is made for duty alone, and not `gladly`, is not pressed.
fn command(trial: &TrialTurn<'_>, attack: Attack, gladly: bool) -> Command {
    let board = trial.board();
    if let Some((rule, _)) = guided(board, attack) {
        return Command::Invoke(rule);
    }
    let has_more = board.class(attack.attacker) > board[attack.attacker].attacks + 1;
    Command::Attack(Assault {
        advance: pursuit(trial, attack).filter(|_| gladly),
        ..Assault::new(
            attack.attacker.into(),
            Some(attack.defender),
            if gladly && has_more { Limit::Until(State::Killed) } else { Limit::Times(1) },
        )
    })
}

/// A hero follows his man, to strike again or to keep him from rallying, but never off his post.
fn pursuit(trial: &TrialTurn<'_>, attack: Attack) -> Option<Pursuit> {
    let (board, side) = (trial.board(), trial.side);
    let (from, at) = board[attack.attacker].hex().zip(board[attack.defender].hex())?;
    let is_posted =
        trial.aim.prize_at(board, side, from) > 0 || trial.aim.is_post(board, side, from);
    if attack.weapon != Weapon::Spear || is_posted {
        None
    } else if bars_the_way(trial, at) {
        Some(Pursuit::OneHex)
    } else {
        Some(Pursuit::AllTheWay)
    }
}

/// The closing order, for all who are in reach of an enemy and could not spoil a duel.
fn mop_up(trial: &TrialTurn<'_>, ready: &[(HeroId, Hex)]) -> Option<Command> {
    let (board, aim) = (trial.board(), &trial.aim);
    let could_spoil = |hero, hex: Hex| {
        aim.marked.iter().any(|&(quarry, _)| {
            let is_near = |at| hex.distance(at) <= board.range(hero) + 2;
            board.side(quarry) != trial.side
                && aim.spoils_duel(board, hero, quarry)
                && board[quarry].standing().is_some_and(is_near)
        })
    };
    let free = ready.iter().filter(|&&(hero, hex)| !could_spoil(hero, hex));
    let attackers = match free.map(|&(hero, _)| hero).collect::<Vec<_>>() {
        free if free.is_empty() => return None,
        free if free.len() == ready.len() => Group::Everyone,
        free => Group::Named(free),
    };
    let limit = Limit::Until(State::Killed);
    Some(Command::Attack(Assault::new(attackers, None, limit)))
}

/// Whether an enemy in `hex` stands between the side and its prize.
fn bars_the_way(trial: &TrialTurn<'_>, hex: Hex) -> bool {
    let (board, side) = (trial.board(), trial.side);
    trial.aim.prizes[side].is_some() && board.map().is_within(side.enemy(), hex)
}

/// The rule and the arrow, if a god would guide this shot.
fn guided(board: Board<'_>, shot: Attack) -> Option<(usize, Attack)> {
    let rules = (0..board.setup.special.len()).filter(|_| shot.weapon != Weapon::Spear);
    rules
        .filter_map(|rule| Some((rule, board.guided_arrow(rule)?)))
        .find(|(_, arrow)| (arrow.attacker, arrow.defender) == (shot.attacker, shot.defender))
}

/// What it will cost if the hero makes no attack in this turn.
pub fn duty(trial: &TrialTurn<'_>, hero: HeroId) -> Value {
    let owed = trial.board().shirkers().into_iter().filter(|&(shirker, ..)| shirker == hero);
    owed.map(|(.., penalty)| match penalty {
        Penalty::Wound => trial.stakes.loss(hero, State::Wounded),
        Penalty::Lose(points) | Penalty::Concede(points) => {
            POINT * Value::from(points.min(100)) * Value::from(trial.aim.points_count)
        }
    })
    .sum()
}
