//! The rules, one at a time, and when each bears on a move.

use super::counters::purpose;
use super::goals;
use crate::engine::Rule;
use crate::games::trojan_war::{Board, God, Hex, Setup, Side, State, Step};

/// From so far, a hero on foot can reach an enemy's zone of control.
const APPROACH: u16 = 9;

pub fn in_brief(setup: &Setup) -> [String; 3] {
    [
        "Greek and Trojan heroes fight man to man, on a map of hexes between the ships and Troy."
            .into(),
        "In each of your turns you move any of your heroes, and then they attack the enemies \
         beside them. One die settles each blow."
            .into(),
        goals::conditions(setup, None).join(" "),
    ]
}

pub fn rules() -> Vec<Rule> {
    let counters = God::ALL.map(|god| format!("{god} {}", purpose(god))).join(" ");
    vec![
        Rule::basic(
            &["zones", "zone of control", "zones of control", "zoc", "movement", "move"],
            "Zones of control. Entering a hex costs 1 movement, and leaving a hex in an enemy's \
             zone costs 2 more. A Normal hero's zone reaches two hexes, a stunned or panicked \
             hero's one, and a wounded hero has none.",
        ),
        Rule::basic(
            &["stacks", "stacking"],
            "Stacks. Friends may share a hex, but then none of them can attack.",
        ),
        Rule::basic(
            &["combat", "attack", "odds", "column", "class", "factors", "counterattack"],
            "Combat. A counter shows class, attack, defence and movement: III 8-9-6. A Normal hero \
             attacks a neighbour up to as many times as his class. Attack less defence is the \
             column for one die, and a defender who was Normal strikes back. Once one hero has \
             hurt a defender, nobody else may attack him in that turn.",
        ),
        Rule::basic(
            &["points", "score", "scoring", "winning", "victory"],
            "Points. A kill scores the victim's class times his attack factor, and a wound half of \
             that in advance. Bringing his body to your own last row scores it all again. While \
             the sea wall stands, ending a move with under ten heroes outside your wall gives the \
             enemy 4.",
        ),
        Rule::other(
            &["harm", "stun", "stunned", "panic", "panicked", "rally", "recovery"],
            "Harm. A hurt hero cannot attack. Stun takes 1 from defence and panic 2, and the same \
             result twice becomes the next worse. Before each of your turns a stunned hero rallies \
             on 4 or more, and a panicked one on 5, unless he is in the zone next to an enemy. A \
             Normal friend beside him adds 1 if of class II, or 2 if of class III.",
        ),
        Rule::other(
            &["wounds", "wounded", "replacements"],
            "Wounds. A wound halves defence, a second kills, and only Heal cures it. The wounded \
             leave the map at their own last row, and each of them, or of the dead, earns a \
             replacement. Panicked and wounded heroes need a Normal escort to step next to an enemy.",
        ),
        Rule::other(
            &["bodies", "body", "carrying"],
            "Bodies. A Normal hero can carry a body from its hex. An enemy's scores its worth again \
             at your last row, and a friend's is safe there. Write: Ajax carries Pirus home",
        ),
        Rule::other(
            &["bows", "archers", "arrows", "shooting", "shoot"],
            "Bows. Arrows fly two or three hexes, need a clear line unless they are shot from a \
             wall, and are not answered. Next to an enemy, an archer uses his spear.",
        ),
        Rule::other(
            &["retreats", "advance"],
            "Retreats. After a blow a hero may fall back one hex, or two by chariot, and must if it \
             has panicked or wounded him. He never ends next to an enemy whose zone reaches there. \
             An unhurt attacker may follow, if you add \"advance\" to the attack.",
        ),
        Rule::other(
            &["chariots"],
            "Chariots. A hero who begins his turn in a chariot's hex may ride it, with one friend \
             from that hex. An enemy who ends a combat phase in its hex captures it.",
        ),
        Rule::other(
            &["walls", "ships", "sea wall"],
            "Walls. Against an enemy on the ground, the sea wall adds 2 to a Greek's defence, and \
             Troy's adds 3 to a Trojan's. An enemy climbs on foot, stops on top, and cannot climb \
             next to a defender who holds it. The sea wall falls when four Trojans are on or behind \
             it, and a ship burns when a Normal Trojan begins his move on it.",
        ),
        Rule::other(
            &["gods", "counters", "god counters"],
            format!(
                "God counters. You may play one in each game-turn, in your half or the enemy's, but \
                 only by an order or a standing order. A scenario's free counters are outside that \
                 limit, and two alike on one hero do not add up. {counters}"
            ),
        ),
    ]
}

pub fn pressing(board: Board<'_>, side: Side) -> Vec<&'static str> {
    if !matches!(board.position.step, Step::AfterRally | Step::Movement | Step::Combat) {
        return Vec::new();
    }
    let (own, foes) = (board.army(side), board.army(side.enemy()));
    let within = |at: Hex, range| foes.clone().any(|(_, it)| it.distance(at) <= range);
    let any = |state: State| own.clone().any(|(hero, _)| board[hero].state == state);
    let is_near = own.clone().any(|(_, at)| within(at, APPROACH));
    let lies_dead = |hero| board[hero].state == State::Killed && board[hero].hex().is_some();
    let is_at_a_wall = |side: Side| {
        let line = board.map().hexes().filter(|&hex| board.wall(hex) == Some(side.enemy()));
        Vec::from_iter(line)
            .iter()
            .any(|wall| board.army(side).any(|(_, at)| at.distance(*wall) <= 2))
    };
    let rules = [
        ("zones", is_near),
        ("stacks", is_near),
        ("combat", is_near),
        (
            "points",
            Side::BOTH.iter().any(|&it| board.position.points[it].halves() != 0)
                || board.is_timid(side),
        ),
        ("harm", any(State::Stunned) || any(State::Panicked)),
        ("wounds", any(State::Wounded)),
        ("bodies", board.setup.roster.all().any(lies_dead)),
        ("bows", own.clone().any(|(hero, at)| board.hero(hero).bow.is_some() && within(at, 3))),
        ("walls", Side::BOTH.into_iter().any(is_at_a_wall)),
    ];
    rules.into_iter().filter_map(|(rule, matters)| matters.then_some(rule)).collect()
}
