//! The lines that a player could put in a queue, with what each would gain or destroy.

use std::cmp::Reverse;

use super::subjects::{hand_key, pile_key, prize_key};
use crate::engine::{OfferKind, Offers, Stroke, Terms};
use crate::games::iliad::event::Origin;
use crate::games::iliad::orders::{Action, Aim, Foe, Interpreter, Order, Spot, Strike, Weapon};
use crate::games::iliad::picture::{in_order, points};
use crate::games::iliad::{Board, Card, Place, Player, Step, Target};

const PLAY: OfferKind =
    OfferKind { is_queued: true, conditions: "offered-conditions", ..OfferKind::plain("Play", 1) };
const ATTACK: OfferKind = OfferKind { title: "Attack", stroke: Stroke::Strike, ..PLAY };
const DISCARD: OfferKind = OfferKind::plain("Discard, to the hand limit", 0);
const TAKE: OfferKind = OfferKind::plain("Take a victory card", 0);
const CLOSE: OfferKind = OfferKind::plain("End your queue", 2);

pub fn offer(interpreter: Interpreter<'_>, offers: &mut Offers<Order>) {
    let Interpreter { board, player, secret } = interpreter;
    match board.position.step {
        Step::Spoils(_) if board.asked().contains(&player) => return prizes(board, player, offers),
        Step::Council(_) | Step::Turn(_) if !board.is_out(player) => {}
        _ => return,
    }
    let hand = in_order(&secret.hand);
    let is_playable =
        |&(_, card): &(usize, &Card)| *card != Card::Horse || !board.position.is_gorgon();
    let plays = Vec::from_iter(
        hand.iter()
            .enumerate()
            .filter(is_playable)
            .map(|(index, &card)| (index, card, plays(interpreter, index, card, offers))),
    );
    for &(index, card, play) in &plays {
        let own = Terms::by(hand_key(index));
        if card == Card::Chariot {
            attacks(
                interpreter,
                (card, Origin::Hand),
                &own.clone().filling(hand_key(index)),
                offers,
            );
        } else {
            let terms = own.clone().filling(format!("attack {index}")).following(play);
            attacks(interpreter, (card, Origin::Table), &terms, offers);
        }
        let carriers = [(Card::Elephant, Spot::Elephant(None)), (Card::Horse, Spot::Horse(None))];
        for (carrier, spot) in carriers.into_iter().filter(|_| card.is_soldier()) {
            let Some(&(at, _, first)) = plays.iter().find(|play| play.1 == carrier) else {
                continue;
            };
            let terms = own.clone().at(hand_key(at)).filling(hand_key(index)).following(first);
            offers.add(
                PLAY,
                Action::Play(card, spot),
                terms.noted(format!("Once the {carrier} is down.")),
            );
        }
    }
    for (weapon, from) in board.weapons(player, &[]) {
        let pile = match from {
            Origin::Elephant(index) => Target::Elephant(index),
            _ => Target::Single(weapon),
        };
        let terms = Terms::by(pile_key(player, interpreter.army(), pile));
        attacks(interpreter, (weapon, from), &terms, offers);
    }
    for (index, &card) in hand.iter().enumerate().filter(|_| board.excess(player) > 0) {
        let terms = Terms::by(hand_key(index)).filling(hand_key(index));
        offers.add(DISCARD, Order::Discard(vec![card]), terms);
    }
    let pass = match (board.setup.is_duel(), board.position.is_gorgon()) {
        (true, _) => "Two passes in a row end the siege.",
        (_, true) => "Under the Gorgon, this gives up your army.",
        _ => "You are out of this siege, and take the best hero that is left.",
    };
    offers.add(CLOSE, Action::Pass, Terms::default().filling("close").noted(pass));
    offers.classes.push("offered-lines");
}

