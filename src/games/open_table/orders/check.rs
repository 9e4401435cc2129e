//! Judging a move by what its seat can see, before any die falls.

use crate::dice::Quick;
use crate::engine::{Draft, Log, Said, SaidIn, Table, Verdict, View};
use crate::games::open_table::OpenTable;
use crate::games::open_table::order::{Kind, Order, Way};
use crate::games::open_table::position::Secret;
use crate::games::open_table::rules::{Mover, allow, describe_secrets};
use crate::orders::{Problem, Readings, Warning, closest, fold};

/// In one move.
const MOST_ORDERS: usize = 100;
const MOST_DICE: u32 = 200;
const MOST_LETTERS: usize = 4000;

type Seen<'a> = View<'a, OpenTable>;

pub fn check(view: Seen<'_>, draft: &Draft<OpenTable>) -> Verdict {
    let (mut verdict, orders) = (Verdict::default(), Vec::from_iter(draft.orders.iter().map(|line| &line.item)));
    if let Err(problem) = allow_move(view, &orders) {
        verdict.faults.push(problem.illegal(None));
        return verdict;
    }
    let mut table = rehearsal(view);
    for line in &draft.orders {
        let seen = View { public: &table.0.public, secret: &table.0.secrets[view.seat.0], ..view };
        verdict.warnings.extend(new_track(seen, &line.item).map(|it| Warning { line: Some(line.number), ..it }));
        verdict.faults.extend(table.attempt(view, &line.item).err().map(|it| it.illegal(line.number)));
    }
    verdict
}

/// A table with one seat's secrets, on which its orders are tried.
pub struct Rehearsal(pub Table<OpenTable>);

pub fn rehearsal(view: Seen<'_>) -> Rehearsal {
    let mut secrets = vec![Secret::default(); view.setup.players().len()];
    secrets[view.seat.0] = view.secret.clone();
    Rehearsal(Table { public: view.public.clone(), secrets })
}

impl Rehearsal {
    /// What a draw would bring is not known, so it is forgotten again.
    pub fn attempt(&mut self, view: Seen<'_>, order: &Order) -> Result<(), Problem> {
        let (dice, log, seat) = (&mut Quick::new(0), &mut Log::muted(), view.seat);
        let known = self.0.secrets[seat.0].hand.len();
        let mut mover = Mover { setup: view.setup, table: &mut self.0, who: seat.into(), dice, log };
        allow(mover.view(), order)?;
        mover.carry_out(order);
        self.0.secrets[seat.0].hand.truncate(known);
        Ok(())
    }
}

fn allow_move(view: Seen<'_>, orders: &[&Order]) -> Result<(), Problem> {
    let dice = orders.iter().map(|order| match order {
        Order::Roll { throw, .. } => throw.pool.count.min(MOST_DICE),
        Order::Draw { count, way: Way::FromCup, .. } => (*count).into(),
        _ => 0,
    });
    let letters = orders.iter().filter_map(|order| order.text()).map(|text| text.chars().count());
    if !orders.is_empty() && !view.public.asked.contains(&view.seat.into()) {
        Err(Problem::new("It is not your move.", "Wait until you are asked. Meanwhile you can send press."))
    } else if orders.len() > MOST_ORDERS || dice.sum::<u32>() > MOST_DICE || letters.sum::<usize>() > MOST_LETTERS {
        let cause = format!("A move has at most {MOST_ORDERS} orders, {MOST_DICE} dice and {MOST_LETTERS} characters of text.");
        Err(Problem::new(cause, "End this one with \"ask me\", and send the rest next."))
    } else {
        Ok(())
    }
}

/// A name that is nearly another track's is most likely a slip.
fn new_track(view: Seen<'_>, order: &Order) -> Option<Warning> {
    let Order::Track(_, _, name) = order else { return None };
    view.public.track(name).is_none().then_some(())?;
    let known = view.public.tracks.iter().map(|(known, _)| (fold(known).join(" "), known));
    Some(match closest(&fold(name).join(" "), known.filter(|(it, _)| !it.contains(char::is_numeric))) {
        Some(known) => Warning::grave(None, format!("\"{name}\" starts a new track, beside \"{known}\".")),
        None => Warning::mild(None, format!("\"{name}\" starts a new track, at 0.")),
    })
}

/// Settles what was said loosely: which king, which secret, and the usual deck by its name.
pub fn narrow(view: Seen<'_>, readings: Readings<SaidIn<OpenTable>>) -> Result<Readings<SaidIn<OpenTable>>, Problem> {
    let mut all = Vec::new();
    for reading in readings {
        let settled = reading.into_iter().map(|Said::Order(order)| settle(view, order).map(Said::Order));
        let settled = settled.collect::<Result<Vec<_>, _>>()?;
        all.extend((!all.contains(&settled)).then_some(settled));
    }
    let is_held = |Said::Order(order): &SaidIn<OpenTable>| match order {
        Order::Lay(_, card) | Order::Give(card, _) | Order::Show { card: Some(card), .. } => view.secret.hand.contains(card),
        _ => true,
    };
    if all.len() > 1 {
        all.retain(|reading| reading.iter().all(is_held));
    }
    let none = || Problem::new("You hold no such card.", "Name one of those in your hand, as your report does.");
    if all.is_empty() { Err(none()) } else { Ok(all) }
}

fn settle(view: Seen<'_>, mut order: Order) -> Result<Order, Problem> {
    match &mut order {
        Order::Draw { pile, .. } | Order::Reshuffle(pile) | Order::Refill(pile) if pile.is_some() => {
            *pile = view.setup.pile(pile.as_deref(), false).and_then(|pile| view.setup.unusual(pile));
        }
        Order::Track(_, _, name) if let Some(at) = view.public.track(name) => name.clone_from(&view.public.tracks[at].0),
        Order::RevealWhich { kind, last, about } => return secret_meant(view.secret, *kind, *last, about.as_deref()),
        _ => {}
    }
    Ok(order)
}

/// The one secret that has all the words of `about`.
fn secret_meant(secret: &Secret, kind: Option<Kind>, is_last: bool, about: Option<&str>) -> Result<Order, Problem> {
    let words = fold(about.unwrap_or_default());
    let mut fitting = secret.sealed.iter().rev().filter(|it| {
        let own = [fold(&it.text), vec![it.kind.to_string()]].concat();
        kind.is_none_or(|kind| kind == it.kind) && words.iter().all(|word| own.contains(word))
    });
    match (fitting.next(), fitting.next().filter(|_| !is_last)) {
        (Some(only), None) => Ok(Order::Reveal(only.kind, only.number)),
        (Some(_), Some(_)) => Err(Problem::new("Several of your secrets fit this.", describe_secrets(secret))),
        (None, _) => Err(Problem::new("None of your secrets fits this.", describe_secrets(secret))),
    }
}
