//! The exact chances of a roll.

use std::collections::BTreeMap;

use serde_json::json;

use crate::engine::Answer;
use crate::games::open_table::order::Throw;
use crate::games::open_table::orders::{GRAMMAR, Words};
use crate::games::open_table::setup::{Player, Setup};
use crate::orders::Problem;
use crate::page::{Block, Page, percent};

/// The most results that are worked out, and the most that are listed.
const MOST_RESULTS: usize = 1000;
const MOST_ROWS: usize = 40;

pub fn of(setup: &Setup, question: &str) -> Result<Answer, Problem> {
    let throws = GRAMMAR.read_question::<Throw>("asked-throw", question, &Words(setup, Player(0)), "2d6+1")?;
    let too_many = || Problem::new("These dice have too many results to list, or none.", "Ask about fewer, with numbers on them.");
    let [throw] = &throws[..] else { return Err(too_many()) };
    let is_small = u64::from(throw.pool.count) * u64::from(throw.pool.die.sides(setup)) <= MOST_RESULTS as u64;
    let numbers = is_small.then(|| throw.pool.die.numbers(setup)).flatten().filter(|it| !it.is_empty()).ok_or_else(too_many)?;
    let mut chances = BTreeMap::from([(if throw.hit.is_some() { 0 } else { throw.modifier }, 1.0)]);
    for _ in 0..throw.pool.count {
        for (sum, chance) in std::mem::take(&mut chances) {
            for &number in &numbers {
                let worth = throw.hit.map_or(number, |hit| hit.by(number).into());
                *chances.entry(sum + worth).or_default() += chance / numbers.len() as f64;
            }
        }
        (chances.len() <= MOST_RESULTS).then_some(()).ok_or_else(too_many)?;
    }
    let rows = chances.iter().step_by(chances.len().div_ceil(MOST_ROWS)).map(|(&result, &chance)| {
        vec![result.to_string(), percent(chance), percent(chances.range(result..).map(|(_, it)| it).sum::<f64>().min(1.0))]
    });
    let table = Block::table(&[if throw.hit.is_some() { "Hits" } else { "Total" }, "Exactly", "Or more"], rows);
    let page = Page { title: format!("The odds of {throw}"), blocks: vec![table], ..Page::default() };
    Ok(Answer { page, data: json!({ "roll": throw.to_string(), "chances": chances }), drawing: None })
}
