//! The ways in which a hand can strengthen an army, and the cheapest for each gain.

use std::cmp::Reverse;

use super::hand::Hand;
use crate::games::iliad::army::HOWDAH;
use crate::games::iliad::orders::{Action, Spot};
use crate::games::iliad::{Army, Card, Phalanx, Place};

/// One card, and the strength that it adds.
#[derive(Clone)]
pub struct Play {
    pub card: Card,
    pub spot: Spot,
    pub gain: i32,
}

/// Cards that count together: a phalanx, an elephant's riders, or one that stands alone.
pub struct Unit {
    /// The phalanx or elephant of the army that it adds to, if any.
    base: Place,
    plays: Vec<Play>,
}

/// Units that one hand can play together.
#[derive(Clone)]
pub struct Muster<'a> {
    units: Vec<&'a Unit>,
    pub gain: i32,
    /// What is left of the hand.
    pub rest: Hand,
}

/// Every unit that the hand could add to the army, the greatest first.
pub fn units(army: &Army, hand: Hand, may_skip: bool) -> Vec<Unit> {
    let mut units = Vec::new();
    files(&Phalanx(Vec::new()), Place::Alone, &[], hand, may_skip, &mut units);
    for (index, phalanx) in (0..).zip(&army.phalanxes).filter(|&(at, _)| !army.is_fallen(at)) {
        files(phalanx, Place::Phalanx(index), &[], hand, may_skip, &mut units);
    }
    for (index, riders) in army.elephants.iter().enumerate() {
        crews(HOWDAH - riders.len(), Place::Elephant(index), &[], hand, &mut units);
    }
    if hand.holds(Card::Elephant) {
        crews(HOWDAH, Place::Alone, &[Play::alone(Card::Elephant)], hand, &mut units);
    }
    let singles = [Card::Chariot, Card::Archer].into_iter().filter(|&card| hand.holds(card));
    units.extend(singles.map(|card| Unit { base: Place::Alone, plays: vec![Play::alone(card)] }));
    units.sort_by_key(|unit| Reverse(unit.gain()));
    units
}

/// Adds each way to lengthen `phalanx`, which is what the plays `so_far` have made of `base`.
fn files(
    phalanx: &Phalanx,
    base: Place,
    so_far: &[Play],
    hand: Hand,
    may_skip: bool,
    units: &mut Vec<Unit>,
) {
    let is_new = phalanx.0.is_empty();
    for value in (1..=4).filter(|&value| is_new || phalanx.admits(value, may_skip)) {
        let card = Card::Hoplite(value);
        if hand.holds(card) {
            let longer = Phalanx([&phalanx.0[..], &[value]].concat());
            let spot = if is_new { Spot::Alone } else { Spot::Phalanx(Some(phalanx.clone())) };
            let gain = (longer.strength() - phalanx.strength()) as i32;
            let plays = [so_far, &[Play { card, spot, gain }]].concat();
            files(&longer, base, &plays, hand, may_skip, units);
            units.push(Unit { base, plays });
        }
    }
}

/// Adds each way to fill some of an elephant's `seats`, the stronger rider first.
fn crews(seats: usize, base: Place, so_far: &[Play], hand: Hand, units: &mut Vec<Unit>) {
    let ahead = so_far.last().map(|play| play.gain).filter(|&gain| gain > 0);
    for card in Card::ALL.into_iter().filter(|card| seats > 0 && card.is_soldier()) {
        let gain = 2 * card.strength() as i32;
        if let Some(rest) = hand.without([card]).filter(|_| ahead.is_none_or(|it| it >= gain)) {
            let plays = [so_far, &[Play { card, spot: Spot::Elephant(None), gain }]].concat();
            crews(seats - 1, base, &plays, rest, units);
            units.push(Unit { base, plays });
        }
    }
}

/// The musters that no other beats in both gain and thrift. One of them is to play nothing.
pub fn musters(units: &[Unit], hand: Hand) -> Vec<Muster<'_>> {
    let mut musters = vec![Muster { units: Vec::new(), gain: 0, rest: hand }];
    for unit in units {
        let mut next = 0;
        while let Some(muster) = musters.get(next) {
            let larger = muster.with(unit);
            musters.extend(larger);
            next += 1;
        }
        musters.sort_by_cached_key(|muster| Reverse((muster.gain, muster.rest.worth())));
        let mut most_kept = i32::MIN;
        musters.retain(|muster| {
            let kept = muster.rest.worth();
            let is_thriftier = kept > most_kept;
            most_kept = most_kept.max(kept);
            is_thriftier
        });
    }
    musters
}

impl Play {
    pub fn action(&self) -> Action {
        Action::Play(self.card, self.spot.clone())
    }

    fn alone(card: Card) -> Self {
        Self { card, spot: Spot::Usual, gain: card.strength() as i32 }
    }
}

impl Unit {
    fn gain(&self) -> i32 {
        self.plays.iter().map(|play| play.gain).sum()
    }

    fn opening(&self) -> i32 {
        self.plays.first().map_or(0, |play| play.gain)
    }

    fn cards(&self) -> impl Iterator<Item = Card> {
        self.plays.iter().map(|play| play.card)
    }
}

impl<'a> Muster<'a> {
    fn with(&self, unit: &'a Unit) -> Option<Self> {
        let rest = self.rest.without(unit.cards())?;
        let is_free = unit.base == Place::Alone || self.units.iter().all(|it| it.base != unit.base);
        let units = is_free.then(|| [&self.units[..], &[unit]].concat())?;
        Some(Self { units, gain: self.gain + unit.gain(), rest })
    }

    pub fn cards(&self) -> impl Iterator<Item = Card> {
        self.units.iter().flat_map(|unit| unit.cards())
    }

    /// What its first card adds.
    pub fn opening(&self) -> i32 {
        self.units.iter().map(|unit| unit.opening()).max().unwrap_or(0)
    }

    /// In the order of play, with the unit that opens most strongly first.
    pub fn plays(&self) -> Vec<Play> {
        let mut units = self.units.clone();
        units.sort_by_key(|unit| Reverse(unit.opening()));
        units.into_iter().flat_map(|unit| unit.plays.clone()).collect()
    }
}
