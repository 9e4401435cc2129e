//! Fixed recipes of real sentences, played from `p1` against bots.

use super::variant;
use crate::dice::Quick;
use crate::engine::{Bot, Game, Log, Match, Narrator, Seat, View};
use crate::games::gang_warfare::{GangWarfare, Player, Setup};
use crate::games::testing::{Rote, give_orders};

/// The seed of the figures in `docs/balance.md`.
const SEED: u64 = 1185;

/// A name, the orders of every mail, and the standing orders. Each line is written for both clans,
/// with the clan's adjective for `_`. `EXAMPLES` stands for the report's own.
type Recipe = (&'static str, &'static [&'static str], &'static [&'static str]);

const EXAMPLES: &str = "the examples";
const PRAY: &str = "_ hero invokes the gods";
const SHOOT: &str = "_ hero shoots the nearest hero every round";
const CHARGE: &str = "_ hero charges the nearest hero every round";
const VOLLEY: &str = "_ javelinmen shoot the nearest every round";
const CHALLENGE: &str = "_ hero challenges the nearest hero";

const FIRST_MAILS: [Recipe; 7] = [
    ("wait", &[], &[]),
    ("advance the foot", &["_ spearmen advance 6", "_ swordsmen advance 6"], &[]),
    ("pray and shoot", &[PRAY, SHOOT], &[]),
    ("drive out and shoot", &["_ hero advances 9", SHOOT], &[]),
    (
        "ride up and throw",
        &["_ hero moves to the nearest hero and throws at the nearest hero", SHOOT],
        &[],
    ),
    ("charge", &["_ hero charges the nearest", VOLLEY], &[]),
    ("the report's examples", &[EXAMPLES], &[]),
];

/// A first mail that asks for two duels.
const RASH: Recipe = ("pray and challenge", &[PRAY, CHALLENGE, VOLLEY], &[]);

const BY_ROTE: [Recipe; 8] = [
    ("pass", &[], &[]),
    ("withdraw at once", &["stop after 1 round", "withdraw from the book"], &[]),
    ("pray and withdraw", &[PRAY, "stop after 1 round", "withdraw from the book"], &[]),
    ("hide", &["_ hero goes home", "_ javelinmen shoot the nearest hero every round"], &[]),
    ("shoot", &[SHOOT, VOLLEY], &[]),
    ("charge", &[CHARGE, VOLLEY], &[]),
    (
        "duel",
        &[CHALLENGE, CHALLENGE, CHALLENGE, CHARGE],
        &["my heroes accept challenges", "my heroes fight to the death"],
    ),
    (
        "steal chariots",
        &[
            "_ hero captures the nearest chariot every round",
            "_ hero shoots the nearest driver every round",
        ],
        &[],
    ),
];

/// What a newcomer might write after a game or two.
const CAREFUL: Recipe = (
    "shoot, and withdraw in time",
    &[PRAY, SHOOT, VOLLEY],
    &["withdraw from the book if the _ hero is near death"],
);

fn table(scenario: &str, players: usize) -> Setup {
    GangWarfare::setup(&variant(scenario, [&*format!("players: {players}")])).unwrap()
}

fn with_rote<T>((_, orders, standing): Recipe, play: impl FnOnce(Rote<'_, GangWarfare>) -> T) -> T {
    let for_both = |lines: &[&str]| {
        let each = |line: &&str| {
            let clans = ["Pylian", "Trojan"].into_iter().take(1 + usize::from(line.contains('_')));
            Vec::from_iter(clans.map(|clan| line.replace('_', clan)))
        };
        Vec::from_iter(lines.iter().flat_map(each))
    };
    let standing = for_both(standing);
    let standing = Vec::from_iter(standing.iter().map(String::as_str));
    let orders = |view: View<'_, GangWarfare>| match orders {
        [EXAMPLES] => GangWarfare::examples(view),
        _ => for_both(orders),
    };
    play(Rote { seat: Seat(0), standing: &standing, orders: &orders })
}

fn wins(setup: &Setup, recipe: Recipe, bot: Bot, games: u64) -> u64 {
    with_rote(recipe, |rote| rote.wins(setup, bot, games, SEED))
}

/// The games in which a Hero of `p1` is dead when the first report comes.
fn bereavements(setup: &Setup, recipe: Recipe, games: u64) -> u64 {
    let others = Vec::from_iter((1..setup.founders).map(Seat));
    let is_bereaved = |rote: &Rote<'_, GangWarfare>, number| {
        let (mut game, mut dice) = (Match::new(setup), Quick::stream(SEED, number));
        game.play(&mut dice, &mut Log::muted());
        rote.write(&mut game);
        give_orders(&mut game, &others, Bot::Steady, &mut Quick::new(0));
        game.play(&mut dice, &mut Log::muted());
        Player(0).clans().iter().any(|&clan| !game.table.public[clan].fallen.is_empty())
    };
    with_rote(recipe, |rote| (0..games).filter(|&number| is_bereaved(&rote, number)).count() as u64)
}

#[test]
fn a_first_mail_of_ordinary_moves_loses_a_hero_less_than_one_time_in_ten() {
    for recipe in FIRST_MAILS {
        let lost = bereavements(&table("raid", 3), recipe, 40);
        assert!(lost < 4, "{}: {lost} of 40", recipe.0);
    }
}

#[test]
fn the_recipes_win_less_than_one_raid_in_five_against_steady() {
    let won = BY_ROTE.map(|recipe| wins(&table("raid", 4), recipe, Bot::Steady, 5));
    assert!(won.iter().sum::<u64>() < 8, "{won:?} of 5 each");
}

/// One in four would be a fair share.
#[test]
fn a_careful_newcomer_wins_two_raids_in_five_against_three_novices() {
    let won = wins(&table("raid", 4), CAREFUL, Bot::Novice, 40);
    assert!(won >= 16, "{won} of 40");
}

#[test]
#[ignore = "slow: plays thousands of games"]
fn gang_recipes_against_bots() {
    let [three, four] = [3, 4].map(|players| table("raid", players));
    for recipe in FIRST_MAILS.into_iter().chain([RASH]) {
        let [three, four] = [&three, &four].map(|setup| bereavements(setup, recipe, 200));
        println!("| {} | {three} | {four} |", recipe.0);
    }
    for recipe in BY_ROTE.into_iter().chain([CAREFUL]) {
        let [steady, novice] = [Bot::Steady, Bot::Novice].map(|bot| wins(&four, recipe, bot, 100));
        println!("| {} | {steady} | {novice} |", recipe.0);
    }
}
