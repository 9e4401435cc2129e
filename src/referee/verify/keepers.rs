//! The further rules of a game with two keepers, each of whom may be the one to cheat.

use super::codes::check_words;
use super::require;
use crate::record::{
    Failure, GameSecret, KeeperRecord, Kind, Move, Offer, Signed, State, to_value, yaml,
};
use crate::referee::disclosure::{MOST_BYTES, is_hash};
use crate::referee::view::SealedView;
use crate::referee::{Reader, Referee};

/// The rules that one such state must keep by itself.
pub fn check_alone(state: &Signed) -> Result<(), Failure> {
    let is_own = |(name, keeper): (&String, &KeeperRecord)| {
        state.player_key(name) == Some(&keeper.key) && state.bot(name).is_none()
    };
    let is_pair = state.keepers.keys().eq(state.seats.keys()) && state.seats.len() == 2;
    let fits_kind = match state.kind {
        Kind::Start | Kind::Play | Kind::Revision | Kind::Open => true,
        Kind::End => state.resigned.as_deref() == Some(state.by()),
        Kind::Forced | Kind::Rewind | Kind::Replace => false,
    };
    let rules = [
        ("keepers", is_pair && state.keepers.iter().all(is_own)),
        ("kind", fits_kind),
        ("reason", state.reason.is_none() || !state.kind.is_ordinary()),
        ("invitation", !state.invitation),
        ("paused", !state.paused),
        ("policy", state.policy.is_none()),
        ("last_notice", state.last_notice.is_none()),
        ("orders", state.orders.values().all(|receipt| !receipt.by_hand)),
        ("amendments", state.amendments.is_empty()),
        ("sealed.orders", state.sealed.orders.is_empty()),
        ("dice.next", state.dice.next.values().all(|next| is_hash(next))),
    ];
    let cause = "it does not fit a game with no umpire";
    rules.into_iter().try_for_each(|(field, fits)| require(fits, state, field, cause))?;
    if state.turn == 0 {
        let is_fresh = state.seats.values().all(|occupant| occupant.codes_used == 0);
        let is_bare = is_fresh && state.press.is_empty() && state.outcome.is_none();
        let cause = "the other keeper did not offer a game on these terms";
        require(is_bare && Offer::answered_by(state).is_some(), state, "offer", cause)?;
        let fits = yaml::write(&to_value(&**state)).len() <= MOST_BYTES;
        let cause = format!("it is longer than turn 0 may be, which is {} MiB", MOST_BYTES >> 20);
        require(fits, state, "file", &cause)?;
    }
    Ok(())
}

/// Whom two different states of one turn convict: a keeper who signed both, and a mover who
/// signed the orders for one and then other orders, or the other state.
pub fn blame_fork(failure: Failure, one: &Signed, other: &Signed) -> Failure {
    let is_twice = one.has_two_keepers() && one.by() == other.by();
    let failure = if is_twice { failure.blaming(one.by()) } else { failure };
    let failure = match signed_move(one, one).zip(signed_move(one, other)) {
        Some((first, second)) if first.player == second.player && first.contradicts(&second) => {
            failure.blaming(&first.player)
        }
        _ => failure,
    };
    let retractions = [(one, other), (other, one)].into_iter().filter(|(rolled, instead)| {
        signed_move(one, rolled).is_some_and(|orders| {
            orders.player == instead.by() && Some(orders.answers) == instead.previous
        })
    });
    retractions.fold(failure, |failure, (_, instead)| failure.blaming(instead.by()))
}

/// Who is at fault if `state` follows some other turn than `before`: whoever signed `before` and
/// also put a name to the other, or else whoever played a turn on nobody's orders.
pub fn blame_branch(failure: Failure, before: &Signed, state: &Signed) -> Failure {
    match signed_move(before, state) {
        // Both may announce a revision or resign at once, with no ill will.
        _ if !before.has_two_keepers() || !before.kind.is_played() => failure,
        Some(orders) if orders.player == before.by() => failure.blaming(before.by()),
        _ if state.kind == Kind::Play || state.by() == before.by() => failure.blaming(state.by()),
        // The other keeper may have signed `before` afterwards, to make this one look astray.
        _ => failure,
    }
}

