//! A drawing as a PNG small enough to mail.

use super::palette::{Indexed, Reduction};
use super::raster::raster;
use crate::page::Drawing;

/// What a mail of 400 KB has left for its state and its picture, after the report's two forms.
const ROOM: usize = 325_000;
/// The state of a game for two is about so large.
const USUAL_STATE: usize = 65_000;
/// With fewer, a map would lose its own colours as well as its soft edges.
const FEWEST_COLOURS: usize = 32;

/// Why a drawing could not be made into a picture.
#[derive(Debug, thiserror::Error)]
pub enum PictureError {
    #[error("a picture of {0} by {1} pixels cannot be drawn; use --no-pictures or a smaller map")]
    Size(u32, u32),
    #[error("the picture cannot be encoded: {0}")]
    Encoding(#[from] png::EncodingError),
}

/// The drawing, antialiased, and small enough to mail with a state of the usual size.
pub fn png(drawing: &Drawing) -> Result<Vec<u8>, PictureError> {
    png_beside(drawing, USUAL_STATE)
}

/// The drawing in a palette that is halved until it fits a mail with a state of so many bytes.
pub fn png_beside(drawing: &Drawing, state: usize) -> Result<Vec<u8>, PictureError> {
    // A mail's encodings add a twenty-fifth to text, and over a third to a picture.
    let most = ROOM.saturating_sub(state + state / 25) * 57 / 78;
    let pixels = raster(drawing).ok_or(PictureError::Size(drawing.width, drawing.height))?;
    let reduction = Reduction::of(pixels.data());
    let mut colours = if reduction.is_crowded() { 64 } else { 256 };
    loop {
        let file = encode(drawing, &reduction.to(colours))?;
        if file.len() <= most || colours <= FEWEST_COLOURS {
            return Ok(file);
        }
        colours /= 2;
    }
}

fn encode(drawing: &Drawing, picture: &Indexed) -> Result<Vec<u8>, PictureError> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, drawing.width, drawing.height);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(picture.palette.concat());
    encoder.set_deflate_compression(png::DeflateCompression::Level(8));
    // Filters take differences between neighbours, which mean nothing for palette indexes.
    encoder.set_filter(png::Filter::NoFilter);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&picture.pixels)?;
    writer.finish()?;
    Ok(file)
}
