//! The grammar of orders.

use super::parser::{Parser, Whose};
use super::read_move::MOVE;
use super::{Answer, Assault, Command, Fact, Group, Limit, Order, Phase, Pursuit, Test};
use crate::games::trojan_war::{God, HeroId, Setup, Side, State};
use crate::orders::{Cursor, Parsed, Problem, Words, closest, fold};

const ATTACK: &str = "attack Pirus with Menelaus until wounded, advance";
const CONDITION: &str = "if Pirus is killed, attack Acamas with Menelaus";

const VERBS: [&str; 13] = [
    "attack",
    "counterattack",
    "deflect",
    "deploy",
    "drop",
    "heal",
    "hold",
    "invoke",
    "move",
    "play",
    "retreat",
    "shoot",
    "stop",
];

type MakeCommand = fn() -> Command;

/// The orders that take no object.
const FIXED: &[(&str, MakeCommand)] = &[
    ("deploy default", || Command::DeployDefault),
    ("stop", || Command::Stop),
    ("end turn", || Command::EndTurn),
    ("pass", || Command::EndTurn),
    ("build the horse", || Command::BuildHorse),
    ("build horse", || Command::BuildHorse),
    ("sail home", || Command::SailHome),
];

const ANSWERS: &[(&str, Answer)] = &[
    ("deflect", Answer::Deflect(true)),
    ("play deflect weapon", Answer::Deflect(true)),
    ("do not deflect", Answer::Deflect(false)),
    ("dont deflect", Answer::Deflect(false)),
    ("counterattack", Answer::Counterattack(true)),
    ("do not counterattack", Answer::Counterattack(false)),
    ("dont counterattack", Answer::Counterattack(false)),
    ("retreat", Answer::Retreat(None)),
    ("stand", Answer::Stand),
    ("do not retreat", Answer::Stand),
    ("dont retreat", Answer::Stand),
    ("advance", Answer::Advance(Some(Pursuit::AllTheWay))),
    ("advance one hex", Answer::Advance(Some(Pursuit::OneHex))),
    ("do not advance", Answer::Advance(None)),
    ("dont advance", Answer::Advance(None)),
    ("carry on", Answer::CarryOn),
];

pub fn read_order(setup: &Setup, side: Side, sentence: &str) -> Parsed<Order> {
    let words = fold(sentence);
    let mut parser = Parser { setup, side, words: Words::new(&words), example: MOVE };
    if uses_any(parser.words, &["never", "always", "would", "retreats", "ask", "replacements"]) {
        let cause = "This reads like a standing order.";
        return Err(Problem::new(cause, "Move it to the list under standing:."));
    }
    let mut condition = parser.condition()?;
    let command = parser.command()?;
    parser.words.take(",");
    let example = parser.example;
    condition.extend(parser.condition()?);
    parser.words.finish(example)?;

    let is_unconditional =
        matches!(command.phase(), Some(Phase::SetUp | Phase::Question | Phase::Council))
            || matches!(command, Command::Hold(_) | Command::EndTurn);
    if is_unconditional && !condition.is_empty() {
        return Err(Problem::new(
            "Only moves, attacks, counters and stop can depend on an \"if\".",
            "Leave the condition out. What should happen when you are attacked goes under \
             standing:.",
        ));
    }
    Ok(Order { condition, command })
}

