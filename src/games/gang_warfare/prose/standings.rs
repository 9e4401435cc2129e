//! The Herald's ledger: the standings, each Hero's record sheet, and the luck of the cards.

use std::cmp::Reverse;

use serde_json::{Value, json};

use super::words::{self, seated};
use crate::games::gang_warfare::position::{Clan, Status};
use crate::games::gang_warfare::rules::Chance;
use crate::games::gang_warfare::{Board, ClanId, Player};
use crate::page::{Block, capitalised, counted, listed};

/// The seats that have ever been in the game, with the most honour first.
fn ranked(board: Board) -> Vec<Player> {
    let known = |player: &Player| board.position[*player].status != Status::Vacant;
    let mut players: Vec<Player> = board.setup.players().filter(known).collect();
    players.sort_by_key(|&player| Reverse(board.position.score(player)));
    players
}

/// The foremost players' totals, and the reader's.
pub fn score(board: Board, reader: Option<Player>) -> Vec<(String, String)> {
    const SHOWN: usize = 4;
    let ranked = ranked(board).into_iter().enumerate();
    let shown = ranked.filter(|&(place, player)| place < SHOWN || Some(player) == reader);
    shown
        .map(|(_, it)| (words::player(board.setup, it), board.position.score(it).to_string()))
        .collect()
}

pub fn standings(board: Board) -> Vec<Block> {
    let row = |player: Player| {
        let note = match board.position[player].status {
            Status::Vacant | Status::Playing => "",
            Status::Withdrawing | Status::Withdrawn => ", withdrawn",
            Status::Away => ", away",
            Status::Left => ", has left",
        };
        let [mycenaean, trojan] = player.clans().map(|clan| hero(board, clan));
        let total = board.position.score(player).to_string();
        vec![seated(board.setup, player) + note, mycenaean, trojan, total]
    };
    let head = ["player", "Mycenaean Hero", "Trojan Hero", "total"];
    let table = Block::table(&head, ranked(board).into_iter().map(row));
    let notes: Vec<String> =
        [Some(goal(board)), jokers(board), luck(board)].into_iter().flatten().collect();
    vec![Block::Heading("Standings".into()), table, Block::Aside(notes.join(" "))]
}

/// `Hector 112 (+12)`, after any Hero who has left the book alive.
fn hero(board: Board, id: ClanId) -> String {
    let clan = &board.position[id];
    let dead = if board.position[clan.hero].dead { "† " } else { "" };
    let change = match clan.lane.map_or(0, |_| board.gain(id)) {
        0 => String::new(),
        gain => format!(" ({gain:+})"),
    };
    let withdrawn =
        clan.withdrawn.iter().map(|it| format!("{} {}, ", board.title(it.stand), it.honour));
    format!(
        "{}{dead}{} {}{change}",
        String::from_iter(withdrawn),
        board.title(clan.hero),
        clan.honour
    )
}

fn goal(board: Board) -> String {
    let goal = match board.setup.saga {
        Some(_) => format!("The first Hero to reach {} wins.", board.setup.charts.ranks[3]),
        None => "The highest total wins.".into(),
    };
    format!("{goal} Brackets hold the honour won in this book.")
}

fn jokers(board: Board) -> Option<String> {
    let holders = board.setup.players().filter_map(|player| {
        let name = words::player(board.setup, player);
        match board.position[player].jokers {
            0 => None,
            1 => Some(name),
            many => Some(format!("{name} ({many})")),
        }
    });
    Some(listed(holders, "and")).filter(|it| !it.is_empty()).map(|it| format!("Jokers held: {it}."))
}

fn luck(board: Board) -> Option<String> {
    let tallies = board.setup.players().filter_map(|player| {
        let luck = board.position[player].luck;
        let share = Chance { ways: luck.high.into(), of: luck.cards.into() };
        (luck.cards > 0).then(|| format!("{player} {}% of {}", share.percent(), luck.cards))
    });
    let tallies = tallies.collect::<Vec<_>>().join(", ");
    let opening = "Luck so far, in combat cards that were a jack or better, where 31% is usual";
    (!tallies.is_empty()).then(|| format!("{opening}: {tallies}."))
}

/// The record sheets of these clans' Heroes, side by side (5.3).
pub fn sheets(board: Board, clans: &[ClanId]) -> Block {
    let columns: Vec<_> = clans.iter().map(|&clan| sheet(board, clan)).collect();
    let rows = (0..SHEET.len()).filter(|&row| columns.iter().any(|it| !it[row].is_empty()));
    let rows = rows.map(|row| {
        let cells = columns.iter().map(|column| column[row].clone());
        [SHEET[row].to_owned()].into_iter().chain(cells).collect()
    });
    let heroes = clans.iter().map(|&clan| board.title(board.position[clan].hero));
    Block::Table { head: [String::new()].into_iter().chain(heroes).collect(), rows: rows.collect() }
}

const SHEET: [&str; 6] = ["honour", "rank", "wounds", "the gods", "deeds", "before"];

fn sheet(board: Board, id: ClanId) -> [String; SHEET.len()] {
    let (setup, clan) = (board.setup, &board.position[id]);
    let stand = &board.position[clan.hero];
    let next = setup.charts.ranks.iter().find(|&&least| least > clan.honour);
    let next = next.map(|least| format!("; rises at {least}")).unwrap_or_default();
    let wounds = match stand.dead {
        true => "dead".into(),
        false => format!("{} of {}", stand.wounds, board.wound_limit(clan.hero)),
    };
    let gods = match stand.gift {
        Some(gift) => words::gift(gift),
        None if stand.invoked => "invoked",
        None => "not yet invoked",
    };
    let record = clan.record;
    let deeds = [
        (if setup.saga.is_some() { record.books } else { 0 }, "book", "books"),
        (record.kills, "kill", "kills"),
        (record.wounds_dealt, "wound dealt", "wounds dealt"),
        (record.duels, "duel", "duels"),
        (record.chariots, "chariot", "chariots"),
        (record.armour, "suit of armour", "suits of armour"),
    ];
    let deeds = deeds.into_iter().filter(|&(count, ..)| count > 0);
    let deeds = deeds.map(|(count, one, many)| counted(count.into(), one, many));
    let fallen = clan.fallen.iter().rev().take(3).map(|it| {
        format!("{} fell with {} in book {}", setup.man_title(id, it.man), it.honour, it.book)
    });
    [
        format!("{}{next}", clan.honour),
        capitalised(&words::rank(board.class(id))),
        wounds,
        gods.into(),
        deeds.collect::<Vec<_>>().join(", "),
        fallen.collect::<Vec<_>>().join("; "),
    ]
}

/// A record sheet, for a script.
pub fn sheet_data(board: Board, id: ClanId) -> Value {
    let Clan { honour, record, fallen, .. } = &board.position[id];
    json!({"honour": honour, "class": board.class(id), "record": record, "fallen": fallen})
}
