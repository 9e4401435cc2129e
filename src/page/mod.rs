//! What a game has to say, in no particular medium: headings, prose, tables and a drawing.
//!
//! All text here is plain. Whoever renders a page escapes it.

mod drawing;
mod face;
mod lens;
mod lesson;
mod pen;
mod phrase;
pub mod pottery;
mod variety;

use serde::{Deserialize, Serialize};

pub use drawing::{Anchor, Colour, Drawing, Paint, Point, Shape};
pub use face::Face;
pub use lens::{Lens, Picture, Spot};
pub use lesson::{Lesson, lessons};
pub use pen::{Pen, Type, arrow_parts, distance, midway, smoothed, toward};
pub use phrase::{
    abridged, agreeing, capitalised, counted, listed, percent, sentence, spelt, times,
};
pub use variety::Variety;

/// A document: a report, a scenario's briefing, the orders reference.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Page {
    pub title: String,
    /// A line of context under the title: which game, which turn.
    pub subtitle: String,
    pub blocks: Vec<Block>,
}

impl Page {
    pub fn new(title: impl Into<String>, blocks: Vec<Block>) -> Self {
        Self { title: title.into(), subtitle: String::new(), blocks }
    }
}

/// One piece of a page.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Block {
    Heading(String),
    Subheading(String),
    /// A heading over matter to look up, which stays folded away where a reader's program can.
    Fold(String),
    Paragraph(String),
    /// Something the reader must not miss, such as what to do by when.
    Notice(String),
    /// Who has how many points.
    Score(Vec<(String, String)>),
    /// A few lines in a box.
    Card {
        title: String,
        lines: Vec<String>,
    },
    /// The orders that `as suggested` plays.
    Suggestion(Vec<String>),
    Link {
        text: String,
        url: String,
    },
    /// Fine print.
    Aside(String),
    /// A moment of the story, and the arithmetic of each roll behind it.
    Passage {
        prose: String,
        workings: Vec<String>,
    },
    List(Vec<String>),
    /// At most five short columns, so that it fits a phone.
    Table {
        head: Vec<String>,
        rows: Vec<Vec<String>>,
    },
    /// Lines to be copied exactly, such as the orders form.
    Verbatim(String),
    /// Where the [`Picture`] of this name goes. Plain text shows its diagram, if it has one.
    Picture {
        name: String,
        caption: String,
        diagram: String,
    },
}

impl Block {
    /// A table with the given column names.
    pub fn table(head: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> Self {
        let head = head.iter().map(ToString::to_string).collect();
        Self::Table { head, rows: rows.into_iter().collect() }
    }
}

/// A subheading and its list, or nothing if the list is empty.
pub fn titled_list(title: &str, items: Vec<String>) -> Vec<Block> {
    match items.is_empty() {
        true => Vec::new(),
        false => vec![Block::Subheading(title.into()), Block::List(items)],
    }
}

/// A heading and its blocks, or nothing if there are none.
pub fn section(heading: &str, blocks: Vec<Block>) -> Vec<Block> {
    let heading = (!blocks.is_empty()).then(|| Block::Heading(heading.into()));
    heading.into_iter().chain(blocks).collect()
}
