//! What an order is likely to lead to, from what its side can see.

use serde_json::{Map, Value, json};

use crate::engine::Forecast;
use crate::games::hellenes::rules::{Act, Journey, SideView};
use crate::games::hellenes::{Action, AreaId, Effect, Move, Way};
use crate::page::counted;

/// Sentences, and the same figures for a script.
#[derive(Default)]
struct ForecastText {
    sentences: Vec<String>,
    chances: Map<String, Value>,
}

impl ForecastText {
    /// Something that happens on so many faces of a die.
    fn chance(&mut self, key: &str, what: &str, faces: u8) {
        let faces = faces.min(6);
        self.sentences.push(format!("{what}: {faces} in 6."));
        self.chances.insert(key.into(), json!({ "faces": faces, "of": 6 }));
    }

    /// The enemy's faces are hidden, so only one's own fire can be reckoned.
    fn clash(&mut self, side_view: SideView<'_>, area: AreaId, is_assault: bool) {
        let (setup, ground) = (side_view.board.setup, side_view.board.position[area]);
        let enemies = if is_assault { ground.inside } else { ground.field[side_view.side.enemy()] };
        let (mut dice, mut sixths) = (0, 0);
        for (index, piece) in side_view.secret.at(area) {
            let rating = side_view.board.rating(side_view.block(index), area);
            dice += u32::from(piece.steps);
            sixths += u32::from(piece.steps * rating.power);
        }
        let (name, blocks) =
            (setup.map.name(area), counted(enemies.into(), "hidden block", "hidden blocks"));
        let tenths = (sixths * 10 + 3) / 6;
        let average = format!(
            "Your {dice} steps in {name} average {}.{} hits a round",
            tenths / 10,
            tenths % 10
        );
        self.sentences.push(match is_assault {
            true => format!("{average}, against the garrison and {blocks}. Two hits take a step."),
            false => format!("{average}, and as many routs, against {blocks}."),
        });
        self.chances.insert(
            "combat".into(),
            json!({ "dice": dice, "hits-in-sixths": sixths, "enemy-blocks": enemies }),
        );
    }

    fn of(self, line: usize) -> Option<Forecast> {
        let (text, chances) = (self.sentences.join(" "), self.chances.into());
        (!text.is_empty()).then_some(Forecast { line, text, chances })
    }
}

/// For an action that `camp` has just done.
pub fn act(side_view: SideView<'_>, line: usize, act: &Act) -> Option<Forecast> {
    let (board, mut outlook) = (side_view.board, ForecastText::default());
    let tables = &board.setup.tables;
    match act {
        Act::Move(Journey { trek, .. }) => {
            if board.risks_failure(trek) {
                let faces = 7_u8.saturating_sub(tables.forced_march);
                outlook.chance("forced", "The forced move succeeds", faces);
            }
            if board.risks_storm(trek) {
                outlook.chance("storm", "A storm costs each fleet a step", tables.storm);
            }
            if board.position[trek.to].is_contested() && !board.has_truce(trek.to) {
                outlook.clash(side_view, trek.to, false);
            }
        }
        Act::Sally(area) => outlook.clash(side_view, *area, false),
        Act::Assault(area) => outlook.clash(side_view, *area, true),
        _ => {}
    }
    outlook.of(line)
}

/// For an event that `camp` is about to play.
pub fn event(
    side_view: SideView<'_>,
    line: usize,
    effect: Effect,
    targets: &[AreaId],
) -> Option<Forecast> {
    let (SideView { board, side, .. }, mut outlook) = (side_view, ForecastText::default());
    let name = |area| board.setup.map.name(area);
    match (effect, board.target(side, effect, targets)) {
        (Effect::Revolt(region), _) => {
            for (area, kind) in board.revolts(region, targets) {
                let faces = 7_u8.saturating_sub(board.revolt_needs(kind));
                outlook.chance(name(area), &format!("{} revolts", name(area)), faces);
            }
        }
        (Effect::CivilWar, Some(area)) => {
            let (bonus, needs) = board.civil_war(side, area);
            outlook.chance(name(area), &format!("{} changes sides", name(area)), 7 + bonus - needs);
        }
        (Effect::Plague, Some(area)) => {
            let what = format!("Each enemy block in {} loses a step", name(area));
            outlook.chance(name(area), &what, board.plague_limit(side.enemy(), area));
        }
        _ => {}
    }
    outlook.of(line)
}

/// The ways in which `act` may not be what the writer of `options` had in mind.
pub fn slips(side_view: SideView<'_>, options: &[Action], act: &Act) -> Vec<String> {
    let mut slips = Vec::new();
    if let [first, _, ..] = options
        && let Err(illegal) = side_view.resolve(first)
    {
        slips.push(format!(
            "As things stand a fallback would be used. {}",
            side_view.explain(&illegal).cause
        ));
    }
    let chosen = options.iter().find(|action| side_view.resolve(action).is_ok());
    if let (Some(Action::Move(order)), Act::Move(journey)) = (chosen, act) {
        slips.extend(surprise(side_view, order, journey));
    }
    slips
}

fn surprise(
    side_view: SideView<'_>,
    order: &Move,
    Journey { trek, pieces, is_short }: &Journey,
) -> Option<String> {
    let map = &side_view.board.setup.map;
    let (from, blocks) = (map.name(trek.from), counted(pieces.len(), "block", "blocks"));
    let is_rival = |area: AreaId| area != trek.from && side_view.journey_from(area, order).is_ok();
    let carries = pieces.iter().any(|&index| !side_view.block(index).is_fleet());
    if *is_short {
        Some(format!("Only {blocks} can go from {from}: the rest are not there, or not carried."))
    } else if order.from.is_none() && side_view.stations().any(is_rival) {
        Some(format!(
            "This takes {blocks} from {from}. Write \"from\" to take them from elsewhere."
        ))
    } else if order.way == Way::Any && trek.by_sea && carries {
        Some(format!("This goes by sea, with {blocks} in all from {from}."))
    } else {
        None
    }
}
