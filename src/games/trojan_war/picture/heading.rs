//! The strip above the map: the scenario, the turn and the score.

use super::colours::{CLAY, GLAZE, PAPER, SideColours};
use crate::games::trojan_war::{Board, Side, Step};
use crate::page::pottery::meander;
use crate::page::{Anchor, Face, Paint, Pen, Type};

pub const HEIGHT: i32 = 156;
const INSET: i32 = 24;
const SCORE_WIDTH: i32 = 150;

pub fn draw(pen: &mut Pen, width: i32, board: Board) {
    pen.rectangle((0, 0), (width, HEIGHT), 0, Paint::filled(GLAZE));
    meander(&mut pen.at((0, HEIGHT - 30)), width);
    let scores = width - INSET - 2 * SCORE_WIDTH - 12;
    let style = |face, size, colour| {
        Type::new(face, size, colour).anchored(Anchor::Start).within(scores - 2 * INSET)
    };
    let title = board.battle().title.as_ref().unwrap_or(&board.setup.title);
    pen.text((INSET, 60), title, style(Face::Title, 48, CLAY));
    pen.text((INSET, 105), &moment(board), style(Face::Plain, 32, PAPER));
    for (side, x) in Side::BOTH.into_iter().zip([scores, scores + SCORE_WIDTH + 12]) {
        score(&mut pen.at((x, 16)), board, side);
    }
}

fn moment(board: Board) -> String {
    let position = board.position;
    let turn = format!("Game-turn {} of {}", position.game_turn, board.battle().turns);
    let moment = match (&position.step, board.asked()) {
        (Step::Over(ending), _) => match ending.winner() {
            Some(side) => format!("The {side} have won"),
            None => "The game is drawn".into(),
        },
        (Step::Council, _) => "The Greeks take counsel".into(),
        (Step::Deploy(side), _) => format!("The {side} set up"),
        (_, Some(side)) => format!("{turn} · {side} to play"),
        (_, None) => "The armies gather".into(),
    };
    match board.setup.campaign {
        Some(_) => format!("Battle {} · {moment}", position.battle),
        None => moment,
    }
}

fn score(pen: &mut Pen, board: Board, side: Side) {
    let SideColours { field, ink, corner, .. } = SideColours::of(side);
    pen.rectangle((0, 0), (SCORE_WIDTH, 94), corner * 2, Paint::filled(field).outlined(PAPER, 2));
    let style = |face, size| Type::new(face, size, ink).within(SCORE_WIDTH - 16);
    pen.text((SCORE_WIDTH / 2, 31), &side.to_string(), style(Face::Bold, 26));
    pen.text(
        (SCORE_WIDTH / 2, 80),
        &board.position.points[side].to_string(),
        style(Face::Title, 48),
    );
}
