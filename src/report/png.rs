//! A drawing as a PNG small enough to mail.

use super::canvas::paint;
use super::palette::{Indexed, reduce};
use crate::page::Drawing;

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
    let Indexed { palette, pixels } =
        reduce(paint(drawing).ok_or(PictureError::Size(width, height))?.data());
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette.concat());
    // Filters take differences between neighbours, which mean nothing for palette indexes.
    encoder.set_filter(png::Filter::NoFilter);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&pixels)?;
    writer.finish()?;
    Ok(file)
}
