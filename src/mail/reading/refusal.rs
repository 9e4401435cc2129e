//! Why a mail cannot be used as it is, and the way out.

use super::command::Command;
use crate::report::mime::{Excess, MAX_BYTES};

/// Of all the bodies together, and likewise of all the attachments.
pub const MAX_TEXT_BYTES: usize = 1 << 20;
/// Of all the HTML together, tags and all.
pub const MAX_HTML_BYTES: usize = 4 << 20;
/// Of lines that are not blank or quoted.
pub const MAX_TYPED_LINES: usize = 2500;
/// In one mail.
pub const MOST_QUESTIONS: usize = 10;
/// How much of a line a question quotes.
const MAX_QUOTED: usize = 100;

const HOW: &str = "Type your orders at the top of your reply, one on each line, or fill in the \
                   form. For the mail commands, send the word help.";
const ONE_SET: &str = "Send one set of orders, with everything in one place.";
const SMALLER: &str = "so it was not read. Send your orders in a new mail, with the form and \
                       nothing else.";

/// What is wrong with a mail as a whole.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("The mail holds two different sets of orders, {}. {ONE_SET}", places(.0, .1))]
    TwoSets(String, String),
    #[error("The mail was cut short on its way here, so some of it is missing. Send it again.")]
    CutShort,
    /// With the attachment's name, and the line.
    #[error(
        "Line {1} of the attachment{name} is not UTF-8 text. Save the file as UTF-8, or leave it \
         out, and send the mail again.",
        name = .0.as_ref().map(|name| format!(" {name}")).unwrap_or_default()
    )]
    NotText(Option<String>, usize),
    #[error(
        "The form has no end mark, so the mail may have been cut short. Send the whole form, down \
         to the line that says \"end Herald orders\"."
    )]
    NoEndMark,
    #[error("The mail gives orders and also says resign. Send only the one that you mean.")]
    OrdersAndResignation,
    #[error("The mail says check, but has no orders. {HOW}")]
    NothingToCheck,
    #[error("The reply is blank, and no form in it has been filled in. {HOW}")]
    Blank,
    #[error(
        "No orders, press or command were found in the mail, or in any plain text attached to \
         it. {HOW}"
    )]
    Unrecognised,
    #[error(
        "The mail is encrypted, or signed with S/MIME in a way that hides its text, so Herald \
         cannot read it. Send it again with encryption and signing turned off."
    )]
    Sealed,
    #[error(
        "Your mail is larger than {} MiB, so it was not read. Send it again without attachments.",
        MAX_BYTES >> 20
    )]
    TooLarge,
    #[error("The mail has more than {0}, {SMALLER}")]
    Excess(Excess),
    #[error(
        "The mail has more than {} MiB of text or {} MiB of HTML, {SMALLER}",
        MAX_TEXT_BYTES >> 20,
        MAX_HTML_BYTES >> 20
    )]
    TooMuchText,
    #[error("The mail has more than {MAX_TYPED_LINES} lines of its own, {SMALLER}")]
    TooManyLines,
    #[error("The mail asks more than {MOST_QUESTIONS} questions. Send fewer at a time.")]
    TooManyQuestions,
}

fn places(one: &str, other: &str) -> String {
    match one == other {
        true => format!("both in {one}"),
        false => format!("one in {one} and one in {other}"),
    }
}

/// Why a line was given no place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// It is like an order, and stands outside the orders.
    Stray,
    /// It may take an order back.
    Retraction,
    /// It may or may not be more of the press above it.
    Press,
    /// It is like the start of press.
    Unaddressed,
    /// It is press, with a heading or another message inside it.
    Mixed,
    Command(Command),
}

impl Doubt {
    /// Whether it matters in a mail that has no orders.
    pub fn is_about_press(self) -> bool {
        matches!(self, Self::Press | Self::Unaddressed | Self::Mixed)
    }

    pub fn question(self, line: &str) -> String {
        let question = match self {
            Self::Stray => {
                "looks like an order, but is not among the others. Put all your orders in \
                            one place, or delete the line if it is not one."
                    .into()
            }
            Self::Retraction => "may take back one of your orders. Send just the orders that you \
                                 mean, without this line."
                .into(),
            Self::Press => {
                "may or may not belong to the press above it. If it does, put the whole \
                            message in double quotes. If not, put a blank line above it, or move \
                            it up among your orders."
                    .into()
            }
            Self::Unaddressed => {
                "looks like press, but it is not certain whom it is for. Begin it \
                                  with the word press, then a seat, all or umpire, then a colon."
                    .into()
            }
            Self::Mixed => {
                "has an order, a heading or another message inside it. Give each its own line, or \
                            put the whole message in double quotes."
                    .into()
            }
            Self::Command(command) => format!(
                "may mean the command {}. Write that word on a line of its own, or leave the line \
                 out.",
                command.name()
            ),
        };
        format!("\"{line:.MAX_QUOTED$}\" {question}")
    }
}
