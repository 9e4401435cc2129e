//! A page as HTML that survives mail programs: inline styles, no script, one narrow column.

use super::{escaped, is_numeric};
use crate::page::{Block, Page};

const PAPER: &str = "#fbf7ee";
const SHADE: &str = "#f3ebd9";
const RULE: &str = "#ddd0b4";
const INK: &str = "#2b2520";
const MUTED: &str = "#6e6354";
const ACCENT: &str = "#9a3b1b";

const SERIF: &str = "Georgia,'Iowan Old Style','Noto Serif','DejaVu Serif',serif";
const SANS: &str = "Helvetica,Arial,sans-serif";
const MONO: &str = "Menlo,Consolas,monospace";

/// The page as a document. With no `picture_src`, a picture shows its diagram.
pub fn html(page: &Page, picture_src: Option<&str>) -> String {
    html_with_reply(page, picture_src, None)
}

/// Like [`html`], with a button for the `mailto:` link `reply` under the opening notice.
pub fn html_with_reply(page: &Page, picture_src: Option<&str>, reply: Option<&str>) -> String {
    let mut parts: Vec<String> = page.blocks.iter().map(|each| block(each, picture_src)).collect();
    if let Some(link) = reply {
        let mut opening = page.blocks.iter().take_while(|each| !matches!(each, Block::Heading(_)));
        let notice = opening.position(|each| matches!(each, Block::Notice(_)));
        parts.insert(notice.map_or(0, |at| at + 1), button(link));
    }
    let (title, subtitle) = (escaped(&page.title), escaped(&page.subtitle));
    let body = parts.join("\n");
    let column = format!(
        "max-width:680px;margin:0 auto;padding:24px 16px 40px;background:{PAPER};color:{INK};\
         font:16px/1.5 {SERIF};overflow-wrap:break-word"
    );
    let byline = format!(
        "margin:8px 0 18px;padding-bottom:12px;border-bottom:3px double {ACCENT};color:{MUTED};\
         font:13px/1.4 {SANS}"
    );
    format!(
        r#"<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1">
<meta name="color-scheme" content="light">
<title>{title}</title>
</head>
<body style="margin:0;background:{PAPER};-webkit-text-size-adjust:100%">
<div style="{column}">
<h1 style="margin:0;font-size:26px;line-height:1.2;font-weight:normal">{title}</h1>
<p style="{byline}">{subtitle}</p>
{body}
</div>
</body>
</html>
"#
    )
}

fn block(block: &Block, picture_src: Option<&str>) -> String {
    match block {
        Block::Heading(text) => {
            let style = format!(
                "margin:30px 0 12px;padding-bottom:5px;border-bottom:1px solid {RULE};\
                 color:{ACCENT};font-size:14px;letter-spacing:1.5px;text-transform:uppercase"
            );
            element("h2", &style, &escaped(text))
        }
        Block::Subheading(text) => {
            element("h3", "margin:18px 0 6px;font-size:16px", &escaped(text))
        }
        Block::Paragraph(text) => element("p", "margin:0 0 12px", &escaped(text)),
        Block::Notice(text) => {
            let style = format!(
                "margin:0 0 14px;padding:12px 14px;border-left:4px solid {ACCENT};\
                 background:{SHADE}"
            );
            element("p", &style, &escaped(text))
        }
        Block::Aside(text) => fine_print("0 0 12px", &escaped(text)),
        Block::Passage { prose, workings } => passage(prose, workings),
        Block::List(items) => {
            let items: String =
                items.iter().map(|it| format!("<li>{}</li>", escaped(it))).collect();
            element("ul", "margin:0 0 12px;padding-left:22px", &items)
        }
        Block::Table { head, rows } => table(head, rows),
        Block::Verbatim(text) => preformatted(text, "font-size:13px;white-space:pre-wrap"),
        Block::Picture { caption, diagram } => {
            let figure = match picture_src {
                Some(source) => image(source, caption),
                None => preformatted(diagram, "font-size:11px;overflow-x:auto"),
            };
            figure + &fine_print("6px 0 14px", &escaped(caption))
        }
    }
}

fn element(tag: &str, style: &str, inner: &str) -> String {
    format!("<{tag} style=\"{style}\">{inner}</{tag}>")
}

fn fine_print(margin: &str, inner: &str) -> String {
    element("p", &format!("margin:{margin};color:{MUTED};font:13px/1.45 {SANS}"), inner)
}

fn passage(prose: &str, workings: &[String]) -> String {
    if workings.is_empty() {
        return element("p", "margin:0 0 12px", &escaped(prose));
    }
    let workings: Vec<_> = workings.iter().map(|working| escaped(working)).collect();
    element("p", "margin:0 0 4px", &escaped(prose))
        + &fine_print("0 0 14px 14px", &workings.join("<br>"))
}

fn preformatted(text: &str, style: &str) -> String {
    let style = format!(
        "margin:0 0 12px;padding:10px;border:1px solid {RULE};background:#fffdf8;\
         font-family:{MONO};line-height:1.4;{style}"
    );
    element("pre", &style, &text.lines().map(escaped).collect::<Vec<_>>().join("\n"))
}

/// The `width` attribute is for Outlook, which ignores the style.
fn image(source: &str, caption: &str) -> String {
    format!(
        "<img src=\"{}\" alt=\"{}\" width=\"680\" \
         style=\"display:block;width:100%;max-width:680px;height:auto\">",
        escaped(source),
        escaped(caption),
    )
}

fn button(link: &str) -> String {
    let anchor = format!(
        "<a href=\"{}\" style=\"display:inline-block;padding:12px 20px;border-radius:4px;\
         background:{ACCENT};color:#ffffff;font:bold 15px {SANS};text-decoration:none\">\
         Reply with your orders</a>",
        escaped(link),
    );
    element("p", "margin:0 0 16px", &anchor)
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
        inner += &row("th", &format!("color:{MUTED};font-size:12px"), head);
    }
    for (cells, shade) in rows.iter().zip([SHADE, PAPER].iter().cycle()) {
        inner += &row("td", &format!("background:{shade};vertical-align:top"), cells);
    }
    format!(
        "<div style=\"margin:0 0 14px;overflow-x:auto\"><table cellpadding=\"5\" cellspacing=\"0\" \
         style=\"width:100%;color:{INK};font:13px/1.35 {SANS}\">\n{inner}</table></div>"
    )
}
