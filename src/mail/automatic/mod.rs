//! Telling mail that a program sent from mail that a person wrote.
//!
//! To answer a program could start a loop, and to ignore a person could lose a turn. So a sign that
//! a person's mail can carry too makes a mail no more than [`Automatic::Suspected`].

mod addresses;
mod bounce;
mod contents;
mod headers;
mod subject;
#[cfg(test)]
mod tests;
mod wording;

use mail_parser::Message;

pub use bounce::Bounce;
use bounce::Delivery;
use contents::Contents;
use headers::Headers;

/// The parts of read receipts, abuse reports and Gmail's reactions.
const REPLY_TYPES: [&str; 4] = [
    "message/disposition-notification",
    "message/global-disposition-notification",
    "message/feedback-report",
    "text/vnd.google.email-reaction+json",
];

/// How Outlook's reactions begin in plain text, in any language.
const OUTLOOK_REACTIONS: [&str; 6] =
    ["[like]", "[heart]", "[celebrate]", "[laugh]", "[surprised]", "[sad]"];

/// Mail that no person wrote to us, or that may be such.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Automatic {
    /// An answer that needs nobody: an absence, a receipt, a reaction, a notice of delay or success.
    Reply,
    /// It came through a mailing list.
    List,
    /// Herald's own mail, come back.
    Own,
    Bounce(Bounce),
    /// It has only a sign that a person's mail can carry too.
    Suspected,
}

/// What kind of program sent a mail, if any did. `head` is its parsed headers. `raw` is the whole
/// mail, of any size, or as much of it as is at hand.
pub fn recognise(head: &Message<'_>, raw: &[u8]) -> Option<Automatic> {
    let (headers, contents) = (Headers::new(head), Contents::read(raw));
    // Whoever forwards a receipt may pass its parts on as attachments.
    let has_reply_part = REPLY_TYPES.iter().any(|kind| contents.has(kind));
    let is_receipt = headers.is_receipt() || has_reply_part && !headers.subject.is_forward();
    if is_receipt && !headers.is_rejection() {
        return Some(Automatic::Reply);
    }
    match bounce::delivery(&headers, &contents) {
        Some(Delivery::Failed(bounce)) => Some(Automatic::Bounce(bounce)),
        Some(Delivery::DelayedOrDone) => Some(Automatic::Reply),
        None if headers.is_own() => Some(Automatic::Own),
        None if headers.is_from_list() => Some(Automatic::List),
        None if headers.is_automatic_reply() || is_reaction(&contents) => Some(Automatic::Reply),
        None => (headers.has_weak_sign() || contents.has_reaction).then_some(Automatic::Suspected),
    }
}

/// Whether a mail is an emoji with nothing typed beside it. Outlook marks one by its words alone.
fn is_reaction(contents: &Contents) -> bool {
    let text = contents.own.first().map_or("", String::as_str);
    let mut lines = text.lines().map(str::trim).filter(|line| line.contains(char::is_alphanumeric));
    match (lines.next(), lines.next()) {
        (None, _) => contents.has_reaction,
        (Some(line), None) if line.ends_with([':', '：']) => {
            contents.has_reaction
                || line.ends_with("reacted to your message:")
                || OUTLOOK_REACTIONS.iter().any(|emoji| line.starts_with(emoji))
        }
        _ => false,
    }
}
