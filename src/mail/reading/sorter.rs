//! Giving each typed line its place: in an orders file, as a command, as press, or set aside.

use super::command::{self, Command, Question, commands};
use super::line::Line;
use super::list::{List, gather, is_free};
use super::petition::Petition;
use super::press::{self, Message, Opening};
use super::refusal::Doubt;
use super::{codes, prose};
use crate::orders::{Field, Hint, Likeness, Press, Shape, Sheet, Vocabulary, sentence, tidy};

/// What shows where the orders stop.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bounds {
    /// The form's marks: every line belongs to the file.
    Marks,
    /// The word `end`.
    End,
    /// Nothing but the end of the typed text.
    Open,
    /// The orders are elsewhere: above an `end`, on a form, or attached.
    Outside,
}

/// Every line that was given is in one of these.
#[derive(Default)]
pub struct Sorted {
    /// An orders file with no press.
    pub file: String,
    pub press: Vec<Press>,
    pub commands: Vec<Command>,
    /// Each with its line, if that could also be an order.
    pub questions: Vec<(Question, Option<String>)>,
    pub petitions: Vec<Petition>,
    pub aside: Vec<String>,
    /// Those of the lines set aside that a person might want to read.
    pub remarks: Vec<String>,
    pub doubts: Vec<(Doubt, String)>,
}

/// What the line above belonged to.
#[derive(Clone, Copy, PartialEq, Eq)]
enum After {
    Talk,
    /// The heading of a list, with nothing under it yet.
    Heading,
    Sentence,
    Press(Ending),
}

/// How a message stopped.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Ending {
    /// With a colon, a comma or nothing at all, so that more is due.
    Unfinished,
    Unmarked,
    Sentence,
    Quotes,
}

impl Ending {
    fn of(message: &Message) -> Self {
        match message.text.trim_end().chars().last() {
            _ if message.is_closed => Self::Quotes,
            None | Some(':' | ',') => Self::Unfinished,
            Some('.' | '!' | '?') => Self::Sentence,
            Some(_) => Self::Unmarked,
        }
    }
}

pub fn sort(lines: &[&Line], bounds: Bounds, vocabulary: &Vocabulary) -> Sorted {
    let mut sorter = Sorter {
        vocabulary,
        bounds,
        has_code: lines.iter().any(|line| line.shape == Shape::Field(Field::Code)),
        field: None,
        after: After::Talk,
        is_signed: false,
        head: String::new(),
        orders: List::default(),
        standing: List::default(),
        sorted: Sorted::default(),
    };
    let mut rest = lines;
    while let Some(line) = rest.first() {
        let taken = sorter.take(line, rest);
        let (taken, after) = rest.split_at(taken.clamp(1, rest.len()));
        let struck = taken.iter().filter(|line| !line.struck.is_empty());
        sorter.sorted.aside.extend(struck.map(|line| format!("{} (struck out)", line.struck)));
        rest = after;
    }
    let Sorter { head, orders, standing, sorted, .. } = sorter;
    let lists = [("orders", orders), ("standing", standing)];
    let lists = lists.iter().filter(|(_, list)| !list.is_empty());
    Sorted { file: lists.fold(head, |file, (name, list)| file + &list.section(name)), ..sorted }
}

struct Sorter<'a> {
    vocabulary: &'a Vocabulary,
    bounds: Bounds,
    has_code: bool,
    /// The heading in force: `Orders`, `Standing` or `Press`.
    field: Option<Field>,
    after: After,
    /// Whether a signature has begun, and no order has come since.
    is_signed: bool,
    /// All of the file but its lists.
    head: String,
    orders: List,
    standing: List,
    sorted: Sorted,
}

