//! Reading a grammar's text, which is part of the program: a mistake in it is a bug.

use std::sync::Arc;

use foldhash::HashMap;

use super::rule::{
    Body, GUESS, Grammar, LAST_RESORT, Pattern, Rule, RuleId, SLIGHT, Sense, WordId,
};
use super::term::{Name, Recall, Term};
use crate::orders::Problem;
use crate::orders::english::forms;

/// The phrases that all games share.
const ENGLISH: &str = include_str!("english.grammar");
const MARKS: &str = "[](){}<>|&=:,;+^$@?~*`";

impl Grammar {
    /// A game's grammar, with the English that all games share.
    ///
    /// # Panics
    ///
    /// If the text is not in the notation.
    pub fn new(text: &'static str) -> Self {
        let mut definitions = definitions(ENGLISH);
        for definition in self::definitions(text) {
            match definitions.iter_mut().find(|shared| shared.name == definition.name) {
                Some(shared) => shared.lines.extend(definition.lines),
                None => definitions.push(definition),
            }
        }
        let filler = definitions.iter().filter(|it| it.name == "filler").flat_map(|it| &it.lines);
        let filler = filler
            .filter(|line| !line.contains(&"("))
            .flat_map(|line| line.split(|&token| token == "|"));
        let mut reader = Reader {
            names: definitions.iter().map(|it| it.name).zip(0..).collect(),
            filler: filler.filter(|phrase| phrase.len() == 1).map(|phrase| phrase[0]).collect(),
            ..Reader::default()
        };
        let rules = definitions.iter().map(|definition| reader.rule(definition)).collect();
        let mut grammar = Self { rules, ..reader.grammar };
        let spellings = definitions.iter().filter(|it| it.name == "spellings");
        spellings.flat_map(|it| &it.lines).for_each(|line| grammar.spell(line));
        grammar
    }

    /// Lets the other words of the line stand wherever its first does.
    fn spell(&mut self, line: &[Name]) {
        let ids = self.forms[line[0]].clone();
        for &other in line[1..].iter().filter(|&&token| token != "|") {
            self.forms.entry(other.into()).or_default().extend(&ids);
        }
    }
}

/// A rule's heading, and the tokens of each line under it.
struct Definition {
    name: Name,
    label: Option<Name>,
    lines: Vec<Vec<Name>>,
}

/// A heading is not indented, a line is by two, and the rest of a long line by more.
fn definitions(text: Name) -> Vec<Definition> {
    let mut all = Vec::<Definition>::new();
    for line in text.lines().filter(|line| !line.trim_start().starts_with('#')) {
        let (tokens, lines) = (tokens(line), all.last_mut().map(|last| &mut last.lines));
        match (tokens.as_slice(), lines) {
            ([], _) => {}
            (_, Some(lines)) if line.starts_with("   ") => {
                lines.last_mut().expect("a line to go on from").extend(tokens);
            }
            (_, Some(lines)) if line.starts_with(' ') => lines.push(tokens),
            ([name, ":", rest @ ..], _) => all.push(Definition::new(name, None, rest)),
            ([name, label, ":", rest @ ..], _) => {
                all.push(Definition::new(name, Some(label), rest))
            }
            _ => panic!("not a heading: {line}"),
        }
    }
    all
}

impl Definition {
    fn new(name: Name, label: Option<Name>, rest: &[Name]) -> Self {
        let lines = Vec::from_iter((!rest.is_empty()).then(|| rest.to_vec()));
        Self { name, label: label.map(|label| label.trim_matches('"')), lines }
    }
}

fn tokens(line: Name) -> Vec<Name> {
    let (mut tokens, mut rest) = (Vec::new(), line.trim());
    while let Some(first) = rest.chars().next() {
        let length = match first {
            '"' => rest[1..].find('"').expect("a closing quote") + 2,
            _ if MARKS.contains(first) => 1,
            _ => rest.find(|it| it == ' ' || MARKS.contains(it)).unwrap_or(rest.len()),
        };
        tokens.push(&rest[..length]);
        rest = rest[length..].trim_start();
    }
    tokens
}

