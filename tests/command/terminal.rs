//! What a person at a terminal gets, and a pipe does not.

use crate::Desk;

/// The commands that `herald PARENT --help` lists.
fn commands(desk: &Desk, parent: &str) -> Vec<String> {
    let help = desk.run(&format!("{parent} --help")).succeeds().stdout;
    let listed = help.lines().skip_while(|&line| line != "Commands:").skip(1);
    let names = listed.take_while(|line| !line.is_empty()).filter_map(|line| {
        line.strip_prefix("  ")?.split(' ').next().filter(|&name| !["", "help"].contains(&name))
    });
    names.map(|name| format!("{parent} {name}").trim().into()).collect()
}

#[test]
fn every_command_has_an_example_of_itself_in_its_help() {
    let desk = Desk::new();
    let mut waiting = commands(&desk, "");
    assert!(waiting.len() > 20);
    while let Some(command) = waiting.pop() {
        let help = desk.run(&format!("{command} --help")).succeeds().stdout;
        let (_, example) = help.split_once("Example").unwrap_or_else(|| panic!("{command}"));
        assert!(example.contains(&format!("herald {command}")), "{command}: {example}");
        waiting.extend(commands(&desk, &command));
    }
}

#[test]
fn each_shell_gets_completions() {
    let desk = Desk::new();
    for shell in ["bash", "zsh", "fish", "elvish", "powershell"] {
        desk.run(&format!("completions {shell}")).succeeds().says("autoplay").says("no-pictures");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn colour_and_progress_bars_are_only_for_a_terminal() {
    let desk = Desk::with_battle(&[]);
    let on_terminal = |prefix: &str, command: &str| {
        let line = format!("TERM=xterm {prefix} '{}' {command}", env!("CARGO_BIN_EXE_herald"));
        let mut script = std::process::Command::new("script");
        script.args(["-qec", &line, "/dev/null"]).env_remove("NO_COLOR").env_remove("CI");
        desk.launch(&mut script).stdout
    };
    let (green, simulate) = ("\u{1b}[32mVERIFIED", "simulate iliad/2 --games 20");
    assert!(on_terminal("", "verify troy").contains(green));
    assert!(!on_terminal("NO_COLOR=1", "verify troy").contains(green));
    assert!(on_terminal("", simulate).contains("/20 games"));
    for command in ["verify troy", "--help", "turn troy nothing.yaml", simulate] {
        let run = desk.run(command);
        assert!(!(run.stdout + &run.stderr).contains(['\u{1b}', '\r']), "{command}");
    }
}
