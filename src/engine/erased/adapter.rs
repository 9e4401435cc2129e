//! The one implementation of the erased traits, for any game.

use std::marker::PhantomData;
use std::ops::RangeInclusive;

use serde_json::Value;

use super::appendix::appendix;
use super::narration::{TypedNarration, events};
use super::{
    Advice, EventError, Hand, HandError, Info, Judged, Narration, Position, Record, Ruleset,
    Scenario, Secret, Simulation, disclosure,
};
use crate::dice::{Dice, Quick};
use crate::engine::{
    Aside, Bot, Flaw, Halt, List, Lists, Log, Match, Menu, Plan, Review, Rule, Scene, Seat,
    Sentences, SimulationError, Tabletop, Tally, Transcript, abridge, decode, memorable, menu,
    readings, restore, review, simulate, suggestion,
};
use crate::orders::Mode;
use crate::page::Page;
use crate::record::to_value;

/// The game `G` as a [`Ruleset`].
pub struct Adapter<G>(PhantomData<fn() -> G>);

impl<G> Adapter<G> {
    pub const NEW: Self = Self(PhantomData);
}

impl<G: Tabletop> Ruleset for Adapter<G> {
    fn info(&self) -> Info {
        Info {
            name: G::NAME,
            title: G::TITLE,
            revision: G::REVISION,
            is_open: G::OPENNESS.is_some(),
            is_a_log: G::IS_A_LOG,
        }
    }

    fn reference(&self) -> Page {
        let mut page = G::reference();
        page.blocks.extend(appendix(G::grammar()));
        page
    }

    fn verbs(&self) -> Vec<&'static str> {
        G::grammar().words_of("telltale")
    }

    fn set_up(&self, scenario: &Value) -> Result<Box<dyn Scenario>, Flaw> {
        Ok(Box::new(TypedScenario::<G>(G::setup(scenario)?)))
    }
}

struct TypedScenario<G: Tabletop>(G::Setup);

impl<G: Tabletop> Scenario for TypedScenario<G> {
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

    fn in_brief(&self) -> [String; 3] {
        G::in_brief(&self.0)
    }

    fn rules(&self) -> Vec<Rule> {
        G::rules(&self.0)
    }

    fn names(&self) -> Vec<String> {
        G::names(&self.0)
    }

    fn reads(&self, seat: Seat, sentence: &str) -> bool {
        let is_read = |list| readings::<G>(&self.0, seat, list, sentence, Mode::Typed).is_ok();
        [List::Orders, List::Standing].into_iter().any(is_read)
            || G::grammar().directive(sentence, &G::lexicon(&self.0, seat)).is_some()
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

struct TypedPosition<'a, G: Tabletop> {
    game: Match<'a, G>,
    log: Log<G>,
}

impl<G: Tabletop> TypedPosition<'_, G> {
    fn public(&self) -> &G::Public {
        &self.game.table.public
    }
}

impl<G: Tabletop> Position for TypedPosition<'_, G> {
    fn progress(&self) -> String {
        G::progress(self.game.setup, self.public())
    }

    fn task(&self, seat: Seat) -> String {
        G::task(self.game.setup, self.public(), seat)
    }

    fn is_seated(&self, seat: Seat) -> bool {
        G::is_seated(self.game.setup, self.public(), seat)
    }

    fn pressing(&self, seat: Seat) -> Vec<&'static str> {
        G::pressing(self.game.setup, self.public(), seat)
    }

    fn advice(&self, seat: Seat, seed: u64) -> Advice {
        let (view, plan) = (self.game.view(seat), &self.game.plans[seat.0]);
        let orders = suggestion(view, plan, seed);
        Advice {
            matters: G::matters(view),
            suggestion: orders.iter().map(|order| G::write_order(view.setup, order)).collect(),
            defaults: G::defaults(view, &plan.standing),
        }
    }

    fn menu(&self, seat: Seat) -> Menu {
        menu(self.game.view(seat))
    }

    fn memorable(&self, stored: &[Value]) -> Result<Vec<usize>, Flaw> {
        let (setup, public) = (self.game.setup, self.public());
        let scene = Scene::<G> { setup, public, events: &[], reader: None };
        Ok(memorable(&scene, &events::<G>(setup, stored)?))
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

    fn review(&mut self, seat: Seat, lists: Lists<'_>, no_umpire: bool) -> Judged {
        let judge = if no_umpire { disclosure::review } else { review };
        let Review { verdict, understood, plan, has_orders, .. } =
            judge(self.game.view(seat), &self.game.plans[seat.0], lists);
        self.game.plans[seat.0] = plan;
        Judged { verdict, understood, has_orders }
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
        public: &[Value],
        confided: &[Value],
    ) -> Result<Box<dyn Narration + '_>, EventError> {
        Ok(Box::new(TypedNarration::<G> {
            setup: self.game.setup,
            public: self.public(),
            view: reader.map(|seat| self.game.view(seat)),
            confided: events::<G>(self.game.setup, confided).map_err(EventError::Confided)?,
            events: events::<G>(self.game.setup, public).map_err(EventError::Public)?,
        }))
    }

    fn deals(&self) -> Option<u32> {
        G::OPENNESS.map(|openness| (openness.deals)(self.public()))
    }

    fn to_show(&self, seat: Seat, orders: &[String]) -> Value {
        let view = self.game.view(seat);
        let plan = disclosure::plan(view, orders);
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
