//! Ways to dodge a roll, or to make an honest player look like a cheat or a staller.

use super::cheats::{blame, on};
use super::*;
use crate::engine::Game;
use crate::record::{Kind, Offer, SignedOffer};

impl Pair {
    /// A turn in which `seat` announces this revision of the rules.
    fn announcement(&self, seat: &str, revision: u32) -> Vec<u8> {
        let state = self.ledger(seat).state;
        let nothing = Revision { voided: Vec::new(), departures: Vec::new() };
        let referee = crate::host::games::referee_of(&state).unwrap();
        let made = referee.revise(&self.keeper(seat), &state, nothing, &moment(&state)).unwrap();
        self.signed(seat, &State { revision, ..State::clone(&made) })
    }
}

#[test]
fn a_mover_who_sees_the_roll_and_makes_another_turn_instead_is_blamed() {
    let (pair, _) = Pair::at_blows("");
    pair.deliver(GREEKS).unwrap();
    let instead = pair.announcement(GREEKS, TrojanWar::REVISION);
    pair.catches(TROJANS, instead, on("turn", &[GREEKS]));
}

#[test]
fn a_state_swapped_in_afterwards_does_not_convict_whoever_followed_the_real_one() {
    let pair = Pair::new("trojan-war/1");
    pair.play("orders: [deploy default]");
    let real = pair.newest();
    pair.hand(GREEKS, real.file()).unwrap();
    pair.resign(GREEKS).unwrap();
    let twin = pair.twin(TROJANS, &real);
    fs::write(pair.folder(TROJANS).state_file(1), twin).unwrap();
    let resignation = pair.ledger(GREEKS).state;
    assert_eq!(resignation.kind, Kind::End);
    assert_eq!(blame(pair.arbitrate(TROJANS, &[resignation.file().into()])), on("previous", &[]));
}

#[test]
fn a_move_may_not_be_too_long_to_roll() {
    let pair = Pair::new("trojan-war/1");
    let honest = pair.sign(GREEKS, "orders: [deploy default]").unwrap();
    let forgeries: [fn(&mut Move); 2] = [
        |it| it.surety.view = "A".repeat(1 << 20),
        |it| it.orders.resize(2001, "disclose Ajax never retreats".into()),
    ];
    for forge in forgeries {
        let mut orders = honest.clone();
        forge(&mut orders);
        let file = orders.signed(&pair.key(GREEKS)).file();
        pair.catches(TROJANS, file.into(), on("orders.greeks", &[GREEKS]));
    }
}

#[test]
fn turn_0_may_not_bring_more_than_later_states_can_repeat() {
    let pair = Pair::offered("trojan-war/1");
    let (honest, ballast) = (pair.ledger(TROJANS).state, "A".repeat(1 << 20));
    let mut state = State::clone(&honest);
    state.sealed.post.insert(TROJANS.into(), ballast.clone());
    assert_eq!(blame(pair.hand(GREEKS, pair.signed(TROJANS, &state))), on("file", &[TROJANS]));

    let mut offer = Offer::answered_by(&honest).unwrap();
    offer.stake.post = ballast;
    let (offer, mut received) =
        (SignedOffer::sign(&offer, &pair.key(GREEKS)), SignedFiles::default());
    received.add("mail", offer.unwrap().file().into()).unwrap();
    let terms = Terms { folder: pair.folder("again").path().into(), ..Terms::default() };
    assert_eq!(blame(join(received, terms, &at_home())), on("offer", &[]));
}

#[test]
fn a_view_may_hold_no_orders_for_the_opponents_turn_and_nothing_unreadable() {
    let forgeries: [fn(&mut Value); 2] = [
        |view| view["hand"]["plan"]["orders"] = json!(["lift Mist from Ajax"]),
        |view| {
            view["hand"]["plan"]["standing"] = json!(["gibberish"]);
            view["last_orders"]["sentences"]["standing"] = json!(["gibberish"]);
        },
    ];
    for forge in forgeries {
        let pair = Pair::new("trojan-war/1");
        let mut orders = pair.sign(GREEKS, "orders: [deploy default]").unwrap();
        let (first, greek) = (pair.newest(), pair.keeper(GREEKS));
        let (key, label) =
            (greek.secret().code(GREEKS, 1).sealing_key(), first.label(GREEKS, "view"));
        let mut view: Value = key.open(label, &orders.surety.view).unwrap();
        forge(&mut view);
        orders.surety.view = key.seal(label, &view);
        pair.hand(TROJANS, orders.signed(&pair.key(GREEKS)).file()).unwrap();
        pair.resign(TROJANS).unwrap();
        let opened = greek.open(&pair.newest(), &moment(&pair.newest())).unwrap();
        let found = blame(pair.arbitrate(TROJANS, &[opened.file().into()]));
        assert_eq!(found, on("sealed.views.greeks", &[GREEKS]));
    }
}

#[test]
fn announcing_rules_that_do_not_exist_is_stalling() {
    let pair = Pair::new("trojan-war/1");
    let dodge = pair.announcement(TROJANS, 99);
    assert!(pair.hand(GREEKS, dodge.clone()).unwrap_err().to_string().contains("stalling"));
    let unproved = pair.arbitrate(GREEKS, &[dodge]).unwrap().unproved;
    assert!(unproved[0].cause.ends_with("trojans stalled here"), "{unproved:?}");
}

#[test]
fn whoever_joins_learns_whether_the_scenario_was_doctored() {
    let pair = Pair::offered("trojan-war/1");
    let mut offer = Offer::answered_by(&pair.ledger(TROJANS).state).unwrap();
    let joined = |offer: &Offer, folder| {
        let (offer, mut received) =
            (SignedOffer::sign(offer, &pair.key(GREEKS)), SignedFiles::default());
        received.add("mail", offer.unwrap().file().into()).unwrap();
        let terms = Terms { folder: pair.folder(folder).path().into(), ..Terms::default() };
        join(received, terms, &at_home()).unwrap().scenario
    };
    assert_eq!(joined(&offer, "fair"), Some("trojan-war/1"));
    offer.scenario["tables"]["chariot-move"] = 20.into();
    assert_eq!(joined(&offer, "doctored"), None);
}
