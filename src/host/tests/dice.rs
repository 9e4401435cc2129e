//! Nothing but the seeds and the players' words moves a die.

use super::audit::reroll;
use super::*;
use crate::dice::sha256;
use crate::engine::Bot;
use crate::record::StandIn;
use crate::referee::toy;

const WHY: &str = "a test";

fn replace(seat: &str) -> Ruling {
    Ruling::Replace { seat: seat.into(), replacement: Box::default(), reason: WHY.into() }
}

impl Fixture {
    /// Plays a turn in which each awaited seat sends `rest`.
    fn all_send(&self, rest: &str) {
        for seat in &self.ledger().state.awaiting {
            self.turn(&self.coded(seat, rest)).unwrap();
        }
    }

    /// The key and the rolls of each played turn, and the hand that it dealt to North.
    fn luck(&self) -> Vec<(String, Vec<u32>, Value)> {
        let states = (1..=self.ledger().state.turn).map(|turn| self.state(turn));
        let played = states.filter(|state| state.kind.is_played());
        let luck = |state: Signed| {
            let rolls = state.dice.rolls.iter().map(|roll| roll.value).collect();
            (state.dice_key(), rolls, self.hand(state.turn, "north").0)
        };
        played.map(luck).collect()
    }
}

#[test]
fn the_key_holds_the_seed_the_key_before_and_each_seats_words() {
    let game = Fixture::new();
    game.turn(&game.coded("south", "salt: Sing, Goddess!\norders: [bid 1]")).unwrap();
    game.turn(&game.coded("north", "salt: wine-dark sea\norders: [bid 1]")).unwrap();
    game.turn(&game.coded("south", "salt: unheard\nstanding: [always bid 2]")).unwrap();
    game.all_send("orders: [bid 1]");

    let (first, second) = (game.state(1), game.state(2));
    let (seed, after) = (&first.dice.seeds["umpire"], sha256(&first.id));
    let key = sha256(format!("{seed} {after} north=wine dark sea south=sing goddess"));
    assert_eq!((first.dice_key(), &second.dice.after), (key.clone(), &Some(key.clone())));
    assert_eq!(second.dice_key(), sha256(format!("{} {key}", second.dice.seeds["umpire"])));
}

#[test]
fn rewording_reordering_respelling_or_changing_orders_moves_no_die() {
    let luck = |rest: &str| {
        let game = Fixture::new();
        game.all_send(rest);
        let state = game.state(1);
        (state.dice_key(), [0, 1].map(|number| state.dice.rolls[number].value))
    };
    let plain = luck("salt: wine dark sea\norders: [bid 1]");
    let others = [
        "salt: wine dark sea\norders: [Please BID  1]",
        "salt: wine dark sea\norders: [bid 3]",
        "salt: wine dark sea\norders: [bid 1]\nstanding: [always bid 1, always bid 2]",
        "salt: wine dark sea\norders: [bid 1]\nstanding: [always bid 2, always bid 1]",
        "salt: Wine-dark  se\u{430}.\norders: [bid 1]\npress:\n  all: Hail",
    ];
    for rest in others {
        assert_eq!(luck(rest), plain, "{rest}");
    }
    assert_ne!(luck("salt: wine dark seas\norders: [bid 1]").0, plain.0);
}

#[test]
fn an_umpire_who_puts_in_another_salt_is_shown_to_the_victim() {
    let game = Fixture::after(1);
    let sent = game.coded("north", "salt: wine dark sea\norders: [bid 1]");
    game.turn(&sent.replace("wine dark sea", "lucky 17")).unwrap();
    assert!(
        game.report(2, "north").contains("Your words for the dice of turn 2 were \"lucky 17\"")
    );
    let south = "You gave no words for the dice of turn 2. From North: \"lucky 17\".";
    assert!(game.report(2, "south").contains(south));
    let compared = verify(Inquiry { orders: vec![file(&sent)], ..game.inquiry() });
    assert_eq!(failure(compared), at(2, "dice.words.north"));
}

#[test]
fn words_that_the_sealed_orders_do_not_give_fail() {
    for words in [Some("lucky 17"), None] {
        let game = Fixture::after(1);
        game.all_send("salt: wine dark sea\norders: [bid 1]");
        game.forge(2, &key(0), |state| {
            state.dice.words = words.map(|it| ("north".into(), it.into())).into_iter().collect();
            reroll(state);
        });
        let with_code = verify(Inquiry { codes: vec![game.code(2, "north")], ..game.inquiry() });
        assert_eq!(failure(with_code), at(2, "dice.words.north"));
        assert_eq!(failure(game.replay()), at(2, "dice.words.north"));
    }
}

#[test]
fn anyone_catches_anything_else_that_is_slipped_into_the_key() {
    type Change = fn(&mut State);
    fn give(state: &mut State, seat: &str, words: &str) {
        state.dice.words.insert(seat.into(), words.into());
    }
    let changes: [(&str, Change); 7] = [
        ("dice.after", |state| state.dice.after = Some(sha256("luckier"))),
        ("dice.after", |state| state.dice.after = None),
        ("dice.words.south", |state| give(state, "south", "not awaited")),
        ("dice.words.north", |state| give(state, "north", "two  spaces")),
        ("dice.words.north", |state| give(state, "north", "se\u{430}")),
        ("postponements", |state| state.postponements = 1),
        ("format", |state| state.format = crate::record::Format::One),
    ];
    for (field, change) in changes {
        let game = Fixture::after(2);
        game.forge(2, &key(0), |state| {
            change(state);
            reroll(state);
        });
        assert_eq!(failure(verify(game.inquiry())), at(2, field));
    }
}

