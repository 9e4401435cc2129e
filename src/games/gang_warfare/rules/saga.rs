//! The saga: sign-up, quorum, fines, reconstitution and the end of the game (4, 5, 7.4).

use super::{Board, BoardMut};
use crate::games::gang_warfare::event::{Entry, HonourCause, Reply};
use crate::games::gang_warfare::position::{Book, BookResult, Ending, GameEnd, Status, Verdict};
use crate::games::gang_warfare::setup::{Class, FEWEST, Scale};
use crate::games::gang_warfare::{ClanId, Event, Man, Player, StandId};

impl Board<'_> {
    pub fn enrolled(self) -> impl Iterator<Item = Player> {
        self.setup.players().filter(move |&player| self.position[player].status.is_enrolled())
    }

    /// The number of the next book, or of the one being played.
    pub fn session(self) -> u8 {
        u8::try_from(self.position.annals.len() + 1).unwrap_or(u8::MAX)
    }

    fn homeric(self) -> Option<ClanId> {
        let clans = self.clans().filter(|&clan| self.class(clan) == Class::Homeric);
        clans.max_by_key(|&clan| self.position[clan].honour)
    }

    /// The enrolled players with the most honour, unless that is all of them.
    fn leaders(self) -> Vec<Player> {
        let score = |player| self.position.score(player);
        let (most, least) = (self.enrolled().map(score).max(), self.enrolled().map(score).min());
        let is_draw = most == least && self.enrolled().count() > 1;
        self.enrolled().filter(|&player| Some(score(player)) == most && !is_draw).collect()
    }

    /// The next man on a clan's roll whose name no living man bears.
    fn recruit(self, clan: ClanId) -> Man {
        let men = self.position[clan].men;
        let name = |man| self.setup.name_of(clan, man);
        let is_taken = |man| {
            let bears = |stand: StandId| name(men[stand.slot()]) == name(man);
            clan.men().into_iter().any(|stand| !self.position[stand].dead && bears(stand))
        };
        let last = men.iter().map(|man| man.0).fold(0, u16::max);
        let mut next = (1..=3).map(|step| Man(last.saturating_add(step)));
        next.find(|&man| !is_taken(man)).unwrap_or(Man(last))
    }
}

impl BoardMut<'_> {
    pub(super) fn sign_up(&mut self, player: Player, reply: Reply) {
        self.position[player].status = match reply {
            Reply::Join => Status::Playing,
            Reply::SitOut | Reply::Absent => Status::Away,
            Reply::Leave => Status::Left,
        };
        self.tell(|_| Event::SignedUp { player, reply });
    }

    pub(super) fn muster(&mut self) {
        if self.board().enrolled().count() < FEWEST {
            return self.conclude(GameEnd::Deserted);
        }
        let (mut players, absent): (Vec<_>, Vec<_>) =
            self.board().enrolled().partition(|&it| self.position[it].status == Status::Playing);
        self.setup.clans().for_each(|clan| self.reconstitute(clan));
        self.position.players.iter_mut().for_each(|it| (it.jokers, it.truce) = (0, false));
        let (book, scale) = (self.board().session(), self.setup.scale(players.len()));
        self.position.book =
            Book::new(book, scale.unwrap_or(Scale::Raid), players.len().max(1) as u8);
        if let Some(scale) = scale {
            self.allot_lanes(&mut players);
            self.tell(|_| Event::BookOpened { book, scale, players: players.clone() });
        }
        absent.into_iter().for_each(|player| self.fine(player));
        if scale.is_none() {
            let annal = BookResult { scale, rounds: 0, ending: Ending::TooFew };
            return self.close_session(annal, Vec::new());
        }
        players.iter().flat_map(|player| player.clans()).for_each(|clan| self.enter(clan));
        self.set_out(&players);
        self.convene();
    }

    /// A clan is brought back to full strength, and cleared from the table.
    fn reconstitute(&mut self, clan: ClanId) {
        for man in clan.men() {
            if self.position[man].dead {
                self.position[clan].men[man.slot()] = self.board().recruit(clan);
                self.position[man].dead = false;
                let as_hero = self.board().is_hero(man);
                self.tell(|it| Event::Recruited { man: it.figure(man), as_hero });
                if as_hero {
                    self.position[clan].honour = self.setup.charts.starting_honour();
                }
            }
        }
        (self.position[clan].stands, self.position[clan].lane) = Default::default();
    }

    /// For sulking in his tent, or consorting with Helen.
    fn fine(&mut self, player: Player) {
        self.position[player].absences = self.position[player].absences.saturating_add(1);
        for clan in player.clans() {
            self.honour(clan, self.setup.charts.honour.absent, HonourCause::Absent);
        }
    }

    fn enter(&mut self, clan: ClanId) {
        let lack = self.setup.charts.starting_honour().saturating_sub(self.position[clan].honour);
        self.adjust(clan, i16::try_from(lack).unwrap_or(i16::MAX), HonourCause::Restored);
        let clan = &mut self.position[clan];
        clan.opening_honour = clan.honour;
        clan.record.books = clan.record.books.saturating_add(1);
    }

    /// Ends everything at once if a Hero has become Homeric.
    pub(super) fn crown(&mut self) {
        if self.position.verdict.is_some() {
            return;
        }
        if let Some(clan) = self.board().homeric() {
            self.end_book(Ending::Homeric(clan));
        } else if self.position.agenda.is_empty() {
            self.convene();
        }
    }

    pub(super) fn close_session(&mut self, annal: BookResult, ledger: Vec<Entry>) {
        let book = self.board().session();
        self.position.annals.push(annal);
        self.tell(|_| Event::BookEnded { book, ending: annal.ending, ledger });
        // Armour is counted after the end, and cannot take the saga from the Hero who ended it.
        let homeric = match annal.ending {
            Ending::Homeric(clan) => Some(clan),
            _ => self.board().homeric(),
        };
        if let Some(clan) = homeric {
            self.conclude(GameEnd::Homeric(clan));
        } else if self.setup.saga.is_none_or(|books| book >= books) {
            self.conclude(GameEnd::LastBook);
        } else {
            self.setup.clans().for_each(|clan| self.reinstate(clan));
            self.position.call_session(self.setup);
        }
    }

    fn conclude(&mut self, reason: GameEnd) {
        let winners = match reason {
            GameEnd::Homeric(clan) => vec![clan.player],
            GameEnd::LastBook | GameEnd::Deserted => self.board().leaders(),
        };
        let verdict = Verdict { winners, reason };
        self.tell(|_| Event::Over(verdict.clone()));
        self.position.verdict = Some(verdict);
        self.position.agenda.clear();
    }
}
