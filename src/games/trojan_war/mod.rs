//! The Trojan War (G. Arthur Rahman, Metagaming 1981): Greeks and Trojans on a hex map, hero by
//! hero.
//!
//! | folder or file | job |
//! | --- | --- |
//! | `setup` | the scenario, validated once; the closed vocabulary of special rules |
//! | `position` | the pieces and the pending step, and their saved form |
//! | `rules` | a file for each chapter. `Board` answers questions, with an `Illegal` reason or a legal `Choice`; `BoardMut` carries choices out |
//! | `orders` | the grammar; `Interpreter` turns one order into a choice, for play and for `check` alike; `PlanRunner` spends a plan |
//! | `open` | the choices as a state lists them, and the test of one that somebody else made |
//! | `prose`, `picture` | the report |
//! | `tabletop` | the board: what can be tapped, what is offered, and the replay |
//! | `bots` | `steady`, `novice` and `random` |

mod bots;
mod contest;
mod event;
mod god;
mod hex;
mod hurt;
mod open;
mod orders;
mod picture;
mod points;
mod position;
mod prose;
mod rules;
mod setup;
mod side;
mod tabletop;
#[cfg(test)]
mod tests;

use serde_json::Value;

use self::contest::Contest;
use self::event::{Deed, Event};
use self::god::{God, Hand};
use self::hex::{Hex, Row};
use self::hurt::{Blow, State};
use self::orders::{Order, Standing};
use self::points::Points;
use self::position::{Position, Step};
use self::rules::{Board, BoardMut, Choice};
use self::setup::{HeroId, Setup};
use self::side::{BySide, Side};
use crate::dice::{Dice, Quick};
use crate::engine::{
    Bot, Draft, Flaw, Game, Language, Log, Next, Openness, Outcome, Plan, Proposal, Said, SaidIn,
    Seat, Table, Verdict, View,
};
use crate::orders::{Grammar, Lexicon, Problem, Readings};

/// The rules of The Trojan War.
pub struct TrojanWar;

impl Game for TrojanWar {
    const NAME: &'static str = "trojan-war";
    const REVISION: u32 = 2;
    const OPENNESS: Option<Openness<Self>> = Some(open::OPENNESS);

    type Setup = Setup;
    type Public = Position;
    type Secret = Hand;
    type Order = Order;
    type Standing = Standing;
    type Choice = Choice;
    type Event = Event;

    fn setup(scenario: &Value) -> Result<Setup, Flaw> {
        let setup = Setup::read(scenario)?;
        orders::validate_names(&setup).map(|()| setup)
    }

    fn seats(_: &Setup) -> Vec<String> {
        Side::BOTH.map(|side| side.key().into()).into()
    }

    fn start(setup: &Setup) -> Position {
        Position::new(setup)
    }

    fn save(setup: &Setup, position: &Position) -> Value {
        position.save(setup)
    }

    fn load(setup: &Setup, position: &Value) -> Result<Position, Flaw> {
        Position::load(setup, position)
    }

    fn next(setup: &Setup, position: &Position) -> Next {
        match (&position.step, Board::new(setup, position).asked()) {
            (Step::Over(ending), _) => Next::Over(Outcome {
                winners: ending.winner().map(Side::seat).into_iter().collect(),
            }),
            (_, Some(side)) => Next::Ask(vec![side.seat()]),
            (_, None) => Next::Auto,
        }
    }

    fn advance(setup: &Setup, table: &mut Table<Self>, dice: &mut dyn Dice, log: &mut Log<Self>) {
        BoardMut { setup, position: &mut table.public, log }.muster(&mut table.secrets, dice);
    }

    fn choose(view: View<'_, Self>, plan: &mut Plan<Self>, log: &mut Log<Self>) -> Option<Choice> {
        orders::choose(view.into(), plan, log)
    }

    fn apply(
        setup: &Setup,
        table: &mut Table<Self>,
        seat: Seat,
        choice: Choice,
        dice: &mut dyn Dice,
        log: &mut Log<Self>,
    ) {
        if let Some(god) = choice.counter() {
            table.secrets[seat.0].discard(god);
        }
        BoardMut { setup, position: &mut table.public, log }.apply(choice, dice);
    }

    fn is_decision(choice: &Choice) -> bool {
        *choice != Choice::Proceed
    }

    fn counts(position: &Position) -> Vec<(&'static str, u64)> {
        vec![("battles", position.battle.into())]
    }

    fn adopt(view: View<'_, Self>, plan: &mut Plan<Self>, orders: Vec<Order>) {
        orders::adopt(view.into(), plan, orders);
    }

    fn suggest(
        view: View<'_, Self>,
        plan: &Plan<Self>,
        bot: Bot,
        luck: &mut Quick,
    ) -> Proposal<Self> {
        bots::suggest(view.into(), plan, bot, luck)
    }
}

impl Language for TrojanWar {
    fn grammar() -> &'static Grammar {
        &orders::GRAMMAR
    }

    fn lexicon(setup: &Setup, seat: Seat) -> impl Lexicon {
        orders::Words { setup, side: seat.into() }
    }

    fn names(setup: &Setup) -> Vec<String> {
        setup.roster.names.words()
    }

    fn vet(setup: &Setup, _: Seat, said: &SaidIn<Self>) -> Result<(), Problem> {
        match said {
            Said::Order(order) => orders::vet_order(order),
            Said::Standing(order) => orders::vet_standing(setup, order),
        }
    }

    fn narrow(
        view: View<'_, Self>,
        readings: Readings<SaidIn<Self>>,
    ) -> Result<Readings<SaidIn<Self>>, Problem> {
        orders::narrow(Board::new(view.setup, view.public), readings)
    }

    fn supersedes(new: &Standing, old: &Standing) -> bool {
        new.supersedes(old)
    }

    fn check(view: View<'_, Self>, _: &Plan<Self>, draft: &mut Draft<Self>) -> Verdict {
        orders::check(view.into(), draft)
    }
}
