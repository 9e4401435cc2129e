//! A player who builds the best army that the hand allows, strikes where it hurts, and stops
//! spending once the siege is won or lost. One queue covers a whole siege.

use std::iter::repeat_n;

use crate::games::iliad::army::HOWDAH;
use crate::games::iliad::cards::{remove, without};
use crate::games::iliad::orders::{
    Action, Aim, Condition, Foe, Interpreter, Order, Response, Spot, Strike, Test, Weapon, When,
    Who,
};
use crate::games::iliad::rules::best_unloading;
use crate::games::iliad::{Card, Place};

/// A lead at which, with rivals still to play, the rest of the hand is worth more than more lead.
const SAFE_LEAD: u8 = 20;
/// A chariot is worth 3 on the table, so its attack must do better.
const WORTH_A_CHARIOT: u8 = 5;

pub fn queue(interpreter: Interpreter<'_>) -> Vec<Order> {
    let (discards, _) = interpreter.discards([].iter(), &[]);
    let hand = without(&interpreter.secret.hand, discards.iter().copied());
    let count = |card: Card| hand.iter().filter(|&&it| it == card).count();
    let mut orders = Vec::from_iter((!discards.is_empty()).then_some(Order::Discard(discards)));
    let (plays, reach) = muster(interpreter, &hand);
    orders.extend(watches(interpreter, reach));
    orders.extend(plays);

    let charge = strike(Weapon::FromHand(Card::Chariot), WORTH_A_CHARIOT);
    let options = vec![charge, Action::Play(Card::Chariot, Spot::Usual)];
    orders.extend(repeat_n(Order::Act { options, when: When::Always }, count(Card::Chariot)));
    if count(Card::Ballista) > 0 {
        let tests = vec![Test::Has(Who::Some(Foe::Leader), Card::Elephant)];
        let when = When::If(Condition { negated: false, tests });
        orders.push(Order::Act { options: vec![Action::Play(Card::Ballista, Spot::Usual)], when });
    }

    // Then whatever still helps, for as long as the siege lasts.
    let weapons = [
        (Weapon::Any(Card::Ballista), 3),
        (Weapon::Mounted(None), 3),
        (Weapon::Any(Card::Archer), 2),
        (Weapon::Any(Card::Chariot), WORTH_A_CHARIOT),
    ];
    let owns = |card| count(card) > 0 || interpreter.army().has(card);
    let strikes = weapons.into_iter().filter(|(weapon, _)| owns(weapon.card()));
    let options = strikes.map(|(weapon, at_least)| strike(weapon, at_least));
    let options = options.chain([Action::PlayBest, Action::Pass]).collect();
    orders.push(Order::Act { options, when: When::Until(vec![Test::SiegeEnds]) });
    orders
}

/// When to save the rest of the hand. `reach` is what its soldiers could make the army worth.
fn watches(interpreter: Interpreter<'_>, reach: u32) -> Vec<Order> {
    let no_horse = Test::Has(Who::Nobody, Card::Horse);
    let mut passes =
        match (interpreter.board.setup.is_duel(), interpreter.board.position.is_gorgon()) {
            (true, _) => vec![vec![Test::Lead(1), no_horse]],
            (_, true) => Vec::new(),
            _ => vec![
                vec![Test::Lead(1), Test::Passed(Who::Everyone), no_horse],
                vec![Test::Lead(SAFE_LEAD)],
            ],
        };
    // The margin beyond which even the whole hand, with its attacks, would not catch up.
    let hopeless =
        reach.saturating_sub(interpreter.army().strength()) + 2 * u32::from(WORTH_A_CHARIOT);
    if !interpreter.board.setup.has_partners() {
        passes.push(vec![Test::Trail(hopeless.try_into().unwrap_or(u8::MAX))]);
    }
    let watch = |tests| Order::Watch(Response::Pass, Condition { negated: false, tests });
    passes.into_iter().map(watch).collect()
}

/// The plays that put the hand's soldiers where they count most, and the strength they would make:
/// each phalanx from its front, the greatest first, then the riders, then those who stand alone.
fn muster(interpreter: Interpreter<'_>, hand: &[Card]) -> (Vec<Order>, u32) {
    let mut army = interpreter.army().clone();
    let (standing, mounted) = (army.phalanxes.len(), army.elephants.len());
    let soldiers: Vec<Card> = hand.iter().copied().filter(|card| card.is_soldier()).collect();
    let elephants = hand.iter().filter(|&&card| card == Card::Elephant).count();
    army.elephants.extend(repeat_n(Vec::new(), elephants.min(soldiers.len().div_ceil(HOWDAH))));
    let best = best_unloading(&army, &soldiers, interpreter.board.setup.phalanx_may_skip);

    let mut files = vec![Vec::new(); standing];
    let (mut riders, mut archers) = (vec![Vec::new(); army.elephants.len()], Vec::new());
    for &(card, place) in &best.places {
        match place {
            Place::Phalanx(index) => files[index].push(Action::Play(card, Spot::Usual).into()),
            Place::Elephant(index) => riders[index].push(ride(card)),
            _ if card == Card::Archer => archers.push(Action::Play(card, Spot::Usual).into()),
            _ => files.push(vec![Action::Play(card, Spot::Alone).into()]),
        }
    }
    for team in riders.iter_mut().skip(mounted).filter(|team| !team.is_empty()) {
        team.insert(0, Action::Play(Card::Elephant, Spot::Usual).into());
    }
    files.sort_by_key(|file| std::cmp::Reverse(file.len()));
    let lone = files.split_off(files.partition_point(|file| file.len() > 1));
    let mut plays = [files, riders, lone, vec![archers]].concat().concat();
    // Under the Gorgon a turn without strength can lose the siege, so no elephant opens.
    let elephant = Order::from(Action::Play(Card::Elephant, Spot::Usual));
    if interpreter.board.position.is_gorgon() && plays.first() == Some(&elephant) {
        remove(&mut plays, &elephant);
    }
    (plays, best.army.strength())
}

fn ride(card: Card) -> Order {
    let options = vec![Action::Play(card, Spot::Elephant(None)), Action::Play(card, Spot::Usual)];
    Order::Act { options, when: When::Always }
}

fn strike(weapon: Weapon, at_least: u8) -> Action {
    Action::Attack(Strike { foe: Foe::Leader, aim: Aim::Anything, weapon, at_least })
}
