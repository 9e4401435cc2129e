//! Movement: marches, charges, chariots, and the ground that an impact wins.

use super::StoryWriter;
use crate::games::gang_warfare::event::{Exit, Gait};
use crate::games::gang_warfare::geometry::{Mm, Pose, STRIDE};
use crate::games::gang_warfare::prose::words::{Noun, strides};
use crate::games::gang_warfare::{Event, Figure, Side};
use crate::page::{listed, sentence};

/// All the routine things that one stand did in a row.
pub struct March {
    mover: Figure,
    noun: Noun,
    predicates: Vec<String>,
}

/// One sentence for all who did the same.
pub fn folded(marches: Vec<March>) -> String {
    let mut alike: Vec<(String, Vec<Noun>)> = Vec::new();
    for March { noun, mut predicates, .. } in marches {
        predicates.dedup();
        let predicate = listed(predicates, "and then");
        match alike.iter_mut().find(|(known, _)| *known == predicate) {
            Some((_, nouns)) => nouns.push(noun),
            None => alike.push((predicate, vec![noun])),
        }
    }
    let told = alike.iter().map(|(predicate, nouns)| sentence(Noun::all(nouns).does(predicate)));
    told.collect::<Vec<_>>().join(" ")
}

impl StoryWriter<'_> {
    pub(super) fn march(&mut self, event: &Event) {
        match *event {
            Event::Moved { stand, rider, gait, ref path, length } => {
                self.moved(rider.unwrap_or(stand), gait, path, length);
            }
            Event::Aloof { clan } if self.reader == Some(clan.player) => {
                let mover = Figure { stand: clan.men()[0], man: None };
                let (noun, predicates) = (Noun::clan(self.setup, clan), vec!["stand aloof".into()]);
                self.marches.push(March { mover, noun, predicates });
            }
            Event::Engaged { stand, foe } if !self.in_duel => self.charge(stand, foe),
            Event::Mounted { man, chariot } if man.stand.clan == chariot.stand.clan => {
                self.routine(man, "mount[s]".into());
            }
            Event::Mounted { man, chariot } => {
                self.routine(man, format!("mount[s] {}", self.setup.title(chariot)));
            }
            Event::Dismounted { man, .. } if !self.in_duel => {
                self.routine(man, "dismount[s]".into())
            }
            Event::Resupplied { chariot } => self.routine(chariot, "take[s] on javelins".into()),
            Event::RoadKill { chariot, victim } => {
                self.begin([chariot, victim]);
                let victim = self.setup.title(victim);
                self.report(self.stand(chariot).acts("ploughs through _, who scatter", &victim));
            }
            Event::Bolted { chariot } => {
                self.report(self.stand(chariot).acts("bolts, with no hand on the reins", ""));
            }
            Event::LeftTable { stand, why } => {
                // The joker has opened its own episode.
                if why != Exit::Joker {
                    self.begin([stand]);
                }
                let predicate = match why {
                    Exit::Runaway => "rattles off the field, empty",
                    Exit::Joker => "[is|are] wrapped in mist and taken from the field",
                    Exit::WithArmour => "leave[s] the field with the spoils",
                };
                self.report(self.stand(stand).acts(predicate, ""));
            }
            _ => {}
        }
    }

    fn moved(&mut self, mover: Figure, gait: Gait, path: &[Pose], length: Mm) {
        let (noun, clan) = (self.stand(mover), Noun::clan(self.setup, mover.stand.clan));
        match gait {
            Gait::Walk | Gait::Drive => {
                let way = way(mover.stand.clan.side, path, gait == Gait::Drive);
                let is_measured = self.is_own(mover) && length > 0;
                let far = if is_measured { format!(" {}", strides(length)) } else { String::new() };
                self.routine(mover, format!("{way}{far}"));
            }
            Gait::Back if length > STRIDE => self.routine(mover, "back[s] two strides".into()),
            Gait::Back => self.routine(mover, "back[s] a stride".into()),
            Gait::Runaway => self.routine(mover, "run[s] wild".into()),
            Gait::Escape => self.say(noun.acts("slip[s] out of the fight", "")),
            _ if self.in_duel => {}
            Gait::Duel => {}
            Gait::Pushed => self.say(noun.acts("[is|are] driven back _", &strides(length))),
            Gait::FollowUp => self.say(noun.acts("press[es] on", "")),
            Gait::Shaken => self.say(clan.acts("waver", "")),
            Gait::Heartened => self.say(clan.acts("surge forward", "")),
        }
    }

    fn routine(&mut self, mover: Figure, predicate: String) {
        match self.marches.last_mut().filter(|march| march.mover == mover) {
            Some(march) => march.predicates.push(predicate),
            None => {
                let noun = self.stand(mover);
                self.marches.push(March { mover, noun, predicates: vec![predicate] });
            }
        }
    }

    /// A charge takes the place of its march. Only one that touches the reader is an episode.
    fn charge(&mut self, stand: Figure, foe: Figure) {
        const CHARGES: [&str; 4] =
            ["charge[s] _", "fall[s] upon _", "close[s] with _", "bear[s] down on _"];
        let is_first = self.charger != Some(stand);
        self.marches.pop_if(|it| is_first && it.mover == stand && it.predicates.len() == 1);
        if !self.is_own(stand) && !self.is_own(foe) {
            let predicate = self.variety.pick(&CHARGES).replace('_', &self.fighter(foe).name);
            self.routine(stand, predicate);
        } else if !is_first && self.is_own(stand) {
            self.say(self.fighter(foe).acts("join[s] the fight", ""));
        } else {
            self.begin([stand, foe]);
            let sentence = self.deed(stand, &CHARGES, foe);
            self.say(sentence);
        }
    }
}

/// The way that a path leads, as its clan sees it.
fn way(side: Side, path: &[Pose], is_driven: bool) -> String {
    let ends = path.first().zip(path.last()).filter(|(from, to)| from.front != to.front);
    let Some((from, to)) = ends else { return "turn[s]".into() };
    let way = match side.forward().turn_to(from.front.bearing(to.front)) {
        -60..=60 if !is_driven => return "advance[s]".into(),
        -60..=60 => "forward",
        61..120 => "to the right",
        -119..-60 => "to the left",
        _ => "back",
    };
    format!("{} {way}", if is_driven { "drive[s]" } else { "move[s]" })
}
