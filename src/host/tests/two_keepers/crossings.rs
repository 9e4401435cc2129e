//! Turns that cross in the post give one result, in whatever order the mails are read.

use super::honest::outdated;
use super::*;

impl Pair {
    fn outgoing(&self, seat: &str) -> Vec<u8> {
        fs::read(self.folder(seat).outgoing_file()).unwrap()
    }

    /// Exchanges the mails that are in the post and then any that are owed. Gives the winner.
    fn settle(&self, first: &str) -> String {
        let mut mails = vec![self.outgoing(GREEKS), self.outgoing(TROJANS)];
        for reader in [first, other(first)] {
            let progress = self.hand(reader, mails[usize::from(reader == GREEKS)].clone()).unwrap();
            assert!(progress.remarks[0].starts_with("Two turns crossed in the post"));
        }
        for seat in [first, other(first), first] {
            if self.folder(seat).outgoing_file().exists() {
                mails.push(self.outgoing(seat));
                self.deliver(seat).unwrap();
            }
        }
        let end = self.ledger(GREEKS).state;
        assert_eq!(end.hash(), self.ledger(TROJANS).state.hash());
        for seat in [GREEKS, TROJANS] {
            let proof = self.arbitrate(seat, &mails).unwrap();
            assert!(proof.is_complete() && proof.hash == end.hash(), "{proof:?}");
        }
        end.outcome.clone().unwrap().winners.concat()
    }
}

#[test]
fn of_two_resignations_that_of_the_seat_whose_move_it_was_stands() {
    for (is_outdated, first) in [(false, GREEKS), (false, TROJANS), (true, GREEKS), (true, TROJANS)]
    {
        let pair = if is_outdated { outdated() } else { Pair::new("trojan-war/1") };
        assert_eq!(pair.mover(), GREEKS);
        [GREEKS, TROJANS].iter().for_each(|seat| drop(pair.resign(seat).unwrap()));
        assert_eq!(pair.settle(first), TROJANS);
        assert!(pair.folder(TROJANS).withdrawn(1).join(Folder::STATE).exists());
    }
}

#[test]
fn a_resignation_prevails_over_a_revision_and_the_orders_that_came_with_it() {
    for first in [GREEKS, TROJANS] {
        let pair = outdated();
        pair.sign(GREEKS, "orders: [deploy default]").unwrap();
        pair.resign(TROJANS).unwrap();
        assert_eq!(pair.settle(first), GREEKS);
    }
}
