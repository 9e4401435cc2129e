//! An orders file as it was meant, whatever happened to it on the way.

use std::collections::BTreeMap;

use super::entries::{Entry, entries};
use super::field::Field;
use super::form::{Hint, checksum};
use super::{Fault, Form, Line, Press, Problem, Shape, fold, limits, plain, tidy};
use crate::record::file_text;

/// The fields of an orders file. A field that is absent or left blank is `None`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sheet {
    pub game: Option<Line>,
    pub turn: Option<Line<u32>>,
    pub player: Option<Line>,
    pub code: Option<Line>,
    /// As [`tidy`] leaves it, so that damage in the mail does not change the dice.
    pub salt: String,
    /// Empty for `[]` or a lone `pass`.
    pub orders: Option<Vec<Line>>,
    /// Empty for `[]` or a lone `none`.
    pub standing: Option<Vec<Line>>,
    pub press: Vec<Line<Press>>,
    /// Without white space, which wrapping may add anywhere.
    pub key: Option<Line>,
    /// With a space wherever it was wrapped.
    pub signature: Option<Line>,
    /// Whether to play the orders in spite of a grave warning. It is no part of them.
    pub anyway: bool,
    /// The whole file, decoded, whose lines the numbers count.
    pub text: String,
}

impl Sheet {
    /// Reads all that can be read, and lists what cannot.
    pub fn read(bytes: &[u8]) -> (Self, Vec<Fault>) {
        let text = match text(bytes) {
            Ok(text) => text,
            Err(fault) => return (Self::default(), vec![fault]),
        };
        let lines: Vec<&str> = text.lines().collect();
        let (mut sheet, mut faults, mut given) = (Self::default(), Vec::new(), BTreeMap::new());
        let (first, form) = between_marks(&lines, &mut faults);
        for mut entry in entries(first, form, &mut faults) {
            let line = entry.line;
            entry.texts.iter_mut().for_each(|texts| drop_overlong(texts, &mut faults));
            let taken = match given.insert(entry.field, line) {
                Some(earlier) if entry.field != Field::Anyway => {
                    Err(repeated(entry.field, earlier))
                }
                _ => sheet.take(entry),
            };
            faults.extend(taken.err().map(|problem| problem.unreadable(line)));
        }
        faults.sort_by_key(|fault| fault.line.unwrap_or(usize::MAX));
        (Self { text, ..sheet }, faults)
    }

    fn take(&mut self, entry: Entry) -> Result<(), Problem> {
        let count = entry.texts.as_ref().map_or(0, Vec::len) + entry.press.len();
        limits::check_count(entry.field, count)?;
        limits::check_press(entry.press.iter().map(|line| &line.item))?;
        let texts: Option<Vec<Line>> =
            entry.texts.map(|texts| texts.iter().filter_map(|line| mapped(line, tidy)).collect());
        let single = texts.iter().flatten().next();
        let word = single.and_then(|line| mapped(line, without_stop));
        match entry.field {
            Field::Game => self.game = word,
            Field::Turn => self.turn = word.as_ref().map(turn).transpose()?,
            Field::Player => self.player = word,
            Field::Code => self.code = word,
            Field::Salt => self.salt = single.map(|line| line.item.clone()).unwrap_or_default(),
            Field::Orders => self.take_orders(texts),
            Field::Standing => self.standing = texts.map(|texts| unless_only("none", texts)),
            Field::Press => self.press = entry.press.into_iter().filter_map(tidy_press).collect(),
            Field::Key => self.key = word.and_then(|key| mapped(&key, |it| it.replace(' ', ""))),
            Field::Signature => self.signature = word,
            Field::Anyway => self.anyway |= word.as_ref().map_or(Ok(true), yes_or_no)?,
        }
        Ok(())
    }

    fn take_orders(&mut self, texts: Option<Vec<Line>>) {
        let Some(texts) = texts else { return };
        let (anyway, orders): (Vec<_>, Vec<_>) =
            texts.into_iter().partition(|line| fold(&line.item) == ["anyway"]);
        self.anyway |= !anyway.is_empty();
        // The word alone is not a pass.
        if anyway.is_empty() || !orders.is_empty() {
            self.orders = Some(unless_only("pass", orders));
        }
    }
}

