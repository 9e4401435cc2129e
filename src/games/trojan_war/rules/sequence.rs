//! The sequence of play: who is asked at each step, and which step follows.

use super::{Board, BoardMut, Choice};
use crate::dice::Dice;
use crate::games::trojan_war::position::Step;
use crate::games::trojan_war::{Event, God, Side};

impl Board<'_> {
    /// The side that must answer the pending step, unless it is automatic or the game is over.
    pub fn asked(self) -> Option<Side> {
        match &self.position.step {
            Step::Muster | Step::Over(_) => None,
            Step::BeforeRally | Step::AfterRally | Step::Movement | Step::Combat => {
                Some(self.position.mover)
            }
            Step::Deploy(side)
            | Step::Lull { side, .. }
            | Step::Replacements(side)
            | Step::Omen { side, .. } => Some(*side),
            Step::Clash(clash) => Some(self.side(clash.subject())),
            Step::Council => Some(Side::Greeks),
        }
    }
}

impl BoardMut<'_> {
    /// Carries out a legal answer to the pending step.
    pub fn apply(&mut self, choice: Choice, dice: &mut dyn Dice) {
        if let Step::Clash(clash) = &self.position.step {
            return self.continue_clash(clash.clone(), choice, dice);
        }
        match choice {
            Choice::Proceed => self.proceed(dice),
            Choice::Deploy(deployment) => {
                self.deploy(&deployment);
                self.proceed(dice);
            }
            Choice::March(march) => self.march(&march),
            Choice::Drop(hero) => self.drop_body(hero),
            Choice::Attack(attack) => self.attack(attack, dice),
            Choice::Intervene(intervention) => {
                self.intervene(intervention);
                if intervention.god == God::Helpless {
                    self.end_combat(dice);
                }
            }
            Choice::LiftMist(hero) => self.dismiss(hero, God::Mist),
            Choice::Invoke(rule) => self.invoke(rule, dice),
            Choice::Enter(hero, at) => {
                self.enter(hero, at);
                self.call_replacements(&Side::BOTH[self.setup.roster.side(hero) as usize..], dice);
            }
            Choice::Council(counsel) => self.hold_council(counsel, dice),
            Choice::Defend(_) | Choice::Counterattack | Choice::Retreat(_) | Choice::Advance(_) => {
            }
        }
    }

    /// Leaves the pending step for the next.
    fn proceed(&mut self, dice: &mut dyn Dice) {
        let mover = self.position.mover;
        match self.position.step {
            Step::Deploy(side) if side == self.position.first => {
                self.position.step = Step::Deploy(side.enemy())
            }
            Step::Deploy(_) => {
                self.begin_game_turn(dice);
                // The first player's first rally phase is skipped.
                self.begin_movement();
            }
            Step::BeforeRally => {
                self.rally(dice);
                self.position.step = Step::AfterRally;
                // No order can save these ships, so nobody is asked for one before they burn.
                self.burn_ships();
                self.test_sudden_victory(false);
            }
            Step::AfterRally => self.begin_movement(),
            Step::Movement => {
                self.score_aggressiveness();
                self.position.step = Step::Lull { side: mover.enemy(), opening: true };
                self.review_special();
            }
            Step::Lull { side, opening: false } if side != mover => {
                self.position.step = Step::Lull { side: mover, opening: false };
            }
            Step::Lull { .. } => self.position.step = Step::Combat,
            Step::Combat => self.end_combat(dice),
            Step::Replacements(Side::Greeks) => self.call_replacements(&[Side::Trojans], dice),
            Step::Replacements(Side::Trojans) => self.call_replacements(&[], dice),
            Step::Omen { rule, .. } => self.offer_powers(rule + 1, dice),
            Step::Muster | Step::Clash(_) | Step::Council | Step::Over(_) => {}
        }
    }

    fn begin_game_turn(&mut self, dice: &mut dyn Dice) {
        self.position.game_turn += 1;
        (self.position.gods.greeks.spent, self.position.gods.trojans.spent) = (false, false);
        self.begin_player_turn(self.position.first);
        self.roll_for_special(dice);
    }

    fn begin_player_turn(&mut self, side: Side) {
        let position = &mut *self.position;
        (position.mover, position.step) = (side, Step::BeforeRally);
        for piece in &mut position.heroes {
            (piece.moved, piece.attacks, piece.struck_by) = (false, 0, None);
        }
        position.chariots.iter_mut().for_each(|chariot| chariot.moved = false);
        let game_turn = position.game_turn;
        self.tell(|_| Event::TurnBegins { game_turn, side });
        self.review_special();
    }

    fn begin_movement(&mut self) {
        self.position.step = Step::Movement;
        self.burn_ships();
        self.review_special();
        self.test_sudden_victory(false);
    }

    fn end_combat(&mut self, dice: &mut dyn Dice) {
        self.punish_shirkers();
        self.capture_chariots();
        for hero in self.setup.roster.of(self.position.mover.enemy()) {
            self.dismiss(hero, God::StopWeapon);
        }
        self.settle();
        if !self.test_sudden_victory(true) {
            self.call_replacements(&Side::BOTH, dice);
        }
    }

    /// Asks the first of these sides that has a hero who can enter, or else ends the phase.
    fn call_replacements(&mut self, sides: &[Side], dice: &mut dyn Dice) {
        let board = self.board();
        match sides
            .iter()
            .find(|&&side| board.entrants(side).into_iter().any(|it| !board.entries(it).is_empty()))
        {
            Some(&side) => self.position.step = Step::Replacements(side),
            None => self.offer_powers(0, dice),
        }
    }

    /// Offers the first usable power from this rule on, or else ends the player-turn.
    fn offer_powers(&mut self, from: usize, dice: &mut dyn Dice) {
        let board = self.board();
        match (from..self.setup.special.len()).find_map(|rule| Some((rule, board.power(rule)?))) {
            Some((rule, power)) => self.position.step = Step::Omen { side: power.side, rule },
            None if self.position.mover == self.position.first => {
                self.begin_player_turn(self.position.first.enemy())
            }
            None => self.end_game_turn(false, dice),
        }
    }

    fn invoke(&mut self, rule: usize, dice: &mut dyn Dice) {
        match self.board().power(rule).and_then(|power| power.needs) {
            Some(needs) if self.roll_for_rule(rule, needs, dice) => {
                self.spend_rule(rule);
                return self.end_game_turn(true, dice);
            }
            Some(_) => {}
            None => self.begin_rule(rule),
        }
        if let Step::Omen { .. } = self.position.step {
            self.proceed(dice);
        }
    }

    fn end_game_turn(&mut self, decreed: bool, dice: &mut dyn Dice) {
        self.score_breaches();
        if decreed || self.position.game_turn >= self.board().battle().turns {
            self.end_battle(decreed, dice);
        } else {
            self.begin_game_turn(dice);
        }
    }
}
