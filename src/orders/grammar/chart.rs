//! Finding every way in which a grammar reads a line.
//!
//! Each rule is tried once at each word, and all that it finds there is kept. Nothing is decided
//! by the order of the rules, so a line with two meanings always shows both.

use std::rc::Rc;
use std::sync::Arc;

use foldhash::HashMap;

use super::lexicon::Lexicon;
use super::line::Line;
use super::matched::{Match, Mention};
use super::rule::{Body, Cost, GUESS, Grammar, Pattern, RuleId, SLIGHT, Sense};
use super::sieve::Sieve;
use super::term::{Name, Recall, Term};
use crate::orders::Problem;
use crate::orders::names::Fit;

/// A typed line that takes more steps than this for each word is refused.
const STEPS_PER_WORD: usize = 8_000;
const LARGEST_NUMBER: i64 = 255;

/// A wording that has been matched as far as `at`.
#[derive(Clone, Copy)]
struct State {
    at: usize,
    cost: Cost,
    /// The last of its variables, as an index into [`Chart::bound`].
    bound: Option<usize>,
}

struct Bound {
    name: Name,
    found: Match,
    earlier: Option<usize>,
}

type Then<'t, 'a, 'g> = &'t mut dyn FnMut(&mut Chart<'a, 'g>, State);

pub struct Chart<'a, 'g> {
    grammar: &'g Grammar,
    lexicon: &'a dyn Lexicon,
    line: &'a Line<'a>,
    sieve: Option<&'a Sieve<'g>>,
    /// What each rule finds at each word.
    known: HashMap<(RuleId, usize), Rc<[Match]>>,
    /// What most of them find.
    nothing: Rc<[Match]>,
    bound: Vec<Bound>,
    steps: usize,
    /// Nothing that costs more is pursued.
    most: Cost,
    /// How many words the longest attempt has read, and what it could have taken next.
    pub reached: usize,
    pub wanted: Vec<Name>,
}

impl<'a, 'g> Chart<'a, 'g> {
    pub fn new(
        grammar: &'g Grammar,
        lexicon: &'a dyn Lexicon,
        line: &'a Line<'a>,
        most: Cost,
    ) -> Self {
        let patience = if line.mode.is_stored() { 20 } else { 1 } * STEPS_PER_WORD;
        Self {
            grammar,
            lexicon,
            line,
            sieve: None,
            known: HashMap::default(),
            nothing: Rc::default(),
            bound: vec![],
            steps: (line.words.len() + 1) * patience,
            most,
            reached: 0,
            wanted: vec![],
        }
    }

    /// It finds the same readings sooner, but no longer how far a failed one gets.
    pub fn through(self, sieve: &'a Sieve<'g>) -> Self {
        Self { sieve: Some(sieve), ..self }
    }

    /// The readings of the whole line as `rule`, unless there are too many to try.
    pub fn whole(&mut self, rule: RuleId) -> Option<Vec<Match>> {
        self.known.reserve(self.grammar.rules.len() / 2);
        let matches = self.matches(rule, 0);
        let finished = matches.iter().filter_map(|found| {
            let cost = found.cost + self.line.cost_to_end(found.end)?;
            (cost <= self.most).then(|| Match { cost, ..found.clone() })
        });
        (self.steps > 0).then(|| finished.collect())
    }

    /// Where the phrases of a class that begin at `at` may end.
    pub fn ends(&mut self, class: RuleId, at: usize) -> Vec<usize> {
        let (mut ends, state) = (Vec::new(), State { at, cost: 0, bound: None });
        if let Body::Class(pattern) = &self.grammar.rules[class].body {
            self.walk(pattern, state, &mut |_, end| ends.push(end.at));
        }
        ends
    }

    fn matches(&mut self, id: RuleId, at: usize) -> Rc<[Match]> {
        if let Some(known) = self.known.get(&(id, at)) {
            return known.clone();
        }
        let (rule, mut found) = (&self.grammar.rules[id], Vec::new());
        self.known.insert((id, at), self.nothing.clone());
        match (&rule.body, self.sieve) {
            (Body::Senses(senses), Some(sieve)) => {
                for (sense, wording) in sieve.wordings(id, senses) {
                    self.wording(sense, wording, at, &mut found);
                }
            }
            (Body::Senses(senses), None) => {
                for sense in senses {
                    sense.wordings.iter().for_each(|it| self.wording(sense, it, at, &mut found));
                }
            }
            (Body::Number(least), _) => self.numbers(*least, at, &mut found),
            _ => self.names(rule.name, at, &mut found),
        }
        let is_next = self.line.starts(at).iter().any(|&(start, _)| start == self.reached);
        if at == self.reached || is_next {
            self.wanted.extend(rule.label.filter(|label| !self.wanted.contains(label)));
        }
        if found.is_empty() {
            return self.nothing.clone();
        }
        self.known.entry((id, at)).insert_entry(found.into()).get().clone()
    }

