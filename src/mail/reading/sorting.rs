//! Sorting the lines of a mail into an orders file, commands, and whatever else was said.

use super::command::{Command, commands};
use super::line::Line;
use super::{codes, prose};
use crate::orders::{Field, Shape};

/// What shows where the orders stop.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bounds {
    /// The form's marks: every line belongs to the file.
    Marks,
    /// The word `end`: a sentence under no field is an order.
    End,
    /// Nothing: only what stands under a field belongs to the file.
    None,
}

pub struct Sorted<'a> {
    pub file: String,
    pub commands: Vec<Command>,
    /// The lines that are in neither.
    pub aside: Vec<&'a Line>,
}

pub fn sort<'a>(lines: &[&'a Line], bounds: Bounds) -> Sorted<'a> {
    let has = |field| lines.iter().any(|line| line.shape == Shape::Field(field));
    let mut sorter = Sorter {
        bounds,
        takes_bare: bounds == Bounds::End && !has(Field::Orders),
        has_code: has(Field::Code),
        field: None,
        head: Vec::new(),
        orders: List::default(),
        standing: List::default(),
        press: Vec::new(),
        commands: Vec::new(),
        aside: Vec::new(),
    };
    lines.iter().for_each(|line| sorter.take(line));
    let Sorter { head, orders, standing, press, commands, aside, .. } = sorter;
    let heading = Vec::from_iter((!press.is_empty()).then(|| "press:".to_owned()));
    let file = [head, orders.lines, standing.lines, heading, press].concat();
    Sorted { file: file.into_iter().map(|line| line + "\n").collect(), commands, aside }
}

struct Sorter<'a> {
    bounds: Bounds,
    /// Whether a sentence under no field is an order.
    takes_bare: bool,
    has_code: bool,
    /// The field that the last line belonged to.
    field: Option<Field>,
    head: Vec<String>,
    orders: List<'a>,
    standing: List<'a>,
    press: Vec<String>,
    commands: Vec<Command>,
    aside: Vec<&'a Line>,
}

impl<'a> Sorter<'a> {
    fn take(&mut self, line: &'a Line) {
        let is_word = self.stands_alone(line);
        if matches!(line.shape, Shape::Blank | Shape::Begin | Shape::End) {
        } else if is_word && line.is_end() {
            self.field = self.field.filter(|_| self.bounds == Bounds::Marks);
        } else if let Some(commands) = commands(&line.words).filter(|_| is_word) {
            self.commands.extend(commands);
        } else if let Shape::Field(field) = line.shape {
            self.open(field, line);
        } else if let Some(press) = line.press() {
            self.field = Some(Field::Press);
            self.press.push(format!("  {press}"));
        } else if let Some(code) = codes::alone(&line.text).filter(|_| !self.has_code) {
            self.has_code = true;
            self.head.insert(0, format!("code: {code}"));
        } else {
            if self.bounds != Bounds::Marks && !self.belongs(line) {
                self.field = None;
            }
            self.add(line);
        }
    }

    /// Whether a lone word on this line means itself, and is not the wrapped end of some prose.
    fn stands_alone(&self, line: &Line) -> bool {
        line.shape == Shape::Plain
            && match self.field {
                Some(Field::Orders | Field::Standing) => true,
                Some(Field::Press | Field::Salt) => !line.mid_sentence && line.indent() <= 2,
                _ => !line.mid_sentence,
            }
    }

    fn open(&mut self, field: Field, line: &'a Line) {
        match field {
            Field::Orders => self.orders.open(line),
            Field::Standing => self.standing.open(line),
            Field::Press if line.value().is_empty() => {}
            Field::Press => self.press.push(format!("  {}", line.value())),
            _ => self.head.push(line.text.clone()),
        }
        self.takes_bare |= field == Field::Orders && self.bounds == Bounds::End;
        if field != Field::Anyway {
            self.field = Some(field);
        }
    }

    /// Whether the line goes on with the field above, rather than being a signature or the like.
    fn belongs(&self, line: &Line) -> bool {
        let is_order = prose::is_like_an_order(line);
        let is_near = self.bounds == Bounds::End || !line.opens_paragraph || line.indent() > 0;
        let is_prose = !is_order || line.mid_sentence && !prose::names_a_place(line);
        let in_list = |list: &List<'_>| {
            let is_undashed = list.dashes == 0 && !list.literal && !prose::is_small_talk(line);
            is_near || is_order || is_undashed || line.shape == Shape::Item
        };
        match self.field {
            Some(_) if line.shape == Shape::Comment => true,
            Some(Field::Orders) => in_list(&self.orders),
            Some(Field::Standing) => in_list(&self.standing),
            Some(Field::Press) if line.shape == Shape::Label => true,
            Some(Field::Press) => is_prose && is_near,
            Some(Field::Salt) => {
                is_prose && line.shape != Shape::Item && (line.wrapped || line.indent() > 0)
            }
            Some(Field::Key | Field::Signature) => !line.opens_paragraph,
            _ => false,
        }
    }

    fn add(&mut self, line: &'a Line) {
        match self.field {
            Some(Field::Orders) => self.orders.add(line),
            Some(Field::Standing) => self.standing.add(line),
            Some(Field::Press) => self.press.push(line.text.clone()),
            None if self.bounds == Bounds::Marks => self.head.push(line.text.clone()),
            None if self.takes_bare && !self.is_preamble(line) => {
                self.field = Some(Field::Orders);
                if self.orders.lines.is_empty() {
                    self.orders.lines.push("orders:".into());
                }
                self.orders.add(line);
            }
            None => self.aside.push(line),
            Some(_) => self.head.push(line.text.clone()),
        }
    }

    fn is_preamble(&self, line: &Line) -> bool {
        let is_order = prose::is_like_an_order(line) || prose::is_like_a_statement(line);
        let runs_on = line.mid_sentence && !self.aside.is_empty() && !is_order;
        self.orders.lines.is_empty() && (runs_on || prose::is_small_talk(line))
    }
}

/// Orders or standing orders. Each gets a bullet and a line of its own, since a phone adds no
/// bullet to a new line and a mail program adds none to a wrapped one.
#[derive(Default)]
struct List<'a> {
    lines: Vec<String>,
    /// The last line, if it holds a sentence.
    above: Option<&'a Line>,
    /// How many sentences came with a bullet.
    dashes: usize,
    /// Whether it is in YAML's brackets or block, where lines must be left as they are.
    literal: bool,
}

impl<'a> List<'a> {
    fn open(&mut self, line: &'a Line) {
        self.literal = line.value().starts_with(['[', '|', '>']);
        self.above = Some(line).filter(|_| line.value().starts_with(char::is_alphabetic));
        self.lines.push(line.text.clone());
    }

    fn add(&mut self, line: &'a Line) {
        let text = line.text.trim();
        self.literal |= text.starts_with('[');
        let is_rest = self.above.is_some_and(|it| prose::continues(it, line, self.dashes > 1));
        match self.lines.last_mut() {
            _ if self.literal || line.shape != Shape::Plain => self.lines.push(line.text.clone()),
            Some(last) if is_rest && !last.contains('#') => last.extend([" ", text]),
            _ if is_rest => self.lines.push(line.text.clone()),
            _ => self.lines.push(format!("  - {text}")),
        }
        self.above = Some(line).filter(|_| line.shape != Shape::Comment && !line.words.is_empty());
        self.dashes += usize::from(line.shape == Shape::Item && self.above.is_some());
    }
}
