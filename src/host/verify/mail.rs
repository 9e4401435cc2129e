//! What an audit can use in one mail: its signed files, its form and its text.

use mail_parser::{MessagePart, MimeHeaders, PartType};

use super::split;
use crate::host::folder::papers;
use crate::host::{Error, Result};
use crate::orders::{Problem, Sheet};
use crate::record::Code;
use crate::report::OWN_HEADER;
use crate::report::mime::{self, Excess};
use crate::store::Folder;

/// How many times over a mail may have been forwarded as an attachment.
const DEEPEST: usize = 4;

/// One message, without any that it encloses.
#[derive(Default)]
pub struct Mail {
    pub signed: Vec<Vec<u8>>,
    /// That of the form attached.
    pub code: Option<Code>,
    /// Whether Herald wrote it. Anything else may quote a report as it likes.
    pub is_heralds: bool,
    /// Each version of its body.
    pub bodies: Vec<Body>,
}

pub enum Body {
    Plain(String),
    Html(String),
}

impl Mail {
    /// The message and all that it encloses.
    pub fn read_all(raw: &[u8]) -> Result<Vec<Self>, Excess> {
        let mut all = Vec::new();
        Self::read(raw, DEEPEST, &mut all).map(|()| all)
    }

    fn read(raw: &[u8], depth: usize, all: &mut Vec<Self>) -> Result<(), Excess> {
        let raw = mime::without_envelope(raw);
        let Some(message) = mime::parse(raw)? else { return Ok(()) };
        let is_heralds = mime::head(raw).is_some_and(|head| head.header(OWN_HEADER).is_some());
        let mut mail = Self { is_heralds, ..Self::default() };
        for part in &message.parts {
            match part.attachment_name() {
                _ if is_enclosure(part) && depth > 0 => {
                    Self::read(&mime::body(raw, part), depth - 1, all)?;
                }
                Some(papers::FORM) => {
                    let code = Sheet::read(&mime::body(raw, part)).0.code;
                    mail.code = code.and_then(|line| line.item.parse().ok());
                }
                Some(name) if is_signed(name) => {
                    mail.signed.extend(documents(&mime::body(raw, part)))
                }
                None if matches!(part.body, PartType::Text(_)) => {
                    mail.bodies.push(Body::Plain(mime::text(raw, part)));
                }
                None if matches!(part.body, PartType::Html(_)) => {
                    mail.bodies.push(Body::Html(mime::text(raw, part)));
                }
                _ => {}
            }
        }
        all.push(mail);
        Ok(())
    }
}

fn is_enclosure(part: &MessagePart<'_>) -> bool {
    let is_saved = |name: &str| name.to_ascii_lowercase().ends_with(".eml");
    part.is_content_type("message", "rfc822") || part.attachment_name().is_some_and(is_saved)
}

fn is_signed(name: &str) -> bool {
    let names = [Folder::STATE, Folder::MOVE, Folder::OFFER, Folder::CLAIM, "notice"];
    let stems = names.map(|name| name.trim_end_matches(".yaml"));
    name.ends_with(".yaml") && stems.into_iter().any(|stem| name.starts_with(stem))
}

/// What cannot be cut up is left whole, to be refused for what it is.
fn documents(file: &[u8]) -> Vec<Vec<u8>> {
    match split::documents(file) {
        Ok(parts) if parts.len() > 1 => {
            parts.iter().map(|part| file[part.start as usize..part.end as usize].into()).collect()
        }
        _ => vec![file.into()],
    }
}

/// The signed documents of a mail, or of a file that is no mail.
pub fn signed_files(name: &str, file: &[u8]) -> Result<Vec<Vec<u8>>> {
    if !mime::is_mail(file) {
        return Ok(documents(file));
    }
    let mails = Mail::read_all(file).map_err(|excess| too_much(name, excess))?;
    Ok(mails.into_iter().flat_map(|mail| mail.signed).collect())
}

pub fn too_much(name: &str, excess: Excess) -> Error {
    let cause = format!("It has more than {excess}, so it was not read.");
    let problem = Problem::new(cause, "Save the mail's attachments, and name those.");
    Error::refused(name, vec![problem.unreadable(None)])
}
