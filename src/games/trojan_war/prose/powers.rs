//! The powers that a side has yet to use, and what to write for each.

use crate::games::trojan_war::setup::Special;
use crate::games::trojan_war::{Board, Side, Step};
use crate::page::Block;

pub fn powers(board: Board<'_>, side: Side) -> Vec<Block> {
    let lines: Vec<String> =
        board.unspent_powers(side).map(|(_, rule)| line(board, rule)).collect();
    if lines.is_empty() || matches!(board.position.step, Step::Council | Step::Over(_)) {
        return Vec::new();
    }
    vec![
        Block::Heading("Your powers".into()),
        Block::Paragraph("None is used unless you order it.".into()),
        Block::List(lines),
    ]
}

fn line(board: Board<'_>, rule: &Special) -> String {
    let name = &rule.name;
    let (now, standing) = match (rule.is_decree(), rule.is_offered()) {
        (true, _) if board.setup.campaign.is_none() => (false, Some("if winning")),
        (true, _) => (false, Some("against 4 or more")),
        (false, true) => (true, Some("against 3 or more")),
        (false, false) => (true, None),
    };
    let ways = [
        now.then(|| format!("\"invoke {name}\" under orders:")),
        standing.map(|when| format!("\"invoke {name} {when}\" under standing:")),
    ];
    let ways: Vec<String> = ways.into_iter().flatten().collect();
    format!("To use {name}, put {}", ways.join(" or "))
}
