//! What the events before it add to an event, and what a whole turn came to.

use super::words::{self, Noun};
use crate::engine::{Past, longest_run};
use crate::games::gang_warfare::position::Cause;
use crate::games::gang_warfare::{Board, Event, Figure, Player, Setup};
use crate::page::{capitalised, listed, sentence, spelt};

/// So many hits in a row are rare even at short range.
const RUN: usize = 3;

pub fn gloss(setup: &Setup, event: &Event, past: &[Past<'_, Event>]) -> Vec<String> {
    let name = |figure: Figure| Noun::fighter(setup, figure).name;
    let is_same = |one: Figure, other: Figure| {
        one.man.is_some() && (one.stand.clan, one.man) == (other.stand.clan, other.man)
    };
    let (doer, other, is_fatal) = match *event {
        Event::Killed { victim, by: Some(by), .. } => (by, victim, true),
        Event::Wounded { victim, by: Some(by), .. } => (by, victim, false),
        Event::Challenged { challenger, challenged, .. } => (challenger, challenged, false),
        _ => return Vec::new(),
    };
    let duel = past.iter().rev().filter(|it| it.turn.is_some()).find(|it| {
        matches!(*it.event, Event::Challenged { challenger: one, challenged: two, accepted: true }
            if is_same(one, doer) && is_same(two, other) || is_same(one, other) && is_same(two, doer))
    });
    let duel = duel.map(|it| format!("they have met before, when they duelled {}", it.when()));
    let slain_by = |killer: Figure| {
        past.iter().filter_map(move |it| match *it.event {
            Event::Killed { victim, by: Some(by), .. }
                if is_same(by, killer) && victim.man.is_some() =>
            {
                Some((victim, it))
            }
            _ => None,
        })
    };
    let kinsman = slain_by(other).rfind(|(victim, _)| victim.stand.clan == doer.stand.clan);
    let revenge = kinsman.filter(|_| is_fatal).map(|(victim, it)| {
        format!("so {} is avenged, whom {} slew {}", name(victim), name(other), it.when())
    });
    let slain = Some(listed(slain_by(doer).take(3).map(|(it, _)| name(it)), "and"));
    let tally = slain.filter(|slain| is_fatal && !slain.is_empty());
    let tally = tally.map(|slain| format!("{} has already slain {slain}", name(doer)));
    let manner = match *event {
        Event::Killed { cause, .. } => match cause {
            Cause::Melee => None,
            Cause::Missile => Some("the cast comes from afar".into()),
            Cause::Crush => Some("there was no room to give way".into()),
            Cause::Gods => Some("it is the will of the gods".into()),
        },
        Event::Wounded { wounds, limit, .. } => {
            Some(format!("that is {wounds} of the {limit} wounds that kill"))
        }
        _ => None,
    };
    [manner, duel, revenge, tally].into_iter().flatten().map(|it| capitalised(&it)).collect()
}

pub fn remarks(board: Board<'_>, events: &[Event]) -> Vec<String> {
    let runs = board.setup.players().filter_map(|player| run_of_luck(board.setup, events, player));
    lead_lost(board, events).into_iter().chain(runs).map(sentence).collect()
}

/// Only in a turn in which honour did nothing but rise by the chart's figures, or fall short of 0.
fn lead_lost(board: Board<'_>, events: &[Event]) -> Option<String> {
    let is_plain = |event: &Event| match event {
        Event::Honour { total, .. } => *total > 0,
        Event::Killed { was_hero, .. } => !was_hero,
        _ => !matches!(
            event,
            Event::Succeeded { .. }
                | Event::Returned { .. }
                | Event::BookEnded { .. }
                | Event::BookOpened { .. }
        ),
    };
    let gain = |player: Player| -> i64 {
        let points = events.iter().filter_map(|event| match event {
            Event::Honour { hero, points, .. } if hero.stand.clan.player == player => {
                Some(i64::from(*points))
            }
            _ => None,
        });
        points.sum()
    };
    let now = |player: Player| i64::from(board.position.score(player));
    let leader = |score: &dyn Fn(Player) -> i64| {
        let all = || board.setup.players();
        all().find(|&one| all().all(|other| other == one || score(one) > score(other)))
    };
    let (was, is) = (leader(&|player| now(player) - gain(player))?, leader(&now)?);
    let [was_name, is_name] = [was, is].map(|player| words::player(board.setup, player));
    (was != is && events.iter().all(is_plain))
        .then(|| format!("the lead has passed from {was_name} to {is_name}"))
}

fn run_of_luck(setup: &Setup, events: &[Event], player: Player) -> Option<String> {
    let hits = events.iter().filter_map(|event| match event {
        Event::Shot { shooter, hit, .. } if shooter.stand.clan.player == player => Some(*hit),
        _ => None,
    });
    let run = longest_run(hits);
    (run >= RUN).then(|| {
        format!(
            "luck was with {}, who hit with {} shots running",
            words::player(setup, player),
            spelt(run)
        )
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::gang_warfare::geometry::{Heading, Point, Pose};
    use crate::games::gang_warfare::tests::setup;
    use crate::games::gang_warfare::{ClanId, Man};

    #[test]
    fn only_a_kinsman_avenges() {
        let setup = setup("raid");
        let ([pylians, _], [salaminians, lycians]) = (Player(0).clans(), Player(1).clans());
        let man = |clan: ClanId, number| Figure { stand: clan.men()[0], man: Some(Man(number)) };
        let slays = |by, victim| Event::Killed {
            victim,
            by: Some(by),
            cause: Cause::Melee,
            was_hero: false,
            at: Pose { front: Point { x: 0, y: 0 }, facing: Heading::NORTH },
        };
        let first = slays(man(lycians, 0), man(pylians, 1));
        let past = [Past { turn: Some(2), event: &first }];
        let told = |clan| gloss(&setup, &slays(man(clan, 0), man(lycians, 0)), &past);
        assert_eq!(told(pylians), ["So Aretus is avenged, whom Glaucus slew in turn 2"]);
        assert!(told(salaminians).is_empty());
    }
}
