//! Making sense of one raw mail, with no file or clock.
//!
//! [`Incoming::read`] finds all that shows whose mail it is. [`Incoming::request`] then reads what
//! was typed, in that seat's language: [`quotation`] tells typed lines from quoted ones,
//! [`sorter`] gives each its place, and [`request`] settles what the mail as a whole asks for.
//!
//! There is one rule. Every typed line is accounted for, as an order, a command, press or text set
//! aside, and a line whose place could change the turn or disclose something is never guessed at.

mod armour;
mod codes;
mod command;
mod draft;
mod flattened;
mod flowed;
mod forms;
mod html;
mod incoming;
mod landmarks;
mod line;
mod list;
mod parts;
mod passage;
mod petition;
mod press;
mod prose;
mod quotation;
mod refusal;
mod request;
mod sorter;
mod strike;
#[cfg(test)]
mod tests;

pub use command::{Command, Question};
pub use draft::Orders;
pub use incoming::Incoming;
pub use landmarks::{CLUB_SUBTITLE, NOTE_ENDING};
pub use petition::{ClubLetter, DrawWord, Petition};
pub use request::Request;
