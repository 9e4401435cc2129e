//! A page as a mail message, the same byte for byte each time it is made.

use chrono::{DateTime, Utc};
use mail_builder::MessageBuilder;
use mail_builder::headers::address::Address;
use mail_builder::headers::content_type::ContentType;
use mail_builder::headers::raw::Raw;
use mail_builder::mime::MimePart;

use super::html::{Replies, html_with_replies};
use super::link::reply_link;
use super::{Mailbox, Png, printable, text};
use crate::dice::sha256;
use crate::orders::Form;
use crate::page::Page;

/// Marks a mail as Herald's own, even after a relay has replaced its Message-ID.
pub const OWN_HEADER: &str = "X-Herald";

/// All that goes into one mail.
#[derive(Clone, Copy)]
pub struct Letter<'a> {
    pub from: Option<&'a Mailbox>,
    pub to: Option<&'a Mailbox>,
    pub subject: &'a str,
    pub date: DateTime<Utc>,
    /// Any text that all mail to one seat of one game shares. Only its hash is shown.
    pub thread: &'a str,
    /// Any text that sets this mail apart within its thread, such as a state's hash.
    pub id: &'a str,
    pub page: &'a Page,
    pub pictures: &'a [Png],
    /// The orders form, for a link that opens a reply to `from` with it.
    pub form: Option<&'a str>,
    /// YAML files by name, to arrive byte for byte.
    pub attachments: &'a [(String, &'a [u8])],
    /// Whether it is saved for a person to send, and so should open as a draft.
    pub unsent: bool,
}

impl<'a> Letter<'a> {
    /// One with its page's title for a subject, and nothing but that page.
    pub fn plain(
        from: &'a Mailbox,
        to: &'a Mailbox,
        date: DateTime<Utc>,
        thread: &'a str,
        id: &'a str,
        page: &'a Page,
    ) -> Self {
        let (from, to, subject) = (Some(from), Some(to), &page.title);
        Self {
            from,
            to,
            subject,
            date,
            thread,
            id,
            page,
            pictures: &[],
            form: None,
            attachments: &[],
            unsent: false,
        }
    }
}

/// The letter in the Internet message format.
pub fn eml(letter: &Letter<'_>) -> Vec<u8> {
    let (thread, id) = (thread_id(letter.thread), message_id(letter.thread, letter.id));
    let mut message = MessageBuilder::new();
    for (header, mailbox) in [("From", letter.from), ("To", letter.to)] {
        if let Some(mailbox) = mailbox {
            message =
                message.header(header, Address::new_address(mailbox.name(), mailbox.address()));
        }
    }
    if letter.unsent {
        message = message.header("X-Unsent", Raw::new("1"));
    }
    let mut bytes = Vec::new();
    message
        .subject(printable(letter.subject))
        .date(letter.date.timestamp())
        .message_id(id.as_str())
        .in_reply_to(thread.as_str())
        .references(thread.as_str())
        .header("Auto-Submitted", Raw::new("auto-generated"))
        .header(OWN_HEADER, Raw::new("1"))
        .body(body(letter, &id))
        .serialize(&mut bytes);
    bytes
}

/// What every letter with this `thread` refers to.
pub fn thread_id(thread: &str) -> String {
    identifier(thread)
}

/// The Message-ID of the letter with this `thread` and `id`.
pub fn message_id(thread: &str, id: &str) -> String {
    identifier(&format!("{} {id}", thread_id(thread)))
}

fn identifier(text: &str) -> String {
    format!("{:.32}@herald.invalid", sha256(text))
}

fn body<'a>(letter: &Letter<'a>, id: &str) -> MimePart<'a> {
    let plain = text(letter.page);
    let source = |name: &str| {
        letter.pictures.iter().any(|png| png.name == name).then(|| format!("cid:{name}.{id}"))
    };
    let link = |form: &str| reply_link(letter.from?, letter.subject, form);
    let replies = Replies {
        blank: letter.form.and_then(link),
        as_suggested: letter.form.and_then(|form| link(&Form::as_suggested(form))),
    };
    let rich = html_with_replies(letter.page, &source, &replies);
    // Nobody can put a hash of the text into the text, so no line of it can pass for a boundary.
    let attached: String = letter.attachments.iter().map(|(_, bytes)| sha256(bytes)).collect();
    let digest = sha256(format!("{plain}{rich}{attached}"));
    let multipart = |kind: &str| {
        let boundary = format!("{kind}-{digest:.24}");
        ContentType::new(format!("multipart/{kind}")).attribute("boundary", boundary)
    };

    let mut rich = MimePart::new("text/html", rich);
    if !letter.pictures.is_empty() {
        let pictures = letter.pictures.iter().map(|png| {
            let name = ContentType::new("inline").attribute("filename", png.file_name());
            let part =
                MimePart::new("image/png", &png.file[..]).header("Content-Disposition", name);
            part.cid(format!("{}.{id}", png.name))
        });
        let related = multipart("related").attribute("type", "text/html");
        rich = MimePart::new(related, Vec::from_iter([rich].into_iter().chain(pictures)));
    }
    let both =
        MimePart::new(multipart("alternative"), vec![MimePart::new("text/plain", plain), rich]);
    if letter.attachments.is_empty() {
        return both;
    }
    // A state is mostly base64 already, which this encoding does not swell by another third.
    let files = letter.attachments.iter().map(|(name, bytes)| {
        MimePart::new("application/yaml", encodify::qp::BINARY.encode(bytes))
            .transfer_encoding("quoted-printable")
            .attachment(printable(name).into_owned())
    });
    MimePart::new(multipart("mixed"), std::iter::once(both).chain(files).collect::<Vec<_>>())
}
