//! Reading a scenario file, and refusing one on which play could go wrong.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use serde::Deserialize;
use serde_json::Value;

use super::{Charts, DEPTH, FEWEST, Feature, Finish, LANE, LINE, Lanes, Roll, Setup};
use crate::engine::{Flaw, decode, require, within};
use crate::games::gang_warfare::geometry::Size;
use crate::games::gang_warfare::{Name, Player};
use crate::orders::{Names, fold};

/// The players who make a battle, by its definition (12).
const BATTLE: usize = 5;
/// One deck deals a card to each of their clans, with cards to spare.
const MOST_SEATS: usize = 16;
/// Every route is sought round every piece of terrain.
const MOST_FEATURES: usize = 40;
/// Of clans on a side, and of names in a clan.
const LONGEST_ROLL: usize = 100;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct Scenario {
    #[serde(rename = "id")]
    _id: Option<String>,
    #[serde(rename = "rules")]
    _rules: String,
    title: String,
    contest: Contest,
    players: usize,
    seats: Option<usize>,
    quorum: Option<usize>,
    books: Option<u8>,
    #[serde(default = "three_days")]
    sign_up_hours: u32,
    rounds: u16,
    rounds_per_turn: u16,
    endings: Vec<Finish>,
    #[serde(default)]
    lanes: Lanes,
    javelins: Option<u8>,
    #[serde(default)]
    terrain: Vec<Feature>,
    charts: Charts,
    clans: Clans,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Contest {
    Raid,
    Battle,
    Saga,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Clans {
    mycenaean: Vec<Roll>,
    trojan: Vec<Roll>,
}

/// Whether a word belongs to the language of orders, and so cannot begin a name.
type IsReserved = fn(&str) -> bool;

fn three_days() -> u32 {
    72
}

impl Setup {
    pub fn read(document: &Value, is_reserved: IsReserved) -> Result<Self, Flaw> {
        let scenario: Scenario = decode(document)?;
        let (player_counts, seats) = scenario.seats()?;
        scenario.validate(is_reserved)?;
        let Clans { mycenaean, trojan } = scenario.clans;
        let pairs = mycenaean.into_iter().zip(trojan).take(seats);
        let rolls: Vec<Roll> = pairs.flat_map(<[Roll; 2]>::from).collect();
        let clans = || (0..).map(Player).flat_map(Player::clans).zip(&rolls);
        let men = clans().flat_map(|(clan, roll)| {
            let names = roll.names.iter().enumerate();
            names.map(move |(index, name)| (name.as_str(), Name { clan, index }))
        });
        let greek = men.clone().flat_map(|(name, man)| in_greek(name).map(|name| (name, man)));
        let is_free = |name: &str| men.clone().all(|(taken, _)| fold(taken) != fold(name));
        let greek: Vec<(String, Name)> = greek.filter(|(name, _)| is_free(name)).collect();
        let men = men.chain(greek.iter().map(|(name, man)| (name.as_str(), *man)));
        let clan_names =
            clans().flat_map(|(clan, roll)| [(&*roll.name, clan), (&*roll.adjective, clan)]);
        Ok(Self {
            title: scenario.title,
            founders: scenario.players,
            player_counts,
            sign_up_hours: scenario.sign_up_hours,
            quorum: scenario.quorum.unwrap_or(BATTLE),
            saga: scenario.books,
            rounds: scenario.rounds,
            rounds_per_turn: scenario.rounds_per_turn,
            endings: scenario.endings,
            lanes: scenario.lanes,
            javelins: scenario.javelins,
            terrain: scenario.terrain,
            charts: scenario.charts,
            men: Names::new(men),
            clan_names: Names::new(clan_names),
            rolls,
            player_names: vec![None; seats],
        })
    }
}

impl Scenario {
    /// The numbers of players that it allows, and its seats.
    fn seats(&self) -> Result<(RangeInclusive<usize>, usize), Flaw> {
        let most = self.clans.mycenaean.len().min(self.clans.trojan.len()).min(MOST_SEATS);
        let (what, least, limit) = match self.contest {
            Contest::Raid => ("raid", FEWEST, BATTLE - 1),
            Contest::Battle => ("battle", BATTLE, most),
            Contest::Saga => ("saga", FEWEST, most),
        };
        require(most >= least, "clans", format!("a {what} needs {least} clans on each side"))?;
        let limit = limit.min(most);
        let cause = format!("a {what} is for {least} to {limit} players, not {}", self.players);
        require((least..=limit).contains(&self.players), "players", cause)?;

        let is_saga = self.contest == Contest::Saga;
        require(is_saga || self.seats.is_none(), "seats", "only a saga has spare seats")?;
        require(is_saga || self.quorum.is_none(), "quorum", "only a saga has a quorum")?;
        require(is_saga == self.books.is_some(), "books", "a saga, and only a saga, needs this")?;
        let seats = self.seats.unwrap_or_default().max(self.players);
        within("seats", seats, FEWEST..=most).map(|()| (least..=limit, seats))
    }

    fn validate(&self, is_reserved: IsReserved) -> Result<(), Flaw> {
        require(!self.title.trim().is_empty(), "title", "the scenario needs a title")?;
        within("quorum", self.quorum.unwrap_or(BATTLE), BATTLE..=MOST_SEATS)?;
        within("books", self.books.unwrap_or(1), 1..=100)?;
        within("sign-up-hours", self.sign_up_hours, 1..=24 * 60)?;
        within("rounds", self.rounds, 1..=500)?;
        within("rounds-per-turn", self.rounds_per_turn, 1..=50)?;
        within("javelins", self.javelins.unwrap_or(1), 1..=20)?;
        validate_charts(&self.charts)?;
        let cause = format!("a table has at most {MOST_FEATURES} pieces of terrain");
        require(self.terrain.len() <= MOST_FEATURES, "terrain", cause)?;
        self.terrain.iter().enumerate().try_for_each(validate_feature)?;

        let mut taken = BTreeSet::new();
        let sides = [("mycenaean", &self.clans.mycenaean), ("trojan", &self.clans.trojan)];
        for (side, rolls) in sides {
            let longest = rolls.iter().map(|roll| roll.names.len()).fold(rolls.len(), usize::max);
            let cause = format!("a side has at most {LONGEST_ROLL} clans, each of as many names");
            require(longest <= LONGEST_ROLL, &format!("clans.{side}"), cause)?;
            for (index, roll) in rolls.iter().enumerate() {
                validate_roll(&format!("clans.{side}[{index}]"), roll, is_reserved, &mut taken)?;
            }
        }
        Ok(())
    }
}

/// How a name may also be spelt: Hektor, Aias, Glaukos.
fn in_greek(name: &str) -> [String; 2] {
    let hard = name.to_lowercase().replace('c', "k").replace("kh", "ch").replace("ajax", "aias");
    let whole = hard.strip_suffix("us").map_or(hard.clone(), |stem| format!("{stem}os"));
    [hard, whole.replace("ae", "ai")]
}

fn validate_charts(charts: &Charts) -> Result<(), Flaw> {
    // At these sizes any huddle fits between a clan's line and its edge, and within its lane.
    let bases = &charts.bases;
    let limits = [
        ("man", bases.man, 30, 30),
        ("chariot", bases.chariot, 60, 80),
        ("warband", bases.warband, 60, 30),
    ];
    for (name, size, width, depth) in limits {
        within(&format!("charts.bases.{name}[0]"), size.width, 20..=width)?;
        within(&format!("charts.bases.{name}[1]"), size.depth, 20..=depth)?;
    }
    let limits = &charts.wound_limits;
    let troops = [limits.spearmen, limits.swordsmen, limits.javelinmen, limits.slingers];
    let others = [limits.archers, limits.companion, limits.charioteer];
    let mut all = limits.heroes.into_iter().chain(troops).chain(others);
    all.try_for_each(|limit| within("charts.wound-limits", limit, 1..=20))?;
    let rises = charts.ranks.is_sorted_by(|lower, higher| lower < higher);
    require(rises, "charts.ranks", "each rank must need more honour than the one before")
}

fn validate_feature((index, feature): (usize, &Feature)) -> Result<(), Flaw> {
    let path = format!("terrain[{index}]");
    within(&format!("{path}.at[0]"), feature.at.0, -5000..=5000)?;
    within(&format!("{path}.size[0]"), feature.size.width, 5..=10_000)?;
    within(&format!("{path}.size[1]"), feature.size.depth, 5..=10_000)?;
    let corners = feature.base(Size { width: LANE, depth: DEPTH }).corners();
    let is_between = corners.iter().all(|corner| (LINE + 1..DEPTH - LINE).contains(&corner.y));
    require(is_between, &path, "terrain must lie between the lines, under 300 mm from the middle")
}

/// Orders find men and clans by name alone, so every name must be a word of its own.
fn validate_roll(
    path: &str,
    roll: &Roll,
    is_reserved: IsReserved,
    taken: &mut BTreeSet<Vec<String>>,
) -> Result<(), Flaw> {
    let cause = "a clan has 3 or 4 warbands";
    require((3..=4).contains(&roll.warbands.len()), &format!("{path}.warbands"), cause)?;
    require(roll.names.len() >= 3, &format!("{path}.names"), "a clan needs at least 3 names")?;
    let adjective = Some(&roll.adjective).filter(|word| fold(word) != fold(&roll.name));
    for name in roll.names.iter().chain([&roll.name]).chain(adjective) {
        let words = fold(name);
        let is_plain = |word: &String| word.chars().all(char::is_alphabetic);
        let cause = format!("`{name}` must be one or two words, made of letters");
        require((1..=2).contains(&words.len()) && words.iter().all(is_plain), path, cause)?;
        let cause = format!("`{name}` begins with a word that orders use; change it");
        require(!words.first().is_some_and(|word| is_reserved(word)), path, cause)?;
        require(taken.insert(words), path, format!("`{name}` is used twice; change one"))?;
    }
    Ok(())
}
