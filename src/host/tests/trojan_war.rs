//! Rulings and forgeries in a real game.

use super::audit::reroll;
use super::rulings::{end, force, replace, rewind};
use super::*;
use crate::dice::sha256;
use crate::engine::Bot;
use crate::record::StandIn;

impl Fixture {
    fn troy() -> Self {
        Self::of("trojan-war/1", Terms::default())
    }

    /// Lets bots play until a turn has rolled dice, and gives that turn.
    fn fight(&self) -> u32 {
        let autoplay = Autoplay { turns: Some(1), bot: Bot::Steady, seed: 0, progress: &|| () };
        loop {
            let ledger = self.ledger();
            let progress = host::autoplay(&ledger, &autoplay, &settings());
            let played = &progress.unwrap().played[0];
            if played.rolls > 0 {
                return played.turn;
            }
        }
    }
}

#[test]
fn every_ruling_replays() {
    let game = Fixture::troy();
    let stand_in = |turn, seat: &str| game.state(turn).orders[seat].stand_in;
    game.turn("turn: 1\nplayer: greeks\norders: [deploy default]\nstanding: [Ajax never retreats]")
        .unwrap();
    game.rule(&force(StandIn::Pass)).unwrap();
    assert_eq!(stand_in(2, "trojans"), Some(StandIn::Bot), "the set-up cannot be passed");
    assert!(game.report(2, "trojans").contains("passing was not legal for trojans"));

    game.rule(&force(StandIn::Pass)).unwrap();
    assert_eq!(stand_in(3, "greeks"), Some(StandIn::Pass));
    assert_eq!(game.state(3).awaiting, ["trojans"]);

    game.rule(&rewind(2)).unwrap();
    assert_eq!(game.state(4).position, game.state(2).position);
    game.rule(&force(StandIn::Bot)).unwrap();
    assert_ne!(game.state(5).position, game.state(3).position, "the bot marches");
    assert_eq!(game.hand(5, "greeks").1.standing, game.hand(1, "greeks").1.standing);
    assert_eq!(game.hand(5, "greeks").1.standing.len(), 1);

    game.rule(&replace("trojans", Replacement::default())).unwrap();
    game.rule(&end(&["greeks"])).unwrap();
    let proof = verify(game.inquiry()).unwrap();
    assert_eq!((proof.replayed, proof.irregular.len()), (8, 6));
    assert!(proof.unproved.is_empty() && proof.notes.is_empty(), "{proof:?}");
}

#[test]
fn with_no_key_every_turn_is_retraced_and_only_hands_and_standing_orders_are_unproved() {
    let game = Fixture::troy();
    let turn = game.fight();
    let proof = verify(game.inquiry()).unwrap();
    assert_eq!((proof.retraced, proof.replayed), (turn as usize + 1, 0));
    assert!(
        proof
            .not_proved
            .iter()
            .any(|it| it.to_string().starts_with("The hands and standing orders"))
    );
}

#[test]
fn every_forgery_fails_at_its_turn() {
    let game = Fixture::troy();
    let turn = game.fight();
    let (path, honest) = (game.folder.state_file(turn), game.state(turn));
    let fails = |outcome: Result<Proof>, field| {
        assert_eq!(failure(outcome), at(turn, field));
        fs::write(&path, honest.file()).unwrap();
    };

    let text = fs::read_to_string(&path).unwrap();
    fs::write(&path, text.replace("game_turn: ", "game_turn: 1")).unwrap();
    fails(verify(game.inquiry()), "signature");

    game.forge(turn, &key(0), |state| {
        state.dice.seeds.insert("umpire".into(), sha256("a luckier seed"));
        reroll(state);
    });
    fails(verify(game.inquiry()), "dice.seeds.umpire");

    game.forge(turn, &key(0), |state| {
        state.dice.rolls[0].value = state.dice.rolls[0].value % 6 + 1
    });
    fails(verify(game.inquiry()), "dice.rolls[0]");

    game.forge(turn, &key(9), |state| {
        state.keepers.get_mut("umpire").unwrap().key = key(9).public()
    });
    fails(verify(game.inquiry()), "signature.key");

    game.forge(turn, &key(0), |state| state.position = game.state(turn - 1).position.clone());
    fails(verify(game.inquiry()), "position");

    game.forge(turn, &key(0), |state| {
        let march = state.choices.iter_mut().find(|choice| choice["choice"] == "move").unwrap();
        march["path"].as_array_mut().unwrap().push("A1".into());
    });
    fails(verify(game.inquiry()), "choices");

    let (before, out) = (game.folder.state_file(turn - 1), game.dir.path().join("fork"));
    let (before, elsewhere) = (Ledger::open(&before).unwrap(), Some(out.clone()));
    let pass =
        format!("turn: {turn}\nplayer: {}\nsalt: again\norders: []", before.state.awaiting[0]);
    let settings = Settings { out: elsewhere, ..settings() };
    host::turn(&before, &[file(&pass)], &settings).unwrap();
    let paths = vec![game.folder.path().into(), out];
    fails(verify(Inquiry { paths, ..Inquiry::default() }), "turn");

    fs::remove_dir_all(game.folder.turn(turn - 1)).unwrap();
    let gap = &verify(game.inquiry()).unwrap().unproved[0];
    assert_eq!((gap.turn, gap.field.clone()), at(turn - 1, "turn"));
}
