//! Whatever an umpire can still do is told in the reports, and listed by an audit.

use super::*;
use crate::engine::Bot;
use crate::record::{StandIn, yaml};

fn force() -> Ruling {
    Ruling::Force { stand_in: StandIn::Bot, reason: "late".into(), only_if_overdue: false }
}

fn extend(hours: i64) -> Ruling {
    Ruling::Extend { extension: Extension::By(TimeDelta::hours(hours)), reason: Some("flu".into()) }
}

/// A game begun at hour 0, with three days for each turn and twelve hours of grace.
fn timed() -> Fixture {
    Fixture::with(Terms { pace_hours: Some(72), ..Terms::default() })
}

impl Fixture {
    /// Asserts that every report of `turn` says `told`, and that anyone's audit says `listed`.
    #[track_caller]
    fn shows(&self, turn: u32, told: &str, kind: LeverKind, listed: &str) {
        let public = fs::read_to_string(self.folder.turn(turn).join("report.txt")).unwrap();
        let public = Vec::from_iter(public.split_whitespace()).join(" ");
        let state = self.state(turn);
        for report in state.seats.keys().map(|seat| self.report(turn, seat)).chain([public]) {
            assert!(report.contains(told), "{report}");
        }
        let proof = verify(self.inquiry()).unwrap();
        assert!(levers(&proof, kind).concat().contains(listed), "{:?}", proof.levers);
    }
}

#[test]
fn a_forced_turn_says_how_early_it_was() {
    let pause = Ruling::Pause { reason: None };
    let cases = [
        (None, 21, "early, 2 days and 3 hours before its deadline"),
        (Some(extend(48)), 100, "early, 20 hours before its deadline"),
        (None, 73, "1 hour after its deadline, when the grace had not run out."),
        (None, 96, "1 day after its deadline."),
        (Some(pause), 500, "while the clock was stopped"),
    ];
    for (notice, now, timing) in cases {
        let game = timed();
        notice.iter().for_each(|notice| drop(game.rule(notice).unwrap()));
        game.rule_at(now, &force()).unwrap();
        game.shows(1, timing, LeverKind::Forced, timing);
    }
    let game = Fixture::new();
    game.rule(&force()).unwrap();
    game.shows(1, "though it had no deadline", LeverKind::Forced, "though it had no deadline");
}

#[test]
fn a_false_deadline_fails_and_a_date_that_runs_backwards_is_pointed_out() {
    let game = timed();
    game.rule_at(100, &force()).unwrap();
    game.rule_at(50, &force()).unwrap();
    assert!(verify(game.inquiry()).unwrap().warnings[0].starts_with("Turn 2 is dated"));
    game.forge(2, &key(0), |state| state.was_due = Some(hour(1)));
    assert_eq!(failure(verify(game.inquiry())), at(2, "was_due"));
    game.forge(2, &key(0), |state| state.deadline = Some(hour(51)));
    assert_eq!(failure(verify(game.inquiry())), at(2, "deadline"));
}

#[test]
fn orders_and_amendments_with_no_code_are_marked() {
    let game = Fixture::new();
    game.turn(&game.coded("north", "orders: [bid 1]")).unwrap();
    game.turn(&bid("south", 1, 1)).unwrap();
    game.shows(
        1,
        "passed orders for South by hand",
        LeverKind::ByHand,
        "turn 1 the umpire passed orders for south",
    );
    assert!(!game.report(1, "north").contains("for North by hand"));

    game.turn("turn: 2\nplayer: south\nstanding: [always bid 3]").unwrap();
    game.turn(&game.coded("north", "orders: [bid 1]")).unwrap();
    game.shows(
        2,
        "passed an amendment for South by hand",
        LeverKind::ByHand,
        "an amendment for south",
    );

    let one = Autoplay { turns: Some(1), bot: Bot::Steady, seed: 1, progress: &|| () };
    autoplay(&game.ledger(), &one, &settings()).unwrap();
    game.shows(3, "passed orders for North by hand", LeverKind::ByHand, "orders for north");
}

