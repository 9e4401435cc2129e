//! The workflow in `docs/hosting.md`, played out with its own steps and local git clones.

use std::path::Path;
use std::process::Command;

use serde_json::Value;

use crate::post::{DEPLOY, GREEKS, Mail, Post, TROJANS};
use crate::{REPOSITORY, Run, unwrapped};

struct Host {
    post: Post,
    key: String,
    /// All that the steps have printed.
    log: String,
}

impl Host {
    fn new() -> Self {
        let post = Post::new();
        post.remove("games/mail.yaml");
        post.start("trojan-war/1", "troy", "");
        let host = Self { key: post.read("games/troy/umpire.key"), post, log: String::new() };
        host.shell(
            "git init -q --bare -b main origin; git init -q -b main home; mv games home; cd home
             git add .; git -c user.name=Umpire -c user.email=umpire@example.org commit -qm Start
             git push -q ../origin main",
        )
        .succeeds();
        host.post.write(
            "release/herald",
            format!("#!/bin/sh\nexec {} \"$@\"\n", env!("CARGO_BIN_EXE_herald")),
        );
        host.shell(
            "cd release; chmod +x herald; file=herald-x86_64-unknown-linux-musl.tar.gz
             tar -czf $file herald; sha256sum $file > $file.sha256",
        )
        .succeeds();
        host
    }

    fn shell(&self, script: &str) -> Run {
        self.post.launch(&mut self.bash(script))
    }

    /// Its `PATH` has whatever a step has added, as on GitHub.
    fn bash(&self, script: &str) -> Command {
        let added = std::fs::read_to_string(self.post.path("temp/path")).unwrap_or_default();
        let mut bash = Command::new("bash");
        bash.args(["-ec", script]).env_clear().env("HOME", self.post.path(""));
        bash.env("PATH", added.replace('\n', ":") + &std::env::var("PATH").unwrap());
        bash.env("GITHUB_PATH", self.post.path("temp/path"));
        bash
    }

    /// Runs the job's scripts in a fresh clone, until a step fails.
    fn job(&mut self) -> bool {
        self.shell("rm -rf runner temp; mkdir temp; git clone -q origin runner").succeeds();
        let page = std::fs::read_to_string(Path::new(REPOSITORY).join("docs/hosting.md")).unwrap();
        let yaml = page.split_once("```yaml\n").unwrap().1.split_once("```").unwrap().0;
        let workflow: Value = serde_yaml::from_str(yaml).unwrap();
        let steps = workflow["jobs"]["post"]["steps"].as_array().unwrap();
        steps.iter().filter(|step| step["uses"].is_null()).all(|step| {
            let mut bash = self.bash(step["run"].as_str().unwrap());
            for (name, value) in step["env"].as_object().into_iter().flatten() {
                bash.env(name, self.secret(value.as_str().unwrap()));
            }
            bash.env("RUNNER_TEMP", self.post.path("temp")).current_dir(self.post.path("runner"));
            let output = bash.output().unwrap();
            self.log += &String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
            output.status.success()
        })
    }

    fn secret(&self, expression: &str) -> String {
        match expression {
            "${{ vars.HERALD_RELEASE }}" => {
                format!("file://{}", self.post.path("release").display())
            }
            "${{ secrets.HERALD_KEY }}" => self.key.clone(),
            "${{ secrets.HERALD_MAIL }}" => "sendmail: ../sendmail\nmaildir: ../box".into(),
            "${{ secrets.HERALD_MAIL_PASSWORD }}" => "unused".into(),
            _ => panic!("the page does not say how to set {expression}"),
        }
    }

    #[track_caller]
    fn exchange<const N: usize>(&mut self) -> [Mail; N] {
        assert!(self.job(), "{}", self.log);
        self.post.collect()
    }

    /// Has the repository refuse pushes while `condition` holds.
    fn refuse_pushes(&self, condition: &str) {
        self.post.write("hook", format!("#!/bin/sh\n! {{ {condition}; }}\n"));
        self.shell("cp hook origin/hooks/pre-receive; chmod +x origin/hooks/*").succeeds();
    }
}

#[test]
fn a_public_repository_runs_a_game_and_gives_nothing_away() {
    let mut host = Host::new();
    let [greeks, trojans] = host.exchange();
    let commits = |host: &Host| host.shell("git -C origin rev-list --count main").stdout;
    let before = commits(&host);
    let [] = host.exchange();
    assert_eq!(commits(&host), before);

    host.post.reply(&trojans, "standing:\n- Hector never retreats\nend");
    host.post.reply(&trojans, "press greeks: Meet me at the fig tree.");
    host.post.compose("stranger@example.org", "", "A fine offer of horses");
    let [_, _, _] = host.exchange();

    host.post.reply(&greeks, DEPLOY);
    host.refuse_pushes("true");
    assert!(!host.job());
    let [] = host.post.collect();
    assert_eq!(host.post.unmarked(), 1);
    assert!(!host.log.contains("draw up"), "{}", host.log);

    // This time only the second push fails, so the same mails go again.
    host.refuse_pushes("[ -z \"$(ls ../box/new)\" ]");
    assert!(!host.job());
    let first: [Mail; 2] = host.post.collect();
    host.refuse_pushes("false");
    let [report, other] = host.exchange();
    assert_eq!([&report.accepts().id, &other.id], [&first[0].id, &first[1].id]);
    let [] = host.exchange();

    host.shell("git clone -q origin auditor; herald verify auditor/games/troy").succeeds();
    let history = host.shell("git -C origin log -p --format=%s main").succeeds().stdout;
    assert!(history.contains("journal.sealed") && history.contains("0001/state.yaml"));
    let site = host.shell("cat runner/site/index.html runner/site/troy-*/*").succeeds().stdout;
    assert!(site.contains("Watch turn 1") && site.contains("data-sealed"));
    let public = unwrapped(&(history + &site + &host.log));
    let codes = [&greeks, &trojans, &report].map(|mail| mail.code().unwrap());
    let words = [host.key.trim(), GREEKS, TROJANS, "stranger@", "fine offer", "fig tree"];
    for secret in codes.into_iter().chain(words).chain(["Hector never retreats"]) {
        assert!(!public.contains(secret), "{secret}");
    }
}
