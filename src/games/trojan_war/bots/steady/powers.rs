//! When to call on Zeus.

use crate::games::trojan_war::Side;
use crate::games::trojan_war::orders::Standing;
use crate::games::trojan_war::rules::Board;

/// How many panicked enemies are worth a ban on rallying, while there is time to wait for them.
const ROUT: u8 = 3;
/// How many enemies on or behind the wall are worth ending a campaign's battle for.
const STORM: u8 = 4;

/// A standing order for each power that is offered as a turn ends.
pub fn orders(board: Board<'_>, side: Side) -> impl Iterator<Item = Standing> {
    let is_campaign = board.setup.campaign.is_some();
    let is_last_chance = !is_campaign && board.position.game_turn + 1 >= board.battle().turns;
    let powers = board.unspent_powers(side).filter(|(_, rule)| rule.is_offered());
    powers.map(move |(index, rule)| match rule.is_decree() {
        true if is_campaign => Standing::Invoke(index, Some(STORM)),
        true => Standing::InvokeIfWinning(index),
        false => Standing::Invoke(index, Some(if is_last_chance { 1 } else { ROUT })),
    })
}
