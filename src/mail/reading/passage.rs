//! What one body or attachment has to offer.

use super::command::{Command, Question};
use super::draft::{Draft, Orders};
use super::forms::{Span, spans};
use super::landmarks::is_landmark;
use super::line::Line;
use super::parts::File;
use super::petition::Petition;
use super::press::gist;
use super::refusal::{Doubt, MAX_TYPED_LINES, Refusal};
use super::sorter::{Bounds, Sorted, sort};
use super::{quotation, strike};
use crate::orders::{Field, Hint, Press, Shape, Vocabulary, sentence, tidy};

/// A thread that quotes more forms than this is read no further back.
const MAX_FORMS: usize = 16;
const INSIDE: &str = "the form inside the quotation";

/// Who sent the mail, by its headers.
#[derive(Clone, Copy, Default)]
pub struct Author<'a> {
    pub address: Option<&'a str>,
    pub name: Option<&'a str>,
}

#[derive(Clone, Default)]
pub struct Passage {
    /// Each set of orders that the sender wrote this time.
    pub drafts: Vec<Draft>,
    /// Every form in it, blank or old, the newest first.
    pub forms: Vec<Orders>,
    pub press: Vec<Press>,
    pub commands: Vec<Command>,
    /// Each with its line, if that could also be an order: `help Ajax`.
    pub questions: Vec<(Question, Option<String>)>,
    pub petitions: Vec<Petition>,
    pub aside: Vec<String>,
    pub remarks: Vec<String>,
    pub doubts: Vec<(Doubt, String)>,
    pub refusal: Option<Refusal>,
    /// Every line that the sender typed.
    pub typed: Vec<String>,
    /// The quoted lines that read as orders, and could have been typed there.
    pub in_quotation: Vec<String>,
    /// Whether `end` or a form's last line closes its orders.
    pub is_closed: bool,
    pub has_strikes: bool,
}

impl Passage {
    /// `has_orders` says that the mail has orders in another part.
    pub fn body(text: &str, author: Author<'_>, has_orders: bool, vocabulary: &Vocabulary) -> Self {
        let lines = quotation::lines(text);
        let mut spans = spans(&lines);
        let in_forms = spans.iter().map(|span| span.lines.len()).max().unwrap_or(0);
        let typed = lines.iter().filter(|line| line.depth == 0 && !line.is_blank());
        if typed.count().max(in_forms) > MAX_TYPED_LINES {
            return Self { refusal: Some(Refusal::TooManyLines), ..Self::default() };
        }
        let (loose, quoted) =
            outside_forms(&lines, &spans).partition::<Vec<_>, _>(|it| it.1.depth == 0);
        spans.reverse();
        spans.sort_by_key(|span| span.depth);
        spans.truncate(MAX_FORMS);

        let mut forms = Self::default();
        forms.read_forms(&lines, &spans, author, vocabulary);
        let mut passage = Self { has_strikes: strike::is_in(text), ..Self::default() };
        passage.read_loose(&lines, &loose, has_orders || forms.has_orders(), vocabulary);
        let quoted = quoted.into_iter().map(|(_, line)| line).take(MAX_TYPED_LINES);
        let is_bare = |line: &&Line| {
            let is_plain = line.depth == 1 && line.shape == Shape::Plain && line.indent() == 0;
            is_plain && !line.mid_sentence && line.words.len() > 2 && vocabulary.reads(&line.text)
        };
        passage.in_quotation = quoted.filter(is_bare).map(|line| tidy(&line.text)).collect();
        passage.join(forms)
    }

    /// A file is read like a mail, if it has anything of an orders file in it.
    pub fn attachment(file: &File, vocabulary: &Vocabulary) -> Self {
        let source = match &file.name {
            Some(name) => format!("the attachment {name}"),
            None => "the attachment".into(),
        };
        let is_sign = |line: &str| match Shape::of(line) {
            Shape::Begin | Shape::Field(Field::Orders | Field::Standing | Field::Press) => true,
            _ => vocabulary.reads(&sentence(line)),
        };
        let mut passage = Self::default();
        if file.text.trim_start().starts_with('{') {
            let (draft, press) = Draft::read(&file.text, &source);
            passage.typed.extend(draft.orders.sentences().cloned());
            passage.offer(draft, false);
            passage.press = press;
        } else if file.text.lines().take(MAX_TYPED_LINES).any(is_sign) {
            passage = Self::body(&file.text, Author::default(), false, vocabulary);
            passage.drafts.iter_mut().for_each(|draft| draft.source = source.clone());
        } else {
            passage.aside.push(format!("({source})"));
        }
        passage
    }