#[test]
fn every_report_confirms_its_readers_standing_orders_and_any_amendment() {
    let game = Fixture::after(1);
    assert!(game.report(1, "south").contains("You have no standing orders."));
    let dropped = Fixture::after(2).report(2, "south");
    assert!(dropped.contains("No orders or amendment of yours went into this turn."));

    game.turn(&game.coded("south", "standing: [always bid 3]")).unwrap();
    game.turn(&bid("north", 2, 1)).unwrap();
    let report = game.report(2, "south");
    assert!(report.contains("An amendment of yours took effect in turn 2."), "{report}");
    let replace =
        Ruling::Replace { seat: "north".into(), replacement: Box::default(), reason: "x".into() };
    game.rule(&replace).unwrap();
    for turn in [2, 3] {
        assert!(game.report(turn, "south").contains("~ Standing orders ~ * always bid 3"));
        assert!(!game.report(turn, "north").contains("always bid 3"));
    }
}

#[test]
fn a_bots_orders_that_the_umpire_chose_are_listed() {
    let game = |bid: Option<u32>| {
        let game =
            Fixture::with(Terms { bots: vec![("south".into(), Bot::Steady)], ..Terms::default() });
        bid.iter()
            .for_each(|bid| drop(game.turn(&game.coded("south", &format!("orders: [bid {bid}]")))));
        game.turn(&game.coded("north", "orders: [bid 1]")).unwrap();
        levers(&game.replay().unwrap(), LeverKind::Bot).len()
    };
    assert_eq!(game(None), 0);
    assert_eq!((1..=3).map(|bid| game(Some(bid))).sum::<usize>(), 2, "one bid is the bot's own");
}

#[test]
fn an_altered_scenario_is_told_with_what_differs_even_if_the_state_hides_it() {
    let (dir, mut scenario) = (tempfile::tempdir().unwrap(), scenarios::load("iliad/3").unwrap());
    let deck = scenario.document["cards"]["army"].as_object_mut().unwrap();
    let usual = deck.insert("chariot".into(), 30.into()).unwrap();
    let path = dir.path().join("iliad.yaml");
    fs::write(&path, yaml::write(&scenario.document)).unwrap();

    let game = Fixture::of(path.to_str().unwrap(), Terms::default());
    let difference = format!("cards.army.chariot is 30, not {usual}");
    game.rule(&force()).unwrap();
    (0..=1).for_each(|turn| game.shows(turn, &difference, LeverKind::Scenario, &difference));

    fs::remove_dir_all(game.folder.turn(1)).unwrap();
    game.forge(0, &key(0), |state| state.departures.clear());
    assert!(levers(&game.replay().unwrap(), LeverKind::Scenario)[0].contains(&difference));

    scenario.document["id"] = "iliad/three".into();
    assert!(scenarios::departures(&scenario.document).contains(&difference), "found by its title");
}

#[test]
fn no_built_in_scenario_departs_from_itself_whatever_its_number_of_players() {
    for id in scenarios::ids() {
        assert_eq!(scenarios::departures(&scenarios::load(id).unwrap().document), [""; 0], "{id}");
    }
    let game =
        Fixture::of("gang-warfare/raid", Terms { player_count: Some(3), ..Terms::default() });
    assert!(levers(&game.replay().unwrap(), LeverKind::Scenario).is_empty());
}

#[test]
fn a_reproducible_game_says_so() {
    Fixture::after(1).shows(
        1,
        "marked reproducible",
        LeverKind::Reproducible,
        "marked reproducible",
    );
}

#[test]
fn a_notice_is_told_in_the_next_report_and_cannot_be_left_out() {
    let game = timed();
    (0..2).for_each(|_| drop(game.rule(&extend(24)).unwrap()));
    game.rule_at(200, &force()).unwrap();
    let told = "Notice 2, before turn 1: The umpire has given more time: flu.";
    assert!(game.report(1, "south").contains(told));
    assert!(game.replay().unwrap().is_complete());

    for number in [1, 2] {
        let path = game.folder.notice_file(0, number);
        let notice = fs::read(&path).unwrap();
        fs::remove_file(&path).unwrap();
        let unproved = game.replay().unwrap().unproved;
        assert!(unproved[0].cause.starts_with(&format!("notice {number} is missing")));
        fs::write(&path, notice).unwrap();
    }
}

#[test]
fn a_turn_made_as_if_a_notice_had_never_been_sent_is_false() {
    let game = timed();
    game.rule(&extend(240)).unwrap();
    let kept = game.dir.path().join("notice.yaml");
    fs::rename(game.folder.notice_file(0, 1), &kept).unwrap();
    game.rule_at(100, &force()).unwrap();
    let paths = vec![game.folder.path().into(), kept];
    assert_eq!(failure(verify(Inquiry { paths, ..Inquiry::default() })), at(1, "last_notice"));
}
