//! Picking one game's signed files out of mail, and setting them beside what its folder still has.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use super::source::{Found, Source};
use crate::host::{Error, Result};
use crate::orders::fold;
use crate::page::listed;
use crate::record::{Document, Key, Signed};
use crate::store::Folder;

/// The sound documents of one game, once each. Whether they fit together is yet to be checked.
pub struct Salvage {
    pub key: Key,
    /// How many files were unreadable, or not what their signatures say.
    pub damaged: usize,
    /// Those in the folder, and those that it lacks.
    filed: Vec<Source>,
    fresh: Vec<Source>,
}

/// One game that a key at hand has signed.
struct Candidate {
    sample: Signed,
    hashes: BTreeSet<String>,
    is_in_folder: bool,
}

impl Salvage {
    /// `name` is a game's name or the start of its id.
    pub fn gather(
        folder: &Folder,
        mail: &[PathBuf],
        keys: &[Key],
        name: Option<&str>,
    ) -> Result<Self> {
        let mut found = Found::default();
        if !folder.turns()?.is_empty() {
            // A folder that has lost every state has nothing to add.
            found.add(folder.path()).ok();
        }
        let filed = found.sources.len();
        mail.iter().try_for_each(|path| found.add(path))?;

        let (mut games, mut damaged) = (BTreeMap::<String, Candidate>::new(), 0);
        let (mut states, mut notices) = (Vec::new(), Vec::new());
        for (index, source) in found.sources.iter().enumerate() {
            let is_filed = index < filed;
            match source.read() {
                Ok(Document::State(state))
                    if keys.iter().any(|it| it.public() == *state.signer()) =>
                {
                    let (id, hash) = (state.id.clone(), state.hash().to_owned());
                    let first =
                        Candidate { sample: *state, hashes: [].into(), is_in_folder: is_filed };
                    let is_new = games.entry(id.clone()).or_insert(first).hashes.insert(hash);
                    states.extend(is_new.then_some((id, is_filed, source)));
                }
                Ok(Document::State(state)) if is_filed => {
                    return Err(Error::lacking_key(state.signer(), folder));
                }
                Ok(Document::Notice(notice)) => notices.push((notice, is_filed, source)),
                Ok(_) => {}
                Err(_) => damaged += 1,
            }
        }
        let Candidate { sample, hashes, .. } = choose(games.into_values().collect(), folder, name)?;
        let mut seen = BTreeSet::new();
        notices.retain(|(notice, ..)| {
            notice.is_of(&sample)
                && hashes.contains(&notice.state)
                && seen.insert(notice.hash().to_owned())
        });
        let states = states.into_iter().filter(|(id, ..)| *id == sample.id);
        let all = states.map(|(_, is_filed, source)| (is_filed, source));
        let all = all.chain(notices.into_iter().map(|(_, is_filed, source)| (is_filed, source)));
        let key = keys.iter().find(|key| key.public() == *sample.signer()).cloned();
        let key = key.ok_or_else(|| Error::lacking_key(sample.signer(), folder))?;
        let mut salvage = Self { key, damaged, filed: Vec::new(), fresh: Vec::new() };
        for (is_filed, source) in all {
            if is_filed { &mut salvage.filed } else { &mut salvage.fresh }.push(source.clone());
        }
        Ok(salvage)
    }

    /// What the folder lacks.
    pub fn fresh(&self) -> impl Iterator<Item = Result<Document>> {
        self.fresh.iter().map(Source::read)
    }

    pub(super) fn all(&self) -> Found {
        Found { sources: [&self.filed[..], &self.fresh].concat(), ..Found::default() }
    }
}

/// The game that the folder holds, or else the one that is named, or else the only one.
fn choose(mut games: Vec<Candidate>, folder: &Folder, name: Option<&str>) -> Result<Candidate> {
    let titles = games.iter().map(|it| format!("{} ({:.8})", it.sample.game, it.sample.id));
    let (all, own_name) = (listed(titles, "and"), folder.path().file_name().unwrap_or_default());
    let own_name = own_name.to_string_lossy();
    let is_called = |game: &Candidate, name: &str| {
        fold(&game.sample.game) == fold(name) || name.len() >= 8 && game.sample.id.starts_with(name)
    };
    if games.is_empty() {
        return Err(Error::Usage(
            "No state in those files is signed by a key at hand. Name the game's key with --key, \
             and give reports with their attachments."
                .into(),
        ));
    } else if games.iter().any(|game| game.is_in_folder) {
        games.retain(|game| game.is_in_folder);
    } else if games.len() > 1 && name.is_none() {
        games.retain(|game| is_called(game, &own_name));
    }
    games.retain(|game| name.is_none_or(|name| is_called(game, name)));
    match <[Candidate; 1]>::try_from(games) {
        Ok([game]) => Ok(game),
        Err(_) => Err(Error::Usage(format!(
            "These files are of {all}. Name one with --game, by its name or its id, and a folder \
             that holds no other."
        ))),
    }
}
