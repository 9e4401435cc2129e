//! The cards in front of one player, and what they are worth.

use std::fmt;
use std::iter::repeat_n;

use serde::{Deserialize, Serialize};

use super::cards::remove;
use super::{Card, Hero};

/// The riders that an elephant can carry.
pub const HOWDAH: usize = 2;

/// Hoplites' values from the front, and so in falling order. A lone hoplite is a phalanx of one.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Phalanx(pub Vec<u8>);

impl Phalanx {
    /// The sum of the values, times their number.
    pub fn strength(&self) -> u32 {
        self.0.iter().map(|&value| u32::from(value)).sum::<u32>() * self.0.len() as u32
    }

    /// Whether a hoplite of this value may stand at the back.
    pub fn admits(&self, value: u8, may_skip: bool) -> bool {
        let step = self.0.last().and_then(|last| last.checked_sub(value));
        step == Some(1) || may_skip && step == Some(2)
    }
}

impl fmt::Display for Phalanx {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let values: Vec<String> = self.0.iter().map(u8::to_string).collect();
        formatter.write_str(&values.join("-"))
    }
}

/// What everyone can see of one player's army.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Army {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub phalanxes: Vec<Phalanx>,
    /// The values of the lone hoplites who fell from an elephant or a horse, and so head no
    /// phalanx. A hoplite 1 is left out, since nobody could follow him anyway.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub fallen: Vec<u8>,
    /// The riders of each elephant. Orders number elephants from 1, in this order.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub elephants: Vec<Vec<Card>>,
    /// How many cards each horse hides. Orders number horses from 1, in this order.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub horses: Vec<usize>,
    /// Archers on foot, chariots, ballistas, catapults and harrows, sorted.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub singles: Vec<Card>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hero: Option<Hero>,
}

/// Where a card goes in an army, by index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Place {
    Alone,
    Phalanx(usize),
    Elephant(usize),
    Horse(usize),
}

/// A card that an attack can reach, by index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// The strongest hoplite of a phalanx.
    Front(usize),
    /// The weakest hoplite of a phalanx.
    Back(usize),
    Elephant(usize),
    Horse(usize),
    Single(Card),
}

impl Army {
    /// Its visible worth: nothing in a horse counts until the horse opens.
    pub fn strength(&self) -> u32 {
        let sum = |cards: &[Card]| cards.iter().map(|card| card.strength()).sum::<u32>();
        self.phalanxes.iter().map(Phalanx::strength).sum::<u32>()
            + self.elephants.iter().map(|riders| 2 * sum(riders)).sum::<u32>()
            + sum(&self.singles)
            + self.hero.map_or(0, |hero| hero.0.into())
    }

    /// Every army card that lies face up.
    pub fn cards(&self) -> impl Iterator<Item = Card> {
        let values = self.phalanxes.iter().flat_map(|phalanx| &phalanx.0);
        (values.map(|&value| Card::Hoplite(value)))
            .chain(self.elephants.iter().flatten().chain(&self.singles).copied())
            .chain(repeat_n(Card::Elephant, self.elephants.len()))
            .chain(repeat_n(Card::Horse, self.horses.len()))
    }

    pub fn has(&self, card: Card) -> bool {
        self.cards().any(|it| it == card)
    }

    /// Whether the phalanx at `index` is a fallen hoplite. Of lone hoplites who are alike, the
    /// fallen are the last.
    pub fn is_fallen(&self, index: usize) -> bool {
        let lone = &self.phalanxes[index];
        let fallen = self.fallen.iter().filter(|&&value| lone.0 == [value]).count();
        fallen > 0 && self.phalanxes[index..].iter().filter(|&it| it == lone).count() <= fallen
    }

    /// Every place where `card` may go face up, ending with [`Place::Alone`].
    pub fn places(&self, card: Card, may_skip: bool) -> impl Iterator<Item = Place> {
        let phalanxes = (0..).zip(&self.phalanxes).filter(move |&(index, phalanx)| {
            matches!(card, Card::Hoplite(value) if phalanx.admits(value, may_skip))
                && !self.is_fallen(index)
        });
        let elephants = (0..)
            .zip(&self.elephants)
            .filter(move |(_, riders)| card.is_soldier() && riders.len() < HOWDAH);
        (phalanxes.map(|(index, _)| Place::Phalanx(index)))
            .chain(elephants.map(|(index, _)| Place::Elephant(index)))
            .chain([Place::Alone])
    }

    /// What `card` would add to the visible strength at a legal `place`.
    pub fn gain(&self, card: Card, place: Place) -> u32 {
        match place {
            Place::Alone => card.strength(),
            Place::Phalanx(index) => {
                let Phalanx(values) = &self.phalanxes[index];
                let sum: u32 = values.iter().map(|&value| u32::from(value)).sum();
                sum + card.strength() * (values.len() as u32 + 1)
            }
            Place::Elephant(_) => 2 * card.strength(),
            Place::Horse(_) => 0,
        }
    }

    /// Puts `card` in a legal `place`.
    pub fn put(&mut self, card: Card, place: Place) {
        match (place, card) {
            (Place::Horse(index), _) => self.horses[index] += 1,
            (Place::Elephant(index), _) => self.elephants[index].push(card),
            (Place::Phalanx(index), Card::Hoplite(value)) => self.phalanxes[index].0.push(value),
            (_, Card::Hoplite(value)) => self.phalanxes.push(Phalanx(vec![value])),
            (_, Card::Elephant) => self.elephants.push(Vec::new()),
            (_, Card::Horse) => self.horses.push(0),
            _ => self.singles.insert(self.singles.partition_point(|&it| it < card), card),
        }
    }

    /// Stands a soldier from a lost elephant or horse alone, for the rest of the siege.
    pub fn fall(&mut self, soldier: Card) {
        self.put(soldier, Place::Alone);
        if let Card::Hoplite(value @ 2..) = soldier {
            self.fallen.push(value);
        }
    }

    /// The card that stands at `target`.
    pub fn card_at(&self, target: Target) -> Card {
        let hoplite = |value: Option<&u8>| Card::Hoplite(value.copied().unwrap_or(1));
        match target {
            Target::Front(index) => hoplite(self.phalanxes[index].0.first()),
            Target::Back(index) => hoplite(self.phalanxes[index].0.last()),
            Target::Elephant(_) => Card::Elephant,
            Target::Horse(_) => Card::Horse,
            Target::Single(card) => card,
        }
    }

    /// Takes `target` away. An elephant's riders fall to the ground, and are returned.
    pub fn destroy(&mut self, target: Target) -> Vec<Card> {
        if let Target::Front(index) | Target::Back(index) = target
            && self.is_fallen(index)
        {
            remove(&mut self.fallen, &self.phalanxes[index].0[0]);
        }
        let mut riders = Vec::new();
        match target {
            Target::Front(index) => _ = self.phalanxes[index].0.remove(0),
            Target::Back(index) => _ = self.phalanxes[index].0.pop(),
            Target::Elephant(index) => riders = self.elephants.remove(index),
            Target::Horse(index) => _ = self.horses.remove(index),
            Target::Single(card) => _ = remove(&mut self.singles, &card),
        }
        self.phalanxes.retain(|phalanx| !phalanx.0.is_empty());
        riders.iter().for_each(|&rider| self.fall(rider));
        riders
    }

    /// The visible strength that it would lose with `target`.
    pub fn loss(&self, target: Target) -> u32 {
        let mut after = self.clone();
        after.destroy(target);
        self.strength() - after.strength()
    }
}
