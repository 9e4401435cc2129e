//! The card that a side could play, and what it could do in the turn that follows.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use crate::engine::{OfferKind, Offers, Stroke, Terms};
use crate::games::hellenes::orders::{Lead, Order, Rehearsal, forecast};
use crate::games::hellenes::prose::power;
use crate::games::hellenes::rules::{Act, SideView};
use crate::games::hellenes::{
    Action, AreaId, CardId, Era, God, Group, Kind, Move, Pick, Play, Purpose, Sort,
};
use crate::page::counted;

const CARD: OfferKind = OfferKind::plain("Play this card", 0);
const RESUME: OfferKind = OfferKind::plain("The Peace", 1);
const ACTION: OfferKind =
    OfferKind { conditions: "offered-conditions", ..OfferKind::plain("Actions here", 2) };
const MOVE: OfferKind = OfferKind { title: "Move", ..ACTION };
const ATTACK: OfferKind = OfferKind { title: "Attack", stroke: Stroke::Strike, ..ACTION };

pub fn card_key(card: CardId) -> String {
    format!("card {card}")
}

pub fn offer(side_view: SideView<'_>, offers: &mut Offers<Order>) {
    let lead = side_view.owes_card().then(|| cards(side_view, offers)).flatten();
    if lead.is_none() && side_view.turn().is_none() && !Rehearsal::new(side_view).is_opening() {
        return;
    }
    let rehearse = || {
        let mut rehearsal = Rehearsal::new(side_view);
        lead.iter().for_each(|&(play, _)| rehearsal.play(play, &[]));
        rehearsal
    };
    let after = lead.map(|(_, number)| number);
    let first = Terms { after, after_any: true, ..Terms::default() };
    if side_view.board.position.era == Era::Peace && rehearse().resume().is_ok() {
        offers.add(RESUME, Order::Resume, first.clone().filling("resume"));
    }
    let begun = || {
        let mut rehearsal = rehearse();
        rehearsal.begin();
        rehearsal
    };
    let rehearsal = begun();
    let mut turn = Turn { side_view: rehearsal.side_view(), begun: &begun, first, offers };
    for area in side_view.board.setup.map.ids() {
        turn.moves(area);
        turn.actions(area);
    }
    offers.classes.push("offered-lines");
}

/// Offers every use of every card, and gives the one that buys most actions, with its number.
fn cards(side_view: SideView<'_>, offers: &mut Offers<Order>) -> Option<(Play, usize)> {
    let SideView { board, side, secret } = side_view;
    let mut leads = Vec::new();
    for &card in &secret.hand {
        let (effect, value) = (board.setup[card].effect, board.setup[card].value.into());
        let purposes = [Purpose::Actions, Purpose::Event].into_iter();
        for purpose in purposes.chain(God::ALL.map(Purpose::Sacrifice)) {
            let (play, lead) = (Play { card, purpose }, Lead::new(card, purpose));
            if board.admit(side, play, board.position.season, false).is_err() {
                continue;
            }
            let odds = |targets: &[AreaId]| {
                forecast::event(side_view, 0, effect, targets).map(|it| it.text).unwrap_or_default()
            };
            let note = match purpose {
                Purpose::Actions => {
                    counted(value, "action", "actions") + ", before leaders and taxes."
                }
                Purpose::Event if board.fizzles(side, effect) => "It would do nothing now.".into(),
                Purpose::Event => odds(&[]),
                Purpose::Sacrifice(god) => {
                    format!(
                        "{} with {god}, who {}.",
                        counted(value, "favour", "favours"),
                        power(god)
                    )
                }
            };
            let terms = Terms::by(card_key(card)).filling("card");
            let number = offers.add(CARD, Order::Play(lead.clone()), terms.clone().noted(note));
            leads.extend((purpose == Purpose::Actions).then_some((play, number)));

            let is_target = |&area: &AreaId| board.is_own_target(side, effect, area);
            for area in
                board.setup.map.ids().filter(|_| purpose == Purpose::Event).filter(is_target)
            {
                let terms = terms.clone().at(board.setup.map.name(area)).noted(odds(&[area]));
                offers.add(CARD, Order::Play(Lead { targets: vec![area], ..lead.clone() }), terms);
            }
        }
    }
    leads.into_iter().min_by_key(|(play, _)| Reverse(board.setup[play.card].value))
}

