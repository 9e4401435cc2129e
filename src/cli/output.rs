//! Printing a result or an error, for a person or for a script.

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use anstream::{AutoStream, ColorChoice};
use anstyle::AnsiColor;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde::Serialize;
use serde_json::{Value, json};

use crate::host::{Error, Result};
use crate::record::to_value;
use crate::store::{self, FileError};

/// The words with which a line gives a verdict, and their colours.
const VERDICTS: [(&str, AnsiColor); 5] = [
    ("ACCEPTED", AnsiColor::Green),
    ("VERIFIED", AnsiColor::Green),
    ("NOTHING FALSE FOUND", AnsiColor::Yellow),
    ("NOT ACCEPTED", AnsiColor::Red),
    ("Verification failed", AnsiColor::Red),
];

/// What a command has to say, in both forms.
pub struct Output {
    json: Value,
    plain: Vec<u8>,
    /// For a person, when the output itself is a file.
    remarks: String,
    exit_code: u8,
}

impl Output {
    pub const REFUSED: u8 = 1;
    pub const MISUSED: u8 = 2;
    pub const WAITING: u8 = 4;
    pub const FAILED: u8 = 5;
    pub const UNPROVED: u8 = 6;

    pub fn new(json: impl Serialize, plain: impl Into<Vec<u8>>) -> Self {
        Self { json: to_value(&json), plain: plain.into(), remarks: String::new(), exit_code: 0 }
    }

    /// A file's text, which the JSON gives as `text`.
    pub fn text(text: String) -> Self {
        Self::new(json!({ "text": text }), text)
    }

    /// Lines for a person. Whatever they quote cannot command a terminal.
    pub fn lines(json: impl Serialize, lines: impl IntoIterator<Item = String>) -> Self {
        Self::new(json, coloured(joined(lines), AutoStream::choice(&io::stdout())))
    }

    /// With lines for stderr.
    pub fn remarking(self, lines: impl IntoIterator<Item = String>) -> Self {
        Self { remarks: joined(lines), ..self }
    }

    /// Saves `contents` where the user asked, and says so.
    pub fn saved(path: &Path, contents: &[u8]) -> Result<Self> {
        store::write(path, contents)?;
        let path = path.display().to_string();
        Ok(Self::lines(json!({ "written": [path] }), [format!("Wrote {path}")]))
    }

    pub fn exiting(self, exit_code: u8, condition: bool) -> Self {
        if condition { Self { exit_code, ..self } } else { self }
    }

    /// A reader that has stopped listening, such as `head`, is no error.
    pub fn print(self, json: bool) -> ExitCode {
        let bytes = if json { format!("{:#}\n", self.json).into_bytes() } else { self.plain };
        if !json {
            let _ = write!(io::stderr(), "{}", self.remarks);
        }
        let mut stdout = io::stdout().lock();
        match stdout.write_all(&bytes).and_then(|()| stdout.flush()) {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                fail(&FileError::on("write", Path::new("standard output"))(error).into(), false)
            }
            _ => self.exit_code.into(),
        }
    }
}

pub fn fail(error: &Error, json: bool) -> ExitCode {
    let exit_code = error.exit_code();
    if json {
        return Output::new(error_json(error), "").exiting(exit_code, true).print(true);
    }
    // If even stderr is closed, the exit code is all that is left to say it with.
    let text = coloured(joined([error.to_string()]), AutoStream::choice(&io::stderr()));
    let _ = write!(io::stderr(), "{text}");
    exit_code.into()
}

pub fn error_json(error: &Error) -> Value {
    let mut json = json!({ "error": error.to_string(), "exit_code": error.exit_code() });
    match error {
        Error::Refused(refusals) => {
            let faults = refusals.iter().flat_map(|refusal| {
                refusal.faults.iter().map(|fault| {
                    let mut fault = to_value(fault);
                    fault["file"] = refusal.file.as_str().into();
                    fault
                })
            });
            json["faults"] = faults.collect();
        }
        Error::Unverified(failure) => {
            json["turn"] = failure.turn.into();
            json["field"] = failure.field.as_str().into();
            json["signer"] = failure.signer.clone().into();
            json["blame"] = failure.blame.clone().into();
        }
        Error::Usage(_) | Error::File(_) => {}
    }
    json
}

fn joined(lines: impl IntoIterator<Item = String>) -> String {
    lines.into_iter().map(|line| printable(&line) + "\n").collect()
}

/// Colours the verdicts, if the stream is a terminal and its user has not set `NO_COLOR`.
fn coloured(text: String, choice: ColorChoice) -> String {
    // An old Windows console would print the escapes.
    if choice == ColorChoice::Never || cfg!(windows) && std::env::var_os("WT_SESSION").is_none() {
        return text;
    }
    let colour = |line: &str| {
        let verdict = VERDICTS.iter().find_map(|&(words, colour)| {
            let style = colour.on_default().bold();
            Some(format!("{style}{words}{style:#}{}", line.strip_prefix(words)?))
        });
        verdict.unwrap_or_else(|| line.into())
    };
    text.split_inclusive('\n').map(colour).collect()
}

fn printable(text: &str) -> String {
    text.replace(|letter: char| letter.is_control() && letter != '\n', " ")
}

/// `text` wrapped for a terminal, with `first` before its first line and the rest aligned under it.
pub fn wrapped(first: &str, text: &str) -> String {
    let rest = " ".repeat(first.chars().count());
    let options = textwrap::Options::new(79)
        .break_words(false)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::fill(text, options.initial_indent(first).subsequent_indent(&rest))
}

/// A heading and its items, or nothing if there are none.
pub fn list(heading: &str, items: impl IntoIterator<Item = impl AsRef<str>>) -> Option<String> {
    let items: Vec<String> = items.into_iter().map(|item| wrapped("  - ", item.as_ref())).collect();
    (!items.is_empty()).then(|| format!("\n{heading}\n{}", items.join("\n")))
}

/// A path as it must be typed in a shell.
pub fn typed(path: &Path) -> String {
    let text = path.display().to_string();
    let plain = |letter: char| letter.is_alphanumeric() || "/\\._-+:".contains(letter);
    if text.chars().all(plain) { text } else { format!("'{}'", text.replace('\'', r"'\''")) }
}

/// Shows on stderr if that is a terminal, and clears itself when dropped.
pub fn progress_bar(length: Option<u64>, unit: &str) -> ProgressBar {
    let (bar, template) = match length {
        Some(length) => {
            (ProgressBar::new(length), format!("{{bar:40}} {{pos}}/{{len}} {unit}, {{eta}} left"))
        }
        None => (ProgressBar::new_spinner(), format!("{{spinner}} {{pos}} {unit}")),
    };
    let style =
        ProgressStyle::with_template(&template).unwrap_or_else(|_| ProgressStyle::default_bar());
    bar.with_style(style).with_finish(ProgressFinish::AndClear)
}
