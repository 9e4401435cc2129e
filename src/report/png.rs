//! A drawing as a PNG small enough to mail.

use super::canvas::paint;
use super::palette::{Indexed, reduce};
use crate::page::Drawing;

/// The bytes that leave room for a report and its state in a mail of 400 KB.
const MAILABLE: usize = 188_000;

/// Why a drawing could not be made into a picture.
#[derive(Debug, thiserror::Error)]
pub enum PictureError {
    #[error("a picture of {0} by {1} pixels cannot be drawn; use --no-pictures or a smaller map")]
    Size(u32, u32),
    #[error("the picture cannot be encoded: {0}")]
    Encoding(#[from] png::EncodingError),
}

/// The drawing, antialiased, in a palette of at most 256 colours.
pub fn png(drawing: &Drawing) -> Result<Vec<u8>, PictureError> {
    let Drawing { width, height, .. } = *drawing;
    let picture = reduce(paint(drawing).ok_or(PictureError::Size(width, height))?.data());
    // A crowded picture is slow to squeeze hard, so that is done only if it must be.
    if picture.is_crowded {
        let file = encode(drawing, &picture, 6)?;
        if file.len() <= MAILABLE {
            return Ok(file);
        }
    }
    encode(drawing, &picture, 8)
}

/// `level` is zlib's.
fn encode(drawing: &Drawing, picture: &Indexed, level: u8) -> Result<Vec<u8>, PictureError> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, drawing.width, drawing.height);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(picture.palette.concat());
    encoder.set_deflate_compression(png::DeflateCompression::Level(level));
    // Filters take differences between neighbours, which mean nothing for palette indexes.
    encoder.set_filter(png::Filter::NoFilter);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&picture.pixels)?;
    writer.finish()?;
    Ok(file)
}
