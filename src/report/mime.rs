//! Taking a mail apart, at a cost that no mail can drive up.

use encoding_rs::UTF_8;
use mail_parser::decoders::base64::base64_decode;
use mail_parser::decoders::charsets::DecoderFnc;
use mail_parser::decoders::charsets::map::charset_decoder;
use mail_parser::{HeaderName, Message, MessageParser, MessagePart, MimeHeaders};

use super::Mailbox;

/// A larger mail is refused unread.
pub const MAX_BYTES: usize = 10 << 20;
/// Of the mail's own headers, and likewise of its parts' types and names together.
pub const MAX_HEADER_BYTES: usize = 256 << 10;
/// A part takes a level of nesting at most, so this bounds the depth too.
const MAX_PARTS: usize = 200;
const MAX_LINES: usize = 250_000;

/// What a mail has too much of, to follow "more than".
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Excess {
    #[error("{} MiB", MAX_BYTES >> 20)]
    Bytes,
    #[error("{MAX_LINES} lines")]
    Lines,
    #[error("{MAX_PARTS} parts")]
    Parts,
    #[error("{} KiB of headers", MAX_HEADER_BYTES >> 10)]
    Headers,
}

/// The parts of a message, or `None` if it is not one. Their bodies are for [`body`] to decode: a
/// parser that decoded them would go on to parse enclosed mails that nothing has measured.
pub fn parse(raw: &[u8]) -> Result<Option<Message<'_>>, Excess> {
    measure(raw)?;
    let parser = MessageParser::new()
        .header_content_type(HeaderName::ContentType)
        .header_content_type(HeaderName::ContentDisposition)
        .default_header_ignore();
    match parser.parse(raw) {
        Some(message) if message.parts.len() > MAX_PARTS => Err(Excess::Parts),
        message => Ok(message),
    }
}

/// Counts whatever could cost the parser its memory or its stack, before it starts.
fn measure(raw: &[u8]) -> Result<(), Excess> {
    if raw.len() > MAX_BYTES {
        return Err(Excess::Bytes);
    }
    if raw.iter().filter(|&&byte| byte == b'\n').count() > MAX_LINES {
        return Err(Excess::Lines);
    }
    let (mut types, mut header_bytes) = (0, 0);
    for line in squeezed(raw).lines() {
        let (typed, placed) = (line.find("content-type:"), line.find("content-disposition:"));
        types += usize::from(typed.is_some());
        header_bytes += typed.into_iter().chain(placed).min().map_or(0, |at| line.len() - at);
    }
    if types > MAX_PARTS {
        return Err(Excess::Parts);
    }
    if header_bytes > MAX_HEADER_BYTES { Err(Excess::Headers) } else { Ok(()) }
}

/// Each header on one line and as the parser reads its name: in lower case, without spaces.
fn squeezed(raw: &[u8]) -> String {
    let mut text = String::with_capacity(raw.len());
    for line in raw.split(|&byte| byte == b'\n') {
        if !matches!(line, [b' ' | b'\t', ..]) {
            text.push('\n');
        }
        let marks = line.iter().filter(|byte| !byte.is_ascii_whitespace());
        text.extend(marks.map(|&byte| if byte.is_ascii() { char::from(byte) } else { '?' }));
    }
    text.make_ascii_lowercase();
    text
}

/// The bytes of a part of `raw`, with their transfer encoding undone.
pub fn body(raw: &[u8], part: &MessagePart<'_>) -> Vec<u8> {
    let slice = |start: u32, end: u32| raw.get(start as usize..end as usize).unwrap_or_default();
    let sent = slice(part.offset_body, part.offset_end);
    let header = part.headers.iter().rfind(|it| it.name == HeaderName::ContentTransferEncoding);
    let encoding = header.map(|it| slice(it.offset_start, it.offset_end).trim_ascii());
    match encoding.unwrap_or_default().to_ascii_lowercase().as_slice() {
        b"base64" => base64_decode(sent).unwrap_or_else(|| sent.to_vec()),
        b"quoted-printable" => encodify::qp::BINARY.decode(sent).unwrap_or(sent.into()).into(),
        _ => sent.to_vec(),
    }
}

/// The text of a part of `raw`, in the charset that it declares or else in UTF-8.
pub fn text(raw: &[u8], part: &MessagePart<'_>) -> String {
    let bytes = body(raw, part);
    charset(part).map_or_else(|| UTF_8.decode(&bytes).0.into(), |decode| decode(&bytes))
}

/// The decoder for a part that declares a known charset other than UTF-8.
pub fn charset(part: &MessagePart<'_>) -> Option<DecoderFnc> {
    charset_decoder(part.content_type()?.attribute("charset")?.as_bytes())
}

/// The named attachments of a message. Anything that is not a message has none.
#[cfg(test)]
pub fn attachments(raw: &[u8]) -> Result<Vec<(String, Vec<u8>)>, Excess> {
    let message = parse(raw)?;
    let parts = message.iter().flat_map(Message::attachments);
    Ok(parts.filter_map(|it| Some((it.attachment_name()?.to_owned(), body(raw, it)))).collect())
}

/// Whether `raw` begins as a mail does, with or without the line that an mbox puts before one.
pub fn is_mail(raw: &[u8]) -> bool {
    let names = [HeaderName::Date, HeaderName::MimeVersion, HeaderName::MessageId];
    let head = head(raw);
    head.is_some_and(|head| head.headers().iter().any(|header| names.contains(&header.name)))
        || correspondents(raw).0.is_some()
}

/// The headers of a message.
pub fn head(raw: &[u8]) -> Option<Message<'_>> {
    let raw = without_envelope(raw);
    MessageParser::default().parse_headers(raw.get(..MAX_HEADER_BYTES).unwrap_or(raw))
}

/// procmail and mbox files put a `From ` line above the headers.
pub fn without_envelope(raw: &[u8]) -> &[u8] {
    let raw = raw.strip_prefix("\u{feff}".as_bytes()).unwrap_or(raw).trim_ascii_start();
    match raw.strip_prefix(b"From ") {
        Some(rest) => rest.splitn(2, |&byte| byte == b'\n').nth(1).unwrap_or_default(),
        None => raw,
    }
}

/// The sender of a message, and its first recipient.
pub fn correspondents(raw: &[u8]) -> (Option<Mailbox>, Option<Mailbox>) {
    let Some(message) = head(raw) else { return (None, None) };
    let mailbox = |list: Option<&mail_parser::Address<'_>>| {
        let first = list?.first()?;
        format!("{} <{}>", first.name().unwrap_or_default(), first.address()?).parse().ok()
    };
    (mailbox(message.from()), mailbox(message.to()))
}
