//! What each event does to the look of the map.

use crate::games::hellenes::{AreaId, Event, Position, Side};

/// A beat is the showing of the cards, one side's actions, one battle, or one turn of the seasons.
pub fn opens_beat(event: &Event) -> bool {
    matches!(
        event,
        Event::Season { .. } | Event::Shown { .. } | Event::Turn { .. } | Event::Battle { .. }
    )
}

pub fn dice(event: &Event) -> Vec<u8> {
    match event {
        Event::Revolt { die, .. }
        | Event::CivilWar { die, .. }
        | Event::ForcedMarch { die, .. }
        | Event::Storm { die, .. }
        | Event::Capitulation { die, .. } => vec![*die],
        Event::Plague { dice, .. } | Event::Fire { dice, .. } | Event::Attrition { dice, .. } => {
            dice.clone()
        }
        Event::PeaceOffered { dice, .. } => dice.to_vec(),
        _ => Vec::new(),
    }
}

pub fn enact(position: &mut Position, beat: &[Event]) -> Option<()> {
    let mut battlefield = None;
    for event in beat {
        match *event {
            // How many blocks fell back is not told.
            Event::ForcedMarch { back: Some(_), .. } => return None,
            Event::Season { year, season } => (position.year, position.season) = (year, season),
            Event::Prestige { track, .. } => position.prestige = track,
            Event::Moved { side, ref trek } => {
                shift(position, side, trek.from, trek.to, trek.blocks)
            }
            Event::Retreated { side, from, to, blocks }
            | Event::Wintered { side, from, to, blocks } => shift(position, side, from, to, blocks),
            Event::Sallied { side, area, blocks } => {
                position[area].inside = position[area].inside.saturating_sub(blocks);
                add(position, side, area, blocks);
            }
            Event::Fortified { side, area, blocks } => {
                remove(position, side, area, blocks);
                position[area].inside = position[area].inside.saturating_add(blocks);
            }
            Event::Mustered { side, area, blocks } => add(position, side, area, blocks),
            Event::Lost { side, area, blocks, .. } => remove(position, side, area, blocks),
            Event::Battle { area, .. } => battlefield = Some(area),
            Event::Hit { side, face: Some(face) } if face.steps == 1 => {
                remove(position, side, battlefield?, 1);
            }
            Event::SiegeLaid { side, area } => position[area].besieger = Some(side),
            Event::SiegeLifted { area, .. } => position[area].besieger = None,
            Event::CityTaken { side, area, .. } => {
                let ground = &mut position[area];
                (ground.holder, ground.besieger, ground.inside) = (Some(side), None, 0);
            }
            _ => {}
        }
    }
    Some(())
}

fn shift(position: &mut Position, side: Side, from: AreaId, to: AreaId, blocks: u8) {
    remove(position, side, from, blocks);
    add(position, side, to, blocks);
}

fn add(position: &mut Position, side: Side, area: AreaId, blocks: u8) {
    position[area].field[side] = position[area].field[side].saturating_add(blocks);
}

/// Those in the field go first, and then those within the walls.
fn remove(position: &mut Position, side: Side, area: AreaId, blocks: u8) {
    let ground = &mut position[area];
    let outside = blocks.min(ground.field[side]);
    ground.field[side] -= outside;
    if ground.holder == Some(side) {
        ground.inside = ground.inside.saturating_sub(blocks - outside);
    }
}
