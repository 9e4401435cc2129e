//! The command that plays many games and prints their figures.

use clap::Args;
use serde_json::{Map, Value, json};

use super::output::{Output, progress_bar};
use super::values;
use crate::engine::{Bot, wilson};
use crate::host::{self, Result, Trial, Trials, scenarios};

#[derive(Args)]
pub struct SimulateArgs {
    /// A built-in scenario's id, or a scenario file
    scenario: String,
    /// How many games to play
    #[arg(long, default_value_t = 100, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// How many play, where a scenario leaves it open
    #[arg(long, value_name = "N")]
    players: Option<usize>,
    /// novice, steady or random, for every seat or for one [default: steady]
    #[arg(long, value_name = "[SEAT=]BOT", value_parser = values::bot_for_seat)]
    bot: Vec<(Option<String>, Bot)>,
    /// The same seed gives the same games
    #[arg(long, default_value_t = 0, value_name = "N")]
    seed: u64,
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

pub fn simulate(args: &SimulateArgs) -> Result<Output> {
    let scenario = scenarios::load(&args.scenario)?;
    let bar = progress_bar(Some(args.games), "games");
    let trial = Trial {
        games: args.games,
        players: args.players,
        bots: &args.bot,
        seed: args.seed,
        threads: args.threads.map_or(0, usize::from),
        progress: &|| bar.inc(1),
    };
    let trials = host::simulate(&scenario, &trial)?;
    Ok(Output::lines(figures(&trials), table(&trials)))
}

fn figures(trials: &Trials) -> Value {
    let Trials { seats, bots, tally, seconds } = trials;
    let by_seat = |value: &dyn Fn(usize) -> Value| -> Map<String, Value> {
        seats.iter().enumerate().map(|(seat, name)| (name.clone(), value(seat))).collect()
    };
    json!({
        "games": tally.games,
        "decisions": tally.decisions,
        "seconds": seconds,
        "wins": by_seat(&|seat| json!(tally.wins[seat])),
        "draws": tally.draws,
        "intervals": by_seat(&|seat| json!(wilson(tally.wins[seat], tally.games))),
        "bots": by_seat(&|seat| json!(bots[seat])),
        "mails": tally.mails,
        "most_mails": tally.most_mails,
        "scores": by_seat(&|seat| json!(tally.scores[seat])),
        "counts": tally.counts,
    })
}

fn table(trials: &Trials) -> Vec<String> {
    let Trials { seats, bots, tally, seconds } = trials;
    let each = |total: u64| total as f64 / tally.games as f64;
    let row = |name: String, count: u64| {
        let (low, high) = wilson(count, tally.games);
        let [rate, low, high] = [each(count), low, high].map(|fraction| fraction * 100.0);
        format!("{name:<20} {count:>8} {rate:>6.1}%   {low:.1}% to {high:.1}%")
    };
    let names =
        seats.iter().zip(bots).map(|(seat, bot)| format!("{seat} ({bot:?})").to_lowercase());
    let mut lines = vec![format!("{:<20} {:>8} {:>7}   95% interval", "", "wins", "rate")];
    lines.extend(names.zip(&tally.wins).map(|(name, &wins)| row(name, wins)));
    lines.push(row("draws".into(), tally.draws));
    lines.push(format!(
        "\nA game takes {:.1} mails and {:.0} decisions on average.",
        each(tally.mails),
        each(tally.decisions)
    ));
    lines.push(format!("The most that one seat sent in a game is {}.", tally.most_mails));
    if tally.scores.iter().any(|&score| score > 0) {
        let mean = |(seat, &score)| format!("{seat} {:.1}", each(score));
        let means: Vec<String> = seats.iter().zip(&tally.scores).map(mean).collect();
        lines.push(format!("The mean scores are {}.", means.join(", ")));
    }
    lines.extend(tally.counts.iter().filter(|&(_, &count)| count > 0).map(|(name, &count)| {
        let mails = tally.mails as f64 / count as f64;
        format!("It has {:.1} {name}, at {mails:.2} mails each.", each(count))
    }));
    lines.push(format!(
        "{} games in {seconds:.2} s: {:.0} decisions a second.",
        tally.games,
        tally.decisions as f64 / seconds.max(1e-9)
    ));
    lines
}
