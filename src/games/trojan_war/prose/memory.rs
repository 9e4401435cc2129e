//! What the events before it add to an event, and what a whole turn came to.

use super::words::{Pronouns, points, spelt};
use crate::engine::{Past, longest_run};
use crate::games::trojan_war::position::Weapon;
use crate::games::trojan_war::{Board, BySide, Event, Points, Side, State};
use crate::page::{capitalised, listed, sentence};

/// So many high or low dice in a row come up less than once in eighty.
const RUN: usize = 4;

pub fn gloss(board: Board<'_>, event: &Event, past: &[Past<'_, Event>]) -> Vec<String> {
    let Event::Suffered { hero, now, by: Some(by), .. } = event else { return Vec::new() };
    // A dead replacement's name comes back with another man, who has no past.
    let is_of_another = |it: &Past<'_, Event>| match it.event {
        Event::Suffered { hero: dead, now: State::Killed, .. } => dead == hero || dead == by,
        _ => false,
    };
    let harms = || {
        past.iter().rev().take_while(|it| !is_of_another(it)).filter_map(|it| match it.event {
            Event::Suffered { hero, was, now, by: Some(by), .. } if was != now => {
                Some((it, by, hero, *now))
            }
            _ => None,
        })
    };
    let revenge = harms().find(|&(_, doer, _, state)| doer == hero && state == State::Killed);
    let revenge = revenge.filter(|_| *now == State::Killed).map(|(it, _, victim, _)| {
        format!("so {victim} is avenged, whom {hero} killed {}", it.when())
    });
    let is_pair = |doer: &String, victim: &String| {
        [doer, victim] == [by, hero] || [victim, doer] == [by, hero]
    };
    let meeting = harms().find(|&(it, doer, victim, _)| it.turn.is_some() && is_pair(doer, victim));
    let meeting = meeting.map(|(it, doer, victim, state)| {
        format!("they have met before: {} {doer} left {victim} {state}", it.when())
    });
    let kills = harms().filter(|&(_, doer, _, state)| doer == by && state == State::Killed);
    let mut slain = Vec::from_iter(kills.map(|(_, _, victim, _)| victim).take(3));
    slain.reverse();
    let tally = (*now == State::Killed && !slain.is_empty()).then(|| {
        format!(
            "{} has already killed {}",
            Pronouns::called(board.setup, by).he,
            listed(slain, "and")
        )
    });
    let sentences = [manner(hero, by, past), tally, meeting, revenge];
    sentences.into_iter().flatten().map(|it| capitalised(&it)).collect()
}

