//! Dependencies point down the table in `docs/architecture.md`, and no game names another.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The modules of the architecture's first table, from the top.
fn layers() -> Vec<String> {
    let manual = fs::read_to_string(project("docs/architecture.md")).unwrap();
    let rows = manual.lines().take_while(|line| !line.starts_with("## "));
    rows.filter_map(|row| Some(row.strip_prefix("| `")?.split_once('`')?.0.into())).collect()
}

fn folders(parent: &str) -> BTreeSet<String> {
    let entries = fs::read_dir(project(parent)).unwrap().map(Result::unwrap);
    let folders = entries.filter(|entry| entry.path().is_dir());
    folders.map(|entry| entry.file_name().into_string().unwrap()).collect()
}

/// Formatted source without its comments, or the items that only tests compile.
fn shipped(source: &str) -> String {
    let mut lines = source.lines().filter(|line| !line.trim_start().starts_with("//"));
    let mut kept = Vec::new();
    while let Some(line) = lines.next() {
        let Some(indent) = line.strip_suffix("#[cfg(test)]") else {
            kept.push(line);
            continue;
        };
        let is_last = |rest: &str| !rest.starts_with(' ') && rest.ends_with([';', ',', '}']);
        lines.find(|line| line.strip_prefix(indent).is_some_and(is_last));
    }
    kept.join("\n")
}

/// The shipped code of each file of a module, whose `path` has no ending.
fn files(path: &Path) -> Vec<(PathBuf, String)> {
    let file = Some(path.with_extension("rs")).filter(|file| file.exists());
    let file = file.unwrap_or_else(|| path.join("mod.rs"));
    let code = shipped(&fs::read_to_string(&file).unwrap());
    let children = code.lines().filter_map(|line| line.split_once("mod ")?.1.strip_suffix(';'));
    let mut files: Vec<_> = children.flat_map(|child| files(&path.join(child))).collect();
    files.push((file, code));
    files
}

fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|letter: char| !letter.is_alphanumeric() && letter != '_')
}

/// The word after each `crate::`, or all the words of a group that follows it.
fn named(code: &str) -> Vec<&str> {
    let first = |path| match str::strip_prefix(path, '{') {
        Some(group) => words(group.split(';').next().unwrap_or(group)).collect::<Vec<_>>(),
        None => words(path).take(1).collect(),
    };
    code.split("crate::").skip(1).flat_map(first).filter(|word| !word.is_empty()).collect()
}

#[test]
fn the_table_lists_every_layer() {
    assert_eq!(BTreeSet::from_iter(layers()), folders("src"));
}

#[test]
fn dependencies_point_down() {
    let layers = layers();
    for (depth, layer) in layers.iter().enumerate() {
        for (file, code) in files(&project("src").join(layer)) {
            let above = named(&code).into_iter().find(|&it| layers[..depth].contains(&it.into()));
            assert_eq!(above, None, "{} reaches up from {layer}", file.display());
        }
    }
}

#[test]
fn no_game_names_another() {
    let games = folders("src/games");
    for game in &games {
        for (file, code) in files(&project("src/games").join(game)) {
            let other = words(&code).find(|&word| word != game && games.contains(word));
            assert_eq!(other, None, "{} names another game", file.display());
        }
    }
}

#[test]
fn paths_are_found_in_all_but_comments_and_test_code() {
    let source = "\
// crate::cli
use crate::{report, store};
#[cfg(test)]
use crate::host::Ledger;
#[cfg(test)]
mod tests {
    use crate::mail;

    fn test() {}
}
fn roll() -> crate::dice::Roll {}";
    assert_eq!(named(&shipped(source)), ["report", "store", "dice"]);
}
