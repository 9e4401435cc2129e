//! One case in play: the lines that set the table, give orders and play on.

use std::fmt::Debug;
use std::str::FromStr;

use serde_json::Value;

use super::dealer::Dealer;
use crate::dice::Quick;
use crate::engine::Lists;
use crate::engine::cases::Checked;
use crate::engine::phrasebook::read_order;
use crate::engine::{Game, Log, Match, Next, Review, review};
use crate::games::gang_warfare::geometry::Pose;
use crate::games::gang_warfare::orders::{Clause, Interpreter, Target, Test};
use crate::games::gang_warfare::position::{Armour, Place};
use crate::games::gang_warfare::tests::laws::keeps_the_laws;
use crate::games::gang_warfare::{Board, Card, Deck, GangWarfare, Order, Player, Setup, StandId};
use crate::orders::Line;

pub struct Trial<'a> {
    pub game: Match<'a, GangWarfare>,
    /// Of the last `play`.
    pub log: Log<GangWarfare>,
    /// Who has written since then.
    written: Vec<Player>,
    first: Vec<String>,
    /// For the next round only.
    dealt: Vec<Card>,
}

pub fn parse<T: FromStr>(text: &str) -> Checked<T> {
    text.parse().map_err(|_| format!("\"{text}\" cannot be read"))
}

fn pose(text: &str) -> Checked<Pose> {
    match Vec::from_iter(text.split_whitespace())[..] {
        [x, y, degrees] => Ok((parse(x)?, parse(y)?, parse(degrees)?).into()),
        _ => Err(format!("\"{text}\" is not x, y and degrees")),
    }
}

fn sentences(text: &str) -> Vec<Line> {
    Line::numbered(text.split('|').map(str::trim).filter(|it| !it.is_empty()).map(String::from))
}

pub fn mentions(found: impl Debug, words: &str) -> Checked {
    let found = format!("{found:?}").replace("\\\"", "\"");
    if found.contains(words) { Ok(()) } else { Err(format!("\"{words}\" is not in {found}")) }
}

impl<'a> Trial<'a> {
    pub fn new(setup: &'a Setup) -> Self {
        let mut game = Match::new(setup);
        game.play(&mut Quick::new(0), &mut Log::muted());
        Self { game, log: Log::new(), written: Vec::new(), first: Vec::new(), dealt: Vec::new() }
    }

