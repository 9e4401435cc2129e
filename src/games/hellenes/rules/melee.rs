//! Blocks face up, firing and taking losses. Battles and assaults share this.

use std::cmp::Reverse;

use super::BoardMut;
use super::gods::Case;
use crate::games::hellenes::{AreaId, BlockId, BySide, Event, Face, God, Rating, Side, Standing};

/// Chances are counted in sixths, so this is one hit or rout.
const ONE_RESULT: i32 = 6;

pub struct Melee {
    pub area: AreaId,
    pub attacker: Side,
    /// In the order of firing.
    pub fighters: Vec<Fighter>,
    /// Whether each side has lost a step or had a block routed.
    pub is_harmed: BySide<bool>,
    is_assault: bool,
    /// Whether the fortified defenders have taken the first of the two hits that cost a step.
    has_half_hit: bool,
    /// The side to which Ares has granted rerolls, and the side and class that he rerolls.
    ares: Option<(Side, Side, char)>,
}

#[derive(Clone, Copy)]
pub struct Fighter {
    pub side: Side,
    /// Its place in its side's pieces, and its design. A garrison has neither.
    pub piece: Option<(usize, BlockId)>,
    pub steps: u8,
    pub rating: Rating,
    pub is_routed: bool,
    pub has_fired: bool,
}

impl Fighter {
    pub fn face(&self) -> Option<Face> {
        self.piece.map(|(_, block)| Face { block, steps: self.steps })
    }

    pub fn stands(&self) -> bool {
        self.steps > 0 && !self.is_routed
    }
}

impl Melee {
    /// A side's blocks that have a step left, routed or not.
    pub fn living(&self, side: Side) -> impl Iterator<Item = &Fighter> + Clone {
        self.fighters.iter().filter(move |it| it.side == side && it.steps > 0)
    }

    /// A side's unrouted steps.
    pub fn strength(&self, side: Side) -> u32 {
        self.living(side).filter(|it| it.stands()).map(|it| u32::from(it.steps)).sum()
    }

    /// The side that has no block standing, if either has none.
    pub fn broken(&self) -> Option<Side> {
        [self.attacker, self.attacker.enemy()].into_iter().find(|&side| self.strength(side) == 0)
    }
}

