//! Finding mail addresses in any text.

/// RFC 5321's limit.
const MAX_LENGTH: usize = 254;
/// No list holds more.
const MAX_ADDRESSES: usize = 50;

/// Each address in `text`, with all the text before it.
pub fn located(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let in_mailbox = |letter: char| is_letter(letter) || "._-+'=%&".contains(letter);
    let in_domain = |letter: char| is_letter(letter) || ".-".contains(letter);
    // Neither search passes another `@`, so each letter is seen twice at most.
    text.match_indices('@').filter_map(move |(at, _)| {
        let (left, right) = (&text[..at], &text[at + 1..]);
        let mailbox =
            left[left.trim_end_matches(in_mailbox).len()..].trim_start_matches(['.', '\'', '-']);
        let mailbox = mailbox.strip_prefix("smtp=").unwrap_or(mailbox);
        let domain = right.split(|letter| !in_domain(letter)).next()?;
        let domain = domain.split("..").next()?.trim_end_matches(['.', '-']);
        let (start, end) = (at - mailbox.len(), at + 1 + domain.len());
        let is_whole = !mailbox.is_empty() && !domain.is_empty() && end - start <= MAX_LENGTH;
        // Herald's Message-IDs look like addresses.
        (is_whole && domain != "herald.invalid").then(|| (&text[..start], &text[start..end]))
    })
}

pub fn all(text: &str) -> impl Iterator<Item = &str> {
    located(text).map(|(_, address)| address)
}

/// Scripts that put no spaces between words run right up to an address.
fn is_letter(letter: char) -> bool {
    letter.is_alphanumeric() && letter < '\u{2e80}'
}

/// The first [`MAX_ADDRESSES`] that differ.
pub fn distinct<'a>(addresses: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut kept: Vec<String> = Vec::new();
    for address in addresses {
        if !kept.iter().any(|other| other == address) {
            kept.push(address.into());
        }
        if kept.len() == MAX_ADDRESSES {
            break;
        }
    }
    kept
}