#[test]
fn no_bot_or_stand_in_gives_words() {
    let bots = vec![("south".into(), Bot::Steady)];
    let game = Fixture::with(Terms { invitation: true, bots, ..Terms::default() });
    let force =
        Ruling::Force { stand_in: StandIn::Bot, reason: WHY.into(), only_if_overdue: false };
    game.rule(&force).unwrap();
    game.turn(&game.coded("south", "salt: lucky\norders: [bid 1]")).unwrap();
    let all = Autoplay { turns: None, bot: Bot::Steady, seed: 1, progress: &|| () };
    let last = autoplay(&game.ledger(), &all, &settings()).unwrap().status.turn;
    assert!((0..=last).all(|turn| game.state(turn).dice.words.is_empty()));
    assert_eq!(game.replay().unwrap().replayed, last as usize + 1);

    game.forge(1, &key(0), |state| drop(state.dice.words.insert("north".into(), "lucky".into())));
    assert_eq!(failure(verify(game.inquiry())), at(1, "dice.words.north"));
}

#[test]
fn words_given_once_change_every_later_key() {
    let keys = |salt: &str| {
        let game = Fixture::new();
        game.all_send(&format!("salt: {salt}\norders: [bid 1]"));
        (0..2).for_each(|_| game.all_send("orders: [bid 1]"));
        game.luck().into_iter().map(|(key, ..)| key)
    };
    assert!(keys("figs").zip(keys("olives")).all(|(one, other)| one != other));
}

#[test]
fn a_replacement_changes_no_die_or_draw_in_any_later_turn() {
    let bots = || Terms { bots: vec![("south".into(), Bot::Steady)], ..Terms::default() };
    let (plain, game) = (Fixture::with(bots()), Fixture::with(bots()));
    for replacements in [1, 2, 0] {
        (0..replacements).for_each(|_| drop(game.rule(&replace("north")).unwrap()));
        for game in [&plain, &game] {
            game.turn(&game.coded("north", "orders: [bid 1]")).unwrap();
        }
    }
    assert!(
        game.state(1).dice.seeds.is_empty() && game.state(1).dice.next == game.state(0).dice.next
    );
    assert_eq!(game.luck(), plain.luck());
    assert_eq!(game.ledger().state.position, plain.ledger().state.position);
    assert!(game.replay().unwrap().is_complete());

    game.forge(1, &key(0), |state| drop(state.dice.next.insert("umpire".into(), sha256("other"))));
    assert_eq!(failure(verify(game.inquiry())), at(1, "dice.next"));
}

#[test]
fn a_revision_keeps_the_dice_the_clock_and_orders_that_are_held_or_signed() {
    let terms = || Terms {
        pace_hours: Some(72),
        keys: vec![("north".into(), key(1).public())],
        ..Terms::default()
    };
    let signed =
        |game: &Fixture| game.sign(&game.coded("north", "salt: figs\norders: [bid 1]"), key(1), 1);
    let plain = Fixture::with(terms());
    plain.turn(&signed(&plain).unwrap()).unwrap();
    plain.turn(&bid("south", 1, 1)).unwrap();

    for is_held in [true, false] {
        toy::IS_REVISED.set(false);
        let game = Fixture::with(terms());
        let north = signed(&game).unwrap();
        if is_held {
            game.turn(&north).unwrap();
        }
        toy::IS_REVISED.set(true);
        let later = Settings { now: hour(50), ..settings() };
        host::turn(&game.ledger(), &[file(&bid("south", 1, 1))], &later).unwrap();
        game.turn(&north).unwrap();
        assert_eq!(game.state(1).deadline, Some(hour(72)));
        assert_eq!(game.state(2).dice, plain.state(1).dice.clone());
        assert_eq!(game.turn(&north).unwrap().repeated, [2]);
        let compared =
            verify(Inquiry { key: umpire(), orders: vec![file(&north)], ..game.inquiry() });
        assert!(compared.unwrap().is_complete());

        game.forge(2, &key(0), |state| {
            state.orders.get_mut("north").unwrap().answers.as_mut().unwrap().hash = sha256("old");
        });
        assert_eq!(failure(verify(game.inquiry())), at(2, "orders"));
    }
}

#[test]
fn a_rewind_goes_on_to_a_new_seed() {
    let game = Fixture::after(2);
    game.rule(&Ruling::Rewind { to: 1, reason: WHY.into() }).unwrap();
    game.all_send("orders: [bid 1]");
    assert_eq!(game.state(4).dice.after, Some(game.state(3).dice_key()));
    assert_ne!(game.state(4).dice.seeds, game.state(2).dice.seeds);
    assert!(game.replay().unwrap().is_complete());
}
