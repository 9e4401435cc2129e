//! The laws that every game must keep, checked on whole games between bots.
//!
//! A game joins with one line for each scenario: `conform::<MyGame>(&scenario, conserved)`.

use std::fmt::{self, Debug};

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::fuzz::sized;
use super::tapping::can_be_tapped;
use super::{
    Aside, Bot, Halt, List, Lists, Log, Match, Menu, Next, Note, Plan, Scene, Seat, Sentences,
    Subject, Table, Tabletop, View, beats, decode, highlights, menu, readings, restore, review,
    suggestion,
};
use crate::dice::{Dice, Quick};
use crate::orders::{Line, Mode, Problem, fold};
use crate::page::{Block, Drawing, Page, Picture};
use crate::record::to_value;

const MAX_STEPS: usize = 200_000;
/// The board is tried at each of so many first halts, whose questions come only once.
const OPENING: usize = 2;

/// Plays the scenario with each mix of bots, and panics at the first broken law. `conserved`
/// asserts the game's own laws, such as that no card appears or vanishes, after every step.
///
/// An ordinary run plays two of the three games, and stores and tells only some of their moments.
pub fn conform<G: Tabletop>(scenario: &Value, conserved: fn(&G::Setup, &Table<G>)) {
    use Bot::{Novice, Random, Steady};
    let setup = G::setup(scenario).unwrap_or_else(|flaw| panic!("the scenario is flawed: {flaw}"));
    assert!(!G::reference().blocks.is_empty(), "the orders reference is empty");
    assert!(!G::briefing(&setup).title.is_empty(), "the briefing has no title");

    let mut stranger = None;
    let games = [(0, [Random, Random]), (1, [Steady, Steady]), (2, [Novice, Steady])];
    for (seed, bots) in games.into_iter().step_by(sized(2, 1)) {
        // Shown only if the test fails.
        println!("seed {seed}, bots {bots:?}");
        let mut trial = Trial::<G>::new(&setup, seed, stranger);
        trial.play(bots, conserved);
        stranger = trial.keepsake;
    }
}

/// Every seat's secret and plan at some moment of some game.
struct Hidden<G: Tabletop> {
    secrets: Vec<G::Secret>,
    plans: Vec<Plan<G>>,
}

#[derive(PartialEq)]
struct Narration {
    blocks: Vec<Block>,
    words: Vec<String>,
    answers: Vec<Result<Told, Problem>>,
    pictures: Vec<Picture>,
    board: (Drawing, Vec<Subject>),
}

/// The parts of an answer.
type Told = (Page, Value, Option<Drawing>);

struct Trial<'a, G: Tabletop> {
    game: Match<'a, G>,
    dice: Watched,
    luck: Quick,
    log: Log<G>,
    halts: usize,
    /// The position at the last halt.
    start: Option<G::Public>,
    /// The seats whose accepted orders have met no die or opposing choice yet.
    assured: Vec<(Seat, Vec<String>)>,
    /// From another game, to swap in.
    stranger: Option<Hidden<G>>,
    /// From a halt of this game, each as likely as the next, for the next trial.
    keepsake: Option<Hidden<G>>,
}

impl<'a, G: Tabletop> Trial<'a, G> {
    fn new(setup: &'a G::Setup, seed: u64, stranger: Option<Hidden<G>>) -> Self {
        Self {
            game: Match::new(setup),
            dice: Watched { dice: Quick::stream(seed, 0), rolled: false },
            luck: Quick::stream(seed, 1),
            log: Log::new(),
            halts: 0,
            start: None,
            assured: Vec::new(),
            stranger,
            keepsake: None,
        }
    }

