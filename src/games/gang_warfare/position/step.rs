//! What remains to be done.

use serde::{Deserialize, Serialize};

use crate::games::gang_warfare::{Card, ClanId, Player, StandId};

/// One item of the agenda. Only a sign-up and a council ever wait for a mail: every other question
/// is answered at once, from a plan or a default.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Step {
    /// These enrolled players have yet to say whether they will come to the next book.
    SignUp(Vec<Player>),
    /// A vacant seat may join the saga.
    Latecomer(Player),
    /// The Herald counts heads, levies fines and sets out the clans.
    Muster,
    /// These players have yet to give orders. Before round 1 they may also deploy.
    Council(Vec<Player>),
    /// A round begins: runaways move, and the cards order the clans.
    Deal,
    /// The holder of a joker may jump the sequence.
    Hasten(Player),
    /// The moment before a clan acts, or before the melees, at which jokers may be played.
    Lull,
    /// The holder of a joker may take a stand out of a melee, or off the field.
    Slip(Player),
    Act(ClanId),
    /// The second Hero answers the challenge of the first.
    Challenge([StandId; 2]),
    /// A duellist throws his one javelin, for which a joker may buy a second card.
    Cast(StandId),
    /// The duellists close, and draw cards.
    Duel,
    /// A duellist may leave: by a joker, or after an impact by breaking off.
    Nerve {
        hero: StandId,
        after_impact: bool,
    },
    /// The stands in contact are sorted into melees.
    Melees,
    /// Cards are drawn for these pairs of fighters, which make one melee.
    Draw(Vec<[StandId; 2]>),
    /// The holder of a joker may add a card to the melee.
    Redraw(Player),
    /// The bout with the highest card is resolved.
    Blow,
    /// A wound is about to be suffered. Its victim's player may cancel it with a joker.
    Hit(Hit),
    Impact(Impact),
    /// A companion is chosen to be the clan's Hero.
    Succession(ClanId),
    /// Looting is finished, and the book may end.
    RoundEnds,
    /// A player may stop play, or withdraw, before the turn's rounds are up.
    Watch(Player),
    /// Another round, or a council.
    Onward,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hit {
    pub victim: StandId,
    pub by: Option<StandId>,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    Missile,
    Melee,
    /// An impact, with no room to give way.
    Crush,
    Gods,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Impact {
    pub victor: StandId,
    pub loser: StandId,
    pub strides: u8,
}

/// Two fighters in contact, and the cards that each drew against the other.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bout {
    /// The Mycenaean first.
    pub fighters: [StandId; 2],
    pub cards: [Vec<Card>; 2],
}

impl Bout {
    /// Each fighter's highest card. One who holds armour has none.
    pub fn best(&self) -> [Option<Card>; 2] {
        self.cards.each_ref().map(|cards| cards.iter().copied().max())
    }
}

/// The melee that is being resolved.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Melee {
    pub fighters: Vec<StandId>,
    /// Those that have yet to be resolved.
    pub bouts: Vec<Bout>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Duel {
    /// The challenger first.
    pub heroes: [StandId; 2],
    /// The wounds with which they began it.
    pub wounds: [u8; 2],
}
