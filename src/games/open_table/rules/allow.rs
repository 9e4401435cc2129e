//! Whether an order can be carried out, by what its seat can see.

use crate::engine::View;
use crate::games::open_table::OpenTable;
use crate::games::open_table::order::{Change, MOST_SIDES, Order, Throw, Way};
use crate::games::open_table::position::Secret;
use crate::games::open_table::setup::{FURTHEST, LONGEST_NAME, MOST_TRACKS, Pile, Player};
use crate::orders::{Problem, fold};
use crate::page::{counted, listed};

const MOST_DICE: u32 = 100;
const LONGEST_TEXT: usize = 400;
const LONGEST_PURPOSE: usize = 120;
/// Of one seat's secrets that are still sealed.
const MOST_SEALED: usize = 100;
const MOST_SEALED_LETTERS: usize = 8000;

type Seen<'a> = View<'a, OpenTable>;
type Allowed = Result<(), Problem>;

pub fn allow(view: Seen<'_>, order: &Order) -> Allowed {
    let (me, position) = (Player::from(view.seat), view.public);
    let other = |player: Player| need(player != me, "That is your own seat.", "Name another.");
    allow_text(order)?;
    match order {
        Order::Roll { throw, secret, .. } => allow_throw(view, throw).and(if *secret { room(view.secret) } else { Ok(()) }),
        Order::Note(_) => room(view.secret),
        Order::Draw { count, way, pile, .. } => {
            let pile = pile_named(view, pile.as_deref(), *way == Way::FromCup)?;
            let (left, name) = (position.left(pile), &pile.name);
            let remedy = format!("Draw fewer, or first write: {} the {name}", if pile.is_cup { "refill" } else { "reshuffle" });
            need(left >= usize::from(*count), format!("The {name} has {left} left."), remedy)
        }
        Order::Lay(_, card) => holds(view, card),
        Order::Give(card, to) => holds(view, card).and(other(*to)),
        Order::Show { card: Some(card), to } => holds(view, card).and(to.map_or(Ok(()), other)),
        Order::Show { card: None, to } => {
            need(!view.secret.hand.is_empty(), "Your hand is empty.", "Leave the line out.").and(to.map_or(Ok(()), other))
        }
        Order::Take { from, pile } => {
            let has_one = position.places[from.0].held_of(pile.as_deref()) > 0;
            other(*from).and(need(has_one, format!("The hand of {from} has no such card."), "Leave the line out."))
        }
        Order::Reshuffle(pile) | Order::Refill(pile) => pile_named(view, pile.as_deref(), matches!(order, Order::Refill(_))).map(drop),
        Order::Return(chit) => need(position.out.contains(chit), format!("{chit} is not out of its cup."), "Name a chit that has been drawn."),
        Order::Reveal(kind, number) => {
            let is_sealed = view.secret.sealed.iter().any(|it| (it.kind, it.number) == (*kind, *number));
            need(is_sealed, format!("You have no sealed {kind} {number}."), describe_secrets(view.secret))
        }
        Order::RevealAll => need(!view.secret.sealed.is_empty(), "You have nothing sealed.", "Leave the line out."),
        Order::RevealWhich { .. } => Err(Problem::new("It is not clear which secret is meant.", describe_secrets(view.secret))),
        Order::Track(change, by, name) => allow_track(view, *change, *by, name),
        Order::Ask(_) => need(position.next.is_empty(), "The next move has been asked for already.", "Ask once, naming all who are to write."),
        Order::Say(_) | Order::Declare(_) | Order::Pass => Ok(()),
    }
}

/// How to reveal each of them.
pub fn describe_secrets(secret: &Secret) -> String {
    let newest = secret.sealed.iter().rev().take(5);
    let orders = newest.map(|it| format!("\"reveal {} {}\" ({:.30})", it.kind, it.number, it.text));
    match secret.sealed.is_empty() {
        true => "You have nothing sealed. To show a card, write: show CARD".into(),
        false => format!("Write {}.", listed(orders, "or")),
    }
}

fn need(holds: bool, cause: impl Into<String>, remedy: impl Into<String>) -> Allowed {
    if holds { Ok(()) } else { Err(Problem::new(cause, remedy)) }
}

fn allow_text(order: &Order) -> Allowed {
    let (what, most) = match order {
        Order::Note(_) | Order::Say(_) => ("The text", LONGEST_TEXT),
        Order::Track(..) => ("A track's name", LONGEST_NAME),
        _ => ("A purpose", LONGEST_PURPOSE),
    };
    let length = order.text().map_or(0, |text| text.chars().count());
    need(length <= most, format!("{what} has {length} characters, and the limit is {most}."), "Shorten it, or use several lines.")
}

fn allow_throw(view: Seen<'_>, Throw { pool, modifier, hit }: &Throw) -> Allowed {
    let sides = pool.die.sides(view.setup);
    need((1..=MOST_DICE).contains(&pool.count), format!("One roll has from 1 to {MOST_DICE} dice."), "Change the number.")?;
    need((2..=MOST_SIDES).contains(&sides), format!("A die has from 2 to {MOST_SIDES} sides."), "Change the number.")?;
    let numbers = pool.die.numbers(view.setup);
    need(numbers.is_some() || *modifier == 0 && hit.is_none(), "These dice have no numbers on them.", "Roll them as they are.")?;
    let Some((hit, numbers)) = hit.zip(numbers) else { return Ok(()) };
    need(*modifier == 0, "It is not clear whether the modifier is for each die.", "Change the number that hits instead.")?;
    need(numbers.iter().any(|&it| hit.by(it)), "No side of these dice hits.", "Hits are counted die by die. For a total, leave that out.")
}

fn room(secret: &Secret) -> Allowed {
    let letters = secret.sealed.iter().map(|it| it.text.chars().count()).sum::<usize>();
    let cause = format!("A seat may keep {MOST_SEALED} secrets, of about {MOST_SEALED_LETTERS} characters in all.");
    need(secret.sealed.len() < MOST_SEALED && letters < MOST_SEALED_LETTERS, cause, "Reveal some first.")
}

fn pile_named<'a>(view: Seen<'a>, name: Option<&str>, is_cup: bool) -> Result<&'a Pile, Problem> {
    let cause = format!("This table has no {}.", if is_cup { "cup" } else { "deck" });
    view.setup.pile(name, is_cup).ok_or_else(|| Problem::new(cause, "Its scenario file would have to list one."))
}

fn holds(view: Seen<'_>, card: &String) -> Allowed {
    let remedy = format!(
        "You hold {}. A card that you draw or take can be used in a later move: to have that at once, end with \"ask me\".",
        counted(view.secret.hand.len(), "card that you know", "cards that you know")
    );
    need(view.secret.hand.contains(card), format!("The {card} is not in your hand."), remedy)
}

fn allow_track(view: Seen<'_>, change: Change, by: i32, name: &str) -> Allowed {
    let known = view.public.track(name).map(|at| view.public.tracks[at].1);
    need(!fold(name).is_empty(), "A track's name needs a letter or a digit.", "Rename it.")?;
    need(known.is_some() || view.public.tracks.len() < MOST_TRACKS, format!("A table has {MOST_TRACKS} tracks at most."), "Use one that is there.")?;
    let value = change.of(known.unwrap_or(0), by);
    need(value.abs() <= FURTHEST, format!("A track runs from -{FURTHEST} to {FURTHEST}."), "Use smaller numbers.")
}
