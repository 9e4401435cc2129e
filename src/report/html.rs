//! A page as HTML that survives mail programs: inline styles, no script, one narrow column.
//!
//! The one style sheet only turns the page dark. Tints and rules are translucent, and text inherits
//! its colour, so they suit either theme.

use super::{escaped, is_numeric};
use crate::page::{Block, Page};

const PAPER: &str = "#fbf7ee";
const INK: &str = "#2b2520";
const ACCENT: &str = "#9a3b1b";
const SHADE: &str = "rgba(190,150,70,.15)";
const RULE: &str = "rgba(160,130,80,.45)";
const DARK: &str = "@media (prefers-color-scheme:dark){\
    body,body>div{background:#1d1814!important;color:#efe5d2!important}\
    h2,summary{color:#eda267!important}}";

const SERIF: &str = "Georgia,'Iowan Old Style','Noto Serif','DejaVu Serif',serif";
const SANS: &str = "Helvetica,Arial,sans-serif";
const MONO: &str = "Menlo,Consolas,monospace";

/// Where the picture of a name is to be found, if it was drawn.
pub type Sources<'a> = &'a dyn Fn(&str) -> Option<String>;

/// The `mailto:` links of a mail's buttons.
#[derive(Default)]
pub struct Replies {
    pub blank: Option<String>,
    pub as_suggested: Option<String>,
}

/// The page as a document. A picture with no source shows its diagram, if it has one.
pub fn html(page: &Page, sources: Sources<'_>) -> String {
    html_with_replies(page, sources, &Replies::default())
}

/// The blocks alone, with no pictures, for a page that is already open.
pub fn fragment(blocks: &[Block]) -> String {
    body(blocks, &|_| None, &Replies::default())
}

/// Like [`html`], with one button under the opening notice and one under the suggested turn.
pub fn html_with_replies(page: &Page, sources: Sources<'_>, replies: &Replies) -> String {
    let (title, subtitle) = (escaped(&page.title), escaped(&page.subtitle));
    let body = body(&page.blocks, sources, replies);
    let column = format!(
        "max-width:600px;margin:0 auto;padding:14px 12px 40px;background:{PAPER};color:{INK};\
         font:16px/1.45 {SERIF};overflow-wrap:break-word"
    );
    let byline = fine_print("4px 0 10px", &subtitle);
    format!(
        r#"<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>{title}</title>
<style>{DARK}</style>
</head>
<body style="margin:0;background:{PAPER};-webkit-text-size-adjust:100%">
<div style="{column}">
<h1 style="margin:0;font-size:24px;line-height:1.2;font-weight:normal">{title}</h1>
{byline}
{body}
</div>
</body>
</html>
"#
    )
}

fn body(blocks: &[Block], sources: Sources<'_>, replies: &Replies) -> String {
    let mut opening = blocks.iter().take_while(|each| !matches!(each, Block::Heading(_)));
    let notice = opening.position(|each| matches!(each, Block::Notice(_)));
    let reply = replies.blank.as_deref().map(|link| button(link, "Reply with your orders"));
    let mut body = Vec::from_iter(reply.clone().filter(|_| notice.is_none()));
    let mut is_folded = false;
    for (at, each) in blocks.iter().enumerate() {
        if let Block::Heading(_) | Block::Fold(_) = each {
            body.extend(is_folded.then(|| "</details>".into()));
            is_folded = matches!(each, Block::Fold(_));
        }
        body.push(block(each, sources));
        body.extend(match (each, &replies.as_suggested) {
            (Block::Suggestion(_), Some(link)) => Some(button(link, "Play as suggested")),
            _ if notice == Some(at) => reply.clone(),
            _ => None,
        });
    }
    body.extend(is_folded.then(|| "</details>".into()));
    body.join("\n")
}

fn block(block: &Block, sources: Sources<'_>) -> String {
    let heading = format!(
        "border-bottom:1px solid {RULE};color:{ACCENT};font-size:14px;font-weight:bold;\
         letter-spacing:1.5px;text-transform:uppercase"
    );
    match block {
        Block::Heading(text) => {
            element("h2", &format!("margin:26px 0 10px;padding:0 0 5px;{heading}"), &escaped(text))
        }
        Block::Fold(text) => {
            let style = format!("margin:0 0 6px;padding:12px 0;cursor:pointer;{heading}");
            format!("<details>{}", element("summary", &style, &escaped(text)))
        }
        Block::Subheading(text) => {
            element("h3", "margin:18px 0 6px;font-size:16px", &escaped(text))
        }
        Block::Paragraph(text) => element("p", "margin:0 0 12px", &escaped(text)),
        Block::Notice(text) => {
            let style = format!(
                "margin:0 0 10px;padding:9px 12px;border-left:4px solid #c2602d;background:{SHADE}"
            );
            element("p", &style, &escaped(text))
        }
        Block::Score(scores) => score(scores),
        Block::Card { title, lines } => {
            let style = format!(
                "margin:18px 0;padding:10px 12px 2px;border:1px solid {RULE};border-radius:6px;\
                 background:{SHADE};font:14px/1.4 {SANS}"
            );
            let title = element("h3", "margin:0 0 6px;font-size:15px", &escaped(title));
            element("div", &style, &(title + &list(lines)))
        }
        Block::Suggestion(orders) => {
            let line = |order: &String| {
                element(
                    "div",
                    "padding-left:16px;text-indent:-16px",
                    &format!("- {}", escaped(order)),
                )
            };
            element("div", &boxed("font-size:14px"), &String::from_iter(orders.iter().map(line)))
        }
        Block::Link { text, url } => {
            let look = format!("border:1px solid {RULE};background:{SHADE};color:inherit");
            anchor(url, text, &look)
        }
        Block::Aside(text) => fine_print("0 0 12px", &escaped(text)),
        Block::Passage { prose, workings } => passage(prose, workings),
        Block::List(items) => list(items),
        Block::Table { head, rows } => table(head, rows),
        Block::Verbatim(text) => preformatted(text, "font-size:13px;white-space:pre-wrap"),
        Block::Picture { name, caption, diagram } => {
            let figure = match sources(name) {
                Some(source) => image(&source, caption),
                None if diagram.is_empty() => return String::new(),
                None => preformatted(diagram, "font-size:11px;overflow-x:auto"),
            };
            figure + &fine_print("5px 0 12px", &escaped(caption))
        }
    }
}

