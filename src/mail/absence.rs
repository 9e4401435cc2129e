//! A time in which a player is away: reading it, and counting it against the allowance.

use chrono::{DateTime, Datelike, Days, Month, NaiveDate, TimeDelta, Utc, Weekday};
use serde::{Deserialize, Serialize};

use crate::orders::{fold, is_among};
use crate::referee::Zone;

const HOW: &str =
    "Write it like this: away until 11 January. Or: away from 3 January until 11 January.";
/// The allowance is for any so many days, and nothing is booked further ahead.
const YEAR: Days = Days::new(365);

/// Whole days, in the player's zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Absence {
    pub first: NaiveDate,
    pub last: NaiveDate,
    pub from: DateTime<Utc>,
    pub until: DateTime<Utc>,
}

impl Absence {
    /// `text` is what follows `away`.
    pub fn read(text: &str, now: DateTime<Utc>, zone: &Zone) -> Result<Self, String> {
        let (mut words, today) = (fold(text), zone.day(now));
        words.retain(|word| !is_among(word, ", the of on"));
        let words = Vec::from_iter(words.iter().map(String::as_str));
        let end = words.iter().position(|word| is_among(word, "until till til to through for"));
        let days = end.and_then(|end| {
            let first = match &words[..end] {
                [] => today,
                ["from", rest @ ..] => day(rest, today)?,
                _ => return None,
            };
            let rest = &words[end + 1..];
            Some((first, if words[end] == "for" { after(rest, first)? } else { day(rest, first)? }))
        });
        let (first, last) = days.ok_or_else(|| format!("The dates are not understood. {HOW}"))?;
        if last < first.max(today) || last > today + YEAR {
            return Err(format!("An absence must end between today and a year from now. {HOW}"));
        }
        let first = first.max(today);
        Ok(Self {
            first,
            last,
            from: zone.start_of(first),
            until: zone.start_of(last + Days::new(1)),
        })
    }

    /// The most days in any year that this and the `others` take together.
    pub fn busiest_year(self, others: &[Self]) -> usize {
        let all = others.iter().chain([&self]);
        let mut days = Vec::from_iter(
            all.flat_map(|it| it.first.iter_days().take_while(|day| *day <= it.last)),
        );
        days.sort_unstable();
        days.dedup();
        let years = days
            .iter()
            .enumerate()
            .filter(|&(_, &day)| day <= self.last && day + YEAR > self.first);
        years.map(|(at, &day)| days[at..].partition_point(|&it| it < day + YEAR)).max().unwrap_or(0)
    }

    pub fn is_forgotten(self, now: DateTime<Utc>) -> bool {
        now - self.until > TimeDelta::days(366)
    }

    /// As in `away until Monday 11 January`.
    pub fn dates(self, now: DateTime<Utc>) -> String {
        let [first, last] = [self.first, self.last].map(|day| day.format("%A %-d %B"));
        if self.from > now { format!("from {first} until {last}") } else { format!("until {last}") }
    }
}

/// The first such day from `start` on. A month must be named, since 1/2 may be either.
fn day(words: &[&str], start: NaiveDate) -> Option<NaiveDate> {
    let number =
        |word: &str| word.trim_end_matches(['s', 't', 'n', 'd', 'r', 'h']).parse::<u32>().ok();
    let date = |year, one: &str, other: &str| {
        let (month, day) = one
            .parse::<Month>()
            .map(|it| (it, other))
            .or(other.parse().map(|it| (it, one)))
            .ok()?;
        NaiveDate::from_ymd_opt(year, month.number_from_month(), number(day)?)
    };
    match *words {
        ["today"] => Some(start),
        ["tomorrow"] => start.succ_opt(),
        [weekday] => {
            start.iter_days().skip(1).take(7).find(|it| weekday.parse() == Ok(it.weekday()))
        }
        [weekday, ref rest @ ..] if let Ok(weekday) = weekday.parse::<Weekday>() => {
            day(rest, start).filter(|day| day.weekday() == weekday)
        }
        [one, other] => {
            (0..2).filter_map(|more| date(start.year() + more, one, other)).find(|it| *it >= start)
        }
        [year, month, day] if let Ok(year @ 1000..) = year.parse() => {
            NaiveDate::from_ymd_opt(year, month.parse().ok()?, day.parse().ok()?)
        }
        [one, other, year] if year.len() == 4 => date(year.parse().ok()?, one, other),
        _ => None,
    }
}

/// The last day of a span such as `two weeks`.
fn after(words: &[&str], first: NaiveDate) -> Option<NaiveDate> {
    let [count, unit] = *words else { return None };
    let spelt =
        ["a", "one", "two", "three", "four", "five", "six"].iter().position(|it| *it == count);
    let count = spelt.map(|count| count.max(1) as u16).or(count.parse().ok())?;
    let days = match unit.trim_end_matches('s') {
        "day" => 1,
        "week" => 7,
        "fortnight" => 14,
        _ => return None,
    };
    first.checked_add_days(Days::new((u64::from(count) * days).checked_sub(1)?))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// On Thursday 31 December 2026, which in Auckland is already Friday.
    fn read(text: &str, zone: &str) -> Result<Absence, String> {
        Absence::read(text, "2026-12-31T18:00:00Z".parse().unwrap(), &Zone::named(zone).unwrap())
    }

    #[test]
    fn dates_are_read_as_people_write_them() {
        for (text, days) in [
            ("until 11 January", "2026-12-31 2027-01-11"),
            ("till Jan 11th", "2026-12-31 2027-01-11"),
            ("until Monday, the 11th of January 2027", "2026-12-31 2027-01-11"),
            ("until 2027-01-11", "2026-12-31 2027-01-11"),
            ("until Thursday", "2026-12-31 2027-01-07"),
            ("for two weeks", "2026-12-31 2027-01-13"),
            ("from 3 August to 21st August", "2027-08-03 2027-08-21"),
            ("from 1 March for 10 days", "2027-03-01 2027-03-10"),
        ] {
            let absence = read(text, "UTC").unwrap();
            assert_eq!(format!("{} {}", absence.first, absence.last), days, "{text}");
        }
        let doubtful =
            ["", "until 1/2", "until 30 February", "until Tuesday 11 January", "for 0 days"];
        for text in doubtful.into_iter().chain([
            "until 2026-01-11",
            "until 11 January 9999",
            "for 65535 weeks",
        ]) {
            assert!(read(text, "UTC").is_err(), "{text}");
        }
    }

    #[test]
    fn the_days_are_the_players_own() {
        let absence = read("until tomorrow", "Pacific/Auckland").unwrap();
        assert_eq!(absence.until.to_string(), "2027-01-02 11:00:00 UTC");
    }

    #[test]
    fn a_day_counts_once_and_only_within_a_year() {
        let [winter, longer, summer] =
            ["until 9 January", "until 11 January", "from 1 July for a week"]
                .map(|it| read(it, "UTC").unwrap());
        assert_eq!(longer.busiest_year(&[winter]), 12);
        assert_eq!(winter.busiest_year(&[summer]), 17);
        let next = Absence { first: winter.first + YEAR, last: winter.last + YEAR, ..winter };
        assert_eq!(next.busiest_year(&[winter]), 10);
    }
}
