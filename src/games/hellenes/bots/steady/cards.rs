//! Which card to play and for what, and when to end the Peace.

use super::survey::Survey;
use super::weights::{ACTION, POINT, STEP, SideWeights, Worth, rolls};
use crate::engine::percent_of;
use crate::games::hellenes::rules::Board;
use crate::games::hellenes::{AreaId, CardId, Effect, Era, God, Play, Pool, Purpose, Season, Side};

const FAVOUR: Worth = 12;

impl Survey<'_> {
    /// Every card is played within the year, so the best is the one that gains most by being
    /// played now. `earnings` is what so many actions would be worth this turn.
    pub fn best_play(&self, owns_seat: bool, earnings: impl Fn(u8) -> Worth) -> Option<Play> {
        let (board, side) = (self.side_view.board, self.side_view.side);
        let season = board.position.season;
        let purposes = [Purpose::Actions, Purpose::Event, Purpose::Sacrifice(self.patron())];
        let plays = |&card: &CardId| purposes.map(|purpose| Play { card, purpose });
        let worth = |play: Play, earnings: &dyn Fn(u8) -> Worth| {
            let card = &board.setup[play.card];
            earnings(board.allowance(side, play).total())
                + match play.purpose {
                    Purpose::Actions => 0,
                    Purpose::Event => self.event(card.effect),
                    Purpose::Sacrifice(_) => FAVOUR * (2 + i32::from(card.value)),
                }
        };
        let is_legal = |play: &Play, season| board.admit(side, *play, season, false).is_ok();
        let later = |card: CardId| {
            let uses = plays(&card).into_iter().filter(|play| is_legal(play, Season::Fall));
            let usual = |actions: u8| ACTION * i32::from(actions);
            uses.map(|play| worth(play, &usual) * 9 / 10).max().unwrap_or(0)
        };
        let binds = |play: &Play| {
            let effect = board.setup[play.card].effect;
            play.purpose == Purpose::Event
                && matches!(effect, Effect::PersianAid | Effect::Taxes | Effect::PeaceFaction)
        };
        let plays = self.side_view.secret.hand.iter().flat_map(plays);
        let open = plays.filter(|it| is_legal(it, season) && (owns_seat || !binds(it)));
        open.max_by_key(|&play| worth(play, &earnings) - later(play.card))
    }

    /// Zeus if he will have a New Year to hear it, then Ares, and Hera against the enemy's Ares.
    fn patron(&self) -> God {
        let (position, side) = (self.side_view.board.position, self.side_view.side);
        if self.years() > 1 && position.favour(side, God::Zeus) == 0 {
            God::Zeus
        } else if position.favour(side, God::Ares) > position.favour(side, God::Hera) + 2 {
            God::Hera
        } else {
            God::Ares
        }
    }

    fn event(&self, effect: Effect) -> Worth {
        let (board, side) = (self.side_view.board, self.side_view.side);
        if board.fizzles(side, effect) {
            return -POINT;
        }
        let seasons = Season::Winter as i32 * (self.years() - 1) + self.turns();
        let lasting_action = ACTION * seasons.min(8) * 2 / 3;
        let command = |side| board.leader(side).map_or(0, |(_, actions)| i32::from(actions));
        let copies = i32::from(board.in_play(effect));
        match effect {
            Effect::Leader(actions) => (i32::from(actions) - command(side)) * lasting_action,
            Effect::Exile => command(side.enemy()) * lasting_action,
            Effect::Taxes => lasting_action * 2 / 3 - copies * POINT,
            Effect::PersianAid => lasting_action - POINT - copies * POINT * 3 / 2,
            Effect::Repeal => lasting_action / 2,
            Effect::PeaceFaction if (7..10).contains(&board.position.lead(side)) => 2 * POINT,
            Effect::PeaceFaction => -POINT,
            Effect::Revolt(region) => {
                let chance = |kind| rolls(board.revolt_needs(kind).into());
                let gain = |(area, kind)| percent_of(self.city(area) + 2 * STEP, chance(kind));
                board.revolts(region, &[]).into_iter().map(gain).sum()
            }
            Effect::CivilWar => board.target(side, effect, &[]).map_or(0, |area| {
                let (bonus, needs) = board.civil_war(side, area);
                percent_of(self.city(area), rolls(i32::from(needs) - i32::from(bonus)))
            }),
            Effect::Plague => board.target(side, effect, &[]).map_or(0, |area| {
                let dice = i32::from(board.position[area].blocks(side.enemy()));
                let is_capital = area == board.setup.capitals[side.enemy()];
                dice * i32::from(board.plague_limit(side.enemy(), area)) * STEP / 4
                    + i32::from(is_capital) * command(side.enemy()) * lasting_action
            }),
            Effect::HelotRevolt(area) if board.is_free(side, area) && self.turns() > 0 => {
                self.recruits(area, Pool::Rebel) * POINT * 3 / 4
            }
            Effect::HelotRevolt(_) => 0,
            Effect::Rally { place, blocks } => {
                let ally = if board.holds(side, place) { 0 } else { POINT };
                ally + self.recruits(place, Pool::Regular).min(blocks.into()) * 3 * STEP
            }
            Effect::Levy(steps) => self.wounds().min(steps.into()) * STEP,
            Effect::Prestige(points) => POINT * i32::from(points),
            Effect::Surprise(_) => STEP,
            Effect::Setback(actions) => i32::from(actions) * ACTION * 2 / 3,
            Effect::Favour { favours, .. } => FAVOUR * i32::from(favours),
        }
    }

    /// How many blocks of a province's people are in one of the pools.
    fn recruits(&self, area: AreaId, pool: Pool) -> i32 {
        let (setup, secret) = (self.side_view.board.setup, self.side_view.secret);
        let designs = setup.blocks(self.side_view.side);
        let natives = designs
            .filter(|&it| Some(setup[it].home) == setup.map[area].home && setup[it].pool == pool);
        natives.map(|block| secret.in_pool(setup, block) as i32).sum()
    }

    /// The lost steps that could be made good where the blocks stand.
    fn wounds(&self) -> i32 {
        let board @ Board { setup, .. } = self.side_view.board;
        let pieces = self.side_view.secret.pieces.iter();
        let at_home = pieces.filter(|piece| board.is_yard(&setup[piece.block], piece.area));
        at_home.map(|piece| i32::from(setup[piece.block].steps) - i32::from(piece.steps)).sum()
    }

    /// Whether the war, and the halving of tribute that comes with it, is worth its price.
    pub fn wants_war(&self) -> bool {
        let (board @ Board { setup, position }, side) = (self.side_view.board, self.side_view.side);
        let tribute = |side: Side| i32::from(board.tribute(side).0);
        let new_years = (self.years() - 1).min(3);
        let relief = (tribute(side.enemy()) - tribute(side)) * POINT / 2 * new_years;
        let price = POINT * i32::from(setup.tables.price_of_war(side, position.year));
        position.era == Era::Peace
            && (Season::Spring..=Season::EarlySummer).contains(&position.season)
            && SideWeights::of(side).year_of_war * self.years().min(6) + relief >= price
    }
}
