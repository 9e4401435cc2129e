//! Choosing a palette for a picture of flat colours with antialiased edges.

use foldhash::HashMap;

type Rgb = [u8; 3];

/// A picture as one palette index for each pixel.
pub struct Indexed {
    pub palette: Vec<Rgb>,
    pub pixels: Vec<u8>,
}

/// One of the picture's colours, and the palette entry nearest to it so far.
#[derive(Clone)]
struct Shade {
    colour: Rgb,
    pixels: u32,
    nearest: u8,
    distance: u32,
}

/// A picture from which palettes of any size can be chosen.
pub struct Reduction {
    shades: Vec<Shade>,
    /// The number of a shade, and how many pixels in a row have it.
    runs: Vec<(u32, u32)>,
}

impl Reduction {
    /// Takes opaque RGBA pixels.
    pub fn of(rgba: &[u8]) -> Self {
        let (mut shades, mut numbers) = (Vec::new(), HashMap::default());
        let mut runs: Vec<(u32, u32)> = Vec::new();
        for run in rgba.as_chunks::<4>().0.chunk_by(|left, right| left == right) {
            let [red, green, blue, _] = run[0];
            let number = *numbers.entry(u32::from_ne_bytes(run[0])).or_insert_with(|| {
                let colour = [red, green, blue];
                shades.push(Shade { colour, pixels: 0, nearest: 0, distance: 1 << 20 });
                shades.len() as u32 - 1
            });
            shades[number as usize].pixels += run.len() as u32;
            runs.push((number, run.len() as u32));
        }
        Self { shades, runs }
    }

    /// The picture in so many colours, up to 256. Each new entry is the colour that the palette so
    /// far serves worst, weighted by its area, so flat colours come first and edges share the rest.
    pub fn to(&self, colours: usize) -> Indexed {
        let mut shades = self.shades.clone();
        let indexes = (0..=u8::MAX).take(colours);
        let palette = indexes.map_while(|index| add_entry(index, &mut shades)).collect();
        let mut pixels = Vec::new();
        for &(number, length) in &self.runs {
            pixels.resize(pixels.len() + length as usize, shades[number as usize].nearest);
        }
        Indexed { palette, pixels }
    }
}

/// The colour for entry `index`, or `None` once every colour is exact.
fn add_entry(index: u8, shades: &mut [Shade]) -> Option<Rgb> {
    let need = |shade: &&Shade| u64::from(shade.pixels) * u64::from(shade.distance);
    let entry = shades.iter().max_by_key(need).filter(|shade| shade.distance > 0)?.colour;
    for shade in shades {
        let distance = distance(shade.colour, entry);
        if distance < shade.distance {
            (shade.nearest, shade.distance) = (index, distance);
        }
    }
    Some(entry)
}

fn distance(left: Rgb, right: Rgb) -> u32 {
    left.into_iter().zip(right).map(|(left, right)| u32::from(left.abs_diff(right)).pow(2)).sum()
}