impl Parser<'_> {
    fn condition(&mut self) -> Parsed<Vec<Test>> {
        let Some(unless) = self.words.take_from(&[("if", false), ("unless", true)]) else {
            return Ok(Vec::new());
        };
        self.example = CONDITION;
        let mut tests = vec![self.test()?];
        tests[0].negated ^= unless;
        while !unless && self.words.take("and") {
            tests.push(self.test()?);
        }
        self.words.take(",");
        self.words.take("then");
        Ok(tests)
    }

    fn test(&mut self) -> Parsed<Test> {
        let hero = self.hero(Whose::Either)?;
        let negated = self.words.take_any(&["is not", "isnt"]);
        if !negated {
            self.require(&["is"])?;
        }
        self.words.take("still");
        if self.words.take("alive") {
            return Ok(Test { hero, negated: !negated, fact: Fact::State(State::Killed) });
        }
        let fact = match self.maybe_state() {
            Some(state) => Fact::State(state),
            None if self.words.take_any(&["at", "in"]) => Fact::At(self.hex()?),
            None => {
                return self.expected("normal, stunned, panicked, wounded, killed or \"at\" a hex");
            }
        };
        Ok(Test { hero, negated, fact })
    }

    fn command(&mut self) -> Parsed<Command> {
        if let Some(command) = self.whole(FIXED) {
            Ok(command())
        } else if let Some(answer) = self.whole(ANSWERS) {
            Ok(Command::Answer(answer))
        } else if self.words.take("retreat to") {
            self.example = "retreat to K11";
            Ok(Command::Answer(Answer::Retreat(Some(self.hex()?))))
        } else if self.words.take_any(&["deploy", "place"]) {
            self.posting().map(Command::Deploy)
        } else if self.words.take("move") {
            self.movement()
        } else if self.words.take_any(&["attack", "shoot at", "shoot"]) {
            self.attack()
        } else {
            self.lesser_command()
        }
    }

    /// Takes a phrase of `table` only if it is all that is left of the command.
    fn whole<T: Copy>(&mut self, table: &[(&str, T)]) -> Option<T> {
        table.iter().find_map(|&(phrase, meaning)| {
            self.attempt(|parser| {
                let is_whole = parser.words.take(phrase)
                    && matches!(parser.words.peek(), None | Some("," | "if" | "unless"));
                is_whole.then_some(meaning)
            })
        })
    }

    fn lesser_command(&mut self) -> Parsed<Command> {
        if self.words.take_any(&["play", "use"]) {
            self.example = "play Strength and Courage on Diomedes";
            let god = self.counter()?;
            Ok(Command::Play(
                god,
                self.hero(if god == God::Helpless { Whose::Enemy } else { Whose::Own })?,
            ))
        } else if self.words.take("heal") {
            self.example = "heal Ajax";
            Ok(Command::Play(God::Heal, self.hero(Whose::Own)?))
        } else if self.words.take_any(&["lift the mist", "lift mist"]) {
            self.example = "lift Mist from Ajax";
            self.require(&["from", "on"])?;
            self.hero(Whose::Own).map(Command::LiftMist)
        } else if self.words.take("hold") {
            self.example = "hold Nestor, Machaon";
            self.heroes().map(Command::Hold)
        } else if self.words.take("drop") {
            self.example = "drop Pirus";
            self.hero(Whose::Either).map(Command::Drop)
        } else if self.words.take("invoke") {
            self.power().map(Command::Invoke)
        } else if self.words.take("send") {
            self.example = "send Odysseus for the Palladium";
            let hero = self.hero(Whose::Own)?;
            self.require(&["for the palladium", "to steal the palladium"])
                .map(|()| Command::Steal(hero))
        } else {
            self.subject_first()
        }
    }

    /// `Ajax moves to K12`, `Menelaus attacks Pirus`.
    fn subject_first(&mut self) -> Parsed<Command> {
        let opening = self.words;
        let slip = opening.peek().and_then(|word| closest(word, VERBS.map(|verb| (verb, verb))));
        let is_sentence =
            uses_any(opening, &["moves", "move", "attacks", "attack", "shoots", "holds"]);
        let group = match self.group() {
            Ok(group) => group,
            Err(problem) if is_sentence && slip.is_none() => return Err(problem),
            Err(_) => return Err(unknown_verb(opening, slip)),
        };
        if self.words.take_any(&["attacks", "attack", "shoots at", "shoots"]) {
            self.example = ATTACK;
            let target = if self.words.peek().is_none() { None } else { self.target()? };
            self.assault(group, target)
        } else if let (Group::Named(heroes), true) = (&group, self.words.take("holds")) {
            Ok(Command::Hold(heroes.clone()))
        } else {
            self.words.take_any(&["moves", "move"]);
            self.group_journey(group)
        }
    }

    pub(super) fn group(&mut self) -> Parsed<Group> {
        if self.words.take_any(&["everyone else", "everyone", "everybody", "all", "the rest"]) {
            Ok(Group::Everyone)
        } else if self.words.take_any(&["the unengaged", "unengaged"]) {
            Ok(Group::Unengaged)
        } else if let Some(state) =
            self.attempt(|parser| parser.words.take("the").then(|| parser.maybe_state())?)
        {
            Ok(Group::In(state))
        } else {
            self.heroes().map(Group::Named)
        }
    }

    fn attack(&mut self) -> Parsed<Command> {
        self.example = ATTACK;
        let target = if self.words.peek() == Some("with") { None } else { self.target()? };
        self.require(&["with"])?;
        let attackers = self.group()?;
        self.assault(attackers, target)
    }

    fn target(&mut self) -> Parsed<Option<HeroId>> {
        if self.words.take_any(&["anyone", "anybody"]) {
            Ok(None)
        } else {
            self.hero(Whose::Enemy).map(Some)
        }
    }

    fn assault(&mut self, attackers: Group, target: Option<HeroId>) -> Parsed<Command> {
        let (mut limit, mut advance) = (None, None);
        loop {
            self.words.take(",");
            if advance.is_none() && self.words.take_any(&["advance", "and advance", "then advance"])
            {
                let short = self.words.take_any(&["one hex", "1 hex"]);
                advance = Some(if short { Pursuit::OneHex } else { Pursuit::AllTheWay });
            } else if limit.is_none()
                && let Some(found) = self.limit()?
            {
                limit = Some(found);
            } else {
                break;
            }
        }
        let usual = if target.is_some() { Limit::Times(1) } else { Limit::Until(State::Killed) };
        Ok(Command::Attack(Assault { attackers, target, limit: limit.unwrap_or(usual), advance }))
    }

    fn limit(&mut self) -> Parsed<Option<Limit>> {
        if self.words.take("until") {
            self.words.take_any(&["he is", "she is"]);
            return self.harm().map(|state| Some(Limit::Until(state)));
        }
        let times =
            self.words.take_from(&[("once", 1), ("twice", 2), ("thrice", 3)]).or_else(|| {
                self.attempt(|parser| {
                    parser.words.number().filter(|_| parser.words.take_any(&["times", "time"]))
                })
            });
        match times {
            Some(0 | 4..) => Err(Problem::new(
                "A hero attacks one to three times, by his class.",
                "Write once, twice or three times.",
            )),
            _ => Ok(times.map(Limit::Times)),
        }
    }
}

fn unknown_verb(sentence: Words<'_>, slip: Option<&str>) -> Problem {
    let cause = format!("\"{}\" is not an order that Herald knows.", sentence.quoted());
    let remedy = match slip.filter(|&verb| Some(verb) != sentence.peek()) {
        Some(verb) => format!("Did you mean \"{verb}\"?"),
        None => format!(
            "Orders read like these: \"{MOVE}\", \"attack Pirus with Menelaus\", \"play Mist on \
             Ajax\"."
        ),
    };
    Problem::new(cause, remedy)
}

fn uses_any(sentence: Words<'_>, words: &[&str]) -> bool {
    sentence.rest().iter().any(|word| words.contains(&word.as_str()))
}
