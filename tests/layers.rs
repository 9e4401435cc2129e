//! Dependencies point down the table in `docs/architecture.md`, no game names another, and no
//! children of a module import each other in a circle.

use std::collections::{BTreeMap, BTreeSet};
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
    let mut lines = source.lines().filter(|line| !line.trim_start().starts_with("//")).peekable();
    let mut kept = Vec::new();
    while let Some(line) = lines.next() {
        let (indent, item) = line.split_at(line.len() - line.trim_start().len());
        let is_wrapped =
            item == "#[cfg(all(" && lines.peek().is_some_and(|it| it.trim() == "test,");
        if !(item == "#[cfg(test)]" || item.starts_with("#[cfg(all(test,") || is_wrapped) {
            kept.push(line);
            continue;
        }
        let is_last = |rest: &str| !rest.starts_with(' ') && rest.ends_with([';', ',', '}']);
        lines.find(|line| line.strip_prefix(indent).is_some_and(is_last));
    }
    kept.join("\n")
}

/// A path from the crate's root: `["games", "iliad"]`.
type Route = Vec<String>;

/// A module's shipped code, and each name that it imports, with its path.
struct Module {
    code: String,
    imports: Vec<(String, Route)>,
}

impl Module {
    fn new(source: &str) -> Self {
        let code = shipped(source);
        let trees = code.split(';').filter_map(|statement| statement.rsplit_once("use "));
        let imports = trees.flat_map(|(_, tree)| branches(tree)).collect();
        Self { code, imports }
    }

    /// The paths that it imports, and those that it spells out from `crate` or `super`.
    fn paths(&self) -> Vec<Route> {
        let spelt = self.code.split(|it: char| !it.is_alphanumeric() && it != '_' && it != ':');
        let spelt = spelt.filter(|path| path.starts_with("crate::") || path.starts_with("super::"));
        let spelt = spelt.map(|path| path.split("::").map(String::from).collect());
        self.imports.iter().map(|(_, path)| path.clone()).chain(spelt).collect()
    }
}

struct Modules(BTreeMap<Route, Module>);

impl Modules {
    /// The modules at and under `root`, such as `games/iliad`.
    fn read(root: &str) -> Self {
        let (mut modules, mut unread) = (BTreeMap::new(), vec![root.to_owned()]);
        while let Some(module) = unread.pop() {
            let path = project("src").join(&module);
            let file = Some(path.with_extension("rs")).filter(|file| file.exists());
            let read =
                Module::new(&fs::read_to_string(file.unwrap_or(path.join("mod.rs"))).unwrap());
            let children =
                read.code.lines().filter_map(|it| it.split_once("mod ")?.1.strip_suffix(';'));
            unread.extend(children.map(|child| format!("{module}/{child}")));
            modules.insert(module.split('/').map(String::from).collect(), read);
        }
        Self(modules)
    }

    /// The modules that `path` leads to from `module`: the one that it names, and each from which
    /// that one imports the item in turn.
    fn follow(&self, module: &[String], path: &[String]) -> Vec<Route> {
        let mut at = module.to_vec();
        for (place, step) in path.iter().enumerate() {
            let child = [&at[..], std::slice::from_ref(step)].concat();
            match step.as_str() {
                "crate" => at.clear(),
                "super" => drop(at.pop()),
                "self" => {}
                _ if self.0.contains_key(&child) => at = child,
                _ if place == 0 => return Vec::new(),
                _ => {
                    let imports = self.0.get(&at).into_iter().flat_map(|it| &it.imports);
                    let sources = imports.filter(|(name, _)| name == step);
                    let further = sources.flat_map(|(_, path)| self.follow(&at, path));
                    return further.chain([at.clone()]).collect();
                }
            }
        }
        vec![at]
    }

    /// For each module, the siblings from which it or anything under it takes a name.
    fn siblings_used(&self) -> BTreeMap<Route, BTreeSet<Route>> {
        let mut used = BTreeMap::<Route, BTreeSet<Route>>::new();
        for (module, contents) in &self.0 {
            for source in contents.paths().iter().flat_map(|path| self.follow(module, path)) {
                if let Some(fork) = module.iter().zip(&source).position(|(own, its)| own != its) {
                    used.entry(module[..=fork].into()).or_default().insert(source[..=fork].into());
                }
            }
        }
        used
    }

