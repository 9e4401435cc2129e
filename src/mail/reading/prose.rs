//! Guesses at whether a line is an order or small talk.
//!
//! Only a game can say for certain. So a line is set aside only when it shows signs of talk and
//! none of an order, and any other wrong guess ends in a refusal that quotes the line.

use super::line::Line;
use crate::host::Rules;
use crate::orders::Shape;

const CONDITIONS: &str = "if unless";
/// No order begins or ends with one of these.
const LINKS: &str = "to toward towards with via and or else by at until is would be from of";
/// No order begins with one of these.
const SEQUELS: &str = "on advance twice dropping ,";
/// `I` and `my` are not among these, since an order may say `my archers fire` or `if I lead`.
const PERSONAL: &str = "im ive ill you your we our us here heres this that thanks thank sorry luck \
                        regards cheers hope apologies";
/// A line that opens with one of these may be an order in the player's own words.
const INTENTIONS: &str = "ill we our";
const GREETINGS: &str = "hi hello hey dear hail greetings good morning evening hallo moin guten \
                         liebe lieber bonjour bonsoir salut cher hola buenas buenos ciao salve \
                         buongiorno ola oi bom boa hoi beste dag";
/// A phone's own signature names one of these, whatever its language.
const DEVICES: &str = "iphone ipad android galaxy samsung huawei xiaomi blackberry outlook yahoo \
                       gmail phone smartphone mobile handy telephone telefono movil celular \
                       telemovel telefoon";
/// In words: `the Trojan archers`.
const LONGEST_SUBJECT: usize = 3;

fn is_among(word: &str, words: &str) -> bool {
    words.split(' ').any(|known| known == word)
}

fn has_any(line: &Line, words: &str) -> bool {
    line.words.iter().any(|word| is_among(word, words))
}

/// Its first word, after any number.
fn first_word(line: &Line) -> &str {
    line.words.iter().find(|word| word.parse::<u8>().is_err()).map_or("", String::as_str)
}

fn opens_with(line: &Line, words: &str) -> bool {
    is_among(first_word(line), words)
}

fn has_verb(line: &Line) -> bool {
    line.words.iter().any(|word| Rules::is_verb(word))
}

fn opens_with_verb(line: &Line) -> bool {
    Rules::is_verb(first_word(line))
}

/// Whether it has the likes of `K12`.
pub fn names_a_place(line: &Line) -> bool {
    let is_place = |word: &String| {
        word.strip_prefix(char::is_alphabetic).is_some_and(|rest| rest.parse::<u8>().is_ok())
    };
    line.words.iter().any(is_place)
}

pub fn is_like_an_order(line: &Line) -> bool {
    let commands = opens_with_verb(line) && line.words.len() > 1
        || opens_with(line, CONDITIONS) && has_verb(line);
    commands && !has_any(line, PERSONAL) && !line.text.ends_with('?')
        || has_verb(line) && names_a_place(line) && !line.text.ends_with('?')
}

/// Whether its verb comes after a few other words, as in `Hector charges Ajax`, `the archers shoot`
/// or `never retreat`. Press is full of such sentences, so this is no test for a line of that.
pub fn is_like_a_statement(line: &Line) -> bool {
    let agrees = |(before, verb): (&String, &String)| {
        let is_finite = verb.ends_with('s') || before.ends_with('s') || before == "never";
        is_finite && Rules::is_verb(verb)
    };
    let mut pairs = line.words.iter().zip(line.words.iter().skip(1)).take(LONGEST_SUBJECT);
    pairs.any(agrees) && !has_any(line, PERSONAL) && !line.text.ends_with('?')
}

/// A greeting, or a remark to the umpire.
pub fn is_small_talk(line: &Line) -> bool {
    let talks = opens_with(line, GREETINGS)
        || has_any(line, PERSONAL) && !opens_with(line, INTENTIONS)
        || line.text.ends_with([',', ':', '?']) && !opens_with(line, CONDITIONS)
        || !line.text.contains(|letter: char| letter.is_ascii_alphabetic())
        || line.text.contains(|letter: char| letter.is_alphabetic() && letter > '\u{36f}');
    talks && line.shape != Shape::Item && !has_verb(line) && !names_a_place(line)
}

/// Whether it is the `--` above a signature, or a line such as `Sent from my phone`.
pub fn opens_signature(line: &Line) -> bool {
    let text = line.text.trim();
    let is_rule = text.chars().count() >= 2 && text.chars().all(|mark| "-_—".contains(mark));
    let mut latin = text.split(|letter: char| !letter.is_ascii_alphabetic());
    let names_device =
        has_any(line, DEVICES) || latin.any(|word| is_among(&word.to_ascii_lowercase(), DEVICES));
    let is_plug = line.shape == Shape::Plain
        && line.indent() == 0
        && line.words.len() <= 12
        && (!line.mid_sentence || text.starts_with(char::is_uppercase));
    is_rule || is_plug && names_device && line.press().is_none() && !is_like_an_order(line)
}

/// Whether `line`, which has no bullet, is the rest of the order `above`. `dashed` says that the
/// writer gives each order a bullet.
pub fn continues(above: &Line, line: &Line, dashed: bool) -> bool {
    let last = above.words.last().map_or("", String::as_str);
    let unfinished = is_among(last, LINKS) || opens_with(above, CONDITIONS) && !is_whole(above);
    if opens_with_verb(line) || opens_with(line, CONDITIONS) && has_verb(line) {
        return unfinished && !opens_with(line, CONDITIONS);
    }
    let is_fresh =
        line.text.trim_start().starts_with(char::is_uppercase) || opens_with(line, "the");
    if is_fresh && is_like_a_statement(line) && !opens_with(line, LINKS)
        || opens_with(line, "on") && has_verb(line)
    {
        return unfinished || is_among(last, ", the");
    }
    let follows = line.wrapped
        || above.shape == Shape::Item && line.indent() > above.indent()
        || dashed && line.marks == above.marks;
    unfinished
        || opens_with(line, LINKS)
        || opens_with(line, SEQUELS)
        || !line.opens_paragraph && (follows || last == "," || is_among(last, "attack move"))
}

/// Whether a condition has its consequence.
fn is_whole(line: &Line) -> bool {
    has_verb(line) || line.words.iter().rev().skip(1).any(|word| word == ",")
}
