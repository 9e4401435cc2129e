//! The lines of an orders file, each split into its bullet, label and value.
//!
//! Indentation is trusted only to tell that a line belongs to a quoted or block value above it.

use super::field::Field;
use super::plain::straighten;
use crate::record::yaml::{self, Content, Node, YamlError};

/// A library that quotes every scalar adds these, which change nothing here.
const TAGS: [&str; 2] = ["!!int ", "!!str "];

/// A line that is not blank or a comment, with any lines that YAML's quotes or brackets tie to it.
pub struct Row {
    pub number: usize,
    pub indent: usize,
    pub bulleted: bool,
    /// The few words before a colon, in lower case.
    pub label: Option<String>,
    /// What follows the bullet and the label.
    pub value: Value,
    /// What follows the bullet, as typed.
    pub typed: String,
    /// All of it, as typed.
    pub line: String,
}

pub enum Value {
    /// Text that may end in a comment.
    Bare(String),
    /// Text that was in quotes or in a block scalar.
    Exact(String),
    /// Text in brackets, which is a list or a map wherever one may stand.
    Flow(String),
}

impl Row {
    /// The field that this row opens.
    pub fn field(&self) -> Option<Field> {
        self.label.as_deref().filter(|_| !self.bulleted).and_then(Field::named)
    }

    /// The value as text, without its comment.
    pub fn value_text(&self) -> &str {
        match &self.value {
            Value::Bare(text) if is_null(uncommented(text)) => "",
            Value::Bare(text) => uncommented(text),
            Value::Exact(text) => text,
            Value::Flow(text) => uncommented(text),
        }
    }

    /// The label and value together, for a row whose colon is only punctuation.
    pub fn sentence(&self) -> &str {
        match &self.label {
            Some(_) if self.is_speech() => &self.typed,
            Some(_) => uncommented(&self.typed),
            None => self.value_text(),
        }
    }

    /// Whether it opens like `say:` or `note secretly:`, after which, as in press, all is text.
    pub fn is_speech(&self) -> bool {
        self.label
            .as_ref()
            .is_some_and(|label| label.split(' ').any(|it| it == "say" || it == "note"))
    }

    /// The row as the wrapped end of the one above, in which no mark means anything.
    pub fn continuation(&self) -> &str {
        uncommented(&self.line)
    }

    /// Drops the label, as when `press:` has its first message on the same line.
    pub fn inner(&self) -> Option<Self> {
        rows(self.number, &[split_label(&self.typed).1]).pop()
    }
}

/// Splits `lines`, of which the first is line `first` of the file.
pub fn rows(first: usize, lines: &[&str]) -> Vec<Row> {
    let (mut rows, mut next, mut numbering) = (Vec::new(), 0, false);
    while let Some((line, below)) = lines.get(next..).and_then(<[_]>::split_first) {
        let number = first + next;
        next += 1;
        if is_filler(line) {
            continue;
        }
        let (indent, line) = (indent(line), line.trim());
        let typed = without_bullets(line, &mut numbering);
        let (label, rest) = split_label(typed);
        let (value, taken) = value(rest, indent, below);
        next += taken;
        let bulleted = typed.len() < line.len();
        let whole = |top: &str| below.iter().take(taken).fold(top.to_owned(), |a, b| a + " " + b);
        rows.push(Row {
            number,
            indent,
            bulleted,
            label,
            value,
            typed: whole(typed),
            line: whole(line),
        });
    }
    rows
}

pub fn is_null(text: &str) -> bool {
    matches!(text, "~" | "null" | "Null" | "NULL")
}

fn indent(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

/// A blank line, a comment, or the marks that YAML or a chat program puts around a document.
/// `#1` is how a wrapped line may begin.
fn is_filler(line: &str) -> bool {
    let marker = matches!(line.trim_end(), "---" | "...") || line.trim().starts_with("```");
    let line = line.trim();
    let comment = line.strip_prefix('#').is_some_and(|rest| !rest.starts_with(char::is_numeric));
    comment || line.starts_with("%YAML") || line.is_empty() || marker
}

/// `hex #3` is no comment.
fn uncommented(text: &str) -> &str {
    let is_comment = |&at: &usize| !text[at + 2..].starts_with(char::is_numeric);
    let end = text.match_indices(" #").map(|(at, _)| at).find(is_comment).unwrap_or(text.len());
    if text.starts_with('#') { "" } else { text[..end].trim_end() }
}

/// A lone `3.` is a bullet only in a numbered list: elsewhere it is the wrapped end of a sentence.
fn without_bullets<'a>(line: &'a str, numbering: &mut bool) -> &'a str {
    let is_bullet = |mark: char| {
        "-*+•◦‣⁃∙·▪▫■□●○►▸➢➤→\u{f0b7}\u{f0a7}".contains(mark)
            || straighten(mark.encode_utf8(&mut [0; 4])) == "-"
    };
    let text = line.trim_start_matches(|mark| is_bullet(mark) || mark == ' ');
    let signed = line.len() == text.len() + 1 && text.starts_with(char::is_numeric);
    if signed || line.starts_with('+') && !line.starts_with("+ ") {
        return line;
    }
    if text.len() < line.len() {
        *numbering = false;
        return text;
    }
    let digits = text.strip_prefix('(').unwrap_or(text);
    let after_digits = digits.trim_start_matches(|digit: char| digit.is_ascii_digit());
    match after_digits.strip_prefix(['.', ')']).filter(|_| after_digits.len() < digits.len()) {
        Some("") if *numbering => "",
        Some(rest) if rest.starts_with(|next: char| next == ' ' || next.is_alphabetic()) => {
            *numbering = true;
            rest.trim_start()
        }
        _ => text,
    }
}

