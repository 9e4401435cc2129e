//! What a line means, or why it means nothing.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::chart::Chart;
use super::lexicon::{Lexicon, Prepared, WithText};
use super::line::{Line, Mode};
use super::matched::Match;
use super::meanings::meanings;
use super::rule::{Body, Cost, GUESS, Grammar, LAST_RESORT, RuleId};
use super::sieve::Sieve;
use crate::orders::english;
use crate::orders::{Problem, fold};

/// A line with more unknown words than this gets no suggestion.
const MOST_UNKNOWN: usize = 3;

/// A line is read as cheaply as it can be, by allowing each of these costs in turn.
const COSTS: [Cost; 3] = [0, LAST_RESORT / 2, GUESS - 1];
const GUESSES: [Cost; 2] = [2 * GUESS - 1, 4 * GUESS - 1];

const UNCLEAR: &str = "The line does not say who is meant, or what.";

/// Refuses a thing said that makes no sense.
pub type Vet<'a, T> = &'a dyn Fn(&T) -> Result<(), Problem>;

/// The ways in which a line is read. Each is a list of things said, and there is at least one.
pub type Readings<T> = Vec<Vec<T>>;

/// A line that speaks of a whole list.
pub enum Directive {
    /// With any orders that follow on the line.
    AsSuggested(Option<String>),
    /// The standing orders that are in force are cancelled.
    NoStanding,
}

/// Why a line has no reading.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Miss {
    /// It is understood, and makes no sense.
    Refused(Problem),
    /// It has several meanings, which the problem shows.
    Ambiguous(Problem),
    /// With the cause, which names the word.
    Unknown(String),
}

impl Miss {
    /// `example` shows how such a line is written.
    pub fn problem(self, example: impl FnOnce() -> String) -> Problem {
        match self {
            Self::Refused(problem) | Self::Ambiguous(problem) => problem,
            Self::Unknown(cause) => {
                Problem::new(cause, format!("Write it like this: {}", example()))
            }
        }
    }
}

type Candidate = (Cost, Result<Vec<Value>, Problem>);

impl Grammar {
    /// The best readings of `text` as the rule of this name, with every word accounted for.
    pub fn read<T: DeserializeOwned + PartialEq>(
        &self,
        rule: &str,
        text: &str,
        mode: Mode,
        lexicon: &dyn Lexicon,
        vet: Vet<'_, T>,
    ) -> Result<Readings<T>, Miss> {
        let Some(Prepared { line, text, doubt }) = lexicon.prepare(text) else {
            return self.read_words(rule, text, mode, lexicon, vet);
        };
        let with_text = text.as_ref().map(|text| WithText(lexicon, text));
        let lexicon = with_text.as_ref().map_or(lexicon, |it| it);
        match self.read_words(rule, &line, mode, lexicon, vet) {
            Ok(readings) => doubt.map_or(Ok(readings), |doubt| Err(Miss::Refused(doubt))),
            Err(Miss::Unknown(cause)) => Err(Miss::Unknown(cause.replace(Prepared::MARK, "..."))),
            Err(other) => Err(other),
        }
    }

    fn read_words<T: DeserializeOwned + PartialEq>(
        &self,
        rule: &str,
        text: &str,
        mode: Mode,
        lexicon: &dyn Lexicon,
        vet: Vet<'_, T>,
    ) -> Result<Readings<T>, Miss> {
        let words = english::words(text);
        if let [first, second, ..] = &words[..]
            && text.trim_end().ends_with('?')
            && self.words_of("inquiry").contains(&first.as_str())
            && second != "you"
        {
            return Err(Miss::Unknown("This is a question, and not an order.".into()));
        }
        let line = self.line(&words, mode, lexicon);
        let sieve = Sieve::new(self, &line);
        let limits = if mode == Mode::Guessing { &GUESSES[..] } else { &COSTS };
        let mut miss =
            Miss::Refused(Problem::new("This line has too many parts.", "Use several lines."));
        for &most in limits {
            let mut chart = Chart::new(self, lexicon, &line, most).through(&sieve);
            let Some(matches) = chart.whole(self.rule(rule)) else { break };
            match best(candidates(&matches, mode, lexicon), vet) {
                Ok(readings) => return Ok(readings),
                Err(Some(problem)) if mode == Mode::Typed && most >= LAST_RESORT => {
                    miss = Miss::Unknown(problem.cause);
                }
                // A last resort is no way round a line that makes no sense as it plainly reads.
                Err(Some(problem)) if most > 0 && mode == Mode::Typed => {
                    return Err(Miss::Refused(problem));
                }
                Err(Some(problem)) => miss = Miss::Refused(problem),
                Err(None) if limits.last() != Some(&most) => {}
                Err(None) if !matches.is_empty() => miss = Miss::Unknown(UNCLEAR.into()),
                Err(None) => {
                    let mut chart = Chart::new(self, lexicon, &line, most);
                    if chart.whole(self.rule(rule)).is_some() {
                        miss = Miss::Unknown(self.cause(&line, lexicon, &chart));
                    }
                }
            }
        }
        Err(miss)
    }

