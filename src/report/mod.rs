//! A page as text, HTML or a mail, and a drawing as SVG or PNG.

mod eml;
mod html;
mod mailbox;
mod palette;
mod png;
mod svg;
#[cfg(test)]
mod tests;
mod text;

pub use eml::{Letter, attachments, correspondents, eml, message_id, thread_id};
pub use html::html;
pub use mailbox::Mailbox;
pub use png::{PictureError, png};
pub use svg::svg;
pub use text::text;

/// `text` without the control characters that could command a terminal or break a header.
fn printable(text: &str) -> String {
    text.replace(
        |letter: char| letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}'),
        " ",
    )
}

/// `text` as it may stand in HTML or SVG, between tags or in a quoted attribute.
fn escaped(text: &str) -> String {
    let text = printable(text).replace('&', "&amp;");
    text.replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// Whether a table's column holds figures, which line up on the right.
fn is_numeric(rows: &[Vec<String>], column: usize) -> bool {
    let figure = |letter: char| letter.is_ascii_digit() || "+-−.,%".contains(letter);
    rows.iter().filter_map(|row| row.get(column)).all(|cell| cell.chars().all(figure))
}
