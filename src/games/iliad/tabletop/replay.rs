//! What each event does to the look of the table.

use crate::games::iliad::army::HOWDAH;
use crate::games::iliad::cards::remove;
use crate::games::iliad::event::{Assault, Origin, Posting};
use crate::games::iliad::position::PlayerArea;
use crate::games::iliad::{Army, Card, Event, Phalanx, Place, Player, Position, Step, Target};

/// A beat is one player's turn, the judgement of a siege, or the next deal.
pub fn opens_beat(event: &Event) -> bool {
    matches!(
        event,
        Event::Played { .. }
            | Event::Hid { .. }
            | Event::Attacked(_)
            | Event::Passed { .. }
            | Event::Judged { .. }
            | Event::Dealt(_)
    )
}

pub fn enact(position: &mut Position, event: &Event) -> Option<()> {
    match event {
        Event::Dealt(_) | Event::SiegeBegan { .. } => return None,
        &Event::Discarded { player, count } => spend(position.areas.get_mut(player.0)?, count),
        Event::Played { player, card, posting, .. } => {
            let area = turn_of(position, *player)?;
            area.army.put(*card, place(&area.army, posting)?);
            spend(area, 1);
        }
        &Event::Hid { player, inside } => {
            let area = turn_of(position, player)?;
            *area.army.horses.iter_mut().find(|hidden| **hidden + 1 == inside)? = inside;
            spend(area, 1);
        }
        Event::Attacked(assault) => attack(position, assault)?,
        &Event::Passed { player, hero, abandoned, .. } => {
            let area = turn_of(position, player)?;
            (area.passed, area.army.hero) = (true, hero);
            if abandoned {
                area.army = Army::default();
            }
        }
        Event::Judged { armies, .. } => {
            position.areas.iter_mut().zip(armies).for_each(|(area, army)| area.army = army.clone());
        }
        _ => {}
    }
    Some(())
}

fn turn_of(position: &mut Position, player: Player) -> Option<&mut PlayerArea> {
    let area = position.areas.get_mut(player.0)?;
    (position.step, area.passed) = (Step::Turn(player), false);
    Some(area)
}

fn spend(area: &mut PlayerArea, cards: usize) {
    area.held = area.held.saturating_sub(cards);
}

fn place(army: &Army, posting: &Posting) -> Option<Place> {
    match posting {
        Posting::Alone => Some(Place::Alone),
        Posting::Phalanx(Phalanx(values)) => {
            let (_, before) = values.split_last()?;
            army.phalanxes.iter().position(|it| it.0 == before).map(Place::Phalanx)
        }
        Posting::Elephant => {
            army.elephants.iter().position(|riders| riders.len() < HOWDAH).map(Place::Elephant)
        }
    }
}

fn attack(position: &mut Position, assault: &Assault) -> Option<()> {
    let Assault { player, weapon, from, victim, lost, ref phalanx, ref fallen, .. } = *assault;
    let own = turn_of(position, player)?;
    match from {
        Origin::Hand => spend(own, 1),
        Origin::Table => _ = remove(&mut own.army.singles, &weapon),
        Origin::Elephant(index) => _ = remove(own.army.elephants.get_mut(index)?, &weapon),
    }
    let army = &mut position.areas.get_mut(victim.0)?.army;
    let target = match lost {
        Card::Hoplite(value) => {
            let rank = phalanx.clone().unwrap_or(Phalanx(vec![value]));
            let index = army.phalanxes.iter().position(|it| *it == rank)?;
            if rank.0.first() == Some(&value) { Target::Front(index) } else { Target::Back(index) }
        }
        Card::Elephant => Target::Elephant(army.elephants.iter().position(|it| it == fallen)?),
        Card::Horse => Target::Horse(army.horses.iter().position(|&it| it == fallen.len())?),
        card => Target::Single(card),
    };
    army.destroy(target);
    fallen.iter().filter(|_| lost == Card::Horse).for_each(|&soldier| army.fall(soldier));
    Some(())
}
