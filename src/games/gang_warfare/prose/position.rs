//! The reader's two clans, and the standings.

use super::standings::{sheets, standings};
use super::words::{self, short};
use crate::games::gang_warfare::geometry::{Mm, strides};
use crate::games::gang_warfare::rules::reach::{self, Reach};
use crate::games::gang_warfare::{Board, ClanId, Player, StandId, Step};
use crate::page::{Block, capitalised, listed, sentence};

/// How many stands a list names before it only counts the rest.
const NAMED: usize = 2;

pub fn position(board: Board, reader: Option<Player>) -> Vec<Block> {
    let mut blocks = Vec::new();
    let is_fought = matches!(board.position.step(), Some(Step::Council(_)));
    if let Some(player) = reader.filter(|&player| is_fought && board.is_fighting(player)) {
        blocks.push(Block::Heading("Your clans".into()));
        blocks.push(Block::Aside(
            "Figures are strides from base to base, and 1/4 is 1 wound of the 4 that kill. A \
             threat could charge the stand now, or shoot it at short range."
                .into(),
        ));
        blocks.extend(player.clans().into_iter().flat_map(|id| clan(board, id)));
    }
    blocks.extend(standings(board));
    if let Some(player) = reader {
        blocks.extend([
            Block::Subheading("Your Heroes' records".into()),
            sheets(board, &player.clans()),
        ]);
    }
    blocks
}

fn clan(board: Board, clan: ClanId) -> Vec<Block> {
    let title = Block::Subheading(capitalised(&words::clan(board.setup, clan)));
    let fighters = reach::fighters(board, clan);
    let Some(&leader) = fighters.first() else {
        return vec![title, Block::Paragraph("They have left the field.".into())];
    };
    let row = |&fighter: &StandId| {
        let reach = Reach::of(board, fighter);
        vec![state(board, fighter), targets(board, &reach), few(board, &reach.threats)]
    };
    let table = Block::table(&["stand", "targets", "threats"], fighters.iter().map(row));
    let remarks = [rivals(board, leader), spoils(board, leader)].into_iter().flatten();
    let remarks = remarks.collect::<Vec<_>>().join(" ");
    [title, table]
        .into_iter()
        .chain((!remarks.is_empty()).then_some(Block::Paragraph(remarks)))
        .collect()
}

/// `Hector 1/4, mounted`.
pub fn state(board: Board, fighter: StandId) -> String {
    let name = if fighter.is_man() { board.title(fighter) } else { board.setup.noun(fighter) };
    let mut parts = vec![name + &wounds(board, fighter)];
    parts.extend(board.is_mounted(fighter).then(|| "mounted".into()));
    let element = board.element(fighter);
    if let Some(load) = board.setup.javelins.filter(|_| element.is_chariot()) {
        parts.push(format!("javelins {}", load.saturating_sub(board.position[element].thrown)));
    }
    let loads = board.loads(element).map(|(load, owner)| words::load(load, &board.title(owner)));
    parts.extend(loads.map(|load| format!("with {load}")));
    parts.join(", ")
}

pub fn wounds(board: Board, fighter: StandId) -> String {
    match board.position[fighter].wounds {
        0 => String::new(),
        wounds => format!(" {wounds}/{}", board.wound_limit(fighter)),
    }
}

fn targets(board: Board, reach: &Reach) -> String {
    if !reach.opponents.is_empty() {
        let foes = reach.opponents.iter().map(|&foe| short(board, foe) + &wounds(board, foe));
        return format!("in melee with {}", listed(foes, "and"));
    }
    let shots = |is_short: bool| {
        let shots = reach.shots.iter().filter(move |shot| shot.is_short() == is_short);
        shots.map(|shot| (shot.target, shot.range)).collect::<Vec<_>>()
    };
    let (close, long) = (shots(true), shots(false));
    if !close.is_empty() && close == reach.charges {
        return format!("charge or shoot {}", few(board, &close));
    }
    let mut parts = Vec::new();
    parts.extend(
        (!reach.charges.is_empty()).then(|| format!("charge {}", few(board, &reach.charges))),
    );
    parts.extend((!close.is_empty()).then(|| format!("shoot {}", few(board, &close))));
    if parts.is_empty() {
        let nearest = reach.foes.first().map(|&foe| format!("nearest {}", measured(board, foe)));
        parts.extend(
            long.first().map(|&foe| format!("long shot {}", measured(board, foe))).or(nearest),
        );
    }
    parts.join("; ")
}

/// `Ajax 3, Teucer 4, 2 more`.
pub fn few(board: Board, foes: &[(StandId, Mm)]) -> String {
    let named = foes.iter().take(NAMED).map(|&foe| measured(board, foe));
    let rest = (foes.len() > NAMED).then(|| format!("{} more", foes.len() - NAMED));
    named.chain(rest).collect::<Vec<_>>().join(", ")
}

fn measured(board: Board, (foe, far): (StandId, Mm)) -> String {
    format!("{} {}", short(board, foe), strides(far))
}

/// The nearest enemy Heroes, and whom a Hero may challenge.
fn rivals(board: Board, leader: StandId) -> Option<String> {
    let mut heroes = reach::foes(board, leader);
    heroes.retain(|&(foe, _)| board.is_hero(foe));
    let nearest = heroes.iter().take(3).map(|&foe| measured(board, foe)).collect::<Vec<_>>();
    let callable = heroes.iter().filter(|&&(foe, _)| board.challenge(leader, foe).is_ok());
    let callable = listed(callable.map(|&(foe, _)| board.title(foe)), "or");
    let name = board.title(leader);
    let challenge =
        if callable.is_empty() { callable } else { format!(" {name} may challenge {callable}.") };
    (!nearest.is_empty())
        .then(|| format!("From {name} to enemy Heroes: {}.{challenge}", nearest.join(", ")))
}

/// The armour and the chariots that are there for the taking.
fn spoils(board: Board, leader: StandId) -> Option<String> {
    let mut prizes = reach::prizes(board, leader);
    prizes.truncate(3);
    let named = |&(prize, far): &(StandId, Mm)| match prize.is_chariot() {
        true => format!("{} at {}", board.title(prize), strides(far)),
        false => format!("the armour of {} at {}", board.title(prize), strides(far)),
    };
    let named = prizes.iter().map(named).collect::<Vec<_>>().join(", ");
    (!named.is_empty()).then(|| sentence(format!("spoils: {named}")))
}
