//! The texts of a mail, decoded, with its own words apart from those of any mail that it returns.

use mail_parser::decoders::base64::base64_decode;
use mail_parser::decoders::html::html_to_text;
use mail_parser::{MessagePart, MimeHeaders};

use crate::report::mime;

/// How much is read of a mail that is past the limits of [`mime`]. A notice comes first.
const OPENING_BYTES: usize = 64 << 10;
/// How many levels of returned mail are decoded.
const MAX_DEPTH: usize = 2;

/// All its text is in lower case.
#[derive(Default)]
pub struct Contents {
    /// Of the mail's own parts.
    types: Vec<String>,
    /// Whether a part is a reaction of RFC 9078.
    pub has_reaction: bool,
    /// Each text, without quoted lines, and up to any returned mail.
    pub own: Vec<String>,
    /// The parts that hold the fields of RFC 3464.
    pub statuses: Vec<String>,
    /// Each returned mail, from its headers on.
    pub returned: Vec<String>,
    /// Quoted lines, and the decoded texts of returned mail.
    pub other: Vec<String>,
}

impl Contents {
    pub fn read(raw: &[u8]) -> Self {
        Self::within(raw, MAX_DEPTH)
    }

    pub fn has(&self, kind: &str) -> bool {
        self.types.iter().any(|it| it == kind)
    }

    pub fn texts(&self) -> impl Iterator<Item = &String> {
        self.own.iter().chain(&self.statuses).chain(&self.returned).chain(&self.other)
    }

    fn within(raw: &[u8], depth: usize) -> Self {
        let opening = raw.get(..OPENING_BYTES).unwrap_or(raw);
        let message = mime::parse(raw).or_else(|_| mime::parse(opening)).ok().flatten();
        let mut contents = Self::default();
        let parts = message.iter().flat_map(|message| &message.parts);
        for part in parts.filter(|part| !part.is_multipart()) {
            contents.add_part(raw, part, depth);
        }
        if contents.types.is_empty() {
            let text = String::from_utf8_lossy(opening).replace('\r', "");
            contents.add_text(text.split_once("\n\n").unwrap_or_default().1, depth);
        }
        contents
    }

    fn add_part(&mut self, raw: &[u8], part: &MessagePart<'_>, depth: usize) {
        let kind = part.content_type().map_or("text/plain".into(), |it| {
            format!("{}/{}", it.ctype(), it.subtype().unwrap_or_default()).to_lowercase()
        });
        let disposition = part.content_disposition().map(|it| it.ctype()).unwrap_or_default();
        let text = || mime::text(raw, part);
        match kind.split_once('/').unwrap_or_default() {
            _ if disposition.eq_ignore_ascii_case("reaction") => self.has_reaction = true,
            (_, "delivery-status" | "global-delivery-status") => {
                self.statuses.push(text().to_lowercase());
            }
            ("message", _) | (_, "rfc822-headers") => self.add_returned(&enclosed(text()), depth),
            ("text", "html") => self.add_text(&html_to_text(&text()), depth),
            // A multipart is left whole if its boundary is wrong.
            ("text" | "multipart", _) => self.add_text(&text(), depth),
            _ => {}
        }
        self.types.push(kind);
    }

    fn add_text(&mut self, text: &str, depth: usize) {
        let (words, returned) = text.split_at(start_of_headers(text).unwrap_or(text.len()));
        let words = words.to_lowercase();
        // `>>>` is how Sendmail shows its side of a conversation.
        let (quoted, own): (Vec<_>, Vec<_>) =
            words.lines().partition(|line| line.starts_with('>') && !line.starts_with(">>> "));
        self.own.push(own.join("\n"));
        self.other.push(quoted.join("\n"));
        if !returned.is_empty() {
            self.add_returned(returned, depth);
        }
    }

    fn add_returned(&mut self, mail: &str, depth: usize) {
        let mail = mail.trim_start();
        self.returned.push(mail.to_lowercase());
        if let Some(depth) = depth.checked_sub(1) {
            let inner = Self::within(mail.as_bytes(), depth);
            self.other.extend(
                [inner.own, inner.statuses, inner.returned, inner.other].into_iter().flatten(),
            );
        }
    }
}

/// The parser finds no end to an enclosed mail in base64, which is therefore still encoded.
fn enclosed(text: String) -> String {
    let encoded = text.split("\n--").next().filter(|it| !it.contains(':'));
    let mail = encoded.and_then(|it| base64_decode(it.as_bytes()));
    mail.map_or(text, |mail| String::from_utf8_lossy(&mail).into_owned())
}

/// Where a mail begins that is copied into `text`: at the first run of headers that tells its origin.
fn start_of_headers(text: &str) -> Option<usize> {
    let (mut offset, mut run) = (0, None);
    for line in text.split_inclusive('\n') {
        let name = line.split_once(':').map(|(name, _)| name.to_ascii_lowercase());
        match name.filter(|name| name.bytes().all(|it| it.is_ascii_alphanumeric() || it == b'-')) {
            Some(name) if matches!(name.as_str(), "received" | "return-path" | "from") => {
                return run.or(Some(offset));
            }
            Some(_) => run = run.or(Some(offset)),
            None if line.starts_with([' ', '\t']) && !line.trim().is_empty() => {}
            None => run = None,
        }
        offset += line.len();
    }
    // Outlook, whose headers are in its user's language, draws a line above them.
    text.find("________________________________")
}

/// The name and unfolded value of each field in `text`. Any other line has an empty name.
pub fn fields(text: &str) -> impl Iterator<Item = (&str, String)> {
    let mut lines = text.lines().peekable();
    std::iter::from_fn(move || {
        let Some((name, value)) = lines.next()?.split_once(':') else {
            return Some(("", String::new()));
        };
        let is_folded = |line: &&str| line.starts_with([' ', '\t']) && !line.trim().is_empty();
        let folded = std::iter::from_fn(|| lines.next_if(is_folded));
        Some((name.trim(), std::iter::once(value).chain(folded).collect()))
    })
}
