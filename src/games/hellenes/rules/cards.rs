//! When a card may be played, and what its event does.

use std::cmp::Reverse;

use super::{Board, BoardMut, Illegal};
use crate::games::hellenes::{
    AreaId, Block, CardId, Deed, Effect, Era, Event, Fall, Kind, Loss, Play, Pool, Purpose, Season,
    Side, Sort, Theatre,
};

impl Board<'_> {
    /// Whether a side may lay a card down in a season. If it `resumes` the war first, the Peace
    /// bars nothing.
    pub fn admit(
        self,
        side: Side,
        play: Play,
        season: Season,
        resumes: bool,
    ) -> Result<(), Illegal> {
        let (id, card, is_new_year) =
            (play.card, &self.setup[play.card], season == Season::NewYear);
        match play.purpose {
            Purpose::Actions if is_new_year => Err(Illegal::ActionsAtNewYear),
            Purpose::Sacrifice(_) if !is_new_year => Err(Illegal::SacrificeInSeason),
            Purpose::Event if card.side == Some(side.enemy()) => Err(Illegal::EnemysEvent(id)),
            Purpose::Event if !card.is_timely(season) => Err(Illegal::Untimely(id)),
            Purpose::Event if self.is_barred(card.effect) && (is_new_year || !resumes) => {
                Err(Illegal::BarredByPeace(id))
            }
            _ => Ok(()),
        }
    }

    fn is_barred(self, effect: Effect) -> bool {
        self.position.era == Era::Peace && effect.is_barred_by_peace()
    }

    /// Whether an aimed event could strike there now.
    pub fn is_target(self, side: Side, effect: Effect, area: AreaId) -> bool {
        let (province, enemies) = (&self.setup.map[area], self.position[area].blocks(side.enemy()));
        match effect {
            Effect::Revolt(region) => self.may_revolt(region, area),
            Effect::Plague => !province.is_sea && enemies > 0,
            Effect::CivilWar => {
                let (bonus, needs) = self.civil_war(side, area);
                self.has_city(area)
                    && !self.holds(side, area)
                    && enemies == 0
                    && area != self.setup.capitals[side.enemy()]
                    && province.theatre != Theatre::Persia
                    && !self.is_shut(area)
                    && needs <= 6 + bonus
            }
            _ => false,
        }
    }

    /// The same, leaving aside the revolts that taxes add to any Revolt card.
    pub fn is_own_target(self, side: Side, effect: Effect, area: AreaId) -> bool {
        match effect {
            Effect::Revolt(region) => self.uprising(region, area).is_some(),
            _ => self.is_target(side, effect, area),
        }
    }

    /// What is added to the die of a civil war, and what it must come to.
    pub fn civil_war(self, side: Side, area: AreaId) -> (u8, u8) {
        let tables = &self.setup.tables;
        let is_besieging = self.position[area].besieger == Some(side);
        let bonus = if is_besieging { tables.civil_war_siege } else { 0 };
        (bonus, self.setup.map[area].value() + tables.civil_war)
    }

    /// The highest die that costs a step when plague strikes a side.
    pub fn plague_limit(self, side: Side, area: AreaId) -> u8 {
        let is_besieged = self.position[area].besieger == Some(side.enemy());
        self.setup.tables.plague * if is_besieged { 2 } else { 1 }
    }

    /// Where a plague or a civil war would strike: as `named` if it can, or else where it
    /// promises most.
    pub fn target(self, side: Side, effect: Effect, named: &[AreaId]) -> Option<AreaId> {
        let promise = |area: AreaId| match effect {
            Effect::Plague => {
                let blocks = self.position[area].blocks(side.enemy());
                u32::from(blocks) * u32::from(self.plague_limit(side.enemy(), area))
            }
            _ => {
                let (bonus, needs) = self.civil_war(side, area);
                let pays = self.setup.allegiance(area).is_some();
                u32::from(self.setup.map[area].value() * (7 + bonus - needs) * u8::from(pays))
            }
        };
        let is_target = |area: &AreaId| self.is_target(side, effect, *area);
        let best = || self.setup.map.ids().filter(is_target).min_by_key(|&it| Reverse(promise(it)));
        named.iter().copied().find(is_target).or_else(best)
    }

    /// Whether an event would come to nothing, so far as anyone can see.
    pub fn fizzles(self, side: Side, effect: Effect) -> bool {
        match effect {
            _ if self.is_barred(effect) => true,
            _ if effect.is_aimed() => {
                !self.setup.map.ids().any(|it| self.is_target(side, effect, it))
            }
            Effect::Rally { place, .. } => {
                self.holds(side.enemy(), place) || !self.is_free(side, place) || self.is_shut(place)
            }
            Effect::Exile => self.leader(side.enemy()).is_none(),
            Effect::Repeal => self.in_play(Effect::PersianAid) == 0,
            _ => false,
        }
    }
}

