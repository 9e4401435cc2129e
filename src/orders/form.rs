//! The orders file as Herald writes it: blank for a player, or filled in by a bot or a signer.

use std::fmt;

use super::{Press, fold};
use crate::dice::sha256;
use crate::record::yaml::scalar;

/// A comment that a mail program wrapped would become an order, so comments stay short.
const HINT_WIDTH: usize = 56;

/// A comment that Herald prints on a form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    Salt,
    Orders,
    Disclosures,
    Amendment,
    /// The reply button could not hold what was to be in it.
    Emptied,
    /// On a blank form this stands above the standing orders, followed by their [`checksum`]. It is
    /// all that tells a form that was only quoted from one whose standing orders were changed.
    Standing,
}

impl Hint {
    /// Those that come by mail.
    pub const MAILED: [Self; 5] =
        [Self::Salt, Self::Orders, Self::Amendment, Self::Emptied, Self::Standing];

    pub fn text(self) -> &'static str {
        match self {
            Self::Salt => "Write a few words as your salt, and nothing else.",
            Self::Orders => "One order on each line. To give none, write pass.",
            Self::Disclosures => {
                "One order on each line. To give none, write pass. For a standing order to act in \
                 your own turn, repeat it here after the word disclose."
            }
            Self::Amendment => "With no orders here, your plan stays as it is.",
            Self::Emptied => "Write all your orders here, one on each line.",
            Self::Standing => "Standing orders last until changed.",
        }
    }
}

/// What to write on a form. [`Sheet::read`](super::Sheet::read) gives it back.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Form {
    pub game: String,
    pub turn: u32,
    pub player: String,
    /// Left off the form if empty.
    pub code: String,
    pub salt: String,
    pub key: Option<String>,
    pub signature: Option<String>,
    /// `None` leaves the orders blank, and an empty list passes.
    pub orders: Option<Vec<String>>,
    /// If empty, blank on a blank form and `[]` on a filled one.
    pub standing: Vec<String>,
    pub press: Vec<Press>,
    /// What stands above the orders.
    pub hint: Option<Hint>,
}

impl fmt::Display for Form {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", Self::BEGIN)?;
        field(f, "game", &self.game)?;
        writeln!(f, "turn: {}", self.turn)?;
        field(f, "player", &self.player)?;
        if !self.code.is_empty() {
            field(f, "code", &self.code)?;
        }
        field(f, "salt", &self.salt)?;
        for line in self.hint.iter().flat_map(|hint| textwrap::wrap(hint.text(), HINT_WIDTH)) {
            writeln!(f, "# {line}")?;
        }
        match &self.orders {
            Some(orders) => list(f, "orders", orders)?,
            None => {
                let printed = checksum(self.standing.iter().map(String::as_str));
                writeln!(f, "orders:\n  -\n# {} ({printed})", Hint::Standing.text())?;
            }
        }
        if self.orders.is_none() && self.standing.is_empty() {
            writeln!(f, "standing:")?;
        } else {
            list(f, "standing", &self.standing)?;
        }
        self.write_press(f)?;
        self.key.iter().try_for_each(|key| field(f, "key", key))?;
        self.signature.iter().try_for_each(|signature| field(f, "signature", signature))?;
        writeln!(f, "{}", Self::END)
    }
}

impl Form {
    /// The marks around a form. They are comments, so the form is still YAML.
    pub const BEGIN: &str = "# --- begin Herald orders ---";
    pub const END: &str = "# --- end Herald orders ---";

    /// The form in `text` with nothing left but its header, and room for orders.
    pub fn emptied(text: &str) -> String {
        let hint = Hint::Emptied.text();
        format!("{}# {hint}\norders:\n  -\n{}\n", Self::header(text), Self::END)
    }

    /// The lines of the form in `text` that say whose it is, and for which turn.
    pub fn header(text: &str) -> String {
        let form = text.lines().skip_while(|line| *line != Self::BEGIN);
        form.take_while(|line| !line.starts_with("salt:")).flat_map(|line| [line, "\n"]).collect()
    }

    /// The blank form in `text`, with `as suggested` for its orders. It is sure to fit in a link.
    pub fn as_suggested(text: &str) -> String {
        let hint = format!("# {}\norders:\n  -\n", Hint::Emptied.text());
        Self::emptied(text).replace(&hint, "salt:\norders:\n  - as suggested\n")
    }

    /// Two messages to one seat would repeat a key, so they make the press a list. Quotes show
    /// where each ends, whatever a mail program does to the lines.
    fn write_press(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let count = |to: &str| self.press.iter().filter(|press| press.to == to).count();
        let bullet = if self.press.iter().any(|press| count(&press.to) > 1) { "- " } else { "" };
        writeln!(f, "press:")?;
        self.press.iter().try_for_each(|Press { to, text }| {
            writeln!(f, "  {bullet}{}: {}", scalar(to), serde_json::Value::from(text.as_str()))
        })
    }
}

/// Only the words count, so that damage in the mail is not taken for a change.
pub(super) fn checksum<'a>(sentences: impl Iterator<Item = &'a str>) -> String {
    format!("{:.4}", sha256(sentences.flat_map(fold).collect::<Vec<_>>().join(" ")))
}

fn field(f: &mut fmt::Formatter<'_>, name: &str, value: &str) -> fmt::Result {
    match value {
        "" => writeln!(f, "{name}:"),
        _ => writeln!(f, "{name}: {}", scalar(value)),
    }
}

fn list(f: &mut fmt::Formatter<'_>, name: &str, sentences: &[String]) -> fmt::Result {
    writeln!(f, "{name}:{}", if sentences.is_empty() { " []" } else { "" })?;
    sentences.iter().try_for_each(|sentence| writeln!(f, "  - {}", scalar(sentence)))
}
