//! A scenario's names must work in sentences, or a stored plan could not be read back.

use super::words::{GRAMMAR, Words};
use super::{Command, Group, HeroPolicy, Order, Standing};
use crate::engine::Flaw;
use crate::games::trojan_war::rules::{Bearing, Destination, Journey};
use crate::games::trojan_war::{Setup, Side};

/// Refuses a hero or a power whose name would be taken for words of the language.
pub fn validate_names(setup: &Setup) -> Result<(), Flaw> {
    let flaw = |path, name| {
        let cause = format!(
            "orders could not name `{name}`, which reads like words of an order; rename it"
        );
        Flaw::at(path, cause)
    };
    let are_read = |side, command: Command, standing: Standing| {
        let words = Words { setup, side };
        GRAMMAR.reads_back("order", &Order::from(command), &words)
            && GRAMMAR.reads_back("standing", &standing, &words)
    };
    for side in Side::BOTH {
        let heroes = setup.roster.of(side).enumerate();
        for (index, hero) in heroes.filter(|&(_, hero)| GRAMMAR.could_mistake(setup.name(hero))) {
            let journey = Journey::new(Destination::Toward(Bearing::Hero(hero)));
            let habit = Standing::Habit(hero.into(), HeroPolicy::Defends(true));
            if !are_read(side, Command::Move(Group::from(hero), journey), habit) {
                return Err(flaw(format!("heroes.{}[{index}]", side.key()), setup.name(hero)));
            }
        }
    }
    for (index, rule) in setup.special.iter().enumerate() {
        let is_read =
            |side| are_read(side, Command::Invoke(index), Standing::Invoke(index, Some(1)));
        if !rule.invoked_by(&setup.roster).is_none_or(is_read) {
            return Err(flaw(format!("special[{index}]"), &rule.name));
        }
    }
    Ok(())
}
