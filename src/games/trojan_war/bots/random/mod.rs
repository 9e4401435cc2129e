//! The bot that gives every kind of legal order to no purpose, and so hunts for faults in the
//! rules.

mod standing;
mod turn;

use crate::dice::Quick;
use crate::engine::Proposal;
use crate::games::trojan_war::TrojanWar;
use crate::games::trojan_war::orders::{Answer, Command, Interpreter, Order, Pursuit};
use crate::games::trojan_war::position::{Clash, Step};
use crate::games::trojan_war::rules::{Mount, Posting};

pub fn suggest(interpreter: Interpreter<'_>, luck: &mut Quick) -> Proposal<TrojanWar> {
    let board = interpreter.board;
    let plain = |commands: Vec<Command>| commands.into_iter().map(Order::from).collect();
    let orders = match &board.position.step {
        _ if board.asked() != Some(interpreter.side) => Vec::new(),
        Step::Deploy(_) => plain(deployment(interpreter, luck)),
        Step::AfterRally | Step::Movement | Step::Combat => turn::orders(interpreter, luck),
        Step::Clash(clash) => plain(answers(interpreter, clash, luck)),
        Step::Council => plain(counsel(interpreter, luck)),
        _ => plain(vec![Command::Answer(Answer::CarryOn)]),
    };
    Proposal { orders, standing: standing::orders(interpreter, luck) }
}

fn deployment(Interpreter { board, side, .. }: Interpreter<'_>, luck: &mut Quick) -> Vec<Command> {
    let (army, hexes) = (board.mustered(side), board.ranks(side));
    let mut postings = Vec::new();
    for _ in 0..luck.below(8) {
        let Some((hero, at)) = luck.pick(&army).zip(luck.pick(&hexes)) else { break };
        let posting = if luck.one_in(5) {
            Posting::Chariot(at)
        } else {
            Posting::Hero { hero, at, mount: mount(luck) }
        };
        if board.allow_posting(side, posting, &postings).is_ok() {
            postings.push(posting);
        }
    }
    [Command::DeployDefault].into_iter().chain(postings.into_iter().map(Command::Deploy)).collect()
}

fn mount(luck: &mut Quick) -> Option<Mount> {
    [None, None, Some(Mount::Foot), Some(Mount::Chariot)][luck.below(4)]
}

fn pursuit(luck: &mut Quick) -> Option<Pursuit> {
    [None, Some(Pursuit::OneHex), Some(Pursuit::AllTheWay)][luck.below(3)]
}

fn answers(interpreter: Interpreter<'_>, clash: &Clash, luck: &mut Quick) -> Vec<Command> {
    let ways_out: Vec<_> =
        interpreter.board.withdrawals(clash).iter().map(|way| way.end()).collect();
    let retreats = [Answer::Stand, Answer::Retreat(None), Answer::Retreat(luck.pick(&ways_out))];
    let ideas = [
        Answer::Deflect(luck.one_in(2)),
        Answer::Counterattack(luck.one_in(2)),
        retreats[luck.below(3)],
        Answer::Advance(pursuit(luck)),
        Answer::CarryOn,
    ];
    let mut answers = Vec::new();
    for answer in ideas {
        if luck.one_in(2) && interpreter.allow_answer(clash, answer, &answers).is_ok() {
            answers.push(answer);
        }
    }
    answers.into_iter().map(Command::Answer).collect()
}

fn counsel(Interpreter { board, .. }: Interpreter<'_>, luck: &mut Quick) -> Vec<Command> {
    let raid = luck.pick(&board.thieves()).filter(|_| luck.one_in(2)).map(Command::Steal);
    let horse = board
        .pending_horse()
        .map(|_| if luck.one_in(4) { Command::SailHome } else { Command::BuildHorse });
    raid.into_iter().chain(horse).collect()
}
