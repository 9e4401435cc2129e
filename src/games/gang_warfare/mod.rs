//! Gang Warfare in the Age of Bronze (Don Wolff, 2000): Heroes and their clans fight for honour.
//!
//! | folder or file | job |
//! | --- | --- |
//! | `geometry` | rectangular bases at any heading, in whole millimetres and degrees |
//! | `setup`, `position`, `cards`, `ids` | the scenario and its charts; the ledger, the table and the agenda of pending steps; the decks |
//! | `rules` | a file for each chapter, through `Board` and `BoardMut`. `Trip` plans one move within its allowance, and `detour` finds its way |
//! | `orders` | the grammar; `Interpreter` turns a deed into something legal, for play and for `check` alike; the queues |
//! | `prose`, `picture` | the report. The story is folded for each reader, and the picture is the same for all |
//! | `tabletop` | the board: what can be tapped, what is offered, and the replay |
//! | `bots` | `steady`, `novice` and `random` |

mod bots;
mod cards;
mod event;
mod geometry;
mod ids;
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

use serde_json::Value;

use self::cards::{Card, Deck};
use self::event::Event;
use self::ids::{ClanId, Figure, Man, Name, Player, Side, StandId};
use self::orders::{Decision, Order, Standing, StopLevels};
use self::position::{GameEnd, Position, Step};
use self::rules::{Board, BoardMut, Choice};
use self::setup::Setup;
use crate::dice::{Dice, Quick};
use crate::engine::{
    Bot, Draft, Flaw, Game, Language, Log, Next, Outcome, Plan, Proposal, SaidIn, Seat, Table,
    Verdict, View,
};
use crate::orders::{Grammar, Lexicon, Problem, Readings};

/// The rules of Gang Warfare in the Age of Bronze.
pub struct GangWarfare;

impl Game for GangWarfare {
    const NAME: &'static str = "gang-warfare";
    const REVISION: u32 = 2;

    type Setup = Setup;
    type Public = Position;
    type Secret = StopLevels;
    type Order = Order;
    type Standing = Standing;
    type Choice = Decision;
    type Event = Event;

    fn setup(scenario: &Value) -> Result<Setup, Flaw> {
        Setup::read(scenario, orders::is_reserved)
    }

    fn seats(setup: &Setup) -> Vec<String> {
        setup.players().map(|player| player.to_string()).collect()
    }

    fn player_counts(setup: &Setup) -> Option<RangeInclusive<usize>> {
        Some(setup.player_counts.clone())
    }

    fn is_seated(_: &Setup, position: &Position, seat: Seat) -> bool {
        position[Player::from(seat)].status.is_enrolled()
    }

    fn roll_call(setup: &Setup, position: &Position) -> Option<u32> {
        matches!(position.step(), Some(Step::SignUp(_))).then_some(setup.sign_up_hours)
    }

    fn introduce(setup: &mut Setup, seat: Seat, name: &str) {
        setup.introduce(seat.into(), name);
    }

    fn start(setup: &Setup) -> Position {
        Position::new(setup)
    }

    fn save(_: &Setup, position: &Position) -> Value {
        serde_json::json!(position)
    }

    fn load(setup: &Setup, position: &Value) -> Result<Position, Flaw> {
        Position::load(setup, position)
    }

    fn can_happen(setup: &Setup, event: &Event) -> bool {
        position::stranger(&serde_json::json!(event), setup.players().count()).is_none()
    }

    fn next(setup: &Setup, position: &Position) -> Next {
        let seats = |players: &[Player]| players.iter().map(|player| player.seat()).collect();
        match (&position.verdict, Board::new(setup, position).asked()) {
            (Some(verdict), _) => Next::Over(Outcome { winners: seats(&verdict.winners) }),
            (None, []) => Next::Auto,
            (None, asked) => Next::Ask(seats(asked)),
        }
    }

    fn advance(setup: &Setup, table: &mut Table<Self>, dice: &mut dyn Dice, log: &mut Log<Self>) {
        BoardMut::new(setup, &mut table.public, dice, log).advance();
    }

    fn choose(
        view: View<'_, Self>,
        plan: &mut Plan<Self>,
        log: &mut Log<Self>,
    ) -> Option<Decision> {
        orders::choose(view.into(), view.secret, plan, log)
    }

    fn apply(
        setup: &Setup,
        table: &mut Table<Self>,
        seat: Seat,
        Decision { choice, stop_levels }: Decision,
        dice: &mut dyn Dice,
        log: &mut Log<Self>,
    ) {
        if let Some(stop_levels) = stop_levels {
            table.secrets[seat.0] = stop_levels;
        }
        BoardMut::new(setup, &mut table.public, dice, log).apply(seat.into(), choice);
    }

    fn is_decision(decision: &Decision) -> bool {
        matches!(decision.choice, Choice::Act(_))
    }

    fn counts(position: &Position) -> Vec<(&'static str, u64)> {
        let books = position.annals.iter().filter(|annal| annal.scale.is_some());
        let rounds = books.clone().map(|annal| u64::from(annal.rounds)).sum();
        let slain = position.clans.iter().map(|clan| clan.fallen.len() as u64).sum();
        let is_homeric =
            |verdict: &position::Verdict| matches!(verdict.reason, GameEnd::Homeric(_));
        vec![
            ("books", books.count() as u64),
            ("rounds", rounds),
            ("slain Heroes", slain),
            ("Homeric Heroes", position.verdict.as_ref().is_some_and(is_homeric).into()),
        ]
    }

    fn score(position: &Position, seat: Seat) -> u64 {
        position.score(seat.into()).into()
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

impl Language for GangWarfare {
    fn grammar() -> &'static Grammar {
        &orders::GRAMMAR
    }

    fn lexicon(setup: &Setup, seat: Seat) -> impl Lexicon {
        orders::Words { setup, player: seat.into() }
    }

    fn names(setup: &Setup) -> Vec<String> {
        [setup.men.words(), setup.clan_names.words()].concat()
    }

    fn vet(setup: &Setup, seat: Seat, said: &SaidIn<Self>) -> Result<(), Problem> {
        orders::vet(setup, seat.into(), said)
    }

    fn doubt(said: &SaidIn<Self>) -> Result<(), Problem> {
        orders::doubt(said)
    }

    fn narrow(
        view: View<'_, Self>,
        readings: Readings<SaidIn<Self>>,
    ) -> Result<Readings<SaidIn<Self>>, Problem> {
        orders::narrow(view.into(), readings)
    }

    fn wins_by_coming_first(standing: &Standing) -> bool {
        standing.task().is_none()
    }

    fn supersedes(new: &Standing, old: &Standing) -> bool {
        new.supersedes(old)
    }

    fn check(view: View<'_, Self>, plan: &Plan<Self>, draft: &mut Draft<Self>) -> Verdict {
        orders::check(view.into(), plan, draft)
    }
}
