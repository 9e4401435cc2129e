//! Special rules, put into words from their triggers and effects.

use super::words::{Pronouns, agreeing, at_least, names, numeral, sentence, spelt, wall};
use crate::games::trojan_war::setup::{Effect, Penalty, Special, Trigger};
use crate::games::trojan_war::{Board, Setup};
use crate::page::{counted, listed};

/// The whole rule, under its name.
pub fn rule(setup: &Setup, rule: &Special) -> String {
    let battles = match rule.battles[..] {
        [] => String::new(),
        [first, _, .., last] if rule.battles.iter().copied().eq(first..=last) => {
            format!(" (battles {first} to {last})")
        }
        _ => format!(
            " ({} {})",
            agreeing(rule.battles.len(), "battle", "battles"),
            listed(&rule.battles, "and")
        ),
    };

    let lasts = rule
        .lasts
        .map(|turns| format!("This lasts {}.", counted(turns.into(), "game-turn", "game-turns")));
    let once =
        (rule.once && setup.campaign.is_some()).then(|| "It serves only once in the war.".into());
    let parts = [
        Some(sentence(onset(setup, &rule.from) + &effects(setup, rule))),
        lasts,
        end(setup, rule),
        once,
    ];
    format!("{}{battles}: {}", rule.name, parts.into_iter().flatten().collect::<Vec<_>>().join(" "))
}

/// A rule that is now in force.
pub fn in_force(setup: &Setup, rule: &Special) -> String {
    let end = end(setup, rule).map(|end| format!(" {end}")).unwrap_or_default();
    format!("{}: {}{end}", rule.name, sentence(effects(setup, rule)))
}

/// What the rule does, without a capital or a full stop.
pub fn effects(setup: &Setup, rule: &Special) -> String {
    rule.effects.iter().map(|it| effect(setup, it)).collect::<Vec<_>>().join("; ")
}

/// That the rule has ended, and what is changed by that.
pub fn lapse(board: Board<'_>, rule: &Special) -> String {
    let change = |effect: &Effect| match effect {
        Effect::NoRally { side, .. } => Some(format!("panicked {side} may rally again")),
        Effect::DieModifier { side, by } => {
            Some(format!("{} rolls are no longer at {by:+}", side.adjective()))
        }
        Effect::Absent(heroes) => {
            let living = heroes.iter().filter(|hero| board.position.legacy.lives(hero.id));
            let living = listed(living.map(|hero| board.name(hero.id)), "and");
            (!living.is_empty()).then(|| format!("{living} may take the field"))
        }
        _ => None,
    };
    match rule.effects.iter().filter_map(change).collect::<Vec<_>>().join(", and ") {
        changes if changes.is_empty() => format!("{} no longer applies", rule.name),
        changes => format!("{changes} (the end of {})", rule.name),
    }
}

/// What starts a rule, to open a sentence.
fn onset(setup: &Setup, from: &[Trigger]) -> String {
    match from {
        [] => String::new(),
        [Trigger::Time { battle: None, turn }] => format!("from game-turn {turn}, "),
        [Trigger::Time { battle: Some(battle), turn }] => {
            format!("from game-turn {turn} of battle {battle}, ")
        }
        [Trigger::AfterDeath { hero, battles: count @ (1 | 2), or_more }] => {
            let (from, second) =
                (if *or_more { "from" } else { "in" }, if *count == 2 { " second" } else { "" });
            format!("{from} the{second} battle after {} dies, ", setup.name(hero.id))
        }
        _ => format!("once {}, ", triggers(setup, from)),
    }
}

fn end(setup: &Setup, rule: &Special) -> Option<String> {
    (!rule.until.is_empty()).then(|| format!("This ends when {}.", triggers(setup, &rule.until)))
}

fn triggers(setup: &Setup, triggers: &[Trigger]) -> String {
    triggers.iter().map(|it| trigger(setup, it)).collect::<Vec<_>>().join(", or ")
}

