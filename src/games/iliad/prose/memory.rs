//! What the events before it add to an event, and what a whole turn came to.

use super::headline::standing;
use super::words::{by_side, prize, side};
use crate::engine::Past;
use crate::games::iliad::picture::points;
use crate::games::iliad::{Board, Event, Player, Setup, Step, Team};
use crate::page::{listed, spelt};

pub fn gloss(setup: &Setup, event: &Event, past: &[Past<'_, Event>]) -> Vec<String> {
    match event {
        Event::Judged { siege, armies, ranking, .. } => {
            let Some(&victor) = ranking.first() else { return Vec::new() };
            let strength = |team: Team| -> u32 {
                setup.members(team).filter_map(|it| armies.get(it.0)).map(|it| it.strength()).sum()
            };
            let rivals = setup.teams().filter(|&team| team != setup.team(victor));
            let (own, next) =
                (strength(setup.team(victor)), rivals.map(strength).max().unwrap_or(0));
            let won = |number: u32| {
                past.iter().any(|it| {
                    matches!(it.event, Event::Judged { siege, ranking, .. } if *siege == number
                        && ranking.first().is_some_and(|&it| setup.team(it) == setup.team(victor)))
                })
            };
            let run = 1 + (1..*siege).rev().take_while(|&number| won(number)).count();
            let run = (run > 1).then(|| format!("That is {} sieges running", spelt(run)));
            [format!("It was {own} against {next}")].into_iter().chain(run).collect()
        }
        Event::Attacked(blow) => {
            let fall =
                format!("{} fell from {} to {}", setup.name(blow.victim), blow.before, blow.after);
            let answered = past.iter().rev().find_map(|it| match it.event {
                Event::Attacked(old) if (old.player, old.victim) == (blow.victim, blow.player) => {
                    let (name, weapon) = (setup.name(old.player), old.weapon);
                    Some(format!("So {name} pays for attacking with the {weapon} {}", it.when()))
                }
                _ => None,
            });
            [fall].into_iter().chain(answered).collect()
        }
        _ => Vec::new(),
    }
}

pub fn remarks(board: Board<'_>, events: &[Event]) -> Vec<String> {
    let setup = board.setup;
    let spoils = events.iter().filter_map(|event| match *event {
        Event::Took { player, prize: won } => {
            Some(format!("{} took {}", setup.name(player), prize(won)))
        }
        Event::Cursed { player, penalty } => {
            Some(format!("{} lost {}", setup.name(player), points(penalty.into())))
        }
        _ => None,
    });
    let spoils = Some(listed(spoils, "and")).filter(|spoils| !spoils.is_empty());
    let table = matches!(board.position.step, Step::Turn(_)).then(|| standing(board));
    [spoils, lead_lost(setup, events), table].into_iter().flatten().map(|it| it + ".").collect()
}

/// Agamemnon and the other tiles move between sieges, so the lead before is found by undoing them.
fn lead_lost(setup: &Setup, events: &[Event]) -> Option<String> {
    let last = events.iter().rposition(|event| matches!(event, Event::Scored(_)))?;
    let Event::Scored(now) = &events[last] else { return None };
    let mut before = now.clone();
    let mut undo = |player: Player, points: i32| {
        for member in setup.members(setup.team(player)) {
            before.get_mut(member.0).into_iter().for_each(|it| *it = it.saturating_sub(points));
        }
    };
    for event in &events[..last] {
        match *event {
            Event::Took { player, prize } => undo(player, prize.points()),
            Event::Cursed { player, penalty } => undo(player, -i32::from(penalty)),
            Event::TileTaken { tile, player, from } => {
                undo(player, setup.tiles[tile].into());
                from.into_iter().for_each(|from| undo(from, -i32::from(setup.tiles[tile])));
            }
            _ => {}
        }
    }
    let leader = |scores: &[i32]| {
        let beats = |one: Player, other: Player| scores.get(one.0) > scores.get(other.0);
        setup.players().find(|&one| setup.opponents(one).all(|other| beats(one, other)))
    };
    let (was, is) = (leader(&before)?, leader(now)?);
    (was != is).then(|| {
        let has = by_side(setup, "has", "have");
        format!("{} {has} lost the lead in points to {}", side(setup, was), side(setup, is))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::iliad::tests::setup;
    use crate::games::iliad::{Army, Prize};

    #[test]
    fn sieges_run_only_while_nobody_else_wins_one() {
        let setup = setup("4");
        let won = |siege, by| Event::Judged {
            siege,
            oracle: None,
            armies: vec![Army::default(); 4],
            ranking: vec![Player(by)],
        };
        let earlier = [won(1, 0), won(2, 1), won(3, 0)];
        let past = Vec::from_iter(earlier.iter().map(|event| Past { turn: Some(1), event }));
        assert_eq!(gloss(&setup, &won(4, 0), &past)[1..], ["That is two sieges running"]);
        assert_eq!(gloss(&setup, &won(4, 1), &past).len(), 1);
    }

    #[test]
    fn helen_can_take_the_lead_away() {
        let helen = |scores: [i32; 4]| {
            [Event::Took { player: Player(1), prize: Prize::Helen }, Event::Scored(scores.into())]
        };
        let lost = |scores| lead_lost(&setup("4"), &helen(scores));
        assert_eq!(lost([3, 6, 0, 0]).unwrap(), "p1 has lost the lead in points to p2");
        assert_eq!(lost([3, 9, 0, 0]), None);
    }
}