    fn wording(&mut self, sense: &Sense, wording: &Pattern, at: usize, found: &mut Vec<Match>) {
        self.walk(wording, State { at, cost: 0, bound: None }, &mut |chart, state| {
            let new = chart.meaning(sense, state);
            chart.keep(new, found);
        });
    }

    fn meaning(&self, sense: &Sense, state: State) -> Match {
        let mut found = match &sense.meaning {
            Ok(term) => Match::new(state.at, state.cost, self.filled(term, state)),
            Err(problem) => Match::refused(state.at, state.cost, problem.clone()),
        };
        for Bound { found: part, .. } in self.variables(state) {
            found.mentions = found.mentions.and(part.mentions.all());
            found.refusal = part.refusal.clone().or(found.refusal);
        }
        found
    }

    fn filled(&self, template: &Term, state: State) -> Term {
        template.replaced(&|part| {
            let Term::Variable(name, default) = part else { return None };
            let bound = self.variables(state).find(|bound| bound.name == *name);
            Some(bound.map_or_else(|| self.filled(default, state), |it| it.found.term.clone()))
        })
    }

    fn variables(&self, state: State) -> impl Iterator<Item = &Bound> {
        let at = |index: Option<usize>| index.map(|index| &self.bound[index]);
        std::iter::successors(at(state.bound), move |bound| at(bound.earlier))
    }

    /// Adds a match, unless as cheap a one has the same words and meaning. Says whether it did.
    fn keep(&mut self, new: Match, found: &mut Vec<Match>) -> bool {
        self.steps = self.steps.saturating_sub(found.len());
        if new.cost > self.most {
            return false;
        }
        let is_same = |old: &&mut Match| {
            old.end == new.end
                && old.refusal.is_some() == new.refusal.is_some()
                && (new.refusal.is_some() || old.term == new.term)
        };
        match found.iter_mut().find(is_same) {
            Some(old) if old.cost < new.cost => return false,
            Some(old) if old.cost == new.cost => {
                let unheard =
                    new.mentions.all().iter().filter(|it| !old.mentions.all().contains(it));
                old.mentions = old.mentions.and(&Vec::from_iter(unheard.cloned()));
                return false;
            }
            Some(old) => *old = new,
            None => found.push(new),
        }
        true
    }

    fn numbers(&mut self, least: i64, at: usize, found: &mut Vec<Match>) {
        for &(start, cost) in self.line.starts(at) {
            let Some((number, length)) = self.line.number(start) else { continue };
            let cause = format!("This number must be from {least} to {LARGEST_NUMBER}.");
            found.push(match (least..=LARGEST_NUMBER).contains(&number) {
                true => Match::new(start + length, cost, Term::Number(number)),
                false => Match::refused(start + length, cost, Problem::new(cause, "Change it.")),
            });
        }
    }

    fn names(&mut self, slot: Name, at: usize, found: &mut Vec<Match>) {
        for &(start, cost) in self.line.starts(at) {
            for name in self.lexicon.read(slot, self.line.phrase(start)) {
                let (end, cost) = match name.fit {
                    _ if name.length == 0 => (at, 0),
                    Fit::Exact => (start + name.length, cost),
                    Fit::Loose => (start + name.length, cost + SLIGHT),
                    Fit::Guess => (start + name.length, cost + GUESS),
                };
                let new = match name.meaning {
                    Ok(value) => Match::new(end, cost, Term::Found(Arc::new(value))),
                    Err(problem) => Match::refused(end, cost, problem),
                };
                self.keep(new, found);
            }
        }
    }

    /// Calls `then` for each way in which the pattern goes on from `state`.
    fn walk(&mut self, pattern: &Pattern, state: State, then: Then<'_, 'a, 'g>) {
        if self.steps == 0 || state.cost > self.most {
            return;
        }
        self.steps -= 1;
        let line = self.line;
        match pattern {
            Pattern::Word { id, .. } => {
                for &(start, skipped) in line.starts(state.at) {
                    if let Some(cost) = line.cost_as(start, *id) {
                        self.advance(state, start + 1, skipped + cost, then);
                    }
                }
            }
            Pattern::Numeral(wanted) => {
                for &(start, skipped) in line.starts(state.at) {
                    if let Some((_, length)) = line.number(start).filter(|it| it.0 == *wanted) {
                        self.advance(state, start + length, skipped, then);
                    }
                }
            }
            Pattern::Recorded if !line.mode.is_stored() => {}
            Pattern::Silent(_) | Pattern::Recorded => then(self, state),
            Pattern::Comma => then(self, State { at: line.past_comma(state.at), ..state }),
            Pattern::Costs(cost) => then(self, State { cost: state.cost + cost, ..state }),
            Pattern::Sequence(parts) => self.walk_all(parts, state, then),
            Pattern::Choice(parts) => {
                let likely = parts.iter().filter(|part| line.may_open(part));
                likely.for_each(|part| self.walk(part, state, then));
            }
            Pattern::Optional(part) => {
                then(self, state);
                self.walk(part, state, then);
            }
            Pattern::AnyOrder(parts) => self.walk_unordered(parts, 0, state, then),
            Pattern::Class(id) | Pattern::Capture(_, id) | Pattern::List(_, id, _)
                if self.sieve.is_some_and(|sieve| !sieve.lets(*id)) => {}
            Pattern::Class(id) => {
                if let Body::Class(pattern) = &self.grammar.rules[*id].body {
                    self.walk(pattern, state, then);
                }
            }
            Pattern::Capture(name, rule) => {
                for found in self.matches(*rule, state.at).iter() {
                    let found = self.mentioned(
                        found,
                        Recall::Pronoun(self.grammar.rules[*rule].name),
                        state.at,
                    );
                    self.bind(
                        name,
                        self.mentioned(&found, Recall::Ditto(name), state.at),
                        state,
                        then,
                    );
                }
            }
            Pattern::List(name, rule, link) => {
                for found in self.lists(*rule, *link, state.at) {
                    self.bind(name, found, state, then);
                }
            }
            Pattern::Constant(name, term) => {
                let found = Match::new(state.at, 0, self.filled(term, state));
                self.bind(name, self.mentioned(&found, Recall::Ditto(name), state.at), state, then);
            }
            Pattern::Recall(name, recall) => {
                self.bind(
                    name,
                    Match::new(state.at, 0, Term::Recall(*recall, state.at)),
                    state,
                    then,
                );
            }
        }
    }

