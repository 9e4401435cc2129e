//! Sealed parts: AES-SIV over padded JSON, so that the same contents always seal the same.

use aes_siv::KeyInit;
use aes_siv::siv::Aes256Siv;
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::format::LABEL;
use super::{canonical, to_value};

/// Contents are padded to a multiple of this, so that a part's length tells nothing.
const STEP: usize = 8192;
/// With more seats than this, their parts are padded by half steps, so that a state can be mailed.
const CROWD: usize = 6;

/// Where a sealed part belongs. It opens nowhere else.
#[derive(Clone, Copy)]
pub struct Label<'a> {
    pub id: &'a str,
    pub turn: u32,
    /// A seat or a keeper.
    pub owner: &'a str,
    pub part: &'a str,
}

impl Label<'_> {
    fn text(self) -> String {
        let Self { id, turn, owner, part } = self;
        format!("{LABEL} seal {id} {turn} {owner} {part}")
    }
}

pub struct SealingKey([u8; 64]);

impl SealingKey {
    pub(super) fn new(bytes: [u8; 64]) -> Self {
        Self(bytes)
    }

    fn cipher(&self) -> Aes256Siv {
        Aes256Siv::new(&self.0.into())
    }

    /// The sealed part, in base64.
    pub fn seal(&self, label: Label<'_>, contents: &impl Serialize) -> String {
        self.seal_among(1, label, contents)
    }

    /// [`SealingKey::seal`], for a part of which each of so many seats has one.
    pub fn seal_among(&self, seats: usize, label: Label<'_>, contents: &impl Serialize) -> String {
        let step = if seats > CROWD { STEP / 2 } else { STEP };
        let mut plain = canonical(&to_value(contents)).into_bytes();
        plain.resize(plain.len().next_multiple_of(step), b' ');
        let sealed = self.cipher().encrypt([label.text()], &plain);
        BASE64_STANDARD.encode(sealed.expect("AES-SIV takes one header"))
    }

    /// `None` if the key or the label is wrong, or the part was altered.
    pub fn open<T: DeserializeOwned>(&self, label: Label<'_>, part: &str) -> Option<T> {
        let sealed = BASE64_STANDARD.decode(part.trim()).ok()?;
        serde_json::from_slice(&self.cipher().decrypt([label.text()], &sealed).ok()?).ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PLACE: Label<'_> = Label { id: "00", turn: 1, owner: "greeks", part: "view" };

    #[test]
    fn a_part_opens_only_with_its_key_and_in_its_place() {
        let key = SealingKey([1; 64]);
        let part = key.seal(PLACE, &"Heal");
        assert_eq!(key.open(PLACE, &part), Some("Heal".to_string()));
        assert_eq!(key.open::<String>(Label { turn: 2, ..PLACE }, &part), None);
        assert_eq!(SealingKey([2; 64]).open::<String>(PLACE, &part), None);
    }

    #[test]
    fn length_does_not_tell_a_long_plan_from_none() {
        let length = |text: String| SealingKey([1; 64]).seal(PLACE, &text).len();
        assert_eq!(length(String::new()), length("x".repeat(8000)));
    }
}
