//! A drawing as SVG.

use super::escaped;
use crate::page::{Anchor, Colour, Drawing, Face, Paint, Point, Shape};

/// The drawing as a document. It names the built-in typefaces, with fallbacks for other viewers.
pub fn svg(drawing: &Drawing) -> String {
    let Drawing { width, height, background, shapes } = drawing;
    let shapes: String = shapes.iter().map(|shape| element(shape) + "\n").collect();
    let size = format!(r#"width="{width}" height="{height}" viewBox="0 0 {width} {height}""#);
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" {size} stroke-linejoin="round">
<rect width="{width}" height="{height}" fill="{}"/>
{shapes}</svg>
"#,
        hex(*background),
    )
}

pub fn element(shape: &Shape) -> String {
    match shape {
        Shape::Polygon { points, paint } => {
            format!(r#"<polygon points="{}" {}/>"#, path(points), painted(*paint))
        }
        Shape::Rectangle { corner: (x, y), size: (width, height), radius, paint } => format!(
            r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" {}/>"#,
            painted(*paint),
        ),
        Shape::Circle { centre: (x, y), radius, paint } => {
            format!(r#"<circle cx="{x}" cy="{y}" r="{radius}" {}/>"#, painted(*paint))
        }
        Shape::Line { points, colour, width, dashed } => {
            let paint = painted(Paint { fill: None, stroke: Some((*colour, *width)) });
            let step = width.saturating_mul(2).saturating_add(1);
            let dashes =
                if *dashed { format!(r#" stroke-dasharray="{step}""#) } else { String::new() };
            format!(
                r#"<polyline points="{}" {paint} stroke-linecap="round"{dashes}/>"#,
                path(points)
            )
        }
        Shape::Text { at: (x, y), text, size, face, anchor, colour, squeezed } => format!(
            r#"<text x="{x}" y="{y}" font-size="{size}" {} text-anchor="{}" fill="{}"{}>{}</text>"#,
            font(*face),
            alignment(*anchor),
            hex(*colour),
            squeezed.map(squeeze).unwrap_or_default(),
            escaped(text),
        ),
    }
}

fn hex(Colour(rgb): Colour) -> String {
    format!("#{:06x}", rgb & 0xff_ffff)
}

fn path(points: &[Point]) -> String {
    points.iter().map(|(x, y)| format!("{x},{y}")).collect::<Vec<_>>().join(" ")
}

fn painted(paint: Paint) -> String {
    let fill = paint.fill.map_or_else(|| "none".to_owned(), hex);
    match paint.stroke {
        None => format!(r#"fill="{fill}""#),
        Some((colour, width)) => {
            format!(r#"fill="{fill}" stroke="{}" stroke-width="{width}""#, hex(colour))
        }
    }
}

fn font(face: Face) -> &'static str {
    match face {
        Face::Plain => r#"font-family="DejaVu Sans,Verdana,sans-serif""#,
        Face::Bold => r#"font-family="DejaVu Sans,Verdana,sans-serif" font-weight="bold""#,
        Face::Narrow => {
            concat!(
                r#"font-family="DejaVu Sans,Arial,sans-serif" font-weight="bold""#,
                r#" font-stretch="semi-condensed""#
            )
        }
        Face::Title => r#"font-family="DejaVu Serif,Georgia,serif" font-weight="bold""#,
    }
}

fn squeeze(width: u32) -> String {
    format!(r#" textLength="{width}" lengthAdjust="spacingAndGlyphs""#)
}

fn alignment(anchor: Anchor) -> &'static str {
    match anchor {
        Anchor::Start => "start",
        Anchor::Middle => "middle",
        Anchor::End => "end",
    }
}
