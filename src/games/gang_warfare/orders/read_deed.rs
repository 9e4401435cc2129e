//! Reading a task: who does what, on what condition, and for how long.

use super::parser::{Parser, STRIDES};
use super::verbs::{VERBS, Verb, stems};
use super::{Action, Deed, Goal, HOME, Stage, Target, Task, Term, Who};
use crate::orders::{Cursor, Parsed, Problem, closest};

const WAYS: [(&str, Goal); 14] = [
    ("forward left", Goal::Way(-45)),
    ("forward right", Goal::Way(45)),
    ("back left", Goal::Way(-135)),
    ("back right", Goal::Way(135)),
    ("forward", Goal::Way(0)),
    ("forwards", Goal::Way(0)),
    ("back", Goal::Way(180)),
    ("left", Goal::Way(-90)),
    ("right", Goal::Way(90)),
    ("straight on", Goal::Straight),
    ("straight ahead", Goal::Straight),
    ("straight", Goal::Straight),
    ("ahead", Goal::Straight),
    ("backwards", Goal::Way(180)),
];
const LOADS: &[&str] =
    &["the load", "the armour", "the armor", "the body", "load", "armour", "armor", "body"];
const WITH_JOKER: &[&str] = &["with a joker", "with the joker", "with joker", "using a joker"];

