//! The chance that a hand holds a kind of card, from what the reader can see.

use serde_json::{Value, json};

use super::subject::{Sort, Subject};
use super::words::seated;
use crate::engine::Answer;
use crate::games::iliad::cards::without;
use crate::games::iliad::picture::{TableView, in_order};
use crate::games::iliad::{Card, Player, Setup};
use crate::orders::{Problem, fold};
use crate::page::{Block, Page, counted, percent};

/// `question` names a player, a card, or a player and then a card.
pub fn odds(table_view: TableView, question: &str) -> Result<Answer, Problem> {
    let setup = table_view.board.setup;
    let (player, sort) = read(setup, question)?;
    let players: Vec<Player> = player.map_or_else(|| setup.players().collect(), |it| vec![it]);
    let sorts = sort.map_or_else(every_sort, |sort| vec![sort]);
    let title = match (player, sort) {
        (Some(player), _) => format!("What {} may hold", setup.name(player)),
        (None, sort) => format!("Who may hold the {}s", sort.unwrap_or(Sort::Hoplites).name()),
    };
    let (blocks, data) = chances(table_view, &players, &sorts);
    let page = Page { title, subtitle: table_view.moment(), blocks };
    Ok(Answer { page, data: json!({ "chances": data }), drawing: None })
}

pub fn every_sort() -> Vec<Sort> {
    in_order(&Card::ALL).into_iter().map(Sort::Only).collect()
}

fn read(setup: &Setup, question: &str) -> Result<(Option<Player>, Option<Sort>), Problem> {
    let whole = match Subject::named(setup, question) {
        Ok(Subject::Player(player)) => return Ok((Some(player), None)),
        Ok(Subject::Cards(sort)) => return Ok((None, Some(sort))),
        Err(problem) => problem,
    };
    let mut words = fold(question);
    words.retain(|word| !matches!(word.as_str(), "has" | "holds" | "a" | "an"));
    let subject = |words: &[String]| Subject::named(setup, &words.join(" "));
    let mut problem = whole;
    for (who, what) in (1..words.len()).map(|at| words.split_at(at)) {
        match (subject(who), subject(what)) {
            (Ok(Subject::Player(player)), Ok(Subject::Cards(sort))) => {
                return Ok((Some(player), Some(sort)));
            }
            (Ok(Subject::Player(_)), Err(wrong)) | (Err(wrong), Ok(Subject::Cards(_))) => {
                problem = wrong;
            }
            _ => {}
        }
    }
    Err(Problem::new(problem.cause, problem.remedy + " A question reads like: p2 chariot"))
}

/// A table of each player's chance to hold each sort of card, and the same for a script.
pub fn chances(
    table_view: TableView,
    players: &[Player],
    sorts: &[Sort],
) -> (Vec<Block>, Vec<Value>) {
    let (setup, unseen) = (table_view.board.setup, unseen(table_view));
    let (mut rows, mut data) = (Vec::new(), Vec::new());
    for (&player, &sort) in players.iter().flat_map(|it| sorts.iter().map(move |sort| (it, sort))) {
        let copies = unseen.iter().filter(|&&card| sort.includes(card)).count();
        let held = match table_view.board.position.siege {
            0 => setup.deal,
            _ => table_view.board.position[player].held,
        };
        let chance = match table_view.reader.filter(|&(reader, _)| reader == player) {
            Some((_, own)) => f64::from(own.hand.iter().any(|&card| sort.includes(card))),
            None => at_least_one(copies, unseen.len(), held),
        };
        let who = seated(setup, player);
        rows.push(vec![who, held.to_string(), sort.name(), copies.to_string(), percent(chance)]);
        data.push(json!({
            "player": player, "held": held, "card": sort.name(), "unseen": copies, "chance": chance,
        }));
    }
    let basis = format!(
        "The chance of holding at least one, if each of the {} that {} cannot see is as likely as \
         any other. Players keep some cards and spend others, so it is only a guide after the \
         first deal.",
        counted(unseen.len(), "card", "cards"),
        if table_view.reader.is_some() { "you" } else { "a spectator" },
    );
    let table = Block::table(&["player", "hand", "card", "unseen", "chance"], rows);
    (vec![table, Block::Aside(basis)], data)
}

/// The cards that are neither face up nor the reader's own.
fn unseen(table_view: TableView) -> Vec<Card> {
    let position = table_view.board.position;
    let shown = position.areas.iter().flat_map(|area| area.army.cards());
    let own = table_view.reader.into_iter().flat_map(|(_, secret)| secret.cards());
    without(&table_view.board.setup.army_deck, shown.chain(own).chain(position.discards.clone()))
}

/// The chance that `drawn` cards out of `total` include one of `copies`.
fn at_least_one(copies: usize, total: usize, drawn: usize) -> f64 {
    let miss = |left: usize| left.saturating_sub(copies) as f64 / left as f64;
    1.0 - (1..=total).rev().take(drawn).map(miss).product::<f64>()
}
