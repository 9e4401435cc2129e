//! The scenario, validated once, and the players' names.

use std::collections::BTreeMap;
use std::iter::repeat_n;

use serde::Deserialize;
use serde_json::Value;

use super::cards::ByTile;
use super::{Card, Hero, Oracle, Player, Prize, Team};
use crate::engine::{Flaw, decode, require, within};
use crate::orders::fold;

/// No hand is dealt more, which bounds the search for a horse's best unloading.
const LARGEST_HAND: usize = 16;
const LONGEST_NAME: usize = 30;

/// All that never changes in a game.
#[derive(Clone, Debug)]
pub struct Setup {
    pub title: String,
    pub player_count: usize,
    /// As many as there are players, unless they have partners.
    pub team_count: usize,
    /// The cards that each player starts with.
    pub deal: usize,
    /// The cards that each player draws before every later siege.
    pub draw: usize,
    pub hand_limit: usize,
    /// How many victory cards lie face up in a siege.
    pub victory_cards: usize,
    /// The victory points that win.
    pub target: i32,
    /// Whether a hoplite may stand behind one that is worth two more.
    pub phalanx_may_skip: bool,
    /// The three decks, whole and sorted.
    pub army_deck: Vec<Card>,
    pub victory_deck: Vec<Prize>,
    pub oracle_deck: Vec<Oracle>,
    /// The heroes' names, weakest first.
    pub heroes: [String; 6],
    /// What each tile is worth.
    pub tiles: ByTile<u8>,
    names: Vec<Option<String>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct Scenario {
    #[serde(rename = "id")]
    _id: Option<String>,
    #[serde(rename = "rules")]
    _rules: String,
    title: String,
    players: usize,
    teams: Option<usize>,
    deal: usize,
    draw: usize,
    hand_limit: usize,
    victory_cards: usize,
    target: u8,
    #[serde(default)]
    phalanx_may_skip: bool,
    cards: Cards,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Cards {
    army: BTreeMap<Card, u8>,
    victory: BTreeMap<Prize, u8>,
    oracles: BTreeMap<Oracle, u8>,
    heroes: [String; 6],
    tiles: ByTile<u8>,
}

impl Setup {
    pub fn read(document: &Value) -> Result<Self, Flaw> {
        let scenario: Scenario = decode(document)?;
        within("players", scenario.players, 2..=Player::ALL.len())?;
        let setup = Self {
            title: scenario.title,
            player_count: scenario.players,
            team_count: scenario.teams.unwrap_or(scenario.players),
            deal: scenario.deal,
            draw: scenario.draw,
            hand_limit: scenario.hand_limit,
            victory_cards: scenario.victory_cards,
            target: scenario.target.into(),
            phalanx_may_skip: scenario.phalanx_may_skip,
            army_deck: deck(&scenario.cards.army),
            victory_deck: deck(&scenario.cards.victory),
            oracle_deck: deck(&scenario.cards.oracles),
            heroes: scenario.cards.heroes,
            tiles: scenario.cards.tiles,
            names: vec![None; scenario.players],
        };
        setup.validate().map(|()| setup)
    }

    fn validate(&self) -> Result<(), Flaw> {
        let (players, teams) = (self.player_count, self.team_count);
        require(!self.title.trim().is_empty(), "title", "the scenario needs a title")?;
        let is_paired = teams >= 2 && teams == players / 2 && players % 2 == 0;
        let cause = "a team is two players, so four make 2 teams and six make 3";
        require(teams == players || is_paired, "teams", cause)?;
        within("hand-limit", self.hand_limit, 1..=LARGEST_HAND)?;
        within("deal", self.deal, 1..=self.hand_limit)?;
        within("draw", self.draw, 0..=self.hand_limit)?;
        within("victory-cards", self.victory_cards, 1..=teams)?;
        require(self.target > 0, "target", "it must be at least 1")?;
        let needed = players * self.deal;
        let cause = format!("the first deal needs at least {needed} army cards");
        require(self.army_deck.len() >= needed, "cards.army", &cause)?;
        require(!self.victory_deck.is_empty(), "cards.victory", "there must be a victory card")?;
        let cause = "there must be a gorgon, since only gorgons return to the deck";
        let has_gorgon = self.oracle_deck.contains(&Oracle::Gorgon);
        require(self.is_duel() || has_gorgon, "cards.oracles", cause)?;
        let is_named = |name: &String| !name.trim().is_empty();
        require(self.heroes.iter().all(is_named), "cards.heroes", "every hero needs a name")
    }

    /// Two players use no hero and no oracle, and may play on after a pass.
    pub fn is_duel(&self) -> bool {
        self.player_count == 2
    }

    pub fn has_partners(&self) -> bool {
        self.team_count < self.player_count
    }

    pub fn players(&self) -> impl Iterator<Item = Player> + Clone + use<> {
        (0..self.player_count).map(Player)
    }

    pub fn teams(&self) -> impl Iterator<Item = Team> + Clone + use<> {
        (0..self.team_count).map(Team)
    }

    /// Partners sit opposite each other.
    pub fn team(&self, player: Player) -> Team {
        Team(player.0 % self.team_count)
    }

    pub fn members(&self, team: Team) -> impl Iterator<Item = Player> + Clone + use<> {
        (team.0..self.player_count).step_by(self.team_count).map(Player)
    }

    pub fn opponents(&self, player: Player) -> impl Iterator<Item = Player> + Clone {
        self.players().filter(move |&other| self.team(other) != self.team(player))
    }

    pub fn hero_name(&self, hero: Hero) -> &str {
        let name = usize::from(hero.0).checked_sub(1).and_then(|index| self.heroes.get(index));
        name.map_or("a hero", String::as_str)
    }

    /// Keeps a name that can be shown and typed, and that cannot be taken for a seat.
    pub fn introduce(&mut self, player: Player, name: &str) {
        let words: Vec<&str> = name.split_whitespace().collect();
        let name: String = words.join(" ").chars().take(LONGEST_NAME).collect();
        let folded = fold(&name).concat();
        let is_seat = Player::try_from(folded.clone()).is_ok();
        if let Some(slot) = self.names.get_mut(player.0) {
            *slot = (!folded.is_empty() && !is_seat).then(|| name.trim_end().to_owned());
        }
    }

    /// The name that the player gave, if any.
    pub fn given_name(&self, player: Player) -> Option<&str> {
        self.names.get(player.0)?.as_deref()
    }

    /// What prose calls a player: the name, the seat for want of one, or both for namesakes.
    pub fn name(&self, player: Player) -> String {
        let Some(name) = self.given_name(player) else { return player.to_string() };
        match self.names.iter().flatten().filter(|other| *other == name).count() {
            1 => name.to_owned(),
            _ => format!("{name} ({player})"),
        }
    }
}

fn deck<T: Copy>(counts: &BTreeMap<T, u8>) -> Vec<T> {
    counts.iter().flat_map(|(&card, &count)| repeat_n(card, count.into())).collect()
}
