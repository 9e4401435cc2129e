//! What anyone can check of the dice.

use super::require;
use crate::dice::{roll, sha256, words};
use crate::record::{Failure, Format, State};

pub fn check_alone(state: &State) -> Result<(), Failure> {
    let (dice, keepers) = (&state.dice, || state.keepers.keys());
    require(dice.next.keys().eq(keepers()), state, "dice.next", "each keeper commits to a seed")?;
    if state.turn == 0 {
        let bare = dice.seeds.is_empty() && dice.rolls.is_empty() && state.receipts().count() == 0;
        require(bare, state, "dice", "turn 0 has no seeds, orders or rolls")?;
        check_after(state, state)?;
    } else if state.spends_seeds() {
        require(dice.seeds.keys().eq(keepers()), state, "dice.seeds", "each keeper reveals one")?;
    } else {
        require(dice.seeds.is_empty(), state, "dice.seeds", "a turn of this kind spends none")?;
    }
    for (seat, given) in &dice.words {
        let field = format!("dice.words.{seat}");
        let cause = "only a person gives words, and only with awaited orders";
        require(state.takes_words_from(seat), state, &field, cause)?;
        let is_plain = !given.is_empty() && words::of(given) == *given;
        require(is_plain, state, &field, "they are not plain words")?;
    }
    check_rolls(state)
}

fn check_rolls(state: &State) -> Result<(), Failure> {
    let key = state.dice_key();
    for (index, listed) in state.dice.rolls.iter().enumerate() {
        let value = roll(&key, index, listed.sides);
        if listed.value != value {
            let cause = format!("it is listed as {}, but the dice key gives {value}", listed.value);
            return Err(Failure::new(state.turn, format!("dice.rolls[{index}]"), cause));
        }
    }
    Ok(())
}

/// That all of the key but its words was fixed by the turn before.
pub fn check_link(before: &State, state: &State) -> Result<(), Failure> {
    for (keeper, next) in &before.dice.next {
        match state.dice.seeds.get(keeper) {
            Some(seed) => {
                let cause = "it is not the seed that the turn before committed to";
                require(sha256(seed) == *next, state, &format!("dice.seeds.{keeper}"), cause)?;
            }
            None => {
                let kept = state.dice.next.get(keeper) == Some(next);
                require(kept, state, "dice.next", "a turn that spends no seed must keep it")?;
            }
        }
    }
    check_after(before, state)
}

fn check_after(before: &State, state: &State) -> Result<(), Failure> {
    let after = before.latest_key().filter(|_| state.format > Format::One);
    require(state.dice.after == after, state, "dice.after", "it is not the key before this one")
}
