//! One case: its position, its orders and its play.

use super::notation::{cards, faces, number, prestige, word};
use crate::dice::Scripted;
use crate::engine::Lists;
use crate::engine::cases::{Checked, items};
use crate::engine::{Halt, Log, Match, Review, review};
use crate::games::hellenes::tests::conformance::conserved;
use crate::games::hellenes::{Hellenes, Piece, Season, Setup, Side, Step, Turn};
use crate::orders::Line;

pub struct Trial<'a> {
    pub game: Match<'a, Hellenes>,
    /// Of the last `play`.
    pub log: Log<Hellenes>,
}

impl<'a> Trial<'a> {
    pub fn new(setup: &'a Setup) -> Self {
        let mut game = Match::<Hellenes>::new(setup);
        let position = &mut game.table.public;
        (position.season, position.step) = (Season::Spring, Step::Commit(Side::BOTH.into()));
        position.prestige = 0;
        position.in_play.clear();
        Self { game, log: Log::new() }
    }

    pub fn enter(&mut self, key: &str, text: &str) -> Checked {
        let (setup, position) = (self.game.setup, &mut self.game.table.public);
        match (key, key.split_once(' ')) {
            ("scenario", _) => {}
            ("new game", _) => self.game = Match::new(setup),
            ("year", _) => position.year = number(text)?,
            ("season", _) => position.season = word(text)?,
            ("era", _) => position.era = word(text)?,
            ("prestige", _) => position.prestige = prestige(text)?,
            ("in play", _) => position.in_play = cards(setup, text, &[])?,
            ("expedition has landed", _) => position.expedition = true,
            ("pillaged", _) => position[setup.map.find(text)?].pillaged = true,
            ("year ends", _) => {
                (position.season, position.step) = (Season::Winter, Step::Quarters);
                position.consult = Side::BOTH.into();
            }
            ("play", _) => self.play(text)?,
            (_, Some(("expect", fact))) => self.expect(fact, text)?,
            (_, Some((side, key))) => self.give(word(side)?, key, text)?,
            _ => return Err(format!("unknown key `{key}`")),
        }
        Ok(())
    }

    fn give(&mut self, side: Side, key: &str, text: &str) -> Checked {
        let (setup, table) = (self.game.setup, &mut self.game.table);
        let (position, seat) = (&mut table.public, side.seat().0);
        match (key, key.split_once(' ')) {
            ("turn", _) => position.step = Step::Act(Turn::new(side, number(text)?)),
            ("hand", _) => {
                let taken = [&position.in_play[..], &table.secrets[1 - seat].hand].concat();
                table.secrets[seat].hand = cards(setup, text, &taken)?;
            }
            ("holds", _) => {
                for name in items(text) {
                    position[setup.map.find(name)?].holder = Some(side);
                }
            }
            ("besieges", _) => position[setup.map.find(text)?].besieger = Some(side),
            ("favours", _) => {
                for god in items(text) {
                    *position.favours[side].entry(word(god)?).or_default() += 1;
                }
            }
            (_, Some((place @ ("in" | "inside"), name))) => {
                let (area, inside) = (setup.map.find(name)?, place == "inside");
                for face in faces(setup, side, text)? {
                    table.secrets[seat].pieces.push(Piece { inside, ..Piece::new(face, area) });
                    let ground = &mut position[area];
                    *(if inside { &mut ground.inside } else { &mut ground.field[side] }) += 1;
                }
            }
            _ => return self.order(side, key, text),
        }
        Ok(())
    }

    fn order(&mut self, side: Side, key: &str, text: &str) -> Checked {
        let (sentences, words) = text.split_once("=>").unwrap_or((text, ""));
        let sentences = sentences.split('|').map(str::trim).filter(|it| !it.is_empty());
        let lines = Line::numbered(sentences.map(String::from));
        let (view, plan) = (self.game.view(side.seat()), &self.game.plans[side.seat().0]);
        let Review { verdict, plan, .. } = match key {
            "standing" => review(view, plan, Lists::typed(&[], Some(&lines))),
            _ => review(view, plan, Lists::typed(&lines, None)),
        };
        let faults = verdict.faults.iter().filter(|it| key != "standing" || it.line.is_some());
        let faults: Vec<String> =
            faults.map(|it| format!("{} {}", it.problem.cause, it.problem.remedy)).collect();
        let own = &mut self.game.plans[side.seat().0];
        match key {
            "refused" => return says(&faults, words),
            _ if !faults.is_empty() => return Err(format!("refused: {faults:?}")),
            "orders" => own.orders = plan.orders,
            "standing" => own.standing = plan.standing,
            "warned" => {
                says(&Vec::from_iter(verdict.warnings.into_iter().map(|it| it.text)), words)?
            }
            "odds" => says(&Vec::from_iter(verdict.odds.into_iter().map(|it| it.text)), words)?,
            _ => return Err(format!("unknown key `{key}`")),
        }
        Ok(())
    }

    fn play(&mut self, rolls: &str) -> Checked {
        let rolls = rolls.split([' ', ',']).filter(|roll| !roll.is_empty()).map(number);
        let mut dice = Scripted(rolls.collect::<Checked<_>>()?);
        self.log = Log::new();
        let _: Halt = self.game.play(&mut dice, &mut self.log);
        conserved(self.game.setup, &self.game.table);
        if dice.0.is_empty() { Ok(()) } else { Err(format!("{:?} were not rolled", dice.0)) }
    }
}

pub fn says(texts: &[String], words: &str) -> Checked {
    match texts.iter().any(|text| text.contains(words.trim())) {
        true => Ok(()),
        false => Err(format!("expected \"{}\" among {texts:#?}", words.trim())),
    }
}
