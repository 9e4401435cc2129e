//! Settling what a whole mail asks for.

use std::collections::BTreeSet;

use super::command::{Command, in_subject};
use super::draft::{Draft, gist};
use super::passage::Passage;
use super::refusal::Refusal;
use super::{Request, Source, codes};
use crate::orders::{Press, Sheet, fold};
use crate::record::Code;

/// How much of a line a refusal quotes.
const MAX_QUOTED: usize = 72;
/// How many lines of talk are passed on, for a game to look at.
const MAX_TALK: usize = 200;

pub struct Settled {
    pub request: Request,
    pub talk: Vec<String>,
    pub game: Option<String>,
    pub turn: Option<u32>,
}

/// What one version of the body comes to, with the attachments.
enum Finding {
    Orders(Box<Draft>),
    Press(Vec<Press>),
    Refused(Refusal),
    Nothing,
}

pub fn settle(bodies: &[Passage], files: &[Passage], subject: &str, codes: &[Code]) -> Settled {
    let passages = || bodies.iter().chain(files);
    let forms: Vec<&Sheet> = passages().flat_map(|passage| &passage.forms).collect();
    let mut commands: BTreeSet<Command> = passages().flat_map(|it| it.commands.clone()).collect();
    let versions = bodies.iter().map(|body| find(body, files, codes));
    let finding =
        versions.reduce(better).unwrap_or_else(|| find(&Passage::default(), files, codes));

    let titled = in_subject(subject);
    if commands.is_empty() && matches!(finding, Finding::Nothing) || titled == [Command::Check] {
        commands.extend(titled);
    }
    let mut chosen = None;
    let request = match finding {
        Finding::Refused(refusal) => refusal.into(),
        Finding::Orders(_) | Finding::Press(_) if commands.contains(&Command::Resign) => {
            Refusal::TwoRequests.into()
        }
        Finding::Orders(draft) => orders(chosen.insert(draft.completed(&forms, codes)), &commands),
        Finding::Press(_) if !commands.is_empty() => Refusal::TwoRequests.into(),
        Finding::Press(press) => {
            let hidden = |it: Press| Press { text: codes::hidden(&it.text, codes), ..it };
            Request::Press(press.into_iter().map(hidden).collect())
        }
        Finding::Nothing => command(commands, bodies.iter().any(|body| body.chats)),
    };
    let sheets = || chosen.iter().map(|draft| &draft.sheet).chain(forms.iter().copied());
    let talk = bodies.iter().flat_map(|body| &body.talk).take(MAX_TALK);
    let talk = talk.filter(|line| chosen.as_ref().is_some_and(|draft| !gives(draft, line)));
    Settled {
        request,
        talk: talk.map(|line| codes::hidden(line, codes)).collect(),
        game: sheets().find_map(|sheet| Some(sheet.game.as_ref()?.item.clone())),
        turn: sheets().find_map(|sheet| Some(sheet.turn.as_ref()?.item)),
    }
}

fn orders(draft: &Draft, commands: &BTreeSet<Command>) -> Request {
    Request::Orders {
        text: draft.file.clone(),
        source: draft.source.clone(),
        anyway: draft.sheet.anyway || commands.contains(&Command::Anyway),
        check_only: commands.contains(&Command::Check),
    }
}

fn command(commands: BTreeSet<Command>, chats: bool) -> Request {
    use Command::{Anyway, Check, Confirm, Help, Resend, Resign, Status};
    match Vec::from_iter(commands).as_slice() {
        [] if chats => Refusal::Unrecognised.into(),
        [] => Refusal::Blank.into(),
        [Status] => Request::Status,
        [Resend] => Request::Resend,
        [Help] => Request::Help,
        [Confirm] | [Anyway] | [Confirm, Anyway] => Request::Confirm,
        [Resign] => Request::Resign { confirmed: false },
        [Resign, Confirm] => Request::Resign { confirmed: true },
        [Check] => Refusal::NothingToCheck.into(),
        _ => Refusal::TwoRequests.into(),
    }
}

