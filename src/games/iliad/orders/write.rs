//! The canonical sentences. They enter the dice key, so their wording is fixed, and they name
//! players only by seat.

use super::{
    Action, Aim, Condition, Foe, Order, PrizeWanted, Response, Spot, Standing, Strike, Test,
    Unloading, Weapon, When, Who,
};
use crate::games::iliad::Card;

pub fn write_order(order: &Order) -> String {
    match order {
        Order::Act { options, when } => {
            let options = joined(options.iter().map(write_action), ", or else ");
            match when {
                When::Always => options,
                When::If(condition) => format!("{}, {options}", write_condition("if", condition)),
                When::Until(tests) => format!("{options} until {}", write_tests(tests)),
            }
        }
        Order::Watch(response, condition) => write_watch(*response, condition),
        Order::Discard(cards) => format!("discard {}", write_cards(cards)),
        Order::Take(prize) => format!("take {prize}"),
        Order::CarryOn => "carry on".into(),
    }
}

pub fn write_standing(standing: &Standing) -> String {
    match standing {
        Standing::Prefer(wishes) => {
            let wishes = wishes.iter().map(|wish| match wish {
                PrizeWanted::Card(prize) => prize.to_string(),
                PrizeWanted::Cities => "cities".into(),
                PrizeWanted::Triremes => "triremes".into(),
            });
            format!("prefer {}", joined(wishes, ", "))
        }
        Standing::AskPrize => "ask me which victory card".into(),
        Standing::DiscardFirst(cards) => format!("discard {} first", write_cards(cards)),
        Standing::Keep(cards) => format!("keep {}", write_cards(cards)),
        Standing::Unload(Unloading::Highest) => "unload for the highest score".into(),
        Standing::Unload(Unloading::Singly) => "unload singly".into(),
        Standing::Watch(response, condition) => {
            format!("always {}", write_watch(*response, condition))
        }
    }
}

fn write_action(action: &Action) -> String {
    match action {
        Action::Play(card, spot) => {
            let spot = match spot {
                Spot::Usual => String::new(),
                Spot::Alone => " alone".into(),
                Spot::Phalanx(None) => " in a phalanx".into(),
                Spot::Phalanx(Some(phalanx)) => format!(" behind {phalanx}"),
                Spot::Elephant(number) => format!(" on {}", carrier(Card::Elephant, *number)),
                Spot::Horse(number) => format!(" in {}", carrier(Card::Horse, *number)),
            };
            format!("play {}{spot}", card.one())
        }
        Action::PlayBest => "play my best card".into(),
        Action::Attack(strike) => write_strike(strike),
        Action::Pass => "pass".into(),
        Action::Stop => "stop".into(),
    }
}

fn write_strike(Strike { foe, aim, weapon, at_least }: &Strike) -> String {
    let target = match aim {
        Aim::Anything => write_foe(*foe),
        _ => format!("{}'s {}", write_foe(*foe), write_aim(aim)),
    };
    let weapon = match *weapon {
        Weapon::Any(card) => card.one(),
        Weapon::Mounted(None) => "a mounted archer".into(),
        Weapon::Mounted(Some(number)) => format!("the archer on elephant {number}"),
        Weapon::FromHand(card) => format!("{} from my hand", card.one()),
        Weapon::FromTable(card) => format!("{} from the table", card.one()),
    };
    match at_least {
        0 => format!("attack {target} with {weapon}"),
        _ => format!("attack {target} with {weapon} for at least {at_least}"),
    }
}

pub(super) fn write_aim(aim: &Aim) -> String {
    match aim {
        Aim::Anything => "army".into(),
        Aim::Phalanx(None) => "best phalanx".into(),
        Aim::Phalanx(Some(phalanx)) if phalanx.0.len() == 1 => format!("hoplite {phalanx}"),
        Aim::Phalanx(Some(phalanx)) => format!("phalanx {phalanx}"),
        Aim::Elephant(None) => "elephant".into(),
        Aim::Elephant(number) => carrier(Card::Elephant, *number),
        Aim::Horse(None) => "horse".into(),
        Aim::Horse(number) => carrier(Card::Horse, *number),
        Aim::Single(card) => card.to_string(),
        Aim::Rider => "rider".into(),
        Aim::Hero => "hero".into(),
    }
}

fn write_foe(foe: Foe) -> String {
    match foe {
        Foe::Anyone => "anyone".into(),
        Foe::Leader => "the leader".into(),
        Foe::Player(player) => player.to_string(),
    }
}

fn write_watch(response: Response, condition: &Condition) -> String {
    match response {
        Response::Stop => format!("stop {}", write_condition("if", condition)),
        Response::Pass => format!("pass {}", write_condition("once", condition)),
    }
}

fn write_condition(opening: &str, condition: &Condition) -> String {
    let opening = if condition.negated { "unless" } else { opening };
    format!("{opening} {}", write_tests(&condition.tests))
}

pub(super) fn write_tests(tests: &[Test]) -> String {
    joined(tests.iter().map(|&test| write_test(test)), " and ")
}

fn write_test(test: Test) -> String {
    let has = |who| match who {
        Who::Me => "I have".into(),
        Who::Some(foe) => format!("{} has", write_foe(foe)),
        Who::Nobody => "nobody has".into(),
        Who::Everyone => "everyone else has".to_string(),
    };
    match test {
        Test::Attacked => "I am attacked".into(),
        Test::Lead(1) => "I lead".into(),
        Test::Lead(margin) => format!("I lead by {margin}"),
        Test::Trail(1) => "I trail".into(),
        Test::Trail(margin) => format!("I trail by {margin}"),
        Test::Worth(strength) => format!("I am worth {strength}"),
        Test::Hold(card) => format!("I hold {}", card.one()),
        Test::DownTo(1) => "I am down to 1 card".into(),
        Test::DownTo(count) => format!("I am down to {count} cards"),
        Test::Passed(who) => format!("{} passed", has(who)),
        Test::Has(who, card) => format!("{} {}", has(who), card.one()),
        Test::SiegeEnds => "the siege ends".into(),
    }
}

fn carrier(card: Card, number: Option<u8>) -> String {
    number.map_or_else(|| card.one(), |number| format!("{card} {number}"))
}

fn write_cards(cards: &[Card]) -> String {
    joined(cards.iter().map(Card::to_string), ", ")
}

fn joined(parts: impl Iterator<Item = String>, between: &str) -> String {
    parts.collect::<Vec<_>>().join(between)
}
