//! The lines that a player could put in a clan's queue, with their distances and odds.

use super::subjects::key;
use crate::engine::{Aim, OfferKind, Offers, Stroke, Terms};
use crate::games::gang_warfare::event::Reply;
use crate::games::gang_warfare::geometry::{Base, Mm, STRIDE};
use crate::games::gang_warfare::orders::{
    Action, Deed, Goal, HOME, Interpreter, Order, Stage, Target, Task, forecast,
};
use crate::games::gang_warfare::picture::on_surface;
use crate::games::gang_warfare::prose::strides;
use crate::games::gang_warfare::rules::WHOLE_MOVE;
use crate::games::gang_warfare::rules::reach::{fighters, foes, prizes};
use crate::games::gang_warfare::{Board, StandId};
use crate::page::{capitalised, counted};

const DEED: OfferKind = OfferKind {
    is_queued: true,
    conditions: "offered-conditions",
    ..OfferKind::plain("Other deeds", 0)
};
const MOVE: OfferKind = OfferKind { title: "Move", stroke: Stroke::Move, ..DEED };
const CHARGE: OfferKind = OfferKind { title: "Charge", stroke: Stroke::Strike, ..DEED };
const SHOOT: OfferKind = OfferKind { title: "Shoot", endings: "offered-spells", ..CHARGE };
const CHALLENGE: OfferKind = OfferKind { title: "Challenge", ..CHARGE };
const SPOILS: OfferKind = OfferKind { title: "Spoils and chariots", ..DEED };
const BOOK: OfferKind = OfferKind::plain("The book", 1);
const SIGN_UP: OfferKind = OfferKind::plain("The next book", 0);

/// Of a fighter's enemies, so many of the nearest may be charged, and any Hero.
const CHARGED: usize = 12;
/// In degrees to the right of the way to the enemy's edge.
const WAYS: [i16; 8] = [0, 45, -45, 90, -90, 135, -135, 180];

pub fn offer(interpreter: Interpreter<'_>, offers: &mut Offers<Order>) {
    if interpreter.is_signing_up() {
        for reply in [Reply::Join, Reply::SitOut, Reply::Leave] {
            offers.add(SIGN_UP, Order::SignUp(reply), Terms::default().filling("sign-up"));
        }
    } else if interpreter.is_in_council() {
        let clans = interpreter.player.clans().into_iter();
        for stand in clans.flat_map(|clan| fighters(interpreter.board, clan)) {
            let mut actor = Actor { interpreter, board: interpreter.board, stand, offers };
            actor.blows();
            actor.errands();
            actor.moves();
        }
        let orders = [
            (Order::CarryOn, "Each clan keeps the queue that it has."),
            (Order::Truce, "The book ends if every player offers one in this turn."),
            (Order::Withdraw, "Your clans leave the table when this turn's rounds are over."),
        ];
        for (order, note) in orders {
            offers.add(BOOK, order, Terms::default().filling(note).noted(note));
        }
        offers.classes.push("offered-lines");
    }
}

/// One fighter, whose offers are being made.
struct Actor<'a, 'o> {
    interpreter: Interpreter<'a>,
    board: Board<'a>,
    stand: StandId,
    offers: &'o mut Offers<Order>,
}

impl Actor<'_, '_> {
    fn blows(&mut self) {
        let (board, stand) = (self.board, self.stand);
        for (nearer, (foe, far)) in foes(board, stand).into_iter().enumerate() {
            let (target, terms) = (self.named(foe), self.terms().at(key(foe)));
            if let Ok(shot) = board.shot(stand, foe) {
                let odds = board.shot_odds(shot).percent();
                let note = capitalised(&forecast::missile(board, shot).0);
                let terms = terms.clone().badged(format!("{odds}%")).noted(note);
                self.offer(SHOOT, Action::Shoot { target, joker: false }, terms);
            }
            let bout = || capitalised(&forecast::bout(board, stand, foe).0);
            if board.challenge(stand, foe).is_ok() {
                self.offer(CHALLENGE, Action::Challenge(target), terms.clone().noted(bout()));
            }
            if (nearer < CHARGED || board.is_hero(foe)) && !board.is_engaged(stand) {
                let note = format!("{}. {}", self.journey(far), bout());
                let terms = Terms { likely: far > self.pace(), ..terms };
                self.offer(CHARGE, go(Goal::Charge(target), None), terms.noted(note));
            }
        }
    }

