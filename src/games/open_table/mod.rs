//! The open table: honest dice and secret cards for a game whose rules the players keep themselves.
//!
//! | folder or file | job |
//! | --- | --- |
//! | `setup`, `position`, `event` | the decks, cups and dice; the table and each seat's secrets; the log. No deck is stored: it is whichever cards are nowhere else |
//! | `order`, `orders` | what can be ordered; the grammar, free text, and `check` |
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
mod setup;
mod tabletop;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use self::event::Event;
use self::order::Order;
use self::position::{Position, Secret};
use self::setup::{Player, Setup};
use crate::dice::{Dice, Quick};
use crate::engine::{
    Bot, Draft, Flaw, Game, Language, Log, Next, Outcome, Plan, Proposal, Said, SaidIn, Seat, Table, Verdict, View,
};
use crate::orders::{Grammar, Lexicon, Problem, Readings};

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
        Setup::read(scenario)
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

    fn can_hold(view: View<'_, Self>) -> bool {
        view.secret.fits(view.setup)
    }

    fn can_happen(setup: &Setup, event: &Event) -> bool {
        event.fits(setup)
    }

    fn next(_: &Setup, position: &Position) -> Next {
        let seats = |players: &[Player]| players.iter().map(|&player| player.into()).collect();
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

    fn apply(setup: &Setup, table: &mut Table<Self>, seat: Seat, orders: Vec<Order>, dice: &mut dyn Dice, log: &mut Log<Self>) {
        let write = |order: &Order| Self::write_order(setup, order);
        rules::Mover { setup, table, who: seat.into(), dice, log }.play(&orders, write);
    }

    fn is_decision(orders: &Vec<Order>) -> bool {
        orders.iter().any(|order| *order != Order::Pass)
    }

    fn adopt(view: View<'_, Self>, plan: &mut Plan<Self>, orders: Vec<Order>) {
        let passes = orders.is_empty() && view.public.asked.contains(&view.seat.into());
        plan.orders = if passes { [Order::Pass].into() } else { orders.into() };
    }

    fn suggest(view: View<'_, Self>, _: &Plan<Self>, bot: Bot, luck: &mut Quick) -> Proposal<Self> {
        let orders = if bot == Bot::Random { bots::at_random(view, luck) } else { Vec::new() };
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
        setup.piles.iter().map(|pile| pile.name.clone()).chain(setup.given_names().map(|it| it.0.into())).collect()
    }

    fn doubt(said: &SaidIn<Self>) -> Result<(), Problem> {
        let Said::Order(order) = said;
        orders::doubt(order)
    }

    fn narrow(view: View<'_, Self>, readings: Readings<SaidIn<Self>>) -> Result<Readings<SaidIn<Self>>, Problem> {
        orders::narrow(view, readings)
    }

    fn check(view: View<'_, Self>, _: &Plan<Self>, draft: &mut Draft<Self>) -> Verdict {
        orders::check(view, draft)
    }
}