/// How the blow was struck, which the annals do not keep.
fn manner(hero: &str, by: &str, past: &[Past<'_, Event>]) -> Option<String> {
    let mut blows =
        past.iter().rev().take_while(|it| it.turn.is_none()).filter_map(|it| match it.event {
            Event::Attack { attacker, defender, contest, .. }
            | Event::Counterattack { attacker, defender, contest, .. } => {
                Some((it.event, (&**attacker, &**defender), contest))
            }
            _ => None,
        });
    let (last, _, contest) = blows.find(|&(_, pair, _)| pair == (by, hero))?;
    let duel = blows.take_while(|&(_, pair, _)| pair == (by, hero) || pair == (hero, by));
    let count = 1 + duel.filter(|&(_, pair, _)| pair == (by, hero)).count();
    let how = match last {
        Event::Attack { weapon: Weapon::Spear, at, .. } if count == 1 => {
            format!("it takes one thrust, at {at}")
        }
        Event::Attack { weapon: Weapon::Spear, at, .. } => {
            format!("it takes {} blows, the last at {at}", spelt(count))
        }
        Event::Attack { from, at, .. } => format!("the arrow flies from {from} to {at}"),
        _ => format!("it was {hero} who attacked, and this is the reply"),
    };
    Some(match contest {
        _ if contest.god_strikes => format!("{how}, with a god's hand behind it"),
        _ if contest.column() < 0 => format!("{how}, against the odds"),
        _ => how,
    })
}

pub fn remarks(board: Board<'_>, events: &[Event]) -> Vec<String> {
    let runs = Side::BOTH.map(|side| run_of_luck(board, events, side));
    let remarks = [toll(events), gains(board, events)].into_iter().chain(runs);
    remarks.flatten().map(sentence).collect()
}

fn toll(events: &[Event]) -> Option<String> {
    let attacks = events.iter().filter(|event| matches!(event, Event::Attack { .. })).count();
    let count = |state: State| {
        let fell = |event: &&Event| matches!(event, Event::Suffered { was, now, by: Some(_), .. } if was != now && *now == state);
        events.iter().filter(fell).count()
    };
    let harms = [
        (State::Killed, "death", "deaths"),
        (State::Wounded, "wound", "wounds"),
        (State::Panicked, "panic", "panics"),
        (State::Stunned, "stun", "stuns"),
    ];
    let harms = harms.into_iter().filter_map(|(state, one, many)| match count(state) {
        0 => None,
        1 => Some(format!("one {one}")),
        count => Some(format!("{} {many}", spelt(count))),
    });
    let harms = listed(harms, "and");
    (attacks > 1 && !harms.is_empty())
        .then(|| format!("in all, {} attacks brought {harms}", spelt(attacks)))
}

/// The points of this turn, and whether they have moved the lead. A new battle starts from none.
fn gains(board: Board<'_>, events: &[Event]) -> Option<String> {
    if events.iter().any(|event| matches!(event, Event::BattleBegins { .. })) {
        return None;
    }
    let mut gained = BySide::<i32>::default();
    for event in events {
        if let Event::Scored { side, points, .. } = event {
            gained[*side] = gained[*side].saturating_add(points.halves());
        }
    }
    let gain = |side: Side| {
        let amount = points(Points::whole(gained[side].abs()).halved());
        let verb = if gained[side] > 0 { "gained" } else { "lost" };
        (gained[side] != 0).then(|| format!("the {side} {verb} {amount}"))
    };
    let gains =
        Some(listed(Side::BOTH.into_iter().filter_map(gain), "and")).filter(|it| !it.is_empty())?;
    let was_ahead = |side: Side| {
        i64::from(board.lead(side).halves())
            > i64::from(gained[side]) - i64::from(gained[side.enemy()])
    };
    let loser = Side::BOTH.into_iter().find(|&it| was_ahead(it) && board.lead(it) <= Points::NONE);
    Some(match loser {
        Some(side) => format!("{gains}, so the {side} have lost the lead"),
        None => gains,
    })
}

fn run_of_luck(board: Board<'_>, events: &[Event], side: Side) -> Option<String> {
    let is_own =
        |name: &str| board.setup.roster.called(name).is_some_and(|it| board.side(it) == side);
    let rolls = Vec::from_iter(events.iter().filter_map(|event| match event {
        Event::Attack { attacker, roll, .. } | Event::Counterattack { attacker, roll, .. } => {
            is_own(attacker).then_some(*roll)
        }
        _ => None,
    }));
    let [high, low] =
        [5..=6, 1..=2].map(|faces| longest_run(rolls.iter().map(|it| faces.contains(it))));
    let (how, faces, run) =
        if high >= low { ("with", "5 or 6", high) } else { ("against", "1 or 2", low) };
    (run >= RUN).then(|| {
        format!("luck was {how} the {side}, who rolled {faces} for {} blows running", spelt(run))
    })
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::engine::decode;
    use crate::games::trojan_war::Position;
    use crate::games::trojan_war::tests::setup;

    fn event(fields: Value) -> Event {
        decode(&fields).unwrap()
    }

    fn harm(by: &str, now: &str, hero: &str) -> Event {
        let blow = now.trim_end_matches("ed");
        event(
            json!({"event": "suffered", "hero": hero, "blow": blow, "was": "normal", "now": now, "by": by}),
        )
    }

    fn glossed(past: &[(u32, Event)], event: &Event) -> Vec<String> {
        let setup = setup("1");
        let past =
            Vec::from_iter(past.iter().map(|(turn, event)| Past { turn: Some(*turn), event }));
        gloss(Board::new(&setup, &Position::new(&setup)), event, &past)
    }

    #[test]
    fn a_death_is_avenged_and_a_meeting_recalled() {
        let past =
            [(3, harm("Hector", "wounded", "Ajax")), (5, harm("Hector", "killed", "Teucer"))];
        let expected = [
            "They have met before: in turn 3 Hector left Ajax wounded",
            "So Teucer is avenged, whom Hector killed in turn 5",
        ];
        assert_eq!(glossed(&past, &harm("Ajax", "killed", "Hector")), expected);
        assert!(glossed(&past, &harm("Nestor", "wounded", "Hector")).is_empty());
    }

    #[test]
    fn a_man_who_bears_a_dead_mans_name_has_none_of_his_past() {
        let past = [(3, harm("Pirus", "killed", "Teucer")), (4, harm("Nestor", "killed", "Pirus"))];
        assert!(glossed(&past, &harm("Ajax", "killed", "Pirus")).is_empty());
    }

    #[test]
    fn a_lead_is_lost_only_by_a_side_that_had_it() {
        let setup = setup("1");
        let mut position = Position::new(&setup);
        position.points.trojans = Points::whole(10);
        let scored = [event(
            json!({"event": "scored", "side": "trojans", "half_points": 20, "deed": "kill", "hero": null}),
        )];
        let told = |position: &Position| remarks(Board::new(&setup, position), &scored);
        assert_eq!(told(&position), ["The Trojans gained 10 points."]);
        position.points.greeks = Points::whole(4);
        assert_eq!(
            told(&position),
            ["The Trojans gained 10 points, so the Greeks have lost the lead."]
        );
    }

    #[test]
    fn a_run_of_luck_is_four_dice_with_none_between() {
        let setup = setup("1");
        let position = Position::new(&setup);
        let told = |rolls: &[u8]| {
            let blow = |roll| {
                event(
                    json!({"event": "counterattack", "attacker": "Ajax", "defender": "Hector", "contest": {}, "roll": roll, "result": "miss"}),
                )
            };
            remarks(Board::new(&setup, &position), &Vec::from_iter(rolls.iter().map(blow)))
        };
        assert!(told(&[6, 5, 6, 4, 6, 6]).is_empty());
        let expected = "Luck was against the Greeks, who rolled 1 or 2 for four blows running.";
        assert_eq!(told(&[6, 1, 2, 2, 1]), [expected]);
    }
}
