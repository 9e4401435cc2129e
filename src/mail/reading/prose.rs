//! Signs of what a line is, which hold in every game.
//!
//! None of them makes a line an order or press. They only spare the sender a question about a line
//! that is plainly neither.

use super::line::Line;
use crate::orders::is_among;

/// No order begins or ends with one of these.
const LINKS: &str = "to toward towards with via and or else by at until is would be from of";
/// On a line below an order, these go on with it.
const SEQUELS: &str = "on advance twice dropping ,";
/// `I` and `my` are not among these, since an order may say `my archers fire` or `if I lead`.
const COURTESIES: &str = "hi hello hey dear you your here heres thanks thank sorry luck regards \
                          cheers hope apologies wishes care fun enjoy";
const RETRACTIONS: &str = "actually instead ignore cancel scrap scratch disregard correction oops \
                           forget swap undo meant thoughts";
/// A firm's footer has one of these.
const FOOTERS: &str =
    "mail email confidential recipient recipients addressee disclaimer registered";
/// A phone's own signature names one of these, whatever its language.
const DEVICES: &str = "iphone ipad android galaxy samsung huawei xiaomi blackberry outlook yahoo \
                       gmail proton phone smartphone mobile tablet handy telephone telefono movil \
                       celular telemovel telefoon";
/// These make a sentence, as in `my phone is broken`. A signature has none.
const AUXILIARIES: &str = "i is are am was has have will wont cant can if you your me";

fn has_any(line: &Line, words: &str) -> bool {
    line.words.iter().any(|word| is_among(word, words))
}

fn opens_with(line: &Line, words: &str) -> bool {
    line.words.first().is_some_and(|word| is_among(word, words))
}

pub fn ends_sentence(line: &Line) -> bool {
    line.text.trim_end_matches(['"', '”', ')']).ends_with(['.', '!', '?', '…', '。'])
}

/// Whether it is the `--` above a signature, or a line such as `Sent from my phone`.
pub fn opens_signature(line: &Line) -> bool {
    let text = line.text.trim();
    let is_rule = text.chars().count() >= 2 && text.chars().all(|mark| "-_—=*~".contains(mark));
    let mut latin = text.split(|letter: char| !letter.is_ascii_alphabetic());
    let names_device =
        has_any(line, DEVICES) || latin.any(|word| is_among(&word.to_ascii_lowercase(), DEVICES));
    let is_boast = opens_with(line, "sent get")
        || !ends_sentence(line) && !has_any(line, AUXILIARIES) && line.words.len() <= 6;
    let is_sent_from =
        ["Sent from ", "Sent with ", "Sent via "].iter().any(|it| text.starts_with(it));
    is_rule || is_sent_from || names_device && is_boast && !is_small(text)
}

/// Whether it has a telephone number, an address or a link.
pub fn gives_contact(line: &Line) -> bool {
    let numbers = line.text.split(|mark: char| !mark.is_ascii_digit() && !" -./()".contains(mark));
    let is_long = |number: &str| number.chars().filter(char::is_ascii_digit).count() >= 6;
    numbers.into_iter().any(is_long) || ["@", "://", "www."].iter().any(|it| line.text.contains(it))
}

/// Whether it is a few words of farewell, a name or a title.
pub fn is_name_or_farewell(line: &Line) -> bool {
    let is_name = !line.text.split_whitespace().any(is_small);
    let is_brief = line.words.len() <= 2 && !is_small(&line.text);
    is_name || is_brief || line.words.len() <= 5 && line.text.ends_with([',', '!'])
}

/// Whether a letter could end with it: that, a courtesy, a question or a way to reach the writer.
pub fn is_sign_off(line: &Line) -> bool {
    let is_foreign = !line.text.contains(|letter: char| letter.is_ascii_alphabetic());
    let is_courteous = has_any(line, COURTESIES) || line.text.ends_with('?');
    is_name_or_farewell(line) || is_foreign || is_courteous || gives_contact(line)
}

/// Whether `text` begins with a word in small letters.
fn is_small(text: &str) -> bool {
    let word = text.split_whitespace().next().unwrap_or_default();
    word.starts_with(char::is_lowercase) && !word.contains(char::is_uppercase)
}

/// Whether it is a sentence, or a part of one, and not a name or a title.
pub fn is_prose(line: &Line) -> bool {
    let words: Vec<&str> = line.text.split_whitespace().collect();
    let small = words.iter().filter(|word| is_small(word)).count();
    let is_clause = is_small(&line.text) || has_any(line, AUXILIARIES);
    ends_sentence(line) && (small > 0 || words.len() == 1)
        || !line.text.ends_with([',', ':']) && (is_clause && small > 1 || small >= 4)
}

/// Whether it takes back something that was said above it.
pub fn retracts(line: &Line) -> bool {
    let rethinks = opens_with(line, "wait no") || line.text.contains("second thought");
    (rethinks || has_any(line, RETRACTIONS)) && line.words.len() <= 15 && !line.mid_sentence
}

/// Whether it may be meant for someone else than the reader of the line above: it opens by calling
/// on somebody, or reads like a firm's footer.
pub fn turns_away(line: &Line) -> bool {
    let calls = line.words.get(1).is_some_and(|word| word == ",") && !is_small(&line.text);
    calls || has_any(line, FOOTERS)
}

/// Whether a sentence cannot stop at the end of `above`, or begin at the start of `line`.
pub fn is_unbroken(above: &Line, line: &Line) -> bool {
    let ends_open = above.words.last().is_some_and(|word| is_among(word, LINKS));
    ends_open
        || line.wrapped && above.text.ends_with(',')
        || opens_with(line, LINKS) && (is_small(&line.text) || line.wrapped)
}

/// Whether it opens as the last part of an order may.
pub fn is_sequel(line: &Line) -> bool {
    opens_with(line, SEQUELS) || opens_with(line, LINKS)
}
