//! Telling new lines from quoted ones.
//!
//! A quotation with no `>` is known by its shape, which is the same in every language: a block of
//! headers, a dated line that ends in a colon, or failing those a landmark of Herald's own.

use super::landmarks::{is_fine_print, is_landmark, is_subtitle};
use super::line::{Line, MAX_MARKS};
use crate::orders::Shape;

/// The lines that a mail program puts above what it quotes.
#[derive(Clone, Copy)]
struct Opener {
    length: usize,
    /// `On Friday, Herald wrote:`, rather than a block of headers.
    is_attribution: bool,
}

/// The lines of `text`, each with its depth.
pub fn lines(text: &str) -> Vec<Line> {
    let mut lines = Line::split(text);
    mark_overflow(&mut lines);
    let mut walk = Walk::default();
    let mut rest = lines.as_mut_slice();
    while !rest.is_empty() {
        let (length, depth) = walk.step(rest);
        let (taken, after) = rest.split_at_mut(length);
        taken.iter_mut().for_each(|line| line.depth = depth);
        rest = after;
    }
    if walk.depth(0) == 1 {
        free_tail(&mut lines);
    }
    mark_frames(&mut lines);
    lines
}

/// What is not quoted of `text`.
pub fn typed(text: &str) -> String {
    let typed = lines(text).into_iter().filter(|line| line.depth == 0);
    typed.map(|line| line.text + "\n").collect()
}

/// Marks what stands right above a quotation and seems to belong to it: `Herald wrote:`, a subject,
/// or the title of a mail that is known only by the line below that. Typed text on the two sides of
/// a quotation is no one paragraph.
fn mark_frames(lines: &mut [Line]) {
    let is_underline = |line: &Line| line.text.trim().starts_with("===");
    for at in 0..lines.len() {
        let (above, [line, below @ ..]) = lines.split_at_mut(at) else { break };
        let mut next = below.iter().take(4).filter(|it| !it.is_blank() && !is_underline(it));
        let heads = next.next().is_some_and(|next| {
            let is_title = next.marks == 0 && is_subtitle(next);
            next.depth > 0 && (is_title || next.marks > 0 && line.text.ends_with([':', '：']))
        });
        let is_long_title = below.first().is_some_and(|it| it.mid_sentence)
            && below.get(1).is_some_and(is_underline);
        let is_subject = line.text.contains("] Turn ")
            || line.wrapped && above.last().is_some_and(|it| it.text.contains("] Turn "));
        let is_typed = matches!(line.shape, Shape::Field(_)) || line.says_press() || line.is_end();
        line.is_frame = (heads || is_long_title || is_subject) && !is_typed;
        line.opens_paragraph |= above.last().is_some_and(|above| above.depth > line.depth)
            && below.first().is_none_or(|below| below.depth == line.depth);
    }
}

#[derive(Default)]
struct Walk {
    /// For each number of marks, how many quotations have begun there without adding one.
    unmarked: [usize; MAX_MARKS + 1],
    marks: usize,
    /// Whether a quotation has begun and said nothing yet, so that an opener is its own.
    fresh: bool,
    in_form: bool,
}

impl Walk {
    fn depth(&self, marks: usize) -> usize {
        marks + self.unmarked.iter().take(marks + 1).sum::<usize>()
    }

    fn deepen(&mut self) {
        if let Some(count) = self.unmarked.get_mut(self.marks) {
            *count += 1;
        }
    }

    /// How many of `lines` go together, which is at least one, and their depth.
    fn step(&mut self, lines: &[Line]) -> (usize, usize) {
        let Some(line) = lines.first().filter(|line| !line.is_blank()) else {
            return (1, self.depth(lines.first().map_or(0, |line| line.marks)));
        };
        self.fresh |= line.marks > self.marks;
        self.marks = line.marks;
        if let Some(opener) = opener(lines).filter(|_| !self.in_form) {
            let marked = is_marked(opener, line.marks, lines.split_at(opener.length).1);
            if !self.fresh && !marked {
                self.deepen();
            }
            self.fresh = opener.is_attribution;
            return (opener.length, self.depth(line.marks) + usize::from(marked));
        }
        if self.depth(line.marks) == 0 && !self.in_form && is_landmark(line) {
            self.deepen();
        }
        self.fresh = false;
        self.in_form = line.shape == Shape::Begin || self.in_form && !line.is_end();
        (1, self.depth(line.marks))
    }
}

/// Whether what an opener introduces has marks of its own. A player may type between an attribution
/// and its quotation.
fn is_marked(above: Opener, marks: usize, below: &[Line]) -> bool {
    let rests = (0..below.len()).filter_map(|at| below.get(at..));
    let mut rests =
        rests.filter_map(|rest| Some((rest.first().filter(|it| !it.is_blank())?, rest)));
    match rests.next() {
        Some((next, _)) if next.marks > marks => true,
        Some(first) if above.is_attribution => {
            let mut older = std::iter::once(first).chain(rests);
            let deeper = older.find_map(|(line, rest)| match opener(rest) {
                Some(_) => Some(false),
                None => (line.marks > marks || is_landmark(line)).then_some(line.marks > marks),
            });
            deeper == Some(true)
        }
        _ => false,
    }
}

