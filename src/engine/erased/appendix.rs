//! The part of an orders reference that is made from the grammar.

use crate::orders::{Grammar, Template};
use crate::page::{Block, section, titled_list};

const PATTERNS: &str = "Words in capitals stand for a name. Choose one of those in round brackets, \
                        and one or none of those in square brackets.";
const OWN_WORDS: &str = "You need not copy these sentences. Herald takes any order of words that \
                         has one meaning, and a line may join several orders with \"and\" or \"then\". These words mean the same:";

/// The sentences that the board offers, and then the synonyms.
pub fn appendix(grammar: &Grammar) -> Vec<Block> {
    let blank = |slot: &str, label: Option<&str>| vec![label.unwrap_or(slot).to_uppercase()];
    let patterns = grammar.offered().flat_map(|(label, class)| {
        let templates = grammar.templates(class, &blank);
        titled_list(label, templates.iter().map(Template::pattern).collect())
    });
    let patterns = [Block::Paragraph(PATTERNS.into())].into_iter().chain(patterns).collect();
    let synonyms = grammar.synonyms().into_iter().filter_map(|(label, mut phrases)| {
        phrases.retain(|phrase| phrase != label && !phrase.is_empty());
        phrases.dedup();
        (!phrases.is_empty()).then(|| format!("{label}: {}", phrases.join(", ")))
    });
    let synonyms = vec![Block::Paragraph(OWN_WORDS.into()), Block::List(synonyms.collect())];
    [section("Patterns", patterns), section("In your own words", synonyms)].concat()
}
