use super::*;
use crate::dice::{roll, sha256};
use crate::record::{Kind, yaml};
use crate::referee::toy;

fn paths(paths: impl IntoIterator<Item = PathBuf>) -> Inquiry {
    Inquiry { paths: paths.into_iter().collect(), ..Inquiry::default() }
}

/// Makes the listed rolls follow from the state's dice key again.
pub fn reroll(state: &mut State) {
    let key = state.dice_key();
    for (index, listed) in state.dice.rolls.iter_mut().enumerate() {
        listed.value = roll(&key, index, listed.sides);
    }
}

#[test]
fn a_replay_needs_the_key_until_the_game_is_over() {
    let game = Fixture::after(3);
    assert_eq!(verify(game.inquiry()).unwrap().replayed, 0);
    assert_eq!(game.replay().unwrap().replayed, 4);
    game.turn(&bid("north", 4, 1)).unwrap();
    assert_eq!(verify(game.inquiry()).unwrap().replayed, 5);
}

#[test]
fn an_edited_state_fails() {
    for (old, new) in [("round: 3", "round: 4"), ("game: duel", "game: duel\nunknown: field")] {
        let game = Fixture::after(3);
        let path = game.folder.state_file(2);
        fs::write(&path, fs::read_to_string(&path).unwrap().replace(old, new)).unwrap();
        assert_eq!(failure(verify(game.inquiry())), at(2, "signature"));
    }
}

#[test]
fn line_ends_a_bom_and_comments_are_harmless() {
    let game = Fixture::after(2);
    let (path, hash) = (game.folder.state_file(2), game.state(2).hash().to_string());
    let text = fs::read_to_string(&path).unwrap().replace('\n', "\r\n");
    fs::write(&path, format!("\u{feff}# saved by Notepad\r\n{text}")).unwrap();
    assert_eq!(verify(game.inquiry()).unwrap().hash, hash);
    assert_eq!(verify(paths([path])).unwrap().hash, hash);
}

#[test]
fn a_missing_turn_is_unproved_and_the_turns_around_it_are_still_checked() {
    let game = Fixture::after(4);
    fs::remove_file(game.folder.state_file(2)).unwrap();
    let proof = verify(game.inquiry()).unwrap();
    assert_eq!(Vec::from_iter(proof.unproved.iter().map(|it| it.turn)), [Some(2)]);
    assert_eq!((proof.turn, proof.replayed), (4, 3), "all but the gap and the turn after it");
    assert!(proof.summary().ends_with("not proved yet: turn 2, which is missing."));

    game.forge(3, &key(0), |state| state.game = "another".into());
    assert_eq!(failure(verify(game.inquiry())), at(3, "game"));
}

#[test]
fn a_folder_without_its_start_is_unproved() {
    let game = Fixture::after(2);
    fs::remove_dir_all(game.folder.turn(0)).unwrap();
    assert_eq!(verify(game.inquiry()).unwrap().unproved[0].turn, Some(0));
}

#[test]
fn a_fork_fails() {
    let (game, other) = (Fixture::after(3), Fixture::after(1));
    other.turn(&bid("north", 2, 3)).unwrap();
    let both = paths([game.folder.path().into(), other.folder.state_file(2)]);
    assert_eq!(failure(verify(both)), at(2, "turn"));

    fs::copy(other.folder.state_file(2), game.folder.state_file(2)).unwrap();
    assert_eq!(failure(verify(game.inquiry())), at(3, "previous"));
}

#[test]
fn a_wrong_seed_fails() {
    let game = Fixture::after(2);
    game.forge(2, &key(0), |state| {
        state.dice.seeds.insert("umpire".into(), sha256("a luckier seed"));
        reroll(state);
    });
    assert_eq!(failure(verify(game.inquiry())), at(2, "dice.seeds.umpire"));
}

#[test]
fn a_seed_from_outside_the_game_secret_fails_a_replay() {
    let game = Fixture::after(2);
    game.forge(2, &key(0), |state| drop(state.dice.next.insert("umpire".into(), sha256("other"))));
    assert!(verify(game.inquiry()).is_ok());
    assert_eq!(failure(game.replay()), at(2, "dice.next.umpire"));
}

#[test]
fn a_wrong_roll_fails_before_the_turns_that_follow_it() {
    let game = Fixture::after(3);
    game.forge(1, &key(0), |state| state.dice.rolls[1].value = state.dice.rolls[1].value % 6 + 1);
    fs::write(game.folder.state_file(3), "not a state").unwrap();
    assert_eq!(failure(verify(game.inquiry())), at(1, "dice.rolls[1]"));
}

