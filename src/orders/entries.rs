//! Gathering the rows of an orders file under their fields.

use super::field::Field;
use super::rows::{Row, Value, bracketed, is_null, rows};
use super::{Fault, Line, Press, Problem, fold};
use crate::record::yaml::{Content, Node, YamlError};

/// No mail program wraps a line that would fit in this many columns.
const NARROWEST_WRAP: usize = 40;

/// One field as the file gives it, however that was laid out.
pub struct Entry {
    pub field: Field,
    pub line: usize,
    /// Its sentences, or its one value. `None` when it was left blank.
    pub texts: Option<Vec<Line>>,
    pub press: Vec<Line<Press>>,
}

/// Reads `lines`, of which the first is line `first` of the file.
pub fn entries(first: usize, lines: &[&str], faults: &mut Vec<Fault>) -> Vec<Entry> {
    let (rows, anyway) = without_anyway(rows(first, lines));
    let mut reader = Reader { entries: Vec::from_iter(anyway), faults };
    match rows.first() {
        Some(row) if row.typed.starts_with('{') => {
            let text = lines.get(row.number - first..).unwrap_or_default().join("\n");
            reader.json(row.number, &text);
        }
        _ => reader.sections(&rows),
    }
    reader.entries
}

/// Takes out `anyway` wherever it has a line to itself, unless it ends wrapped press or salt.
fn without_anyway(rows: Vec<Row>) -> (Vec<Row>, Option<Entry>) {
    let (mut kept, mut entry, mut field) = (Vec::<Row>::new(), None, None);
    for row in rows {
        field = row.field().or(field);
        let prose = matches!(field, Some(Field::Press | Field::Salt))
            && kept.last().is_some_and(|above| wrapped(above, &row));
        if row.label.is_none() && !prose && fold(row.sentence()) == ["anyway"] {
            let line = row.number;
            entry = Some(Entry { field: Field::Anyway, line, texts: None, press: Vec::new() });
        } else {
            kept.push(row);
        }
    }
    (kept, entry)
}

struct Reader<'a> {
    entries: Vec<Entry>,
    faults: &'a mut Vec<Fault>,
}

impl Reader<'_> {
    fn sections(&mut self, mut rows: &[Row]) {
        while let Some((head, rest)) = rows.split_first() {
            let length = rest.iter().take_while(|row| !ends_section(head, row)).count();
            let (body, rest) = rest.split_at(length);
            rows = rest;
            match (head.field(), &head.label) {
                (Some(field), _) => self.section(field, head, body),
                (None, Some(label)) if !head.bulleted => {
                    self.faults.push(Field::unknown(label).unreadable(head.number));
                }
                (None, _) => self.stray(head),
            }
        }
    }

    fn section(&mut self, field: Field, head: &Row, body: &[Row]) {
        let mut entry = Entry { field, line: head.number, texts: None, press: Vec::new() };
        match field {
            Field::Orders | Field::Standing => self.list(&mut entry, head, body),
            Field::Press => self.press(&mut entry, head, body),
            _ => self.single(&mut entry, head, body),
        }
        self.entries.push(entry);
    }

    fn single(&mut self, entry: &mut Entry, head: &Row, body: &[Row]) {
        let mut text = head.value_text().to_owned();
        let mut above = head;
        for row in body {
            let continues = match entry.field {
                Field::Key | Field::Signature => !row.line.starts_with("- "),
                Field::Salt if row.bulleted => row.indent > head.indent && wrapped(above, row),
                Field::Salt if row.indent > head.indent || wrapped(above, row) => true,
                Field::Anyway => false,
                _ => text.is_empty() && !row.bulleted,
            };
            if continues {
                let begins = text.is_empty() && !row.bulleted;
                text.extend([" ", if begins { row.sentence() } else { row.continuation() }]);
                above = row;
            } else {
                self.stray(row);
            }
        }
        entry.add(head.number, &text);
    }

    fn list(&mut self, entry: &mut Entry, head: &Row, body: &[Row]) {
        let inline = head.inner().filter(|_| matches!(head.value, Value::Bare(_)));
        match &head.value {
            Value::Flow(text) => self.flow(entry, head.number, text),
            Value::Exact(text) => (head.number..).zip(text.lines()).for_each(|(number, line)| {
                entry.add(number, line);
            }),
            Value::Bare(_) => {}
        }
        let mut after_bullet = false;
        for row in inline.iter().chain(body) {
            if let (Value::Flow(text), None, false) = (&row.value, &row.label, after_bullet) {
                self.flow(entry, row.number, text);
            } else if after_bullet && !row.bulleted && !row.is_speech() {
                entry.extend(row.continuation());
            } else {
                entry.add(row.number, row.sentence());
                after_bullet = row.bulleted && !row.sentence().trim().is_empty();
            }
        }
    }

    fn press(&mut self, entry: &mut Entry, head: &Row, body: &[Row]) {
        let blank = head.value_text().is_empty();
        let inline = head.inner().filter(|_| !blank && !matches!(head.value, Value::Flow(_)));
        if let Value::Flow(text) = &head.value {
            self.flow(entry, head.number, text);
        }
        let mut address: Option<&Row> = None;
        for row in inline.iter().chain(body) {
            let folded = address.is_some_and(|top| row.indent > top.indent && wrapped(top, row));
            // Several words and a colon are prose, unless they stand where an address should.
            let placed = row.bulleted
                || address.is_none_or(|top| row.indent == top.indent && top.indent > head.indent);
            let spaced = row.typed.contains(": ") || row.typed.ends_with(':');
            let to = row.label.as_ref().filter(|label| placed || !label.contains(' '));
            let to = to.filter(|_| spaced || !folded);
            match (to, &row.value, entry.press.last_mut().map(|last| &mut last.item.text)) {
                (Some(to), ..) => {
                    address = Some(row);
                    entry.address(row.number, to, message(row));
                }
                (None, Value::Flow(text), None) => self.flow(entry, row.number, text),
                (None, Value::Exact(more), Some(text)) if text.is_empty() => text.push_str(more),
                (None, _, Some(text)) if folded || !row.bulleted => text.extend([" ", &row.line]),
                _ if row.typed.is_empty() => {}
                _ => self.faults.push(unaddressed().unreadable(row.number)),
            }
        }
    }

    /// A whole file in braces, as JSON is.
    fn json(&mut self, first: usize, text: &str) {
        let fields = match bracketed(text) {
            Ok(Node { content: Content::Map(fields), .. }) => fields,
            Ok(_) => return,
            Err(error) => return self.faults.push(broken(first, text, &error)),
        };
        for (label, node) in &fields {
            let line = first + node.line - 1;
            let Some(field) = Field::named(&label.to_lowercase()) else {
                self.faults.push(Field::unknown(label).unreadable(line));
                continue;
            };
            let mut entry = Entry { field, line, texts: None, press: Vec::new() };
            self.node(&mut entry, first, node);
            self.entries.push(entry);
        }
    }

    fn flow(&mut self, entry: &mut Entry, first: usize, text: &str) {
        match bracketed(text) {
            Ok(node) => self.node(entry, first, &node),
            Err(error) => self.faults.push(broken(first, text, &error)),
        }
    }

    /// Takes in YAML whose line 1 is line `first` of the file.
    fn node(&mut self, entry: &mut Entry, first: usize, node: &Node) {
        let line = |node: &Node| first + node.line - 1;
        match (&node.content, entry.field) {
            (Content::Null, _) => {}
            (Content::List(items), Field::Orders | Field::Standing | Field::Press) => {
                entry.texts.get_or_insert_default();
                items.iter().for_each(|item| self.node(entry, first, item));
            }
            (Content::Map(messages), Field::Press) => {
                for (to, message) in messages {
                    match &message.content {
                        Content::Null => {}
                        Content::Text(text) => entry.address(line(message), to, text),
                        _ => self.faults.push(unaddressed().unreadable(line(message))),
                    }
                }
            }
            (Content::Text(text), _) if text.is_empty() => {}
            (Content::Text(_), Field::Press) => {
                self.faults.push(unaddressed().unreadable(line(node)));
            }
            (Content::Text(text), _) => entry.add(line(node), text),
            (_, field) => {
                let cause = format!("\"{field}:\" holds something other than plain words here.");
                let remedy = "Remove the brackets, or put the words in quotes.";
                self.faults.push(Problem::new(cause, remedy).unreadable(line(node)));
            }
        }
    }

    fn stray(&mut self, row: &Row) {
        if !row.sentence().is_empty() {
            let remedy = "If it is an order, put it under \"orders:\". \
                          Otherwise remove it, or begin it with #.";
            let problem = Problem::new("This line belongs to no field.", remedy);
            self.faults.push(problem.unreadable(row.number));
        }
    }
}