    fn play(&mut self, bots: [Bot; 2], conserved: fn(&G::Setup, &Table<G>)) {
        // Primes, so that the moments do not keep time with the seats or the phases.
        let (steps_apart, halts_apart, boards_apart) = sized((37, 11, 23), (1, 1, 7));
        for step in 0..MAX_STEPS {
            let halt = self.step();
            conserved(self.game.setup, &self.game.table);
            if step % steps_apart == 0 {
                self.survives_storage();
            }
            let Some(halt) = halt else { continue };
            if self.halts.is_multiple_of(halts_apart) || matches!(halt, Halt::Over(_)) {
                self.can_be_told();
            }
            if self.halts.is_multiple_of(boards_apart) || self.halts < OPENING {
                self.can_be_shown(&halt);
            }
            self.start = Some(self.game.table.public.clone());
            let Halt::Awaiting(seats) = halt else { return };
            assert!(!seats.is_empty(), "the game waits for nobody");
            self.keep_a_halt();
            self.log = Log::new();
            self.assured =
                seats.iter().map(|&seat| (seat, self.order(seat, bots[seat.0 % 2]))).collect();
        }
        panic!("the game did not end in {MAX_STEPS} steps");
    }

    /// Takes one step, in which no assured order may be skipped.
    fn step(&mut self) -> Option<Halt> {
        if let Next::Ask(seats) = G::next(self.game.setup, &self.game.table.public) {
            self.assured.retain(|&(seat, _)| seats == [seat]);
            seats.iter().for_each(|&seat| self.waits_whatever_it_holds(seat));
        }
        let (told, chosen) = (self.log.asides.len(), self.log.choices.len());
        let before = G::OPENNESS.map(|_| self.game.table.public.clone());
        let halt = self.game.step(&mut self.dice, &mut self.log);
        if let Some((before, choice)) = before.zip(self.log.choices.get(chosen)) {
            self.passes_in_public(&before, choice);
        }
        // A choice is made before its dice are rolled, so this step's skips still count.
        for (seat, aside) in &self.log.asides[told..] {
            if let Aside::Note(Note::Skipped { order, reason }) = aside {
                let mut assured = self.assured.iter().filter(|(owner, _)| owner == seat);
                let promised = assured.any(|(_, orders)| orders.contains(order));
                assert!(!promised, "check accepted \"{order}\", but play skipped it: {reason}");
            }
        }
        if std::mem::take(&mut self.dice.rolled) {
            self.assured.clear();
        }
        halt
    }

