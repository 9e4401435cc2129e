//! What one body or attachment has to offer.

use std::collections::BTreeSet;

use super::command::{Command, commands};
use super::draft::Draft;
use super::forms::{Span, spans};
use super::landmarks::is_landmark;
use super::line::Line;
use super::parts::File;
use super::refusal::Refusal;
use super::sorting::{Bounds, sort};
use super::{Source, codes, prose, quotation};
use crate::orders::{Shape, Sheet, tidy};

/// A thread that quotes more forms than this is read no further back.
const MAX_FORMS: usize = 64;

/// What the headers say of the mail that is being answered.
#[derive(Default)]
pub struct Thread<'a> {
    /// Whether it is known not to be Herald's.
    pub answers_another: bool,
    pub sender: Option<&'a str>,
}

#[derive(Default)]
pub struct Passage {
    /// What the sender wrote this time.
    pub drafts: Vec<Draft>,
    pub commands: BTreeSet<Command>,
    /// Every form in it, blank or old, the newest first.
    pub forms: Vec<Sheet>,
    /// New lines that look like orders, and are in no draft.
    pub strays: Vec<String>,
    /// Every other new sentence that is in no draft.
    pub talk: Vec<String>,
    /// Whether it has new words that are in no draft.
    pub chats: bool,
    pub refusal: Option<Refusal>,
    pub unquoted: String,
}

impl Passage {
    pub fn body(text: &str, thread: &Thread<'_>) -> Self {
        let lines = quotation::lines(text);
        let mut spans = spans(&lines);
        let new = new_lines(&lines, &spans);
        let unquoted = lines.iter().filter(|line| line.depth == 0);
        let unquoted = unquoted.flat_map(|line| [&line.text, "\n"]).collect();
        let mut passage = Self { unquoted, ..Self::default() };
        passage.read_new(&lines, &new);

        spans.reverse();
        spans.sort_by_key(|span| span.depth);
        spans.truncate(MAX_FORMS);
        passage.read_forms(&lines, &spans, thread);
        passage
    }

    /// A file is read as `herald turn` would read it, unless it is written like a mail.
    pub fn attachment(file: &File) -> Self {
        let source = Source::Attachment(file.name.as_ref().map(|name| codes::hidden(name, &[])));
        let lines = Line::split(&file.text);
        let whole = Draft::new(file.text.clone(), source.clone());
        let is_closed = lines.iter().any(|line| line.is_end() || is_begin(line));
        let is_quoted = lines.iter().any(|line| line.marks > 0 && line.shape == Shape::End);
        let mut passage = if whole.faulty && is_closed || is_quoted {
            Self::body(&file.text, &Thread::default())
        } else {
            Self::file(&lines, whole)
        };
        passage.drafts.iter_mut().for_each(|draft| draft.source = source.clone());
        passage
    }

    /// Any other text, such as a page of notes, has faults and none of a form's fields.
    fn file(lines: &[Line], whole: Draft) -> Self {
        let mut passage = Self { unquoted: whole.file.clone(), ..Self::default() };
        let Sheet { code, turn, orders, .. } = &whole.sheet;
        if let Some(span) = spans(lines).first() {
            let form = span.of(lines).iter();
            let form = form.filter(|line| !matches!(line.shape, Shape::Begin | Shape::End));
            let text = form.flat_map(|line| [&line.text, "\n"]).collect();
            passage.offer(Draft::new(text, whole.source));
        } else if !whole.faulty || code.is_some() || turn.is_some() || orders.is_some() {
            passage.offer(whole);
        }
        passage
    }

    fn offer(&mut self, draft: Draft) {
        self.forms.push(draft.sheet.clone());
        if !draft.is_blank() {
            self.drafts.push(draft);
        }
    }

    /// Reads the new lines that are in no form. Each `end` closes a set of orders.
    fn read_new(&mut self, lines: &[Line], new: &[(usize, &Line)]) {
        let last_end = new.iter().rfind(|(_, line)| line.is_end()).map(|(at, _)| *at);
        let closes = |&(at, line): &(usize, &Line)| {
            line.is_end() && (!line.mid_sentence || Some(at) == last_end)
        };
        for set in new.split_inclusive(closes).take(MAX_FORMS) {
            let (bounds, written) = match set.split_last() {
                Some((last, written)) if closes(last) => (Bounds::End, written),
                _ => (Bounds::None, set),
            };
            let sorted = sort(&Vec::from_iter(written.iter().map(|(_, line)| *line)), bounds);
            for line in
                sorted.aside.iter().filter(|it| !it.mid_sentence || prose::names_a_place(it))
            {
                let is_order = prose::is_like_an_order(line) || prose::is_like_a_statement(line);
                if is_order { &mut self.strays } else { &mut self.talk }.push(tidy(&line.text));
            }
            self.chats |= !sorted.aside.is_empty();
            self.commands.extend(sorted.commands);
            let is_last = |line: &&(usize, &Line)| bounds == Bounds::End || is_field(line.1);
            let place = set.iter().rfind(is_last).map_or(0, |(at, _)| *at);
            self.offer(Draft::new(sorted.file, source(lines, place)));
        }
    }

