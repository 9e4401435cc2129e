//! A game with no umpire, from one player's folder: taking in the opponent's mail, and signing the
//! answer.

use std::path::Path;

use serde::Serialize;

use super::advice::Checked;
use super::clerk::{Clerk, Progress, Settings, Tray};
use super::ledger::{filed, newest, no_game};
use super::parcel::{Consignment, Parcel};
use super::turn::{check_revision, lock, open};
use super::{Error, Inquiry, Ledger, OrdersFile, Result, Rules, Status, audit};
use crate::engine::Narrator;
use crate::orders::Problem;
use crate::page::Block;
use crate::record::{Document, Ending, Failure, Kind, Move, Signed};
use crate::referee::{Audit, Decision, Evidence};
use crate::store::{self, Folder};

/// Signed orders, and how the game stands while they travel.
#[derive(Debug, Serialize)]
pub struct Committed {
    /// The file for the opponent.
    pub text: String,
    #[serde(flatten)]
    pub checked: Checked,
    pub status: Status,
}

/// Checks and files the opponent's states, and adjudicates the opponent's orders.
pub fn accept(game: &Path, parcel: &Parcel, settings: &Settings) -> Result<Progress> {
    let folder = if game.is_dir() { Folder::new(game) } else { Folder::around(game) };
    let state = newest(&folder)?.map_or_else(|| answer_to_offer(&folder, parcel), Ok)?;
    (Rules::named(&state.rules)?.accept)(&Ledger { folder, state }, parcel, settings)
}

/// Turn 0, if the parcel has it and it answers the folder's offer.
fn answer_to_offer(folder: &Folder, parcel: &Parcel) -> Result<Signed> {
    let path = folder.offer_file();
    let offer = path.exists().then(|| store::read(&path)).transpose()?;
    let Some(Document::Offer(offer)) = offer.map(Document::read).transpose()? else {
        return Err(no_game(folder.path()));
    };
    let first = parcel.states.first().filter(|state| state.turn == 0 && state.id == offer.id);
    first.cloned().ok_or_else(|| {
        let advice = "Name the mail that your opponent's herald join wrote.";
        Error::Usage(format!("That does not answer your offer with turn 0. {advice}"))
    })
}

pub(super) fn receive<G: Narrator>(
    ledger: &Ledger,
    parcel: &Parcel,
    settings: &Settings,
) -> Result<Progress> {
    if parcel.states.is_empty() && parcel.moves.is_empty() {
        let advice = "To answer it, run herald join with a new folder.";
        return Err(Error::Usage(format!("That is an offer, and this game has begun. {advice}")));
    }
    at_home::<G, _>(ledger, settings, |mut clerk| {
        if clerk.folder().turns()?.is_empty() {
            clerk.file(&ledger.state)?;
        }
        // Whatever was filed before a refusal still has to be answered.
        let repeated = clerk.take_in(parcel);
        clerk.restore(clerk.state.turn)?;
        if clerk.state.unopened().any(|keeper| keeper == clerk.keeper.name()) {
            clerk.publish(clerk.keeper.open(&clerk.state, clerk.moment()?)?)?;
        }
        clerk.write_back()?;
        let repeated = repeated?;
        if clerk.state.kind == Kind::Open {
            let paths = vec![clerk.folder().path().into()];
            audit::verify(Inquiry { paths, key: settings.key.clone(), ..Inquiry::default() })?;
        }
        clerk.finish(repeated, Vec::new())
    })
}

/// Signs the player's own orders. Others for the same turn are refused, unless they are `unsent`.
pub(super) fn commit<G: Narrator>(
    ledger: &Ledger,
    file: &OrdersFile,
    unsent: bool,
    settings: &Settings,
) -> Result<Committed> {
    at_home::<G, _>(ledger, settings, |mut clerk| {
        let earlier = clerk.signed_orders()?.filter(|_| !unsent);
        if earlier.is_none() {
            clerk.revise()?;
        }
        let (referee, secret) = (clerk.referee, Some(clerk.keeper.secret()));
        let judgement = referee.understand(&clerk.state, &file.submission, secret)?;
        let Some(accepted) = judgement.accepted else {
            return Err(Error::refused(&file.name, judgement.verdict.faults));
        };
        let orders = referee.sign_move(clerk.keeper, &clerk.state, &accepted)?;
        // An honest player must never sign what the opponent would have to refuse.
        referee.admit(&clerk.state, &orders)?;
        if earlier.is_some_and(|earlier| earlier.contradicts(&orders)) {
            let problem = Problem::new(
                format!(
                    "You have already signed other orders for turn {}. If both reached your \
                     opponent, they would prove that you had cheated.",
                    orders.turn
                ),
                "If the first never left this machine, sign again with --unsent.",
            );
            return Err(Error::refused(&file.name, vec![problem.illegal(None)]));
        }
        clerk.keep_orders(&orders)?;
        clerk.write_back()?;
        let checked = Checked::of(&clerk.state, Some(accepted), judgement.verdict, false);
        let status = clerk.finish(Vec::new(), Vec::new())?.status;
        Ok(Committed { text: orders.file(), checked, status })
    })
}

