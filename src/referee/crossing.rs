//! With no umpire: which of two turns stands when they cross in the post.
//!
//! Only a resignation can honestly cross anything: another resignation, or a revision.

use std::fmt;

use crate::record::{Kind, Signed, State};

/// What one keeper signed after some state, without having heard from the other.
pub struct Branch<'a> {
    pub by: &'a str,
    pub kinds: Vec<Kind>,
}

impl<'a> Branch<'a> {
    /// The first of `states`, and those that the same keeper signed straight after it.
    pub fn of(states: impl IntoIterator<Item = (&'a str, Kind)>) -> Option<Self> {
        let mut states = states.into_iter().peekable();
        let by = states.peek()?.0;
        let own = states.take_while(|&(signer, _)| signer == by);
        Some(Self { by, kinds: own.map(|(_, kind)| kind).collect() })
    }

    pub fn among(states: &'a [Signed]) -> Option<Self> {
        Self::of(states.iter().map(|state| (state.by(), state.kind)))
    }

    fn resigns(&self) -> bool {
        self.kinds.contains(&Kind::End)
    }
}

/// Two branches from one state that convict nobody.
pub struct Crossing<'a> {
    /// The keeper whose branch stands.
    pub standing: &'a str,
    pub withdrawn: &'a str,
}

impl<'a> Crossing<'a> {
    /// A resignation prevails over a revision, and of two resignations that of the seat whose move
    /// it was. No date has a say, since a date is its signer's word.
    pub fn after(base: &State, one: &Branch<'a>, other: &Branch<'a>) -> Option<Self> {
        let is_quiet = one.kinds.iter().chain(&other.kinds).all(|kind| !kind.is_played());
        let is_innocent = base.has_two_keepers() && is_quiet && one.by != other.by;
        let rank = |branch: &Branch<'_>| (branch.resigns(), base.awaits(branch.by));
        let (first, second) = if rank(one) > rank(other) { (one, other) } else { (other, one) };
        (is_innocent && first.resigns())
            .then_some(Self { standing: first.by, withdrawn: second.by })
    }
}

impl fmt::Display for Crossing<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { standing, withdrawn } = self;
        write!(
            formatter,
            "Two turns crossed in the post. The resignation of {standing} stands, and what \
             {withdrawn} signed in the meantime is withdrawn."
        )
    }
}
