//! Forced, replace, rewind and end turns, and resignations.

use super::*;
use crate::engine::Bot;
use crate::record::{Ending, Kind, Sent, StandIn};

use crate::referee::{Accepted, Decision, Keeper, Reader, Zone};

const WHY: &str = "by agreement";

pub fn force(stand_in: StandIn) -> Ruling {
    Ruling::Force { stand_in, reason: WHY.into(), only_if_overdue: false }
}

pub fn replace(seat: &str, replacement: Replacement) -> Ruling {
    Ruling::Replace { seat: seat.into(), replacement: replacement.into(), reason: WHY.into() }
}

pub fn rewind(to: u32) -> Ruling {
    Ruling::Rewind { to, reason: WHY.into() }
}

pub fn end(winners: &[&str]) -> Ruling {
    Ruling::End { winners: winners.iter().map(|&seat| seat.into()).collect(), reason: WHY.into() }
}

fn new_code(seat: &str) -> Ruling {
    replace(seat, Replacement::default())
}

fn player(mailbox: &str) -> Player {
    Player::Addressed(mailbox.parse().unwrap())
}

#[test]
fn a_forced_turn_uses_held_orders_and_a_stand_in_for_the_rest() {
    let keys = vec![("south".into(), key(1).public())];
    let game = Fixture::with(Terms { keys, ..Terms::default() });
    let late = game.coded("south", "orders: [bid 1]");
    game.turn(&bid("north", 1, 3)).unwrap();
    game.rule(&force(StandIn::Bot)).unwrap();

    let state = game.state(1);
    let stand_ins = ["north", "south"].map(|seat| state.orders[seat].stand_in);
    assert_eq!((state.kind, stand_ins), (Kind::Forced, [None, Some(StandIn::Bot)]));
    assert!(game.report(1, "north").contains("bid 3"));
    assert!(game.report(1, "south").contains("No orders came from South, so a bot stood in"));
    assert!(refusal(game.turn(&format!("{late}salt: late"))).contains("was forced before"));

    let proof = game.replay().unwrap();
    assert_eq!((proof.replayed, proof.notes.len()), (2, 0));
    assert_eq!(proof.irregular[0].effects, ["the bot for south"]);
}

#[test]
fn a_stand_in_answers_an_invitation_which_cannot_be_passed_or_returned_to() {
    let game = Fixture::with(Terms { invitation: true, ..Terms::default() });
    game.rule(&force(StandIn::Pass)).unwrap();
    assert!(game.state(1).reason.as_ref().unwrap().ends_with("not legal for north and south"));
    assert_eq!(game.replay().unwrap().replayed, 2);
    game.refuses(&rewind(0), "nothing was dealt");
}

/// Forces turn 2 as an umpire might who had tampered with the stand-in's orders.
fn forced_with(stand_in: StandIn, change: fn(&mut Sent)) -> Result<Proof> {
    let game = Fixture::after(1);
    let state = game.state(1);
    let (referee, keeper) = (crate::host::games::referee_of(&state)?, Keeper::of(&key(0), &state)?);
    let reader = Reader::by_secret(&state, "north", keeper.secret())?;
    let mut orders: Accepted = referee.stand_in(&state, &reader, stand_in)?;
    change(&mut orders.sent);
    let moment = moment(&state);
    let decision = Decision { keeper: &keeper, state: &state, reason: WHY.into(), moment };
    fs::create_dir(game.folder.turn(2)).unwrap();
    fs::write(game.folder.state_file(2), referee.force(&decision, &[orders])?.file()).unwrap();
    game.replay()
}

#[test]
fn a_stand_in_that_oversteps_fails_and_another_bots_orders_are_noted() {
    let overstepped = at(2, "orders.north.stand_in");
    let salted = forced_with(StandIn::Bot, |sent| sent.salt = "lucky".into());
    let restood = forced_with(StandIn::Bot, |sent| sent.standing.push("always bid 1".into()));
    let unpassed = forced_with(StandIn::Pass, |sent| sent.orders.push("bid 1".into()));
    for outcome in [salted, restood, unpassed] {
        assert_eq!(failure(outcome), overstepped);
    }
    let proof = forced_with(StandIn::Bot, |sent| sent.orders.push("bid 1".into())).unwrap();
    assert!(
        proof.unproved.is_empty()
            && levers(&proof, LeverKind::Bot)[0].contains("would give others")
    );
}

#[test]
fn a_new_player_inherits_the_hand_and_nothing_of_the_old_player() {
    let game = Fixture::with(Terms {
        pace_hours: Some(24),
        players: vec![("north".into(), player("Old player <old@example.org>"))],
        zones: vec![("north".into(), Zone::named("Asia/Tokyo").unwrap())],
        ..Terms::default()
    });
    let old = game.coded("north", "orders: [bid 3]");
    game.turn(&old).unwrap();
    let player = Some(player("New player <new@example.org>"));
    let ruling = replace("North", Replacement { player, ..Replacement::default() });
    assert_eq!(game.rule(&ruling).unwrap().status.awaiting, ["north", "south"]);

    assert!(refusal(game.turn(&old)).contains("not the current code"));
    assert!(Reader::by_code(&game.state(1), game.code(0, "north")).is_none());
    assert_eq!(game.hand(1, "north"), game.hand(0, "north"));
    let (mail, report) = (game.private(1, "north", "report.eml"), game.report(1, "north"));
    assert!(mail.contains("new@example.org") && !mail.contains("old@example.org"));
    assert!(report.contains("New player plays North") && !report.contains("JST"), "{report}");
    assert!(report.to_lowercase().contains("four rounds"), "a newcomer gets the briefing");
}

