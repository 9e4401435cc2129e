//! Press: whom a line addresses, and how far a message certainly runs.

use super::command::commands;
use super::line::Line;
use super::prose;
use crate::orders::{Field, Likeness, Press, Shape, Sheet, Vocabulary, closest, fold, sentence};

/// Press to the umpire goes to no seat.
pub const UMPIRE: &str = "umpire";
pub const ALL: &str = "all";
const QUOTES: [[char; 2]; 5] = [['"', '"'], ['“', '”'], ['„', '“'], ['«', '»'], ['\'', '\'']];

/// How a line opens, if that is like press at all.
pub enum Opening<'a> {
    /// To these, and with this text so far.
    Message(Vec<String>, &'a str),
    /// It names a seat, but has lost its colon or its first word.
    Broken,
    /// It says `press` to nobody in the game.
    Misaddressed,
}

/// A message, as far as it is certain.
pub struct Message {
    pub text: String,
    /// How many lines it takes.
    pub length: usize,
    /// Whether its own lines hold something that may have been meant to end it.
    pub is_mixed: bool,
    /// Whether quotes or a block show where it ends.
    pub is_closed: bool,
}

/// `in_block` says that the line is under `press:`, where the word itself is left out.
pub fn opening<'a>(text: &'a str, in_block: bool, vocabulary: &Vocabulary) -> Option<Opening<'a>> {
    let (label, rest) = text.split_once([':', '：']).unwrap_or((text, ""));
    let words = fold(label);
    let (says_press, after) = match words.split_first() {
        Some((first, after)) if first == "press" => (true, after),
        _ => (false, words.as_slice()),
    };
    let (to, unread) = recipients(after, vocabulary);
    let is_label = label.len() < text.len() && !to.is_empty() && unread.is_empty();
    if is_label && (says_press || in_block) {
        return Some(Opening::Message(to, rest.trim()));
    }
    let is_misspelt = || {
        let (first, after) = words.split_first()?;
        let is_opener = closest(first, [("press", ()), ("message", ()), ("tell", ())]).is_some();
        Some(is_opener && !recipients(after, vocabulary).0.is_empty())
    };
    let is_unknown = label.len() < text.len() && (1..=4).contains(&after.len());
    match is_label || is_misspelt() == Some(true) {
        true => Some(Opening::Broken),
        false => (is_unknown && says_press).then_some(Opening::Misaddressed),
    }
}

/// Those whom `words` begin by naming, and the words that follow.
fn recipients<'a>(mut words: &'a [String], vocabulary: &Vocabulary) -> (Vec<String>, &'a [String]) {
    let seats = vocabulary.seats.iter().map(|seat| (fold(seat), seat.as_str()));
    let others = [(ALL, ALL), ("everyone", ALL), ("everybody", ALL), (UMPIRE, UMPIRE)];
    let names: Vec<_> = seats.chain(others.map(|(word, to)| (fold(word), to))).collect();
    let mut found = Vec::new();
    loop {
        let is_link = |word: &&String| ["to", "for", "the", "and", ","].contains(&word.as_str());
        let rest = words.split_at(words.iter().take_while(is_link).count()).1;
        match names.iter().find_map(|(name, to)| Some((rest.strip_prefix(name.as_slice())?, to))) {
            Some((rest, to)) => {
                found.push((*to).to_owned());
                words = rest;
            }
            None => return (found, words),
        }
    }
}

/// The message that begins with `start`, on the first of `lines`. `is_closed` says that something
/// below shows where the typed text ends.
pub fn message(start: &str, lines: &[&Line], is_closed: bool, vocabulary: &Vocabulary) -> Message {
    if let Some(message) = quoted(start, lines).or_else(|| block(start, lines)) {
        return message;
    }
    let goes_on = |pair: &&[&Line]| is_certain(pair[0], pair[1], is_closed, vocabulary);
    let more: Vec<&str> = lines.windows(2).take_while(goes_on).map(|it| &*it[1].text).collect();
    let start = if start.starts_with("# ") || matches!(start, "~" | "null") { "" } else { start };
    let text = format!("{start} {}", more.join(" "));
    Message {
        is_mixed: is_mixed(&text, vocabulary),
        length: 1 + more.len(),
        text,
        is_closed: false,
    }
}

