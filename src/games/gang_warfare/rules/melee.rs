//! Melee, with any number of stands (10.1).

use super::{Board, BoardMut};
use crate::games::gang_warfare::event::{Effect, Hand, JokerUse, Load};
use crate::games::gang_warfare::position::{Bout, Cause, Hit, Impact, Melee};
use crate::games::gang_warfare::setup::{Gift, Kind};
use crate::games::gang_warfare::{Card, Event, Side, StandId, Step};

/// How many draws of each melee prowess turns into wounds.
const SURE_WOUNDS: u8 = 2;

impl Effect {
    /// What the higher card does to the holder of the lower, or of none (10.1.2).
    pub fn of(high: Option<Card>, low: Option<Card>) -> Self {
        let rank = |card: Option<Card>| card.map_or(0, Card::rank);
        match rank(high) - rank(low) {
            _ if high.is_some_and(|card| !card.is_number()) => Self::Wound,
            0 => Self::Tie,
            strides => Self::Impact(strides),
        }
    }
}

impl Board<'_> {
    /// How many cards one fighter draws against another (10.1.1, 10.3.4).
    pub fn cards_against(self, fighter: StandId, foe: StandId) -> usize {
        let standing = |stand| match self.kind(stand) {
            Kind::Hero(_) => 3_usize,
            Kind::Companion => 2,
            Kind::Chariot | Kind::Warband(_) => 1,
        };
        match self.carries(self.element(fighter), Load::Armour) {
            true => 0,
            false => 1 + standing(fighter).saturating_sub(standing(foe)),
        }
    }

    /// Whether a fighter's next draw wounds, whatever the cards.
    pub fn strikes_surely(self, fighter: StandId) -> bool {
        let stand = &self.position[fighter];
        stand.gift == Some(Gift::Prowess)
            && stand.sure_wounds < SURE_WOUNDS
            && !self.carries(self.element(fighter), Load::Armour)
    }

    /// Every pair of fighters in contact, the Mycenaean first, in the order of their stands.
    pub fn pairings(self) -> Vec<[StandId; 2]> {
        let fighters =
            self.elements().filter_map(|(stand, base)| Some((self.fighter(stand)?, base)));
        let (south, north): (Vec<_>, Vec<_>) =
            fighters.partition(|(fighter, _)| fighter.clan.side == Side::Mycenaean);
        let mut pairings = Vec::new();
        for (fighter, base) in &south {
            let foes = north
                .iter()
                .filter(|(foe, other)| base.touches(other) && foe.clan.is_foe_of(fighter.clan));
            pairings.extend(foes.map(|(foe, _)| [*fighter, *foe]));
        }
        pairings
    }

    pub(super) fn are_locked(self, [one, other]: [StandId; 2]) -> bool {
        let base = |fighter| self.base(fighter).filter(|_| self.is_active(fighter));
        base(one).zip(base(other)).is_some_and(|(one, other)| one.touches(&other))
    }
}

impl BoardMut<'_> {
    /// Pairs that share a fighter belong to one melee.
    pub(super) fn sort_melees(&mut self) {
        let (mut pairings, mut melees) = (self.board().pairings(), Vec::new());
        while !pairings.is_empty() {
            let mut melee = vec![pairings.remove(0)];
            while let Some(linked) = pairings
                .iter()
                .position(|pair| melee.as_flattened().iter().any(|fighter| pair.contains(fighter)))
            {
                melee.push(pairings.remove(linked));
            }
            melee.sort_unstable();
            melees.push(Step::Draw(melee));
        }
        self.position.agenda.extend(melees.into_iter().rev());
    }

    pub(super) fn draw_melee(&mut self, mut pairs: Vec<[StandId; 2]>) {
        pairs.retain(|&pair| self.board().are_locked(pair));
        let mut fighters = pairs.concat();
        fighters.sort_unstable();
        fighters.dedup();
        fighters.iter().for_each(|&fighter| self.stand_to_arms(fighter));

        self.position.book.melee = Melee { fighters, bouts: Vec::new() };
        for (index, pair) in pairs.into_iter().enumerate() {
            self.position.book.melee.bouts.push(Bout { fighters: pair, cards: Default::default() });
            for (fighter, foe) in [(pair[0], pair[1]), (pair[1], pair[0])] {
                for _ in 0..self.board().cards_against(fighter, foe) {
                    self.draw_into(index, fighter);
                }
            }
        }
        if self.position.book.melee.bouts.is_empty() {
            return;
        }
        self.tell(|it| {
            let hands = |bout: &Bout| {
                [0, 1].map(|side| Hand {
                    fighter: it.figure(bout.fighters[side]),
                    cards: bout.cards[side].clone(),
                })
            };
            Event::Melee { bouts: it.book.melee.bouts.iter().map(hands).collect() }
        });
        self.position.agenda.push(Step::Blow);
        self.ask_joker_holders(Step::Redraw);
    }

    fn draw_into(&mut self, bout: usize, fighter: StandId) -> Card {
        let card = self.draw(fighter, "melee");
        let bout = &mut self.position.book.melee.bouts[bout];
        bout.cards[usize::from(bout.fighters[1] == fighter)].push(card);
        card
    }

    /// Either side may answer the new card with another joker.
    pub(super) fn redraw(&mut self, bout: usize, fighter: StandId) {
        let purpose =
            JokerUse::ExtraCard(self.position.figure(fighter), self.draw_into(bout, fighter));
        self.play_joker(fighter.clan.player, purpose);
        self.position.agenda.retain(|step| !matches!(step, Step::Redraw(_)));
        self.ask_joker_holders(Step::Redraw);
    }

    /// Resolves the bout with the highest card, unless an earlier one has parted its fighters.
    pub(super) fn blow(&mut self) {
        let melee = &mut self.position.book.melee;
        let highest =
            (0..melee.bouts.len()).max_by_key(|&bout| melee.bouts[bout].best().into_iter().max());
        let Some(bout) = highest.map(|highest| melee.bouts.remove(highest)) else {
            melee.fighters.clear();
            return;
        };
        self.position.agenda.push(Step::Blow);
        let mut sides = [0, 1].map(|side| (bout.fighters[side], bout.best()[side]));
        sides.sort_by_key(|&(_, card)| card);
        let [low, high] = sides;
        if !self.board().are_locked(bout.fighters) {
            return self.strike(high, low, Effect::Void);
        }
        let sure = sides.map(|(fighter, _)| self.board().strikes_surely(fighter));
        if sure == [false; 2] {
            return self.strike(high, low, Effect::of(high.1, low.1));
        }
        for (striker, struck) in [(0, 1), (1, 0)].into_iter().filter(|&(side, _)| sure[side]) {
            self.position[sides[striker].0].sure_wounds += 1;
            self.strike(sides[striker], sides[struck], Effect::SureWound);
        }
    }

    fn strike(
        &mut self,
        winner: (StandId, Option<Card>),
        loser: (StandId, Option<Card>),
        effect: Effect,
    ) {
        self.tell(|it| Event::Blow {
            winner: (it.figure(winner.0), winner.1),
            loser: (it.figure(loser.0), loser.1),
            effect,
        });
        let (victor, loser) = (winner.0, loser.0);
        self.position.agenda.extend(match effect {
            Effect::Wound | Effect::SureWound => {
                Some(Step::Hit(Hit { victim: loser, by: Some(victor), cause: Cause::Melee }))
            }
            Effect::Impact(strides) => Some(Step::Impact(Impact { victor, loser, strides })),
            Effect::Tie | Effect::Void => None,
        });
    }
}
