//! The prose is tested for its facts, on chosen events and over whole games.

use textwrap::core::display_width;

use super::*;
use crate::dice::Quick;
use crate::engine::Lists;
use crate::engine::phrasebook::{read_order, read_standing};
use crate::engine::{Bot, Halt, Log, Match, review};
use crate::games::gang_warfare::event::{Effect, Hand, HonourCause};
use crate::games::gang_warfare::position::Cause;
use crate::games::gang_warfare::tests::setup;
use crate::games::gang_warfare::{Card, Figure};
use crate::games::testing::{assert_tells, give_orders, opened, text};
use crate::orders::Line;
use crate::page::Lesson;

fn scene<'a>(game: &'a Match<'_, GangWarfare>, events: &'a [Event]) -> Scene<'a, GangWarfare> {
    let reader = Some((Seat(0), &game.table.secrets[0]));
    Scene { setup: game.setup, public: &game.table.public, events, reader }
}

/// Calls `inspect` after each of the first turns of a game between bots.
fn each_turn(scenario: &str, inspect: impl Fn(&Match<'_, GangWarfare>, &[Event], &[Seat])) {
    let mut setup = setup(scenario);
    setup.introduce(Player(1), &"特洛伊 [<b>\u{1b}[31m".repeat(9));
    for bot in [Bot::Steady, Bot::Random] {
        let (mut game, mut dice) = (Match::<GangWarfare>::new(&setup), Quick::new(5));
        for _ in 0..10 {
            let mut log = Log::new();
            let halt = game.play(&mut dice, &mut log);
            let seats = if let Halt::Awaiting(seats) = halt { seats } else { Vec::new() };
            inspect(&game, &log.public, &seats);
            give_orders(&mut game, &seats, bot, &mut dice);
        }
    }
}

#[test]
fn a_melee_shows_its_cards_and_its_sums() {
    let setup = setup("raid");
    let game = opened::<GangWarfare>(&setup);
    let figure = |id: &str| game.table.public.figure(id.parse().unwrap());
    let [hector, ajax, spearmen] = ["p1t1", "p2m1", "p2m5"].map(figure);
    let card = |text: &str| text.parse::<Card>().ok();
    let hand = |fighter: Figure, cards: &str| Hand {
        fighter,
        cards: cards.split(' ').filter_map(card).collect(),
    };
    let blow = |high, low, effect| Event::Blow { winner: (hector, card(high)), loser: low, effect };
    let events = [
        Event::Melee {
            bouts: vec![
                [hand(ajax, "QS"), hand(hector, "KD")],
                [hand(spearmen, "5C"), hand(hector, "2H 9S 4D")],
            ],
        },
        blow("KD", (ajax, card("QS")), Effect::Wound),
        Event::Wounded { victim: ajax, by: Some(hector), cause: Cause::Melee, wounds: 1, limit: 4 },
        Event::Honour { hero: hector, points: 1, total: 101, merit: HonourCause::Wound(ajax) },
        blow("9S", (spearmen, card("5C")), Effect::Impact(4)),
    ];
    let facts = [
        "Ajax (1 of 4)",
        "Hector K♦ against Ajax Q♠: a wound; +1 honour, making 101",
        "Hector 9♠ 4♦ 2♥ against Salaminian spearmen 5♣: an impact of 9 - 5 = 4",
    ];
    assert_tells(GangWarfare::story(&scene(&game, &events)), &facts);
    assert_eq!(GangWarfare::headline(&scene(&game, &events)), "Hector wounds Ajax");
}

#[test]
fn the_first_report_has_the_standings_the_records_and_the_distance_between_the_lines() {
    let setup = setup("raid");
    let facts = ["p4 Telemachus 100 Penthesileia 100 200", "Class 2", "0 of 4", " 20"];
    assert_tells(GangWarfare::position(&scene(&opened::<GangWarfare>(&setup), &[])), &facts);
}

/// One card each: the higher is a jack or better unless both are among the 36 numbers.
#[test]
fn the_odds_of_a_duel_are_those_of_the_deck() {
    let setup = setup("raid");
    let game = opened::<GangWarfare>(&setup);
    let odds = GangWarfare::odds(&scene(&game, &[]), "hect vs Salaminian hero").unwrap();
    let wounds = &odds.data["melee"]["wounds"];
    assert_eq!(
        (&wounds["ways"], &wounds["of"]),
        (&((52 * 51 - 36 * 35) / 2).into(), &(52 * 51).into())
    );
    for question in ["", "Hector", "Hector against archers", "Hector Napoleon", "Hector Idas"] {
        assert!(GangWarfare::odds(&scene(&game, &[]), question).is_err(), "{question}");
    }
}

#[test]
fn every_sentence_in_the_reference_can_be_read() {
    let setup = setup("saga");
    let sentences = |topics: &'static [(&str, &[Lesson])]| {
        topics.iter().flat_map(|topic| topic.1).flat_map(|lesson| lesson.1)
    };
    for sentence in sentences(reference::ORDERS) {
        assert_eq!(read_order::<GangWarfare>(&setup, Seat(0), sentence).err(), None, "{sentence}");
    }
    for sentence in sentences(reference::STANDING) {
        assert_eq!(
            read_standing::<GangWarfare>(&setup, Seat(0), sentence).err(),
            None,
            "{sentence}"
        );
    }
}

#[test]
fn examples_are_accepted() {
    each_turn("saga", |game, _, awaited| {
        for &seat in awaited {
            let examples = GangWarfare::examples(game.view(seat));
            assert!(!examples.is_empty());
            for orders in examples.into_iter().map(|example| Line::numbered([example])) {
                let judged =
                    review(game.view(seat), &Default::default(), Lists::typed(&orders, None));
                assert_eq!(judged.verdict.faults, [], "{orders:?}");
            }
        }
    });
}

#[test]
fn every_card_is_told_and_the_text_fits() {
    each_turn("battle", |game, events, _| {
        let scene = scene(game, events);
        let story = text(GangWarfare::story(&scene));
        for line in story.lines().chain(text(GangWarfare::position(&scene)).lines()) {
            assert!(display_width(line) <= 72 && !line.contains(char::is_control), "{line:?}");
        }
        let drawn = events.iter().map(|event| match event {
            Event::Round { sequence, .. } => sequence.len(),
            Event::Shot { cards, .. } => cards.len(),
            Event::Melee { bouts } => bouts.iter().flatten().map(|hand| hand.cards.len()).sum(),
            Event::Invoked { card, .. } => card.iter().count(),
            _ => 0,
        });
        assert!(story.matches(['♠', '♥', '♣', '♦']).count() >= drawn.sum(), "{story}");
    });
}
