//! The game as it is seen without its secrets: every choice is public, and only the god counters
//! and the standing orders are not.

mod allow;
mod entry;

use self::entry::Entry;
use super::orders::{Command, Order, Standing};
use super::{Board, God, Hand, Position, Setup, Side, TrojanWar};
use crate::dice::Dice;
use crate::engine::{Openness, Plan, Seat, View, decode};

pub const OPENNESS: Openness<TrojanWar> = Openness {
    write: |setup, choice| serde_json::json!(Entry::of(setup, choice)),
    read: |setup, position, seat, entry| {
        let entry: Option<Entry> = decode(entry).map_err(|flaw| flaw.cause)?;
        allow::allow(Board::new(setup, position), seat.into(), entry)
    },
    deals: |position| position.battle.into(),
    deal,
    possible: |setup, position, seat| possible(Board::new(setup, position), seat.into()),
    shown,
    holds: |hand, shown| shown.0.iter().all(|&god| hand.holds(god)),
    asks: |order| matches!(order, Standing::AskMe(..) | Standing::AskBeforeCombat),
};

fn deal(setup: &Setup, position: &Position, seat: Seat, dice: &mut dyn Dice) -> Hand {
    let (board, side) = (Board::new(setup, position), seat.into());
    let count = board.battle().army(side).counters;
    unplayed(board, side, Hand::draw(&mut setup.tables.gods.clone(), count, dice))
}

fn possible(board: Board<'_>, side: Side) -> Hand {
    match board.position.gods[side].held {
        0 => Hand::default(),
        _ => unplayed(board, side, Hand(board.setup.tables.gods.clone())),
    }
}

fn unplayed(board: Board<'_>, side: Side, mut hand: Hand) -> Hand {
    board.position.gods[side].played.iter().for_each(|&god| hand.discard(god));
    hand
}

/// One of each counter that the plan might play from the hand. Free counters are spent first.
fn shown(view: View<'_, TrojanWar>, plan: &Plan<TrojanWar>) -> Hand {
    let board = Board::new(view.setup, view.public);
    let commands = || plan.orders.iter().flat_map(Order::commands);
    let is_ordered = |god| {
        commands().any(|command| match *command {
            Command::Play(it, hero) if it == god => {
                let is_own = board.side(hero) == view.seat.into();
                let free = if is_own { board.gifts_left(hero, god) } else { 0 };
                commands().filter(|&other| other == command).count() > free
            }
            _ => false,
        })
    };
    let is_standing = |god| {
        plan.standing.iter().any(|order| match *order {
            Standing::Play(it, ..) => it == god,
            Standing::Deflect(..) => god == God::Deflect,
            _ => false,
        })
    };
    let held = God::ALL.into_iter().filter(|&god| view.secret.holds(god));
    Hand(held.filter(|&god| is_ordered(god) || is_standing(god)).collect())
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::dice::Committed;
    use crate::engine::{Log, Match, Transcript};
    use crate::games::trojan_war::tests::setup;

    #[test]
    fn a_second_rider_boards_where_the_chariot_starts_and_not_on_its_return() {
        let setup = setup("1");
        let ride = |joins: usize| {
            let (mut game, mut dice) =
                (Match::<TrojanWar>::new(&setup), Committed::new(String::new(), String::new()));
            game.play(&mut dice, &mut Log::new());
            let at = Board::new(&setup, &game.table.public).ranks(Side::Greeks)[0];
            let out = setup.map.neighbours(at).find(|hex| hex.row == at.row).unwrap();
            let postings = json!([
                {"hero": "Ajax", "at": at, "chariot": true},
                {"hero": "Diomedes", "at": at},
            ]);
            let with = json!({"hero": "Diomedes", "joins": joins, "leaves": 2, "dropped": false});
            let path = [at, out, at];
            let choices = [
                json!({"choice": "deploy", "postings": postings}),
                json!({"choice": "deploy", "postings": []}),
                json!({
                    "choice": "move", "hero": "Ajax", "path": path, "chariot": true, "with": with
                }),
            ];
            let (choices, unknown) = (choices.iter().collect(), Side::BOTH.map(Side::seat).into());
            let transcript = Transcript { choices, unknown, reacting: false };
            game.retrace(&transcript, &mut dice, &mut Log::new())
        };
        ride(0).unwrap();
        assert!(ride(2).is_err());
    }
}
