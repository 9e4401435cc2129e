//! Whether an order can be carried out, by what its seat can see.

use crate::engine::View;
use crate::games::open_table::OpenTable;
use crate::games::open_table::order::{Order, Way};
use crate::games::open_table::position::Secret;
use crate::games::open_table::setup::{FURTHEST, LONGEST_NAME, MOST_TRACKS, Pile, Player, Setup};
use crate::games::open_table::throw::{MOST_SIDES, Throw};
use crate::orders::{Problem, fold};
use crate::page::listed;

const MOST_DICE: u32 = 100;
const LONGEST_TEXT: usize = 400;
const LONGEST_PURPOSE: usize = 120;
/// Of one seat's secrets that are still sealed.
const MOST_SEALED: usize = 100;
const MOST_SEALED_LETTERS: usize = 8000;

type Allowed = Result<(), Problem>;

pub fn allow(view: View<'_, OpenTable>, order: &Order) -> Allowed {
    let View { setup, public, secret, seat } = view;
    let other =
        |player: Player| need(player.0 != seat.0, "That is your own seat.", "Name another.");
    let there = |is_there, cause: &str| need(is_there, cause, "Leave the line out.");
    allow_text(order).and(order.card().map_or(Ok(()), |card| holds(secret, card)))?;
    match order {
        Order::Roll { throw, secret: false, .. } => allow_throw(setup, throw),
        Order::Roll { throw, .. } => allow_throw(setup, throw).and(room(secret)),
        Order::Note(_) => room(secret),
        Order::Draw { count, way, pile, .. } => {
            let pile = pile_named(setup, pile.as_deref(), *way == Way::FromCup)?;
            let (left, name) = (public.left(pile), &pile.name);
            let verb = if pile.is_cup { "refill" } else { "reshuffle" };
            let remedy = format!("Draw fewer, or first write: {verb} the {name}");
            need(left >= usize::from(*count), format!("The {name} has {left} left."), remedy)
        }
        Order::Give(_, to) => other(*to),
        Order::Show { to, .. } => {
            there(!secret.hand.is_empty(), "Your hand is empty.").and(to.map_or(Ok(()), other))
        }
        Order::Take { from, pile } => {
            let has_one = public.places[from.0].held_of(pile.as_deref()) > 0;
            other(*from).and(there(has_one, &format!("The hand of {from} has no such card.")))
        }
        Order::Reshuffle(pile) => pile_named(setup, pile.as_deref(), false).map(drop),
        Order::Refill(pile) => pile_named(setup, pile.as_deref(), true).map(drop),
        Order::Return(chit) => there(public.out.contains(chit), "That chit is in its cup."),
        Order::Reveal(kind, number) => {
            let is_sealed = secret.sealed.iter().any(|it| (it.kind, it.number) == (*kind, *number));
            need(is_sealed, format!("You have no sealed {kind} {number}."), how_to_reveal(secret))
        }
        Order::RevealAll => there(!secret.sealed.is_empty(), "You have nothing sealed."),
        Order::RevealWhich { .. } => need(false, "Which secret is meant?", how_to_reveal(secret)),
        Order::Track(change, by, name) => {
            let known = public.track(name).map(|at| public.tracks[at].1);
            need(!fold(name).is_empty(), "A name needs a letter or a digit.", "Rename it.")?;
            let has_room = known.is_some() || public.tracks.len() < MOST_TRACKS;
            need(has_room, format!("A table has {MOST_TRACKS} tracks at most."), "Reuse one.")?;
            let is_near = change.of(known.unwrap_or(0), *by).abs() <= FURTHEST;
            need(is_near, format!("A track runs from -{FURTHEST} to {FURTHEST}."), "Scale it down.")
        }
        Order::Ask(_) => there(public.next.is_empty(), "The next move has been asked for already."),
        Order::Lay(..) | Order::Say(_) | Order::Declare(_) | Order::Pass => Ok(()),
    }
}

pub fn how_to_reveal(secret: &Secret) -> String {
    let newest = secret.sealed.iter().rev().take(5);
    let orders = newest.map(|it| format!("\"reveal {} {}\" ({:.30})", it.kind, it.number, it.text));
    match secret.sealed.is_empty() {
        true => "You have nothing sealed. To show a card, write: show CARD".into(),
        false => format!("Write {}.", listed(orders, "or")),
    }
}

pub fn need(holds: bool, cause: impl Into<String>, remedy: impl Into<String>) -> Allowed {
    if holds { Ok(()) } else { Err(Problem::new(cause, remedy)) }
}

fn allow_text(order: &Order) -> Allowed {
    let (what, most) = match order {
        Order::Note(_) | Order::Say(_) => ("The text", LONGEST_TEXT),
        Order::Track(..) => ("A track's name", LONGEST_NAME),
        _ => ("A purpose", LONGEST_PURPOSE),
    };
    let length = order.text().map_or(0, |text| text.chars().count());
    let cause = format!("{what} has {length} characters, and the limit is {most}.");
    need(length <= most, cause, "Shorten it, or use several lines.")
}

fn allow_throw(setup: &Setup, throw: &Throw) -> Allowed {
    let (faces, Throw { pool: (count, _), modifier, hit }) = (throw.faces(setup), throw);
    let cause = format!("A roll has from 1 to {MOST_DICE} dice, of 2 to {MOST_SIDES} sides.");
    need((1..=MOST_DICE).contains(count) && faces.len() > 1, cause, "Change the numbers.")?;
    let Some(worths) = faces.iter().map(|it| throw.worth(it)).collect::<Option<Vec<_>>>() else {
        let is_plain = *modifier == 0 && hit.is_none();
        return need(is_plain, "These dice have words on them.", "Roll them as they are.");
    };
    let cause = "It is not clear whether the modifier is for each die.";
    need(hit.is_none() || *modifier == 0, cause, "Change the number that hits instead.")?;
    let remedy = "Hits are counted die by die. For a total, leave that out.";
    need(hit.is_none() || worths.contains(&1), "No side of these dice hits.", remedy)
}

fn room(Secret { sealed, .. }: &Secret) -> Allowed {
    let letters = sealed.iter().map(|it| it.text.chars().count()).sum::<usize>();
    let cause =
        format!("A seat may keep {MOST_SEALED} secrets, or {MOST_SEALED_LETTERS} characters.");
    need(sealed.len() < MOST_SEALED && letters < MOST_SEALED_LETTERS, cause, "Reveal some first.")
}

fn pile_named<'a>(setup: &'a Setup, name: Option<&str>, is_cup: bool) -> Result<&'a Pile, Problem> {
    let cause = format!("This table has no {}.", if is_cup { "cup" } else { "deck" });
    setup.pile(name, is_cup).ok_or_else(|| Problem::new(cause, "Its scenario would need one."))
}

fn holds(secret: &Secret, card: &String) -> Allowed {
    let remedy = "A card that you draw can be used in a later move. To move again, write: ask me";
    need(secret.hand.contains(card), format!("The {card} is not in your hand."), remedy)
}
