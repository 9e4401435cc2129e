//! Where the close-ups lie.

use super::{ReaderView, heading};
use crate::games::hellenes::{AreaId, Event, Side};
use crate::page::{Lens, Spot};

/// This much of the chart leaves a name about eleven pixels high on a phone.
pub const SIZE: (i32, i32) = (760, 620);

pub fn lens(sight: ReaderView) -> Lens {
    let (width, depth) = sight.setup.chart.size;
    let field = ((0, heading::HEIGHT), (width, heading::HEIGHT + depth));
    Lens { field, size: SIZE, margin: (110, 90), most: 3 }
}

/// Sieges, the places where something has just happened, and the great stacks.
pub fn spots(sight: ReaderView) -> Vec<Spot> {
    let stir = |area: AreaId| {
        let weights = sight.events.iter().map(|event| match *event {
            Event::CityTaken { area: at, .. } | Event::Battle { area: at, .. } if at == area => 30,
            Event::Moved { ref trek, .. } if trek.to == area => 8,
            _ => 0,
        });
        weights.max().unwrap_or(0)
    };
    let spot = |area: AreaId| {
        let ground = sight.position[area];
        let blocks = Side::BOTH.into_iter().map(|side| u32::from(ground.blocks(side))).sum::<u32>();
        let siege = if ground.besieger.is_some() || ground.is_contested() { 25 } else { 0 };
        let (x, y) = sight.setup.chart.place(area);
        let (weight, name) = (stir(area) + siege + blocks, sight.setup.map.name(area).into());
        // A stack hangs below its name.
        (weight > 1).then_some(Spot { at: (x, y + heading::HEIGHT + 20), weight, name })
    };
    sight.setup.map.ids().filter_map(spot).collect()
}
