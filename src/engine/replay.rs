//! A turn cut into beats, each with its story, its dice and the position that it left.

use super::{Scene, Tabletop};
use crate::page::{Block, Drawing};

/// One step of a replay, as a spectator sees it.
#[derive(Clone, Debug, PartialEq)]
pub struct Beat {
    /// How far the game had come.
    pub title: String,
    pub story: Vec<Block>,
    pub dice: Vec<String>,
    pub surface: Drawing,
}

/// At most `most` beats, which lead from `start` to the position of the `turn`. Where the way
/// there is not known, a beat is drawn on that last position.
pub fn beats<G: Tabletop>(
    turn: &Scene<'_, G>,
    mut start: Option<G::Public>,
    most: usize,
) -> Vec<Beat> {
    let (setup, events) = (turn.setup, turn.events);
    let mut cuts = vec![0];
    for (at, event) in events.iter().enumerate().skip(1) {
        let opened = cuts.last().copied().unwrap_or_default();
        cuts.extend(G::opens_beat(&events[opened..at], event).then_some(at));
    }
    let stride = cuts.len().div_ceil(most.max(1));
    let cuts = Vec::from_iter(cuts.into_iter().step_by(stride).chain([events.len()]));

    let mut beat = |cut: &[usize]| {
        let events = &events[cut[0]..cut[1]];
        let is_last = cut[1] == turn.events.len();
        start.take_if(|public| is_last || G::enact(setup, public, events).is_none());
        let public = start.as_ref().unwrap_or(turn.public);
        let scene = Scene::<G> { setup, public, events, reader: None };
        let mut story = G::recount(&scene);
        story.retain(|block| !matches!(block, Block::Heading(_) | Block::Subheading(_)));
        (!story.is_empty()).then(|| Beat {
            title: G::progress(setup, public),
            story,
            dice: events.iter().flat_map(G::dice).collect(),
            surface: G::surface(&scene),
        })
    };
    cuts.windows(2).filter_map(&mut beat).collect()
}
