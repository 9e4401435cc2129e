//! The Olympians (11.0): sacrifices, and appeals against a roll.

use std::fmt;

use super::BoardMut;
use crate::games::hellenes::{AppealPolicy, AreaId, Event, God, Side, Standing};

/// A roll that a god may be asked to change.
pub struct Case<'a, F> {
    pub god: God,
    pub area: AreaId,
    /// Whose roll it is.
    pub owner: Side,
    /// How much better than average some dice are for their owner.
    pub worth: F,
    /// How far from average a roll must be for an appeal, unless an order asks for any.
    pub margin: i32,
    pub purpose: fmt::Arguments<'a>,
}

impl BoardMut<'_> {
    pub(super) fn favour(&mut self, side: Side, god: God, favours: u8) {
        let held = self.position.favours[side].entry(god).or_default();
        *held = held.saturating_add(favours);
        self.log.tell(|| Event::Favoured { side, god, favours });
    }

    /// Rolls one die, against which the side that it disappoints may appeal.
    pub(super) fn fateful_die(
        &mut self,
        god: God,
        area: AreaId,
        owner: Side,
        is_good: impl Fn(u8) -> bool,
        purpose: fmt::Arguments<'_>,
    ) -> u8 {
        let worth = |dice: &[u8]| if dice.iter().all(|&die| is_good(die)) { 1 } else { -1 };
        let mut dice = self.throw(1, purpose);
        self.appeal(&Case { god, area, owner, worth, margin: 1, purpose }, &mut dice);
        dice[0]
    }

    /// Lets the side that `dice` go against appeal, and the other cancel that through Hera if the
    /// new dice do it harm. Returns the side whose appeal stands.
    pub(super) fn appeal(
        &mut self,
        case: &Case<'_, impl Fn(&[u8]) -> i32>,
        dice: &mut Vec<u8>,
    ) -> Option<Side> {
        let &Case { god, area, owner, margin, purpose, .. } = case;
        let worth = (case.worth)(dice);
        let side = if worth < 0 { owner } else { owner.enemy() };
        let asks = |order| plea_to(god, order).map(|plea| plea == AppealPolicy::AnyRoll);
        let margin = if self.ruling(side, Some(area), false, asks).value { 1 } else { margin };
        if worth.abs() < margin || !self.invoke_god(side, god, Some(area), side == owner) {
            return None;
        }
        let second = self.throw(dice.len(), format_args!("{purpose}, rerolled by {god}"));
        let change = (case.worth)(&second) - worth;
        let has_gained = if side == owner { change > 0 } else { change < 0 };
        let cancelled =
            has_gained && self.invoke_god(side.enemy(), God::Hera, Some(area), side != owner);
        let first = &*dice;
        self.log.tell(|| Event::Appeal {
            side,
            god,
            first: first.clone(),
            second: second.clone(),
            cancelled,
        });
        (!cancelled).then(|| {
            *dice = second;
            side
        })
    }

    /// The cards that Zeus adds to a side's deal, for a sacrifice of an earlier year.
    pub(super) fn zeus_cards(&mut self, side: Side) -> u8 {
        self.heard.clear();
        if !self.invoke_god(side, God::Zeus, None, true) {
            return 0;
        }
        let cancelled = self.invoke_god(side.enemy(), God::Hera, None, false);
        let (god, first, second) = (God::Zeus, Vec::new(), Vec::new());
        self.log.tell(|| Event::Appeal { side, god, first, second, cancelled });
        if cancelled { 0 } else { self.setup.tables.zeus_cards }
    }

    /// Spends a favour, if the side has one and wishes to. A god hears one appeal in a player turn.
    fn invoke_god(
        &mut self,
        side: Side,
        god: God,
        area: Option<AreaId>,
        is_own_roll: bool,
    ) -> bool {
        let favours = self.position.favour(side, god);
        if favours == 0 || self.heard.contains(&god) {
            return false;
        }
        let ruling = self.ruling(side, area, AppealPolicy::usual(god), |order| plea_to(god, order));
        let plea = self.follow(ruling);
        let appeals =
            plea == AppealPolicy::AnyRoll || plea == AppealPolicy::OwnRolls && is_own_roll;
        if appeals {
            if !self.log.is_muted() {
                let what = format!("spent a favour of {god}");
                self.by_default(ruling, None, &what, &format!("never appeal to {god}"));
            }
            self.heard.push(god);
            match favours - 1 {
                0 => self.position.favours[side].remove(&god),
                left => self.position.favours[side].insert(god, left),
            };
        }
        appeals
    }
}

fn plea_to(god: God, order: Standing) -> Option<AppealPolicy> {
    match order {
        Standing::Appeal(named, plea, _) if named == god => Some(plea),
        _ => None,
    }
}
