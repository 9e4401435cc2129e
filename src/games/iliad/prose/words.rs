//! The small change of the game's prose: cards, prizes, teams and sums.

use std::cmp::Reverse;

use crate::games::iliad::picture::{Group, in_order, labelled};
use crate::games::iliad::{Army, Card, Player, Prize, Setup};
use crate::page::{agreeing, listed, spelt};

/// `hoplite 4, two hoplite 1s and an archer`.
pub fn cards(cards: &[Card]) -> String {
    listed(in_order(cards).chunk_by(Card::eq).map(|alike| several(alike[0], alike.len())), "and")
}

/// `an archer`, `two archers`.
pub fn several(card: Card, count: usize) -> String {
    if count == 1 { card.one() } else { format!("{} {card}s", spelt(count)) }
}

/// `one card`, `three cards`.
pub fn some_cards(count: usize) -> String {
    format!("{} {}", spelt(count), agreeing(count, "card", "cards"))
}

/// `Helen (5)`, `a city (3)`.
pub fn prize(prize: Prize) -> String {
    let name = match prize {
        Prize::Helen => "Helen",
        Prize::City(_) => "a city",
        Prize::Trireme(_) => "a trireme",
    };
    format!("{name} ({})", prize.points())
}

/// `Helen (5) and two cities (1 each)`.
pub fn prizes(prizes: &[Prize]) -> String {
    let mut prizes = prizes.to_vec();
    prizes.sort_by_key(|&prize| (Reverse(prize.points()), prize));
    let alike = prizes.chunk_by(Prize::eq).map(|alike| {
        let name = match alike[0] {
            only if alike.len() == 1 => return prize(only),
            Prize::Helen => "Helens",
            Prize::City(_) => "cities",
            Prize::Trireme(_) => "triremes",
        };
        format!("{} {name} ({} each)", spelt(alike.len()), alike[0].points())
    });
    listed(alike, "and")
}

pub fn names(setup: &Setup, players: impl IntoIterator<Item = Player>) -> String {
    listed(players.into_iter().map(|player| setup.name(player)), "and")
}

/// The player, with any partner.
pub fn side(setup: &Setup, player: Player) -> String {
    names(setup, setup.members(setup.team(player)))
}

/// The form of a verb that agrees with a [`side`].
pub fn by_side<'a>(setup: &Setup, alone: &'a str, partners: &'a str) -> &'a str {
    if setup.has_partners() { partners } else { alone }
}

/// The name, with the seat that orders may use instead.
pub fn seated(setup: &Setup, player: Player) -> String {
    setup.given_name(player).map_or(player.to_string(), |name| format!("{name} ({player})"))
}

/// What each part of an army is worth: `phalanx (4+3) x 2 = 14; chariot 3`.
pub fn reckoning(setup: &Setup, army: &Army) -> String {
    let part = |group: Group| {
        let worth = group.working().unwrap_or_else(|| group.strength().to_string());
        match group {
            Group::Phalanx(_) => format!("phalanx {worth}"),
            Group::Elephant(..) => format!("riders {worth}"),
            Group::Horse(number, _) => labelled(Card::Horse, number),
            Group::Single(card) => format!("{} {worth}", card.kind()),
            Group::Fallen(card) => format!("fallen {} {worth}, in no phalanx", card.kind()),
            Group::Hero(hero) => format!("{} {worth}", setup.hero_name(hero)),
        }
    };
    let counted = Group::all(army).into_iter().filter(|group| group.strength() > 0);
    counted.map(part).collect::<Vec<_>>().join("; ")
}

/// The rule of a kind of card.
pub fn purpose(card: Card) -> &'static str {
    match card {
        Card::Hoplite(_) => {
            "Worth its number. Hoplites laid in falling order make a phalanx, worth their sum \
             times their number."
        }
        Card::Archer => {
            "Worth 1. Destroys an archer, a lone hoplite or the back of a phalanx; from an \
             elephant, the front."
        }
        Card::Chariot => {
            "Worth 3. Destroys an archer, a lone hoplite or the back of a phalanx, and may strike \
             straight from the hand."
        }
        Card::Elephant => {
            "Carries two hoplites or archers, who count double, form no phalanx and cannot be \
             attacked."
        }
        Card::Ballista => "Destroys an elephant or a chariot.",
        Card::Catapult => "Destroys a ballista, a catapult, a harrow or a horse.",
        Card::Harrow => "Keeps chariots off your whole army.",
        Card::Horse => {
            "Hides any number of hoplites and archers, who join the army when the siege ends. Not \
             under the Gorgon."
        }
    }
}

/// One card of each of the eight kinds.
pub fn kinds() -> impl Iterator<Item = Card> {
    Card::ALL.into_iter().filter(|card| !matches!(card, Card::Hoplite(2..)))
}
