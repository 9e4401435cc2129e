//! Setting a text in the built-in typefaces, which are the only ones there are, so that a picture
//! is the same on every machine.

use foldhash::HashMap;
use harfrust::{Buffer, Direction, Font, Script, ShapeOptions, ShapePlan, ShaperFont};
use skrifa::font::glyph::outline::{DrawOptions, PathElement};
use skrifa::{DrawMemory, GlyphId};
use tiny_skia::{Path, PathBuilder, Transform};
use unicode_bidi::{Level, ParagraphBidiInfo};

use super::printable;
use crate::page::{Anchor, Face, Point};

const EM: f32 = Face::UNITS_PER_EM as f32;

/// One letter at one size.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Glyph {
    face: Face,
    id: u32,
    size: u32,
    /// Its width, in hundredths of the natural one.
    breadth: u32,
}

/// How a text is to be set.
#[derive(Clone, Copy)]
pub struct Setting {
    pub face: Face,
    pub size: u32,
    pub anchor: Anchor,
    pub squeezed: Option<u32>,
}

/// Glyphs from left to right, in the units of their fonts.
#[derive(Default)]
struct Row {
    glyphs: Vec<(Face, u32, Point)>,
    width: i32,
}

/// Keeps each font, and what has been worked out about it, from one text to the next.
#[derive(Default)]
pub struct Typesetter {
    fonts: HashMap<Face, Option<Font>>,
    plans: HashMap<(Face, Direction, Option<Script>), ShapePlan>,
}

impl Typesetter {
    /// Each glyph of `text`, and its place from the anchor. Places are whole pixels, so that a
    /// letter looks the same wherever it stands, and compresses well.
    pub fn set(&mut self, text: &str, setting: Setting) -> Vec<(Glyph, Point)> {
        let Setting { face, size, anchor, squeezed } = setting;
        let Row { glyphs, width } = self.row(&printable(text), face);
        let down = size as f32 / EM;
        let across = squeezed.map_or(down, |room| room as f32 / width.max(1) as f32);
        let breadth = (100.0 * across / down).round() as u32;
        let start = match anchor {
            Anchor::Start => 0,
            Anchor::Middle => width / 2,
            Anchor::End => width,
        };
        let pixels = |units: i32, scale: f32| (units as f32 * scale).round() as i32;
        let place = |(face, id, (x, y)): (Face, u32, Point)| {
            (Glyph { face, id, size, breadth }, (pixels(x - start, across), -pixels(y, down)))
        };
        glyphs.into_iter().map(place).collect()
    }

    /// The glyph's outline in pixels. A space has none.
    pub fn outline(&mut self, glyph: Glyph) -> Option<Path> {
        let (mut elements, mut path) = (Vec::new(), PathBuilder::new());
        let font = self.font(glyph.face)?;
        let outline = font.outline_glyphs().get(GlyphId::new(glyph.id))?;
        outline.draw(&DrawOptions::default(), DrawMemory::Scratch, &mut elements).ok()?;
        for element in elements {
            match element {
                PathElement::MoveTo { x, y } => path.move_to(x, y),
                PathElement::LineTo { x, y } => path.line_to(x, y),
                PathElement::QuadTo { cx0, cy0, x, y } => path.quad_to(cx0, cy0, x, y),
                PathElement::CurveTo { cx0, cy0, cx1, cy1, x, y } => {
                    path.cubic_to(cx0, cy0, cx1, cy1, x, y);
                }
                PathElement::Close => path.close(),
            }
        }
        let scale = glyph.size as f32 / EM;
        path.finish()?
            .transform(Transform::from_scale(scale * glyph.breadth as f32 / 100.0, -scale))
    }

    fn font(&mut self, face: Face) -> Option<Font> {
        self.fonts.entry(face).or_insert_with(|| Font::new(face.file(), 0)).clone()
    }

    /// Spaces are trimmed and joined, as they are in SVG.
    fn row(&mut self, text: &str, face: Face) -> Row {
        let (text, mut row) = (Vec::from_iter(text.split_ascii_whitespace()), Row::default());
        let text = text.join(" ");
        if text.is_empty() {
            return row;
        }
        let bidi = ParagraphBidiInfo::new(&text, Some(Level::ltr()));
        let (levels, runs) = bidi.visual_runs(0..text.len());
        for run in runs {
            let mut stretches = by_face(&text[run.clone()], face);
            let mut direction = Direction::LeftToRight;
            if levels[run.start].is_rtl() {
                direction = Direction::RightToLeft;
                stretches.reverse();
            }
            for (face, stretch) in stretches {
                self.shape(&stretch, face, direction, &mut row);
            }
        }
        row
    }

    /// Adds letters of one face and direction to the row, kerned and joined as the font says.
    fn shape(&mut self, text: &str, face: Face, direction: Direction, row: &mut Row) {
        let Some(font) = self.font(face) else { return };
        let mut buffer = Buffer::new();
        buffer.push_str(text);
        buffer.set_direction(direction);
        buffer.guess_segment_properties();
        let script = buffer.script();
        let plan = self.plans.entry((face, direction, script));
        let plan = plan.or_insert_with(|| ShapePlan::new(&font, direction, script, None, &[]));
        let options = ShapeOptions::new().plan(Some(plan));
        if harfrust::shape(&ShaperFont::new(&font), &mut buffer, options).is_err() {
            return;
        }
        for (glyph, place) in buffer.glyph_infos().iter().zip(buffer.glyph_positions()) {
            let at = (row.width.saturating_add(place.x_offset), place.y_offset);
            row.glyphs.push((face, glyph.glyph_id, at));
            row.width = row.width.saturating_add(place.x_advance);
        }
    }
}

/// Splits a text where `face` lacks a letter. The sans faces, which have the most, stand in.
fn by_face(text: &str, face: Face) -> Vec<(Face, String)> {
    let mut stretches: Vec<(Face, String)> = Vec::new();
    for letter in text.chars() {
        let able = [face, Face::Bold, Face::Plain].into_iter().find(|face| face.has(letter));
        match (stretches.last_mut(), able.unwrap_or(face)) {
            (Some((last, stretch)), face) if *last == face => stretch.push(letter),
            (_, face) => stretches.push((face, letter.into())),
        }
    }
    stretches
}
