//! The orders reference, and as much of the rules as a player needs.

use super::words::power;
use crate::games::hellenes::God;
use crate::page::{Block, Lesson, Page, lessons};

pub const CREDIT: &str = "An adaptation of a game by Craig Besinque (GMT Games, 2009)";

/// What goes under `orders:`, by topic.
pub const ORDERS: &[(&str, &[Lesson])] = &[
    (
        "The card",
        &[
            (
                "Each season's orders begin with its card, by number or by name. Some events take \
                 a place; leave it out and the most valuable is chosen.",
                &[
                    "play 14 for actions",
                    "play my highest card for actions",
                    "play 17 as event",
                    "play Civil War in Megara",
                    "play Revolt in Lesbos, Samos",
                ],
            ),
            (
                "At New Year a card is an event or a sacrifice, which earns as many favours as \
                 its value.",
                &["sacrifice 14 to Ares", "sacrifice my lowest card to Zeus"],
            ),
        ],
    ),
    (
        "Moving",
        &[
            (
                "All the groups that leave one area cost one action together. A group walks if it \
                 can, and otherwise takes the fleets that it needs. The strongest blocks go first.",
                &[
                    "move all from Sparta to Corinth",
                    "move all but 2 from Corinth to Athens via Megara",
                    "march 2 hoplites and 1 cavalry from Thebes to Plataea",
                    "move 1 weakest infantry from Athens to Euboea",
                    "sail 2 fleets with 2 hoplites from Athens to Pylos",
                    "sail 3 fleets from Athens to the Corinthian Gulf",
                ],
            ),
            (
                "A forced move goes one area farther, if a die allows.",
                &["march all from Sparta to Megara, forced"],
            ),
        ],
    ),
    (
        "Other actions",
        &[
            (
                "Build adds steps to damaged blocks in their home cities, and recruit brings a \
                 new block from the pool. Actions that you leave unspent go to damaged blocks.",
                &["build", "build fleets in Athens", "recruit Boeotian hoplites in Thebes"],
            ),
            (
                "Blocks that have not moved may pillage, the besieged may sally, and in Winter an \
                 action lets the blocks of one area keep the field. An assault costs no action.",
                &[
                    "pillage Athens",
                    "sally from Corinth",
                    "supply Plataea",
                    "assault Plataea",
                    "pass",
                ],
            ),
        ],
    ),
    (
        "Looking ahead",
        &[
            (
                "The enemy may move first. An order that has become impossible is skipped, so \
                 give it a fallback or a condition. A siege is not assaulted or supplied by default \
                 in a turn when your condition for that has failed.",
                &[
                    "pillage Athens, or else build",
                    "with any actions left, pillage",
                    "do not assault Plataea",
                    "if I go first, move all from Megara to Athens",
                    "if the enemy has at most 2 blocks in Megara, move all from Athens to Megara",
                    "unless I hold Plataea, assault Plataea",
                    "if Pylos is clear, sail all from Athens to Pylos",
                ],
            ),
            (
                "Or ask to see the board, and be mailed for the rest of your turn.",
                &["stop", "stop if I go second", "stop if an order is overtaken"],
            ),
            (
                "Under the Peace of Nicias, this line after your card ends the Peace as your turn \
                 begins.",
                &["resume the war"],
            ),
        ],
    ),
];

/// What goes under `standing:`, by topic.
pub const STANDING: &[(&str, &[Lesson])] = &[
    (
        "Battles and sieges",
        &[
            (
                "Without an order you fortify if outnumbered in blocks, retreat if outnumbered 2 \
                 to 1 in steps, and assault at 3 to 1 in blocks, counting the garrison. An order \
                 that names a place beats one that does not.",
                &[
                    "always fortify in Athens",
                    "fortify if outnumbered 3 to 2",
                    "never retreat",
                    "retreat if outnumbered 3 to 1",
                    "assault at 2 to 1",
                    "never assault in Syracuse",
                ],
            ),
            (
                "Say where to fall back, and which of several equal blocks takes a loss.",
                &["retreat to Corinth", "losses fall on infantry first"],
            ),
        ],
    ),
    (
        "The gods",
        &[(
            "Without an order, a favour is spent when a roll goes against you: with Poseidon and \
             Hermes, only on your own rolls.",
            &["appeal to Poseidon", "appeal to Ares for my own rolls", "never appeal to Hera"],
        )],
    ),
    (
        "Winter",
        &[(
            "Without an order, blocks winter in the nearest city with room, and spare actions \
             supply sieges and build.",
            &["winter in Corinth", "never supply my sieges", "never build with spare actions"],
        )],
    ),
    (
        "Peace",
        &[(
            "Without an order you never offer peace. Name the least lead at which you would, at a \
             New Year: the rules ask for 10, or 5 with the Peace Faction.",
            &["offer peace at 12", "always offer peace", "never offer peace"],
        )],
    ),
];

pub fn reference() -> Page {
    let mut blocks = vec![
        Block::Paragraph(
            "Write one sentence to a line, after a dash: a card, and then what to do with it. You \
             may go on to the cards of later seasons of the same year. Blocks have no names, so \
             call them by place, people and kind. Letter case does not matter."
                .into(),
        ),
        Block::Heading("Orders".into()),
    ];
    blocks.extend(lessons(ORDERS));
    blocks.push(Block::Heading("Standing orders".into()));
    blocks.push(Block::Paragraph(
        "These go under standing:, stay secret, and last until you change them. They make every \
         choice in battles and sieges."
            .into(),
    ));
    blocks.extend(lessons(STANDING));
    blocks.extend([
        Block::Heading("The Olympians".into()),
        Block::List(God::ALL.map(|god| format!("{god} {}.", power(god))).into()),
        Block::Aside(
            "A scenario's briefing has the rules in brief: herald scenarios hellenes/431".into(),
        ),
    ]);
    Page { title: "Hellenes: orders".into(), subtitle: CREDIT.into(), blocks }
}
