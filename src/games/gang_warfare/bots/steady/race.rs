//! The race for honour: whose losses matter, and when to leave the field with what has been won.

use super::Worth;
use super::hero::Hero;
use crate::engine::percent_of;
use crate::games::gang_warfare::bots::words::{is, is_not};
use crate::games::gang_warfare::orders::{Condition, State};
use crate::games::gang_warfare::position::Status;
use crate::games::gang_warfare::{Player, Standing};

/// The percentage of a rival's loss that counts as a gain: if he may win, and if he is far behind.
const SPITE: i32 = 25;
const SLIGHT_SPITE: i32 = 5;
/// It withdraws only if it trails by less than this percentage of a chariot's worth.
const NEAR_THE_LEAD: i32 = 20;

impl Hero<'_> {
    fn score(self, player: Player) -> i32 {
        self.board.position.score(player) as i32
    }

    /// The best score among those of the other players who are `counted`.
    fn score_to_beat(self, counted: impl Fn(Player) -> bool) -> i32 {
        let others = self.board.enrolled().filter(|&it| it != self.clan.player && counted(it));
        others.map(|player| self.score(player)).max().unwrap_or(0)
    }

    /// What it is worth to him that another player should lose so much. In a single book only the
    /// leaders matter, and in a saga there is time for anyone to recover.
    pub fn spite(self, player: Player, loss: Worth) -> Worth {
        let behind = self.score_to_beat(|_| true) - self.score(player);
        let is_contender = self.board.setup.saga.is_none() && 100 * behind <= self.chariot_worth();
        percent_of(loss, if is_contender { SPITE } else { SLIGHT_SPITE })
    }

    /// That the player will withdraw once this Hero is spent, if that would be worth it.
    pub fn withdrawal(self, heroes: &[Self]) -> Option<Standing> {
        let (board, name) = (self.board, self.who(self.stand));
        let is_worth_it = match board.setup.saga {
            Some(_) => {
                let others = heroes.iter().filter(|it| it.clan != self.clan && !it.is_spent());
                self.stake() > others.map(|hero| hero.prospects()).sum()
            }
            None => {
                let has_left = |it: Player| {
                    board.position[it].status != Status::Playing || !board.is_fighting(it)
                };
                let own = self.score(self.clan.player);
                let behind = self.score_to_beat(|_| true) - own;
                own > self.score_to_beat(has_left)
                    && 100 * behind <= percent_of(self.chariot_worth(), NEAR_THE_LEAD)
            }
        };
        let wounds = board.wound_limit(self.stand).saturating_sub(self.margin()).max(1);
        let spent = match self.margin() {
            1 => vec![is(name, State::NearDeath)],
            _ => vec![is(name, State::Wounded(wounds)), is_not(name, State::Killed)],
        };
        (is_worth_it && self.is_worth_saving()).then_some(Standing::WithdrawIf(Condition(spent)))
    }
}
