//! Reading an order.

use super::parser::{MOST_PARTS, Parser};
use super::{Lead, Order, Pause, Test, Which};
use crate::games::hellenes::{Action, AreaId, CardId, Purpose, Setup, Sort, Way};
use crate::orders::{Cursor, Lookup, Names, Parsed, Problem, Words, at_most, closest, fold};
use crate::page::listed;

#[derive(Clone, Copy)]
enum Verb {
    Move { way: Way, forced: bool },
    Attack,
    Build,
    Recruit,
    Pillage,
    Supply,
    Sally,
    Assault,
    Pass,
}

const MOVE: Verb = Verb::Move { way: Way::Any, forced: false };

const VERBS: &[(&str, Verb)] = &[
    ("move", MOVE),
    ("send", MOVE),
    ("march", Verb::Move { way: Way::March, forced: false }),
    ("sail", Verb::Move { way: Way::Sail, forced: false }),
    ("ferry", Verb::Move { way: Way::Sail, forced: false }),
    ("force march", Verb::Move { way: Way::March, forced: true }),
    ("forced march", Verb::Move { way: Way::March, forced: true }),
    ("force sail", Verb::Move { way: Way::Sail, forced: true }),
    ("attack", Verb::Attack),
    ("invade", Verb::Attack),
    ("besiege", Verb::Attack),
    ("build", Verb::Build),
    ("rebuild", Verb::Build),
    ("reinforce", Verb::Build),
    ("recruit", Verb::Recruit),
    ("raise", Verb::Recruit),
    ("pillage", Verb::Pillage),
    ("plunder", Verb::Pillage),
    ("ravage", Verb::Pillage),
    ("supply", Verb::Supply),
    ("sally", Verb::Sally),
    ("sortie", Verb::Sally),
    ("assault", Verb::Assault),
    ("storm", Verb::Assault),
    ("pass", Verb::Pass),
    ("do nothing", Verb::Pass),
];

pub(super) fn order(setup: &Setup, sentence: &str) -> Parsed<Order> {
    let words = fold(sentence);
    let mut parser =
        Parser { setup, words: Words::new(&words), example: "move all from Sparta to Corinth" };
    parser.words.take_any(&["then", "and"]);
    let order = if parser.words.take("play") {
        Order::Play(parser.lead(false)?)
    } else if parser.words.take("sacrifice") {
        Order::Play(parser.lead(true)?)
    } else if parser.words.take_any(&["stop and look", "stop", "ask me"]) {
        Order::Stop(parser.pause()?)
    } else if parser.words.take_any(&[
        "resume the war",
        "resume war",
        "declare war",
        "break the peace",
        "end the peace",
    ]) {
        Order::Resume
    } else {
        parser.act()?
    };
    parser.words.finish(parser.example).map(|()| order)
}

