//! Time zones, from the system's database if it has them, and otherwise from a built-in copy.

use std::sync::LazyLock;

use chrono::{DateTime, FixedOffset, Utc};
use jiff::Timestamp;
use jiff::tz::{TimeZone, TimeZoneDatabase};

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
#[derive(Clone, Debug, PartialEq, Eq)]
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
