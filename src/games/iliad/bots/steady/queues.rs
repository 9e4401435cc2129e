//! A course written as a queue, with the conditions that suit each kind of siege.

use std::iter::repeat_n;

use super::muster::Play;
use super::search::Course;
use crate::games::iliad::Card;
use crate::games::iliad::bots::lines::{only_if, play, strike, trail, unless, until, watch};
use crate::games::iliad::orders::{
    Action, Aim, Foe, Interpreter, Order, Response, Spot, Strike, Test, When, Who,
};

const NO_HORSE: Test = Test::Has(Who::Nobody, Card::Horse);
const ALL_PASSED: Test = Test::Passed(Who::Everyone);

/// A lead at which, with rivals still to play, the rest of the hand is worth more than more lead.
const SAFE_LEAD: u8 = 20;
/// The most turns that it spends on machines before it shows its strength.
const MOST_STALLS: usize = 5;
/// The fewest soldiers that are worth a horse.
const WORTH_HIDING: usize = 2;
/// The least strength that is worth a harrow.
const WORTH_FENCING: i32 = 10;
/// What a chariot from the hand must destroy: under Thanatos, and with two players.
const WORTH_A_CHARIOT: [u8; 2] = [10, 7];
/// With two players, no chariot is spent on a prize that is worth less than this.
const RICH_PRIZE: i32 = 200;
/// It asks to think again when the prize times the worth of its spare cards comes to this...
const WORTH_A_MAIL: i32 = 100_000;
/// ...but not under the Gorgon once it is so far behind.
const HOPELESS: i32 = 11;

/// Under Thanatos whoever passes last knows what to beat, so it first plays its machines.
pub fn thanatos(interpreter: Interpreter<'_>, course: Course) -> Vec<Order> {
    let Course { raid, plays, rest, .. } = course;
    let mut orders = vec![
        watch(Response::Pass, &[Test::Lead(0), ALL_PASSED, NO_HORSE]),
        watch(Response::Pass, &[Test::Lead(SAFE_LEAD)]),
    ];
    // Partners would each send a mail to have the last word.
    if !interpreter.board.setup.has_partners() {
        orders.push(watch(Response::Stop, &[ALL_PASSED]));
    }
    let soldiers = plays.iter().filter(|play| play.card.is_soldier()).count();
    let has_horse = interpreter.army().has(Card::Horse);
    let hides = has_horse || rest.holds(Card::Horse) && soldiers >= WORTH_HIDING;
    let machines = [Card::Harrow, Card::Catapult, Card::Ballista].into_iter();
    let stalls = machines.flat_map(|card| repeat_n(card, rest.count(card))).take(MOST_STALLS);
    let stalls = Vec::from_iter(stalls);
    let horse = (rest.holds(Card::Horse) && !has_horse).then_some(Card::Horse);
    orders.extend(raid.into_iter().map(Order::from));
    orders.extend(stalls.iter().copied().chain(horse).map(|card| Order::from(play(card))));

    for it in &plays {
        let hidden = (hides && it.card.is_soldier()).then_some(Spot::Horse(None));
        let options = hidden.map(|spot| Action::Play(it.card, spot)).into_iter();
        orders.push(Order::Act {
            options: options.chain([it.action()]).collect(),
            when: When::Always,
        });
    }
    if rest.holds(Card::Chariot) {
        let charge = strike(Foe::Leader, Card::Chariot, WORTH_A_CHARIOT[0]);
        orders.push(only_if(Test::Trail(1), vec![charge]));
    }
    let owns = |&(card, _): &(Card, u8)| stalls.contains(&card) || interpreter.army().has(card);
    let engines = [(Card::Catapult, 0), (Card::Ballista, 1)].into_iter().filter(owns);
    let fire = Vec::from_iter(engines.map(|(card, at_least)| strike(Foe::Anyone, card, at_least)));
    orders.extend((!fire.is_empty()).then(|| until(Test::SiegeEnds, fire)));
    orders.push(Action::Pass.into());
    orders
}

/// Every opponent has passed, so the course is certain, unless it opens a horse.
pub fn last_word(Course { mut raid, plays, .. }: Course) -> Vec<Order> {
    let opens = |it: &Action| matches!(it, Action::Attack(Strike { aim: Aim::Horse(_), .. }));
    match raid.iter().position(opens) {
        Some(at) => {
            raid.truncate(at + 1);
            raid.push(Action::Stop);
        }
        None => raid.extend(plays.iter().map(Play::action).chain([Action::Pass])),
    }
    raid.into_iter().map(Order::from).collect()
}

/// Under the Gorgon a card that leaves it behind is wasted.
pub fn gorgon(interpreter: Interpreter<'_>, course: Course, prize: i32) -> Vec<Order> {
    let thinks_again = thinks_again(interpreter, &course, prize);
    let mut orders = Vec::from_iter(course.raid.into_iter().map(Order::from));
    orders.extend(course.plays.iter().map(|it| unless(trail(it.gain + 1), vec![it.action()])));
    orders.extend(thinks_again.then(|| until(trail(HOPELESS), vec![Action::Stop])));
    orders.push(Action::Pass.into());
    orders
}

/// Of two players the leader can always pass, and so each card is played only to overtake.
pub fn duel(interpreter: Interpreter<'_>, course: Course, prize: i32) -> Vec<Order> {
    let thinks_again = thinks_again(interpreter, &course, prize);
    let Course { raid, plays, rest, .. } = course;
    let mut orders = vec![
        watch(Response::Pass, &[Test::Lead(1), NO_HORSE]),
        watch(Response::Pass, &[Test::Lead(0), Test::Passed(Who::Nobody), NO_HORSE]),
    ];
    orders.extend(raid.into_iter().map(Order::from));
    let mut to_come: i32 = plays.iter().map(|it| it.gain).sum();
    if rest.holds(Card::Harrow) && to_come >= WORTH_FENCING {
        orders.push(unless(Test::Has(Who::Me, Card::Harrow), vec![play(Card::Harrow)]));
    }
    for it in &plays {
        if rest.holds(Card::Chariot) && prize >= RICH_PRIZE {
            orders.push(strike(Foe::Leader, Card::Chariot, WORTH_A_CHARIOT[1]).into());
        }
        orders.push(unless(trail(to_come), vec![it.action()]));
        to_come -= it.gain;
    }
    orders.push(match thinks_again {
        true => Action::Stop.into(),
        false => until(Test::SiegeEnds, vec![Action::Pass]),
    });
    orders
}

/// Whether to stop once the course is run. One that is empty has already seen the table as it is.
fn thinks_again(interpreter: Interpreter<'_>, course: &Course, prize: i32) -> bool {
    let is_idle = course.raid.is_empty() && course.plays.is_empty() && interpreter.is_on_turn();
    !is_idle && course.rest.worth().saturating_mul(prize) >= WORTH_A_MAIL
}
