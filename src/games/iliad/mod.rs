//! Iliad (Dominique Ehrhard, Asmodée 2006): rival Greek commanders lay out armies of cards.
//!
//! | folder or file | job |
//! | --- | --- |
//! | `cards`, `army`, `setup`, `position` | the cards, an army and its strength, the scenario, the table and each seat's secret. No deck is stored: it is whichever cards are nowhere else |
//! | `rules` | the deal, attacks, the siege, unloading a horse and the spoils, through `Board` and `BoardMut` |
//! | `orders` | the grammar, and the queue, from which play and `check` take each turn alike |
//! | `prose`, `picture` | the report. `TableView` is the table as one reader sees it, for the picture, the diagram and the text |
//! | `tabletop` | the board: what can be tapped, what is offered, and the replay |
//! | `bots` | `steady` and `random` |

mod army;
mod bots;
mod cards;
mod event;
mod orders;
mod picture;
mod player;
mod position;
mod prose;
mod rules;
mod setup;
mod tabletop;
#[cfg(test)]
mod tests;

use serde_json::Value;

use self::army::{Army, Phalanx, Place, Target};
use self::cards::{Card, Hero, Oracle, Prize, Tile};
use self::event::Event;
use self::orders::{Order, Standing};
use self::player::{Player, Team};
use self::position::{Position, Secret, Step};
use self::rules::{Board, BoardMut, Choice};
use self::setup::Setup;
use crate::dice::{Dice, Quick};
use crate::engine::{
    Bot, Draft, Flaw, Game, Language, Log, Next, Outcome, Plan, Proposal, SaidIn, Seat, Table,
    Verdict, View,
};
use crate::orders::{Grammar, Lexicon, Problem, Readings};

/// The rules of Iliad.
pub struct Iliad;

impl Game for Iliad {
    const NAME: &'static str = "iliad";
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

    fn seats(setup: &Setup) -> Vec<String> {
        setup.players().map(String::from).collect()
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

    fn can_hold(view: View<'_, Self>) -> bool {
        view.secret.fits(&view.public[Player::from(view.seat)])
    }

    fn next(setup: &Setup, position: &Position) -> Next {
        let seats = |players: &[Player]| players.iter().map(|player| player.seat()).collect();
        match (&position.step, Board::new(setup, position).asked()) {
            (Step::Over(ending), _) => Next::Over(Outcome { winners: seats(&ending.winners) }),
            (_, []) => Next::Auto,
            (_, asked) => Next::Ask(seats(asked)),
        }
    }

    fn advance(setup: &Setup, table: &mut Table<Self>, dice: &mut dyn Dice, log: &mut Log<Self>) {
        BoardMut::new(setup, table, log).advance(dice);
    }

    fn choose(view: View<'_, Self>, plan: &mut Plan<Self>, log: &mut Log<Self>) -> Option<Choice> {
        orders::choose(view.into(), plan, log)
    }

    fn apply(
        setup: &Setup,
        table: &mut Table<Self>,
        seat: Seat,
        choice: Choice,
        _: &mut dyn Dice,
        log: &mut Log<Self>,
    ) {
        BoardMut::new(setup, table, log).apply(seat.into(), choice);
    }

    fn is_decision(choice: &Choice) -> bool {
        matches!(choice, Choice::Play(..) | Choice::Attack(_) | Choice::Take(_))
    }

    fn counts(position: &Position) -> Vec<(&'static str, u64)> {
        vec![("cards", position.cards_played.into()), ("sieges", position.siege.into())]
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

impl Language for Iliad {
    fn grammar() -> &'static Grammar {
        &orders::GRAMMAR
    }

    fn lexicon(setup: &Setup, seat: Seat) -> impl Lexicon {
        orders::Words(Some((setup, seat.into())))
    }

    fn names(setup: &Setup) -> Vec<String> {
        let given = setup.players().filter_map(|player| setup.given_name(player));
        given.map(String::from).chain(Card::ALL.map(String::from)).collect()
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

    fn wins_by_coming_first(standing: &Standing) -> bool {
        matches!(standing, Standing::Prefer(_) | Standing::DiscardFirst(_))
    }

    fn check(view: View<'_, Self>, _: &Plan<Self>, draft: &mut Draft<Self>) -> Verdict {
        orders::check(view.into(), draft)
    }
}
