//! A drawing's SVG as pixels. The built-in typefaces are the only ones, so that a picture is the
//! same on every machine.

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{
    Font, FontData, FontFamily, FontKey, FontResolver, FontStretch, Options, Resolvers, Tree,
};

use super::svg::svg;
use crate::page::{Drawing, Face};

const MAX_PIXELS: u64 = 40_000_000;

/// The drawing, antialiased, unless it is empty or far too large.
pub fn raster(drawing: &Drawing) -> Option<Pixmap> {
    let fits = u64::from(drawing.width) * u64::from(drawing.height) <= MAX_PIXELS;
    let mut canvas = fits.then(|| Pixmap::new(drawing.width, drawing.height))??;
    let resolvers = Resolvers { font: &BuiltIn, ..Resolvers::default() };
    let tree = Tree::from_str(&svg(drawing), &Options::default(), &resolvers).ok()?;
    resvg::render(&tree, Transform::identity(), &mut canvas.as_mut());
    Some(canvas)
}

/// Finds the [`Face`] that the SVG describes.
struct BuiltIn;

impl FontResolver for BuiltIn {
    fn select_font(&self, font: &Font) -> Option<FontKey> {
        Some(key(match (font.stretch(), font.weight()) {
            _ if font.families().contains(&FontFamily::Serif) => Face::Title,
            (FontStretch::SemiCondensed, _) => Face::Narrow,
            (_, 700..) => Face::Bold,
            _ => Face::Plain,
        }))
    }

    /// The sans faces have the most letters.
    fn select_fallback(&self, letter: char, _: &Font, tried: &[FontKey]) -> Option<FontKey> {
        let able = [Face::Bold, Face::Plain].into_iter().filter(|face| face.has(letter));
        able.map(key).find(|key| !tried.contains(key))
    }

    fn load(&self, wanted: FontKey) -> Option<FontData> {
        let face = Face::ALL.into_iter().find(|&face| key(face) == wanted)?;
        Some(FontData::new(face.file(), 0))
    }
}

fn key(face: Face) -> FontKey {
    FontKey(face as u64)
}
