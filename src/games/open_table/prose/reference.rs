//! The orders reference, and the table's few rules.

use crate::engine::Rule;
use crate::games::open_table::rules::IDLE_ROUNDS;
use crate::page::{Lesson, Page, lessons};

pub const ORDERS: &[(&str, &[Lesson])] = &[
    (
        "Dice",
        &[
            (
                "What follows \"for\" is the roll's purpose, which is fixed before the dice fall.",
                &["roll 2d6 for the assault on the mill", "roll 2d6+1", "roll d100", "roll 6d6, hitting on 5", "roll 4d6, hitting on 2 or less"],
            ),
            ("The others learn only that you rolled.", &["roll 1d6 secretly for weather"]),
        ],
    ),
    (
        "Cards and chits",
        &[
            ("Name a deck or a cup if it is not the usual one.", &["draw 5 cards", "draw a card face up", "draw a chit from the cup"]),
            (
                "A card that is played or discarded lies face up, unless you say.",
                &["play the queen of hearts", "discard the 2 of clubs", "discard the 2 of clubs face down", "remove the ace of spades from the game"],
            ),
            (
                "Only the two seats see which card it is.",
                &["give the queen of hearts to p2", "show the queen of hearts to p2", "show my hand to p2", "take a card at random from p2"],
            ),
            ("Hands stay as they are.", &["reshuffle", "refill the cup", "return chit 3 to the cup"]),
        ],
    ),
    (
        "Words and tracks",
        &[
            ("All that follows the colon is kept as you wrote it.", &["say: 3rd Corps moves to Gettysburg", "note secretly: reserves at the ford"]),
            ("A secret note or roll stays sealed until then, or until the game ends.", &["reveal note 1", "reveal roll 2", "reveal all my secrets"]),
            ("A track that is not there yet starts at 0.", &["add 2 to Union victory points", "subtract 1 from Supply", "set Turn to 4"]),
        ],
    ),
    (
        "Who moves next",
        &[
            ("Otherwise the move goes round.", &["ask p2", "ask me", "ask everyone"]),
            ("The game ends when every seat has declared the same.", &["declare p2 the winner", "declare a draw"]),
        ],
    ),
];

pub fn page() -> Page {
    Page { title: "The open table: orders".into(), blocks: lessons(ORDERS), ..Page::default() }
}

pub fn rules() -> Vec<Rule> {
    vec![
        Rule::basic(&["moves", "turns", "ask"], "The move goes round the seats. \"ask p2\" hands it to one seat, \"ask me\" keeps it, and \"ask everyone\" has all write at once."),
        Rule::basic(&["dice", "rolls", "roll"], "A roll's purpose is fixed before it falls, and you see the result only when your whole move has been played."),
        Rule::basic(&["secrets", "notes", "reveal"], "Everyone learns that you sealed a note or a roll, and when. They learn what it was when you reveal it, or the game ends."),
        Rule::other(&["cards", "decks", "discards"], "A played or discarded card lies face up until a reshuffle puts it back. Everyone sees how many cards of each deck you hold."),
        Rule::other(&["chits", "cups"], "A chit is drawn in the open, and stays out until it is returned or the cup is refilled."),
        Rule::other(&["together", "everyone"], "Those who are asked together write unseen. Their orders are played seat by seat, from p1, and any that can no longer be carried out is skipped."),
        Rule::other(
            &["ending", "winning", "declare"],
            format!("The game ends when every seat has declared the same result. Any other move by a seat that has not agreed declines it. {IDLE_ROUNDS} rounds of nothing but passes are a draw."),
        ),
    ]
}