#[derive(Default)]
struct Reader<'a> {
    grammar: Grammar,
    names: HashMap<Name, RuleId>,
    /// The single words that are filler.
    filler: Vec<Name>,
    is_in_filler: bool,
    words: HashMap<(Name, bool), WordId>,
    line: &'a [Name],
    rest: &'a [Name],
}

impl<'a> Reader<'a> {
    fn rule(&mut self, Definition { name, label, lines }: &'a Definition) -> Rule {
        self.is_in_filler = *name == "filler";
        let (mut phrases, mut senses) = (Vec::new(), Vec::<Sense>::new());
        for line in lines {
            (self.line, self.rest) = (line, line);
            let pattern = self.choice();
            if self.take("=") {
                senses.push(Sense { wordings: vec![pattern], meaning: self.meaning() });
            } else {
                senses.last_mut().map_or(&mut phrases, |last| &mut last.wordings).push(pattern);
            }
            self.require(self.rest.is_empty() && (phrases.is_empty() || senses.is_empty()));
        }
        let body = match *name {
            "number" => Body::Number(0),
            "count" => Body::Number(1),
            _ if lines.is_empty() => Body::Slot,
            _ if senses.is_empty() => Body::Class(one_or(phrases, Pattern::Choice)),
            _ => Body::Senses(senses),
        };
        Rule { name, label: *label, body }
    }

    fn choice(&mut self) -> Pattern {
        one_or(self.separated("|", Self::any_order), Pattern::Choice)
    }

    fn any_order(&mut self) -> Pattern {
        one_or(self.separated("&", Self::sequence), Pattern::AnyOrder)
    }

    fn sequence(&mut self) -> Pattern {
        let mut parts = Vec::new();
        while self.rest.first().is_some_and(|next| !["|", "&", ")", "]", "="].contains(next)) {
            parts.push(self.part());
        }
        one_or(parts, Pattern::Sequence)
    }

    fn part(&mut self) -> Pattern {
        match self.next() {
            "(" => self.until(")", Self::choice),
            "[" => Pattern::Optional(self.until("]", Self::choice).into()),
            "<" if self.take("recorded") => self.until(">", |_| Pattern::Recorded),
            "<" => Pattern::Class(self.until(">", Self::reference)),
            "{" => self.until("}", Self::capture),
            "," => Pattern::Comma,
            "`" => self.until("`", |it| {
                let mark = it.next();
                it.word(mark, false)
            }),
            "+" => Pattern::Costs(SLIGHT),
            "~" => Pattern::Costs(LAST_RESORT),
            "?" => Pattern::Costs(GUESS),
            text if text == "'s" || self.is_filler(text) => Pattern::Silent(text),
            text => match text.parse() {
                Ok(number) => Pattern::Numeral(number),
                Err(_) => {
                    self.require(!MARKS.contains(text));
                    let inflects = self.take("*");
                    self.word(text, inflects)
                }
            },
        }
    }

    fn is_filler(&self, word: &str) -> bool {
        !self.is_in_filler && self.filler.iter().any(|filler| filler.eq_ignore_ascii_case(word))
    }

    fn word(&mut self, text: Name, inflects: bool) -> Pattern {
        let fresh = WordId::try_from(self.words.len()).expect("few enough words");
        let id = *self.words.entry((text, inflects)).or_insert(fresh);
        if id == fresh {
            let folded = text.to_lowercase();
            for form in if inflects { forms(&folded) } else { vec![folded] } {
                self.grammar.forms.entry(form).or_default().push(id);
            }
        }
        Pattern::Word { id, text, inflects }
    }

