//! What the chart finds: a meaning for some words, and the things that those words mention.

use std::rc::Rc;

use super::rule::Cost;
use super::term::{Recall, Term};
use crate::orders::Problem;

/// One way to read some of the words.
#[derive(Clone)]
pub struct Match {
    pub end: usize,
    pub cost: Cost,
    pub term: Term,
    pub mentions: Mentions,
    pub refusal: Option<Rc<Problem>>,
}

impl Match {
    pub fn new(end: usize, cost: Cost, term: Term) -> Self {
        Self { end, cost, term, mentions: Mentions::default(), refusal: None }
    }

    pub fn refused(end: usize, cost: Cost, problem: Problem) -> Self {
        Self { refusal: Some(problem.into()), ..Self::new(end, cost, Term::Null) }
    }
}

/// What a pronoun, or a subject that is left out, may refer to.
#[derive(Clone, PartialEq)]
pub struct Mention {
    pub recall: Recall,
    pub at: usize,
    pub term: Term,
}

#[derive(Clone, Default)]
pub struct Mentions(Option<Rc<[Mention]>>);

impl Mentions {
    pub fn all(&self) -> &[Mention] {
        self.0.as_deref().unwrap_or_default()
    }

    pub fn and(&self, more: &[Mention]) -> Self {
        if more.is_empty() { self.clone() } else { Self(Some([self.all(), more].concat().into())) }
    }
}