    pub fn board(&self) -> Board<'_> {
        Board::new(self.game.setup, &self.game.table.public)
    }

    /// Names are read as orders read them.
    pub fn stand(&self, name: &str) -> Checked<StandId> {
        let interpreter = Interpreter { board: self.board(), player: Player(0) };
        let order = read_order::<GangWarfare>(
            self.game.setup,
            interpreter.player.seat(),
            &format!("stop if {name} is killed"),
        );
        if let Ok(Order::StopIf(condition)) = order
            && let [Clause { test: Test::Is(Target::One(who), _), .. }] = condition.0[..]
        {
            return interpreter.find(who).map_err(|why| format!("{name}: {why:?}"));
        }
        Err(format!("\"{name}\" names no stand"))
    }

    pub fn enter(&mut self, key: &str, text: &str) -> Checked {
        let book = &mut self.game.table.public.book;
        match (key, key.split_once(' ')) {
            ("scenario" | "option", _) => {}
            ("first", _) => self.first = text.split(", ").map(String::from).collect(),
            ("initiative", _) => self.dealt = text.split(' ').map(parse).collect::<Checked<_>>()?,
            ("bare table", _) => {
                let stands = Vec::from_iter(self.board().stands());
                stands.into_iter().for_each(|id| self.game.table.public[id].place = Place::Gone);
            }
            ("round", _) => book.round = parse(text)?,
            ("deck", _) => book.deck = Deck { cards: parse(text)?, jokers: 0 },
            ("reshuffle", _) => self.game.table.public.book.deck = self.board().reshuffled(),
            ("play", _) => self.play(text)?,
            (_, Some(("expect", fact))) => self.expect(fact, text)?,
            (_, Some((seat, what))) if seat.parse::<Player>().is_ok() => {
                self.write(parse(seat)?, what, text)?
            }
            _ => {
                let (name, what) =
                    key.rsplit_once(' ').ok_or(format!("\"{key}\" means nothing"))?;
                self.arrange(self.stand(name)?, what, text)?;
            }
        }
        Ok(())
    }

    fn arrange(&mut self, id: StandId, what: &str, text: &str) -> Checked {
        let other = self.stand(text);
        let position = &mut self.game.table.public;
        match what {
            "at" => position[id].place = Place::At(pose(text)?),
            "rides" => {
                let chariot = other?;
                position[id].place = Place::Riding(chariot.clan);
                position[chariot].captor = Some(id.clan).filter(|&clan| clan != chariot.clan);
            }
            "gone" => position[id].place = Place::Gone,
            "wounds" => position[id].wounds = parse(text)?,
            "honour" => {
                (position[id.clan].honour, position[id.clan].opening_honour) =
                    (parse(text)?, parse(text)?)
            }
            "began" => position[id.clan].opening_honour = parse(text)?,
            "gift" => {
                position[id].gift =
                    serde_json::from_value(Value::from(text)).map_err(|it| it.to_string())?
            }
            "rolling" => position[id].rolling = true,
            "thrown" => position[id].thrown = parse(text)?,
            "dead" => self.slay(id, text)?,
            "bears" => position[other?].place = Place::Borne(id),
            "holds" => {
                let claimant = (position[id.clan].hero == id).then_some(id);
                position[other?].armour = Some(Armour::Held { by: id, claimant });
            }
            _ => return Err(format!("\"{what}\" means nothing")),
        }
        Ok(())
    }

    /// As if in an earlier round, and with no honour changing hands.
    fn slay(&mut self, id: StandId, at: &str) -> Checked {
        let (is_hero, heir) = (self.board().is_hero(id), self.board().heirs(id.clan).next());
        let position = &mut self.game.table.public;
        position[id].dead = true;
        if !id.is_chariot() {
            position[id].place = if at.is_empty() { Place::Gone } else { Place::At(pose(at)?) };
        }
        if is_hero {
            position[id].armour = Some(Armour::Worn(0));
            position.book.round = position.book.round.max(1);
            let clan = &mut position[id.clan];
            (clan.hero, clan.honour, clan.opening_honour) = (heir.unwrap_or(id), 0, 0);
        }
        Ok(())
    }

    fn review(&self, player: Player, what: &str, text: &str) -> Review<GangWarfare> {
        let (view, plan) = (self.game.view(player.seat()), &self.game.plans[player.seat().0]);
        match what.starts_with("standing") {
            true => review(view, plan, Lists::typed(&[], Some(&sentences(text)))),
            false => review(view, plan, Lists::typed(&sentences(text), None)),
        }
    }

    fn write(&mut self, player: Player, what: &str, text: &str) -> Checked {
        let (text, words) =
            text.split_once("=>").map_or((text, ""), |(text, words)| (text, words.trim()));
        let Review { verdict, understood, plan, .. } = self.review(player, what, text);
        match what.trim_start_matches("standing ") {
            "jokers" => {
                let position = &mut self.game.table.public;
                position[player].jokers = parse(text)?;
                position.book.deck.jokers = position.book.deck.jokers.saturating_sub(parse(text)?);
            }
            "refused" => return mentions(verdict.faults, words),
            _ if !verdict.faults.is_empty() => return Err(format!("{:?}", verdict.faults)),
            "warned" => return mentions(verdict.warnings, words),
            "odds" => return mentions(verdict.odds, words),
            "reads" => {
                let read = if what == "reads" { understood.orders } else { understood.standing }
                    .join(" | ");
                return if read == words { Ok(()) } else { Err(format!("it reads as: {read}")) };
            }
            "standing" => self.game.plans[player.seat().0].standing = plan.standing,
            "orders" => {
                self.game.plans[player.seat().0] = plan;
                self.written.push(player);
            }
            _ => return Err(format!("\"{what}\" means nothing")),
        }
        Ok(())
    }

    /// Those who are awaited and have not written send no orders.
    fn pass_the_rest(&mut self) {
        let Next::Ask(seats) = GangWarfare::next(self.game.setup, &self.game.table.public) else {
            return;
        };
        let written = std::mem::take(&mut self.written);
        for seat in seats.into_iter().filter(|&seat| !written.contains(&seat.into())) {
            self.game.plans[seat.0] = self.review(seat.into(), "orders", "").plan;
        }
    }

    fn play(&mut self, cards: &str) -> Checked {
        let setup = self.game.setup;
        let card = |word| if word == "joker" { Ok(None) } else { parse(word).map(Some) };
        let names = setup.clans().map(|clan| setup.roll(clan).name.clone());
        let mut dealer = Dealer {
            script: cards
                .split_whitespace()
                .filter(|&word| word != "/")
                .map(card)
                .collect::<Checked<_>>()?,
            sequence: self.first.iter().cloned().chain(names).collect(),
            dealt: std::mem::take(&mut self.dealt).into(),
            decks: [Deck::full(0); 2],
            initiative: Deck::full(0),
            complaint: None,
        };
        self.pass_the_rest();
        self.log = Log::new();
        loop {
            keeps_the_laws(setup, &self.game.table.public)?;
            dealer.decks = [self.game.table.public.book.deck, self.board().reshuffled()];
            let halt = self.game.step(&mut dealer, &mut self.log);
            let unused = Some(format!("{:?} were not drawn", dealer.script))
                .filter(|_| halt.is_some() && !dealer.script.is_empty());
            if let Some(complaint) = dealer.complaint.take().or(unused) {
                return Err(format!("{complaint}, after {:#?}", self.events()));
            } else if halt.is_some() {
                return Ok(());
            }
        }
    }
}
