//! Scenario files, built in or on disk, and the sibling files that they include.

mod compare;
mod released;
#[cfg(test)]
mod tests;

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::engine::Flaw;
use crate::record::{file_text, yaml};
use crate::store::{self, FileError};

/// Every file under `scenarios/`, as `RULES/NAME.yaml` and its text.
const BUILT_IN: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/scenarios.rs"));

/// Of a scenario and its includes together, all of which every state repeats.
const MAX_BYTES: usize = 1 << 20;
const MAX_INCLUDES: usize = 16;
const MOST_DEPARTURES: usize = 12;

/// How many lines below a flaw's path to look for the word that it quotes.
const NEARBY: usize = 60;

/// A scenario with its includes merged in. Only a sound one is stored, so its files are not.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ScenarioFiles {
    pub rules: String,
    pub document: Value,
    /// The scenario's own file.
    #[serde(skip)]
    main: Source,
    #[serde(skip)]
    included: Vec<Source>,
}

#[derive(Clone, Debug, Default)]
struct Source {
    path: PathBuf,
    text: String,
}

/// Why a scenario cannot be loaded or exported.
#[derive(Debug, thiserror::Error)]
pub enum ScenarioError {
    #[error(
        "there is no scenario or file called \"{name}\"; {}`herald scenarios` lists them all",
        near.as_ref().map(|id| format!("did you mean {id}? ")).unwrap_or_default()
    )]
    Unknown { name: String, near: Option<String> },
    #[error(
        "{}{}: {cause}",
        file.display(),
        line.map(|line| format!(", line {line}")).unwrap_or_default()
    )]
    Invalid { file: PathBuf, line: Option<usize>, cause: String },
    #[error("{} exists and differs; move it, or export to another folder", .0.display())]
    Occupied(PathBuf),
    #[error("{}: {error}", file.display())]
    File { file: PathBuf, error: io::Error },
    #[error(transparent)]
    Unwritten(#[from] FileError),
}

/// The ids of the built-in scenarios: by rules, then numbers in order, then names.
pub fn ids() -> Vec<&'static str> {
    // The other files are only ever included.
    let has_id = |text: &str| text.lines().any(|line| line.starts_with("id:"));
    let scenarios = BUILT_IN.iter().filter(|(_, text)| has_id(text));
    let mut ids: Vec<&str> = scenarios.filter_map(|(path, _)| path.strip_suffix(".yaml")).collect();
    ids.sort_by_key(|id| natural_order(id));
    ids
}

/// Loads a built-in scenario by its id, or else a file by its path.
pub fn load(name: &str) -> Result<ScenarioFiles, ScenarioError> {
    if ids().contains(&name) {
        return ScenarioFiles::gather(Path::new(&format!("{name}.yaml")), built_in);
    }
    let path = Path::new(name);
    if !path.is_file() {
        return Err(unknown(name));
    }
    ScenarioFiles::gather(path, |path| store::start_of(File::open(path)?, MAX_BYTES))
}

/// The id of the built-in scenario that `document` is, to the last figure.
pub fn identify(document: &Value) -> Option<&'static str> {
    let id = ids().into_iter().find(|&id| document["id"] == id)?;
    load(id).is_ok_and(|it| it.document == *document).then_some(id)
}

/// How `document` differs from the built-in scenario with its id, or else with its title. One that
/// an earlier release had built in does not differ.
pub fn departures(document: &Value) -> Vec<String> {
    if released::includes(document) {
        return Vec::new();
    }
    let by_id = ids().into_iter().find(|&id| document["id"] == id).and_then(|id| load(id).ok());
    let is_namesake = |it: &ScenarioFiles| {
        document["rules"] == *it.rules && document["title"] == it.document["title"]
    };
    let namesake = || ids().into_iter().filter_map(|id| load(id).ok()).find(is_namesake);
    let is_titled = document["title"].is_string();
    let Some(ScenarioFiles { document: mut built_in, .. }) =
        by_id.or_else(|| is_titled.then(namesake).flatten())
    else {
        return vec!["no built-in scenario has its id or its title".into()];
    };
    // That is the umpire's to choose, and every report shows it.
    if let Some((own, chosen)) = built_in.get_mut("players").zip(document.get("players")) {
        own.clone_from(chosen);
    }
    compare::differences(&built_in, document)
}

