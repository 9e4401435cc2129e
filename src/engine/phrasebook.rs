//! The tests that every game's language must pass: a table of typed lines, and the grammar's laws.

use std::collections::BTreeSet;

use super::fuzz::sized;
use super::sentences::{List, readings, recorded, write};
use super::typed::Interpreter;
use super::{Narrator, Said, SaidIn, Seat, View};
use crate::dice::Quick;
use crate::orders::{Fault, Line, Miss, Mode};

const STANDING: &str = "standing: ";

/// What one seat's lines come to, legal or not.
pub struct Phrasebook<'a, G: Narrator>(pub View<'a, G>);

impl<G: Narrator> Phrasebook<'_, G> {
    /// The canonical sentences, with ` / ` between. Here and in `typed`, `standing: ` marks the list.
    pub fn understand(&self, typed: &str) -> Result<String, Fault> {
        let (mut interpreter, mut all) = (Interpreter::new(self.0), Vec::new());
        for (list, text) in typed.split(" // ").map(listed) {
            let said = interpreter.read(list, &Line { number: 1, item: text.into() }, &mut all)?;
            all.extend(said.into_iter().map(|item| (list, Line { number: 1, item })));
        }
        Ok(Vec::from_iter(all.iter().map(|(_, line)| self.write(&line.item))).join(" / "))
    }

    fn write(&self, said: &SaidIn<G>) -> String {
        format!("{}{}", if said.is_order() { "" } else { STANDING }, write::<G>(self.0.setup, said))
    }

    /// Checks each `TYPED => MEANING` of a table. See `tests/sentences/README.md`.
    pub fn assert_table(&self, table: &str) {
        let rows = table.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
        let wrong = rows.filter_map(|row| {
            let (typed, wanted) = row.split_once(" => ").unwrap_or((row, row));
            let found = self.understand(typed);
            let is_right = match (&found, wanted.split_at(2)) {
                (Err(fault), ("? ", suggestion)) => {
                    fault.suggestion.as_deref() == Some(suggestion.trim_matches('-'))
                }
                (Err(fault), ("! ", words)) => {
                    words.split(" ... ").all(|it| fault.problem.to_string().contains(it))
                }
                (Ok(found), _) => {
                    let shouted =
                        self.understand(&typed.to_uppercase().replace("STANDING", "standing"));
                    // Free text keeps its case.
                    found == wanted && shouted.is_ok_and(|it| it.eq_ignore_ascii_case(found))
                }
                _ => false,
            };
            (!is_right).then(|| format!("{row}\n    {found:?}\n"))
        });
        let wrong = String::from_iter(wrong);
        assert!(wrong.is_empty(), "{wrong}");
    }

    /// Holds random sentences of the grammar to its laws. `slots` has names for each of its slots.
    pub fn assert_laws(&self, slots: &[(&str, &[&str])]) {
        let (View { setup, seat, .. }, mut luck) = (self.0, Quick::new(1));
        let (mut canonical, mut wrong) = (BTreeSet::new(), BTreeSet::new());
        for (rule, list) in [("order", List::Orders), ("standing", List::Standing)] {
            let samples = (0..sized(500, 20_000))
                .filter_map(|_| G::grammar().sample(rule, slots, &mut |it| luck.below(it)));
            for typed in samples {
                match readings::<G>(setup, seat, list, &typed, Mode::Typed) {
                    Ok(all) => {
                        let all = G::narrow(self.0, all).unwrap_or_default();
                        canonical.extend(all.iter().flatten().map(|said| self.write(said)));
                    }
                    Err(Miss::Refused(problem)) if problem.cause.contains("cannot be ordered") => {
                        wrong.insert(format!("{typed}: {problem}\n"));
                    }
                    Err(_) => {}
                }
            }
        }
        assert!(canonical.len() > 100, "only {} sentences were read", canonical.len());
        wrong.extend(canonical.iter().filter_map(|it| self.has_one_meaning(it).err()));
        wrong.extend(
            canonical.iter().step_by(10).filter_map(|it| self.hangs_on_every_word(it).err()),
        );
        assert!(
            wrong.is_empty(),
            "{} are wrong:\n{}",
            wrong.len(),
            String::from_iter(wrong.into_iter().take(40))
        );
    }

    /// A canonical sentence has one reading, typed or recorded, and that is written the same.
    fn has_one_meaning(&self, canonical: &str) -> Result<(), String> {
        let (View { setup, seat, .. }, (list, text)) = (self.0, listed(canonical));
        let stored = recorded::<G>(setup, seat, list, text).map(|said| self.write(&said));
        match self.understand(canonical) {
            Ok(typed) if typed == canonical && stored.as_deref() == Ok(canonical) => Ok(()),
            typed => Err(format!("{canonical}\n    {typed:?}\n")),
        }
    }

    /// No word is put into a sentence, or in the place of one that counts, without effect.
    fn hangs_on_every_word(&self, canonical: &str) -> Result<(), String> {
        let (View { setup, seat, .. }, (list, text)) = (self.0, listed(canonical));
        let words = Vec::from_iter(text.split(' '));
        let meaning = |text: &str| readings::<G>(setup, seat, list, text, Mode::Typed).ok();
        let meant = meaning(text);
        for (at, word) in words.iter().enumerate() {
            let next = word.trim_end_matches(',').parse::<u8>().map(|it| (it + 1).to_string());
            let inserted = ["not", "never", "quietly", "9"].map(|new| (new.to_owned(), at));
            for (new, rest) in inserted.into_iter().chain(next.map(|new| (new, at + 1))) {
                let changed = [&words[..at], &[&new], &words[rest..]].concat().join(" ");
                if meaning(&changed) == meant {
                    return Err(format!("{changed}\n    is taken for {canonical}\n"));
                }
            }
        }
        Ok(())
    }
}

fn listed(line: &str) -> (List, &str) {
    line.strip_prefix(STANDING).map_or((List::Orders, line), |text| (List::Standing, text))
}

/// A line that is one order, whatever the position.
pub fn read_order<G: Narrator>(
    setup: &G::Setup,
    seat: Seat,
    text: &str,
) -> Result<G::Order, String> {
    match sole::<G>(setup, seat, List::Orders, text)? {
        Said::Order(order) => Ok(order),
        other => Err(format!("{text} is {other:?}")),
    }
}

pub fn read_standing<G: Narrator>(
    setup: &G::Setup,
    seat: Seat,
    text: &str,
) -> Result<G::Standing, String> {
    match sole::<G>(setup, seat, List::Standing, text)? {
        Said::Standing(order) => Ok(order),
        other => Err(format!("{text} is {other:?}")),
    }
}

fn sole<G: Narrator>(
    setup: &G::Setup,
    seat: Seat,
    list: List,
    text: &str,
) -> Result<SaidIn<G>, String> {
    match readings::<G>(setup, seat, list, text, Mode::Typed).map(|all| all.concat()) {
        Ok(mut all) if all.len() == 1 => Ok(all.remove(0)),
        other => Err(format!("{text} is {other:?}")),
    }
}
