//! Killed at any moment, with a full disk, or run twice at once, a command leaves every turn whole
//! or absent, and running it again finishes the job.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use crate::{Desk, ID, files};

const NOW: &str = "2027-03-01T12:00:00Z";
const DEPLOY: &str = "turn: 1\nplayer: greeks\norders: [deploy default]";

type Listing = BTreeMap<PathBuf, Vec<u8>>;

/// A command that changes the folder `troy`.
struct Job {
    command: String,
    before: Listing,
    /// As an undisturbed run leaves it.
    after: Listing,
    /// Whether it makes a key, so that no two runs write the same bytes.
    is_random: bool,
}

fn listing(desk: &Desk) -> Listing {
    let root = desk.path("");
    let read = |path: PathBuf| (path.strip_prefix(&root).unwrap().into(), fs::read(path).unwrap());
    files(&root).into_iter().map(read).collect()
}

/// How many files and folders there are. They may come and go while they are counted.
fn census(folder: &Path) -> usize {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|it| 1 + census(&it.path())).sum()
}

fn start(desk: &Desk, command: &str) -> Child {
    let mut herald = Command::new(env!("CARGO_BIN_EXE_herald"));
    herald.args(command.split(' ')).current_dir(desk.path("")).env_remove("HERALD_KEY");
    herald.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap()
}

impl Job {
    /// Runs the command on `desk`, to learn what it should do.
    fn new(desk: &Desk, command: &str) -> Self {
        let (command, before) = (format!("{command} --now {NOW}"), listing(desk));
        desk.run(&command).succeeds();
        let is_random = command.starts_with("new") || command.starts_with("join");
        Self { command, before, after: listing(desk), is_random }
    }

    fn desk(&self) -> Desk {
        let desk = Desk::new();
        self.before.iter().for_each(|(path, bytes)| desk.write(path.to_str().unwrap(), bytes));
        desk
    }

    /// The files under `folder` are those that an undisturbed run leaves there.
    fn assert_whole(&self, desk: &Desk, folder: &Path) {
        let under = |listing: &Listing| -> Listing {
            let files = listing.iter().filter(|(path, _)| path.starts_with(folder));
            files.map(|(path, bytes)| (path.clone(), bytes.clone())).collect()
        };
        let (found, wanted) = (under(&listing(desk)), under(&self.after));
        assert_eq!(Vec::from_iter(found.keys()), Vec::from_iter(wanted.keys()), "{}", self.command);
        assert!(self.is_random || found == wanted, "{} wrote other bytes", self.command);
    }

    fn assert_recovers(&self, desk: &Desk) {
        let turns = (0..10).map(|turn| format!("troy/{turn:04}"));
        let is_new = |turn: &String| !self.before.keys().any(|path| path.starts_with(turn));
        for turn in turns.filter(|turn| desk.path(turn).exists()).filter(is_new) {
            self.assert_whole(desk, turn.as_ref());
        }
        let again = desk.run(&self.command);
        // A folder in which `new` had already finished is not for it to use again.
        let was_done = self.command.starts_with("new") && again.stderr.contains("already holds");
        again.exits(if was_done { 2 } else { 0 });
        self.assert_done(desk);
    }

    fn assert_done(&self, desk: &Desk) {
        self.assert_whole(desk, "troy".as_ref());
        if self.is_random && desk.path("troy/0000").exists() {
            desk.run("verify troy").succeeds();
        }
    }

    /// Kills it as its files appear and vanish: at the first change, the second, and so on.
    fn survives_kills(&self) {
        for moment in [1, 2, 3, 5, 8, 13, 21] {
            let desk = self.desk();
            let (mut count, mut changes) = (census(&desk.path("")), 0);
            let mut child = start(&desk, &self.command);
            while changes < moment && child.try_wait().unwrap().is_none() {
                let now = census(&desk.path(""));
                changes += usize::from(std::mem::replace(&mut count, now) != now);
            }
            child.kill().unwrap();
            let had_finished = child.wait().unwrap().success();
            self.assert_recovers(&desk);
            if had_finished {
                break;
            }
        }
    }

    /// No file may grow past so many blocks. The write fails, or else the signal kills Herald.
    fn survives_a_full_disk(&self) {
        for (trap, blocks) in [("trap '' XFSZ", 0), ("trap '' XFSZ", 4), ("ulimit -c 0", 4)] {
            let desk = self.desk();
            let script = format!("{trap}; ulimit -f {blocks}; \"$0\" {}; exit $?", self.command);
            let run = desk.shell(&script);
            if trap.starts_with("trap") {
                run.exits(5).says("Cannot write");
                assert!(!desk.path("troy/.draft").exists(), "{} left its draft", self.command);
            } else {
                assert!(run.code > 128, "{} was not killed", self.command);
            }
            self.assert_recovers(&desk);
        }
    }

    fn survives_company(&self) {
        let desk = self.desk();
        let mut codes = race(&desk, &[self.command.as_str(); 3]);
        codes.sort_unstable();
        assert_eq!(codes, if self.command.starts_with("new") { [0, 2, 2] } else { [0; 3] });
        self.assert_done(&desk);
    }

    fn survives(&self) {
        self.survives_kills();
        self.survives_a_full_disk();
        self.survives_company();
    }
}

