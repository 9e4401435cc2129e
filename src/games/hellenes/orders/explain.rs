//! Why something cannot be done, and what to write instead, in a player's words.

use crate::games::hellenes::rules::{Illegal, SideView};
use crate::games::hellenes::{AreaId, CardId, Effect, Theatre, Timing, words};
use crate::orders::Problem;
use crate::page::{counted, listed};

/// How many places a remedy lists.
const MOST_HINTS: usize = 8;

impl SideView<'_> {
    pub fn explain(self, illegal: &Illegal) -> Problem {
        let setup = self.board.setup;
        let (map, tables) = (&setup.map, &setup.tables);
        let within = |place: Option<AreaId>| {
            place.map(|it| format!(" in {}", map.name(it))).unwrap_or_default()
        };
        let (name, title) = (|area| map.name(area), |card| self.title(card));
        let (cause, remedy): (String, String) = match *illegal {
            Illegal::NotHeld => (
                "You have no such card left to play.".into(),
                match &self.secret.hand[..] {
                    [] => "Wait for the next deal.".into(),
                    hand => {
                        format!("You hold {}.", listed(hand.iter().map(|&it| title(it)), "and"))
                    }
                },
            ),
            Illegal::EnemysEvent(card) => (
                format!("The event of {} is {}'s.", title(card), self.side.enemy()),
                other_uses(card),
            ),
            Illegal::Untimely(card) => {
                let time = if setup[card].when == Some(Timing::NewYear) {
                    "at the New Year"
                } else {
                    "in a season"
                };
                (
                    format!("The event of {} can be played only {time}.", title(card)),
                    other_uses(card),
                )
            }
            Illegal::BarredByPeace(card) => (
                format!("The event of {} cannot be played under the Peace of Nicias.", title(card)),
                "In a season, add the order: resume the war. Or play another card.".into(),
            ),
            Illegal::ActionsAtNewYear => (
                "A New Year card gives no actions: it is an event or a sacrifice.".into(),
                "Write it like this: sacrifice my lowest card to Ares".into(),
            ),
            Illegal::SacrificeInSeason => (
                "A card can be sacrificed only at the New Year.".into(),
                "Play it for actions, or as an event.".into(),
            ),
            Illegal::NotAimed(card) => (
                format!("The event of {} takes no place.", title(card)),
                "Leave the place out.".into(),
            ),
            Illegal::BadTarget(card, area) => self.bad_target(card, area),
            Illegal::TooManyTargets(most) => (
                format!(
                    "This event can strike only {} of those.",
                    counted(most.into(), "place", "places")
                ),
                "Name fewer.".into(),
            ),
            Illegal::NoPeace => ("The war is already on.".into(), "Remove the line.".into()),
            Illegal::TurnBegun => (
                "The war can be resumed only at the start of a season's turn.".into(),
                "Put the line after the card of a later season.".into(),
            ),
            Illegal::NoTurn => (
                "There is no turn for this order. A turn follows a card, except at the New Year."
                    .into(),
                "Put it after a line such as: play my highest card for actions".into(),
            ),
            Illegal::NoActions => (
                "You have no action left for this.".into(),
                "Play a higher card for actions, or drop an order. All the moves out of one area \
                 cost one action together."
                    .into(),
            ),
            Illegal::Winter => (
                "In Winter nobody moves, pillages or attacks.".into(),
                "Spend Winter's actions on build, recruit or supply.".into(),
            ),
            Illegal::NotWinter => {
                ("Blocks need supply only in Winter.".into(), "Remove the line.".into())
            }
            Illegal::NoBlocks(what, place) => {
                let is_there = |&area: &AreaId| self.idle(area).any(|it| self.is_of(what, it));
                (
                    format!(
                        "You have no {}{} that can do this. A block moves once in a turn.",
                        words::write(self.board.setup, "sort", &what),
                        within(place)
                    ),
                    self.hint("You have some in", self.stations().filter(is_there)),
                )
            }
            Illegal::NoneLeftToGo(area) => (
                format!("That leaves no block in {} to go.", name(area)),
                "Keep fewer behind.".into(),
            ),
            Illegal::AlreadyThere(area) => (
                format!("Those blocks are already in {}.", name(area)),
                "Name another place. To attack besiegers, write: sally from the city.".into(),
            ),
            Illegal::Shut(area) => (
                match map[area].theatre {
                    Theatre::Persia => {
                        format!("{} is shut while no Persian Aid is in play.", name(area))
                    }
                    _ => format!("{} takes no part in this scenario.", name(area)),
                },
                "Name another place.".into(),
            ),
            Illegal::Truce(area) => (
                format!(
                    "The truce forbids this in {}: in Greece a block keeps to its own people's \
                     friendly provinces, and the seas off their ports.",
                    name(area)
                ),
                "Keep to home territory, or begin the turn with: resume the war".into(),
            ),
            Illegal::Besieged(area) => (
                format!("Your blocks in {} are besieged, and cannot march.", name(area)),
                format!("Sail out, or write: sally from {}", name(area)),
            ),
            Illegal::NoRoute { from, to, by_sea } => (
                format!(
                    "There is no way by {} from {} to {}.",
                    if by_sea { "sea" } else { "land" },
                    name(from),
                    name(to)
                ),
                self.destinations(
                    from,
                    by_sea,
                    if by_sea { tables.moves.fleet } else { tables.moves.foot },
                ),
            ),
            Illegal::Stopped(area) => (
                format!(
                    "Enemy blocks in {} bar the way: a group must stop where it meets them.",
                    name(area)
                ),
                format!("Move to {}, and fight there.", name(area)),
            ),
            Illegal::BadWaypoint(area) => (
                format!("The group would have to stop in {}.", name(area)),
                "Go by another way, or leave out \"via\".".into(),
            ),
            Illegal::TooFar { from, to, needs, range, by_sea } => (
                format!(
                    "The shortest open way by {} from {} to {} is {needs} areas, and this group \
                     moves {range}.",
                    if by_sea { "sea" } else { "land" },
                    name(from),
                    name(to)
                ),
                match needs == range + 1 {
                    true => format!(
                        "Add \", forced\" to try for one more, on a die of {} or more.",
                        tables.forced_march
                    ),
                    false => self.destinations(from, by_sea, range),
                },
            ),
            Illegal::FleetsAshore => ("Fleets cannot march.".into(), "Write sail.".into()),
            Illegal::NoTransport(area) => (
                format!(
                    "No fleet of this group in {} can carry them: a fleet carries one block with \
                     fewer steps than itself.",
                    name(area)
                ),
                "Take larger fleets or smaller blocks.".into(),
            ),
            Illegal::TroopsAtSea => {
                ("Land blocks cannot end a move at sea.".into(), "Sail them to a province.".into())
            }
            Illegal::NotABase(area) => (
                format!("{} is not a city of yours with no enemy before it.", name(area)),
                "Name another city, or none.".into(),
            ),
            Illegal::NothingToBuild(what, place) => (
                format!(
                    "There are no {} to build{}. A block is built in a friendly city of its own \
                     people, and a fleet in a port. Rebels need war, and Persia's blocks its aid.",
                    words::write(self.board.setup, "sort", &what),
                    within(place)
                ),
                "Name another kind or city, or write just: build".into(),
            ),
            Illegal::NothingDamaged(what, place) => (
                format!(
                    "You have no damaged {}{} in a friendly city of their own people.",
                    words::write(self.board.setup, "sort", &what),
                    within(place)
                ),
                "For a new block, write recruit.".into(),
            ),
            Illegal::NothingToPillage => (
                format!(
                    "You can pillage nowhere. It takes {} that began the turn in an enemy \
                     province, once a year.",
                    counted(tables.pillagers.into(), "block", "blocks")
                ),
                "Move there now, and pillage next season.".into(),
            ),
            Illegal::NotEnemyLand(area) => (
                format!("{} is not held by {}.", name(area), self.side.enemy()),
                "Pillage an enemy province.".into(),
            ),
            Illegal::Pillaged(area) => (
                format!("{} has been pillaged this year.", name(area)),
                "Pillage another province, or wait for the New Year.".into(),
            ),
            Illegal::Defended(area) => {
                (format!("The enemy is in the field in {}.", name(area)), "Beat it first.".into())
            }
            Illegal::FewPillagers(area) => (
                format!(
                    "Pillage takes {} in {} that have not moved this turn.",
                    counted(tables.pillagers.into(), "block", "blocks"),
                    name(area)
                ),
                "Move there now, and pillage next season.".into(),
            ),
            Illegal::Supplied(area) => {
                (format!("{} is already supplied.", name(area)), "Remove the line.".into())
            }
            Illegal::NotBesieged(area) => (
                format!("You have no blocks besieged in {}.", name(area)),
                "Blocks in the field move and fight without a sally.".into(),
            ),
            Illegal::NoSiege(area) => (
                format!(
                    "You do not besiege {}. A city cannot be assaulted on the turn of arrival.",
                    name(area)
                ),
                "Move there now, and assault next season.".into(),
            ),
        };
        Problem::new(cause, remedy)
    }

    /// `14 (Plague)`.
    pub fn title(self, card: CardId) -> String {
        format!("{card} ({})", self.board.setup[card].name)
    }

    fn bad_target(self, card: CardId, area: AreaId) -> (String, String) {
        let (map, effect) = (&self.board.setup.map, self.board.setup[card].effect);
        let rule = match effect {
            Effect::Revolt(region) => format!(
                "a tributary city that Athens holds with no block, in {} or a region where Sparta \
                 holds a city, as Persian Aid allows",
                &map[region]
            ),
            Effect::Plague => "a province with enemy blocks".into(),
            _ => "a small city that is not yours, with no enemy block".into(),
        };
        let targets = map.ids().filter(|&it| self.board.is_target(self.side, effect, it));
        let cause =
            format!("Card {} cannot strike {}. It needs {rule}.", self.title(card), map.name(area));
        (cause, self.hint("It can strike", targets))
    }

    fn destinations(self, from: AreaId, by_sea: bool, range: u8) -> String {
        let reach = match by_sea {
            true => self.board.voyages(self.side, from, range),
            false => self.board.marches(self.side, from, range),
        };
        let mut areas: Vec<AreaId> = reach.areas().map(|(area, _)| area).collect();
        areas.reverse();
        let other = if by_sea { "" } else { " To go by sea, write sail." };
        self.hint("It can reach", areas.into_iter()) + other
    }

    fn hint(self, opening: &str, areas: impl Iterator<Item = AreaId>) -> String {
        let mut names: Vec<&str> = areas.map(|area| self.board.setup.map.name(area)).collect();
        if names.len() > MOST_HINTS {
            names.truncate(MOST_HINTS);
            names.push("others");
        }
        match names.is_empty() {
            true => "Give another order.".into(),
            false => format!("{opening} {}.", listed(names, "and")),
        }
    }
}

fn other_uses(card: CardId) -> String {
    format!("Write: play {card} for actions. Or at the New Year: sacrifice {card} to Ares")
}
