//! What only the reader knows: the queue's fate, the hand and the horses.

use super::words::{cards, kinds, purpose, some_cards};
use crate::games::iliad::event::Pause;
use crate::games::iliad::orders::Interpreter;
use crate::games::iliad::picture::{labelled, numbered};
use crate::games::iliad::rules::best_unloading;
use crate::games::iliad::{Board, Card, Event, Player, Secret, Step};
use crate::page::{Block, agreeing, capitalised, counted, spelt};

pub fn secrets(
    Interpreter { board, player, secret }: Interpreter<'_>,
    confided: &[Event],
) -> Vec<Block> {
    let mut blocks = Vec::new();
    let mut pauses: Vec<String> = confided.iter().filter_map(pause).collect();
    pauses.dedup();
    if !pauses.is_empty() {
        blocks.extend([Block::Heading("Your queue".into()), Block::Paragraph(pauses.join(" "))]);
    }
    blocks.push(Block::Heading("Your secret hand".into()));
    blocks.push(Block::Paragraph(summary(board, player, &secret.hand, confided)));
    if !secret.hand.is_empty() && !matches!(board.position.step, Step::Over(_)) {
        let is_held = |kind: &Card| secret.hand.iter().any(|card| card.kind() == kind.kind());
        let rows = kinds().filter(is_held).map(|it| vec![it.kind().into(), purpose(it).into()]);
        blocks.push(Block::table(&["card", "what it does"], rows));
    }
    blocks.extend(horses(board, player, secret).map(Block::Paragraph));
    blocks
}

fn pause(event: &Event) -> Option<String> {
    let Event::Queue(pause) = event else { return None };
    Some(match pause {
        Pause::Spent => "Your turn came, and your queue had run out.".into(),
        Pause::Stopped(order) => format!("Your queue stopped at \"{order}\"."),
        Pause::Passed(order) => format!("You passed because of \"{order}\"."),
        Pause::Lapsed(order) => format!("\"{order}\" could be carried out no more."),
        Pause::Outlasted(plays) => format!(
            "The siege ended with {} {} still in your queue, now dropped.",
            spelt(*plays),
            agreeing(*plays, "play", "plays")
        ),
    })
}

fn summary(board: Board, player: Player, hand: &[Card], confided: &[Event]) -> String {
    // The whole of a first hand is new, which is not worth saying.
    let news = confided.iter().filter_map(|event| match event {
        Event::Drew(drawn) if !drawn.is_empty() && drawn.len() < board.setup.deal => {
            Some(format!("You drew {}.", cards(drawn)))
        }
        Event::Shed(shed) => Some(format!("You discarded {}.", cards(shed))),
        _ => None,
    });
    let mut sentences: Vec<String> = news.collect();
    sentences.push(match hand.len() {
        0 => "You hold no cards.".into(),
        count => format!("You hold {}: {}.", counted(count, "card", "cards"), cards(hand)),
    });
    if let excess @ 1.. = board.excess(player) {
        sentences.push(format!(
            "That is {} over the limit. Name your discards, or they are chosen for you.",
            some_cards(excess)
        ));
    }
    sentences.join(" ")
}

fn horses(board: Board, player: Player, secret: &Secret) -> Option<String> {
    let hidden = secret.horses.concat();
    if hidden.is_empty() {
        return None;
    }
    let laden = numbered(&secret.horses).filter(|(_, inside)| !inside.is_empty());
    let holds = laden.map(|(number, inside)| {
        capitalised(&format!("your {} hides {}. ", labelled(Card::Horse, number), cards(inside)))
    });
    let army = &board.position[player].army;
    let best = best_unloading(army, &hidden, board.setup.phalanx_may_skip).army.strength();
    Some(format!(
        "{}Unloaded now for the highest score, your army would be worth {best}.",
        holds.collect::<String>()
    ))
}
