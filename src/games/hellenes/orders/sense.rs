//! Sentences that the grammar reads and that still make no sense.

use super::Order;
use crate::engine::Said;
use crate::games::hellenes::rules::SideView;
use crate::games::hellenes::{Action, AreaId, God, Group, Move, Standing};
use crate::orders::{Problem, Readings};

/// How many parts one line may join.
const MOST_PARTS: usize = 8;

pub fn vet(said: &Said<Order, Standing>) -> Result<(), Problem> {
    let picks = |action: &Action| match action {
        Action::Move(order) => match &order.group {
            Group::Picks(picks) => picks.len(),
            _ => 0,
        },
        _ => 0,
    };
    let actions = match said {
        Said::Order(Order::Act { options, .. }) => options.as_slice(),
        Said::Order(Order::Spend(action)) => std::slice::from_ref(action),
        _ => &[],
    };
    let adds_by_steps = |action: &Action| matches!(action, Action::Build(sort, _) | Action::Reinforce(sort, _) if sort.steps.is_some());
    if actions.iter().any(adds_by_steps) {
        let cause = "Steps go to the weakest damaged block of the kind, one at a time.";
        return Err(Problem::new(cause, "Name the kind and the place, and leave the steps out."));
    }
    let parts = match said {
        Said::Order(Order::Play(lead)) => lead.targets.len(),
        Said::Order(Order::Act { .. }) => actions.iter().map(picks).fold(actions.len(), usize::max),
        Said::Order(Order::Spend(
            Action::Build(..) | Action::Recruit(..) | Action::Reinforce(..) | Action::Pillage(_),
        )) => 0,
        Said::Order(Order::Spend(_)) => {
            let cause = "Actions that are left over can build, recruit, reinforce or pillage.";
            return Err(Problem::new(cause, "Give anything else a line of its own."));
        }
        Said::Standing(Standing::Appeal(God::Zeus, _, Some(_))) => {
            return Err(Problem::new("Zeus is not appealed to in any one place.", "Leave it out."));
        }
        _ => 0,
    };
    let cause = || format!("A line holds at most {MOST_PARTS} choices, places or kinds of block.");
    if parts > MOST_PARTS { Err(Problem::new(cause(), "Use several lines.")) } else { Ok(()) }
}

/// Prefers the readings whose moves go somewhere, and start where there are such blocks.
pub fn narrow(
    side_view: SideView<'_>,
    mut readings: Readings<Said<Order, Standing>>,
) -> Readings<Said<Order, Standing>> {
    let besieges = |area: AreaId| side_view.board.position[area].besieger == Some(side_view.side);
    let is_unlikely = |action: &Action| match *action {
        Action::Move(Move { from: Some(from), to, .. }) => {
            from == to || side_view.idle(from).next().is_none()
        }
        // To attack a city is to assault it if it is besieged, and otherwise to move there.
        Action::Move(Move { to, .. }) => besieges(to),
        Action::Assault(area) => !besieges(area),
        _ => false,
    };
    let is_likely = |reading: &Vec<Said<Order, Standing>>| {
        reading.iter().all(|said| match said {
            Said::Order(Order::Act { options, .. }) => !options.iter().any(is_unlikely),
            _ => true,
        })
    };
    if readings.iter().any(is_likely) {
        readings.retain(is_likely);
    }
    readings
}
