//! Mutating files byte by byte, and sentences word by word.

use super::any;
use crate::dice::Quick;

/// What means something to YAML, MIME, HTML or Unicode.
const MARKS: &str = "\n|\n\n|\r|\t| |: |- |> |#|[|]|{|}|\"|'|\\|,|&a |*a|!!|---\n|--|=|=?|<|</|&#|\
                     \0|é|İ|ß|ﷺ|：|“|\u{301}|\u{feff}|\u{2028}|😀|0|-1|4294967295|1e999";
/// Numbers at the edges of their types, and places at the edges of a map.
const WORDS: &str = "0 1 2 13 99 127 128 255 256 32767 65535 2147483647 4294967295 -1 -128 1.5 \
                     18446744073709551615 A0 A1 A99 Z1 ZZ60 K32767 p0 p9 p255 , , and if é İ ½ ٣";

/// `file` after a few cuts, repeats, stray marks and splices from `donor`.
pub fn garble(luck: &mut Quick, file: &[u8], donor: &[u8]) -> Vec<u8> {
    let (marks, mut file) = (Vec::from_iter(MARKS.split('|')), file.to_vec());
    for _ in 0..=luck.below(6) {
        let place = stretch(luck, &file);
        let replacement = match luck.below(7) {
            0 => Vec::new(),
            1 => file[place.clone()].repeat(2 + luck.below(20)),
            2 => donor[stretch(luck, donor)].to_vec(),
            3 => vec![luck.below(256) as u8],
            4 if luck.one_in(4) => return file[..place.start].to_vec(),
            _ => [any(luck, &marks).as_bytes(), &file[place.clone()]].concat(),
        };
        file.splice(place, replacement);
    }
    file
}

/// A few bytes of `file`, or the rest of a line, or a whole one.
fn stretch(luck: &mut Quick, file: &[u8]) -> std::ops::Range<usize> {
    let at = luck.below(file.len());
    let start = file[..at].iter().rposition(|&byte| byte == b'\n').map_or(0, |it| it + 1);
    let end = file[at..].iter().position(|&byte| byte == b'\n');
    let end = end.map_or(file.len(), |length| at + length + 1);
    match luck.below(3) {
        0 => at..end.min(at + luck.below(8)),
        1 => at..end,
        _ => start..end,
    }
}

/// `sentence` with a word or two dropped, repeated, or changed for some from the `others`.
pub fn reword(luck: &mut Quick, sentence: &str, others: &[String]) -> String {
    let (odd, mut words) = (Vec::from_iter(WORDS.split(' ')), Vec::from_iter(sentence.split(' ')));
    for _ in 0..=luck.below(2) {
        let donor = Vec::from_iter(any(luck, others).split(' '));
        let (at, from) = (luck.below(words.len()), luck.below(donor.len()));
        let one = at..words.len().min(at + 1);
        let figure = words.iter().skip(at).position(|word| word.contains(char::is_numeric));
        let (place, replacement) = match (luck.below(8), figure) {
            (0, _) => (one, Vec::new()),
            (1, _) => (at..at, words[at..].repeat(1 + luck.below(4))),
            (2, _) => (at..words.len(), donor[from..].to_vec()),
            (3, _) => (words.len()..words.len(), donor[from..].to_vec()),
            (4, _) => (one, vec![*any(luck, &odd)]),
            (5 | 6, Some(ahead)) => (at + ahead..at + ahead + 1, vec![*any(luck, &odd)]),
            _ => (one, vec![donor[from]]),
        };
        words.splice(place, replacement);
    }
    words.join(" ")
}
