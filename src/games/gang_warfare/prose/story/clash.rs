//! Missiles, melees and duels, each with its cards, and the wounds that they deal.

use super::StoryWriter;
use crate::games::gang_warfare::event::{Effect, JokerUse};
use crate::games::gang_warfare::position::Cause;
use crate::games::gang_warfare::prose::words::{self, Noun, bare, cards, strides};
use crate::games::gang_warfare::setup::Arms;
use crate::games::gang_warfare::{Card, Event, Figure, Player};
use crate::page::counted;

/// A fighter, and his highest card.
type Played = (Figure, Option<Card>);

impl<'a> StoryWriter<'a> {
    pub(super) fn clash(&mut self, event: &'a Event) {
        match *event {
            Event::Shot { shooter, target, range, short, cards: ref drawn, hit, shielded } => {
                self.shot(shooter, target, hit, shielded);
                let need = if short { "J" } else { "K" };
                let result = if hit { "a hit" } else { "a miss" };
                self.work(format!(
                    "{} at {}, {}, needing {need} or better: {}, {result}",
                    bare(&self.fighter(shooter).name),
                    bare(&self.fighter(target).name),
                    strides(range),
                    cards(drawn),
                ));
            }
            Event::Melee { ref bouts } => {
                self.bouts = bouts;
                self.begin(bouts.iter().flatten().map(|hand| hand.fighter));
            }
            Event::Blow { winner, loser, effect } => self.blow(winner, loser, effect),
            Event::Wounded { victim, by, cause, wounds, limit } => {
                let sentence = self.wound(victim, by, cause);
                let sentence = format!("{} ({wounds} of {limit}).", sentence.trim_end_matches('.'));
                if victim.man.is_some() { self.report(sentence) } else { self.say(sentence) }
            }
            Event::Killed { victim, by, cause, .. } => self.killed(victim, by, cause),
            Event::Succeeded { hero } => {
                let clan = words::clan(self.setup, hero.stand.clan);
                self.proclaim(self.stand(hero).acts("now leads _, with {his} name to make", &clan));
            }
            Event::Returned { hero, .. } => {
                let clan = words::clan(self.setup, hero.stand.clan);
                self.proclaim(self.stand(hero).acts("comes back to lead _", &clan));
            }
            Event::Routed { clan } => {
                let clan = Noun::clan(self.setup, clan);
                self.proclaim(clan.acts("have nobody left to lead them, and flee the field", ""));
            }
            Event::Challenged { challenger, challenged, accepted } => {
                self.challenge(challenger, challenged, accepted);
            }
            Event::BrokeOff { hero, wounded } => {
                let how = if wounded { "bleeding but unshamed" } else { "without a scratch" };
                self.say(self.stand(hero).acts("breaks off the duel, _", how));
                self.in_duel = false;
            }
            Event::JokerDrawn { player } => {
                let keeper = words::player(self.setup, player);
                self.preface.push(format!("A joker, which {keeper} keeps"));
            }
            Event::JokerPlayed { player, purpose } => self.joker(player, purpose),
            Event::Reshuffled => self.preface.push("The discards are shuffled back".into()),
            _ => {}
        }
    }

    fn shot(&mut self, shooter: Figure, target: Figure, hit: bool, shielded: bool) {
        self.begin([shooter, target]);
        let misses: &[&str] = match self.setup.arms(shooter.stand) {
            Some(Arms::Archers) => &["loose at _, and miss", "send their arrows wide of _"],
            Some(Arms::Slingers) => {
                &["sling at _, and miss", "rattle the shields of _ with stones"]
            }
            _ => &["throw[s] at _, and miss[es]", "cast[s] at _, but the point bites the earth"],
        };
        let predicates = match (hit, shielded) {
            (false, _) => misses,
            (true, true) => &["aim[s] true at _, but a god turns the shot aside"],
            (true, false) => return,
        };
        let sentence = self.deed(shooter, predicates, target);
        self.say(sentence);
    }

    fn blow(&mut self, winner: Played, loser: Played, effect: Effect) {
        let rank = |(_, card): Played| card.map_or(0, Card::rank);
        let result = match effect {
            Effect::Wound => "a wound".into(),
            Effect::SureWound => "a sure wound, by the gods' gift".into(),
            Effect::Impact(far) if rank(winner).checked_sub(rank(loser)) == Some(far) => {
                format!("an impact of {} - {} = {far}", rank(winner), rank(loser))
            }
            Effect::Impact(far) => {
                format!("an impact of {}", counted(far.into(), "stride", "strides"))
            }
            Effect::Tie => "equal numbers, no effect".into(),
            Effect::Void => "too late to count".into(),
        };
        if effect == Effect::Tie && !self.in_duel {
            let sentence = self.deed(winner.0, &["trade[s] blows with _, in vain"], loser.0);
            self.say(sentence);
        }
        let (ours, theirs) = (self.hand(winner, loser.0), self.hand(loser, winner.0));
        self.work(format!("{ours} against {theirs}: {result}"));
    }

