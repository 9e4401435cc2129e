//! A mover's orders when there is no umpire: signing them for the opponent, and the opponent's
//! check of them.

use super::view::{LastOrders, SealedView};
use super::{Accepted, Keeper, Reader, Referee};
use crate::dice::{sha256, words};
use crate::engine::Sentences;
use crate::orders::limits;
use crate::record::{Failure, Format, Move, OrdersSignature, Signed, State, Surety};

/// The most that a move or turn 0 may bring, in bytes. Later states repeat it, and a keeper who
/// could not sign one for its size would seem to be stalling.
pub(super) const MOST_BYTES: usize = 1 << 20;
/// A form's worth of orders, and one of disclosures.
const MOST_ORDERS: usize = 2 * limits::MAX_SENTENCES;

impl Referee {
    /// Fails for rules that need an umpire.
    pub(super) fn require_open_rules(&self, state: &State) -> Result<(), Failure> {
        let cause = || format!("{} cannot be played without an umpire", self.rules.title);
        self.rules.is_open.then_some(()).ok_or_else(|| Failure::new(state.turn, "keepers", cause()))
    }

    /// Signs the awaited orders of the keeper's own seat. The same orders give the same move, with
    /// the same random words if they have none.
    pub fn sign_move(
        &self,
        keeper: &Keeper,
        state: &Signed,
        orders: &Accepted,
    ) -> Result<Move, Failure> {
        let (sent, secret) = (&orders.sent, keeper.secret());
        let reader = Reader::by_secret(state, &sent.seat, secret)?;
        let (position, seat) = self.position_for(state, &reader)?;
        self.require_open_rules(state)?;

        let sentences = Sentences { orders: sent.orders.clone(), standing: sent.standing.clone() };
        let view = SealedView::at_home(secret, Some(LastOrders { turn: sent.turn, sentences }));
        let code = secret.code(&sent.seat, state.codes_used(&sent.seat).saturating_add(1));
        let number = state.seed_number();
        let salt = match words::of(&sent.salt).is_empty() {
            true => words::random(secret.dice_words(number)),
            false => sent.salt.clone(),
        };
        Ok(keeper.sign_move(Move {
            format: Format::NEWEST,
            game: state.game.clone(),
            id: state.id.clone(),
            turn: sent.turn,
            player: sent.seat.clone(),
            answers: state.hash().into(),
            salt,
            orders: sent.orders.clone(),
            surety: Surety {
                shown: position.to_show(seat, &sent.orders),
                press: orders.press.clone(),
                seed: secret.seed(number),
                next: sha256(secret.seed(number.saturating_add(1))),
                view: view.seal(2, state.label(&sent.seat, "view"), code),
            },
            signature: OrdersSignature::default(),
        }))
    }

    /// Checks a move that answers `state`, or one that it stands for. If its player did sign it, any
    /// fault is that player's, unless revised rules may have made it one.
    pub fn admit(&self, state: &Signed, orders: &Move) -> Result<Accepted, Failure> {
        let (player, surety) = (&orders.player, &orders.surety);
        let failure = |field: &str, cause: &str| Failure::new(orders.turn, field, cause);
        let field = format!("orders.{player}");
        if !state.keepers.get(player).is_some_and(|keeper| orders.is_signed(&keeper.key)) {
            let cause = "the seat's key did not sign these orders with this seed, commitment, \
                         press and sealed view";
            return Err(failure(&format!("{field}.signature"), cause));
        }
        let answered = state.answerable().find(|answered| answered.hash == orders.answers);
        let Some(answered) = answered.filter(|_| orders.id == state.id) else {
            return Err(failure(&field, "they answer another state than the one given"));
        };
        let is_addressed = surety.press.iter().all(|letter| {
            letter.from == *player && letter.to.iter().all(|to| state.seats.contains_key(to))
        });
        let fits = orders.orders.len() <= MOST_ORDERS
            && orders.file().len() <= MOST_BYTES
            && orders.orders.iter().all(|order| limits::check_sentence(order).is_ok());
        let too_long = format!(
            "they are longer than a move may be: {} MiB, and {MOST_ORDERS} lines of the usual length",
            MOST_BYTES >> 20
        );
        let rules = [
            (orders.turn == answered.next_turn(), field.clone(), "they name the wrong turn"),
            (state.awaits(player), field.clone(), "the seat was not awaited"),
            (fits, field, &too_long),
            (
                state.dice.next.get(player) == Some(&sha256(&surety.seed)),
                format!("dice.seeds.{player}"),
                "it is not the seed that the turn before committed to",
            ),
            (is_hash(&surety.next), format!("dice.next.{player}"), "it is not a commitment"),
            (is_addressed, "press".into(), "it is not from the mover to a player"),
        ];
        if let Some((_, field, cause)) = rules.into_iter().find(|&(holds, ..)| !holds) {
            return Err(failure(&field, cause).blaming(player));
        }
        let answers = Some(answered).filter(|answered| answered.turn < state.turn);
        let accepted = Accepted { answers, ..Accepted::of(orders) };
        if state.revision != self.rules.revision {
            // Other rules may have allowed them. They are judged again once these are announced.
            return Ok(accepted);
        }
        let mut position = self.position(state)?;
        let adopted =
            self.adopt(state, position.as_mut(), &accepted.sent, Some(&accepted.receipt()));
        match adopted {
            Ok(()) => Ok(accepted),
            Err(failure) if accepted.answers.is_some() => Err(failure),
            Err(failure) => Err(failure.blaming(player)),
        }
    }
}

pub(super) fn is_hash(text: &str) -> bool {
    text.len() == 64 && hex::decode(text).is_ok()
}
