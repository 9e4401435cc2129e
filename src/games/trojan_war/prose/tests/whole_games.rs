use super::text;
use crate::dice::Quick;
use crate::engine::phrasebook::read_order;
use crate::engine::{Bot, Draft, Game, Halt, Language, Log, Match, Narrator, Scene, Seat};
use crate::games::trojan_war::tests::setup;
use crate::games::trojan_war::{Event, Step, TrojanWar};
use crate::orders::Line;

/// Enough to finish a scenario, and to pass from one battle of the campaign to the next.
const MAILS: usize = 45;

#[test]
fn bots_games_are_told_in_full_and_their_examples_are_legal() {
    let games =
        [("1", Bot::Random), ("3", Bot::Steady), ("9", Bot::Random), ("campaign", Bot::Random)];
    for (scenario, bot) in games {
        let setup = setup(scenario);
        let (mut game, mut dice) = (Match::<TrojanWar>::new(&setup), Quick::new(7));
        for _ in 0..MAILS {
            let mut log = Log::new();
            let halt = game.play(&mut dice, &mut log);
            check_story(&Scene {
                setup: &setup,
                public: &game.table.public,
                events: &log.public,
                reader: None,
            });
            let Halt::Awaiting(seats) = halt else { break };
            for seat in seats {
                check_examples(&game, seat);
                let proposal =
                    TrojanWar::suggest(game.view(seat), &game.plans[seat.0], bot, &mut dice);
                game.follow(seat, proposal);
            }
        }
    }
}

fn check_story(scene: &Scene<'_, TrojanWar>) {
    let story = text(&TrojanWar::story(scene));
    let has_roll = |event: &&Event| serde_json::to_value(event).unwrap().get("roll").is_some();
    let rolls = scene.events.iter().filter(has_roll).count();
    assert_eq!(
        story.lines().filter(|line| line.contains(": roll ") || line.contains(", roll ")).count(),
        rolls,
        "{story}"
    );
    let page = [TrojanWar::headline(scene), story, text(&TrojanWar::position(scene))].join("\n");
    for slip in ["{", "..", ",.", " .", " ,"] {
        assert!(!page.contains(slip), "{slip:?} in:\n{page}");
    }
}

fn check_examples(game: &Match<'_, TrojanWar>, seat: Seat) {
    let examples = TrojanWar::examples(game.view(seat));
    assert!(!examples.is_empty());
    let drafts: Vec<&[String]> = match game.table.public.step {
        Step::Clash(_) => examples.chunks(1).collect(),

        _ => vec![&examples],
    };
    for lines in drafts {
        let read = |(number, line): (usize, &String)| Line {
            number,
            item: read_order::<TrojanWar>(game.setup, seat, line).unwrap(),
        };
        let mut draft = Draft {
            is_fresh: true,
            wants_odds: true,
            orders: lines.iter().enumerate().map(read).collect(),
            standing: Vec::new(),
            unreadable: Vec::new(),
        };
        let verdict = TrojanWar::check(game.view(seat), &game.plans[seat.0], &mut draft);
        assert_eq!(verdict.faults, [], "{lines:?}");
    }
}
