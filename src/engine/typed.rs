//! Understanding a line as a person typed it, or telling them what to type instead.

use std::cell::OnceCell;
use std::cmp::Reverse;

use super::sentences::{List, readings, recorded, write};
use super::{Narrator, SaidIn, View};
use crate::orders::limits::check_sentence;
use crate::orders::{Fault, Lexicon, Line, Miss, Mode, Problem, Readings, fold};
use crate::page::{Block, listed};

/// Of one list's faults, only so many get a suggestion or an example made for them.
const MOST_HELPED: usize = 20;
/// A fault shows at most so many meanings.
const MOST_SHOWN: usize = 4;

/// Reads one seat's lines, by that seat's view and no other.
pub struct Interpreter<'a, G: Narrator> {
    view: View<'a, G>,
    examples: OnceCell<Vec<String>>,
    helped: usize,
    passage: Option<Passage<G>>,
}

/// The last line that was read, with those that it goes on from.
struct Passage<G: Narrator> {
    list: List,
    text: String,
    said: Vec<SaidIn<G>>,
}

impl<'a, G: Narrator> Interpreter<'a, G> {
    pub fn new(view: View<'a, G>) -> Self {
        Self { view, examples: OnceCell::new(), helped: 0, passage: None }
    }

    /// All that the line says, if it has one meaning. `earlier` is what the lines before it said:
    /// a line that goes on from the last of them may take that back, and say it anew.
    pub fn read(
        &mut self,
        list: List,
        line: &Line,
        earlier: &mut Vec<(List, Line<SaidIn<G>>)>,
    ) -> Result<Vec<SaidIn<G>>, Fault> {
        let passage = self.passage.take().filter(|passage| passage.list == list);
        let miss = match self.sole(list, &line.item) {
            Ok(said) => {
                self.passage = Some(Passage { list, text: line.item.clone(), said: said.clone() });
                return Ok(said);
            }
            Err(miss) => miss,
        };
        let after = passage.as_ref().and_then(|passage| self.continued(passage, &line.item));
        let Some((before, after)) = passage.zip(after) else {
            return Err(self.fault(list, line, miss));
        };
        let kept = before.said.iter().zip(&after.said).take_while(|(old, new)| old == new).count();
        earlier.truncate(earlier.len().saturating_sub(before.said.len() - kept));
        Ok(self.passage.insert(after).said[kept..].to_vec())
    }

    fn sole(&self, list: List, text: &str) -> Result<Vec<SaidIn<G>>, Miss> {
        let all = readings::<G>(self.view.setup, self.view.seat, list, text, Mode::Typed)?;
        let mut all = G::narrow(self.view, all).map_err(Miss::Refused)?;
        if all.len() == 1 {
            return self.storable(all.swap_remove(0), text).map_err(Miss::Refused);
        }
        let remedy = format!("Write {}.", self.choices(&all));
        Err(Miss::Ambiguous(Problem::new("This line could mean more than one thing.", remedy)))
    }

    /// The passage with one more line, which has a pronoun or opens with the likes of `otherwise`.
    /// Only a fallback may change what was said before.
    fn continued(&self, passage: &Passage<G>, text: &str) -> Option<Passage<G>> {
        // Free text would swallow whatever came after it.
        let before = G::lexicon(self.view.setup, self.view.seat).prepare(&passage.text);
        before.is_none_or(|it| it.text.is_none()).then_some(())?;
        let words = fold(text);
        let is = |class, word: &String| G::grammar().words_of(class).contains(&word.as_str());
        let is_fallback = is("fallback", words.first()?);
        let text = format!(
            "{}{} {text}",
            passage.text.trim_end_matches('.'),
            if is_fallback { "," } else { ";" }
        );
        let leans = is_fallback || words.iter().any(|word| is("leaning", word));
        (leans && check_sentence(&text).is_ok()).then_some(())?;
        let said = self.sole(passage.list, &text).ok()?;
        let goes_on = said.len() > passage.said.len() && said.starts_with(&passage.said);
        (is_fallback || goes_on).then_some(Passage { list: passage.list, text, said })
    }