fn opener(lines: &[Line]) -> Option<Opener> {
    let is_rule = |line: &&Line| ["---", "___"].iter().any(|it| line.text.trim().starts_with(it));
    let rule = lines
        .first()
        .filter(is_rule)
        .map_or(0, |_| 1 + lines.iter().skip(1).take(2).take_while(|line| line.is_blank()).count());
    let rest = lines.get(rule..)?;
    let (length, is_attribution) = match headers(rest) {
        Some(length) => (length, false),
        None => (attribution(rest)?, true),
    };
    Some(Opener { length: rule + length, is_attribution })
}

/// The length of `From:`, `Sent:`, `To:` and `Subject:`, in any order. A signature has no date.
fn headers(lines: &[Line]) -> Option<usize> {
    let first = lines.first().filter(|line| is_header(line))?;
    let filled = lines.iter().take(12).enumerate().filter(|(_, line)| !line.is_blank());
    let block: Vec<(usize, &Line)> = filled
        .take_while(|(_, line)| line.marks == first.marks)
        .take_while(|(_, line)| is_header(line) || line.wrapped && line.shape == Shape::Plain)
        .collect();
    let is_dated = |&(_, line): &(usize, &Line)| has_date(&line.text) && has_time(&line.text);
    let is_block = block.iter().filter(|(_, line)| is_header(line)).count() >= 3
        && block.iter().take(2).any(|it| is_dated(it) || it.1.text.contains('@'))
        && block.iter().any(|it| is_dated(it) || it.1.text.contains("] Turn "));
    block.last().filter(|_| is_block).map(|(at, _)| at + 1)
}

fn is_header(line: &Line) -> bool {
    let Some((label, _)) = line.text.split_once([':', '：']) else { return false };
    let label = label.trim_matches(['*', ' ']);
    (1..=20).contains(&label.chars().count())
        && label.chars().all(|letter| letter.is_alphabetic() || " -".contains(letter))
        && !matches!(line.shape, Shape::Field(_))
        && !line.says_press()
}

/// The length of `On Friday, Herald wrote:`, which may be wrapped, and has two of a date, a time
/// and an address.
fn attribution(lines: &[Line]) -> Option<usize> {
    let first = lines.first().filter(|it| !matches!(it.shape, Shape::Field(_) | Shape::Comment))?;
    let is_dated = has_date(&first.text) || first.text.contains('@');
    let rest = lines.iter().skip(1).take(if is_dated { 2 } else { 0 });
    let is_broken = |line: &&Line| line.wrapped || line.text.contains('@') && !has_date(&line.text);
    let rest = rest.take_while(|line| line.marks == first.marks).take_while(is_broken);
    let mut paragraph = std::iter::once(first).chain(rest);
    let length = 1 + paragraph.position(|line| line.text.ends_with([':', '：']))?;
    let text: String = lines.iter().take(length).map(|line| line.text.as_str()).collect();
    let signs = [has_date(&text), has_time(&text), text.contains('@')];
    (signs.iter().filter(|&&sign| sign).count() >= 2 && !first.says_press()).then_some(length)
}

/// A year of this century, or the likes of `25.12.26`.
fn has_date(text: &str) -> bool {
    let is_year = |digits: &str| digits.len() == 4 && digits.starts_with("20");
    let is_short = |word: &str| {
        word.split(['/', '.', '-']).filter(|part| part.parse::<u8>().is_ok()).count() == 3
    };
    text.split(|letter: char| !letter.is_ascii_digit()).any(is_year)
        || text.split([' ', ',']).any(is_short)
}

fn has_time(text: &str) -> bool {
    let is_time = |it: &[u8]| matches!(it, [b'0'..=b'9', b':' | b'h', b'0'..=b'5', b'0'..=b'9']);
    text.as_bytes().windows(4).any(is_time)
}

/// Wrapping a quoted line can leave its last words on a line with too few marks.
fn mark_overflow(lines: &mut [Line]) {
    for at in 0..lines.len() {
        if let Some([above, line, below]) = lines.get_mut(at..at + 3)
            && line.marks < above.marks.min(below.marks)
            && line.wrapped
            && line.words.len() <= 3
        {
            line.marks = above.marks;
        }
    }
}

/// What follows the last line of a report that was quoted without marks is new. Press can
/// imitate that line, but the heading of the form comes after press.
fn free_tail(lines: &mut [Line]) {
    let Some(last) = lines.iter().rposition(is_fine_print) else { return };
    let is_hash = |line: &Line| line.wrapped && !line.text.trim().contains(' ') && !line.is_end();
    if let Some([print, tail @ ..]) = lines.get_mut(last..)
        && print.marks == 0
        && !tail.iter().any(is_landmark)
    {
        let hash = usize::from(print.text.ends_with(':') && tail.first().is_some_and(is_hash));
        tail.iter_mut().skip(hash).for_each(|line| line.depth = line.marks);
    }
}
