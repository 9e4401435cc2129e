//! Orders found in a mail, before they are known to be the ones that were meant.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use crate::orders::{Line, Press, Sheet, fold};
use crate::record::Code;

/// The fields of an orders file, but for its press.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Orders {
    pub game: Option<String>,
    pub turn: Option<u32>,
    pub player: Option<String>,
    pub code: Option<String>,
    pub salt: String,
    pub orders: Option<Vec<String>>,
    pub standing: Option<Vec<String>>,
    pub key: Option<String>,
    pub signature: Option<String>,
}

impl Orders {
    fn of(sheet: &Sheet) -> Self {
        let text = |line: &Option<Line>| Some(line.as_ref()?.item.clone());
        let list = |lines: &Option<Vec<Line>>| {
            Some(lines.as_ref()?.iter().map(|line| line.item.clone()).collect())
        };
        Self {
            game: text(&sheet.game),
            turn: sheet.turn.as_ref().map(|line| line.item),
            player: text(&sheet.player),
            code: text(&sheet.code),
            salt: sheet.salt.clone(),
            orders: list(&sheet.orders),
            standing: list(&sheet.standing),
            key: text(&sheet.key),
            signature: text(&sheet.signature),
        }
    }

    /// As an orders file, in which each sentence has a line of its own.
    pub fn file(&self, press: &[Press]) -> String {
        let message = |it: &Press| Map::from_iter([(it.to.clone(), Value::from(&*it.text))]);
        let mut file = json!(self);
        file["press"] = press.iter().map(message).collect();
        format!("{file:#}\n")
    }

    pub fn sentences(&self) -> impl Iterator<Item = &String> {
        self.orders.iter().chain(&self.standing).flatten()
    }

    pub(super) fn is_only_a_signature(&self) -> bool {
        self.signature.is_some() && self.orders.is_none() && self.standing.is_none()
    }

    pub fn code(&self) -> Option<Code> {
        self.code.as_ref()?.parse().ok()
    }

    /// With the header that it lacks taken from the `forms` in the mail, or failing those, `code`.
    pub(super) fn completed(mut self, forms: &[&Self], code: Option<Code>) -> Self {
        let code = self.code().or_else(|| forms.iter().find_map(|form| form.code())).or(code);
        // A form with another code is another turn's.
        for form in forms.iter().filter(|form| form.code.is_none() || form.code() == code) {
            self.game = self.game.or_else(|| form.game.clone());
            self.turn = self.turn.or(form.turn);
            self.player = self.player.or_else(|| form.player.clone());
        }
        Self { code: self.code.or(code.map(String::from)), ..self }
    }

    /// What must be the same in two copies, however they were spelt and broken into lines.
    fn gist(&self) -> [Option<Vec<String>>; 7] {
        let words = |list: &Vec<String>| list.iter().flat_map(|sentence| fold(sentence)).collect();
        [
            self.game.as_deref().map(fold),
            self.turn.map(|turn| vec![turn.to_string()]),
            self.player.as_deref().map(fold),
            self.code().map(|code| vec![code.to_string()]),
            (!self.salt.is_empty()).then(|| fold(&self.salt)),
            self.orders.as_ref().map(words),
            self.standing.as_ref().map(words),
        ]
    }
}

/// What one form, one attachment or one run of typed lines holds.
#[derive(Clone)]
pub struct Draft {
    pub orders: Orders,
    pub anyway: bool,
    /// What could not be read, in whole sentences.
    pub faults: Vec<String>,
    /// The part of the mail that held it.
    pub source: String,
    /// Whether its standing orders are not those printed on it, if it was a blank form.
    changes_standing: Option<bool>,
}

impl Draft {
    /// Also gives whatever press the file holds.
    pub fn read(file: &str, source: &str) -> (Self, Vec<Press>) {
        let (sheet, faults) = Sheet::read(file.as_bytes());
        let faults = faults.into_iter().map(|fault| {
            let line = fault.line.and_then(|number| sheet.text.lines().nth(number - 1));
            let line = line.map(|line| format!("\"{:.100}\": ", line.trim())).unwrap_or_default();
            format!("{line}{}", fault.problem)
        });
        let draft = Self {
            orders: Orders::of(&sheet),
            anyway: sheet.anyway,
            faults: faults.collect(),
            source: source.into(),
            changes_standing: sheet.changes_printed_standing(),
        };
        (draft, sheet.press.into_iter().map(|line| line.item).collect())
    }

    /// Whether it holds anything that Herald did not print on it. `is_quoted` says that it could be
    /// a blank form which has lost its comments.
    pub fn is_filled(&self, is_quoted: bool) -> bool {
        let Orders { orders, salt, key, signature, standing, .. } = &self.orders;
        orders.is_some()
            || !salt.is_empty()
            || key.is_some()
            || signature.is_some()
            || !self.faults.is_empty()
            || self.changes_standing.unwrap_or(standing.is_some() && !is_quoted)
    }

    /// Whether it says all that `other` says.
    pub fn covers(&self, other: &Self) -> bool {
        let mut parts = self.orders.gist().into_iter().zip(other.orders.gist());
        parts.all(|(ours, theirs)| theirs.is_none() || ours == theirs)
            && (!self.faults.is_empty() || other.faults.is_empty())
    }
}
