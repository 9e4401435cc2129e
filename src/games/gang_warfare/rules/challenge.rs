//! Challenges and duels (10.2).

use super::missiles::SHORT_ON_FOOT;
use super::{Act, Board, BoardMut, Illegal, Legal, Shot, require};
use crate::games::gang_warfare::event::{Gait, HonourCause};
use crate::games::gang_warfare::geometry::{Base, Heading, Pose, STRIDE};
use crate::games::gang_warfare::position::{Duel, Impact};
use crate::games::gang_warfare::setup::Gift;
use crate::games::gang_warfare::{ClanId, Event, StandId, Step};

impl Board<'_> {
    /// Whether two clans deployed opposite each other, or next to opposite.
    pub fn are_in_earshot(self, one: ClanId, other: ClanId) -> bool {
        let lanes = self.position[one].lane.zip(self.position[other].lane);
        lanes.is_some_and(|(one, other)| one.abs_diff(other) <= 1)
    }

    pub fn challenge(self, challenger: StandId, challenged: StandId) -> Legal<Act> {
        let heroes = [challenger, challenged];
        require(challenger.clan.is_foe_of(challenged.clan), Illegal::NoFoe(challenged))?;
        require(
            self.are_in_earshot(challenger.clan, challenged.clan),
            Illegal::OutOfEarshot(challenged),
        )?;
        require(
            !self.position.book.challenges.contains(&heroes),
            Illegal::ChallengedBefore(challenged),
        )?;
        let [from, to] = heroes.map(|hero| {
            let base =
                self.base(hero).filter(|_| self.is_active(hero)).ok_or(Illegal::Gone(hero))?;
            require(self.is_hero(hero), Illegal::NotHero(hero))?;
            require(!self.is_engaged(hero), Illegal::Engaged(hero)).map(|()| base)
        });
        let is_third = |stand| heroes.iter().all(|hero| hero.clan != self.keeper(stand));
        match self.between(&from?, &to?).find(|&(stand, _)| is_third(stand)) {
            Some((stand, _)) => Err(Illegal::Intervening(stand)),
            None => Ok(Act::Challenge(heroes)),
        }
    }

    /// A challenge from a Hero whom the gods have strengthened is refused for nothing.
    pub fn is_daunting(self, hero: StandId) -> bool {
        self.position[hero].gift.is_some_and(|gift| gift != Gift::Shield)
    }

    /// The wounds that a Hero has suffered in the duel that is being fought.
    pub fn duel_wounds(self, hero: StandId) -> Option<u8> {
        let duel = self.position.book.duel?;
        let side = duel.heroes.iter().position(|&duellist| duellist == hero)?;
        Some(self.position[hero].wounds.saturating_sub(duel.wounds[side]))
    }

    fn duel_foe(self, hero: StandId) -> Option<StandId> {
        self.position.book.duel?.heroes.into_iter().find(|&other| other != hero)
    }

    /// The open ground nearest to halfway, where two Heroes can stand face to face.
    fn lists(self, heroes: [StandId; 2]) -> Option<[Pose; 2]> {
        let [from, to] = [self.base(heroes[0])?, self.base(heroes[1])?];
        let (middle, facing) = (from.centre().halfway(to.centre()), from.bearing(&to));
        let others = Vec::from_iter(self.elements().filter(|(other, _)| !heroes.contains(other)));
        let is_open = |pose: &Pose| {
            let base = Base::new(*pose, self.setup.charts.bases.man);
            base.is_on(self.table()) && !others.iter().any(|(_, other)| other.touches(&base))
        };
        let ring = |strides| {
            (0..12).map(move |hour| middle.moved(Heading::new(hour * 30), strides * STRIDE))
        };
        let spots = (0..30).flat_map(ring);
        let mut pairs =
            spots.map(|front| [facing, facing.reversed()].map(|facing| Pose { front, facing }));
        pairs.find(|poses| poses.iter().all(is_open))
    }
}

