//! Each refusal in a player's words: the rule, and a way out.

use super::illegal::Illegal;
use super::words::write_aim;
use super::{Aim, Foe, Interpreter, Weapon};
use crate::games::iliad::Card;
use crate::orders::Problem;
use crate::page::{capitalised, listed};

const FALLBACK: &str = "add a fallback, such as \", or else play my best card\"";

/// Why none of an order's options can be done, with the way out of the first.
pub fn reasons(interpreter: Interpreter<'_>, illegal: &[Illegal]) -> Problem {
    let problems: Vec<Problem> = illegal.iter().map(|it| explain(interpreter, it)).collect();
    let mut causes: Vec<&str> = problems.iter().map(|problem| problem.cause.as_str()).collect();
    causes.dedup();
    Problem::new(causes.join(" "), problems.first().map_or("", |problem| &problem.remedy))
}

pub fn explain(interpreter: Interpreter<'_>, illegal: &Illegal) -> Problem {
    let setup = interpreter.board.setup;
    let step = if setup.phalanx_may_skip { "one or two more" } else { "exactly one more" };
    let ranks = format!("A hoplite stands only at the back of a phalanx, behind one worth {step}");
    let (cause, remedy): (String, String) = match *illegal {
        Illegal::NotHeld(card) => {
            (format!("You hold no {card}."), "Name a card from the hand in your report.".into())
        }
        Illegal::UsedUp(card) => (
            format!("By then you hold no {card}: your earlier orders have used them all."),
            "Name another card, or remove the line.".into(),
        ),
        Illegal::HorseUnderGorgon => (
            "No horse may be used in a Gorgon siege.".into(),
            "Keep it for a Thanatos siege, and play your cards face up.".into(),
        ),
        Illegal::NotSoldier(card) => (
            format!("Only hoplites and archers ride or hide; {} stands alone.", card.one()),
            format!("Write: play {}", card.one()),
        ),
        Illegal::NotHoplite(card) => {
            ("Only hoplites form a phalanx.".into(), format!("Write: play {}", card.one()))
        }
        Illegal::OutOfRank(value) => (
            format!("{ranks}, and you have no place for hoplite {value}."),
            format!("Write: play hoplite {value} alone"),
        ),
        Illegal::NotBehind(value, ref phalanx) => (
            format!("{ranks}, so hoplite {value} cannot follow {phalanx}."),
            format!("Write: play hoplite {value} alone"),
        ),
        Illegal::NoPhalanx(ref phalanx) => (
            format!("You have no phalanx {phalanx}."),
            "Name the whole phalanx from its front, or leave out where the card goes.".into(),
        ),
        Illegal::Fallen(value) => (
            "A hoplite who fell from an elephant or a horse can be in no phalanx.".into(),
            format!("Write: play hoplite {value} alone"),
        ),
        Illegal::NoCarrier(card, number) => (
            format!("You have no {card}{} on the table, and it must be there first.", at(number)),
            format!("Play {} on an earlier turn, or play this card alone.", card.one()),
        ),
        Illegal::ElephantFull => (
            "An elephant carries only two, and there is no room.".into(),
            "Play another elephant first, or play this card alone.".into(),
        ),
        Illegal::NoHoplite => ("You hold no hoplite.".into(), "Play another card.".into()),
        Illegal::NothingToAdd => (
            "No card in your hand adds to your strength.".into(),
            "Name the card to play, or add \", or else pass\".".into(),
        ),
        Illegal::Harmless(card) => (
            format!("{} cannot attack.", capitalised(&a(card))),
            "Attack with an archer, a chariot, a ballista or a catapult.".into(),
        ),
        Illegal::Friend(player) => (
            match player == interpreter.player {
                true => "You cannot attack your own army.".into(),
                false => format!("{} is your partner, and cannot be attacked.", setup.name(player)),
            },
            format!("Attack {}.", listed(setup.opponents(interpreter.player), "or")),
        ),
        Illegal::NotFromHand(card) => (
            "Only a chariot attacks from the hand.".into(),
            format!("Play the {card} on one turn, and attack with it on a later one."),
        ),
        Illegal::NoWeapon(Weapon::Mounted(number)) => (
            format!("You have no archer on {}.", mount(number)),
            "Play an archer on an elephant first, or attack with an archer on foot.".into(),
        ),
        Illegal::NoWeapon(weapon) if weapon.card() == Card::Chariot => (
            "You have no chariot ready to attack with.".into(),
            "Attack with another card, or leave this attack out.".into(),
        ),
        Illegal::NoWeapon(weapon) => (
            format!("You have no {} ready to attack with.", weapon.card()),
            "Play one on an earlier turn. Only a chariot attacks from the hand.".into(),
        ),
        Illegal::Immune { weapon, target } => immune(weapon, target),
        Illegal::Sheltered => (
            "Nobody on an elephant or in a horse can be attacked.".into(),
            "First bring down the elephant with a ballista, or the horse with a catapult.".into(),
        ),
        Illegal::HeroSafe => {
            ("A hero cannot be attacked.".into(), "Attack the rest of that army.".into())
        }
        Illegal::Walled(player) => (
            format!("{} has a harrow, which keeps off every chariot.", setup.name(player)),
            "Destroy the harrow with a catapult first, or attack with an archer.".into(),
        ),
        Illegal::NoTarget { foe, ref aim, weapon } => (
            no_target(interpreter, foe, aim, weapon),
            format!("Choose another target, or {FALLBACK}."),
        ),
        Illegal::TooSlight { damage, wanted } => (
            format!("The best such attack costs its victim {damage}, and you asked for {wanted}."),
            format!("Ask for less, or {FALLBACK}."),
        ),
    };
    Problem::new(cause, remedy)
}

fn immune(weapon: Card, target: Card) -> (String, String) {
    let mut prey: Vec<String> =
        Card::ALL.into_iter().filter(|&it| weapon.destroys(it)).map(a).collect();
    prey.dedup();
    let hunters = Card::ALL.into_iter().filter(|it| it.destroys(target)).map(a);
    let (weapon, target) = (capitalised(&a(weapon)), a(target));
    (
        format!("{weapon} cannot attack {target}, only {}.", listed(prey, "or")),
        format!("Attack {target} with {}.", listed(hunters, "or")),
    )
}

fn no_target(interpreter: Interpreter<'_>, foe: Foe, aim: &Aim, weapon: Card) -> String {
    let who = match foe {
        Foe::Anyone => "Your opponents have".into(),
        Foe::Leader => "The leader has".into(),
        Foe::Player(player) => format!("{} has", interpreter.board.setup.name(player)),
    };
    match aim {
        Aim::Anything => format!("{who} nothing that {} can attack.", a(weapon)),
        Aim::Phalanx(None) => format!("{who} no hoplite on the ground."),
        Aim::Phalanx(Some(named)) if named.0.len() == 1 => {
            format!("{who} no lone hoplite {named}.")
        }
        _ => format!("{who} no {}.", write_aim(aim)),
    }
}

/// `a hoplite`, `an archer`.
fn a(card: Card) -> String {
    if matches!(card, Card::Hoplite(_)) { "a hoplite".into() } else { card.one() }
}

fn at(number: Option<u8>) -> String {
    number.map(|number| format!(" {number}")).unwrap_or_default()
}

fn mount(number: Option<u8>) -> String {
    number.map_or("an elephant".into(), |number| format!("elephant {number}"))
}