fn split_label(text: &str) -> (Option<String>, &str) {
    let Some((before, rest)) = text.split_once([':', '：']) else { return (None, text) };
    let before = straighten(before.trim_end()).to_lowercase();
    let unquoted = |quote| before.strip_prefix(quote)?.strip_suffix(quote);
    let label = unquoted('"').or_else(|| unquoted('\'')).unwrap_or(&before);
    let words: Vec<&str> = label.split_whitespace().collect();
    let is_name = label.chars().all(|letter| letter.is_alphanumeric() || " -_".contains(letter));
    let is_clock_or_link = rest.starts_with("//") || !label.contains(char::is_alphabetic);
    if is_name && (1..=3).contains(&words.len()) && !is_clock_or_link {
        (Some(words.join(" ")), rest.trim_start())
    } else {
        (None, text)
    }
}

/// The value that begins with `text`, and how many of the lines `below` it takes.
fn value(text: &str, margin: usize, below: &[&str]) -> (Value, usize) {
    let text = TAGS.iter().find_map(|tag| text.strip_prefix(tag)).unwrap_or(text);
    if text.starts_with("!!null") {
        return (Value::Bare(String::new()), 0);
    }
    let read = if text.starts_with(['[', '{']) {
        Some(flow(text, margin, below))
    } else if text.starts_with(['|', '>']) {
        block_scalar(text, margin, below)
    } else {
        quoted(text, margin, below, str::to_owned)
            .or_else(|| quoted(text, margin, below, straighten))
    };
    read.unwrap_or_else(|| (Value::Bare(text.to_owned()), 0))
}

/// The lines that an open quote or bracket may reach. One left open never swallows an order.
fn reach<'a>(margin: usize, below: &[&'a str]) -> impl Iterator<Item = &'a str> {
    below.iter().copied().take_while(move |line| {
        let text = line.trim();
        let bulleted = without_bullets(text, &mut false).len() < text.len();
        let opens = |label: String| !label.contains(' ') || Field::named(&label).is_some();
        indent(line) > margin || !(bulleted || split_label(text).0.is_some_and(opens))
    })
}

fn flow(text: &str, margin: usize, below: &[&str]) -> (Value, usize) {
    let mut lines = Vec::new();
    let mut depth = 0_usize;
    for line in std::iter::once(text).chain(reach(margin, below)) {
        lines.push(line);
        depth += line.matches(['[', '{']).count();
        depth = depth.saturating_sub(line.matches([']', '}']).count());
        if depth == 0 {
            break;
        }
    }
    (Value::Flow(lines.join("\n ")), lines.len() - 1)
}

/// Reads YAML in brackets, whose quotes may have been curled.
pub fn bracketed(text: &str) -> Result<Node, YamlError> {
    let text = TAGS.iter().fold(text.to_owned(), |text, tag| text.replace(tag, ""));
    let text = text.replace("!!null \"null\"", "null").replace("!!null 'null'", "null");
    if text.contains(['"', '\'']) {
        yaml::outline(&text).or_else(|_| yaml::outline(&straighten(&text)))
    } else {
        yaml::outline(&straighten(&text)).or_else(|_| yaml::outline(&text))
    }
}

fn block_scalar(header: &str, margin: usize, below: &[&str]) -> Option<(Value, usize)> {
    let mut indicators = uncommented(header).chars().skip(1);
    if !indicators.all(|mark| mark.is_ascii_digit() || "+-".contains(mark)) {
        return None;
    }
    let inside = |line: &&str| line.trim().is_empty() || indent(line) > margin;
    let lines: Vec<&str> = below.iter().copied().take_while(inside).map(str::trim).collect();
    Some((Value::Exact(lines.join("\n")), lines.len()))
}

/// Text in quotes, if the closing quote ends its line. Otherwise the quotes are part of the text.
fn quoted(
    text: &str,
    margin: usize,
    below: &[&str],
    mend: fn(&str) -> String,
) -> Option<(Value, usize)> {
    let text = mend(text);
    let quote = text.chars().next().filter(|quote| matches!(quote, '"' | '\''))?;
    let opening = text.strip_prefix(quote)?.to_owned();
    let mut inside = String::new();
    for (taken, line) in std::iter::once(opening).chain(reach(margin, below).map(mend)).enumerate()
    {
        let Some((last, after)) = split_at_closing(&line, quote) else {
            inside.extend([&line, "\n "]);
            continue;
        };
        if !matches!(uncommented(after.trim_start()), "" | ".") {
            return None;
        }
        inside.push_str(last);
        let text = match yaml::outline(&format!("{quote}{inside}{quote}")) {
            Ok(Node { content: Content::Text(unescaped), .. }) => unescaped,
            _ => inside,
        };
        return Some((Value::Exact(text), taken));
    }
    None
}

fn split_at_closing(line: &str, quote: char) -> Option<(&str, &str)> {
    let mut letters = line.char_indices().peekable();
    while let Some((at, letter)) = letters.next() {
        let doubled = letters.peek().is_some_and(|&(_, next)| next == letter);
        match (quote, letter) {
            ('"', '\\') => _ = letters.next(),
            ('\'', '\'') if doubled => _ = letters.next(),
            _ if letter == quote => return Some((line.get(..at)?, line.get(at + 1..)?)),
            _ => {}
        }
    }
    None
}
