//! The table's orders, worked out by hand with scripted dice, and the laws of every game.

use serde_json::{Value, json};

use super::position::Luck;
use super::scenario::read;
use super::setup::Setup;
use super::{OpenTable, Player};
use crate::dice::{Dice, Quick, sha256};
use crate::engine::phrasebook::Phrasebook;
use crate::engine::{
    Game, Halt, Lists, Log, Match, Narrator, Outcome, Scene, Seat, Table, conform, highlights,
    review, withstand,
};
use crate::games::testing::{built_in, opened, prose};
use crate::orders::Line;

fn standard(players: usize) -> Value {
    let mut scenario = built_in("open-table/standard");
    scenario["players"] = players.into();
    scenario
}

/// A table as an owner of a boxed game might fill it in.
fn boxed() -> Value {
    json!({
        "title": "A boxed game",
        "players": 3,
        "decks": [
            { "name": "strategy", "cards": ["Forced March", "Give and Take", "Plan for Peace", "1862"], "copies": { "Forced March": 6 } },
            { "name": "battle", "cards": ["Flank", "Probe", "Reserve"], "copies": { "Flank": 4, "Probe": 4 } },
        ],
        "cups": [{ "name": "activation", "chits": ["I Corps", "II Corps", "End of Turn"] }, { "name": "events", "chits": ["Rain", "Rain", "Fog"] }],
        "dice": [{ "name": "weather", "faces": ["clear", "clear", "mud"] }, { "name": "average", "faces": [2, 3, 3, 4, 4, 5] }],
        "tracks": { "Union victory points": 3 },
    })
}

/// Public dice fall as they are listed. Hidden ones always take the first that there is.
struct Loaded(Vec<u32>);

impl Dice for Loaded {
    fn roll(&mut self, _: u32, _: std::fmt::Arguments<'_>) -> u32 {
        self.0.remove(0)
    }

    fn hidden(&mut self, _: u32) -> u32 {
        1
    }
}

struct Evening<'a> {
    game: Match<'a, OpenTable>,
    log: Log<OpenTable>,
    halt: Halt,
}

impl<'a> Evening<'a> {
    fn new(setup: &'a Setup) -> Self {
        Self { game: opened(setup), log: Log::new(), halt: Halt::Awaiting(vec![Seat(0)]) }
    }

    /// The faults of a seat's orders. If it has none, they are in its plan.
    fn write(&mut self, seat: usize, orders: &str) -> String {
        let lines = Line::numbered(orders.lines().map(|line| line.trim().to_owned()));
        let judged = review(
            self.game.view(Seat(seat - 1)),
            &self.game.plans[seat - 1],
            Lists::typed(&lines, None),
        );
        if judged.verdict.faults.is_empty() {
            self.game.plans[seat - 1] = judged.plan;
        }
        String::from_iter(judged.verdict.faults.iter().map(|fault| fault.problem.to_string()))
    }

    /// Gives the public log.
    #[track_caller]
    fn play(&mut self, seat: usize, orders: &str, dice: &[u32]) -> Vec<String> {
        assert_eq!(self.write(seat, orders), "");
        self.log = Log::new();
        self.halt = self.game.play(&mut Loaded(dice.into()), &mut self.log);
        let Match { setup, table, .. } = &self.game;
        highlights(
            &Scene::<OpenTable> {
                setup,
                public: &table.public,
                events: &self.log.public,
                reader: None,
            },
            &[],
        )
    }

    fn hand(&self, seat: usize) -> &[String] {
        &self.game.table.secrets[seat - 1].hand
    }

    fn awaits(&self) -> Vec<usize> {
        self.game.table.public.asked.iter().map(|player| player.0 + 1).collect()
    }
}