    /// Passes a bot's orders through text and review, and returns those that have no condition.
    fn order(&mut self, seat: Seat, bot: Bot) -> Vec<String> {
        let (setup, view, plan) = (self.game.setup, self.game.view(seat), &self.game.plans[seat.0]);
        let proposal = G::suggest(view, plan, bot, &mut self.luck);
        let written = Sentences::write::<G>(setup, &proposal.orders, &proposal.standing);
        let read = restore::<G>(setup, seat, &written)
            .unwrap_or_else(|problem| panic!("{written:#?} cannot be read: {problem:?}"));
        assert_eq!(read.orders, proposal.orders, "orders changed on being written and read");
        assert_eq!(read.standing, proposal.standing, "standing orders changed on being read");

        let (orders, standing) = (Line::numbered(written.orders), Line::numbered(written.standing));
        let judge = |game: &Match<'_, G>| {
            review(game.view(seat), &game.plans[seat.0], Lists::typed(&orders, Some(&standing)))
        };
        let judged = judge(&self.game);
        let faults = &judged.verdict.faults;
        assert!(faults.is_empty(), "{bot:?} was refused: {faults:#?}\n{orders:#?}\n{standing:#?}");
        if let Some(swapped) = self.swapped(seat) {
            assert_eq!(judge(&swapped).verdict, judged.verdict, "a verdict reveals a secret");
        }
        self.game.plans[seat.0] = judged.plan;
        judged.understood.orders.into_iter().filter(|order| !is_conditional(order)).collect()
    }

    /// An honest choice must never fail a replay that knows no secret.
    fn passes_in_public(&self, before: &G::Public, choice: &Value) {
        let setup = self.game.setup;
        if let (Some(openness), Next::Ask(seats)) = (G::OPENNESS, G::next(setup, before)) {
            let read = (openness.read)(setup, before, seats[0], choice);
            assert_eq!(read.map(|read| (openness.write)(setup, &read)).as_ref(), Ok(choice));
        }
    }

    fn survives_storage(&self) {
        let Match { setup, table, plans, .. } = &self.game;
        let loaded = G::load(setup, &G::save(setup, &table.public));
        assert_eq!(loaded.as_ref(), Ok(&table.public), "the position changed on being saved");
        table.secrets.iter().for_each(survives_serde);
        let mut views = (0..plans.len()).map(|seat| self.game.view(Seat(seat)));
        assert!(views.all(G::can_hold), "a secret would be refused on being read");
        for (seat, plan) in plans.iter().enumerate() {
            let stored = Sentences::write::<G>(setup, &plan.orders, &plan.standing);
            let restored = restore::<G>(setup, Seat(seat), &stored);
            let restored = restored.as_ref().map(|plan| (&plan.orders, &plan.standing));
            assert_eq!(restored, Ok((&plan.orders, &plan.standing)), "a stored plan changed");
        }
    }

    /// Whether a seat with no plan must be asked cannot depend on what it hides.
    fn waits_whatever_it_holds(&self, seat: Seat) {
        let Some(stranger) = &self.stranger else { return };
        let waits = |secret| {
            let view = View { secret, ..self.game.view(seat) };
            G::choose(view, &mut Plan::default(), &mut Log::muted()).is_none()
        };
        let (own, other) = (&self.game.table.secrets[seat.0], &stranger.secrets[seat.0]);
        assert_eq!(waits(own), waits(other), "a wait tells {own:?} from {other:?}");
    }

    fn can_be_told(&self) {
        self.log.public.iter().for_each(survives_serde);
        self.log.asides.iter().for_each(|(_, aside)| survives_serde(aside));
        let confided = self.log.asides.iter().filter_map(|(_, aside)| aside.event());
        for event in self.log.public.iter().chain(confided) {
            assert!(G::can_happen(self.game.setup, event), "{event:?} would be refused");
        }
        self.narration(&self.game, None);
        for seat in (0..self.game.plans.len()).map(Seat) {
            let told = self.narration(&self.game, Some(seat));
            if matches!(G::next(self.game.setup, &self.game.table.public), Next::Ask(seats) if seats.contains(&seat))
            {
                can_be_followed(&self.game, seat, &self.log.asides_for(seat));
            }
            if let Some(swapped) = self.swapped(seat) {
                assert!(self.narration(&swapped, Some(seat)) == told, "a report reveals a secret");
            }
        }
    }

    /// The turn can be stepped through, and the next be tapped with no sight of another's secret.
    fn can_be_shown(&self, halt: &Halt) {
        let (setup, public) = (self.game.setup, &self.game.table.public);
        let turn = Scene::<G> { setup, public, events: &self.log.public, reader: None };
        let shown = beats(&turn, self.start.clone(), usize::MAX).into_iter().flat_map(|it| it.dice);
        assert!(shown.eq(turn.events.iter().flat_map(G::dice)), "a replay leaves out dice");

        let Halt::Awaiting(seats) = halt else { return };
        let seat = seats[self.halts % seats.len()];
        can_be_tapped(&self.game, seat, &mut Quick::new(self.halts as u64));
        let offered = |game: &Match<'_, G>| -> Menu { menu(game.view(seat)) };
        if let Some(swapped) = self.swapped(seat) {
            assert!(offered(&swapped) == offered(&self.game), "an offer reveals a secret");
        }
    }

    /// All that the narrator has to say to one reader.
    fn narration(&self, game: &Match<'_, G>, reader: Option<Seat>) -> Narration {
        let (setup, public) = (game.setup, &game.table.public);
        let secret = reader.map(|seat| (seat, &game.table.secrets[seat.0]));
        let scene = Scene::<G> { setup, public, events: &self.log.public, reader: secret };
        let mut blocks = [G::story(&scene), G::position(&scene)].concat();
        let mut words = vec![G::headline(&scene), G::progress(setup, public)];
        words.extend(highlights(&scene, &[]));
        if let Some(seat) = reader {
            let asides = self.log.asides_for(seat);
            let confided = Vec::from_iter(asides.iter().filter_map(Aside::event).cloned());
            blocks.extend(G::secrets(game.view(seat), &confided));
            words.push(G::seat_title(setup, seat));
            if matches!(G::next(setup, public), Next::Ask(seats) if seats.contains(&seat)) {
                words.push(G::task(setup, public, seat));
                words.extend(advice(game, seat));
                words.extend(G::examples(game.view(seat)));
            }
        }
        assert!(!words.contains(&String::new()), "the narrator left a blank among {words:?}");
        // The words of an example are the likeliest to name a piece.
        let questions = words.last().map(|example| fold(example)).unwrap_or_default();
        let answers: Vec<_> = (questions.iter().take(3).map(String::as_str).chain([""]))
            .flat_map(|question| [G::piece(&scene, question), G::odds(&scene, question)])
            .map(|answer| answer.map(|answer| (answer.page, answer.data, answer.drawing)))
            .collect();
        let board = (G::surface(&scene), G::subjects(&scene));
        Narration { blocks, words, answers, pictures: G::pictures(&scene), board }
    }

    /// This game, with the stranger's secrets and plans for every seat but one.
    fn swapped(&self, keep: Seat) -> Option<Match<'a, G>> {
        let Hidden { secrets, plans } = self.stranger.as_ref()?;
        let table = Table { public: self.game.table.public.clone(), secrets: secrets.clone() };
        let mut game = Match { setup: self.game.setup, table, plans: plans.clone(), decisions: 0 };
        game.table.secrets[keep.0] = self.game.table.secrets[keep.0].clone();
        game.plans[keep.0] = self.game.plans[keep.0].clone();
        Some(game)
    }

    fn keep_a_halt(&mut self) {
        self.halts += 1;
        if self.luck.one_in(self.halts) {
            let (secrets, plans) = (self.game.table.secrets.clone(), self.game.plans.clone());
            self.keepsake = Some(Hidden { secrets, plans });
        }
    }
}

