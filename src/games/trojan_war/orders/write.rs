//! Canonical sentences. They enter the digest, so changing a word here changes the dice.

use super::{
    Answer, Assault, Command, Fact, Group, HeroPolicy, Limit, Occasion, Order, Pursuit, Standing,
    Test, Whom,
};
use crate::games::trojan_war::rules::{Bearing, Destination, Journey, Mount, Posting};
use crate::games::trojan_war::{HeroId, Setup, State};

pub fn write_order(setup: &Setup, order: &Order) -> String {
    let (writer, command) = (Writer(setup), &order.command);
    let tests: Vec<String> = order.condition.iter().map(|&test| write_test(setup, test)).collect();
    match tests[..] {
        [] => writer.command(command),
        _ => format!("if {}, {}", tests.join(" and "), writer.command(command)),
    }
}

pub fn write_test(setup: &Setup, Test { hero, negated, fact }: Test) -> String {
    let (name, is) = (setup.name(hero), if negated { "is not" } else { "is" });
    match fact {
        Fact::State(state) => format!("{name} {is} {state}"),
        Fact::At(hex) => format!("{name} {is} at {hex}"),
    }
}

pub fn write_standing(setup: &Setup, standing: &Standing) -> String {
    let writer = Writer(setup);
    let whom = |whom: &Whom| match whom {
        Whom::Named(heroes) => writer.names(heroes, " or "),
        Whom::Anyone => "anyone".into(),
    };
    match standing {
        Standing::Habit(whom, habit) => writer.habit(whom, *habit),
        Standing::Deflect(who, state) => format!("deflect if {} would be {state}", whom(who)),
        Standing::NeverDeflect => "never deflect".into(),
        Standing::AskMe(who, Some(state)) => format!("ask me if {} would be {state}", whom(who)),
        Standing::AskMe(who, None) => format!("ask me if {} is attacked", whom(who)),
        Standing::AskBeforeCombat => "ask me before combat".into(),
        Standing::Play(god, who, Occasion::Is(state)) => {
            format!("play {god} on {} if {state}", whom(who))
        }
        Standing::Play(god, who, Occasion::Threatened) => {
            format!("play {god} on {} if threatened", whom(who))
        }
        Standing::Play(god, who, Occasion::Taken) => {
            format!("play {god} on {} if taken", whom(who))
        }
        Standing::EnterNear(hex) => format!("replacements enter at {hex}"),
        Standing::ReplacementsWait => "replacements wait".into(),
        Standing::CallUp(heroes) => format!("call up {} first", writer.names(heroes, ", ")),
        Standing::Invoke(rule, Some(count)) => {
            format!("invoke {} against {count} or more", setup.special[*rule].name)
        }
        Standing::InvokeIfWinning(rule) => {
            format!("invoke {} if winning", setup.special[*rule].name)
        }
        Standing::Invoke(rule, None) => format!("never invoke {}", setup.special[*rule].name),
    }
}

#[derive(Clone, Copy)]
struct Writer<'a>(&'a Setup);

