//! Rule cases: text files of `key: text` lines. Each game gives the keys their meaning.

use std::fs;

/// Why a case fails.
pub type Checked<T = ()> = Result<T, String>;

/// One line of a case file.
#[derive(Clone, Copy)]
pub struct Entry<'a> {
    pub line: usize,
    pub key: &'a str,
    pub text: &'a str,
}

pub struct Case<'a> {
    pub name: &'a str,
    pub entries: Vec<Entry<'a>>,
}

impl<'a> Case<'a> {
    /// The text of the last line with this key.
    pub fn given(&self, key: &str) -> Option<&'a str> {
        self.entries.iter().rfind(|entry| entry.key == key).map(|entry| entry.text)
    }

    /// Fails unless some line's key holds one of `words`.
    pub fn asserts(&self, words: &[&str]) -> Checked {
        let asserts = |entry: &Entry<'_>| words.iter().any(|word| entry.key.contains(word));
        if self.entries.iter().any(asserts) { Ok(()) } else { Err("it asserts nothing".into()) }
    }

    /// Gives `enter` each line's key and text, up to the first that fails.
    pub fn follow(&self, mut enter: impl FnMut(&'a str, &'a str) -> Checked) -> Checked {
        self.entries.iter().try_for_each(|&Entry { line, key, text }| {
            enter(key, text).map_err(|why| format!("line {line}: {why}"))
        })
    }
}

/// The cases of a file. Whatever comes before the first of them begins each one.
pub fn read(file: &str) -> Vec<Case<'_>> {
    let (mut preamble, mut cases) = (Vec::new(), Vec::<Case<'_>>::new());
    let lines = (1..).zip(file.lines().map(str::trim));
    for (line, text) in lines.filter(|(_, text)| !text.is_empty() && !text.starts_with('#')) {
        let (key, text) = text.split_once(':').unwrap_or((text, ""));
        let entry = Entry { line, key, text: text.trim() };
        match cases.last_mut() {
            _ if key == "case" => cases.push(Case { name: entry.text, entries: preamble.clone() }),
            Some(case) => case.entries.push(entry),
            None => preamble.push(entry),
        }
    }
    cases
}

/// The items of a list with commas. `3 x archer` is three of them, and `none` is nothing.
pub fn items(text: &str) -> Vec<&str> {
    let items = text.split(',').map(str::trim).filter(|item| !matches!(*item, "" | "none"));
    let repeated = items.flat_map(|item| match item.split_once(" x ") {
        Some((count, item)) => vec![item; count.parse().expect("a number of times")],
        None => vec![item],
    });
    repeated.collect()
}

/// Runs every case in the `.txt` files of `folder`, and panics with all that fail.
pub fn assert_all(folder: &str, mut run: impl FnMut(&Case<'_>) -> Checked) {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let mut paths: Vec<_> = paths.filter(|path| path.extension() == Some("txt".as_ref())).collect();
    paths.sort();
    let (mut failures, mut count) = (Vec::new(), 0);
    for path in paths {
        let (file, text) =
            (path.file_name().unwrap().display(), fs::read_to_string(&path).unwrap());
        let cases = read(&text);
        assert!(!cases.is_empty(), "{file} holds no case");
        count += cases.len();
        for case in &cases {
            failures.extend(run(case).err().map(|why| format!("{file}: {}\n  {why}", case.name)));
        }
    }
    assert!(count > 0, "there are no cases in {folder}");
    assert!(
        failures.is_empty(),
        "{} of {count} fail:\n\n{}",
        failures.len(),
        failures.join("\n\n")
    );
    println!("{count} cases hold");
}
