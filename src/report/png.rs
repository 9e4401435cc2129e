//! A report's pictures as PNGs small enough to mail.

use std::sync::Arc;

use rayon::prelude::*;

use super::palette::{Indexed, Reduction};
use super::raster::raster;
use crate::page::{Drawing, Picture};

/// A whole mail stays under so many bytes.
const MAIL: usize = 400_000;
/// What its headers and its buttons take.
const SUNDRIES: usize = 10_000;
/// With under 32 colours, a map would lose its own as well as its soft edges.
const FINE: Quality = (40, 100);
const COARSE: Quality = (32, 80);
const POOR: Quality = (32, 55);

/// The most colours, and the scale in percent.
type Quality = (usize, u32);

/// A picture's file.
#[derive(Clone)]
pub struct Png {
    pub name: String,
    pub file: Arc<[u8]>,
}

/// Draws the pictures of one turn's reports, each only once however many readers it has.
#[derive(Default)]
pub struct Studio {
    drawn: Vec<(Drawing, Quality, Arc<[u8]>)>,
}

/// Why a drawing could not be made into a picture.
#[derive(Debug, thiserror::Error)]
pub enum PictureError {
    #[error("a picture of {0} by {1} pixels cannot be drawn; use --no-pictures or a smaller map")]
    Size(u32, u32),
    #[error("the picture cannot be encoded: {0}")]
    Encoding(#[from] png::EncodingError),
}

impl Png {
    pub fn file_name(&self) -> String {
        format!("{}.png", self.name)
    }
}

impl Studio {
    /// The pictures, as fine as they can be in a mail that has so many bytes of `text` besides.
    /// Rather than blur them all, it leaves out some between the first and the last.
    pub fn pngs(&mut self, pictures: &[Picture], text: usize) -> Result<Vec<Png>, PictureError> {
        // A mail's encodings add a twelfth to text, and over a third to a picture.
        let room = (MAIL - SUNDRIES).saturating_sub(text + text / 12) * 57 / 78;
        let fits = |pngs: &[Png]| weight(pngs) <= room as u64;
        let mut pictures = Vec::from_iter(pictures);
        // Drawing is most of a turn's work, so the first shows whether the rest are worth a try.
        // They are taken to be a quarter denser, as an overview is.
        let first = &pictures[..pictures.len().min(1)];
        let sample = weight(&self.draw(first, FINE)?);
        let rest = sample * (area(&pictures) - area(first)) / area(first).max(1);
        if sample + rest + rest / 4 <= room as u64 {
            let fine = self.draw(&pictures, FINE)?;
            if fits(&fine) {
                return Ok(fine);
            }
        }
        let mut coarse = self.draw(&pictures, COARSE)?;
        while !fits(&coarse) && coarse.len() > 2 {
            coarse.remove(coarse.len() - 2);
            pictures.remove(pictures.len() - 2);
        }
        if fits(&coarse) { Ok(coarse) } else { self.draw(&pictures, POOR) }
    }

    fn draw(&mut self, pictures: &[&Picture], quality: Quality) -> Result<Vec<Png>, PictureError> {
        let new = pictures.par_iter().filter(|it| self.find(&it.drawing, quality).is_none());
        let new = new.map(|Picture { drawing, .. }| {
            let file = reduced(&drawing.clone().scaled(quality.1), quality.0)?;
            Ok((drawing.clone(), quality, file.into()))
        });
        self.drawn.extend(new.collect::<Result<Vec<_>, PictureError>>()?);
        let png = |it: &&Picture| {
            Some(Png { name: it.name.clone(), file: self.find(&it.drawing, quality)? })
        };
        Ok(pictures.iter().filter_map(png).collect())
    }

    fn find(&self, drawing: &Drawing, quality: Quality) -> Option<Arc<[u8]>> {
        let found = self.drawn.iter().find(|it| it.1 == quality && it.0 == *drawing);
        found.map(|it| it.2.clone())
    }
}

fn weight(pngs: &[Png]) -> u64 {
    pngs.iter().map(|png| png.file.len() as u64).sum()
}

fn area(pictures: &[&Picture]) -> u64 {
    pictures.iter().map(|it| u64::from(it.drawing.width) * u64::from(it.drawing.height)).sum()
}

/// The drawing, antialiased, at its own size.
pub fn png(drawing: &Drawing) -> Result<Vec<u8>, PictureError> {
    reduced(drawing, 256)
}

fn reduced(drawing: &Drawing, colours: usize) -> Result<Vec<u8>, PictureError> {
    let pixels = raster(drawing).ok_or(PictureError::Size(drawing.width, drawing.height))?;
    encode(drawing, &Reduction::of(pixels.data()).to(colours))
}

fn encode(drawing: &Drawing, picture: &Indexed) -> Result<Vec<u8>, PictureError> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, drawing.width, drawing.height);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(picture.palette.concat());
    encoder.set_deflate_compression(png::DeflateCompression::Level(6));
    // Filters take differences between neighbours, which mean nothing for palette indexes.
    encoder.set_filter(png::Filter::NoFilter);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&picture.pixels)?;
    writer.finish()?;
    Ok(file)
}
