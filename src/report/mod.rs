//! A page as text, HTML or a mail, and a drawing as SVG or PNG.

mod eml;
mod html;
mod link;
mod mailbox;
pub mod mime;
mod palette;
mod png;
mod raster;
mod svg;
#[cfg(test)]
mod tests;
mod text;

use std::borrow::Cow;

pub use eml::{Letter, OWN_HEADER, eml, message_id, thread_id};
pub use html::{fragment, html};
pub use link::{LONGEST_LINK, fits_in_a_link};
pub use mailbox::Mailbox;
pub use png::{PictureError, Png, Studio, png};
pub use svg::{element as svg_element, svg};
pub use text::text;

/// `text` without the control characters that could command a terminal or break a header.
fn printable(text: &str) -> Cow<'_, str> {
    let is_control =
        |letter: char| letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}');
    if text.contains(is_control) { text.replace(is_control, " ").into() } else { text.into() }
}

/// `text` as it may stand in HTML or SVG, between tags or in a quoted attribute.
pub fn escaped(text: &str) -> Cow<'_, str> {
    let text = printable(text);
    if !text.contains(['&', '<', '>', '"']) {
        return text;
    }
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
        .into()
}

/// Whether a table's column holds figures, which line up on the right.
fn is_numeric(rows: &[Vec<String>], column: usize) -> bool {
    let figure = |letter: char| letter.is_ascii_digit() || "+-−.,%".contains(letter);
    rows.iter().filter_map(|row| row.get(column)).all(|cell| cell.chars().all(figure))
}
