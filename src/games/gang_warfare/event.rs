//! What happened, with no prose. As a fighter or a victim, a chariot's figure means its driver.

use serde::{Deserialize, Serialize};

use super::geometry::{Mm, Pose};
use super::position::{Cause, Ending, Verdict};
use super::setup::{Class, Scale};
use super::{Card, ClanId, Figure, Player};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", rename_all_fields = "kebab-case")]
pub enum Event {
    SignedUp {
        player: Player,
        reply: Reply,
    },
    /// `players` are in the order of their Mycenaean clans' lanes.
    BookOpened {
        book: u8,
        scale: Scale,
        players: Vec<Player>,
    },
    /// A man from the roll fills a dead man's place, at the start of a book (7.4).
    Recruited {
        man: Figure,
        as_hero: bool,
    },
    /// A clan has rearranged its huddle.
    Deployed {
        clan: ClanId,
    },
    TruceOffered {
        player: Player,
    },
    /// The player's clans will leave the table, at the next council if not sooner.
    Withdrawing {
        player: Player,
    },
    Withdrew {
        player: Player,
    },
    /// With the clans in their order of play.
    Round {
        number: u16,
        sequence: Vec<(ClanId, Card)>,
    },
    Aloof {
        clan: ClanId,
    },

    /// `path` holds the start, each turn and the end. `length` is what the move measured.
    Moved {
        stand: Figure,
        rider: Option<Figure>,
        gait: Gait,
        path: Vec<Pose>,
        length: Mm,
    },
    /// A move has brought two fighters into contact.
    Engaged {
        stand: Figure,
        foe: Figure,
    },
    Mounted {
        man: Figure,
        chariot: Figure,
    },
    Dismounted {
        man: Figure,
        chariot: Figure,
        at: Pose,
    },
    /// A chariot has changed hands. `saved` means from an ally who has nobody left (8.2.2).
    ChariotTaken {
        man: Figure,
        chariot: Figure,
        from: ClanId,
        saved: bool,
    },
    RoadKill {
        chariot: Figure,
        victim: Figure,
    },
    /// A moving chariot has nobody aboard.
    Bolted {
        chariot: Figure,
    },
    Resupplied {
        chariot: Figure,
    },
    LeftTable {
        stand: Figure,
        why: Exit,
    },

    /// A second card was bought with a joker. A hit is followed by its wound, unless `shielded`.
    Shot {
        shooter: Figure,
        target: Figure,
        range: Mm,
        short: bool,
        cards: Vec<Card>,
        hit: bool,
        shielded: bool,
    },
    /// The cards of one melee, or of one exchange in a duel.
    Melee {
        bouts: Vec<[Hand; 2]>,
    },
    /// One bout, in its turn. Each fighter comes with his highest card.
    Blow {
        winner: (Figure, Option<Card>),
        loser: (Figure, Option<Card>),
        effect: Effect,
    },
    /// `wounds` counts this one, which is not fatal.
    Wounded {
        victim: Figure,
        by: Option<Figure>,
        cause: Cause,
        wounds: u8,
        limit: u8,
    },
    Killed {
        victim: Figure,
        by: Option<Figure>,
        cause: Cause,
        was_hero: bool,
        at: Pose,
    },
    Succeeded {
        hero: Figure,
    },
    /// A Hero who left the field alive has his place again, for the next book.
    Returned {
        hero: Figure,
        honour: u16,
    },
    /// With no Hero or companion on the table, the rest of a clan leaves it (3.3).
    Routed {
        clan: ClanId,
    },

    Challenged {
        challenger: Figure,
        challenged: Figure,
        accepted: bool,
    },
    /// A Hero has left a duel after an impact. Without a wound, it costs him honour.
    BrokeOff {
        hero: Figure,
        wounded: bool,
    },

    /// The chart says what the card means. `None` is a joker.
    Invoked {
        hero: Figure,
        card: Option<Card>,
        /// The first card, if a joker bought `card` in its place.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        spurned: Option<Card>,
    },
    JokerDrawn {
        player: Player,
    },
    JokerPlayed {
        player: Player,
        purpose: JokerUse,
    },
    /// The discards have gone back into the combat deck.
    Reshuffled,

    /// `owner` is always the dead man whose body or armour it is.
    Looting {
        stand: Figure,
        owner: Figure,
    },
    LootingFoiled {
        stand: Figure,
        owner: Figure,
    },
    Took {
        stand: Figure,
        load: Load,
        owner: Figure,
    },
    Handed {
        stand: Figure,
        to: Figure,
        load: Load,
        owner: Figure,
    },
    Dropped {
        stand: Figure,
        load: Load,
        owner: Figure,
    },
    /// It has reached the bearer's edge, or the book has ended with it in his hands.
    Secured {
        stand: Figure,
        load: Load,
        owner: Figure,
    },

    /// `points` is the chart's figure, and `total` never goes below 0.
    Honour {
        hero: Figure,
        points: i16,
        total: u16,
        merit: HonourCause,
    },
    Ranked {
        hero: Figure,
        from: Class,
        to: Class,
    },
    /// A player has stopped play before the turn's rounds were up.
    Stopped {
        player: Player,
    },
    /// With every attending Hero's honour, and what he gained in the book.
    BookEnded {
        book: u8,
        ending: Ending,
        ledger: Vec<Entry>,
    },
    Over(Verdict),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reply {
    Join,
    SitOut,
    Leave,
    /// No answer at all.
    Absent,
}

/// How a stand came to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Gait {
    Walk,
    Drive,
    Back,
    Runaway,
    /// To meet the other Hero in a duel, over as many exchanges as it takes.
    Duel,
    /// Out of a melee, by a joker.
    Escape,
    /// The loser of an impact.
    Pushed,
    /// Another stand of the loser's clan.
    Shaken,
    /// The victor or a comrade in the melee, to keep contact.
    FollowUp,
    /// Another stand of the victor's clan.
    Heartened,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Exit {
    Runaway,
    Joker,
    WithArmour,
}

/// The cards that one fighter drew against another.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hand {
    pub fighter: Figure,
    pub cards: Vec<Card>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Effect {
    Wound,
    /// By prowess, whatever the cards.
    SureWound,
    Impact(u8),
    /// The numbers match.
    Tie,
    /// An earlier blow has killed one of the two, or parted them.
    Void,
}

/// The uses of a joker (8.5, 11.1).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum JokerUse {
    ExtraCard(Figure, Card),
    CancelWound(Figure),
    LeaveField(Figure),
    DoubleMove(Figure),
    Back(Figure),
    ActFirst(ClanId),
    Escape(Figure),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Load {
    Body,
    Armour,
}

/// Why a Hero's honour changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum HonourCause {
    Kill(Figure),
    Wound(Figure),
    ChariotCaptured,
    ChariotLost,
    Armour(Figure),
    /// He refused a challenge, or broke off a duel unwounded.
    Refused,
    /// His opponent did.
    Unanswered,
    Gods,
    Absent,
    /// Raised to the least with which a book is begun (4.3).
    Restored,
}

/// One Hero's line in the ledger of a book.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub hero: Figure,
    pub honour: u16,
    pub gain: i32,
    pub dead: bool,
}
