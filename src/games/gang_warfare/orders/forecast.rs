//! The exact chances of a deed, as the table and the combat deck are now.

use serde_json::json;

use super::interpreter::Purpose;
use super::{Action, Deed, Goal, Interpreter, Stage};
use crate::engine::Forecast;
use crate::games::gang_warfare::geometry::strides;
use crate::games::gang_warfare::rules::{Act, March, Shot};
use crate::games::gang_warfare::setup::Gift;
use crate::games::gang_warfare::{Board, StandId};
use crate::page::{capitalised, counted};

type Odds = (String, serde_json::Value);

pub fn forecast(interpreter: Interpreter<'_>, line: usize, deed: &Deed) -> Option<Forecast> {
    let (board, Deed::By(who, action)) = (interpreter.board, deed) else { return None };
    let charged = match action {
        Action::Move { stages, .. } => stages.iter().find_map(|stage| match *stage {
            Stage::Go(Goal::Charge(target), _) => Some(target),
            _ => None,
        }),
        _ => None,
    };
    let (text, chances) = match (charged, interpreter.attempt(deed).ok()?.act?) {
        (Some(target), _) => {
            let actor = interpreter.actor(*who).ok()?;
            bout(
                board,
                actor,
                *interpreter.candidates(actor, target, Purpose::Fight).ok()?.first()?,
            )
        }
        (_, Act::Shoot { shot, .. } | Act::Move(March { throw: Some(shot), .. })) => {
            missile(board, shot)
        }
        (_, Act::Challenge([challenger, challenged])) => bout(board, challenger, challenged),
        (_, Act::Invoke { hero, .. }) => prayer(board, hero),
        _ => return None,
    };
    Some(Forecast { line, text: capitalised(&text), chances })
}

pub fn missile(board: Board<'_>, shot: Shot) -> Odds {
    let (shooter, target) = (board.title(shot.shooter), board.title(shot.target));
    let range = counted(strides(shot.range).unsigned_abs() as usize, "stride", "strides");
    let (band, hit) = (if shot.is_short() { "short" } else { "long" }, board.shot_odds(shot));
    let is_shielded = board.position[shot.target].gift == Some(Gift::Shield);
    let text = match is_shielded {
        true => format!("{shooter} at {target}: the gods turn every missile aside."),
        false => format!(
            "{shooter} at {target}, {range}, {band} range: {} cards of {} hit ({}%).",
            hit.ways,
            hit.of,
            hit.percent()
        ),
    };
    (text, json!({ "hit": hit, "shielded": is_shielded }))
}

pub fn bout(board: Board<'_>, fighter: StandId, foe: StandId) -> Odds {
    let odds = board.bout_odds(fighter, foe);
    let text = format!(
        "{} against {}, {} to {}: in each draw wound {}%, impact {}%, tie {}%, pushed back {}%, \
         wounded {}%.",
        board.title(fighter),
        board.title(foe),
        counted(board.cards_against(fighter, foe), "card", "cards"),
        board.cards_against(foe, fighter),
        odds.wounds.percent(),
        odds.pushes.percent(),
        odds.tie.percent(),
        odds.is_pushed.percent(),
        odds.is_wounded.percent(),
    );
    (text, json!(odds))
}

fn prayer(board: Board<'_>, hero: StandId) -> Odds {
    let [good, bad] =
        [true, false].map(|wanted| board.omen_odds(|card| board.is_favour(card) == Some(wanted)));
    let text = format!(
        "{} invokes the gods: favour {}%, harm {}%.",
        board.title(hero),
        good.percent(),
        bad.percent()
    );
    (text, json!({ "favour": good, "harm": bad }))
}
