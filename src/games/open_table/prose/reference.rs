//! The orders reference, and the table's few rules.

use crate::engine::Rule;
use crate::games::open_table::rules::IDLE_ROUNDS;
use crate::page::Lesson;

pub const ORDERS: &[(&str, &[Lesson])] =
    &[("Dice", DICE), ("Cards and chits", CARDS), ("Words and tracks", WORDS), ("Turns", TURNS)];

const DICE: &[Lesson] = &[
    ("Its purpose follows \"for\".", &["roll 2d6 for the assault", "roll 2d6+1", "roll d100"]),
    ("Herald can count hits.", &["roll 6d6, hitting on 5", "roll 4d6, hitting on 2 or less"]),
    ("The others learn only that you rolled.", &["roll 1d6 secretly for weather"]),
];
const CARDS: &[Lesson] = &[
    ("Name any other deck than the usual one.", &["draw 5 cards", "draw a card face up"]),
    ("These lie face up.", &["play the queen of hearts", "discard the 2 of clubs"]),
    ("Or else:", &["discard the 2 of clubs face down", "remove the ace of spades from the game"]),
    ("Only the two of you see the card.", &["give QH to p2", "take a card at random from p2"]),
    ("Name a seat, or everyone sees.", &["show the queen of hearts", "show my hand to p2"]),
    ("A chit is drawn in the open.", &["draw a chit from the cup", "return chit 3 to the cup"]),
    ("Hands stay as they are.", &["reshuffle", "refill the cup"]),
];
const WORDS: &[Lesson] = &[
    ("What follows the colon is kept as you wrote it.", &["say: 3rd Corps moves to Gettysburg"]),
    ("A note is sealed, and dated.", &["note secretly: reserves at the ford"]),
    ("Everyone then sees it.", &["reveal note 1", "reveal roll 2", "reveal all my secrets"]),
    ("A new track starts at 0.", &["add 2 to Union VP", "subtract 1 from Food", "set Turn to 4"]),
];
const TURNS: &[Lesson] = &[
    ("Otherwise the move goes round.", &["ask p2", "ask me", "ask everyone"]),
    ("The game ends when all agree.", &["declare p2 the winner", "declare a draw"]),
];

pub fn rules() -> Vec<Rule> {
    let moves = "The move goes round the seats. \"ask p2\" hands it to one seat, \"ask me\" keeps \
        it, and \"ask everyone\" has all write at once.";
    let dice = "A roll's purpose is fixed before it falls, and you see the result only when your \
        whole move has been played.";
    let secrets = "Everyone learns that you sealed a note or a roll, and when. They learn what it \
        was when you reveal it, or the game ends.";
    let cards = "A played or discarded card lies face up until a reshuffle puts it back. Everyone \
        sees how many cards of each deck you hold.";
    let chits =
        "A chit is drawn in the open, and stays out until it is returned or the cup refilled.";
    let together = "Those who are asked together write unseen. Their orders are played seat by \
        seat, from p1, and any that can no longer be carried out is skipped.";
    let ending = "The game ends when every seat has declared the same result. Any other move by a \
        seat that has not agreed declines it.";
    let ending = format!("{ending} {IDLE_ROUNDS} rounds of nothing but passes are a draw.");
    vec![
        Rule::basic(&["moves", "turns", "ask"], moves),
        Rule::basic(&["dice", "rolls", "roll"], dice),
        Rule::basic(&["secrets", "notes", "reveal"], secrets),
        Rule::other(&["cards", "decks", "discards"], cards),
        Rule::other(&["chits", "cups"], chits),
        Rule::other(&["together", "everyone"], together),
        Rule::other(&["ending", "winning", "declare"], ending),
    ]
}
