//! The position: the Herald's ledger, the table and the agenda. All of it is public.

mod clan;
mod load;
mod step;

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

pub use self::clan::{Armour, Clan, Place, Record, SlainHero, Stand, WithdrawnHero};
pub use self::load::stranger;
pub use self::step::{Bout, Cause, Duel, Hit, Impact, Melee, Step};
use super::geometry::{Mm, Size};
use super::setup::{DEPTH, LANE, Scale};
use super::{Card, ClanId, Deck, Figure, Man, Player, Setup, StandId};
use crate::engine::is_default;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Position {
    /// What remains to be done, with the next step last. It is empty when the game is over.
    pub agenda: Vec<Step>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub verdict: Option<Verdict>,
    /// The book being played, or during a sign-up the last one. Its number is 0 before the first.
    pub book: Book,
    /// Every session so far that has ended.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub annals: Vec<BookResult>,
    pub players: Vec<Member>,
    /// By [`ClanId::index`].
    pub clans: Vec<Clan>,
}

/// One raid or battle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Book {
    pub number: u8,
    pub scale: Scale,
    /// One for each player in it.
    pub lanes: u8,
    /// The last round to have begun.
    pub round: u16,
    /// The round after which the next council is held.
    pub council_after: u16,
    /// The combat deck.
    pub deck: Deck,
    /// The last round's order of play.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub sequence: Vec<(ClanId, Card)>,
    /// Who has challenged whom.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub challenges: Vec<[StandId; 2]>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub duel: Option<Duel>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub melee: Melee,
    /// Whether a class 4 Hero has died in normal combat.
    #[serde(default, skip_serializing_if = "is_default")]
    pub champion_slain: bool,
}

/// A seat's standing with the Herald.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Member {
    pub status: Status,
    #[serde(skip_serializing_if = "is_default")]
    pub jokers: u8,
    /// The sessions for which the player was fined.
    #[serde(skip_serializing_if = "is_default")]
    pub absences: u8,
    /// Whether the player agreed at the last council to end the book.
    #[serde(skip_serializing_if = "is_default")]
    pub truce: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub luck: CardTally,
}

/// How the combat deck has treated a player. No rule reads it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CardTally {
    pub cards: u32,
    /// Those that were a jack or better.
    pub high: u32,
}

impl CardTally {
    pub fn count(&mut self, card: Card) {
        self.cards = self.cards.saturating_add(1);
        self.high = self.high.saturating_add((!card.is_number()).into());
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    /// Nobody has yet joined in this seat.
    #[default]
    Vacant,
    /// In this book, or signed up for the next.
    Playing,
    /// Playing, but only until the next council.
    Withdrawing,
    Withdrawn,
    /// Enrolled, but not in this book.
    Away,
    /// Has left the saga, and may join it again.
    Left,
}

impl Status {
    pub fn is_enrolled(self) -> bool {
        !matches!(self, Self::Vacant | Self::Left)
    }
}

/// A session in the Herald's record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BookResult {
    /// `None` if too few came.
    pub scale: Option<Scale>,
    pub rounds: u16,
    pub ending: Ending,
}

/// Why a book ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    /// Fewer than three players came, so it never began.
    TooFew,
    ChampionSlain,
    HundredPoints(ClanId),
    Breakthrough(ClanId),
    TwoClansDestroyed,
    /// Most of the players withdrew.
    Withdrawal,
    Truce,
    /// No two clans that may fight each other are left.
    NoFoes,
    Nightfall,
    Homeric(ClanId),
}

/// How the game ended. A draw has no winners.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Verdict {
    pub winners: Vec<Player>,
    pub reason: GameEnd,
}

/// Unless a Hero became Homeric, the player whose two Heroes have the most honour wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum GameEnd {
    /// The only book, or the saga's last, is over.
    LastBook,
    Homeric(ClanId),
    /// Fewer than three players are still enrolled.
    Deserted,
}

impl Book {
    pub fn new(number: u8, scale: Scale, lanes: u8) -> Self {
        Self {
            number,
            scale,
            lanes,
            round: 0,
            council_after: 0,
            deck: Deck::full(Deck::JOKERS),
            sequence: Vec::new(),
            challenges: Vec::new(),
            duel: None,
            melee: Melee::default(),
            champion_slain: false,
        }
    }

    pub fn table(&self) -> Size {
        Size { width: Mm::from(self.lanes) * LANE, depth: DEPTH }
    }
}

impl Position {
    pub fn new(setup: &Setup) -> Self {
        let founders: Vec<Player> = setup.players().take(setup.founders).collect();
        let member = |player| Member {
            status: if founders.contains(&player) { Status::Playing } else { Status::Vacant },
            ..Member::default()
        };
        let honour = setup.charts.starting_honour();
        let clan = |clan: ClanId| Clan {
            men: [Man(0), Man(1), Man(2)],
            hero: clan.men()[0],
            honour,
            opening_honour: honour,
            record: Record::default(),
            fallen: Vec::new(),
            withdrawn: Vec::new(),
            lane: None,
            stands: Default::default(),
        };
        let mut position = Self {
            agenda: Vec::new(),
            verdict: None,
            book: Book::new(0, Scale::Raid, setup.founders as u8),
            annals: Vec::new(),
            players: setup.players().map(member).collect(),
            clans: setup.clans().map(clan).collect(),
        };
        position.call_session(setup);
        position
    }

    /// Puts the next book on the agenda, with a sign-up before it in a saga.
    pub fn call_session(&mut self, setup: &Setup) {
        self.agenda = vec![Step::Muster];
        if setup.saga.is_some() {
            let (enrolled, vacant): (Vec<_>, Vec<_>) =
                setup.players().partition(|&player| self[player].status.is_enrolled());
            self.agenda.extend(vacant.into_iter().rev().map(Step::Latecomer));
            self.agenda.push(Step::SignUp(enrolled));
        }
    }

    pub fn step(&self) -> Option<&Step> {
        self.agenda.last()
    }

    pub fn figure(&self, stand: StandId) -> Figure {
        Figure { stand, man: self[stand.clan].men.get(stand.slot()).copied() }
    }

    /// The honour of a player's two Heroes, and of any who have left this book alive.
    pub fn score(&self, player: Player) -> u32 {
        let clans = player.clans().map(|clan| &self[clan]);
        let withdrawn = clans.iter().flat_map(|clan| &clan.withdrawn).map(|hero| hero.honour);
        clans.iter().map(|clan| clan.honour).chain(withdrawn).map(u32::from).sum()
    }
}

macro_rules! indexed_by {
    ($id:ident: $type:ty => $output:ty, $($path:tt)*) => {
        impl Index<$type> for Position {
            type Output = $output;

            fn index(&self, $id: $type) -> &$output {
                &self.$($path)*
            }
        }

        impl IndexMut<$type> for Position {
            fn index_mut(&mut self, $id: $type) -> &mut $output {
                &mut self.$($path)*
            }
        }
    };
}

indexed_by!(player: Player => Member, players[usize::from(player.0)]);
indexed_by!(clan: ClanId => Clan, clans[clan.index()]);
indexed_by!(stand: StandId => Stand, clans[stand.clan.index()].stands[stand.slot()]);