impl Entry {
    fn add(&mut self, number: usize, text: &str) {
        if !text.trim().is_empty() {
            self.texts.get_or_insert_default().push(Line { number, item: text.to_owned() });
        }
    }

    fn extend(&mut self, text: &str) {
        if let Some(last) = self.texts.as_mut().and_then(|texts| texts.last_mut()) {
            last.item.extend([" ", text]);
        }
    }

    fn address(&mut self, number: usize, to: &str, text: &str) {
        let item = Press { to: to.to_lowercase(), text: text.to_owned() };
        self.press.push(Line { number, item });
    }
}

/// Whether `row` begins something new, rather than belonging under `head`.
fn ends_section(head: &Row, row: &Row) -> bool {
    let Some(label) = row.label.as_deref().filter(|_| !row.bulleted) else {
        return head.label.is_none() || head.bulleted;
    };
    let misspelt = Field::near(label).is_some();
    row.field().is_some()
        || match head.field() {
            Some(Field::Press) => misspelt && row.value_text().is_empty(),
            Some(Field::Orders) if row.is_speech() => false,
            Some(_) => misspelt || !label.contains(' ') && row.indent <= head.indent,
            None => head.label.is_none() || head.bulleted || row.indent <= head.indent,
        }
}

/// Whether the first word of `row` could have been pushed off the end of the line `above`.
fn wrapped(above: &Row, row: &Row) -> bool {
    let word = row.line.split(' ').next().unwrap_or_default();
    above.indent + above.line.len() + word.len() >= NARROWEST_WRAP
}

/// In press, `#` and brackets are only text.
fn message(row: &Row) -> &str {
    match &row.value {
        Value::Bare(text) if is_null(text) || text.starts_with("# ") => "",
        Value::Bare(text) | Value::Exact(text) | Value::Flow(text) => text,
    }
}

fn unaddressed() -> Problem {
    Problem::new(
        "This line is under \"press:\" but does not say whom it is for.",
        "Write a seat or \"all\", a colon and the message. If it is an order, put it under \
         \"orders:\".",
    )
}

fn broken(first: usize, text: &str, error: &YamlError) -> Fault {
    let cause = format!("What is in brackets cannot be read: {}.", error.cause);
    let remedy = "Check its quotes and brackets, or write one order on each line after a dash.";
    let line = error.line.unwrap_or(1).min(text.trim_end().lines().count());
    Problem::new(cause, remedy).unreadable(first + line.saturating_sub(1))
}
