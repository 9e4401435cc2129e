//! From typed sentences to a verdict and a plan. `check`, `turn` and replay all come through here.

use super::sentences::{List, readings, recorded};
use super::typed::Interpreter;
use super::{Draft, Narrator, Plan, Said, Sentences, Verdict, View, suggested};
use crate::orders::limits::check_count;
use crate::orders::{Directive, Fault, Field, Line, Mend, Mended, Mode, Problem, Warning};

/// Past so many faults, the rest of a file is not read.
const MOST_FAULTS: usize = 200;
/// The line of a standing order that was not typed this time.
const KEPT: usize = 0;

/// A seat's sentences. `None` keeps what is in its plan, and a list replaces it.
#[derive(Clone, Copy)]
pub struct Lists<'a> {
    pub orders: Option<&'a [Line]>,
    pub standing: Option<&'a [Line]>,
    /// Whether they are the record's canonical sentences, and not a person's.
    pub is_recorded: bool,
    /// That of the turn which the seat's report suggested, if it did.
    pub seed: Option<u64>,
}

#[cfg(test)]
impl<'a> Lists<'a> {
    pub fn typed(orders: &'a [Line], standing: Option<&'a [Line]>) -> Self {
        Self { orders: Some(orders), standing, is_recorded: false, seed: Some(0) }
    }
}

/// The judgement of one seat's orders. They are accepted if the verdict has no faults.
pub struct Review<G: Narrator> {
    pub verdict: Verdict,
    /// The orders as understood, with every standing order that will be in force.
    pub understood: Sentences,
    /// The seat's plan from now on, if the orders are accepted.
    pub plan: Plan<G>,
    /// False if no orders were given, or only standing ones. The plan then keeps its orders.
    pub has_orders: bool,
    /// The standing orders that were given, under either heading.
    pub standing: Vec<Line<G::Standing>>,
}

/// Reads and judges a seat's sentences, and if they have faults, tries to mend them.
pub fn review<G: Narrator>(view: View<'_, G>, plan: &Plan<G>, lists: Lists<'_>) -> Review<G> {
    let mut review = judge(view, plan, lists);
    review.verdict.mended = mended(view, lists, &review.verdict.faults).filter(|mended| {
        let [orders, standing] = mended.sentences().map(|list| list.map(Line::numbered));
        let lists = Lists { orders: orders.as_deref(), standing: standing.as_deref(), ..lists };
        judge(view, plan, lists).verdict.faults.is_empty()
    });
    review
}

fn judge<G: Narrator>(view: View<'_, G>, plan: &Plan<G>, lists: Lists<'_>) -> Review<G> {
    let Reading { mut draft, added, mut faults, suggested, drops_standing } =
        Reading::of(view, lists);
    let is_bare = draft.orders.is_empty() && draft.unreadable.is_empty() && suggested.is_none();
    let has_orders = lists.orders.is_some() && !(is_bare && (drops_standing || !added.is_empty()));
    let standing = [&draft.standing[..], &added].concat();
    let mut warnings = Vec::from_iter(added.iter().map(|line| {
        let order = G::write_standing(view.setup, &line.item);
        Warning::mild(
            line.number,
            format!("\"{order}\" is a standing order: it lasts until changed."),
        )
    }));
    draft.is_fresh = has_orders && !lists.is_recorded;
    if drops_standing {
        draft.standing.retain(|line| !plan.standing.contains(&line.item));
    } else if lists.standing.is_none() {
        draft
            .standing
            .extend(plan.standing.iter().map(|it| Line { number: KEPT, item: it.clone() }));
    }
    for new in added {
        draft.standing.retain(|old| !G::supersedes(&new.item, &old.item));
        let place = if G::wins_by_coming_first(&new.item) { 0 } else { draft.standing.len() };
        draft.standing.insert(place, new);
    }
    let counts = [(Field::Orders, draft.orders.len()), (Field::Standing, draft.standing.len())];
    let excess = counts.into_iter().find_map(|(list, count)| check_count(list, count).err());

    let mut verdict = match (excess, suggested) {
        (Some(it), _) => Verdict { faults: vec![it.unreadable(None)], ..Verdict::default() },
        (None, Some(asked)) => suggested::check(view, plan, &mut draft, asked),
        (None, None) => G::check(view, plan, &mut draft),
    };
    verdict.faults.retain(|fault| fault.line != Some(KEPT));
    verdict.faults.append(&mut faults);
    verdict.faults.sort_by_key(|fault| fault.line.unwrap_or(usize::MAX));
    verdict.faults.dedup();
    verdict.warnings.retain(|warning| warning.line != Some(KEPT));
    verdict.warnings.append(&mut warnings);

    let in_force = Vec::from_iter(draft.standing.into_iter().map(|line| line.item));
    let dropped = plan.standing.iter().filter(|order| !in_force.contains(order));
    verdict.warnings.extend(dropped.map(|order| {
        let order = G::write_standing(view.setup, order);
        Warning::mild(None, format!("\"{order}\" is not in the new list, so it no longer stands."))
    }));
    let mut next = Plan { orders: plan.orders.clone(), standing: in_force };
    let orders = match has_orders {
        true => Vec::from_iter(draft.orders.into_iter().map(|line| line.item)),
        false => Vec::from(plan.orders.clone()),
    };
    let understood = Sentences::write::<G>(view.setup, &orders, &next.standing);
    if has_orders {
        G::adopt(view, &mut next, orders);
    }
    Review { verdict, understood, plan: next, has_orders, standing }
}

