//! Lists every file under `scenarios/RULES/`, so that a new scenario needs no code.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=scenarios");
    let root = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("scenarios");
    let mut table = String::from("&[\n");
    for folder in children(&root)?.into_iter().filter(|folder| is_enabled(folder)) {
        for file in children(&folder)? {
            if file.extension().is_some_and(|extension| extension == "yaml") {
                let name = file.strip_prefix(&root)?.to_string_lossy().replace('\\', "/");
                let path =
                    format!("concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/scenarios/\", {name:?})");
                table += &format!("({name:?}, include_str!({path})),\n");
            }
        }
    }
    fs::write(Path::new(&env::var("OUT_DIR")?).join("scenarios.rs"), table + "]\n")?;
    Ok(())
}

/// Whether the game whose scenarios are in `folder` is among the features.
fn is_enabled(folder: &Path) -> bool {
    let game = folder.file_name().unwrap_or_default().to_string_lossy();
    env::var_os(format!("CARGO_FEATURE_{}", game.to_uppercase().replace('-', "_"))).is_some()
}

/// What a folder holds, in order of name. Anything else holds nothing.
fn children(folder: &Path) -> io::Result<Vec<PathBuf>> {
    if !folder.is_dir() {
        return Ok(Vec::new());
    }
    let entries = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = entries.collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}
