//! A player who gives every kind of order, to no purpose.

use crate::dice::Quick;
use crate::games::iliad::orders::{
    Action, Aim, Condition, Foe, Interpreter, Order, PrizeWanted, Response, Spot, Standing, Strike,
    Test, Unloading, Weapon, When, Who,
};
use crate::games::iliad::{Card, Phalanx, Prize};

struct RandomBot<'a> {
    interpreter: Interpreter<'a>,
    luck: &'a mut Quick,
    /// The cards of the hand that no line has named yet.
    unspent: Vec<Card>,
}

/// A queue, of which the caller drops whatever is illegal.
pub fn queue(interpreter: Interpreter<'_>, luck: &mut Quick) -> Vec<Order> {
    let mut random_bot = RandomBot { interpreter, luck, unspent: interpreter.secret.hand.clone() };
    let mut orders = Vec::new();
    if interpreter.board.excess(interpreter.player) > 0 && random_bot.luck.one_in(2) {
        orders.extend(random_bot.spend().map(|card| Order::Discard(vec![card])));
    }
    orders.extend((0..2 + random_bot.luck.below(7)).map(|_| random_bot.order()));
    orders
}

/// New standing orders, or none to keep the old.
pub fn standing(interpreter: Interpreter<'_>, luck: &mut Quick) -> Vec<Standing> {
    let mut random_bot = RandomBot { interpreter, luck, unspent: Vec::new() };
    (0..random_bot.luck.below(4)).map(|_| random_bot.standing()).collect()
}

impl RandomBot<'_> {
    fn one_of<T: Clone, const N: usize>(&mut self, choices: [T; N]) -> T {
        choices[self.luck.below(N)].clone()
    }

    /// One of `items`, each as likely as the next.
    fn any<T>(&mut self, mut items: impl Iterator<Item = T> + Clone) -> Option<T> {
        items.nth(self.luck.below(items.clone().count()))
    }

    fn number(&mut self, most: usize) -> u8 {
        1 + self.luck.below(most) as u8
    }

    fn spend(&mut self) -> Option<Card> {
        let count = self.unspent.len();
        (count > 0).then(|| self.unspent.swap_remove(self.luck.below(count)))
    }

    fn order(&mut self) -> Order {
        match self.luck.below(24) {
            0 => Action::Pass.into(),
            1 => Action::Stop.into(),
            2 => Order::Watch(Response::Stop, self.condition()),
            3 => Order::Watch(Response::Pass, self.condition()),
            _ if self.unspent.is_empty() => Action::Pass.into(),
            _ => {
                let mut options: Vec<_> = (0..self.number(2)).map(|_| self.action()).collect();
                if self.luck.one_in(12) {
                    options.push(self.one_of([Action::Pass, Action::Stop]));
                }
                let when = match self.luck.below(10) {
                    0 => When::If(self.condition()),
                    1 => When::Until(self.condition().tests),
                    _ => When::Always,
                };
                Order::Act { options, when }
            }
        }
    }

    fn action(&mut self) -> Action {
        let action = match self.luck.below(10) {
            0 => Some(Action::PlayBest),
            1..=3 => self.strike().map(Action::Attack),
            _ => None,
        };
        let play = || self.spend().map(|card| Action::Play(card, self.spot(card)));
        action.or_else(play).unwrap_or(Action::PlayBest)
    }

    fn spot(&mut self, card: Card) -> Spot {
        let number = self.luck.one_in(4).then_some(1);
        let ahead = || Phalanx(vec![card.strength() as u8 + 1]);
        match self.luck.below(6) {
            _ if !card.is_soldier() => Spot::Usual,
            0 => Spot::Alone,
            1 if matches!(card, Card::Hoplite(..4)) => {
                Spot::Phalanx(self.luck.one_in(2).then(ahead))
            }
            2 if self.interpreter.commands(Card::Elephant) => Spot::Elephant(number),
            3 if self.interpreter.commands(Card::Horse) => Spot::Horse(number),
            _ => Spot::Usual,
        }
    }

    /// `None` if the player lacks the weapon that comes to mind.
    fn strike(&mut self) -> Option<Strike> {
        let number = self.luck.one_in(4).then_some(1);
        let weapon = self.one_of([
            Weapon::Any(Card::Archer),
            Weapon::Mounted(number),
            Weapon::Any(Card::Chariot),
            Weapon::FromHand(Card::Chariot),
            Weapon::FromTable(Card::Chariot),
            Weapon::Any(Card::Ballista),
            Weapon::Any(Card::Catapult),
        ]);
        if !self.interpreter.commands(weapon.card()) {
            return None;
        }
        let prey = Card::ALL.into_iter().filter(|&it| weapon.card().destroys(it));
        let aim = match self.luck.one_in(2).then(|| self.any(prey)).flatten() {
            None => Aim::Anything,
            Some(Card::Hoplite(value)) => Aim::Phalanx(number.map(|_| Phalanx(vec![value]))),
            Some(Card::Elephant) => Aim::Elephant(number),
            Some(Card::Horse) => Aim::Horse(number),
            Some(card) => Aim::Single(card),
        };
        let at_least = if self.luck.one_in(6) { self.number(4) } else { 0 };
        Some(Strike { foe: self.foe(), aim, weapon, at_least })
    }

    fn foe(&mut self) -> Foe {
        let rivals = self.interpreter.board.setup.opponents(self.interpreter.player);
        match self.luck.below(3) {
            0 => Foe::Anyone,
            1 => Foe::Leader,
            _ => self.any(rivals).map_or(Foe::Anyone, Foe::Player),
        }
    }

    fn condition(&mut self) -> Condition {
        let tests = (0..self.number(2)).map(|_| self.test()).collect();
        Condition { negated: self.luck.one_in(8), tests }
    }

    fn test(&mut self) -> Test {
        let (amount, card, foe) = (self.number(12), self.one_of(Card::ALL), self.foe());
        let who = self.one_of([Who::Me, Who::Some(foe), Who::Nobody, Who::Everyone]);
        self.one_of([
            Test::Attacked,
            Test::Lead(amount),
            Test::Trail(amount),
            Test::Worth(amount),
            Test::Hold(card),
            Test::DownTo(amount / 3),
            Test::Passed(who),
            Test::Has(who, card),
            Test::SiegeEnds,
        ])
    }

    fn standing(&mut self) -> Standing {
        match self.luck.below(6) {
            0 => {
                let kind = self.one_of([PrizeWanted::Cities, PrizeWanted::Triremes]);
                Standing::Prefer(vec![PrizeWanted::Card(self.one_of(Prize::ALL)), kind])
            }
            1 => Standing::AskPrize,
            2 => Standing::DiscardFirst(vec![self.one_of(Card::ALL), self.one_of(Card::ALL)]),
            3 => Standing::Keep(vec![self.one_of(Card::ALL), self.one_of(Card::ALL)]),
            4 => Standing::Unload(self.one_of([Unloading::Highest, Unloading::Singly])),
            _ => Standing::Watch(self.one_of([Response::Stop, Response::Pass]), self.condition()),
        }
    }
}
