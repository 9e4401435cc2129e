//! A player's words: the only thing besides the seeds that enters a dice key. They are plain enough
//! to check by eye, so nobody can vary them unseen.

use deunicode::deunicode_with_tofu;

/// In characters, once folded.
const LONGEST: usize = 100;

const MONTHS: [&str; 12] =
    ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

/// One for each value of a byte.
pub const NOUNS: &str = "\
    acorn altar amber anchor anvil apple arch arrow ash badger barley basket bay beach bean bear \
    bell berry birch bird boar boat bow bowl bread bridge bronze brook bull cape cart cave cedar \
    chain chalk cheese city clay cliff cloak cloud clover coast coin colt comb copper coral corn \
    crab crane creek crow crown cup dance dawn deer delta dew door dove dream drum duck dune \
    dusk dust eagle earth echo elm ember falcon farm feast fern ferry field fire fish flag flame \
    flax fleet flint flock flour flute foam fog ford forest forge fox frog frost garden gate \
    gift goat gold goose grain grape grass grove gull hall hammer harp hawk hay hazel heath \
    hedge helmet herb heron hill hive honey hoof horn horse ice ink iron island kettle kite knot \
    ladder lake lamb lamp lark laurel leaf lemon lily linen lion loaf loom lyre maple marble \
    marsh mask mast meadow melon milk mill mint mist moon moss moth mouse nest net night noon \
    north oak oar ocean olive onion otter oven owl path peach pear pearl pebble pine plain plum \
    pond poppy quail rain raven reed reef ridge ring river road robe rock roof root rope rose \
    saddle sail sand sea seal shell shield ship shore silk silver sky slope smoke snail snow \
    song south spark spear spring stag star stone stork storm straw sun swan sword tent thorn \
    thyme tide torch tower trout valley vase vine wagon wall wasp wave west whale wheat wheel \
    willow wind wine wing winter wolf wood wool wren";

/// The words of a salt: a-z, 0-9 and single spaces. They may be none at all.
pub fn of(salt: &str) -> String {
    let plain = deunicode_with_tofu(salt, " ").to_ascii_lowercase();
    let words = plain.split(|letter: char| !letter.is_ascii_alphanumeric());
    let mut words = Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ");
    words.truncate(LONGEST);
    words.trim_end().into()
}

/// A word for each of these random bytes.
pub fn random(bytes: [u8; 6]) -> String {
    bytes.map(|byte| NOUNS.split(' ').nth(byte.into()).unwrap_or_default()).join(" ")
}

/// The words of a reply that has no salt: the minute of its `Date:`. January is month 1.
pub fn sent(day: u8, month: u8, hour: u8, minute: u8) -> Option<String> {
    let month = MONTHS.get(usize::from(month).checked_sub(1)?)?;
    Some(format!("sent {day} {month} {hour:02}{minute:02}"))
}

/// Whether these are words that [`sent`] could give.
pub fn is_sent(words: &str) -> bool {
    let again = || {
        let ["sent", day, month, time] = Vec::from_iter(words.split(' '))[..] else { return None };
        let month = (1..).zip(MONTHS).find(|&(_, name)| name == month)?.0;
        let (hour, minute) = time.split_at_checked(2)?;
        sent(day.parse().ok()?, month, hour.parse().ok()?, minute.parse().ok()?)
    };
    again().is_some_and(|again| again == words)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn what_the_eye_cannot_tell_apart_gives_the_same_words() {
        let disguises = [
            "wine dark sea",
            "  Wine-dark\u{a0}SEA! ",
            "wine\tdark, se\u{430}",
            "wine\u{200b} dark se\u{301}a",
            "\u{ff57}ine \u{1d41d}ark sea\u{10ffff}",
        ];
        for salt in disguises {
            assert_eq!(of(salt), "wine dark sea", "{salt:?}");
        }
        assert_eq!(of("?! ..."), "");
    }

    #[test]
    fn words_are_cut_to_a_hundred_characters_and_never_end_in_a_space() {
        assert_eq!(of(&"x".repeat(500)), "x".repeat(100));
        assert_eq!(of(&"abc ".repeat(50)), ["abc"; 25].join(" "));
    }

    #[test]
    fn each_byte_has_a_word_of_its_own() {
        let all = BTreeSet::from_iter((0..=u8::MAX).map(|byte| random([byte; 6])));
        assert_eq!(all.len(), 256);
        assert!(all.iter().all(|words| of(words) == *words && words.split(' ').count() == 6));
    }

    #[test]
    fn a_date_gives_its_day_month_and_minute() {
        assert_eq!(sent(4, 1, 18, 5).unwrap(), "sent 4 jan 1805");
        assert_eq!(sent(31, 12, 0, 0).unwrap(), "sent 31 dec 0000");
        assert_eq!((sent(1, 0, 0, 0), sent(1, 13, 0, 0)), (None, None));
        assert!(is_sent("sent 4 jan 1805"));
        for words in ["sent 04 jan 1805", "sent 4 jan 185", "sent 4 jan 1805 x", "sent", ""] {
            assert!(!is_sent(words), "{words}");
        }
    }
}