    pub fn directive(&self, text: &str, lexicon: &dyn Lexicon) -> Option<Directive> {
        let words = english::words(text);
        let classes = ["no-standing", "as-suggested", "as-suggested-but"].map(|it| self.rule(it));
        let bare = Line::new(self, &words, Mode::Typed);
        let sieve = Sieve::new(self, &bare);
        if !classes.iter().any(|&class| sieve.lets(class)) {
            return None;
        }
        let line = self.line(&words, Mode::Typed, lexicon);
        let mut chart = Chart::new(self, lexicon, &line, 0);
        let [no_standing, as_suggested, as_suggested_but] =
            classes.map(|class| chart.ends(class, 0).into_iter().max());
        let is_all = |end: Option<usize>| end.and_then(|end| line.cost_to_end(end)).is_some();
        if is_all(no_standing) {
            Some(Directive::NoStanding)
        } else if is_all(as_suggested) {
            Some(Directive::AsSuggested(None))
        } else {
            as_suggested_but.map(|end| Directive::AsSuggested(Some(words[end..].join(" "))))
        }
    }

    /// Whether the canonical words for `meaning` mean just that.
    pub fn reads_back<T: Serialize + DeserializeOwned + PartialEq>(
        &self,
        rule: &str,
        meaning: &T,
        lexicon: &dyn Lexicon,
    ) -> bool {
        let readings = self.read::<T>(
            rule,
            &self.write(rule, meaning, lexicon),
            Mode::Typed,
            lexicon,
            &|_| Ok(()),
        );
        readings.is_ok_and(|readings| readings == [std::slice::from_ref(meaning)])
    }

    /// Whether a name opens like something else that a sentence may have.
    pub fn could_mistake(&self, name: &str) -> bool {
        let words = english::words(name);
        let is_plain = |word: &String| word.chars().all(char::is_alphabetic);
        let is_odd = words != fold(name) || words.is_empty() || !words.iter().all(is_plain);
        is_odd || Line::new(self, &words, Mode::Typed).is_term(0)
    }

    /// The things that a question names, if it has one meaning.
    pub fn read_question<T: DeserializeOwned + PartialEq>(
        &self,
        rule: &str,
        text: &str,
        lexicon: &dyn Lexicon,
        example: &str,
    ) -> Result<Vec<T>, Problem> {
        let spelt = |readings: &Readings<Value>| {
            let words = |value: &Value| self.write_as(&format!("{rule}-item"), value, lexicon);
            let reading = |all: &Vec<Value>| Vec::from_iter(all.iter().filter_map(words)).join(" ");
            Vec::from_iter(readings.iter().map(reading)).join(" or ")
        };
        let read = |mode| self.read(rule, text, mode, lexicon, &|_| Ok(()));
        let mut readings = read(Mode::Typed).map_err(|miss| {
            let (guesses, problem) =
                (read(Mode::Guessing).unwrap_or_default(), miss.problem(|| example.into()));
            match guesses.is_empty() {
                true => problem,
                false => Problem::new(problem.cause, format!("Did you mean {}?", spelt(&guesses))),
            }
        })?;
        if readings.len() > 1 {
            let cause = format!("This could be {}.", spelt(&readings));
            return Err(Problem::new(cause, "Write more of the name."));
        }
        readings.swap_remove(0).iter().map(decoded).collect()
    }