/// Whatever is between quotation marks is press, over any number of lines.
fn quoted(start: &str, lines: &[&Line]) -> Option<Message> {
    let [open, close] = QUOTES.into_iter().find(|[open, _]| start.starts_with(*open))?;
    let below = lines.iter().skip(1).map(|line| line.text.trim());
    let mut text = String::new();
    for (piece, length) in std::iter::once(start.strip_prefix(open)?).chain(below).zip(1..) {
        let unescaped = piece.replace("\\\"", "").replace("''", "");
        let closes = unescaped.trim_end_matches('.').ends_with(close);
        let inside = unescaped.matches([open, close]).count() - usize::from(closes);
        if inside > 0 && close != '\'' || close == '\'' && !closes {
            return None;
        }
        text.extend([piece, " "]);
        if closes {
            let text = text.trim_end().trim_end_matches('.').strip_suffix(close)?;
            let yaml =
                Sheet::read(format!("press:\n  all: {open}{text}{close}").as_bytes()).0.press;
            let text = yaml.into_iter().next().map_or_else(String::new, |line| line.item.text);
            return Some(Message { text, length, is_mixed: false, is_closed: true });
        }
    }
    None
}

/// YAML's block scalar takes the lines that are set in below it.
fn block(start: &str, lines: &[&Line]) -> Option<Message> {
    let (first, below) = lines.split_first()?;
    start.strip_prefix(['|', '>'])?.trim_matches(['+', '-']).is_empty().then_some(())?;
    let inside = below.iter().take_while(|line| line.is_blank() || line.indent() > first.indent());
    let inside: Vec<&str> = inside.map(|line| line.text.trim()).collect();
    Some(Message {
        text: inside.join(" "),
        length: 1 + inside.len(),
        is_mixed: false,
        is_closed: true,
    })
}

/// Whether `line` can only be more of the message in the line `above`.
fn is_certain(above: &Line, line: &Line, is_closed: bool, vocabulary: &Vocabulary) -> bool {
    let is_word = line.is_end() || commands(&line.words).is_some();
    let is_other = !matches!(line.shape, Shape::Plain | Shape::Label)
        || line.opens_paragraph
        || line.is_frame
        || !line.struck.is_empty()
        || is_word && !(line.mid_sentence && line.text.trim().starts_with(char::is_lowercase))
        || heading(line).is_some()
        || opening(&line.text, false, vocabulary).is_some()
        || line.words.first().is_some_and(|word| ["press", UMPIRE, "herald"].contains(&&**word))
        || prose::gives_contact(line)
        || prose::opens_signature(line);
    let is_inset = line.indent() > above.indent();
    let is_awaited = above.text.ends_with(':');
    let runs_on =
        line.mid_sentence && !prose::is_name_or_farewell(line) || line.wrapped && is_inset;
    let names_seat = line.words.iter().take(4).any(|word| vocabulary.seats.contains(word));
    let turns_away = prose::turns_away(line) || names_seat && vocabulary.seats.len() > 2;
    let is_more = is_inset
        || is_awaited
        || prose::is_prose(line)
        || is_closed && !prose::is_name_or_farewell(line);
    !is_other
        && match vocabulary.likeness(&sentence(&line.text)) {
            Likeness::Read | Likeness::Strong => false,
            Likeness::Weak => {
                line.mid_sentence && (line.words.len() > 6 || prose::ends_sentence(line))
            }
            Likeness::Faint => runs_on,
            Likeness::Mention | Likeness::None => {
                runs_on || is_more && !turns_away && line.shape != Shape::Label
            }
        }
}

/// Whether lines that were run together may have put another message, or orders, into `text`.
fn is_mixed(text: &str, vocabulary: &Vocabulary) -> bool {
    let labels = text.split([':', '：']).rev().skip(1).map(fold);
    let is_order = |words: &str| {
        let is_promise = ["I ", "I'll ", "We "].iter().any(|it| words.starts_with(it));
        words.split(' ').count() > 2 && !is_promise && vocabulary.reads(words)
    };
    text.split(". ").skip(1).any(is_order)
        || labels.into_iter().any(|words| {
            let tail = words.split_at(words.len().saturating_sub(5)).1;
            let addresses = |at: usize| {
                let (to, unread) = recipients(&tail[at + 1..], vocabulary);
                tail[at] == "press" && !to.is_empty() && unread.is_empty()
            };
            let is_field = |word: &String| {
                matches!(Field::named(word), Some(Field::Orders | Field::Standing | Field::Salt))
            };
            tail.last().is_some_and(is_field) || (0..tail.len()).any(addresses)
        })
}

/// The list whose heading the line is, with or without its colon.
pub fn heading(line: &Line) -> Option<Field> {
    let words: Vec<&str> = line.words.iter().map(String::as_str).collect();
    let words = words.strip_prefix(&["my"]).unwrap_or(&words).join(" ");
    let misspelt = || Field::near(&words).filter(|&field| field == Field::Standing);
    let field = Field::named(&words).or_else(misspelt);
    let is_list = |field: &Field| matches!(field, Field::Orders | Field::Standing | Field::Press);
    field.filter(is_list).filter(|_| line.shape != Shape::Comment && !line.mid_sentence)
}

/// What two copies of a message have in common, whatever the mail did to them.
pub fn gist(press: &Press) -> (String, Vec<String>) {
    (press.to.clone(), fold(&press.text))
}
