//! Sieges: assault, attrition and capitulation.

use super::BoardMut;
use super::battle::{TRIUMPH, TROPHY};
use super::gods::Case;
use crate::games::hellenes::{
    AreaId, Deed, Event, Fall, God, Loss, Season, Side, Standing, Turn, When,
};

/// Half a step, in sixths: how far from average attrition must be to trouble Demeter.
const HALF_A_STEP: i32 = 3;

impl BoardMut<'_> {
    /// Opens the gates of every city with no enemy before it.
    pub(super) fn lift_sieges(&mut self) {
        for area in self.setup.map.ids() {
            let ground = self.position[area];
            if let Some(side) = ground.besieger.filter(|&side| ground.field[side] == 0) {
                self.position[area].besieger = None;
                self.log.tell(|| Event::SiegeLifted { side, area });
            }
            let is_relieved = |&side: &Side| ground.inside > 0 && ground.field[side.enemy()] == 0;
            if let Some(side) = ground.holder.filter(is_relieved) {
                let pieces = self.find(side, |piece| piece.area == area && piece.inside);
                pieces.into_iter().for_each(|index| self.shift(side, index, area, false));
            }
        }
    }

    /// A siege that is laid at the end of this turn can be pressed from the next.
    pub(super) fn lay_sieges(&mut self) {
        for area in self.setup.map.cities() {
            let ground = self.position[area];
            let is_hostile = |&side: &Side| ground.field[side] > 0 && ground.holder != Some(side);
            let is_new = ground.besieger.is_none() && !self.board().has_truce(area);
            if is_new && let Some(side) = Side::BOTH.into_iter().find(is_hostile) {
                self.position[area].besieger = Some(side);
                self.log.tell(|| Event::SiegeLaid { side, area });
            }
        }
    }

    pub(super) fn press_siege(&mut self, turn: &Turn, area: AreaId) {
        let side = turn.side;
        if self.position.season != Season::Winter && self.dares_assault(turn, area) {
            self.assault(side, area);
        }
        if self.board().holds(side, area) || self.position[area].field[side] == 0 {
            return;
        }
        if !self.board().is_cut_off(side, area) {
            return self.log.tell(|| Event::Provisioned { area });
        }
        let fall = match self.starves(side.enemy(), area) {
            true => Some(Fall::Attrition),
            false => self.capitulates(side.enemy(), area).then_some(Fall::Capitulation),
        };
        if let Some(by) = fall {
            self.take_city(side, area, by);
            self.award(side, TROPHY, Deed::Trophy(area));
        }
    }

    fn dares_assault(&mut self, turn: &Turn, area: AreaId) -> bool {
        let ground = self.position[area];
        let read = |order| match order {
            Standing::Assault(when, _) => Some(when),
            _ => None,
        };
        if turn.assaults.contains(&area) {
            return true;
        }
        let ruling = self.ruling(turn.side, Some(area), When::ASSAULT, read);
        let dares =
            self.follow(ruling).holds(ground.field[turn.side].into(), u32::from(ground.inside) + 1);
        match (dares, turn.called_off.contains(&area)) {
            (_, true) => return false,
            (true, _) => self.by_default(ruling, area, "assaulted, having 3 to 1", "never assault"),
            (false, _) => {
                self.by_default(ruling, area, "did not assault, lacking 3 to 1", "always assault")
            }
        }
        dares
    }

    /// Besiegers who are all routed have lost a battle (14.1.1), but keep up the siege.
    fn assault(&mut self, side: Side, area: AreaId) {
        let mut melee = self.engage(area, side, true);
        'rounds: for round in 1..=self.setup.tables.assault_rounds {
            self.begin_round(&mut melee, round);
            for place in 0..melee.fighters.len() {
                if melee.fighters[place].stands() {
                    self.attack(&mut melee, place);
                }
                if melee.broken().is_some() {
                    break 'rounds;
                }
            }
        }
        self.sweep(side);
        self.sweep(side.enemy());
        let winner = melee.broken().map(Side::enemy);
        let winner = winner.filter(|&it| it == side || self.board().holds(it, area));
        self.log.tell(|| Event::BattleEnded { area, winner });
        if winner == Some(side) {
            self.take_city(side, area, Fall::Assault);
        }
        if let Some(winner) = winner {
            self.award(winner, TRIUMPH, Deed::Triumph(area));
        }
    }

    /// Rolls a die for each block inside, or else for the garrison. Returns whether that is lost.
    fn starves(&mut self, owner: Side, area: AreaId) -> bool {
        let (setup, blocks) = (self.setup, self.position[area].inside);
        let is_winter = self.position.season == Season::Winter;
        let limit = if is_winter { setup.tables.winter_attrition } else { setup.tables.attrition };
        let worth = |dice: &[u8]| -> i32 {
            dice.iter().map(|&die| i32::from(limit) - if die <= limit { 6 } else { 0 }).sum()
        };
        let purpose = format_args!("attrition in {}", setup.map.name(area));
        let mut dice = self.throw(blocks.max(1).into(), purpose);
        let case = Case { god: God::Demeter, area, owner, worth, margin: HALF_A_STEP, purpose };
        self.appeal(&case, &mut dice);
        let garrison = blocks == 0;
        self.log.tell(|| Event::Attrition { area, dice: dice.clone(), limit, garrison });
        let inside = self.find(owner, |piece| piece.area == area && piece.inside);
        self.afflict(owner, area, inside, &dice, limit, Loss::Attrition);
        garrison && dice[0] <= limit
    }

    /// Gives each block a die, and takes a step from those whose die is at most `limit`. The
    /// blocks are shuffled first, so that which die killed one says nothing of its history.
    pub(super) fn afflict(
        &mut self,
        side: Side,
        area: AreaId,
        mut pieces: Vec<usize>,
        dice: &[u8],
        limit: u8,
        cause: Loss,
    ) {
        let losses = dice.iter().filter(|&&die| die <= limit);
        let victims: Vec<usize> = losses.filter_map(|_| self.draw(&mut pieces)).collect();
        self.wear(side, area, &victims, cause);
    }

    fn capitulates(&mut self, owner: Side, area: AreaId) -> bool {
        let setup = self.setup;
        let needs = self.board().capitulation_needs(area);
        if self.position[area].inside > 0 || needs > 6 {
            return false;
        }
        let purpose = format_args!("whether {} capitulates", setup.map.name(area));
        let die = self.fateful_die(God::Athena, area, owner, |die| die < needs, purpose);
        self.log.tell(|| Event::Capitulation { area, die, needs });
        die >= needs
    }
}
