//! Reading a saved position back.

use serde_json::Value;

use super::{Place, Position, Step};
use crate::engine::{Flaw, decode, require};
use crate::games::gang_warfare::{ClanId, Deck, Player, Setup, StandId};

impl Position {
    /// The rules rely on what this checks, and on nothing else.
    pub fn load(setup: &Setup, saved: &Value) -> Result<Self, Flaw> {
        let position: Self = decode(saved)?;
        let seats = setup.players().count();
        require(position.players.len() == seats, "players", "there must be one for each seat")?;
        require(position.clans.len() == 2 * seats, "clans", "there must be two for each seat")?;
        if let Some(stranger) = stranger(saved, seats) {
            return Err(Flaw::at(".", format!("`{stranger}` belongs to no seat of this game")));
        }

        let is_over = position.verdict.is_some();
        require(position.agenda.is_empty() == is_over, "agenda", "only a finished game has none")?;
        let asks_nobody =
            |step: &Step| matches!(step, Step::SignUp(who) | Step::Council(who) if who.is_empty());
        require(!position.agenda.iter().any(asks_nobody), "agenda", "a step waits for nobody")?;
        let held: usize = position.players.iter().map(|member| usize::from(member.jokers)).sum();
        let jokers = held + usize::from(position.book.deck.jokers);
        require(jokers <= Deck::JOKERS.into(), "book.deck", "there are only two jokers")?;
        let lanes = usize::from(position.book.lanes);
        require((1..=seats).contains(&lanes), "book.lanes", "there is one for each player")?;
        for clan in setup.clans() {
            let path = format!("clans[{}]", clan.index());
            let withdrawn = &position[clan].withdrawn;
            let mut heroes = withdrawn.iter().map(|hero| hero.stand).chain([position[clan].hero]);
            let are_its_men = withdrawn.len() < 3 && heroes.all(|it| clan.men().contains(&it));
            require(are_its_men, &path, "its Hero is not its man")?;
            let is_placed = clan.stands().all(|stand| position.is_well_placed(setup, stand));
            require(is_placed, &path, "one of its stands cannot be where it is")?;
        }
        Ok(position)
    }

    fn is_well_placed(&self, setup: &Setup, id: StandId) -> bool {
        let is_on_table = |stand: StandId| matches!(self[stand].place, Place::At(_));
        match self[id].place {
            Place::Absent | Place::Gone => true,
            Place::At(_) => id.warband().is_none() || setup.arms(id).is_some(),
            Place::Riding(clan) => id.is_man() && !self[id].dead && is_on_table(clan.chariot()),
            Place::Borne(bearer) => id.is_man() && self[id].dead && is_on_table(bearer),
        }
    }
}

/// The first player, clan or stand in `value` that belongs to a seat beyond the last.
pub fn stranger(value: &Value, seats: usize) -> Option<&str> {
    match value {
        Value::String(text) => {
            let clan = text.parse().or_else(|()| text.parse().map(|stand: StandId| stand.clan));
            let player: Player = clan.map(|clan: ClanId| clan.player).or(text.parse()).ok()?;
            (usize::from(player.0) >= seats).then_some(text)
        }
        Value::Array(items) => items.iter().find_map(|item| stranger(item, seats)),
        Value::Object(fields) => fields.values().find_map(|field| stranger(field, seats)),
        _ => None,
    }
}
