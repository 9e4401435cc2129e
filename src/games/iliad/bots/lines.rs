//! The kinds of line that the bots write.

use crate::games::iliad::Card;
use crate::games::iliad::orders::{
    Action, Aim, Condition, Foe, Order, Response, Spot, Strike, Test, Weapon, When,
};

/// `play a harrow`.
pub fn play(card: Card) -> Action {
    Action::Play(card, Spot::Usual)
}

/// `attack the leader with a chariot for at least 5`.
pub fn strike(foe: Foe, weapon: Card, at_least: u8) -> Action {
    Action::Attack(Strike { foe, aim: Aim::Anything, weapon: Weapon::Any(weapon), at_least })
}

/// `I trail by 5`, or by as much as an order can say.
pub fn trail(margin: i32) -> Test {
    Test::Trail(margin.clamp(0, u8::MAX.into()) as u8)
}

/// `pass once I lead`.
pub fn watch(response: Response, tests: &[Test]) -> Order {
    Order::Watch(response, Condition { negated: false, tests: tests.into() })
}

/// `if I trail, play a chariot`.
pub fn only_if(test: Test, options: Vec<Action>) -> Order {
    Order::Act { options, when: When::If(Condition { negated: false, tests: vec![test] }) }
}

/// `unless I trail by 5, play a chariot`.
pub fn unless(test: Test, options: Vec<Action>) -> Order {
    Order::Act { options, when: When::If(Condition { negated: true, tests: vec![test] }) }
}

/// `play my best card until I lead`.
pub fn until(test: Test, options: Vec<Action>) -> Order {
    Order::Act { options, when: When::Until(vec![test]) }
}
