//! What each card's event does, in a line.

use super::words::{figure, place, up_to};
use crate::games::hellenes::{CardId, Effect, Setup, Timing};

/// `New Year only. Leader: ...`.
pub fn event(setup: &Setup, card: CardId) -> String {
    let when = match setup[card].when {
        Some(Timing::NewYear) => " New Year only.",
        Some(Timing::Season) => " Not at New Year.",
        None => "",
    };
    format!("{}.{when}", effect(setup, setup[card].effect))
}

pub fn effect(setup: &Setup, effect: Effect) -> String {
    let tables = &setup.tables;
    match effect {
        Effect::Leader(0) => "A leader who adds no actions".into(),
        Effect::Leader(actions) => {
            format!(
                "A leader: {} more with each card played for actions",
                figure(actions, "action")
            )
        }
        Effect::Taxes => "Athens has 1 action more with each card played for actions, and each \
                          Revolt card brings one revolt more"
            .into(),
        Effect::PersianAid => "Sparta has 1 action more each turn and may recruit Persians and E1 \
                               fleets, but pays 1 prestige a year, and revolts are fewer"
            .into(),
        Effect::PeaceFaction => "At the next New Year whoever leads by 5 may offer peace, for 1 \
                                 prestige, by a standing order"
            .into(),
        Effect::Revolt(region) => format!(
            "A subject city with no Athenian block, in the region {}, revolts on {} or more",
            &setup.map[region], tables.revolts.regional
        ),
        Effect::HelotRevolt(area) => format!("The helots rise in {}", place(setup, area)),
        Effect::Rally { place: area, blocks } => format!(
            "Up to {} of its people muster in {}, unless the enemy is there",
            figure(blocks, "block"),
            place(setup, area)
        ),
        Effect::CivilWar => format!(
            "A city with no enemy block joins you on a die of at least its value + {}; add {} if you \
             besiege it",
            tables.civil_war, tables.civil_war_siege
        ),
        Effect::Plague => format!(
            "Each enemy block in one province loses a step on {}, or {} if besieged",
            up_to(tables.plague),
            up_to(tables.plague.saturating_mul(2).min(6))
        ),
        Effect::Levy(steps) => format!("Adds {} to damaged blocks at home", figure(steps, "step")),
        Effect::Prestige(points) => format!("Gains {points} prestige"),
        Effect::Surprise(actions) => {
            format!("Gives {} at an event's speed", figure(actions, "action"))
        }
        Effect::Setback(actions) => {
            format!("The enemy loses {} this season", figure(actions, "action"))
        }
        Effect::Exile => "The enemy's leader leaves play".into(),
        Effect::Favour { god, favours } => {
            format!("Gives {} with {god}", figure(favours, "favour"))
        }
        Effect::Repeal => "One Persian Aid leaves play".into(),
    }
}