/// Offers the card in each place where it could go now, and gives the offer of its usual place.
fn plays(
    interpreter: Interpreter<'_>,
    index: usize,
    card: Card,
    offers: &mut Offers<Order>,
) -> usize {
    let (army, player) = (interpreter.army(), interpreter.player);
    let terms = |place| {
        let gain = army.gain(card, place);
        let note = match place {
            Place::Horse(_) => "It is hidden, and counts when the siege ends.".into(),
            _ => format!("Adds {gain} to your strength, as the army stands."),
        };
        let terms = Terms::by(hand_key(index)).filling(hand_key(index)).noted(note);
        if gain > 0 { terms.badged(format!("+{gain}")) } else { terms }
    };
    let mut places = Vec::from_iter(army.places(card, interpreter.board.setup.phalanx_may_skip));
    let horses = if card.is_soldier() { army.horses.len() } else { 0 };
    places.extend((0..horses).map(Place::Horse));
    let ranks = places.iter().copied().filter(|place| matches!(place, Place::Phalanx(_)));
    let usual = ranks.min_by_key(|&place| Reverse(army.gain(card, place))).unwrap_or(Place::Alone);
    let first = offers.add(PLAY, Action::Play(card, Spot::Usual), terms(usual).at(player));
    for place in places {
        let (spot, pile) = match place {
            Place::Alone if matches!(card, Card::Hoplite(..=3)) => (Spot::Alone, None),
            Place::Alone => continue,
            Place::Phalanx(at) => {
                (Spot::Phalanx(Some(army.phalanxes[at].clone())), Some(Target::Back(at)))
            }
            Place::Elephant(at) => {
                (Spot::Elephant(number(at, army.elephants.len())), Some(Target::Elephant(at)))
            }
            Place::Horse(at) => (Spot::Horse(number(at, horses)), Some(Target::Horse(at))),
        };
        let terms =
            pile.into_iter().fold(terms(place), |it, pile| it.at(pile_key(player, army, pile)));
        offers.add(PLAY, Action::Play(card, spot), terms);
    }
    first
}

fn attacks(
    Interpreter { board, player, .. }: Interpreter<'_>,
    (card, from): (Card, Origin),
    terms: &Terms,
    offers: &mut Offers<Order>,
) {
    let weapon = match from {
        Origin::Hand => Weapon::FromHand(card),
        Origin::Table if card == Card::Chariot => Weapon::FromTable(card),
        Origin::Table => Weapon::Any(card),
        Origin::Elephant(at) => {
            Weapon::Mounted(number(at, board.position[player].army.elephants.len()))
        }
    };
    let mut attacks = Vec::from_iter(board.attacks_with(player, card, from));
    attacks.dedup();
    for attack in attacks {
        let army = &board.position[attack.victim].army;
        let aim = match attack.target {
            Target::Elephant(at) => Aim::Elephant(number(at, army.elephants.len())),
            Target::Horse(at) => Aim::Horse(number(at, army.horses.len())),
            target => Aim::at(army, target),
        };
        let (damage, lost) = (board.damage(attack), army.card_at(attack.target));
        let terms = (terms.clone().at(pile_key(attack.victim, army, attack.target)))
            .badged(format!("−{damage}"))
            .noted(format!("Destroys the {lost}, for a loss of {damage}. Your {card} goes too."));
        let strike = Strike { foe: Foe::Player(attack.victim), aim, weapon, at_least: 0 };
        offers.add(ATTACK, Action::Attack(strike), terms);
    }
}

fn prizes(board: Board<'_>, player: Player, offers: &mut Offers<Order>) {
    for (index, &prize) in board.position.prizes.iter().enumerate() {
        let gain = board.points_from(board.setup.team(player), prize);
        let terms =
            Terms::by(prize_key(index)).at(player).filling("prize").badged(format!("+{gain}"));
        offers.add(TAKE, Order::Take(prize), terms.noted(format!("Gains {}.", points(gain))));
    }
}

/// The number by which an order tells one of `count` elephants or horses from any others.
fn number(index: usize, count: usize) -> Option<u8> {
    u8::try_from(index + 1).ok().filter(|_| count > 1)
}
