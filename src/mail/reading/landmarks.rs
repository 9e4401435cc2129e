//! The lines by which Herald knows its own mail, in whatever language it is quoted.

use super::line::Line;

/// As [`fold`](crate::orders::fold) gives them.
const HEADINGS: [&str; 4] = [
    "your orders form",
    "a suggested turn",
    "orders you could give now",
    "your orders , as understood",
];
/// How the titles of receipts begin.
const VERDICTS: [&str; 3] = ["NOT ACCEPTED", "ACCEPTED", "CHECKED:"];
/// The last line of every mail that is not a report.
pub const NOTE_ENDING: &str = "Written by Herald, a program.";
/// The second line of every mail that is about no one game.
pub const CLUB_SUBTITLE: &str = "From the club, by Herald";
const FINE_PRINT: [&str; 4] = ["State hash:", "Signed by:", "Dice key:", NOTE_ENDING];

pub fn is_landmark(line: &Line) -> bool {
    let is_heading = |heading: &&str| heading.split(' ').eq(&line.words);
    let is_verdict = VERDICTS.iter().any(|verdict| line.text.starts_with(verdict));
    !line.mid_sentence && (is_verdict || HEADINGS.iter().any(is_heading)) || is_subtitle(line)
}

/// Whether it is the line under a title.
pub fn is_subtitle(line: &Line) -> bool {
    subtitle(&line.text).is_some() || line.text.trim() == CLUB_SUBTITLE
}

/// Whether a mail of Herald's could end with this line.
pub fn is_fine_print(line: &Line) -> bool {
    FINE_PRINT.iter().any(|label| line.text.trim_start().starts_with(label))
        || line.text.ends_with("rehearsed its dice.")
}

/// The game and the turn, from `troy, turn 6, for the Greeks`.
pub fn subtitle(line: &str) -> Option<(String, u32)> {
    let (game, rest) = line.trim_start_matches(['>', ' ']).split_once(", turn ")?;
    Some((game.to_owned(), rest.split_once(", for ")?.0.parse().ok()?))
}

/// The game, and the turn if it is a report's, from `Re: [troy] Turn 6, your move`.
pub fn subject(subject: &str) -> Option<(String, Option<u32>)> {
    let (tags, rest) = subject.split_once("] Turn ").or_else(|| subject.rsplit_once(']'))?;
    let turn = rest.split([',', ':']).next().and_then(|digits| digits.parse().ok());
    Some((tags.rsplit_once('[')?.1.to_owned(), turn))
}
