//! One turn: open the state, accept orders, play, seal and sign. Also its reports, and its audit,
//! which replays it. Nothing here touches a file or reads a clock.

mod accept;
mod accepted;
mod account;
mod claim;
mod counsel;
mod crossing;
mod disclosure;
mod form;
mod frame;
mod handshake;
mod header;
mod irregular;
mod keeper;
mod levers;
mod report;
mod resolve;
mod revision;
mod ruling;
mod scene;
mod tableau;
mod time;
#[cfg(test)]
pub mod toy;
mod turn;
mod verify;
mod view;
mod zone;

pub use accept::{Submission, address_press, discreet};
pub use accepted::Accepted;
pub use claim::Debt;
pub use crossing::{Branch, Crossing};
pub use form::seated_bot;
pub use frame::{Report, WRITTEN_BY};
pub use irregular::MOST_NOTICES;
pub use keeper::{Destination, Keeper, Post, Secrets};
pub use report::{Audience, Backstory, UNSEEN};
pub use revision::Revision;
pub use ruling::{Decision, Resignation, Successor};
pub use tableau::{Seated, Tableau};
pub use time::{ABSENT, announce, how_long, when, when_in};
pub use turn::{Charter, Moment};
pub use verify::{Audit, Codes, Doubt, Evidence, Lever, LeverKind, Proof, SentOrders, turns};
pub use view::Reader;
pub use zone::Zone;

use std::collections::BTreeMap;

use serde_json::Value;

use crate::engine::erased::{Info, Position, Ruleset, Scenario};
use crate::engine::{Flaw, Seat};
use crate::record::{Failure, Occupant, State};

/// A set of rules with one scenario set up. It serves every turn of a game.
pub struct Referee {
    pub rules: Info,
    pub scenario: Box<dyn Scenario>,
    seats: Vec<String>,
}

impl Referee {
    pub fn new(rules: &dyn Ruleset, scenario: &Value) -> Result<Self, Flaw> {
        let scenario = rules.set_up(scenario)?;
        let seats = scenario.seats();
        // A seat's name goes into paths and preimages.
        let plain = |letter: char| matches!(letter, 'a'..='z' | '0'..='9' | '-');
        match seats.iter().find(|seat| seat.is_empty() || !seat.chars().all(plain)) {
            Some(seat) => {
                Err(Flaw::at("seats", format!("\"{seat}\" may hold only a-z, digits and dashes")))
            }
            None => Ok(Self { rules: rules.info(), scenario, seats }),
        }
    }

    /// The referee of the game that `state` belongs to.
    pub fn of(rules: &dyn Ruleset, state: &State) -> Result<Self, Failure> {
        let referee = Self::new(rules, &state.scenario).map_err(flawed(state, "scenario"))?;
        if state.seats.len() != referee.seats.len()
            || !referee.seats.iter().all(|seat| state.seats.contains_key(seat))
        {
            return Err(Failure::new(state.turn, "seats", "they are not the scenario's seats"));
        }
        Ok(referee.introduced(&state.seats))
    }

    /// Tells the game the names of the players who have one.
    pub fn introduced(mut self, occupants: &BTreeMap<String, Occupant>) -> Self {
        for (number, seat) in self.seats.iter().enumerate() {
            if let Some(name) = occupants.get(seat).and_then(|occupant| occupant.name.as_ref()) {
                self.scenario.introduce(Seat(number), name);
            }
        }
        self
    }

    /// In the scenario's order.
    pub fn seats(&self) -> &[String] {
        &self.seats
    }

    /// The seats that are in the game when it begins.
    pub fn founders(&self) -> Vec<Seat> {
        let start = self.scenario.start();
        self.each_seat().filter(|&seat| start.is_seated(seat)).collect()
    }

    fn each_seat(&self) -> impl Iterator<Item = Seat> + use<> {
        (0..self.seats.len()).map(Seat)
    }

    pub fn position(&self, state: &State) -> Result<Box<dyn Position + '_>, Failure> {
        self.scenario.load(&state.position).map_err(flawed(state, "position"))
    }

    fn seat(&self, state: &State, name: &str) -> Result<Seat, Failure> {
        let seat = self.seats.iter().position(|seat| seat == name).map(Seat);
        seat.ok_or_else(|| Failure::new(state.turn, "seats", format!("there is no seat {name}")))
    }

    pub fn names(&self, seats: &[Seat]) -> Vec<String> {
        seats.iter().map(|seat| self.seats[seat.0].clone()).collect()
    }
}

/// For `map_err`: places a flaw within a field of a state.
fn flawed<'a>(state: &'a State, field: &'a str) -> impl Fn(Flaw) -> Failure + 'a {
    move |flaw| Failure::new(state.turn, field, flaw.to_string())
}
