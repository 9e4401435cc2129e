//! The rules, one at a time, and when each bears on a move.

use super::words::{purpose, some_cards};
use crate::engine::Rule;
use crate::games::iliad::picture::points;
use crate::games::iliad::{Board, Card, Player, Setup, Tile};
use crate::page::{capitalised, spelt};

pub fn in_brief(setup: &Setup) -> [String; 3] {
    [
        "You are rival Greek commanders before Troy, with secret hands of cards.".into(),
        "In each siege you take turns to lay a card, attack with one, or pass. The strongest army \
         has first pick of the victory cards."
            .into(),
        format!(
            "{} win the game. Cards that you lay are gone after the siege, so spend with care.",
            points(setup.target)
        ),
    ]
}

pub fn rules(setup: &Setup) -> Vec<Rule> {
    let [agamemnon, athena, poseidon] = Tile::ALL.map(|tile| setup.tiles[tile]);
    let step = if setup.phalanx_may_skip { "one or two values" } else { "one value" };
    let card = |topics, card: Card| {
        Rule::other(topics, format!("{}. {}", capitalised(card.kind()), purpose(card)))
    };
    let passing = match setup.is_duel() {
        true => {
            "Passing. You may play on after a pass. Two passes in a row end the siege, and the \
                 stronger army takes one victory card."
        }
        false => {
            "Thanatos. Under this oracle a pass is final, and earns the greatest hero left, who adds his number \
                  to your strength and breaks a tie. When \
                  all have passed, the armies take a victory card each, strongest first, while \
                  there are any. The weakest loses points."
        }
    };
    let gorgon = Rule::other(
        &["gorgon", "oracle"],
        "The Gorgon. Under this oracle, whoever begins a turn as the strongest wins at once, and \
         alone takes a victory card. A pass gives up your army, and no horse may be played.",
    );
    let mut rules = vec![
        Rule::basic(
            &["phalanx", "hoplites", "strength"],
            format!(
                "Phalanxes. Hoplites that fall by {step} at a time are worth their sum times their \
                 number: 4-3-2 is 9 x 3 = 27. A phalanx grows only at the back, so lay the highest \
                 first."
            ),
        ),
        Rule::basic(
            &["attacks", "combat", "odds"],
            "Attacks. An attack takes your turn, always succeeds, and discards both cards. The \
             attacker must be on the table already, but a chariot may strike from your hand.",
        ),
        Rule::basic(&["passing", "pass", "thanatos", "heroes", "ties"], passing),
        Rule::other(
            &[
                "points",
                "score",
                "scoring",
                "winning",
                "victory",
                "tiles",
                "agamemnon",
                "athena",
                "poseidon",
            ],
            format!(
                "Points. Victory cards score their numbers. The last siege's winner holds Agamemnon \
                 ({agamemnon}), the most points in cities hold Athena ({athena}), and the most in \
                 triremes Poseidon ({poseidon}). {} win.",
                points(setup.target)
            ),
        ),
        Rule::other(
            &["hand", "cards", "discards"],
            format!(
                "Hands. You start with {}, draw {} before each later siege, and may keep {}.",
                some_cards(setup.deal),
                spelt(setup.draw),
                spelt(setup.hand_limit)
            ),
        ),
        card(&["archers"], Card::Archer),
        card(&["chariots"], Card::Chariot),
        card(&["elephants"], Card::Elephant),
        card(&["ballistas"], Card::Ballista),
        card(&["catapults"], Card::Catapult),
        card(&["harrows"], Card::Harrow),
        card(&["horses"], Card::Horse),
    ];
    rules.extend((!setup.is_duel()).then_some(gorgon));
    rules
}

/// A hand is secret, so a card's rule comes when one is first on the table.
pub fn pressing(board: Board<'_>, player: Player) -> Vec<&'static str> {
    let Board { setup, position } = board;
    let is_out = |card| setup.players().any(|it| position[it].army.has(card));
    let rules = [
        ("gorgon", position.is_gorgon()),
        ("passing", !position.is_gorgon()),
        ("points", setup.teams().any(|team| board.score(team) != 0)),
        ("hand", board.excess(player) > 0),
        ("attacks", setup.players().any(|it| board.attacks(it, &[]).next().is_some())),
        ("elephants", is_out(Card::Elephant)),
        ("ballistas", is_out(Card::Ballista)),
        ("catapults", is_out(Card::Catapult)),
        ("harrows", is_out(Card::Harrow)),
        ("horses", is_out(Card::Horse)),
    ];
    rules.into_iter().filter_map(|(rule, matters)| matters.then_some(rule)).collect()
}