    /// `Hector K♠ 7♦`: all that he drew against `foe`, with any card that a joker bought.
    fn hand(&self, (fighter, best): Played, foe: Figure) -> String {
        let bout = self.bouts.iter().filter(|bout| bout.iter().any(|hand| hand.fighter == foe));
        let hand = bout.flatten().find(|hand| hand.fighter == fighter);
        let mut drawn = hand.map(|hand| hand.cards.clone()).unwrap_or_default();
        drawn.extend(best.filter(|best| !drawn.contains(best)));
        drawn.sort_by(|left, right| right.cmp(left));
        format!("{} {}", bare(&self.fighter(fighter).name), cards(&drawn))
    }

    fn wound(&mut self, victim: Figure, by: Option<Figure>, cause: Cause) -> String {
        let noun = self.fighter(victim);
        match (cause, by) {
            (Cause::Missile, Some(by)) => {
                self.deed(by, &["hit[s] _ from afar", "find[s] the range, and wound[s] _"], victim)
            }
            (Cause::Melee, Some(by)) if victim.man.is_some() => {
                let verbs = ["wound[s] _", "get[s] past the shield of _", "draw[s] blood from _"];
                self.deed(by, &verbs, victim)
            }
            (Cause::Melee, Some(by)) => {
                self.deed(by, &["thin[s] the ranks of _", "maul[s] _"], victim)
            }
            (Cause::Crush, _) => {
                noun.acts("[has|have] no room to give ground, and [is|are] hurt", "")
            }
            _ => noun.acts("[is|are] wounded", ""),
        }
    }

    fn killed(&mut self, victim: Figure, by: Option<Figure>, cause: Cause) {
        const SLAYS: [&str; 3] = [
            "strike[s] down _, whose armour rings in the dust",
            "kill[s] _, over whose eyes the darkness comes",
            "send[s] _ down to the house of Hades",
        ];
        let noun = self.fighter(victim);
        let sentence = match (cause, by) {
            (Cause::Crush, _) => noun.acts("[has|have] no room to give ground, and perish[es]", ""),
            (Cause::Missile, Some(by)) => self.deed(by, &["shoot[s] down _"], victim),
            (Cause::Melee, Some(by)) if victim.man.is_some() => self.deed(by, &SLAYS, victim),
            (Cause::Melee, Some(by)) => self.deed(by, &["cut[s] down _"], victim),
            _ => noun.acts("fall[s] dead", ""),
        };
        if victim.man.is_some() {
            self.proclaim(sentence)
        } else {
            self.report(sentence)
        }
        self.in_duel = false;
    }

    fn challenge(&mut self, challenger: Figure, challenged: Figure, accepted: bool) {
        let answers: &[&str] = match accepted {
            true => &["calls out _, and the armies stand to watch", "challenges _, who accepts"],
            false => &["challenges _, who declines", "calls out _, who keeps to the ranks"],
        };
        let sentence = self.deed(challenger, answers, challenged);
        self.announce(sentence);
        self.in_duel = accepted;
    }

    fn joker(&mut self, player: Player, purpose: JokerUse) {
        let (name, player) = (|it| self.fighter(it).name, words::player(self.setup, player));
        let boon = match purpose {
            JokerUse::ExtraCard(fighter, card) => {
                let card = words::card(card);
                let working = format!("A joker of {player} draws {card} for {}", name(fighter));
                return self.preface.push(working);
            }
            JokerUse::CancelWound(fighter) => {
                return self.proclaim(format!("A joker turns a wound from {}.", name(fighter)));
            }
            JokerUse::LeaveField(stand) => format!("to take {} off the field", name(stand)),
            JokerUse::DoubleMove(stand) => format!("to lend wings to {}", name(stand)),
            JokerUse::Back(stand) => format!("so that {} may back a second stride", name(stand)),
            JokerUse::ActFirst(clan) => {
                format!("so that {} act first", words::clan(self.setup, clan))
            }
            JokerUse::Escape(stand) => format!("to free {} from the fight", name(stand)),
        };
        self.announce(format!("A joker is played by {player} {boon}."));
    }
}
