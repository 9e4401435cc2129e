//! Moments of real games, for mutation.

use serde_json::{Value, json};

use crate::dice::Quick;
use crate::engine::fuzz::{Donors, sized};
use crate::engine::{Bot, Halt, Log, Match, Narrator, Seat, Sentences};
use crate::page::Block;

/// A game after some turn.
pub struct Sample<G: Narrator> {
    /// An index into [`Corpus::scenarios`].
    pub scenario: usize,
    pub public: G::Public,
    pub secrets: Vec<G::Secret>,
    pub plans: Vec<Sentences>,
    /// The `position`, `secrets` and `events`, as a state holds them.
    pub stored: Value,
    /// A seat that is awaited, if any is, and what its bot sent.
    pub awaited: Seat,
    pub sent: Sentences,
}

pub struct Corpus<G: Narrator> {
    pub scenarios: Vec<(Value, G::Setup)>,
    pub samples: Vec<Sample<G>>,
    pub donors: Donors,
    /// The bots' sentences, and the reference's.
    pub sentences: Vec<String>,
}

impl<G: Narrator> Corpus<G> {
    pub fn of(scenarios: &[Value]) -> Self {
        let scenarios =
            Vec::from_iter(scenarios.iter().map(|it| (it.clone(), G::setup(it).unwrap())));
        let played = scenarios.iter().enumerate().map(|(number, (_, setup))| play(setup, number));
        let samples: Vec<Sample<G>> = played.flatten().collect();
        let mut donors = Donors::default();
        scenarios.iter().for_each(|(scenario, _)| donors.add(scenario));
        samples.iter().for_each(|sample| donors.add(&sample.stored));

        let sent = samples.iter().flat_map(|it| it.sent.orders.iter().chain(&it.sent.standing));
        let mut sentences = Vec::from_iter(sent.cloned());
        let taught = Vec::from_iter(G::reference().blocks.iter().flat_map(phrases));
        // Players know more of the language than the bots do.
        sentences.extend(taught.iter().cycle().take(sentences.len()).cloned());
        Self { scenarios, samples, donors, sentences }
    }
}

/// Steady's orders bring the game to its battles, and random's vary them.
fn play<G: Narrator>(setup: &G::Setup, scenario: usize) -> Vec<Sample<G>> {
    let (mut game, mut luck) = (Match::<G>::new(setup), Quick::new(scenario as u64));
    let mut samples = Vec::new();
    for _ in 0..sized(10, 60) {
        let mut log = Log::new();
        let halt = game.play(&mut luck, &mut log);
        let confided = log.asides.iter().filter_map(|(_, aside)| aside.event());
        let events = Vec::from_iter(log.public.iter().chain(confided));
        let (public, secrets) = (game.table.public.clone(), game.table.secrets.clone());
        let plans =
            game.plans.iter().map(|it| Sentences::write::<G>(setup, &it.orders, &it.standing));
        let mut sample = Sample {
            stored: json!({"position": G::save(setup, &public), "secrets": secrets, "events": events}),
            plans: plans.collect(),
            awaited: Seat(0),
            sent: Sentences::default(),
            scenario,
            public,
            secrets,
        };
        let Halt::Awaiting(seats) = halt else {
            samples.push(sample);
            break;
        };
        for seat in seats {
            let bot = if luck.one_in(3) { Bot::Random } else { Bot::Steady };
            let proposal = G::suggest(game.view(seat), &game.plans[seat.0], bot, &mut luck);
            sample.awaited = seat;
            sample.sent = Sentences::write::<G>(setup, &proposal.orders, &proposal.standing);
            game.follow(seat, proposal);
        }
        samples.push(sample);
    }
    samples
}

/// The example orders in a block of the reference.
fn phrases(block: &Block) -> Vec<String> {
    let Block::Verbatim(lines) = block else { return Vec::new() };
    lines.lines().map(|line| line.trim_start_matches([' ', '-']).into()).collect()
}