#[test]
fn dice_and_words_are_logged_in_their_order() {
    let setup = read(&boxed()).unwrap();
    let orders = "say: 3rd Corps moves to Gettysburg; THEN it rests!
                  roll 2d6+1 for the assault on the Mill
                  roll 6d6, hitting on 5
                  roll the weather die
                  roll 2 average dice
                  add 2 to union victory points
                  subtract 4 from Supply";
    assert_eq!(
        Evening::new(&setup).play(1, orders, &[3, 4, 1, 5, 6, 4, 5, 2, 3, 1, 6]),
        [
            "p1 says: \"3rd Corps moves to Gettysburg; THEN it rests!\"",
            "p1 rolls 2d6+1 for \"the assault on the Mill\": 3, 4, which makes 8.",
            "p1 rolls 6d6, hitting on 5: 1, 5, 6, 4, 5, 2, which is 3 hits.",
            "p1 rolls 1 weather die: mud.",
            "p1 rolls 2 average dice: 2, 5, which makes 7.",
            "p1 adds 2 to \"Union victory points\", which is now 5.",
            "p1 subtracts 4 from \"Supply\", which is now -4.",
        ]
    );
}

#[test]
fn cards_go_from_deck_to_hand_to_table_and_back() {
    let setup = read(&standard(2)).unwrap();
    let mut evening = Evening::new(&setup);
    assert!(evening.write(1, "draw 5 cards\nplay the ace of spades").contains("not in your hand"));
    assert_eq!(
        evening.play(1, "draw 5 cards\nask me", &[]),
        ["p1 draws 5 cards from the deck.", "p1 keeps the move."]
    );
    let log = evening.play(
        1,
        "play the ace\ndiscard 2S face down\ngive the three of spades to p2\nremove the 4♠",
        &[],
    );
    assert_eq!(
        log[..3],
        [
            "p1 plays the ace of spades.",
            "p1 discards a card from the deck, face down.",
            "p1 gives p2 a card from the deck."
        ]
    );

    assert!(evening.write(2, "draw 48 cards").contains("The deck has 47 left."));
    let log = evening.play(2, "take a card at random from p1\nreshuffle\ndraw 3 cards", &[]);
    assert_eq!(log[1], "p2 shuffles 2 back into the deck.");
    assert_eq!(
        evening.hand(2),
        ["3", "5", "ace", "2", "6"].map(|rank| format!("{rank} of spades"))
    );
    assert!(evening.hand(1).is_empty());
}

#[test]
fn a_chit_is_drawn_in_the_open_and_stays_out() {
    let setup = read(&boxed()).unwrap();
    let mut evening = Evening::new(&setup);
    assert_eq!(
        evening.play(1, "draw 2 chits", &[2, 2]),
        ["p1 draws 2 chits from the activation: II Corps, End of Turn."]
    );
    assert!(evening.write(2, "draw 2 chits from the cup").contains("has 1 left"));
    let log = evening.play(
        2,
        "return II Corps\ndraw a chit\nrefill the cup\ndraw a chit from events",
        &[2, 3],
    );
    assert_eq!(
        [&log[1], &log[3]],
        ["p2 draws 1 chit from the activation: II Corps.", "p2 draws 1 chit from the events: Fog."]
    );
}

#[test]
fn a_revealed_secret_matches_the_seal_that_was_published() {
    let setup = read(&standard(2)).unwrap();
    let mut evening = Evening::new(&setup);
    let log = evening.play(
        1,
        "note secretly: Reserves at the ford\nroll 1d6 secretly for weather\nask me",
        &[],
    );
    assert_eq!(log[..2], ["p1 seals a secret: note 1.", "p1 rolls in secret: roll 1."]);
    let published = json!(evening.log.public[0])["seal"].clone();
    assert_eq!(published, sha256(format!("{} Reserves at the ford", "0".repeat(28))));

    assert!(evening.write(1, "reveal").contains("Several of your secrets fit"));
    assert_eq!(
        evening.play(1, "reveal my note\nreveal weather", &[]),
        [
            "p1 reveals a secret. Note 1, sealed in move 1: \"Reserves at the ford\"",
            "p1 reveals a secret. Roll 1, sealed in move 1: 1d6 for \"weather\": 1.",
        ]
    );
}

#[test]
fn the_move_goes_round_unless_somebody_is_asked() {
    let setup = read(&standard(4)).unwrap();
    let mut evening = Evening::new(&setup);
    assert!(evening.write(2, "roll 1d6").contains("not your move"));
    for (seat, orders, next) in
        [(1, "", &[2][..]), (2, "draw a card, and ask p4", &[4]), (4, "ask p2 and p1", &[1, 2])]
    {
        evening.play(seat, orders, &[]);
        assert_eq!(evening.awaits(), next);
    }
    // Of a joint move, p1's orders come first, and leave p2 nothing to play.
    assert_eq!(evening.write(2, "play the ace of spades\nsay: here"), "");
    assert_eq!(
        evening.play(1, "take a card from p2", &[]),
        ["p1 takes a card at random from p2.", "p2 says: \"here\""]
    );
    assert_eq!(evening.awaits(), [1]);
}

