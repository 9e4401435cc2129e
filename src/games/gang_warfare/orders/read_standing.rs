//! Reading standing orders.

use super::parser::{Parser, STRIDES};
use super::{JokerPurpose, Spend, Standing, Task, Term, Who};
use crate::orders::{Cursor, Parsed, Problem};

const HEROES: &[&str] = &["both heroes", "my heroes", "the heroes", "heroes", "either hero"];

impl Parser<'_> {
    pub fn standing(&mut self) -> Parsed<Standing> {
        if self.take(&["always join"]) {
            Ok(Standing::AlwaysJoin)
        } else if self.take(&[
            "keep jokers",
            "keep my jokers",
            "never use jokers",
            "never use a joker",
        ]) {
            Ok(Standing::KeepJokers)
        } else if self.take(&["always stop if", "always stop when", "stop if", "stop when"]) {
            self.condition(false).map(Standing::StopIf)
        } else if self.take(&["withdraw from the book if", "withdraw if"]) {
            self.condition(false).map(Standing::WithdrawIf)
        } else if self.take(&["before all else"]) {
            self.take(&[","]);
            self.habit().map(Standing::Urgent)
        } else if self.take(&["use a joker to", "use jokers to", "play a joker to"]) {
            self.joker()
        } else if self.take(&["on impact", "on an impact", "after an impact"]) {
            self.impact()
        } else if let Some(order) = self.attempt(|it| it.conduct().transpose()) {
            order
        } else {
            self.habit().map(Standing::Habit)
        }
    }

    /// One of the clan's stands, or `None` for both Heroes.
    fn ward(&mut self) -> Parsed<Option<Who>> {
        if self.take(HEROES) { Ok(None) } else { self.own().map(Some) }
    }

    /// How a man behaves, if that is what the sentence is about.
    fn conduct(&mut self) -> Parsed<Option<Standing>> {
        let hero = self.attempt(|it| it.ward().ok()).flatten();
        self.actor = hero;
        let never = self.take(&["never"]);
        self.take(&["always"]);
        let accepts = self.verb(&["accept"]);
        Ok(Some(if accepts || self.verb(&["decline", "refuse"]) {
            self.take(&["all", "every", "any", "a"]);
            self.take(&["challenges", "challenge", "duels"]);
            let from = self.take(&["from"]).then(|| self.who()).transpose()?;
            let negated = self.sees(&["unless"]);
            let when = self
                .take(&["if", "unless", "when"])
                .then(|| self.condition(negated))
                .transpose()?;
            Standing::Answer { hero, accept: accepts != never, from, when }
        } else if !never && self.verb(&["fight to the death"]) {
            Standing::BreakOff { hero, wounds: None }
        } else if self.verb(&["break off"]) {
            Standing::BreakOff { hero, wounds: if never { None } else { Some(self.patience()?) } }
        } else if let (Some(Who::Man(name)), false) = (hero, never)
            && self.verb(&["succeed", "is the heir", "is heir", "take over"])
        {
            Standing::Heir(name)
        } else {
            return Ok(None);
        }))
    }

    /// The wounds after which a Hero breaks off.
    fn patience(&mut self) -> Parsed<u8> {
        const USUAL: [(&str, u8); 4] =
            [("at once", 0), ("when wounded", 1), ("if wounded", 1), ("after a wound", 1)];
        let counted =
            |it: &mut Self| it.take(&["after"]).then(|| it.count(&["wounds", "wound"]))?;
        let wounds = self.words.take_from(&USUAL).or_else(|| self.attempt(counted));
        wounds.ok_or_else(|| {
            self.words.expected(
                "\"at once\" or \"after 2 wounds\"",
                &self.example("breaks off after 2 wounds"),
            )
        })
    }

    fn joker(&mut self) -> Parsed<Standing> {
        const PERILS: [(&str, JokerPurpose); 5] = [
            ("from death", JokerPurpose::Life),
            ("from any wound", JokerPurpose::Skin),
            ("from wounds", JokerPurpose::Skin),
            ("from a wound", JokerPurpose::Skin),
            ("from a duel", JokerPurpose::Escape),
        ];
        if self.take(&["draw again for"]) {
            Ok(Standing::Joker(JokerPurpose::Card, self.ward()?))
        } else if self.take(&["strike again for"]) {
            Ok(Standing::Joker(JokerPurpose::Blow, self.ward()?))
        } else if self.take(&["save"]) {
            let who = self.ward()?;
            Ok(Standing::Joker(self.words.take_from(&PERILS).unwrap_or(JokerPurpose::Life), who))
        } else {
            Err(self.words.expected(
                "\"save\", \"draw again for\" or \"strike again for\"",
                "use a joker to save my heroes from any wound",
            ))
        }
    }

    fn impact(&mut self) -> Parsed<Standing> {
        self.take(&[","]);
        let victor = if { *self }.spend().is_some() { None } else { Some(self.own()?) };
        let mut spending = Vec::new();
        while spending.is_empty() || self.take(&[", and", ", then", ",", "and", "then"]) {
            let wanted = "push, follow, press, rally or scatter";
            spending.push(
                self.spend()
                    .ok_or_else(|| self.words.expected(wanted, "on impact push 2 and rally"))?,
            );
        }
        Ok(Standing::Impact { victor, spending })
    }

    fn spend(&mut self) -> Option<Spend> {
        const OTHERS: [(&str, Spend); 5] = [
            ("follow up", Spend::Follow),
            ("follow", Spend::Follow),
            ("press", Spend::Press),
            ("rally", Spend::Rally),
            ("scatter", Spend::Scatter),
        ];
        if self.verb(&["push back", "push"]) {
            return Some(Spend::Push(self.count(STRIDES)));
        }
        OTHERS.into_iter().find(|(verb, _)| self.verb(&[verb])).map(|(_, spend)| spend)
    }

    fn habit(&mut self) -> Parsed<Task> {
        let mut task = self.task()?;
        match std::mem::replace(&mut task.term, Term::Once) {
            Term::Once | Term::Always => Ok(task),
            _ => Err(Problem::new(
                "A standing order never runs out.",
                "Use \"if\", or put it under orders: instead.",
            )),
        }
    }
}
