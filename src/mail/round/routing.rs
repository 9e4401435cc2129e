//! Finding a mail's game by the index, so that no other need be opened.

use std::collections::BTreeSet;

use super::Round;
use super::games::Place;
use crate::mail::automatic::Automatic;
use crate::mail::game::{Fit, Sender};
use crate::mail::index::Clue;
use crate::mail::reading::Incoming;

/// Of one kind, from one mail.
const MOST_CLUES: usize = 16;

pub enum Route {
    /// This game has dealt with it already.
    Known(Place),
    Seat(Place, Sender),
    Nowhere,
}

impl Round<'_> {
    /// The games to which the surest clues point are asked first, and the seat that fits best wins.
    pub(super) fn route(&mut self, mail: &Incoming) -> Route {
        let (mut best, mut asked) = (None::<(Fit, Place, Sender)>, BTreeSet::new());
        for places in self.candidates(mail) {
            for place in places.into_iter().filter(|&place| asked.insert(place)) {
                let answer = self
                    .games
                    .with(place, |it| Ok((it.journal.received.has(&mail.id), it.best_fit(mail))));
                match answer {
                    Some((true, _)) => return Route::Known(place),
                    Some((false, Some((fit, sender))))
                        if best.as_ref().is_none_or(|it| fit >= it.0) =>
                    {
                        best = Some((fit, place, sender));
                    }
                    _ => {}
                }
            }
            if let Some((_, place, sender)) = best {
                return Route::Seat(place, sender);
            }
        }
        Route::Nowhere
    }

    fn candidates(&self, mail: &Incoming) -> [Vec<Place>; 4] {
        let addresses: Vec<&String> = match &mail.automatic {
            Some(Automatic::Bounce(bounce)) => {
                bounce.failed.iter().chain(&bounce.mentioned).collect()
            }
            _ => mail.from.iter().collect(),
        };
        // The first names the thread, and the last the mail that is answered.
        let ids = || {
            mail.references
                .iter()
                .take(MOST_CLUES)
                .chain(mail.references.iter().rev().take(MOST_CLUES))
        };
        let addresses = || addresses.iter().take(MOST_CLUES);
        let proofs =
            mail.codes.iter().map(|&code| Clue::Code(code)).chain(ids().map(|id| Clue::Answer(id)));
        let names = ids().map(|id| Clue::Thread(id)).chain(mail.game.as_deref().map(Clue::Game));
        // A code that no game knows may be from a later turn of any.
        let awaited = addresses().filter(|_| mail.codes.is_empty()).map(|it| Clue::Awaited(it));
        [
            self.games.pointed_to(proofs),
            self.games.pointed_to(names),
            self.games.pointed_to(awaited),
            self.games.pointed_to(addresses().map(|it| Clue::Player(it))),
        ]
    }
}
