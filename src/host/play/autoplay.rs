//! Bots playing real, signed turns for every seat.

use crate::engine::Bot;
use crate::host::folder::locked::{lock, open};
use crate::host::{Ledger, Progress, Result, Settings};

/// How bots should play a game on.
pub struct Autoplay<'a> {
    /// `None` plays to the end.
    pub turns: Option<u32>,
    pub bot: Bot,
    pub seed: u64,
    /// Called after each turn.
    pub progress: &'a dyn Fn(),
}

pub fn autoplay(ledger: &Ledger, autoplay: &Autoplay<'_>, settings: &Settings) -> Result<Progress> {
    ledger.require_umpire("Autoplay")?;
    let (referee, keeper) = open(ledger, settings)?;
    let mut game = lock(&referee, &keeper, ledger, settings)?;
    game.successor()?;
    game.catch_up()?;
    game.revise()?;
    for _ in 0..autoplay.turns.unwrap_or(u32::MAX) {
        if game.state.outcome.is_some() {
            break;
        }
        let mut pending = game.pending()?;
        for seat in &game.state.awaiting {
            if !pending.contains_key(seat) && game.state.bot(seat).is_none() {
                pending.insert(
                    seat.clone(),
                    game.bot_orders(seat, autoplay.bot, Some(autoplay.seed))?,
                );
            }
        }
        game.play(pending)?;
        (autoplay.progress)();
    }
    game.run_bots()?;
    game.finish(Vec::new(), Vec::new())
}
