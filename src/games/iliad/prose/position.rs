//! What everyone can see: the stakes, the armies and the score.

use std::cmp::Reverse;

use super::words::{cards, names, prizes, reckoning, seated, some_cards};
use crate::games::iliad::picture::{letter, points, terms};
use crate::games::iliad::{Board, Card, Oracle, Player, Step, Team, Tile};
use crate::page::{Block, agreeing, counted, listed};

pub fn position(board: Board) -> Vec<Block> {
    let mut blocks = Vec::new();
    if !matches!(board.position.step, Step::Deal | Step::Over(_)) {
        blocks.push(Block::Heading(format!("Siege {}", board.position.siege)));
        blocks.push(Block::Paragraph(stakes(board)));
    }
    if matches!(board.position.step, Step::Turn(_)) {
        blocks.extend(board.setup.players().map(|player| army(board, player)));
    }
    blocks.extend(score(board));
    blocks
}

pub fn stakes(board: Board) -> String {
    let Board { setup, position } = board;
    let mut sentences = vec![format!("At stake: {}.", prizes(&position.prizes))];
    if matches!(position.step, Step::Spoils(_)) {
        return sentences.concat();
    }
    sentences.extend(position.oracle.map(|oracle| match oracle {
        Oracle::Thanatos(_) => "The oracle is Thanatos.".into(),
        Oracle::Gorgon => "The oracle is the Gorgon.".into(),
    }));
    sentences.extend(terms(setup, position.oracle));
    let heroes = board.free_heroes().map(|hero| format!("{} {}", setup.hero_name(hero), hero.0));
    let heroes = listed(heroes, "and");
    if position.is_gorgon() {
        sentences.push("Pass, and you lose your army. No horse may be played.".into());
    } else if !heroes.is_empty() {
        sentences.push(format!("Whoever passes gains the greatest hero left, of {heroes}."));
    }
    if matches!(position.step, Step::Council(_)) {
        let (count, first) = (setup.player_count, position.first.0);
        let round = (first..first + count).map(|place| seated(setup, Player(place % count)));
        sentences.push(format!("The order of play is {}.", listed(round, "and")));
    }
    sentences.join(" ")
}

/// An army's strength, with its arithmetic and the cards that add nothing to it.
pub fn army(board: Board, player: Player) -> Block {
    let (setup, area) = (board.setup, &board.position[player]);
    let team = setup.team(player);
    let mut prose = format!("{}: strength {}", seated(setup, player), area.army.strength());
    if setup.has_partners() {
        prose += &format!(", of team {}'s {}", letter(team), board.strength(team));
    }
    prose += if area.passed { ". Has passed." } else { "." };

    let mut workings = vec![reckoning(setup, &area.army)];
    let engines: Vec<Card> = area.army.cards().filter(|card| card.strength() == 0).collect();
    if !engines.is_empty() {
        let hidden = match area.army.horses.iter().sum() {
            0 => String::new(),
            count => format!(", with {} hidden", some_cards(count)),
        };
        workings.push(format!("adding nothing: {}{hidden}", cards(&engines)));
    }
    workings.retain(|line| !line.is_empty());
    Block::Passage { prose, workings }
}

/// Each team's players, and its points.
pub fn ranking(board: Board) -> Vec<(String, String)> {
    let entry =
        |team| (names(board.setup, board.setup.members(team)), board.score(team).to_string());
    ranked(board).into_iter().map(entry).collect()
}

fn ranked(board: Board) -> Vec<Team> {
    let mut teams: Vec<Team> = board.setup.teams().collect();
    teams.sort_by_key(|&team| Reverse(board.score(team)));
    teams
}

fn score(board: Board) -> Vec<Block> {
    let Board { setup, position } = board;
    let row = |team: Team| {
        let who = listed(setup.members(team).map(|player| seated(setup, player)), "and");
        let who = if setup.has_partners() { format!("{}: {who}", letter(team)) } else { who };
        let held = listed(setup.members(team).map(|player| position[player].held), "and");
        vec![who, board.score(team).to_string(), winnings(board, team).join(", "), held]
    };
    let head = [if setup.has_partners() { "team" } else { "player" }, "points", "from", "hand"];
    let left = counted(board.victory_deck().len(), "victory card is", "victory cards are");
    vec![
        Block::Heading("The score".into()),
        Block::table(&head, ranked(board).into_iter().map(row)),
        Block::Aside(format!("{} win the game. {left} still face down.", points(setup.target))),
    ]
}

/// A team's points by their source: `cities 3+1`, `Athena 2`.
fn winnings(board: Board, team: Team) -> Vec<String> {
    let kinds = [
        (None, "Helen", "Helen"),
        (Some(Tile::Athena), "city", "cities"),
        (Some(Tile::Poseidon), "trireme", "triremes"),
    ];
    let cards = kinds.into_iter().filter_map(|(tile, one, many)| {
        let won = board.prizes(team).filter(|prize| prize.tile() == tile);
        let values: Vec<String> = won.map(|prize| prize.points().to_string()).collect();
        let name = agreeing(values.len(), one, many);
        (!values.is_empty()).then(|| format!("{name} {}", values.join("+")))
    });
    let tiles = Tile::ALL.into_iter().filter(|&tile| board.holder(tile) == Some(team));
    let penalty = (board.penalty(team) > 0).then(|| format!("Thanatos -{}", board.penalty(team)));
    let tiles = tiles.map(|tile| format!("{tile} {}", board.setup.tiles[tile]));
    cards.chain(tiles).chain(penalty).collect()
}
