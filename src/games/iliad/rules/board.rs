//! Questions that anyone can answer by looking at the table.

use std::cmp::Reverse;
use std::slice;

use crate::games::iliad::{Hero, Player, Position, Prize, Setup, Step, Team, Tile};

#[derive(Clone, Copy)]
pub struct Board<'a> {
    pub setup: &'a Setup,
    pub position: &'a Position,
}

impl<'a> Board<'a> {
    pub fn new(setup: &'a Setup, position: &'a Position) -> Self {
        Self { setup, position }
    }

    /// The players whose choice is pending.
    pub fn asked(self) -> &'a [Player] {
        match &self.position.step {
            Step::Council(players) => players,
            Step::Turn(player) | Step::Reveal(player) => slice::from_ref(player),
            Step::Spoils(players) if !self.position.prizes.is_empty() => {
                players.get(..1).unwrap_or_default()
            }
            Step::Deal | Step::Spoils(_) | Step::Over(_) => &[],
        }
    }

    /// Whether the player will take no more turns in this siege.
    pub fn is_out(self, player: Player) -> bool {
        self.position[player].passed && !self.setup.is_duel()
    }

    /// Whether everyone else is out of the siege, so that the player's turns follow one another.
    pub fn fights_alone(self, player: Player) -> bool {
        self.setup.players().all(|other| other == player || self.is_out(other))
    }

    /// Whether anyone can see that the player can only pass.
    pub fn must_pass(self, player: Player) -> bool {
        self.position[player].held == 0 && self.attacks(player, &[]).next().is_none()
    }

    /// The visible strength of a team's armies together.
    pub fn strength(self, team: Team) -> u32 {
        self.setup.members(team).map(|player| self.position[player].army.strength()).sum()
    }

    /// The visible strength of the strongest other team.
    pub fn rival_strength(self, team: Team) -> u32 {
        let rivals = self.setup.teams().filter(|&other| other != team);
        rivals.map(|other| self.strength(other)).max().unwrap_or(0)
    }

    /// The heroes that nobody has taken, strongest first. Only Thanatos brings them out.
    pub fn free_heroes(self) -> impl Iterator<Item = Hero> {
        let absent = self.setup.is_duel() || self.position.is_gorgon();
        let count = if absent { 0 } else { self.setup.player_count as u8 };
        let areas = &self.position.areas;
        let is_free = |hero: &Hero| areas.iter().all(|area| area.army.hero != Some(*hero));
        (1..=count).rev().map(Hero).filter(is_free)
    }

    /// The player who acts for a team: the stronger, then the one with the greater hero, then the
    /// one who plays earlier in the siege.
    pub fn champion(self, team: Team) -> Player {
        let count = self.setup.player_count;
        let rank = |&player: &Player| {
            let (army, wait) =
                (&self.position[player].army, player.0 + count - self.position.first.0);
            (army.strength(), army.hero, Reverse(wait % count))
        };
        self.setup.members(team).max_by_key(rank).unwrap_or(Player(team.0))
    }

    /// A team's victory cards.
    pub fn prizes(self, team: Team) -> impl Iterator<Item = Prize> {
        self.setup.members(team).flat_map(move |player| &self.position[player].prizes).copied()
    }

    /// A team's points in the cities or the triremes that count toward `tile`.
    pub fn claim(self, team: Team, tile: Tile) -> i32 {
        self.prizes(team).filter(|prize| prize.tile() == Some(tile)).map(Prize::points).sum()
    }

    pub fn holder(self, tile: Tile) -> Option<Team> {
        self.position.tiles[tile].map(|player| self.setup.team(player))
    }

    /// The tile that `team` would gain with `prize`. A tie leaves it where it is.
    pub fn tile_won_by(self, team: Team, prize: Prize) -> Option<Tile> {
        let tile = prize.tile().filter(|&tile| self.holder(tile) != Some(team))?;
        let to_beat = self.holder(tile).map_or(0, |holder| self.claim(holder, tile));
        (self.claim(team, tile) + prize.points() > to_beat).then_some(tile)
    }

    /// What `prize` would add to a team's score, with any tile that it wins.
    pub fn points_from(self, team: Team, prize: Prize) -> i32 {
        let tile = self.tile_won_by(team, prize);
        prize.points() + tile.map_or(0, |tile| self.setup.tiles[tile].into())
    }

    /// What a team's Thanatos cards cost it.
    pub fn penalty(self, team: Team) -> i32 {
        let cards = self.setup.members(team).flat_map(|player| &self.position[player].thanatos);
        cards.map(|&penalty| i32::from(penalty)).sum()
    }

    /// A team's victory points: cards and tiles, less Thanatos.
    pub fn score(self, team: Team) -> i32 {
        let held = Tile::ALL.into_iter().filter(|&tile| self.holder(tile) == Some(team));
        let tiles: i32 = held.map(|tile| i32::from(self.setup.tiles[tile])).sum();
        self.prizes(team).map(Prize::points).sum::<i32>() + tiles - self.penalty(team)
    }
}
