//! Tests that drive the `herald` binary as its users do.

#[cfg(unix)]
mod board;
#[cfg(unix)]
mod club;
#[cfg(unix)]
mod club_folder;
#[cfg(unix)]
mod club_players;
#[cfg(unix)]
mod club_year;
mod complete_games;
mod damage;
mod docs;
mod example;
#[cfg(unix)]
mod faults;
mod frozen;
mod gang_warfare;
mod hellenes;
#[cfg(unix)]
mod hosting;
mod iliad;
mod interface;
#[cfg(unix)]
mod limits;
mod no_umpire;
#[cfg(unix)]
mod open_table;
#[cfg(unix)]
mod pipes;
#[cfg(unix)]
mod post;
#[cfg(unix)]
mod post_deadlines;
#[cfg(unix)]
mod post_failures;
#[cfg(unix)]
mod post_identity;
#[cfg(unix)]
mod post_mending;
#[cfg(unix)]
mod post_orders;
#[cfg(unix)]
mod post_press;
#[cfg(unix)]
mod post_proof;
#[cfg(unix)]
mod post_questions;
#[cfg(unix)]
mod post_replies;
#[cfg(unix)]
mod post_requests;
#[cfg(unix)]
mod post_slips;
#[cfg(unix)]
mod post_umpire;
#[cfg(unix)]
mod procmail;
#[cfg(unix)]
mod real_mail;
mod reports;
mod secrets;
#[cfg(unix)]
mod servers;
mod terminal;
mod umpire;
mod zones;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

const REPOSITORY: &str = env!("CARGO_MANIFEST_DIR");
/// With [`Desk::KEY`], this fixes the dice.
const ID: &str = "00112233445566778899aabbccddeeff";

/// An empty folder in which to run commands.
struct Desk(TempDir);

struct Run {
    code: i32,
    stdout: String,
    stderr: String,
}

impl Desk {
    const KEY: &str = include_str!("../../turn_files/example/example.key");

    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// A desk with scenario 1 in `troy`, set up and waiting for the Greeks' first move, in turn 3.
    fn with_battle(options: &[&str]) -> Self {
        let desk = Self::new();
        desk.write("troy/umpire.key", Self::KEY);
        let new = ["new", "trojan-war/1", "troy", "--id", ID, "--no-pictures"];
        desk.run_with(&[&new, options].concat()).succeeds();
        desk.play("turn: 1\nplayer: greeks\norders:\n- deploy default").succeeds();
        desk.play("turn: 2\nplayer: trojans\norders:\n- deploy default").succeeds();
        desk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Runs `herald` with arguments that hold no spaces.
    fn run(&self, arguments: &str) -> Run {
        self.run_with(&arguments.split_whitespace().collect::<Vec<_>>())
    }

    fn run_with(&self, arguments: &[&str]) -> Run {
        self.launch(Command::new(env!("CARGO_BIN_EXE_herald")).args(arguments))
    }

    /// Runs a script in which `$0` is `herald`.
    #[cfg(unix)]
    fn shell(&self, script: &str) -> Run {
        self.launch(Command::new("sh").args(["-c", script, env!("CARGO_BIN_EXE_herald")]))
    }

    fn launch(&self, command: &mut Command) -> Run {
        let output = command.current_dir(self.0.path()).env_remove("HERALD_KEY").output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        let code = output.status.code().unwrap();
        Run { code, stdout: text(output.stdout), stderr: text(output.stderr) }
    }

    fn play(&self, orders: impl AsRef<[u8]>) -> Run {
        self.write("orders.yaml", orders);
        self.run("turn troy orders.yaml --no-pictures")
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn yaml(&self, name: &str) -> Value {
        serde_yaml::from_str(&self.read(name)).unwrap()
    }

    fn state(&self, turn: u64) -> Value {
        self.yaml(&format!("troy/{turn:04}/state.yaml"))
    }

    /// Plays the orders of a recorded game in the folder of the same name, which must be at turn 0,
    /// and compares each state with the record.
    fn replay(&self, game: &str) {
        let recorded = format!("{REPOSITORY}/turn_files/{game}");
        for file in files(&Path::new(&recorded).join("orders")) {
            // A turn waits, with code 4, until every awaited seat has written.
            let run = self.run_with(&["turn", game, file.to_str().unwrap(), "--no-pictures"]);
            assert!(matches!(run.code, 0 | 4), "{}: {}", file.display(), run.stderr);
        }
        let status = self.run(&format!("status {game} --json")).json();
        assert_eq!(status["over"], true);
        for turn in 0..=status["turn"].as_u64().unwrap() {
            let state = |folder: &str| self.yaml(&format!("{folder}/{turn:04}/state.yaml"));
            let (played, recorded) = (state(game), state(&recorded));
            for field in ["orders", "dice", "events", "position"] {
                assert_eq!(played[field], recorded[field], "turn {turn}, {field}");
            }
        }
    }

    /// Checks that a game is over, and that every turn of it replays.
    fn verify_to_the_end(&self, folder: &str) {
        let status = self.run_with(&["status", folder, "--json"]).succeeds().json();
        assert_eq!(status["over"], true);
        let proof = self.run_with(&["verify", folder, "--json"]).succeeds().json();
        assert_eq!(proof["replayed"], status["turn"].as_u64().unwrap() + 1);
    }

    /// The code on a seat's form after `turn`.
    fn code(&self, turn: u64, seat: &str) -> String {
        let form = self.yaml(&format!("troy/{turn:04}/private/{seat}/orders.yaml"));
        form["code"].as_str().unwrap().into()
    }
}

impl Run {
    #[track_caller]
    fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, code, "{}{}", self.stdout, self.stderr);
        self
    }

    #[track_caller]
    fn succeeds(self) -> Self {
        self.exits(0)
    }

    #[track_caller]
    fn says(self, words: &str) -> Self {
        let said = unwrapped(&format!("{} {}", self.stdout, self.stderr));
        assert!(said.contains(words), "{words:?} is not in: {said}");
        self
    }

    #[track_caller]
    fn json(self) -> Value {
        serde_json::from_str(&self.stdout)
            .unwrap_or_else(|_| panic!("{}{}", self.stdout, self.stderr))
    }
}

/// `text` on one line, so that a search does not depend on where it was wrapped.
fn unwrapped(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Every file under `folder`, in order.
fn files(folder: &Path) -> Vec<PathBuf> {
    let mut entries: Vec<_> =
        fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    entries.sort();
    entries
        .into_iter()
        .flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] })
        .collect()
}
