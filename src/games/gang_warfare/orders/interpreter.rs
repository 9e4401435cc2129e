//! Turning a deed into something legal to do, for play and for `check` alike.

use super::{Action, Deed, Goal, Sort, Stage, Target, Who};
use crate::engine::View;
use crate::games::gang_warfare::rules::{Act, Errand, Illegal, require};
use crate::games::gang_warfare::{Board, ClanId, GangWarfare, Name, Player, StandId};

/// One player's reading of the table.
#[derive(Clone, Copy)]
pub struct Interpreter<'a> {
    pub board: Board<'a>,
    pub player: Player,
}

impl<'a> From<View<'a, GangWarfare>> for Interpreter<'a> {
    fn from(view: View<'a, GangWarfare>) -> Self {
        Self { board: Board::new(view.setup, view.public), player: view.seat.into() }
    }
}

/// Why a deed comes to nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Why {
    Illegal(Illegal),
    /// No man bears the name in this book.
    Unborn(Name),
    /// Another clan has taken the chariot.
    Captured(StandId),
    /// Nothing on the table fits a `nearest`.
    Nobody,
    /// There is nothing left to do.
    Done,
}

impl From<Illegal> for Why {
    fn from(illegal: Illegal) -> Self {
        Self::Illegal(illegal)
    }
}

/// This round's part of a deed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DeedPart {
    /// `None` stands aloof.
    pub act: Option<Act>,
    /// What is left for later rounds.
    pub rest: Option<Action>,
}

impl From<Act> for DeedPart {
    fn from(act: Act) -> Self {
        Self { act: Some(act), rest: None }
    }
}

/// What a target is wanted for, which decides what `nearest` means.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    Fight,
    Approach,
    Mount,
    Corpse,
}