#[test]
fn a_game_ends_when_all_declare_the_same_or_nobody_plays() {
    let setup = read(&standard(2)).unwrap();
    let mut evening = Evening::new(&setup);
    for (seat, orders) in [
        (1, "declare me the winner"),
        (2, "say: not yet"),
        (1, "declare a draw"),
        (2, "declare p1 the winner"),
    ] {
        evening.play(seat, orders, &[]);
        assert!(matches!(evening.halt, Halt::Awaiting(_)));
    }
    evening.play(1, "declare p1 the winner", &[]);
    assert_eq!(evening.halt, Halt::Over(Outcome { winners: vec![Seat(0)] }));

    let mut evening = Evening::new(&setup);
    (0..20).for_each(|turn| drop(evening.play(1 + turn % 2, "", &[])));
    assert_eq!(evening.halt, Halt::Over(Outcome { winners: Vec::new() }));
}

#[test]
fn every_limit_is_named() {
    let setup = read(&standard(2)).unwrap();
    let mut evening = Evening::new(&setup);
    for (orders, fault) in [
        (format!("say: {}", "x".repeat(401)), "the limit is 400"),
        (format!("roll 1d6 for {}", "x".repeat(121)), "the limit is 120"),
        ("roll 101d6".into(), "from 1 to 100 dice"),
        ("roll 99999999999d99999999999".into(), "from 1 to 100 dice"),
        ("roll d1001".into(), "2 to 1000 sides"),
        ("roll 100d6\n".repeat(3), "200 dice"),
        ("add 1000000 to x\nadd 1 to x".into(), "runs from -1000000"),
        (String::from_iter((0..31).map(|it| format!("add 1 to track {it}\n"))), "30 tracks"),
    ] {
        let faults = evening.write(1, &orders);
        assert!(faults.contains(fault), "{faults}");
    }
}

#[test]
fn luck_is_worded_for_the_size_of_the_sample() {
    let setup = read(&standard(2)).unwrap();
    let told = |values: &[u32]| {
        let (mut public, mut luck) = (OpenTable::start(&setup), Luck::default());
        values.iter().for_each(|&value| luck.add(6, value));
        public.places[0].luck = luck;
        prose(OpenTable::position(&Scene {
            setup: &setup,
            public: &public,
            events: &[],
            reader: None,
        }))
    };
    assert!(
        told(&[6; 3]).contains(
            "3 dice in the open, adding up to 18 where 10.5 is expected. That is too few"
        )
    );
    // The sum of 12 dice has a mean of 42, and a standard deviation of 5.9.
    assert!(told(&[[4; 11].as_slice(), &[3]].concat()).contains("ordinary"));
    assert!(told(&[4; 12]).contains("a little high"));
    assert!(told(&[[2; 6], [3; 6]].concat()).contains("That is low"));
    assert!(told(&[5; 12]).contains("very high"));
}

#[test]
fn the_odds_of_a_roll_are_exact() {
    let (setup, near) = (read(&standard(2)).unwrap(), |one: &Value, other: f64| {
        (one.as_f64().unwrap() - other).abs() < 1e-12
    });
    let scene = Scene::<OpenTable> {
        setup: &setup,
        public: &OpenTable::start(&setup),
        events: &[],
        reader: None,
    };
    let chances = |question| OpenTable::odds(&scene, question).unwrap().data["chances"].clone();
    assert!(near(&chances("2d6+1")["8"], 6.0 / 36.0));
    assert!(near(&chances("3d6, hitting on 5")["0"], 8.0 / 27.0));
}