impl Writer<'_> {
    fn command(self, command: &Command) -> String {
        let name = |hero: &HeroId| self.0.name(*hero);
        match command {
            Command::DeployDefault => "deploy default".into(),
            Command::Deploy(Posting::Chariot(at)) => format!("deploy a chariot at {at}"),
            Command::Deploy(Posting::Hero { hero, at, mount }) => {
                let mount = match mount {
                    Some(Mount::Chariot) => " with a chariot",
                    Some(Mount::Foot) => " on foot",
                    None => "",
                };
                format!("deploy {} at {at}{mount}", name(hero))
            }
            Command::Move(group, journey) => {
                format!("move {} {}", self.group(group), self.journey(journey))
            }
            Command::Drive(from, journey) => {
                format!("move chariot from {from} {}", self.journey(journey))
            }
            Command::Hold(heroes) => format!("hold {}", self.names(heroes, ", ")),
            Command::Drop(body) => format!("drop {}", name(body)),
            Command::Attack(assault) => self.assault(assault),
            Command::Play(god, hero) => format!("play {god} on {}", name(hero)),
            Command::LiftMist(hero) => format!("lift Mist from {}", name(hero)),
            Command::Invoke(rule) => format!("invoke {}", self.0.special[*rule].name),
            Command::Stop => "stop".into(),
            Command::EndTurn => "end turn".into(),
            Command::Answer(answer) => write_answer(*answer),
            Command::Steal(hero) => format!("send {} for the Palladium", name(hero)),
            Command::BuildHorse => "build the Horse".into(),
            Command::SailHome => "sail home".into(),
        }
    }

    fn names(self, heroes: &[HeroId], between: &str) -> String {
        heroes.iter().map(|&hero| self.0.name(hero)).collect::<Vec<_>>().join(between)
    }

    fn group(self, group: &Group) -> String {
        match group {
            Group::Named(heroes) => self.names(heroes, ", "),
            Group::Everyone => "everyone".into(),
            Group::Unengaged => "the unengaged".into(),
            Group::In(state) => format!("the {state}"),
        }
    }

    fn journey(self, journey: &Journey) -> String {
        let via: Vec<String> = journey.via.iter().map(ToString::to_string).collect();
        let clauses = [
            Some(match journey.destination {
                Destination::To(hex) => format!("to {hex}"),
                Destination::Toward(bearing) => self.bearing(bearing),
            }),
            (!via.is_empty()).then(|| format!(" via {}", via.join(", "))),
            journey
                .mount
                .map(|mount| if mount == Mount::Foot { " on foot" } else { " by chariot" }.into()),
            journey.with.map(|hero| format!(" with {}", self.0.name(hero))),
            journey.drop_at.map(|hex| {
                let is_woman = journey.with.is_some_and(|hero| self.0.roster[hero].woman);
                format!(", dropping {} at {hex}", if is_woman { "her" } else { "him" })
            }),
            journey.chariot_on.map(|hex| format!(", chariot on to {hex}")),
        ];
        clauses.into_iter().flatten().collect()
    }

    fn bearing(self, bearing: Bearing) -> String {
        match bearing {
            Bearing::Hex(hex) => format!("toward {hex}"),
            Bearing::Hero(hero) => format!("toward {}", self.0.name(hero)),
            Bearing::Row(row) => format!("toward row {row}"),
            Bearing::Forward(rows @ 0..) => format!("forward {rows}"),
            Bearing::Forward(rows) => format!("back {}", -rows),
            Bearing::Enemy => "toward the enemy".into(),
            Bearing::Home => "home".into(),
        }
    }

    fn assault(self, assault: &Assault) -> String {
        let target = assault.target.map_or("anyone", |hero| self.0.name(hero));
        let limit = match (assault.limit, assault.target) {
            (Limit::Times(1), Some(_)) | (Limit::Until(State::Killed), None) => String::new(),
            (Limit::Times(1), None) => " once".into(),
            (Limit::Times(2), _) => " twice".into(),
            (Limit::Times(_), _) => " three times".into(),
            (Limit::Until(state), _) => format!(" until {state}"),
        };
        let advance = assault
            .advance
            .map(|pursuit| format!(", {}", write_answer(Answer::Advance(Some(pursuit)))));
        format!(
            "attack {target} with {}{limit}{}",
            self.group(&assault.attackers),
            advance.unwrap_or_default()
        )
    }

    fn habit(self, whom: &Whom, habit: HeroPolicy) -> String {
        let (subject, s) = match whom {
            Whom::Named(heroes) => {
                (self.names(heroes, ", "), if heroes.len() == 1 { "s" } else { "" })
            }
            Whom::Anyone => ("everyone".into(), "s"),
        };
        let often = |yes| if yes { "always" } else { "never" };
        match (whom, habit) {
            (Whom::Anyone, HeroPolicy::Retreats(None)) => "nobody retreats".into(),
            (Whom::Anyone, HeroPolicy::Counterattacks(false)) => "nobody counterattacks".into(),
            (_, HeroPolicy::Retreats(state @ (None | Some(State::Normal)))) => {
                format!("{subject} {} retreat{s}", often(state.is_some()))
            }
            (_, HeroPolicy::Retreats(Some(state))) => format!("{subject} retreat{s} if {state}"),
            (_, HeroPolicy::RetreatsToward(bearing)) => {
                format!("{subject} retreat{s} {}", self.bearing(bearing))
            }
            (_, HeroPolicy::Counterattacks(yes)) => {
                format!("{subject} {} counterattack{s}", often(yes))
            }
            (_, HeroPolicy::Defends(yes)) => format!("{subject} {} defend{s}", often(yes)),
        }
    }
}

fn write_answer(answer: Answer) -> String {
    match answer {
        Answer::Retreat(Some(hex)) => return format!("retreat to {hex}"),
        Answer::Retreat(None) => "retreat",
        Answer::Stand => "stand",
        Answer::Deflect(true) => "deflect",
        Answer::Deflect(false) => "do not deflect",
        Answer::Counterattack(true) => "counterattack",
        Answer::Counterattack(false) => "do not counterattack",
        Answer::Advance(Some(Pursuit::AllTheWay)) => "advance",
        Answer::Advance(Some(Pursuit::OneHex)) => "advance one hex",
        Answer::Advance(None) => "do not advance",
        Answer::CarryOn => "carry on",
    }
    .into()
}
