//! Working out what a mail asks of the club: what is done at once, asked about, or refused.

use super::Round;
use super::seats::Table;
use crate::host::{Result, seat_among};
use crate::mail::absence::Absence;
use crate::mail::club::{Club, Standing};
use crate::mail::deed::Deed;
use crate::mail::event::{Event, Kind};
use crate::mail::game::{GameMail, Sender};
use crate::mail::index::Clue;
use crate::mail::notes::club::Reply;
use crate::mail::reading::{ClubLetter, Incoming, Petition};
use crate::orders::{closest, fold, is_among};
use crate::page::listed;
use crate::referee::Zone;
use crate::report::Mailbox;

const LONGEST_NAME: usize = 40;
/// What may stand around the seat and the name, after `join GAME`.
const FILLER: &str =
    ", as the seat side playing play name named called my is and with under me call";
const CLOSED: &str = "This club is for its members only. To become one, write to the umpire.";

/// Who asks, and what.
pub struct Petitioner {
    /// Where the answer goes.
    pub address: Mailbox,
    /// Whether a code has shown that the mail is from there.
    is_proven: bool,
    letter: ClubLetter,
}

/// What comes of one petition.
enum Verdict {
    Done(String),
    Ask(Deed),
    Listing,
}

impl Petitioner {
    pub fn of_letter(mail: &Incoming, letter: ClubLetter) -> Option<Self> {
        Some(Self { address: mail.from.as_ref()?.parse().ok()?, is_proven: false, letter })
    }

    /// With what the `game` has left to the club. The answer goes to the seat's registered address.
    pub fn of_seat(game: &mut GameMail, mail: &Incoming, sender: &Sender) -> Option<Self> {
        let mut petitions = std::mem::take(&mut game.petitions);
        let address = game.address(&sender.seat).filter(|_| !petitions.is_empty())?;
        for petition in petitions.iter_mut().filter(|it| **it == Petition::Address(String::new())) {
            *petition = Petition::Address(
                mail.from.clone().filter(|it| !address.is(it)).unwrap_or_default(),
            );
        }
        let letter = ClubLetter { petitions, ..ClubLetter::default() };
        Some(Self { address, is_proven: sender.is_proven(), letter })
    }
}

impl Round<'_> {
    /// Whether the address has confirmed itself, or the umpire has vouched for it.
    pub(super) fn knows(&mut self, club: &Club<'_>, address: &Mailbox) -> bool {
        let address = address.address().to_lowercase();
        club.journal.members.contains_key(&address)
            || self.account.rules.lists(&address)
            || !self.games.pointed_to([Clue::Player(&address), Clue::Watcher(&address)]).is_empty()
            || self.waits_in_a_lobby(&address)
    }

    /// Says whether the mail is answered.
    pub(super) fn serve(
        &mut self,
        club: &mut Club<'_>,
        petitioner: Petitioner,
        mail: &Incoming,
    ) -> Result<bool> {
        let Petitioner { address, letter, .. } = &petitioner;
        let (mut reply, mut is_done) = (Reply::default(), false);
        if club.is_answered_by(mail) && mail.from.as_ref().is_some_and(|from| address.is(from)) {
            club.member(address.address());
        }
        if !self.knows(club, address) && !self.account.rules.admits(address.address()) {
            return Ok(false);
        }
        match letter.confirms.then(|| club.take_deeds(mail)) {
            Some(Some(deeds)) => {
                is_done = true;
                for deed in deeds {
                    reply.tell(self.carry_out(club, address, deed)?);
                }
            }
            Some(None) if letter.petitions.is_empty() => {
                let cause = "Nothing of yours is waiting to be confirmed, or the question has lapsed. Ask again.";
                reply.tell(Err(cause.into()));
                reply.explain();
            }
            _ => {}
        }
        for petition in letter.petitions.iter().chain(letter.wants_help.then_some(&Petition::List))
        {
            match self.consider(club, &petitioner, petition)? {
                Ok(Verdict::Done(text)) => reply.tell(Ok(text)),
                Ok(Verdict::Ask(deed)) => reply.ask(deed),
                Ok(Verdict::Listing) => self.list_games(&mut reply),
                Err(why) => {
                    reply.tell(Err(why));
                    if petition.could_be_an_order() && self.account.rules.admits(address.address())
                    {
                        self.list_games(&mut reply);
                    }
                }
            }
        }
        let standing = if self.knows(club, address) { Standing::Known } else { Standing::Stranger };
        let is_answered = match is_done {
            true => club.write(address, reply).map(|()| true)?,
            false => !reply.is_empty() && club.answer(address, standing, reply)?,
        };
        let answered = Event::new(Kind::Answered, "A request to the club is answered.");
        self.games.log.events.extend(is_answered.then_some(answered));
        Ok(is_answered)
    }

    /// The inner error is for the petitioner.
    fn consider(
        &mut self,
        club: &mut Club<'_>,
        petitioner: &Petitioner,
        petition: &Petition,
    ) -> Result<Result<Verdict, String>> {
        let (mailbox, address) = (&petitioner.address, petitioner.address.address());
        let plays = |round: &mut Self| {
            !round.playing(address).is_empty() || round.waits_in_a_lobby(address)
        };
        Ok(match petition {
            Petition::List | Petition::Join { .. } | Petition::Watch(_) | Petition::Standby if !self.account.rules.admits(address) => {
                Err(CLOSED.into())
            }
            _ if petition.needs_a_seat() && !plays(self) => {
                Err("This address has no seat in any game. Write from the one that your reports go to.".into())
            }
            Petition::List => Ok(Verdict::Listing),
            Petition::Join { game, rest } => self.table(game).and_then(|it| self.joining(&it, address, rest)).map(Verdict::Ask),
            Petition::Leave(game) => self.table(game).and_then(|it| self.leaving(&it, address)).map(Verdict::Ask),
            Petition::Watch(game) => self.table(game).map(|table| Verdict::Ask(Deed::Watch(table.name))),
            Petition::Unwatch(game) => {
                let early = &mut club.journal.early_watchers;
                let is_meant = |it: &mut (String, Mailbox)| it.1.is(address) && (game.is_empty() || fold(&it.0) == fold(game));
                let mut games = Vec::from_iter(early.extract_if(.., is_meant).map(|(game, _)| game));
                games.extend(self.unwatch(address, game));
                match games.is_empty() {
                    true => Err("This address watches no such game.".into()),
                    false => Ok(Verdict::Done(format!("You no longer watch {}.", listed(games, "or")))),
                }
            }
            Petition::Standby => Ok(Verdict::Ask(Deed::Standby)),
            Petition::NoStandby => {
                club.journal.standbys.retain(|standby| !standby.address.is(address));
                Ok(Verdict::Done("You will be offered no seats.".into()))
            }
            Petition::Away(dates) => match self.absence(club, address, dates) {
                Ok(absence) if petitioner.is_proven => self.carry_out(club, mailbox, Deed::Away(absence))?.map(Verdict::Done),
                absence => absence.map(|absence| Verdict::Ask(Deed::Away(absence))),
            },
            Petition::Address(new) => match new.parse::<Mailbox>() {
                Ok(new) if new.is(address) => Err("That is your address already.".into()),
                Ok(new) => Ok(Verdict::Ask(Deed::MoveTo(new))),
                Err(_) => Err("The new address is not understood. Write it like this: \"address new@example.org\".".into()),
            },
            Petition::Zone(name) => Zone::meant_by(name).map(|zone| Verdict::Ask(Deed::Zone(zone))).ok_or_else(|| {
                "That time zone is not known. Name a large city in yours, like this: \"zone Europe/Athens\".".into()
            }),
            Petition::Draw(_) => Err("A draw is for one game. Write it in a reply to that game's newest report.".into()),
        })
    }

    fn absence(
        &mut self,
        club: &mut Club<'_>,
        address: &str,
        dates: &str,
    ) -> Result<Absence, String> {
        let zone = self.zone_of(club, address).unwrap_or_else(Zone::utc);
        let absence = Absence::read(dates, club.now, &zone)?;
        self.within_allowance(club, address, absence).map(|_| absence)
    }

    fn joining(&mut self, table: &Table, address: &str, rest: &str) -> Result<Deed, String> {
        let (seat, name) = seat_and_name(&table.seats, rest)?;
        self.free_seat(table, address, seat.as_deref())?;
        Ok(Deed::Join { game: table.name.clone(), seat, name })
    }
}

