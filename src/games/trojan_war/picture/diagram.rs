//! The map in plain text, four columns to a hex.

use std::ops::RangeInclusive;

use super::stack::{Stack, Stacks};
use crate::games::trojan_war::setup::Terrain;
use crate::games::trojan_war::{Board, HeroId, Hex, Row, Side, State};

const COLUMNS: usize = 72;
/// The most hexes that fit across. A wider map is shown in strips.
const STRIP: i16 = 16;
/// Holds an entry of the key together while its lines are wrapped.
const TIE: &str = "\u{a0}";

const SYMBOLS: [&str; 4] = [
    "GREEKS are in capitals and trojans in lower case. After a tag:",
    "  ' stunned  ! panicked  * wounded  + slain  & stack  @ in a chariot",
    "  \\_/ ship  ^^^ burnt ship  === sea wall  _._ fallen wall",
    "  ### wall of Troy  : camp or city  -O- -o- empty chariot",
];

/// The map and its key, at most 72 columns wide.
pub fn diagram(board: Board) -> String {
    let sketch = Diagram { board, stacks: Stack::all(board) };
    let width = board.map().width;
    let mut lines = Vec::new();
    for first in (1..=width).step_by(STRIP as usize) {
        lines.extend(sketch.strip(first..=width.min(first + STRIP - 1)));
        lines.push(String::new());
    }
    lines.extend(SYMBOLS.map(String::from));
    lines.extend(sketch.key());
    lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n")
}

struct Diagram<'a> {
    board: Board<'a>,
    stacks: Stacks,
}

impl Diagram<'_> {
    /// Every row of these hexes, between rulers for the first row and the last.
    fn strip(&self, numbers: RangeInclusive<i16>) -> Vec<String> {
        let line = |label: &str, row: i16, cell: &dyn Fn(i16) -> String| {
            let cells: String = numbers.clone().map(cell).collect();
            let (before, after) = if row % 2 == 0 { ("", "  ") } else { ("  ", "") };
            format!("{label:>2} {before}{cells}{after} {label}")
        };
        let ruler = |row| line("", row, &|number| format!("{number:>2}  "));
        let rows = self.board.map().rows;
        let hexes =
            |row| line(&Row(row).to_string(), row, &|number| self.cell(Hex::new(row, number)));
        [ruler(0)].into_iter().chain((0..rows).map(hexes)).chain([ruler(rows - 1)]).collect()
    }

    fn cell(&self, hex: Hex) -> String {
        let Some(Stack { heroes, chariots }) = self.stacks.get(&hex) else {
            return format!("{:<4}", self.terrain(hex));
        };
        match heroes[..] {
            [] if chariots.greeks > 0 => "-O- ".into(),
            [] => "-o- ".into(),
            [hero] => format!("{:<4}", self.marked(hero, hex)),
            [hero, ..] => format!("{}&", self.tag(hero)),
        }
    }

    /// Open ground shows every fifth hex's number, to count from.
    fn terrain(&self, hex: Hex) -> String {
        let symbol = match self.board.map().terrain(hex) {
            Terrain::Ship if self.board.is_ship(hex) => "\\_/",
            Terrain::Ship => "^^^",
            Terrain::Wall(_) if self.board.wall(hex).is_none() => "_._",
            Terrain::Wall(Side::Greeks) => "===",
            Terrain::Wall(Side::Trojans) => "###",
            Terrain::Behind(_) => " :",
            Terrain::Plain if hex.number % 5 == 0 => return format!("{:>2}", hex.number),
            Terrain::Plain => " .",
        };
        symbol.into()
    }

    fn tag(&self, hero: HeroId) -> String {
        let tag = self.board.setup.roster.tag(hero);
        if self.board.side(hero) == Side::Greeks { tag.to_ascii_uppercase() } else { tag.into() }
    }

    /// His tag, and the most pressing thing to know about him.
    fn marked(&self, hero: HeroId, hex: Hex) -> String {
        let mark = match self.board[hero].state {
            State::Normal if self.board.has_chariot(self.board.side(hero), hex) => "@",
            State::Normal => "",
            State::Stunned => "'",
            State::Panicked => "!",
            State::Wounded => "*",
            State::Killed => "+",
        };
        format!("{}{mark}", self.tag(hero))
    }

    /// Who is in each stack, and whom each tag on the map stands for.
    fn key(&self) -> Vec<String> {
        let stacks =
            self.stacks.iter().filter(|(_, stack)| stack.heroes.len() > 1).map(|(&hex, stack)| {
                let heroes: Vec<_> =
                    stack.heroes.iter().map(|&hero| self.marked(hero, hex)).collect();
                format!("{hex}{TIE}{}", heroes.join(" "))
            });
        let mut lines = paragraph("Stacks", stacks.collect());
        for side in Side::BOTH {
            let present =
                self.board.setup.roster.of(side).filter(|&hero| self.board[hero].hex().is_some());
            let entry = |hero: HeroId| format!("{} {}", self.tag(hero), self.board.name(hero));
            let mut entries: Vec<_> = present.map(|hero| entry(hero).replace(' ', TIE)).collect();
            entries.sort();
            lines.extend(paragraph(&side.to_string(), entries));
        }
        lines
    }
}

/// A blank line and a wrapped list, or nothing if the list is empty.
fn paragraph(title: &str, entries: Vec<String>) -> Vec<String> {
    if entries.is_empty() {
        return Vec::new();
    }
    let text = format!("\n{title}: {}", entries.join(", "));
    textwrap::wrap(&text, COLUMNS).iter().map(|line| line.replace(TIE, " ")).collect()
}