/// As many [`departures`] as every state and report can carry.
pub fn chief_departures(document: &Value) -> Vec<String> {
    let mut all = departures(document);
    if all.len() > MOST_DEPARTURES + 1 {
        let rest = all.split_off(MOST_DEPARTURES).len();
        all.push(format!("{rest} more things differ, which herald verify lists"));
    }
    all
}

/// Writes one built-in scenario's files into `folder`, or every file into a folder for its rules,
/// and returns their paths. If any would replace something different, none is written.
pub fn export(id: Option<&str>, folder: &Path) -> Result<Vec<PathBuf>, ScenarioError> {
    let files: Vec<(PathBuf, String)> = match id {
        None => BUILT_IN.iter().map(|&(path, text)| (folder.join(path), text.into())).collect(),
        Some(id) if ids().contains(&id) => {
            let scenario = load(id)?;
            let place = |it: &Source| Some((folder.join(it.path.file_name()?), it.text.clone()));
            scenario.sources().filter_map(place).collect()
        }
        Some(id) => return Err(unknown(id)),
    };
    let differs = |path: &Path, text: &str| {
        store::read_start(path, text.len()).is_ok_and(|old| old != text.as_bytes())
    };
    if let Some((path, _)) = files.iter().find(|(path, text)| differs(path, text)) {
        return Err(ScenarioError::Occupied(path.clone()));
    }
    for (path, text) in files.iter().filter(|(path, _)| !path.is_file()) {
        store::create_public(path, text.as_bytes())?;
    }
    Ok(files.into_iter().map(|(path, _)| path).collect())
}

impl ScenarioFiles {
    /// Traces a flaw in the merged document to its file and line.
    pub fn explain(&self, flaw: &Flaw) -> ScenarioError {
        let holder = self.sources().find(|source| source.locate(&flaw.path).is_some());
        let source = holder.unwrap_or(&self.main);
        let line = source.locate(&flaw.path).map(|line| source.pinpoint(line, &flaw.cause));
        let is_root = matches!(flaw.path.as_str(), "" | ".");
        source.invalid(line, if is_root { flaw.cause.clone() } else { flaw.to_string() })
    }

    fn sources(&self) -> impl Iterator<Item = &Source> {
        std::iter::once(&self.main).chain(&self.included)
    }

    fn gather(path: &Path, fetch: fn(&Path) -> io::Result<Vec<u8>>) -> Result<Self, ScenarioError> {
        let bytes =
            fetch(path).map_err(|error| ScenarioError::File { file: path.into(), error })?;
        let (main, mut fields) = Source::read(path, &bytes, 0)?;
        let Some(rules) = fields.get("rules").and_then(Value::as_str).map(String::from) else {
            let cause = "a scenario must name its game on a line that begins `rules:`";
            return Err(main.invalid(main.locate("rules"), cause));
        };
        let mut included: Vec<Source> = Vec::new();
        for name in main.includes(fields.shift_remove("include"))? {
            let path = path.with_file_name(&name);
            let bytes = fetch(&path).map_err(|error| {
                let cause = format!("`{name}` cannot be read from this file's folder: {error}");
                main.invalid(main.locate("include").map(|line| main.pinpoint(line, &cause)), cause)
            })?;
            let earlier = included.iter().chain([&main]).map(|source| source.text.len()).sum();
            let (source, more) = Source::read(&path, &bytes, earlier)?;
            for key in more.keys() {
                source.claim(key, fields.contains_key(key), included.iter().chain([&main]))?;
            }
            fields.extend(more);
            included.push(source);
        }
        Ok(Self { rules, document: fields.into(), main, included })
    }
}