/// The plain text of a file that is within the limits.
fn text(bytes: &[u8]) -> Result<String, Fault> {
    limits::check_size(bytes).map_err(|problem| problem.unreadable(None))?;
    let text = plain(&file_text(bytes).map_err(|error| {
        Problem::new("This line is not UTF-8 text.", "Save the file as UTF-8.")
            .unreadable(error.line)
    })?);
    limits::check_lines(&text).map_err(|problem| problem.unreadable(None))?;
    Ok(text)
}

/// The lines inside the form's marks, or all lines if it has none, with the number of the first.
fn between_marks<'a>(lines: &'a [&'a str], faults: &mut Vec<Fault>) -> (usize, &'a [&'a str]) {
    let find = |mark: Shape, from: usize| {
        let is_mark = |line: &&str| Shape::mark(line) == Some(mark);
        lines.iter().skip(from).position(is_mark).map(|offset| from + offset)
    };
    let begin = find(Shape::Begin, 0);
    let start = begin.map_or(0, |begin| begin + 1);
    let end = find(Shape::End, start);
    if let Some(second) = find(Shape::Begin, start) {
        let problem = Problem::new("A second form begins here.", "Send one form at a time.");
        faults.push(problem.unreadable(second + 1));
    } else if begin.is_some() && end.is_none() {
        let cause = "The form has no end mark, so it may have been cut short.";
        let remedy = format!("Send all of it, down to the line \"{}\".", Form::END);
        faults.push(Problem::new(cause, remedy).unreadable(None));
    }
    (start + 1, lines.get(start..end.unwrap_or(lines.len())).unwrap_or_default())
}

fn drop_overlong(texts: &mut Vec<Line>, faults: &mut Vec<Fault>) {
    texts.retain(|line| {
        let checked = limits::check_sentence(&line.item);
        checked.map_err(|problem| faults.push(problem.unreadable(line.number))).is_ok()
    });
}

/// The line with its text changed, unless nothing is left.
fn mapped(line: &Line, change: impl Fn(&str) -> String) -> Option<Line> {
    Some(Line { number: line.number, item: change(&line.item) }).filter(|new| !new.item.is_empty())
}

fn without_stop(text: &str) -> String {
    text.trim_end_matches(['.', ' ']).to_owned()
}

fn turn(line: &Line) -> Result<Line<u32>, Problem> {
    let item = line.item.parse().map_err(|_| {
        Problem::new("The turn is not a number.", "Copy it from your form, like this: turn: 7")
    })?;
    Ok(Line { number: line.number, item })
}

fn yes_or_no(line: &Line) -> Result<bool, Problem> {
    match line.item.to_lowercase().as_str() {
        "yes" | "true" => Ok(true),
        "no" | "false" => Ok(false),
        _ => Err(Problem::new("\"anyway:\" is neither yes nor no.", "Write anyway: yes")),
    }
}

fn unless_only(word: &str, sentences: Vec<Line>) -> Vec<Line> {
    match sentences.as_slice() {
        [only] if fold(&only.item) == [word] => Vec::new(),
        _ => sentences,
    }
}

fn tidy_press(Line { number, item }: Line<Press>) -> Option<Line<Press>> {
    let item = Press { to: tidy(&item.to), text: tidy(&item.text) };
    (!item.text.is_empty()).then_some(Line { number, item })
}

fn repeated(field: Field, first: usize) -> Problem {
    Problem::new(
        format!("\"{field}:\" was already given on line {first}."),
        format!("Keep one \"{field}:\", with everything that belongs to it."),
    )
}

impl Sheet {
    /// Whether the standing orders differ from those printed on the blank form, if it was one.
    pub fn changes_printed_standing(&self) -> Option<bool> {
        let hint = self.text.lines().find_map(|line| line.split_once(Hint::Standing.text()))?.1;
        let printed = hint.split(['(', ')']).nth(1)?;
        Some(printed != checksum(self.standing.iter().flatten().map(|line| line.item.as_str())))
    }
}
