//! What the awaited player should weigh, and what will be done with no order.

use std::cmp::Reverse;

use super::position::stakes;
use super::words::{cards, some_cards};
use crate::games::iliad::bots::best_phalanx;
use crate::games::iliad::orders::{Action, Interpreter, Standing, write_order};
use crate::games::iliad::{Card, Step};

/// Of the attacks that are named.
const NAMED: usize = 2;

pub fn matters(
    interpreter @ Interpreter { board, player, secret }: Interpreter<'_>,
) -> Vec<String> {
    let mut matters = vec![stakes(board)];
    if matches!(board.position.step, Step::Spoils(_)) {
        return matters;
    }
    let team = board.setup.team(player);
    if matches!(board.position.step, Step::Turn(_)) {
        let (own, rival) = (board.strength(team), board.rival_strength(team));
        matters.push(format!("Your strength is {own}, and the best against you is {rival}."));
    }
    let phalanx = best_phalanx(&secret.hand, board.setup.phalanx_may_skip);
    let best = match phalanx.0.len() {
        ..2 => String::new(),
        _ => format!(
            " Laid in that order, hoplites {phalanx} make a phalanx worth {}.",
            phalanx.strength()
        ),
    };
    matters.push(match secret.hand[..] {
        [] => "You hold no cards.".into(),
        _ => format!("You hold {}.{best}", cards(&secret.hand)),
    });
    if let excess @ 1.. = board.excess(player) {
        matters.push(format!("You must discard {}.", some_cards(excess)));
    }
    matters.extend(attacks(interpreter).into_iter().chain(danger(interpreter)));
    matters
}

/// An attack always succeeds, so its odds are what it costs the victim.
fn attacks(Interpreter { board, player, secret }: Interpreter<'_>) -> Vec<String> {
    let mut attacks = Vec::from_iter(board.attacks(player, &secret.hand));
    attacks.sort_by_key(|&attack| Reverse(board.damage(attack)));
    let mut offers = Vec::from_iter(attacks.into_iter().map(|attack| {
        let order = write_order(&Action::from_attack(board, attack).into());
        format!("You can {order}, which is sure to take off {}.", board.damage(attack))
    }));
    offers.dedup();
    offers.truncate(NAMED);
    offers
}

/// The worst that a card on the table could do to the player's army.
fn danger(Interpreter { board, player, .. }: Interpreter<'_>) -> Option<String> {
    let foes = board.setup.opponents(player).filter(|&foe| !board.is_out(foe));
    let attacks = foes.flat_map(|foe| board.attacks(foe, &[]).map(move |attack| (foe, attack)));
    let (foe, worst) =
        attacks.filter(|(_, it)| it.victim == player).max_by_key(|&(_, it)| board.damage(it))?;
    Some(format!(
        "In danger: {}'s {} could destroy your {}, which would cost you {}.",
        board.setup.name(foe),
        worst.weapon,
        board.position[player].army.card_at(worst.target),
        board.damage(worst),
    ))
}

pub fn defaults(
    Interpreter { board, player, secret }: Interpreter<'_>,
    standing: &[Standing],
) -> Vec<String> {
    let lacks = |is_it: fn(&Standing) -> bool| !standing.iter().any(is_it);
    let has_horse =
        secret.hand.contains(&Card::Horse) || board.position[player].army.has(Card::Horse);
    let defaults = [
        (
            lacks(|it| matches!(it, Standing::Idle(_))),
            "One line is played on each of your turns, and when they run out you are mailed. Or \
             write: when my queue runs out, pass",
        ),
        (
            lacks(|it| matches!(it, Standing::Watch(..))),
            "Your lines go on if you are attacked. Or write: stop if I am attacked",
        ),
        (
            lacks(|it| matches!(it, Standing::Prefer(_) | Standing::AskPrize)),
            "You take the victory card that does most for your score. Or write: ask me which \
             victory card",
        ),
        (
            board.excess(player) > 0 && lacks(|it| matches!(it, Standing::DiscardFirst(_))),
            "Your least useful cards are discarded. Or write \"discard\" and their names.",
        ),
        (
            has_horse && lacks(|it| matches!(it, Standing::Unload(_))),
            "A horse is unloaded for the highest score. Or write: unload singly",
        ),
    ];
    defaults.into_iter().filter(|&(holds, _)| holds).map(|(_, text)| text.into()).collect()
}
