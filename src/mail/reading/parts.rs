//! The texts in a MIME message.

use mail_parser::{Message, MessagePart, MimeHeaders, PartType};

use super::refusal::{MAX_HTML_BYTES, MAX_TEXT_BYTES, Refusal};
use super::{armour, flattened, flowed, html, strike};
use crate::orders::{self, tidy};
use crate::record::file_text;
use crate::report::mime;

const MAX_NAME: usize = 60;

#[derive(Default)]
pub struct Parts {
    /// The HTML version, which was never wrapped, and then the plain one.
    pub bodies: Vec<String>,
    pub files: Vec<File>,
    /// Text that may hold a code but no orders: links, enclosed mails.
    pub other: Vec<String>,
    /// Whether the last boundary is missing.
    pub cut_short: bool,
    /// Of the first attachment that is text in an encoding which it does not declare.
    pub misencoded: Option<Refusal>,
}

/// An attachment that is text.
pub struct File {
    pub name: Option<String>,
    pub text: String,
}

impl Parts {
    pub fn read(raw: &[u8]) -> Result<Self, Refusal> {
        let message = mime::parse(raw).map_err(Refusal::Excess)?.ok_or(Refusal::Unrecognised)?;
        let markup = message.parts.iter().filter(|part| is_html(part));
        if markup.map(|part| mime::body(raw, part).len()).sum::<usize>() > MAX_HTML_BYTES {
            return Err(Refusal::TooMuchText);
        }
        if message.parts.iter().any(is_sealed) {
            return Err(Refusal::Sealed);
        }
        let mut parts = Self { cut_short: is_cut_short(&message, raw), ..Self::default() };
        // A picture in the middle of a body splits it into several parts.
        let (mut rich, mut plain) = (String::new(), String::new());
        for part in &message.parts {
            let Some(text) = parts.text(raw, part) else { continue };
            let is_attached = part.attachment_name().is_some()
                || part.content_disposition().is_some_and(|it| it.is_attachment());
            let is_plain = part.content_type().is_none_or(|kind| kind.ctype() == "multipart")
                || part.is_content_type("text", "plain");
            match is_attached {
                false if is_html(part) => rich.extend([&text, "\n"]),
                false if is_plain => plain.extend([&text, "\n"]),
                _ => parts.attach(raw, part, text),
            }
        }
        if rich.len() + plain.len() > MAX_TEXT_BYTES {
            return Err(Refusal::TooMuchText);
        }
        if armour::is_encrypted(&rich) || armour::is_encrypted(&plain) {
            return Err(Refusal::Sealed);
        }
        let bodies = [rich, plain].into_iter().filter(|text| !text.trim().is_empty());
        parts.bodies = bodies.map(|text| as_meant(&text)).collect();
        let attached: usize = parts.files.iter().map(|file| file.text.len()).sum();
        if attached > MAX_TEXT_BYTES { Err(Refusal::TooMuchText) } else { Ok(parts) }
    }

    /// Those in which orders could be.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.files.iter().map(|file| &file.text).chain(&self.bodies).map(String::as_str)
    }

    /// The part's text, if orders could be in it.
    fn text(&mut self, raw: &[u8], part: &MessagePart<'_>) -> Option<String> {
        match &part.body {
            PartType::Multipart(_) => return None,
            PartType::Message(enclosed) => {
                self.other.extend(enclosed.text_bodies().map(|part| plain_text(raw, part)));
                return None;
            }
            _ => {}
        }
        let is_text = matches!(part.body, PartType::Text(_) | PartType::Html(_));
        if !is_text && is_binary(&mime::body(raw, part)) {
            return None;
        }
        let text = plain_text(raw, part);
        if is_html(part) {
            let (text, links) = html::render(&text);
            self.other.extend(links);
            Some(text)
        } else if part.content_type().is_some_and(|kind| kind.ctype() == "message") {
            self.other.push(text);
            None
        } else {
            Some(text)
        }
    }

    /// A state file that comes back with a reply is no orders file, though it has a `turn:`.
    fn attach(&mut self, raw: &[u8], part: &MessagePart<'_>, text: String) {
        let is_format = |line: &str| line.starts_with("format:") && line.contains("herald/");
        let is_signature = part.content_type().and_then(|kind| kind.subtype());
        let is_signature = is_signature.is_some_and(|it| it.ends_with("-signature"));
        if !is_signature && !text.lines().any(is_format) {
            let name: Option<String> =
                part.attachment_name().map(|it| tidy(it).chars().take(MAX_NAME).collect());
            if mime::charset(part).is_none()
                && let Err(error) = file_text(&mime::body(raw, part))
            {
                self.misencoded.get_or_insert(Refusal::NotText(name.clone(), error.line));
            }
            self.files.push(File { name, text: as_meant(&text) });
        }
    }
}

fn plain_text(raw: &[u8], part: &MessagePart<'_>) -> String {
    flowed::restored(orders::plain(&mime::text(raw, part)), part)
}

/// `text` without what was done to it after it was typed, and with its strokes in one form.
fn as_meant(text: &str) -> String {
    strike::without_tildes(&flattened::restored(&armour::stripped(text)))
}

/// S/MIME that wraps its text up, signed or encrypted, and OpenPGP that encrypts it.
fn is_sealed(part: &MessagePart<'_>) -> bool {
    let kind = part.content_type().and_then(|kind| kind.subtype()).unwrap_or_default();
    kind.ends_with("pkcs7-mime") || kind == "encrypted"
}

fn is_html(part: &MessagePart<'_>) -> bool {
    part.is_content_type("text", "html")
}

/// Pictures and documents are full of bytes that no text has, even in UTF-16.
fn is_binary(bytes: &[u8]) -> bool {
    let sample = bytes.get(..4096).unwrap_or(bytes);
    let strange = sample.iter().filter(|byte| matches!(byte, 1..=8 | 14..=26)).count();
    let is_utf16 = matches!(bytes, [0xff, 0xfe, ..] | [0xfe, 0xff, ..]);
    !is_utf16 && strange > sample.len() / 32 || bytes.starts_with(b"%PDF")
}

fn is_cut_short(message: &Message<'_>, raw: &[u8]) -> bool {
    let boundary =
        message.parts.first().and_then(|root| root.content_type()?.attribute("boundary"));
    let has = |mark: String| {
        raw.split(|&byte| byte == b'\n').any(|line| line.trim_ascii() == mark.as_bytes())
    };
    boundary.is_some_and(|it| has(format!("--{it}")) && !has(format!("--{it}--")))
}
