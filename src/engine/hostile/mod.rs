//! The law that nothing makes a game panic: no sentence, no scenario, and nothing that a keeper
//! could sign. Whatever a game accepts of a mutated sample, it must be able to tell and to play.
//!
//! A game joins with one line: `withstand::<MyGame>(&scenarios)`.

mod samples;

use serde_json::{Value, json};

use self::samples::{Corpus, Sample};
use super::fuzz::{self, any, reword, sized};
use super::{
    Bot, Halt, Lists, Log, Match, Next, Offers, Scene, Seat, Sentences, Table, Tabletop, beats,
    decode, highlights, restore, review, suggestion,
};
use crate::dice::Quick;
use crate::orders::Line;

/// Play that goes on longer than this without asking anybody is taken to be endless.
const MAX_STEPS: usize = 100_000;

/// Panics if any mutation of these scenarios, or of the games that bots play in them, does.
pub fn withstand<G: Tabletop>(scenarios: &[Value]) {
    let corpus = Corpus::<G>::of(scenarios);
    fuzz::run(sized(20, 400), |luck| {
        let sample = any(luck, &corpus.samples);
        match luck.below(10) {
            0 => scenario(&corpus, sample, luck),
            1..=3 => orders(&corpus, sample, luck),
            4..=6 => state(&corpus, sample, luck, "position"),
            7 => state(&corpus, sample, luck, "secrets"),
            _ => state(&corpus, sample, luck, "events"),
        }
    });
}

/// A state carries its scenario, so a changed one may also meet a position that it never led to.
fn scenario<G: Tabletop>(corpus: &Corpus<G>, sample: &Sample<G>, luck: &mut Quick) {
    let mut scenario = corpus.scenarios[sample.scenario].0.clone();
    corpus.donors.mutate(luck, &mut scenario);
    let Ok(setup) = G::setup(&scenario) else { return };
    G::briefing(&setup);
    play(&mut Match::<G>::new(&setup), 4, luck);
    resume::<G>(&setup, sample, &sample.stored, luck);
}

fn state<G: Tabletop>(corpus: &Corpus<G>, sample: &Sample<G>, luck: &mut Quick, part: &str) {
    let mut changed = json!({ part: sample.stored[part] });
    corpus.donors.mutate(luck, &mut changed);
    let mut stored = sample.stored.clone();
    stored[part] = changed.get(part).cloned().unwrap_or_default();
    resume::<G>(&corpus.scenarios[sample.scenario].1, sample, &stored, luck);
}

/// Opens what is `stored` as the referee would, and goes as far as the game allows.
fn resume<G: Tabletop>(setup: &G::Setup, sample: &Sample<G>, stored: &Value, luck: &mut Quick) {
    let Ok(public) = G::load(setup, &stored["position"]) else { return };
    let mut events = decode::<Vec<G::Event>>(&stored["events"]).unwrap_or_default();
    events.retain(|event| G::can_happen(setup, event));
    let mut game = Match::<G>::new(setup);
    game.table.public = public;
    tell(&game, &events, None, "");

    let Ok(secrets) = decode::<Vec<G::Secret>>(&stored["secrets"]) else { return };
    let seats = (0..game.plans.len()).map(Seat);
    let plans = seats
        .clone()
        .zip(&sample.plans)
        .map(|(seat, plan)| restore(setup, seat, plan).unwrap_or_default());
    if (secrets.len(), sample.plans.len()) != (game.plans.len(), game.plans.len()) {
        return;
    }
    (game.table.secrets, game.plans) = (secrets, plans.collect());
    if seats.clone().all(|seat| G::can_hold(game.view(seat))) {
        tell(&game, &events, Some(Seat(luck.below(seats.len()))), "");
        play(&mut game, 2, luck);
    }
}

