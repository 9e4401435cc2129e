//! The position in a state file, where areas go by name.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::{Ground, Position, Purpose, Step, Turn};
use crate::engine::{Flaw, decode, require};
use crate::games::hellenes::{AreaId, Season, Setup, Side};

/// Each block moves once a turn, so no turn has more treks than a side has blocks.
const MOST_TREKS: usize = 100;

#[derive(Deserialize)]
struct Areas {
    areas: BTreeMap<String, Ground>,
}

impl Position {
    pub fn save(&self, setup: &Setup) -> Value {
        let notable = setup.map.ids().filter(|&area| self[area] != Ground::default());
        let areas: Map<_, _> =
            notable.map(|area| (setup.map.name(area).into(), json!(self[area]))).collect();
        let mut saved = json!(self);
        saved["areas"] = areas.into();
        saved
    }

    pub fn load(setup: &Setup, saved: &Value) -> Result<Self, Flaw> {
        let Areas { areas } = decode(saved)?;
        let mut rest = saved.clone();
        rest.as_object_mut().map(|fields| fields.remove("areas"));
        let mut position: Self = decode(&rest)?;
        position.areas = vec![Ground::default(); setup.map.ids().len()];
        for (name, ground) in areas {
            let flaw = |cause| Flaw::at(format!("areas.{name}"), cause);
            let area = setup.map.find(&name).map_err(flaw)?;
            ground.validate(setup, area).map_err(|cause| flaw(cause.into()))?;
            position[area] = ground;
        }
        position.validate(setup).map(|()| position)
    }

    fn validate(&self, setup: &Setup) -> Result<(), Flaw> {
        let years = setup.last_year..=setup.first_year;
        require(years.contains(&self.year), "year", "it is not a year of this scenario")?;
        let is_used = |card| setup.deck().any(|it| it == card);
        let cause = "the scenario has no such card";
        require(self.played.iter().copied().all(is_used), "played", cause)?;
        let stays = |&card| is_used(card) && setup[card].effect.stays_in_play();
        require(self.in_play.iter().all(stays), "in-play", "no such card can stay in play")?;
        for play in Side::BOTH.into_iter().filter_map(|side| self.plays[side]) {
            require(is_used(play.card), "plays", cause)?;
            let is_sacrifice = matches!(play.purpose, Purpose::Sacrifice(_));
            require(!is_sacrifice, "plays", "a sacrifice has no turn")?;
        }
        let is_pair = |sides: &[Side]| matches!(sides, [] | [_] | [Side::Athens, Side::Sparta]);
        require(is_pair(&self.consult), "consult", "it lists athens, sparta, or both in order")?;
        let in_season = self.season != Season::NewYear;
        let is_possible = match &self.step {
            Step::Commit(sides) => is_pair(sides),
            Step::Open(side) => in_season && self.plays[*side].is_some(),
            Step::Act(turn) | Step::Fight(turn) => in_season && turn.is_on(setup),
            Step::Muster | Step::Deal | Step::Quarters | Step::Reckoning | Step::Over(_) => true,
        };
        require(is_possible, "step", "no game could have come to it")
    }
}

impl Ground {
    fn validate(&self, setup: &Setup, area: AreaId) -> Result<(), &'static str> {
        let area = &setup.map[area];
        if area.is_sea && self.holder.is_some() {
            Err("nobody holds a sea")
        } else if area.city.is_none() && (self.inside > 0 || self.besieger.is_some()) {
            Err("there is no city here")
        } else if self.inside > 0 && self.holder.is_none() {
            Err("a neutral city has no blocks inside")
        } else {
            Ok(())
        }
    }
}

impl Turn {
    fn is_on(&self, setup: &Setup) -> bool {
        let routes = self.treks.iter().flat_map(|trek| trek.route());
        let sieges = self.assaults.iter().chain(&self.called_off).copied();
        self.treks.len() <= MOST_TREKS && routes.chain(sieges).all(|area| setup.map.contains(area))
    }
}
