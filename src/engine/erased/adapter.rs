//! The one implementation of the erased traits, for any game.

use std::marker::PhantomData;
use std::ops::RangeInclusive;

use serde_json::Value;

use super::{
    EventError, Hand, HandError, Info, Lists, Narration, Position, Record, Ruleset, Scenario,
    Secret, Simulation, disclosure,
};
use crate::dice::{Dice, Quick};
use crate::engine::{
    Answer, Aside, Bot, Flaw, Halt, Log, Match, Narrator, Plan, Scene, Seat, Sentences,
    SimulationError, Tally, Transcript, Verdict, View, abridge, decode, read_politely, restore,
    review, simulate,
};
use crate::orders::Problem;
use crate::page::{Block, Drawing, Page};
use crate::record::to_value;

/// The game `G` as a [`Ruleset`].
pub struct Adapter<G>(PhantomData<fn() -> G>);

impl<G> Adapter<G> {
    pub const NEW: Self = Self(PhantomData);
}

impl<G: Narrator> Ruleset for Adapter<G> {
    fn info(&self) -> Info {
        Info {
            name: G::NAME,
            title: G::TITLE,
            revision: G::REVISION,
            verbs: G::VERBS,
            is_open: G::OPENNESS.is_some(),
        }
    }

    fn reference(&self) -> Page {
        G::reference()
    }

    fn set_up(&self, scenario: &Value) -> Result<Box<dyn Scenario>, Flaw> {
        Ok(Box::new(TypedScenario::<G>(G::setup(scenario)?)))
    }
}

struct TypedScenario<G: Narrator>(G::Setup);

impl<G: Narrator> Scenario for TypedScenario<G> {
    fn seats(&self) -> Vec<String> {
        G::seats(&self.0)
    }

    fn player_counts(&self) -> Option<RangeInclusive<usize>> {
        G::player_counts(&self.0)
    }

    fn introduce(&mut self, seat: Seat, name: &str) {
        G::introduce(&mut self.0, seat, name);
    }

    fn seat_title(&self, seat: Seat) -> String {
        G::seat_title(&self.0, seat)
    }

    fn briefing(&self) -> Page {
        G::briefing(&self.0)
    }

    fn names(&self) -> Vec<String> {
        G::names(&self.0)
    }

    fn reads(&self, seat: Seat, sentence: &str) -> bool {
        read_politely(sentence, |it| G::read_order(&self.0, seat, it)).is_ok()
            || read_politely(sentence, |it| G::read_standing(&self.0, seat, it)).is_ok()
    }

    fn simulate(&self, simulation: &Simulation<'_>) -> Result<Tally, SimulationError> {
        let Simulation { bots, games, seed, threads, progress } = *simulation;
        simulate::<G>(&self.0, bots, games, seed, threads, progress)
    }

    fn start(&self) -> Box<dyn Position + '_> {
        Box::new(TypedPosition::<G> { game: Match::new(&self.0), log: Log::new() })
    }

    fn load(&self, position: &Value) -> Result<Box<dyn Position + '_>, Flaw> {
        let mut game = Match::<G>::new(&self.0);
        game.table.public = G::load(&self.0, position)?;
        Ok(Box::new(TypedPosition { game, log: Log::new() }))
    }
}

struct TypedPosition<'a, G: Narrator> {
    game: Match<'a, G>,
    log: Log<G>,
}

impl<G: Narrator> TypedPosition<'_, G> {
    fn public(&self) -> &G::Public {
        &self.game.table.public
    }

    fn events(&self, stored: &[Value]) -> Result<Vec<G::Event>, Flaw> {
        let event = |stored| {
            let event = Some(decode(stored)?).filter(|it| G::can_happen(self.game.setup, it));
            event.ok_or_else(|| Flaw::at(".", "one of them cannot happen in this scenario"))
        };
        stored.iter().map(event).collect()
    }
}

