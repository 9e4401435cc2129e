//! A person's name and mail address.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::printable;

/// A valid address, with a name that holds no control character.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Mailbox {
    name: Option<String>,
    address: lettre::Address,
}

/// Text that is not a mailbox.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{0}\" is not a mail address; write it like this: Greek player <greeks@example.org>")]
pub struct MailboxError(String);

impl Mailbox {
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// Whether it is this `address`, in either case.
    pub fn is(&self, address: &str) -> bool {
        self.address().to_lowercase() == address.to_lowercase()
    }

    pub fn named(self, name: Option<&str>) -> Self {
        Self { name: name.map(|name| printable(name).into()), ..self }
    }

    pub fn address(&self) -> &str {
        self.address.as_ref()
    }
}

impl FromStr for Mailbox {
    type Err = MailboxError;

    /// Reads `Name <address>`, or an address alone.
    fn from_str(text: &str) -> Result<Self, MailboxError> {
        let error = || MailboxError(printable(text).into());
        let text = text.trim();
        if text.contains(char::is_control) {
            return Err(error());
        }
        let bracketed = text.strip_suffix('>').and_then(|rest| rest.rsplit_once('<'));
        let (name, address) = bracketed.unwrap_or(("", text));
        let name = name.trim_matches(|letter: char| letter == '"' || letter.is_whitespace());
        Ok(Self {
            name: (!name.is_empty()).then(|| name.to_owned()),
            address: address.trim().parse().map_err(|_| error())?,
        })
    }
}

impl fmt::Display for Mailbox {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.name {
            Some(name) => write!(f, "{name} <{}>", self.address),
            None => self.address.fmt(f),
        }
    }
}

impl TryFrom<String> for Mailbox {
    type Error = MailboxError;

    fn try_from(text: String) -> Result<Self, MailboxError> {
        text.parse()
    }
}

impl From<Mailbox> for String {
    fn from(mailbox: Mailbox) -> Self {
        mailbox.to_string()
    }
}
