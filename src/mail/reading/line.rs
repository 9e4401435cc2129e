//! A line of a mail, and how it stands to the line above.

use super::strike;
use crate::orders::{Shape, fold};

/// Mail programs wrap at 64 columns or more, and a few let a line run to 80.
pub const NARROWEST_WRAP: usize = 60;
const WIDEST_WRAP: usize = 80;
/// Deeper quotation marks count as this many.
pub const MAX_MARKS: usize = 16;

pub struct Line {
    /// Without its quotation marks, or what was struck out.
    pub text: String,
    pub struck: String,
    /// As [`fold`] gives them.
    pub words: Vec<String>,
    pub shape: Shape,
    /// How many `>` it had.
    pub marks: usize,
    /// How many mails back it was written, marked or not. New text is at 0.
    pub depth: usize,
    pub opens_paragraph: bool,
    /// Whether its first word could have been pushed off the line above.
    pub wrapped: bool,
    /// Whether it is wrapped, and the line above did not finish its sentence.
    pub mid_sentence: bool,
    /// Whether it seems to head a quotation, but could have been typed.
    pub is_frame: bool,
}

impl Line {
    pub fn split(text: &str) -> Vec<Self> {
        let above = std::iter::once("").chain(text.lines());
        text.lines().zip(above).map(|(line, above)| Self::new(line, above.trim_end())).collect()
    }

    fn new(whole: &str, above: &str) -> Self {
        let (left, struck) = strike::split(whole);
        let (marks, text) = unmarked(left.trim_end());
        let word = text.split_whitespace().next().unwrap_or_default();
        let width = above.chars().count();
        let opens_paragraph = unmarked(above).1.is_empty();
        let wrapped = !opens_paragraph
            && !word.is_empty()
            && width <= WIDEST_WRAP
            && width + word.chars().count() >= NARROWEST_WRAP;
        Self {
            text: text.to_owned(),
            struck,
            words: fold(text),
            shape: Shape::of(text),
            marks,
            depth: marks,
            opens_paragraph,
            wrapped,
            mid_sentence: wrapped && !above.ends_with(['.', '?', '!', ':']),
            is_frame: false,
        }
    }

    pub fn is_blank(&self) -> bool {
        self.shape == Shape::Blank
    }

    pub fn indent(&self) -> usize {
        self.text.len() - self.text.trim_start().len()
    }

    /// Whether it is the word that closes bare sentences, or the form's own last line.
    pub fn is_end(&self) -> bool {
        self.shape == Shape::End || self.shape != Shape::Comment && self.words == ["end"]
    }

    /// What follows its first colon.
    pub fn value(&self) -> &str {
        self.text.split_once([':', '：']).map_or("", |(_, value)| value.trim())
    }

    /// Whether it begins with the word `press`.
    pub fn says_press(&self) -> bool {
        self.words.first().is_some_and(|word| word == "press")
    }
}

fn unmarked(line: &str) -> (usize, &str) {
    let (mut marks, mut text) = (0, line);
    while let Some(rest) = text.trim_start().strip_prefix('>') {
        marks += 1;
        text = rest.strip_prefix(' ').unwrap_or(rest);
    }
    (marks.min(MAX_MARKS), text)
}
