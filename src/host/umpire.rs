//! The umpire's powers over a game in progress.

use super::folder::ledger;
use super::folder::locked::{LockedGame, lock, open};
use super::folder::notices::Adjustment;
use super::games::seat_among;
use super::start::bot_name;
use super::{Error, Extension, Ledger, Player, Progress, Result, Settings};
use crate::engine::Bot;
use crate::page::listed;
use crate::record::{Ending, Occupant, PublicKey, StandIn};
use crate::referee::{Decision, Destination, Reader, Resignation, Successor, Zone};
use crate::report::Mailbox;

const LONGEST_REASON: usize = 400;
const UNSIGNED_RESIGNATION: &str = "Your seat has a key, which must sign a resignation, so you have \
                                    not resigned. Run herald resign on your newest state.yaml, \
                                    write resign again, and answer the question with what it prints.";

/// What an umpire decides. Seats are named as they were typed, and every reason is published.
#[derive(Clone, Debug)]
pub enum Ruling {
    Extend {
        extension: Extension,
        reason: Option<String>,
    },
    Pause {
        reason: Option<String>,
    },
    Resume {
        reason: Option<String>,
    },
    /// Plays the turn without the orders that are missing.
    Force {
        stand_in: StandIn,
        reason: String,
        /// Do nothing unless, under the lock, the ledger's state is still the newest and its
        /// deadline and grace have run out.
        only_if_overdue: bool,
    },
    Replace {
        seat: String,
        replacement: Box<Replacement>,
        reason: String,
    },
    Rewind {
        to: u32,
        reason: String,
    },
    /// With no winners, a draw.
    End {
        winners: Vec<String>,
        reason: String,
    },
    /// The other seat wins, or a bot takes over if there are several. The caller must have made
    /// sure that it is the seat's player who asks.
    Resign(Resignation),
}

/// What changes about a seat besides its code. A new player or a bot inherits nothing else.
#[derive(Clone, Debug, Default)]
pub struct Replacement {
    pub player: Option<Player>,
    pub bot: Option<Bot>,
    pub address: Option<Mailbox>,
    pub zone: Option<Zone>,
    pub key: Option<PublicKey>,
}

pub fn umpire(ledger: &Ledger, ruling: &Ruling, settings: &Settings) -> Result<Progress> {
    ledger.require_umpire("A ruling")?;
    let (referee, keeper) = open(ledger, settings)?;
    if !ledger.folder.state_file(ledger.state.turn).exists() {
        return Err(Error::Usage("A ruling is filed in the game's folder. Name that.".into()));
    }
    let mut game = lock(&referee, &keeper, ledger, settings)?;
    game.successor()?;
    game.catch_up()?;
    let moved_on = game.state.turn != ledger.state.turn;
    let turn = game.state.turn;
    match ruling {
        Ruling::Force { only_if_overdue: true, .. } if moved_on || !game.is_overdue()? => {}
        _ if game.state.outcome.is_some() => {
            return Err(Error::Usage(format!(
                "The game ended with turn {turn}, and its secret is out. Start another with \
                 herald new."
            )));
        }
        _ if moved_on => {
            return Err(Error::Usage(format!(
                "The game has moved on to turn {turn}. Look at it with herald status, and rule \
                 again on its folder if you still want to."
            )));
        }
        _ => game.rule(ruling)?,
    }
    game.finish(Vec::new(), Vec::new())
}

