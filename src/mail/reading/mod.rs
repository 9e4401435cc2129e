//! Making sense of one raw mail, with no file, clock or game.
//!
//! [`parts`] turns MIME into text, [`quotation`] tells new lines from quoted ones, [`passage`]
//! finds what each text offers, and [`request`] settles what the mail as a whole asks for.
//!
//! Two rules decide every doubt: quoted text is never taken for new orders, and a line that might
//! be an order is refused aloud rather than dropped.

mod codes;
mod command;
mod decoding;
mod draft;
mod forms;
mod html;
mod incoming;
mod landmarks;
mod line;
mod parts;
mod passage;
mod prose;
mod quotation;
mod refusal;
mod request;
mod sorting;
#[cfg(test)]
mod tests;

use mail_parser::{HeaderValue, Message, MessageParser, MessagePart};

pub use incoming::{Auto, Body, Incoming, Request, Source};
use parts::Parts;
use passage::{Passage, Thread};
use refusal::Refusal;

use super::automatic::{self, Automatic};
use crate::dice::sha256;
use crate::orders::tidy;
use crate::report::mime::{MAX_BYTES, MAX_HEADER_BYTES};

/// How every Message-ID that Herald makes ends.
const OWN_DOMAIN: &str = "@herald.invalid";

/// Understands any bytes at all, if only as [`Request::Unusable`].
pub fn read(raw: &[u8]) -> Incoming {
    let raw = without_envelope(raw);
    let (head, body) = split_head(raw);
    let head = MessageParser::default().parse_headers(head).unwrap_or_else(headerless);
    let from = head.from().and_then(|from| from.first()?.address());
    let mut incoming = Incoming {
        id: fingerprint(&head, body),
        message_id: head.message_id().map(tidy),
        from: from.map(tidy),
        subject: tidy(head.subject().unwrap_or_default()),
        references: references(&head),
        codes: Vec::new(),
        game: None,
        turn: None,
        talk: Vec::new(),
        body: Body::TooLarge { limit: MAX_BYTES },
    };
    let parts = (raw.len() <= MAX_BYTES).then(|| Parts::read(raw));
    let kind = automatic::recognise(&head, raw).map(|kind| match kind {
        Automatic::Reply | Automatic::Suspected => Auto::OutOfOffice,
        Automatic::List => Auto::List,
        Automatic::Own => Auto::Own,
        Automatic::Bounce(bounce) => Auto::Bounce {
            recipient: bounce.failed.into_iter().chain(bounce.mentioned).next(),
            diagnostic: bounce.status.map(|code| code.to_string()),
        },
    });
    match (kind, parts) {
        (Some(kind), _) => incoming.body = Body::Automatic(kind),
        (None, Some(Ok(parts))) => understand(&mut incoming, &parts),
        (None, Some(Err(refusal))) => incoming.body = Body::Request(refusal.into()),
        (None, None) => {}
    }
    if let Some((game, turn)) = landmarks::subject(&incoming.subject) {
        incoming.game.get_or_insert(game);
        incoming.turn = incoming.turn.or(turn);
    }
    incoming
}

fn understand(incoming: &mut Incoming, parts: &Parts) {
    let thread = Thread {
        answers_another: incoming.references.last().is_some_and(|id| !id.ends_with(OWN_DOMAIN)),
        sender: incoming.from.as_deref(),
    };
    let bodies: Vec<_> = parts.bodies.iter().map(|text| Passage::body(text, &thread)).collect();
    let files: Vec<_> = parts.files.iter().map(Passage::attachment).collect();

    let unquoted = bodies.iter().chain(&files).map(|passage| &passage.unquoted);
    let texts = unquoted.chain([&incoming.subject]).chain(&parts.bodies).chain(&parts.other);
    incoming.codes = codes::all(texts.map(String::as_str));

    let settled = request::settle(&bodies, &files, &incoming.subject, &incoming.codes);
    let report = parts.bodies.iter().flat_map(|text| text.lines()).find_map(landmarks::subtitle);
    let (game, turn) = report.unzip();
    incoming.game = settled.game.or(game);
    incoming.turn = settled.turn.or(turn);
    incoming.talk = settled.talk;
    incoming.body = Body::Request(match parts.cut_short {
        true => Refusal::CutShort.into(),
        false => settled.request,
    });
}

/// A message's accessors take for granted that it has a first part.
fn headerless<'a>() -> Message<'a> {
    Message { parts: vec![MessagePart::default()], ..Message::default() }
}

/// procmail and mbox files put a `From ` line above the headers.
fn without_envelope(raw: &[u8]) -> &[u8] {
    let raw = raw.strip_prefix("\u{feff}".as_bytes()).unwrap_or(raw).trim_ascii_start();
    match raw.strip_prefix(b"From ") {
        Some(rest) => rest.splitn(2, |&byte| byte == b'\n').nth(1).unwrap_or_default(),
        None => raw,
    }
}

/// The headers with the blank line after them, and the rest.
fn split_head(raw: &[u8]) -> (&[u8], &[u8]) {
    let mut length = 0;
    for line in raw.split_inclusive(|&byte| byte == b'\n') {
        length += line.len();
        if matches!(line, b"\n" | b"\r\n") || length >= MAX_HEADER_BYTES {
            break;
        }
    }
    raw.split_at(length.min(MAX_HEADER_BYTES))
}

/// Relays add headers and change line ends, so neither counts.
fn fingerprint(head: &Message<'_>, body: &[u8]) -> String {
    let headers = ["Message-ID", "From", "Date", "Subject"]
        .map(|name| tidy(head.header_raw(name).unwrap_or_default()));
    let lines = body.get(..MAX_BYTES).unwrap_or(body).split(|&byte| byte == b'\n');
    let mut kept = headers.join("\n").into_bytes();
    for line in lines.map(<[u8]>::trim_ascii_end).filter(|line| !line.is_empty()) {
        kept.push(b'\n');
        kept.extend_from_slice(line);
    }
    sha256(kept)
}

fn references(head: &Message<'_>) -> Vec<String> {
    let ids = |value: &HeaderValue<'_>| -> Vec<String> {
        value.as_text_list().unwrap_or_default().iter().map(|id| tidy(id)).collect()
    };
    let (mut all, parent) = (ids(head.references()), ids(head.in_reply_to()).pop());
    all.retain(|id| Some(id) != parent.as_ref());
    all.extend(parent);
    all
}
