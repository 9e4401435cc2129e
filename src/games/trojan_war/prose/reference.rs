//! The orders reference, and as much of the rules as a player needs.

use super::counters::purpose;
use crate::games::trojan_war::God;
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
                &["Ajax attacks", "everyone attacks"],
            ),
            (
                "A move, an attack or a counter can have a condition. A state means that state or \
                 a worse one.",
                &[
                    "if Pirus is killed, attack Acamas with Menelaus",
                    "unless Hector is stunned, attack Hector with Ajax",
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

const RULES: &[(&str, &[&str])] = &[
    (
        "A turn",
        &[
            "Each side in turn rallies, moves and attacks, and then both bring on replacements. \
             Your rally is rolled before your report is sent.",
            "Reports give a hero as class, then attack, defence and movement: III 8-9-6.",
        ],
    ),
    (
        "Movement",
        &[
            "Entering a hex costs 1. Leaving a hex in an enemy's zone of control costs 2 more.",
            "A Normal hero's zone reaches two hexes, a stunned or panicked hero's one, and a \
             wounded hero has none.",
            "Panicked and wounded heroes need a Normal escort to enter the zone next to an enemy.",
            "Friends may share a hex, but then none of them can attack.",
            "A chariot carries two who began the turn in its hex. An enemy who ends a combat \
             phase in its hex captures it.",
        ],
    ),
    (
        "Combat",
        &[
            "A Normal hero attacks an adjacent enemy as many times as his class. Attack less \
             defence gives the column, and one die the result.",
            "A defender who was Normal strikes back, whatever the blow has just done to him. \
             Arrows fly two or three hexes, need a clear line unless shot from a wall, and are \
             not answered.",
            "Once a hero has hurt a defender, nobody else may attack that defender in the same \
             turn.",
            "Stun takes 1 from defence, panic takes 2, and a wound halves it. The same result \
             twice becomes the next worse, and a milder one is ignored.",
            "A retreat is one hex, or up to two by chariot, and never into the zone next to an \
             enemy. An unhurt attacker may follow.",
        ],
    ),
    (
        "Recovery",
        &[
            "A stunned hero rallies on 4 or more. A panicked one needs 5, and cannot try in the \
             zone next to an enemy. A Normal friend in or next to his hex adds 1 if of class II, \
             or 2 if of class III.",
            "Only Heal cures a wound. The wounded and the dead leave the map at their own last \
             row, behind the wall.",
            "Each hero killed, or evacuated wounded, earns a replacement in the next game-turn.",
        ],
    ),
    (
        "Walls and ships",
        &[
            "Against an enemy on the ground, the sea wall adds 2 to a Greek's defence, and the \
             wall of Troy adds 3 to a Trojan's.",
            "An enemy climbs a wall on foot, stops on it, and cannot climb next to a defender who \
             holds it.",
            "The sea wall falls when four Trojans are on or behind it. A ship burns when a Normal \
             Trojan begins his movement phase on it.",
        ],
    ),
    (
        "Points",
        &[
            "A kill scores the victim's class times his attack factor. A wound scores half of \
             that in advance. Bringing his body to your own last row scores it all again.",
            "While the sea wall stands, ending your movement with fewer than ten heroes outside \
             your own wall gives the enemy 4 points.",
        ],
    ),
];

pub fn reference() -> Page {
    let mut blocks = vec![
        Block::Paragraph(
            "Write one sentence to a line, after a dash. Letter case does not matter, and the \
             first few letters of a name will do. A hex is a row's letter and a number, like K14."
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
    for (topic, rules) in RULES {
        blocks.extend([
            Block::Subheading((*topic).into()),
            Block::List(rules.iter().map(|&rule| rule.into()).collect()),
        ]);
    }
    blocks.push(Block::Subheading("The god counters".into()));
    blocks.push(Block::Paragraph(
        "You may play one from your hand in each game-turn, in your half or the enemy's, at any \
         time between attacks unless it says otherwise."
            .into(),
    ));
    blocks.push(Block::List(God::ALL.map(|god| format!("{god}: {}", purpose(god))).into()));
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
