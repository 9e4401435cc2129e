//! Free text: finding it in a line, and writing it so that it is found again.
//!
//! It follows the colon of `say:` or `note secretly:`, the `for` of a roll or a draw, or names a
//! track. In double quotes it is just what they hold.

use std::iter::zip;

use crate::orders::{Prepared, Problem, fold, is_among, number, tidy};

const MARK: &str = Prepared::MARK;
const SPEECH: &str = "say says announce announces note notes write writes seal seals";
const SECRECY: &str = "secretly secret privately private hidden blind";
/// What may stand before a line's verb.
const LEADS: &str = ", i will please then and a make in now first next finally also";
const THROWS: &str = "roll rolls throw cast draw draws pull pick flip turn";
/// A track's name comes after the number, or before it.
const ADDING: &str = "add adds subtract deduct";
const SETTING: &str = "set increase raise advance decrease reduce lower";
/// Straight after the dice, these open a purpose.
const AIMS: &str = "to vs versus against";
const VERBS: &str =
    "roll draw play discard give show take reshuffle reveal ask add subtract set declare say note";
/// After `reveal`, these are no part of what a secret is about.
const REVEALING: &str = "my the a last latest newest secret sealed secrets note roll number for \
    about all everything top card cards";

pub fn prepare(line: &str) -> Prepared {
    let typed = tidy(line);
    let found = [speech, track, purpose, subject].iter().find_map(|find| find(&typed));
    let (line, text) = found.unwrap_or((typed.clone(), String::new()));
    let is_bounded = speech(&typed).is_some() || typed.contains(&quoted(&text));
    let doubt = doubt(&line, &text).filter(|_| !is_bounded);
    Prepared { line: spelt_out(&line), text: (!text.is_empty()).then_some(text), doubt }
}

/// How `say:` or `note secretly:` goes on.
pub fn write_speech(text: &str) -> String {
    format!(": {}", if unquoted(text).is_some() { quoted(text) } else { text.into() })
}

pub fn write_purpose(text: &str) -> String {
    let is_plain = purpose(&format!("roll for {text}")).is_some_and(|(_, found)| found == text);
    if is_plain && !has_an_order(text) && !has_secrecy(text) { text.into() } else { quoted(text) }
}

pub fn write_track(text: &str) -> String {
    if track_name(text) == text && !has_an_order(text) { text.into() } else { quoted(text) }
}

/// Text that runs to the end of the line could swallow a second order, or a wish for secrecy.
fn doubt(line: &str, text: &str) -> Option<Problem> {
    let is_roll = fold(line).iter().any(|it| is_dice(it) || is_among(it, "die dice"));
    let is_open_roll = is_roll && !has_secrecy(line);
    let cause = if has_an_order(text) {
        format!("\"{text:.60}\" may hold a second order. Put that on a line of its own.")
    } else {
        (is_open_roll && has_secrecy(text)).then_some(())?;
        "It is not clear whether this roll is secret. If so, put \"secretly\" first.".into()
    };
    Some(Problem::new(cause, "If it is all just text, put it in double quotes."))
}

fn has_secrecy(text: &str) -> bool {
    fold(text).iter().any(|word| is_among(word, SECRECY))
}

fn has_an_order(text: &str) -> bool {
    let words = fold(&text.replace(". ", ", "));
    let opens_one = |word: &String| is_among(word, VERBS) || is_dice(word);
    words.windows(2).any(|pair| is_among(&pair[0], ", and then") && opens_one(&pair[1]))
}

fn is_dice(word: &str) -> bool {
    let sides = word.trim_start_matches(|it: char| it.is_ascii_digit()).strip_prefix(['d', 'D']);
    sides.is_some_and(|sides| sides.starts_with(|it: char| it.is_ascii_digit() || it == '%'))
}

fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

fn unquoted(text: &str) -> Option<String> {
    serde_json::from_str::<String>(text).ok().map(|inside| tidy(&inside))
}

fn speech(line: &str) -> Option<(String, String)> {
    let (head, rest) = line.split_at(line.find([':', '：', '"'])?);
    let words = fold(head);
    let may_lead = |word: &&String| [SPEECH, SECRECY, LEADS].iter().any(|it| is_among(word, it));
    let back = words.iter().rev().take_while(may_lead).position(|word| is_among(word, SPEECH))?;
    let verb = words.len() - 1 - back;
    let is_a_purpose = words[..verb].iter().any(|word| word == "for");
    let text = rest.strip_prefix([':', '：']).unwrap_or(rest).trim();
    (!is_a_purpose).then(|| (format!("{head} {MARK}"), unquoted(text).unwrap_or(text.into())))
}

