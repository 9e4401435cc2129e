//! One mail, as far as it can be read before its game is known.

use chrono::{DateTime, Utc};
use mail_parser::{HeaderValue, Message, MessageParser, MessagePart};

use super::parts::Parts;
use super::passage::{Author, Passage};
use super::petition::ClubLetter;
use super::refusal::Refusal;
use super::request::{self, Request};
use super::{codes, landmarks};
use crate::dice::{sha256, words};
use crate::mail::automatic::{self, Automatic};
use crate::orders::{Field, Likeness, Shape, Vocabulary, tidy};
use crate::record::Code;
use crate::report::mime::{MAX_BYTES, MAX_HEADER_BYTES, without_envelope};

/// None of it is trusted yet.
pub struct Incoming {
    /// In hex. It is the same each time the mail is delivered, by whatever route.
    pub id: String,
    /// The sender's address, in lower case.
    pub from: Option<String>,
    pub subject: String,
    /// When it was written, by its sender's clock.
    pub written: Option<DateTime<Utc>>,
    /// That time as it stands in the header, as words for the dice.
    pub minute: Option<String>,
    /// The ids of the mails that it answers, without angle brackets.
    pub references: Vec<String>,
    /// Every code in it, once each, and those that are not quoted first.
    pub codes: Vec<Code>,
    pub game: Option<String>,
    /// The turn of the report or note that it answers.
    pub turn: Option<u32>,
    pub automatic: Option<Automatic>,
    /// The sender's name.
    name: Option<String>,
    parts: Result<Parts, Refusal>,
}

impl Incoming {
    /// Takes any bytes at all. `size` is that of the whole mail, of which `raw` may be the start.
    pub fn read(raw: &[u8], size: u64) -> Self {
        let is_whole = size.max(raw.len() as u64) <= MAX_BYTES as u64;
        let raw = without_envelope(raw);
        let (head, body) = split_head(raw);
        let head = MessageParser::default().parse_headers(head).unwrap_or_else(headerless);
        let from = head.from().and_then(|from| from.first());
        let subject = tidy(head.subject().unwrap_or_default());
        let parts = if is_whole { Parts::read(raw) } else { Err(Refusal::TooLarge) };
        let texts: Vec<&str> = parts.iter().flat_map(Parts::texts).collect();
        let typed: Vec<String> = texts.iter().map(|text| super::quotation::typed(text)).collect();
        let other = parts.iter().flat_map(|parts| &parts.other).chain([&subject]);
        let (game, turn) = answered(&texts, &subject);
        Self {
            id: fingerprint(&head, body),
            from: from.and_then(|from| Some(tidy(from.address()?).to_lowercase())),
            name: from.and_then(|from| from.name()).map(tidy),
            written: head.date().and_then(|date| DateTime::from_timestamp(date.to_timestamp(), 0)),
            minute: head.date().and_then(|it| words::sent(it.day, it.month, it.hour, it.minute)),
            references: [head.references(), head.in_reply_to()].into_iter().flat_map(ids).collect(),
            codes: codes::all(
                typed.iter().map(String::as_str).chain(texts).chain(other.map(String::as_str)),
            ),
            automatic: automatic::recognise(&head, raw),
            game,
            turn,
            subject,
            parts,
        }
    }

    /// What the sender asks for. Orders that name no code are given `code`.
    pub fn request(&self, vocabulary: &Vocabulary, code: Option<Code>) -> Request {
        let parts = match &self.parts {
            Ok(parts) => parts,
            Err(refusal) => return Request::refused(refusal),
        };
        let author = Author { address: self.from.as_deref(), name: self.name.as_deref() };
        let files: Vec<_> =
            parts.files.iter().map(|file| Passage::attachment(file, vocabulary)).collect();
        let has_orders = files.iter().any(Passage::has_orders);
        let bodies = parts.bodies.iter();
        let bodies: Vec<_> =
            bodies.map(|text| Passage::body(text, author, has_orders, vocabulary)).collect();
        let mut request = request::settle(&bodies, &files, &self.subject, code);
        request.minute.clone_from(&self.minute);
        if let Some(refusal) = &parts.misencoded {
            request.problems = vec![refusal.to_string()];
        }
        if parts.cut_short {
            request.problems = vec![Refusal::CutShort.to_string()];
        }
        let is_vague = |line: &String| vocabulary.likeness(line) < Likeness::Strong;
        request.is_obscure = request.orders.as_ref().is_some_and(|orders| {
            orders.sentences().next().is_some() && orders.sentences().all(is_vague)
        });
        request.without_codes(&self.codes)
    }

    /// Whether nothing shows for certain that a program sent it.
    pub fn is_from_a_person(&self) -> bool {
        matches!(self.automatic, None | Some(Automatic::Suspected))
    }

    /// What the sender asks of the club.
    pub fn club_letter(&self) -> ClubLetter {
        let body = self.parts.iter().flat_map(|parts| &parts.bodies).next();
        ClubLetter::read(body.map_or("", String::as_str), &self.subject)
    }

    /// The turn of the report that it answers, if it answers one.
    pub fn report(&self) -> Option<u32> {
        landmarks::subject(&self.subject)?.1.filter(|&turn| Some(turn) == self.turn)
    }

    /// The subject, as it may be shown to someone else.
    pub fn subject_without_codes(&self) -> String {
        codes::hidden(&self.subject, &self.codes)
    }
}

/// The game and turn that the quotation names, or else the subject, or else a form.
fn answered(texts: &[&str], subject: &str) -> (Option<String>, Option<u32>) {
    let lines = || texts.iter().flat_map(|text| text.lines());
    let field = |field: Field| {
        let named = lines().filter(|line| line.contains(':')).map(|it| it.trim_matches(['>', ' ']));
        let line = named.take(5000).find(|line| Shape::of(line) == Shape::Field(field))?;
        Some(line.split_once(':')?.1.trim_matches([' ', '"']))
    };
    let (game, turn) = lines().find_map(landmarks::subtitle).unzip();
    let (tag, titled) = landmarks::subject(subject).unzip();
    let on_form = || field(Field::Turn)?.parse::<u32>().ok()?.checked_sub(1);
    (
        game.or(tag).or_else(|| field(Field::Game).map(String::from)),
        turn.or(titled.flatten()).or_else(on_form),
    )
}

/// A message's accessors take for granted that it has a first part.
fn headerless<'a>() -> Message<'a> {
    Message { parts: vec![MessagePart::default()], ..Message::default() }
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

/// Relays add headers and change line ends, so neither counts. Journals hold these hashes.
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

fn ids(header: &HeaderValue<'_>) -> Vec<String> {
    header.as_text_list().unwrap_or_default().iter().map(|id| tidy(id)).collect()
}
