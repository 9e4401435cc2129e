//! Each way to cheat is caught by the opponent and by a third person, and laid at the right door.

use super::*;
use crate::dice::sha256;
use crate::host::tests::audit::reroll;

/// The field at fault, and who is blamed.
pub(super) fn blame<T: std::fmt::Debug>(outcome: Result<T>) -> (String, Vec<String>) {
    match outcome {
        Err(Error::Unverified(Failure { field, blame, .. })) => (field, blame),
        other => panic!("nothing was caught: {other:?}"),
    }
}

pub(super) fn on(field: &str, seats: &[&str]) -> (String, Vec<String>) {
    (field.into(), seats.iter().map(|&seat| seat.into()).collect())
}

impl Pair {
    /// The Greeks have signed orders in which Diomedes attacks Hector, and both folders are at the
    /// state that they answer.
    pub(super) fn at_blows(standing: &str) -> (Self, Move) {
        let pair = Self::duel(standing);
        let orders = pair.sign(GREEKS, "orders: [attack Hector with Diomedes once]").unwrap();
        (pair, orders)
    }

    /// Diomedes stands beside Hector, with the Greeks to move. Neither side has drawn a counter but
    /// Heal, though the pool holds a Mist and a Stop Weapon.
    fn duel(standing: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut scenario = scenarios::load("trojan-war/1").unwrap().document;
        scenario["tables"]["gods"] = json!({"heal": 200, "mist": 1, "stop-weapon": 1});
        let path = folder.path().join("duel.yaml");
        fs::write(&path, crate::record::yaml::write(&scenario)).unwrap();

        let pair = Self::new(path.to_str().unwrap());
        pair.play("orders: [deploy default]");
        pair.play("orders: [deploy default]");
        pair.play("orders: [move Diomedes toward Hector]");
        pair.play(&format!("orders: [move Hector toward Diomedes]\nstanding: [{standing}]"));
        pair.hand(TROJANS, pair.newest().file()).unwrap();
        assert!([GREEKS, TROJANS].iter().flat_map(|it| pair.counters(it)).all(|it| it == "heal"));
        pair
    }

    /// The state that `seat` would make of these orders, if it saw the last as `before`.
    fn adjudicate(&self, seat: &str, before: &Signed, orders: &Move) -> State {
        let (referee, honest) =
            (crate::host::games::referee_of(before).unwrap(), self.ledger(seat).state);
        let accepted = referee.admit(&honest, orders).unwrap();
        let made = referee.play(&self.keeper(seat), before, &[accepted], &moment(before)).unwrap();
        State { previous: Some(honest.hash().into()), ..State::clone(&made) }
    }

    fn honest_state(&self, orders: &Move) -> State {
        self.adjudicate(TROJANS, &self.ledger(TROJANS).state, orders)
    }

    pub(super) fn signed(&self, seat: &str, state: &State) -> Vec<u8> {
        Signed::sign(state, seat, &self.key(seat)).unwrap().file().into()
    }

    /// A second state of the same turn, which differs only in its dates.
    pub(super) fn twin(&self, seat: &str, state: &State) -> Vec<u8> {
        let later = State { made: hour(1), ..state.clone() };
        self.signed(seat, &State { deadline: later.fresh_deadline(), ..later })
    }

    /// The Trojans' newest state, with a change to what their view holds.
    fn with_view(&self, change: impl FnOnce(&mut Value)) -> Signed {
        let mut state = State::clone(&self.ledger(TROJANS).state);
        let key = self.keeper(TROJANS).secret().code(TROJANS, state.codes_used(TROJANS));
        let (key, label) = (key.sealing_key(), state.label(TROJANS, "view"));
        let mut view: Value = key.open(label, &state.sealed.views[TROJANS]).unwrap();
        change(&mut view);
        let sealed = key.seal(label, &view);
        state.sealed.views.insert(TROJANS.into(), sealed);
        Signed::sign(&state, TROJANS, &self.key(TROJANS)).unwrap()
    }

    /// Asserts that `seat` refuses the file, and that a third person agrees for the same reason.
    #[track_caller]
    pub(super) fn catches(&self, seat: &str, file: Vec<u8>, expected: (String, Vec<String>)) {
        let before = files_under(self.folder(seat).path());
        assert_eq!(blame(self.hand(seat, file.clone())), expected);
        assert_eq!(files_under(self.folder(seat).path()), before, "a bad file was filed");
        assert_eq!(blame(self.arbitrate(seat, &[file])), expected);
    }

    /// Files a state in both folders, and ends the game so that the secrets are opened.
    fn uncover(&self, state: Vec<u8>) -> (String, Vec<String>) {
        self.hand(GREEKS, state.clone()).unwrap();
        self.hand(TROJANS, state).unwrap();
        assert!(self.arbitrate(GREEKS, &[]).is_ok(), "it cannot be seen in mid-game");
        self.resign(TROJANS).unwrap();
        let found = blame(self.deliver(TROJANS));
        assert_eq!(blame(self.arbitrate(GREEKS, &[])), found);
        found
    }
}

