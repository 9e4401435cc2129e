//! What several commands say: the verdict, the news, how the game stands, and what to do next.

use chrono::{DateTime, Utc};

use super::output::{list, typed, wrapped};
use crate::host::{Checked, OrdersFile, Progress, Status};
use crate::orders::{Mended, explain};
use crate::page::{counted, listed};
use crate::referee::when;

pub fn played_lines(progress: &Progress) -> impl Iterator<Item = String> {
    progress.played.iter().map(|played| match played.rolls {
        0 => format!("Turn {}: {}", played.turn, played.headline),
        rolls => format!(
            "Turn {}: {} ({})",
            played.turn,
            played.headline,
            counted(rolls, "roll", "rolls")
        ),
    })
}

/// What was done, how the game stands, and what to do next.
pub fn progress_lines(progress: &Progress, now: DateTime<Utc>) -> Vec<String> {
    let (status, mut lines) = (&progress.status, news_lines(progress, now));
    if !progress.played.is_empty() && status.has_umpire() {
        lines.push(format!("\nSend each player their report: {}", status.mail("SEAT").display()));
    }
    lines.extend(next_steps(status));
    lines
}

pub fn news_lines(progress: &Progress, now: DateTime<Utc>) -> Vec<String> {
    let repeated = progress.repeated.iter();
    let mut lines: Vec<String> = repeated
        .map(|turn| format!("These orders already made turn {turn}, which stands."))
        .collect();
    lines.extend(progress.remarks.iter().map(|remark| wrapped("", remark)));
    if progress.restored > 0 {
        lines.push(format!(
            "Wrote {} again.",
            counted(progress.restored, "missing file", "missing files")
        ));
    }
    if !progress.held.is_empty() {
        let seats = listed(&progress.held, "and");
        lines.push(format!("ACCEPTED: the orders of {seats} are held until the turn can run."));
    }
    lines.extend(played_lines(progress));
    lines.extend(standing(&progress.status, now));
    lines
}

/// Who must do what by when, or who won.
pub fn standing(status: &Status, now: DateTime<Utc>) -> Vec<String> {
    if status.over {
        let result = match status.winners.as_slice() {
            [] => "The game is over: a draw.".into(),
            winners => format!("The game is over: victory for {}.", listed(winners, "and")),
        };
        let owed = |seat| format!("Waiting for {seat} to open their secret, or else forfeit.");
        return [result].into_iter().chain(status.unopened.iter().map(owed)).collect();
    }
    let tasks = status
        .tasks
        .iter()
        .map(|(seat, task)| wrapped("", &format!("Waiting for {seat} to {task}.")));
    let received = status.received.iter().map(|seat| format!("Orders from {seat} are in."));
    let deadline = status.deadline.map(|deadline| {
        format!(
            "The deadline {} {}.",
            if deadline < now { "passed on" } else { "is" },
            when(deadline)
        )
    });
    let paused = status.paused.then(|| "The game is paused. Orders are still accepted.".into());
    tasks.chain(received).chain(deadline).chain(paused).collect()
}

pub fn next_steps(status: &Status) -> Vec<String> {
    let game = typed(status.folder.path());
    match status.over {
        _ if !status.folder.turn(status.turn).exists() => Vec::new(),
        _ if !status.has_umpire() => next_steps_with_no_umpire(status),
        true => vec![format!("Anyone can now replay it all: herald verify {game}")],
        false => vec![format!("When orders come: herald turn {game} ORDERS")],
    }
}

/// What the folder's owner should do now.
fn next_steps_with_no_umpire(status: &Status) -> Vec<String> {
    let (game, outgoing) = (typed(status.folder.path()), status.folder.outgoing_file());
    let form = status.awaiting.iter().map(|seat| status.form(seat)).find(|form| form.exists());
    let send = format!("\nSend {} to your opponent.", outgoing.display());
    let accept = format!("When your opponent's mail comes: herald accept {game} MAIL");
    let verify =
        format!("Both secrets are open, and anyone can replay it all: herald verify {game}");
    let then = if status.over && status.unopened.is_empty() { verify } else { accept };
    match form {
        _ if outgoing.exists() => vec![send, then],
        Some(form) => vec![
            format!("\nIt is your move. Fill in {}, then:", form.display()),
            format!("  herald sign {game} {}", typed(&form)),
        ],
        None => vec![format!("\n{then}")],
    }
}

pub fn verdict_lines(checked: &Checked, file: &OrdersFile) -> Vec<String> {
    let verdict = &checked.verdict;
    let mut lines = Vec::new();
    if let Some(it) = &checked.understood {
        let what = if it.awaited || checked.already_played {
            "the orders of"
        } else {
            "an amendment from"
        };
        lines.push(format!("ACCEPTED: {what} {} for turn {}", it.seat, it.turn));
        lines.extend(list("Orders, as understood", &it.orders));
        lines.extend(list("Standing orders", &it.standing));
        lines.extend(list("Your words for the dice", &it.words));
        let press = it
            .press
            .iter()
            .map(|letter| format!("to {}: {}", letter.to.as_deref().unwrap_or("all"), letter.text));
        lines.extend(list("Press", press));
    } else {
        let faults = counted(verdict.faults.len(), "fault", "faults");
        lines.push(format!("NOT ACCEPTED: {} has {faults}", file.name));
        let faults = explain(&verdict.faults, Some(&file.submission.sheet.text));
        lines.push(format!("\n{}", faults.trim_end()));
        for (title, mended) in verdict.mended.iter().flat_map(Mended::marked) {
            lines.extend(list(&format!("{title}, as they would be accepted"), &mended));
        }
    }
    let at = |line: Option<usize>| line.map(|line| format!("line {line}: ")).unwrap_or_default();
    lines.extend(list("Warnings", verdict.warnings.iter().map(|it| at(it.line) + &it.text)));
    lines.extend(list("Odds", verdict.odds.iter().map(|it| at(Some(it.line)) + &it.text)));
    lines
}
