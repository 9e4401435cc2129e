//! How far the game has come, and what the awaited side must do.

use super::words::{self, heroes};
use crate::games::trojan_war::orders::{Answer, Command, Order, write_order};
use crate::games::trojan_war::position::{Clash, Stage};
use crate::games::trojan_war::{Blow, Board, Side, State, Step};
use crate::page::listed;

pub fn progress(board: Board<'_>) -> String {
    let position = board.position;
    let moment = match position.step {
        Step::Muster | Step::Deploy(_) => "the set-up".into(),
        Step::Council => {
            return format!("after battle {} of {}", position.battle, board.setup.battles.len());
        }
        Step::Over(_) => format!("ended in game-turn {}", position.game_turn),
        _ => format!("game-turn {} of {}", position.game_turn, board.battle().turns),
    };
    match board.setup.campaign {
        Some(_) => format!("battle {} of {}, {moment}", position.battle, board.setup.battles.len()),
        None => moment,
    }
}

pub fn task(board: Board<'_>, side: Side) -> String {
    match &board.position.step {
        Step::Deploy(_) => {
            let (army, place) = (
                heroes(board.mustered(side).len()),
                words::start(board.setup, side, board.start(side)),
            );
            match board.horse_holds(side) {
                0 => format!("set up {army} {place}"),
                holds => {
                    format!("set up {army} {place} (up to {holds} of them inside Troy instead)")
                }
            }
        }
        Step::BeforeRally | Step::AfterRally | Step::Movement => "move and attack".into(),
        Step::Combat => "make any further attacks and end the turn".into(),
        Step::Lull { .. } => {
            format!(
                "decide whether to play a god counter before the {} attack (if not, write \"carry \
                 on\")",
                side.enemy()
            )
        }
        Step::Clash(clash) => question(board, clash),
        Step::Council => council(board),
        Step::Muster | Step::Replacements(_) | Step::Omen { .. } | Step::Over(_) => {
            "send orders".into()
        }
    }
}

fn question(board: Board<'_>, clash: &Clash) -> String {
    let (hero, foe) = (clash.subject(), board.name(clash.opponent()));
    let (was, blow) =
        (board[hero].state, if clash.stage == Stage::Riposte { "counterattack" } else { "attack" });
    let threat = match was.after(clash.blow) {
        _ if clash.blow == Blow::Miss => format!("whom {foe}'s {blow} has missed"),
        now if now == was => format!("against whom {foe}'s {blow} has rolled \"{}\"", clash.blow),
        State::Killed => format!("whom {foe}'s {blow} is about to kill"),
        now => format!("whom {foe}'s {blow} is about to leave {now}"),
    };
    let favour = &board.position.gods[board.side(hero)];
    let answers = answers(board, clash, favour.held > 0 && !favour.spent)
        .into_iter()
        .map(|answer| format!("\"{}\"", write_order(board.setup, &answer)));
    format!("answer for {}, {threat} (write {})", board.name(hero), listed(answers, "or"))
}

/// What may be said to the blow just rolled.
pub fn answers(board: Board<'_>, clash: &Clash, may_deflect: bool) -> Vec<Order> {
    let was = board[clash.subject()].state;
    let now = was.after(clash.blow);
    let deflects = may_deflect && clash.blow != Blow::Miss;
    let counters = clash.stage == Stage::Blow && clash.riposte.is_some();
    let may_stand = now == was || now == State::Stunned;
    [
        (Answer::Deflect(true), deflects),
        (Answer::Deflect(false), deflects),
        (Answer::Counterattack(true), counters),
        (Answer::Counterattack(false), counters),
        (Answer::Retreat(None), now != State::Killed),
        (Answer::Stand, may_stand),
        (Answer::CarryOn, true),
    ]
    .into_iter()
    .filter_map(|(answer, is_open)| is_open.then_some(Command::Answer(answer).into()))
    .collect()
}

fn council(board: Board<'_>) -> String {
    let thieves = listed(board.thieves().into_iter().map(|hero| board.name(hero)), "or");
    let theft =
        (!thieves.is_empty()).then(|| format!("whether to send {thieves} for the Palladium"));
    let horse = board.pending_horse().map(|_| "whether to build the Horse or sail home".to_owned());
    format!("decide {}", listed(theft.into_iter().chain(horse), "and"))
}

/// What each choice before the Greek council may bring.
pub fn stakes(board: Board<'_>) -> Vec<String> {
    let palladium = board.pending_palladium().filter(|_| !board.thieves().is_empty());
    let theft = palladium.map(|palladium| {
        format!(
            "A hero who goes for the Palladium steals it on a 6, or on a 5 if he is {}, and is \
             killed on a 1.",
            board.name(palladium.master.id)
        )
    });
    let horse = board.pending_horse().map(|horse| {
        format!(
            "The Horse brings one last battle. On 1 to 3, up to {} Greeks begin it inside Troy, \
             and on 4 to 6 it is discovered. To sail home gives the war to the Trojans.",
            horse.holds
        )
    });
    theft.into_iter().chain(horse).collect()
}
