//! The form of the reply button, in an app that turns the link's line breaks into spaces.

use std::ops::Range;

use crate::orders::{Form, Hint};

const HEADER: [&str; 4] = ["game:", "turn:", "player:", "code:"];

/// `text` with each line of such a form on a line of its own again. Whatever line breaks it has
/// were typed, or came from wrapping, and stay.
pub fn restored(text: &str) -> String {
    let flat = find(text, Form::BEGIN).filter(|mark| {
        let above = text[..mark.start].rsplit('\n').next().unwrap_or_default();
        !above.starts_with('>') && text[mark.end..].trim_start_matches(' ').starts_with(HEADER[0])
    });
    let Some(begin) = flat else { return text.into() };
    let (before, rest) = (&text[..begin.start], &text[begin.end..]);
    let (form, after) = match find(rest, Form::END) {
        Some(end) => {
            (&rest[..end.start], format!("{}\n{}", Form::END, rest[end.end..].trim_start()))
        }
        None => (rest, String::new()),
    };
    format!("{before}\n{}\n{}{after}", Form::BEGIN, lines(form))
}

/// Breaks the form before each thing that Herald prints on one, taken in their order.
fn lines(mut form: &str) -> String {
    let hints = Hint::MAILED.map(|hint| format!("# {}", hint.text()));
    let [above_orders @ .., above_standing] = &hints;
    let openings = (HEADER.into_iter().chain(["salt:"]))
        .chain(above_orders.iter().map(String::as_str))
        .chain(["orders:", above_standing, "standing:", "press:"]);
    let (mut lines, mut last) = (String::new(), "");
    for opening in openings {
        if let Some(at) = find(form, opening) {
            lines += &section(last, &form[..at.start]);
            (last, form) = (opening, &form[at.end..]);
        }
    }
    lines + &section(last, form)
}

fn section(opening: &str, rest: &str) -> String {
    let (value, typed) = rest.trim_start().split_once(char::is_whitespace).unwrap_or((rest, ""));
    let rest = match opening {
        "orders:" | "standing:" => {
            format!("{rest} ").replace(" -\n", " - ").replace(" - ", "\n  - ")
        }
        "press:" => format!("\n{}", rest.replace("\\\" ", "\\\"\u{a0}").replace("\" ", "\"\n ")),
        _ if HEADER.contains(&opening) => format!(" {}", rest.trim().replace('\n', " ")),
        _ if opening.starts_with('#') && value.starts_with('(') => format!(" {value}\n{typed}"),
        _ if opening.starts_with('#') => format!("\n{rest}"),
        _ => rest.into(),
    };
    format!("{opening}{}\n", rest.trim_end())
}

/// Where the words of `phrase` first stand as whole words, whatever space lies between them.
fn find(text: &str, phrase: &str) -> Option<Range<usize>> {
    let first = phrase.split(' ').next()?;
    text.match_indices(first).find_map(|(start, _)| {
        let rest = phrase
            .split(' ')
            .try_fold(&text[start..], |rest, word| rest.trim_start().strip_prefix(word))?;
        let is_whole = !text[..start].ends_with(char::is_alphanumeric);
        is_whole.then_some(start..text.len() - rest.len())
    })
}
