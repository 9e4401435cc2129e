//! Tribute (14.1.3), the price of Persian gold (13.1), and the victory check (14.2).

use super::{Board, BoardMut};
use crate::games::hellenes::{Deed, Effect, Ending, Event, Finish, Level, Side, Standing};

const MAJOR: i16 = 10;
const MINOR: i16 = 5;

/// The prestige that it takes to offer peace, and what the offer costs.
const OFFER: (i16, i16) = (10, 2);
const OFFER_WITH_FACTION: (i16, i16) = (5, 1);

impl Board<'_> {
    /// The lead at which the enemy capitulates.
    pub const DECISIVE_LEAD: i16 = 15;

    /// Who is ahead on the track, and by how much.
    pub fn standing(self) -> (Side, i16) {
        let side = if self.position.prestige < 0 { Side::Sparta } else { Side::Athens };
        (side, self.position.lead(side))
    }

    /// The prestige that it takes to offer peace at the next victory check, and its price.
    pub fn peace_terms(self) -> (i16, i16) {
        if self.in_play(Effect::PeaceFaction) > 0 { OFFER_WITH_FACTION } else { OFFER }
    }

    /// A side's lead at the next victory check if nothing changes, while there is one to come.
    pub fn coming_lead(self, side: Side) -> Option<i16> {
        let income = |side| {
            let gold = if side == Side::Sparta { self.in_play(Effect::PersianAid) } else { 0 };
            self.tribute(side).1.cast_signed() - i16::from(gold)
        };
        let lead = self.position.lead(side).saturating_add(income(side) - income(side.enemy()));
        (self.position.year > self.setup.last_year).then_some(lead)
    }

    /// How the game would be judged if it ended now in this way.
    pub fn ending(self, finish: Finish) -> Ending {
        let (side, lead) = self.standing();
        Ending::at(finish, side, lead)
    }
}

impl Ending {
    /// How a game is judged that ends in this way while `side` has this `lead`.
    pub fn at(finish: Finish, side: Side, lead: i16) -> Self {
        let level = match lead {
            _ if finish == Finish::Capitulation => Level::Decisive,
            MAJOR.. => Level::Major,
            MINOR.. => Level::Minor,
            _ => Level::Draw,
        };
        Self { finish, level, winner: (level != Level::Draw).then_some(side) }
    }
}

impl BoardMut<'_> {
    pub(super) fn collect_tribute(&mut self) {
        for side in Side::BOTH {
            let board = Board::new(self.setup, self.position);
            let (sum, paid) = board.tribute(side);
            if sum > 0 {
                self.log.tell(|| Event::Tribute {
                    side,
                    cities: board.tributaries(side).collect(),
                    sum,
                    paid,
                });
            }
            if paid > 0 {
                self.award(side, paid.cast_signed(), Deed::Tribute);
            }
        }
        let aid = self.board().in_play(Effect::PersianAid);
        if aid > 0 {
            self.award(Side::Sparta, -i16::from(aid), Deed::PersianGold);
        }
    }

    pub(super) fn check_victory(&mut self) -> Option<Ending> {
        let finish = if self.board().standing().1 >= Board::DECISIVE_LEAD {
            Some(Finish::Capitulation)
        } else {
            self.makes_peace().then_some(Finish::Peace)
        };
        self.withdraw(Effect::PeaceFaction);
        finish.map(|finish| self.board().ending(finish))
    }

    /// An offer can end the war, so it is made only on a standing order.
    fn makes_peace(&mut self) -> bool {
        let ((side, lead), (least, price)) = (self.board().standing(), self.board().peace_terms());
        let read = |order| match order {
            Standing::OfferPeace(least) => Some(least),
            _ => None,
        };
        let is_content = |wanted: u8| lead >= wanted.into();
        if lead < least {
            return false;
        }
        let ruling = self.ruling(side, None, None, read);
        if !self.follow(ruling).is_some_and(is_content) {
            let instead = format!("offer peace at {least}");
            self.by_default(ruling, None, "could have offered peace, and did not", &instead);
            return false;
        }
        self.award(side, -price, Deed::PeaceOffer);
        let dice = Side::BOTH.map(|roller| self.die(format_args!("{roller}'s die for peace")));
        let level = lead - price;
        let accepted = i16::from(dice[0] + dice[1]) < level;
        self.log.tell(|| Event::PeaceOffered { side, level, dice, accepted });
        accepted
    }
}