/// What the lines say, before the rules have been asked.
struct Reading<G: Narrator> {
    draft: Draft<G>,
    /// Standing orders that were typed among the orders. They join the list, and replace none.
    added: Vec<Line<G::Standing>>,
    faults: Vec<Fault>,
    /// The number of a line that says `as suggested`, and the seed of that turn.
    suggested: Option<(usize, u64)>,
    /// Whether a line cancels the standing orders that were in force.
    drops_standing: bool,
}

impl<G: Narrator> Reading<G> {
    fn of(view: View<'_, G>, lists: Lists<'_>) -> Self {
        let mut draft = Draft::<G> { wants_odds: !lists.is_recorded, ..Draft::new(vec![], vec![]) };
        let (mut interpreter, mut added, mut faults) = (Interpreter::new(view), vec![], vec![]);
        let (mut said, mut suggested, mut drops_standing) = (Vec::new(), None, false);
        let lexicon = G::lexicon(view.setup, view.seat);
        for (list, line) in lines(lists) {
            let mut line = line.clone();
            match (!lists.is_recorded)
                .then(|| G::grammar().directive(&line.item, &lexicon))
                .flatten()
            {
                Some(Directive::NoStanding) => {
                    drops_standing = true;
                    continue;
                }
                Some(Directive::AsSuggested(rest)) => {
                    match lists.seed.filter(|_| list == List::Orders) {
                        Some(seed) => suggested = Some((line.number, seed)),
                        None => faults.push(nothing_suggested(list).illegal(line.number)),
                    }
                    let Some(rest) = rest else { continue };
                    line.item = rest;
                }
                None => {}
            }
            let read = match lists.is_recorded {
                _ if faults.len() >= MOST_FAULTS => break,
                true => recorded::<G>(view.setup, view.seat, list, &line.item)
                    .map(|it| vec![it])
                    .map_err(|problem| problem.unreadable(line.number)),
                false => interpreter.read(list, &line, &mut said),
            };
            match read {
                Ok(all) => said
                    .extend(all.into_iter().map(|item| (list, Line { number: line.number, item }))),
                Err(fault) => {
                    faults.push(fault);
                    draft.unreadable.extend((list == List::Orders).then(|| line.item.clone()));
                }
            }
        }
        for (list, Line { number, item }) in said {
            match (item, list) {
                (Said::Order(item), _) => draft.orders.push(Line { number, item }),
                (Said::Standing(item), List::Orders) => added.push(Line { number, item }),
                (Said::Standing(item), List::Standing) => {
                    draft.standing.push(Line { number, item })
                }
            }
        }
        Self { draft, added, faults, suggested, drops_standing }
    }
}

fn nothing_suggested(list: List) -> Problem {
    match list {
        List::Orders => Problem::new(
            "No turn was suggested, for the game is not waiting for you.",
            "Leave the line out.",
        ),
        List::Standing => Problem::new(
            "A suggested turn is played once, and is not a standing order.",
            "Put the line under orders: instead.",
        ),
    }
}

fn lines(lists: Lists<'_>) -> impl Iterator<Item = (List, &Line)> {
    let both = [(List::Orders, lists.orders), (List::Standing, lists.standing)].into_iter();
    both.flat_map(|(list, lines)| lines.unwrap_or_default().iter().map(move |line| (list, line)))
}

/// The lists with each fault's suggestion in its line's place, if every fault has one.
fn mended<G: Narrator>(view: View<'_, G>, lists: Lists<'_>, faults: &[Fault]) -> Option<Mended> {
    if faults.is_empty() || faults.iter().any(|fault| fault.suggestion.is_none()) {
        return None;
    }
    let mut mended = Mended { orders: lists.orders.map(|_| Vec::new()), standing: None };
    for (list, line) in lines(lists) {
        let fault = faults.iter().find(|fault| fault.line == Some(line.number));
        let mend = match fault.and_then(|fault| fault.suggestion.clone()) {
            Some(text) => Mend { text, was: Some(line.item.clone()) },
            None => Mend { text: line.item.clone(), was: None },
        };
        let stands = || readings::<G>(view.setup, view.seat, list, &mend.text, Mode::Typed).is_ok();
        let is_standing =
            list == List::Standing && (mend.was.is_none() || mend.text.is_empty() || stands());
        let home = if is_standing { &mut mended.standing } else { &mut mended.orders };
        home.get_or_insert_default().push(mend);
    }
    // An empty list drops the standing orders, and one that was emptied by mending must not.
    mended.standing.take_if(|list| list.iter().all(|mend| mend.text.is_empty()));
    if lists.standing.is_some_and(<[Line]>::is_empty) {
        mended.standing = Some(Vec::new());
    }
    Some(mended)
}
