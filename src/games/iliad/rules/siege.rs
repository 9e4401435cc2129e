//! The turns of a siege: playing a card, passing, and how each kind of siege ends.

use std::cmp::Reverse;
use std::mem;

use super::{Board, BoardMut};
use crate::games::iliad::cards::remove;
use crate::games::iliad::event::Posting;
use crate::games::iliad::{Card, Event, Place, Player, Step, Team};

impl Board<'_> {
    /// Under the Gorgon, whether `player` wins by beginning a turn now: with a team stronger than
    /// every other that is still in the siege.
    fn outfaces(self, player: Player) -> bool {
        let strength = self.strength(self.setup.team(player));
        let mut rivals = self.setup.opponents(player).filter(|&rival| !self.is_out(rival));
        self.position.is_gorgon()
            && rivals.all(|rival| self.strength(self.setup.team(rival)) < strength)
    }

    /// The teams from first to last, each under its champion. The greater hero breaks a tie, and
    /// with two players the earlier of the closing passes does. The Gorgon ranks only the winner.
    pub(super) fn ranking(self) -> Vec<Player> {
        let mut teams: Vec<Team> = self.setup.teams().collect();
        teams.sort_by_key(|&team| {
            let areas = self.setup.members(team).map(|player| &self.position[player]);
            let hero = areas.clone().filter_map(|area| area.army.hero).max();
            let passed = areas.clone().all(|area| area.passed);
            // Under the Gorgon, whoever has passed is beaten even by an empty army.
            Reverse((self.strength(team), hero, passed != self.position.is_gorgon()))
        });
        teams.truncate(if self.position.is_gorgon() { 1 } else { teams.len() });
        teams.into_iter().map(|team| self.champion(team)).collect()
    }
}

impl BoardMut<'_> {
    /// Takes a card out of the hand to play it.
    pub(super) fn spend(&mut self, player: Player, card: Card) {
        remove(&mut self.secrets[player.0].hand, &card);
        self.position[player].held = self.position[player].held.saturating_sub(1);
        self.position.cards_played = self.position.cards_played.saturating_add(1);
    }

    pub(super) fn play(&mut self, player: Player, card: Card, place: Place) {
        self.spend(player, card);
        let (army, horses) = (&mut self.position[player].army, &mut self.secrets[player.0].horses);
        army.put(card, place);
        horses.resize(army.horses.len(), Vec::new());
        let posting = match place {
            Place::Alone => Posting::Alone,
            Place::Phalanx(index) => Posting::Phalanx(army.phalanxes[index].clone()),
            Place::Elephant(_) => Posting::Elephant,
            Place::Horse(index) => {
                horses[index].push(card);
                self.log.tell(|| Event::Hid { player, inside: army.horses[index] });
                return self.log.confide(player.seat(), || Event::Stowed(card));
            }
        };
        self.log.tell(|| Event::Played { player, card, posting, strength: army.strength() });
    }

    /// Ends a turn that was not a pass. With two players, it reopens the siege to the other.
    pub(super) fn fight_on(&mut self, player: Player) {
        if self.setup.is_duel() {
            self.position.areas.iter_mut().for_each(|area| area.passed = false);
        }
        self.end_turn(player);
    }

    pub(super) fn pass(&mut self, player: Player) {
        let (forced, hero) = (self.board().must_pass(player), self.board().free_heroes().next());
        let abandoned = self.position.is_gorgon();
        if abandoned {
            let army = mem::take(&mut self.position[player].army);
            self.discard(army.cards());
        }
        self.position[player].army.hero = hero;
        self.log.tell(|| Event::Passed { player, hero, forced, abandoned });
        // Of two players, the first to pass is marked and the second ends the siege unmarked.
        if self.setup.is_duel() && self.position.areas.iter().any(|area| area.passed) {
            self.position.step = Step::Reveal(Player(0));
        } else {
            self.position[player].passed = true;
            self.end_turn(player);
        }
    }

    fn end_turn(&mut self, player: Player) {
        self.position[player].attacked = false;
        let (board, count) = (self.board(), self.setup.player_count);
        let mut round = (1..=count).map(|ahead| Player((player.0 + ahead) % count));
        self.position.step = match round.find(|&next| !board.is_out(next)) {
            Some(next) if !board.outfaces(next) => Step::Turn(next),
            _ => Step::Reveal(Player(0)),
        };
    }

    /// Opens a player's horses. After the last player's, the siege is judged.
    pub(super) fn reveal(&mut self, player: Player, places: &[(Card, Place)]) {
        let army = &mut self.position[player].army;
        let before = army.strength();
        places.iter().for_each(|&(card, place)| army.put(card, place));
        army.horses.fill(0);
        // No hoplite is placed after this, so it no longer matters who fell.
        army.fallen.clear();
        self.secrets[player.0].horses.iter_mut().for_each(Vec::clear);
        if !places.is_empty() {
            let cards = places.iter().map(|&(card, _)| card).collect();
            self.log.tell(|| Event::Unloaded { player, cards, before, after: army.strength() });
        }
        match self.setup.players().nth(player.0 + 1) {
            Some(next) => self.position.step = Step::Reveal(next),
            None => self.judge(),
        }
    }
}