    fn capture(&mut self) -> Pattern {
        let variable = self.next();
        if self.take("=") {
            return Pattern::Constant(variable, self.term());
        }
        if !self.take(":") {
            return Pattern::Capture(variable, self.rule_id(variable));
        }
        if self.take("^") {
            let recall = match self.rest.first() {
                Some(&"}") => Recall::Ditto(variable),
                _ => Recall::Pronoun(self.next()),
            };
            self.grammar.recalled.push(recall);
            return Pattern::Recall(variable, recall);
        }
        let rule = self.reference();
        match self.take("+") {
            true => Pattern::List(variable, rule, self.reference()),
            false => Pattern::Capture(variable, rule),
        }
    }

    fn reference(&mut self) -> RuleId {
        let name = self.next();
        self.rule_id(name)
    }

    fn rule_id(&self, name: Name) -> RuleId {
        self.require(self.names.contains_key(name));
        self.names[name]
    }

    /// A term, or a refusal's cause and remedy, each of which may go on in a second string.
    fn meaning(&mut self) -> Result<Term, Problem> {
        if !self.take("refused") {
            return Ok(self.term());
        }
        let cause = self.text();
        self.expect("|");
        Err(Problem::new(cause, self.text()))
    }

    fn text(&mut self) -> String {
        let mut parts = Vec::new();
        while self.rest.first().is_some_and(|next| next.starts_with('"')) {
            parts.push(self.next().trim_matches('"').replace('`', "\""));
        }
        parts.join(" ")
    }

    fn term(&mut self) -> Term {
        match self.next() {
            "null" => Term::Null,
            "true" => Term::Flag(true),
            "false" => Term::Flag(false),
            "$" => {
                let name = self.next();
                Term::Variable(
                    name,
                    Arc::new(if self.take("?") { self.term() } else { Term::Null }),
                )
            }
            "@" => {
                let name = self.next();
                self.expect("(");
                Term::Call(name, self.terms(")").into())
            }
            "[" => Term::List(self.terms("]").into()),
            "{" => self.record(),
            text if text.starts_with('"') => Term::Word(text.trim_matches('"')),
            text => text.parse().map_or_else(|_| self.variant(text), Term::Number),
        }
    }

    fn variant(&mut self, name: Name) -> Term {
        self.require(!MARKS.contains(name));
        let content = if self.take("{") {
            self.record()
        } else if self.take("(") {
            one_or(self.terms(")"), |terms| Term::List(terms.into()))
        } else {
            return Term::Word(name);
        };
        Term::Record([(name, content)].into())
    }

    fn terms(&mut self, end: &str) -> Vec<Term> {
        if self.take(end) {
            Vec::new()
        } else {
            self.until(end, |it| it.separated(",", Self::term))
        }
    }

    /// A field that is only a variable is named after it.
    fn record(&mut self) -> Term {
        let field = |it: &mut Self| match *it.rest {
            ["$", name, ..] => (name, it.term()),
            _ => (it.until(":", Self::next), it.term()),
        };
        Term::Record(self.until("}", |it| it.separated(",", field)).into())
    }

    fn separated<T>(&mut self, mark: &str, read: fn(&mut Self) -> T) -> Vec<T> {
        let mut all = vec![read(self)];
        while self.take(mark) {
            all.push(read(self));
        }
        all
    }

    fn until<T>(&mut self, end: &str, read: impl FnOnce(&mut Self) -> T) -> T {
        let inside = read(self);
        self.expect(end);
        inside
    }

    fn next(&mut self) -> Name {
        self.require(!self.rest.is_empty());
        let next = self.rest[0];
        self.rest = &self.rest[1..];
        next
    }

    fn take(&mut self, token: &str) -> bool {
        self.rest.first() == Some(&token) && self.next() == token
    }

    fn expect(&mut self, token: &str) {
        let is_there = self.take(token);
        self.require(is_there);
    }

    fn require(&self, holds: bool) {
        assert!(holds, "`{}` is wrong before `{}`", self.line.join(" "), self.rest.join(" "));
    }
}

fn one_or<T>(mut parts: Vec<T>, many: fn(Vec<T>) -> T) -> T {
    if parts.len() == 1 { parts.remove(0) } else { many(parts) }
}