impl Interpreter<'_> {
    pub fn find(self, who: Who) -> Result<StandId, Why> {
        let Board { setup, position } = self.board;
        match who {
            Who::Man(name) => {
                let bears = |man: &StandId| {
                    setup.name_of(name.clan, position[name.clan].men[man.slot()]) == name
                };
                name.clan.men().into_iter().find(bears).ok_or(Why::Unborn(name))
            }
            Who::Hero(clan) => Ok(position[clan].hero),
            Who::Stand(stand) => Ok(stand),
            Who::Driver(clan) => Ok(clan.chariot()),
        }
    }

    /// How orders name a stand.
    pub fn who(self, stand: StandId) -> Who {
        let man = self.board.position.figure(stand).man;
        man.map_or(Who::Stand(stand), |man| Who::Man(self.board.setup.name_of(stand.clan, man)))
    }

    /// Whether an order that names `who` speaks of this fighter.
    pub(super) fn names(self, who: Who, fighter: StandId) -> bool {
        let is_ridden = who == Who::Stand(self.board.element(fighter));
        is_ridden || self.find(who) == Ok(fighter)
    }

    /// The fighter who acts when `who` is ordered to.
    pub(super) fn actor(self, who: Who) -> Result<StandId, Why> {
        let (board, stand) = (self.board, self.find(who)?);
        if !stand.is_chariot() {
            return Ok(require(board.is_active(stand), Illegal::Gone(stand)).map(|()| stand)?);
        }
        board.footprint(stand).ok_or(Illegal::Gone(stand))?;
        if board.keeper(stand) != stand.clan {
            return Err(Why::Captured(stand));
        }
        Ok(board.fighter(stand).ok_or(Illegal::Driverless(stand))?)
    }

    /// Whether a stand is of a sort. A dead or withdrawn Hero is still a Hero.
    pub(super) fn is_of(self, sort: Sort, stand: StandId) -> bool {
        let Board { setup, position } = self.board;
        let is_hero = || {
            let is_his = |man| position[stand.clan].fallen.iter().any(|it| it.man == man);
            self.board.is_hero(stand)
                || position[stand.clan].withdrawn.iter().any(|it| it.stand == stand)
                || position.figure(stand).man.is_some_and(is_his)
        };
        match sort {
            Sort::Anyone => true,
            Sort::Hero => is_hero(),
            Sort::Companion => stand.is_man() && !is_hero(),
            Sort::Chariot | Sort::Driver => stand.is_chariot(),
            Sort::Warband => setup.arms(stand).is_some(),
            Sort::Skirmishers => self.board.is_skirmisher(stand),
            Sort::Armed(arms) => setup.arms(stand) == Some(arms),
        }
    }

    /// What a target may mean to an actor, the nearest first.
    pub(super) fn candidates(
        self,
        actor: StandId,
        target: Target,
        purpose: Purpose,
    ) -> Result<Vec<StandId>, Why> {
        let board = self.board;
        let occupant = |stand| match purpose {
            Purpose::Fight => board.fighter(stand).unwrap_or(stand),
            _ => stand,
        };
        let (sort, clan) = match target {
            Target::One(Who::Stand(stand)) => return Ok(vec![occupant(stand)]),
            Target::One(who) => return Ok(vec![self.find(who)?]),
            Target::Any(sort, _) | Target::OfClan(sort, _) => (sort, target.clan()),
        };
        let aimed = |stand| if sort == Sort::Driver { stand } else { occupant(stand) };
        let suits = |&stand: &StandId| match purpose {
            Purpose::Fight => board.is_active(stand) && stand.clan.is_foe_of(actor.clan),
            Purpose::Approach => {
                let is_there = board.is_active(stand) || board.footprint(stand).is_some();
                is_there && stand != actor && (clan.is_some() || stand.clan.is_foe_of(actor.clan))
            }
            Purpose::Mount => {
                board.may_mount(actor, stand).is_ok() && stand != board.element(actor)
            }
            Purpose::Corpse => board.body(stand).or(board.armour(stand)).is_some(),
        };
        let stands = board.stands().filter(|&stand| clan.is_none_or(|clan| stand.clan == clan));
        let mut found = Vec::from_iter(
            stands.filter(|&stand| self.is_of(sort, stand)).map(aimed).filter(suits),
        );
        let from = board.base(actor).ok_or(Illegal::Gone(actor))?;
        found.sort_by_cached_key(|&stand| {
            board.armour(stand).or(board.base(stand)).map(|base| base.distance(&from))
        });
        Ok(found)
    }

    /// Tries each candidate in turn. If none will do, the nearest one's reason is given.
    pub(super) fn first<T, E: Into<Why>>(
        self,
        (actor, target, purpose): (StandId, Target, Purpose),
        attempt: impl FnMut(StandId) -> Result<T, E>,
    ) -> Result<T, Why> {
        let mut attempts = self.candidates(actor, target, purpose)?.into_iter().map(attempt);
        let nearest = attempts.next().ok_or(Why::Nobody)?;
        nearest.or_else(|why| attempts.find(Result::is_ok).unwrap_or(Err(why))).map_err(Into::into)
    }

    /// What a clan would do about a deed if it acted now.
    pub fn attempt(self, deed: &Deed) -> Result<DeedPart, Why> {
        let Deed::By(who, action) = deed else { return Ok(DeedPart { act: None, rest: None }) };
        self.vet(*who, action)?;
        let (board, actor) = (self.board, self.actor(*who)?);
        // A chariot's errands are run by its driver (3.5).
        let runner = self.find(*who)?;
        match *action {
            Action::Move { ref stages, joker } => self.march(actor, stages, joker),
            Action::Shoot { target, joker } => {
                board.may_shoot(actor)?;
                let shot =
                    self.first((actor, target, Purpose::Fight), |foe| board.shot(actor, foe))?;
                Ok(Act::Shoot { shot, joker }.into())
            }
            Action::Challenge(target) => {
                let target = match target {
                    Target::Any(Sort::Anyone, _) | Target::OfClan(Sort::Anyone, _) => {
                        Target::Any(Sort::Hero, target.clan())
                    }
                    _ => target,
                };
                self.first((actor, target, Purpose::Fight), |foe| {
                    board.challenge(actor, foe).map(DeedPart::from)
                })
            }
            Action::Invoke { joker } => Ok(board.invoke(actor, joker)?.into()),
            Action::Loot(target) => self.first((actor, target, Purpose::Corpse), |dead| {
                self.fetch(runner, Errand::Loot(dead), action)
            }),
            Action::Recover(target) => self.first((actor, target, Purpose::Corpse), |dead| {
                self.fetch(runner, Errand::Recover(dead), action)
            }),
            Action::Hand(to) => self.deliver(actor, to),
            Action::Drop => {
                board.errand(actor, Errand::Drop)?;
                Ok(Act::Errand(board.element(actor), Errand::Drop).into())
            }
            Action::Escape => Ok(Act::Escape(actor, board.refuge(actor)?).into()),
            Action::Quit => Ok(board.quit(actor)?.into()),
        }
    }

    /// Refuses what could never be done, whatever else is wrong just now.
    pub(super) fn vet(self, who: Who, action: &Action) -> Result<(), Why> {
        let (clan, stand) = (who.clan(), self.find(who)?);
        let is_warband = stand.warband().is_some();
        match action {
            Action::Move { stages, .. } => stages.iter().try_for_each(|stage| match *stage {
                Stage::Go(Goal::Charge(target), _) => self.vet_foe(clan, target),
                Stage::Mount(_)
                | Stage::Dismount
                | Stage::Back
                | Stage::Throw(_)
                | Stage::Go(Goal::Over(_), _)
                    if is_warband =>
                {
                    Err(Illegal::CannotRide(stand).into())
                }
                Stage::Throw(target) => self.vet_foe(clan, target),
                _ => Ok(()),
            }),
            Action::Shoot { target, .. } => {
                require(!matches!(who, Who::Driver(_)), Illegal::Unarmed(stand))?;
                self.vet_foe(clan, *target)
            }
            Action::Challenge(target) => self.vet_foe(clan, *target),
            _ => Ok(()),
        }
    }

    fn vet_foe(self, clan: ClanId, target: Target) -> Result<(), Why> {
        let stand = match target {
            Target::One(who) => self.find(who)?,
            Target::Any(_, Some(other)) | Target::OfClan(_, other) => {
                self.board.position[other].hero
            }
            Target::Any(_, None) => return Ok(()),
        };
        Ok(require(self.board.keeper(stand).is_foe_of(clan), Illegal::NoFoe(stand))?)
    }
}
