//! Judging a move by what its seat can see, before any die falls.

use crate::dice::Quick;
use crate::engine::{Draft, Log, Said, SaidIn, Table, Verdict, View};
use crate::games::open_table::OpenTable;
use crate::games::open_table::order::{Order, Way};
use crate::games::open_table::position::{Position, Secret};
use crate::games::open_table::rules::{Mover, allow, how_to_reveal, need};
use crate::orders::{Problem, Readings, Warning, closest, fold};

/// In one move.
const MOST_ORDERS: usize = 100;
const MOST_DICE: u64 = 200;
const MOST_LETTERS: usize = 4000;

type Seen<'a> = View<'a, OpenTable>;
pub type Meanings = Readings<SaidIn<OpenTable>>;

pub fn check(view: Seen<'_>, draft: &Draft<OpenTable>) -> Verdict {
    let (mut verdict, mut rehearsal) = (Verdict::default(), Rehearsal::new(view));
    if let Err(problem) = allow_move(view, draft.orders.iter().map(|line| &line.item).collect()) {
        return Verdict { faults: vec![problem.illegal(None)], ..verdict };
    }
    for line in &draft.orders {
        verdict.warnings.extend(new_track(&rehearsal.table.public, &line.item, line.number));
        verdict
            .faults
            .extend(rehearsal.attempt(&line.item).err().map(|it| it.illegal(line.number)));
    }
    verdict
}

/// A table with one seat's secrets, on which its orders are tried.
pub struct Rehearsal<'a> {
    view: Seen<'a>,
    table: Table<OpenTable>,
}

impl<'a> Rehearsal<'a> {
    pub fn new(view: Seen<'a>) -> Self {
        let mut secrets = vec![Secret::default(); view.setup.players().len()];
        secrets[view.seat.0] = view.secret.clone();
        Self { view, table: Table { public: view.public.clone(), secrets } }
    }

    /// What a draw would bring is not known, so it is forgotten again.
    pub fn attempt(&mut self, order: &Order) -> Result<(), Problem> {
        let Self { view: View { setup, seat, .. }, table } = self;
        let (dice, log) = (&mut Quick::new(0), &mut Log::muted());
        let known = table.secrets[seat.0].hand.len();
        let mut mover = Mover { setup, table, who: (*seat).into(), dice, log };
        allow(mover.view(), order)?;
        mover.carry_out(order);
        table.secrets[seat.0].hand.truncate(known);
        Ok(())
    }
}

fn allow_move(view: Seen<'_>, orders: Vec<&Order>) -> Result<(), Problem> {
    let may_move = orders.is_empty() || view.public.asked.contains(&view.seat.into());
    need(may_move, "It is not your move.", "Wait until you are asked. You can send press.")?;
    let dice = orders.iter().map(|order| match order {
        Order::Roll { throw, .. } => u64::from(throw.pool.0).min(MOST_DICE),
        Order::Draw { count, way: Way::FromCup, .. } => (*count).into(),
        _ => 0,
    });
    let letters = orders.iter().filter_map(|order| order.text()).flat_map(str::chars).count();
    let fits = orders.len() <= MOST_ORDERS && dice.sum::<u64>() <= MOST_DICE;
    let most = format!("{MOST_ORDERS} orders, {MOST_DICE} dice and {MOST_LETTERS} characters");
    let remedy = "End this one with \"ask me\", and send the rest next.";
    need(fits && letters <= MOST_LETTERS, format!("A move has at most {most} of text."), remedy)
}

/// A name that is nearly another track's is most likely a slip.
fn new_track(position: &Position, order: &Order, line: usize) -> Option<Warning> {
    let Order::Track(_, _, name) = order else { return None };
    let known = position.tracks.iter().map(|(known, _)| (fold(known).join(" "), known));
    let near = closest(&fold(name).join(" "), known.filter(|it| !it.0.contains(char::is_numeric)));
    position.track(name).is_none().then(|| match near {
        Some(near) => Warning::grave(line, format!("\"{name}\" is a new track, not \"{near}\".")),
        None => Warning::mild(line, format!("\"{name}\" is a new track, which starts at 0.")),
    })
}

/// Settles what was said loosely: which king, which secret, which track.
pub fn narrow(view: Seen<'_>, readings: Meanings) -> Result<Meanings, Problem> {
    let (mut all, is_vague) = (Vec::new(), readings.len() > 1);
    for mut reading in readings {
        let mut is_held = true;
        for order in reading.iter_mut().filter_map(Said::order_mut) {
            settle(view, order)?;
            is_held &= order.card().is_none_or(|card| view.secret.hand.contains(card));
        }
        all.extend(((is_held || !is_vague) && !all.contains(&reading)).then_some(reading));
    }
    need(!all.is_empty(), "You hold no such card.", "Name one as your report does.").map(|()| all)
}

fn settle(View { public, secret, .. }: Seen<'_>, order: &mut Order) -> Result<(), Problem> {
    match order {
        Order::Track(_, _, name) if let Some(at) = public.track(name) => {
            name.clone_from(&public.tracks[at].0);
        }
        Order::RevealWhich { kind, last, about } => {
            let words = fold(about.as_deref().unwrap_or_default());
            let mut fitting = secret.sealed.iter().rev().filter(|it| {
                let own = fold(&format!("{} {}", it.kind, it.text));
                kind.is_none_or(|kind| kind == it.kind) && words.iter().all(|it| own.contains(it))
            });
            let refusal = |cause| Err(Problem::new(cause, how_to_reveal(secret)));
            *order = match (fitting.next(), fitting.next().filter(|_| !*last)) {
                (Some(only), None) => Order::Reveal(only.kind, only.number),
                (Some(_), Some(_)) => return refusal("Several of your secrets fit this."),
                (None, _) => return refusal("None of your secrets fits this."),
            };
        }
        _ => {}
    }
    Ok(())
}
