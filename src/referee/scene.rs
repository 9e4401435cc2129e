//! A state as one reader may see it.

use serde_json::Value;

use super::{Reader, Referee, flawed};
use crate::engine::erased::{EventError, Narration, Position};
use crate::engine::{Aside, Note, Seat};
use crate::record::{Failure, State};

/// A position with at most one hand open, and what its reader has been told of how it came about.
pub struct Perspective<'a> {
    pub position: Box<dyn Position + 'a>,
    pub(super) reader: Option<Seat>,
    events: Vec<Value>,
    /// The events that only the reader was told.
    confided: Vec<Value>,
    pub(super) notes: Vec<Note>,
}

impl Perspective<'_> {
    /// `state` is the one to blame for an event that cannot be told.
    pub fn narration(&self, state: &State) -> Result<Box<dyn Narration + '_>, Failure> {
        let narration = self.position.narrate(self.reader, &self.events, &self.confided);
        narration.map_err(|error| match error {
            EventError::Public(flaw) => flawed(state, "events")(flaw),
            EventError::Confided(flaw) => flawed(state, "sealed.views")(flaw),
        })
    }

    /// The reader's secrets, as the game writes them.
    pub fn secret(&self) -> Option<Value> {
        self.reader.map(|seat| self.position.hand(seat).secret)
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

impl Referee {
    /// With no `reader`, a spectator's.
    pub fn perspective(
        &self,
        state: &State,
        reader: Option<&Reader>,
    ) -> Result<Perspective<'_>, Failure> {
        let mut position = self.position(state)?;
        let seat = reader.map(|it| self.open_hand(state, position.as_mut(), it)).transpose()?;
        let (mut confided, mut notes) = (Vec::new(), Vec::new());
        for aside in reader.iter().flat_map(|reader| &reader.view.hand.asides) {
            match aside {
                Aside::Event(event) => confided.push(event.clone()),
                Aside::Note(note) => notes.push(note.clone()),
            }
        }
        Ok(Perspective { position, reader: seat, events: state.events.clone(), confided, notes })
    }
}
