//! Councils, and the end of a book (5.3, 6.2).

use super::{Board, BoardMut};
use crate::games::gang_warfare::event::Entry;
use crate::games::gang_warfare::geometry::Base;
use crate::games::gang_warfare::position::{BookResult, Ending, Melee, Status};
use crate::games::gang_warfare::setup::{DEPTH, Finish};
use crate::games::gang_warfare::{ClanId, Event, Player, StandId, Step};

/// The gain in one book that ends it (6.2 b).
const GLORY: i32 = 100;

impl Board<'_> {
    /// The players who have a clan to give orders to.
    pub fn fighting(self) -> Vec<Player> {
        self.setup.players().filter(|&player| self.is_fighting(player)).collect()
    }

    /// The elements in which a clan has someone.
    pub fn manned(self, clan: ClanId) -> impl Iterator<Item = (StandId, Base)> {
        let is_manned = move |element| self.fighter(element).is_some_and(|it| it.clan == clan);
        self.elements().filter(move |&(element, _)| is_manned(element))
    }

    /// What a clan's Hero has gained in this book.
    pub fn gain(self, clan: ClanId) -> i32 {
        i32::from(self.position[clan].honour) - i32::from(self.position[clan].opening_honour)
    }

    /// Why the book is over, if it is.
    pub(super) fn ending(self) -> Option<Ending> {
        let book = &self.position.book;
        let led = || self.clans().filter(move |&clan| self.is_led(clan));
        let withdrawn = self.position.players.iter().filter(|it| it.status == Status::Withdrawn);
        if let Some(ending) = self.setup.endings.iter().find_map(|&finish| self.finish(finish)) {
            Some(ending)
        } else if 2 * withdrawn.count() > book.lanes.into() {
            Some(Ending::Withdrawal)
        } else if !led().any(|clan| led().any(|other| other.is_foe_of(clan))) {
            Some(Ending::NoFoes)
        } else {
            (book.round >= self.setup.rounds).then_some(Ending::Nightfall)
        }
    }

    fn finish(self, finish: Finish) -> Option<Ending> {
        let is_destroyed = |clan: &ClanId| clan.men().iter().all(|&man| self.position[man].dead);
        let is_through = |&clan: &ClanId| {
            let is_beyond = |(_, base)| Self::progress(clan.side, &base) > DEPTH * 3 / 4;
            self.is_led(clan) && self.manned(clan).all(is_beyond)
        };
        match finish {
            Finish::ChampionSlain => {
                self.position.book.champion_slain.then_some(Ending::ChampionSlain)
            }
            Finish::HundredPoints => {
                self.clans().find(|&clan| self.gain(clan) >= GLORY).map(Ending::HundredPoints)
            }
            Finish::Breakthrough => self.clans().find(is_through).map(Ending::Breakthrough),
            Finish::TwoClansDestroyed => (self.clans().filter(is_destroyed).count() >= 2)
                .then_some(Ending::TwoClansDestroyed),
        }
    }
}

impl BoardMut<'_> {
    /// Asks for orders, unless the book is over.
    pub(super) fn convene(&mut self) {
        let (ending, players) = (self.board().ending(), self.board().fighting());
        match ending.or(players.is_empty().then_some(Ending::NoFoes)) {
            Some(ending) => self.end_book(ending),
            None => self.position.agenda.push(Step::Council(players)),
        }
    }

    pub(super) fn declare(&mut self, player: Player, truce: bool, withdraw: bool) {
        self.position[player].truce = truce;
        if truce {
            self.tell(|_| Event::TruceOffered { player });
        }
        if withdraw {
            self.give_notice(player);
        }
    }

    pub(super) fn give_notice(&mut self, player: Player) {
        self.position[player].status = Status::Withdrawing;
        self.tell(|_| Event::Withdrawing { player });
    }

    /// All orders are in.
    pub(super) fn adjourn(&mut self) {
        if self.board().fighting().iter().all(|&player| self.position[player].truce) {
            return self.end_book(Ending::Truce);
        }
        let book = &mut self.position.book;
        book.council_after =
            book.round.saturating_add(self.setup.rounds_per_turn).min(self.setup.rounds);
        self.position.agenda.push(Step::Deal);
    }

    pub(super) fn withdraw(&mut self, player: Player) {
        self.position[player].status = Status::Withdrawn;
        self.tell(|_| Event::Withdrew { player });
        for clan in player.clans() {
            self.disband(clan);
        }
    }

    pub(super) fn end_book(&mut self, ending: Ending) {
        let board = self.board();
        let bearers = board.elements().filter(|&(element, _)| board.fighter(element).is_some());
        for (bearer, _) in Vec::from_iter(bearers) {
            self.secure(bearer);
        }
        let board = self.board();
        let entry = |clan: ClanId| {
            let hero = self.position[clan].hero;
            let (honour, dead) = (self.position[clan].honour, self.position[hero].dead);
            Entry { hero: self.position.figure(hero), honour, gain: board.gain(clan), dead }
        };
        let withdrawn = board.clans().flat_map(|clan| &self.position[clan].withdrawn).map(|it| {
            let gain = i32::from(it.honour) - i32::from(it.opening_honour);
            Entry { hero: self.position.figure(it.stand), honour: it.honour, gain, dead: false }
        });
        let ledger = board.clans().map(entry).chain(withdrawn).collect();
        let book = &mut self.position.book;
        (book.duel, book.melee) = (None, Melee::default());
        let annal = BookResult { scale: Some(book.scale), rounds: book.round, ending };
        self.close_session(annal, ledger);
    }
}
