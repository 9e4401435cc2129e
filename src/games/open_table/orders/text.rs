//! Free text: finding it in a line, and writing it so that it is found again.
//!
//! It follows the colon of `say:` or `note secretly:`, the `for` of a roll or a draw, or names a
//! track. In double quotes it is just what they hold.

use crate::games::open_table::order::Order;
use crate::orders::{Prepared, Problem, fold, is_among, number, tidy};

const MARK: &str = Prepared::MARK;
const SPEECH: &str = "say says announce announces note notes write writes seal seals";
const SECRECY: &str = "secretly secret privately private hidden blind";
/// What may stand before a line's verb.
const LEADS: &str = ", i will please then and a make in now first next finally also";
const THROWS: &str = "roll rolls throw cast draw draws pull pick flip turn";
const VERBS: &str = "roll draw play discard give show take reshuffle reveal ask add subtract set declare say note";
/// After `reveal`, these are no part of what a secret is about.
const REVEALING: &str = "my the a last latest newest secret sealed secrets note roll number for about all everything top card cards";

pub fn prepare(line: &str) -> Prepared {
    let line = tidy(line);
    let found = speech(&line).or_else(|| track(&line)).or_else(|| purpose(&line)).or_else(|| subject(&line));
    let (line, text) = found.map_or((line.clone(), None), |(line, text)| (line, Some(text)));
    Prepared { line: spelt_out(&line), text: text.filter(|text| !text.is_empty()) }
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
pub fn doubt(order: &Order) -> Result<(), Problem> {
    let (Order::Roll { .. } | Order::Draw { .. } | Order::Track(..), Some(text)) = (order, order.text()) else {
        return Ok(());
    };
    let cause = if has_an_order(text) {
        format!("\"{text:.60}\" may hold a second order. Put that on a line of its own.")
    } else if matches!(order, Order::Roll { secret: false, .. }) && has_secrecy(text) {
        "It is not clear whether this roll is secret. If it is, write \"secretly\" before \"for\".".into()
    } else {
        return Ok(());
    };
    Err(Problem::new(cause, "If it is all just text, put it in double quotes."))
}

fn has_secrecy(text: &str) -> bool {
    fold(text).iter().any(|word| is_among(word, SECRECY))
}

fn has_an_order(text: &str) -> bool {
    let words = fold(&text.replace(". ", ", "));
    words.windows(2).any(|pair| is_among(&pair[0], ", and then") && (is_among(&pair[1], VERBS) || is_dice(&pair[1])))
}

fn is_dice(word: &str) -> bool {
    let is_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    word.split_once(['d', 'D']).is_some_and(|(count, rest)| is_digits(count) && rest.starts_with(|it: char| it.is_ascii_digit() || it == '%'))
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
    let lead = words.iter().rev().take_while(|word| [SPEECH, SECRECY, LEADS].iter().any(|it| is_among(word, it)));
    let verb = words.len() - 1 - lead.into_iter().position(|word| is_among(word, SPEECH))?;
    let is_a_purpose = words[..verb].iter().any(|word| word == "for");
    let text = rest.strip_prefix([':', '：']).unwrap_or(rest).trim();
    (!is_a_purpose).then(|| (format!("{head} {MARK}"), unquoted(text).unwrap_or(text.into())))
}

/// The pieces of a line that come after its leads, and the first of them as a word.
fn clause(line: &str) -> (String, Vec<&str>) {
    let pieces = Vec::from_iter(line.split(' ').skip_while(|piece| fold(piece).iter().all(|it| is_among(it, LEADS))));
    (pieces.first().map(|verb| fold(verb).concat()).unwrap_or_default(), pieces)
}

fn is_number(piece: &str) -> bool {
    let words = fold(piece);
    number(&words).is_some_and(|(_, length)| length == words.len())
}

fn track_name(text: &str) -> String {
    let bare = text.trim_end_matches('.');
    unquoted(text).unwrap_or_else(|| ["the ", "The "].iter().find_map(|it| bare.strip_prefix(it)).unwrap_or(bare).into())
}

fn track(line: &str) -> Option<(String, String)> {
    let (verb, pieces) = clause(line);
    let is = |piece: &str, words| is_among(&piece.to_lowercase(), words);
    match pieces[..] {
        [_, amount, link, ref name @ ..] if is_among(&verb, "add adds subtract deduct") && is_number(amount) && is(link, "to from") => {
            Some((format!("{verb} {amount} {link} {MARK}"), track_name(&name.join(" "))))
        }
        [_, ref name @ .., link, amount] if is_among(&verb, "set increase raise advance decrease reduce lower") && is_number(amount) && is(link, "to by") => {
            Some((format!("{verb} {MARK} {link} {amount}"), track_name(&name.join(" "))))
        }
        _ => None,
    }
}

/// `secretly` and `hitting on 5` may come last, and are then no part of the purpose.
fn purpose(line: &str) -> Option<(String, String)> {
    let pieces = Vec::from_iter(line.split(' '));
    let at = pieces.iter().position(|piece| piece.eq_ignore_ascii_case("for") || piece.ends_with(':'))?;
    let (head, text) = (pieces[..=at].join(" "), pieces[at + 1..].join(" "));
    let words = fold(&head);
    let opens = |at: usize| at == 0 || is_among(&words[at - 1], LEADS) || is_among(&words[at - 1], SECRECY);
    (0..words.len()).find(|&at| opens(at) && (is_among(&words[at], THROWS) || is_dice(&words[at])))?;
    let head = head.strip_suffix(':').unwrap_or(&head[..head.len() - "for".len().min(head.len())]);
    if let Some(text) = unquoted(&text) {
        return Some((format!("{head} for {MARK}"), text));
    }
    let lower = text.to_ascii_lowercase();
    let secrecy = [" secretly", " in secret"].iter().find_map(|it| lower.trim_end_matches('.').strip_suffix(it));
    let end = [lower.find(" hitting on "), secrecy.map(str::len)].into_iter().flatten().min().unwrap_or(text.len());
    let purpose = if end < text.len() { text[..end].trim_end_matches(',') } else { &text };
    Some((format!("{head} {} for {MARK}", text[end..].trim_end_matches('.')), purpose.into()))
}

/// What a secret is about, in `reveal the roll for weather`.
fn subject(line: &str) -> Option<(String, String)> {
    let (verb, pieces) = clause(line);
    let is_known = |piece: &&str| is_number(piece) || fold(piece).iter().all(|it| is_among(it, REVEALING));
    let at = 1 + pieces.iter().skip(1).position(|piece| !is_known(piece)).filter(|_| is_among(&verb, "reveal unseal disclose"))?;
    let is_plain = !pieces[..at].iter().any(|piece| is_number(piece) || piece.starts_with("card")) && !has_an_order(line);
    is_plain.then(|| (format!("{} {MARK}", pieces[..at].join(" ")), pieces[at..].join(" ")))
}

/// With words for the signs of `2d6+1`, `d%` and `Q♥`.
fn spelt_out(line: &str) -> String {
    let mut words = Vec::<String>::new();
    for piece in line.split(' ') {
        let is_modifier = is_dice(piece) || words.last().is_some_and(|it| is_dice(it)) && piece.starts_with(['+', '-']);
        words.push(match is_modifier {
            true => piece.replace('+', " plus ").replace('-', " minus ").replace('%', "100"),
            false => piece.replace('♠', "s").replace('♥', "h").replace('♦', "d").replace('♣', "c"),
        });
    }
    words.join(" ")
}