impl Sorter<'_> {
    /// Places `line`, which is the first of `lines`, and says how many went with it.
    fn take(&mut self, line: &Line, lines: &[&Line]) -> usize {
        let is_word = !line.mid_sentence || self.after != After::Talk;
        let is_bare = line.shape == Shape::Plain || line.shape == Shape::Item && self.is_listing();
        let is_heeded = !self.is_signed || !prose::gives_contact(line);
        match line.shape {
            Shape::Blank | Shape::Begin | Shape::End => {}
            _ if is_word && line.is_end() => {}
            _ if line.is_frame => self.frame(line),
            _ if prose::opens_signature(line) && !self.vocabulary.reads(&line.text) => {
                self.set_aside(line, true);
                self.is_signed |= self.bounds != Bounds::Marks;
            }
            Shape::Comment => self.comment(line),
            Shape::Field(field) if is_heeded => return self.field(field, line, lines),
            _ if let Some(field) = press::heading(line) => self.open(field),
            _ if let Some(commands) = commands(&line.words).filter(|_| is_word && is_bare) => {
                self.sorted.commands.extend(commands);
            }
            _ if let Some(question) = Question::of(&line.words)
                .filter(|_| is_word && is_bare && self.is_free_to_ask(line)) =>
            {
                let is_named = self.likeness(line) >= Likeness::Mention;
                let as_order = is_named && matches!(question, Question::Help(_));
                self.sorted.questions.push((question, as_order.then(|| tidy(&line.text))));
            }
            _ if let Some(petition) = Petition::of(&line.text)
                .filter(|it| is_word && is_bare && self.may_petition(it, line)) =>
            {
                self.sorted.petitions.push(petition);
            }
            _ if let Some(code) = codes::alone(&line.text).filter(|_| !self.has_code) => {
                self.has_code = true;
                self.head += &format!("code: {code}\n");
            }
            _ => return self.words(&line.text, line, lines),
        }
        1
    }

    /// `text` is all of `line`, or what follows its heading.
    fn words(&mut self, text: &str, line: &Line, lines: &[&Line]) -> usize {
        let in_block = self.field == Some(Field::Press) && self.after != After::Talk;
        match press::opening(text, in_block, self.vocabulary) {
            Some(Opening::Message(to, start)) => self.press(&to, start, line, lines),
            Some(Opening::Misaddressed) if self.is_signed || prose::gives_contact(line) => {
                self.sentence(text, line, lines)
            }
            Some(_) if !self.vocabulary.reads(&sentence(text)) => {
                self.doubt(Doubt::Unaddressed, text);
                1
            }
            _ => self.sentence(text, line, lines),
        }
    }

    fn field(&mut self, field: Field, line: &Line, lines: &[&Line]) -> usize {
        let value = line.value();
        if !matches!(field, Field::Orders | Field::Standing | Field::Press) {
            return self.single(field, line, lines);
        }
        self.open(field);
        if value.starts_with(['[', '{', '|', '>']) {
            return self.literal(field, lines);
        }
        if sentence(value).is_empty() { 1 } else { self.words(value, line, lines) }
    }

    fn open(&mut self, field: Field) {
        (self.field, self.after, self.is_signed) = (Some(field), After::Heading, false);
    }

    /// A field with one value, which wrapping may have broken.
    fn single(&mut self, field: Field, line: &Line, lines: &[&Line]) -> usize {
        let is_empty = line.value().is_empty();
        let goes_on = |next: &Line| {
            let is_wrapped = next.wrapped || next.indent() > line.indent();
            let is_value = match field {
                Field::Key | Field::Signature => true,
                Field::Salt if is_wrapped => self.likeness(next) < Likeness::Strong,
                _ => is_empty && self.likeness(next) < Likeness::Weak,
            };
            // What is typed into a quoted form often comes between blank lines.
            let is_near = !next.opens_paragraph || is_empty && self.bounds == Bounds::Marks;
            is_value && is_near && is_free(next) && !next.says_press()
        };
        let is_gap = |next: &Line| next.is_blank() && is_empty && self.bounds == Bounds::Marks;
        let length = 1 + lines.iter().skip(1).take_while(|it| is_gap(it) || goes_on(it)).count();
        for line in lines.iter().take(length) {
            self.head.extend([line.text.trim(), " "]);
        }
        self.head.push('\n');
        if field != Field::Anyway {
            (self.field, self.after) = (None, After::Talk);
        }
        length
    }

    /// YAML's brackets run until they close, and its block while the lines are set in.
    fn literal(&mut self, field: Field, lines: &[&Line]) -> usize {
        let (margin, mut depth) = (lines[0].indent(), 0_usize);
        let is_block = !lines[0].text.contains(['[', '{']);
        let inside = lines.iter().enumerate().take_while(|(at, line)| {
            let is_inside = *at == 0
                || if is_block { line.is_blank() || line.indent() > margin } else { depth > 0 };
            depth += line.text.matches(['[', '{']).count();
            depth = depth.saturating_sub(line.text.matches([']', '}']).count());
            is_inside
        });
        let inside: Vec<&str> = inside.map(|(_, line)| line.text.as_str()).collect();
        let text = inside.join("\n") + "\n";
        let (sheet, faults) = Sheet::read(text.as_bytes());
        match field {
            Field::Press if faults.is_empty() => {
                self.sorted.press.extend(sheet.press.into_iter().map(|line| line.item));
            }
            _ => self.head += &text,
        }
        (self.field, self.after) = (None, After::Talk);
        inside.len()
    }

    fn press(&mut self, to: &[String], start: &str, line: &Line, lines: &[&Line]) -> usize {
        let is_closed = matches!(self.bounds, Bounds::Marks | Bounds::End);
        let message = press::message(start, lines, is_closed, self.vocabulary);
        let text = tidy(&message.text);
        if message.is_mixed {
            let whole: Vec<&str> = lines.iter().take(message.length).map(|it| &*it.text).collect();
            self.doubt(Doubt::Mixed, &whole.join(" "));
        } else if !text.is_empty() {
            let press = to.iter().map(|to| Press { to: to.clone(), text: text.clone() });
            self.sorted.press.extend(press);
        }
        if line.says_press() && line.shape != Shape::Field(Field::Press) {
            self.field = None;
        }
        (self.after, self.is_signed) = (After::Press(Ending::of(&message)), false);
        message.length
    }

    /// A line that says nothing of what it is.
    fn sentence(&mut self, text: &str, line: &Line, lines: &[&Line]) -> usize {
        let (text, length) = gather(text, lines, self.vocabulary);
        let words = sentence(&text);
        if words.is_empty() {
            return 1;
        }
        let likeness = self.vocabulary.likeness(&words);
        let below = lines.split_at(length).1;
        if self.after == After::Heading && self.field == Some(Field::Press) {
            self.doubt(Doubt::Unaddressed, &text);
        } else if self.is_in_doubt_as_press(line, likeness, &words) {
            self.doubt(Doubt::Press, &text);
        } else if let Some(command) = command::nearly(&line.words)
            .filter(|_| likeness < Likeness::Read && !self.is_signed && !line.mid_sentence)
        {
            self.doubt(Doubt::Command(command), &text);
        } else if self.is_in_list(line, likeness, below) {
            let is_standing = self.field == Some(Field::Standing);
            if is_standing { &mut self.standing } else { &mut self.orders }.add(&text);
            self.field = self.field.filter(|&field| field != Field::Press);
            (self.after, self.is_signed) = (After::Sentence, false);
        } else if likeness >= Likeness::Strong {
            self.doubt(Doubt::Stray, &text);
        } else if prose::retracts(line)
            && !self.is_signed
            && !below.first().is_some_and(|it| it.mid_sentence)
        {
            self.doubt(Doubt::Retraction, &text);
        } else {
            let is_farewell = self.after != After::Talk && likeness == Likeness::None;
            self.is_signed |= is_farewell && prose::is_name_or_farewell(line);
            self.set_aside(line, self.is_signed);
            return 1;
        }
        length
    }

    /// Whether a line below a message, which is not certainly part of it, might yet have been.
    fn is_in_doubt_as_press(&self, line: &Line, likeness: Likeness, words: &str) -> bool {
        let After::Press(ending) = self.after else { return false };
        let is_closed = matches!(self.bounds, Bounds::Marks | Bounds::End);
        let is_boast = prose::ends_sentence(line) || words.starts_with("I ") || line.mid_sentence;
        let is_signature = likeness < Likeness::Weak && prose::is_name_or_farewell(line);
        match ending {
            _ if self.bounds == Bounds::Marks => true,
            Ending::Quotes => false,
            _ if line.opens_paragraph => {
                is_closed && likeness < Likeness::Weak && !prose::is_sign_off(line)
            }
            Ending::Unfinished => true,
            _ if likeness == Likeness::Read => is_boast,
            Ending::Sentence => !is_signature,
            Ending::Unmarked => true,
        }
    }

    /// Whether the line is to be judged as an order, which the game may then refuse.
    fn is_in_list(&self, line: &Line, likeness: Likeness, below: &[&Line]) -> bool {
        let has_begun = !self.orders.is_empty() || !self.standing.is_empty();
        let is_closed = self.bounds == Bounds::Outside && !self.is_listing()
            || self.is_signed && has_begun && self.bounds != Bounds::End;
        let is_next = |least| below.first().is_some_and(|next| self.likeness(next) >= least);
        let is_trailing =
            self.after == After::Sentence && (!line.opens_paragraph || self.bounds == Bounds::End);
        let is_brief_farewell = line.words.len() <= 2 && prose::is_name_or_farewell(line);
        match likeness {
            _ if self.bounds == Bounds::Marks => true,
            _ if is_closed => false,
            Likeness::Read | Likeness::Strong => true,
            Likeness::Weak if !self.is_signed && !line.mid_sentence => true,
            _ if self.after == After::Heading => !line.opens_paragraph || !prose::is_sign_off(line),
            Likeness::None if is_trailing && is_brief_farewell => false,
            // Between two orders, or right below the last.
            _ if self.after == After::Sentence && self.is_list_below(below) => true,
            _ if is_trailing => {
                !prose::is_sign_off(line) || line.shape == Shape::Item && is_next(Likeness::Mention)
            }
            Likeness::None => false,
            // Right above the first.
            _ => {
                is_next(Likeness::Strong) && !prose::is_sign_off(line) && !line.text.ends_with(':')
            }
        }
    }

    /// Whether the list goes on below, before any heading, message or signature.
    fn is_list_below(&self, below: &[&Line]) -> bool {
        let same = below.iter().filter(|line| !line.is_blank()).take(8).take_while(|line| {
            press::heading(line).is_none()
                && !matches!(line.shape, Shape::Field(_))
                && !prose::opens_signature(line)
                && press::opening(&line.text, false, self.vocabulary).is_none()
        });
        same.into_iter().any(|line| self.vocabulary.reads(&sentence(&line.text)))
    }

    /// Below a message, a line may be more of it.
    fn is_free_to_ask(&self, line: &Line) -> bool {
        let is_press = self.field == Some(Field::Press) || matches!(self.after, After::Press(_));
        !self.is_signed
            && (!is_press || line.opens_paragraph)
            && self.likeness(line) < Likeness::Read
    }

    /// In a list of orders, or about one of the game's pieces, a line that may be an order is one.
    fn may_petition(&self, petition: &Petition, line: &Line) -> bool {
        let is_in_list =
            self.is_listing() || self.after == After::Sentence && !line.opens_paragraph;
        let is_order_like = is_in_list || self.likeness(line) >= Likeness::Strong;
        self.is_free_to_ask(line) && !(petition.could_be_an_order() && is_order_like)
    }

    fn is_listing(&self) -> bool {
        matches!(self.field, Some(Field::Orders | Field::Standing)) && self.after != After::Talk
    }

    fn likeness(&self, line: &Line) -> Likeness {
        self.vocabulary.likeness(&sentence(&line.text))
    }

    /// Herald's own stay in the file, where one of them vouches for the standing orders.
    fn comment(&mut self, line: &Line) {
        if Hint::MAILED.iter().any(|hint| line.text.contains(hint.text())) {
            self.head.extend([line.text.trim(), "\n"]);
        } else if !line.words.is_empty() {
            self.sorted.aside.push(tidy(&line.text));
        }
    }

    /// What heads a quotation may be as like an order as a headline is, short of being one.
    fn frame(&mut self, line: &Line) {
        match self.vocabulary.reads(&line.text) {
            true => self.doubt(Doubt::Stray, &line.text),
            false => self.set_aside(line, true),
        }
        self.after = After::Talk;
    }

    fn set_aside(&mut self, line: &Line, is_signature: bool) {
        let text = tidy(&line.text);
        if !is_signature && !prose::gives_contact(line) && !line.words.is_empty() {
            self.sorted.remarks.push(text.clone());
        }
        if !text.chars().all(|mark| mark.is_ascii_punctuation()) {
            self.sorted.aside.push(text);
        }
        if self.bounds != Bounds::Marks {
            self.after = After::Talk;
        }
    }

    fn doubt(&mut self, doubt: Doubt, text: &str) {
        self.sorted.doubts.push((doubt, tidy(text)));
    }
}
