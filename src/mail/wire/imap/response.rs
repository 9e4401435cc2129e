//! Taking one response off the line, with `imap-codec`.

use std::io::{self, BufRead, ErrorKind};

use imap_codec::ResponseCodec;
use imap_codec::decode::Decoder;
use imap_codec::fragmentizer::Fragmentizer;
use imap_codec::imap_types::response::Response;

pub struct Heard {
    /// `None` if it is not understood.
    pub response: Option<Response<'static>>,
    pub first_line: String,
}

/// Reads all of a response even if it is not understood, so that the text of a mail is never
/// taken for the next one.
pub fn read(source: &mut impl BufRead) -> io::Result<Heard> {
    let line = read_line(source)?;
    let first_line = String::from_utf8_lossy(line.trim_ascii_end()).into_owned();
    if let response @ Some(Response::Status(_)) = decode_as_status(&first_line) {
        return Ok(Heard { response, first_line });
    }
    let mut fragments = Fragmentizer::without_max_message_size();
    fragments.enqueue_bytes(&line);
    while !fragments.is_message_complete() {
        if fragments.progress().is_none() {
            fragments.enqueue_bytes(&read_line(source)?);
        }
    }
    Ok(Heard { response: decode(fragments.message_bytes()), first_line })
}

/// A status is one line, even if it ends like the start of a literal. The grammar wants it to
/// have some text, all in ASCII, which not every server gives.
fn decode_as_status(line: &str) -> Option<Response<'static>> {
    decode(format!("{} .\r\n", line.replace(|it: char| !it.is_ascii(), "?")).as_bytes())
}

fn decode(bytes: &[u8]) -> Option<Response<'static>> {
    ResponseCodec::default().decode_static(bytes).ok().map(|(_, response)| response)
}

fn read_line(source: &mut impl BufRead) -> io::Result<Vec<u8>> {
    let mut line = Vec::new();
    source.read_until(b'\n', &mut line)?;
    // IMAP forbids NUL, yet a mail may hold one. Dovecot makes the same exchange.
    line.iter_mut().filter(|byte| **byte == 0).for_each(|byte| *byte = 0x80);
    match line.ends_with(b"\n") {
        true => Ok(line),
        false => Err(io::Error::new(ErrorKind::UnexpectedEof, "its answer broke off")),
    }
}