/// A clause to follow "when".
fn trigger(setup: &Setup, trigger: &Trigger) -> String {
    match trigger {
        Trigger::Time { battle: None, turn } => format!("game-turn {turn} has come"),
        Trigger::Time { battle: Some(battle), turn } => {
            format!("game-turn {turn} of battle {battle} has come")
        }
        Trigger::Wounded(hero) => format!("{} is wounded or killed", setup.name(hero.id)),
        Trigger::Kills(hero) => format!("{} has made a kill", setup.name(hero.id)),
        Trigger::Entered(hero) => format!("{} has taken the field", setup.name(hero.id)),
        Trigger::ShipsThreatened => "a Normal Trojan moves next to a ship".into(),
        Trigger::Lead { side, points } => format!("the {side} lead by {points} points"),
        Trigger::Roll(needs) => {
            format!("the die rolled as each game-turn opens shows {}", at_least(*needs))
        }
        Trigger::Declared(side) => format!("the {side} invoke it"),
        Trigger::AfterDeath { hero, battles, or_more } => format!(
            "the death of {} is {}{} {} past",
            setup.name(hero.id),
            if *or_more { "at least " } else { "" },
            spelt((*battles).into()),
            agreeing((*battles).into(), "battle", "battles"),
        ),
        Trigger::PalladiumStolen => "the Palladium has been stolen".into(),
        Trigger::HorseFailed => "the Horse has failed".into(),
    }
}

fn effect(setup: &Setup, effect: &Effect) -> String {
    match effect {
        Effect::NoRally { side, up_to_class: None } => format!("panicked {side} cannot rally"),
        Effect::NoRally { side, up_to_class: Some(class) } => {
            format!("panicked {side} of class {} or less cannot rally", numeral(*class))
        }
        Effect::DieModifier { side, by } => {
            format!("{} attack and counterattack rolls are at {by:+}", side.adjective())
        }
        Effect::Absent(heroes) => format!(
            "{} {} off the map",
            names(setup, heroes),
            agreeing(heroes.len(), "stays", "stay")
        ),
        Effect::Joins(heroes) => {
            format!("{} {} the army", names(setup, heroes), agreeing(heroes.len(), "joins", "join"))
        }
        Effect::MustAttack { hero, or } => {
            let (side, Pronouns { he, .. }) =
                (setup.roster.side(hero.id), Pronouns::of(&setup.roster[hero.id]));
            let price = match or {
                Penalty::Wound => ", or be wounded".into(),
                Penalty::Lose(points) => {
                    format!(" while {he} is Normal, or the {side} lose {points} points")
                }
                Penalty::Concede(points) => {
                    format!(" while {he} is Normal, or the {} score {points} points", side.enemy())
                }
            };
            format!("{} must attack in every {} turn{price}", setup.name(hero.id), side.adjective())
        }
        Effect::NoCounters { hero, except } => {
            let except = if except.is_empty() {
                String::new()
            } else {
                format!(", except {}", listed(except, "and"))
            };
            format!("no god counter may be played on {}{except}", setup.name(hero.id))
        }
        Effect::NoShelter(hero) => format!(
            "{} may not go on or behind {}, and sets up and re-enters outside it",
            setup.name(hero.id),
            wall(setup.roster.side(hero.id))
        ),
        Effect::CaptureBounty { hero, points } => {
            format!("capturing the body of {} is worth {points} points", setup.name(hero.id))
        }
        Effect::ShipBounty(totals) => {
            let each = (1..).zip(totals).map(|(ships, total)| {
                format!("{total} points for {}", counted(ships, "ship", "ships"))
            });
            format!("the Trojans score {} burnt", listed(each, "or"))
        }
        Effect::BreachBounty(points) => {
            format!(
                "each Normal hero who gets or stays behind the enemy's wall scores {points} points \
                 a game-turn"
            )
        }
        Effect::Gift { hero, counter, count } => {
            let counters = agreeing((*count).into(), "counter", "counters");
            format!(
                "{} is given {} free {counter} {counters}",
                setup.name(hero.id),
                spelt((*count).into())
            )
        }
        Effect::GuidedArrow { archer, target, column } => {
            format!(
                "{} may shoot once at {} on column {column:+}, by invoking this rule",
                setup.name(archer.id),
                setup.name(target.id)
            )
        }
        Effect::Decree { side, needs } => format!(
            "after a game-turn that leaves a Normal {} on or behind {}, the {side} may roll, and \
             {} ends the battle",
            side.enemy().adjective(),
            wall(*side),
            at_least(*needs)
        ),
        Effect::Class { hero, class } => {
            format!("{} is of class {}", setup.name(hero.id), numeral(*class))
        }
        Effect::WallBonus { side, bonus } => {
            format!("{} adds {bonus} to a defender's factor", wall(*side))
        }
    }
}
