//! The one implementation of [`Narration`], for any game.

use serde_json::Value;

use super::{Chart, Narration};
use crate::engine::{
    Answer, Beat, Flaw, Game, Scene, Tabletop, View, beats, decode, highlights, whole_war,
};
use crate::orders::Problem;
use crate::page::{Block, Drawing, Picture};
use crate::record::Recollection;

/// It borrows one seat's secret, and no other.
pub struct TypedNarration<'a, G: Tabletop> {
    pub setup: &'a G::Setup,
    pub public: &'a G::Public,
    pub view: Option<View<'a, G>>,
    pub events: Vec<G::Event>,
    pub confided: Vec<G::Event>,
}

impl<G: Tabletop> TypedNarration<'_, G> {
    fn scene(&self) -> Scene<'_, G> {
        let reader = self.view.map(|view| (view.seat, view.secret));
        Scene { setup: self.setup, public: self.public, events: &self.events, reader }
    }

    fn recalled(&self, annals: &[Recollection]) -> Result<Vec<(u32, G::Event)>, Flaw> {
        let events = events::<G>(self.setup, annals.iter().map(|it| &it.event))?;
        Ok(annals.iter().map(|it| it.turn).zip(events).collect())
    }
}

impl<G: Tabletop> Narration for TypedNarration<'_, G> {
    fn headline(&self) -> String {
        G::headline(&self.scene())
    }

    fn standings(&self) -> Vec<(String, String)> {
        G::standings(&self.scene())
    }

    fn highlights(&self, annals: &[Recollection]) -> Result<Vec<String>, Flaw> {
        Ok(highlights(&self.scene(), &self.recalled(annals)?))
    }

    fn whole_war(&self, annals: &[Recollection]) -> Result<Vec<String>, Flaw> {
        Ok(whole_war(&self.scene(), &self.recalled(annals)?))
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

    fn disclosure(&self) -> Vec<String> {
        self.view.map(G::disclosure).unwrap_or_default()
    }

    fn examples(&self) -> Vec<String> {
        self.view.map(G::examples).unwrap_or_default()
    }

    fn drawing(&self) -> Drawing {
        G::drawing(&self.scene())
    }

    fn pictures(&self) -> Vec<Picture> {
        G::pictures(&self.scene())
    }

    fn chart(&self) -> Chart {
        let scene = self.scene();
        Chart { surface: G::surface(&scene), subjects: G::subjects(&scene), span: G::SPAN }
    }

    fn beats(&self, start: Option<&Value>, most: usize) -> Vec<Beat> {
        beats(&self.scene(), start.and_then(|start| G::load(self.setup, start).ok()), most)
    }

    fn piece(&self, name: &str) -> Result<Answer, Problem> {
        G::piece(&self.scene(), name)
    }

    fn odds(&self, question: &str) -> Result<Answer, Problem> {
        G::odds(&self.scene(), question)
    }
}

/// Stored events, if they can all be told.
pub fn events<'a, G: Game>(
    setup: &G::Setup,
    stored: impl IntoIterator<Item = &'a Value>,
) -> Result<Vec<G::Event>, Flaw> {
    let event = |stored| {
        let event = Some(decode(stored)?).filter(|it| G::can_happen(setup, it));
        event.ok_or_else(|| Flaw::at(".", "one of them cannot happen in this scenario"))
    };
    stored.into_iter().map(event).collect()
}