#[test]
fn a_strangers_signature_fails() {
    let game = Fixture::after(2);
    game.forge(2, &key(9), |state| state.keepers.get_mut("umpire").unwrap().key = key(9).public());
    assert_eq!(failure(verify(game.inquiry())), at(2, "signature.key"));
    assert_eq!(game.turn(&bid("north", 3, 1)).unwrap_err().exit_code(), 3);

    let pinned = |key: Key| {
        let umpire = Some(key.public().fingerprint().to_uppercase());
        verify(Inquiry { umpire, ..paths([game.folder.state_file(2)]) })
    };
    assert!(pinned(key(9)).is_ok());
    assert_eq!(failure(pinned(key(0))), at(2, "signature.key"));
}

#[test]
fn a_signed_but_wrongly_adjudicated_turn_fails_a_replay() {
    type Change = fn(&mut State);
    let changes: [(&str, Change); 4] = [
        ("position", |state| state.position["scores"][1] = 9999.into()),
        ("events", |state| (state.events, state.annals.events) = Default::default()),
        ("dice.rolls", |state| state.dice.rolls.clear()),
        ("awaiting", |state| state.awaiting.truncate(1)),
    ];
    for (field, change) in changes {
        let game = Fixture::after(2);
        game.forge(2, &key(0), change);
        assert!(verify(game.inquiry()).is_ok());
        assert_eq!(failure(game.replay()), at(2, field));
    }
}

#[test]
fn a_changed_hand_fails_a_replay() {
    let (game, other) = (Fixture::after(2), Fixture::after(1));
    other.turn(&format!("salt: other dice\n{}", bid("north", 2, 1))).unwrap();
    let dealt_otherwise = other.state(2).sealed.views["south"].clone();
    game.forge(2, &key(0), |state| {
        drop(state.sealed.views.insert("south".into(), dealt_otherwise))
    });
    assert_eq!(failure(game.replay()), at(2, "sealed.views.south"));
}

#[test]
fn the_newest_code_checks_all_of_a_seats_digests() {
    let game = Fixture::after(3);
    let with = |code| verify(Inquiry { codes: vec![code], ..game.inquiry() });
    let proved = with(game.code(3, "north")).unwrap().proved;
    assert!(proved.iter().any(|claim| claim.starts_with("3 sets of orders have")), "{proved:?}");
    let unknown = with("0000-0000-0000-0000-0000".parse().unwrap());
    assert_eq!(unknown.unwrap().unproved[0].field, "--code");

    game.forge(3, &key(0), |state| {
        state.orders.get_mut("north").unwrap().digest = sha256("luckier orders");
        reroll(state);
    });
    assert!(verify(game.inquiry()).is_ok());
    assert_eq!(failure(with(game.code(3, "north"))), at(3, "orders.north.digest"));
}

#[test]
fn a_player_notices_orders_that_the_umpire_rewrote() {
    let game = Fixture::after(1);
    let (sent, played) =
        (game.coded("north", "orders: [bid 3]"), game.coded("north", "orders: [bid 1]"));
    game.turn(&played).unwrap();
    let compare = |text: &str| verify(Inquiry { orders: vec![file(text)], ..game.inquiry() });
    assert!(compare(&played).is_ok());
    assert_eq!(failure(compare(&sent)), at(2, "orders.north.digest"));

    let both = Inquiry { orders: vec![file(&sent), file(&played)], ..game.inquiry() };
    assert!(verify(both).unwrap().unproved.is_empty(), "the later replaced the earlier");
    let unplayed = compare(&game.coded("north", "orders: [bid 3]")).unwrap().unproved;
    assert_eq!(unplayed[0].field, "--orders orders.yaml");
}

#[test]
fn reports_and_exports_verify_in_any_order() {
    let game = Fixture::after(4);
    let mails = (0..=4).rev().map(|turn| game.folder.private(turn, "south").join("report.eml"));
    assert_eq!(verify(paths(mails)).unwrap().replayed, 5);

    let states = export(game.folder.path()).unwrap();
    let text: String =
        states.map(|state| format!("---\n{}", yaml::write(&state.unwrap()))).collect();
    let path = game.dir.path().join("export.yaml");
    fs::write(&path, &text).unwrap();
    assert_eq!(verify(paths([path.clone()])).unwrap().replayed, 5);
    fs::write(&path, text.replace("round: 2", "round: 1")).unwrap();
    assert_eq!(failure(verify(paths([path]))), at(1, "signature"));
}

