//! The orders reference, and as much of the rules as a player needs.

use super::rules;
use crate::page::{Block, Lesson, Page, lessons};

/// What goes under `orders:`, by topic.
pub const ORDERS: &[(&str, &[Lesson])] = &[
    (
        "Setting up",
        &[(
            "The default is a sound line, with chariots for the greatest heroes. Your other \
             orders override it.",
            &[
                "deploy default",
                "deploy Ajax at G8 with a chariot",
                "deploy Nestor at E8 on foot",
                "deploy a chariot at F8",
                "deploy the archers on row F",
                "deploy Teucer behind Ajax",
            ],
        )],
    ),
    (
        "Moving",
        &[
            (
                "Name a hex, and Herald finds the cheapest legal path. A hero rides a chariot \
                 that is in his hex unless walking serves better.",
                &[
                    "move Ajax to K12",
                    "move Ajax to K12 via J11, J12",
                    "move Diomedes to M14 by chariot",
                    "move Diomedes to K9 on foot",
                ],
            ),
            (
                "Or give a direction, and he goes as far as he can without ending on a friend.",
                &[
                    "move Ajax toward Hector",
                    "move Ajax toward the enemy",
                    "move Ajax toward row M",
                    "move Ajax forward 3",
                    "move Ajax back 2",
                    "move Ajax away from Hector",
                    "move Ajax home",
                ],
            ),
            (
                "Groups spread out. \"Everyone\" leaves out those who have an order of their own \
                 or are told to hold, and \"the unengaged\" are the Normal heroes with no enemy \
                 beside them.",
                &[
                    "move Ajax, Teucer, Menelaus toward M14",
                    "move everyone forward 4",
                    "move the unengaged toward the enemy",
                    "move the wounded home",
                    "hold Nestor, Machaon",
                ],
            ),
            (
                "A hero can take along a second rider, a panicked or wounded friend, or a body.",
                &[
                    "move Ajax to G9 with Teucer",
                    "move Ajax to G9 with Teucer, dropping him at H9",
                    "move Ajax home carrying Pirus",
                    "drop Pirus",
                ],
            ),
            (
                "A chariot can go on after its rider gets down, or drive by itself.",
                &["move Ajax to K12, chariot on to I12", "move chariot from K12 to G9"],
            ),
        ],
    ),
    (
        "Attacking",
        &[
            (
                "All moves are made before any attack, however you list them. A named target is \
                 attacked once unless you say more, and an archer shoots if the target is two or \
                 three hexes off. A defender who retreats is out of a spear's reach unless you \
                 advance.",
                &[
                    "attack Pirus with Menelaus",
                    "attack Pirus with Menelaus twice",
                    "attack Pirus with Menelaus until wounded, advance",
                    "attack Pirus with Menelaus, advance one hex",
                    "shoot Hector with Teucer",
                ],
            ),
            (
                "With no target, each hero picks the best one for as long as the odds favour him.",
                &[
                    "Ajax attacks",
                    "everyone attacks",
                    "everyone attacks at 2 or better",
                    "do not attack with Nestor",
                ],
            ),
            (
                "A move, an attack or a counter can have a condition or a fallback. A state means \
                 that state or a worse one.",
                &[
                    "if Pirus is killed, attack Acamas with Menelaus",
                    "unless Hector is stunned, attack Hector with Ajax",
                    "move Ajax to K12, or else move Ajax to K11",
                    "if Ajax is at K12 and Hector is normal, attack Hector with Ajax",
                ],
            ),
            (
                "Your turn ends with your last order. To see the results first and then give more \
                 orders, finish with \"stop\". To do nothing, pass.",
                &["stop", "end turn", "pass"],
            ),
        ],
    ),
    (
        "Gods and powers",
        &[
            (
                "Play a counter on a hero.",
                &[
                    "play Strength and Courage on Diomedes",
                    "play Render an Enemy Helpless on Hector",
                    "heal Ajax",
                    "lift Mist from Ajax",
                ],
            ),
            (
                "Use a power that the scenario gives you, by the name of its special rule.",
                &["invoke Zeus's Thunderbolt"],
            ),
        ],
    ),
    (
        "Answering a question",
        &[(
            "When \"ask me\" has stopped the turn, give any of these that apply. Standing orders \
             decide the rest, and \"carry on\" leaves it all to them.",
            &[
                "deflect",
                "do not deflect",
                "counterattack",
                "do not counterattack",
                "retreat",
                "retreat to K11",
                "stand",
                "advance",
                "do not advance",
                "carry on",
            ],
        )],
    ),
    (
        "Between the battles of a campaign",
        &[(
            "The Greeks alone decide.",
            &["send Odysseus for the Palladium", "build the Horse", "sail home"],
        )],
    ),
];

