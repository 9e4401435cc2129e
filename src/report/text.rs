//! A page as plain text.

use textwrap::core::display_width;
use textwrap::{Options, WordSeparator, WordSplitter, WrapAlgorithm};

use super::{is_numeric, printable};
use crate::page::{Block, Page};

const WIDTH: usize = 72;
const GUTTER: &str = "  ";

/// The page in 72 columns. Only verbatim lines and single words, such as a link, may be longer.
pub fn text(page: &Page) -> String {
    let mut parts = vec![[underlined(&page.title, "="), fill(&page.subtitle, "", "")].join("\n")];
    parts.extend(page.blocks.iter().map(block));
    let parts = parts.iter().map(|part| part.trim_matches('\n')).filter(|part| !part.is_empty());
    parts.collect::<Vec<_>>().join("\n\n") + "\n"
}

fn block(block: &Block) -> String {
    match block {
        Block::Heading(text) | Block::Fold(text) => underlined(text, "-"),
        Block::Score(scores) => {
            let scores =
                Vec::from_iter(scores.iter().map(|(who, points)| format!("{who} {points}")));
            fill(&format!("Score: {}", scores.join(", ")), "", "  ")
        }
        Block::Card { title, lines: items } => {
            lines([fill(&format!("~ {title} ~"), "", ""), String::new(), list(items)])
        }
        Block::Suggestion(orders) => lines(orders.iter().map(|it| fill(it, "  - ", "    "))),
        Block::Subheading(text) => fill(&format!("~ {text} ~"), "", ""),
        Block::Paragraph(text) | Block::Aside(text) => fill(text, "", ""),
        Block::Link { text, url } => lines([fill(&format!("{text}:"), "", ""), fill(url, "", "")]),
        Block::Notice(text) => fill(text, "** ", "** "),
        Block::Passage { prose, workings } => {
            let workings = workings.iter().map(|working| fill(working, "    ", "      "));
            lines(std::iter::once(fill(prose, "", "")).chain(workings))
        }
        Block::List(items) => list(items),
        Block::Table { head, rows } => table(head, rows),
        Block::Verbatim(text) => text.clone(),
        Block::Picture { diagram, .. } if diagram.is_empty() => String::new(),
        Block::Picture { caption, diagram, .. } => {
            lines([diagram.trim_end().to_owned(), fill(caption, "", "")])
        }
    }
}

fn list(items: &[String]) -> String {
    lines(items.iter().map(|item| fill(item, "  * ", "    ")))
}

fn lines(lines: impl IntoIterator<Item = String>) -> String {
    lines.into_iter().collect::<Vec<_>>().join("\n")
}

/// Breaks only at spaces, so that a code or a hash can be copied whole.
fn options(width: usize) -> Options<'static> {
    Options::new(width)
        .word_separator(WordSeparator::AsciiSpace)
        .word_splitter(WordSplitter::NoHyphenation)
        .wrap_algorithm(WrapAlgorithm::FirstFit)
}

fn fill(text: &str, first: &'static str, rest: &'static str) -> String {
    let options = options(WIDTH).break_words(false).initial_indent(first).subsequent_indent(rest);
    textwrap::fill(&printable(text), options)
}

fn underlined(text: &str, rule: &str) -> String {
    let text = fill(text, "", "");
    let width = text.lines().map(display_width).max().unwrap_or(0);
    format!("{text}\n{}", rule.repeat(width.min(WIDTH)))
}

fn table(head: &[String], rows: &[Vec<String>]) -> String {
    let widths = widths(head, rows);
    let numeric: Vec<bool> = (0..widths.len()).map(|column| is_numeric(rows, column)).collect();
    let rule: Vec<String> = widths.iter().map(|&width| "-".repeat(width)).collect();
    let heading = head.iter().any(|name| !name.is_empty()).then_some([head, &rule]);
    let all = heading.into_iter().flatten().chain(rows.iter().map(Vec::as_slice));
    lines(all.flat_map(|cells| row(cells, &widths, &numeric)))
}

/// Each column is as wide as its longest cell, and the widest give way until the table fits.
fn widths(head: &[String], rows: &[Vec<String>]) -> Vec<usize> {
    let all = || rows.iter().map(Vec::as_slice).chain([head]);
    let columns = all().map(<[_]>::len).max().unwrap_or(0);
    let longest = |column| {
        let cells = all().filter_map(|row: &[String]| row.get(column));
        cells.map(|cell: &String| display_width(&printable(cell))).max().unwrap_or(0)
    };
    let mut widths: Vec<usize> =
        (0..columns).map(|at: usize| longest(at).clamp(1, WIDTH)).collect();
    let room = WIDTH.saturating_sub(GUTTER.len() * columns.saturating_sub(1)).max(columns);
    for _ in room..widths.iter().sum() {
        if let Some(widest) = widths.iter_mut().max() {
            *widest -= 1;
        }
    }
    widths
}

fn row(cells: &[String], widths: &[usize], numeric: &[bool]) -> Vec<String> {
    let cells: Vec<_> = cells.iter().map(|cell| printable(cell)).collect();
    let wrapped: Vec<_> = cells
        .iter()
        .zip(widths)
        .map(|(cell, &width)| textwrap::wrap(cell, options(width)))
        .collect();
    let line = |index: usize| {
        let padded = wrapped.iter().zip(widths).zip(numeric).map(|((cell, width), &right)| {
            let text = cell.get(index).map_or("", |text| text);
            let padding = " ".repeat(width.saturating_sub(display_width(text)));
            if right { padding + text } else { format!("{text}{padding}") }
        });
        padded.collect::<Vec<_>>().join(GUTTER).trim_end().to_owned()
    };
    (0..wrapped.iter().map(Vec::len).max().unwrap_or(0)).map(line).collect()
}