/// Mixes changed sentences into a bot's orders, and plays those that are not refused.
fn orders<G: Tabletop>(corpus: &Corpus<G>, sample: &Sample<G>, luck: &mut Quick) {
    let setup = &corpus.scenarios[sample.scenario].1;
    let table = Table { public: sample.public.clone(), secrets: sample.secrets.clone() };
    let plans = (0..).zip(&sample.plans).map(|(seat, it)| restore(setup, Seat(seat), it).unwrap());
    let mut game = Match::<G> { setup, table, plans: plans.collect(), decisions: 0 };
    let seat = if luck.one_in(5) { Seat(luck.below(game.plans.len())) } else { sample.awaited };

    let mut changed = |sentences: &[String]| {
        let mut sentences = sentences.to_vec();
        for _ in 0..40 {
            let own = sentences.get(luck.below(2 * sentences.len())).cloned();
            let model = own.unwrap_or_else(|| any(luck, &corpus.sentences).clone());
            let sentence = reword(luck, &model, &corpus.sentences);
            sentences.insert(luck.below(sentences.len() + 1), sentence);
        }
        Line::numbered(sentences)
    };
    let (mut orders, mut standing) = (changed(&sample.sent.orders), changed(&sample.sent.standing));
    standing.iter_mut().for_each(|line| line.number += orders.len());
    let question = any(luck, &orders).item.split(' ').skip(1).step_by(2).take(2);
    tell(&game, &[], Some(seat), &Vec::from_iter(question).join(" "));

    for _ in 0..4 {
        let judged =
            review(game.view(seat), &game.plans[seat.0], Lists::typed(&orders, Some(&standing)));
        if judged.verdict.faults.is_empty() {
            let stored = Sentences::write::<G>(setup, &judged.plan.orders, &judged.plan.standing);
            // A plan that could not be read back would leave the game unable to go on.
            game.plans[seat.0] = restore(setup, seat, &stored)
                .unwrap_or_else(|problem| panic!("{problem:?} in {stored:?}"));
            return play(&mut game, 2, luck);
        }
        let faults = &judged.verdict.faults;
        let stands = |line: &Line| faults.iter().all(|fault| fault.line != Some(line.number));
        orders.retain(stands);
        standing.retain(stands);
    }
}

/// Plays and tells a few turns, with the bots' orders.
fn play<G: Tabletop>(game: &mut Match<'_, G>, turns: usize, luck: &mut Quick) {
    for _ in 0..turns {
        let mut log = Log::new();
        let halt = (0..MAX_STEPS).find_map(|_| game.step(luck, &mut log)).expect("play is endless");
        G::save(game.setup, &game.table.public);
        tell(game, &log.public, Some(Seat(luck.below(game.plans.len()))), "");
        let Halt::Awaiting(seats) = halt else { return };
        assert!(!seats.is_empty(), "the game waits for nobody");
        for seat in seats {
            let bot = if luck.one_in(8) { Bot::Steady } else { Bot::Random };
            let (view, plan) = (game.view(seat), &game.plans[seat.0]);
            let proposal = G::suggest(view, plan, bot, luck);
            let sent = Sentences::write::<G>(game.setup, &proposal.orders, &proposal.standing);
            let (orders, standing) = (Line::numbered(sent.orders), Line::numbered(sent.standing));
            game.plans[seat.0] = review(view, plan, Lists::typed(&orders, Some(&standing))).plan;
        }
    }
}

/// Everything that a report, `status` or `show` asks of the narrator.
fn tell<G: Tabletop>(game: &Match<'_, G>, events: &[G::Event], seat: Option<Seat>, question: &str) {
    let (setup, public) = (game.setup, &game.table.public);
    let reader = seat.map(|seat| (seat, &game.table.secrets[seat.0]));
    let scene = Scene::<G> { setup, public, events, reader };
    drop((G::story(&scene), G::position(&scene), G::headline(&scene), G::drawing(&scene)));
    drop((G::piece(&scene, question), G::odds(&scene, question)));
    let annals = Vec::from_iter(events.iter().map(|event| (1, event.clone())));
    drop((G::standings(&scene), G::pictures(&scene), highlights(&scene, &annals)));
    drop((G::surface(&scene), G::subjects(&scene), beats(&scene, Some(public.clone()), 2)));
    drop((G::progress(setup, public), G::roll_call(setup, public), G::counts(public)));
    let named = match G::next(setup, public) {
        Next::Auto => Vec::new(),
        Next::Ask(seats) => seats,
        Next::Over(outcome) => outcome.winners,
    };
    assert!(named.iter().all(|seat| seat.0 < game.plans.len()), "there is no such seat");
    // Which seats are awaited is the state's word, so any may be asked for its task.
    for seat in (0..game.plans.len()).map(Seat) {
        drop((G::is_seated(setup, public, seat), G::task(setup, public, seat)));
        drop(G::pressing(setup, public, seat));
    }
    if let Some(view) = seat.map(|seat| game.view(seat)) {
        drop((G::secrets(view, events), G::examples(view), G::seat_title(setup, view.seat)));
        drop(G::disclosure(view));
        let plan = &game.plans[view.seat.0];
        drop((G::matters(view), G::defaults(view, &plan.standing), suggestion(view, plan, 0)));
        G::offers(view, &mut Offers::new());
    }
}
