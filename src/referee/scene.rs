//! A state as one reader may see it, in the game's own types.

use serde_json::Value;

use super::dossier::Holding;
use super::{Reader, Referee, flawed};
use crate::engine::{Aside, Flaw, Narrator, Note, Scene, View, decode};
use crate::record::{Failure, State};

/// What a [`Scene`] borrows from.
pub struct Glimpse<'a, G: Narrator> {
    setup: &'a G::Setup,
    pub(super) public: G::Public,
    pub(super) events: Vec<G::Event>,
    holding: Option<Holding<G>>,
    /// The events that only the reader was told.
    pub(super) confided: Vec<G::Event>,
    pub(super) notes: Vec<Note>,
}

impl<G: Narrator> Glimpse<'_, G> {
    pub fn scene(&self) -> Scene<'_, G> {
        let reader = self.holding.as_ref().map(|holding| (holding.seat, &holding.secret));
        Scene { setup: self.setup, public: &self.public, events: &self.events, reader }
    }

    /// `None` for a spectator.
    pub(super) fn view(&self) -> Option<View<'_, G>> {
        self.holding.as_ref().map(|holding| holding.view(self.setup, &self.public))
    }

    /// This turn's position, with the events of an earlier turn before its own.
    pub(super) fn after(self, earlier: Self) -> Self {
        Self {
            events: [earlier.events, self.events].concat(),
            confided: [earlier.confided, self.confided].concat(),
            notes: [earlier.notes, self.notes].concat(),
            ..self
        }
    }
}

impl<G: Narrator> Referee<G> {
    pub fn glimpse(
        &self,
        state: &State,
        reader: Option<&Reader>,
    ) -> Result<Glimpse<'_, G>, Failure> {
        let public = self.position(state)?;
        let events = state.events.iter().map(|event| self.event(event)).collect::<Result<_, _>>();
        let (mut confided, mut notes) = (Vec::new(), Vec::new());
        for aside in reader.iter().flat_map(|reader| &reader.dossier.hand.asides) {
            match aside {
                Aside::Event(event) => {
                    confided.push(self.event(event).map_err(flawed(state, "sealed.views"))?)
                }
                Aside::Note(note) => notes.push(note.clone()),
            }
        }
        Ok(Glimpse {
            setup: &self.setup,
            events: events.map_err(flawed(state, "events"))?,
            holding: reader.map(|reader| self.holding(state, &public, reader)).transpose()?,
            public,
            confided,
            notes,
        })
    }

    fn event(&self, stored: &Value) -> Result<G::Event, Flaw> {
        let event = Some(decode(stored)?).filter(|event| G::can_happen(&self.setup, event));
        event.ok_or_else(|| Flaw::at(".", "one of them cannot happen in this scenario"))
    }
}