    /// Herald prints only blank forms, so a filled one in the mail being answered was filled now.
    /// A receipt may show the refused form as well, above the fresh one, and press may imitate a
    /// form, though not its code.
    fn read_forms(&mut self, lines: &[Line], spans: &[Span], thread: &Thread<'_>) {
        let read = |span: &Span| {
            let sorted = sort(&Vec::from_iter(span.of(lines)), Bounds::Marks);
            let source = match span.depth {
                0 => source(lines, span.lines.start),
                _ => Source::InsideQuotation,
            };
            (Draft::new(sorted.file, source), sorted.commands)
        };
        let forms: Vec<_> = spans.iter().map(|span| (span, read(span))).collect();
        let mut answered =
            forms.iter().filter(|(span, (draft, _))| span.depth == 1 && draft.sheet.code.is_some());
        let fresh = answered.next().map(|(span, _)| span.lines.start).filter(|_| {
            answers_herald(lines, thread) && !answered.any(|(_, (draft, _))| draft.is_blank())
        });
        for (span, (draft, commands)) in forms {
            let is_typed = span.depth == 0 || span.is_typed_into(lines);
            if !is_typed && fresh != Some(span.lines.start) {
                self.forms.push(draft.sheet);
            } else if span.whole {
                self.commands.extend(commands);
                self.offer(draft);
            } else {
                // Long mail is clipped, and a clipped quotation is harmless if nobody wrote in it.
                if is_typed || draft.sheet.orders.is_some() || !draft.sheet.salt.is_empty() {
                    self.refusal = Some(Refusal::NoEndMark);
                }
                self.forms.push(draft.sheet);
            }
        }
    }
}

fn is_begin(line: &Line) -> bool {
    line.shape == Shape::Begin
}

fn is_field(line: &Line) -> bool {
    matches!(line.shape, Shape::Field(_)) || line.press().is_some()
}

/// The unquoted lines with their places, less forms and signatures.
fn new_lines<'a>(lines: &'a [Line], spans: &[Span]) -> Vec<(usize, &'a Line)> {
    let in_form = |at: usize| {
        let next = spans.partition_point(|span| span.lines.end <= at);
        spans.get(next).is_some_and(|span| span.lines.contains(&at))
    };
    let new = lines.iter().enumerate().filter(|&(at, line)| line.depth == 0 && !in_form(at));
    let new: Vec<_> = new.collect();
    new.chunk_by(|above, line| above.0 + 1 == line.0).flat_map(unsigned).collect()
}

/// A signature runs to the next quotation, unless the player went on typing below it.
fn unsigned<'a>(run: &[(usize, &'a Line)]) -> Vec<(usize, &'a Line)> {
    let matters = |line: &Line| {
        is_field(line) || prose::is_like_an_order(line) || commands(&line.words).is_some()
    };
    let end = run.iter().rfind(|(_, line)| line.is_end()).map_or(0, |(at, _)| *at);
    let mut signed = false;
    let kept = run.iter().copied().filter(|&(at, line)| {
        signed = prose::opens_signature(line) || signed && at > end && !matters(line);
        !signed
    });
    kept.collect()
}

/// Whether the newest quoted mail is Herald's, and not the player's own with its old orders.
fn answers_herald(lines: &[Line], thread: &Thread<'_>) -> bool {
    let mut quoted = lines.iter().filter(|line| line.depth == 1);
    let author = quoted.clone().find(|line| line.text.contains('@'));
    let is_own = author.zip(thread.sender).is_some_and(|(line, sender)| line.text.contains(sender));
    let is_reply = lines.iter().any(|line| line.depth > 1 && (is_begin(line) || is_landmark(line)));
    quoted.any(is_landmark) || !(thread.answers_another || is_own || is_reply)
}

fn source(lines: &[Line], place: usize) -> Source {
    match lines.iter().position(|line| line.depth > 0 && !line.is_blank()) {
        None => Source::Text,
        Some(_) if lines.iter().skip(place).all(|line| line.depth == 0) => Source::BelowQuotation,
        Some(first) if first > place => Source::AboveQuotation,
        Some(_) => Source::Text,
    }
}
