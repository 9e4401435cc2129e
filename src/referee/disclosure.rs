//! A mover's orders when there is no umpire: what they disclose, signing them for the opponent,
//! and the opponent's check of them.

use super::dossier::{Dossier, Echo};
use super::{Accepted, Keeper, Reader, Referee};
use crate::dice::sha256;
use crate::engine::{Flaw, Match, Narrator, Openness, Plan, Review, Seat, Sentences, decode};
use crate::orders::{Fault, Line, Problem, Warning, fold, limits};
use crate::record::{
    Disclosure, FORMAT, Failure, Move, OrdersSignature, Receipt, Sent, Signed, State, Surety,
    to_value,
};

/// Under `orders:`, this word begins a standing order that is to act in the mover's own turn.
pub(super) const DISCLOSE: &str = "disclose";

/// The most that a move or turn 0 may bring, in bytes. Later states repeat it, and a keeper who
/// could not sign one for its size would seem to be stalling.
pub(super) const MOST_BYTES: usize = 1 << 20;
/// A form's worth of orders, and one of disclosures.
const MOST_ORDERS: usize = 2 * limits::MAX_SENTENCES;

/// Takes the lines that disclose something out of `orders`, and gives what each discloses.
pub(super) fn take_disclosures(orders: &mut Vec<Line>) -> Vec<Line> {
    let mut disclosures = Vec::new();
    orders.retain(|line| {
        let rest = disclosed(&line.item);
        disclosures.extend(rest.map(|rest| Line { number: line.number, item: rest.into() }));
        rest.is_none()
    });
    disclosures
}

fn disclosed(sentence: &str) -> Option<&str> {
    let (first, rest) = sentence.split_once([' ', ':']).unwrap_or((sentence, ""));
    first.eq_ignore_ascii_case(DISCLOSE).then(|| rest.trim())
}

impl Accepted {
    fn of(orders: &Move) -> Self {
        Self {
            sent: orders.sent(),
            signature: Some(orders.signature.clone()),
            press: orders.surety.press.clone(),
            stand_in: None,
            surety: Some(orders.surety.clone()),
        }
    }

    pub(super) fn disclosure(&self) -> Option<Disclosure> {
        let (Sent { salt, orders, .. }, surety) = (self.sent.clone(), self.surety.as_ref()?);
        Some(Disclosure { salt, orders, shown: surety.shown.clone() })
    }
}

impl<G: Narrator> Referee<G> {
    /// Fails for rules that need an umpire.
    pub(super) fn openness(&self, state: &State) -> Result<Openness<G>, Failure> {
        let cause = || format!("{} cannot be played without an umpire", G::TITLE);
        G::OPENNESS.ok_or_else(|| Failure::new(state.turn, "keepers", cause()))
    }

    /// Adds the disclosures to the orders as understood, and refuses every `ask me`.
    pub(super) fn review_disclosures(
        &self,
        seat: Seat,
        review: &mut Review<G>,
        disclosures: &[Line],
        standing: &[Line],
    ) {
        let (verdict, mut reactions) = (&mut review.verdict, Vec::new());
        let mut undisclosed = review.plan.standing.clone();
        for line in disclosures {
            match fold(&line.item).first().map(String::as_str) {
                Some("all" | "everything") if self.read_reaction(seat, line).is_err() => {
                    reactions.append(&mut undisclosed);
                }
                _ => match self.read_reaction(seat, line) {
                    Ok(reaction) => reactions.push(reaction),
                    Err(fault) => verdict.faults.push(fault),
                },
            }
        }
        let questions = standing.iter().filter(|line| {
            G::read_standing(&self.setup, seat, &line.item).is_ok_and(|order| self.asks(&order))
        });
        verdict.faults.extend(questions.map(|line| nobody_to_ask().illegal(line.number)));
        if disclosures.is_empty() && !review.plan.standing.is_empty() {
            let text = "Your standing orders will act in your opponent's turn, and not in this \
                        one. For one to act now as well, repeat it among your orders after the \
                        word disclose.";
            verdict.warnings.push(Warning::mild(None, text));
        }
        let sentences = reactions.iter().map(|order| G::write_standing(&self.setup, order));
        review.understood.orders.extend(sentences.map(|order| format!("{DISCLOSE} {order}")));
    }

    fn read_reaction(&self, seat: Seat, line: &Line) -> Result<G::Standing, Fault> {
        match G::read_standing(&self.setup, seat, &line.item) {
            Ok(order) if self.asks(&order) => Err(nobody_to_ask().illegal(line.number)),
            Ok(order) => Ok(order),
            Err(_) if line.item.is_empty() => {
                let remedy = "Write a standing order after it, or write: disclose all";
                Err(Problem::new("The word disclose stands alone.", remedy).unreadable(line.number))
            }
            Err(problem) => Err(problem.unreadable(line.number)),
        }
    }

