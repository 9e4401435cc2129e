//! Reading the values of flags.

use std::path::Path;

use chrono::{DateTime, Datelike, Utc};

use crate::engine::{Bot, decode};
use crate::host::{self, Error, OrdersFile, Player};
use crate::record::{Code, Missed, PublicKey};
use crate::referee::Zone;
use crate::report::Mailbox;
use crate::store::{self, FileError};

type Parsed<T> = Result<T, String>;

pub fn time(text: &str) -> Parsed<DateTime<Utc>> {
    let time = DateTime::parse_from_rfc3339(text).ok().map(|time| time.to_utc());
    time.filter(|time| (1970..9000).contains(&time.year()))
        .ok_or_else(|| "write a time since 1970, like 2027-03-01T18:00:00Z".into())
}

pub fn hours(text: &str) -> Parsed<u32> {
    let in_units = |unit, hours| text.strip_suffix(unit)?.parse::<u32>().ok()?.checked_mul(hours);
    let hours = in_units('h', 1).or(in_units('d', 24));
    hours
        .filter(|hours| (1..=365 * 24).contains(hours))
        .ok_or_else(|| "write days or hours, like 3d or 72h, from 1h to 365d".into())
}

pub fn hours_or_none(text: &str) -> Parsed<u32> {
    if matches!(text, "0" | "0h" | "0d") { Ok(0) } else { hours(text) }
}

pub fn turns_kept(text: &str) -> Parsed<u32> {
    let count =
        if text == "all" { Some(u32::MAX) } else { text.parse().ok().filter(|&count| count > 0) };
    count.ok_or_else(|| "write a number of turns from 1, or all".into())
}

pub fn missed(text: &str) -> Parsed<Missed> {
    decode(&text.to_lowercase().into()).map_err(|_| "write wait, pass or bot".into())
}

pub fn zone(text: &str) -> Parsed<Zone> {
    Zone::named(&text.trim().replace(' ', "_"))
        .ok_or_else(|| "name a zone of the IANA database, like Europe/Athens".into())
}

pub fn seat_with_zone(text: &str) -> Parsed<(String, Zone)> {
    let (seat, name) = assignment(text, "greeks=Europe/Athens")?;
    Ok((seat, zone(name)?))
}

pub fn id(text: &str) -> Parsed<[u8; 16]> {
    let bytes = hex::decode(text).ok().and_then(|bytes| bytes.try_into().ok());
    bytes.ok_or_else(|| "an id is 32 hex digits".into())
}

pub fn mailbox(text: &str) -> Parsed<Mailbox> {
    Mailbox::try_from(text.to_string()).map_err(|error| error.to_string())
}

pub fn player(text: &str) -> Parsed<(String, Player)> {
    let (seat, who) = assignment(text, "greeks=Greek player <greeks@example.org>")?;
    Ok((seat, person(who)?))
}

/// A name, an address, or both.
pub fn person(text: &str) -> Parsed<Player> {
    match text.trim() {
        who if who.is_empty() || who.contains(['@', '<']) || who.contains(char::is_control) => {
            mailbox(who).map(Player::Addressed)
        }
        name => Ok(Player::Named(name.into())),
    }
}

pub fn player_key(text: &str) -> Parsed<(String, PublicKey)> {
    let (seat, key) = assignment(text, "greeks=KEY, with the public key from herald keygen")?;
    Ok((seat, key.parse()?))
}

pub fn bot(text: &str) -> Parsed<Bot> {
    decode(&text.to_lowercase().into()).map_err(|_| "the bots are novice, steady and random".into())
}

/// `SEAT` or `SEAT=BOT`.
pub fn seat_with_bot(text: &str) -> Parsed<(String, Bot)> {
    match text.split_once('=') {
        Some((seat, name)) => Ok((seat.into(), bot(name)?)),
        None => Ok((text.into(), Bot::default())),
    }
}

/// `BOT` or `SEAT=BOT`.
pub fn bot_for_seat(text: &str) -> Parsed<(Option<String>, Bot)> {
    match text.split_once('=') {
        Some((seat, name)) => Ok((Some(seat.into()), bot(name)?)),
        None => Ok((None, bot(text)?)),
    }
}

fn assignment<'a>(text: &'a str, example: &str) -> Parsed<(String, &'a str)> {
    match text.split_once('=').map(|(seat, value)| (seat.trim(), value.trim())) {
        Some((seat, value)) if !value.is_empty() => Ok((seat.into(), value)),
        _ => Err(format!("write it like {example}")),
    }
}

/// Not left to clap, which would print a mistyped code back.
pub fn code(text: &str) -> host::Result<Code> {
    text.parse().map_err(|rule| Error::Usage(format!("--code cannot be read: {rule}.")))
}

/// An orders file, or standard input for `-`.
pub fn orders(path: &Path) -> host::Result<OrdersFile> {
    if path != Path::new("-") {
        return OrdersFile::open(path);
    }
    let bytes = store::start_of(std::io::stdin(), OrdersFile::LARGEST);
    let bytes = bytes.map_err(FileError::on("read", "standard input".as_ref()))?;
    Ok(OrdersFile::new("standard input", &bytes))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_deadline_is_days_or_hours() {
        assert_eq!((hours("3d"), hours("72h")), (Ok(72), Ok(72)));
        for text in ["", "3", "0d", "-1h", "3w", "4294967295d"] {
            assert!(hours(text).is_err(), "{text}");
        }
    }
}
