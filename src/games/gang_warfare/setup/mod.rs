//! The scenario, validated once, and what it calls things.

mod charts;
mod scenario;

use std::ops::RangeInclusive;

use serde::Deserialize;

pub use charts::{Arms, Charts, Class, Gift, Kind, Omen, Points, Scale};

use super::geometry::{Base, Heading, Mm, Point, Size};
use super::{ClanId, Figure, Man, Name, Player, StandId};
use crate::orders::Names;

/// The width of the ground on which one clan deploys.
pub const LANE: Mm = 390;
/// From one side's edge to the other's.
pub const DEPTH: Mm = 1200;
/// From a side's edge to its line, which leaves 600 mm between the lines (7.2).
pub const LINE: Mm = 300;
/// The fewest players who make a book (4).
pub const FEWEST: usize = 3;

/// All that never changes in a game.
#[derive(Clone, Debug)]
pub struct Setup {
    pub title: String,
    /// The seats that are filled from the start. Only a saga has others.
    pub founders: usize,
    /// How many founders the scenario could have had.
    pub player_counts: RangeInclusive<usize>,
    /// How long a sign-up stays open.
    pub sign_up_hours: u32,
    /// The players who make a battle. Fewer make a raid.
    pub quorum: usize,
    /// The most sign-ups that a saga may hold, or `None` for a single book.
    pub saga: Option<u8>,
    /// Night falls, and ends a book, after this round.
    pub rounds: u16,
    /// The rounds that are played on one set of orders.
    pub rounds_per_turn: u16,
    /// Which conditions of 6.2 end a book.
    pub endings: Vec<Finish>,
    pub lanes: Lanes,
    /// A chariot's load of javelins, if it is limited (13.2).
    pub javelins: Option<u8>,
    pub terrain: Vec<Feature>,
    pub charts: Charts,
    /// Two for each seat, by [`ClanId::index`].
    rolls: Vec<Roll>,
    pub men: Names<Name>,
    pub clan_names: Names<ClanId>,
    player_names: Vec<Option<String>>,
}

/// What a clan is called, and what it brings to every book.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Roll {
    /// `Trojans`.
    pub name: String,
    /// `Trojan`.
    pub adjective: String,
    /// Whether its Heroes and companions are women.
    #[serde(default)]
    pub women: bool,
    pub warbands: Vec<Arms>,
    /// The first Hero, the first companions, and then their replacements.
    pub names: Vec<String>,
}

/// The optional ends of a book (6.2).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Finish {
    ChampionSlain,
    HundredPoints,
    Breakthrough,
    TwoClansDestroyed,
}

/// Who deploys where.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Lanes {
    #[default]
    BySeat,
    /// Drawn afresh for each book.
    ByLot,
}

/// A rectangle of terrain (13.1).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Feature {
    pub kind: Terrain,
    /// Its centre, from the centre of the table: to the east, then towards the Trojans.
    pub at: (i16, i16),
    pub size: Size,
    /// Degrees clockwise.
    #[serde(default)]
    pub turned: i16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Terrain {
    Rocks,
    Grove,
    Palisade,
    Ditch,
    Stream,
}

impl Terrain {
    pub fn name(self) -> &'static str {
        ["rocks", "grove", "palisade", "ditch", "stream"][self as usize]
    }
}

impl Feature {
    pub fn base(&self, table: Size) -> Base {
        let (x, y) = (table.width / 2 + Mm::from(self.at.0), table.depth / 2 + Mm::from(self.at.1));
        Base::centred(Point { x, y }, Heading::new(self.turned.into()), self.size)
    }
}

impl Setup {
    /// Every seat, vacant or not.
    pub fn players(&self) -> impl Iterator<Item = Player> + Clone + use<> {
        (0..self.player_names.len() as u8).map(Player)
    }

    pub fn clans(&self) -> impl Iterator<Item = ClanId> + Clone + use<> {
        self.players().flat_map(Player::clans)
    }

    pub fn introduce(&mut self, player: Player, name: &str) {
        if let Some(known) = self.player_names.get_mut(usize::from(player.0)) {
            *known = Some(name.trim().to_owned()).filter(|name| !name.is_empty());
        }
    }

    /// The person in the seat, if the umpire has named one.
    pub fn player_name(&self, player: Player) -> Option<&str> {
        self.player_names[usize::from(player.0)].as_deref()
    }

    pub fn roll(&self, clan: ClanId) -> &Roll {
        &self.rolls[clan.index()]
    }

    /// What a book with this many players counts as (4).
    pub fn scale(&self, attending: usize) -> Option<Scale> {
        let scale = if attending >= self.quorum { Scale::Battle } else { Scale::Raid };
        (attending >= FEWEST).then_some(scale)
    }

    pub fn arms(&self, stand: StandId) -> Option<Arms> {
        self.roll(stand.clan).warbands.get(stand.warband()?).copied()
    }

    pub fn size(&self, stand: StandId) -> Size {
        match stand {
            _ if stand.is_man() => self.charts.bases.man,
            _ if stand.is_chariot() => self.charts.bases.chariot,
            _ => self.charts.bases.warband,
        }
    }

    /// The name by which orders know a man.
    pub fn name_of(&self, clan: ClanId, man: Man) -> Name {
        Name { clan, index: usize::from(man.0) % self.roll(clan).names.len() }
    }

    pub fn spelling(&self, name: Name) -> &str {
        &self.roll(name.clan).names[name.index]
    }

    /// `Hector`, and `Hector II` once the roll has started again.
    pub fn man_title(&self, clan: ClanId, man: Man) -> String {
        let name = self.spelling(self.name_of(clan, man));
        match usize::from(man.0) / self.roll(clan).names.len() {
            0 => name.into(),
            earlier => format!("{name} {}", numeral(earlier + 1)),
        }
    }

    /// `chariot`, `archers`, or `second archers` in a clan that has two such warbands.
    pub fn noun(&self, stand: StandId) -> String {
        let Some(arms) = self.arms(stand) else {
            return if stand.is_chariot() { "chariot" } else { "warband" }.into();
        };
        let alike = |other: &StandId| *other < stand && self.arms(*other) == Some(arms);
        let earlier = stand.clan.warbands().into_iter().filter(alike).count();
        format!("{}{}", ["", "second ", "third ", "fourth "][earlier], arms.name())
    }

    /// `Hector`, `the Trojan chariot`, `the Trojan archers`.
    pub fn title(&self, figure: Figure) -> String {
        let clan = figure.stand.clan;
        match figure.man {
            Some(man) => self.man_title(clan, man),
            None => format!("the {} {}", self.roll(clan).adjective, self.noun(figure.stand)),
        }
    }
}

fn numeral(mut number: usize) -> String {
    const SIGNS: [(usize, &str); 9] = [
        (100, "C"),
        (90, "XC"),
        (50, "L"),
        (40, "XL"),
        (10, "X"),
        (9, "IX"),
        (5, "V"),
        (4, "IV"),
        (1, "I"),
    ];
    let mut text = String::new();
    for (value, sign) in SIGNS {
        text += &sign.repeat(number / value);
        number %= value;
    }
    text
}
