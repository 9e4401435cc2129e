//! What lies on the table, and what each seat hides.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::order::Kind;
use super::setup::{FURTHEST, MOST_TRACKS, Pile, Player, Setup};
use super::throw::Cast;
use crate::dice::sha256;
use crate::engine::{Flaw, decode, require};
use crate::orders::fold;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    /// Counts from 1. Those who are asked together make one move.
    pub move_number: u32,
    /// Who has yet to write in this move, in the order of the seats.
    pub asked: Vec<Player>,
    /// Whether several were asked.
    pub is_joint: bool,
    /// The last seat to be asked alone, from which the turn goes round.
    pub mover: Player,
    /// Whom an order of this move has asked to make the next.
    pub next: Vec<Player>,
    /// How many seats in a row have passed.
    pub passes: u32,
    pub proposal: Option<Proposal>,
    /// Once the game is over.
    pub winners: Option<Vec<Player>>,
    pub tracks: Vec<(String, i32)>,
    /// The cards that lie face up, and the chits that are out of their cups, in the order of play.
    pub out: Vec<String>,
    pub removed: Vec<String>,
    /// By seat.
    pub places: Vec<Place>,
}

/// An ending, and who has declared it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Proposal {
    pub winners: Vec<Player>,
    pub agreed: Vec<Player>,
}

/// What everyone can see of one seat.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    /// By deck, how many cards are in the hand, and how many it has discarded face down.
    pub held: BTreeMap<String, u16>,
    pub face_down: BTreeMap<String, u16>,
    /// How many secrets of each kind it has made, and how many of all those are still sealed.
    pub notes: u32,
    pub rolls: u32,
    pub sealed: u32,
    pub luck: Luck,
}

/// The numbered dice that a seat has rolled in the open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Luck {
    pub dice: u32,
    pub total: u32,
    pub twice_expected: u32,
    /// The sum of each die's distance from its mean, in thousandths of its standard deviation.
    pub drift: i32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Secret {
    pub hand: Vec<String>,
    pub face_down: Vec<String>,
    pub sealed: Vec<Sealed>,
}

/// A note or a roll that only its seat knows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sealed {
    pub kind: Kind,
    pub number: u32,
    pub move_number: u32,
    /// Hidden dice, in hex, which keep the seal from being guessed.
    pub salt: String,
    /// Of a roll, its order and its faces.
    pub text: String,
    pub cast: Option<Cast>,
}

impl Position {
    pub fn new(setup: &Setup) -> Self {
        let (tracks, places) = (setup.tracks.clone(), vec![Place::default(); setup.names.len()]);
        Self { move_number: 1, asked: vec![Player(0)], tracks, places, ..Self::default() }
    }

    pub fn load(setup: &Setup, stored: &Value) -> Result<Self, Flaw> {
        let position: Self = decode(stored)?;
        let Self { asked, mover, next, proposal, winners, tracks, places, .. } = &position;
        let proposed = proposal.iter().flat_map(|it| it.winners.iter().chain(&it.agreed));
        let named = asked.iter().chain(next).chain(proposed).chain(winners.iter().flatten());
        let mut cards = position.out.iter().chain(&position.removed);
        let are_near = tracks.iter().all(|(_, value)| (-FURTHEST..=FURTHEST).contains(value));
        require(places.len() == setup.names.len(), "places", "there must be one for each seat")?;
        require(named.chain([mover]).all(|it| it.0 < places.len()), "asked", "no such seat")?;
        require(cards.all(|it| setup.pile_of(it).is_some()), "out", "there is no such card")?;
        require(are_near && tracks.len() <= MOST_TRACKS, "tracks", "they are past their limits")?;
        Ok(position)
    }

    /// Those of the pile's cards that a reshuffle or a refill would bring back, face up.
    pub fn out_of<'a>(&'a self, pile: &'a Pile) -> impl Iterator<Item = &'a String> {
        self.out.iter().filter(|card| pile.cards.contains(card))
    }

    /// How many it would bring back in all.
    pub fn spent(&self, pile: &Pile) -> usize {
        let hidden = self.places.iter().flat_map(|place| place.face_down.get(&pile.name));
        self.out_of(pile).count() + hidden.map(|&count| usize::from(count)).sum::<usize>()
    }

    /// How many can be drawn.
    pub fn left(&self, pile: &Pile) -> usize {
        let held = self.places.iter().map(|place| place.held_of(Some(&pile.name))).sum::<usize>();
        let removed = self.removed.iter().filter(|card| pile.cards.contains(card)).count();
        pile.cards.len().saturating_sub(held + removed + self.spent(pile))
    }

    /// What everyone knows of the pile, as sentences.
    pub fn tell(&self, pile: &Pile) -> String {
        let removed = self.removed.iter().filter(|card| pile.cards.contains(card)).cloned();
        let out = Vec::from_iter(self.out_of(pile).cloned());
        let lists = [("Out", out), ("Removed", removed.collect())];
        let lists = lists.iter().filter(|(_, cards)| !cards.is_empty());
        let lists = lists.map(|(place, cards)| format!(" {place}: {}.", cards.join(", ")));
        format!("The {} has {} left.{}", pile.name, self.left(pile), String::from_iter(lists))
    }

    /// The track that has this name, however it is capitalised.
    pub fn track(&self, name: &str) -> Option<usize> {
        self.tracks.iter().position(|(known, _)| fold(known) == fold(name))
    }
}

impl Place {
    /// With no `deck`, the whole hand.
    pub fn held_of(&self, deck: Option<&str>) -> usize {
        let counts = self.held.iter().filter(|(name, _)| deck.is_none_or(|deck| deck == *name));
        counts.map(|(_, &count)| usize::from(count)).sum()
    }
}

impl Luck {
    pub fn add(&mut self, sides: u32, value: u32) {
        let (sides, twice_off) = (i64::from(sides), 2 * i64::from(value) - i64::from(sides) - 1);
        let twice_deviation = ((sides * sides - 1) * 1_000_000 / 3).isqrt().max(1);
        self.drift = self.drift.saturating_add((twice_off * 1_000_000 / twice_deviation) as i32);
        self.dice = self.dice.saturating_add(1);
        self.total = self.total.saturating_add(value);
        self.twice_expected = self.twice_expected.saturating_add(sides as u32 + 1);
    }
}

impl Sealed {
    /// What is published when it is made. Anyone can compute it again once it is revealed.
    pub fn seal(&self) -> String {
        sha256(format!("{} {}", self.salt, self.text))
    }
}
