//! Questions about a scenario, with no game in progress.

mod seating;

use std::time::Instant;

pub(super) use seating::{for_players, implied_players};

use super::games::{referee_for, seat_among};
use super::scenarios::ScenarioFiles;
use super::{Error, Result};
use crate::engine::erased::{EventError, Simulation};
use crate::engine::{Answer, Bot, Tally};
use crate::page::Page;

pub struct Summary {
    pub seats: Vec<String>,
    pub briefing: Page,
}

pub fn describe(scenario: &ScenarioFiles) -> Result<Summary> {
    let referee = referee_for(scenario)?;
    Ok(Summary { seats: referee.seats().to_vec(), briefing: referee.scenario.briefing() })
}

/// The chances of a contest, before anything is deployed.
pub fn scenario_odds(scenario: &ScenarioFiles, question: &str) -> Result<Answer> {
    let referee = referee_for(scenario)?;
    let start = referee.scenario.start();
    let narration = start.narrate(None, &[], &[]);
    let narration = narration
        .map_err(|(EventError::Public(it) | EventError::Confided(it))| scenario.explain(&it))?;
    Ok(narration.odds(question)?)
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

pub fn simulate(scenario: &ScenarioFiles, trial: &Trial<'_>) -> Result<Trials> {
    let referee = referee_for(&for_players(scenario, trial.players)?)?;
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
    let tally =
        referee.scenario.simulate(&Simulation { bots: &bots, games, seed, threads, progress });
    let tally = tally.map_err(|error| Error::Usage(format!("The simulation stopped: {error}.")))?;
    // Spare seats come last, and no bot ever takes one.
    seats.truncate(referee.founders().len());
    Ok(Trials { seats, bots, tally, seconds: began.elapsed().as_secs_f64() })
}
