//! Each event by itself: its sentence, and its arithmetic if it has any.

use super::StoryWriter;
use crate::games::trojan_war::prose::words::{Pronouns, agreeing, at_least, heroes, home, points};
use crate::games::trojan_war::prose::{goals, special};
use crate::games::trojan_war::rules::BOLD_ENOUGH;

use crate::games::trojan_war::{Deed, Event, God, Hex, Points, Side, State};
use crate::page::{counted, listed};

impl StoryWriter<'_> {
    /// Tells events one by one, except that arrivals share a sentence, and so do the evacuated.
    pub(super) fn tidings(&mut self, events: &[Event]) {
        let (mut entered, mut sheltered) = (Vec::new(), Vec::new());
        for event in events {
            match event {
                Event::Entered { hero, at } => entered.push(format!("{hero} ({at})")),
                Event::Evacuated { hero, state: State::Wounded } => sheltered.push(hero),
                _ => self.recount(event),
            }
            self.account(event);
        }
        self.say_of(&sheltered, ["is", "are"], "safely off the field, with wounds to tend");
        self.say_of(&entered, ["takes", "take"], "the field");
    }

    /// Adds the event's sentence, unless it belongs to an episode that tells it.
    pub(super) fn recount(&mut self, event: &Event) {
        if let Some(text) = self.clause(event) {
            self.say(text);
        }
    }

    pub(super) fn clause(&mut self, event: &Event) -> Option<String> {
        self.of_the_fight(event)
            .or_else(|| self.of_the_gods(event))
            .or_else(|| self.of_the_war(event))
    }

    fn of_the_fight(&mut self, event: &Event) -> Option<String> {
        let setup = self.setup;
        let side = |name: &str| setup.roster.called(name).map(|hero| setup.roster.side(hero));
        let end = |path: &[Hex]| listed(path.last(), "and");
        Some(match event {
            Event::Deployed { side, heroes: count, chariots } => {
                format!(
                    "the {side} draw up for battle with {} and {}",
                    heroes(*count),
                    counted(*chariots, "chariot", "chariots")
                )
            }
            Event::Suffered { hero, was, now, .. } if was == now => {
                format!("{hero}, {was} already, takes no more harm")
            }
            Event::Suffered { hero, now, by: Some(by), .. } => {
                format!("{hero} is {now} by {by}'s blow")
            }
            Event::Suffered { hero, now, .. } => format!("{hero} is {now}"),
            Event::ChariotWrecked { hero, at } => format!("{hero}'s chariot is wrecked at {at}"),
            Event::Retreated { hero, path } => {
                format!(
                    "{hero} {} to {}",
                    self.already_told.pick(&["falls back", "gives ground", "retreats"]),
                    end(path)
                )
            }
            Event::Cornered { hero } => format!("{hero} is hemmed in and cannot retreat"),
            Event::Advanced { hero, path } => {
                format!(
                    "{hero} {} to {}",
                    self.already_told.pick(&["follows", "presses on", "pushes forward"]),
                    end(path)
                )
            }
            Event::ChariotCaptured { hero, at } => {
                format!("{hero} seizes an enemy chariot at {at}")
            }
            Event::Dropped { hero, body, at } => {
                format!("{hero} lets fall the body of {body} at {at}")
            }
            Event::Evacuated { hero, state: State::Killed } => {
                format!(
                    "the body of {hero} is safe {}",
                    if side(hero)? == Side::Greeks { "by the ships" } else { "in Troy" }
                )
            }
            Event::Evacuated { hero, .. } => format!("{hero} is safely off the field"),
            Event::Captured { hero } => format!(
                "the body of {hero} is carried off to {} as a prize",
                home(side(hero)?.enemy())
            ),
            Event::Entered { hero, at } => format!("{hero} takes the field at {at}"),
            Event::Relieved { hero, by } => format!("{hero} stands down, now that {by} is back"),
            Event::SeaWallFell => {
                "the Trojans pour over the sea wall, and it comes crashing down".into()
            }
            Event::ShipBurnt { hero, at } => {
                format!(
                    "{} puts the ship at {at} to the torch",
                    self.already_told.honour(setup, hero)
                )
            }
            Event::Shirked { hero, rule } => {
                format!("{hero} fails to attack, and there is a price to pay ({rule})")
            }
            Event::Scored { side, deed: Deed::Aggressiveness, .. } => {
                format!(
                    "the {} hang back, with fewer than {BOLD_ENOUGH} heroes outside their wall",
                    side.enemy()
                )
            }
            Event::Scored { deed: Deed::Breach, hero: Some(hero), .. } => {
                format!("{hero} wins glory behind the enemy's wall")
            }
            _ => return None,
        })
    }

    fn of_the_gods(&mut self, event: &Event) -> Option<String> {
        let setup = self.setup;
        let rule_called = |name: &str| setup.special.iter().find(|rule| rule.name == name);
        Some(match event {
            Event::Intervened { side, god, hero, gift } => {
                let him = Pronouns::called(setup, hero).him;
                let hero = self.already_told.honour(setup, hero);
                let wonder = match god {
                    God::Fights => format!("a god comes down to fight beside {hero}"),
                    God::Strength => format!("a god breathes might into {hero}"),
                    God::Helpless => format!("a god strikes {hero} from behind"),
                    God::Deflect => format!("a god turns the blow aimed at {hero}"),
                    God::StopWeapon => {
                        format!("a god holds a shield over {hero}, and no one may attack {him}")
                    }
                    God::Mist => format!("a god wraps {hero} in mist"),
                    God::Rescue => format!("a god snatches {hero} out of the battle"),
                    God::RescueSlain => {
                        format!("a god bears the body of {hero} away from the spoilers")
                    }
                    God::Heal => format!("a god makes {hero} whole again"),
                };
                format!(
                    "the {side} play {god}{}: {wonder}",
                    if *gift { ", a free counter" } else { "" }
                )
            }
            Event::GodRoll { hero, god: God::Fights, stays: true, .. } => {
                format!("the god stays at {hero}'s side")
            }
            Event::GodRoll { hero, stays: true, .. } => {
                format!("{hero} keeps {} god-given strength", Pronouns::called(setup, hero).his)
            }
            Event::GodRoll { hero, god, .. } | Event::GodLeft { hero, god } => match god {
                God::Mist => format!("the mist lifts from {hero}"),
                God::StopWeapon => format!("the god's shield is taken from {hero}"),
                God::Strength => format!("the god-given strength ebbs from {hero}"),
                _ => format!("the god who fought for {hero} departs"),
            },
            Event::RuleRoll { rule, roll, needs } if roll < needs => {
                format!("the die is cast for {rule}, and nothing changes")
            }
            Event::RuleRoll { rule, .. } => {
                format!("the die is cast for {rule}, and the hour has come")
            }
            Event::RuleBegan { rule } => {
                let begun = rule_called(rule).filter(|it| !self.board.is_moot(it))?;
                format!("{rule} takes effect: {}", special::effects(setup, begun))
            }
            Event::RuleEnded { rule } => special::lapse(self.board, rule_called(rule)?),
            _ => return None,
        })
    }

    fn of_the_war(&mut self, event: &Event) -> Option<String> {
        let setup = self.setup;
        Some(match event {
            Event::BattleBegins { first, .. } => format!(
                "dawn breaks over the plain of Troy. The {first} set up first and move first"
            ),
            Event::BattleEnded { early: true, .. } => {
                "thunder rolls from a clear sky, and the battle ends by the will of heaven".into()
            }
            Event::BattleEnded { .. } => "night falls and parts the armies".into(),
            Event::Quarrel { dead, .. } => {
                let quarrel = setup.campaign.as_ref()?.quarrel.as_ref()?;
                let toll = match dead.len() {
                    0 => "but they are parted before blood is shed".into(),
                    count => format!(
                        "and {} {} of it",
                        listed(dead, "and"),
                        agreeing(count, "dies", "die")
                    ),
                };
                format!(
                    "the Greek captains quarrel over the arms of {}, {toll}",
                    setup.name(quarrel.after.id)
                )
            }
            Event::Palladium { hero, stolen, killed, .. } => {
                let fate = match (stolen, killed) {
                    (true, _) => "and carries it off",
                    (_, true) => "and is caught and killed",
                    _ => "but comes back empty-handed",
                };
                format!(
                    "{} steals into Troy by night for the Palladium, {fate}",
                    self.already_told.honour(setup, hero)
                )
            }
            Event::Horse { inside: true, .. } => {
                "the Greeks build a wooden horse, and the Trojans haul it through their gates"
                    .into()
            }
            Event::Horse { .. } => {
                "the Greeks build a wooden horse, but the Trojans are not deceived".into()
            }
            Event::SailedHome { by_choice: true } => {
                "the Greeks have had enough of war, and launch their ships for home".into()
            }
            Event::SailedHome { .. } => {
                "with no one left to devise the Horse, the Greeks launch their ships for home"
                    .into()
            }
            Event::Ended { ending } => goals::ending(self.board, *ending),
            _ => return None,
        })
    }

    /// Adds the event's roll or points to the workings. A duel sets out its own attacks.
    pub(super) fn account(&mut self, event: &Event) {
        let working = match event {
            Event::Rally { hero, state, roll, helper, bonus, needs, rallied } => {
                let help = helper
                    .as_ref()
                    .map(|helper| format!(" + {bonus} for {helper}"))
                    .unwrap_or_default();
                format!(
                    "{hero}, {state}, needs {needs}: roll {roll}{help}: {}",
                    if *rallied { "rallies" } else { "fails" }
                )
            }
            Event::GodRoll { hero, god, roll, stays } => {
                let lost_on = if *god == God::Fights { "1 or 2" } else { "1" };
                format!(
                    "{god} on {hero}, lost on {lost_on}: roll {roll}: {}",
                    if *stays { "kept" } else { "lost" }
                )
            }
            Event::RuleRoll { rule, roll, needs } => {
                format!("{rule} needs {}: roll {roll}", at_least(*needs))
            }
            Event::Quarrel { roll, .. } => format!("The quarrel: roll {roll}"),
            Event::Palladium { roll, needs, .. } => {
                format!("The theft needs {}, and 1 is death: roll {roll}", at_least(*needs))
            }
            Event::Horse { roll, .. } => format!("The Horse needs 3 or less: roll {roll}"),
            Event::Scored { side, points, deed, hero } => {
                score(*side, *points, *deed, hero.as_deref().unwrap_or_default())
            }
            _ => return,
        };
        self.reckon(working);
    }
}

fn score(side: Side, amount: Points, deed: Deed, hero: &str) -> String {
    let cause = match deed {
        Deed::Kill => format!("Killing {hero}"),
        Deed::Wound => format!("Wounding {hero}"),
        Deed::Finish => format!("Killing the wounded {hero}"),
        Deed::Capture => format!("Capturing the body of {hero}"),
        Deed::Aggressiveness => "Aggressiveness".into(),
        Deed::Shirking => format!("No attack by {hero}"),
        Deed::Ship => "Burning a ship".into(),
        Deed::Breach => format!("{hero} behind the wall"),
    };
    match amount < Points::NONE {
        true => format!("{cause}: the {side} lose {}", points(-amount)),
        false => format!("{cause}: {} to the {side}", points(amount)),
    }
}