fn find(body: &Passage, files: &[Passage], codes: &[Code]) -> Finding {
    let passages = || files.iter().chain([body]);
    if let Some(refusal) = passages().find_map(|passage| passage.refusal.clone()) {
        return Finding::Refused(refusal);
    }
    let drafts: Vec<&Draft> = passages().flat_map(|passage| &passage.drafts).collect();
    let press = press(&drafts);
    let quoted = |line: &str| codes::hidden(line, codes).chars().take(MAX_QUOTED).collect();
    match (one_set(&drafts, &press), body.strays.first()) {
        (Err(refusal), _) => Finding::Refused(refusal),
        (Ok(Some(draft)), _) => match body.strays.iter().find(|line| !gives(&draft, line)) {
            Some(line) => Finding::Refused(Refusal::Stray(quoted(line), draft.source)),
            None => Finding::Orders(Box::new(draft)),
        },
        (Ok(None), Some(line)) => Finding::Refused(Refusal::NoEnd(quoted(line))),
        (Ok(None), None) if press.is_empty() => Finding::Nothing,
        (Ok(None), None) => Finding::Press(press),
    }
}

/// The draft that says all that the others say, with the whole mail's press.
fn one_set(drafts: &[&Draft], press: &[Press]) -> Result<Option<Draft>, Refusal> {
    let sets: Vec<&Draft> =
        drafts.iter().copied().filter(|it| it.is_filled() || it.faulty).collect();
    let fuller = |best: &&Draft, next: &&Draft| !best.covers(next) && next.covers(best);
    let best = sets.iter().copied().reduce(|best, it| if fuller(&best, &it) { it } else { best });
    let Some(best) = best else { return Ok(None) };
    let two_sets = |other: Source| Refusal::TwoSets(best.source.clone(), other);
    if let Some(other) = sets.iter().find(|other| !best.covers(other)) {
        return Err(two_sets(other.source.clone()));
    }
    best.with_press(press).map(Some).ok_or_else(|| two_sets(Source::Text))
}

/// The press of all the drafts. What two of them both say is said once.
fn press(drafts: &[&Draft]) -> Vec<Press> {
    let mut said = BTreeSet::new();
    let mut all = Vec::new();
    for draft in drafts {
        let press = || draft.sheet.press.iter().map(|line| &line.item);
        all.extend(press().filter(|press| !said.contains(&gist(press))).cloned());
        said.extend(press().map(gist));
    }
    all
}

/// Whether the line only repeats one of the draft's sentences, or the start of one.
fn gives(draft: &Draft, line: &str) -> bool {
    let words = fold(line.trim_start_matches(|letter: char| !letter.is_alphabetic()));
    let mut sentences = draft.sheet.orders.iter().chain(&draft.sheet.standing).flatten();
    sentences.any(|sentence| fold(&sentence.item).starts_with(&words))
}

/// The HTML and the plain text are one letter, and either may be the more damaged.
fn better(rich: Finding, plain: Finding) -> Finding {
    use Finding::{Nothing, Orders, Refused};
    match (rich, plain) {
        (Orders(rich), Orders(plain)) if rich.faulty && !plain.faulty => Orders(plain),
        (Orders(rich), Orders(plain)) if plain.faulty || rich.has_the_sentences_of(&plain) => {
            Orders(rich)
        }
        (Orders(_), Orders(_)) => Refused(Refusal::TwoVersions),
        (two @ Refused(Refusal::TwoSets(..)), _) | (_, two @ Refused(Refusal::TwoSets(..))) => two,
        (Orders(draft), _) | (_, Orders(draft)) => Orders(draft),
        (Refused(refusal), _) | (_, Refused(refusal)) => Refused(refusal),
        (Nothing, other) | (other, _) => other,
    }
}