/// Runs the commands at once, and gives their exit codes.
fn race(desk: &Desk, commands: &[&str]) -> Vec<i32> {
    let children = Vec::from_iter(commands.iter().map(|command| start(desk, command)));
    children.into_iter().map(|mut child| child.wait().unwrap().code().unwrap()).collect()
}

/// Gives `command` three different sets of orders at once, and returns the salt of the one winner.
fn race_rivals(desk: &Desk, command: &str) -> &'static str {
    let salts = ["one", "two", "three"];
    salts.iter().for_each(|salt| desk.write(salt, format!("{DEPLOY}\nsalt: {salt}")));
    let commands = salts.map(|salt| format!("{command} troy {salt}"));
    let codes = race(desk, &commands.each_ref().map(String::as_str));
    assert_eq!(codes.iter().filter(|&&code| code == 1).count(), 2, "{codes:?}");
    salts[codes.iter().position(|&code| code == 0).unwrap()]
}

fn post(from: &Desk, to: &Desk) {
    to.write("mail.eml", fs::read(from.path("troy/send.eml")).unwrap());
}

/// The Greeks' desk and the Trojans', with turn 0 in the Greeks' mail.
fn pair() -> (Desk, Desk) {
    let (greeks, trojans) = (Desk::new(), Desk::new());
    greeks.run("new trojan-war/1 troy --as greeks").succeeds();
    post(&greeks, &trojans);
    trojans.run("join mail.eml troy --no-pictures").succeeds();
    post(&trojans, &greeks);
    greeks.write("orders.yaml", DEPLOY);
    (greeks, trojans)
}

#[test]
fn a_turn_and_a_bots_answer() {
    let desk = Desk::new();
    desk.write("troy/umpire.key", Desk::KEY);
    desk.run(&format!("new trojan-war/1 troy --id {ID} --bot trojans --no-pictures")).succeeds();
    desk.play(DEPLOY).succeeds();
    desk.write("orders.yaml", "turn: 3\nplayer: greeks\norders: [move everyone forward 1]");
    Job::new(&desk, "turn troy orders.yaml --no-pictures").survives();
}

#[test]
fn a_turn_that_completes_another_seats_held_orders() {
    let desk = Desk::new();
    desk.run("new trojan-war/1 troy --no-pictures").succeeds();
    desk.play("turn: 1\nplayer: trojans\nstanding: [Hector never retreats]").exits(4);
    desk.write("orders.yaml", DEPLOY);
    Job::new(&desk, "turn troy orders.yaml --no-pictures").survives();
}

#[test]
fn a_new_game_in_which_a_bot_moves_first() {
    Job::new(&Desk::new(), "new trojan-war/1 troy --bot greeks --no-pictures").survives();
}

#[test]
fn an_offer_and_its_answer() {
    let (greeks, trojans) = (Desk::new(), Desk::new());
    Job::new(&greeks, "new trojan-war/1 troy --as greeks").survives();
    post(&greeks, &trojans);
    Job::new(&trojans, "join mail.eml troy --no-pictures").survives();
}

#[test]
fn each_step_of_a_game_with_no_umpire() {
    let (greeks, trojans) = pair();
    Job::new(&greeks, "accept troy mail.eml --no-pictures").survives();
    Job::new(&greeks, "sign troy orders.yaml").survives();
    post(&greeks, &trojans);
    Job::new(&trojans, "accept troy mail.eml --no-pictures").survives();
    Job::new(&trojans, "resign troy --no-pictures").survives();
}

/// A kill is seldom timed well enough to fall just before the last file.
#[test]
fn a_mail_that_was_never_written_is_written_by_the_next_run() {
    let (greeks, trojans) = (Desk::new(), Desk::new());
    let loses_its_mail = |desk: &Desk, command: &str| {
        let job = Job::new(desk, command);
        fs::remove_file(desk.path("troy/send.eml")).unwrap();
        desk.run(&job.command).succeeds();
        assert!(listing(desk) == job.after, "{command}");
    };
    loses_its_mail(&greeks, "new trojan-war/1 troy --as greeks");
    post(&greeks, &trojans);
    loses_its_mail(&trojans, "join mail.eml troy --no-pictures");
    loses_its_mail(&trojans, "resign troy --no-pictures");
}

#[test]
fn of_different_orders_at_once_exactly_one_set_stands() {
    let desk = Desk::new();
    desk.run("new trojan-war/1 troy --no-pictures").succeeds();
    let played = race_rivals(&desk, "turn --no-pictures");
    desk.run(&format!("verify troy --orders {played}")).succeeds().says("turns 0 to 1");

    let (greeks, trojans) = pair();
    greeks.run("accept troy mail.eml --no-pictures").succeeds();
    let signed = race_rivals(&greeks, "sign");
    post(&greeks, &trojans);
    trojans.run("accept troy mail.eml --no-pictures").succeeds();
    assert_eq!(trojans.state(1)["orders"]["greeks"]["disclosed"]["salt"], signed);
}

#[test]
fn a_key_or_a_scenario_that_could_not_be_written_is_not_left_in_the_way() {
    let desk = Desk::new();
    for command in ["keygen my.key", "scenarios trojan-war/1 --export mine"] {
        desk.shell(&format!("trap '' XFSZ; ulimit -f 0; \"$0\" {command}")).exits(5);
        desk.run(command).succeeds();
    }
}
