//! Every kind of legal order, to no purpose.

use crate::dice::Quick;
use crate::engine::Proposal;
use crate::games::hellenes::orders::{Condition, Lead, Order, Pause, Rehearsal, Test, Which};
use crate::games::hellenes::rules::{Board, SideView};
use crate::games::hellenes::{
    Action, AppealPolicy, AreaId, Arm, Era, God, Group, Hellenes, Kind, Move, Pick, Purpose,
    Season, Sort, Standing, Way, When,
};

/// How many actions it thinks of for a turn, legal or not.
const TRIES: usize = 12;

struct RandomBot<'a> {
    board: Board<'a>,
    luck: &'a mut Quick,
    orders: Vec<Order>,
}

pub fn suggest(side_view: SideView<'_>, luck: &mut Quick) -> Proposal<Hellenes> {
    let mut random_bot = RandomBot { board: side_view.board, luck, orders: Vec::new() };
    let mut rehearsal = Rehearsal::new(side_view);
    let owes_card = side_view.owes_card();
    if !owes_card {
        random_bot.turn(&mut rehearsal, false);
    }
    let mut goes_on = owes_card;
    while goes_on && let Some(season) = rehearsal.upcoming() {
        goes_on = random_bot.season(&mut rehearsal, season) && random_bot.luck.one_in(5);
    }
    let standing = (0..random_bot.luck.below(6)).filter_map(|_| random_bot.standing()).collect();
    Proposal { orders: random_bot.orders, standing }
}