impl BoardMut<'_> {
    pub(super) fn answer(&mut self, heroes: [StandId; 2], accepted: bool) {
        let [challenger, challenged] = heroes;
        self.position.book.challenges.push(heroes);
        self.tell(|it| Event::Challenged {
            challenger: it.figure(challenger),
            challenged: it.figure(challenged),
            accepted,
        });
        if !accepted {
            if !self.board().is_daunting(challenger) {
                let lost = self.shame(challenged);
                self.adjust(challenger.clan, lost.saturating_neg(), HonourCause::Unanswered);
            }
            return;
        }
        self.position.book.duel =
            Some(Duel { heroes, wounds: heroes.map(|hero| self.position[hero].wounds) });
        for hero in heroes {
            self.drop_loads(hero);
            self.position[hero].sure_wounds = 0;
            let record = &mut self.position[hero.clan].record;
            record.duels = record.duels.saturating_add(1);
        }
        self.next_exchange(heroes, &[Step::Cast(challenged), Step::Cast(challenger)]);
    }

    /// Returns the points, which are below zero.
    fn shame(&mut self, shirker: StandId) -> i16 {
        let class = self.board().class(shirker.clan).number();
        let points =
            self.setup.charts.honour.challenge_refused[class - 1].at(self.position.book.scale);
        self.adjust(shirker.clan, points, HonourCause::Refused);
        points
    }

    fn next_exchange(&mut self, [first, second]: [StandId; 2], casts: &[Step]) {
        self.position.agenda.push(Step::Duel);
        self.position.agenda.extend_from_slice(casts);
        self.position
            .agenda
            .extend([second, first].map(|hero| Step::Nerve { hero, after_impact: false }));
    }

    /// Each waits for short range before he throws.
    pub(super) fn cast(&mut self, shooter: StandId, joker: bool) {
        let Some(target) = self.board().duel_foe(shooter) else { return };
        let range = self.board().distance(shooter, target).unwrap_or_default().min(SHORT_ON_FOOT);
        self.shoot(Shot { shooter, chariot: None, target, range }, joker);
    }

    pub(super) fn exchange(&mut self) {
        let Some(Duel { mut heroes, .. }) = self.position.book.duel else { return };
        if !self.board().are_locked(heroes) {
            self.close(heroes);
        }
        if !self.board().are_locked(heroes) {
            return self.end_duel();
        }
        self.next_exchange(heroes, &[]);
        heroes.sort_by_key(|hero| hero.clan.side);
        self.draw_melee(vec![heroes]);
    }

    /// Both go on foot, and everyone makes way for them.
    fn close(&mut self, heroes: [StandId; 2]) {
        let Some(lists) = self.board().lists(heroes) else { return };
        for (hero, to) in heroes.into_iter().zip(lists) {
            let chariot = self.board().element(hero);
            if let Some(at) =
                self.board().falls_at(chariot).filter(|_| self.board().is_mounted(hero))
            {
                self.dismount(hero, chariot, at);
            }
            self.shift(hero, Gait::Duel, to);
        }
    }

    /// After an impact in a duel, the loser and then the victor may leave it (10.2.3).
    pub(super) fn offer_to_break_off(&mut self, Impact { victor, loser, .. }: Impact) {
        if self.position.book.duel.is_some() {
            self.position
                .agenda
                .extend([victor, loser].map(|hero| Step::Nerve { hero, after_impact: true }));
        }
    }

    pub(super) fn break_off(&mut self, hero: StandId) {
        let wounded = self.board().duel_wounds(hero) != Some(0);
        self.tell(|it| Event::BrokeOff { hero: it.figure(hero), wounded });
        if !wounded {
            self.shame(hero);
        }
        self.end_duel();
    }

    pub(super) fn end_duel(&mut self) {
        let Some(duel) = self.position.book.duel.take() else { return };
        duel.heroes.into_iter().for_each(|hero| self.position[hero].sure_wounds = 0);
        let is_of_duel =
            |step: &Step| matches!(step, Step::Duel | Step::Cast(_) | Step::Nerve { .. });
        self.position.agenda.retain(|step| !is_of_duel(step));
    }
}
