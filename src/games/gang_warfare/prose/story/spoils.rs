//! What Heroes fight for: armour, bodies, chariots, the favour of the gods, and honour.

use super::StoryWriter;
use crate::games::gang_warfare::event::{HonourCause, Load};
use crate::games::gang_warfare::prose::words::{self, card};
use crate::games::gang_warfare::setup::Omen;
use crate::games::gang_warfare::{Card, Event, Figure};

impl StoryWriter<'_> {
    pub(super) fn spoils(&mut self, event: &Event) {
        match *event {
            Event::Looting { stand, owner } => {
                self.handle(stand, "begin[s] to strip _", Load::Armour, owner);
            }
            Event::LootingFoiled { stand, owner } => {
                self.handle(stand, "[is|are] kept from _", Load::Armour, owner);
            }
            Event::Took { stand, load, owner } => self.handle(stand, "take[s] up _", load, owner),
            Event::Handed { stand, to, load, owner } => {
                self.handle(stand, &format!("hand[s] _ to {}", self.setup.title(to)), load, owner);
            }
            // It is mostly part of something else: a death, a duel or a melee.
            Event::Dropped { stand, load, owner } => {
                self.report(self.stand(stand).acts("let[s] fall _", &self.load(load, owner)));
            }
            Event::Secured { stand, load, owner } => {
                self.handle(stand, "bring[s] _ safely away", load, owner);
            }
            Event::ChariotTaken { man, chariot, saved, .. } => {
                let verb = if saved { "saves _" } else { "seizes _, horses and all" };
                self.announce(self.stand(man).acts(verb, &self.setup.title(chariot)));
            }
            Event::Invoked { hero, card, spurned } => self.invoked(hero, card, spurned),
            Event::Honour { hero, points, total, merit } => self.honour(hero, points, total, merit),
            Event::Ranked { hero, from, to } => {
                let verb = if to > from { "rises to _" } else { "sinks to _" };
                self.proclaim(self.stand(hero).acts(verb, &words::rank(to)));
            }
            _ => {}
        }
    }

    fn handle(&mut self, stand: Figure, predicate: &str, load: Load, owner: Figure) {
        self.announce(self.stand(stand).acts(predicate, &self.load(load, owner)));
    }

    fn load(&self, load: Load, owner: Figure) -> String {
        words::load(load, &self.setup.title(owner))
    }

    fn invoked(&mut self, hero: Figure, drawn: Option<Card>, spurned: Option<Card>) {
        let omen = drawn.and_then(|it| self.setup.charts.divine_intervention.get(&it)).copied();
        let answer = match omen {
            None if drawn.is_none() => "they put a favour by for later",
            None => "they are away feasting",
            Some(Omen::Honour(points)) if points.at(self.scale) < 0 => "the omens shame {his} clan",
            Some(Omen::Honour(_)) => "the omens hearten {his} clan",
            Some(Omen::Wound) => "they are angry",
            Some(Omen::Gift(_)) => "they hear {his} prayer",
        };
        self.begin([hero]);
        let sentence = self.stand(hero).acts("calls on the gods, and _", answer);
        if omen.is_some() {
            self.proclaim(sentence)
        } else {
            self.say(sentence)
        }
        let result = drawn.map_or("a joker".into(), |drawn| {
            format!("{}, {}", card(drawn), words::omen(omen, self.scale))
        });
        let first = spurned.map(|it| format!("{} set aside, then ", card(it))).unwrap_or_default();
        self.work(format!("{} to the gods: {first}{result}", self.setup.title(hero)));
    }

    /// Honour for a blow goes on the line of its cards.
    fn reward(&mut self, points: i16, total: u16) {
        let episode = self.episode();
        episode.in_full = true;
        if let Some(blow) = episode.workings.last_mut() {
            *blow += &format!("; {points:+} honour, making {total}");
        }
    }

    fn honour(&mut self, hero: Figure, points: i16, total: u16, merit: HonourCause) {
        let name = |figure| self.fighter(figure).name;
        let why = match merit {
            HonourCause::Kill(_) | HonourCause::Wound(_) => return self.reward(points, total),
            HonourCause::ChariotCaptured => "for a chariot won".into(),
            HonourCause::ChariotLost => "for a chariot lost".into(),
            HonourCause::Armour(owner) => format!("for the armour of {}", name(owner)),
            HonourCause::Refused => "for shunning a duel".into(),
            HonourCause::Unanswered => "for a duel that the other shunned".into(),
            HonourCause::Gods => "from the gods".into(),
            HonourCause::Absent => "for absence".into(),
            HonourCause::Restored => "to begin the book".into(),
        };
        let working = format!("Honour: {} {points:+} {why}, making {total}", name(hero));
        match merit {
            HonourCause::Absent => self.proclaim("The Herald fines the absent.".into()),
            HonourCause::Restored => self.proclaim("A new day mends the lowest fortunes.".into()),
            _ => self.episode().in_full = true,
        }
        self.work(working);
    }
}
