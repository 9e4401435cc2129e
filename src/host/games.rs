//! The list of games, and the referee that a scenario or a state calls for.

use super::scenarios::ScenarioFiles;
use super::{Error, Result};
use crate::engine::erased::{Adapter, Info, Ruleset};
use crate::games;
use crate::page::listed;
use crate::record::State;
use crate::referee::Referee;

const GAMES: &[&dyn Ruleset] = &[
    #[cfg(feature = "trojan-war")]
    &Adapter::<games::TrojanWar>::NEW,
    #[cfg(feature = "iliad")]
    &Adapter::<games::Iliad>::NEW,
    #[cfg(feature = "gang-warfare")]
    &Adapter::<games::GangWarfare>::NEW,
    #[cfg(feature = "hellenes")]
    &Adapter::<games::Hellenes>::NEW,
    #[cfg(feature = "open-table")]
    &Adapter::<games::OpenTable>::NEW,
];

pub fn rules(name: &str) -> Result<&'static dyn Ruleset> {
    let games = GAMES.iter().copied();
    #[cfg(test)]
    let games = games.chain(crate::referee::toy::rulesets());
    games.clone().find(|rules| rules.info().name == name).ok_or_else(|| {
        let known = listed(games.map(|rules| rules.info().name), "and");
        Error::Usage(format!("This Herald has no game called \"{name}\". It has {known}."))
    })
}

pub(super) fn referee_for(scenario: &ScenarioFiles) -> Result<Referee> {
    let referee = Referee::new(rules(&scenario.rules)?, &scenario.document);
    Ok(referee.map_err(|flaw| scenario.explain(&flaw))?)
}

pub(super) fn referee_of(state: &State) -> Result<Referee> {
    Ok(Referee::of(rules(&state.rules)?, state)?)
}

/// The referee of a game that this Herald is new enough to continue.
pub(super) fn current_referee(state: &State) -> Result<Referee> {
    check_revision(rules(&state.rules)?.info(), state.revision)?;
    referee_of(state)
}

pub(super) fn check_revision(rules: Info, revision: u32) -> Result<()> {
    if revision <= rules.revision {
        return Ok(());
    }
    Err(Error::Usage(format!(
        "The game is under revision {revision} of its rules, and this Herald knows only revision \
         {}. Install a newer Herald.",
        rules.revision
    )))
}

/// The number of the seat that a command line names.
pub fn seat_among(seats: &[String], name: &str) -> Result<usize> {
    seats.iter().position(|seat| seat.eq_ignore_ascii_case(name)).ok_or_else(|| {
        Error::Usage(format!(
            "There is no seat \"{name}\". The seats are {}.",
            listed(seats, "and")
        ))
    })
}