/// What follows `join GAME`. A word that is nearly a seat is not taken for a name.
fn seat_and_name(seats: &[String], rest: &str) -> Result<(Option<String>, Option<String>), String> {
    let bare = |word: &str| word.trim_matches(|it: char| !it.is_alphanumeric()).to_lowercase();
    let mut words = Vec::from_iter(rest.split_whitespace());
    let found = words
        .iter()
        .enumerate()
        .find_map(|(at, word)| Some((at, seat_among(seats, &bare(word)).ok()?)));
    let seat = found.map(|(at, seat)| (words.remove(at), seats[seat].clone()).1);
    let is_filler = |word: &&str| bare(word).is_empty() || is_among(&bare(word), FILLER);
    let start = words.iter().position(|word| !is_filler(word)).unwrap_or(words.len());
    let end = words.iter().rposition(|word| !is_filler(word)).map_or(start, |last| last + 1);
    let name = words[start..end].join(" ").trim_matches([',', '"', '“', '”', ' ']).to_owned();

    let stem = |text: &str| bare(text).trim_end_matches(|it: char| it.is_ascii_digit()).to_owned();
    let is_like_a_seat = closest(&bare(&name), seats.iter().map(|seat| (seat.as_str(), ())))
        .is_some()
        || seats.iter().any(|seat| stem(seat) == stem(&name) || stem(&name).is_empty());
    if name.is_empty() {
        Ok((seat, None))
    } else if seat.is_none() && is_like_a_seat {
        Err(format!("There is no such seat. The seats are {}.", listed(seats, "and")))
    } else if name.chars().count() > LONGEST_NAME || name.contains(['@', '/']) {
        Err(format!(
            "A name is published, so it may have {LONGEST_NAME} characters and no address or link."
        ))
    } else {
        Ok((seat, Some(name)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seat_and_a_name_come_in_either_order() {
        let read = |rest| seat_and_name(&["greeks".into(), "trojans".into()], rest);
        for rest in
            ["as Greeks, name Red Lion", "greeks Red Lion", "as \"Red Lion\", playing the greeks"]
        {
            assert_eq!(read(rest), Ok((Some("greeks".into()), Some("Red Lion".into()))), "{rest}");
        }
        assert_eq!(read(""), Ok((None, None)));
        assert_eq!(read("as Red Lion"), Ok((None, Some("Red Lion".into()))));
        for rest in ["as greek", "seat 2", "as lion@example.org", &"long".repeat(11)] {
            assert!(read(rest).is_err(), "{rest}");
        }
    }
}
