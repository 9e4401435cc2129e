//! Finding codes in text, and taking them out of it.

use std::ops::Range;

use percent_encoding::percent_decode_str;

use crate::record::Code;

const SYMBOLS: usize = 20;
const GROUP: usize = 4;
/// Each code is tried against every seat, so a mail cannot be a list of guesses.
const MAX_CODES: usize = 32;

/// The codes of `texts`, once each, in the order in which they first appear.
pub fn all<'a>(texts: impl Iterator<Item = &'a str>) -> Vec<Code> {
    let mut codes = Vec::new();
    // The link in a report holds the form, escaped.
    let texts = texts.map(|text| percent_decode_str(text).decode_utf8_lossy());
    for (_, code) in texts.flat_map(|text| find(&text)) {
        if codes.len() < MAX_CODES && !codes.contains(&code) {
            codes.push(code);
        }
    }
    codes
}

/// `text` without anything that looks like a code, or is one of the `known` however it is typed.
pub fn hidden(text: &str, known: &[Code]) -> String {
    let mut places: Vec<_> = find(text).into_iter().map(|(place, _)| place).collect();
    places.extend(known.iter().flat_map(|code| code.places_in(text)));
    places.sort_by_key(|place| place.start);
    let (mut kept, mut from) = (String::new(), 0);
    for place in places {
        kept.extend(text.get(from..place.start).into_iter().flat_map(|it| [it, "(code removed)"]));
        from = from.max(place.end);
    }
    kept + text.get(from..).unwrap_or_default()
}

/// The code that is all of `line`.
pub fn alone(line: &str) -> Option<Code> {
    line.parse().ok().filter(|_| !find(line).is_empty())
}

/// A run of letters and digits, with what lies between it and the run before.
struct Run<'a> {
    gap: &'a str,
    text: &'a str,
    start: usize,
}

impl Run<'_> {
    /// Whether only wrapping or grouping parts it from the run before.
    fn is_joined(&self) -> bool {
        self.gap.chars().all(|mark| is_dash(mark) || mark.is_whitespace() || mark == '>')
    }

    fn is_dashed(&self) -> bool {
        self.is_joined() && self.gap.contains(is_dash)
    }
}

fn is_dash(mark: char) -> bool {
    matches!(mark, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}

fn runs(text: &str) -> Vec<Run<'_>> {
    let (mut runs, mut rest) = (Vec::new(), text);
    while let Some(at) = rest.find(|letter: char| letter.is_ascii_alphanumeric()) {
        let (gap, from) = rest.split_at(at);
        let length = from.bytes().take_while(u8::is_ascii_alphanumeric).count();
        let (run, after) = from.split_at(length);
        runs.push(Run { gap, text: run, start: text.len() - from.len() });
        rest = after;
    }
    runs
}

fn find(text: &str) -> Vec<(Range<usize>, Code)> {
    let runs = runs(text);
    let (mut found, mut at) = (Vec::new(), 0);
    while let Some((before, rest @ [first, ..])) = runs.split_at_checked(at) {
        at += 1;
        let Some((group, after)) = rest.split_at_checked(runs_in_a_code(rest)) else { continue };
        let Some(last) = group.last() else { continue };
        let range = first.start..last.start + last.text.len();
        let Some(Ok(code)) = text.get(range.clone()).map(str::parse::<Code>) else { continue };
        if is_written_as_code(before.last(), group, after.first()) {
            at += group.len() - 1;
            found.push((range, code));
        }
    }
    found
}

/// How many runs make up exactly the length of a code, or 0.
fn runs_in_a_code(runs: &[Run<'_>]) -> usize {
    let mut symbols = 0;
    let reached = runs.iter().position(|run| {
        symbols += run.text.len();
        symbols >= SYMBOLS
    });
    reached.filter(|_| symbols == SYMBOLS).map_or(0, |last| last + 1)
}

/// Any five short words have the letters of a code, and a fingerprint has its grouping.
fn is_written_as_code(
    before: Option<&Run<'_>>,
    group: &[Run<'_>],
    after: Option<&Run<'_>>,
) -> bool {
    let [first, rest @ ..] = group else { return false };
    let symbols = || group.iter().flat_map(|run| run.text.chars());
    let has_digit = symbols().any(|symbol| symbol.is_ascii_digit());
    let is_capitals = !symbols().any(|symbol| symbol.is_ascii_lowercase());
    let is_grouped = group.iter().all(|run| run.text.len() % GROUP == 0);
    let is_labelled =
        before.is_some_and(|run| run.text.eq_ignore_ascii_case("code")) && first.gap.contains(':');
    let is_link = |gap: &str| gap.starts_with(is_dash) && gap.chars().count() == 1;
    let is_chained = before.is_some_and(|run| run.text.len() == GROUP && is_link(first.gap))
        || after.is_some_and(|run| run.text.len() == GROUP && is_link(run.gap));
    let dashes = rest.iter().filter(|run| run.is_dashed()).count();
    let has_letter = symbols().any(|symbol| symbol.is_ascii_alphabetic());
    let is_one_line = !rest.iter().any(|run| run.gap.contains('\n'));
    let in_fours = group.iter().filter(|run| run.text.len() == GROUP).count();

    let looks_right = is_labelled
        || dashes == SYMBOLS / GROUP - 1
            && (is_grouped || !is_one_line && in_fours >= 3)
            && (has_digit || is_capitals)
        || dashes == 0 && is_grouped && is_one_line && is_capitals && has_digit && has_letter;
    looks_right && !is_chained && rest.iter().all(Run::is_joined)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_found_in_a_link_however_that_is_escaped() {
        let code: Code = "7KQ2-M9XD-44TB-ZP0A-HC3E".parse().unwrap();
        for link in
            ["code%3A%207KQ2-M9XD-44TB-ZP0A-HC3E%0D%0Asalt", "%0a7KQ2%2DM9XD-44TB-ZP0A-HC3E"]
        {
            assert_eq!(all([link].into_iter()), [code], "{link}");
        }
    }
}