#[test]
fn a_swapped_seed_or_commitment() {
    let (pair, orders) = Pair::at_blows("");
    let mut swapped = orders.clone();
    swapped.surety.seed = sha256("a luckier seed");
    let swapped = swapped.signed(&pair.key(GREEKS)).file();
    pair.catches(TROJANS, swapped.into(), on("dice.seeds.greeks", &[GREEKS]));

    type Forgery = fn(&mut State, String);
    let forgeries: [(Forgery, &str); 4] = [
        (|it, lucky| drop(it.dice.seeds.insert(TROJANS.into(), lucky)), "dice.seeds.trojans"),
        (|it, lucky| drop(it.dice.seeds.insert(GREEKS.into(), lucky)), "orders.greeks.signature"),
        (|it, known| drop(it.dice.next.insert(GREEKS.into(), known)), "orders.greeks.signature"),
        (|it, hash| it.keepers.get_mut(TROJANS).unwrap().commitment = hash, "keepers"),
    ];
    for (forge, field) in forgeries {
        let mut state = pair.honest_state(&orders);
        forge(&mut state, sha256("something better"));
        reroll(&mut state);
        pair.catches(GREEKS, pair.signed(TROJANS, &state), on(field, &[TROJANS]));
    }
}

#[test]
fn an_answer_that_changes_the_offer() {
    let pair = Pair::offered("trojan-war/1");
    let forgeries: [fn(&mut State); 2] = [
        |state| drop(state.dice.next.insert(GREEKS.into(), sha256("known"))),
        |state| state.scenario["tables"]["chariot-move"] = 20.into(),
    ];
    for forge in forgeries {
        let mut state = State::clone(&pair.ledger(TROJANS).state);
        forge(&mut state);
        assert_eq!(blame(pair.hand(GREEKS, pair.signed(TROJANS, &state))), on("offer", &[TROJANS]));
    }
    assert!(pair.folder(GREEKS).turns().unwrap().is_empty());
}

#[test]
fn edited_orders() {
    let (pair, orders) = Pair::at_blows("");
    let edited = Move { orders: Vec::new(), ..orders.clone() };
    assert!(refusal(pair.hand(TROJANS, edited.file())).contains("changed after they were signed"));

    let mut state = pair.honest_state(&orders);
    let receipt = state.orders.get_mut(GREEKS).unwrap();
    receipt.disclosed.as_mut().unwrap().orders.clear();
    receipt.digest = edited.sent().digest();
    reroll(&mut state);
    pair.catches(GREEKS, pair.signed(TROJANS, &state), on("orders.greeks.signature", &[TROJANS]));
}

#[test]
fn illegal_orders_that_are_signed() {
    let (pair, orders) = Pair::at_blows("");
    let illegal = Move { orders: vec!["attack Paris with Ajax".into()], ..orders };
    let illegal = illegal.signed(&pair.key(GREEKS)).file();
    pair.catches(TROJANS, illegal.into(), on("orders.greeks", &[GREEKS]));
}

#[test]
fn a_second_set_of_orders_for_a_turn_already_rolled() {
    let (pair, _) = Pair::at_blows("");
    pair.deliver(GREEKS).unwrap();
    assert!(refusal(pair.sign(GREEKS, "orders: []")).contains("already signed other orders"));
    let second = pair.sign_file(GREEKS, "turn: 5\nplayer: greeks\norders: []", true).unwrap();
    pair.catches(TROJANS, second.file().into(), on("orders.greeks", &[GREEKS]));
}

#[test]
fn a_misadjudicated_attack() {
    let (pair, orders) = Pair::at_blows("");
    let honest = pair.honest_state(&orders);
    let mut state = honest.clone();
    let attack = state.events.iter_mut().find(|event| event["event"] == "attack").unwrap();
    attack["result"] = if attack["result"] == "miss" { "stun" } else { "miss" }.into();
    pair.catches(GREEKS, pair.signed(TROJANS, &state), on("events", &[TROJANS]));

    let mut state = honest;
    state.position["half_points"][TROJANS] = 500.into();
    pair.catches(GREEKS, pair.signed(TROJANS, &state), on("position", &[TROJANS]));
}

#[test]
fn playing_on_into_ones_own_turn_with_dice_that_are_known() {
    let (pair, witness) = (Pair::duel(""), Pair::duel(""));
    pair.play("orders: []");
    let mut state = State::clone(&pair.newest());
    pair.play("orders: []");
    let further = pair.newest();
    let passes = [&state, &further].map(|it| it.choices[0].as_u64().unwrap());
    state.choices = vec![(passes[0] + passes[1]).into()];
    state.events.extend(further.events.clone());
    (state.position, state.awaiting) = (further.position.clone(), further.awaiting.clone());
    witness.catches(GREEKS, pair.signed(TROJANS, &state), on("choices", &[TROJANS]));
}

