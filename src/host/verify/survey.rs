//! A first look at everything given: which game it is, in what order, and what its last states
//! reveal. Nothing is believed yet.

use std::collections::{BTreeMap, BTreeSet};

use super::source::Source;
use crate::host::{Error, Result};
use crate::orders::fold;
use crate::page::listed;
use crate::record::{Document, Failure, GameSecret, Kind};
use crate::referee::{Branch, Crossing};

/// The documents of one game, once each, in order of turn.
pub struct Survey {
    pub entries: Vec<Entry>,
    pub notes: Vec<String>,
}

pub struct Entry {
    pub source: Source,
    /// As [`Document::place`] gives it.
    pub place: (u32, u32),
    /// `None` if it cannot be read. It keeps its place, so that an earlier failure is found first.
    game: Option<String>,
    pub state: Option<Heading>,
}

/// What must be known of a state before its turn comes.
pub struct Heading {
    hash: String,
    previous: Option<String>,
    by: String,
    kind: Kind,
    pub secrets: Vec<GameSecret>,
    pub restores: Option<u32>,
}

impl Survey {
    /// A mailbox may hold several games, of which `game` names one.
    pub fn of(sources: Vec<Source>, game: Option<&str>) -> Result<Self> {
        let (mut entries, mut seen) = (Vec::new(), BTreeSet::new());
        for source in sources {
            let entry = Entry::of(source)?;
            if entry.state.as_ref().is_none_or(|state| seen.insert(state.hash.clone())) {
                entries.push(entry);
            }
        }
        entries.sort_by_key(|entry| entry.place);
        let mut survey = Self { entries, notes: Vec::new() };
        survey.choose_game(game)?;
        survey.settle_crossing()?;
        Ok(survey)
    }

    fn choose_game(&mut self, name: Option<&str>) -> Result<()> {
        let games = BTreeSet::from_iter(self.entries.iter().filter_map(|it| it.game.clone()));
        let is_mail = self.entries.iter().any(|it| matches!(it.source, Source::Attached(..)));
        let Some(name) = name else {
            let several = format!(
                "These mails are of several games: {}. Name one with --game.",
                listed(&games, "and")
            );
            return if is_mail && games.len() > 1 { Err(Error::Usage(several)) } else { Ok(()) };
        };
        if !games.is_empty() && games.iter().all(|game| fold(game) != fold(name)) {
            let games = listed(games, "and");
            return Err(Error::Usage(format!("No game here is called \"{name}\". Name {games}.")));
        }
        self.entries.retain(|entry| entry.game.as_ref().is_none_or(|it| fold(it) == fold(name)));
        Ok(())
    }

    /// Leaves out the turns that gave way to a resignation which crossed them.
    fn settle_crossing(&mut self) -> Result<()> {
        let mut after = BTreeMap::<&str, Vec<&Heading>>::new();
        for state in self.entries.iter().filter_map(|entry| entry.state.as_ref()) {
            after.entry(state.previous.as_deref().unwrap_or_default()).or_default().push(state);
        }
        let fork = self.entries.iter().find_map(|entry| {
            let next = after.get(entry.state.as_ref()?.hash.as_str())?;
            Some((entry, <[&Heading; 2]>::try_from(next.as_slice()).ok()?))
        });
        let Some((base, firsts)) = fork else { return Ok(()) };
        let Document::State(base) = base.source.read()? else { return Ok(()) };
        let lines = firsts.map(|first| {
            let next = |state: &&Heading| after.get(state.hash.as_str())?.first().copied();
            Vec::from_iter(std::iter::successors(Some(first), next))
        });
        let branches =
            lines.each_ref().map(|line| Branch::of(line.iter().map(|it| (&*it.by, it.kind))));
        let [Some(one), Some(other)] = &branches else { return Ok(()) };
        let Some(crossing) = Crossing::after(&base, one, other) else { return Ok(()) };

        let states = lines.iter().filter(|line| line[0].by == crossing.withdrawn).flatten();
        let own = states.take_while(|state| state.by == crossing.withdrawn);
        let withdrawn = BTreeSet::from_iter(own.map(|state| state.hash.clone()));
        self.notes.push(crossing.to_string());
        let mut kept = Vec::new();
        for entry in std::mem::take(&mut self.entries) {
            let about = match &entry.state {
                Some(state) => Some(state.hash.clone()),
                None => answered_by(&entry),
            };
            kept.extend(about.is_none_or(|hash| !withdrawn.contains(&hash)).then_some(entry));
        }
        self.entries = kept;
        Ok(())
    }
}

/// The hash of the state that a move or a claim is about.
fn answered_by(entry: &Entry) -> Option<String> {
    match entry.source.read().ok()? {
        Document::Move(orders) => Some(orders.answers),
        Document::Claim(claim) => Some(claim.state.clone()),
        _ => None,
    }
}

impl Entry {
    fn of(source: Source) -> Result<Self> {
        let document = match source.read() {
            Err(Error::Unverified(Failure { turn: Some(turn), .. })) => {
                return Ok(Self { source, place: (turn, 0), game: None, state: None });
            }
            read => read?,
        };
        let state = match &document {
            Document::State(state) => Some(Heading {
                hash: state.hash().into(),
                previous: state.previous.clone(),
                by: state.by().into(),
                kind: state.kind,
                secrets: state.keepers.values().filter_map(|it| it.secret.clone()).collect(),
                restores: state.restores,
            }),
            _ => None,
        };
        Ok(Self { source, place: document.place(), game: Some(document.game().into()), state })
    }
}