#[test]
fn a_flawed_scenario_is_told_where() {
    for (field, value, flaw) in [
        ("players", json!(11), "players: it must be from 2 to 10"),
        ("decks", json!([{ "name": "a", "cards": [] }]), "decks[0]: the number of its items"),
        ("decks", json!([{ "name": "a", "cards": ["Rain"] }]), "two things are called \"Rain\""),
        (
            "cups",
            json!([{ "name": "a", "chits": ["x"], "copies": { "x": 5000 } }]),
            "from 1 to 982, not 5000",
        ),
        ("dice", json!([{ "name": "coin", "faces": ["heads"] }]), "dice[0]: a die needs two faces"),
    ] {
        let mut scenario = boxed();
        scenario[field] = value;
        let told = read(&scenario).err().unwrap().to_string();
        assert!(told.contains(flaw), "{told}");
    }
}

fn with_phrasebook(test: impl Fn(Phrasebook<'_, OpenTable>)) {
    let mut scenario = boxed();
    scenario["decks"].as_array_mut().unwrap().insert(0, standard(2)["decks"][0].clone());
    let mut setup = read(&scenario).unwrap();
    setup.introduce(Player(1), "Union player");
    let mut game = opened::<OpenTable>(&setup);
    game.table.secrets[0].hand =
        ["king of hearts", "2 of clubs", "2 of spades", "Plan for Peace"].map(String::from).into();
    test(Phrasebook(game.view(Seat(0))));
}

#[test]
fn typed_lines_mean_what_the_table_says() {
    with_phrasebook(|it| {
        it.assert_table(include_str!("../../../../tests/sentences/open-table.txt"))
    });
}

#[test]
fn the_grammar_keeps_its_laws() {
    with_phrasebook(|phrasebook| {
        phrasebook.assert_laws(&[
            ("seat", &["p2", "p3"]),
            ("me", &[""]),
            ("card", &["king of hearts", "2C", "Give and Take"]),
            ("chit", &["Rain"]),
            ("deck", &["deck", "battle"]),
            ("cup", &["events"]),
            ("die", &["weather"]),
            ("numbered", &["2d6", "d100"]),
            ("sided", &["d8"]),
            ("back", &["deck"]),
            ("signed", &["4", "-3"]),
            ("amount", &["1", "5"]),
            ("said-text", &[": Hold, and roll on!"]),
            ("purpose-text", &["the Mill"]),
            ("track-text", &["Union VP"]),
        ])
    });
}

#[test]
fn every_sentence_of_the_reference_is_understood() {
    let setup = read(&standard(2)).unwrap();
    let game = opened::<OpenTable>(&setup);
    for sentence in crate::games::testing::taught(super::prose::reference::ORDERS) {
        assert!(Phrasebook(game.view(Seat(0))).understand(sentence).is_ok(), "{sentence}");
    }
}

#[test]
fn it_keeps_the_laws_of_every_game() {
    [standard(2), standard(10), boxed()].iter().for_each(|it| conform::<OpenTable>(it, conserved));
}

#[test]
fn no_mutation_causes_a_panic() {
    withstand::<OpenTable>(&[standard(3), boxed()]);
}

#[test]
fn a_stand_in_only_passes() {
    let setup = read(&standard(2)).unwrap();
    let game = opened::<OpenTable>(&setup);
    let orders = |bot| {
        OpenTable::suggest(game.view(Seat(0)), &game.plans[0], bot, &mut Quick::new(1)).orders
    };
    assert_eq!([crate::engine::Bot::Steady, crate::engine::Bot::Novice].map(orders), [[], []]);
}

/// No card is in two places, and what is public of the hands is true.
fn conserved(setup: &Setup, Table { public, secrets }: &Table<OpenTable>) {
    for pile in &setup.piles {
        let hidden = secrets.iter().flat_map(|secret| secret.hand.iter().chain(&secret.face_down));
        let drawn = Vec::from_iter(
            hidden.chain(&public.out).chain(&public.removed).filter(|it| pile.cards.contains(it)),
        );
        assert_eq!(drawn.len() + public.left(pile), pile.cards.len());
        for card in &drawn {
            assert!(
                drawn.iter().filter(|it| *it == card).count()
                    <= pile.cards.iter().filter(|it| it == card).count()
            );
        }
    }
    for (place, secret) in public.places.iter().zip(secrets) {
        assert_eq!(
            (place.held_of(None), place.sealed as usize),
            (secret.hand.len(), secret.sealed.len())
        );
    }
}
