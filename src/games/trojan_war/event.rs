//! What happens, as facts for the record. Heroes go by name.

use serde::{Deserialize, Serialize};

use super::position::{Ending, Weapon};
use super::{Blow, Contest, God, Hex, Points, Side, State};
use crate::engine::is_default;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    BattleBegins {
        battle: u8,
        first: Side,
    },
    /// Confided to the side that drew them.
    Drew {
        counters: Vec<God>,
    },
    Deployed {
        side: Side,
        heroes: usize,
        chariots: usize,
    },
    TurnBegins {
        game_turn: u8,
        side: Side,
    },

    /// The roll to keep A God Fights or Strength and Courage.
    GodRoll {
        hero: String,
        god: God,
        roll: u8,
        stays: bool,
    },
    Rally {
        hero: String,
        state: State,
        roll: u8,
        #[serde(default, skip_serializing_if = "is_default")]
        helper: Option<String>,
        bonus: u8,
        needs: u8,
        rallied: bool,
    },
    /// A panicked hero had no roll: because of this special rule, or else of an enemy beside him.
    RallyBarred {
        hero: String,
        rule: Option<String>,
    },
    ShipBurnt {
        hero: String,
        at: Hex,
    },

    Moved {
        side: Side,
        /// Nobody, for a chariot that moves by itself.
        hero: Option<String>,
        /// From the starting hex.
        path: Vec<Hex>,
        #[serde(default, skip_serializing_if = "is_default")]
        chariot: bool,
        /// Where the hero got down, if the chariot drove on.
        #[serde(default, skip_serializing_if = "is_default")]
        alighted: Option<Hex>,
        #[serde(default, skip_serializing_if = "is_default")]
        with: Option<Passenger>,
    },
    Dropped {
        hero: String,
        body: String,
        at: Hex,
    },
    SeaWallFell,

    Attack {
        attacker: String,
        defender: String,
        from: Hex,
        at: Hex,
        weapon: Weapon,
        contest: Contest,
        roll: u8,
        result: Blow,
    },
    Counterattack {
        attacker: String,
        defender: String,
        contest: Contest,
        roll: u8,
        result: Blow,
    },
    /// A result took effect. If `now` is `was`, it was milder than his state and so was ignored.
    Suffered {
        hero: String,
        blow: Blow,
        was: State,
        now: State,
        by: Option<String>,
    },
    ChariotWrecked {
        hero: String,
        at: Hex,
    },
    /// The path begins with the hex he left.
    Retreated {
        hero: String,
        path: Vec<Hex>,
    },
    /// He had to retreat and could not.
    Cornered {
        hero: String,
    },
    /// The path begins with the hex he left.
    Advanced {
        hero: String,
        path: Vec<Hex>,
    },
    ChariotCaptured {
        hero: String,
        at: Hex,
    },

    /// A counter was played: from the hand, or one of the scenario's gifts.
    Intervened {
        side: Side,
        god: God,
        hero: String,
        gift: bool,
    },
    /// A counter left its hero for some reason other than a [`Event::GodRoll`].
    GodLeft {
        hero: String,
        god: God,
    },

    /// A wounded or slain hero reached safety.
    Evacuated {
        hero: String,
        state: State,
    },
    Captured {
        hero: String,
    },
    /// He came on as a replacement, or as if he were one.
    Entered {
        hero: String,
        at: Hex,
    },
    /// A stand-in left because his principal is back.
    Relieved {
        hero: String,
        by: String,
    },

    Scored {
        side: Side,
        #[serde(rename = "half_points")]
        points: Points,
        deed: Deed,
        /// The victim, or the hero whose conduct earned or cost the points.
        hero: Option<String>,
    },
    RuleBegan {
        rule: String,
    },
    RuleEnded {
        rule: String,
    },
    /// A die that a special rule calls for. It succeeds if it shows at least `needs`.
    RuleRoll {
        rule: String,
        roll: u8,
        needs: u8,
    },
    /// The hero did not attack as the rule demands, and the penalty follows.
    Shirked {
        hero: String,
        rule: String,
    },

    /// `early` if a god's decree ended it.
    BattleEnded {
        battle: u8,
        early: bool,
    },
    Quarrel {
        roll: u8,
        dead: Vec<String>,
    },
    Palladium {
        hero: String,
        roll: u8,
        needs: u8,
        stolen: bool,
        killed: bool,
    },
    Horse {
        roll: u8,
        inside: bool,
    },
    /// The Greeks cannot or will not try the Horse.
    SailedHome {
        by_choice: bool,
    },
    Ended {
        ending: Ending,
    },
}

/// Someone taken along on a move: a second rider, a hero under escort, or a body.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Passenger {
    pub hero: String,
    pub state: State,
    pub from: Hex,
    pub to: Hex,
}

/// Why points were scored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Deed {
    Kill,
    Wound,
    /// Killing a hero who was already wounded.
    Finish,
    Capture,
    /// The enemy kept fewer than ten heroes outside their wall.
    Aggressiveness,
    Shirking,
    Ship,
    Breach,
}