#[test]
fn the_same_player_keeps_all_but_the_code_and_what_is_named() {
    let game = Fixture::with(Terms {
        pace_hours: Some(24),
        players: vec![("north".into(), player("North player <old@example.org>"))],
        zones: vec![("north".into(), Zone::named("Asia/Tokyo").unwrap())],
        keys: vec![("north".into(), key(1).public())],
        ..Terms::default()
    });
    let address = "moved@example.org".parse().ok();
    game.rule(&replace("north", Replacement { address, ..Replacement::default() })).unwrap();
    let (before, after) = (&game.state(0).seats["north"], &game.state(1).seats["north"]);
    assert_eq!((&after.name, &after.key, after.codes_used), (&before.name, &before.key, 1));
    assert!(game.private(1, "north", "report.eml").contains("moved@example.org"));
    assert!(game.report(1, "north").contains("JST"));
}

#[test]
fn other_seats_orders_outlive_any_number_of_replacements() {
    let (held, unsent, racing) = (Fixture::new(), Fixture::new(), Fixture::new());
    let (orders, stale) = (held.coded("north", "orders: [bid 3]"), racing.ledger());
    held.turn(&orders).unwrap();
    for game in [&held, &unsent, &racing] {
        game.rule(&new_code("south")).unwrap();
        game.rule(&new_code("south")).unwrap();
    }
    unsent.turn(&orders).unwrap();
    host::turn(&stale, &[file(&orders)], &settings()).unwrap();

    for game in [&held, &unsent, &racing] {
        assert_eq!(game.turn(&game.coded("south", "orders: [bid 1]")).unwrap().status.turn, 3);
        assert!(game.report(3, "north").contains("bid 3"));
        assert_eq!(game.turn(&orders).unwrap().repeated, [3]);
        let inquiry = Inquiry { orders: vec![file(&orders)], key: umpire(), ..game.inquiry() };
        assert_eq!(verify(inquiry).unwrap().replayed, 4);
    }
}

#[test]
fn signed_orders_outlast_the_replacement_of_another_seat() {
    let game = Fixture::keyed();
    let signed = game.sign(&game.coded("north", "orders: [bid 2]"), key(1), 1).unwrap();
    game.turn(&signed).unwrap();
    assert_eq!(game.rule(&new_code("south")).unwrap().status.received, ["north"]);
    game.turn(&game.coded("south", "orders: [bid 1]")).unwrap();
    assert!(game.state(2).orders["north"].signature.is_some());
    assert_eq!(game.replay().unwrap().replayed, 3);
}

#[test]
fn a_bot_that_takes_a_seat_plays_at_once() {
    let game = Fixture::after(1);
    let bot = Replacement { bot: Some(Bot::Steady), ..Replacement::default() };
    let progress = game.rule(&replace("north", bot)).unwrap();
    let kinds: Vec<_> = progress.played.iter().map(|played| played.kind).collect();
    assert_eq!(kinds, [Kind::Replace, Kind::Play]);
    assert!(game.report(3, "south").contains("The steady bot plays North"));
    game.refuses(&resignation("north"), "A bot plays north");
}

#[test]
fn a_rewind_restores_position_hands_and_plans_with_new_seeds_and_codes() {
    let game = Fixture::new();
    game.turn(&bid("north", 1, 1)).unwrap();
    game.turn(&game.coded("south", "orders: [bid 1, bid 2]")).unwrap();
    game.turn(&bid("north", 2, 1)).unwrap();
    let overtaken = game.coded("south", "standing: [always bid 3]");
    game.turn(&overtaken).unwrap();
    assert!(game.rule(&rewind(1)).unwrap().status.received.is_empty());

    assert_eq!(game.state(3).position, game.state(1).position);
    assert_eq!(game.hand(3, "south").1.orders, ["bid 2"]);
    for seat in ["north", "south"] {
        assert_eq!(game.hand(3, seat), game.hand(1, seat));
        assert!((0..3).all(|turn| game.code(turn, seat) != game.code(3, seat)));
    }
    assert!(refusal(game.turn(&overtaken)).contains("rewind"));

    game.turn(&bid("north", 4, 1)).unwrap();
    assert_ne!(game.state(4).dice.seeds, game.state(2).dice.seeds);
    assert_eq!(game.replay().unwrap().replayed, 5);
    let proof = verify(Inquiry { codes: vec![game.code(4, "north")], ..game.inquiry() }).unwrap();
    assert!(proof.proved.iter().any(|claim| claim.starts_with("3 sets of orders")), "{proof:?}");

    let paths = vec![game.folder.state_file(2), game.folder.state_file(3)];
    let unproved = verify(Inquiry { paths, ..Inquiry::default() }).unwrap().unproved;
    assert_eq!((unproved[0].turn, unproved[0].field.as_str()), (Some(3), "restores"));
}

