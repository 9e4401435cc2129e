//! A player who gives every kind of order, to no purpose.

use crate::dice::Quick;
use crate::engine::Proposal;
use crate::games::gang_warfare::event::Reply;
use crate::games::gang_warfare::orders::{
    Action, Clause, Condition, Deed, Deployment, Goal, Interpreter, JokerPurpose, Placing, Sort,
    Spend, Stage, State, Target, Task, Term, Test, Who,
};
use crate::games::gang_warfare::setup::Arms;
use crate::games::gang_warfare::{ClanId, GangWarfare, Order, StandId, Standing};

pub fn propose(interpreter: Interpreter<'_>, luck: &mut Quick) -> Proposal<GangWarfare> {
    let mut random_bot = RandomBot { interpreter, luck, clan: interpreter.player.clans()[0] };
    let mut proposal = Proposal { orders: Vec::new(), standing: Vec::new() };
    if interpreter.is_signing_up() || random_bot.luck.one_in(40) {
        proposal.orders.push(Order::SignUp(random_bot.reply()));
    }
    for clan in interpreter.player.clans() {
        random_bot.clan = clan;
        if interpreter.is_in_council() && interpreter.board.is_led(clan) {
            proposal.orders.extend(random_bot.orders());
        }
        proposal.standing.extend(random_bot.several(0, 3, RandomBot::standing));
    }
    proposal
}

struct RandomBot<'a, 'b> {
    interpreter: Interpreter<'a>,
    luck: &'b mut Quick,
    clan: ClanId,
}

impl RandomBot<'_, '_> {
    fn of<T: Copy, const N: usize>(&mut self, items: [T; N]) -> T {
        items[self.luck.below(N)]
    }

    fn up_to(&mut self, most: usize) -> u8 {
        1 + self.luck.below(most) as u8
    }

    fn sometimes<T>(&mut self, one_in: usize, make: impl FnOnce(&mut Self) -> T) -> Option<T> {
        self.luck.one_in(one_in).then(|| make(self))
    }

    fn several<T>(&mut self, least: usize, most: usize, make: impl Fn(&mut Self) -> T) -> Vec<T> {
        (0..least + self.luck.below(most - least + 1)).map(|_| make(self)).collect()
    }

    fn reply(&mut self) -> Reply {
        let other = self.of([Reply::SitOut, Reply::SitOut, Reply::Absent, Reply::Leave]);
        if self.luck.one_in(7) { other } else { Reply::Join }
    }

    fn orders(&mut self) -> Vec<Order> {
        let mut orders = self.several(1, 4, |it| Order::Task(it.task()));
        if self.interpreter.may_deploy() {
            orders.extend(self.sometimes(2, |it| Order::Deploy(it.deployment())));
        }
        orders.extend(self.sometimes(20, |it| Order::StopIf(it.condition())));
        orders.extend(self.sometimes(60, |it| Order::StopAfter(it.up_to(3))));
        orders.extend(self.sometimes(20, |_| Order::Truce));
        orders.extend(self.sometimes(20, |_| Order::CarryOn));
        orders.extend(self.sometimes(150, |_| Order::Withdraw));
        orders
    }

    fn deployment(&mut self) -> Deployment {
        let rider = self.sometimes(2, |it| it.of(it.clan.men()));
        let mut stands = self.stands(self.clan);
        stands.retain(|&stand| Some(stand) != rider);
        let rider = rider.map(|man| self.interpreter.who(man));
        let mut files: Vec<Vec<Placing>> = Vec::new();
        while !stands.is_empty() {
            let who = self.interpreter.who(stands.swap_remove(self.luck.below(stands.len())));
            let who =
                Placing { who, rider: rider.filter(|_| who == Who::Stand(self.clan.chariot())) };
            match files.last_mut().filter(|_| self.luck.one_in(3)) {
                Some(file) => file.push(who),
                None => files.push(vec![who]),
            }
        }
        Deployment { clan: self.clan, files }
    }

    fn stands(&self, clan: ClanId) -> Vec<StandId> {
        let setup = self.interpreter.board.setup;
        clan.stands().filter(|&it| it.warband().is_none() || setup.arms(it).is_some()).collect()
    }

    fn member(&mut self, clan: ClanId) -> Who {
        let stand = self.luck.pick(&self.stands(clan)).map(|stand| self.interpreter.who(stand));
        let hero = Who::Hero(clan);
        let role = self.of([hero, hero, hero, hero, Who::Driver(clan)]);
        stand.filter(|_| !self.luck.one_in(3)).unwrap_or(role)
    }

    fn own(&mut self) -> Who {
        self.member(self.clan)
    }

    fn foe(&mut self) -> ClanId {
        let foes = self.interpreter.board.setup.clans().filter(|clan| clan.is_foe_of(self.clan));
        let foes = Vec::from_iter(foes.filter(|&clan| self.interpreter.board.is_led(clan)));
        self.luck.pick(&foes).unwrap_or(self.clan)
    }

