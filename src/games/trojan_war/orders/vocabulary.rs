//! A scenario's names must work in sentences, or a stored plan could not be read back.

use super::{
    Command, Group, HeroPolicy, Order, Standing, read_order, read_standing, write_order,
    write_standing,
};
use crate::engine::Flaw;
use crate::games::trojan_war::rules::{Bearing, Destination, Journey};
use crate::games::trojan_war::{Setup, Side};

/// Refuses a hero or a power whose name would be taken for words of the language.
pub fn validate_names(setup: &Setup) -> Result<(), Flaw> {
    let flaw = |path, name| {
        Flaw::at(
            path,
            format!(
                "orders could not name `{name}`, which reads like words of an order; rename it"
            ),
        )
    };
    let is_order_read = |side, command: Command| {
        let order = Order::from(command);
        read_order(setup, side, &write_order(setup, &order)) == Ok(order)
    };
    let is_standing_read =
        |side, order| read_standing(setup, side, &write_standing(setup, &order)) == Ok(order);

    for side in Side::BOTH {
        for (index, hero) in setup.roster.of(side).enumerate() {
            let journey = Journey::new(Destination::Toward(Bearing::Hero(hero)));
            if !is_order_read(side, Command::Move(Group::from(hero), journey))
                || !is_standing_read(side, Standing::Habit(hero.into(), HeroPolicy::Defends(true)))
            {
                return Err(flaw(format!("heroes.{}[{index}]", side.key()), setup.name(hero)));
            }
        }
    }
    for (index, rule) in setup.special.iter().enumerate() {
        let is_read = |side| {
            is_order_read(side, Command::Invoke(index))
                && is_standing_read(side, Standing::Invoke(index, Some(1)))
        };
        if !rule.invoked_by(&setup.roster).is_none_or(is_read) {
            return Err(flaw(format!("special[{index}]"), &rule.name));
        }
    }
    Ok(())
}
