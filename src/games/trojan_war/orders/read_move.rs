//! The grammar of the orders that put pieces in hexes: deploying and moving.

use super::parser::{Parser, Whose};
use super::{Command, Group};
use crate::games::trojan_war::rules::{Bearing, Destination, Journey, Mount, Posting};
use crate::orders::{Cursor, Parsed, Problem};

pub const MOVE: &str = "move Ajax to K12 via K11";

impl Parser<'_> {
    pub(super) fn posting(&mut self) -> Parsed<Posting> {
        self.example = "deploy Ajax at G8 with a chariot";
        let hero = if self.words.take_any(&["a chariot", "chariot"]) {
            None
        } else {
            Some(self.hero(Whose::Own)?)
        };
        self.require(&["at", "in", "on", "to"])?;
        let at = self.hex()?;
        self.words.take(",");
        Ok(hero.map_or(Posting::Chariot(at), |hero| Posting::Hero {
            hero,
            at,
            mount: self.mount(),
        }))
    }

    fn mount(&mut self) -> Option<Mount> {
        if self.words.take_any(&[
            "by chariot",
            "with a chariot",
            "with chariot",
            "in a chariot",
            "in chariot",
        ]) {
            Some(Mount::Chariot)
        } else {
            self.words.take_any(&["on foot", "by foot", "without a chariot"]).then_some(Mount::Foot)
        }
    }

    pub(super) fn movement(&mut self) -> Parsed<Command> {
        self.example = MOVE;
        if !self.words.take_any(&["the chariot", "a chariot", "chariot"]) {
            let group = self.group()?;
            return self.group_journey(group);
        }
        self.example = "move chariot from K12 to G9";
        self.require(&["from", "at", "in"])?;
        let (from, journey) = (self.hex()?, self.journey()?);
        if journey.mount.is_some() || journey.chariot_on.is_some() {
            return Err(Problem::new(
                "A chariot with no hero named just drives.",
                format!("Write it like this: {}", self.example),
            ));
        }
        Ok(Command::Drive(from, journey))
    }

    pub(super) fn group_journey(&mut self, group: Group) -> Parsed<Command> {
        let journey = self.journey()?;
        let is_one = matches!(&group, Group::Named(heroes) if heroes.len() == 1);
        if !is_one
            && (journey.with.is_some() || journey.drop_at.is_some() || journey.chariot_on.is_some())
        {
            return Err(Problem::new(
                "Only one hero at a time can take someone along or send his chariot on.",
                "Give that hero an order of his own: move Ajax to G9 with Teucer",
            ));
        }
        Ok(Command::Move(group, journey))
    }

    /// A destination and its trimmings, in any order, each at most once.
    fn journey(&mut self) -> Parsed<Journey> {
        let (mut destination, mut journey) =
            (None, Journey::new(Destination::Toward(Bearing::Home)));
        loop {
            self.words.take(",");
            if destination.is_none()
                && let Some(found) = self.destination()?
            {
                destination = Some(found);
            } else if self.words.take_any(&["via", "through"]) {
                journey.via.extend(self.hexes()?);
            } else if let Some(mount) =
                self.attempt(|parser| parser.mount().filter(|_| journey.mount.is_none()))
            {
                journey.mount = Some(mount);
            } else if journey.with.is_none()
                && self.words.take_any(&["with", "carrying", "escorting"])
            {
                journey.with = Some(self.hero(Whose::Either)?);
            } else if journey.drop_at.is_none() && self.words.take_any(&["dropping", "leaving"]) {
                if !self.words.take_any(&["him", "her", "the body"]) {
                    journey.with = Some(self.hero(Whose::Either)?);
                }
                self.require(&["at", "in"])?;
                journey.drop_at = Some(self.hex()?);
            } else if journey.chariot_on.is_none()
                && self.words.take_any(&["chariot on to", "the chariot on to"])
            {
                journey.chariot_on = Some(self.hex()?);
            } else {
                break;
            }
        }
        if journey.via.len() > 30
            || (journey.mount == Some(Mount::Foot) && journey.chariot_on.is_some())
        {
            return Err(Problem::new(
                "No move can do all that this one asks.",
                format!("Write it like this: {MOVE}"),
            ));
        }
        let Some(destination) = destination else {
            return self.expected("\"to\" a hex, \"toward\" something, \"forward\" or \"home\"");
        };
        Ok(Journey { destination, ..journey })
    }

    fn destination(&mut self) -> Parsed<Option<Destination>> {
        let bearing = if self.words.take_any(&["toward", "towards", "next to"]) {
            self.bearing()?
        } else if self.words.take("to") {
            let is_hex = self
                .words
                .peek()
                .is_none_or(|word| word.contains(char::is_numeric) || word == "hex");
            if is_hex || self.is_at_hex() {
                return self.hex().map(|hex| Some(Destination::To(hex)));
            }
            self.bearing()?
        } else if self.words.take("home") {
            Bearing::Home
        } else if let Some(sign) = self.words.take_from(&[("forward", 1), ("back", -1)]) {
            let Some(rows) = self.words.number().filter(|&rows| rows > 0) else {
                return self.expected("a number of rows");
            };
            self.words.take_any(&["rows", "row", "hexes", "hex"]);
            Bearing::Forward(sign * i16::from(rows))
        } else {
            return Ok(None);
        };
        Ok(Some(Destination::Toward(bearing)))
    }
}
