//! Short passages of play with chosen dice, and what the story makes of them.

use super::*;
use crate::games::hellenes::tests::played;

fn story(case: &str) -> Vec<Block> {
    let setup = setup("431");
    let (game, log) = played(&setup, case);
    Hellenes::story(&Scene { events: &log.public, ..scene(&game, None) })
}

#[test]
fn a_season_has_its_date_its_cards_and_its_arithmetic_with_moves_folded() {
    let story = story(
        "in play: Pericles
         athens hand: Eclipse
         sparta hand: Stratagem
         sparta in Sparta: Spartan hoplites 4, Spartan hoplites 3
         sparta in Tegea: Arcadian hoplites 3
         athens orders: play Eclipse for actions
         sparta orders: play Stratagem for actions | move 1 block from Sparta to Corinth \
             | move all from Sparta to Corinth | move all from Tegea to Megara
         play",
    );
    assert!(!text(story.clone()).contains("Early Summer"));
    let moves = "Two Spartan blocks marched from Sparta to Corinth and one from Tegea to Megara.";
    assert_tells(story, &["Spring 431 BC", "Card 2 + leader 1: 3 actions", moves]);
}

#[test]
fn a_battle_shows_each_roll_and_what_it_did() {
    let story = story(
        "athens in Plataea: Athenian hoplites 3
         sparta in Thebes: Spartan hoplites 4
         athens standing: never fortify | never retreat
         sparta favours: Ares
         sparta turn: 1
         sparta orders: move all from Thebes to Plataea
         play: 3 3 4 4, 1 2 3 6",
    );
    let facts = [
        "Sparta gave battle at Plataea",
        "Ares turns 3 3 4 4 into 1 2 3 6",
        "roll 1 2 3 6: 2 hits and 1 rout. Hoplites 3 to 2, hoplites 2 to 1, hoplites 1 routed",
        "Athens lost two steps, with one block routed",
        "Triumph: Sparta +2 prestige; Sparta leads by 2",
    ];
    assert_tells(story, &facts);
}

#[test]
fn a_new_year_shows_tribute_and_the_dice_of_a_peace() {
    let story = story(
        "prestige: athens 8\nathens holds: Megara\nathens standing: offer peace at 10\nyear ends\nplay: 3 4",
    );
    let facts = ["New Year 430 BC", "Megara 2", "less than 8: roll 3 + 4 = 7", "a minor victory"];
    assert_tells(story, &facts);
}