    fn target(&mut self) -> Target {
        let clan = self.foe();
        let sorts = [
            Sort::Hero,
            Sort::Companion,
            Sort::Chariot,
            Sort::Driver,
            Sort::Warband,
            Sort::Skirmishers,
            Sort::Armed(Arms::Spearmen),
            Sort::Anyone,
        ];
        match self.luck.below(4) {
            0 => Target::One(self.member(clan)),
            1 => match (self.of(sorts), self.sometimes(3, |_| clan)) {
                (sort, Some(clan)) => Target::OfClan(sort, clan),
                (sort, None) => Target::Any(sort, None),
            },
            _ => Target::NEAREST,
        }
    }

    fn task(&mut self) -> Task {
        let term = match self.luck.below(8) {
            0 => Term::Rounds(self.up_to(3)),
            1 => Term::Until(self.condition()),
            2 => Term::Always,
            _ => Term::Once,
        };
        let guard = self.sometimes(8, Self::condition);
        Task {
            clan: self.clan,
            otherwise: self.several(0, guard.iter().count(), Self::deed),
            guard,
            options: self.several(1, 3, Self::deed),
            term,
            first: self.luck.one_in(10),
        }
    }

    fn deed(&mut self) -> Deed {
        let joker = self.luck.one_in(12);
        let action = match self.luck.below(30) {
            0 => return Deed::Aloof(self.clan),
            1..5 => Action::Shoot { target: self.target(), joker },
            5 | 6 => Action::Challenge(self.target()),
            7 => Action::Invoke { joker },
            8 | 9 => Action::Loot(Target::NEAREST),
            10 => Action::Recover(Target::NEAREST),
            11 => Action::Hand(self.own()),
            12 => Action::Drop,
            13 => Action::Escape,
            14 => Action::Quit,
            _ => {
                let mut stages = self.several(1, 2, Self::stage);
                stages.extend(self.sometimes(5, |it| Stage::Throw(it.target())));
                Action::Move { stages, joker }
            }
        };
        Deed::By(self.own(), action)
    }

    fn stage(&mut self) -> Stage {
        let goal = match self.luck.below(20) {
            0 => return Stage::Wheel(i16::from(self.up_to(180)) * self.of([-1, 1])),
            1 => return Stage::Back,
            2 | 3 => return Stage::Mount(self.sometimes(2, |_| Target::Any(Sort::Chariot, None))),
            4 => return Stage::Dismount,
            5 => Goal::To(Target::One(self.own())),
            6 => Goal::To(self.target()),
            7 => Goal::Away(self.target()),
            8 => Goal::Over(Target::Any(Sort::Skirmishers, None)),
            9 => Goal::Straight,
            10..13 => Goal::Way(self.of([0, 0, 0, 180, 180, -135, -90, -45, 45, 90, 135])),
            _ => Goal::Charge(self.target()),
        };
        Stage::Go(goal, self.sometimes(4, |it| it.up_to(12)))
    }

    fn condition(&mut self) -> Condition {
        Condition(self.several(1, 2, |it| {
            let (wounded, within) =
                (State::Wounded(it.up_to(3)), State::Within(it.up_to(9), it.own()));
            let state = it.of([
                wounded,
                within,
                State::NearDeath,
                State::Killed,
                State::Engaged,
                State::Mounted,
                State::Empty,
                State::Laden,
            ]);
            let (ours, theirs) = (Target::One(it.own()), it.target());
            let test = it.of([Test::Is(ours, state), Test::Is(theirs, state), Test::Joker]);
            Clause { negated: it.luck.one_in(3), test }
        }))
    }

    fn standing(&mut self) -> Standing {
        let (hero, foe) = (self.sometimes(2, |it| Who::Hero(it.clan)), self.foe());
        match self.luck.below(16) {
            0 if self.luck.one_in(4) => Standing::Urgent(Task { term: Term::Once, ..self.task() }),
            0..3 => Standing::Habit(Task { term: Term::Once, ..self.task() }),
            3 | 4 => Standing::Answer {
                hero,
                accept: self.luck.one_in(2),
                from: self.sometimes(3, |_| Who::Hero(foe)),
                when: self.sometimes(3, Self::condition),
            },
            5 | 6 => {
                Standing::BreakOff { hero, wounds: self.of([None, Some(0), Some(1), Some(2)]) }
            }
            7..10 => Standing::Impact {
                victor: self.sometimes(3, Self::own),
                spending: self.several(1, 3, |it| {
                    it.of([
                        Spend::Push(None),
                        Spend::Push(Some(2)),
                        Spend::Follow,
                        Spend::Press,
                        Spend::Rally,
                        Spend::Scatter,
                    ])
                }),
            },
            10..13 => Standing::Joker(
                self.of([
                    JokerPurpose::Life,
                    JokerPurpose::Skin,
                    JokerPurpose::Card,
                    JokerPurpose::Blow,
                    JokerPurpose::Escape,
                ]),
                self.sometimes(3, Self::own),
            ),
            13 => match self.interpreter.who(self.of(self.clan.men())) {
                Who::Man(name) if self.luck.one_in(2) => Standing::Heir(name),
                _ => Standing::KeepJokers,
            },
            14 if self.luck.one_in(4) => Standing::StopIf(self.condition()),
            15 if self.luck.one_in(20) => Standing::WithdrawIf(self.condition()),
            _ if self.interpreter.board.setup.saga.is_some() => Standing::AlwaysJoin,
            _ => Standing::KeepJokers,
        }
    }
}