    pub(super) fn asks(&self, order: &G::Standing) -> bool {
        G::OPENNESS.is_some_and(|openness| (openness.asks)(order))
    }

    /// The standing orders that canonical `orders` disclose.
    pub(super) fn reactions(&self, seat: Seat, orders: &[String]) -> Vec<G::Standing> {
        let sentences = orders.iter().filter_map(|order| disclosed(order));
        sentences.filter_map(|order| G::read_standing(&self.setup, seat, order).ok()).collect()
    }

    /// Signs the awaited orders of the keeper's own seat. The same orders give the same move.
    pub fn sign_move(
        &self,
        keeper: &Keeper,
        state: &Signed,
        orders: &Accepted,
    ) -> Result<Move, Failure> {
        let (sent, secret) = (&orders.sent, keeper.secret());
        let reader = Reader::by_secret(state, &sent.seat, secret)?;
        let public = self.position(state)?;
        let holding = self.holding(state, &public, &reader)?;
        let read = |order: &String| G::read_order(&self.setup, holding.seat, order).ok();
        let plan = Plan {
            orders: sent.orders.iter().filter_map(read).collect(),
            standing: self.reactions(holding.seat, &sent.orders),
        };
        let shown = (self.openness(state)?.shown)(holding.view(&self.setup, &public), &plan);

        let sentences = Sentences { orders: sent.orders.clone(), standing: sent.standing.clone() };
        let dossier = Dossier::at_home(secret, Some(Echo { turn: sent.turn, sentences }));
        let code = secret.code(&sent.seat, state.codes_used(&sent.seat).saturating_add(1));
        let number = state.seed_number();
        Ok(keeper.sign_move(Move {
            format: FORMAT.into(),
            game: state.game.clone(),
            id: state.id.clone(),
            turn: sent.turn,
            player: sent.seat.clone(),
            answers: state.hash().into(),
            salt: sent.salt.clone(),
            orders: sent.orders.clone(),
            surety: Surety {
                shown: to_value(&shown),
                press: orders.press.clone(),
                seed: secret.seed(number),
                next: sha256(secret.seed(number.saturating_add(1))),
                view: dossier.seal(2, state.label(&sent.seat, "view"), code),
            },
            signature: OrdersSignature::default(),
        }))
    }

    /// Checks a move that answers `state`. If its player did sign it, any fault is that player's.
    pub fn admit(&self, state: &Signed, orders: &Move) -> Result<Accepted, Failure> {
        let (player, surety) = (&orders.player, &orders.surety);
        let failure = |field: &str, cause: &str| Failure::new(orders.turn, field, cause);
        let field = format!("orders.{player}");
        if !state.keepers.get(player).is_some_and(|keeper| orders.is_signed(&keeper.key)) {
            let cause = "the seat's key did not sign these orders with this seed, commitment, \
                         press and sealed view";
            return Err(failure(&format!("{field}.signature"), cause));
        }
        if (&orders.id, orders.answers.as_str()) != (&state.id, state.hash()) {
            return Err(failure(&field, "they answer another state than the one given"));
        }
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
            (orders.turn == state.next_turn(), field.clone(), "they name the wrong turn"),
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
        let (accepted, mut game) = (Accepted::of(orders), Match::new(&self.setup));
        if state.revision != G::REVISION {
            // Other rules may have allowed them. They are never rolled under these.
            return Ok(accepted);
        }
        game.table.public = self.position(state)?;
        let adopted = self.adopt(state, &mut game, &accepted.sent, Some(&accepted.receipt()));
        adopted.map(|()| accepted).map_err(|failure| failure.blaming(player))
    }

    /// Leaves a mover with nothing but what the receipt shows, if it shows anything.
    pub(super) fn show_hand(
        &self,
        game: &mut Match<'_, G>,
        seat: Seat,
        receipt: Option<&Receipt>,
    ) -> Result<(), Flaw> {
        let disclosure = receipt.and_then(|receipt| receipt.disclosed.as_ref());
        let Some((disclosure, openness)) = disclosure.zip(G::OPENNESS) else { return Ok(()) };
        let shown = decode(&disclosure.shown)?;
        if !(openness.holds)(&(openness.possible)(&self.setup, &game.table.public, seat), &shown) {
            return Err(Flaw::at("shown", "the seat cannot hold what it shows"));
        }
        (game.table.secrets[seat.0], game.plans[seat.0]) = (shown, Plan::default());
        Ok(())
    }
}

pub(super) fn is_hash(text: &str) -> bool {
    text.len() == 64 && hex::decode(text).is_ok()
}

fn nobody_to_ask() -> Problem {
    Problem::new(
        "With no umpire, your opponent's turn cannot stop to ask you anything.",
        "Replace the line with a standing order that says what to do.",
    )
}