#[test]
fn stopping_the_attack_to_think() {
    let (pair, orders) = Pair::at_blows("");
    let asks = json!(["ask me if Hector is attacked"]);
    let before = pair.with_view(|view| view["hand"]["plan"]["standing"] = asks);
    let mut state = pair.adjudicate(TROJANS, &before, &orders);
    state.sealed.views.insert(TROJANS.into(), pair.newest().sealed.views[TROJANS].clone());
    pair.catches(GREEKS, pair.signed(TROJANS, &state), on("choices", &[TROJANS]));
}

#[test]
fn a_mover_who_plays_a_counter_that_was_never_drawn() {
    let pair = Pair::duel("");
    assert!(refusal(pair.sign(GREEKS, "orders: [play Mist on Diomedes]")).contains("Mist"));
    let mut orders = pair.sign(GREEKS, "orders: []").unwrap();
    (orders.orders, orders.surety.shown) = (vec!["play Mist on Diomedes".into()], json!(["mist"]));
    let state = pair.honest_state(&orders.signed(&pair.key(GREEKS)));
    assert_eq!(state.position["gods"][GREEKS]["played"], json!(["mist"]));
    let found = pair.uncover(pair.signed(TROJANS, &state));
    assert_eq!(found, on("orders.greeks.disclosed.shown", &[GREEKS]));
}

#[test]
fn a_defender_who_plays_a_counter_that_was_never_drawn() {
    let (pair, orders) = Pair::at_blows("play Stop Weapon on Hector if he is threatened");
    let before = pair.with_view(|view| {
        (view["hidden_seed"], view["hand"]["secret"]) = (Value::Null, json!(["stop-weapon"]));
    });
    let mut state = pair.adjudicate(TROJANS, &before, &orders);
    state.sealed.views.insert(TROJANS.into(), pair.newest().sealed.views[TROJANS].clone());
    assert_eq!(state.position["gods"][TROJANS]["played"], json!(["stop-weapon"]));
    assert_eq!(pair.uncover(pair.signed(TROJANS, &state)), on("choices", &[TROJANS]));
}

#[test]
fn standing_orders_changed_after_seeing_the_attack() {
    let (pair, orders) = Pair::at_blows("Hector never counterattacks");
    let before = pair.with_view(|view| view["hand"]["plan"]["standing"] = json!([]));
    let mut state = pair.adjudicate(TROJANS, &before, &orders);
    assert!(state.events.iter().any(|event| event["event"] == "counterattack"));
    pair.catches(GREEKS, pair.signed(TROJANS, &state), on("sealed.views.trojans", &[TROJANS]));

    state.sealed.views.insert(TROJANS.into(), pair.newest().sealed.views[TROJANS].clone());
    assert_eq!(pair.uncover(pair.signed(TROJANS, &state)), on("choices", &[TROJANS]));
}

#[test]
fn a_fork() {
    let (pair, orders) = Pair::at_blows("");
    let state = pair.honest_state(&orders);
    let second = pair.sign_file(GREEKS, "turn: 5\nplayer: greeks\norders: []", true).unwrap();
    let with_other_orders = pair.signed(TROJANS, &pair.honest_state(&second));
    pair.hand(GREEKS, pair.signed(TROJANS, &state)).unwrap();

    let twin = pair.twin(TROJANS, &state);
    pair.catches(GREEKS, twin.clone(), on("turn", &[TROJANS]));
    pair.catches(GREEKS, with_other_orders, on("turn", &[GREEKS, TROJANS]));

    // The Trojans go on from the branch that the Greeks never saw.
    pair.hand(TROJANS, twin).unwrap();
    let orders = pair.sign(TROJANS, "orders: []").unwrap();
    assert!(refusal(pair.hand(GREEKS, orders.file())).contains("another state"));
    assert_eq!(blame(pair.deliver(TROJANS)), on("turn", &[TROJANS]));
}

#[test]
fn a_refusal_to_open() {
    let pair = Pair::duel("");
    pair.resign(GREEKS).unwrap();
    let unproved = pair.arbitrate(GREEKS, &[]).unwrap().unproved;
    let unproved = Vec::from_iter(unproved.into_iter().map(|it| (it.field, it.blame)));
    assert_eq!(unproved, [on("keepers.trojans.secret", &[TROJANS])]);

    let mut state = State::clone(&pair.ledger(GREEKS).state);
    let secrets = [None, Some(pair.key(GREEKS).game_secret("another game"))];
    for secret in secrets {
        state.keepers.get_mut(GREEKS).unwrap().secret = secret;
        pair.catches(TROJANS, pair.signed(GREEKS, &state), on("keepers.greeks.secret", &[GREEKS]));
    }
}

#[test]
fn an_umpires_power() {
    let (pair, orders) = Pair::at_blows("");
    pair.hand(TROJANS, orders.file()).unwrap();
    pair.hand(GREEKS, pair.newest().file()).unwrap();
    pair.resign(TROJANS).unwrap();
    let mut state = State::clone(&pair.newest());
    state.resigned = Some(GREEKS.into());
    state.outcome.as_mut().unwrap().winners = vec![TROJANS.into()];
    pair.catches(GREEKS, pair.signed(TROJANS, &state), on("kind", &[TROJANS]));
}
