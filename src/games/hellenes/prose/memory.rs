//! What the events before it add to an event, and what a whole turn came to.

use super::words::{at, lead, leader};
use crate::engine::Past;
use crate::games::hellenes::Deed::{Triumph, Trophy};
use crate::games::hellenes::{Event, Setup, Side};
use crate::page::sentence;

pub fn gloss(setup: &Setup, event: &Event, past: &[Past<'_, Event>]) -> Vec<String> {
    let earlier = || past.iter().rev().filter(|it| it.turn.is_some());
    let memory = match *event {
        Event::CityTaken { side, area, .. } => earlier().find_map(|it| match *it.event {
            Event::CityTaken { side: taker, area: same, .. } if same == area && taker != side => {
                Some(format!("So {side} has it back, after losing it {}", it.when()))
            }
            Event::SiegeLaid { side: besieger, area: same } if same == area && besieger == side => {
                Some(format!("{side} had laid siege to it {}", it.when()))
            }
            _ => None,
        }),
        Event::Prestige { side, deed: Triumph(area) | Trophy(area), .. } => {
            earlier().find_map(|it| match *it.event {
                Event::Prestige { side: victor, deed: Triumph(same) | Trophy(same), .. }
                    if same == area =>
                {
                    Some(match victor == side {
                        true => format!("It had won {} before, {}", at(setup, area), it.when()),
                        false => format!("That avenges its defeat there {}", it.when()),
                    })
                }
                _ => None,
            })
        }
        _ => None,
    };
    Vec::from_iter(memory)
}

pub fn remarks(events: &[Event]) -> Vec<String> {
    let runs = Side::BOTH.map(|side| luck(events, side));
    [swing(events)].into_iter().chain(runs).flatten().map(sentence).collect()
}

fn swing(events: &[Event]) -> Option<String> {
    let mut changes = events.iter().filter_map(|event| match *event {
        Event::Prestige { side, points, track, .. } => {
            let shift = if side == Side::Athens { points } else { points.saturating_neg() };
            Some((track.saturating_sub(shift), track))
        }
        _ => None,
    });
    let (before, first) = changes.next()?;
    let after = changes.next_back().map_or(first, |(_, track)| track);
    let [was, is] = [before, after].map(|track| leader(track).map(|(side, _)| side));
    (before != after).then(|| match was.filter(|_| was != is) {
        Some(side) => format!("{side} has lost the lead in prestige, and now {}", lead(after)),
        None => format!("in prestige, {}", lead(after)),
    })
}

/// Told if the side's hits were twice their average or half of it, over enough dice to matter.
fn luck(events: &[Event], side: Side) -> Option<String> {
    let fire = events.iter().filter_map(|event| match event {
        Event::Fire { side: firer, face: Some(_), rating, dice, hits, .. } if *firer == side => {
            Some((dice.len(), usize::from(*hits), dice.len() * usize::from(rating.power)))
        }
        _ => None,
    });
    let (dice, hits, sixths) =
        fire.fold((0, 0, 0), |sum, it| (sum.0 + it.0, sum.1 + it.1, sum.2 + it.2));
    let how = match 6 * hits {
        _ if sixths < 18 => return None,
        scored if scored >= 2 * sixths => "with",
        scored if 2 * scored <= sixths => "against",
        _ => return None,
    };
    let usual = (sixths + 3) / 6;
    Some(format!(
        "luck was {how} {side}, which hit with {hits} of {dice} dice, where {usual} is usual"
    ))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::hellenes::tests::setup;
    use crate::games::hellenes::{Deed, Fall};

    #[test]
    fn a_city_is_won_back() {
        let setup = setup("431");
        let (area, other) = (setup.capitals[Side::Athens], setup.capitals[Side::Sparta]);
        let taken = |side, area| Event::CityTaken { side, area, by: Fall::Assault };
        let loss = taken(Side::Sparta, area);
        let past = [Past { turn: Some(7), event: &loss }];
        let expected = "So Athens has it back, after losing it in turn 7";
        assert_eq!(gloss(&setup, &taken(Side::Athens, area), &past), [expected]);
        assert!(gloss(&setup, &taken(Side::Athens, other), &past).is_empty());
    }

    #[test]
    fn a_lead_is_lost_when_the_track_crosses_zero() {
        let gain =
            |track| [Event::Prestige { side: Side::Sparta, points: 3, deed: Deed::Tribute, track }];
        assert_eq!(remarks(&gain(2)), ["In prestige, Athens leads by 2."]);
        let expected = "Athens has lost the lead in prestige, and now Sparta leads by 1.";
        assert_eq!(remarks(&gain(-1)), [expected]);
    }
}
