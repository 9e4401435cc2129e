//! Exact chances, before any appeal: of a round's fire, of a city's fall, and of a peace.

use std::iter::repeat_n;

use serde_json::{Value, json};

use super::words::{date, figure, place};
use crate::engine::Answer;
use crate::games::hellenes::words::read_place;
use crate::games::hellenes::{AreaId, Board, Effect, Era, Rating, Side, Uprising};
use crate::orders::{Problem, fold, number};
use crate::page::{Block, Page, capitalised, listed, percent};

const MOST_DICE: usize = 200;
const QUESTIONS: &str =
    "Ask about a city (Potidaea), some steps and their ratings (7 C2 4 B2), or peace.";

/// A title, what to say, and the same for a script.
type Reply = (String, Vec<Block>, Value);

pub fn odds(board: Board, question: &str) -> Result<Answer, Problem> {
    let words = fold(question);
    let (title, mut blocks, data) = match words.first().map(String::as_str) {
        None => return Err(Problem::new("There is no question.", QUESTIONS)),
        Some("peace") => peace(board),
        Some(word) if word.contains(|it: char| it.is_ascii_digit()) => fire(&volley(&words)?),
        Some(_) => {
            let hint = |it: Problem| Problem::new(it.cause, format!("{} {QUESTIONS}", it.remedy));
            city(board, read_place(board.setup, question).map_err(hint)?)?
        }
    };
    blocks.push(Block::Aside("These chances leave out any appeal to the gods.".into()));
    let page = Page { title, subtitle: date(board.position), blocks };
    Ok(Answer { page, data, drawing: None })
}

/// `7 C2 and 4 B2`.
fn volley(words: &[String]) -> Result<Vec<(u8, Rating)>, Problem> {
    let (mut words, mut groups) = (words, Vec::new());
    while let [first, rest @ ..] = words {
        if first == "," || first == "and" {
            words = rest;
            continue;
        }
        let group = number(words).and_then(|(steps, length)| {
            let rating = Rating::try_from(words.get(length)?.to_uppercase()).ok()?;
            Some(((u8::try_from(steps).ok()?, rating), length + 1))
        });
        let cause = || format!("Expected a number of steps and a rating at \"{first:.40}\".");
        let (group, length) =
            group.ok_or_else(|| Problem::new(cause(), "Write it like this: 7 C2 4 B2"))?;
        groups.push(group);
        words = &words[length..];
    }
    match groups.iter().map(|&(steps, _)| usize::from(steps)).sum() {
        1..=MOST_DICE => Ok(groups),
        _ => Err(Problem::new(format!("An army has 1 to {MOST_DICE} steps."), QUESTIONS)),
    }
}

/// Hits and routs are equally likely, so one table serves both.
fn fire(groups: &[(u8, Rating)]) -> Reply {
    let dice = groups.iter().flat_map(|&(steps, rating)| repeat_n(rating.power, steps.into()));
    let average = dice.clone().map(sixths).sum::<f64>();
    let exactly = dice.map(sixths).fold(vec![1.0], |before: Vec<f64>, hit| {
        let missed = before.iter().map(|chance| chance * (1.0 - hit)).chain([0.0]);
        let struck = [0.0].into_iter().chain(before.iter().map(|chance| chance * hit));
        missed.zip(struck).map(|(missed, struck)| missed + struck).collect()
    });
    let likely = exactly.iter().enumerate().filter(|&(_, &chance)| chance >= 0.001);
    let rows = likely.map(|(hits, &chance)| {
        let or_more = 1.0 - exactly[..hits].iter().sum::<f64>();
        vec![hits.to_string(), percent(chance), percent(or_more)]
    });
    let army =
        groups.iter().map(|&(steps, rating)| format!("{} of {rating}", figure(steps, "step")));
    let blocks = vec![
        Block::Paragraph(format!(
            "If all fire, they average {average:.1} hits in a round. Routs have the same chances."
        )),
        Block::table(&["hits", "exactly", "or more"], rows),
    ];
    (listed(army, "and"), blocks, json!({"average": average, "hits": exactly}))
}

fn city(board: Board, area: AreaId) -> Result<Reply, Problem> {
    let (setup, tables) = (board.setup, &board.setup.tables);
    if !board.has_city(area) {
        let cause = format!("There is no city in {}.", place(setup, area));
        return Err(Problem::new(cause, QUESTIONS));
    }
    let (ground, yields) = (board.position[area], board.capitulation_needs(area));
    let falls = |limit| 1.0 - (1.0 - sixths(limit)) * (1.0 - at_least(yields));
    let mut chances = match ground.inside {
        0 => vec![
            ("falls in a turn, if empty and cut off".into(), falls(tables.attrition)),
            ("the same in Winter".into(), falls(tables.winter_attrition)),
        ],
        _ => vec![
            ("each block inside loses a step, if cut off".into(), sixths(tables.attrition)),
            ("the same in Winter".into(), sixths(tables.winter_attrition)),
        ],
    };
    for side in Side::BOTH.into_iter().filter(|&it| board.is_target(it, Effect::CivilWar, area)) {
        let (bonus, needs) = board.civil_war(side, area);
        chances
            .push((format!("Civil War wins it for {side}"), at_least(needs.saturating_sub(bonus))));
    }
    let kinds = [
        ("regional", Uprising::Regional),
        ("spreading", Uprising::Spreading),
        ("tax", Uprising::Tax),
    ];
    let is_war = board.position.era != Era::Peace;
    for (name, kind) in kinds.into_iter().filter(|&(_, kind)| is_war && board.may_rise(kind, area))
    {
        chances
            .push((format!("a {name} revolt there succeeds"), at_least(board.revolt_needs(kind))));
    }
    let rows = chances
        .iter()
        .map(|(what, chance): &(String, _)| vec![capitalised(what), percent(*chance)]);
    let data = chances.iter().map(|(what, chance)| json!({"outcome": what, "chance": chance}));
    let title = format!("The fate of {}", setup.map.name(area));
    Ok((
        title,
        vec![Block::table(&["outcome", "chance"], rows)],
        json!({"chances": data.collect::<Vec<_>>()}),
    ))
}

/// 14.2.2, for each lead short of a decisive victory.
fn peace(board: Board) -> Reply {
    let (least, price) = board.peace_terms();
    let chance = |lead: i16| acceptance(lead - price);
    let leads = least..Board::DECISIVE_LEAD;
    let rows =
        leads.clone().map(|it| vec![it.to_string(), (it - price).to_string(), percent(chance(it))]);
    let data: Vec<_> = leads.map(|lead| json!({"lead": lead, "chance": chance(lead)})).collect();
    let table = Block::table(&["lead", "after the offer", "accepted"], rows);
    ("An offer of peace".into(), vec![table], json!({ "chances": data }))
}

/// The chance that an offer of peace is accepted, when it leaves this lead.
pub fn acceptance(lead: i16) -> f64 {
    let sums = (1..=6).flat_map(|one| (1..=6).map(move |other| one + other));
    sums.filter(|&sum| sum < lead).count() as f64 / 36.0
}

/// The chance of one of so many faces of a die.
fn sixths(faces: u8) -> f64 {
    f64::from(faces.min(6)) / 6.0
}

fn at_least(die: u8) -> f64 {
    sixths(7_u8.saturating_sub(die))
}
