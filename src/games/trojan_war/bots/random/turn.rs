//! A player-turn of random orders, each tried on a copy of the position and kept if it is legal.

use std::collections::VecDeque;

use super::{mount, pursuit};
use crate::dice::Quick;
use crate::games::trojan_war::orders::{
    Assault, Command, Fact, Group, Interpreter, Limit, Order, Test, TrialTable,
};
use crate::games::trojan_war::position::Step;
use crate::games::trojan_war::rules::{Bearing, Board, Choice, Destination, Journey};
use crate::games::trojan_war::{God, HeroId, Hex, State};

struct RandomBot<'a> {
    copy: TrialTable<'a>,
    luck: &'a mut Quick,
    orders: Vec<Order>,
}

pub fn orders<'a>(interpreter: Interpreter<'a>, luck: &'a mut Quick) -> Vec<Order> {
    let mut random_bot = RandomBot { copy: TrialTable::new(interpreter), luck, orders: Vec::new() };
    if random_bot.copy.position.step == Step::AfterRally {
        random_bot.play(God::Heal);
        random_bot.copy.apply(Choice::Proceed);
    }
    if random_bot.copy.position.step == Step::Movement {
        random_bot.movement();
        random_bot.copy.position.step = Step::Combat;
    }
    if random_bot.copy.position.step == Step::Combat {
        random_bot.combat();
    }
    random_bot.orders
}

