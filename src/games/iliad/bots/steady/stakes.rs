//! What a siege is worth, in hundredths of a victory point, and the chances of each place in it.

use std::cmp::Reverse;

use crate::games::iliad::rules::Board;
use crate::games::iliad::{Oracle, Player, Team, Tile};

/// Chances are in thousandths.
const CERTAIN: i32 = 1000;
/// What it is worth to win the game...
const WIN: i32 = 800;
/// ...and to finish above a team that would.
const DENY: i32 = 600;
/// The same for each point that a team would gain, in proportion as it then nears the target.
const RIVALRY: i32 = 40;
/// First place is worth this over and above its points.
const FIRST: i32 = 50;
/// The strength that a rival is expected to add for every ten cards in hand: with two players, and
/// with more.
const DUEL_REACH: i32 = 10;
const REACH: i32 = 8;
/// The tenths of a lead that are counted on because a rival may not fight at all.
const GRACE: i32 = 5;

/// What each outcome of the siege would bring one player.
pub struct Stakes {
    /// For each place, from the first.
    places: Vec<i32>,
    /// For finishing above each team, by what that team would do with first place.
    denials: Vec<i32>,
    reach: i32,
}

/// A team that may finish above the player's.
pub struct Rival {
    pub team: Team,
    pub strength: i32,
    /// The cards held by those of its players who are still in the siege, if any are.
    pub held: Option<i32>,
}

impl Stakes {
    pub fn new(board: Board<'_>, player: Player) -> Self {
        let (setup, position, own) = (board.setup, board.position, board.setup.team(player));
        let mut prizes = points(board, own);
        prizes.truncate(if setup.is_duel() || position.is_gorgon() { 1 } else { setup.team_count });
        let worth = |points: i32| {
            100 * points + if board.score(own) + points >= setup.target { WIN } else { 0 }
        };
        let mut places: Vec<i32> = prizes.into_iter().map(worth).collect();
        places.resize(setup.team_count, 0);
        places[0] += if position.is_gorgon() { 2 * FIRST } else { FIRST };
        if let Some(Oracle::Thanatos(penalty)) = position.oracle {
            places[setup.team_count - 1] -= 100 * i32::from(penalty);
        }
        let denial = |team: Team| {
            let (score, gain) = (board.score(team), points(board, team).first().copied());
            match gain.unwrap_or(0) {
                gain if score + gain >= setup.target => DENY,
                gain => RIVALRY * gain * (score + gain).max(0) / setup.target,
            }
        };
        let reach = if setup.is_duel() { DUEL_REACH } else { REACH };
        Self { places, denials: setup.teams().map(denial).collect(), reach }
    }

    /// What first place brings.
    pub fn prize(&self) -> i32 {
        self.places[0]
    }

    /// What a team of this `strength` may expect.
    pub fn expected(&self, strength: i32, rivals: &[Rival]) -> i32 {
        // The chance of each place, as the rivals are taken into account one by one.
        let (mut chances, mut denied) = ([0; Player::ALL.len()], 0);
        chances[0] = CERTAIN;
        for rival in rivals {
            let above = self.chance(strength, rival);
            denied += above * self.denials[rival.team.0];
            let mut beaten = 0;
            for chance in &mut chances {
                let stays = *chance * above / CERTAIN;
                (*chance, beaten) = (stays + beaten, *chance - stays);
            }
        }
        let placed: i32 = chances.iter().zip(&self.places).map(|(it, worth)| it * worth).sum();
        (placed + denied) / CERTAIN
    }

    /// The chance of finishing above `rival`. One who has passed has the greater hero.
    fn chance(&self, strength: i32, rival: &Rival) -> i32 {
        let lead = strength - rival.strength;
        match rival.held {
            None => CERTAIN * i32::from(lead > 0),
            Some(held) => {
                let (lead, reach) = ((10 * lead + GRACE).max(0), 1 + self.reach * held);
                let (lead, reach) = (i64::from(lead), i64::from(reach));
                (i64::from(CERTAIN) * lead / (lead + reach)) as i32
            }
        }
    }
}

/// What a team would gain in each place that takes a victory card, with Agamemnon for the first.
fn points(board: Board<'_>, team: Team) -> Vec<i32> {
    let prizes = board.position.prizes.iter();
    let mut points: Vec<i32> = prizes.map(|&prize| board.points_from(team, prize)).collect();
    points.sort_by_key(|&points| Reverse(points));
    if let Some(first) = points.first_mut()
        && board.holder(Tile::Agamemnon) != Some(team)
    {
        *first += i32::from(board.setup.tiles.agamemnon);
    }
    points
}