    pub fn has_orders(&self) -> bool {
        self.drafts.iter().any(|draft| draft.orders.orders.is_some())
    }

    /// Whether it asks for nothing, and raises no doubt.
    pub fn is_idle(&self) -> bool {
        let Self { drafts, press, commands, questions, petitions, doubts, refusal, .. } = self;
        drafts.is_empty()
            && press.is_empty()
            && commands.is_empty()
            && questions.is_empty()
            && petitions.is_empty()
            && doubts.is_empty()
            && refusal.is_none()
    }

    /// Both together. What both say in press is said once.
    pub fn join(mut self, other: Self) -> Self {
        let said: Vec<_> = self.press.iter().map(gist).collect();
        self.press.extend(other.press.into_iter().filter(|press| !said.contains(&gist(press))));
        self.drafts.extend(other.drafts);
        self.forms.extend(other.forms);
        self.commands.extend(other.commands);
        self.questions.extend(other.questions);
        self.petitions.extend(other.petitions);
        self.aside.extend(other.aside);
        self.remarks.extend(other.remarks);
        self.doubts.extend(other.doubts);
        self.typed.extend(other.typed);
        self.in_quotation.extend(other.in_quotation);
        self.is_closed |= other.is_closed;
        self.refusal = self.refusal.or(other.refusal);
        self
    }

    fn offer(&mut self, draft: Draft, is_quoted: bool) {
        self.forms.push(draft.orders.clone());
        self.commands.extend(draft.anyway.then_some(Command::Anyway));
        if draft.is_filled(is_quoted) {
            self.drafts.push(draft);
        }
    }

    /// Takes in `lines`, which were typed, as they were sorted.
    fn take(&mut self, lines: &[&Line], sorted: Sorted, source: &str) {
        let Sorted { file, press, commands, questions, petitions, aside, remarks, doubts } = sorted;
        let mut part = Self {
            press,
            commands,
            questions,
            petitions,
            aside,
            remarks,
            doubts,
            ..Self::default()
        };
        part.offer(Draft::read(&file, source).0, source == INSIDE);
        part.is_closed = part.has_orders() && lines.last().is_some_and(|line| line.is_end());
        let is_form = lines.iter().any(|line| line.shape == Shape::End);
        if !is_form || !part.is_idle() {
            part.typed.extend(lines.iter().filter_map(|line| as_typed(line)));
        }
        *self = std::mem::take(self).join(part);
    }

    /// Reads the typed lines that are in no form. Each `end` closes a set of orders.
    fn read_loose(
        &mut self,
        lines: &[Line],
        loose: &[(usize, &Line)],
        has_orders: bool,
        vocabulary: &Vocabulary,
    ) {
        let last_end = loose.iter().rfind(|(_, line)| line.is_end()).map(|(at, _)| *at);
        let closes = |&(at, line): &(usize, &Line)| {
            line.is_end() && (!line.mid_sentence || Some(at) == last_end)
        };
        for set in loose.split_inclusive(closes) {
            let (bounds, written) = match set.split_last() {
                Some((last, written)) if closes(last) => (Bounds::End, written),
                _ if has_orders || self.has_orders() => (Bounds::Outside, set),
                _ => (Bounds::Open, set),
            };
            let is_order = |(_, line): &&(usize, &Line)| {
                matches!(line.shape, Shape::Field(_)) || vocabulary.reads(&sentence(&line.text))
            };
            let place = set.iter().find(is_order).or(set.first()).map_or(0, |(at, _)| *at);
            let typed: Vec<&Line> = set.iter().map(|(_, line)| *line).collect();
            let sorted = sort(&typed[..written.len()], bounds, vocabulary);
            self.take(&typed, sorted, source(lines, place));
        }
    }