impl Parser<'_> {
    pub fn task(&mut self) -> Parsed<Task> {
        let mut task = Task { options: Vec::new(), ..Task::once(self.clan, Deed::Aloof) };
        self.heading();
        if self.sees(&["whenever", "while"]) || self.take(&["always"]) {
            task.term = Term::Always;
        }
        if self.guard(&mut task)? {
            self.take(&[", then", ",", "then"]);
        }
        self.take(&["then"]);
        task.options.push(self.deed()?);
        loop {
            self.take(&[","]);
            if task.guard.is_some() && self.take(&["else", "otherwise"]) {
                self.take(&[","]);
                task.otherwise.push(self.deed()?);
            } else if self.take(&["or else", "or", "else", "otherwise"]) {
                let is_second = !task.otherwise.is_empty();
                if is_second { &mut task.otherwise } else { &mut task.options }.push(self.deed()?);
            } else if self.take(&["going first with a joker", "going first"]) {
                task.first = true;
            } else if !self.term(&mut task)? && !self.guard(&mut task)? {
                return Ok(task);
            }
        }
    }

    /// Skips the clan's name where it only says whom the line is for: `Trojans: chariot backs`.
    pub fn heading(&mut self) {
        self.attempt(|it| {
            let is_named = it.own_clan();
            it.take(&[","]);
            let mut ahead = *it;
            (is_named && it.sees_target() && ahead.action_verb() != Some(Verb::Wait)
                || is_named && it.sees(&["if", "unless"]))
            .then_some(())
        });
    }

    fn guard(&mut self, task: &mut Task) -> Parsed<bool> {
        let negated = self.sees(&["unless"]);
        let is_there =
            task.guard.is_none() && self.take(&["if", "unless", "whenever", "when", "while"]);
        if is_there {
            task.guard = Some(self.condition(negated)?);
        }
        Ok(is_there)
    }

    fn term(&mut self, task: &mut Task) -> Parsed<bool> {
        let times = |it: &mut Self| {
            it.take(&["for"]);
            let rounds = it.count(&[])?;
            it.take(&["rounds", "round", "times"]).then_some(rounds)
        };
        task.term = if task.term != Term::Once {
            return Ok(false);
        } else if self.take(&["every round", "each round", "again and again"]) {
            Term::Always
        } else if self.take(&["until"]) {
            Term::Until(self.condition(false)?)
        } else if let Some(rounds) =
            self.attempt(times).or_else(|| self.take(&["twice"]).then_some(2))
        {
            Term::Rounds(rounds)
        } else {
            return Ok(false);
        };
        Ok(true)
    }

    fn action_verb(&mut self) -> Option<Verb> {
        VERBS.iter().find(|(_, phrases)| self.verb(phrases)).map(|&(verb, _)| verb)
    }

    fn deed(&mut self) -> Parsed<Deed> {
        let waits = |it: &mut Self| {
            it.own_clan();
            (it.action_verb() == Some(Verb::Wait)).then_some(())
        };
        if self.attempt(waits).is_some() {
            return Ok(Deed::Aloof);
        }
        let who = match ({ *self }.action_verb(), self.actor) {
            (Some(_), Some(actor)) => actor,
            (Some(Verb::Challenge | Verb::Invoke), None) => Who::Hero(self.clan),
            (Some(_), None) => {
                let cause = "The order does not say who is to do it.";
                return Err(Problem::new(
                    cause,
                    format!("Begin with a name, like this: {}", self.example("advances 3")),
                ));
            }
            (None, _) => self.own()?,
        };
        self.actor = Some(who);
        let verb = self.action_verb().ok_or_else(|| self.unknown_verb())?;
        let action = match verb {
            Verb::Wait => return Ok(Deed::Aloof),
            Verb::Challenge => Action::Challenge(self.aim()?),
            Verb::Invoke => {
                self.take(&["to the gods", "the gods", "gods", "divine intervention"]);
                Action::Invoke { joker: self.take(WITH_JOKER) }
            }
            Verb::Loot => Action::Loot(self.aim()?),
            Verb::Recover => Action::Recover(self.aim()?),
            Verb::Hand => {
                self.take(LOADS);
                self.take(&["over"]);
                self.take(&["to", "onto", "into", "on"]);
                Action::Hand(self.who()?)
            }
            Verb::Drop => self.ending(&[LOADS], Action::Drop),
            Verb::Escape => {
                self.ending(&[&["from melee", "the melee"], WITH_JOKER], Action::Escape)
            }
            Verb::Quit => self.ending(&[&["the field", "the table"], WITH_JOKER], Action::Quit),
            _ => self.stages(verb)?,
        };
        Ok(Deed::By(who, action))
    }

    /// Takes the words that may follow an action and add nothing to it.
    fn ending(&mut self, endings: &[&[&str]], action: Action) -> Action {
        for phrases in endings {
            self.take(phrases);
        }
        action
    }

    fn unknown_verb(self) -> Problem {
        let typed = self.words.peek().unwrap_or_default();
        let meant = closest(typed.trim_end_matches('s'), stems().map(|stem| (stem, stem)));
        let wanted =
            "an action, such as advances, charges, shoots, mounts, challenges, invokes or loots";
        let problem = self.words.expected(wanted, &self.example("charges the nearest hero"));
        meant.map_or(problem.clone(), |verb| {
            Problem::new(problem.cause, format!("Did you mean \"{verb}\"?"))
        })
    }

    /// A target, which is the nearest if none is named.
    fn aim(&mut self) -> Parsed<Target> {
        let target = match self.mark.filter(|_| self.take(&["him", "her", "them"])) {
            Some(mark) => mark,
            None if self.sees_target() => self.target(false)?,
            None => Target::NEAREST,
        };
        Ok(*self.mark.insert(target))
    }

    fn stages(&mut self, first: Verb) -> Parsed<Action> {
        let mut stages = vec![self.stage(first, None)?];
        let linked = |it: &mut Self| {
            it.take(&[", and then", "and then", ", then", ", and", "and", "then", ","])
                .then(|| it.action_verb())?
        };
        while let Some(verb) = self.attempt(linked) {
            stages.push(self.stage(verb, stages.last().copied())?);
        }
        let joker = self.take(WITH_JOKER);
        match (stages.as_slice(), stages.iter().filter(|it| matches!(it, Stage::Throw(_))).count())
        {
            (&[Stage::Throw(target)], _) => Ok(Action::Shoot { target, joker }),
            (_, 2..) => Err(one_action()),
            _ => Ok(Action::Move { stages, joker }),
        }
    }

    fn stage(&mut self, verb: Verb, before: Option<Stage>) -> Parsed<Stage> {
        Ok(match verb {
            Verb::Charge => Stage::Go(Goal::Charge(self.aim()?), self.strides()),
            Verb::RunOver => Stage::Go(Goal::Over(self.aim()?), self.strides()),
            Verb::Advance | Verb::Move if matches!(before, Some(Stage::Wheel(_))) => {
                self.go(Goal::Straight)?
            }
            Verb::Advance | Verb::Move => self.go(Goal::Way(0))?,
            Verb::Retire => self.go(Goal::Way(180))?,
            Verb::Wheel => self.wheel()?,
            Verb::Back => {
                self.take(&["1 stride", "a stride", "one stride"]);
                Stage::Back
            }
            Verb::Mount if self.sees_target() => Stage::Mount(Some(self.target(true)?)),
            Verb::Mount => Stage::Mount(None),
            Verb::Dismount => Stage::Dismount,
            Verb::Shoot => {
                self.take(&["a javelin", "javelin"]);
                self.take(&["at", "on"]);
                Stage::Throw(self.aim()?)
            }
            _ => return Err(one_action()),
        })
    }

    /// A distance, unless the number counts rounds.
    fn strides(&mut self) -> Option<u8> {
        self.attempt(|it| it.count(STRIDES).filter(|_| !it.sees(&["rounds", "round", "times"])))
    }

    fn go(&mut self, usual: Goal) -> Parsed<Stage> {
        let strides = self.strides();
        if self.take(&["back home", "home"]) {
            return Ok(Stage::Go(Goal::Way(180), strides.or(Some(HOME))));
        }
        self.attempt(|it| (it.take(&["to the"]) && it.sees(&["left", "right"])).then_some(()));
        let way = self.words.take_from(&WAYS);
        let goal = if self.take(&["away from", "from"]) {
            Goal::Away(self.target(false)?)
        } else if self.take(&["up to", "next to", "towards", "toward", "to"]) {
            Goal::To(self.target(true)?)
        } else if self.take(&["on", "at"]) {
            Goal::To(self.target(false)?)
        } else {
            way.unwrap_or(usual)
        };
        Ok(Stage::Go(goal, strides.or_else(|| self.strides())))
    }

    fn wheel(&mut self) -> Parsed<Stage> {
        if self.take(&["about", "around", "round"]) {
            return Ok(Stage::Wheel(180));
        }
        let early = self.count(&["degrees"]);
        self.take(&["to the"]);
        let sign = self.words.take_from(&[("left", -1), ("right", 1)]);
        match (sign, early.or_else(|| self.count(&["degrees"])).unwrap_or(90)) {
            (Some(sign), degrees @ ..=180) => Ok(Stage::Wheel(sign * i16::from(degrees))),
            _ => Err(self
                .words
                .expected("left or right, and up to 180 degrees", "chariot wheels left 45")),
        }
    }
}

fn one_action() -> Problem {
    Problem::new(
        "A clan takes one action a round, and only the parts of a move are joined by \"and\".",
        "Put the second action on a line of its own.",
    )
}
