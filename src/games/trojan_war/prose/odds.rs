//! The exact chances of one hero against another.

use serde_json::json;

use super::staging::Staging;
use super::story::contest;
use crate::engine::Answer;
use crate::games::trojan_war::orders::{
    Assault, Command, Group, Limit, Odds, Pursuit, find_heroes, forecast,
};
use crate::games::trojan_war::position::Weapon;
use crate::games::trojan_war::rules::Attack;
use crate::games::trojan_war::{Board, HeroId, Hex, State};
use crate::orders::{Problem, fold};
use crate::page::{Block, Page, capitalised, counted};

const HOW_TO_ASK: &str = "Name the attacker and then the defender, like this: Menelaus Pirus";
const BOW_WORDS: [&str; 3] = ["bow", "shoots", "shoot"];

pub fn odds(board: Board<'_>, question: &str) -> Result<Answer, Problem> {
    let words = fold(question);
    let (attacker, defender) = rivals(board, question)?;
    let hexes = board[attacker].standing().zip(board[defender].standing());
    let attack = Attack { attacker, defender, weapon: weapon(board, attacker, hexes, &words)? };
    let title = format!("{} against {}", board.name(attacker), board.name(defender));
    let Staging { position, premise } = Staging::of(board, attack).ok_or_else(|| {
        Problem::new(format!("The map has no place for {title}."), "Ask about other heroes.")
    })?;

    let board = Board::new(board.setup, &position);
    let advancing = runs(board, attack, Some(Pursuit::AllTheWay));
    let standing = runs(board, attack, None);
    let data = |runs: &[Odds]| Vec::from_iter(runs.iter().map(|run| forecast(board, run).1));
    Ok(Answer {
        page: Page { title, subtitle: premise, blocks: blocks(board, &advancing, &standing) },
        data: json!({
            "attacker": board.name(attacker),
            "defender": board.name(defender),
            "weapon": attack.weapon,
            "on_map": hexes.is_some(),
            "runs": data(&advancing),
            "runs_without_advance": data(&standing),
        }),
        drawing: None,
    })
}

/// The odds of one attack, of two, and so on up to the attacker's class.
fn runs(board: Board<'_>, attack: Attack, advance: Option<Pursuit>) -> Vec<Odds> {
    let (attackers, target) = (Group::from(attack.attacker), Some(attack.defender));
    let run = |times| {
        let limit = Limit::Times(times);
        let assault = Assault { advance, ..Assault::new(attackers.clone(), target, limit) };
        Odds::of(board, &Command::Attack(assault), attack)
    };
    (1..=board.class(attack.attacker)).filter_map(run).collect()
}

fn rivals(board: Board<'_>, question: &str) -> Result<(HeroId, HeroId), Problem> {
    match find_heroes(board.setup, question)?[..] {
        [one, other] if board.side(one) == board.side(other) => {
            let cause = format!(
                "{} and {} both fight for the {}.",
                board.name(one),
                board.name(other),
                board.side(one)
            );
            Err(Problem::new(cause, "Name one Greek and one Trojan."))
        }
        [attacker, defender] => Ok((attacker, defender)),
        ref heroes => Err(Problem::new(
            format!("Odds need two heroes, and this names {}.", heroes.len()),
            HOW_TO_ASK,
        )),
    }
}

/// The weapon that the question names, or else the one that the range calls for.
fn weapon(
    board: Board<'_>,
    attacker: HeroId,
    hexes: Option<(Hex, Hex)>,
    words: &[String],
) -> Result<Weapon, Problem> {
    let says = |any: &[&str]| words.iter().any(|word| any.contains(&word.as_str()));
    let is_bowshot =
        hexes.is_some_and(|(from, at)| (2..=board.range(attacker)).contains(&from.distance(at)));
    match board.hero(attacker).bow {
        None if says(&BOW_WORDS) => {
            Err(Problem::new(format!("{} has no bow.", board.name(attacker)), HOW_TO_ASK))
        }
        Some(_) if says(&BOW_WORDS) || (is_bowshot && !says(&["spear"])) => Ok(Weapon::Bow),
        _ => Ok(Weapon::Spear),
    }
}

fn blocks(board: Board<'_>, advancing: &[Odds], standing: &[Odds]) -> Vec<Block> {
    let Some(first @ &Odds { attack, .. }) = advancing.first() else { return Vec::new() };
    let (attacker, defender) = (board.name(attack.attacker), board.name(attack.defender));
    let arithmetic = contest(attacker, defender, first.contest, attack.weapon == Weapon::Bow);
    let mut blocks = vec![Block::Paragraph(arithmetic + ".")];
    if advancing.iter().zip(standing).all(|(one, other)| one.defender == other.defender) {
        blocks.push(table(defender, advancing, |run| &run.defender));
    } else {
        blocks.extend([
            Block::Paragraph(format!("If {attacker} advances after a retreat:")),
            table(defender, advancing, |run| &run.defender),
            Block::Paragraph(format!("If {attacker} does not advance:")),
            table(defender, standing, |run| &run.defender),
        ]);
    }
    match first.riposte {
        Some(riposte) => blocks.extend([
            Block::Paragraph(format!("In reply, {}.", contest(defender, attacker, riposte, false))),
            table(attacker, advancing, |run| &run.attacker),
        ]),
        None => blocks.push(Block::Paragraph("There is no counterattack.".into())),
    }
    if advancing.len() > 1 {
        blocks.push(Block::Aside(
            "A run stops when the attacker is hurt, or the defender is killed or out of reach. The \
             figures suppose no standing orders: the defender answers whenever allowed and \
             retreats toward home once hurt, and no god steps in."
                .into(),
        ));
    }
    blocks
}

/// The chance that the hero ends each run in each state.
fn table(hero: &str, runs: &[Odds], ends: impl Fn(&Odds) -> &[u64; 5]) -> Block {
    let lengths = (1..=runs.len()).map(|attacks| counted(attacks, "attack", "attacks"));
    let possible = State::ALL
        .into_iter()
        .filter(|&state| runs.iter().any(|run| ends(run)[state as usize] > 0));
    let row = |state: State| {
        let chances = runs.iter().map(|run| chance(ends(run)[state as usize], run.ways()));
        [capitalised(&state.to_string())].into_iter().chain(chances).collect()
    };
    Block::Table {
        head: [format!("{hero} ends")].into_iter().chain(lengths).collect(),
        rows: possible.map(row).collect(),
    }
}

/// `16.7% (1/6)`.
fn chance(ways: u64, out_of: u64) -> String {
    if ways == 0 {
        return "-".into();
    }
    let (mut common, mut rest) = (out_of, ways);
    while rest > 0 {
        (common, rest) = (rest, common % rest);
    }
    let tenths = (2000 * ways + out_of) / (2 * out_of);
    format!("{}.{}% ({}/{})", tenths / 10, tenths % 10, ways / common, out_of / common)
}
