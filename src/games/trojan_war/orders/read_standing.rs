//! The grammar of standing orders.

use super::parser::Parser;
use super::{HeroPolicy, Occasion, Standing, Whom};
use crate::games::trojan_war::rules::Bearing;
use crate::games::trojan_war::{God, Setup, Side, State};
use crate::orders::{Cursor, Parsed, Problem, Words, fold};

const HABITS: &[(&str, HeroPolicy)] = &[
    ("never retreats", HeroPolicy::Retreats(None)),
    ("never retreat", HeroPolicy::Retreats(None)),
    ("always retreats", HeroPolicy::Retreats(Some(State::Normal))),
    ("always retreat", HeroPolicy::Retreats(Some(State::Normal))),
    ("never counterattacks", HeroPolicy::Counterattacks(false)),
    ("never counterattack", HeroPolicy::Counterattacks(false)),
    ("always counterattacks", HeroPolicy::Counterattacks(true)),
    ("always counterattack", HeroPolicy::Counterattacks(true)),
    ("never defends", HeroPolicy::Defends(false)),
    ("never defend", HeroPolicy::Defends(false)),
    ("always defends", HeroPolicy::Defends(true)),
    ("always defend", HeroPolicy::Defends(true)),
];

const NOBODY: &[(&str, HeroPolicy)] = &[
    ("nobody retreats", HeroPolicy::Retreats(None)),
    ("nobody counterattacks", HeroPolicy::Counterattacks(false)),
];

pub fn read_standing(setup: &Setup, side: Side, sentence: &str) -> Parsed<Standing> {
    let words = fold(sentence);
    let mut parser =
        Parser { setup, side, words: Words::new(&words), example: "Ajax never retreats" };
    let standing = parser.standing()?;
    parser.words.finish(parser.example).map(|()| standing)
}

