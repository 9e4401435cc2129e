//! Ways to dodge a roll, or to make an honest player look like a cheat or a staller.

use super::cheats::{blame, on};
use super::*;
use crate::engine::Game;
use crate::record::Kind;

impl Pair {
    /// A turn in which `seat` announces this revision of the rules.
    fn announcement(&self, seat: &str, revision: u32) -> Vec<u8> {
        let (state, moment) = (self.ledger(seat).state, Moment { now: hour(0), paused: false });
        let referee = Referee::<TrojanWar>::of(&state).unwrap();
        let made = referee.revise(&self.keeper(seat), &state, moment).unwrap();
        self.signed(seat, &State { revision, ..State::clone(&made) })
    }
}

#[test]
fn a_mover_who_sees_the_roll_and_makes_another_turn_instead_is_blamed() {
    let (pair, _) = Pair::at_blows("");
    pair.deliver(GREEKS).unwrap();
    let instead = pair.announcement(GREEKS, TrojanWar::REVISION);
    pair.catches(TROJANS, instead, on("turn", &[GREEKS]));
}

#[test]
fn a_state_swapped_in_afterwards_does_not_convict_whoever_followed_the_real_one() {
    let pair = Pair::new("trojan-war/1");
    pair.play("orders: [deploy default]");
    let real = pair.newest();
    pair.hand(GREEKS, real.file()).unwrap();
    pair.resign(GREEKS).unwrap();
    let twin = pair.signed(TROJANS, &State { made: hour(1), ..State::clone(&real) });
    fs::write(pair.folder(TROJANS).state_file(1), twin).unwrap();
    let resignation = pair.ledger(GREEKS).state;
    assert_eq!(resignation.kind, Kind::End);
    assert_eq!(blame(pair.arbitrate(TROJANS, &[resignation.file().into()])), on("previous", &[]));
}
