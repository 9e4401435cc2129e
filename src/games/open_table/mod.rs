//! The open table: honest dice and secret cards for a game whose rules the players keep themselves.
//!
//! | folder or file | job |
//! | --- | --- |
//! | `scenario`, `setup`, `position`, `event` | the decks, cups and dice; the table and each seat's secrets; the log. No deck is stored: it is whichever cards are nowhere else |
//! | `order`, `throw`, `orders` | what can be ordered; the grammar, free text, and `check` |
//! | `rules` | what is allowed, what each order does, and whose move it is |
//! | `prose`, `picture` | the report |
//! | `tabletop` | the board |
//! | `bots` | a stand-in passes, and `random` gives every kind of order |

mod bots;
mod event;
mod order;
mod orders;
mod picture;
mod position;
mod prose;
mod rules;
mod scenario;
mod setup;
mod tabletop;
#[cfg(test)]
mod tests;
mod throw;

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use self::event::Event;
use self::order::Order;
use self::orders::Meanings;
use self::position::{Position, Secret};
use self::setup::{Player, Setup};
use crate::dice::{Dice, Quick};
use crate::engine::{
    Bot, Draft, Flaw, Game, Language, Log, Next, Outcome, Plan, Proposal, Seat, Table, Verdict,
    View,
};
use crate::orders::{Grammar, Lexicon, Problem};

/// The rules of the open table.
pub struct OpenTable;

/// No choice ever falls to an absent player, so there are no standing orders.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Standing {}

impl Game for OpenTable {
    const NAME: &'static str = "open-table";
    const REVISION: u32 = 1;

    type Setup = Setup;
    type Public = Position;
    type Secret = Secret;
    type Order = Order;
    type Standing = Standing;
    /// All of one seat's move.
    type Choice = Vec<Order>;
    type Event = Event;

    fn setup(scenario: &Value) -> Result<Setup, Flaw> {
        scenario::read(scenario)
    }

    fn seats(setup: &Setup) -> Vec<String> {
        setup.players().map(String::from).collect()
    }

    fn player_counts(_: &Setup) -> Option<RangeInclusive<usize>> {
        Some(setup::PLAYERS)
    }

    fn introduce(setup: &mut Setup, seat: Seat, name: &str) {
        setup.introduce(seat.into(), name);
    }

    fn start(setup: &Setup) -> Position {
        Position::new(setup)
    }

    fn save(_: &Setup, position: &Position) -> Value {
        json!(position)
    }

    fn load(setup: &Setup, position: &Value) -> Result<Position, Flaw> {
        Position::load(setup, position)
    }

    fn can_hold(View { setup, secret, .. }: View<'_, Self>) -> bool {
        secret.hand.iter().chain(&secret.face_down).all(|card| setup.pile_of(card).is_some())
    }

    fn next(_: &Setup, position: &Position) -> Next {
        let seats = |players: &[Player]| players.iter().map(|player| Seat(player.0)).collect();
        match &position.winners {
            Some(winners) => Next::Over(Outcome { winners: seats(winners) }),
            None if position.asked.is_empty() => Next::Auto,
            None => Next::Ask(seats(&position.asked)),
        }
    }

    fn advance(setup: &Setup, table: &mut Table<Self>, _: &mut dyn Dice, log: &mut Log<Self>) {
        rules::end_move(setup, &mut table.public, log);
    }

    fn choose(_: View<'_, Self>, plan: &mut Plan<Self>, _: &mut Log<Self>) -> Option<Vec<Order>> {
        (!plan.orders.is_empty()).then(|| plan.orders.drain(..).collect())
    }

    fn apply(
        setup: &Setup,
        table: &mut Table<Self>,
        seat: Seat,
        orders: Vec<Order>,
        dice: &mut dyn Dice,
        log: &mut Log<Self>,
    ) {
        rules::Mover { setup, table, who: seat.into(), dice, log }.play(&orders);
    }

    fn is_decision(orders: &Vec<Order>) -> bool {
        orders.iter().any(|order| *order != Order::Pass)
    }

    fn adopt(view: View<'_, Self>, plan: &mut Plan<Self>, orders: Vec<Order>) {
        let passes = orders.is_empty() && view.public.asked.contains(&view.seat.into());
        plan.orders = if passes { [Order::Pass].into() } else { orders.into() };
    }

    fn suggest(view: View<'_, Self>, _: &Plan<Self>, bot: Bot, luck: &mut Quick) -> Proposal<Self> {
        let plays = bot == Bot::Random && view.public.asked.contains(&view.seat.into());
        let orders = if plays { bots::at_random(view, luck) } else { Vec::new() };
        Proposal { orders, standing: Vec::new() }
    }
}

impl Language for OpenTable {
    fn grammar() -> &'static Grammar {
        &orders::GRAMMAR
    }

    fn lexicon(setup: &Setup, seat: Seat) -> impl Lexicon {
        orders::Words(setup, seat.into())
    }

    fn names(setup: &Setup) -> Vec<String> {
        let players = setup.names.iter().flatten();
        setup.piles.iter().map(|pile| &pile.name).chain(players).cloned().collect()
    }

    fn narrow(view: View<'_, Self>, readings: Meanings) -> Result<Meanings, Problem> {
        orders::narrow(view, readings)
    }

    fn check(view: View<'_, Self>, _: &Plan<Self>, draft: &mut Draft<Self>) -> Verdict {
        orders::check(view, draft)
    }
}
