//! The most important thing that just happened.

use super::words::{self, Noun};
use crate::engine::News;
use crate::games::gang_warfare::event::Load;
use crate::games::gang_warfare::position::{Ending, GameEnd, Verdict};
use crate::games::gang_warfare::{Board, Event, Figure, Setup, Step};
use crate::page::{agreeing, capitalised};

/// A duel weighs so much, and is remembered.
const MEMORABLE: u8 = 4;

/// `chief` is the turn's weightiest news.
pub fn headline(board: Board, chief: Option<String>) -> String {
    let line = match (&board.position.verdict, chief) {
        (Some(verdict), _) => victory(board, verdict),
        (None, Some(line)) => line,
        (None, None) if matches!(board.position.step(), Some(Step::SignUp(_))) => {
            "The Herald calls the clans".into()
        }
        (None, None) if board.position.book.round == 0 => "The clans face each other".into(),
        (None, None) => "The clans manoeuvre".into(),
    };
    capitalised(&line)
}

fn victory(board: Board, verdict: &Verdict) -> String {
    let (setup, winners) = (board.setup, &verdict.winners);
    let contest =
        if setup.saga.is_some() { "saga" } else { words::scale(board.position.book.scale) };
    match verdict.reason {
        GameEnd::Homeric(clan) => {
            format!("{} becomes Homeric", board.title(board.position[clan].hero))
        }
        _ if winners.is_empty() => format!("the {contest} is drawn"),
        _ => {
            let names = words::players(setup, winners.iter().copied());
            format!("{names} {} the {contest}", agreeing(winners.len(), "wins", "win"))
        }
    }
}

pub fn news(setup: &Setup, event: &Event) -> Option<News> {
    let (weight, line) = weighed(setup, event)?;
    let is_memorable = weight >= MEMORABLE;
    Some(News { weight: u32::from(weight) + 1, line: capitalised(&line), is_memorable })
}

fn weighed(setup: &Setup, event: &Event) -> Option<(u8, String)> {
    let noun = |figure: &Figure| Noun::fighter(setup, *figure);
    let deed = |doer, verb: &str, other| noun(doer).does(&format!("{verb} {}", noun(other).name));
    Some(match event {
        Event::BookEnded { ending: Ending::TooFew, .. } => (9, "too few come to fight".into()),
        Event::BookEnded { book, ending, .. } => {
            (9, format!("book {book} ends: {}", words::ending(setup, *ending)))
        }
        Event::BookOpened { book, scale, .. } if setup.saga.is_some() => {
            (9, format!("book {book} opens with a {}", words::scale(*scale)))
        }
        Event::Killed { victim, by: Some(by), was_hero, .. } => match victim.man {
            Some(_) => (if *was_hero { 8 } else { 5 }, deed(by, "slay[s]", victim)),
            None => (2, deed(by, "cut[s] down", victim)),
        },
        Event::Killed { victim, was_hero: true, .. } => (8, noun(victim).does("falls")),
        Event::ChariotTaken { man, chariot, saved: false, .. } => {
            (7, format!("{} seizes {}", noun(man).name, setup.title(*chariot)))
        }
        Event::Secured { load: Load::Armour, owner, .. } => {
            (6, format!("the armour of {} is carried off", noun(owner).name))
        }
        Event::Challenged { challenger, challenged, accepted: true } => {
            (4, deed(challenger, "duels with", challenged))
        }
        Event::Challenged { challenger, challenged, .. } => {
            (2, deed(challenged, "will not face", challenger))
        }
        Event::Wounded { victim, by: Some(by), .. } => {
            (if victim.man.is_some() { 3 } else { 1 }, deed(by, "wound[s]", victim))
        }
        Event::Engaged { stand, foe } => (0, deed(stand, "charge[s]", foe)),
        _ => return None,
    })
}
