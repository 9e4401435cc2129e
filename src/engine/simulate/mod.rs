//! Whole games between bots, in memory, with no text, hash or seal.

#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use rayon::prelude::*;

use super::{Bot, Game, Halt, Log, Match, Outcome, Seat};
use crate::dice::Quick;

/// A game that passes either limit is taken to be endless.
const MAX_MAILS: u64 = 20_000;
const MAX_STEPS: u64 = 5_000_000;

/// The sum of some games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    pub games: u64,
    pub decisions: u64,
    /// By seat. A shared victory counts for each winner.
    pub wins: Vec<u64>,
    pub draws: u64,
    /// How many orders files the players would have sent: one for each awaited seat at each halt.
    pub mails: u64,
    /// The most that one seat sent in one game.
    pub most_mails: u64,
    /// The sums of [`Game::score`], by seat.
    pub scores: Vec<u64>,
    /// The sums of [`Game::counts`].
    pub counts: BTreeMap<&'static str, u64>,
}

/// Why a simulation has no result.
#[derive(Debug, thiserror::Error)]
pub enum SimulationError {
    #[error("a game seems never to end; check the scenario's length and victory conditions")]
    Endless,
    #[error("the threads could not be started ({0}); ask for fewer with --threads")]
    Threads(#[from] rayon::ThreadPoolBuildError),
}

/// Plays `games` games, calling `progress` after each. A seat that `bots` does not reach gets the
/// default bot, and 0 `threads` means one for each core. The result does not depend on `threads`.
pub fn simulate<G: Game>(
    setup: &G::Setup,
    bots: &[Bot],
    games: u64,
    seed: u64,
    threads: usize,
    progress: impl Fn() + Sync,
) -> Result<Tally, SimulationError> {
    let play = |game| play::<G>(setup, bots, seed, game).inspect(|_| progress());
    add_up(G::seats(setup).len(), games, threads, &play)
}

fn add_up(
    seats: usize,
    games: u64,
    threads: usize,
    play: &(dyn Fn(u64) -> Result<Tally, SimulationError> + Sync),
) -> Result<Tally, SimulationError> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build()?;
    let tallies = (0..games).into_par_iter().map(play);
    pool.install(|| tallies.try_reduce(|| Tally::empty(seats), |sum, more| Ok(sum.plus(&more))))
}

/// The dice and the bots draw from separate streams, so that no bot can foresee a roll.
fn play<G: Game>(
    setup: &G::Setup,
    bots: &[Bot],
    seed: u64,
    number: u64,
) -> Result<Tally, SimulationError> {
    let (mut dice, mut luck) = (Quick::stream(seed, number), Quick::stream(seed, !number));
    let (mut game, mut log) = (Match::<G>::new(setup), Log::muted());
    let mut mails = vec![0; game.plans.len()];
    for _ in 0..MAX_STEPS {
        match game.step(&mut dice, &mut log) {
            None => {}
            Some(Halt::Over(outcome)) => return Ok(Tally::of(&game, &outcome, &mails)),
            Some(Halt::Awaiting(_)) if mails.iter().sum::<u64>() >= MAX_MAILS => break,
            Some(Halt::Awaiting(seats)) => {
                for seat in seats {
                    let bot = bots.get(seat.0).copied().unwrap_or_default();
                    let proposal = G::suggest(game.view(seat), &game.plans[seat.0], bot, &mut luck);
                    game.follow(seat, proposal);
                    mails[seat.0] += 1;
                }
            }
        }
    }
    Err(SimulationError::Endless)
}

impl Tally {
    fn empty(seats: usize) -> Self {
        let (wins, scores, counts) = (vec![0; seats], vec![0; seats], BTreeMap::new());
        Self { games: 0, decisions: 0, wins, draws: 0, mails: 0, most_mails: 0, scores, counts }
    }

    fn of<G: Game>(game: &Match<'_, G>, outcome: &Outcome, mails: &[u64]) -> Self {
        let won = |seat| u64::from(outcome.winners.iter().any(|winner| winner.0 == seat));
        let wins = (0..game.plans.len()).map(won).collect();
        let draws = u64::from(outcome.winners.is_empty());
        let counts = G::counts(&game.table.public).into_iter().collect();
        let score = |seat| G::score(&game.table.public, Seat(seat));
        let scores = (0..game.plans.len()).map(score).collect();
        let (most_mails, mails) = (mails.iter().copied().fold(0, u64::max), mails.iter().sum());
        Self { games: 1, decisions: game.decisions, wins, draws, mails, most_mails, scores, counts }
    }

    fn plus(&self, other: &Self) -> Self {
        let by_seat = |ours: &[u64], theirs: &[u64]| {
            ours.iter().zip(theirs).map(|(ours, theirs)| ours + theirs).collect()
        };
        let mut counts = self.counts.clone();
        other.counts.iter().for_each(|(name, count)| *counts.entry(name).or_default() += count);
        Self {
            counts,
            games: self.games + other.games,
            decisions: self.decisions + other.decisions,
            wins: by_seat(&self.wins, &other.wins),
            scores: by_seat(&self.scores, &other.scores),
            draws: self.draws + other.draws,
            mails: self.mails + other.mails,
            most_mails: self.most_mails.max(other.most_mails),
        }
    }
}

/// Wilson's 95% interval for a rate, as fractions of 1.
pub fn wilson(successes: u64, trials: u64) -> (f64, f64) {
    const Z: f64 = 1.959_964;
    if trials == 0 {
        return (0.0, 1.0);
    }
    let (hits, trials) = (successes as f64, trials as f64);
    let centre = (hits + Z * Z / 2.0) / (trials + Z * Z);
    let spread = Z * (hits * (trials - hits) / trials + Z * Z / 4.0).sqrt() / (trials + Z * Z);
    ((centre - spread).max(0.0), (centre + spread).min(1.0))
}