impl BoardMut<'_> {
    /// Turns the blocks face up. The defender's fortified blocks fight only in an assault, while
    /// the attacker's join those that relieve them.
    pub(super) fn engage(&mut self, area: AreaId, attacker: Side, is_assault: bool) -> Melee {
        let (setup, defender) = (self.setup, attacker.enemy());
        let fresh = |side, piece, steps, rating| Fighter {
            side,
            piece,
            steps,
            rating,
            is_routed: false,
            has_fired: false,
        };
        let mut fighters = Vec::new();
        for side in Side::BOTH {
            for (index, piece) in self.side_view(side).secret.at(area) {
                let block = &setup[piece.block];
                let rating = match piece.inside && side == defender {
                    true if is_assault => setup.tables.fortified,
                    true => continue,
                    false => self.board().rating(block, area),
                };
                fighters.push(fresh(side, Some((index, piece.block)), piece.steps, rating));
            }
        }
        fighters.extend(is_assault.then(|| fresh(defender, None, 1, setup.tables.fortified)));
        fighters.sort_by_key(|it| {
            (
                it.rating.agility,
                it.side == attacker,
                Reverse(it.steps),
                it.piece.is_none(),
                it.face(),
            )
        });
        let is_harmed = BySide::default();
        let melee = Melee {
            area,
            attacker,
            fighters,
            is_harmed,
            is_assault,
            has_half_hit: false,
            ares: None,
        };
        self.log.tell(|| {
            let armies =
                BySide::from_fn(|side| melee.living(side).filter_map(Fighter::face).collect());
            Event::Battle { area, attacker, assault: is_assault, armies }
        });
        melee
    }

    pub(super) fn begin_round(&mut self, melee: &mut Melee, number: u8) {
        melee.fighters.iter_mut().for_each(|fighter| fighter.has_fired = false);
        melee.ares = None;
        self.log.tell(|| Event::Round { number });
    }

    /// One block's attack: its hits fall first, and then its routs.
    pub(super) fn attack(&mut self, melee: &mut Melee, place: usize) {
        let enemy = melee.fighters[place].side.enemy();
        let is_at_walls = melee.is_assault && enemy != melee.attacker;
        let (hits, routs) = self.volley(melee, place, !is_at_walls);
        for _ in 0..hits {
            melee.has_half_hit ^= is_at_walls;
            if !(is_at_walls && melee.has_half_hit) {
                self.hit(melee, enemy, Fighter::stands);
            }
        }
        for _ in 0..routs {
            let Some(place) = self.victim(melee, enemy, Fighter::stands, i16::from) else { break };
            let fighter = &mut melee.fighters[place];
            (fighter.is_routed, melee.is_harmed[enemy]) = (true, true);
            if let Some(face) = fighter.face() {
                self.log.tell(|| Event::Routed { side: enemy, face });
            }
        }
    }

    /// Rolls a die for each step, and counts the hits and routs. Once Ares is appealed to, he also
    /// rerolls the later attacks of that class in that round which go against the appellant.
    pub(super) fn volley(&mut self, melee: &mut Melee, place: usize, can_rout: bool) -> (u8, u8) {
        melee.fighters[place].has_fired = true;
        let (fighter, area) = (melee.fighters[place], melee.area);
        let Fighter { side, steps, rating, .. } = fighter;
        let results = |dice: &[u8]| {
            let hits = dice.iter().filter(|&&die| rating.hits(die)).count();
            let routs = dice.iter().filter(|&&die| can_rout && rating.routs(die)).count();
            (hits as u8, routs as u8)
        };
        let average = i32::from(steps) * i32::from(rating.power) * if can_rout { 2 } else { 1 };
        let worth = |dice: &[u8]| {
            let (hits, routs) = results(dice);
            ONE_RESULT * i32::from(hits + routs) - average
        };
        let name = self.setup.map.name(area);
        let purpose = format_args!("{side}'s {rating} at {name}");
        let mut dice = self.throw(steps.into(), purpose);
        match melee.ares.filter(|&(_, firing, class)| (firing, class) == (side, rating.agility)) {
            Some((appellant, ..)) => {
                if if appellant == side { worth(&dice) < 0 } else { worth(&dice) > 0 } {
                    let second =
                        self.throw(steps.into(), format_args!("{purpose}, rerolled by Ares"));
                    let first = std::mem::replace(&mut dice, second);
                    self.log.tell(|| Event::Rerolled { side: appellant, first });
                }
            }
            None => {
                let case =
                    Case { god: God::Ares, area, owner: side, worth, margin: ONE_RESULT, purpose };
                melee.ares = self.appeal(&case, &mut dice).map(|it| (it, side, rating.agility));
            }
        }
        let (hits, routs) = results(&dice);
        self.position.annals[side].count_fire(hits + routs, average.unsigned_abs());
        self.log.tell(|| Event::Fire { side, face: fighter.face(), rating, dice, hits, routs });
        (hits, routs)
    }

    /// Takes a step from the largest of a side's blocks that are `exposed`.
    pub(super) fn hit(
        &mut self,
        melee: &mut Melee,
        side: Side,
        exposed: impl Fn(&Fighter) -> bool,
    ) {
        let Some(place) = self.victim(melee, side, exposed, |steps| -i16::from(steps)) else {
            return;
        };
        let fighter = &mut melee.fighters[place];
        self.log.tell(|| Event::Hit { side, face: fighter.face() });
        fighter.steps -= 1;
        melee.is_harmed[side] = true;
        if let Some((index, _)) = fighter.piece {
            self.secret(side).pieces[index].steps = fighter.steps;
        }
    }

    /// The exposed block whose steps come first by `order`. Among equals it is the kind that the
    /// standing orders offer, or else the poorest fighter. A garrison is always the last.
    fn victim(
        &mut self,
        melee: &Melee,
        side: Side,
        exposed: impl Fn(&Fighter) -> bool,
        order: impl Fn(u8) -> i16,
    ) -> Option<usize> {
        let setup = self.setup;
        let ruling = self.ruling(side, None, None, |order| match order {
            Standing::Losses(kind) => Some(Some(kind)),
            _ => None,
        });
        let choose = |offered| {
            let fighters = melee.fighters.iter().enumerate();
            let exposed = fighters.filter(|(_, it)| it.side == side && it.steps > 0 && exposed(it));
            let chosen = exposed.min_by_key(|(_, it)| {
                let kind = it.piece.map(|(_, block)| setup[block].kind);
                let value = (it.rating.power, Reverse(it.rating.agility));
                (kind.is_none(), order(it.steps), kind != offered, value)
            });
            chosen.map(|(place, _)| place)
        };
        let victim = choose(ruling.value);
        if ruling.value.is_some() && victim != choose(None) {
            self.follow(ruling);
        }
        victim
    }
}
