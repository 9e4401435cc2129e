//! Hellenes: Campaigns of the Peloponnesian War (Craig Besinque, GMT 2009), in an adaptation.
//!
//! | folder or file | job |
//! | --- | --- |
//! | `setup`, `position` | the map, blocks, cards and tables; the public counts and each side's secret. Blocks that look alike share an id, so none can be tracked |
//! | `rules` | a file for each chapter. `Board` answers public questions, `SideView` judges one side's actions, and `BoardMut` carries them out. Battles run whole, on the standing orders that both sides hand over |
//! | `orders` | the grammar, the spending of a plan, and `Rehearsal`, which tries a turn on a copy for `check`, the examples and the bots |
//! | `prose`, `picture` | the report |
//! | `tabletop` | the board: what can be tapped, what is offered, and the replay |
//! | `bots` | `steady`, `novice` and `random` |

mod action;
mod bots;
mod calendar;
mod event;
mod fit;
mod god;
mod orders;
mod picture;
mod position;
mod prose;
mod rules;
mod setup;
mod side;
mod standing;
mod tabletop;
#[cfg(test)]
mod tests;
mod words;

use serde_json::Value;

use self::action::{Action, Arm, Group, Move, Pick, Sort, Way};
use self::calendar::{Era, Season};
use self::event::{Allowance, Event, Fall, Loss, Uprising};
use self::god::God;
use self::orders::Order;
use self::position::{
    Deed, Ending, Face, Finish, GroupMove, Level, Piece, Play, Position, Purpose, Secret, Step,
    Turn,
};
use self::rules::{Board, BoardMut, Choice};
use self::setup::{
    AreaId, Block, BlockId, CardId, Chart, Effect, Kind, Map, PeopleId, Pool, Rating, RegionId,
    Setup, Theatre, Timing,
};
use self::side::{BySide, Side};
use self::standing::{AppealPolicy, Standing, When};
use crate::dice::{Dice, Quick};
use crate::engine::{
    Bot, Draft, Flaw, Game, Language, Log, Next, Outcome, Plan, Proposal, SaidIn, Seat, Table,
    Verdict, View,
};
use crate::orders::{Grammar, Lexicon, Problem, Readings};

/// The rules of Hellenes.
pub struct Hellenes;

impl Game for Hellenes {
    const NAME: &'static str = "hellenes";
    const REVISION: u32 = 2;

    type Setup = Setup;
    type Public = Position;
    type Secret = Secret;
    type Order = Order;
    type Standing = Standing;
    type Choice = Choice;
    type Event = Event;

    fn setup(scenario: &Value) -> Result<Setup, Flaw> {
        Setup::read(scenario)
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

    fn can_hold(view: View<'_, Self>) -> bool {
        view.secret.fits(view.setup, view.public, view.seat.into())
    }

    fn can_happen(setup: &Setup, event: &Event) -> bool {
        event.fits(setup)
    }

    fn next(setup: &Setup, position: &Position) -> Next {
        match (&position.step, Board::new(setup, position).asked()) {
            (Step::Over(ending), _) => {
                Next::Over(Outcome { winners: Vec::from_iter(ending.winner.map(Side::seat)) })
            }
            (_, []) => Next::Auto,
            (_, asked) => Next::Ask(asked.iter().map(|side| side.seat()).collect()),
        }
    }

    fn advance(setup: &Setup, table: &mut Table<Self>, dice: &mut dyn Dice, log: &mut Log<Self>) {
        BoardMut::new(setup, table, dice, log).advance();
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
        BoardMut::new(setup, table, dice, log).apply(seat.into(), choice);
    }

    fn is_decision(choice: &Choice) -> bool {
        matches!(choice, Choice::Commit(..) | Choice::Resume | Choice::Act(_))
    }

    /// New orders replace the whole queue.
    fn adopt(_: View<'_, Self>, plan: &mut Plan<Self>, orders: Vec<Order>) {
        plan.orders = orders.into();
    }

    fn suggest(
        view: View<'_, Self>,
        plan: &Plan<Self>,
        bot: Bot,
        luck: &mut Quick,
    ) -> Proposal<Self> {
        bots::suggest(view.into(), &plan.standing, bot, luck)
    }
}

impl Language for Hellenes {
    fn grammar() -> &'static Grammar {
        &words::GRAMMAR
    }

    fn lexicon(setup: &Setup, seat: Seat) -> impl Lexicon {
        words::Words { setup, side: seat.into() }
    }

    fn names(setup: &Setup) -> Vec<String> {
        setup.map.names().words()
    }

    fn vet(_: &Setup, _: Seat, said: &SaidIn<Self>) -> Result<(), Problem> {
        orders::vet(said)
    }

    fn narrow(
        view: View<'_, Self>,
        readings: Readings<SaidIn<Self>>,
    ) -> Result<Readings<SaidIn<Self>>, Problem> {
        Ok(orders::narrow(view.into(), readings))
    }

    fn supersedes(new: &Standing, old: &Standing) -> bool {
        new.supersedes(old)
    }

    fn check(view: View<'_, Self>, _: &Plan<Self>, draft: &mut Draft<Self>) -> Verdict {
        orders::check(view.into(), draft)
    }
}
