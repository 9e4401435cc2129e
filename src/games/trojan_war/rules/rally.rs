//! The rally phase: the gods' rolls to stay, then the heroes' rolls to recover.

use std::cmp::Reverse;

use super::board::d6;
use super::{Board, BoardMut};
use crate::dice::Dice;
use crate::games::trojan_war::setup::Effect;
use crate::games::trojan_war::{Event, God, HeroId, Hex, State};

impl BoardMut<'_> {
    pub(super) fn rally(&mut self, dice: &mut dyn Dice) {
        let board = self.board();
        let mut army: Vec<(HeroId, Hex)> = board.army(self.position.mover).collect();
        // The highest class goes first, so that a hero who rallies can assist the rest.
        army.sort_by_key(|&(hero, _)| Reverse(board.class(hero)));
        for &(hero, _) in &army {
            self.roll_to_keep(hero, God::Fights, 3, dice);
            self.roll_to_keep(hero, God::Strength, 2, dice);
        }
        for (hero, hex) in army {
            self.rally_hero(hero, hex, dice);
        }
    }

    fn roll_to_keep(&mut self, hero: HeroId, god: God, needs: u8, dice: &mut dyn Dice) {
        if let Some(marker) = self.position[hero].marker_mut(god).filter(|marker| **marker) {
            let roll = d6(dice, format_args!("{} keeps {god}", self.setup.name(hero)));
            let stays = roll >= needs;
            *marker = stays;
            self.tell(|name| Event::GodRoll { hero: name(hero), god, roll, stays });
        }
    }

    fn rally_hero(&mut self, hero: HeroId, hex: Hex, dice: &mut dyn Dice) {
        let (board, setup, side) = (self.board(), self.setup, self.position.mover);
        let state = board[hero].state;
        let needs = match state {
            State::Stunned => 4,
            State::Panicked => 5,
            _ => return,
        };
        let ban = board.rally_ban(hero);
        if state == State::Panicked && (ban.is_some() || board.is_threatened(side, hex)) {
            let rule = || ban.map(|rule| setup.special[rule].name.clone());
            return self.tell(|name| Event::RallyBarred { hero: name(hero), rule: rule() });
        }
        let helper = board.helper(hex);
        let bonus = helper.map_or(0, |helper| board.class(helper) - 1);
        let roll = self.roll_for(side, dice, format_args!("{} rallies", setup.name(hero)));
        let rallied = roll + bonus >= needs;
        if rallied {
            self.position[hero].recover();
        }
        self.tell(|name| Event::Rally {
            hero: name(hero),
            state,
            roll,
            helper: helper.map(name),
            bonus,
            needs,
            rallied,
        });
    }
}

impl Board<'_> {
    /// The mover's best Normal hero of class II or III in or next to `hex`.
    fn helper(self, hex: Hex) -> Option<HeroId> {
        self.army(self.position.mover)
            .filter(|&(hero, at)| {
                at.distance(hex) <= 1 && self[hero].is_normal() && self.class(hero) > 1
            })
            .map(|(hero, _)| hero)
            .min_by_key(|&hero| Reverse(self.class(hero)))
    }

    /// The special rule that would keep this hero from rallying out of a panic.
    pub fn rally_ban(self, hero: HeroId) -> Option<usize> {
        self.find_rule(|effect| match *effect {
            Effect::NoRally { side, up_to_class } => {
                side == self.side(hero) && up_to_class.is_none_or(|class| self.class(hero) <= class)
            }
            _ => false,
        })
    }
}
