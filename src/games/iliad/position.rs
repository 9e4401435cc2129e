//! What lies on the table, what each player hides, and the pending step.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::army::HOWDAH;
use super::cards::ByTile;
use super::{Army, Card, Oracle, Phalanx, Player, Prize, Setup};
use crate::engine::{Flaw, decode};

/// All that is public. No deck is stored: it is whichever cards are nowhere else.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Position {
    /// Counted from 1, and 0 before the first deal.
    pub siege: u32,
    pub step: Step,
    /// Who plays first in this siege.
    pub first: Player,
    /// `None` with two players, and between sieges.
    pub oracle: Option<Oracle>,
    /// The victory cards that lie face up.
    pub prizes: Vec<Prize>,
    pub tiles: ByTile<Option<Player>>,
    /// By seat.
    #[serde(rename = "camps")]
    pub areas: Vec<PlayerArea>,
    /// The army cards that were discarded face up, sorted.
    pub discards: Vec<Card>,
    /// How many Gorgons have been discarded.
    pub spent_gorgons: usize,
    /// How many cards have been played from hands in the whole game.
    pub cards_played: u32,
}

/// What everyone knows of one player.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PlayerArea {
    /// How many cards are in the hand.
    pub held: usize,
    pub army: Army,
    /// With two players, only until either plays again.
    pub passed: bool,
    /// Whether the army has been attacked since its owner's last turn.
    pub attacked: bool,
    pub prizes: Vec<Prize>,
    /// What each Thanatos card that the player has taken costs.
    pub thanatos: Vec<u8>,
}

/// What happens next.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Step {
    /// Cards are dealt and turned up for a new siege.
    Deal,
    /// These players have yet to send a queue for the siege, and discard down to the limit.
    Council(Vec<Player>),
    Turn(Player),
    /// The fighting is over. In order of seat, each player opens any horses and drops the queue.
    Reveal(Player),
    /// These players each take a victory card, in this order. Then the table is cleared.
    Spoils(Vec<Player>),
    Over(Ending),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ending {
    /// With their partners.
    pub winners: Vec<Player>,
    pub cause: Cause,
}

/// Why the game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    /// Somebody has the victory points that win.
    Target,
    /// No victory card is left.
    Exhaustion,
}

/// What one player hides from everyone, a partner included.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Secret {
    /// Sorted.
    pub hand: Vec<Card>,
    /// The cards in each horse, in the order of [`Army::horses`].
    pub horses: Vec<Vec<Card>>,
    /// Discarded face down to the hand limit, and not yet back in the deck.
    pub discarded: Vec<Card>,
}

impl Secret {
    /// Whether it has just the cards that the table shows the backs of.
    pub fn fits(&self, area: &PlayerArea) -> bool {
        self.hand.len() == area.held
            && self.horses.iter().map(Vec::len).eq(area.army.horses.iter().copied())
    }

    pub fn cards(&self) -> impl Iterator<Item = Card> {
        self.hand.iter().chain(self.horses.iter().flatten()).chain(&self.discarded).copied()
    }
}

impl Position {
    pub fn new(setup: &Setup) -> Self {
        Self {
            siege: 0,
            step: Step::Deal,
            first: Player(0),
            oracle: None,
            prizes: Vec::new(),
            tiles: ByTile::default(),
            areas: vec![PlayerArea::default(); setup.player_count],
            discards: Vec::new(),
            spent_gorgons: 0,
            cards_played: 0,
        }
    }

    pub fn is_gorgon(&self) -> bool {
        self.oracle == Some(Oracle::Gorgon)
    }

    /// Reads a saved position, refusing any that play could not go on from.
    pub fn load(setup: &Setup, saved: &Value) -> Result<Self, Flaw> {
        let position: Self = decode(saved)?;
        if position.areas.len() != setup.player_count {
            return Err(Flaw::at("camps", "there must be one for each seat"));
        }
        if position.named().any(|player| player.0 >= setup.player_count) {
            return Err(Flaw::at("step", "the position names a seat that the game does not have"));
        }
        if position.step == Step::Council(Vec::new()) {
            return Err(Flaw::at("step", "the council waits for nobody"));
        }
        if position.prizes.len() > setup.victory_cards {
            return Err(Flaw::at("prizes", "the game turns up fewer victory cards"));
        }
        if position.spent_gorgons > setup.oracle_deck.len() {
            return Err(Flaw::at("spent-gorgons", "the game has fewer oracle cards"));
        }
        match position.areas.iter().position(|area| !area.is_possible(setup)) {
            Some(seat) => Err(Flaw::at(format!("camps[{seat}]"), "no play could lead to it")),
            None => Ok(position),
        }
    }

    fn named(&self) -> impl Iterator<Item = Player> {
        let asked = match &self.step {
            Step::Deal => &[],
            Step::Turn(player) | Step::Reveal(player) => std::slice::from_ref(player),
            Step::Council(players) | Step::Spoils(players) => players,
            Step::Over(ending) => &ending.winners,
        };
        let ByTile { agamemnon, athena, poseidon } = self.tiles;
        let others = [Some(self.first), agamemnon, athena, poseidon];
        asked.iter().copied().chain(others.into_iter().flatten())
    }
}

impl PlayerArea {
    fn is_possible(&self, setup: &Setup) -> bool {
        let Army { phalanxes, fallen, elephants, horses, singles, hero } = &self.army;
        let in_rank = |Phalanx(values): &Phalanx| {
            matches!(values[..], [1..=4, ..]) && values.is_sorted_by(|a, b| a > b && *b > 0)
        };
        let is_single =
            |card: &Card| !matches!(card, Card::Hoplite(_) | Card::Elephant | Card::Horse);
        let marked = || (0..phalanxes.len()).filter(|&index| self.army.is_fallen(index)).count();
        let deck = setup.army_deck.len();
        phalanxes.iter().all(in_rank)
            && elephants.iter().all(|riders| riders.len() <= HOWDAH)
            && elephants.iter().flatten().all(|rider| rider.is_soldier())
            && singles.iter().all(is_single)
            && hero.is_none_or(|hero| (1..=setup.player_count).contains(&hero.0.into()))
            && horses.iter().chain([&self.held, &self.army.cards().count()]).all(|&n| n <= deck)
            && fallen.len() <= phalanxes.len()
            && fallen.len() == marked()
    }
}

impl Index<Player> for Position {
    type Output = PlayerArea;

    fn index(&self, player: Player) -> &PlayerArea {
        &self.areas[player.0]
    }
}

impl IndexMut<Player> for Position {
    fn index_mut(&mut self, player: Player) -> &mut PlayerArea {
        &mut self.areas[player.0]
    }
}