/// Gives up the game, which opens the player's secret.
pub(super) fn resign<G: Narrator>(ledger: &Ledger, settings: &Settings) -> Result<Progress> {
    at_home::<G, _>(ledger, settings, |mut clerk| {
        let (state, seat) = (&clerk.state, clerk.keeper.name());
        if state.resigned.as_deref() == Some(seat) {
            // The first try may have been cut short before it wrote the mail.
            clerk.write_back()?;
            return clerk.finish(Vec::new(), Vec::new());
        }
        if state.outcome.is_some() {
            return Err(Error::Usage("The game is over already.".into()));
        }
        if clerk.signed_orders()?.is_some() {
            let advice = "Accept your opponent's answer to them, and then resign.";
            return Err(Error::Usage(format!("Your orders are waiting to be rolled. {advice}")));
        }
        let winners = state.seats.keys().filter(|&other| other != seat).cloned().collect();
        let (reason, moment) = (format!("{seat} resigned"), clerk.moment()?);
        let decision = Decision { keeper: clerk.keeper, state, reason, moment };
        clerk.publish(decision.end(Ending { winners }, Some(seat.into()))?)?;
        clerk.write_back()?;
        clerk.finish(Vec::new(), Vec::new())
    })
}

/// Does a job in the player's locked folder, at its newest turn.
fn at_home<G: Narrator, T>(
    ledger: &Ledger,
    settings: &Settings,
    job: impl FnOnce(Clerk<'_, G>) -> Result<T>,
) -> Result<T> {
    if !ledger.state.has_two_keepers() {
        let advice = "Its orders go to herald turn, and its rulings to herald umpire.";
        return Err(Error::Usage(format!("This game has an umpire. {advice}")));
    }
    if settings.out.is_some() {
        let cause = "With no umpire, a turn is filed only in your own folder.";
        return Err(Error::Usage(format!("{cause} Leave out --out.")));
    }
    let (referee, keeper) = open::<G>(ledger, settings)?;
    let mut clerk = lock(&referee, &keeper, ledger, settings)?;
    clerk.catch_up()?;
    job(clerk)
}

impl<G: Narrator> Clerk<'_, G> {
    /// Gives the turns that the parcel's orders had already made.
    fn take_in(&mut self, parcel: &Parcel) -> Result<Vec<u32>> {
        parcel.states.iter().try_for_each(|state| self.file(state))?;
        let turns = parcel.moves.iter().map(|(name, orders)| self.adjudicate(name, orders));
        turns.filter_map(Result::transpose).collect()
    }

    /// Files a state if it is the next, and is sound as far as anyone can yet tell.
    fn file(&mut self, state: &Signed) -> Result<()> {
        if state.id != self.state.id {
            let cause = format!("That state belongs to another game, called {}.", state.game);
            return Err(Error::Usage(format!("{cause} Name that game's folder.")));
        }
        check_revision::<G>(state.revision).map_err(|error| {
            Error::Usage(format!("{error} If there is none, your opponent is stalling."))
        })?;
        let twin = filed(self.folder(), state.turn)?;
        let mut audit = self.audit_from(twin.as_ref().unwrap_or(&self.state))?;
        audit.add(state.clone())?;
        // A secret that is still owed has its culprit. This is a turn made under older rules.
        if let Some(turn) = audit.finish()?.unproved.iter().find(|it| it.blame.is_empty()) {
            return Err(Error::Usage(format!("Accept it with the older Herald: {turn}.")));
        }
        if twin.is_none() { self.publish(state.clone()) } else { Ok(()) }
    }

    /// Plays the opponent's orders. If they have been played already, gives their turn.
    fn adjudicate(&mut self, name: &str, orders: &Move) -> Result<Option<u32>> {
        let refused = |cause: &str, remedy: &str| {
            Error::refused(name, vec![Problem::new(cause, remedy).illegal(None)])
        };
        if orders.id != self.state.id {
            return Err(refused("These orders are for another game.", "Name that game's folder."));
        }
        if orders.player == self.keeper.name() {
            if orders.turn <= self.state.turn {
                return Ok(None);
            }
            // A folder restored from a backup must learn what it has signed, or it may sign twice.
            if self.signed_orders()?.is_none() && self.referee.admit(&self.state, orders).is_ok() {
                return self.keep_orders(orders).map(|()| None);
            }
            return Err(refused("These are your own orders.", "Send them to your opponent."));
        }
        let answered = filed(self.folder(), orders.turn.saturating_sub(1))?.ok_or_else(|| {
            let remedy = "Give herald accept the whole mail, or any earlier one that you missed.";
            refused("These orders answer a state that is not in your folder.", remedy)
        })?;
        let accepted = self.referee.admit(&answered, orders).map_err(|failure| {
            match failure.blame.is_empty() {
                true => refused(&unproved(&failure), "Ask your opponent to send the mail again."),
                false => failure.into(),
            }
        })?;
        if answered.turn == self.state.turn {
            self.revise()?;
        }
        match filed(self.folder(), orders.turn)? {
            None => self.play(Tray::from([(orders.player.clone(), accepted)])).map(|()| None),
            Some(made) if made.kind == Kind::Play => {
                let mut audit = self.audit_from(&answered)?;
                audit.add_move(orders.clone())?;
                audit.add(made)?;
                Ok(Some(orders.turn))
            }
            // The mail that announces it asks for the orders again, if the game goes on.
            Some(_) => Ok(None),
        }
    }

    fn audit_from(&self, state: &Signed) -> Result<Audit<G>, Failure> {
        Audit::begin(state.clone(), Evidence::default())
    }

    fn keep_orders(&self, orders: &Move) -> Result<()> {
        Ok(self.writer.keep(&self.folder().move_file(self.state.turn), orders.file().as_bytes())?)
    }

    /// The player's own orders, if any are signed in answer to this state.
    fn signed_orders(&self) -> Result<Option<Move>> {
        let path = self.folder().move_file(self.state.turn);
        match path.exists().then(|| store::read(&path)).transpose()?.map(Document::read) {
            None => Ok(None),
            Some(Ok(Document::Move(orders))) => Ok(Some(*orders)),
            Some(_) => Err(Error::File(format!(
                "{} is damaged. Copy it from the mail you sent, or remove it if you sent none.",
                path.display()
            ))),
        }
    }

    /// Writes the mail that the player owes, or removes the last one if none is owed.
    pub(super) fn write_back(&self) -> Result<()> {
        let (state, orders) = (&self.state, self.signed_orders()?);
        let mut files = Vec::new();
        // A played turn shows that the opponent has all that came before it.
        for turn in (0..=state.turn).rev() {
            let own = filed(self.folder(), turn)?.filter(|it| it.by() == self.keeper.name());
            let Some(own) = own else { break };
            let name =
                if files.is_empty() { Folder::STATE.into() } else { format!("state-{turn}.yaml") };
            files.push((name, own.file().to_vec()));
            if own.kind == Kind::Play {
                break;
            }
        }
        files.extend(orders.iter().map(|orders| (Folder::MOVE.into(), orders.file().into())));
        if files.is_empty() || (orders.is_none() && state.awaits(self.keeper.name())) {
            return Ok(self.writer.post(None)?);
        }
        let title = match (&orders, &state.outcome) {
            (Some(orders), _) => format!("Turn {}: orders from {}", orders.turn, orders.player),
            (None, Some(_)) => format!("Turn {}: the game is over", state.turn),
            (None, None) => format!("Turn {}: your move", state.turn),
        };
        let press = orders.iter().flat_map(|orders| &orders.surety.press);
        let consignment = Consignment {
            game: &state.game,
            id: &state.id,
            title,
            command: format!("herald accept {} MAIL", state.game),
            details: press.map(|letter| Block::Paragraph(letter.text.clone())).collect(),
            files,
        };
        Ok(self
            .writer
            .post(Some(&consignment.mail(&self.keeper.post(state)?, self.settings.now)))?)
    }
}

/// Why orders cannot be played, when they prove nothing against anyone.
fn unproved(failure: &Failure) -> String {
    match failure.field.ends_with("signature") {
        true => "These orders were changed after they were signed.".into(),
        false => "These orders answer another state than the one in your folder.".into(),
    }
}
