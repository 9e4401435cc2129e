//! The measurements behind `docs/balance.md`.

use crate::dice::Quick;
use crate::engine::{Bot, Game, Halt, Log, Match, simulate, wilson};
use crate::games::hellenes::tests::{SCENARIOS, setup};
use crate::games::hellenes::{BySide, Deed, Event, Fall, Hellenes, Setup, Side};
use crate::games::testing::with_interval;

const SEED: u64 = 404;
const GAMES: u64 = 400;
const GAMES_AGAINST_RANDOM: u64 = 100;

/// What prestige is won for.
#[derive(Clone, Copy)]
enum Source {
    LandBattles,
    SeaBattles,
    CitiesTaken,
    Pillage,
    /// From cities that were taken by arms.
    Conquests,
    /// From cities that revolted, changed sides, or were held from the start.
    Defections,
    Cards,
    /// Persian gold, ending the Peace and offering one.
    Prices,
}

/// What some games of one scenario came to.
#[derive(Default)]
struct Record {
    games: u64,
    wins: BySide<u64>,
    years: u64,
    seasons: u64,
    mails: u64,
    /// By [`Source`].
    prestige: BySide<[f64; 8]>,
}

impl Record {
    fn of(setup: &Setup, games: u64, seed: u64) -> Self {
        let mut record = Self { games, ..Self::default() };
        (0..games).for_each(|number| record.play(setup, seed, number));
        record
    }

    /// Plays the game that `simulate` gives this number, but with a log.
    fn play(&mut self, setup: &Setup, seed: u64, number: u64) {
        let (mut dice, mut luck) = (Quick::stream(seed, number), Quick::stream(seed, !number));
        let (mut game, mut log) = (Match::<Hellenes>::new(setup), Log::new());
        let outcome = loop {
            match game.play(&mut dice, &mut log) {
                Halt::Over(outcome) => break outcome,
                Halt::Awaiting(seats) => seats.into_iter().for_each(|seat| {
                    let (view, plan) = (game.view(seat), &game.plans[seat.0]);
                    let proposal = Hellenes::suggest(view, plan, Bot::Steady, &mut luck);
                    game.follow(seat, proposal);
                    self.mails += 1;
                }),
            }
        };
        outcome.winners.into_iter().for_each(|seat| self.wins[seat.into()] += 1);
        self.years += u64::from(setup.first_year - game.table.public.year + 1);
        self.read(setup, &log.public);
    }

    fn read(&mut self, setup: &Setup, events: &[Event]) {
        let mut is_conquest = vec![false; setup.map.ids().len()];
        let mut last_taken = None;
        for event in events {
            match *event {
                Event::Shown { .. } => self.seasons += 1,
                Event::Battle { .. } => last_taken = None,
                Event::CityTaken { area, by, .. } => {
                    is_conquest[area.index()] =
                        matches!(by, Fall::Assault | Fall::Attrition | Fall::Capitulation);
                    last_taken = Some(area);
                }
                Event::Tribute { side, ref cities, sum, paid } => {
                    for &city in cities {
                        let source = if is_conquest[city.index()] {
                            Source::Conquests
                        } else {
                            Source::Defections
                        };
                        let part = f64::from(setup.map[city].value()) / f64::from(sum);
                        self.prestige[side][source as usize] += part * f64::from(paid);
                    }
                }
                Event::Prestige { side, points, deed, .. } => {
                    let source = match deed {
                        Deed::Tribute | Deed::Skirmish(_) => continue,
                        Deed::Triumph(area) | Deed::Trophy(area) => match setup.map[area].is_sea {
                            true => Source::SeaBattles,
                            false if last_taken == Some(area) => Source::CitiesTaken,
                            false => Source::LandBattles,
                        },
                        Deed::Pillage(_) => Source::Pillage,
                        Deed::Card(_) => Source::Cards,
                        Deed::PersianGold | Deed::BrokenPeace | Deed::PeaceOffer => Source::Prices,
                    };
                    self.prestige[side][source as usize] += f64::from(points);
                }
                _ => {}
            }
        }
    }

    fn decided(&self) -> u64 {
        self.wins.athens + self.wins.sparta
    }

    /// Whether seven games in ten are decided, and each side wins a quarter of those.
    fn is_fair(&self) -> bool {
        10 * self.decided() >= 7 * self.games
            && 4 * self.wins.athens.min(self.wins.sparta) >= self.decided()
    }
}

/// How many games steady wins and loses against random, from one side.
fn against_random(setup: &Setup, side: Side, games: u64) -> (u64, u64) {
    let bots = Side::BOTH.map(|it| if it == side { Bot::Steady } else { Bot::Random });
    let wins = simulate::<Hellenes>(setup, &bots, games, SEED, 1, || ()).unwrap().wins;
    (wins[side.seat().0], wins[side.enemy().seat().0])
}

fn is_mastery((won, lost): (u64, u64)) -> bool {
    won > 0 && won >= 4 * lost
}

#[test]
fn steady_beats_random_from_either_side() {
    for name in SCENARIOS {
        for side in Side::BOTH {
            let result = against_random(&setup(name), side, 5);
            assert!(is_mastery(result), "{side} in {name}: {result:?}");
        }
    }
}

/// So few games can hold one scenario to these shares only within their 95% intervals. All four
/// together must reach them outright.
#[test]
fn most_of_a_few_games_are_decided_and_each_side_wins_a_quarter() {
    let mut all = Record::default();
    for name in SCENARIOS {
        let record = Record::of(&setup(name), 20, SEED);
        let (decided, BySide { athens, sparta }) = (record.decided(), record.wins);
        assert!(wilson(decided, record.games).1 > 0.7, "{name}: {decided} decided");
        assert!(wilson(athens.min(sparta), decided).1 >= 0.25, "{name}: {athens} to {sparta}");
        all.games += record.games;
        all.wins = BySide::from_fn(|side| all.wins[side] + record.wins[side]);
    }
    assert!(all.is_fair(), "{:?} of {}", all.wins, all.games);
}

#[test]
#[ignore = "slow: plays thousands of games"]
fn the_peloponnesian_war_is_balanced() {
    let (mut sources, mut failures) = (Vec::new(), Vec::new());
    for name in SCENARIOS {
        let setup = setup(name);
        let record = Record::of(&setup, GAMES, SEED);
        let results = Side::BOTH.map(|side| against_random(&setup, side, GAMES_AGAINST_RANDOM));
        let [as_athens, as_sparta] = results.map(|(won, lost)| format!("{won}–{lost}"));
        println!(
            "| {name} | {} | {} | {} | {:.1} | {:.2} | {as_athens} | {as_sparta} |",
            with_interval(record.decided(), GAMES),
            with_interval(record.wins.athens, record.decided()),
            with_interval(record.wins.sparta, record.decided()),
            record.years as f64 / GAMES as f64,
            record.mails as f64 / (2 * record.seasons) as f64,
        );
        sources.extend(Side::BOTH.map(|side| {
            let yearly =
                record.prestige[side].map(|sum| format!("{:.1}", sum / record.years as f64));
            format!("| {name} | {side} | {} |", yearly.join(" | "))
        }));
        failures
            .extend((!record.is_fair() || !results.into_iter().all(is_mastery)).then_some(name));
    }
    println!("\n{}", sources.join("\n"));
    assert!(failures.is_empty(), "these are lopsided, or lost to random: {failures:?}");
}
