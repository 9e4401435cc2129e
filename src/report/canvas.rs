//! Painting a drawing. Its hexes, counters and letters recur hundreds of times, so each figure is
//! cut as a stencil once and then only inked.

use foldhash::HashMap;
use tiny_skia::{FillRule, Mask, Paint, Path, Pixmap, Transform};

use super::figure::Figure;
use super::lettering::Typesetter;
use crate::page::{Colour, Drawing, Point};

const MAX_PIXELS: u64 = 40_000_000;
/// A figure whose box holds more pixels is mostly empty or flat, and is quicker to fill directly.
const LARGEST_STENCIL: f32 = 20_000.0;

enum Stencil {
    Runs(Vec<Run>),
    Uncut(Path),
}

/// Pixels side by side that a figure covers equally.
struct Run {
    start: Point,
    length: i32,
    /// Out of 255.
    coverage: u8,
}

/// The drawing, antialiased, unless it is empty or far too large.
pub fn paint(drawing: &Drawing) -> Option<Pixmap> {
    let Drawing { width, height, background, ref shapes } = *drawing;
    let fits = u64::from(width) * u64::from(height) <= MAX_PIXELS;
    let mut canvas = fits.then(|| Pixmap::new(width, height))??;
    canvas.data_mut().as_chunks_mut().0.fill(opaque(background));

    let (mut stencils, mut typesetter) = (HashMap::default(), Typesetter::default());
    for shape in shapes {
        for (figure, at, colour) in Figure::of(shape, &mut typesetter) {
            let cut = |figure: &Figure| Stencil::cut(figure.outline(&mut typesetter)?);
            if let Some(stencil) = stencils.entry(figure).or_insert_with_key(cut) {
                stencil.ink(&mut canvas, at, opaque(colour));
            }
        }
    }
    Some(canvas)
}

impl Stencil {
    fn cut(path: Path) -> Option<Self> {
        if path.bounds().width() * path.bounds().height() > LARGEST_STENCIL {
            return Some(Self::Uncut(path));
        }
        let frame = path.bounds().round_out()?;
        let mut mask = Mask::new(frame.width(), frame.height())?;
        let into_frame = Transform::from_translate(-frame.x() as f32, -frame.y() as f32);
        mask.fill_path(&path, FillRule::Winding, true, into_frame);

        let mut runs = Vec::new();
        for (y, row) in (frame.y()..).zip(mask.data().chunks(frame.width() as usize)) {
            let mut x = frame.x();
            for alike in row.chunk_by(u8::eq) {
                let run = Run { start: (x, y), length: alike.len() as i32, coverage: alike[0] };
                x += run.length;
                runs.extend((run.coverage > 0).then_some(run));
            }
        }
        Some(Self::Runs(runs))
    }

    fn ink(&self, canvas: &mut Pixmap, (x, y): Point, colour: [u8; 4]) {
        match self {
            Self::Runs(runs) => {
                let (width, height) = (canvas.width() as i32, canvas.height() as i32);
                let (pixels, _) = canvas.data_mut().as_chunks_mut();
                for &Run { start, length, coverage } in runs {
                    let (left, row) = (x + start.0, y + start.1);
                    if (0..height).contains(&row) {
                        let index = |column: i32| (row * width + column.clamp(0, width)) as usize;
                        blend(&mut pixels[index(left)..index(left + length)], colour, coverage);
                    }
                }
            }
            Self::Uncut(path) => {
                let ([red, green, blue, alpha], mut paint) = (colour, Paint::default());
                paint.set_color_rgba8(red, green, blue, alpha);
                let place = Transform::from_translate(x as f32, y as f32);
                canvas.fill_path(path, &paint, FillRule::Winding, place, None);
            }
        }
    }
}

fn blend(pixels: &mut [[u8; 4]], colour: [u8; 4], coverage: u8) {
    if coverage == u8::MAX {
        return pixels.fill(colour);
    }
    let (share, rest) = (u16::from(coverage), u16::from(u8::MAX - coverage));
    let mix = |new: u8, old: u8| (u16::from(new) * share + u16::from(old) * rest + 127) / 255;
    for pixel in pixels {
        *pixel = std::array::from_fn(|channel| mix(colour[channel], pixel[channel]) as u8);
    }
}

fn opaque(Colour(rgb): Colour) -> [u8; 4] {
    (rgb << 8 | 0xff).to_be_bytes()
}
