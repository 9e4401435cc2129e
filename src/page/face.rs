//! The typefaces, and how much room a text takes in them.

use std::sync::LazyLock;

use skrifa::raw::TableProvider;
use skrifa::{FontRef, MetadataProvider};

/// The typefaces built into the program.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    Plain,
    Bold,
    /// Bold and condensed, for names on counters.
    Narrow,
    /// A bold serif, for titles.
    Title,
}

impl Face {
    /// The fonts' own measure of the size of their type.
    const UNITS_PER_EM: u16 = 2048;
    pub const ALL: [Self; 4] = [Self::Plain, Self::Bold, Self::Narrow, Self::Title];

    /// The TrueType file.
    pub fn file(self) -> &'static [u8] {
        match self {
            Self::Plain => dejavu::sans::regular(),
            Self::Bold => dejavu::sans::bold(),
            Self::Narrow => dejavu::sans_condensed::bold(),
            Self::Title => dejavu::serif::bold(),
        }
    }

    pub fn has(self, letter: char) -> bool {
        self.advance(letter).is_some()
    }

    /// Whether the face has every letter of `text`.
    pub fn covers(self, text: &str) -> bool {
        text.chars().all(|letter| self.has(letter))
    }

    /// The width of `text` in pixels, before kerning. A letter that is lacking counts as square.
    pub fn width(self, text: &str, size: u32) -> u32 {
        let advance = |letter| u64::from(self.advance(letter).unwrap_or(Self::UNITS_PER_EM));
        let units: u64 = text.chars().map(advance).sum();
        let pixels = (units * u64::from(size)).div_ceil(Self::UNITS_PER_EM.into());
        u32::try_from(pixels).unwrap_or(u32::MAX)
    }

    /// The room that a letter takes. A map has thousands, so the common ones are looked up once.
    fn advance(self, letter: char) -> Option<u16> {
        static ASCII: LazyLock<[Vec<Option<u16>>; 4]> =
            LazyLock::new(|| Face::ALL.map(|face| face.look_up('\0'..='~')));
        let known = ASCII[self as usize].get(letter as usize).copied();
        known.unwrap_or_else(|| self.look_up([letter]).pop()?)
    }

    fn look_up(self, letters: impl IntoIterator<Item = char>) -> Vec<Option<u16>> {
        let font = FontRef::new(self.file()).ok();
        let tables = font.and_then(|font| Some((font.charmap(), font.hmtx().ok()?)));
        let advance = |letter: char| {
            let (glyphs, metrics) = tables.as_ref()?;
            metrics.advance(glyphs.map(letter)?)
        };
        letters.into_iter().map(advance).collect()
    }
}
