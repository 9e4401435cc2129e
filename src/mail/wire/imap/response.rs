//! What an IMAP server says (RFC 3501, 7), read so that no bytes at all can cause a panic.
//! The `imap` and `imap-proto` crates both panic on responses that servers really give.

use std::io::{self, BufRead, ErrorKind, Read};

const STATUSES: [&str; 4] = ["OK", "NO", "BAD", "BYE"];

pub enum Response {
    /// The server waits for the rest of the command.
    Continue,
    /// `tag` is `*` for a remark, or else the command's, which this ends. `status` is in capitals.
    Status { tag: String, status: String, text: String },
    /// What follows the `*`.
    Data(Vec<Token>),
}

/// Lists are left flat, so their depth costs no stack.
#[derive(Debug, PartialEq, Eq)]
pub enum Token {
    Open,
    Close,
    Atom(String),
    /// A quoted string or a literal.
    Bytes(Vec<u8>),
}

impl Token {
    pub fn is(&self, word: &str) -> bool {
        matches!(self, Self::Atom(atom) if atom.eq_ignore_ascii_case(word))
    }

    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Atom(atom) => Some(atom),
            Self::Bytes(bytes) => str::from_utf8(bytes).ok(),
            Self::Open | Self::Close => None,
        }
    }
}

impl Response {
    pub fn read(source: &mut impl BufRead) -> io::Result<Self> {
        let mut line = read_line(source)?;
        let text = String::from_utf8_lossy(&line);
        let mut words = text.splitn(3, ' ');
        let [tag, status, rest] = [(); 3].map(|()| words.next().unwrap_or_default());
        let status = status.to_ascii_uppercase();
        if tag.starts_with('+') {
            return Ok(Self::Continue);
        }
        if tag != "*" || STATUSES.contains(&status.as_str()) {
            return Ok(Self::Status { tag: tag.into(), status, text: rest.into() });
        }
        line.remove(0);
        let mut data = Vec::new();
        while let Some((before, length)) = announced_literal(&line) {
            let mut literal = Vec::new();
            source.take(length).read_to_end(&mut literal)?;
            data.extend(tokens(before).chain([Token::Bytes(literal)]));
            line = read_line(source)?;
        }
        data.extend(tokens(&line));
        Ok(Self::Data(data))
    }
}

/// Without its ending.
fn read_line(source: &mut impl BufRead) -> io::Result<Vec<u8>> {
    let mut line = Vec::new();
    source.read_until(b'\n', &mut line)?;
    if line.pop() != Some(b'\n') {
        return Err(io::Error::new(ErrorKind::UnexpectedEof, "its answer broke off"));
    }
    line.pop_if(|byte| *byte == b'\r');
    Ok(line)
}

/// What comes before a closing `{length}`, and that length.
fn announced_literal(line: &[u8]) -> Option<(&[u8], u64)> {
    let mut parts = line.strip_suffix(b"}")?.rsplitn(2, |&byte| byte == b'{');
    let length = str::from_utf8(parts.next()?).ok()?.parse().ok()?;
    Some((parts.next()?, length))
}

pub fn tokens(line: &[u8]) -> impl Iterator<Item = Token> {
    let mut bytes = line.iter().copied().peekable();
    std::iter::from_fn(move || {
        let mut word = Vec::new();
        Some(match bytes.find(|&byte| byte != b' ')? {
            b'(' => Token::Open,
            b')' => Token::Close,
            b'"' => loop {
                match bytes.next()? {
                    b'"' => break Token::Bytes(word),
                    b'\\' => word.extend(bytes.next()),
                    byte => word.push(byte),
                }
            },
            first => {
                word.push(first);
                while let Some(byte) = bytes.next_if(|byte| !b" ()".contains(byte)) {
                    word.push(byte);
                }
                Token::Atom(String::from_utf8_lossy(&word).into_owned())
            }
        })
    })
}

/// The first value, which may be a whole list, and what follows it.
pub fn first_value(tokens: &[Token]) -> Option<(&[Token], &[Token])> {
    let mut depth = 0_isize;
    let last = tokens.iter().position(|token| {
        depth += isize::from(*token == Token::Open) - isize::from(*token == Token::Close);
        depth == 0
    })?;
    tokens.split_at_checked(last + 1)
}

/// The attributes of one message, in a `FETCH` response.
pub struct Fetched<'a>(Vec<(&'a str, &'a [Token])>);

impl<'a> Fetched<'a> {
    /// `None` for any other response, and for one that is garbled.
    pub fn parse(data: &'a [Token]) -> Option<Self> {
        let [_, kind, Token::Open, pairs @ .., Token::Close] = data else { return None };
        let (mut rest, mut attributes) = (kind.is("FETCH").then_some(pairs)?, Vec::new());
        while let [Token::Atom(name), values @ ..] = rest {
            let (value, after) = first_value(values)?;
            attributes.push((name.as_str(), value));
            rest = after;
        }
        rest.is_empty().then_some(Self(attributes))
    }

    pub fn text(&self, name: &str) -> Option<&'a str> {
        self.0.iter().find(|it| it.0.eq_ignore_ascii_case(name))?.1.first()?.text()
    }

    pub fn uid(&self) -> Option<u32> {
        self.text("UID")?.parse().ok()
    }

    /// Whichever part of the message was asked for.
    pub fn body(&self) -> Option<&'a [u8]> {
        self.0.iter().find_map(|&(name, value)| match value {
            [Token::Bytes(body)] if name.to_ascii_uppercase().starts_with("BODY[") => {
                Some(body.as_slice())
            }
            _ => None,
        })
    }
}