impl Parser<'_> {
    /// A bare name means the event, and a bare number the actions.
    fn lead(&mut self, is_sacrifice: bool) -> Parsed<Lead> {
        self.example = if is_sacrifice { "sacrifice 14 to Ares" } else { "play 14 for actions" };
        let card = self.card()?;
        let is_glossed = match card {
            Which::Number(id) => self.words.take(&fold(&self.setup[id].name).join(" ")),
            _ => false,
        };
        self.words.skip_commas();
        let uses = ["for", "as", "a", "an", "the", "its"];
        while !is_sacrifice && self.words.take_any(&uses) {}
        let stated = if is_sacrifice || self.words.take("sacrifice") {
            self.words.take_any(&["to", "for"]);
            Some(Purpose::Sacrifice(self.god()?))
        } else {
            self.words.take_from(&[
                ("actions", Purpose::Actions),
                ("action", Purpose::Actions),
                ("event", Purpose::Event),
            ])
        };
        let targets =
            if stated.is_none_or(|it| it == Purpose::Event) { self.targets()? } else { Vec::new() };
        let purpose = match (stated, card) {
            (Some(purpose), _) => purpose,
            (None, Which::Named(_)) => Purpose::Event,
            (None, _) if !targets.is_empty() => Purpose::Event,
            (None, _) if is_glossed => return Err(self.expected("\"for actions\" or \"as event\"")),
            (None, _) => Purpose::Actions,
        };
        Ok(Lead { card, purpose, targets })
    }

    fn targets(&mut self) -> Parsed<Vec<AreaId>> {
        let mut targets = Vec::new();
        let mut goes_on = self.words.take_any(&["in", "at", "on", "against"]);
        while goes_on {
            targets.push(self.place()?);
            goes_on = self.words.take_any(&[", and", ",", "and"]) && self.words.peek().is_some();
        }
        at_most(MOST_PARTS, targets, "places")
    }

    fn card(&mut self) -> Parsed<Which> {
        let setup = self.setup;
        let ranked = self.attempt(|parser| {
            parser.articles();
            let ranks = [
                ("highest", Which::Highest),
                ("best", Which::Highest),
                ("lowest", Which::Lowest),
                ("worst", Which::Lowest),
            ];
            parser.words.take_from(&ranks).inspect(|_| _ = parser.words.take("card"))
        });
        let number = self.attempt(|parser| {
            parser.words.take_any(&["card number", "card", "number", "no"]);
            parser.words.number()
        });
        match (ranked, number) {
            (Some(ranked), None) => Ok(ranked),
            (None, Some(number)) => setup.card(number).map(Which::Number).ok_or_else(|| {
                let cause = format!("This scenario has no card {number}.");
                Problem::new(cause, "Give the number or the name of a card in your hand.")
            }),
            (None, None) => self.named_card().map(Which::Named),
            (Some(_), Some(_)) => Err(self.expected("one card")),
        }
    }

    /// A card may also go by the last word of its name, as Taxes does.
    fn named_card(&mut self) -> Parsed<CardId> {
        let setup = self.setup;
        let first = |card: CardId| setup.deck().find(|&it| setup[it].name == setup[card].name);
        let cards = || setup.deck().filter(|&card| first(card) == Some(card));
        let names = Names::new(cards().map(|card| (setup[card].name.as_str(), card)));
        let typed = self.name(|words| names.longest_exact(words));
        let found = match names.find(typed, |_| true) {
            Lookup::Unknown(None) => {
                let ends = cards().filter_map(|it| Some((setup[it].name.rsplit(' ').next()?, it)));
                Names::new(ends).find(typed, |_| true)
            }
            found => found,
        };
        self.words.take("card");
        let quoted = || Words::new(typed).quoted();
        match found {
            _ if typed.is_empty() => Err(self.expected("a card")),
            Lookup::Found(card) => Ok(card),
            Lookup::Ambiguous(cards) => Err(Problem::new(
                format!("\"{}\" could be more than one card.", quoted()),
                format!("Write {}.", listed(cards.into_iter().map(|it| &setup[it].name), "or")),
            )),
            Lookup::Unknown(near) => Err(Problem::new(
                format!("No card of this scenario is called \"{}\".", quoted()),
                match near {
                    Some(card) => format!("Did you mean {}?", setup[card].name),
                    None => "Give the number or the name of a card in your hand.".into(),
                },
            )),
        }
    }

    fn pause(&mut self) -> Parsed<Pause> {
        self.example = "stop if I go second";
        if !self.words.take("if") {
            return Ok(Pause::Always);
        }
        let second =
            self.attempt(|it| (it.precedence()? == Test::GoSecond).then_some(Pause::IfSecond));
        let overtaken = || {
            self.words.take_any(&["an order is", "any order is", "an order", "any order"]);
            self.words.take_any(&["overtaken", "skipped", "fails"]).then_some(Pause::IfOvertaken)
        };
        let pause = second.or_else(overtaken);
        pause.ok_or_else(|| self.expected("\"I go second\" or \"an order is overtaken\""))
    }

    /// The condition may come first or last.
    fn act(&mut self) -> Parsed<Order> {
        let opening = self.condition()?;
        self.words.skip_commas();
        self.words.take("then");
        let mut options = Vec::new();
        loop {
            options.push(self.action()?);
            self.words.skip_commas();
            if !self.words.take_any(&["or else", "otherwise", "else", "or"]) {
                break;
            }
        }
        let when = if opening.is_some() { opening } else { self.condition()? };
        Ok(Order::Act { options: at_most(MOST_PARTS, options, "choices")?, when })
    }

    fn action(&mut self) -> Parsed<Action> {
        let verb = self.words.take_from(VERBS).ok_or_else(|| self.unknown_verb())?;
        Ok(match verb {
            Verb::Move { way, forced } => Action::Move(self.journey(way, forced, None)?),
            Verb::Attack => {
                let to = self.place()?;
                Action::Move(self.journey(Way::Any, false, Some(to))?)
            }
            Verb::Build | Verb::Recruit => self.work(matches!(verb, Verb::Recruit))?,
            Verb::Pillage => {
                self.example = "pillage Athens";
                let is_placed = self.words.take_any(&["in", "at"]) || self.is_at_name();
                Action::Pillage(is_placed.then(|| self.place()).transpose()?)
            }
            Verb::Supply => Action::Supply(self.object("supply Plataea")?),
            Verb::Sally => Action::Sally(self.object("sally from Athens")?),
            Verb::Assault => Action::Assault(self.object("assault Plataea")?),
            Verb::Pass => Action::Pass,
        })
    }

    fn object(&mut self, example: &'static str) -> Parsed<AreaId> {
        self.example = example;
        self.words.take_any(&["out of", "from", "in", "at"]);
        self.place()
    }

    /// `build a fleet` asks for a new one, and `build fleets` for steps first.
    fn work(&mut self, is_recruit: bool) -> Parsed<Action> {
        self.example = "build fleets in Athens";
        let count = self.words.take_any(&["a", "an", "another"]).then_some(1);
        let count = count.or_else(|| self.words.number());
        if count.is_some_and(|count| count != 1) {
            let cause =
                "Each line that builds or recruits spends one action, so it takes no number.";
            return Err(Problem::new(cause, "Write the line once for each action."));
        }
        let is_new = self.words.take("new") || count.is_some() || is_recruit;
        self.articles();
        let sort = self.sort();
        let place = match sort.is_none() && self.is_at_name() {
            true => Some(self.place()?),
            false => self.location()?,
        };
        let sort: Sort = sort.unwrap_or_default();
        Ok(if is_new { Action::Recruit(sort, place) } else { Action::Build(sort, place) })
    }

    fn unknown_verb(self) -> Problem {
        let verbs = VERBS.iter().map(|&(verb, _)| verb).chain(["play", "sacrifice", "stop"]);
        let near = self.words.peek().and_then(|word| closest(word, verbs.map(|it| (it, it))));
        let remedy = match near {
            Some(verb) if self.words.peek() == Some(verb) => {
                format!("A line with \"{verb}\" takes no condition before it, and no fallback.")
            }
            Some(verb) => format!("Did you mean {verb}?"),
            None => "Begin with play, sacrifice, move, sail, build, recruit, pillage, supply, \
                     sally, assault or stop."
                .into(),
        };
        Problem::new(self.expected("an order").cause, remedy)
    }
}
