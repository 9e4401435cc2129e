//! Time zones, from the system's database if it has them, and otherwise from a built-in copy.

use std::sync::LazyLock;

use chrono::{DateTime, FixedOffset, NaiveDate, NaiveTime, Utc};
use jiff::Timestamp;
use jiff::tz::{TimeZone, TimeZoneDatabase};
use serde::{Deserialize, Serialize};

/// The system's copy is kept up to date, but may lack the older names. A database looks a name up
/// in its own list of files, so no name is ever made into a path.
static DATABASES: LazyLock<[TimeZoneDatabase; 2]> = LazyLock::new(|| {
    let system = match std::env::var_os("TZDIR").filter(|folder| !folder.is_empty()) {
        Some(folder) => TimeZoneDatabase::from_dir(folder).unwrap_or(TimeZoneDatabase::none()),
        None => TimeZoneDatabase::from_env(),
    };
    [system, TimeZoneDatabase::bundled()]
});

/// A zone of the IANA database.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct Zone {
    name: String,
    rules: TimeZone,
}

impl Zone {
    /// The zone with this name, in any case.
    pub fn named(name: &str) -> Option<Self> {
        DATABASES.iter().find_map(|database| {
            let rules = database.get(name).ok()?;
            // What a system keeps beside the zones, such as `localtime`, is named in lower case.
            let name = rules.iana_name().filter(|name| name.starts_with(char::is_uppercase))?;
            Some(Self { name: name.into(), rules })
        })
    }

    /// The zone that a player means by its name, or by its city alone.
    pub fn meant_by(text: &str) -> Option<Self> {
        let name = text.trim().replace(' ', "_");
        let is_city =
            |zone: &str| zone.rsplit('/').next().is_some_and(|it| it.eq_ignore_ascii_case(&name));
        let mut names = DATABASES.iter().flat_map(TimeZoneDatabase::available);
        Self::named(&name).or_else(|| Self::named(names.find(|it| is_city(it.as_str()))?.as_str()))
    }

    pub fn utc() -> Self {
        Self { name: "UTC".into(), rules: TimeZone::UTC }
    }

    /// The day that it is here at that `moment`.
    pub fn day(&self, moment: DateTime<Utc>) -> NaiveDate {
        self.local(moment).map_or(moment.date_naive(), |(local, _)| local.date_naive())
    }

    /// When that `day` begins here, to within an hour if the clocks change on it.
    pub fn start_of(&self, day: NaiveDate) -> DateTime<Utc> {
        let midnight = day.and_time(NaiveTime::MIN).and_utc();
        self.local(midnight).map_or(midnight, |(local, _)| midnight - *local.offset())
    }

    /// As the database spells it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The time on this zone's clocks, and its abbreviation, up to the year 9999.
    pub(super) fn local(&self, moment: DateTime<Utc>) -> Option<(DateTime<FixedOffset>, String)> {
        let rule = self.rules.to_offset_info(Timestamp::from_second(moment.timestamp()).ok()?);
        let offset = FixedOffset::east_opt(rule.offset().seconds())?;
        Some((moment.with_timezone(&offset), rule.abbreviation().into()))
    }
}

/// A stored name that this machine does not know keeps its spelling, and tells UTC.
impl From<String> for Zone {
    fn from(name: String) -> Self {
        Self::named(&name).unwrap_or(Self { name, ..Self::utc() })
    }
}

impl From<Zone> for String {
    fn from(zone: Zone) -> Self {
        zone.name
    }
}
