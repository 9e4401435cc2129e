//! Orders or standing orders, as mail leaves them: wrapped, and with or without their bullets.

use super::command::commands;
use super::line::Line;
use super::prose;
use crate::orders::{Shape, Vocabulary, sentence};

/// A sentence is looked for in this many lines at most.
const LONGEST_WRAP: usize = 8;
/// No grammar knows them.
const ANY_WORDS: &str = "lorem ipsum dolor";

/// The lines of one list of an orders file, each sentence with a bullet and a line of its own.
#[derive(Default)]
pub struct List {
    pub lines: Vec<String>,
}

impl List {
    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    pub fn add(&mut self, text: &str) {
        let bullet = if Shape::of(text) == Shape::Item { "" } else { "- " };
        self.lines.push(format!("  {bullet}{}", text.trim()));
    }

    pub fn section(&self, heading: &str) -> String {
        format!("{heading}:\n{}\n", self.lines.join("\n"))
    }
}

/// The sentence that begins with `start`, which stands on the first of `lines`, and how many of them
/// it takes. The game decides: lines are joined if it reads them together and not apart.
pub fn gather(start: &str, lines: &[&Line], vocabulary: &Vocabulary) -> (String, usize) {
    let reads = |text: &str| vocabulary.reads(&sentence(text));
    let (mut text, mut best) = (start.trim().to_owned(), (start.trim().to_owned(), 1));
    let (mut is_read, mut is_whole) = (reads(&text), true);
    for (pair, count) in lines.windows(2).take(LONGEST_WRAP).zip(2..) {
        let [above, line] = pair else { break };
        let is_inset = line.indent() > above.indent() && above.shape == Shape::Item;
        let is_small = line.text.trim().starts_with(char::is_lowercase);
        let is_near = line.wrapped || is_inset || count <= best.1 + 1;
        let is_likely = !is_read || line.wrapped || is_inset || is_small || prose::is_sequel(line);
        // A sentence that ends in free text reads with anything after it, so only wrapping counts.
        let longer = sentence(&format!("{text} {ANY_WORDS}"));
        let is_open_ended = is_read && longer.ends_with(ANY_WORDS) && vocabulary.reads(&longer);
        let goes_on = match is_open_ended {
            true => line.wrapped || is_inset,
            false => is_near && is_likely && !text.contains(" #"),
        };
        if !is_free(line) || line.opens_paragraph || !goes_on {
            break;
        }
        let stands_alone = (is_read || is_whole) && opens_sentence(&lines[count - 1..], reads);
        let is_unbroken = prose::is_unbroken(above, line);
        if is_read && stands_alone && (is_open_ended || !is_unbroken && !prose::is_sequel(line)) {
            break;
        }
        text.extend([" ", line.text.trim()]);
        is_read = reads(&text);
        // A faulty sentence is quoted whole, if it is plain where it ends.
        is_whole &= !stands_alone && (is_unbroken || is_inset);
        if is_read || is_whole {
            best = (text.clone(), count);
        }
    }
    best
}

/// Whether the first line is a sentence, by itself or with what was wrapped from it.
fn opens_sentence(lines: &[&Line], reads: impl Fn(&str) -> bool) -> bool {
    let rest = lines[1..].iter().take(LONGEST_WRAP).take_while(|it| it.wrapped && is_free(it));
    let mut text = String::new();
    lines[..1].iter().chain(rest).any(|line| {
        text.extend([line.text.trim(), " "]);
        reads(&text)
    })
}

/// Whether the line means nothing by its shape alone, and so may be the rest of the one above.
pub fn is_free(line: &Line) -> bool {
    line.shape == Shape::Plain
        && !line.is_frame
        && !line.is_end()
        && commands(&line.words).is_none()
}
