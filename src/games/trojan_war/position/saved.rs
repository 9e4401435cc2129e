//! The position in a state file, where heroes go by name and nothing can be taken on trust.

use serde_json::{Map, Value, json};

use super::{Piece, Position, Step};
use crate::engine::{Flaw, decode};
use crate::games::trojan_war::{HeroId, Hex, Setup};

impl Position {
    pub fn save(&self, setup: &Setup) -> Value {
        let mut saved = json!(self);
        let in_play = setup.roster.all().filter(|&hero| self[hero] != Piece::default());
        let heroes: Map<_, _> =
            in_play.map(|hero| (setup.name(hero).into(), json!(self[hero]))).collect();
        saved["heroes"] = heroes.into();
        name_heroes(setup, &mut saved);
        saved
    }

    pub fn load(setup: &Setup, saved: &Value) -> Result<Self, Flaw> {
        let flaw = |cause: String| Flaw::at("position", cause);
        let listed = saved.get("heroes").and_then(Value::as_object);
        let listed = listed.ok_or_else(|| flaw("it lists no heroes".into()))?;
        if let Some(stranger) = listed.keys().find(|name| setup.roster.called(name).is_none()) {
            return Err(flaw(format!("{stranger} is not in the roster")));
        }
        let piece = |hero| listed.get(setup.name(hero)).cloned().unwrap_or_else(|| json!({}));
        let mut saved = saved.clone();
        saved["heroes"] = setup.roster.all().map(piece).collect();
        number_heroes(setup, &mut saved).map_err(flaw)?;

        let position: Self = decode(&saved)?;
        let rules = setup.special.len();
        let fits = (1..=setup.battles.len()).contains(&position.battle.into())
            && position.game_turn <= setup.battles[usize::from(position.battle) - 1].turns
            && position.special.len() == rules
            && !matches!(position.step, Step::Omen { rule, .. } if rule >= rules)
            && (position.step != Step::Council
                || usize::from(position.battle) < setup.battles.len());
        if fits { Ok(position) } else { Err(flaw("it does not fit the scenario".into())) }
    }
}

/// Puts a name in place of every [`HeroId`].
fn name_heroes(setup: &Setup, value: &mut Value) {
    if value.get("#").is_some()
        && let Ok(hero) = decode::<HeroId>(value)
    {
        *value = setup.name(hero).into();
    }
    children(value).for_each(|child| name_heroes(setup, child));
}

/// Undoes [`name_heroes`], and on the way checks that every hex is on the map.
fn number_heroes(setup: &Setup, value: &mut Value) -> Result<(), String> {
    let Some(text) = value.as_str() else {
        if value.get("#").is_some() {
            return Err("a hero is given by number and not by name".into());
        }
        return children(value).try_for_each(|child| number_heroes(setup, child));
    };
    if let Some(hero) = setup.roster.called(text) {
        *value = json!(hero);
    } else if text.parse::<Hex>().is_ok_and(|hex| !setup.map.contains(hex)) {
        return Err(format!("{text} is off the map"));
    }
    Ok(())
}

fn children(value: &mut Value) -> Box<dyn Iterator<Item = &mut Value> + '_> {
    match value {
        Value::Array(items) => Box::new(items.iter_mut()),
        Value::Object(fields) => Box::new(fields.values_mut()),
        _ => Box::new(std::iter::empty()),
    }
}