impl BoardMut<'_> {
    pub(super) fn invoke(&mut self, side: Side, card: CardId) {
        let (effect, enemy) = (self.setup[card].effect, side.enemy());
        let named = std::mem::take(&mut self.secret(side).targets);
        let is_late = matches!(effect, Effect::Setback(_)) && self.position.plays[enemy].is_none();
        if is_late || self.board().fizzles(side, effect) {
            return self.log.tell(|| Event::Fizzled { side, card });
        }
        self.log.tell(|| Event::Invoked { side, card });
        match effect {
            Effect::Leader(_) => self.depose(side),
            Effect::Exile => self.depose(enemy),
            Effect::Repeal => self.withdraw(Effect::PersianAid),
            Effect::Revolt(region) => self.revolt(region, &named),
            Effect::HelotRevolt(area) => {
                self.raise(side, area, u8::MAX, |it| it.kind == Kind::Helots)
            }
            Effect::Rally { place, blocks } => self.rally(side, place, blocks),
            Effect::CivilWar | Effect::Plague => match self.board().target(side, effect, &named) {
                Some(area) if effect == Effect::Plague => self.plague(enemy, area),
                Some(area) => self.civil_war(side, area),
                None => {}
            },
            Effect::Levy(steps) => self.reinforce(side, Sort::default(), None, steps),
            Effect::Prestige(points) => self.award(side, points.into(), Deed::Card(card)),
            Effect::Setback(actions) => self.position.setbacks[enemy] = actions,
            Effect::Favour { god, favours } => self.favour(side, god, favours),
            Effect::Taxes | Effect::PersianAid | Effect::PeaceFaction | Effect::Surprise(_) => {}
        }
        if effect.stays_in_play() {
            self.position.in_play.push(card);
        }
    }

    fn depose(&mut self, side: Side) {
        if let Some((card, _)) = self.board().leader(side) {
            self.discard(card);
        }
    }

    /// Takes one card with this effect out of play, if there is one.
    pub(super) fn withdraw(&mut self, effect: Effect) {
        if let Some(&card) =
            self.position.in_play.iter().find(|&&it| self.setup[it].effect == effect)
        {
            self.discard(card);
        }
    }

    fn discard(&mut self, card: CardId) {
        self.position.in_play.retain(|&other| other != card);
        self.log.tell(|| Event::LeftPlay { card });
    }

    fn rally(&mut self, side: Side, area: AreaId, blocks: u8) {
        if !self.board().holds(side, area) {
            self.take_city(side, area, Fall::Alliance);
        }
        let province = &self.setup.map[area];
        self.raise(side, area, blocks, |block: &Block| {
            Some(block.home) == province.home
                && block.pool == Pool::Regular
                && (!block.is_fleet() || province.port().is_some())
        });
    }

    fn civil_war(&mut self, side: Side, area: AreaId) {
        let (setup, (bonus, needs)) = (self.setup, self.board().civil_war(side, area));
        let die = self.die(format_args!("civil war in {}", setup.map.name(area)));
        self.log.tell(|| Event::CivilWar { side, area, die, bonus, needs });
        if die + bonus >= needs {
            self.take_city(side, area, Fall::CivilWar);
        }
    }

    /// In a capital it also carries off the leader.
    fn plague(&mut self, side: Side, area: AreaId) {
        let (setup, limit) = (self.setup, self.board().plague_limit(side, area));
        let blocks = self.position[area].blocks(side).into();
        let dice = self.throw(blocks, format_args!("plague in {}", setup.map.name(area)));
        self.log.tell(|| Event::Plague { side, area, dice: dice.clone(), limit });
        let pieces = self.find(side, |piece| piece.area == area);
        self.afflict(side, area, pieces, &dice, limit, Loss::Plague);
        if area == setup.capitals[side] {
            self.depose(side);
        }
    }
}
