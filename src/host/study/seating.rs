//! How many play a scenario that leaves the number open.

use std::collections::BTreeSet;

use crate::host::games::referee_for;
use crate::host::scenarios::ScenarioFiles;
use crate::host::{Error, Result};
use crate::page::listed;

/// The scenario for `count` players, or as it is.
pub fn for_players(scenario: &ScenarioFiles, count: Option<usize>) -> Result<ScenarioFiles> {
    let mut scenario = scenario.clone();
    let Some(count) = count else { return Ok(scenario) };
    let referee = referee_for(&scenario)?;
    let Some(counts) = referee.scenario.player_counts() else {
        return Err(Error::Usage(format!(
            "This scenario's seats are fixed: {}. Leave out --players, or choose another from \
             herald scenarios.",
            listed(referee.seats(), "and")
        )));
    };
    if !counts.contains(&count) {
        return Err(Error::Usage(format!(
            "This scenario is for {} players, not {count}. Change --players, or choose another \
             from herald scenarios.",
            listed(counts, "or")
        )));
    }
    scenario.document["players"] = count.into();
    Ok(scenario)
}

/// The number of seats that are `taken`, if they are just those of a game for so many.
pub fn implied_players<'a>(
    scenario: &ScenarioFiles,
    taken: impl Iterator<Item = &'a String>,
) -> Option<usize> {
    let taken: BTreeSet<String> = taken.map(|seat| seat.to_ascii_lowercase()).collect();
    let referee = referee_for(&for_players(scenario, Some(taken.len())).ok()?).ok()?;
    let founders = BTreeSet::from_iter(referee.names(&referee.founders()));
    (founders == taken).then_some(taken.len())
}