impl LockedGame<'_> {
    fn rule(&mut self, ruling: &Ruling) -> Result<()> {
        match ruling {
            Ruling::Extend { extension, reason } => {
                return self.adjust(Adjustment::Extend(*extension), reason.as_deref());
            }
            Ruling::Pause { reason } => return self.adjust(Adjustment::Pause, reason.as_deref()),
            Ruling::Resume { reason } => return self.adjust(Adjustment::Resume, reason.as_deref()),
            Ruling::Force { stand_in, reason, .. } => self.force(*stand_in, reason)?,
            Ruling::Replace { seat, replacement, reason } => {
                self.replace(self.appoint(seat, replacement)?, reason)?;
            }
            Ruling::Rewind { to, reason } => self.rewind(*to, reason)?,
            Ruling::End { winners, reason } => self.end(winners, None, reason)?,
            Ruling::Resign(resignation) => self.resign(resignation.clone())?,
        }
        self.run_bots()
    }

    fn is_overdue(&self) -> Result<bool> {
        let deadline = self.notices()?.clock(&self.state).deadline();
        let limit = deadline.and_then(|deadline| self.state.policy().end_of_grace(deadline));
        Ok(limit.is_some_and(|limit| limit <= self.settings.now))
    }

    fn adjust(&self, adjustment: Adjustment, reason: Option<&str>) -> Result<()> {
        let (notices, now) = (self.notices()?, self.settings.now);
        let reason = reason.map(|reason| self.publishable(reason)).transpose()?;
        let (kind, clock) = adjustment.apply(notices.clock(&self.state), now)?;
        self.post_notice(&self.keeper.notice(&self.state, &notices, kind, clock, reason, now)?)
    }

    fn force(&mut self, stand_in: StandIn, reason: &str) -> Result<()> {
        let mut reason = self.publishable(reason)?;
        // If revised rules void held orders, their senders must have time to write again.
        if self.can_play(&self.pending()?) || self.revise()? {
            return Ok(());
        }
        let mut pending = self.pending()?;
        self.add_bots(&mut pending)?;
        let mut overruled = Vec::new();
        for seat in &self.state.awaiting {
            if !pending.contains_key(seat) {
                let reader = Reader::by_secret(&self.state, seat, self.keeper.secret())?;
                let orders = self.referee.stand_in(&self.state, &reader, stand_in)?;
                overruled.extend((orders.stand_in != Some(stand_in)).then_some(seat));
                pending.insert(seat.clone(), orders);
            }
        }
        if !overruled.is_empty() {
            reason += &format!("; passing was not legal for {}", listed(overruled, "and"));
        }
        let orders: Vec<_> = pending.into_values().collect();
        self.publish(self.referee.force(&self.decision(reason)?, &orders)?)
    }

    /// Whoever holds `seat` once `replacement` is applied.
    fn appoint(&self, seat: &str, replacement: &Replacement) -> Result<Successor> {
        let Replacement { player, bot, address, zone, key } = replacement;
        let (seat, post) = (self.seat(seat)?, self.keeper.post(&self.state)?);
        let stays = player.is_none() && bot.is_none();
        let old = self.state.seats.get(&seat).filter(|_| stays).cloned().unwrap_or_default();
        let occupant = Occupant {
            name: player.as_ref().and_then(Player::public_name).or(old.name),
            bot: bot.map(bot_name).or(old.bot),
            key: key.clone().or(old.key),
            codes_used: 0,
        };
        if occupant.bot.is_some() && occupant.key.is_some() {
            let remedy = format!("give {seat} a player with --player, or no key");
            return Err(Error::Usage(format!("A bot cannot sign, so {remedy}.")));
        }
        let address = address.as_ref().or(player.as_ref().and_then(Player::mailbox));
        let old = if stays { post.destination(&seat) } else { Destination::default() };
        let address = address.map(ToString::to_string).or(old.address);
        let destination = Destination { address, zone: zone.clone().or(old.zone) };
        Ok(Successor { seat, occupant, destination, resignation: None })
    }

    /// Nothing that the other seats can see changes, so their held orders wait on.
    fn replace(&mut self, successor: Successor, reason: &str) -> Result<()> {
        let reason = self.prepare(reason)?;
        let mut pending = self.pending()?;
        pending.remove(&successor.seat);
        let state = self.decision(reason)?.replace(successor)?;
        self.publish_holding(state, &pending)
    }

    fn rewind(&mut self, to: u32, reason: &str) -> Result<()> {
        let newest = self.state.turn;
        let refusal = |cause: &str| Error::Usage(format!("Cannot go back to turn {to}: {cause}."));
        if to >= newest {
            return Err(refusal(&format!("the game is at turn {newest}. Name an earlier one")));
        }
        let earlier = ledger::filed(self.folder(), to)?.filter(|it| it.id == self.state.id);
        let earlier =
            earlier.ok_or_else(|| refusal("it is not in the folder. Put it back first"))?;
        self.keeper.confirm(&earlier)?;
        if earlier.invitation {
            return Err(refusal("nothing was dealt yet. Name a later one, or start a new game"));
        }
        let reason = self.prepare(reason)?;
        self.publish(self.decision(reason)?.rewind(&earlier)?)
    }

    fn end(
        &mut self,
        winners: &[String],
        resignation: Option<Resignation>,
        reason: &str,
    ) -> Result<()> {
        let named = winners.iter().map(|seat| self.seat(seat)).collect::<Result<Vec<_>>>()?;
        let winners = self.state.seats.keys().filter(|seat| named.contains(seat));
        let ending = Ending { winners: winners.cloned().collect() };
        let reason = self.prepare(reason)?;
        self.publish(self.decision(reason)?.end(ending, resignation)?)
    }

    fn resign(&mut self, resignation: Resignation) -> Result<()> {
        let seat = self.seat(&resignation.seat)?;
        if self.state.bot(&seat).is_some() {
            return Err(Error::Usage(format!("A bot plays {seat}, so nobody can resign it.")));
        }
        if !resignation.is_vouched_for(&self.state) {
            return Err(Error::Usage(UNSIGNED_RESIGNATION.into()));
        }
        let reason = format!("the player of {seat} resigned");
        let others: Vec<_> = self.state.seats.keys().filter(|&it| *it != seat).cloned().collect();
        if others.len() < 2 {
            return self.end(&others, Some(resignation), &reason);
        }
        let bot = Replacement { bot: Some(Bot::default()), ..Replacement::default() };
        self.replace(
            Successor { resignation: Some(resignation), ..self.appoint(&seat, &bot)? },
            &reason,
        )
    }

    fn seat(&self, name: &str) -> Result<String> {
        let seats = self.referee.seats();
        Ok(seats[seat_among(seats, name)?].clone())
    }

    /// The last step before a ruling's own turn, once all else is in order. Gives the reason.
    fn prepare(&mut self, reason: &str) -> Result<String> {
        let reason = self.publishable(reason)?;
        self.revise().map(|_| reason)
    }

    fn decision(&self, reason: String) -> Result<Decision<'_>> {
        Ok(Decision { keeper: self.keeper, state: &self.state, reason, moment: self.moment()? })
    }

    /// A reason as one clause, if it gives away nothing private.
    fn publishable(&self, reason: &str) -> Result<String> {
        let words = reason.split(|letter: char| letter.is_whitespace() || letter.is_control());
        let reason = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
        let reason = reason.trim_end_matches(['.', ' ']);
        let code = |seat: &String| self.keeper.secret().code(seat, self.state.codes_used(seat));
        let fault = if reason.is_empty() {
            "is empty. Say why, in a few words".into()
        } else if reason.chars().count() > LONGEST_REASON {
            format!("is too long. Keep it to {LONGEST_REASON} characters")
        } else if self.state.seats.keys().any(|seat| code(seat).appears_in(reason)) {
            "holds a player's code, and it will be published. Take the code out".into()
        } else if reason.contains('@') {
            "seems to hold an address, and it will be published. Write it without the @".into()
        } else {
            return Ok(reason.into());
        };
        Err(Error::Usage(format!("The reason {fault}.")))
    }
}
