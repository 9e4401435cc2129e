use super::{TestTable, assert_mentions, text};
use crate::engine::phrasebook::{read_order, read_standing};
use crate::engine::{Narrator, View};
use crate::games::testing::{opened, taught};
use crate::games::trojan_war::position::{BattleResult, Death, DiceTally, Place, RuleState};
use crate::games::trojan_war::prose::reference::{ORDERS, STANDING};
use crate::games::trojan_war::prose::words::{ranges, spelt};
use crate::games::trojan_war::prose::{position, powers, task};
use crate::games::trojan_war::tests::setup;
use crate::games::trojan_war::{Board, BySide, Event, God, Points, Side, State, Step, TrojanWar};

#[test]
fn every_example_in_the_reference_can_be_read() {
    let setup = setup("campaign");
    let seat = |sentence: &str| {
        if sentence.contains("Zeus") { Side::Trojans } else { Side::Greeks }.seat()
    };
    for sentence in taught(ORDERS) {
        assert_eq!(
            read_order::<TrojanWar>(&setup, seat(sentence), sentence).err(),
            None,
            "{sentence}"
        );
    }
    for sentence in taught(STANDING) {
        assert_eq!(
            read_standing::<TrojanWar>(&setup, seat(sentence), sentence).err(),
            None,
            "{sentence}"
        );
    }
}

#[test]
fn a_briefing_gives_the_rulebooks_figures() {
    let briefing = |name| text(&TrojanWar::briefing(&setup(name)).blocks);
    assert_mentions(
        &briefing("1"),
        &[
            "8 game-turns",
            "Pandarus",
            "five god counters",
            "two free Strength and Courage",
            "Rahman",
            "reconstructed",
        ],
    );
    assert_mentions(
        &briefing("3"),
        &[
            "From game-turn 3, Agamemnon must attack",
            "lose 5 points",
            "worth 50 points",
            "3 ships are burnt and they lead by 50",
            "Failing that, the Greeks win",
        ],
    );
    assert_mentions(
        &briefing("4"),
        &["Achilles has killed Hector", "Achilles is dead", "it is a draw"],
    );
    assert_mentions(&briefing("10"), &["150% of the Trojan score", "Deiphobus is of class III"]);
    assert_mentions(
        &briefing("campaign"),
        &["on 1 or 2, Ajax; on 3, Odysseus", "6 ships", "marginal"],
    );
}

#[test]
fn the_position_says_what_each_side_needs() {
    let mut sketch = TestTable::new("3", "Menelaus K5, Pirus L5, Teucer K9");
    sketch.position.points =
        BySide { greeks: Points::whole(21).halved(), trojans: Points::whole(30) };
    sketch.position.luck.greeks = DiceTally { rolls: 4, pips: 15 };
    sketch.position.burnt.push("A5".parse().unwrap());
    sketch.piece("Teucer").state = State::Killed;
    sketch.piece("Ajax").place = Place::Away;
    sketch.chariot(Side::Greeks, "K5");
    assert_mentions(
        &text(&TrojanWar::position(&sketch.scene())),
        &[
            "Trojans are ahead by 19½ points",
            "(1 so far)",
            "(30½ points short)",
            "3.8 in 4 rolls",
            "Menelaus (K5): Pirus (+2)",
            "Menelaus | K5 | II 6-7-",
            "chariot",
            "Lying dead on the field: Teucer (K9",
            "Away for now: Ajax",
            "another 9 heroes",
        ],
    );
}

#[test]
fn a_campaign_keeps_a_chronicle() {
    let mut sketch = TestTable::new("campaign", "");
    let hero = |name| sketch.setup.roster.called(name).unwrap();
    sketch.position.legacy.dead.push(Death {
        hero: hero("Patroclus"),
        battle: 2,
        by: Some(hero("Hector")),
    });
    let battle =
        |ships| BattleResult { turns: 10, points: BySide::default(), ships, sea_wall_fell: true };
    sketch.position.legacy.chronicle = vec![battle(1), battle(3)];
    let position = text(&TrojanWar::position(&sketch.scene()));
    let second =
        position.lines().find(|line| line.starts_with("Battle 2: The Short Battle")).unwrap();
    assert_mentions(second, &["2 ships were burnt", "Patroclus (slain by Hector)"]);
}