    fn advance(&mut self, state: State, at: usize, cost: Cost, then: Then<'_, 'a, 'g>) {
        if state.cost + cost > self.most {
            return;
        }
        if at > self.reached {
            self.reached = at;
            self.wanted.clear();
        }
        then(self, State { at, cost: state.cost + cost, ..state });
    }

    fn walk_all(&mut self, parts: &[Pattern], state: State, then: Then<'_, 'a, 'g>) {
        match parts.split_first() {
            Some((first, rest)) => {
                self.walk(first, state, &mut |it, at| it.walk_all(rest, at, then))
            }
            None => then(self, state),
        }
    }

    /// `used` has a bit for each part that has been read. A comma may come between any two.
    fn walk_unordered(
        &mut self,
        parts: &[Pattern],
        used: u32,
        state: State,
        then: Then<'_, 'a, 'g>,
    ) {
        let unused = || parts.iter().zip(0..).filter(|(_, bit)| used >> bit & 1 == 0);
        if unused().all(|(part, _)| matches!(part, Pattern::Optional(_))) {
            then(self, state);
        }
        let start = State { at: self.line.past_comma(state.at), ..state };
        for (part, bit) in unused() {
            let part = if let Pattern::Optional(inner) = part { inner } else { part };
            self.walk(part, start, &mut |chart, next| {
                let next = if next.at == start.at { State { at: state.at, ..next } } else { next };
                chart.walk_unordered(parts, used | 1 << bit, next, then);
            });
        }
    }

    fn lists(&mut self, rule: RuleId, link: RuleId, at: usize) -> Vec<Match> {
        let Body::Class(link) = &self.grammar.rules[link].body else { return Vec::new() };
        let (mut lists, mut open) = (Vec::new(), vec![Match::new(at, 0, Term::List([].into()))]);
        let recall = Recall::Pronoun(self.grammar.rules[rule].name);
        while let Some(list) = open.pop() {
            let items = list.term.parts();
            let mut starts = Vec::new();
            let state = State { at: list.end, cost: list.cost, bound: None };
            match items.is_empty() {
                true => starts.push(state),
                false => self.walk(link, state, &mut |_, state| starts.push(state)),
            }
            for State { at, cost, .. } in starts {
                for item in self.matches(rule, at).iter().filter(|item| item.end > at) {
                    let item = self.mentioned(item, recall, at);
                    let longer = Match {
                        end: item.end,
                        cost: cost + item.cost,
                        term: Term::List(
                            items.iter().copied().chain([&item.term]).cloned().collect(),
                        ),
                        mentions: list.mentions.and(item.mentions.all()),
                        refusal: list.refusal.clone().or(item.refusal),
                    };
                    if self.keep(longer.clone(), &mut lists) && self.steps > 0 {
                        open.push(longer);
                    }
                }
            }
        }
        lists
    }

    fn mentioned(&self, found: &Match, recall: Recall, at: usize) -> Match {
        let mention = || [Mention { recall, at, term: found.term.clone() }];
        match self.grammar.recalled.contains(&recall) {
            true => Match { mentions: found.mentions.and(&mention()), ..found.clone() },
            false => found.clone(),
        }
    }

    /// A variable may be filled twice, but only with the same thing.
    fn bind(&mut self, name: Name, found: Match, state: State, then: Then<'_, 'a, 'g>) {
        if self.variables(state).all(|bound| bound.name != name || bound.found.term == found.term) {
            let (end, cost, bound) = (found.end, found.cost, Some(self.bound.len()));
            self.bound.push(Bound { name, found, earlier: state.bound });
            self.advance(State { bound, ..state }, end, cost, then);
        }
    }
}
