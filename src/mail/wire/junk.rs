//! The names under which mail servers and programs keep what they take for spam.

use super::{Stage, Trail};

const NAMES: [&str; 7] =
    ["junk", "spam", "junk e-mail", "junk email", "junk mail", "bulk", "bulk mail"];
const PARENTS: [&str; 3] = ["inbox", "[gmail]", "[google mail]"];

/// Whether a folder's path, with `/` or `.` between its levels, is a usual one for junk.
pub fn is_usual(path: &str) -> bool {
    let path = path.to_lowercase();
    let mut levels = path.rsplit(['/', '.']).filter(|level| !level.is_empty());
    levels.next().is_some_and(|name| NAMES.contains(&name)) && levels.all(is_usual_parent)
}

pub fn is_usual_parent(name: &str) -> bool {
    PARENTS.iter().any(|parent| parent.eq_ignore_ascii_case(name))
}

/// Notes that the folder is in order, and which Junk folders are read with it.
pub fn note(trail: &mut Trail, opened: &str, watched: &[String]) {
    let junk = match watched {
        [] => "There is no Junk folder.".into(),
        _ => format!("Junk is watched too, in {}.", watched.join(" and ")),
    };
    trail.pass(Stage::Folder, format!("{opened} {}", junk.replace(char::is_control, " ")));
}