    /// Herald prints only blank forms, so a filled one in the mail being answered was filled now.
    /// Press may imitate a form, though not its code.
    fn read_forms(
        &mut self,
        lines: &[Line],
        spans: &[Span],
        author: Author<'_>,
        vocabulary: &Vocabulary,
    ) {
        let read = |span: &Span| {
            let sorted = sort(&Vec::from_iter(span.of(lines)), Bounds::Marks, vocabulary);
            (Draft::read(&sorted.file, INSIDE).0, sorted)
        };
        let forms: Vec<_> = spans.iter().map(|span| (span, read(span))).collect();
        let mut answered = forms
            .iter()
            .filter(|(span, (draft, _))| span.depth == 1 && draft.orders.code.is_some());
        let fresh = answered.next().map(|(span, _)| span.lines.start).filter(|_| {
            answers_herald(lines, author) && answered.all(|(_, (draft, _))| draft.is_filled(true))
        });
        for (span, (draft, sorted)) in forms {
            let is_typed = span.depth == 0 || span.is_typed_into(lines);
            let typed = Vec::from_iter(span.of(lines));
            if !is_typed && fresh != Some(span.lines.start) {
                self.forms.push(draft.orders);
            } else if span.whole {
                let source = if span.depth == 0 { source(lines, span.lines.start) } else { INSIDE };
                self.take(&typed, sorted, source);
            } else {
                // Long mail is clipped, and a clipped quotation is harmless if nobody wrote in it.
                if is_typed || draft.orders.orders.is_some() || !draft.orders.salt.is_empty() {
                    self.take(&typed, sorted, INSIDE);
                    self.refusal = Some(Refusal::NoEndMark);
                }
                self.forms.push(draft.orders);
            }
        }
    }
}

/// The line, unless it says nothing or Herald printed it.
fn as_typed(line: &Line) -> Option<String> {
    let is_printed = match line.shape {
        Shape::Begin | Shape::End => true,
        Shape::Field(Field::Game | Field::Turn | Field::Player | Field::Code) => true,
        Shape::Field(Field::Salt) => line.value().is_empty(),
        Shape::Comment => Hint::MAILED.iter().any(|hint| line.text.contains(hint.text())),
        _ => false,
    };
    let says_nothing = line.text.chars().all(|mark| mark.is_ascii_punctuation() || mark == ' ');
    let struck = (!line.struck.is_empty()).then(|| format!(" ({}: struck out)", line.struck));
    (struck.is_some() || !is_printed && !says_nothing)
        .then(|| tidy(&(line.text.clone() + &struck.unwrap_or_default())))
}

/// The lines that are in no form, with their places.
fn outside_forms<'a>(lines: &'a [Line], spans: &[Span]) -> impl Iterator<Item = (usize, &'a Line)> {
    let in_form = move |at: usize| {
        let next = spans.partition_point(|span| span.lines.end <= at);
        spans.get(next).is_some_and(|span| span.lines.contains(&at))
    };
    lines.iter().enumerate().filter(move |&(at, _)| !in_form(at))
}

/// Whether the newest quoted mail is Herald's, and not the player's own with its old orders.
fn answers_herald(lines: &[Line], author: Author<'_>) -> bool {
    let mut quoted = lines.iter().filter(|line| line.depth == 1 && !line.is_blank());
    let names_author = |line: &Line| {
        let text = line.text.to_lowercase();
        let mut names = author.address.iter().chain(&author.name).filter(|name| name.len() > 2);
        names.any(|name| text.contains(&name.to_lowercase()))
    };
    let is_own = quoted.clone().next().is_some_and(names_author)
        || quoted.clone().find(|line| line.text.contains('@')).is_some_and(names_author);
    let is_older =
        |line: &Line| line.depth > 1 && (line.shape == Shape::Begin || is_landmark(line));
    quoted.any(is_landmark) || !(is_own || lines.iter().any(is_older))
}

/// The part of the mail that holds the line at `place`.
fn source(lines: &[Line], place: usize) -> &'static str {
    match lines.iter().position(|line| line.depth > 0 && !line.is_blank()) {
        Some(first) if first > place => "the text above the quotation",
        Some(_) if lines.iter().skip(place).all(|it| it.depth == 0) => {
            "the text below the quotation"
        }
        _ => "the text of the mail",
    }
}
