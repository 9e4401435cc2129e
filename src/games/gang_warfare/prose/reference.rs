//! The orders reference. Its examples are written for `p1`, who leads the Pylians and the Trojans.

use crate::page::{Block, Lesson, Page, lessons};

pub const CREDIT: &str = "A game by Don Wolff (2000)";

/// What goes under `orders:`, by topic.
pub const ORDERS: &[(&str, &[Lesson])] = &[
    (
        "Moving",
        &[
            (
                "Foot goes 3 strides a round, and a chariot 9. A longer move takes as many rounds \
                 as it needs, and one to a stand or home finds its own way round obstacles. \
                 Left and right are your clan's own, as it faces the enemy's edge.",
                &[
                    "Paris advances 6",
                    "Trojan spearmen move left 2",
                    "Paris moves to Hector",
                    "Paris moves away from Ajax",
                    "Hector retires",
                ],
            ),
            (
                "A charge ends in contact. Enemies in contact fight every round with no order, \
                 and cannot move away.",
                &["Hector charges Ajax", "Pylian swordsmen charge the nearest warband"],
            ),
            (
                "The parts of one move are joined by and. Mounting or dismounting takes a third \
                 of it, and a rider may throw a javelin on the way.",
                &[
                    "Hector advances 9 and throws at the nearest hero",
                    "Hector advances 3 and dismounts",
                    "Paris mounts and charges Teucer",
                    "Trojan chariot wheels left 45 and goes straight",
                    "Trojan chariot backs",
                    "Hector runs over the Salaminian slingers",
                ],
            ),
        ],
    ),
    (
        "Shooting, challenges and the gods",
        &[(
            "The nearest is the nearest that the action suits, and never a stand of your other \
             clan. A Hero invokes the gods once in a book, and challenges each rival once.",
            &[
                "Trojan archers shoot the nearest",
                "Aretus shoots Glaucus",
                "Hector challenges the nearest hero",
                "Hector invokes the gods",
            ],
        )],
    ),
    (
        "Spoils",
        &[(
            "The stand first goes to the body or the chariot. Armour earns honour if your Hero \
             strips it, and the clan gets it home or holds it when the book ends.",
            &[
                "Hector loots Ajax",
                "Hector hands the load to the Trojan spearmen",
                "Trojan spearmen go home",
                "Hector drops the load",
                "Paris recovers Hector",
                "Hector captures the Salaminian chariot",
            ],
        )],
    ),
    (
        "Looking ahead",
        &[
            (
                "A line that cannot be done is skipped, and the next takes its round. A line that \
                 repeats holds up those below it, except in rounds when it cannot be done.",
                &[
                    "Hector challenges Ajax, or else Hector charges Ajax",
                    "if Ajax is killed, Hector loots Ajax",
                    "if Hector is wounded, Hector retires, otherwise Hector advances",
                    "as soon as Ajax is killed, Hector loots Ajax",
                    "Hector charges Ajax in round 3",
                    "Trojan archers shoot Ajax for 3 rounds",
                    "Paris shoots Ajax until Ajax is wounded",
                    "Pylian slingers shoot the nearest every round",
                    "the Trojans wait",
                ],
            ),
            (
                "A stand may be wounded, near death, killed, in melee, mounted, empty or laden, \
                 have 2 wounds, or be within 3 of another. A stop ends the turn early for \
                 everyone.",
                &[
                    "stop if Hector is near death",
                    "stop if any enemy is within 3 of Hector",
                    "stop after 2 rounds",
                ],
            ),
        ],
    ),
    (
        "Jokers",
        &[(
            "A joker that you draw is kept until it is played. It doubles a move on foot, backs a \
             chariot a second stride, buys a second card for a miss or an unanswered prayer, or \
             puts a clan first. It also gets a stand out of a melee or off the field, which costs \
             no action, and with an if happens as soon as that is true.",
            &[
                "Paris charges Teucer with a joker",
                "Trojan chariot backs with a joker",
                "Paris shoots Ajax with a joker",
                "Hector advances and throws at Ajax with a joker",
                "Hector invokes the gods with a joker",
                "Hector charges Ajax, going first",
                "if Hector is near death, Hector escapes",
                "Hector quits the field",
            ],
        )],
    ),
    (
        "The book and the saga",
        &[
            (
                "Before round 1 a clan may rearrange its huddle, from its left to its right.",
                &["deploy Trojan spearmen ahead of archers, chariot with Paris, Hector"],
            ),
            (
                "A clan that is given no new line keeps its queue. A truce ends the book if every \
                 player offers it in the same turn.",
                &["carry on", "offer a truce", "withdraw from the book"],
            ),
            (
                "Each book of a saga opens with a sign-up, which you may answer ahead of time. No \
                 answer is fined, as sitting out is.",
                &["join", "sit out", "leave the saga"],
            ),
        ],
    ),
];

/// What goes under `standing:`.
pub const STANDING: &[(&str, &[Lesson])] = &[
    (
        "Duels",
        &[(
            "Otherwise a Hero declines, and breaks off once he is wounded in the duel or is two \
             wounds from death. When a line's condition fails, he gives the opposite answer.",
            &[
                "Hector accepts challenges unless Hector is wounded",
                "my heroes accept challenges from Glaucus",
                "Hector breaks off after 2 wounds",
                "Antilochus fights to the death",
            ],
        )],
    ),
    (
        "Impact",
        &[(
            "The strides of an impact can push the loser, follow him, press him with comrades, \
             rally your clan forward or scatter his. Otherwise the victor follows and presses, \
             but drivers, archers, slingers and a Hero two wounds from death push.",
            &["on impact push 2 and rally", "on impact Hector follows and scatters"],
        )],
    ),
    (
        "Jokers",
        &[(
            "Otherwise a joker is played only to save a Hero from death.",
            &[
                "use a joker to save Hector from any wound",
                "use a joker to save my heroes from a duel",
                "use a joker to draw again for Hector",
                "use a joker to strike again for Hector",
                "keep jokers",
            ],
        )],
    ),
    (
        "Other standing orders",
        &[(
            "An action here is a habit, for rounds in which the clan's queue has nothing, or \
             with \"before all else\" for any round. Unless you name an heir, the least wounded \
             companion succeeds.",
            &[
                "Trojan archers shoot the nearest",
                "before all else, if Hector is near death, Hector retires",
                "withdraw from the book if Hector is near death",
                "Paris succeeds",
                "stop if Hector is near death",
                "always join",
            ],
        )],
    ),
];

pub fn reference() -> Page {
    let opening = "You lead two clans, and write for both at once. Each clan takes one action a \
                   round, from its own lines in the order in which you wrote them. Men go by \
                   name, and other stands by clan: Trojan archers, Lycian chariot, Argive driver. \
                   These examples are for the player of the Pylians and the Trojans.";
    let mut blocks = vec![Block::Paragraph(opening.into()), Block::Heading("Orders".into())];
    blocks.extend(lessons(ORDERS));
    blocks.push(Block::Heading("Standing orders".into()));
    blocks.extend(lessons(STANDING));
    Page { title: "Orders in Gang Warfare".into(), subtitle: CREDIT.into(), blocks }
}
