//! What one order means in the position as it now stands. Play and `check` both ask here.

use std::cmp::Reverse;

use super::{Answer, Assault, Command, Fact, Group, Limit, Order, Phase, Prey, Test};
use crate::engine::View;
use crate::games::trojan_war::position::Step;
use crate::games::trojan_war::rules::{
    Attack, Board, Choice, Destination, Illegal, Journey, Mover,
};
use crate::games::trojan_war::{Hand, HeroId, Side, State, TrojanWar};

/// What to do about an order, and what to put in its place at the head of the plan.
#[derive(Default)]
pub struct Intent {
    pub choice: Option<Choice>,
    pub then: Vec<Order>,
}

/// One side's sight of the game.
#[derive(Clone, Copy)]
pub struct Interpreter<'a> {
    pub board: Board<'a>,
    pub side: Side,
    pub hand: &'a Hand,
}

impl<'a> From<View<'a, TrojanWar>> for Interpreter<'a> {
    fn from(view: View<'a, TrojanWar>) -> Self {
        Self {
            board: Board::new(view.setup, view.public),
            side: view.seat.into(),
            hand: view.secret,
        }
    }
}

impl Interpreter<'_> {
    /// The first part of the order's condition that does not hold.
    pub fn unmet(self, order: &Order) -> Option<Test> {
        order.condition.iter().copied().find(|test| {
            let piece = self.board[test.hero];
            let holds = match test.fact {
                Fact::State(State::Normal) => piece.is_normal(),
                Fact::State(state) => piece.state >= state,
                Fact::At(hex) => piece.hex() == Some(hex),
                Fact::Within(range, other) => (piece.hex().zip(self.board[other].hex()))
                    .is_some_and(|(here, there)| here.distance(there) <= range.into()),
            };
            holds == test.negated
        })
    }

    /// The first of the order's command and its fallbacks that can be done, or else the command.
    pub fn first_possible(self, order: &Order) -> &Command {
        let is_possible = |command: &&Command| match self.interpret(command, [].into_iter()) {
            Ok(intent) => intent.choice.is_some() || !intent.then.is_empty(),
            Err(_) => false,
        };
        let mut options = [&order.command].into_iter().chain(&order.fallbacks);
        let found = if order.fallbacks.is_empty() { None } else { options.find(is_possible) };
        found.unwrap_or(&order.command)
    }

    /// Whether the present phase must end before this command can be obeyed.
    pub fn is_early_for(self, command: &Command) -> bool {
        let due = command.phase().unwrap_or(Phase::Movement);
        match self.board.position.step {
            Step::AfterRally => due > Phase::Rally,
            Step::Movement => due > Phase::Movement,
            _ => false,
        }
    }

    /// `others` are the plan's remaining orders, whose heroes a group order leaves alone.
    pub fn interpret<'o>(
        self,
        command: &Command,
        others: impl Iterator<Item = &'o Order>,
    ) -> Result<Intent, Illegal> {
        let (board, step) = (self.board, &self.board.position.step);
        let choice = match *command {
            Command::Move(ref group, ref journey) if *step == Step::Movement => {
                return self.march(group, journey, others);
            }
            Command::Drive(from, ref journey) if *step == Step::Movement => {
                Choice::March(board.march(Mover::Chariot(from), journey)?)
            }
            Command::Drop(body) if *step == Step::Movement => Choice::Drop(board.bearer(body)?),
            Command::Attack(ref assault) if *step == Step::Combat => {
                return self.assault(assault, others);
            }
            Command::Invoke(rule) if *step == Step::Combat => board.invocation(rule)?,
            Command::Play(god, hero) => {
                Choice::Intervene(board.intervention(self.side, self.hand, god, hero)?)
            }
            Command::LiftMist(hero) if board[hero].mist => Choice::LiftMist(hero),
            Command::LiftMist(hero) => return Err(Illegal::NotInMist(hero)),
            Command::Hold(_) | Command::Rest(_) => return Ok(Intent::default()),
            Command::Answer(_) => return Err(Illegal::NotAsked),
            _ => return Err(Illegal::OutOfSequence),
        };
        Ok(Intent { choice: Some(choice), then: Vec::new() })
    }

    fn march<'o>(
        self,
        group: &Group,
        journey: &Journey,
        others: impl Iterator<Item = &'o Order>,
    ) -> Result<Intent, Illegal> {
        let board = self.board;
        if let Some(hero) = group.only() {
            let march = board.march(Mover::Hero(hero), journey)?;
            let stays =
                march.path.len() == 1 && journey.with.is_none() && journey.drop_at.is_none();
            return Ok(Intent {
                choice: (!stays).then_some(Choice::March(march)),
                then: Vec::new(),
            });
        }
        let spoken_for = others.flat_map(Order::commands).flat_map(|command| match command {
            Command::Move(Group::Named(heroes), journey) => {
                heroes.iter().copied().chain(journey.with).collect()
            }
            Command::Drive(_, journey) => journey.with.into_iter().collect(),
            Command::Hold(heroes) => heroes.clone(),
            _ => Vec::new(),
        });
        let mut heroes = self.members(group, spoken_for.collect(), |hero| !board[hero].moved);
        // The nearest go first, and so make room for those behind them.
        if let Destination::Toward(bearing) = journey.destination {
            let leads = |hero: HeroId| {
                board[hero]
                    .hex()
                    .map(|at| (board.remoteness(self.side, bearing, at), board.lag(bearing, at)))
            };
            heroes.sort_by_cached_key(|&hero| leads(hero));
        }
        let each =
            heroes.into_iter().map(|hero| Command::Move(hero.into(), journey.clone()).into());
        Ok(Intent { choice: None, then: each.collect() })
    }

    fn assault<'o>(
        self,
        assault: &Assault,
        others: impl Iterator<Item = &'o Order>,
    ) -> Result<Intent, Illegal> {
        let board = self.board;
        if let Some(hero) = assault.attackers.only() {
            return self.strike(hero, assault);
        }
        let spoken_for = others.flat_map(Order::commands).flat_map(|command| match command {
            Command::Attack(Assault { attackers: Group::Named(heroes), .. })
            | Command::Rest(heroes) => heroes.clone(),
            _ => Vec::new(),
        });
        let can_strike = |hero| match assault.target {
            Some(target) => board.attack(hero, target).is_ok(),
            None => !board.attacks(hero).is_empty(),
        };
        let mut heroes = self.members(&assault.attackers, spoken_for.collect(), can_strike);
        if !matches!(assault.attackers, Group::Named(_)) {
            heroes.sort_by_key(|&hero| Reverse(board.hero(hero).attack));
        }
        let each = heroes
            .into_iter()
            .map(|hero| Command::Attack(Assault { attackers: hero.into(), ..*assault }).into());
        Ok(Intent { choice: None, then: each.collect() })
    }

    /// One attack, with the order to advance after it and what is left of the run.
    fn strike(self, hero: HeroId, assault: &Assault) -> Result<Intent, Illegal> {
        let board = self.board;
        let is_enough = |target: HeroId| match assault.limit {
            Limit::Until(state) => board[target].state >= state,
            Limit::Times(_) => false,
        };
        let is_good_enough =
            |attack: &Attack| assault.least.is_none_or(|least| self.column(attack) >= Some(least));
        let attack = match assault.target {
            Some(target) if is_enough(target) && board[hero].attacks > 0 => None,
            Some(target) if is_enough(target) && board[target].state != State::Killed => {
                return Err(Illegal::AlreadyHurt(target));
            }
            Some(target) => Some(board.attack(hero, target)?).filter(is_good_enough),
            None => {
                self.pick(hero, assault.prey, &|it| !is_enough(it.defender) && is_good_enough(it))
            }
        };
        let Some(attack) = attack else { return Ok(Intent::default()) };
        let rest = match assault.limit {
            _ if board[hero].attacks + 1 >= board.class(hero) => None,
            Limit::Times(times) => (times > 1).then(|| Limit::Times(times - 1)),
            until => Some(until),
        };
        let advance =
            assault.advance.map(|pursuit| Command::Answer(Answer::Advance(Some(pursuit))));
        let again = rest.map(|limit| Command::Attack(Assault { limit, ..assault.clone() }));
        Ok(Intent {
            choice: Some(Choice::Attack(attack)),
            then: advance.into_iter().chain(again).map(Order::from).collect(),
        })
    }

    fn column(self, attack: &Attack) -> Option<i8> {
        let (from, at) =
            self.board[attack.attacker].hex().zip(self.board[attack.defender].hex())?;
        Some(self.board.contest(*attack, from, at).column())
    }

    /// The hero's attack on such `prey`, or else his most promising one if it promises anything.
    fn pick(
        self,
        hero: HeroId,
        prey: Option<Prey>,
        wanted: &dyn Fn(&Attack) -> bool,
    ) -> Option<Attack> {
        let board = self.board;
        let rank = |attack: &Attack| match prey? {
            Prey::Nearest => {
                Some(i32::from(board[hero].hex()?.distance(board[attack.defender].hex()?)))
            }
            Prey::Weakest => Some(-i32::from(self.column(attack)?)),
        };
        let first = prey.and_then(|_| {
            board.attacks(hero).iter().filter(|it| wanted(it)).filter_map(rank).min()
        });
        let (attack, promise) = board.best_attack(hero, |it| wanted(it) && rank(it) == first)?;
        (prey.is_some() || promise > 0).then_some(attack)
    }

    /// The heroes who are to obey a group order. Those named are taken whether they can or not.
    fn members(
        self,
        group: &Group,
        spoken_for: Vec<HeroId>,
        can_obey: impl Fn(HeroId) -> bool,
    ) -> Vec<HeroId> {
        let board = self.board;
        if let Group::Named(heroes) = group {
            return heroes.clone();
        }
        let army = board.army(self.side).map(|(hero, _)| hero);
        army.filter(|&hero| {
            group.admits(board, hero) && !spoken_for.contains(&hero) && can_obey(hero)
        })
        .collect()
    }

    /// An attack that a special rule demands and that has not been made, if one can be.
    pub fn compelled_attack(self) -> Option<Choice> {
        let bound = self.board.shirkers().into_iter().filter(|&(.., penalty)| penalty.compels());
        bound
            .filter_map(|(hero, ..)| self.board.best_attack(hero, |_| true))
            .map(|(attack, _)| Choice::Attack(attack))
            .next()
    }
}

impl Group {
    pub fn admits(&self, board: Board<'_>, hero: HeroId) -> bool {
        match self {
            Self::Named(heroes) => heroes.contains(&hero),
            Self::Everyone => true,
            Self::Unengaged => board[hero].is_normal() && !board.is_engaged(hero),
            Self::In(state) => board[hero].state == *state,
            Self::Class(class) => board.class(hero) == *class,
            Self::Archers => board.hero(hero).bow.is_some(),
        }
    }

    /// The hero, if the group is one hero by name.
    pub fn only(&self) -> Option<HeroId> {
        match self {
            Self::Named(heroes) if heroes.len() == 1 => Some(heroes[0]),
            _ => None,
        }
    }
}
