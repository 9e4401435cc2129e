//! Preparation for play: who fights in this battle, the god counters, and who goes first.

use super::replacements::MOST_REPLACEMENTS;
use super::{Board, BoardMut};
use crate::dice::Dice;
use crate::games::trojan_war::position::{Favour, Place, Position, RuleState, Step};
use crate::games::trojan_war::setup::{Effect, Kind, Named};
use crate::games::trojan_war::{Event, Hand, HeroId, Side};

impl BoardMut<'_> {
    /// Clears the map of the last battle, if there was one, and makes ready for this one.
    pub fn muster(&mut self, hands: &mut [Hand], dice: &mut dyn Dice) {
        let Position { battle, burnt, luck, legacy, .. } = self.position.clone();
        *self.position = Position { battle, burnt, luck, legacy, ..Position::new(self.setup) };
        for (index, rule) in self.setup.special.iter().enumerate() {
            let applies = rule.battles.is_empty() || rule.battles.contains(&battle);
            if !applies || self.position.legacy.spent.contains(&index) {
                self.position.special[index] = RuleState::Over;
            }
        }
        self.review_special();
        Side::BOTH.into_iter().for_each(|side| self.gather(side));

        let first = self.board().first_player();
        (self.position.first, self.position.mover) = (first, first);
        self.position.step = Step::Deploy(first);
        self.tell(|_| Event::BattleBegins { battle, first });
        self.draw_counters(hands, dice);
    }

    fn gather(&mut self, side: Side) {
        let board = self.board();
        let places: Vec<_> =
            self.setup.roster.of(side).map(|hero| (hero, board.mustering_place(hero))).collect();
        let mut gaps = vec![None; board.battle().army(side).replacements.into()];
        if self.setup.campaign.is_some() {
            gaps.extend(
                places
                    .iter()
                    .filter(|&&(hero, place)| board.leaves_a_gap(hero, place))
                    .map(|&(hero, _)| Some(hero)),
            );
        }
        let mut gaps = gaps.into_iter().take(MOST_REPLACEMENTS);
        for (hero, place) in places {
            let piece = &mut self.position[hero];
            piece.place = place;
            if place == Place::Pool
                && let Some(principal) = gaps.next()
            {
                (piece.place, piece.stands_in_for) = (Place::Due, principal);
            }
        }
    }

    /// The Greeks draw first.
    fn draw_counters(&mut self, hands: &mut [Hand], dice: &mut dyn Dice) {
        let mut pool = self.setup.tables.gods.clone();
        for (side, hand) in Side::BOTH.into_iter().zip(hands) {
            let held = self.board().battle().army(side).counters;
            *hand = Hand::draw(&mut pool, held, dice);
            self.position.gods[side] = Favour { held, ..Favour::default() };
            self.log.confide(side.seat(), || Event::Drew { counters: hand.0.clone() });
        }
    }
}

impl Board<'_> {
    fn mustering_place(self, hero: HeroId) -> Place {
        let (army, legacy) = (self.battle().army(self.side(hero)), &self.position.legacy);
        let convalescent = self.battle().wounded_absent && legacy.wounded.contains(&hero);
        if !legacy.lives(hero) || convalescent || lists(&army.except, hero) {
            Place::Out
        } else if self.is_called(hero) {
            if self.is_absent(hero) { Place::Away } else { Place::Due }
        } else if self.hero(hero).kind == Kind::Replacement {
            Place::Pool
        } else {
            Place::Out
        }
    }

    /// Whether he belongs in this battle, unless something keeps him out of it.
    fn is_called(self, hero: HeroId) -> bool {
        self.hero(hero).kind == Kind::Regular
            || lists(&self.battle().army(self.side(hero)).plus, hero)
            || self.joins(hero)
    }

    fn joins(self, hero: HeroId) -> bool {
        self.effects().any(|effect| matches!(effect, Effect::Joins(heroes) if lists(heroes, hero)))
    }

    /// Whether a campaign lets a replacement start in this hero's place: he is dead or absent.
    fn leaves_a_gap(self, hero: HeroId, place: Place) -> bool {
        match place {
            Place::Away => !self.joins(hero),
            Place::Out => self.is_called(hero) || !self.position.legacy.lives(hero),
            _ => false,
        }
    }

    fn first_player(self) -> Side {
        let veterans = |side| {
            let present = |&hero: &HeroId| {
                self[hero].place == Place::Due && self.hero(hero).kind != Kind::Replacement
            };
            self.setup.roster.of(side).filter(present).count()
        };
        let stronger = if veterans(Side::Greeks) > veterans(Side::Trojans) {
            Side::Greeks
        } else {
            Side::Trojans
        };
        self.battle().first.unwrap_or(stronger)
    }
}

fn lists(heroes: &[Named], hero: HeroId) -> bool {
    heroes.iter().any(|named| named.id == hero)
}
