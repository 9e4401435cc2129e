//! The measurements behind `docs/balance.md`.

use super::*;
use crate::games::testing::with_interval;
use crate::games::trojan_war::Event;

const SEED: u64 = 1185;
const GAMES: u64 = 400;
const GAMES_AGAINST_RANDOM: u64 = 25;

/// What some games of one scenario came to.
#[derive(Default)]
struct Record {
    wins: [u64; 2],
    battles: u64,
    /// The games that came to the Horse.
    horses: u64,
    attacks: u64,
    slain: u64,
    /// The fewest attacks in any one game.
    quietest: Option<u64>,
}

#[test]
fn a_campaign_lasts_seven_battles_on_average() {
    let tally = simulate::<TrojanWar>(&setup("campaign"), &[Bot::Steady; 2], 20, SEED, 2, || ());
    let counts = tally.unwrap().counts;
    assert!(counts["battles"] >= 7 * 20, "{counts:?}");
}

#[test]
#[ignore = "slow: plays thousands of games"]
fn each_side_wins_its_share_of_every_scenario() {
    let mut lopsided = Vec::new();
    for name in (1..=11).map(|number| number.to_string()).chain(["campaign".into()]) {
        let setup = setup(&name);
        let mut record = Record::default();
        (0..GAMES).for_each(|number| record.play(&setup, number));
        let Record { wins: [greeks, trojans], battles, horses, attacks, slain, quietest } = record;
        let [as_greeks, as_trojans] = wins_against_random(&setup, GAMES_AGAINST_RANDOM, SEED);
        println!(
            "| {name} | {} | {} | {} | {} | {} | {} | {as_greeks}, {as_trojans} |",
            with_interval(greeks, GAMES),
            with_interval(trojans, GAMES),
            with_interval(GAMES - greeks - trojans, GAMES),
            attacks / battles,
            slain / battles,
            quietest.unwrap_or(0),
        );
        if setup.campaign.is_some() {
            println!("{:.1} battles, and {horses} Horses", battles as f64 / GAMES as f64);
            assert!(battles >= 7 * GAMES && horses > 0);
        }
        lopsided.extend((100 * greeks.min(trojans) < 15 * GAMES).then_some(name));
    }
    assert!(lopsided.is_empty(), "one side wins less than 15% of {lopsided:?}");
}

impl Record {
    /// Plays the game that `simulate` gives this number, but with a log.
    fn play(&mut self, setup: &Setup, number: u64) {
        let (mut dice, mut luck) = (Quick::stream(SEED, number), Quick::stream(SEED, !number));
        let (mut game, mut log) = (Match::<TrojanWar>::new(setup), Log::new());
        let outcome = loop {
            match game.play(&mut dice, &mut log) {
                Halt::Over(outcome) => break outcome,
                Halt::Awaiting(seats) => {
                    let (view, plan) = (game.view(seats[0]), &game.plans[seats[0].0]);
                    let proposal = TrojanWar::suggest(view, plan, Bot::Steady, &mut luck);
                    game.follow(seats[0], proposal);
                }
            }
        };
        let count = |wanted: fn(&&Event) -> bool| log.public.iter().filter(wanted).count() as u64;
        let attacks = count(|event| matches!(event, Event::Attack { .. }));
        outcome.winners.iter().for_each(|seat| self.wins[seat.0] += 1);
        self.battles += u64::from(game.table.public.battle);
        self.horses += count(|event| matches!(event, Event::Horse { .. }));
        self.attacks += attacks;
        self.slain += count(|event| matches!(event, Event::Suffered { now: State::Killed, .. }));
        self.quietest = self.quietest.into_iter().chain([attacks]).min();
    }
}