fn element(tag: &str, style: &str, inner: &str) -> String {
    format!("<{tag} style=\"{style}\">{inner}</{tag}>")
}

fn fine_print(margin: &str, inner: &str) -> String {
    element("p", &format!("margin:{margin};opacity:.78;font:13px/1.4 {SANS}"), inner)
}

fn list(items: &[String]) -> String {
    let item = |item: &String| element("li", "margin:0 0 5px", &escaped(item));
    element("ul", "margin:0 0 12px;padding-left:20px", &String::from_iter(items.iter().map(item)))
}

/// Its word `Score` is there for programs that show no boxes.
fn score(scores: &[(String, String)]) -> String {
    let style = format!(
        "display:inline-block;margin:0 0 4px 4px;padding:2px 10px;border:1px solid {RULE};\
         border-radius:14px"
    );
    let chip = |(who, points): &(String, String)| {
        " ".to_owned()
            + &element("span", &style, &format!("{} <b>{}</b>", escaped(who), escaped(points)))
    };
    let chips = String::from_iter(scores.iter().map(chip));
    element("p", &format!("margin:0 0 6px;font:15px/1.4 {SANS}"), &format!("Score{chips}"))
}

fn passage(prose: &str, workings: &[String]) -> String {
    if workings.is_empty() {
        return element("p", "margin:0 0 12px", &escaped(prose));
    }
    let workings: Vec<_> = workings.iter().map(|working| escaped(working)).collect();
    element("p", "margin:0 0 4px", &escaped(prose))
        + &fine_print("0 0 14px 14px", &workings.join("<br>"))
}

fn boxed(style: &str) -> String {
    format!(
        "margin:0 0 12px;padding:10px;border:1px solid {RULE};font-family:{MONO};line-height:1.4;\
         {style}"
    )
}

fn preformatted(text: &str, style: &str) -> String {
    element("pre", &boxed(style), &text.lines().map(escaped).collect::<Vec<_>>().join("\n"))
}

/// The `width` attribute is for Outlook, which ignores the style.
fn image(source: &str, caption: &str) -> String {
    format!(
        "<img src=\"{}\" alt=\"{}\" width=\"600\" \
         style=\"display:block;width:100%;max-width:600px;height:auto;border-radius:4px\">",
        escaped(source),
        escaped(caption),
    )
}

fn button(link: &str, label: &str) -> String {
    anchor(link, label, &format!("background:{ACCENT};color:#ffffff"))
}

fn anchor(link: &str, label: &str, look: &str) -> String {
    let anchor = format!(
        "<a href=\"{}\" style=\"display:block;padding:11px;border-radius:4px;text-align:center;\
         {look};font:bold 15px {SANS};text-decoration:none\">{}</a>",
        escaped(link),
        escaped(label),
    );
    element("p", "margin:0 0 12px", &anchor)
}

/// Cells inherit their style where they can, because mail programs clip a long message.
fn table(head: &[String], rows: &[Vec<String>]) -> String {
    let numeric: Vec<bool> = (0..head.len()).map(|column| is_numeric(rows, column)).collect();
    let row = |tag: &str, style: &str, cells: &[String]| {
        let cell = |(column, text): (usize, &String)| {
            let align = if numeric.get(column) == Some(&true) { "right" } else { "left" };
            format!("<{tag} align=\"{align}\">{}</{tag}>", escaped(text))
        };
        element("tr", style, &cells.iter().enumerate().map(cell).collect::<String>()) + "\n"
    };
    let mut inner = String::new();
    if head.iter().any(|name| !name.is_empty()) {
        inner += &row("th", "opacity:.78;font-size:12px", head);
    }
    for (cells, shade) in rows.iter().zip([SHADE, "none"].iter().cycle()) {
        inner += &row("td", &format!("background:{shade};vertical-align:top"), cells);
    }
    format!(
        "<div style=\"margin:0 0 14px;overflow-x:auto\"><table cellpadding=\"5\" cellspacing=\"0\" \
         style=\"width:100%;color:inherit;font:13px/1.35 {SANS}\">\n{inner}</table></div>"
    )
}
