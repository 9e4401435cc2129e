use super::*;
use crate::engine::Bot;
use crate::record::SealingKey;
use crate::report::Mailbox;

#[test]
fn orders_are_held_sealed_and_replaced_until_the_turn_can_run() {
    let game = Fixture::new();
    let progress = game.turn(&bid("north", 1, 1)).unwrap();
    assert_eq!(
        (progress.held, progress.status.awaiting),
        (vec!["north".into()], vec!["south".into()])
    );
    assert!(!game.folder.held(1, "north").unwrap().unwrap().contains("bid 1"));

    game.turn(&bid("north", 1, 3)).unwrap();
    assert_eq!(game.turn(&bid("south", 1, 2)).unwrap().status.turn, 1);
    assert!(game.private(1, "north", "report.txt").contains("bid 3"));
    assert_eq!(game.folder.held(1, "north").unwrap(), None);
}

#[test]
fn the_same_orders_again_change_nothing_and_others_are_refused() {
    let game = Fixture::after(2);
    let files = game.files();
    assert_eq!(game.turn("Turn: 1\nPlayer: South\nOrders:\n- BID 1.").unwrap().repeated, [1]);
    assert!(refusal(game.turn(&bid("north", 2, 2))).contains("already been played"));

    let old = Ledger::open(&game.folder.state_file(1)).unwrap();
    let from_old = |orders: String| host::turn(&old, &[file(&orders)], &settings());
    assert_eq!(from_old(bid("north", 2, 1)).unwrap().repeated, [2]);
    assert!(refusal(from_old(bid("north", 2, 2))).contains("already been played"));
    assert_eq!(game.files(), files);

    fs::remove_dir_all(game.folder.turn(2).join("private")).unwrap();
    assert_eq!(game.turn(&bid("north", 2, 1)).unwrap().restored, 8);
    assert_eq!(game.files(), files);
}

#[test]
fn check_and_turn_refuse_alike_and_say_why() {
    let game = Fixture::after(1);
    let good = game.coded("north", "orders: [bid 1]");
    let (code, spent) = (game.code(1, "north").to_string(), game.code(0, "north").to_string());
    let cases = [
        (format!("game: troy\n{good}"), "and this is duel"),
        (good.replace("turn: 2", "turn: 5"), "has not come yet"),
        (good.replace("player: north", "player: east"), "no player called"),
        (good.replace("player: north", "player: south"), "not the current code of south"),
        (good.replace(&code, &spent), "not the current code of north"),
        (good.replace("bid 1", "bid 4"), "Too high"),
        (format!("{good}press:\n  west: hello"), "Press cannot go to"),
        (format!("{good}press:\n  all: mine is {code}"), "holds your code"),
        (game.private(1, "north", "orders.yaml"), "has no orders"),
        (game.private(1, "south", "orders.yaml"), "changes nothing"),
    ];
    let files = game.files();
    for (orders, cause) in cases {
        let (said, checked) = (refusal(game.turn(&orders)), game.check(&orders));
        let fault = &checked.verdict.faults[0];
        assert!(!checked.accepted && fault.problem.cause.contains(cause));
        let public = if fault.secret { "withheld" } else { cause };
        assert!(said.contains(public) && !said.contains(&code), "{said}");
    }
    assert_eq!(game.files(), files);
    assert!(game.check(&good).accepted);
    assert!(game.check(&bid("north", 2, 1)).verdict.faults[0].problem.cause.contains("no code"));
}

#[test]
fn a_refusal_by_turn_quotes_nothing_that_was_typed() {
    let game = Fixture::after(1);
    let code = game.code(1, "north").to_string();
    let rest =
        format!("orders:\n- fold\n- mine is {code} now\n- my salt is olives\nstanding:\n- bluff");
    let said = refusal(game.turn(&game.coded("north", &rest)));
    assert_eq!(said.matches("is not understood").count(), 4, "{said}");
    assert!(said.contains("line 5:"), "{said}");
    assert!(
        [&code, "fold", "olives", "bluff"].iter().all(|secret| !said.contains(secret)),
        "{said}"
    );
}

#[test]
fn the_digest_is_the_same_with_or_without_the_code_or_press() {
    let (game, plain) = (Fixture::after(1), Fixture::after(2));
    game.turn(&game.coded("north", "orders:\n- Bid 1\npress:\n  all: hello")).unwrap();
    assert_eq!(game.state(2).orders["north"].digest, plain.state(2).orders["north"].digest);
    assert_eq!(game.state(2).dice, plain.state(2).dice);
}

#[test]
fn an_amendment_is_recorded_apart_and_keeps_its_code() {
    let (game, plain) = (Fixture::after(1), Fixture::after(2));
    assert_eq!(game.turn(&game.coded("south", "orders: [bid 2]")).unwrap().held, ["south"]);
    game.turn(&bid("north", 2, 1)).unwrap();

    let state = game.state(2);
    assert!(state.amendments.contains_key("south") && !state.orders.contains_key("south"));
    assert_eq!(state.dice_key(), plain.state(2).dice_key());
    assert_eq!(state.awaiting, ["north"], "South's queued bid answered round 3");
    assert_eq!(game.code(2, "south"), game.code(1, "south"));
    assert_ne!(game.code(2, "north"), game.code(1, "north"));
    assert_eq!(game.replay().unwrap().replayed, 3);
}

#[test]
fn an_amendment_without_orders_keeps_the_plan() {
    let game = Fixture::new();
    game.turn(&game.coded("south", "orders: [bid 1, bid 3]")).unwrap();
    game.turn(&bid("north", 1, 1)).unwrap();
    let amendment = game.coded("south", "standing: [always bid 2]");
    assert_eq!(game.check(&amendment).understood.unwrap().orders, ["bid 3"]);
    game.turn(&amendment).unwrap();
    game.turn(&bid("north", 2, 1)).unwrap();
    assert!(game.private(2, "south", "orders.yaml").contains("always bid 2"));
    assert_eq!(game.replay().unwrap().replayed, 3);
}