impl Source {
    /// `earlier` counts the bytes of the scenario's other files so far.
    fn read(
        path: &Path,
        bytes: &[u8],
        earlier: usize,
    ) -> Result<(Self, Map<String, Value>), ScenarioError> {
        let source = Self { path: path.into(), text: file_text(bytes).unwrap_or_default().into() };
        if earlier + bytes.len() > MAX_BYTES {
            let cause = format!("the scenario's files are larger than {} MiB", MAX_BYTES >> 20);
            return Err(source.invalid(None, cause));
        }
        match yaml::read(bytes) {
            Ok(Value::Object(fields)) => Ok((source, fields)),
            Ok(_) => Err(source.invalid(None, "the file must be made of `key: value` lines")),
            Err(error) => Err(source.invalid(error.line, error.cause)),
        }
    }

    fn includes(&self, list: Option<Value>) -> Result<Vec<String>, ScenarioError> {
        let is_plain = |name: &String| !name.contains(['/', '\\', ':']) && !name.starts_with('.');
        match serde_json::from_value::<Option<Vec<String>>>(list.unwrap_or_default()) {
            Ok(Some(names)) if names.len() > MAX_INCLUDES => {
                let cause = format!("`include` lists more than {MAX_INCLUDES} files");
                Err(self.invalid(self.locate("include"), cause))
            }
            Ok(names) if names.iter().flatten().all(is_plain) => Ok(names.unwrap_or_default()),
            _ => Err(self.invalid(
                self.locate("include"),
                "`include` must list names of files in the same folder, such as [map.yaml]",
            )),
        }
    }

    /// Checks that an included file may give `key`.
    fn claim<'a>(
        &self,
        key: &str,
        taken: bool,
        mut others: impl Iterator<Item = &'a Self>,
    ) -> Result<(), ScenarioError> {
        let cause = if key == "include" {
            "an included file cannot include others; list them in the scenario".to_owned()
        } else if taken {
            let other = others.find(|other| other.locate(key).is_some()).unwrap_or(self);
            format!("`{key}` is also given in {}; keep only one", other.path.display())
        } else {
            return Ok(());
        };
        Err(self.invalid(self.locate(key), cause))
    }

    fn locate(&self, path: &str) -> Option<usize> {
        yaml::locate(&self.text, path)
    }

    /// The first line from `line` on that has the first word which `cause` quotes, or else `line`.
    fn pinpoint(&self, line: usize, cause: &str) -> usize {
        let Some(word) = cause.split(['`', '"']).nth(1).filter(|word| !word.is_empty()) else {
            return line;
        };
        let mut nearby = (1..).zip(self.text.lines()).skip(line.saturating_sub(1)).take(NEARBY);
        nearby.find(|(_, text)| has_word(text, word)).map_or(line, |(number, _)| number)
    }

    fn invalid(&self, line: Option<usize>, cause: impl Into<String>) -> ScenarioError {
        ScenarioError::Invalid { file: self.path.clone(), line, cause: cause.into() }
    }
}

fn has_word(line: &str, word: &str) -> bool {
    let mut pieces = line.split(word).peekable();
    while let (Some(before), Some(after)) = (pieces.next(), pieces.peek()) {
        if !before.ends_with(char::is_alphanumeric) && !after.starts_with(char::is_alphanumeric) {
            return !line.trim_start().starts_with('#');
        }
    }
    false
}

fn built_in(path: &Path) -> io::Result<Vec<u8>> {
    let file = BUILT_IN.iter().find(|(name, _)| Path::new(name) == path);
    file.map(|(_, text)| text.as_bytes().to_vec()).ok_or_else(|| io::ErrorKind::NotFound.into())
}

fn natural_order(id: &str) -> (&str, u32, &str) {
    let (rules, name) = id.split_once('/').unwrap_or((id, ""));
    let digits = name.split(|letter: char| !letter.is_ascii_digit()).next().unwrap_or_default();
    (rules, digits.parse().unwrap_or(u32::MAX), name)
}

fn unknown(name: &str) -> ScenarioError {
    let typed = name.to_lowercase();
    let likeness = |id: &&str| strsim::jaro_winkler(&typed, id);
    let ids = ids();
    let by_name = ids.iter().find(|id| id.split('/').any(|half| half == typed));
    let alike = ids.iter().rev().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
    let near = by_name.or(alike.filter(|id| likeness(id) > 0.75));
    ScenarioError::Unknown { name: name.to_owned(), near: near.map(ToString::to_string) }
}