impl Parser<'_> {
    fn standing(&mut self) -> Parsed<Standing> {
        if self.words.take("never deflect") {
            Ok(Standing::NeverDeflect)
        } else if self.words.take_any(&["deflect weapon", "deflect", "play deflect weapon"]) {
            self.example = "deflect if Diomedes would be wounded";
            self.require(&["if", "when"])?;
            let whom = self.whom()?;
            self.require(&["would be", "is"])?;
            Ok(Standing::Deflect(whom, self.harm()?))
        } else if self.words.take("ask me") {
            self.question()
        } else if self.words.take_any(&["play", "use"]) {
            self.example = "play Stop Weapon on Ajax if threatened";
            let god = self.counter()?;
            self.play(god)
        } else if self.words.take("heal") {
            self.example = "heal Ajax if wounded";
            self.play(God::Heal)
        } else if self.words.take("replacements") {
            self.example = "replacements enter at A8";
            if self.words.take("wait") {
                return Ok(Standing::ReplacementsWait);
            }
            self.require(&["enter at", "enter near", "enter in"])?;
            self.hex().map(Standing::EnterNear)
        } else if self.words.take("call up") {
            self.example = "call up Automedon, Medon first";
            let heroes = self.heroes()?;
            self.words.take("first");
            Ok(Standing::CallUp(heroes))
        } else if self.words.take("never invoke") {
            Ok(Standing::Invoke(self.power()?, None))
        } else if self.words.take_any(&["invoke", "always invoke"]) {
            self.invocation()
        } else if let Some(habit) = self.words.take_from(NOBODY) {
            Ok(Standing::Habit(Whom::Anyone, habit))
        } else if matches!(self.words.peek(), Some("move" | "attack" | "deploy")) {
            Err(Problem::new(
                "This is an order for one turn, not a standing order.",
                "Move it to the list under orders:.",
            ))
        } else {
            Ok(Standing::Habit(self.whom()?, self.habit()?))
        }
    }

    fn whom(&mut self) -> Parsed<Whom> {
        if self.words.take_any(&["anyone", "anybody", "everyone", "everybody", "all"]) {
            Ok(Whom::Anyone)
        } else {
            self.heroes().map(Whom::Named)
        }
    }

    fn habit(&mut self) -> Parsed<HeroPolicy> {
        if let Some(habit) = self.words.take_from(HABITS) {
            return Ok(habit);
        }
        if !self.words.take_any(&["retreats", "retreat"]) {
            return self
                .expected("\"never\" or \"always\" with retreats, counterattacks or defends");
        }
        self.example = "Ajax retreats if stunned, or Ajax retreats toward G8";
        if self.words.take_any(&["if", "when"]) {
            self.harm().map(|state| HeroPolicy::Retreats(Some(state)))
        } else if self.words.take("home") {
            Ok(HeroPolicy::RetreatsToward(Bearing::Home))
        } else {
            self.require(&["toward", "towards", "to"])?;
            self.bearing().map(HeroPolicy::RetreatsToward)
        }
    }

    fn question(&mut self) -> Parsed<Standing> {
        self.example = "ask me if Agamemnon would be killed";
        if self.words.take("before combat") {
            return Ok(Standing::AskBeforeCombat);
        }
        self.require(&["if", "when"])?;
        let whom = self.whom()?;
        if self.words.take_any(&["is attacked", "are attacked"]) {
            return Ok(Standing::AskMe(whom, None));
        }
        self.require(&["would be", "is"])?;
        Ok(Standing::AskMe(whom, Some(self.harm()?)))
    }

    fn play(&mut self, god: God) -> Parsed<Standing> {
        match god {
            God::Helpless => {
                let cause = format!(
                    "{god} is played at the end of your own combat phase, not by standing order."
                );
                return Err(Problem::new(
                    cause,
                    format!("Put it under orders: play {god} on Hector"),
                ));
            }
            God::Deflect => {
                return Err(Problem::new(
                    format!("{god} has a sentence of its own."),
                    "Write: deflect if Ajax would be wounded",
                ));
            }
            _ => {}
        }
        let whom = self.whom()?;
        self.words.take(",");
        self.require(&["if", "when"])?;
        // The hero may be named again: `heal Ajax if Ajax is wounded`.
        let is_repeated = |parser: &mut Self| {
            (parser.whom().ok()? == whom && parser.words.take("is")).then_some(())
        };
        if self.attempt(is_repeated).is_none() {
            self.words.take_any(&["he is", "she is", "they are"]);
        }
        let occasion = match self
            .words
            .take_from(&[("threatened", Occasion::Threatened), ("taken", Occasion::Taken)])
        {
            Some(occasion) => occasion,
            None => Occasion::Is(self.harm().or_else(|_| {
                self.expected("threatened, stunned, panicked, wounded, killed or taken")
            })?),
        };
        let is_for_the_slain = matches!(occasion, Occasion::Taken | Occasion::Is(State::Killed));
        match (god, occasion) {
            (God::Heal, Occasion::Threatened) => Err(Problem::new(
                "Heal is played in your own rally phase, when nobody is threatened.",
                "Write: heal Ajax if wounded",
            )),
            (God::RescueSlain, _) if !is_for_the_slain => Err(Problem::new(
                format!("{god} is only for the dead."),
                "End the sentence with \"if killed\" or \"if taken\".",
            )),
            _ if is_for_the_slain && god != God::RescueSlain => Err(Problem::new(
                format!("{god} cannot help the dead."),
                "End the sentence with \"if wounded\", or play Rescue a Slain Hero.",
            )),
            _ => Ok(Standing::Play(god, whom, occasion)),
        }
    }

    fn invocation(&mut self) -> Parsed<Standing> {
        self.example = "invoke Zeus's Thunderbolt against 3 or more";
        let rule = self.power()?;
        if self.words.take("if winning") {
            return self.if_winning(rule);
        }
        if !self.words.take("against") {
            return Ok(Standing::Invoke(rule, Some(1)));
        }
        let Some(count) = self.words.number() else { return self.expected("a number of heroes") };
        self.words.take("or more");
        self.words.take("heroes");
        Ok(Standing::Invoke(rule, Some(count)))
    }

    fn if_winning(&self, rule: usize) -> Parsed<Standing> {
        let special = &self.setup.special[rule];
        if special.is_decree() && self.setup.campaign.is_none() {
            return Ok(Standing::InvokeIfWinning(rule));
        }
        Err(Problem::new(
            "\"If winning\" is only for a roll that would end the whole game.",
            format!("Write: invoke {} against 3 or more", special.name),
        ))
    }
}