    fn errands(&mut self) {
        let (board, stand) = (self.board, self.stand);
        let own_chariot = Some(stand.clan.chariot()).filter(|_| !board.is_mounted(stand));
        let own_dead = stand.clan.men().into_iter().filter(|&man| board.body(man).is_some());
        let own = own_chariot.into_iter().chain(own_dead);
        let own = own.filter_map(|it| Some((it, board.distance(stand, it)?)));
        for (prize, far) in Vec::from_iter(prizes(board, stand).into_iter().chain(own)) {
            let target = self.named(prize);
            let action = match (prize.is_chariot(), prize.clan == stand.clan) {
                (true, is_own) => moving(Stage::Mount((!is_own).then_some(target))),
                (false, true) => Action::Recover(target),
                (false, false) => Action::Loot(target),
            };
            let rider = prize.is_chariot().then(|| board.fighter(prize)).flatten();
            let terms = self.terms().at(key(rider.unwrap_or(prize)));
            self.offer(SPOILS, action, terms.noted(self.journey(far) + "."));
        }
        if board.loads(board.element(stand)).next().is_some() {
            let terms = self.terms().noted("Takes the load home, however far that is.");
            self.offer(SPOILS, go(Goal::Way(180), Some(HOME)), terms);
        }
        let has_joker = board.position[self.interpreter.player].jokers > 0;
        let by_joker = [Action::Escape, Action::Quit].into_iter().filter(|_| has_joker);
        let deeds = [Action::Invoke { joker: false }, moving(Stage::Dismount), Action::Drop];
        for action in deeds.into_iter().chain(by_joker) {
            let odds = forecast::forecast(self.interpreter, 0, &self.deed(action.clone()));
            self.offer(
                DEED,
                action,
                self.terms().noted(odds.map(|it| it.text).unwrap_or_default()),
            );
        }
    }

    /// In each direction, the moves of one, two and three rounds on foot.
    fn moves(&mut self) {
        let Some(base) = self.board.base(self.stand) else { return };
        for (way, length) in WAYS.into_iter().flat_map(|way| [3, 6, 9].map(|it| (way, it))) {
            let heading = self.stand.clan.side.forward().turned(way.into());
            let end = base.moved(heading, Mm::from(length) * STRIDE);
            if end.is_on(self.board.table()) {
                let place = |base: Base| on_surface(self.board, base.centre());
                let (from, to) = (place(base), place(end));
                let aim = Some(Aim::Offset((to.0 - from.0, to.1 - from.1)));
                let note =
                    self.journey(Mm::from(length) * STRIDE) + ", unless something is in the way.";
                let terms = Terms { aim, ..self.terms() }.badged(length).noted(note);
                self.offer(MOVE, go(Goal::Way(way), Some(length)), terms);
            }
        }
    }

    /// Makes the offer if the action could be begun now.
    fn offer(&mut self, kind: OfferKind, action: Action, terms: Terms) {
        let deed = self.deed(action);
        if self.interpreter.attempt(&deed).is_ok() {
            self.offers.add(kind, Order::Task(Task::once(self.stand.clan, deed)), terms);
        }
    }

    fn deed(&self, action: Action) -> Deed {
        Deed::By(self.interpreter.who(self.stand), action)
    }

    fn named(&self, stand: StandId) -> Target {
        Target::One(self.interpreter.who(stand))
    }

    fn terms(&self) -> Terms {
        Terms::by(key(self.stand))
    }

    fn pace(&self) -> Mm {
        if self.board.element(self.stand).is_chariot() { WHOLE_MOVE } else { WHOLE_MOVE / 3 }
    }

    /// `7 strides: at least 3 rounds`.
    fn journey(&self, far: Mm) -> String {
        let rounds = far.unsigned_abs().div_ceil(self.pace().unsigned_abs()).max(1);
        let rounds = counted(rounds as usize, "round", "rounds");
        capitalised(&format!("{}: at least {rounds}", strides(far)))
    }
}

fn go(goal: Goal, strides: Option<u8>) -> Action {
    moving(Stage::Go(goal, strides))
}

fn moving(stage: Stage) -> Action {
    Action::Move { stages: vec![stage], joker: false }
}
