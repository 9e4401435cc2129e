//! Checks the test vectors in `docs/protocol.md`, which another implementation computed.

use serde_json::json;

use super::*;
use crate::dice::{self, sha256};

const PAGE: &str = include_str!("../../docs/protocol.md");

/// The value beside `name` in one of the page's `vectors` blocks.
fn vector(name: &str) -> &'static str {
    let blocks = PAGE.split("```vectors").skip(1).filter_map(|rest| rest.split("```").next());
    let mut pairs = blocks.flat_map(str::lines).filter_map(|line| line.split_once("  "));
    pairs.find(|&(key, _)| key == name).unwrap_or_else(|| panic!("no vector {name}")).1.trim()
}

fn key() -> Key {
    Key::read(&format!("# a comment\r\nherald-secret-key-{}\r\n", vector("root"))).unwrap()
}

fn sent() -> Sent {
    serde_json::from_str(vector("orders")).unwrap()
}

/// A turn of the page's game, with the page's seed and words.
fn played(format: Format) -> State {
    let example = include_bytes!("../../turn_files/example/0001/state.yaml");
    let mut state = State { format, ..State::clone(&Signed::read(example.into()).unwrap()) };
    state.orders.values_mut().for_each(|receipt| receipt.digest = sha256("orders"));
    state.dice = serde_json::from_value(json!({
        "seeds": {"umpire": sha256("seed")},
        "after": sha256(vector("id")),
        "words": {"trojans": "sent 4 jan 1805", "greeks": "wine dark sea"},
        "next": {},
        "rolls": [],
    }))
    .unwrap();
    state
}

#[test]
fn dice() {
    let state = played(Format::Two);
    assert_eq!(sha256(sha256("seed")), vector("seed commitment"));
    assert_eq!(
        State { turn: 0, id: vector("id").into(), ..state.clone() }.latest_key().unwrap(),
        vector("after")
    );
    assert_eq!(state.dice_key(), vector("dice key"));
    for sides in [6, 54] {
        for (index, value) in vector(&format!("rolls of {sides}")).split(' ').enumerate() {
            assert_eq!(dice::roll(vector("dice key"), index, sides).to_string(), value);
        }
    }
    let hidden_seed = key().game_secret(vector("id")).hidden_seed(1);
    assert_eq!(state.key_from([hidden_seed.as_str()]), vector("hidden key"));
    let seeds = [(UMPIRE.into(), sha256("second seed"))].into();
    let dice = DiceRecord { seeds, after: state.latest_key(), ..DiceRecord::default() };
    assert_eq!(State { dice, ..state }.dice_key(), vector("next dice key"));
    assert_eq!(played(Format::One).dice_key(), vector("old dice key"));
    assert_eq!(dice::words::of(vector("salt")), vector("its words"));
}

#[test]
fn a_resignation_and_a_claim() {
    let resignation = Pledge::resignation("greeks", vector("state hash")).sign(&key(), 0);
    assert_eq!(resignation.value, vector("resignation"));
    let claim = envelope::statement("claim", vector("state hash"));
    assert_eq!(key().sign(&claim), vector("claim signature"));
}

#[test]
fn keys() {
    let (public, secret) = (key().public(), key().game_secret(vector("id")));
    assert_eq!(public.to_string(), vector("public key"));
    assert_eq!(public.fingerprint(), vector("fingerprint"));
    assert_eq!(secret.commitment(), vector("secret commitment"));
    assert_eq!(secret.seed(1), vector("seed 1"));
    assert_eq!(secret.hidden_seed(1), vector("hidden seed 1"));
    assert_eq!(secret.code("greeks", 0).to_string(), vector("code greeks 0"));
    assert_eq!(String::from(secret), vector("game secret"));
}

#[test]
fn a_states_hash_and_signature() {
    let hash = hash(&yaml::read(b"{format: herald/1, game: troy, turn: 0}").unwrap());
    assert_eq!(hash, vector("state hash"));
    assert_eq!(key().sign(&envelope::statement("state", &hash)), vector("state signature"));
}

#[test]
fn a_notices_hash_and_signature() {
    let notice: Notice = serde_json::from_str(vector("notice")).unwrap();
    let signed = SignedNotice::sign(&notice, "umpire", &key()).unwrap();
    assert_eq!(signed.hash(), vector("notice hash"));
    let document = yaml::read(signed.file()).unwrap();
    assert_eq!(document["signature"]["value"], vector("notice signature"));
}

#[test]
fn digests_and_players_signatures() {
    for (suffix, new_key) in [("", None), (" with key", Some(key().public()))] {
        let digest = Sent { key: new_key.clone(), ..sent() }.digest();
        assert_eq!(digest, vector(&format!("digest{suffix}")));
        let rider = new_key.map(String::from);
        let pledge = Pledge { digest: &digest, answering: vector("state hash"), rider };
        let signature = pledge.sign(&key(), 7);
        assert_eq!(signature.value, vector(&format!("signature{suffix}")));
        assert_eq!(signature.to_string().parse(), Ok(signature));
    }
}

#[test]
fn sealed_parts() {
    let label = |owner, part| Label { id: vector("id"), turn: 1, owner, part };
    let orders = sent().code.unwrap().sealing_key().seal(label("greeks", "orders"), &sent());
    assert_eq!(sha256(orders), vector("sealed orders"));
    let post = json!({"from": null, "addresses": {}, "press": []});
    let post = key().address_key(vector("id")).seal(label("umpire", "post"), &post);
    assert_eq!(sha256(post), vector("sealed post"));
}

#[test]
fn a_move_an_offer_and_a_hand() {
    let Sent { id, turn, seat: player, salt, orders, .. } = sent();
    let orders = Move {
        format: Format::NEWEST,
        game: "troy".into(),
        id,
        turn,
        player,
        answers: vector("state hash").into(),
        salt,
        orders,
        surety: serde_json::from_str(vector("surety")).unwrap(),
        signature: OrdersSignature::default(),
    };
    assert_eq!(orders.sent().digest(), vector("move digest"));
    assert_eq!(hash(&to_value(&orders.surety)), vector("surety hash"));
    assert_eq!(orders.signed(&key()).signature.value, vector("move signature"));

    let offer = envelope::statement(SignedOffer::NOUN, vector("state hash"));
    assert_eq!(key().sign(&offer), vector("offer signature"));
    let hidden_seed = key().game_secret(vector("id")).hidden_seed(0);
    assert_eq!(dice::key([hidden_seed.as_str()], [vector("dice key")]), vector("hand key"));
}
