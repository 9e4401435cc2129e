//! The orders reference, and as much of the rules as a player needs.

use super::words::{kinds, purpose};
use crate::games::iliad::Card;
use crate::page::{Block, Lesson, Page, capitalised, lessons};

pub const CREDIT: &str = "A game by Dominique Ehrhard (Asmodée, 2006)";

/// What goes under `orders:`, by topic.
pub const ORDERS: &[(&str, &[Lesson])] = &[
    (
        "Playing a card",
        &[
            (
                "A hoplite joins the phalanx that gains most by it, if any admits it. Other cards \
                 stand alone. Your best card is whichever adds most strength at once.",
                &["play hoplite 4", "play an elephant", "play my best card"],
            ),
            (
                "Or say where it goes. Several elephants or horses are numbered from 1.",
                &[
                    "play hoplite 2 behind 4-3",
                    "play hoplite 3 alone",
                    "play an archer on an elephant",
                    "play hoplite 4 in horse 2",
                ],
            ),
        ],
    ),
    (
        "Attacking",
        &[
            (
                "Name a player, the leader or anyone, and a card if you care which. Of the attacks \
                 that fit, Herald makes the one that costs its victim most.",
                &[
                    "attack p2's phalanx 4-3 with an archer",
                    "attack p2's elephant with a ballista",
                    "attack the leader with a chariot",
                    "attack anyone with a chariot for at least 6",
                ],
            ),
            (
                "An archer on foot and a chariot from the hand are used first, unless you say.",
                &[
                    "attack p2's best phalanx with a mounted archer",
                    "attack p2's archer with a chariot from the table",
                ],
            ),
        ],
    ),
    (
        "Looking ahead",
        &[
            (
                "A line that cannot be done when its turn comes is skipped, and the next takes the \
                 turn. It may have fallbacks, or a condition, or repeat.",
                &[
                    "play hoplite 3 on an elephant, or else play hoplite 3",
                    "if I trail by 5, play a chariot",
                    "unless anyone has a ballista, play an elephant",
                    "play my best card until I lead by 8",
                    "whenever anyone has a harrow, play a catapult",
                    "pass until the siege ends",
                ],
            ),
            (
                "A plain pass or stop waits its turn. With a condition, it is tested before each \
                 of your turns, wherever it stands. A stop drops the queue, and you are mailed.",
                &[
                    "pass",
                    "stop",
                    "stop if I am attacked",
                    "pass once I lead and everyone else has passed",
                ],
            ),
            (
                "There are more conditions. Strengths are your team's, and count the cards in your \
                 own horses.",
                &[
                    "pass once I am worth 20",
                    "pass once I am down to 4 cards",
                    "stop if p2 has passed",
                    "if I hold an archer and nobody has a chariot, play an archer",
                ],
            ),
        ],
    ),
    (
        "Between sieges",
        &[(
            "Discard in your queue if you are over the hand limit. Take a victory card when you \
             are asked to.",
            &["discard harrow, hoplite 1", "take city 3"],
        )],
    ),
];

/// What goes under `standing:`, by topic.
pub const STANDING: &[(&str, &[Lesson])] = &[
    (
        "Victory cards",
        &[(
            "Without an order, you take the card that adds most to your score, with any tile, \
             unless another would win you the game or keep a rival from winning it.",
            &["prefer Helen, cities, trireme 3", "ask me which victory card"],
        )],
    ),
    (
        "Discards",
        &[(
            "Without an order, catapults, harrows and horses go first, and the cards that your \
             queue plays go last.",
            &["discard harrow, catapult first", "keep hoplite 4, elephant"],
        )],
    ),
    (
        "Horses",
        &[(
            "Without an order, a horse unloads for the highest score.",
            &["unload for the highest score", "unload singly"],
        )],
    ),
    (
        "Watching every queue",
        &[(
            "Any stop or pass with a condition can stand for the whole game.",
            &["always stop if I am attacked", "always pass once I am down to 2 cards"],
        )],
    ),
];

const RULES: [&str; 8] = [
    "On your turn, play a card, attack with one from the table, or pass. An attack discards both \
     cards. After a siege all armies are discarded, and hands are kept.",
    "A phalanx falls by one value at a time and grows only at the back: 4-3-2-1 is worth \
     (4+3+2+1) x 4 = 40.",
    "Cards that fall from an elephant or a broken horse stand alone for the rest of the siege, \
     and no hoplite may stand behind one.",
    "Under Thanatos, a pass is final and earns the greatest hero left. The armies take a victory \
     card each, strongest first, while there are any. The weakest loses points.",
    "Under the Gorgon, whoever begins a turn as the strongest wins one victory card. A pass gives \
     up your army.",
    "Two players use no oracle or hero, and may play on after a pass. Two passes in a row end the \
     siege, and the stronger takes one victory card.",
    "The last siege's winner holds Agamemnon, worth 1. The most points in cities hold Athena, and \
     the most in triremes Poseidon, worth 2 each.",
    "The first to 12 points wins the game, or to 15 for two players or for teams.",
];

pub fn reference() -> Page {
    let mut blocks = vec![
        Block::Paragraph(
            "Your orders are a queue: one sentence to a line, after a dash, and one line for each \
             of your turns. You are mailed when it runs out or stops. New orders replace it, and \
             the end of a siege drops it. Call a player by name or by seat, p1 to p6. Letter case \
             does not matter."
                .into(),
        ),
        Block::Heading("Orders".into()),
    ];
    blocks.extend(lessons(ORDERS));
    blocks.push(Block::Heading("Standing orders".into()));
    blocks.push(Block::Paragraph(
        "These go under standing:, stay secret, and last until you change them.".into(),
    ));
    blocks.extend(lessons(STANDING));
    let card = |kind: Card| format!("{}. {}", capitalised(kind.kind()), purpose(kind));
    blocks.extend([
        Block::Heading("The rules in brief".into()),
        Block::List(RULES.map(String::from).into()),
        Block::Subheading("The army cards".into()),
        Block::List(kinds().map(card).collect()),
        Block::Aside("A scenario's briefing has its own figures: herald scenarios iliad/4".into()),
    ]);
    Page { title: "Iliad: orders and rules".into(), subtitle: CREDIT.into(), blocks }
}
