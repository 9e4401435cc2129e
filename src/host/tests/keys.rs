use super::*;

impl Fixture {
    pub fn sign(&self, orders: &str, key: Key, number: u64) -> Result<String> {
        let ledger = self.ledger();
        host::sign(&ledger, &file(orders), &Signing { key, number })
    }

    pub fn keyed() -> Self {
        Self::with(Terms { keys: vec![("north".into(), key(1).public())], ..Terms::default() })
    }
}

#[test]
fn a_seat_with_a_key_must_sign_these_very_orders() {
    let game = Fixture::keyed();
    let orders = game.coded("north", "orders: [bid 2]");
    assert!(refusal(game.turn(&orders)).contains("not signed"));
    assert!(game.sign(&orders, key(2), 1).is_err());

    let signed = game.sign(&orders, key(1), 1).unwrap();
    assert!(refusal(game.turn(&signed.replace("bid 2", "bid 3"))).contains("signature"));
    let (before, signature) = signed.split_once("signature: 1 ").unwrap();
    game.turn(&format!("{before}signature: 1\n{}", signature.replacen(' ', "\n", 3))).unwrap();
    game.turn(&bid("south", 1, 1)).unwrap();
    assert_eq!(game.state(1).orders["north"].signature.as_ref().unwrap().number, 1);
    assert_eq!(game.replay().unwrap().replayed, 2);

    game.forge(1, &key(0), |state| state.orders.get_mut("north").unwrap().signature = None);
    assert_eq!(failure(verify(game.inquiry())), at(1, "orders.north.signature"));
}

#[test]
fn signing_keeps_the_players_words_or_else_supplies_some() {
    let game = Fixture::keyed();
    let salt = |rest: &str| {
        let signed = game.sign(&game.coded("north", rest), key(1), 1).unwrap();
        file(&signed).submission.sheet.salt
    };
    assert_eq!(salt("salt: my own\norders: [bid 1]"), "my own");
    let (one, other) = (salt("orders: [bid 1]"), salt("salt: '?'\norders: [bid 1]"));
    assert!(one != other && one.split(' ').count() == 6 && other.split(' ').count() == 6);
}

#[test]
fn a_seat_with_a_key_must_sign_its_resignation() {
    let game = Fixture::keyed();
    game.refuses(&resignation("north"), "must sign a resignation");
    assert!(sign_resignation(&game.state(0), &key(2)).is_err());
    let answer = sign_resignation(&game.state(0), &key(1)).unwrap();
    let signature = answer.split_once("signature:").unwrap().1.parse().ok();
    game.rule(&Ruling::Resign(Resignation { seat: "north".into(), signature })).unwrap();
    assert!(verify(game.inquiry()).unwrap().is_complete());

    game.forge(1, &key(0), |state| state.resignation = None);
    assert_eq!(failure(verify(game.inquiry())), at(1, "resignation"));
}

#[test]
fn the_highest_number_wins() {
    let game = Fixture::keyed();
    let signed = |bid, number| {
        game.sign(&game.coded("north", &format!("orders: [bid {bid}]")), key(1), number).unwrap()
    };
    game.turn(&signed(1, 5)).unwrap();
    game.turn(&signed(3, 7)).unwrap();
    assert!(refusal(game.turn(&signed(2, 6))).contains("already held"));
    game.turn(&bid("south", 1, 1)).unwrap();
    assert_eq!(game.state(1).orders["north"].signature.as_ref().unwrap().number, 7);
}

#[test]
fn signing_registers_a_key_which_only_it_can_change() {
    let game = Fixture::after(1);
    game.turn(&game.sign(&game.coded("north", "orders: [bid 1]"), key(1), 1).unwrap()).unwrap();
    assert_eq!(game.state(2).player_key("north"), Some(&key(1).public()));

    let change = game.coded("north", &format!("orders: [bid 1]\nkey: {}", key(2).public()));
    game.turn(&game.sign(&change, key(1), 2).unwrap()).unwrap();
    game.turn(&bid("south", 3, 1)).unwrap();
    assert_eq!(game.state(3).player_key("north"), Some(&key(2).public()));
    assert!(!game.replay().unwrap().warnings.iter().any(|text| text.contains("old key")));

    game.forge(3, &key(0), |state| {
        state.seats.get_mut("north").unwrap().key = Some(key(9).public())
    });
    assert_eq!(failure(verify(game.inquiry())), at(3, "orders.north.signature"));
}

#[test]
fn a_change_of_key_that_the_old_key_did_not_sign_is_pointed_out() {
    let game =
        Fixture::with(Terms { keys: vec![("south".into(), key(1).public())], ..Terms::default() });
    game.turn(&game.sign(&game.coded("south", "orders: [bid 1]"), key(1), 1).unwrap()).unwrap();
    game.turn(&bid("north", 1, 1)).unwrap();
    game.turn(&bid("north", 2, 1)).unwrap();
    game.forge(2, &key(0), |state| {
        state.seats.get_mut("south").unwrap().key = Some(key(9).public())
    });
    let warnings = verify(game.inquiry()).unwrap().warnings;
    assert!(warnings[0].starts_with("Turn 2 changes the key of south"), "{warnings:?}");
}

#[test]
fn an_invitation_deals_nothing_until_every_seat_has_sent_a_salt() {
    let deal = |salt: &str| {
        let game = Fixture::with(Terms { invitation: true, ..Terms::default() });
        assert_eq!(game.state(0).position["round"], 0);
        assert!(refusal(game.turn(&game.private(0, "north", "orders.yaml"))).contains("salt"));
        assert!(
            refusal(game.turn(&game.coded("north", "salt: a\norders: [bid 1]"))).contains("dealt")
        );

        let north = game.coded("north", &format!("salt: olives\nkey: {}", key(1).public()));
        assert_eq!(game.turn(&north).unwrap().status.awaiting, ["south"]);
        game.turn(&game.coded("south", &format!("salt: {salt}"))).unwrap();
        assert_eq!(game.state(1).position["round"], 1);
        assert_eq!(game.state(1).player_key("north"), Some(&key(1).public()));
        assert_eq!(game.replay().unwrap().replayed, 2);

        game.hand(1, "north").0
    };
    assert_eq!(deal("figs"), deal("figs"));
    assert_ne!(deal("figs"), deal("wine"));
}
