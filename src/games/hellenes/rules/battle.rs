//! A turn's combats: the choice to fortify, battle in the field, pursuit, and prestige (14.1.1).

use super::BoardMut;
use super::melee::{Fighter, Melee};
use super::retreat::Flight;
use crate::games::hellenes::{AreaId, Deed, Event, Side, Standing, Turn, When};

pub const TRIUMPH: i16 = 2;
pub const TROPHY: i16 = 1;

/// How a side loses a battle.
enum Defeat {
    /// Every block is destroyed or routed.
    Broken,
    Retreats(Flight),
}

impl BoardMut<'_> {
    /// Fights the turn's battles and presses its sieges, the smallest first.
    pub(super) fn fight(&mut self, turn: &Turn) {
        let (setup, side) = (self.setup, turn.side);
        self.lift_sieges();
        let is_combat = |&area: &AreaId| {
            let ground = &self.position[area];
            (ground.is_contested() || ground.besieger == Some(side))
                && !self.board().has_truce(area)
        };
        let mut combats: Vec<AreaId> = setup.map.ids().filter(is_combat).collect();
        combats.sort_by_key(|&area| {
            Side::BOTH.map(|side| u16::from(self.position[area].blocks(side))).iter().sum::<u16>()
        });
        for area in combats {
            if self.position[area].is_contested() {
                self.fortify(side.enemy(), area);
            }
            if self.position[area].is_contested() {
                self.battle(turn, area);
            } else if self.position[area].besieger == Some(side) {
                self.press_siege(turn, area);
            }
        }
        self.lift_sieges();
        self.lay_sieges();
    }

    /// The strongest go inside, as many as the city holds.
    fn fortify(&mut self, side: Side, area: AreaId) {
        let (room, field) = (self.board().room(area), self.position[area].field);
        if !self.board().holds(side, area) || room == 0 {
            return;
        }
        let ruling = self.ruling(side, Some(area), When::FORTIFY, |order| match order {
            Standing::Fortify(when, _) => Some(when),
            _ => None,
        });
        if self.follow(ruling).holds(field[side.enemy()].into(), field[side].into()) {
            self.by_default(
                ruling,
                area,
                "went behind the walls, being outnumbered",
                "never fortify",
            );
            let mut pieces = self.find(side, |piece| piece.area == area && !piece.inside);
            pieces.sort_by_key(|&index| self.side_view(side).rank(index));
            pieces.truncate(room.into());
            pieces.iter().for_each(|&index| self.shift(side, index, area, true));
            self.log.tell(|| Event::Fortified { side, area, blocks: pieces.len() as u8 });
        } else {
            self.by_default(ruling, area, "fought in the open", "always fortify");
        }
    }

    fn battle(&mut self, turn: &Turn, area: AreaId) {
        let mut melee = self.engage(area, turn.side, false);
        let (loser, defeat) = self.rounds(turn, &mut melee);
        let (flight, points, deed) = match defeat {
            Defeat::Broken => {
                self.pursue(&mut melee, loser);
                (self.flight(turn, &melee, loser), TRIUMPH, Deed::Triumph(area))
            }
            Defeat::Retreats(flight) if self.is_skirmish(&melee, loser) => {
                (flight, 0, Deed::Skirmish(area))
            }
            Defeat::Retreats(flight) => (flight, TROPHY, Deed::Trophy(area)),
        };
        self.flee(flight);
        self.sweep(loser);
        self.sweep(loser.enemy());
        self.log.tell(|| Event::BattleEnded { area, winner: Some(loser.enemy()) });
        self.award(loser.enemy(), points, deed);
    }

    /// Only land blocks that are unharmed retreat for nothing, and no fleet does, even ashore.
    fn is_skirmish(&self, melee: &Melee, loser: Side) -> bool {
        let mut faces = melee.living(loser).filter_map(Fighter::face);
        !melee.is_harmed[loser] && !faces.any(|face| self.setup[face.block].is_fleet())
    }

    /// Fights until one side loses. A side chooses whether to retreat before its first fire of a
    /// round, though the attacker must fight the first.
    fn rounds(&mut self, turn: &Turn, melee: &mut Melee) -> (Side, Defeat) {
        for round in 1..=self.setup.tables.rounds {
            self.begin_round(melee, round);
            for place in 0..melee.fighters.len() {
                let fighter = melee.fighters[place];
                let side = fighter.side;
                let is_first = !melee.fighters.iter().any(|it| it.side == side && it.has_fired);
                let may_retreat = is_first && (round > 1 || side != melee.attacker);
                if fighter.stands() {
                    if may_retreat && let Some(flight) = self.chosen_retreat(turn, melee, side) {
                        return (side, Defeat::Retreats(flight));
                    }
                    self.attack(melee, place);
                }
                if let Some(loser) = melee.broken() {
                    return (loser, Defeat::Broken);
                }
            }
        }
        (melee.attacker, Defeat::Retreats(self.flight(turn, melee, melee.attacker)))
    }

    /// Nobody retreats by choice who would have to leave a block behind.
    fn chosen_retreat(&mut self, turn: &Turn, melee: &Melee, side: Side) -> Option<Flight> {
        let ruling = self.ruling(side, Some(melee.area), When::RETREAT, |order| match order {
            Standing::Retreat(when, _) => Some(when),
            _ => None,
        });
        let wishes = self.follow(ruling).holds(melee.strength(side.enemy()), melee.strength(side));
        let flight = wishes.then(|| self.flight(turn, melee, side)).filter(Flight::saves_all)?;
        self.by_default(ruling, melee.area, "retreated, being outnumbered 2 to 1", "never retreat");
        Some(flight)
    }

    /// The least agile of the routed are the rearguard. More agile enemies that have not fired
    /// this round pursue them, and count only hits.
    fn pursue(&mut self, melee: &mut Melee, loser: Side) {
        let Some(class) = melee.living(loser).map(|it| it.rating.agility).max() else { return };
        let is_rearguard = |it: &Fighter| it.rating.agility == class;
        let pursues = |it: &Fighter| {
            it.side != loser && it.stands() && !it.has_fired && it.rating.agility < class
        };
        if melee.fighters.iter().any(pursues) {
            let rearguard =
                melee.living(loser).filter(|it| is_rearguard(it)).filter_map(Fighter::face);
            self.log
                .tell(|| Event::Pursuit { side: loser.enemy(), rearguard: rearguard.collect() });
        }
        for place in 0..melee.fighters.len() {
            if pursues(&melee.fighters[place]) && melee.living(loser).any(is_rearguard) {
                let (hits, _) = self.volley(melee, place, false);
                (0..hits).for_each(|_| self.hit(melee, loser, is_rearguard));
            }
        }
    }
}
