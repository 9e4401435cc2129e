//! The table in plain text, turned as the picture is.

use std::collections::BTreeMap;

use super::player_colours::number;
use crate::games::gang_warfare::geometry::{Mm, Point, STRIDE};
use crate::games::gang_warfare::position::Place;
use crate::games::gang_warfare::setup::{DEPTH, Kind};
use crate::games::gang_warfare::{Board, Side, StandId};

pub const KEY: &str = "A cell is 2 strides. The number is the seat, in capitals for Mycenaeans: H \
                       Hero, C companion, X chariot, S spearmen, W swordsmen, J javelinmen, L \
                       slingers, A archers. A rider stands for his chariot, with = after him. + \
                       is a body and # terrain.";

const CELL: Mm = 2 * STRIDE;
const COLUMNS: Mm = DEPTH / CELL;

/// A row, and then a column.
type Cell = (Mm, Mm);

/// Stands that share a cell spill into the nearest that is free, so it is only a sketch.
pub fn diagram(board: Board) -> String {
    let mut cells = BTreeMap::<Cell, String>::new();
    let living = board.elements().map(|(stand, base)| (token(board, stand), base.centre()));
    let dead = board.men().filter_map(|man| match &board.position[man] {
        stand if stand.dead && matches!(stand.place, Place::At(_)) => board.base(man),
        _ => None,
    });
    for (token, at) in living.chain(dead.map(|base| ("+".into(), base.centre()))) {
        let (row, column) = (at.x.div_euclid(CELL), at.y.div_euclid(CELL));
        let around =
            (row - 3..=row + 3).flat_map(|row| (column - 3..=column + 3).map(move |it| (row, it)));
        let free =
            around.filter(|cell| (0..COLUMNS).contains(&cell.1) && !cells.contains_key(cell));
        if let Some(cell) = free.min_by_key(|&cell| middle(cell).distance(at)) {
            cells.insert(cell, token);
        }
    }

    let mut lines = vec![format!("{:<30}{:>30}", "Mycenaean edge", "Trojan edge")];
    let mut rows: Vec<Mm> = cells.keys().map(|&(row, _)| row).collect();
    rows.dedup();
    let mut next = rows.first().copied().unwrap_or(0);
    for row in rows {
        match row - next {
            gap @ 2.. => {
                lines.push(format!("{:^60}", format!("({} strides)", gap * CELL / STRIDE)))
            }
            _ => lines.extend((next..row).map(|row| line(board, &cells, row))),
        }
        lines.push(line(board, &cells, row));
        next = row + 1;
    }
    lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n")
}

fn middle((row, column): Cell) -> Point {
    Point { x: row * CELL + CELL / 2, y: column * CELL + CELL / 2 }
}

fn line(board: Board, cells: &BTreeMap<Cell, String>, row: Mm) -> String {
    let is_rough = |cell: Cell| {
        let Point { x, y } = middle(cell);
        let corner =
            |across: Mm, down: Mm| Point { x: x + down * CELL / 2, y: y + across * CELL / 2 };
        board.setup.terrain.iter().map(|feature| feature.base(board.table())).any(|base| {
            [1, -1].into_iter().any(|way| base.is_crossed(corner(-1, way), corner(1, -way)))
        })
    };
    let ground = |cell| if is_rough(cell) { "#" } else { "." };
    let token = |cell| cells.get(&cell).map_or_else(|| ground(cell), String::as_str);
    (0..COLUMNS).map(|column| format!("{:<3}", token((row, column)))).collect()
}

fn token(board: Board, stand: StandId) -> String {
    let (rider, clan) = (board.rider(stand), board.keeper(stand));
    let letter = match board.kind(rider.unwrap_or(stand)) {
        Kind::Hero(_) => 'H',
        Kind::Companion => 'C',
        Kind::Chariot => 'X',
        Kind::Warband(arms) => ['S', 'W', 'J', 'L', 'A'][arms as usize],
    };
    let letter = if clan.side == Side::Trojan { letter.to_ascii_lowercase() } else { letter };
    format!("{:.3}", format!("{}{letter}{}", number(clan), if rider.is_some() { "=" } else { "" }))
}
