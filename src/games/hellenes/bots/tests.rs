//! Plans that a person could send without thinking, as real sentences, against the bots.

use crate::engine::{Bot, View, simulate};
use crate::games::hellenes::rules::SideView;
use crate::games::hellenes::tests::setup;
use crate::games::hellenes::{AreaId, Hellenes, Move, Season, Setup, Side};
use crate::games::testing::Rote;

/// The seed of the figures in `docs/balance.md`.
const SEED: u64 = 404;
const SACRIFICE: &str = "sacrifice my lowest card to Ares";
const CARD: &str = "play my highest card for actions";

#[derive(Clone, Copy, Debug)]
enum Recipe {
    /// Plays its cards, and does nothing with them.
    Idle,
    /// Stays at home, behind its walls, and recruits.
    Turtle,
    /// Throws everything at the enemy's capital, whatever the Peace costs.
    Capital,
    /// Throws everything at the enemy's cities in Sicily.
    Sicily,
    /// Sends pairs of blocks to a fixed list of enemy provinces, and pillages.
    Raider,
    /// Reads the report: pillages, and sends its stacks against the best city that they outnumber.
    Newcomer,
}

impl Recipe {
    const ALL: [Self; 6] =
        [Self::Idle, Self::Turtle, Self::Capital, Self::Sicily, Self::Raider, Self::Newcomer];

    /// How many of `games` it wins from one side.
    fn wins(self, setup: &Setup, side: Side, bot: Bot, games: u64) -> u64 {
        let orders = |view: View<'_, Hellenes>| self.mail(view.into());
        let standing = match self {
            Self::Idle => &[][..],
            Self::Turtle => &["always fortify", "offer peace at 10"],
            Self::Capital | Self::Sicily => &["assault at 2 to 1", "offer peace at 10"],
            Self::Raider | Self::Newcomer => &["offer peace at 10"],
        };
        Rote { seat: side.seat(), standing, orders: &orders }.wins(setup, bot, games, SEED)
    }

    fn mail(self, side_view: SideView<'_>) -> Vec<String> {
        let lines = |text: &str| text.split(" | ").map(String::from).collect::<Vec<_>>();
        let turn = match (self, side_view.side) {
            _ if side_view.board.position.season == Season::NewYear => return lines(SACRIFICE),
            (Self::Idle, _) => lines("pass"),
            (Self::Turtle, _) => lines("recruit | recruit | recruit | recruit"),
            (Self::Capital, Side::Athens) => lines(
                "resume the war | pillage | move all to Sparta | sail all fleets from Sparta to \
                 Myrtoan Sea | recruit in Athens | recruit in Athens",
            ),
            (Self::Capital, Side::Sparta) => lines(
                "resume the war | pillage | march all from Thebes to Athens | march all from \
                 Corinth to Athens | march all from Sparta to Corinth | march all from Tegea to \
                 Corinth | recruit in Thebes | recruit in Corinth",
            ),
            (Self::Sicily, Side::Athens) => lines(
                "pillage | if I hold Syracuse, march all from Syracuse to Gela | march all from \
                 Catana to Syracuse | sail all from Corcyra to Catana | sail all from Athens to \
                 Corcyra | recruit in Athens | recruit in Athens",
            ),
            (Self::Sicily, Side::Sparta) => lines(
                "pillage | unless I hold Catana, march all from Syracuse to Catana | if I hold \
                 Catana, march all to Segesta | recruit in Syracuse | recruit in Syracuse | recruit",
            ),
            (Self::Raider, Side::Athens) => {
                raids(&["Pylos", "Cythera", "Epidaurus", "Elis", "Leucas", "Messana", "Selinus"])
            }
            (Self::Raider, Side::Sparta) => {
                raids(&["Plataea", "Athens", "Naupactus", "Olynthus", "Acarnania", "Segesta"])
            }
            (Self::Newcomer, _) => newcomer(side_view),
        };
        [lines(CARD), turn].concat()
    }
}

fn raids(provinces: &[&str]) -> Vec<String> {
    let raid = |name| format!("unless I hold {name}, move 2 land blocks to {name}");
    let pillages = ["pillage"; 3].map(String::from);
    pillages.into_iter().chain(provinces.iter().map(raid)).chain(["recruit".into()]).collect()
}

/// What cannot be done in this season, or with the actions left, is struck out.
fn newcomer(side_view: SideView<'_>) -> Vec<String> {
    let SideView { board, side, .. } = side_view;
    let (map, blocks) = (&board.setup.map, |side, area: AreaId| board.position[area].blocks(side));
    let is_free = |&from: &AreaId| board.holds(side, from) && blocks(side, from) > 1;
    let mut stacks: Vec<AreaId> = side_view.stations().filter(is_free).collect();
    stacks.sort_by_key(|&from| u8::MAX - blocks(side, from));
    let attack = |from: AreaId| {
        let is_weak = |&to: &AreaId| {
            board.holds(side.enemy(), to) && 3 * blocks(side.enemy(), to) < blocks(side, from)
        };
        let mut goals: Vec<AreaId> = map.cities().filter(is_weak).collect();
        goals.retain(|&to| side_view.journey(&Move::all(from, to)).is_ok());
        let to = goals.into_iter().max_by_key(|&to| map[to].value())?;
        Some(format!("move all from {} to {}", map.name(from), map.name(to)))
    };
    let sieges = side_view.stations().filter(|&it| board.position[it].besieger == Some(side));
    let sieges = sieges.flat_map(|area| {
        ["assault", "pillage", "supply"].map(|verb| format!("{verb} {}", map.name(area)))
    });
    let recruits = ["recruit"; 3].map(String::from);
    sieges.chain(stacks.into_iter().filter_map(attack)).chain(recruits).collect()
}

/// Of so many games from each side.
fn wins(recipe: Recipe, scenario: &str, bot: Bot, games: u64) -> [u64; 2] {
    Side::BOTH.map(|side| recipe.wins(&setup(scenario), side, bot, games))
}

#[test]
fn no_recipe_wins_one_game_in_five_against_steady() {
    for recipe in Recipe::ALL {
        let [athens, sparta] = wins(recipe, "sicily", Bot::Steady, 15);
        assert!(athens + sparta <= 6, "{recipe:?}: {athens} and {sparta} of 15");
    }
}

#[test]
fn the_novice_beats_the_random_bot_and_loses_to_a_newcomer() {
    let bots = [Bot::Random, Bot::Novice];
    let tally = simulate::<Hellenes>(&setup("431"), &bots, 10, SEED, 1, || ()).unwrap();
    assert!(tally.wins[1] >= 8, "{:?}", tally.wins);
    assert!(wins(Recipe::Newcomer, "431", Bot::Novice, 10).iter().all(|&wins| wins > 5));
}

#[test]
#[ignore = "slow: plays thousands of games"]
fn hellene_recipes_against_bots() {
    let tables = [("sicily", Bot::Novice), ("sicily", Bot::Steady), ("413", Bot::Steady)];
    for recipe in Recipe::ALL {
        let cells = tables.map(|(name, bot)| wins(recipe, name, bot, 50));
        let cells = cells.map(|[athens, sparta]| format!("{athens}, {sparta}"));
        println!("| {recipe:?} | {} |", cells.join(" | "));
    }
}
