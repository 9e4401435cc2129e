//! The `mailto:` link of the reply button, as RFC 6068 has it.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::{Mailbox, printable};
use crate::orders::Form;

/// Some mail programs cut a link short at 2,000 characters. HTML spends a few more on its `&`.
pub const LONGEST_LINK: usize = 1990;
/// What the address and the subject usually take of those.
const HEAD: usize = 300;
const LONGEST_SUBJECT: usize = 120;
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b'~');

/// A link that opens a reply with `form`, or with only its header if the whole would be too long.
pub(super) fn reply_link(to: &Mailbox, subject: &str, form: &str) -> Option<String> {
    let address = encoded(to.address()).replace("%40", "@");
    let subject = encoded(&format!("Re: {:.LONGEST_SUBJECT$}", printable(subject)));
    let link = |body: &str| format!("mailto:{address}?subject={subject}&body={}", encoded(body));
    [link(form), link(&Form::emptied(form))].into_iter().find(|link| link.len() <= LONGEST_LINK)
}

/// Whether a link is likely to have room for `body`.
pub fn fits_in_a_link(body: &str) -> bool {
    encoded(body).len() <= LONGEST_LINK - HEAD
}

fn encoded(text: &str) -> String {
    utf8_percent_encode(&text.replace('\n', "\r\n"), ESCAPED).to_string()
}
