//! What two honest players can rely on.

use super::*;
use crate::record::{Kind, Offer, SignedOffer};
use crate::report::mime::attachments;

/// Plays to the end and through the opening of both secrets.
fn finish(pair: &Pair, bot: Bot) -> Proof {
    while pair.newest().outcome.is_none() {
        pair.play_bot(bot);
    }
    let last = if pair.newest().by() == GREEKS { GREEKS } else { TROJANS };
    pair.deliver(last).unwrap();
    pair.deliver(other(last)).unwrap();
    assert!(!pair.folder(last).outgoing_file().exists(), "nothing more is owed");
    assert_eq!(pair.ledger(GREEKS).state.hash(), pair.ledger(TROJANS).state.hash());
    pair.arbitrate(last, &[]).unwrap()
}

#[test]
#[ignore = "slow: every scenario, played to its end by two keepers"]
fn every_scenario_is_played_to_the_end_and_replays_for_anyone() {
    let ids = scenarios::ids().into_iter().filter(|id| id.starts_with("trojan-war/"));
    for (id, bot) in ids.zip([Bot::Random, Bot::Steady].into_iter().cycle()) {
        let pair = Pair::new(id);
        let proof = finish(&pair, bot);
        assert_eq!(pair.newest().kind, Kind::Open, "{id}");
        assert_eq!(proof.replayed, proof.turn as usize + 1, "{id}");
        assert!(proof.unproved.is_empty() && proof.irregular.is_empty(), "{id}: {proof:?}");
    }
}

#[test]
fn a_folder_never_holds_the_others_secrets_or_a_seed_before_its_time() {
    let pair = Pair::new("trojan-war/1");
    pair.play("orders: [deploy default]\nstanding: [Idomeneus never counterattacks]");
    pair.play("orders: [deploy default]\nstanding: [Sarpedon never counterattacks]");
    for _ in 0..4 {
        for (seat, hero) in [(GREEKS, "Idomeneus"), (TROJANS, "Sarpedon")] {
            let (state, secret) = (pair.ledger(seat).state, pair.keeper(seat).secret().clone());
            let unspent = pair.newest().seed_number();
            let secrets = [
                pair.key(seat).text().trim().into(),
                String::from(secret.clone()),
                secret.hidden_seed(0),
                secret.seed(unspent),
                secret.seed(unspent + 1),
                secret.code(seat, state.codes_used(seat)).to_string(),
                format!("{hero} never counterattacks"),
            ];
            let mut files = files_under(pair.folder(other(seat)).path());
            let mails =
                files.values().flat_map(|file| attachments(file).unwrap()).collect::<Vec<_>>();
            files.extend(mails.into_iter().map(|(name, file)| (name.into(), file)));
            for (path, file) in files {
                let text = String::from_utf8_lossy(&file);
                assert!(!secrets.iter().any(|it| text.contains(it)), "{seat}: {}", path.display());
                assert!(!path.to_string_lossy().contains(&format!("private/{seat}")));
            }
        }
        pair.play("orders: []");
    }
}

#[test]
fn hands_are_drawn_with_the_first_dice_and_again_for_each_battle() {
    let pair = Pair::new("trojan-war/campaign");
    assert!(pair.counters(GREEKS).is_empty() && pair.counters(TROJANS).is_empty());
    let mut deals = Vec::new();
    while pair.newest().position["battle"] == 1 {
        pair.play_bot(Bot::Random);
        deals.push(pair.newest().dice.dealt.clone().unwrap());
    }
    deals.dedup();
    let first = pair.ledger(GREEKS).at(1).unwrap().unwrap();
    assert_eq!(deals, [first.dice_key(), pair.newest().dice_key()]);
    let mover = pair.ready();
    assert_eq!(pair.newest().position["gods"][mover]["held"], pair.counters(mover).len());
}

#[test]
fn in_mid_game_anyone_retraces_every_turn_and_only_hands_and_standing_orders_are_unproved() {
    let pair = Pair::new("trojan-war/1");
    (0..6).for_each(|_| pair.play_bot(Bot::Steady));
    let proof = pair.arbitrate(pair.newest().by(), &[]).unwrap();
    assert_eq!((proof.retraced, proof.replayed), (7, 0));
    let gap = "The hands and standing orders of greeks and trojans";
    assert!(proof.not_proved.iter().any(|it| it.to_string().starts_with(gap)), "{proof:?}");
}

