//! What each event does to the look of the map.

use crate::games::trojan_war::position::{Piece, Place};
use crate::games::trojan_war::{Event, Hex, Position, Setup, Side, State};

/// A beat is a rally phase, a movement phase, one blow, or one piece of news.
pub fn opens_beat(beat: &[Event], event: &Event) -> bool {
    match event {
        Event::Moved { .. } => !matches!(beat.first(), Some(Event::Moved { .. })),
        Event::Attack { .. }
        | Event::TurnBegins { .. }
        | Event::BattleBegins { .. }
        | Event::BattleEnded { .. }
        | Event::Deployed { .. }
        | Event::Palladium { .. }
        | Event::Horse { .. } => true,
        _ => false,
    }
}

pub fn roll(event: &Event) -> Option<u8> {
    match *event {
        Event::GodRoll { roll, .. }
        | Event::Rally { roll, .. }
        | Event::Attack { roll, .. }
        | Event::Counterattack { roll, .. }
        | Event::RuleRoll { roll, .. }
        | Event::Quarrel { roll, .. }
        | Event::Palladium { roll, .. }
        | Event::Horse { roll, .. } => Some(roll),
        _ => None,
    }
}

pub fn enact(setup: &Setup, position: &mut Position, event: &Event) -> Option<()> {
    let mut stage = Stage { setup, position };
    match event {
        Event::BattleBegins { .. } | Event::Deployed { .. } => return None,
        &Event::TurnBegins { game_turn, side } => {
            (stage.position.game_turn, stage.position.mover) = (game_turn, side);
        }
        Event::Moved { side, hero, path, chariot, alighted, with } => {
            let (&from, &to) = path.first().zip(path.last())?;
            if *chariot || hero.is_none() {
                stage.drive(*side, from, to);
            }
            let rider = hero.iter().map(|hero| (hero, alighted.unwrap_or(to)));
            for (hero, hex) in rider.chain(with.iter().map(|it| (&it.hero, it.to))) {
                stage.put(hero, hex)?;
            }
        }
        Event::Retreated { hero, path } | Event::Advanced { hero, path } => {
            let side = setup.roster.side(setup.roster.called(hero)?);
            stage.drive(side, *path.first()?, *path.last()?);
            stage.put(hero, *path.last()?)?;
        }
        Event::Entered { hero, at } | Event::Dropped { body: hero, at, .. } => {
            stage.put(hero, *at)?;
        }
        Event::Suffered { hero, now, .. } => stage.piece(hero)?.state = *now,
        Event::Rally { hero, rallied: true, .. } => stage.piece(hero)?.state = State::Normal,
        Event::Evacuated { hero, .. } | Event::Captured { hero } | Event::Relieved { hero, .. } => {
            stage.piece(hero)?.place = Place::Away;
        }
        Event::Intervened { god, hero, .. } => {
            stage.piece(hero)?.marker_mut(*god).into_iter().for_each(|it| *it = true);
        }
        Event::GodLeft { hero, god } | Event::GodRoll { hero, god, stays: false, .. } => {
            stage.piece(hero)?.marker_mut(*god).into_iter().for_each(|it| *it = false);
        }
        Event::ChariotWrecked { at, .. } => stage.position.chariots.retain(|it| it.at != *at),
        Event::ShipBurnt { at, .. } => stage.position.burnt.push(*at),
        Event::SeaWallFell => stage.position.sea_wall_fallen = true,
        &Event::Scored { side, points, .. } => {
            stage.position.points[side] = stage.position.points[side] - -points;
        }
        _ => {}
    }
    Some(())
}

struct Stage<'a> {
    setup: &'a Setup,
    position: &'a mut Position,
}

impl Stage<'_> {
    fn piece(&mut self, name: &str) -> Option<&mut Piece> {
        Some(&mut self.position[self.setup.roster.called(name)?])
    }

    fn put(&mut self, name: &str, hex: Hex) -> Option<()> {
        self.piece(name)?.place = self.setup.map.contains(hex).then_some(Place::At(hex))?;
        Some(())
    }

    fn drive(&mut self, side: Side, from: Hex, to: Hex) {
        let mut chariots = self.position.chariots.iter_mut();
        let chariot = chariots.find(|chariot| (chariot.side, chariot.at) == (side, from));
        chariot.filter(|_| self.setup.map.contains(to)).into_iter().for_each(|it| it.at = to);
    }
}
