//! The combat deck, jokers and divine intervention (2.1, 11).

use super::{Act, Board, BoardMut, Illegal, Legal, require};
use crate::games::gang_warfare::event::{Exit, Gait, HonourCause, JokerUse};
use crate::games::gang_warfare::geometry::{Pose, STRIDE};
use crate::games::gang_warfare::position::{Cause, Hit};
use crate::games::gang_warfare::setup::Omen;
use crate::games::gang_warfare::{Card, Deck, Event, Player, StandId, Step};

impl Board<'_> {
    pub fn holds_joker(self, player: Player) -> bool {
        self.position[player].jokers > 0
    }

    /// The combat deck with its discards back in: all but the held jokers and the cards of the
    /// melee in hand.
    pub fn reshuffled(self) -> Deck {
        let held: u8 = self.position.players.iter().map(|member| member.jokers).sum();
        let full = Deck::full(Deck::JOKERS - held);
        let mut deck = full;
        let hands = self.position.book.melee.bouts.iter().flat_map(|bout| &bout.cards);
        hands.flatten().for_each(|&card| deck.cards.remove(card));
        if deck.cards.count() == 0 { full } else { deck }
    }

    pub fn invoke(self, hero: StandId, joker: bool) -> Legal<Act> {
        require(self.is_active(hero), Illegal::Gone(hero))?;
        require(self.is_hero(hero), Illegal::NotHero(hero))?;
        require(!self.position[hero].invoked, Illegal::InvokedBefore(hero))?;
        Ok(Act::Invoke { hero, joker })
    }

    /// Whether a card of the gods does good or harm, if it does either.
    pub fn is_favour(self, card: Card) -> Option<bool> {
        self.setup.charts.divine_intervention.get(&card).map(|omen| match omen {
            Omen::Honour(points) => points.at(self.position.book.scale) >= 0,
            Omen::Gift(_) => true,
            Omen::Wound => false,
        })
    }

    /// Leaving the field by a joker, which may be done even from a melee.
    pub fn quit(self, fighter: StandId) -> Legal<Act> {
        require(self.is_active(fighter), Illegal::Gone(fighter))?;
        require(self.holds_joker(fighter.clan.player), Illegal::NoJoker)?;
        Ok(Act::Quit(fighter))
    }

    /// Where a joker takes a fighter from a melee: up to 3 strides, and out of all contact.
    pub fn refuge(self, fighter: StandId) -> Legal<Pose> {
        require(self.is_active(fighter), Illegal::Gone(fighter))?;
        require(self.holds_joker(fighter.clan.player), Illegal::NoJoker)?;
        let foe = self.opponents(fighter).next().and_then(|foe| self.base(foe));
        let (foe, base) = foe.zip(self.base(fighter)).ok_or(Illegal::NotEngaged(fighter))?;
        let ways = [0, 30, -30, 60, -60, 90, -90].map(|slant| foe.bearing(&base).turned(slant));
        let ends = ways
            .into_iter()
            .rev()
            .filter_map(|way| self.shove(self.element(fighter), way, 3 * STRIDE));
        let free = ends.filter(|(end, _)| self.foes_touching(fighter.clan, *end).next().is_none());
        free.max_by_key(|&(_, length)| length)
            .map(|(end, _)| end.pose)
            .ok_or(Illegal::Blocked(fighter))
    }
}

impl BoardMut<'_> {
    /// Draws from the combat deck. A joker goes to the drawer's player, and gives `None`.
    fn draw_once(&mut self, drawer: StandId, purpose: &str) -> Option<Card> {
        if self.position.book.deck.is_empty() {
            self.position.book.deck = self.board().reshuffled();
            self.tell(|_| Event::Reshuffled);
        }
        let (setup, figure) = (self.setup, self.position.figure(drawer));
        let title = std::fmt::from_fn(|formatter| formatter.write_str(&setup.title(figure)));
        let card =
            self.position.book.deck.draw(self.dice, format_args!("{purpose} card for {title}"));
        if card.is_none() {
            let player = drawer.clan.player;
            self.position[player].jokers += 1;
            self.tell(|_| Event::JokerDrawn { player });
        }
        card
    }

    /// Draws until a card that is no joker comes (11.1).
    pub(super) fn draw(&mut self, drawer: StandId, purpose: &str) -> Card {
        loop {
            if let Some(card) = self.draw_once(drawer, purpose) {
                self.position[drawer.clan.player].luck.count(card);
                return card;
            }
        }
    }

    /// Draws the additional card that a joker pays for (11.1).
    pub(super) fn buy_card(&mut self, drawer: StandId, purpose: &str) -> Card {
        let card = self.draw(drawer, purpose);
        self.play_joker(
            drawer.clan.player,
            JokerUse::ExtraCard(self.position.figure(drawer), card),
        );
        card
    }

    pub(super) fn play_joker(&mut self, player: Player, purpose: JokerUse) {
        self.position[player].jokers -= 1;
        self.tell(|_| Event::JokerPlayed { player, purpose });
    }

    /// Puts a question to each player who holds a joker, in the order of their seats.
    pub(super) fn ask_joker_holders(&mut self, question: fn(Player) -> Step) {
        let holders = self.setup.players().filter(|&player| self.board().holds_joker(player));
        let questions = Vec::from_iter(holders.map(question));
        self.position.agenda.extend(questions.into_iter().rev());
    }

    /// With `joker`, a card that brings no favour is replaced if the player can buy another.
    pub(super) fn invoke(&mut self, hero: StandId, joker: bool) {
        self.position[hero].invoked = true;
        let mut card = self.draw_once(hero, "divine");
        let may_buy = joker && self.board().holds_joker(hero.clan.player);
        let spurned = card.filter(|&card| may_buy && self.board().is_favour(card) != Some(true));
        if spurned.is_some() {
            card = Some(self.buy_card(hero, "divine"));
        }
        self.tell(|it| Event::Invoked { hero: it.figure(hero), card, spurned });
        match card.and_then(|card| self.setup.charts.divine_intervention.get(&card)) {
            Some(&Omen::Honour(points)) => self.honour(hero.clan, points, HonourCause::Gods),
            Some(&Omen::Gift(gift)) => self.position[hero].gift = Some(gift),
            Some(Omen::Wound) => {
                let hit = Hit { victim: hero, by: None, cause: Cause::Gods };
                self.position.agenda.push(Step::Hit(hit));
            }
            None => {}
        }
    }

    pub(super) fn quit(&mut self, fighter: StandId) {
        self.play_joker(fighter.clan.player, JokerUse::LeaveField(self.position.figure(fighter)));
        self.leave_table(self.board().element(fighter), Exit::Joker);
    }

    pub(super) fn escape(&mut self, fighter: StandId, to: Option<Pose>) {
        self.play_joker(fighter.clan.player, JokerUse::Escape(self.position.figure(fighter)));
        if let Some(to) = to {
            self.shift(self.board().element(fighter), Gait::Escape, to);
        }
    }
}
