//! What the awaited player should weigh, and what will be done with no order.

use super::position::few;
use super::words::short;
use crate::games::gang_warfare::geometry::strides;
use crate::games::gang_warfare::orders::{Interpreter, Standing};
use crate::games::gang_warfare::rules::reach::{Reach, fighters, prizes};
use crate::games::gang_warfare::{Board, ClanId, StandId};
use crate::page::{capitalised, counted, listed, sentence};

pub fn matters(interpreter @ Interpreter { board, player }: Interpreter<'_>) -> Vec<String> {
    if interpreter.is_signing_up() {
        let text = "Join, and both your clans fight in the next book. Sit out, or send nothing, and \
                    your Heroes lose honour. Leave, and you are out of the saga for good.";
        return vec![text.into()];
    }
    let leaders = player.clans().into_iter().filter_map(|it| fighters(board, it).first().copied());
    let mut matters = Vec::from_iter(leaders.flat_map(|leader| of_leader(board, leader)));
    let is_abandoned = |&it: &StandId| {
        board.footprint(it).is_some()
            && !board.is_active(it)
            && board.rider(it).is_none()
            && board.keeper(it) == it.clan
    };
    let chariots = player.clans().map(ClanId::chariot).into_iter().filter(is_abandoned);
    matters.extend(chariots.map(|it| {
        format!(
            "In danger: {} is empty, and an enemy who mounts it takes honour from you.",
            board.title(it)
        )
    }));
    if let jokers @ 1.. = board.position[player].jokers {
        let jokers = counted(jokers.into(), "joker", "jokers");
        matters.push(format!("You hold {jokers}, which can cancel a wound or buy another card."));
    }
    matters
}

/// His danger, and what he can do.
fn of_leader(board: Board<'_>, leader: StandId) -> Vec<String> {
    let (reach, name) = (Reach::of(board, leader), capitalised(&board.title(leader)));
    let bout = |foe: StandId| {
        let odds = board.bout_odds(leader, foe);
        let (wounds, is_wounded) = (odds.wounds.percent(), odds.is_wounded.percent());
        format!("{} ({wounds}% to wound, {is_wounded}% to be wounded)", short(board, foe))
    };
    let lives = counted(board.lives(leader).into(), "wound", "wounds");
    if !reach.opponents.is_empty() {
        let foes = listed(reach.opponents.iter().copied().map(bout), "and");
        return vec![format!(
            "In danger: {name}, {lives} from death, fights every round with {foes}."
        )];
    }
    let threats = few(board, &reach.threats);
    let danger = match threats.is_empty() {
        true => {
            (board.lives(leader) == 1).then(|| format!("In danger: {name} is 1 wound from death."))
        }
        false => Some(format!(
            "In danger: {name}, {lives} from death, is in reach of these, at so many strides: {threats}."
        )),
    };
    let is_hero = |foe: StandId| board.is_hero(foe);
    let charge = reach.charges.iter().find(|it| is_hero(it.0)).or(reach.charges.first());
    let shot = reach.shots.iter().find(|it| is_hero(it.target)).or(reach.shots.first());
    let rival = reach.foes.iter().find(|it| is_hero(it.0) && board.challenge(leader, it.0).is_ok());
    let options = [
        charge.map(|it| format!("charge {}", bout(it.0))),
        shot.map(|&it| {
            format!("shoot {} ({}% to hit)", short(board, it.target), board.shot_odds(it).percent())
        }),
        rival.map(|it| {
            format!("challenge {}", if charge == Some(it) { board.title(it.0) } else { bout(it.0) })
        }),
    ];
    let options = Some(listed(options.into_iter().flatten(), "or")).filter(|it| !it.is_empty());
    let nearest = reach.foes.iter().find(|it| is_hero(it.0)).filter(|_| charge.is_none());
    let sentences = [
        options.map(|options| format!("{name} can {options}.")),
        nearest.map(|&(foe, far)| {
            format!(
                "The nearest enemy Hero to {name} is {}, at {} strides.",
                board.title(foe),
                strides(far)
            )
        }),
        prizes(board, leader).first().map(|&(prize, far)| {
            let what = if prize.is_chariot() { "" } else { "the armour of " };
            sentence(format!("{what}{} lies {} strides off", board.title(prize), strides(far)))
        }),
    ];
    let chances = Vec::from_iter(sentences.into_iter().flatten()).join(" ");
    danger.into_iter().chain(Some(chances).filter(|it| !it.is_empty())).collect()
}

pub fn defaults(interpreter: Interpreter<'_>, standing: &[Standing]) -> Vec<String> {
    let lacks =
        |is_it: fn(&Standing) -> bool| !interpreter.is_signing_up() && !standing.iter().any(is_it);
    let defaults = [
        (
            lacks(|it| matches!(it, Standing::Habit(_))),
            "New lines for a clan replace all its old ones, and with none it keeps them. A clan with \
             no line left does nothing, but stands in melee fight on.",
        ),
        (
            lacks(|it| matches!(it, Standing::Answer { hero: None, from: None, .. })),
            "Your Heroes decline challenges, which costs honour. Or write: my heroes accept \
             challenges",
        ),
        (
            lacks(|it| matches!(it, Standing::BreakOff { hero: None, .. })),
            "They leave a duel when they can, once wounded. Or write: my heroes fight to the death",
        ),
        (
            lacks(|it| matches!(it, Standing::KeepJokers | Standing::Joker(..))),
            "A joker is played only to save a Hero's life. Or write: keep jokers",
        ),
    ];
    defaults.into_iter().filter(|&(holds, _)| holds).map(|(_, text)| text.into()).collect()
}
