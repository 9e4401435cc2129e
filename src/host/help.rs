//! Answering `help` on one topic.

use super::games::{referee_of, rules};
use super::look::show;
use super::{Error, Ledger, Result};
use crate::orders::{closest, fold};
use crate::page::{Block, Page, capitalised, listed};
use crate::record::Code;

/// They add nothing to a topic.
const IDLE_WORDS: &str = ", a about an for me my on please rule rules the with";

/// The names of the game's rules.
pub fn topics(ledger: &Ledger) -> Result<String> {
    let rules = referee_of(&ledger.state)?.scenario.rules();
    Ok(listed(rules.iter().map(|rule| rule.name()), "or"))
}

/// What `help` has to say of a rule, a kind of order or a piece, to the holder of `code`.
pub fn help(ledger: &Ledger, code: Code, topic: &str) -> Result<Page> {
    let all = referee_of(&ledger.state)?.scenario.rules();
    let mut words = fold(topic);
    words.retain(|word| !IDLE_WORDS.split(' ').any(|idle| idle == word));
    let wanted = words.join(" ");
    let names = || {
        all.iter().enumerate().flat_map(|(at, it)| it.topics.iter().map(move |&name| (name, at)))
    };
    let rule = |at: usize| Page {
        title: capitalised(all[at].name()),
        blocks: vec![Block::Paragraph(all[at].text.clone())],
        ..Page::default()
    };
    if let Some((_, at)) = names().find(|&(name, _)| is_alike(name, &wanted)) {
        return Ok(rule(at));
    }
    if let Some(lesson) = lesson(rules(&ledger.state.rules)?.reference(), &words) {
        return Ok(lesson);
    }
    let problem = match show(ledger, Some(code), Some(&wanted)) {
        Err(Error::Usage(problem)) => problem,
        answer => return answer.map(|(answer, _)| answer.page),
    };
    let near = words.iter().find_map(|word| names().find(|&(name, _)| is_alike(name, word)));
    let near = near.map(|(_, at)| at);
    if let Some(at) = near.or_else(|| closest(&wanted, names())) {
        return Ok(rule(at));
    }
    let topics = topics(ledger)?;
    Err(Error::Usage(format!("The rules are called {topics}. If this is a piece: {problem}")))
}

fn is_alike(name: &str, word: &str) -> bool {
    name.trim_end_matches('s') == word.trim_end_matches('s')
}

/// The part of the orders reference whose title has all these words.
fn lesson(reference: Page, words: &[String]) -> Option<Page> {
    let level = |block: &Block| match block {
        Block::Heading(title) => Some((0, title.clone())),
        Block::Subheading(title) => Some((1, title.clone())),
        _ => None,
    };
    let fits = |title: &str| !words.is_empty() && words.iter().all(|it| fold(title).contains(it));
    let mut blocks = reference.blocks.into_iter();
    let (depth, title) =
        blocks.by_ref().filter_map(|it| level(&it)).find(|(_, title)| fits(title))?;
    let blocks = blocks.take_while(|block| level(block).is_none_or(|(next, _)| next > depth));
    Some(Page::new(title, blocks.collect()))
}