    fn line<'a>(&'a self, words: &'a [String], mode: Mode, lexicon: &dyn Lexicon) -> Line<'a> {
        let mut line = Line::new(self, words, mode);
        let (mut chart, filler) = (Chart::new(self, lexicon, &line, 0), self.rule("filler"));
        let filler = Vec::from_iter((0..words.len()).map(|at| chart.ends(filler, at)));
        let (mut unknown, mut asides) = (Vec::new(), Vec::new());
        if mode == Mode::Guessing {
            unknown.extend(self.unknown(&line, lexicon).take(MOST_UNKNOWN));
            line.mend(self, &unknown);
            let [purposes, cruxes] = ["aside", "crux"].map(|class| self.words_of(class));
            let tail = (1..words.len()).rev().take_while(|&at| !cruxes.contains(&&*words[at]));
            asides
                .extend(tail.filter(|&at| at + 2 < words.len() && purposes.contains(&&*words[at])));
        }
        line.skip(&filler, &unknown, &asides);
        line
    }

    pub(super) fn rule(&self, name: &str) -> RuleId {
        self.id(name).unwrap_or_else(|| panic!("the grammar has no rule called {name}"))
    }

    /// The places of the words that are neither the grammar's nor part of a name.
    fn unknown<'a>(
        &'a self,
        line: &'a Line<'_>,
        lexicon: &'a dyn Lexicon,
    ) -> impl Iterator<Item = usize> + 'a {
        let slots = self.rules.iter().filter(|rule| matches!(rule.body, Body::Slot));
        let mut named = 0;
        (0..line.words.len()).filter(move |&at| {
            let names = slots.clone().flat_map(|slot| lexicon.read(slot.name, line.phrase(at)));
            named = names.map(|name| at + name.length).fold(named, usize::max);
            named <= at && !line.is_term(at)
        })
    }

    fn cause(&self, line: &Line<'_>, lexicon: &dyn Lexicon, chart: &Chart<'_, '_>) -> String {
        let (reached, wanted) = (chart.reached, &chart.wanted);
        let quoted = |words: &[String]| {
            let words = words.iter().skip_while(|word| [",", ";"].contains(&word.as_str()));
            format!(
                "\"{:.60}\"",
                Vec::from_iter(words.take(5).cloned()).join(" ").replace(" ,", ",")
            )
        };
        let rest = &line.words[reached..];
        let wanted = wanted[..wanted.len().min(3)].join(" or ");
        match self.unknown(line, lexicon).next() {
            Some(at) => format!("The word {} is not understood.", quoted(&line.words[at..=at])),
            None if rest.is_empty() && wanted.is_empty() => {
                "This is not a whole order, or not a plain one.".into()
            }
            None if rest.is_empty() => format!("The sentence stops where {wanted} should come."),
            None if reached == 0 => format!("No order begins with {}.", quoted(rest)),
            None => format!("The words {} are not understood here.", quoted(rest)),
        }
    }
}

/// Every meaning of the matches, the cheapest first. Only a guess is wanted when guessing.
fn candidates(matches: &[Match], mode: Mode, lexicon: &dyn Lexicon) -> Vec<Candidate> {
    let mut candidates = Vec::new();
    for found in matches.iter().filter(|found| mode != Mode::Guessing || found.cost >= GUESS) {
        let place = candidates.partition_point(|&(cost, _)| cost <= found.cost);
        let meanings = meanings(found, lexicon).into_iter().map(|meaning| (found.cost, meaning));
        candidates.splice(place..place, meanings);
    }
    candidates
}

/// The cheapest candidates that make sense, or else what is wrong with the first, if there is one.
fn best<T: DeserializeOwned + PartialEq>(
    candidates: Vec<Candidate>,
    vet: Vet<'_, T>,
) -> Result<Readings<T>, Option<Problem>> {
    let (mut readings, mut least, mut problem) = (Vec::new(), Cost::MAX, None);
    let sensible = |value: &Value| decoded(value).and_then(|said| vet(&said).map(|()| said));
    for (cost, values) in candidates {
        if cost > least {
            break;
        }
        match values.and_then(|values| values.iter().map(sensible).collect()) {
            Ok(reading) if readings.contains(&reading) => {}
            Ok(reading) => {
                least = cost;
                readings.push(reading);
            }
            Err(new) => problem = problem.or(Some(new)),
        }
    }
    if readings.is_empty() { Err(problem) } else { Ok(readings) }
}

/// It fails only if the grammar has a mistake.
fn decoded<T: DeserializeOwned>(value: &Value) -> Result<T, Problem> {
    T::deserialize(value)
        .map_err(|error| Problem::new(format!("This cannot be ordered: {error}."), "Change it."))
}
