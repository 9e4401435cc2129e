//! Cards and their events, prestige, tribute, and the making of war and peace.

use super::StoryWriter;
use crate::games::hellenes::prose::words::{at, figure, lead, result, some, spaced, up_to, valued};
use crate::games::hellenes::{
    Allowance, CardId, Deed, Effect, Ending, Event, Finish, Play, Purpose, Side, Uprising,
};
use crate::page::{listed, spelt};

impl StoryWriter<'_> {
    pub(super) fn council(&mut self, event: &Event) {
        let setup = self.setup;
        match *event {
            Event::Dealt { side, cards } if cards != setup.tables.hand => {
                self.say(format!("{side} was dealt {}", some(cards, "card")));
            }
            Event::Shown { athens, sparta, first } => self.shown(athens, sparta, first),
            Event::Turn { side, actions } => self.turn(side, actions),
            Event::WarResumed { side } => {
                self.close();
                self.say(format!("{side} declared the Peace of Nicias at an end"));
            }
            Event::ExpeditionLanded => {
                self.say("With its expedition in Sicily, Athens gave up its public works");
            }
            Event::Prestige { side, points, deed, track } => {
                self.prestige(side, points, deed, track);
            }
            Event::Invoked { side, card } => self.invoked(side, card),
            Event::Fizzled { side, card } => {
                self.close();
                self.say(format!("Nothing came of {side}'s {}", setup[card].name));
            }
            Event::LeftPlay { card } => self.say(format!("{} left play", setup[card].name)),
            Event::Favoured { side, god, favours } => {
                self.say(format!("{side} gained {} with {god}", some(favours, "favour")));
            }
            Event::Revolt { area, kind, die, needs } => {
                let city = setup.map.name(area);
                if die < needs {
                    self.say(format!("There was unrest at {city}, but the city stayed loyal"));
                }
                let kind = match kind {
                    Uprising::Regional => "Regional",
                    Uprising::Spreading => "Spreading",
                    Uprising::Tax => "Tax",
                };
                self.work(format!("{kind} revolt at {city}: needs {needs}, roll {die}"));
            }
            Event::CivilWar { side, area, die, bonus, needs } => {
                let (city, total) = (setup.map.name(area), die.saturating_add(bonus));
                let end = if total < needs { "were put down" } else { "prevailed" };
                self.say(format!("The friends of {side} rose at {city}, and {end}"));
                let siege =
                    if bonus > 0 { format!(" + siege {bonus} = {total}") } else { "".into() };
                self.work(format!("Civil war: needs {needs}, roll {die}{siege}"));
            }
            Event::Plague { side, area, ref dice, limit } => {
                let lost = dice.iter().filter(|&&die| die <= limit).count();
                let (place, steps) = (at(setup, area), some(lost, "step"));
                self.say(format!("Sickness broke out {place}, and cost {side} {steps}"));
                self.work(format!("Plague on {}: roll {}", up_to(limit), spaced(dice)));
            }
            Event::Tribute { side, ref cities, sum, paid } => {
                let (cities, count) = (cities.iter().copied(), cities.len());
                let source =
                    if count == 1 { "one city".into() } else { format!("{} cities", spelt(count)) };
                self.say(format!("{side} took tribute from {source}"));
                let halved = if paid < sum { format!(", halved to {paid}") } else { "".into() };
                self.work(format!("{} for {side}: {sum}{halved}", valued(setup, cities)));
            }
            Event::PeaceOffered { side, level, dice: [one, other], accepted } => {
                let answer = if accepted { "accepted" } else { "refused" };
                self.say(format!("{side} offered terms, and {} {answer} them", side.enemy()));
                let sum = one.saturating_add(other);
                self.work(format!("Peace needs less than {level}: roll {one} + {other} = {sum}"));
            }
            Event::Ended(ending) => self.ended(ending),
            _ => {}
        }
    }

    fn shown(&mut self, athens: Play, sparta: Play, first: Side) {
        let mut plays = [(Side::Athens, athens), (Side::Sparta, sparta)];
        plays.sort_by_key(|&(side, _)| side != first);
        self.close();
        for (side, Play { card, purpose }) in plays {
            let (name, value) = (&self.setup[card].name, self.setup[card].value);
            self.say(match purpose {
                Purpose::Actions => format!("{side} played a {value} for actions ({name})"),
                Purpose::Event => format!("{side} played the event {name}"),
                Purpose::Sacrifice(god) => format!("{side} sacrificed a {value} ({name}) to {god}"),
            });
        }
        self.close();
    }

    fn turn(&mut self, side: Side, actions: Allowance) {
        self.close();
        if actions.card == 0 && actions.gold == 0 {
            return;
        }
        self.say(format!("{side} had {}", some(actions.total(), "action")));
        let terms = [
            ("+ leader", actions.leader),
            ("+ taxes", actions.taxes),
            ("+ Persian gold", actions.gold),
            ("- public works", actions.public_works),
            ("- enemy event", actions.setback),
        ];
        let terms = terms.into_iter().filter(|&(_, figure)| figure > 0);
        let terms = spaced(terms.map(|(name, figure)| format!("{name} {figure}")));
        if !terms.is_empty() {
            self.work(format!(
                "Card {} {terms}: {}",
                actions.card,
                figure(actions.total(), "action")
            ));
        }
    }

    /// Only those effects are told that no later event shows.
    fn invoked(&mut self, side: Side, card: CardId) {
        self.close();
        let (name, enemy) = (&self.setup[card].name, side.enemy());
        self.say(match self.setup[card].effect {
            Effect::Leader(_) => format!("{name} took command for {side}"),
            Effect::Taxes => "Athens raised the taxes of its subjects".into(),
            Effect::PersianAid => "The Great King sent gold to Sparta".into(),
            Effect::PeaceFaction => "Those who wanted peace gained the upper hand".into(),
            Effect::Revolt(_) => format!("{side} sent envoys among the subjects of {enemy}"),
            Effect::HelotRevolt(_) => "The helots rose against their masters".into(),
            Effect::Rally { .. } => format!("{side} called on its allies"),
            Effect::Levy(_) => format!("{side} found the money to fill its ranks"),
            Effect::Surprise(_) => format!("{side} moved before it was expected"),
            Effect::Setback(actions) => {
                format!("{name} held {enemy} back by {}", some(actions, "action"))
            }
            Effect::Exile => format!("{enemy} turned against its own leader"),
            Effect::Repeal => "The satrap held back Sparta's pay".into(),
            Effect::CivilWar | Effect::Plague | Effect::Prestige(_) | Effect::Favour { .. } => {
                return;
            }
        });
    }

    fn prestige(&mut self, side: Side, points: i16, deed: Deed, track: i16) {
        let setup = self.setup;
        let reason = match deed {
            Deed::Skirmish(_) => return self.say("It was a skirmish, and earned no prestige"),
            Deed::Triumph(_) => "Triumph",
            Deed::Trophy(_) => "Trophy",
            Deed::Pillage(area) => {
                self.say(format!("{side} laid waste the land of {}", setup.map.name(area)));
                "Pillage"
            }
            Deed::Tribute => "Tribute",
            Deed::Card(card) => {
                self.say(format!("{side} stood higher among the Greeks"));
                &setup[card].name
            }
            Deed::PersianGold => {
                self.say("Sparta was reproached for living on Persian gold");
                "Persian gold"
            }
            Deed::BrokenPeace => "Breaking the Peace",
            Deed::PeaceOffer => "Offering peace",
        };
        if points != 0 {
            self.work(format!("{reason}: {side} {points:+} prestige; {}", lead(track)));
        }
        if matches!(deed, Deed::Triumph(_) | Deed::Trophy(_)) {
            self.close();
        }
    }

    fn ended(&mut self, ending: Ending) {
        self.close();
        let loser = listed(ending.winner.map(Side::enemy), "and");
        self.say(match ending.finish {
            Finish::Capitulation => format!("{loser} could bear no more, and capitulated"),
            Finish::Peace => "The peace was sworn, and set up in stone".into(),
            Finish::Exhaustion => "Both sides were spent, and here the war ended".into(),
        });
        self.say(result(ending));
    }
}