/// What goes under `standing:`, by topic, each with its default.
pub const STANDING: &[(&str, &[Lesson])] = &[
    (
        "When attacked",
        &[
            (
                "By default a Normal hero stands, and a hurt one retreats toward home. Panic and \
                 wounds force a retreat in any case.",
                &[
                    "Ajax never retreats",
                    "Nestor always retreats",
                    "everyone retreats if panicked",
                    "Teucer retreats toward Ajax",
                ],
            ),
            ("By default everyone counterattacks.", &["Nestor never counterattacks"]),
            (
                "When a Normal hero shares a hex with one who is hurt, by default the Normal one \
                 defends.",
                &["Ajax never defends", "Teucer always defends"],
            ),
        ],
    ),
    (
        "In your own turn",
        &[(
            "By default nobody moves, attacks or advances without an order.",
            &[
                "every turn, move the wounded home",
                "Ajax always advances after combat",
                "never attack below 0",
            ],
        )],
    ),
    (
        "God counters",
        &[
            (
                "No counter is played unless you say so. One that a standing order plays is your \
                 one counter of that game-turn.",
                &[
                    "deflect if Diomedes would be wounded",
                    "deflect if anyone would be killed",
                    "never deflect",
                ],
            ),
            (
                "\"Threatened\" means that an enemy could attack him now, and \"taken\" that an \
                 enemy has his body.",
                &[
                    "play Stop Weapon on Ajax if threatened",
                    "play Rescue a Hero on Diomedes if wounded",
                    "play Rescue a Slain Hero on anyone if taken",
                    "heal Ajax if wounded",
                ],
            ),
        ],
    ),
    (
        "Being asked",
        &[(
            "By default you are never asked. Each question stops the turn and costs a mail.",
            &[
                "ask me if Agamemnon would be killed",
                "ask me if Ajax is attacked",
                "ask me before combat",
            ],
        )],
    ),
    (
        "Replacements and powers",
        &[
            (
                "By default replacements enter as soon as they may, in the roster's order, near \
                 the middle of your last row.",
                &[
                    "replacements enter at A8",
                    "replacements wait",
                    "call up Automedon, Medon first",
                ],
            ),
            (
                "No power is used unless you say so. The number counts panicked enemies for a ban \
                 on rallying, and Normal enemies on or behind your wall for a roll to end the \
                 battle. Outside a campaign, that roll can instead be made \"if winning\".",
                &[
                    "invoke Zeus's Thunderbolt against 2 or more",
                    "invoke Zeus's Decree against 4 or more",
                    "never invoke Zeus's Thunderbolt",
                ],
            ),
        ],
    ),
];

pub fn reference() -> Page {
    let mut blocks = vec![
        Block::Paragraph(
            "Write one sentence to a line. Letter case does not matter, and the first few letters \
             of a name will do, or its tag on the text map. A hex is a row's letter and a number, like K14."
                .into(),
        ),
        Block::Heading("Orders".into()),
    ];
    blocks.extend(lessons(ORDERS));
    blocks.push(Block::Heading("Standing orders".into()));
    blocks.push(Block::Paragraph(
        "These go under standing:, stay secret, and last until you change them. One that names a \
         hero beats one for everyone."
            .into(),
    ));
    blocks.extend(lessons(STANDING));
    blocks.push(Block::Heading("The rules in brief".into()));
    blocks.extend(rules::rules().into_iter().map(|rule| Block::Paragraph(rule.text)));
    blocks.push(Block::Aside(
        "A scenario's briefing has its special rules and the combat table: \
         herald scenarios trojan-war/1"
            .into(),
    ));
    Page {
        title: "The Trojan War: orders and rules".into(),
        subtitle: "A game by G. Arthur Rahman (Metagaming, 1981)".into(),
        blocks,
    }
}
