//! The one test of what a side may do. Play and `check` share it.

use super::{Board, BoardMut, Illegal, Journey, SideView};
use crate::games::hellenes::{
    Action, AreaId, BlockId, Deed, Event, GroupMove, Season, Sort, Step, Turn,
};

/// An action that is legal now, with all that its order left open decided.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Act {
    Move(Journey),
    Reinforce(Sort, Option<AreaId>),
    Recruit(BlockId, AreaId),
    Pillage(AreaId),
    Supply(AreaId),
    Sally(AreaId),
    Assault(AreaId),
    Pass,
}

impl Act {
    /// All the moves out of one area cost one action together.
    pub fn cost(&self, turn: &Turn) -> u8 {
        match *self {
            Self::Assault(_) | Self::Pass => 0,
            Self::Move(Journey { trek: GroupMove { from: area, .. }, .. }) | Self::Sally(area) => {
                u8::from(!turn.has_roused(area))
            }
            _ => 1,
        }
    }
}

impl<'a> SideView<'a> {
    /// This side's turn, while it may act.
    pub fn turn(self) -> Option<&'a Turn> {
        match &self.board.position.step {
            Step::Act(turn) if turn.side == self.side => Some(turn),
            _ => None,
        }
    }

    pub fn resolve(self, action: &Action) -> Result<Act, Illegal> {
        let is_winter = self.board.position.season == Season::Winter;
        let Some(turn) = self.turn() else {
            return if *action == Action::Pass { Ok(Act::Pass) } else { Err(Illegal::NoTurn) };
        };
        let act = match *action {
            Action::Pass => Act::Pass,
            Action::Build(sort, place) => self.build(sort, place)?,
            Action::Reinforce(sort, place) => {
                self.neediest(sort, place).ok_or(Illegal::NothingDamaged(sort, place))?;
                Act::Reinforce(sort, place)
            }
            Action::Recruit(sort, place) => self.recruit(sort, place)?,
            Action::Supply(area) if is_winter => self.supply(area)?,
            Action::Supply(_) => return Err(Illegal::NotWinter),
            _ if is_winter => return Err(Illegal::Winter),
            Action::Move(ref order) => Act::Move(self.journey(order)?),
            Action::Pillage(Some(area)) => self.pillage(area)?,
            Action::Pillage(None) => self.best_pillage()?,
            Action::Sally(area) => self.sally(area)?,
            Action::Assault(area) => self.assault(area)?,
        };
        if act.cost(turn) > turn.actions { Err(Illegal::NoActions) } else { Ok(act) }
    }

    /// The areas where this side has blocks, in the map's order.
    pub fn stations(self) -> impl Iterator<Item = AreaId> {
        let Board { setup, position } = self.board;
        setup.map.ids().filter(move |&area| position[area].blocks(self.side) > 0)
    }

    pub fn pillage(self, area: AreaId) -> Result<Act, Illegal> {
        let (board, side) = (self.board, self.side);
        let rested = self.secret.at(area).filter(|(_, piece)| piece.trek.is_none());
        if !board.holds(side.enemy(), area) {
            Err(Illegal::NotEnemyLand(area))
        } else if board.has_truce(area) {
            Err(Illegal::Truce(area))
        } else if board.position[area].pillaged {
            Err(Illegal::Pillaged(area))
        } else if rested.count() < board.setup.tables.pillagers.into() {
            Err(Illegal::FewPillagers(area))
        } else if !board.is_free(side, area) {
            Err(Illegal::Defended(area))
        } else {
            Ok(Act::Pillage(area))
        }
    }

    fn best_pillage(self) -> Result<Act, Illegal> {
        let ripe = self.stations().filter(|&area| self.pillage(area).is_ok());
        let best = ripe.min_by_key(|&area| -self.board.plunder(area));
        best.map(Act::Pillage).ok_or(Illegal::NothingToPillage)
    }

    fn supply(self, area: AreaId) -> Result<Act, Illegal> {
        let ground = &self.board.position[area];
        if ground.field[self.side] == 0 {
            Err(Illegal::NoBlocks(Sort::default(), Some(area)))
        } else if ground.supplied[self.side] {
            Err(Illegal::Supplied(area))
        } else {
            Ok(Act::Supply(area))
        }
    }

    fn sally(self, area: AreaId) -> Result<Act, Illegal> {
        let is_besieged = self.secret.at(area).any(|(_, piece)| piece.inside);
        if is_besieged { Ok(Act::Sally(area)) } else { Err(Illegal::NotBesieged(area)) }
    }

    fn assault(self, area: AreaId) -> Result<Act, Illegal> {
        let ground = &self.board.position[area];
        let is_besieging = ground.besieger == Some(self.side) && ground.field[self.side] > 0;
        if is_besieging { Ok(Act::Assault(area)) } else { Err(Illegal::NoSiege(area)) }
    }
}

impl BoardMut<'_> {
    pub(super) fn act(&mut self, turn: &mut Turn, act: Act) {
        let side = turn.side;
        turn.actions = turn.actions.saturating_sub(act.cost(turn));
        match act {
            Act::Move(journey) => self.travel(turn, journey),
            Act::Reinforce(sort, place) => {
                self.reinforce(side, sort, place, self.setup.tables.build_steps);
            }
            Act::Recruit(block, area) => self.recruit(block, area),
            Act::Pillage(area) => {
                self.position[area].pillaged = true;
                self.award(side, self.board().plunder(area), Deed::Pillage(area));
            }
            Act::Supply(area) => self.supply(side, area),
            Act::Sally(area) => self.sally(turn, area),
            Act::Assault(area) if !turn.assaults.contains(&area) => turn.assaults.push(area),
            Act::Assault(_) | Act::Pass => {}
        }
    }

    /// Blocks that sailed in this turn keep their voyage, whose hazards are still to be rolled.
    fn sally(&mut self, turn: &mut Turn, area: AreaId) {
        let side = turn.side;
        let pieces = self.find(side, |piece| piece.area == area && piece.inside);
        let (blocks, through) = (pieces.len() as u8, Vec::new());
        let trek =
            GroupMove { from: area, through, to: area, blocks, by_sea: false, forced: false };
        let rested = self.find(side, |it| it.area == area && it.inside && it.trek.is_none());
        pieces.into_iter().for_each(|index| self.shift(side, index, area, false));
        self.set_out(turn, trek, &rested, false);
        self.log.tell(|| Event::Sallied { side, area, blocks });
    }
}
