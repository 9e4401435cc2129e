//! Wounds, death and succession (3.2, 3.3, 10.1.3).

use super::{Board, BoardMut};
use crate::games::gang_warfare::event::{Exit, HonourCause};
use crate::games::gang_warfare::position::{
    Armour, Cause, Clan, Hit, Place, Record, SlainHero, WithdrawnHero,
};
use crate::games::gang_warfare::setup::{Class, Kind};
use crate::games::gang_warfare::{ClanId, Event, StandId, Step};

impl Board<'_> {
    /// The companions who could succeed a clan's Hero.
    pub fn heirs(self, clan: ClanId) -> impl Iterator<Item = StandId> {
        clan.men().into_iter().filter(move |&man| self.is_active(man) && !self.is_hero(man))
    }
}

impl BoardMut<'_> {
    pub(super) fn wound(&mut self, hit: Hit) {
        let (Hit { victim, by, cause }, board) = (hit, self.board());
        if !board.is_active(victim) {
            return;
        }
        let (kind, limit, is_fatal) =
            (board.kind(victim), board.wound_limit(victim), board.lives(victim) == 1);
        let hero = by.filter(|&striker| board.is_hero(striker) && board.is_active(striker));
        let (figure, by) = (self.position.figure(victim), by.map(|by| self.position.figure(by)));
        let wounds = self.position[victim].wounds.saturating_add(1);
        self.position[victim].wounds = wounds;
        self.foil_looting(self.board().element(victim));
        match is_fatal {
            true => self.kill(hit, kind),
            false => self.tell(|_| Event::Wounded { victim: figure, by, cause, wounds, limit }),
        }

        if let Some(StandId { clan, .. }) = hero {
            let (chart, record) = (&self.setup.charts.honour, &mut self.position[clan].record);
            let (count, bounty, merit) = match is_fatal {
                true => (&mut record.kills, &chart.kills, HonourCause::Kill(figure)),
                false => (&mut record.wounds_dealt, &chart.wounds, HonourCause::Wound(figure)),
            };
            *count = count.saturating_add(1);
            self.honour(clan, bounty.on(kind), merit);
        }
        self.rout_if_leaderless(victim.clan);
    }

    fn kill(&mut self, Hit { victim, by, cause }: Hit, kind: Kind) {
        let element = self.board().element(victim);
        let Some(at) = self.board().falls_at(element) else { return };
        let was_hero = matches!(kind, Kind::Hero(_));
        self.tell(|it| Event::Killed {
            victim: it.figure(victim),
            by: by.map(|by| it.figure(by)),
            cause,
            was_hero,
            at,
        });
        if victim.is_man() {
            self.drop_loads(victim);
            self.position[victim].place = Place::At(at);
        } else if !victim.is_chariot() {
            self.remove(victim);
        }
        self.position[victim].dead = true;
        if self.board().is_runaway(element) {
            self.tell(|it| Event::Bolted { chariot: it.figure(element) });
        }
        if let Kind::Hero(class) = kind {
            // A duel's last blow can land after the duel has ended, but not among the melees.
            let is_duel = self.position.book.duel.is_some()
                || cause == Cause::Melee && self.position.agenda.contains(&Step::Melees);
            let is_normal_combat = !is_duel && cause != Cause::Gods;
            self.position.book.champion_slain |= class == Class::Four && is_normal_combat;
            self.end_duel();
            self.mourn(victim);
        }
    }

    /// A Hero's honour dies with him (4.1).
    fn mourn(&mut self, hero: StandId) {
        let (book, round) = (self.position.book.number, self.position.book.round);
        self.position[hero].armour = Some(Armour::Worn(round));
        let clan = &mut self.position[hero.clan];
        clan.fallen.push(SlainHero { man: clan.men[hero.slot()], honour: clan.honour, book });
        (clan.honour, clan.opening_honour, clan.record) = (0, 0, Record::default());
        self.seek_heir(hero.clan);
    }

    fn seek_heir(&mut self, clan: ClanId) {
        if self.board().heirs(clan).next().is_some() {
            self.position.agenda.push(Step::Succession(clan));
        }
    }

    /// Honour is not transferable (4.1), so a Hero who still lives takes his own away with him.
    pub(super) fn succeed(&mut self, heir: StandId) {
        let &Clan { hero: stand, honour, opening_honour, record, .. } = &self.position[heir.clan];
        let is_alive = !self.position[stand].dead;
        let clan = &mut self.position[heir.clan];
        if is_alive {
            clan.withdrawn.push(WithdrawnHero { stand, honour, opening_honour, record });
        }
        (clan.hero, clan.honour, clan.opening_honour) = (heir, 0, 0);
        clan.record = Record { books: 1, ..Record::default() };
        self.tell(|it| Event::Succeeded { hero: it.figure(heir) });
    }

    /// Between books, the one with most honour of all who led a clan and live becomes its Hero.
    pub(super) fn reinstate(&mut self, id: ClanId) {
        let is_vacant = self.position[self.position[id].hero].dead;
        let clan = &mut self.position[id];
        let best = clan.withdrawn.drain(..).rev().max_by_key(|hero| hero.honour);
        let Some(WithdrawnHero { stand, honour, opening_honour, record }) =
            best.filter(|hero| is_vacant || hero.honour >= clan.honour)
        else {
            return;
        };
        (clan.hero, clan.honour, clan.opening_honour) = (stand, honour, opening_honour);
        clan.record = record;
        self.tell(|it| Event::Returned { hero: it.figure(stand), honour });
    }

    pub(super) fn leave_table(&mut self, element: StandId, why: Exit) {
        let (clan, rider) = (self.board().keeper(element), self.board().rider(element));
        let leaver = rider.unwrap_or(element);
        self.tell(|it| Event::LeftTable { stand: it.figure(leaver), why });
        self.remove(element);
        if self.board().is_hero(leaver) {
            self.seek_heir(clan);
        }
        self.rout_if_leaderless(clan);
    }

    fn rout_if_leaderless(&mut self, clan: ClanId) {
        if !self.board().is_led(clan) && self.disband(clan) {
            self.tell(|_| Event::Routed { clan });
        }
    }

    /// Takes a clan off the table, except for a chariot that nobody drives. Returns whether it had
    /// anyone there.
    pub(super) fn disband(&mut self, clan: ClanId) -> bool {
        let elements = Vec::from_iter(self.board().manned(clan).map(|(element, _)| element));
        elements.iter().for_each(|&element| self.remove(element));
        !elements.is_empty()
    }
}
