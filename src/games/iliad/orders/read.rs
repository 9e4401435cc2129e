//! The grammar of orders and standing orders.

use super::parser::{MOST_PARTS, Parser};
use super::{
    Action, Aim, Foe, Order, PrizeWanted, Response, Spot, Standing, Strike, Unloading, Weapon, When,
};
use crate::games::iliad::{Card, Setup};
use crate::orders::{Parsed, Problem, Words, at_most, closest, fold};

const PLAY: &str = "play hoplite 3 on an elephant, or else play hoplite 3";
const ATTACK: &str = "attack the leader's best phalanx with an archer";
const WATCH: &str = "stop if I am attacked";
const VERBS: [&str; 6] = ["play", "attack", "pass", "stop", "discard", "take"];
const WHENEVER: [&str; 5] = ["if", "once", "whenever", "when", "as soon as"];

pub fn read_order(setup: &Setup, sentence: &str) -> Parsed<Order> {
    read(setup, sentence, |parser| parser.order())
}

pub fn read_standing(setup: &Setup, sentence: &str) -> Parsed<Standing> {
    read(setup, sentence, |parser| parser.standing())
}

fn read<T>(setup: &Setup, sentence: &str, rule: fn(&mut Parser<'_>) -> Parsed<T>) -> Parsed<T> {
    let words = fold(sentence);
    let mut parser = Parser { setup, words: Words::new(&words), example: PLAY };
    let meaning = rule(&mut parser)?;
    parser.words.finish(parser.example).map(|()| meaning)
}

impl Parser<'_> {
    fn order(&mut self) -> Parsed<Order> {
        self.words.take("then");
        if self.words.take("carry on") {
            Ok(Order::CarryOn)
        } else if self.words.take("discard") {
            self.example = "discard harrow, hoplite 1";
            self.list(Self::card).map(Order::Discard)
        } else if self.words.take_any(&["take", "choose"]) {
            self.example = "take city 3";
            self.prize().map(Order::Take)
        } else {
            self.line()
        }
    }

    /// Actions with one condition, before or after them.
    fn line(&mut self) -> Parsed<Order> {
        let opening = self.condition(&WHENEVER)?;
        while self.words.take_any(&[",", "then"]) {}
        let mut options = vec![self.action()?];
        loop {
            self.words.take(",");
            if opening.is_some() && matches!(self.words.peek(), Some("else" | "otherwise")) {
                let cause = "After a condition, this could mean if the condition fails, or if the \
                             order before it cannot be done.";
                let remedy = "For the first, write two lines, one with if and one with unless. \
                              For the second, write \"or else\".";
                return Err(Problem::new(cause, remedy));
            }
            if !self.words.take_any(&["or else", "or", "else", "otherwise"]) {
                break;
            }
            options.push(self.action()?);
        }
        let options = at_most(MOST_PARTS, options, "choices")?;
        let response = match options[..] {
            [Action::Stop] => Some(Response::Stop),
            [Action::Pass] => Some(Response::Pass),
            _ => None,
        };
        let condition = match opening {
            None if self.words.take("until") => {
                return Ok(Order::Act { options, when: When::Until(self.tests()?) });
            }
            None => self.condition(if response.is_some() { &WHENEVER } else { &["if"] })?,
            opening => opening,
        };
        if condition.is_some() && self.words.rest().iter().any(|word| word == "or") {
            let remedy = "Put the condition before or after all the fallbacks. For one condition \
                          or another, write two lines.";
            return Err(Problem::new("A condition governs its whole line.", remedy));
        }
        Ok(match (response, condition) {
            (Some(response), Some(condition)) => Order::Watch(response, condition),
            (_, condition) => {
                Order::Act { options, when: condition.map_or(When::Always, When::If) }
            }
        })
    }

    fn action(&mut self) -> Parsed<Action> {
        if self.words.take_any(&["play", "put", "place", "lay", "hide"]) {
            self.example = PLAY;
            self.play()
        } else if self.words.take_any(&["attack", "shoot", "destroy"]) {
            self.example = ATTACK;
            self.strike().map(Action::Attack)
        } else if self.words.take("pass") {
            self.example = "pass once I lead by 8";
            Ok(Action::Pass)
        } else if self.words.take_any(&["stop", "ask me"]) {
            self.example = WATCH;
            Ok(Action::Stop)
        } else {
            Err(self.unknown_verb())
        }
    }

    fn unknown_verb(self) -> Problem {
        let verbs = VERBS.map(|verb| (verb, verb));
        let remedy = match self.words.peek() {
            Some("prefer" | "keep" | "unload" | "always") => "Put it under standing:.".into(),
            word => match word.and_then(|word| closest(word, verbs)) {
                Some(verb) => format!("Did you mean {verb}?"),
                None => format!("Begin with play, attack, pass or stop, like this: {PLAY}"),
            },
        };
        Problem::new(self.expected("an order").cause, remedy)
    }

    fn play(&mut self) -> Parsed<Action> {
        self.articles();
        if self.words.take_any(&["best card", "best"]) {
            return Ok(Action::PlayBest);
        }
        Ok(Action::Play(self.card()?, self.spot()?))
    }

    fn spot(&mut self) -> Parsed<Spot> {
        if self.words.take_any(&["alone", "by itself", "on its own"]) {
            return Ok(Spot::Alone);
        }
        if !self.words.take_any(&["behind", "in", "inside", "into", "on", "onto", "to"]) {
            return Ok(Spot::Usual);
        }
        self.articles();
        let before = *self;
        let kind = if self.words.take("phalanx") { Some(Card::Hoplite(1)) } else { self.kind() };
        match kind {
            Some(Card::Elephant) => Ok(Spot::Elephant(self.words.number())),
            Some(Card::Horse) => Ok(Spot::Horse(self.words.number())),
            Some(Card::Hoplite(_)) => self.phalanx().map(Spot::Phalanx),
            _ => match self.phalanx()? {
                Some(phalanx) if kind.is_none() => Ok(Spot::Phalanx(Some(phalanx))),
                _ => Err(before.expected("a phalanx, an elephant or a horse")),
            },
        }
    }

    fn strike(&mut self) -> Parsed<Strike> {
        let mut foe = self.foe()?;
        let aim = self.aim()?;
        if foe.is_none() && self.words.take("of") {
            foe = self.foe()?;
        }
        if !self.words.take("with") {
            return Err(self.expected("\"with\" and the attacking card"));
        }
        let weapon = self.weapon()?;
        let at_least = if self.words.take("for") { self.amount()? } else { 0 };
        Ok(Strike { foe: foe.unwrap_or(Foe::Anyone), aim, weapon, at_least })
    }

    fn aim(&mut self) -> Parsed<Aim> {
        self.articles();
        self.words.take_any(&["best", "strongest", "lone"]);
        if self.words.take("army") || self.words.peek().is_none_or(|word| word == "with") {
            return Ok(Aim::Anything);
        }
        if self.words.take_any(&["rider", "mounted archer"]) {
            return Ok(Aim::Rider);
        }
        if self.words.take("hero") {
            return Ok(Aim::Hero);
        }
        if let Some(phalanx) = self.phalanx()? {
            self.words.take_any(&["phalanx", "hoplite"]);
            return Ok(Aim::Phalanx(Some(phalanx)));
        }
        let kind = if self.words.take("phalanx") { Some(Card::Hoplite(1)) } else { self.kind() };
        Ok(match kind.ok_or_else(|| self.unknown_card())? {
            Card::Hoplite(_) => Aim::Phalanx(self.phalanx()?),
            Card::Elephant => Aim::Elephant(self.words.number()),
            Card::Horse => Aim::Horse(self.words.number()),
            card => Aim::Single(card),
        })
    }

    fn weapon(&mut self) -> Parsed<Weapon> {
        self.articles();
        if self.words.take("mounted archer") {
            return Ok(Weapon::Mounted(None));
        }
        let card = match self.kind().ok_or_else(|| self.unknown_card())? {
            Card::Hoplite(any) => {
                let value = self.phalanx()?.and_then(|phalanx| phalanx.0.first().copied());
                Card::Hoplite(value.unwrap_or(any))
            }
            card => card,
        };
        if !self.words.take_any(&["from", "on", "in"]) {
            return Ok(Weapon::Any(card));
        }
        self.articles();
        if self.words.take("hand") {
            Ok(Weapon::FromHand(card))
        } else if self.words.take_any(&["table", "foot", "ground", "army"]) {
            Ok(Weapon::FromTable(card))
        } else if card == Card::Archer && self.words.take("elephant") {
            Ok(Weapon::Mounted(self.words.number()))
        } else {
            Err(self.expected("my hand, the table or an archer's elephant"))
        }
    }

    fn standing(&mut self) -> Parsed<Standing> {
        self.words.take("always");
        if self.words.take_any(&["prefer", "take"]) {
            self.example = "prefer Helen, cities";
            self.list(Self::wish).map(Standing::Prefer)
        } else if self.words.take_any(&["ask me which", "ask me for the", "ask me for a"]) {
            self.example = "ask me which victory card";
            let is_card = self.words.take_any(&["victory card", "card"]);
            self.words.take("to take");
            is_card.then_some(Standing::AskPrize).ok_or_else(|| self.expected("\"victory card\""))
        } else if self.words.take("discard") {
            self.example = "discard harrow, catapult first";
            let cards = self.list(Self::card)?;
            self.words.take("first");
            Ok(Standing::DiscardFirst(cards))
        } else if self.words.take_any(&["keep", "never discard"]) {
            self.example = "keep hoplite 4, elephant";
            self.list(Self::card).map(Standing::Keep)
        } else if self.words.take("unload") {
            self.unloading().map(Standing::Unload)
        } else {
            self.standing_watch()
        }
    }

    fn wish(&mut self) -> Parsed<PrizeWanted> {
        let kinds = [
            ("cities", PrizeWanted::Cities),
            ("triremes", PrizeWanted::Triremes),
            ("ships", PrizeWanted::Triremes),
        ];
        self.words.take_from(&kinds).map_or_else(|| self.prize().map(PrizeWanted::Card), Ok)
    }

    fn unloading(&mut self) -> Parsed<Unloading> {
        self.example = "unload for the highest score";
        self.articles();
        self.words.take_any(&["horses", "horse"]);
        let way = self.words.take_from(&[
            ("for the highest score", Unloading::Highest),
            ("for the best score", Unloading::Highest),
            ("singly", Unloading::Singly),
            ("alone", Unloading::Singly),
        ]);
        way.ok_or_else(|| self.expected("\"singly\" or \"for the highest score\""))
    }

    fn standing_watch(&mut self) -> Parsed<Standing> {
        let (start, mut verb) = (*self, self.words);
        let is_watch =
            verb.take_any(&WHENEVER) || verb.take_any(&["stop", "pass", "ask", "unless"]);
        match is_watch.then(|| self.line()).transpose()? {
            Some(Order::Watch(response, condition)) => Ok(Standing::Watch(response, condition)),
            _ => Err(Problem::new(
                start.expected("a standing order").cause,
                format!(
                    "Begin with prefer, ask me, discard, keep or unload, or write: always {WATCH}. \
                     Plays and attacks go under orders:."
                ),
            )),
        }
    }
}
