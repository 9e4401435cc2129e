//! Attacks, passes and the opening of horses.

use super::StoryWriter;
use crate::games::iliad::event::{Assault, Origin};
use crate::games::iliad::prose::words::cards;
use crate::games::iliad::{Card, Hero, Player};
use crate::page::agreeing;

impl StoryWriter<'_> {
    pub(super) fn attack(&mut self, assault: &Assault) {
        let &Assault { player, victim, before, after, .. } = assault;
        self.catch_up(|other| other == player || other == victim);
        let (attacker, victim) = (self.setup.name(player), self.setup.name(victim));
        let (blow, sequel) = (self.blow(assault), sequel(assault));
        let target = match (&assault.phalanx, assault.from) {
            (None, _) => format!("{victim}'s {}", assault.lost),
            (Some(phalanx), Origin::Elephant(_)) => {
                format!("the leader of {victim}'s {phalanx} phalanx")
            }
            (Some(phalanx), _) => {
                let last = self.variety.pick(&["last man", "rear rank", "hindmost"]);
                format!("the {last} of {victim}'s {phalanx} phalanx")
            }
        };
        let toll = if before == after { String::new() } else { format!(" ({before} to {after})") };
        self.say(format!("{attacker}'s {blow} {target}{sequel}{toll}."));
        self.breathe();
    }

    fn blow(&mut self, assault: &Assault) -> &'static str {
        self.variety.pick(match (assault.weapon, assault.from) {
            (Card::Archer, Origin::Elephant(_)) => {
                &["archer, high on an elephant, picks off", "mounted archer shoots down"]
            }
            (Card::Archer, _) => {
                &["archer sends a bitter arrow through", "archer brings down", "archer fells"]
            }
            (Card::Chariot, Origin::Hand) => &[
                "chariot bursts from the camp and rides down",
                "chariot comes out of the dust and tramples",
                "chariot, unseen till now, runs down",
            ],
            (Card::Chariot, _) => &["chariot wheels and rides down", "chariot thunders over"],
            (Card::Ballista, _) => &["ballista drives a bolt through", "ballista transfixes"],
            _ => &["catapult shatters", "catapult drops a millstone on", "catapult splinters"],
        })
    }

    pub(super) fn pass(&mut self, player: Player, hero: Option<Hero>, forced: bool, left: bool) {
        if self.setup.is_duel() {
            return self.muster(player).pass();
        }
        self.catch_up(|_| true);
        let why = if forced { ", with nothing left to play," } else { "" };
        let sequel = match hero {
            Some(hero) => {
                let joins =
                    self.variety.pick(&["takes the command", "joins the army", "strides out"]);
                format!(", and {} {joins} (+{})", self.honoured(hero), hero.0)
            }
            None if left => {
                self.variety.pick(&[" and quits the field", " and flees the Gorgon's stare"]).into()
            }
            None => String::new(),
        };
        self.say(format!("{}{why} passes{sequel}.", self.setup.name(player)));
        self.breathe();
    }

    fn honoured(&self, hero: Hero) -> String {
        let name = self.setup.hero_name(hero);
        let epithet = match name {
            "Patroclus" => "great-hearted ",
            "Menelaus" => "red-haired ",
            "Odysseus" => "wily ",
            "Ajax" => "towering ",
            "Achilles" => "swift-footed ",
            "Nestor" => "old ",
            _ => "",
        };
        format!("{epithet}{name}")
    }

    pub(super) fn unload(&mut self, player: Player, hidden: &[Card], (before, after): (u32, u32)) {
        self.catch_up(|_| true);
        let (name, climb) = (self.setup.name(player), agreeing(hidden.len(), "climbs", "climb"));
        let opens = self.variety.pick(&["A hatch creaks open", "The timbers part"]);
        self.say(format!(
            "{opens}, and out of {name}'s horse {climb} {} ({before} to {after}).",
            cards(hidden)
        ));
    }
}

/// What became of the cards that the victim carried.
fn sequel(Assault { lost, fallen, .. }: &Assault) -> String {
    match (lost, fallen.len()) {
        (Card::Horse, 0) => ", which was empty".into(),
        (_, 0) => String::new(),
        (Card::Horse, _) => format!(", spilling out {}", cards(fallen)),
        _ => format!(", throwing {} to the ground", cards(fallen)),
    }
}