    /// Each largest group of siblings that all lead to one another.
    fn circles(&self) -> BTreeSet<Vec<String>> {
        let used = self.siblings_used();
        let reached = |start: &Route| {
            let next = |module: &Route| used.get(module).into_iter().flatten();
            let (mut seen, mut pending) = (BTreeSet::new(), Vec::from_iter(next(start)));
            while let Some(module) = pending.pop() {
                if seen.insert(module) {
                    pending.extend(next(module));
                }
            }
            seen
        };
        let circle = |module| {
            let members = reached(module).into_iter().filter(|&it| reached(it).contains(module));
            members.map(|member| member.join("::")).collect::<Vec<_>>()
        };
        used.keys().map(circle).filter(|circle| !circle.is_empty()).collect()
    }
}

/// The names and paths in a tree such as `a::{b, c::{self, d as e}}`.
fn branches(tree: &str) -> Vec<(String, Route)> {
    let (mut found, mut stems) = (Vec::new(), vec![Route::new()]);
    for piece in tree.split_inclusive(['{', ',', '}']) {
        let (path, alias) = piece.split_once(" as ").unwrap_or((piece, ""));
        let steps = words(path).filter(|step| !["", "self"].contains(step)).map(String::from);
        let route: Route = stems.last().into_iter().flatten().cloned().chain(steps).collect();
        let name = words(alias).find(|word| !word.is_empty()).or(route.last().map(String::as_str));
        if piece.ends_with('{') {
            stems.push(route);
        } else if let Some(name) = name.filter(|_| path.contains(char::is_alphabetic)) {
            found.push((name.into(), route));
        }
        if piece.ends_with('}') {
            stems.pop();
        }
    }
    found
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
        for (module, Module { code, .. }) in Modules::read(layer).0 {
            let above = named(&code).into_iter().find(|&it| layers[..depth].contains(&it.into()));
            assert_eq!(above, None, "{} reaches up from {layer}", module.join("::"));
        }
    }
}

#[test]
fn no_game_names_another() {
    let games = folders("src/games");
    for game in &games {
        for (module, Module { code, .. }) in Modules::read(&format!("games/{game}")).0 {
            let other = words(&code).find(|&word| word != game && games.contains(word));
            assert_eq!(other, None, "{} names another game", module.join("::"));
        }
    }
}

#[test]
fn no_children_of_a_module_import_each_other_in_a_circle() {
    let modules = Modules(layers().iter().flat_map(|layer| Modules::read(layer).0).collect());
    let circles = modules.circles();
    assert!(circles.is_empty(), "these import each other: {circles:#?}");
    for (module, Module { code, .. }) in &modules.0 {
        let hides = code.contains("super::*") || code.contains("super::{*");
        assert!(!hides, "{} hides what it imports", module.join("::"));
    }
}

#[test]
fn a_circle_is_found_however_its_imports_are_spelt() {
    let circles = |closing: &str| {
        let sources = [
            ("top", "pub use self::a::{Apple, Pip as Seed};\npub struct Own;"),
            ("top/a", "use super::b::Berry;"),
            ("top/b", "use super::{Own, c::{self, Cherry}};"),
            ("top/c", "mod deep;"),
            ("top/c/deep", closing),
            ("top/outside", "use super::{Apple, b};"),
        ];
        let module = |(path, code): (&str, &str)| {
            (path.split('/').map(String::from).collect(), Module::new(code))
        };
        Vec::from_iter(Modules(sources.map(module).into()).circles())
    };
    for closing in [
        "use super::super::a::Apple;",
        "use crate::top::a;",
        "use crate::top::{\n    Own, Apple,\n};",
        "use crate::top::Seed as Stone;",
        "fn pick() { crate::top::a::pick() }",
        "fn pick() -> super::super::Apple {}",
        "#[cfg(feature = \"apples\")]\nuse crate::top::Apple;",
    ] {
        assert_eq!(circles(closing), [["top::a", "top::b", "top::c"]], "{closing}");
    }
    for harmless in [
        "use crate::top::Own;",
        "use other::a::Apple;",
        "// use crate::top::Apple;",
        "#[cfg(test)]\nuse crate::top::Apple;",
    ] {
        assert!(circles(harmless).is_empty(), "{harmless}");
    }
}

#[test]
fn a_module_behind_a_feature_is_shipped_unless_it_is_for_tests() {
    let source = "\
#[cfg(feature = \"iliad\")]
mod iliad;
#[cfg(all(test, feature = \"iliad\"))]
mod testing;
#[cfg(all(
    test,
    any(feature = \"iliad\", feature = \"hellenes\")
))]
mod cases;
mod last;";
    assert_eq!(shipped(source), "#[cfg(feature = \"iliad\")]\nmod iliad;\nmod last;");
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
