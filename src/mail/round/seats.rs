//! Filling seats: in open games, and in those that players have abandoned.

use std::path::{Path, PathBuf};

use chrono::TimeDelta;

use super::Round;
use super::games::Place;
use crate::host::{Lobby, Opening, SignUp};
use crate::mail::club::Club;
use crate::mail::deed::Deed;
use crate::mail::event::{Event, Kind};
use crate::mail::index::Clue;
use crate::mail::notes::club::Reply;
use crate::orders::fold;
use crate::page::listed;
use crate::referee::how_long;
use crate::report::Mailbox;

/// How long one standby has before the next is asked too.
const OFFER_LIFE: TimeDelta = TimeDelta::days(3);
/// Of each kind of game, in one answer to `list`.
const MOST_LISTED: usize = 50;
const TROUBLE: &str =
    "That game cannot be opened just now. The umpire has been told. Ask again later.";

/// An unfinished game, as somebody who has no seat in it sees it.
pub struct Table {
    pub name: String,
    pub seats: Vec<String>,
    free: Vec<String>,
    stage: Stage,
}

enum Stage {
    Open(PathBuf),
    Begun(Place),
}

impl Round<'_> {
    fn lobbies(&self) -> impl Iterator<Item = (&PathBuf, Lobby)> {
        self.games.lobbies.iter().filter_map(|path| Some((path, Lobby::read(path).ok()?)))
    }

    /// The unfinished game of this name.
    pub(super) fn table(&mut self, name: &str) -> Result<Table, String> {
        let is_named = |game: &str| fold(game) == fold(name);
        if let Some((path, lobby)) = self.lobbies().find(|(_, lobby)| is_named(&lobby.game)) {
            let Lobby { game: name, seats, vacant: free, .. } = lobby;
            return Ok(Table { name, seats, free, stage: Stage::Open(path.clone()) });
        }
        let Some(&place) = self.games.places(|it| !it.is_over && is_named(&it.game)).first() else {
            let cause = match self.games.summaries().find(|(_, it)| is_named(&it.game)) {
                Some((_, it)) => format!("The game ended with turn {}.", it.turn),
                None => "No game has that name.".into(),
            };
            return Err(format!("{cause} To see the others, write \"list\"."));
        };
        let table = self.games.with(place, |game| {
            let (name, seats) =
                (game.state().game.clone(), game.state().seats.keys().cloned().collect());
            Ok((!game.is_stopped()).then(|| Table {
                name,
                seats,
                free: game.free_seats(),
                stage: Stage::Begun(place),
            }))
        });
        table.flatten().ok_or_else(|| TROUBLE.into())
    }

    pub(super) fn list_games(&self, reply: &mut Reply) {
        let open = self.lobbies().map(
            |(_, Lobby { game, title, rules, pace_hours, seats, vacant, .. })| {
                let pace = pace_hours.map(|hours| {
                    format!(", with {} for each turn", how_long(TimeDelta::hours(hours.into())))
                });
                let room = listed(&vacant, "and");
                format!(
                    "{game}: {title} ({rules}), for {} players{}. Free: {room}.",
                    seats.len(),
                    pace.unwrap_or_default()
                )
            },
        );
        let running = || self.games.summaries().map(|(_, it)| it).filter(|it| !it.is_over);
        let free = running().filter(|it| !it.free.is_empty());
        let free = free.map(|it| {
            format!(
                "{}: {}, at turn {}. Free: {}.",
                it.game,
                it.rules,
                it.turn,
                listed(&it.free, "and")
            )
        });
        let running =
            running().map(|it| format!("{}: {}, at turn {}.", it.game, it.rules, it.turn));
        let few = |mut lines: Vec<String>| {
            let more = lines.split_off(lines.len().min(MOST_LISTED)).len();
            lines.extend((more > 0).then(|| format!("And {more} more.")));
            lines
        };
        reply.list(few(open.collect()), few(free.collect()), few(running.collect()));
    }

    fn seat_at(&mut self, table: &Table, address: &str) -> Result<Option<String>, String> {
        let seat = match &table.stage {
            Stage::Open(path) => self.sign_up(path).map(|sign_up| sign_up.seat_of(address)),
            Stage::Begun(place) => self.games.with(*place, |game| Ok(game.seats_of(address).pop())),
        };
        seat.ok_or_else(|| TROUBLE.into())
    }

    /// The seat that the player would get.
    pub(super) fn free_seat(
        &mut self,
        table: &Table,
        address: &str,
        wanted: Option<&str>,
    ) -> Result<String, String> {
        let Table { name, free, .. } = table;
        if let Some(seat) = self.seat_at(table, address)? {
            return Err(format!("You have the seat {seat} in {name} already."));
        }
        let seat = free.iter().find(|seat| wanted.is_none_or(|wanted| wanted == *seat));
        seat.cloned().ok_or_else(|| match free.is_empty() {
            true => format!("No seat is free in {name}."),
            false => format!("That seat in {name} is taken. Ask for {}.", listed(free, "or")),
        })
    }

    pub(super) fn join(
        &mut self,
        club: &mut Club<'_>,
        table: &Table,
        player: Mailbox,
        wanted: Option<&str>,
    ) -> Result<String, String> {
        let (address, name) = (player.address().to_owned(), &table.name);
        let (seat, zone) = (self.free_seat(table, &address, wanted)?, self.zone_of(club, &address));
        let next = match &table.stage {
            Stage::Open(path) => {
                let mut sign_up = self.sign_up(path).ok_or(TROUBLE)?;
                sign_up.seat(&seat, player, zone);
                let event = Event::new(Kind::Accepted, "A new player has the seat.");
                self.games.log.add(Event {
                    game: Some(name.clone()),
                    seat: Some(seat.clone()),
                    ..event
                });
                self.commit(sign_up).ok_or(TROUBLE)?
            }
            Stage::Begun(place) => {
                self.games
                    .with(*place, |game| game.seat_player(&seat, player, zone))
                    .ok_or(TROUBLE)?;
                club.journal.standbys.retain(|standby| !standby.address.is(&address));
                Stage::Begun(*place)
            }
        };
        let news = match next {
            Stage::Open(_) => "It starts when it is full, and you will then get your first report.",
            Stage::Begun(place) => {
                self.share_absences(club, place);
                "Your first report is on its way."
            }
        };
        Ok(format!("You have the seat {seat} in {name}. {news}"))
    }

    /// A player may be away already when a game begins.
    fn share_absences(&mut self, club: &Club<'_>, place: Place) {
        self.games.each(vec![place], |game| {
            let members = club.journal.members.iter();
            let mut absences =
                members.flat_map(|(address, it)| it.absences.iter().map(move |&it| (address, it)));
            absences.try_for_each(|(address, absence)| game.note_absence(address, absence))
        });
    }

    pub(super) fn leaving(&mut self, table: &Table, address: &str) -> Result<Deed, String> {
        match (self.seat_at(table, address)?, &table.stage) {
            (None, _) => Err(format!("You have no seat in {}.", table.name)),
            (Some(_), Stage::Begun(_)) => {
                Err("That game has begun. To give it up, reply to its report with \"resign\"."
                    .into())
            }
            (Some(_), Stage::Open(_)) => Ok(Deed::Leave(table.name.clone())),
        }
    }

    pub(super) fn leave(&mut self, table: &Table, address: &str) -> Result<String, String> {
        self.leaving(table, address)?;
        self.each_lobby(|sign_up| {
            let seat = sign_up.seat_of(address).filter(|_| sign_up.lobby.game == table.name);
            seat.inspect(|seat| sign_up.unseat(seat)).is_some()
        });
        Ok(format!("You have left {}.", table.name))
    }

    pub(super) fn watch(
        &mut self,
        club: &mut Club<'_>,
        table: &Table,
        watcher: &Mailbox,
    ) -> Result<String, String> {
        let (name, early) = (&table.name, &mut club.journal.early_watchers);
        match table.stage {
            Stage::Open(_) if early.contains(&(name.clone(), watcher.clone())) => {}
            Stage::Open(_) => early.push((name.clone(), watcher.clone())),
            Stage::Begun(place) => {
                if !self.games.with(place, |game| game.watch(watcher.clone())).ok_or(TROUBLE)? {
                    return Err(format!("There is no room for another watcher of {name}."));
                }
            }
        }
        Ok(format!(
            "You will get the spectators' report of each turn of {name}. To stop, write \"unwatch\"."
        ))
    }

    pub(super) fn waits_in_a_lobby(&mut self, address: &str) -> bool {
        let paths = self.games.lobbies.clone();
        paths.iter().any(|path| self.sign_up(path).is_some_and(|it| it.seat_of(address).is_some()))
    }

    /// `job` says whether it has changed the open game.
    pub(super) fn each_lobby(&mut self, mut job: impl FnMut(&mut SignUp) -> bool) {
        for path in self.games.lobbies.clone() {
            let changed =
                self.sign_up(&path).and_then(|mut sign_up| job(&mut sign_up).then_some(sign_up));
            changed.and_then(|sign_up| self.commit(sign_up));
        }
    }

    fn sign_up(&mut self, path: &Path) -> Option<SignUp> {
        let failed = |error| {
            self.games.report_failure(path, &error);
            self.games.lobbies.retain(|lobby| lobby != path);
        };
        SignUp::open(path, &self.settings.key).map_err(failed).ok()
    }

    fn commit(&mut self, sign_up: SignUp) -> Option<Stage> {
        let (path, game) = (sign_up.terms.folder.clone(), Some(sign_up.lobby.game.clone()));
        match sign_up
            .commit(self.settings)
            .map_err(|it| self.games.report_failure(&path, &it))
            .ok()?
        {
            Opening::Waiting(_) => Some(Stage::Open(path)),
            Opening::Started(_) => {
                self.games.log.add(Event {
                    game,
                    ..Event::new(Kind::Played, "The game is full, and starts.")
                });
                self.games.add(path).map(Stage::Begun)
            }
        }
    }

    /// Finishes a start that was cut short, and reports any open game that is damaged.
    pub(super) fn start_full_lobbies(&mut self) {
        for path in self.games.lobbies.clone() {
            if !Lobby::read(&path).is_ok_and(|lobby| !lobby.vacant.is_empty()) {
                self.sign_up(&path).and_then(|sign_up| self.commit(sign_up));
            }
        }
    }

    pub(super) fn seat_early_watchers(&mut self) {
        self.with_club(|round, club| {
            for (name, watcher) in std::mem::take(&mut club.journal.early_watchers) {
                let places = round.games.places(|game| game.game == name && !game.is_over);
                if places.is_empty() && round.lobbies().any(|(_, lobby)| lobby.game == name) {
                    club.journal.early_watchers.push((name, watcher.clone()));
                }
                round.games.each(places, |game| game.watch(watcher.clone()).map(drop));
            }
            Ok(())
        });
    }

    /// Each seat goes down the list of standbys, and a standby has one offer at a time.
    pub(super) fn offer_abandoned_seats(&mut self) {
        self.with_club(|round, club| {
            let (now, games) = (club.now, &round.games);
            let seats = games
                .summaries()
                .flat_map(|(place, game)| game.abandoned.iter().map(move |it| (place, game, it)));
            let seats = Vec::from_iter(
                seats.map(|(place, game, seat)| (format!("{} {seat}", game.id), place, game, seat)),
            );
            for standby in &mut club.journal.standbys {
                standby.offers.retain(|(offered, _)| seats.iter().any(|(key, ..)| key == offered));
            }
            for (key, place, game, seat) in seats {
                let standbys = &mut club.journal.standbys;
                let is_live = |offer: &(String, _)| now - offer.1 < OFFER_LIFE;
                if standbys
                    .iter()
                    .flat_map(|it| &it.offers)
                    .any(|offer| offer.0 == key && is_live(offer))
                {
                    continue;
                }
                let next = standbys.iter_mut().find(|standby| {
                    let address = standby.address.address();
                    standby.offers.iter().all(|offer| offer.0 != key && !is_live(offer))
                        && round.account.rules.admits(address)
                        && !games.pointed_to([Clue::Player(address)]).contains(&place)
                });
                if let Some(standby) = next {
                    standby.offers.push((key, now));
                    let address = standby.address.clone();
                    club.write(&address, Reply::offer(&game.game, &game.rules, game.turn, seat))?;
                }
            }
            Ok(())
        });
    }
}