#[test]
fn revised_rules_are_announced_and_old_turns_become_unproved() {
    let game = Fixture::after(1);
    let orders = [file(&bid("north", 2, 1))];
    toy::IS_REVISED.set(true);
    let progress = host::turn(&game.ledger(), &orders, &settings()).unwrap();
    let kinds: Vec<_> = progress.played.iter().map(|played| (played.turn, played.kind)).collect();
    assert_eq!(kinds, [(2, Kind::Revision), (3, Kind::Play)]);
    assert_eq!(host::turn(&game.ledger(), &orders, &settings()).unwrap().repeated, [3]);
    toy::IS_REVISED.set(false);

    // The audit is by revision 1, so here it is the newer turn that cannot be repeated.
    let proof = game.replay().unwrap();
    assert_eq!(proof.irregular.iter().map(|it| it.turn).collect::<Vec<_>>(), [2]);
    assert_eq!(proof.unproved.iter().map(|it| it.turn).collect::<Vec<_>>(), [Some(3)]);
    assert_eq!(game.turn(&bid("north", 4, 1)).unwrap_err().exit_code(), 2);
}

#[test]
fn a_revision_cannot_slip_into_ordinary_play() {
    let game = Fixture::after(2);
    game.forge(2, &key(0), |state| state.revision = 2);
    assert_eq!(failure(verify(game.inquiry())), at(2, "revision"));
}

/// Runs the shell recipe in the protocol's page, with `inputs` in place of its own if given.
#[cfg(target_os = "linux")]
fn recipe(inputs: Option<String>) -> String {
    let page = include_str!("../../../docs/protocol.md").replace('\r', "");
    let script = page.split("```sh\n").nth(1).unwrap().split("```").next().unwrap();
    let (own, steps) = script.split_once("\n\n").unwrap();
    let script = format!("{}\n{steps}", inputs.as_deref().unwrap_or(own));
    let output = std::process::Command::new("sh").args(["-c", &script]).output().unwrap();
    String::from_utf8(output.stdout).unwrap()
}

#[test]
#[cfg(target_os = "linux")]
fn the_documented_recipe_recomputes_a_roll_with_sha256sum() {
    let commitment = "97a7b361286a6aa23b0c2ef713152013804c353adf047f90a7e1c9e6487a852b";
    assert_eq!(recipe(None), format!("{commitment}  -\n4\n"));

    let game = Fixture::after(2);
    game.turn(&game.coded("south", "salt: Rosy-fingered DAWN!\norders: [bid 1]")).unwrap();
    game.turn(&game.coded("north", "salt: wine dark sea\norders: [bid 1]")).unwrap();
    let (commitment, state) = (&game.state(2).dice.next["umpire"], game.state(3));
    let (after, words) = (game.state(2).dice_key(), "north=wine dark sea south=rosy fingered dawn");
    assert_eq!(state.dice.rolls.len(), 2);
    for (index, roll) in state.dice.rolls.iter().enumerate() {
        let seed = &state.dice.seeds["umpire"];
        let inputs =
            format!("seed={seed} after={after} words='{words}' index={index} sides={}", roll.sides);
        assert_eq!(recipe(Some(inputs)), format!("{commitment}  -\n{}\n", roll.value));
    }
}

#[test]
fn the_first_line_says_all_proved_or_what_is_not_or_what_is_false_and_who_signed_it() {
    let game = Fixture::after(2);
    let (all, some) = (game.replay().unwrap(), verify(game.inquiry()).unwrap());
    assert!(all.is_complete() && all.summary().starts_with("VERIFIED: nothing is false"));
    assert!(!some.is_complete() && some.summary().contains("not proved yet: that the rules were"));

    game.forge(2, &key(0), |state| state.position["scores"][1] = 9999.into());
    let (said, signer) = (game.replay().unwrap_err().to_string(), key(0).public().fingerprint());
    let first =
        format!("Verification failed: turn 2 is false, and the umpire ({signer}) signed it.");
    assert_eq!(said.lines().next(), Some(first.as_str()));

    let path = game.folder.state_file(1);
    fs::write(&path, fs::read_to_string(&path).unwrap().replace("round: 2", "round: 3")).unwrap();
    let said = game.replay().unwrap_err().to_string();
    assert!(said.contains("turn 1 is false as it was given, and nobody signed it so"), "{said}");
}

#[test]
fn annals_may_forget_but_never_invent() {
    let forged = |change: fn(&mut State)| {
        let game = Fixture::after(3);
        game.forge(3, &key(0), change);
        verify(game.inquiry())
    };
    assert!(forged(|state| drop(state.annals.events.remove(0))).is_ok());
    assert_eq!(failure(forged(|state| state.annals.events[0].turn = 2)), at(3, "annals"));
    assert_eq!(failure(forged(|state| state.annals.events.reverse())), at(3, "annals"));
}
