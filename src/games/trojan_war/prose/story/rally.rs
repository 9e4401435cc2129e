//! The rally phase: the gods who stay or go, and the heroes who take heart.

use super::StoryWriter;
use crate::games::trojan_war::prose::words::agreeing;
use crate::games::trojan_war::{Event, State};
use crate::page::listed;

const RECOVERIES: &[&str] = &["heart", "fresh courage", "up the fight again"];

impl StoryWriter<'_> {
    /// Heroes who fare alike share a sentence.
    pub(super) fn rally(&mut self, events: &[Event]) {
        let (mut recovered, mut stunned, mut panicked, mut pressed) =
            (vec![], vec![], vec![], vec![]);
        let mut banned: Vec<(&String, &String)> = Vec::new();
        for event in events {
            match event {
                Event::Rally { hero, rallied: true, .. } => recovered.push(hero),
                Event::Rally { hero, state: State::Stunned, .. } => stunned.push(hero),
                Event::Rally { hero, .. } => panicked.push(hero),
                Event::RallyBarred { hero, rule: None } => pressed.push(hero),
                Event::RallyBarred { hero, rule: Some(rule) } => banned.push((hero, rule)),
                _ => self.recount(event),
            }
            self.account(event);
        }
        let recovery = self.already_told.pick(RECOVERIES);
        self.say_of(&recovered, ["takes", "take"], recovery);
        self.say_of(&stunned, ["is", "are"], "still stunned");
        self.say_of(&panicked, ["is", "are"], "still in the grip of panic");
        self.say_of(&pressed, ["has", "have"], "the enemy too close to rally");
        for alike in banned.chunk_by(|one, other| one.1 == other.1) {
            let heroes: Vec<&String> = alike.iter().map(|&(hero, _)| hero).collect();
            self.say_of(&heroes, ["is", "are"], &format!("kept from rallying by {}", alike[0].1));
        }
    }

    /// Says one thing of all these heroes, if there are any.
    pub(super) fn say_of(
        &mut self,
        heroes: &[impl AsRef<str>],
        [one, many]: [&str; 2],
        rest: &str,
    ) {
        if !heroes.is_empty() {
            let subject = listed(heroes.iter().map(AsRef::as_ref), "and");
            self.say(format!("{subject} {} {rest}", agreeing(heroes.len(), one, many)));
        }
    }
}
