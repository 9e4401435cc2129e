//! Claiming that a silent opponent has forfeited.

use super::cheats::{blame, on};
use super::*;
use crate::record::{Claim, SignedClaim};

impl Pair {
    fn claim(&self, seat: &str, now: i64) -> Result<Vec<u8>> {
        let claimed = claim(&self.ledger(seat), &Settings { now: hour(now), ..at_home() })?;
        Ok(fs::read(claimed.claim).unwrap())
    }
}

#[test]
fn unrolled_orders_can_be_claimed_after_the_deadline_and_a_late_answer_still_counts() {
    let pair = Pair::new("trojan-war/1");
    let early = |seat, now, advice| {
        let error = pair.claim(seat, now).unwrap_err();
        assert!(error.exit_code() == 2 && error.to_string().contains(advice), "{error}");
    };
    early(GREEKS, 100, "It is your move");
    pair.sign(GREEKS, "orders: [deploy default]").unwrap();
    early(GREEKS, 72, "The deadline is Sunday 4 January 1970");

    let claim = pair.claim(GREEKS, 73).unwrap();
    let proof = pair.arbitrate(GREEKS, std::slice::from_ref(&claim)).unwrap();
    assert!(proof.summary().contains("not proved yet: the claim that trojans has forfeited"));
    assert!(
        proof.claims[0].proves.contains("trojans has not rolled the orders of greeks for turn 1")
    );
    assert!(proof.claims[0].cannot_prove.contains("ever reached trojans"));

    // The claim holds the orders, so the opponent needs nothing else to answer it.
    pair.hand(TROJANS, claim.clone()).unwrap();
    let proof = pair.arbitrate(TROJANS, &[claim]).unwrap();
    assert!(proof.claims[0].answered && !proof.summary().contains("claim"));
}

#[test]
fn orders_that_never_come_and_a_secret_that_is_never_opened_can_be_claimed() {
    let pair = Pair::new("trojan-war/1");
    let claim = pair.claim(TROJANS, 73).unwrap();
    let proof = pair.arbitrate(TROJANS, std::slice::from_ref(&claim)).unwrap();
    assert!(proof.claims[0].proves.contains("greeks has not sent orders for turn 1"));
    let orders = pair.sign(GREEKS, "orders: [deploy default]").unwrap().file().into();
    assert!(pair.arbitrate(TROJANS, &[claim, orders]).unwrap().claims[0].answered);

    pair.resign(TROJANS).unwrap();
    let claim = pair.claim(TROJANS, 73).unwrap();
    let proof = pair.arbitrate(TROJANS, &[claim]).unwrap();
    assert!(proof.claims[0].proves.contains("greeks has not opened its secret"));
}

#[test]
fn a_false_claim_convicts_whoever_signed_it() {
    let pair = Pair::new("trojan-war/1");
    let (state, orders) = (pair.newest(), pair.sign(GREEKS, "orders: [deploy default]").unwrap());
    let honest = pair.keeper(GREEKS).claim(&state, Some(orders.clone()), hour(73)).unwrap();
    let illegal = Move { orders: vec!["attack Paris with Ajax".into()], ..orders };
    let claims = [
        Claim { made: hour(71), ..Claim::clone(&honest) },
        Claim { unanswered: None, ..Claim::clone(&honest) },
        Claim { unanswered: Some(illegal.signed(&pair.key(GREEKS))), ..Claim::clone(&honest) },
    ];
    let arbitrate = |claim: &Claim, signer| {
        pair.arbitrate(
            TROJANS,
            &[SignedClaim::sign(claim, &pair.key(signer)).unwrap().file().into()],
        )
    };
    for claim in &claims {
        assert_eq!(blame(arbitrate(claim, GREEKS)), on("claim", &[GREEKS]));
    }
    assert_eq!(blame(arbitrate(&honest, TROJANS)), on("claim", &[]), "it frames nobody");
}
