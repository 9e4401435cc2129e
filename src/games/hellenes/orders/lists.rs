//! Reading a sentence for its own list, and noticing one that belongs in the other.

use super::Order;
use super::read::order;
use super::read_standing::standing;
use crate::games::hellenes::{Setup, Standing};
use crate::orders::{Parsed, Problem};

pub fn read_order(setup: &Setup, sentence: &str) -> Parsed<Order> {
    order(setup, sentence).map_err(|problem| match standing(setup, sentence) {
        Ok(_) => Problem::new("This is a standing order.", "Put it under standing:"),
        Err(_) => problem,
    })
}

pub fn read_standing(setup: &Setup, sentence: &str) -> Parsed<Standing> {
    standing(setup, sentence).map_err(|problem| match order(setup, sentence) {
        Ok(_) => Problem::new("This is an order for one turn.", "Put it under orders:"),
        Err(_) => problem,
    })
}
