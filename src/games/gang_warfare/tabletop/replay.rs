//! What each event does to the look of the table.

use crate::games::gang_warfare::event::Gait;
use crate::games::gang_warfare::position::Place;
use crate::games::gang_warfare::{Card, Event, Position};

/// A beat is a run of marches, or one shot, challenge, prayer or melee with all that came of it.
pub fn opens_beat(beat: &[Event], event: &Event) -> bool {
    match event {
        Event::Moved { gait: Gait::Walk | Gait::Drive | Gait::Back, .. } => {
            beat.first().is_some_and(is_blow)
        }
        Event::Round { .. } | Event::BookEnded { .. } | Event::BookOpened { .. } => true,
        _ => is_blow(event),
    }
}

fn is_blow(event: &Event) -> bool {
    matches!(
        event,
        Event::Shot { .. } | Event::Challenged { .. } | Event::Melee { .. } | Event::Invoked { .. }
    )
}

pub fn cards(event: &Event) -> Vec<Card> {
    match event {
        Event::Shot { cards, .. } => cards.clone(),
        Event::Melee { bouts } => bouts.iter().flatten().flat_map(|it| it.cards.clone()).collect(),
        Event::Invoked { card, spurned, .. } => spurned.iter().chain(card).copied().collect(),
        _ => Vec::new(),
    }
}

pub fn enact(position: &mut Position, event: &Event) -> Option<()> {
    match *event {
        Event::BookOpened { .. } => return None,
        Event::Round { number, .. } => position.book.round = number,
        Event::Moved { stand, ref path, .. } => {
            position[stand.stand].place = Place::At(*path.last()?);
        }
        Event::Mounted { man, chariot } => {
            position[man.stand].place = Place::Riding(chariot.stand.clan);
        }
        Event::Dismounted { man, at, .. } => position[man.stand].place = Place::At(at),
        Event::Wounded { victim, wounds, .. } => position[victim.stand].wounds = wounds,
        Event::Killed { victim, at, .. } => {
            let stand = &mut position[victim.stand];
            stand.dead = true;
            if !victim.stand.is_chariot() {
                stand.place = if victim.stand.is_man() { Place::At(at) } else { Place::Gone };
            }
        }
        Event::LeftTable { stand, .. } | Event::RoadKill { victim: stand, .. } => {
            position[stand.stand].place = Place::Gone;
        }
        Event::Succeeded { hero } => position[hero.stand.clan].hero = hero.stand,
        Event::Honour { hero, total, .. } => position[hero.stand.clan].honour = total,
        _ => {}
    }
    Some(())
}
