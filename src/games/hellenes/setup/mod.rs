//! Everything that never changes during a game, read from a scenario and validated once.

mod map;

pub use map::{Area, AreaId, City, Map, PeopleId, RegionId, Theatre};
