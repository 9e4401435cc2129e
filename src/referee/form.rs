//! Orders forms: blank for a player, or filled in by a bot.

use super::accept::Judgement;
use super::{Accepted, Reader, Referee, Submission};
use crate::dice::{Quick, sha256};
use crate::engine::{Bot, Sentences, decode};
use crate::orders::{Form, Hint, Press};
use crate::record::{Failure, State};

impl Reader {
    /// The seat's form with nothing on it but its standing orders.
    pub(super) fn bare_form(&self, state: &State) -> Form {
        Form {
            game: state.game.clone(),
            turn: state.next_turn(),
            player: self.seat.clone(),
            code: self.code.to_string(),
            standing: self.plan().standing.clone(),
            ..Form::default()
        }
    }

    /// A seed that only this seat knows, which makes a bot a fixed function of the seat's view.
    pub fn private_seed(&self) -> u64 {
        sha256(self.code.to_string())
            .bytes()
            .fold(0, |seed, digit| seed.rotate_left(7) ^ u64::from(digit))
    }
}

/// The bot that holds a seat, if one does.
pub fn seated_bot(state: &State, seat: &str) -> Result<Option<Bot>, Failure> {
    let bot = state.bot(seat).map(|name| decode(&name.into())).transpose();
    bot.map_err(|flaw| Failure::new(state.turn, format!("seats.{seat}.bot"), flaw.cause))
}

impl Accepted {
    /// The orders as a file that gives the same digest. A plan that an amendment keeps is left
    /// blank, unless `with_orders`.
    pub fn form(&self, state: &State, with_orders: bool) -> Form {
        let press = self.press.iter().map(|letter| Press {
            to: letter.to.clone().unwrap_or_else(|| "all".into()),
            text: letter.text.clone(),
        });
        Form {
            game: state.game.clone(),
            turn: self.sent.turn,
            player: self.sent.seat.clone(),
            code: self.sent.code.map(String::from).unwrap_or_default(),
            salt: self.sent.salt.clone(),
            key: self.sent.key.as_ref().map(ToString::to_string),
            signature: self.signature.as_ref().map(ToString::to_string),
            orders: with_orders.then(|| self.sent.orders.clone()),
            standing: self.sent.standing.clone(),
            press: press.collect(),
            hint: None,
        }
    }
}

impl Referee {
    /// The form that comes with a seat's report.
    pub fn blank_form(&self, state: &State, reader: &Reader) -> Form {
        let hint = if state.invitation {
            Hint::Salt
        } else if state.has_two_keepers() {
            Hint::Disclosures
        } else if state.awaits(&reader.seat) {
            Hint::Orders
        } else {
            Hint::Amendment
        };
        Form { hint: Some(hint), ..reader.bare_form(state) }
    }

    /// A bot's orders, written out and read back like anyone's. They have no salt.
    pub fn bot_orders(
        &self,
        state: &State,
        reader: &Reader,
        bot: Bot,
        seed: u64,
    ) -> Result<Judgement, Failure> {
        let form = self.suggest(state, reader, bot, seed)?.to_string();
        let mut judgement = self.understand(state, &Submission::read(form.as_bytes()), None)?;
        judgement.accepted.iter_mut().for_each(|orders| orders.sent.salt.clear());
        Ok(judgement)
    }

    /// A bot's orders for the reader's seat. The same state and seed give the same orders.
    pub fn suggest(
        &self,
        state: &State,
        reader: &Reader,
        bot: Bot,
        seed: u64,
    ) -> Result<Form, Failure> {
        let form = Form { orders: Some(Vec::new()), ..reader.bare_form(state) };
        if state.invitation {
            return Ok(Form { salt: format!("bot {seed}"), ..form });
        }
        if !state.awaits(&reader.seat) {
            return Ok(form);
        }
        let (position, seat) = self.position_for(state, reader)?;
        let mut luck = Quick::stream(seed, u64::from(state.dice_turn()) << 8 | seat.0 as u64);
        let Sentences { orders, standing } =
            position.suggest(seat, bot, &mut luck, state.has_two_keepers());
        Ok(Form { orders: Some(orders), standing, ..form })
    }
}