/// The pieces of a line that come after its leads, and the first of them as a word.
fn clause(line: &str) -> (String, Vec<&str>) {
    let is_lead = |piece: &&str| fold(piece).iter().all(|word| is_among(word, LEADS));
    let pieces = Vec::from_iter(line.split(' ').skip_while(is_lead));
    (pieces.first().map(|verb| fold(verb).concat()).unwrap_or_default(), pieces)
}

fn is_number(piece: &str) -> bool {
    let words = fold(piece);
    number(&words).is_some_and(|(_, length)| length == words.len())
}

fn track_name(text: &str) -> String {
    let bare = text.trim_end_matches('.');
    let article = bare.split_once(' ').filter(|(first, _)| first.eq_ignore_ascii_case("the"));
    let name = article.map_or(bare, |(_, name)| name);
    unquoted(text).unwrap_or(name.into())
}

fn track(line: &str) -> Option<(String, String)> {
    let (verb, pieces) = clause(line);
    let fits = |amount, link, links| is_number(amount) && is_among(&fold(link).concat(), links);
    let (is_first, is_last) = (is_among(&verb, ADDING), is_among(&verb, SETTING));
    match pieces[..] {
        [_, amount, link, ref name @ ..] if is_first && fits(amount, link, "to from") => {
            Some((format!("{verb} {amount} {link} {MARK}"), track_name(&name.join(" "))))
        }
        [_, ref name @ .., link, amount] if is_last && fits(amount, link, "to by") => {
            Some((format!("{verb} {MARK} {link} {amount}"), track_name(&name.join(" "))))
        }
        _ => None,
    }
}

/// `secretly` and `hitting on 5` may come last, and are then no part of the purpose.
fn purpose(line: &str) -> Option<(String, String)> {
    let pieces = Vec::from_iter(line.split(' '));
    let at = pieces.iter().position(|it| it.eq_ignore_ascii_case("for") || it.ends_with(':'));
    let is_aim =
        |it: &str| is_among(&fold(it).concat(), AIMS) && !line.to_lowercase().contains("hit on");
    let aims = |pair: &[&str]| is_dice(pair[0]) && is_aim(pair[1]);
    let at = at.or_else(|| pieces.windows(2).position(aims))?;
    let head = pieces[..at + usize::from(fold(pieces[at]) != ["for"])].join(" ");
    let (head, text) = (head.trim_end_matches(':'), pieces[at + 1..].join(" "));
    let is_lead = |word: &String| is_among(word, LEADS) || is_among(word, SECRECY);
    let words = fold(head);
    let opens = |at: usize| at == 0 || is_lead(&words[at - 1]);
    zip(0.., &words).find(|&(at, word)| opens(at) && (is_among(word, THROWS) || is_dice(word)))?;
    if let Some(text) = unquoted(&text) {
        return Some((format!("{head} for {MARK}"), text));
    }
    let lower = text.to_ascii_lowercase();
    let bare = lower.trim_end_matches('.');
    let secrecy = [" secretly", " in secret"].iter().find_map(|it| bare.strip_suffix(it));
    let end = lower.find(" hitting on ").or(secrecy.map(str::len)).unwrap_or(text.len());
    let purpose = if end < text.len() { text[..end].trim_end_matches(',') } else { &text };
    Some((format!("{head} {} for {MARK}", text[end..].trim_end_matches('.')), purpose.into()))
}

/// What a secret is about, in `reveal the roll for weather`.
fn subject(line: &str) -> Option<(String, String)> {
    let (verb, pieces) = clause(line);
    is_among(&verb, "reveal unseal disclose").then_some(())?;
    let is_known = |it: &&str| is_number(it) || fold(it).iter().all(|it| is_among(it, REVEALING));
    let (head, text) = pieces.split_at(1 + pieces[1..].iter().position(|it| !is_known(it))?);
    let is_plain =
        !has_an_order(line) && !head.iter().any(|it| is_number(it) || it.starts_with("card"));
    is_plain.then(|| (format!("{} {MARK}", head.join(" ")), text.join(" ")))
}

/// With words for the signs of `2d6+1`, `d%` and `Q♥`.
fn spelt_out(line: &str) -> String {
    let mut words = Vec::<String>::new();
    for piece in line.split(' ') {
        let is_modifier =
            piece.starts_with(['+', '-']) && words.last().is_some_and(|it| is_dice(it));
        let is_named =
            matches!(&fold(piece)[..], [it, by, ..] if is_among(it, "die dice") && is_number(by));
        let signs: &[_] = match is_dice(piece) || is_modifier || is_named {
            true => &[('+', " plus "), ('-', " minus "), ('%', "100")],
            false => &[('♠', "s"), ('♥', "h"), ('♦', "d"), ('♣', "c")],
        };
        words.push(signs.iter().fold(piece.into(), |it, &(sign, word)| it.replace(sign, word)));
    }
    words.join(" ")
}
