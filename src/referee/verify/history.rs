//! Just enough of an earlier turn to check a rewind to it.

use std::collections::{BTreeMap, BTreeSet};

use super::require;
use crate::record::{Failure, State, hash, to_value};
use crate::referee::Secrets;
use crate::referee::resolve::Resolution;

/// By turn, the hashes of what a rewind restores, each with its field.
#[derive(Default)]
pub struct History(BTreeMap<u32, Vec<(String, String)>>);

impl History {
    /// Remembers `state` if it is `wanted`, and checks a rewind against the turn that it restores.
    pub fn add(
        &mut self,
        state: &State,
        secrets: &Secrets,
        wanted: &BTreeSet<u32>,
    ) -> Result<(), Failure> {
        let mut traces = vec![
            ("position".into(), hash(&state.position)),
            ("annals".into(), hash(&to_value(&state.annals))),
            ("awaiting".into(), hash(&to_value(&state.awaiting))),
            ("invitation".into(), state.invitation.to_string()),
        ];
        let hands = Resolution::recorded(state, secrets)?.hands.into_iter();
        traces.extend(
            hands.map(|(seat, hand)| (format!("sealed.views.{seat}"), hash(&to_value(&hand)))),
        );
        let restored = state.restores.and_then(|turn| self.0.get(&turn));
        for (now, then) in traces.iter().zip(restored.into_iter().flatten()) {
            require(now == then, state, &now.0, "it is not that of the turn which it restores")?;
        }
        self.0.extend(wanted.contains(&state.turn).then_some((state.turn, traces)));
        Ok(())
    }

    /// Why a rewind could not be checked, if it could not.
    pub fn gap(&self, state: &State) -> Option<Failure> {
        let turn = state.restores.filter(|turn| !self.0.contains_key(turn))?;
        let cause = format!("it goes back to turn {turn}, which is not among the states given");
        Some(Failure::new(state.turn, "restores", cause))
    }
}
