//! Reading conditions: what follows `if`, `unless` or `until`.

use super::parser::{Parser, STRIDES};
use super::{Clause, Condition, State, Target, Test};
use crate::orders::{Cursor, Parsed, Problem};

impl Parser<'_> {
    /// What follows `if`, or with `negated` what follows `unless`.
    pub fn condition(&mut self, negated: bool) -> Parsed<Condition> {
        let mut clauses = vec![self.clause()?];
        clauses[0].negated ^= negated;
        while !negated && self.take(&["and"]) {
            clauses.push(self.clause()?);
        }
        Ok(Condition(clauses))
    }

    fn clause(&mut self) -> Parsed<Clause> {
        if self.take(&["i hold", "i have", "i draw"]) {
            let negated = self.take(&["no"]);
            return match self.take(&["a joker", "jokers", "joker"]) {
                true => Ok(Clause { negated, test: Test::Joker }),
                false => Err(self.words.expected("\"a joker\"", "stop if I hold a joker")),
            };
        }
        let subject = match self.actor.filter(|_| self.take(&["he", "she", "they", "it"])) {
            Some(_) if self.mark.is_some() => {
                let cause = "The condition could be either about who acts or about the target.";
                return Err(Problem::new(cause, "Write the name again."));
            }
            Some(actor) => Target::One(actor),
            None => self.target(true)?,
        };
        self.verb(&["is", "are", "has", "have", "get", "come"]);
        let negated = self.take(&["not", "isnt", "arent", "under", "fewer than"]);
        let (state, holds) = self.state()?;
        Ok(Clause { negated: negated == holds, test: Test::Is(subject, state) })
    }

    /// With whether the words affirm it.
    fn state(&mut self) -> Parsed<(State, bool)> {
        const STATES: [(&str, (State, bool)); 22] = [
            ("wounded", (State::Wounded(1), true)),
            ("hurt", (State::Wounded(1), true)),
            ("hit", (State::Wounded(1), true)),
            ("unwounded", (State::Wounded(1), false)),
            ("unhurt", (State::Wounded(1), false)),
            ("near death", (State::NearDeath, true)),
            ("killed", (State::Killed, true)),
            ("dead", (State::Killed, true)),
            ("dies", (State::Killed, true)),
            ("falls", (State::Killed, true)),
            ("gone", (State::Killed, true)),
            ("alive", (State::Killed, false)),
            ("in melee", (State::Engaged, true)),
            ("engaged", (State::Engaged, true)),
            ("attacked", (State::Engaged, true)),
            ("charged", (State::Engaged, true)),
            ("free", (State::Engaged, false)),
            ("mounted", (State::Mounted, true)),
            ("on foot", (State::Mounted, false)),
            ("empty", (State::Empty, true)),
            ("laden", (State::Laden, true)),
            ("carrying", (State::Laden, true)),
        ];
        if let Some(state) = self.words.take_from(&STATES) {
            Ok(state)
        } else if let Some(wounds) = self.count(&["or more wounds", "wounds", "wound"]) {
            Ok((State::Wounded(wounds), true))
        } else if let Some(strides) =
            self.attempt(|it| it.take(&["within"]).then(|| it.count(STRIDES))?)
        {
            let who = match (self.take(&["of"]), self.actor) {
                (true, _) => self.who()?,
                (_, Some(actor)) => actor,
                _ => {
                    return Err(self.words.expected(
                        "\"of\" and a name",
                        &format!(
                            "stop if any enemy is within 3 of the {}",
                            self.example("").trim()
                        ),
                    ));
                }
            };
            Ok((State::Within(strides, who), true))
        } else {
            let wanted = "wounded, near death, killed, in melee, mounted, empty, laden, \"has 2 \
                          wounds\" or \"within 3 of\"";
            Err(self.words.expected(wanted, &format!("stop if the {}", self.example("is wounded"))))
        }
    }
}
