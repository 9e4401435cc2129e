//! The exact chances of a roll.

use std::collections::BTreeMap;

use serde_json::json;

use crate::engine::Answer;
use crate::games::open_table::orders::{GRAMMAR, Words};
use crate::games::open_table::setup::{Player, Setup};
use crate::games::open_table::throw::Throw;
use crate::orders::Problem;
use crate::page::{Block, Page, percent};

/// The most dice and results that are worked out, and the most results that are listed.
const MOST_RESULTS: usize = 500;
const MOST_ROWS: usize = 40;

pub fn of(setup: &Setup, question: &str) -> Result<Answer, Problem> {
    let words = &Words(setup, Player(0));
    let throws = GRAMMAR.read_question::<Throw>("asked-throw", question, words, "2d6+1")?;
    let found = throws.first().and_then(|throw| Some((throw, chances(setup, throw)?)));
    let cause = "These dice have too many results to list, or none.";
    let (throw, chances) = found.ok_or(Problem::new(cause, "Ask about fewer, with numbers."))?;
    let rows =
        chances.iter().step_by(chances.len().div_ceil(MOST_ROWS)).map(|(result, &chance)| {
            let or_more = chances.range(result..).map(|(_, it)| it).sum::<f64>().min(1.0);
            vec![result.to_string(), percent(chance), percent(or_more)]
        });
    let head = [if throw.hit.is_some() { "Hits" } else { "Total" }, "Exactly", "Or more"];
    let page = Page::new(format!("The odds of {throw}"), vec![Block::table(&head, rows)]);
    Ok(Answer {
        page,
        data: json!({ "roll": throw.to_string(), "chances": chances }),
        drawing: None,
    })
}

fn chances(setup: &Setup, throw: &Throw) -> Option<BTreeMap<i64, f64>> {
    let worths = throw.faces(setup).iter().map(|it| throw.worth(it)).collect::<Option<Vec<_>>>()?;
    let mut chances = BTreeMap::from([(i64::from(throw.modifier), 1.0)]);
    for die in 0..throw.pool.0 as usize {
        for (sum, chance) in std::mem::take(&mut chances) {
            let share = chance / worths.len() as f64;
            worths.iter().for_each(|worth| *chances.entry(sum + worth).or_default() += share);
        }
        (die < MOST_RESULTS && (1..=MOST_RESULTS).contains(&chances.len())).then_some(())?;
    }
    Some(chances)
}
