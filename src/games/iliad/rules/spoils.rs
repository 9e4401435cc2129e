//! What a siege wins: victory cards, tiles and Thanatos, and at last the game.

use std::mem;

use super::{Board, BoardMut};
use crate::games::iliad::cards::remove;
use crate::games::iliad::position::{Cause, Ending};
use crate::games::iliad::{Event, Oracle, Player, Prize, Step, Team, Tile};

impl Board<'_> {
    /// How the game ends once this siege's spoils are taken, if it does.
    pub fn ending(self) -> Option<Ending> {
        self.first_to_target().or_else(|| self.highest_score())
    }

    /// Cards are taken in order of strength, so of several with the target the strongest was first.
    fn first_to_target(self) -> Option<Ending> {
        let mut teams = self.ranking().into_iter().map(|player| self.setup.team(player));
        let team = teams.find(|&team| self.score(team) >= self.setup.target)?;
        Some(Ending { winners: self.setup.members(team).collect(), cause: Cause::Target })
    }

    /// When no victory card is left. Agamemnon breaks a tie, or else it is shared.
    fn highest_score(self) -> Option<Ending> {
        if !self.position.prizes.is_empty() || !self.victory_deck().is_empty() {
            return None;
        }
        let rank = |team: Team| (self.score(team), self.holder(Tile::Agamemnon) == Some(team));
        let best = self.setup.teams().map(rank).max()?;
        let winners = self.setup.players().filter(|&player| rank(self.setup.team(player)) == best);
        Some(Ending { winners: winners.collect(), cause: Cause::Exhaustion })
    }
}

impl BoardMut<'_> {
    /// Ranks the armies, gives out Agamemnon and Thanatos, and says who takes a victory card.
    pub(super) fn judge(&mut self) {
        let (mut ranking, position) = (self.board().ranking(), &*self.position);
        self.log.tell(|| Event::Judged {
            siege: position.siege,
            oracle: position.oracle,
            armies: position.areas.iter().map(|area| area.army.clone()).collect(),
            ranking: ranking.clone(),
        });
        if let Some(&winner) = ranking.first() {
            self.award(Tile::Agamemnon, winner);
        }
        match (self.position.oracle.take(), ranking.last()) {
            (Some(Oracle::Thanatos(penalty)), Some(&player)) => {
                self.position[player].thanatos.push(penalty);
                self.log.tell(|| Event::Cursed { player, penalty });
            }
            (Some(Oracle::Gorgon), _) => self.position.spent_gorgons += 1,
            _ => {}
        }
        ranking.truncate(if self.setup.is_duel() { 1 } else { self.position.prizes.len() });
        self.position.step = Step::Spoils(ranking);
    }

    pub(super) fn take(&mut self, player: Player, prize: Prize) {
        let tile = self.board().tile_won_by(self.setup.team(player), prize);
        remove(&mut self.position.prizes, &prize);
        self.position[player].prizes.push(prize);
        self.log.tell(|| Event::Took { player, prize });
        if let Some(tile) = tile {
            self.award(tile, player);
        }
        if let Step::Spoils(waiting) = &mut self.position.step {
            remove(waiting, &player);
        }
    }

    fn award(&mut self, tile: Tile, player: Player) {
        let from = self.position.tiles[tile].replace(player);
        if from != Some(player) {
            self.log.tell(|| Event::TileTaken { tile, player, from });
        }
    }

    /// Discards every army and returns the heroes. Hands are kept.
    pub(super) fn end_siege(&mut self) {
        for player in self.setup.players() {
            let area = &mut self.position[player];
            (area.passed, area.attacked) = (false, false);
            let army = mem::take(&mut area.army);
            self.discard(army.cards());
            self.secrets[player.0].horses.clear();
        }
        let (setup, board) = (self.setup, Board::new(self.setup, self.position));
        let scores = setup.players().map(|player| board.score(setup.team(player)));
        self.log.tell(|| Event::Scored(scores.collect()));
        self.position.step = match board.ending() {
            Some(ending) => {
                self.log.tell(|| Event::Ended(ending.clone()));
                Step::Over(ending)
            }
            None => Step::Deal,
        };
    }
}
