//! Whether a refusal is about the recipient's address, which is the only reason to give a mail up.
//! A reply's code does not tell: quotas, filters and unknown users all get a 550.

/// Enhanced statuses (RFC 3463, 7505): no such mailbox or system, bad syntax, moved, no mail
/// taken, disabled.
const STATUSES: [&str; 6] = ["5.1.1", "5.1.2", "5.1.3", "5.1.6", "5.1.10", "5.2.1"];
/// The statuses that blame the sender's address, or a quota.
const OTHER_STATUSES: [&str; 4] = ["5.1.7", "5.1.8", "5.2.2", "5.4.5"];

/// A subject next to a fault, on either side and fillers aside, is plain words.
const SUBJECTS: &str = "user, recipient, recipients, mailbox, address, domain";
const FAULTS: &str = "no such, unknown, not known, not found, not exist, doesn t exist, \
    nonexistent, non existent, no longer, invalid, not valid, bad, malformed, illegal, \
    unrouteable, unroutable, disabled, deactivated, inactive";
const FILLERS: &str = "a, account, been, does, e, email, has, is, local, mail, name, was";

/// What time or better settings may cure: a quota, a filter, relaying, the sender. A word counts
/// with any ending. "Locate host" is msmtp's word for its own server, when the network is down.
const OTHER_CAUSES: &str = "quota, limit, rate, exceed, too many, too quick, throttl, full, \
    storage, temporar, try again, later, spam, policy, block, blacklist, reputation, relay, \
    locate host, sender, sending, from address, from domain, mail from, envelope from, header, \
    your account, your domain, your mailbox, authenticat, login, password, helo, ehlo, client, \
    ip address";

/// What the words of a refusal blame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blame {
    Recipient,
    /// This wins when there are signs of both.
    Other,
    Unsaid,
}

/// Reads a server's reply, or the complaint of a program that may be repeating one.
pub fn blame(refusal: &str) -> Blame {
    let refusal = refusal.to_lowercase();
    let terms: Vec<_> = refusal.split_whitespace().filter(|term| !is_name(term)).collect();
    let codes = split(&terms, |it| it.is_alphanumeric() || it == '.');
    let has_code = |among: &[&str]| codes.iter().any(|code| among.contains(code));
    let mut words = split(&terms, char::is_alphanumeric);

    // Postfix says "User unknown in relay recipient table".
    let whole = format!(" {} ", words.join(" ")).replace(" relay recipient ", " ");
    if codes.iter().any(|code| is_temporary(code))
        || has_code(&OTHER_STATUSES)
        || each(OTHER_CAUSES).any(|cause| whole.contains(&format!(" {cause}")))
    {
        return Blame::Other;
    }
    words.retain(|&word| each(FILLERS).all(|filler| filler != word));
    let gist = format!(" {} ", words.join(" "));
    let says = |first, second| gist.contains(&format!(" {first} {second} "));
    let plain =
        each(SUBJECTS).any(|it| each(FAULTS).any(|fault| says(it, fault) || says(fault, it)));
    if plain || has_code(&STATUSES) { Blame::Recipient } else { Blame::Unsaid }
}

fn each(list: &'static str) -> impl Iterator<Item = &'static str> {
    list.split(", ")
}

fn split<'a>(terms: &[&'a str], belongs: fn(char) -> bool) -> Vec<&'a str> {
    let pieces = terms.iter().flat_map(|term| term.split(move |it| !belongs(it)));
    pieces.map(|piece| piece.trim_matches('.')).filter(|piece| !piece.is_empty()).collect()
}

/// An address, a host or a path, whose words say nothing of the cause.
fn is_name(term: &str) -> bool {
    let dotted = |pair: &[u8]| pair[0] == b'.' && pair[1].is_ascii_alphabetic();
    term.contains('@') || term.starts_with('/') || term.as_bytes().windows(2).any(dotted)
}

fn is_temporary(code: &str) -> bool {
    matches!(code.as_bytes(), [b'4', b'0'..=b'5', b'0'..=b'9'] | [b'4', b'.', _, b'.', ..])
}