impl RandomBot<'_> {
    fn board(&self) -> Board<'_> {
        self.copy.board()
    }

    fn movement(&mut self) {
        let army: Vec<(HeroId, Hex)> = self.board().army(self.copy.side).collect();
        for &(hero, at) in &army {
            if self.copy.position[hero].mist && self.luck.one_in(2) {
                self.attempt(Command::LiftMist(hero));
            }
            if let Some(body) = self.copy.position[hero].carrying.filter(|_| self.luck.one_in(4)) {
                self.attempt(Command::Drop(body));
            }
            if !self.luck.one_in(3) {
                let journey = self.journey(at);
                self.attempt(Command::Move(hero.into(), journey));
            }
        }
        if let Some(chariot) = self.luck.pick(&self.copy.position.chariots) {
            let journey = Journey { mount: None, chariot_on: None, ..self.journey(chariot.at) };
            self.attempt(Command::Drive(chariot.at, journey));
        }
        let starred =
            [God::Fights, God::Strength, God::StopWeapon, God::Mist, God::Rescue, God::RescueSlain];
        starred.into_iter().for_each(|god| self.play(god));
        if let Some((hero, at)) = self.luck.pick(&army).filter(|_| self.luck.one_in(2)) {
            let group = [Group::Everyone, Group::Unengaged, Group::In(State::Wounded)]
                [self.luck.below(3)]
            .clone();
            let journey = Journey::new(Destination::Toward(self.bearing(at)));
            self.attempt_with(
                Command::Move(group, journey),
                Some(Command::Hold(vec![hero]).into()),
            );
        }
    }

    fn journey(&mut self, from: Hex) -> Journey {
        let destination = if self.luck.one_in(3) {
            Destination::To(self.near(from))
        } else {
            Destination::Toward(self.bearing(from))
        };
        let mut journey = Journey {
            mount: mount(self.luck).filter(|_| self.luck.one_in(3)),
            ..Journey::new(destination)
        };
        match self.luck.below(12) {
            0 => journey.via.push(self.near(from)),
            1 if journey.mount.is_none() => journey.chariot_on = Some(self.near(from)),
            2..6 => {
                let is_at_hand = |&hero: &HeroId| {
                    let piece = self.copy.position[hero];
                    piece.hex().is_some_and(|at| {
                        at == from || (piece.state > State::Stunned && at.distance(from) < 4)
                    })
                };
                let at_hand: Vec<HeroId> =
                    self.copy.setup.roster.all().filter(is_at_hand).collect();
                journey.with = self.luck.pick(&at_hand).filter(|&other| {
                    self.copy.position[other].hex() != Some(from) || at_hand.len() > 1
                });
                journey.drop_at =
                    (journey.with.is_some() && self.luck.one_in(4)).then(|| self.near(from));
            }
            _ => {}
        }
        journey
    }

    fn bearing(&mut self, from: Hex) -> Bearing {
        match self.luck.below(8) {
            0 => Bearing::Hex(self.near(from)),
            1 => Bearing::Row(self.near(from).row),
            2 => Bearing::Forward([-2, 3, 6][self.luck.below(3)]),
            3 => Bearing::Home,
            4 => {
                let enemies = Vec::from_iter(self.board().army(self.copy.side.enemy()));
                self.luck.pick(&enemies).map_or(Bearing::Enemy, |(hero, _)| Bearing::Hero(hero))
            }
            _ => Bearing::Enemy,
        }
    }

    /// A hex on the map within three rows and three numbers of `hex`.
    fn near(&mut self, hex: Hex) -> Hex {
        let map = &self.copy.setup.map;
        let mut stray =
            |from: i16, least, most| (from + self.luck.below(7) as i16 - 3).clamp(least, most);
        Hex::new(stray(hex.row.0, 0, map.rows - 1), stray(hex.number, 1, map.width))
    }

    fn play(&mut self, god: God) {
        let side = if god == God::Helpless { self.copy.side.enemy() } else { self.copy.side };
        let is_legal = |&hero: &HeroId| {
            self.board().intervention(self.copy.side, &self.copy.hand, god, hero).is_ok()
        };
        let heroes: Vec<HeroId> = self.copy.setup.roster.of(side).filter(is_legal).collect();
        if let Some(hero) = self.luck.pick(&heroes).filter(|_| self.luck.one_in(3)) {
            self.attempt(Command::Play(god, hero));
        }
    }

    fn combat(&mut self) {
        for rule in 0..self.copy.setup.special.len() {
            if self.board().invocation(rule).is_ok() && self.luck.one_in(3) {
                self.orders.push(Command::Invoke(rule).into());
            }
        }
        let before = self.orders.len();
        let army: Vec<HeroId> = self.board().army(self.copy.side).map(|(hero, _)| hero).collect();
        for hero in army {
            let attacks = self.board().attacks(hero);
            if let Some(attack) = self.luck.pick(&attacks).filter(|_| !self.luck.one_in(4)) {
                let order = self.assault(hero, attack.defender);
                self.orders.push(order);
            }
        }
        if self.luck.one_in(4) {
            let assault = Assault {
                advance: pursuit(self.luck),
                ..Assault::new(Group::Everyone, None, Limit::Times(1))
            };
            self.orders.push(Command::Attack(assault).into());
        }
        if self.orders.len() > before && self.luck.one_in(10) {
            self.orders.push(Command::Stop.into());
        } else {
            self.play(God::Helpless);
        }
    }

    fn assault(&mut self, hero: HeroId, target: HeroId) -> Order {
        let (left, state) = (
            self.board().class(hero) - self.copy.position[hero].attacks,
            self.copy.position[target].state,
        );
        let until = self.luck.pick(&State::ALL[state as usize + 1..]).unwrap_or(State::Killed);
        let limit = if self.luck.one_in(2) {
            Limit::Until(until)
        } else {
            Limit::Times(1 + self.luck.below(left.into()) as u8)
        };
        let fact = self.copy.position[target]
            .hex()
            .filter(|_| self.luck.one_in(2))
            .map_or(Fact::State(until), Fact::At);
        let test = Test { hero: target, negated: self.luck.one_in(2), fact };
        let assault = Assault {
            advance: pursuit(self.luck),
            ..Assault::new(hero.into(), Some(target), limit)
        };
        Order {
            condition: self.luck.one_in(8).then_some(test).into_iter().collect(),
            ..Command::Attack(assault).into()
        }
    }

    fn attempt(&mut self, command: Command) {
        self.attempt_with(command, None);
    }

    /// Keeps an order that rolls no die, and the one that goes `after` it, if the order is legal.
    fn attempt_with(&mut self, command: Command, after: Option<Order>) {
        let mut queue = VecDeque::from([Order::from(command.clone())]);
        while let Some(order) = queue.pop_front() {
            let Ok(intent) = self.copy.interpreter().interpret(&order.command, after.iter()) else {
                return;
            };
            queue.extend(intent.then);
            match intent.choice {
                Some(Choice::Intervene(play)) if play.god == God::Helpless => {}
                Some(choice) => self.copy.apply(choice),
                None => {}
            }
        }
        self.orders.push(command.into());
        self.orders.extend(after);
    }
}