#[test]
fn secrets_list_the_hand_and_the_gifts_that_are_left() {
    let mut sketch = TestTable::new("1", "Diomedes K5");
    sketch.position.special.fill(RuleState::InForce(0));
    let diomedes = sketch.setup.roster.called("Diomedes").unwrap();
    sketch.position.gods.greeks.gifts_used.push((diomedes, God::Strength));
    [God::Mist, God::Heal, God::Mist].into_iter().for_each(|god| sketch.deal(Side::Greeks, god));
    let view = View {
        setup: &sketch.setup,
        public: &sketch.position,
        seat: Side::Greeks.seat(),
        secret: &sketch.hands[0],
    };
    assert_mentions(
        &text(&TrojanWar::secrets(view, &[])),
        &[
            "3 counters",
            "Mist (2):",
            "Heal:",
            "Strength and Courage, free and outside the limit, for Diomedes only",
        ],
    );
}

#[test]
fn the_report_says_how_to_use_each_power_that_is_left() {
    let told = |scenario, side: Side, spent: &str| {
        let setup = setup(scenario);
        let mut game = opened::<TrojanWar>(&setup);
        if let Some(rule) = setup.special.iter().position(|rule| rule.name == spent) {
            game.table.public.special[rule] = RuleState::InForce(0);
        }
        text(&TrojanWar::secrets(game.view(side.seat()), &[]))
    };
    let campaign = told("campaign", Side::Trojans, "");
    assert_mentions(
        &campaign,
        &[
            "\"invoke Zeus's Thunderbolt\" under orders:",
            "\"invoke Zeus's Decree against 4 or more\"",
        ],
    );
    assert!(!campaign.contains("Apollo") && !told("campaign", Side::Greeks, "").contains("Zeus"));
    assert!(!told("2", Side::Trojans, "Zeus's Thunderbolt").contains("Zeus"));
    assert_mentions(&told("9", Side::Trojans, ""), &["\"invoke Zeus's Decree if winning\""]);
    assert_mentions(&told("6", Side::Trojans, "Apollo's Aid"), &["\"invoke Apollo's Aid\""]);
}

#[test]
fn numbers_and_hexes_are_put_briefly() {
    assert_eq!([0, 13, 20, 31, 60].map(spelt), ["no", "thirteen", "twenty", "thirty-one", "60"]);
    let hexes = ["L2", "K9", "K3", "K5", "K4", "K4"].map(|hex| hex.parse().unwrap());
    assert_eq!(ranges(hexes), "K3-5, K9, L2");
}

#[test]
fn the_council_is_offered_its_choices() {
    let mut sketch = TestTable::new("campaign", "");
    let hero = sketch.setup.roster.called("Achilles").unwrap();
    sketch.position.legacy.dead.push(Death { hero, battle: 6, by: None });
    (sketch.position.battle, sketch.position.step) = (11, Step::Council);
    let (setup, public, seat) = (&sketch.setup, &sketch.position, Side::Greeks.seat());
    assert_mentions(
        &TrojanWar::task(setup, public, seat),
        &["Odysseus", "Palladium", "build the Horse or sail home"],
    );
    let examples = TrojanWar::examples(View { setup, public, seat, secret: &sketch.hands[0] });
    assert_eq!(examples, ["send Odysseus for the Palladium", "build the Horse", "sail home"]);
    let stakes = task::stakes(Board::new(setup, public)).join(" ");
    assert_mentions(&stakes, &["a 5 if he is Odysseus", "1 to 3, up to 6 Greeks"]);
}

#[test]
fn no_shot_is_offered_to_a_dead_archer() {
    let mut sketch = TestTable::new("campaign", "");
    let rule = sketch.setup.special.iter().position(|it| it.name == "Apollo's Aid").unwrap();
    sketch.position.special[rule] = RuleState::InForce(0);
    sketch.events.push(Event::RuleBegan { rule: "Apollo's Aid".into() });
    let mentions = |sketch: &TestTable| {
        let board = Board::new(&sketch.setup, &sketch.position);
        let story = TrojanWar::story(&sketch.scene());
        [story, position::position(board, None), powers::powers(board, Side::Trojans)]
            .map(|blocks| text(&blocks).contains("Apollo's Aid"))
    };
    assert_eq!(mentions(&sketch), [true; 3]);
    let hero = sketch.setup.roster.called("Paris").unwrap();
    sketch.position.legacy.dead.push(Death { hero, battle: 1, by: None });
    assert_eq!(mentions(&sketch), [false; 3]);
}
