//! The canonical sentences.

use super::{Condition, Lead, Order, Pause, Test, Which};
use crate::games::hellenes::{
    Action, AreaId, Arm, Group, Map, Move, Pick, Purpose, Setup, Sort, Way,
};

pub fn write_order(setup: &Setup, order: &Order) -> String {
    let map = &setup.map;
    match order {
        Order::Play(lead) => self::lead(setup, lead),
        Order::Resume => "resume the war".into(),
        Order::Stop(Pause::Always) => "stop".into(),
        Order::Stop(Pause::IfSecond) => "stop if I go second".into(),
        Order::Stop(Pause::IfOvertaken) => "stop if an order is overtaken".into(),
        Order::Act { options, when } => {
            let options: Vec<String> = options.iter().map(|it| action(map, it)).collect();
            let opening = when.map(|when| condition(map, when) + ", ").unwrap_or_default();
            opening + &options.join(", or else ")
        }
    }
}

fn lead(setup: &Setup, Lead { card, purpose, targets }: &Lead) -> String {
    let name = match *card {
        Which::Number(card) => card.to_string(),
        Which::Named(card) => setup[card].name.clone(),
        Which::Highest => "my highest card".into(),
        Which::Lowest => "my lowest card".into(),
    };
    let targets: Vec<&str> = targets.iter().map(|&area| setup.map.name(area)).collect();
    let place =
        if targets.is_empty() { String::new() } else { format!(" in {}", targets.join(", ")) };
    match (purpose, card) {
        (Purpose::Actions, _) => format!("play {name} for actions"),
        (Purpose::Event, Which::Named(_)) => format!("play {name}{place}"),
        (Purpose::Event, _) => format!("play {name} as event{place}"),
        (Purpose::Sacrifice(god), _) => format!("sacrifice {name} to {god}"),
    }
}

/// ` in Athens`, or nothing.
pub fn phrase(map: &Map, link: &str, area: Option<AreaId>) -> String {
    area.map(|area| format!(" {link} {}", map.name(area))).unwrap_or_default()
}

fn action(map: &Map, action: &Action) -> String {
    let work = |verb: &str, what: Sort, place| match what == Sort::default() {
        true => format!("{verb}{}", phrase(map, "in", place)),
        false => format!("{verb} {}{}", sort(map, what, true), phrase(map, "in", place)),
    };
    match *action {
        Action::Move(ref order) => journey(map, order),
        Action::Build(what, place) => work("build", what, place),
        Action::Recruit(what, place) => work("recruit", what, place),
        Action::Pillage(None) => "pillage".into(),
        Action::Pillage(Some(area)) => format!("pillage {}", map.name(area)),
        Action::Supply(area) => format!("supply {}", map.name(area)),
        Action::Sally(area) => format!("sally from {}", map.name(area)),
        Action::Assault(area) => format!("assault {}", map.name(area)),
        Action::Pass => "pass".into(),
    }
}

fn journey(map: &Map, order: &Move) -> String {
    let verb = match order.way {
        Way::Any => "move",
        Way::March => "march",
        Way::Sail => "sail",
    };
    let group = match &order.group {
        Group::AllBut(0) => "all".into(),
        Group::AllBut(kept) => format!("all but {kept}"),
        Group::Picks(picks) => Vec::from_iter(picks.iter().map(|&it| pick(map, it))).join(" and "),
    };
    let (from, via) = (phrase(map, "from", order.from), phrase(map, "via", order.via));
    let forced = if order.forced { ", forced" } else { "" };
    format!("{verb} {group}{from} to {}{via}{forced}", map.name(order.to))
}

fn pick(map: &Map, Pick { count, weakest, sort: what }: Pick) -> String {
    let number = count.map_or("all".into(), |count| count.to_string());
    format!(
        "{number} {}{}",
        if weakest { "weakest " } else { "" },
        sort(map, what, count != Some(1))
    )
}

/// `Spartan hoplites`, `fleet`, `blocks`.
pub fn sort(map: &Map, Sort { people, arm }: Sort, is_plural: bool) -> String {
    let noun = match (arm, is_plural) {
        (Arm::Any, true) => "blocks",
        (Arm::Any, false) => "block",
        (Arm::Troops, true) => "land blocks",
        (Arm::Troops, false) => "land block",
        (Arm::Only(kind), true) => kind.plural(),
        (Arm::Only(kind), false) => kind.name(),
    };
    people.map_or(noun.into(), |people| format!("{} {noun}", &map[people]))
}

fn condition(map: &Map, Condition { negated, test }: Condition) -> String {
    let enemies = |bound: &str, count: u8, area: AreaId| {
        let noun = if count == 1 { "block" } else { "blocks" };
        format!("the enemy has at {bound} {count} {noun} in {}", map.name(area))
    };
    let test = match test {
        Test::GoFirst => "I go first".into(),
        Test::GoSecond => "I go second".into(),
        Test::Hold(area) => format!("I hold {}", map.name(area)),
        Test::AtMost(0, area) => format!("{} is clear", map.name(area)),
        Test::AtMost(count, area) => enemies("most", count, area),
        Test::AtLeast(count, area) => enemies("least", count, area),
    };
    format!("{} {test}", if negated { "unless" } else { "if" })
}