#[test]
fn a_movers_standing_order_acts_in_the_movers_own_turn_only_if_it_is_disclosed() {
    let pair = Pair::new("trojan-war/1");
    let standing = "standing: [Ajax never retreats, replacements wait]";
    let orders = "orders:\n- deploy default\n- Disclose: aias never retreats";
    let signed = pair.sign(GREEKS, &format!("{orders}\n{standing}")).unwrap();
    assert_eq!(signed.orders, ["deploy default", "disclose Ajax never retreats"]);
    assert!(!signed.file().contains("replacements wait"));
    pair.deliver(GREEKS).unwrap();
    pair.play("orders: [deploy default]");

    let held = pair.counters(pair.ready());
    let signed = pair.sign(GREEKS, "orders: []\nstanding: [deflect if anyone would be stunned]");
    assert_eq!(signed.unwrap().surety.shown, json!([]));
    let orders = "turn: 3\nplayer: greeks\norders: [disclose deflect if anyone would be stunned]";
    let expected = Vec::from_iter(held.iter().find(|&it| it == "deflect-weapon"));
    assert_eq!(pair.sign_file(GREEKS, orders, true).unwrap().surety.shown, json!(expected));
}

#[test]
fn nobody_may_ask_to_be_asked_or_write_out_of_turn() {
    let pair = Pair::new("trojan-war/1");
    let asks = "orders: [deploy default]\nstanding: [ask me if Ajax would be killed]";
    assert!(refusal(pair.sign(GREEKS, asks)).contains("cannot stop to ask"));
    let early = pair.sign(TROJANS, "standing: [Hector never retreats]");
    assert!(refusal(early).contains("waiting for greeks"));
    assert!(refusal(pair.sign(TROJANS, "orders: []")).contains("waiting for greeks"));
}

#[test]
fn the_same_mail_or_the_same_orders_twice_change_nothing() {
    let pair = Pair::new("trojan-war/1");
    let first = pair.sign(GREEKS, "orders: [deploy default]").unwrap();
    assert_eq!(pair.sign(GREEKS, "orders:\n- Deploy  default").unwrap(), first);
    pair.deliver(GREEKS).unwrap();
    pair.sign(TROJANS, "orders: [deploy default]").unwrap();
    let files = files_under(pair.0.path());
    assert_eq!(pair.deliver(GREEKS).unwrap().repeated, [1]);
    assert_eq!(files_under(pair.0.path()), files);
}

#[test]
fn a_resignation_opens_both_secrets() {
    let pair = Pair::new("trojan-war/1");
    pair.play("orders: [deploy default]");
    pair.resign(TROJANS).unwrap();
    let status = pair.deliver(TROJANS).unwrap().status;
    assert_eq!((status.winners, status.unopened), (vec![GREEKS.to_string()], Vec::new()));
    assert_eq!(pair.arbitrate(GREEKS, &[]).unwrap().replayed, 4);
}

#[test]
fn a_key_and_the_states_are_all_that_a_player_needs() {
    let pair = Pair::new("trojan-war/1");
    pair.play("orders: [deploy default]\nstanding: [Ajax never retreats]");
    let folder = pair.folder(GREEKS);
    fs::remove_file(folder.move_file(0)).unwrap();
    fs::remove_dir_all(folder.turn(0).join(Folder::PRIVATE)).unwrap();
    pair.play("orders: [deploy default]");
    let form = fs::read_to_string(folder.private(2, GREEKS).join("orders.yaml")).unwrap();
    assert!(form.contains("Ajax never retreats"), "{form}");
}

#[test]
fn an_offer_is_joined_only_with_a_new_key() {
    let pair = Pair::offered("trojan-war/1");
    let received = SignedFiles::open(&[pair.folder(GREEKS).offer_file()]).unwrap();
    let folder = pair.folder("again");
    fs::create_dir(folder.path()).unwrap();
    fs::write(folder.player_key_file(), pair.key(TROJANS).text()).unwrap();
    let terms = Terms { folder: folder.path().into(), ..Terms::default() };
    assert_eq!(join(received, terms, &at_home()).unwrap_err().exit_code(), 2);
}

/// A game that began under older rules than this Herald's.
pub(super) fn outdated() -> Pair {
    let pair = Pair::offered("trojan-war/1");
    let mut state = State::clone(&pair.ledger(TROJANS).state);
    let offer = Offer { revision: 0, ..Offer::answered_by(&pair.ledger(TROJANS).state).unwrap() };
    let offer = SignedOffer::sign(&offer, &pair.key(GREEKS)).unwrap();
    (state.revision, state.offer) = (0, Some(offer.counterfoil()));
    let state = Signed::sign(&state, TROJANS, &pair.key(TROJANS)).unwrap();
    fs::write(pair.folder(TROJANS).state_file(0), state.file()).unwrap();
    pair.hand(GREEKS, state.file()).unwrap();
    pair
}

