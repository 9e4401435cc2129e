//! Questions about a scenario, with no game in progress.

use std::time::Instant;

use super::scenarios::Scenario;
use super::seating::for_players;
use super::{Error, Result};
use crate::engine::{self, Answer, Bot, Narrator, Scene, SimulationError, Tally};
use crate::page::{Page, listed};
use crate::referee::Referee;

pub(super) fn referee<G: Narrator>(scenario: &Scenario) -> Result<Referee<G>> {
    Ok(Referee::new(&scenario.document).map_err(|flaw| scenario.explain(&flaw))?)
}

/// The number of the seat that a command line names.
pub(super) fn seat_among(seats: &[String], name: &str) -> Result<usize> {
    seats.iter().position(|seat| seat.eq_ignore_ascii_case(name)).ok_or_else(|| {
        Error::Usage(format!(
            "There is no seat \"{name}\". The seats are {}.",
            listed(seats, "and")
        ))
    })
}

pub struct Summary {
    pub seats: Vec<String>,
    pub briefing: Page,
}

pub fn describe<G: Narrator>(scenario: &Scenario) -> Result<Summary> {
    let referee = referee::<G>(scenario)?;
    Ok(Summary { seats: referee.seats().to_vec(), briefing: G::briefing(referee.setup()) })
}

pub fn odds<G: Narrator>(scenario: &Scenario, question: &str) -> Result<Answer> {
    let referee = referee::<G>(scenario)?;
    let (setup, public) = (referee.setup(), &G::start(referee.setup()));
    Ok(G::odds(&Scene { setup, public, events: &[], reader: None }, question)?)
}

/// A simulation to run.
pub struct Trial<'a> {
    pub games: u64,
    /// By default, the scenario's.
    pub players: Option<usize>,
    /// For one seat, or with `None` for every seat that is not named.
    pub bots: &'a [(Option<String>, Bot)],
    pub seed: u64,
    /// 0 means one for each core.
    pub threads: usize,
    /// Called after each game.
    pub progress: &'a (dyn Fn() + Sync),
}

/// A simulation's results. The lists are in the order of the seats.
pub struct Trials {
    pub seats: Vec<String>,
    pub bots: Vec<Bot>,
    pub tally: Tally,
    pub seconds: f64,
}

pub fn simulate<G: Narrator>(scenario: &Scenario, trial: &Trial<'_>) -> Result<Trials> {
    let referee = referee::<G>(&for_players::<G>(scenario, trial.players)?)?;
    let mut seats = referee.seats().to_vec();
    let usual = trial.bots.iter().rfind(|(seat, _)| seat.is_none()).map(|&(_, bot)| bot);
    let mut bots = vec![usual.unwrap_or_default(); seats.len()];
    for (seat, bot) in trial.bots {
        if let Some(seat) = seat {
            bots[seat_among(&seats, seat)?] = *bot;
        }
    }
    let began = Instant::now();
    let Trial { games, seed, threads, progress, .. } = *trial;
    let tally = engine::simulate::<G>(referee.setup(), &bots, games, seed, threads, progress)
        .map_err(|error: SimulationError| {
            Error::Usage(format!("The simulation stopped: {error}."))
        })?;
    // Spare seats come last, and no bot ever takes one.
    seats.truncate(referee.founders().len());
    Ok(Trials { seats, bots, tally, seconds: began.elapsed().as_secs_f64() })
}
