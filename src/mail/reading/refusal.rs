//! Why a mail cannot be used.

use super::parts::{MAX_HTML_BYTES, MAX_TEXT_BYTES};
use super::{Request, Source};
use crate::orders::Problem;
use crate::report::mime::Excess;

const HOW: &str = "Fill in the form, or type your orders at the top of your reply, one on each \
                   line, and then a line that says end. For the mail commands, send the word help.";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    TwoSets(Source, Source),
    /// The HTML and the plain text disagree.
    TwoVersions,
    CutShort,
    NoEndMark,
    /// Bare sentences, of which this is the first.
    NoEnd(String),
    /// A line like an order, beside a set of orders that lacks it.
    Stray(String, Source),
    TwoRequests,
    NothingToCheck,
    Blank,
    Unrecognised,
    Excess(Excess),
    /// Of text or of HTML.
    TooMuch,
}

impl From<Refusal> for Request {
    fn from(refusal: Refusal) -> Self {
        Self::Unusable(refusal.problem())
    }
}

impl Refusal {
    fn problem(self) -> Problem {
        let one_set = "Send one set of orders, with everything in one place.";
        let two_sets = |places: String| {
            Problem::new(format!("The mail holds two different sets of orders, {places}."), one_set)
        };
        let unread = |excess: String| {
            Problem::new(
                format!("The mail has more than {excess}, so it was not read."),
                "Send your orders in a new mail, with the form and nothing else.",
            )
        };
        match self {
            Self::TwoSets(one, other) if one == other => two_sets(format!("both in {one}")),
            Self::TwoSets(one, other) => two_sets(format!("one in {one} and one in {other}")),
            Self::TwoVersions => two_sets("one in its plain text and one in its HTML".into()),
            Self::CutShort => Problem::new(
                "The mail was cut short on its way here, so some of it is missing.",
                "Send it again.",
            ),
            Self::NoEndMark => Problem::new(
                "The form has no end mark, so the mail may have been cut short.",
                "Send the whole form, down to the line that says \"end Herald orders\".",
            ),
            Self::NoEnd(line) => Problem::new(
                format!("\"{line}\" looks like an order, but no line says where the orders end."),
                "Send them again, and add a last line that says end.",
            ),
            Self::Stray(line, source) => Problem::new(
                format!("\"{line}\" looks like an order, but is not among those in {source}."),
                "Put it with the others if it is an order, or else leave it out.",
            ),
            Self::TwoRequests => Problem::new(
                "The mail asks for several things that do not go together.",
                "Send each command in a mail of its own.",
            ),
            Self::NothingToCheck => Problem::new("The mail says check, but has no orders.", HOW),
            Self::Blank => {
                Problem::new("The reply is blank, and no form in it has been filled in.", HOW)
            }
            Self::Unrecognised => Problem::new(
                "No orders, press or command were found in the mail, or in any plain text \
                 attached to it.",
                HOW,
            ),
            Self::Excess(excess) => unread(excess.to_string()),
            Self::TooMuch => unread(format!(
                "{} MiB of text or {} MiB of HTML",
                MAX_TEXT_BYTES >> 20,
                MAX_HTML_BYTES >> 20
            )),
        }
    }
}