impl RandomBot<'_> {
    /// Returns whether another season may follow.
    fn season(&mut self, rehearsal: &mut Rehearsal<'_>, season: Season) -> bool {
        let side_view = rehearsal.side_view();
        let is_peace = side_view.board.position.era == Era::Peace;
        let resumes = is_peace && season != Season::NewYear && self.luck.one_in(12);
        let lay = |lead: Lead| Some((side_view.lay(&lead, season, resumes).ok()?, lead));
        let laid = (0..TRIES).find_map(|tries| lay(self.lead(side_view, season, tries < 2)?));
        let Some((play, lead)) = laid else { return false };
        rehearsal.play(play, &lead.targets);
        self.orders.push(Order::Play(lead));
        if resumes && rehearsal.resume().is_ok() {
            self.orders.push(Order::Resume);
        }
        season == Season::NewYear || self.turn(rehearsal, true)
    }

    fn lead(
        &mut self,
        side_view: SideView<'_>,
        season: Season,
        may_be_event: bool,
    ) -> Option<Lead> {
        let (setup, card) = (side_view.board.setup, self.luck.pick(&side_view.secret.hand)?);
        if may_be_event && self.luck.one_in(2) {
            let effect = setup[card].effect;
            let is_target =
                |&area: &AreaId| side_view.board.is_own_target(side_view.side, effect, area);
            let targets: Vec<AreaId> = setup.map.ids().filter(is_target).collect();
            let targets = Vec::from_iter(self.luck.pick(&targets).filter(|_| self.luck.one_in(2)));
            return Some(Lead { targets, ..Lead::new(card, Purpose::Event) });
        }
        let purpose = match season {
            Season::NewYear => Purpose::Sacrifice(self.luck.pick(&God::ALL)?),
            _ => Purpose::Actions,
        };
        let named = Which::Named(setup.deck().find(|&it| setup[it].name == setup[card].name)?);
        let card = self.luck.pick(&[Which::Number(card), named, Which::Highest, Which::Lowest])?;
        Some(Lead { card, purpose, targets: Vec::new() })
    }

    /// Returns whether the turn is sure to be finished without asking.
    fn turn(&mut self, rehearsal: &mut Rehearsal<'_>, may_stop: bool) -> bool {
        let pause = self.luck.pick(&[Pause::Always, Pause::IfSecond, Pause::IfOvertaken]);
        let pause = pause.filter(|_| may_stop && self.luck.one_in(10));
        if pause == Some(Pause::IfSecond) {
            self.orders.push(Order::Stop(Pause::IfSecond));
        }
        rehearsal.begin();
        for _ in 0..TRIES {
            let side_view = rehearsal.side_view();
            let Some(action) = self.action(side_view) else { continue };
            let spare = self.action(side_view).filter(|_| self.luck.one_in(6));
            let options = Vec::from_iter([action].into_iter().chain(spare));
            let when = self.condition().filter(|_| self.luck.one_in(8));
            if let Ok(act) = side_view.first_of(&options) {
                if when.is_none_or(|when| side_view.is_met(when)) {
                    rehearsal.act(act);
                }
                self.orders.push(Order::Act { options, when });
            }
        }
        self.orders.extend(pause.filter(|&it| it != Pause::IfSecond).map(Order::Stop));
        pause.is_none()
    }

    fn action(&mut self, side_view: SideView<'_>) -> Option<Action> {
        let area = self
            .luck
            .pick(&side_view.secret.pieces)
            .map_or_else(|| self.area(), |it| Some(it.area))?;
        let place = self.luck.one_in(2).then_some(area);
        Some(match self.luck.below(16) {
            0 => Action::Build(self.sort(side_view, area), place),
            1 => Action::Recruit(self.sort(side_view, area), place),
            2 | 3 => Action::Pillage(place),
            4 => Action::Supply(area),
            5 => Action::Sally(area),
            6 => Action::Assault(area),
            7 if self.luck.one_in(8) => Action::Pass,
            _ => Action::Move(self.journey(side_view, area)?),
        })
    }

    fn journey(&mut self, side_view: SideView<'_>, from: AreaId) -> Option<Move> {
        let (board, side, forced) = (side_view.board, side_view.side, self.luck.one_in(4));
        let moves = board.setup.tables.moves;
        let (way, reach) = match self.luck.one_in(2) {
            true => (Way::Sail, board.voyages(side, from, moves.fleet + u8::from(forced))),
            false => (Way::March, board.marches(side, from, moves.foot + u8::from(forced))),
        };
        let areas: Vec<AreaId> = reach.areas().map(|(area, _)| area).collect();
        let to = self.luck.pick(&areas)?;
        let group = match self.luck.below(4) {
            0 | 1 => Group::AllBut(self.luck.one_in(4).into()),
            picks => Group::Picks((1..picks).map(|_| self.pick(side_view, from)).collect()),
        };
        let way = if self.luck.one_in(2) { Way::Any } else { way };
        let via = self.luck.pick(&areas).filter(|_| self.luck.one_in(10));
        Some(Move { way, group, from: (!self.luck.one_in(12)).then_some(from), to, via, forced })
    }

    fn pick(&mut self, side_view: SideView<'_>, area: AreaId) -> Pick {
        let count = Some(self.luck.below(4) as u8).filter(|&count| count > 0);
        Pick { count, weakest: self.luck.one_in(5), sort: self.sort(side_view, area) }
    }

    /// A description of some block in the area.
    fn sort(&mut self, side_view: SideView<'_>, area: AreaId) -> Sort {
        let pieces: Vec<usize> = side_view.idle(area).collect();
        let Some(block) = self.luck.pick(&pieces).map(|it| side_view.block(it)) else {
            return Sort::default();
        };
        let arm =
            self.luck.pick(&[Arm::Any, Arm::Troops, Arm::Only(block.kind), Arm::Only(block.kind)]);
        Sort {
            people: self.luck.one_in(4).then_some(block.home),
            arm: arm.unwrap_or_default(),
            ..Sort::default()
        }
    }

    fn area(&mut self) -> Option<AreaId> {
        let mut areas = self.board.setup.map.ids();
        areas.nth(self.luck.below(areas.len()))
    }

    fn condition(&mut self) -> Option<Condition> {
        let (area, count) = (self.area()?, self.luck.below(4) as u8);
        let tests = [
            Test::GoFirst,
            Test::GoSecond,
            Test::Hold(area),
            Test::AtMost(count, area),
            Test::AtLeast(count, area),
        ];
        Some(Condition { negated: self.luck.one_in(2), test: self.luck.pick(&tests)? })
    }

    fn standing(&mut self) -> Option<Standing> {
        let area = self.area()?;
        let (place, wishes) = (self.luck.one_in(4).then_some(area), self.luck.one_in(2));
        let when = self.luck.pick(&[When::Never, When::Always, When::More, When::Odds(3, 2)])?;
        let plea = self.luck.pick(&[
            AppealPolicy::Never,
            AppealPolicy::OwnRolls,
            AppealPolicy::AnyRoll,
        ])?;
        let god = self.luck.pick(&God::ALL)?;
        let city =
            if self.board.has_city(area) { area } else { self.board.setup.map.cities().next()? };
        let orders = [
            Standing::Fortify(when, place.and(Some(city))),
            Standing::Retreat(when, place),
            Standing::Assault(when, place.and(Some(city))),
            Standing::Appeal(god, plea, place.filter(|_| god != God::Zeus)),
            Standing::RetreatTo(area),
            Standing::Losses(self.luck.pick(&Kind::ALL)?),
            Standing::WinterIn(city),
            Standing::OfferPeace(wishes.then_some(5 + self.luck.below(10) as u8)),
            Standing::SpareBuilds(wishes),
            Standing::SupplySieges(wishes),
        ];
        self.luck.pick(&orders)
    }
}