    /// A plan that could not be read back would leave the game unable to go on.
    fn storable(&self, all: Vec<SaidIn<G>>, typed: &str) -> Result<Vec<SaidIn<G>>, Problem> {
        let View { setup, seat, .. } = self.view;
        let reads_back = |said: &SaidIn<G>| {
            let list = if said.is_order() { List::Orders } else { List::Standing };
            let text = write::<G>(setup, said);
            text == typed || recorded::<G>(setup, seat, list, &text).as_ref() == Ok(said)
        };
        let problem = Problem::new("This line has too many parts.", "Use several lines.");
        if all.iter().all(reads_back) { Ok(all) } else { Err(problem) }
    }

    fn fault(&mut self, list: List, line: &Line, miss: Miss) -> Fault {
        self.helped += 1;
        if self.helped > MOST_HELPED || matches!(miss, Miss::Ambiguous(_)) {
            return miss.problem(|| self.examples()[0].clone()).unreadable(line.number);
        }
        let View { setup, seat, .. } = self.view;
        let guesses = readings::<G>(setup, seat, list, &line.item, Mode::Guessing).ok();
        let guesses = guesses.and_then(|all| G::narrow(self.view, all).ok()).unwrap_or_default();
        let is_misplaced =
            list == List::Standing && guesses.iter().flatten().any(|it| it.is_order());
        let is_refused = matches!(miss, Miss::Refused(_));
        let Problem { mut cause, mut remedy } = miss.problem(|| self.example(list, &line.item));
        if is_misplaced && !is_refused {
            cause = "This is an order for one turn, and not a standing order.".into();
            remedy = format!("Put {} under orders: instead.", self.choices(&guesses));
        } else if guesses == [[]] {
            cause = if is_refused { cause } else { "No order is needed for this.".into() };
            remedy = if is_refused { remedy } else { "Leave the line out.".into() };
        } else if (1..=MOST_SHOWN).contains(&guesses.len()) {
            let advice = if is_refused { remedy + " " } else { String::new() };
            remedy = format!("{advice}Did you mean {}?", self.choices(&guesses));
        }
        let suggestion = (guesses.len() == 1).then(|| self.line(&guesses[0]));
        Fault { suggestion, ..Problem::new(cause, remedy).unreadable(line.number) }
    }

    /// One line that says all this.
    fn line(&self, all: &[SaidIn<G>]) -> String {
        Vec::from_iter(all.iter().map(|said| write::<G>(self.view.setup, said))).join("; ")
    }

    fn choices(&self, readings: &Readings<SaidIn<G>>) -> String {
        let quoted = |all: &Vec<SaidIn<G>>| format!("\"{}\"", self.line(all));
        listed(readings.iter().take(MOST_SHOWN).map(quoted), "or")
    }

    /// The example that is most like what was typed.
    fn example(&self, list: List, typed: &str) -> String {
        let View { setup, seat, .. } = self.view;
        let stems = |text: &str| Vec::from_iter(fold(text).iter().map(|word| format!("{word:.4}")));
        let (typed, mut examples) = (stems(typed), Vec::from_iter(self.examples()));
        examples.sort_by_cached_key(|example| {
            Reverse(stems(example).iter().filter(|it| it.len() > 3 && typed.contains(it)).count())
        });
        let is_apt = |example: &&&String| recorded::<G>(setup, seat, list, example).is_ok();
        examples.iter().find(is_apt).unwrap_or(&examples[0]).to_string()
    }

    /// Orders that the seat could give now, and then the reference's with the seat's own pieces.
    fn examples(&self) -> &[String] {
        self.examples.get_or_init(|| {
            let stand_ins = G::stand_ins(self.view);
            let recast = |word: &str| {
                let name = word.trim_end_matches(',').trim_end_matches("'s");
                let stand_in = stand_ins.iter().find(|(printed, _)| *printed == name);
                stand_in.map_or(word.into(), |(printed, own)| word.replace(printed, own))
            };
            let mut examples = G::examples(self.view);
            for block in G::reference().blocks {
                let Block::Verbatim(lines) = block else { continue };
                let line = |line: &str| Vec::from_iter(line.split(' ').map(recast)).join(" ");
                examples.extend(lines.lines().filter_map(|it| it.strip_prefix("  - ")).map(line));
            }
            examples.into_iter().chain(["pass".into()]).collect()
        })
    }
}