#[test]
fn no_public_file_holds_a_secret_and_the_post_stays_sealed_after_the_end() {
    let mailbox = Mailbox::try_from("North player <north@example.org>".to_string()).unwrap();
    let players = vec![("north".into(), Player::Addressed(mailbox))];
    let game = Fixture::with(Terms { players, ..Terms::default() });
    let press = "press:\n  south: a private word\n  all: a public boast";
    game.turn(
        &game.coded(
            "north",
            &format!("salt: olives\norders: []\nstanding: [always bid 2]\n{press}"),
        ),
    )
    .unwrap();
    game.turn(&bid("south", 1, 1)).unwrap();
    assert!(game.turn(&bid("south", 2, 1)).unwrap().status.over);

    let code = game.code(0, "north").to_string();
    for (path, bytes) in
        game.files().iter().filter(|(path, _)| !path.iter().any(|part| part == "private"))
    {
        for secret in [&code, "example.org", "always bid", "private word", "Your card"] {
            assert!(!String::from_utf8_lossy(bytes).contains(secret), "{secret} in {path:?}");
        }
    }
    assert_eq!(game.state(1).press[0].text, "a public boast");
    assert!(game.private(1, "south", "report.txt").contains("a private word"));
    assert!(game.private(1, "north", "report.eml").contains("north@example.org"));

    let (state, last) = (game.state(1), game.state(2));
    let secret = last.keepers["umpire"].secret.as_ref().unwrap();
    let post = |key: SealingKey| {
        key.open::<serde_json::Value>(state.label("umpire", "post"), &state.sealed.post["umpire"])
    };
    assert!(post(key(0).address_key(&state.id)).is_some());
    for (seat, used) in [("north", 0), ("north", 1), ("south", 0), ("south", 1)] {
        assert_eq!(post(secret.code(seat, used).sealing_key()), None);
    }
}

#[test]
fn a_bots_turns_run_by_themselves_and_the_report_tells_them_all() {
    let game =
        Fixture::with(Terms { bots: vec![("north".into(), Bot::Steady)], ..Terms::default() });
    assert_eq!(game.ledger().state.turn, 0);
    let progress = game.turn(&bid("south", 1, 2)).unwrap();
    assert_eq!((progress.status.turn, progress.status.awaiting), (2, vec!["south".into()]));

    let report = game.private(2, "south", "report.txt");
    assert_eq!(report.matches("Seat 0 scores").count(), 2, "{report}");
    assert!(report.contains("Seat 1 scores") && report.contains("as understood"), "{report}");
    assert_eq!(game.replay().unwrap().replayed, 3);
}

#[test]
fn autoplay_repeats_for_a_seed() {
    let play = |seed| {
        let (game, autoplay) =
            (Fixture::new(), Autoplay { turns: None, bot: Bot::Random, seed, progress: &|| () });
        let ledger = game.ledger();
        let status = host::autoplay(&ledger, &autoplay, &settings()).unwrap().status;
        assert!(status.over);
        status.hash
    };
    assert_eq!(play(1), play(1));
    assert_ne!(play(1), play(2));
}

#[test]
fn a_state_file_and_the_key_are_all_that_a_turn_needs() {
    let (game, whole) = (Fixture::after(1), Fixture::after(2));
    let (loose, out) = (game.dir.path().join("saved.yaml"), game.dir.path().join("elsewhere"));
    fs::copy(game.folder.state_file(1), &loose).unwrap();
    let (ledger, settings) =
        (Ledger::open(&loose).unwrap(), Settings { out: Some(out.clone()), ..settings() });
    let turn = |orders: String| host::turn(&ledger, &[file(&orders)], &settings);

    assert!(turn(bid("north", 2, 9)).is_err() && !out.exists());
    assert_eq!(turn(bid("north", 2, 1)).unwrap().status.hash, whole.state(2).hash());
    assert!(out.join("0002/private/south/report.eml").exists());
}

#[test]
fn of_rival_orders_at_the_same_moment_exactly_one_is_played() {
    let game = &Fixture::after(1);
    let played = std::thread::scope(|scope| {
        let rivals =
            [1, 2, 3].map(|amount| scope.spawn(move || game.turn(&bid("north", 2, amount))));
        rivals.into_iter().filter_map(|rival| rival.join().unwrap().ok()).count()
    });
    assert_eq!((played, game.replay().unwrap().turn), (1, 2));
}

#[test]
fn the_deadline_follows_each_turn_at_the_games_pace() {
    let game = Fixture::with(Terms { pace_hours: Some(72), ..Terms::default() });
    assert_eq!(game.state(0).deadline.unwrap().to_rfc3339(), "1970-01-04T00:00:00+00:00");
    assert!(game.private(0, "north", "report.txt").contains("Sunday 4 January 1970"));
}

#[test]
fn the_demo_runs_again_unchanged_and_spares_another_game() {
    let game = Fixture::new();
    let path = game.dir.path().join("demo");
    let settings = || Settings { kept_reports: Settings::KEPT_REPORTS, ..settings() };
    assert_eq!(demo(&path, &settings()).unwrap().proof.replayed, 8);
    let files = game.files();
    assert!(demo(&path, &settings()).unwrap().progress.played.is_empty());
    assert!(matches!(demo(game.folder.path(), &settings()), Err(Error::Usage(_))));
    assert_eq!(game.files(), files);
}
