//! Plans that need no thought, written as a player would write them, against the bots.

use super::*;
use crate::engine::View;
use crate::games::testing::Rote;
use crate::games::trojan_war::Row;
use crate::games::trojan_war::setup::Map;

/// The seed of the figures in `docs/balance.md`.
const SEED: u64 = 1185;

/// A way to play every turn. Whoever is in reach of an enemy attacks him.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Recipe {
    /// Never moves.
    Idle,
    /// Mans its own wall.
    Sit,
    /// Sends everyone at the ships or the city, through the middle.
    Rush,
    /// The same along the edge of the map.
    Flank,
    /// Sends everyone at the enemy's army, and the wounded home: a newcomer's first plan.
    Charge,
}

impl Recipe {
    const ALL: [Self; 5] = [Self::Idle, Self::Sit, Self::Rush, Self::Flank, Self::Charge];

    /// How many of `games` it wins for `side`.
    fn wins(self, setup: &Setup, side: Side, against: Bot, games: u64) -> u64 {
        let orders =
            |view: View<'_, TrojanWar>| self.orders(Board::new(view.setup, view.public), side);
        let standing: &[&str] = if self == Self::Sit { &["everyone never retreats"] } else { &[] };
        Rote { seat: side.seat(), standing, orders: &orders }.wins(setup, against, games, SEED)
    }

    fn orders(self, board: Board<'_>, side: Side) -> Vec<String> {
        let marches = match (&board.position.step, self) {
            (Step::Deploy(_), _) => return vec!["deploy default".into()],
            (Step::Council, _) => return vec!["build the Horse".into()],
            (_, Self::Idle) => Vec::new(),
            (_, Self::Charge) => vec!["move the unengaged toward the enemy".into()],
            _ => self.marches(board, side),
        };
        [vec!["move the wounded home".into()], marches, vec!["everyone attacks".into()]].concat()
    }

    fn is_goal(self, board: Board<'_>, side: Side, hex: Hex) -> bool {
        match (self, side) {
            (Self::Sit, _) => {
                board.wall(hex) == Some(side) || (side == Side::Greeks && board.is_ship(hex))
            }
            (_, Side::Greeks) => board.map().is_behind(Side::Trojans, hex),
            (_, Side::Trojans) => board.is_ship(hex),
        }
    }

    /// Each hero who is not on a goal makes for the nearest that no friend has.
    fn marches(self, board: Board<'_>, side: Side) -> Vec<String> {
        let is_goal = |hex: &Hex| self.is_goal(board, side, *hex);
        let mut free: Vec<Hex> = board.map().hexes().filter(is_goal).collect();
        free.retain(|&hex| board.stack(side, hex).next().is_none());
        let is_bound =
            |(hero, at): &(HeroId, Hex)| board[*hero].state < State::Wounded && !is_goal(at);
        let march = |(hero, at): (HeroId, Hex)| {
            let mut goal = free.iter().copied().min_by_key(|hex| hex.distance(at))?;
            if self == Self::Sit {
                free.retain(|&hex| hex != goal);
            } else if self == Self::Flank && goal.row.0.abs_diff(at.row.0) > 4 {
                let row = Row(at.row.0 + 8 * Map::forward(side)).clamp(Row(2), Row(23));
                goal = Hex { row, number: 1 };
            }
            Some(format!("move {} toward {goal}", board.name(hero)))
        };
        board.army(side).filter(is_bound).filter_map(march).collect()
    }
}

#[test]
fn no_rush_takes_the_ships_or_the_city() {
    let goals = [("8", Side::Trojans), ("11", Side::Greeks), ("campaign", Side::Greeks)];
    for (scenario, side) in goals {
        for recipe in [Recipe::Rush, Recipe::Flank] {
            let won = recipe.wins(&setup(scenario), side, Bot::Steady, 5);
            assert!(won <= 1, "{recipe:?} won {won} of 5 in {scenario}");
        }
    }
}

#[test]
fn a_newcomers_charge_beats_the_novice_and_not_the_steady_bot() {
    let wins = |bot| Side::BOTH.map(|side| Recipe::Charge.wins(&setup("1"), side, bot, 15));
    let [novice, steady] = [Bot::Novice, Bot::Steady].map(|bot| wins(bot).iter().sum::<u64>());
    assert!(novice > 15 && steady <= 3, "{novice} and {steady} of 30");
}

#[test]
fn the_novice_beats_the_random_bot() {
    let tally = simulate::<TrojanWar>(&setup("1"), &[Bot::Novice, Bot::Random], 20, SEED, 1, || ());
    assert!(tally.unwrap().wins[0] >= 15);
}

#[test]
#[ignore = "slow: plays thousands of games"]
fn trojan_recipes_against_bots() {
    const GAMES: u64 = 50;
    let tables = [("1", Bot::Novice), ("1", Bot::Steady), ("8", Bot::Steady), ("11", Bot::Steady)];
    for recipe in Recipe::ALL {
        let cells = tables.into_iter().chain([("campaign", Bot::Steady)]).map(|(name, bot)| {
            let [greeks, trojans] = Side::BOTH.map(|it| recipe.wins(&setup(name), it, bot, GAMES));
            format!("{greeks}, {trojans}")
        });
        println!("| {recipe:?} | {} |", Vec::from_iter(cells).join(" | "));
    }
}