fn advice<G: Tabletop>(game: &Match<'_, G>, seat: Seat) -> Vec<String> {
    let (view, plan) = (game.view(seat), &game.plans[seat.0]);
    let suggested = Sentences::write::<G>(game.setup, &suggestion(view, plan, 0), []).orders;
    [G::matters(view), G::defaults(view, &plan.standing), suggested].concat()
}

/// Whatever a report tells its awaited reader to write is understood, and what it suggests is
/// accepted, typed out or not.
fn can_be_followed<G: Tabletop>(game: &Match<'_, G>, seat: Seat, asides: &[Aside<G::Event>]) {
    let (view, plan) = (game.view(seat), &game.plans[seat.0]);
    let judge = |lines: Vec<String>| review(view, plan, Lists::typed(&Line::numbered(lines), None));
    let printed = Sentences::write::<G>(game.setup, &suggestion(view, plan, 0), []).orders;
    let (short, long) = (judge(vec!["as suggested".into()]), judge(printed.clone()));
    assert_eq!([short.verdict.faults, long.verdict.faults], [[], []], "{printed:#?}");
    assert_eq!(short.understood, long.understood, "it is not played as it is printed");

    let defaults = G::defaults(view, &[]);
    let remedies = defaults.iter().filter_map(|text| Some(text.rsplit_once(": ")?.1));
    let changes = asides.iter().filter_map(|aside| match aside {
        Aside::Note(Note::Defaulted { instead, .. }) if !instead.contains('"') => Some(&**instead),
        _ => None,
    });
    for order in remedies.chain(changes) {
        let read = readings::<G>(game.setup, seat, List::Orders, order, Mode::Typed);
        assert!(read.is_ok_and(|readings| readings.len() == 1), "\"{order}\" is not understood");
    }
    let rules = G::rules(game.setup);
    for name in G::pressing(game.setup, view.public, seat) {
        assert!(rules.iter().any(|rule| rule.name() == name), "there is no rule called {name}");
    }
}

/// An order whose condition does not hold is rightly skipped at any time.
fn is_conditional(order: &str) -> bool {
    fold(order).iter().any(|word| matches!(word.as_str(), "if" | "unless" | "otherwise"))
}

fn survives_serde<T: Serialize + DeserializeOwned + PartialEq + Debug>(item: &T) {
    assert_eq!(decode::<T>(&to_value(item)).as_ref(), Ok(item));
}

/// Dice that remember being rolled.
struct Watched {
    dice: Quick,
    rolled: bool,
}

impl Dice for Watched {
    fn roll(&mut self, sides: u32, _purpose: fmt::Arguments<'_>) -> u32 {
        self.hidden(sides)
    }

    fn hidden(&mut self, sides: u32) -> u32 {
        self.rolled = true;
        self.dice.hidden(sides)
    }
}