#[test]
fn an_ended_game_reveals_its_secret_and_takes_no_more_rulings() {
    for (winners, verdict) in [(&["south"][..], "Victory goes to South"), (&[], "It is a draw")] {
        let game = Fixture::after(1);
        assert_eq!(game.rule(&end(winners)).unwrap().status.winners, winners);
        assert!(game.report(2, "north").contains(verdict));
        assert_eq!(verify(game.inquiry()).unwrap().replayed, 3);
        game.refuses(&rewind(1), "ended with turn 2");
    }
}

#[test]
fn a_resignation_ends_a_duel_and_hands_a_larger_game_to_the_bot() {
    let resign = resignation("south");
    let duel = Fixture::after(1);
    assert_eq!(duel.rule(&resign).unwrap().status.winners, ["north"]);

    let larger = Fixture::of("toy-for-three", Terms::default());
    assert_eq!(larger.rule(&resign).unwrap().status.awaiting, ["north"]);
    assert_eq!(larger.state(1).bot("south"), Some("steady"));
    assert_eq!((duel.replay().unwrap().replayed, larger.replay().unwrap().replayed), (3, 2));
}

#[test]
fn a_ruling_that_cannot_stand_writes_nothing() {
    let game = Fixture::after(1);
    let because = |reason: String| Ruling::Rewind { to: 0, reason };
    let signing_bot =
        Replacement { bot: Some(Bot::Steady), key: Some(key(1).public()), ..Default::default() };
    let cases = [
        (rewind(1), "Name an earlier one"),
        (end(&["east"]), "The seats are north and south"),
        (new_code("east"), "The seats are north and south"),
        (replace("north", signing_bot), "A bot cannot sign"),
        (because(" \n.".into()), "is empty"),
        (because("long ".repeat(100)), "too long"),
        (because(format!("{} leaked", game.code(1, "south"))), "Take the code out"),
        (because("north@example.org asked".into()), "address"),
    ];
    for (ruling, advice) in cases {
        game.refuses(&ruling, advice);
    }

    let stale = game.ledger();
    game.turn(&bid("north", 2, 1)).unwrap();
    let outcome = host::umpire(&stale, &force(StandIn::Bot), &settings());
    assert!(outcome.unwrap_err().to_string().contains("moved on to turn 2"));
}

#[test]
fn anyone_catches_a_turn_that_does_more_than_its_kind_allows() {
    type Change = fn(&mut State);
    let enrich: Change = |state| state.position["scores"][0] = 9999.into();
    let depose: Change = |state| state.seats.get_mut("south").unwrap().bot = Some("random".into());
    let reuse: Change = |state| state.seats.get_mut("north").unwrap().codes_used -= 1;
    let cases: [(Ruling, &str, Change); 14] = [
        (new_code("north"), "position", enrich),
        (new_code("north"), "seats.south", depose),
        (new_code("north"), "seats.north.codes_used", reuse),
        (new_code("north"), "awaiting", |state| state.awaiting.truncate(1)),
        (new_code("north"), "pace_hours", |state| state.pace_hours = Some(1)),
        (rewind(1), "position", enrich),
        (rewind(1), "position", |state| state.restores = Some(0)),
        (rewind(1), "seats.north.codes_used", reuse),
        (rewind(1), "events", |state| state.events.push(serde_json::json!([0, 9]))),
        (end(&[]), "position", enrich),
        (end(&[]), "outcome", |state| state.outcome = Some(Ending { winners: vec!["x".into()] })),
        (end(&["south"]), "resigned", |state| state.resigned = Some("south".into())),
        (force(StandIn::Bot), "seats.south", depose),
        (force(StandIn::Bot), "orders", |state| state.kind = Kind::Play),
    ];
    for (ruling, field, change) in cases {
        let game = Fixture::after(2);
        game.rule(&ruling).unwrap();
        game.forge(3, &key(0), change);
        assert_eq!(failure(verify(game.inquiry())), at(3, field), "{ruling:?}");
    }
}

#[test]
fn a_replay_catches_a_ruling_that_changes_a_hand() {
    for ruling in [new_code("north"), rewind(2), end(&[])] {
        let (game, other) = (Fixture::after(3), Fixture::after(1));
        for orders in [bid("north", 2, 3), bid("north", 3, 1), bid("south", 3, 2)] {
            other.turn(&format!("salt: other dice\n{orders}")).unwrap();
        }
        game.rule(&ruling).unwrap();
        other.rule(&ruling).unwrap();
        let dealt_otherwise = other.state(4).sealed.views["south"].clone();
        game.forge(4, &key(0), |state| {
            state.sealed.views.insert("south".into(), dealt_otherwise);
        });
        assert_eq!(failure(game.replay()), at(4, "sealed.views.south"), "{ruling:?}");
    }
}
