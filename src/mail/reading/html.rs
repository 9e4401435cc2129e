//! HTML as the lines that its writer saw, with `>` for each quotation, a dash for each item, and
//! a stroke after each letter that is struck out.

use std::collections::BTreeSet;

use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};

use super::line::MAX_MARKS;
use super::strike::STROKE;
use crate::orders::{is_among, plain};

const BLOCKS: &str = "address article aside center dd div dl dt fieldset figure footer form h1 h2 \
                      h3 h4 h5 h6 header li main ol p pre section table tr ul blockquote";
const STRUCK: &str = "s strike del";
const EMPTY: &str = "area base col img input link meta wbr";
const UNSEEN: &str = "script style title";
/// Elements nested deeper than this only break lines, and strike out.
const MAX_NESTING: usize = 256;

/// The text, and the addresses of its `mailto:` links.
pub fn render(html: &str) -> (String, Vec<String>) {
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    let mut page = Page::default();
    for token in Tokenizer::new_with_emitter(html, emitter).flatten() {
        match token {
            Token::StartTag(tag) => page.open(&tag),
            Token::EndTag(tag) => page.close(&String::from_utf8_lossy(&tag.name)),
            Token::String(text) if page.unseen => page.learn(&String::from_utf8_lossy(&text)),
            Token::String(text) => page.write(&String::from_utf8_lossy(&text)),
            _ => {}
        }
    }
    page.finish_line();
    (plain(&page.text), page.links)
}

#[derive(Default)]
struct Page {
    text: String,
    line: String,
    links: Vec<String>,
    open: Vec<Element>,
    /// Whether the next words begin an item of a list.
    bullet: bool,
    unseen: bool,
    /// The classes that a style sheet strikes out.
    struck_classes: BTreeSet<String>,
}

struct Element {
    name: String,
    /// How many quotations hold its text.
    quotations: usize,
    preformatted: bool,
    struck: bool,
    /// Whether it stands apart, as a paragraph does.
    spaced: bool,
}

impl Page {
    fn open(&mut self, tag: &StartTag<()>) {
        let name = String::from_utf8_lossy(&tag.name).into_owned();
        let attribute = |name: &str| {
            let value = tag.attributes.get(name.as_bytes());
            value.map(|value| String::from_utf8_lossy(value).into_owned()).unwrap_or_default()
        };
        let style = attribute("style").to_lowercase().replace(' ', "");
        match name.as_str() {
            "br" => self.break_line(),
            "hr" => self.gap(),
            _ if is_among(&name, UNSEEN) => self.unseen = true,
            _ if is_among(&name, EMPTY) => {}
            _ => {
                if is_among(&name, "td th") {
                    self.write(" ");
                }
                self.links.extend(Some(attribute("href")).filter(|it| it.starts_with("mailto")));
                self.enter(name, &style, &attribute("class"));
            }
        }
    }

    /// Finds the classes that the rules in `sheet` strike out.
    fn learn(&mut self, sheet: &str) {
        let rules = sheet.split('}').filter_map(|rule| rule.rsplit_once('{'));
        for (selectors, _) in rules.filter(|(_, style)| style.contains("line-through")) {
            let classes = selectors.split(',').filter_map(|selector| selector.rsplit_once('.'));
            self.struck_classes.extend(classes.map(|(_, class)| class.trim().to_owned()));
        }
    }

    fn enter(&mut self, name: String, style: &str, class: &str) {
        // Outlook makes a paragraph of each line, and Gmail indents with a borderless quotation.
        let is_line = class.contains("Mso") || style.contains("margin");
        let quotes = name == "blockquote" && !style.contains("border:none;padding:0");
        let spaced = name == "p" && !is_line || class.contains("signature");
        let is_block = is_among(&name, BLOCKS);
        let spaced = spaced && (is_block || name == "span");
        let struck = is_among(&name, STRUCK)
            || style.contains("line-through")
            || class.split(' ').any(|class| self.struck_classes.contains(class));
        if spaced || is_block && style.contains("border-top") {
            self.gap();
        } else if is_block {
            self.finish_line();
        }
        self.bullet |= name == "li";
        if struck || self.open.len() < MAX_NESTING {
            self.open.truncate(MAX_NESTING);
            self.open.push(Element {
                quotations: self.quotations() + usize::from(quotes),
                preformatted: self.is_preformatted()
                    || name == "pre"
                    || style.contains("white-space:pre"),
                struck: struck || self.is_struck(),
                spaced,
                name,
            });
        }
    }

    fn close(&mut self, name: &str) {
        self.unseen &= !is_among(name, UNSEEN);
        self.bullet &= name != "li";
        if is_among(name, BLOCKS) {
            self.finish_line();
        }
        if let Some(at) = self.open.iter().rposition(|element| element.name == name) {
            if self.open.get(at).is_some_and(|element| element.spaced) {
                self.gap();
            }
            self.open.truncate(at);
        }
    }

    fn write(&mut self, text: &str) {
        let (preformatted, struck) = (self.is_preformatted(), self.is_struck());
        for letter in text.chars() {
            if preformatted && letter == '\n' {
                self.break_line();
            } else if preformatted || !letter.is_ascii_whitespace() {
                if std::mem::take(&mut self.bullet) {
                    self.line.push_str("- ");
                }
                self.line.push(letter);
                self.line.extend(struck.then_some(STROKE));
            } else if !self.line.is_empty() && !self.line.ends_with(' ') {
                self.line.push(' ');
            }
        }
    }

    fn break_line(&mut self) {
        let marks = "> ".repeat(self.quotations().min(MAX_MARKS));
        self.text.extend([&marks, self.line.trim_end(), "\n"]);
        self.line.clear();
    }

    fn finish_line(&mut self) {
        if !self.line.is_empty() {
            self.break_line();
        }
    }

    fn gap(&mut self) {
        self.finish_line();
        self.break_line();
    }

    fn quotations(&self) -> usize {
        self.open.last().map_or(0, |element| element.quotations)
    }

    fn is_struck(&self) -> bool {
        self.open.last().is_some_and(|element| element.struck)
    }

    fn is_preformatted(&self) -> bool {
        self.open.last().is_some_and(|element| element.preformatted)
    }
}
