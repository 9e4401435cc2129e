//! Deadlines and notices, in a reader's words and zone.

use chrono::{DateTime, TimeDelta, Utc};

use super::Zone;
use crate::page::{counted, listed};
use crate::record::{Clock, Missed, Notice, NoticeKind, State};

/// What becomes of a seat that does not answer a roll call.
pub const ABSENT: &str = "you will be counted absent, and the game will go on without you";

/// A moment, as reports write it.
pub fn when(moment: DateTime<Utc>) -> String {
    moment.format("%A %-d %B %Y, %H:%M UTC").to_string()
}

/// A moment in a player's own zone, with UTC beside it.
pub fn when_in(moment: DateTime<Utc>, zone: Option<&Zone>) -> String {
    let local = zone.filter(|zone| zone.name() != "UTC").and_then(|zone| zone.local(moment));
    let Some((local, abbreviation)) = local else { return when(moment) };
    let utc = if local.date_naive() == moment.date_naive() { "%H:%M" } else { "%A %H:%M" };
    format!("{} {abbreviation} ({} UTC)", local.format("%A %-d %B %Y, %H:%M"), moment.format(utc))
}

/// A length of time, to the minute.
pub fn how_long(time: TimeDelta) -> String {
    let parts = [
        (time.num_days(), "day", "days"),
        (time.num_hours() % 24, "hour", "hours"),
        (time.num_minutes() % 60, "minute", "minutes"),
    ];
    let parts = parts.into_iter().filter_map(|(count, one, many)| {
        Some(counted(count.try_into().ok().filter(|&count| count > 0)?, one, many))
    });
    Some(listed(parts, "and")).filter(|text| !text.is_empty()).unwrap_or_else(|| "no time".into())
}

/// What a notice tells a reader in `zone`.
pub fn announce(notice: &Notice, zone: Option<&Zone>) -> String {
    let deed = match notice.kind {
        NoticeKind::Extend => "The umpire has given more time",
        NoticeKind::Pause => "The umpire has paused the game",
        NoticeKind::Resume => "The umpire has resumed the game",
    };
    let reason = notice.reason.as_ref().map(|reason| format!(": {reason}")).unwrap_or_default();
    let clock = match notice.clock() {
        Clock::Due(deadline) => format!("Orders are now due by {}.", when_in(deadline, zone)),
        Clock::Paused(left) => stopped(left),
        Clock::Untimed => "There is no deadline.".into(),
    };
    format!("{deed}{reason}. {clock}")
}

pub(super) fn stopped(left: TimeDelta) -> String {
    format!("The clock is stopped with {} left, and orders are still accepted.", how_long(left))
}

/// What a late player should expect, unless the game simply waits.
pub(super) fn consequence(state: &State) -> Option<String> {
    let policy = state.policy();
    let outcome = match policy.missed {
        Missed::Wait => return None,
        Missed::Pass if state.roll_call_hours.is_some() => ABSENT,
        Missed::Pass => "you will pass, or a bot will play where passing is not legal",
        Missed::Bot => "a bot will play this turn for you",
    };
    Some(match policy.grace_minutes {
        0 => format!("If your orders are late, {outcome}."),
        grace => {
            let grace = how_long(TimeDelta::minutes(grace.into()));
            format!("If your orders are {grace} late, {outcome}.")
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(time: &str, zone: &str) -> String {
        when_in(time.parse().unwrap(), Some(&Zone::named(zone).unwrap()))
    }

    #[test]
    fn a_zone_with_no_abbreviation_shows_its_offset_and_utc_is_shown_once() {
        let noon = |zone| shown("2027-01-01T12:00:00Z", zone);
        assert_eq!(noon("Asia/Katmandu"), "Friday 1 January 2027, 17:45 +0545 (12:00 UTC)");
        assert_eq!(noon("etc/gmt+3"), "Friday 1 January 2027, 09:00 -03 (12:00 UTC)");
        assert_eq!(noon("utc"), "Friday 1 January 2027, 12:00 UTC");
    }

    #[test]
    fn a_time_beyond_the_database_is_shown_in_utc() {
        let far = DateTime::<Utc>::MAX_UTC;
        assert_eq!(when_in(far, Zone::named("Asia/Tokyo").as_ref()), when(far));
    }

    /// Greece goes from UTC+2 to UTC+3 at 01:00 UTC on the last Sunday of March.
    #[test]
    fn a_zone_follows_daylight_saving_and_names_the_day_in_utc_if_that_differs() {
        let athens = |time| shown(time, "Europe/Athens");
        assert_eq!(athens("2027-03-27T18:00:00Z"), "Saturday 27 March 2027, 20:00 EET (18:00 UTC)");
        assert_eq!(
            athens("2027-03-28T22:30:00Z"),
            "Monday 29 March 2027, 01:30 EEST (Sunday 22:30 UTC)"
        );
    }

    #[test]
    fn a_length_of_time_leaves_out_empty_units() {
        assert_eq!(how_long(TimeDelta::minutes(2 * 1440 + 1)), "2 days and 1 minute");
        assert_eq!(how_long(TimeDelta::seconds(59)), "no time");
    }
}
