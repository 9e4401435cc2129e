//! Giving an IMAP server one command at a time, and gathering its answer.

use std::io::{self, BufReader, Read, Write};

use super::response::{Response, Token, tokens};

/// The most that a server may say to one command, in MiB.
const LONGEST_ANSWER: u64 = 32;

/// A socket, with or without TLS.
pub trait Line: Read + Write {}

impl<T: Read + Write> Line for T {}

pub struct Connection<L = Box<dyn Line>> {
    line: BufReader<L>,
    commands: u64,
}

#[derive(Debug)]
pub enum Failure {
    /// `NO` or `BAD`, in these words. The connection is still in step.
    Refused(String),
    /// The connection is of no more use.
    Broken(io::Error),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Broken(error)
    }
}

/// All that was said to a command that succeeded. Its reader passes over what it does not know.
#[derive(Default)]
pub struct Answer {
    pub data: Vec<Vec<Token>>,
    /// What stood in brackets after each `OK`.
    codes: Vec<Vec<Token>>,
}

impl Answer {
    /// The rest of each response that begins with `kind`.
    pub fn each(&self, kind: &str) -> impl Iterator<Item = &[Token]> {
        self.data.iter().filter_map(move |data| after(kind, data))
    }

    pub fn code(&self, name: &str) -> Option<&[Token]> {
        self.codes.iter().find_map(|code| after(name, code))
    }

    pub fn offers(&self, capability: &str) -> bool {
        self.each("CAPABILITY").flatten().any(|offer| offer.is(capability))
    }
}

fn after<'a>(word: &str, tokens: &'a [Token]) -> Option<&'a [Token]> {
    tokens.split_first().filter(|(first, _)| first.is(word)).map(|(_, rest)| rest)
}

impl<L: Line> Connection<L> {
    pub fn new(line: L) -> Self {
        Self { line: BufReader::new(line), commands: 0 }
    }

    pub fn ask(&mut self, command: &str) -> Result<Answer, Failure> {
        self.ask_with(command, None)
    }

    /// `sequel` is sent when the server asks for more.
    pub fn ask_with(&mut self, command: &str, mut sequel: Option<&str>) -> Result<Answer, Failure> {
        self.commands += 1;
        let ours = format!("a{}", self.commands);
        self.say(&format!("{ours} {command}"))?;
        let (mut answer, mut allowance) = (Answer::default(), LONGEST_ANSWER << 20);
        loop {
            match self.hear(&mut allowance)? {
                Response::Data(data) => answer.data.push(data),
                Response::Continue => {
                    self.say(sequel.take().ok_or_else(|| garbled("a stray +"))?)?
                }
                Response::Status { tag, status, text } => match status.as_str() {
                    "OK" if tag == ours || tag == "*" => {
                        let code = text.strip_prefix('[').and_then(|text| text.split_once(']'));
                        answer.codes.extend(code.map(|it| tokens(it.0.as_bytes()).collect()));
                        if tag == ours {
                            return Ok(answer);
                        }
                    }
                    "NO" | "BAD" if tag == ours => return Err(Failure::Refused(text)),
                    // A warning, such as that of a mailbox near its quota.
                    "NO" | "BAD" if tag == "*" => {}
                    "BYE" => return Err(io::Error::other(format!("it hung up: {text}")).into()),
                    // Not quoted, since it may be a stray line of somebody's orders.
                    _ => return Err(garbled("a line that is not IMAP").into()),
                },
            }
        }
    }

    fn say(&mut self, words: &str) -> io::Result<()> {
        if words.contains(['\r', '\n', '\0']) {
            return Err(io::Error::other("a name or a password holds a line break"));
        }
        let line = self.line.get_mut();
        line.write_all(format!("{words}\r\n").as_bytes()).and_then(|()| line.flush())
    }

    fn hear(&mut self, allowance: &mut u64) -> io::Result<Response> {
        let mut source = (&mut self.line).take(*allowance);
        let response = Response::read(&mut source);
        *allowance = source.limit();
        response.map_err(|error| match allowance {
            0 => garbled(&format!("more than {LONGEST_ANSWER} MiB")),
            _ => error,
        })
    }
}

pub fn garbled(what: &str) -> io::Error {
    io::Error::other(format!("it answered with {what}"))
}

/// `text` as a command's argument.
pub fn string(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""))
}
