//! Orders as canonical sentences, which is how they are signed and stored.

use serde::{Deserialize, Serialize};

use super::{Language, Plan, Said, SaidIn, Seat};
use crate::orders::{Miss, Mode, Problem, Readings};

/// Orders in canonical wording, as the digest and the sealed record hold them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sentences {
    pub orders: Vec<String>,
    pub standing: Vec<String>,
}

impl Sentences {
    pub fn write<'a, G: Language>(
        setup: &G::Setup,
        orders: impl IntoIterator<Item = &'a G::Order>,
        standing: impl IntoIterator<Item = &'a G::Standing>,
    ) -> Self {
        Self {
            orders: orders.into_iter().map(|order| G::write_order(setup, order)).collect(),
            standing: standing.into_iter().map(|order| G::write_standing(setup, order)).collect(),
        }
    }
}

/// The list in which a line stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum List {
    Orders,
    Standing,
}

impl List {
    /// The rule of the grammar for a whole line.
    fn rule(self) -> &'static str {
        match self {
            Self::Orders => "under-orders",
            Self::Standing => "under-standing",
        }
    }
}

pub fn write<G: Language>(setup: &G::Setup, said: &SaidIn<G>) -> String {
    match said {
        Said::Order(order) => G::write_order(setup, order),
        Said::Standing(order) => G::write_standing(setup, order),
    }
}

/// What a line could mean, whatever the position.
pub fn readings<G: Language>(
    setup: &G::Setup,
    seat: Seat,
    list: List,
    text: &str,
    mode: Mode,
) -> Result<Readings<SaidIn<G>>, Miss> {
    let lexicon = G::lexicon(setup, seat);
    let vet = |said: &SaidIn<G>| {
        G::vet(setup, seat, said)?;
        let is_literal = || mode.is_stored() || write::<G>(setup, said) == text;
        G::doubt(said).or_else(|problem| if is_literal() { Ok(()) } else { Err(problem) })
    };
    G::grammar().read(list.rule(), text, mode, &lexicon, &vet)
}

/// The meaning of a canonical sentence, which is the one that is written so.
pub fn recorded<G: Language>(
    setup: &G::Setup,
    seat: Seat,
    list: List,
    text: &str,
) -> Result<SaidIn<G>, Problem> {
    let problem = || Problem::new(format!("\"{text}\" is not a canonical sentence."), "Mend it.");
    let meanings = |mode| {
        let mut all = readings::<G>(setup, seat, list, text, mode).unwrap_or_default();
        all.retain(|it| matches!(&it[..], [said] if said.is_order() == (list == List::Orders)));
        Vec::from_iter(all.into_iter().flatten())
    };
    let is_as_written = |said: &SaidIn<G>| write::<G>(setup, said) == text;
    let mut quick = meanings(Mode::Canonical).into_iter().filter(is_as_written);
    if let (Some(said), None) = (quick.next(), quick.next()) {
        return Ok(said);
    }
    let all = meanings(Mode::Recorded);
    let is_sole = all.len() == 1;
    all.into_iter().find(|said| is_sole || is_as_written(said)).ok_or_else(problem)
}

/// Reads back a plan that was stored as sentences.
pub fn restore<G: Language>(
    setup: &G::Setup,
    seat: Seat,
    stored: &Sentences,
) -> Result<Plan<G>, Problem> {
    let mut plan = Plan::default();
    for (list, sentences) in [(List::Orders, &stored.orders), (List::Standing, &stored.standing)] {
        for text in sentences {
            match recorded::<G>(setup, seat, list, text)? {
                Said::Order(order) => plan.orders.push_back(order),
                Said::Standing(order) => plan.standing.push(order),
            }
        }
    }
    Ok(plan)
}
