//! What every game's parser does alike, above the level of single words.

use super::Problem;

/// What a sentence, or a part of one, means.
pub type Parsed<T> = Result<T, Problem>;

/// A game's place in a sentence. Copy it to look ahead.
pub trait Cursor: Copy {
    /// Runs `read`, and takes back what it consumed if it finds nothing.
    fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        read(&mut ahead).inspect(|_| *self = ahead)
    }
}

/// Refuses a line that joins more than `most` parts. `name` says what they are.
pub fn at_most<T>(most: usize, parts: Vec<T>, name: &str) -> Parsed<Vec<T>> {
    if parts.len() <= most {
        return Ok(parts);
    }
    Err(Problem::new(format!("A line holds at most {most} {name}."), "Use several lines."))
}
