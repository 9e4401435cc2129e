//! Doing what somebody has asked of the club, in every game that it touches. Each deed may be done
//! twice, since a run that dies reads its mail again.

use super::Round;
use super::games::Place;
use crate::host::Result;
use crate::mail::absence::Absence;
use crate::mail::club::{Club, Standby, Standing};
use crate::mail::deed::Deed;
use crate::mail::index::Clue;
use crate::mail::notes::club::Reply;
use crate::orders::fold;
use crate::page::counted;
use crate::referee::Zone;
use crate::report::Mailbox;

const MOST_STANDBYS: usize = 200;

impl Round<'_> {
    /// Gives what to tell the one who asked: that it is done, or why not.
    pub(super) fn carry_out(
        &mut self,
        club: &mut Club<'_>,
        who: &Mailbox,
        deed: Deed,
    ) -> Result<Result<String, String>> {
        let address = who.address();
        Ok(match deed {
            Deed::Join { game, seat, name } => {
                self.table(&game).and_then(|table| self.join(club, &table, who.clone().named(name.as_deref()), seat.as_deref()))
            }
            Deed::Leave(game) => self.table(&game).and_then(|table| self.leave(&table, address)),
            Deed::Watch(game) => self.table(&game).and_then(|table| self.watch(club, &table, who)),
            Deed::Standby => stand_by(club, who),
            Deed::Away(absence) => self.within_allowance(club, address, absence).map(|left| {
                let (now, absences) = (club.now, &mut club.member(address).absences);
                absences.retain(|it| *it != absence && !it.is_forgotten(now));
                absences.push(absence);
                self.games.each(self.playing(address), |game| game.note_absence(address, absence));
                format!(
                    "You are away {}. Your deadlines in that time will wait, in all your games, and the \
                     other players are told. You may still send orders. You have {} of absence left.",
                    absence.dates(now),
                    counted(left, "day", "days")
                )
            }),
            Deed::Zone(zone) => {
                club.member(address).zone = Some(zone.clone());
                self.games.each(self.playing(address), |game| game.change_destination(address, |it| it.zone = Some(zone.clone())));
                self.each_lobby(|sign_up| sign_up.seat_of(address).inspect(|seat| sign_up.set_zone(seat, zone.clone())).is_some());
                Ok(format!("From the next turn on, your reports tell the time in {}.", zone.name()))
            }
            Deed::MoveTo(new) => {
                let standing = if self.knows(club, &new) { Standing::Known } else { Standing::Stranger };
                let mut question = Reply::default();
                question.ask(Deed::MoveFrom(address.into()));
                match club.answer(&new, standing, question)? {
                    true => Ok("A question has gone to the new address. Your games move when you confirm from there.".into()),
                    false => Err("Nothing can be sent to the new address now. If the club has written to it before, \
                                  reply to that mail from there. Then ask again, or else ask the umpire."
                        .into()),
                }
            }
            Deed::MoveFrom(old) => Ok(self.move_player(club, &old, who)),
        })
    }

    /// The unfinished games in which `address` may have a seat.
    pub(super) fn playing(&self, address: &str) -> Vec<Place> {
        let unfinished = self.games.places(|summary| !summary.is_over);
        let mut places = self.games.pointed_to([Clue::Player(address)]);
        places.retain(|place| unfinished.contains(place));
        places
    }

    pub(super) fn zone_of(&mut self, club: &mut Club<'_>, address: &str) -> Option<Zone> {
        club.member(address).zone.clone().or_else(|| {
            self.playing(address).into_iter().find_map(|place| {
                self.games.with(place, |game| {
                    Ok(game.seats_of(address).iter().find_map(|it| game.post.zone(it)))
                })?
            })
        })
    }

    /// How many days would be left.
    pub(super) fn within_allowance(
        &self,
        club: &mut Club<'_>,
        address: &str,
        absence: Absence,
    ) -> Result<usize, String> {
        let (days, most) =
            (absence.busiest_year(&club.member(address).absences), self.account.rules.holidays);
        most.checked_sub(days).ok_or_else(|| {
            format!(
                "That would make {days} days away in one year, and the club allows {most}. Name an \
                 earlier day, or ask for more in a reply to a report, with \"press umpire:\"."
            )
        })
    }

    /// Gives the names of the games. With no `name`, it is all that the address watches.
    pub(super) fn unwatch(&mut self, address: &str, name: &str) -> Vec<String> {
        let mut names = Vec::new();
        self.games.each(self.games.pointed_to([Clue::Watcher(address)]), |game| {
            if name.is_empty() || fold(name) == fold(&game.state().game) {
                game.unwatch(address);
                names.push(game.state().game.clone());
            }
            Ok(())
        });
        names
    }

    /// The allowance goes with the player, and is not renewed.
    fn move_player(&mut self, club: &mut Club<'_>, old: &str, new: &Mailbox) -> String {
        let before = club.journal.members.get(&old.to_lowercase());
        let (absences, zone) =
            before.map(|it| (it.absences.clone(), it.zone.clone())).unwrap_or_default();
        let member = club.member(new.address());
        member.absences.extend(absences);
        member.zone = member.zone.take().or(zone);

        self.games.each(self.playing(old), |game| {
            game.change_destination(old, |it| it.address = Some(new.to_string()))
        });
        self.games.each(self.games.pointed_to([Clue::Watcher(old)]), |game| {
            game.journal
                .watchers
                .iter_mut()
                .filter(|it| it.is(old))
                .for_each(|it| *it = new.clone());
            Ok(())
        });
        self.each_lobby(|sign_up| {
            let own = sign_up.players().find(|(_, player)| player.is(old));
            let moved = own.map(|(seat, player)| (seat.clone(), new.clone().named(player.name())));
            moved.map(|(seat, player)| sign_up.seat(&seat, player, None)).is_some()
        });
        let standbys = club.journal.standbys.iter_mut().map(|standby| &mut standby.address);
        let watchers = club.journal.early_watchers.iter_mut().map(|(_, watcher)| watcher);
        standbys.chain(watchers).filter(|it| it.is(old)).for_each(|it| *it = new.clone());
        "Your games have moved to this address, and the newest report of each is on its way.".into()
    }
}

fn stand_by(club: &mut Club<'_>, who: &Mailbox) -> Result<String, String> {
    let standbys = &mut club.journal.standbys;
    if !standbys.iter().any(|standby| standby.address.is(who.address())) {
        if standbys.len() >= MOST_STANDBYS {
            return Err(format!(
                "The club has {MOST_STANDBYS} standbys, and takes no more. Try again later."
            ));
        }
        standbys.push(Standby { address: who.clone(), offers: Vec::new() });
    }
    Ok("You are a standby, and will be offered an abandoned seat. To stop, write \"standby off\"."
        .into())
}
