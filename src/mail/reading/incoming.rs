//! What one mail turns out to be.

use std::fmt;

use crate::orders::{Press, Problem};
use crate::record::Code;

/// A mail, understood. None of it is trusted yet: only a code proves who is writing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Incoming {
    /// In hex. It is the same each time the mail is delivered, by whatever route.
    pub id: String,
    /// Without its angle brackets.
    pub message_id: Option<String>,
    /// The sender's address.
    pub from: Option<String>,
    pub subject: String,
    /// The ids of the mails that it answers, oldest first, without angle brackets.
    pub references: Vec<String>,
    /// Every code in it, once each, and those that are not quoted first.
    pub codes: Vec<Code>,
    pub game: Option<String>,
    /// The turn that its orders would make, as on a form.
    pub turn: Option<u32>,
    /// The lines beside its orders that were taken for small talk. Only a game can say if they are.
    pub talk: Vec<String>,
    pub body: Body,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Body {
    /// It has more than `limit` bytes, so only its headers were read.
    TooLarge {
        limit: usize,
    },
    Automatic(Auto),
    Request(Request),
}

/// Mail that no person wrote to us, which must never be answered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Auto {
    /// Or any other program's answer, such as a read receipt.
    OutOfOffice,
    Bounce {
        recipient: Option<String>,
        diagnostic: Option<String>,
    },
    List,
    /// Herald's own mail, come back.
    Own,
}

/// What the sender wants.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    Orders {
        /// An orders file. It has no begin or end mark, so a receipt may quote it safely.
        text: String,
        source: Source,
        /// Play them in spite of a grave warning.
        anyway: bool,
        /// Give a verdict, and play nothing.
        check_only: bool,
    },
    Status,
    Resend,
    Help,
    Confirm,
    Resign {
        /// Whether it also says `confirm`.
        confirmed: bool,
    },
    /// Press and nothing else.
    Press(Vec<Press>),
    Unusable(Problem),
}

/// The part of a mail that held the orders.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    /// Of a mail that quotes nothing.
    Text,
    AboveQuotation,
    BelowQuotation,
    InsideQuotation,
    /// With its name, if it has one.
    Attachment(Option<String>),
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text => f.write_str("the text of the mail"),
            Self::AboveQuotation => f.write_str("the text above the quotation"),
            Self::BelowQuotation => f.write_str("the text below the quotation"),
            Self::InsideQuotation => f.write_str("the form inside the quotation"),
            Self::Attachment(Some(name)) => write!(f, "the attachment {name}"),
            Self::Attachment(None) => f.write_str("the attachment"),
        }
    }
}