/// Anyone can announce rules that do not exist, and so dodge a roll and seem to be the one waiting.
pub fn unknown_revision(state: &Signed, known: u32) -> Option<Failure> {
    let is_new = state.kind == Kind::Revision && state.revision > known;
    (is_new && state.has_two_keepers()).then(|| {
        let cause = format!(
            "this Herald does not know revision {}; if no newer one does, {} stalled here",
            state.revision,
            state.by()
        );
        Failure::new(state.turn, "revision", cause)
    })
}

/// The move behind `state`, if it is signed by a keeper of `game`.
fn signed_move(game: &State, state: &State) -> Option<Move> {
    let orders = Move::behind(state)?;
    orders.is_signed(&game.keepers.get(&orders.player)?.key).then_some(orders)
}

/// Fails if the mover has signed both of these.
pub fn check_one_move(first: &Move, second: &Move) -> Result<(), Failure> {
    if !first.contradicts(second) {
        return Ok(());
    }
    let cause = "two different sets of orders are signed for this turn, and only the first that \
                 is rolled can stand";
    Err(Failure::new(first.turn, format!("orders.{}", first.player), cause).blaming(&first.player))
}

impl Referee {
    /// Checks that a state holds the mover's signed orders, and changes nothing else of the
    /// mover's or of its signer's.
    pub(super) fn check_move(&self, before: &Signed, state: &Signed) -> Result<(), Failure> {
        let kept = "only its owner's signed orders may change it";
        require(state.sealed.post == before.sealed.post, state, "sealed.post", kept)?;
        require(state.sealed.views.keys().eq(state.seats.keys()), state, "sealed.views", kept)?;
        for seat in state.seats.keys().filter(|&seat| !state.orders.contains_key(seat)) {
            let same = state.sealed.views.get(seat) == before.sealed.views.get(seat);
            require(same, state, &format!("sealed.views.{seat}"), kept)?;
        }
        if state.kind != Kind::Play {
            return require(state.dice.next == before.dice.next, state, "dice.next", kept);
        }
        let orders = Move::behind(state).filter(|orders| orders.player != state.by());
        let orders = orders.ok_or_else(|| {
            Failure::new(state.turn, "orders", "they are not the signed orders of the other keeper")
        })?;
        let accepted = self.admit(before, &orders).map_err(|it| it.blaming(state.by()))?;
        let digest = state.receipt(&orders.player).map(|receipt| &receipt.digest);
        let field = format!("orders.{}.digest", orders.player);
        let cause = "it is not the digest of the orders";
        require(digest == Some(&accepted.sent.digest()), state, &field, cause)?;
        check_words(state, &accepted.sent)
    }

    /// What a keeper's secret proves of its own seat: that its view holds standing orders, the
    /// hidden seed to which it was bound and no more, and that it had drawn what its orders showed.
    pub(super) fn check_hand(
        &self,
        before: Option<&State>,
        state: &State,
        seat: &str,
        secret: &GameSecret,
    ) -> Result<(), Failure> {
        let reader = Reader::by_secret(state, seat, secret)?;
        let is_bound = reader.view == SealedView::at_home(secret, reader.view.last_orders.clone());
        let cause = "it is not just the seat's standing orders and the game secret's hidden seed";
        require(is_bound, state, &format!("sealed.views.{seat}"), cause)?;
        self.position_for(state, &reader)?;

        let disclosure = state.orders.get(seat).and_then(|receipt| receipt.disclosed.as_ref());
        let Some((disclosure, before)) = disclosure.zip(before) else { return Ok(()) };
        let reader = Reader::by_secret(before, seat, secret)?;
        let (position, number) = self.position_for(before, &reader)?;
        let is_held = position.holds(number, &disclosure.shown);
        let cause = "the orders play a counter that the seat had not drawn";
        require(is_held, state, &format!("orders.{seat}.disclosed.shown"), cause)
    }
}