#[test]
fn a_mover_announces_revised_rules_in_the_same_mail_as_the_orders() {
    let pair = outdated();
    pair.play("orders: [deploy default]");
    let proof = pair.arbitrate(TROJANS, &[]).unwrap();
    assert_eq!((proof.retraced, proof.irregular[0].turn), (3, 1));
}

#[test]
fn a_revision_discards_no_roll_that_one_side_has_seen() {
    let (pair, unrevised) = (outdated(), Pair::new("trojan-war/1"));
    unrevised.play("orders: [deploy default]");
    let (state, keeper) = (pair.ledger(GREEKS).state, pair.keeper(GREEKS));
    let referee = crate::host::games::referee_of(&state).unwrap();
    let form = file("turn: 1\nplayer: greeks\norders: [deploy default]").submission;
    let orders = referee.understand(&state, &form, Some(keeper.secret())).unwrap().accepted;
    let orders = referee.sign_move(&keeper, &state, &orders.unwrap()).unwrap();
    fs::write(pair.folder(GREEKS).move_file(0), orders.file()).unwrap();

    let played = pair.hand(TROJANS, orders.file()).unwrap().played;
    assert_eq!(Vec::from_iter(played.iter().map(|it| it.kind)), [Kind::Revision, Kind::Play]);
    assert_eq!(pair.newest().dice_key(), unrevised.newest().dice_key());
    assert_eq!(pair.hand(TROJANS, orders.file()).unwrap().repeated, [2]);

    // Told only of the revision, the mover sends the same orders again, and can sign no others.
    pair.hand(GREEKS, pair.ledger(TROJANS).at(1).unwrap().unwrap().file()).unwrap();
    assert!(refusal(pair.sign(GREEKS, "orders: [deploy default]")).contains("already signed"));
    assert_eq!(pair.deliver(GREEKS).unwrap().repeated, [2]);

    pair.play("orders: [deploy default]");
    assert_eq!(pair.arbitrate(GREEKS, &[orders.file().into()]).unwrap().retraced, 4);
}

#[test]
fn orders_that_only_older_rules_may_have_allowed_are_not_called_cheating() {
    let (pair, current) = (outdated(), Pair::new("trojan-war/1"));
    let orders = Move {
        answers: pair.newest().hash().into(),
        orders: vec!["attack Paris with Ajax".into()],
        ..current.sign(GREEKS, "orders: [deploy default]").unwrap()
    };
    let orders = orders.signed(&pair.key(GREEKS));
    fs::write(pair.folder(GREEKS).move_file(0), orders.file()).unwrap();
    pair.hand(TROJANS, orders.file()).unwrap();
    assert_eq!((pair.newest().kind, pair.mover()), (Kind::Revision, GREEKS));

    // The orders are written again, and the dice stay those that the Trojans may have seen.
    pair.play("salt: a second roll\norders: [deploy default]");
    assert_eq!(pair.newest().dice_key(), {
        current.deliver(GREEKS).unwrap();
        current.newest().dice_key()
    });
}

#[test]
fn resigning_again_writes_the_mail_that_a_crash_left_out() {
    let pair = Pair::new("trojan-war/1");
    pair.resign(GREEKS).unwrap();
    fs::remove_file(pair.folder(GREEKS).outgoing_file()).unwrap();
    assert!(pair.resign(GREEKS).unwrap().played.is_empty());
    assert_eq!(pair.deliver(GREEKS).unwrap().status.winners, [TROJANS]);
}

#[test]
fn a_restored_folder_catches_up_from_the_mail_that_it_sent() {
    let pair = Pair::new("trojan-war/1");
    pair.play("orders: [deploy default]");
    pair.sign(TROJANS, "orders: [deploy default]").unwrap();
    let (folder, hash) = (pair.folder(TROJANS), pair.newest().hash().to_owned());
    let sent = fs::read(folder.outgoing_file()).unwrap();
    assert!(refusal(pair.hand(TROJANS, sent.clone())).contains("your own orders"));

    fs::remove_dir_all(folder.turn(1)).unwrap();
    assert_eq!(pair.hand(TROJANS, sent).unwrap().status.hash, hash);
    let other = pair.sign(TROJANS, "salt: other\norders: [deploy default]");
    assert!(refusal(other).contains("already signed other orders"));

    let older = pair.folder(GREEKS).move_file(0);
    let mails = SignedFiles::open(&[older, folder.outgoing_file()]).unwrap();
    assert_eq!(accept(pair.folder(GREEKS).path(), &mails, &at_home()).unwrap().status.turn, 2);
}