impl<G: Narrator> Position for TypedPosition<'_, G> {
    fn progress(&self) -> String {
        G::progress(self.game.setup, self.public())
    }

    fn task(&self, seat: Seat) -> String {
        G::task(self.game.setup, self.public(), seat)
    }

    fn is_seated(&self, seat: Seat) -> bool {
        G::is_seated(self.game.setup, self.public(), seat)
    }

    fn open(&mut self, seat: Seat, secret: Secret<'_>, plan: &Sentences) -> Result<(), HandError> {
        let setup = self.game.setup;
        self.game.table.secrets[seat.0] = match (secret, G::OPENNESS) {
            (Secret::Stored(stored), _) => decode(stored)?,
            (Secret::Undealt, _) => G::Secret::default(),
            (Secret::Drawn(dice), Some(it)) => (it.deal)(setup, self.public(), seat, dice),
            (Secret::Drawn(_), None) => return Err(HandError::Unfit),
        };
        self.game.plans[seat.0] = restore(setup, seat, plan).map_err(|_| HandError::Plan)?;
        G::can_hold(self.game.view(seat)).then_some(()).ok_or(HandError::Unfit)
    }

    fn hand(&self, seat: Seat) -> Hand {
        let plan = &self.game.plans[seat.0];
        let asides = self.log.asides_for(seat).into_iter().map(|aside| match aside {
            Aside::Event(event) => Aside::Event(to_value(&event)),
            Aside::Note(note) => Aside::Note(note),
        });
        Hand {
            secret: to_value(self.game.view(seat).secret),
            plan: Sentences::write::<G>(self.game.setup, &plan.orders, &plan.standing),
            asides: asides.collect(),
        }
    }

    fn review(&mut self, seat: Seat, lists: Lists<'_>) -> (Verdict, Sentences) {
        let (view, plan) = (self.game.view(seat), &self.game.plans[seat.0]);
        let orders = lists.orders.unwrap_or_default();
        let mut judged = match lists.no_umpire {
            true => disclosure::review(view, plan, orders, lists.standing),
            false => review(view, plan, orders, lists.standing),
        };
        if lists.orders.is_none() {
            judged.plan.orders = plan.orders.clone();
            judged.understood =
                Sentences::write::<G>(view.setup, &plan.orders, &judged.plan.standing);
        }
        if lists.no_umpire {
            judged.plan.standing = disclosure::reactions(view, &judged.understood.orders);
        }
        self.game.plans[seat.0] = judged.plan;
        (judged.verdict, judged.understood)
    }

    fn suggest(&self, seat: Seat, bot: Bot, luck: &mut Quick, no_umpire: bool) -> Sentences {
        let mut proposal = G::suggest(self.game.view(seat), &self.game.plans[seat.0], bot, luck);
        proposal.standing.retain(|order| !(no_umpire && disclosure::asks::<G>(order)));
        Sentences::write::<G>(self.game.setup, &proposal.orders, &proposal.standing)
    }

    fn play(&mut self, transcript: &Transcript<'_>, dice: &mut dyn Dice) -> Result<Halt, Flaw> {
        self.game.retrace(transcript, dice, &mut self.log)
    }

    fn record(&self) -> Record {
        Record {
            position: G::save(self.game.setup, self.public()),
            choices: abridge(&self.log.choices),
            events: self.log.public.iter().map(to_value).collect(),
            roll_call_hours: G::roll_call(self.game.setup, self.public()),
        }
    }

    fn narrate(
        &self,
        reader: Option<Seat>,
        events: &[Value],
        confided: &[Value],
    ) -> Result<Box<dyn Narration + '_>, EventError> {
        Ok(Box::new(TypedNarration::<G> {
            setup: self.game.setup,
            public: self.public(),
            view: reader.map(|seat| self.game.view(seat)),
            confided: self.events(confided).map_err(EventError::Confided)?,
            events: self.events(events).map_err(EventError::Public)?,
        }))
    }

    fn deals(&self) -> Option<u32> {
        G::OPENNESS.map(|openness| (openness.deals)(self.public()))
    }

    fn to_show(&self, seat: Seat, orders: &[String]) -> Value {
        let view = self.game.view(seat);
        let read = |order: &String| G::read_order(view.setup, seat, order).ok();
        let plan = Plan {
            orders: orders.iter().filter_map(read).collect(),
            standing: disclosure::reactions(view, orders),
        };
        G::OPENNESS.map_or(Value::Null, |openness| to_value(&(openness.shown)(view, &plan)))
    }

    fn show(&mut self, seat: Seat, shown: &Value) -> Result<(), Flaw> {
        let Some(openness) = G::OPENNESS else { return Ok(()) };
        let (shown, possible) =
            (decode(shown)?, (openness.possible)(self.game.setup, self.public(), seat));
        if !(openness.holds)(&possible, &shown) {
            return Err(Flaw::at("shown", "the seat cannot hold what it shows"));
        }
        (self.game.table.secrets[seat.0], self.game.plans[seat.0]) = (shown, Plan::default());
        Ok(())
    }

    fn holds(&self, seat: Seat, shown: &Value) -> bool {
        let known = G::OPENNESS.zip(decode(shown).ok());
        known.is_some_and(|(openness, shown)| (openness.holds)(self.game.view(seat).secret, &shown))
    }
}

/// It borrows one seat's secret, and no other.
struct TypedNarration<'a, G: Narrator> {
    setup: &'a G::Setup,
    public: &'a G::Public,
    view: Option<View<'a, G>>,
    events: Vec<G::Event>,
    confided: Vec<G::Event>,
}

impl<G: Narrator> TypedNarration<'_, G> {
    fn scene(&self) -> Scene<'_, G> {
        let reader = self.view.map(|view| (view.seat, view.secret));
        Scene { setup: self.setup, public: self.public, events: &self.events, reader }
    }
}

impl<G: Narrator> Narration for TypedNarration<'_, G> {
    fn headline(&self) -> String {
        G::headline(&self.scene())
    }

    fn story(&self) -> Vec<Block> {
        G::story(&self.scene())
    }

    fn position(&self) -> Vec<Block> {
        G::position(&self.scene())
    }

    fn secrets(&self) -> Vec<Block> {
        self.view.map(|view| G::secrets(view, &self.confided)).unwrap_or_default()
    }

    fn examples(&self) -> Vec<String> {
        self.view.map(G::examples).unwrap_or_default()
    }

    fn drawing(&self) -> Drawing {
        G::drawing(&self.scene())
    }

    fn piece(&self, name: &str) -> Result<Answer, Problem> {
        G::piece(&self.scene(), name)
    }

    fn odds(&self, question: &str) -> Result<Answer, Problem> {
        G::odds(&self.scene(), question)
    }
}