/// A turn that has just begun, as if the side went first.
struct Turn<'a, 'r> {
    side_view: SideView<'a>,
    /// Makes another such turn, in which to try an action.
    begun: &'a dyn Fn() -> Rehearsal<'r>,
    /// What every action must come after.
    first: Terms,
    offers: &'a mut Offers<Order>,
}

impl Turn<'_, '_> {
    fn moves(&mut self, from: AreaId) {
        let SideView { board, side, .. } = self.side_view;
        let idle =
            Vec::from_iter(self.side_view.idle(from).map(|it| self.side_view.block(it).kind));
        if idle.is_empty() {
            return;
        }
        let mut groups = vec![Group::AllBut(0), Group::AllBut(1)];
        for kind in Kind::ALL {
            let count = idle.iter().filter(|&&it| it == kind).count();
            let counts = (1..=2).take(count.min(idle.len() - 1));
            let pick = |count| Pick { count: Some(count), weakest: false, sort: kind.into() };
            groups.extend(counts.map(|count| Group::Picks(vec![pick(count)])));
        }
        let farthest = Kind::ALL.map(|kind| board.setup.tables.range(kind)).into_iter().max();
        let farthest = farthest.unwrap_or_default().saturating_add(1);
        let ways = [board.marches(side, from, farthest), board.voyages(side, from, farthest)];
        for to in BTreeSet::from_iter(ways.iter().flat_map(|way| way.areas().map(|it| it.0))) {
            let mut parties = Vec::new();
            for group in &groups {
                let order = |forced| Move { group: group.clone(), forced, ..Move::all(from, to) };
                let mut actions =
                    [false, true].map(|forced| Action::Move(order(forced))).into_iter();
                let legal = actions.find_map(|it| Some((self.side_view.resolve(&it).ok()?, it)));
                let Some((Act::Move(journey), action)) = legal else { continue };
                let party = BTreeSet::from_iter(journey.pieces.clone());
                if !journey.is_short && !parties.contains(&party) {
                    parties.push(party);
                    self.offer(from, action, Act::Move(journey));
                }
            }
        }
    }

    fn actions(&mut self, area: AreaId) {
        let actions = [
            Action::Assault(area),
            Action::Sally(area),
            Action::Pillage(Some(area)),
            Action::Supply(area),
            Action::Reinforce(Sort::default(), Some(area)),
        ];
        let recruits = Kind::ALL.map(|kind| Action::Recruit(kind.into(), Some(area)));
        for action in actions.into_iter().chain(recruits) {
            if let Ok(act) = self.side_view.resolve(&action) {
                self.offer(area, action, act);
            }
        }
    }

    fn offer(&mut self, area: AreaId, action: Action, act: Act) {
        let SideView { board, side, .. } = self.side_view;
        let map = &board.setup.map;
        let cost = self.side_view.turn().map_or(0, |turn| act.cost(turn));
        let mut note = format!("Costs {}", counted(cost.into(), "action", "actions"));
        let mut terms = Terms { by: Some(map.name(area).into()), ..self.first.clone() };
        let mut is_fight = matches!(act, Act::Assault(_) | Act::Sally(_));
        let mut kind = ACTION;
        if let Act::Move(journey) = &act {
            let trek = &journey.trek;
            is_fight = board.position[trek.to].blocks(side.enemy()) > 0;
            kind = if is_fight { ATTACK } else { MOVE };
            let (blocks, areas) = (trek.blocks.into(), trek.through.len() + 1);
            note += &format!(
                ", for all that leave {}. {} by {}, {}",
                map.name(area),
                counted(blocks, "block goes", "blocks go"),
                if trek.by_sea { "sea" } else { "land" },
                counted(areas, "area", "areas"),
            );
            terms = terms.at(map.name(trek.to)).badged(areas);
        }
        let odds = if is_fight {
            let mut rehearsal = (self.begun)();
            rehearsal.act(act.clone());
            forecast::act(rehearsal.side_view(), 0, &act)
        } else {
            forecast::act(self.side_view, 0, &act)
        };
        let odds = odds.map(|odds| format!(" {}", odds.text)).unwrap_or_default();
        self.offers.add(kind, action, terms.noted(format!("{note}.{odds}")));
    }
}
