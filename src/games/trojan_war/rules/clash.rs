//! The combat procedure: attack, counterattack, retreat, advance.

use super::{Attack, Board, BoardMut, Choice};
use crate::dice::Dice;
use crate::games::trojan_war::position::{Clash, Stage, Step, Weapon};
use crate::games::trojan_war::{Blow, Event, HeroId, State};

impl BoardMut<'_> {
    /// Announces an attack, and rolls it unless the defender has first to pick one of a pair.
    pub(super) fn attack(&mut self, attack: Attack, dice: &mut dyn Dice) {
        let Attack { attacker, defender, weapon } = attack;
        self.position[attacker].attacks += 1;
        let mut clash = Clash {
            stage: Stage::Defend,
            attacker,
            defender,
            weapon,
            riposte: None,
            blow: Blow::Miss,
            defender_hurt: None,
            attacker_hurt: None,
            attacker_shaken: false,
            vacated: Vec::new(),
        };
        if let Weapon::Guided(_) = weapon {
            self.spend_guided_arrow(attacker);
            self.strike(&mut clash, dice);
        } else if self.board().pair(attacker, defender).is_none() {
            self.strike(&mut clash, dice);
        }
        self.position.step = Step::Clash(clash);
    }

    /// Applies the answer to the clash's present stage, and moves on to the next that applies.
    pub(super) fn continue_clash(&mut self, mut clash: Clash, choice: Choice, dice: &mut dyn Dice) {
        match (clash.stage, choice) {
            (Stage::Defend, choice) => {
                if let Choice::Defend(hero) = choice {
                    clash.defender = hero;
                }
                self.strike(&mut clash, dice);
            }
            (Stage::Counterattack, Choice::Counterattack) => self.counterattack(&mut clash, dice),
            (stage, choice) => {
                self.answer(&mut clash, choice);
                match self.board().stage_after(stage, &clash) {
                    Some(next) => clash.stage = next,
                    None => return self.end_clash(),
                }
            }
        }
        self.position.step = Step::Clash(clash);
    }

    fn strike(&mut self, clash: &mut Clash, dice: &mut dyn Dice) {
        let Clash { attacker, defender, weapon, .. } = *clash;
        clash.stage = Stage::Blow;
        let (board, setup) = (self.board(), self.setup);
        let Some((from, at)) = board[attacker].hex().zip(board[defender].hex()) else { return };
        let attack = Attack { attacker, defender, weapon };
        let contest = board.contest(attack, from, at);
        clash.riposte = board.riposte(attack, from, at);
        clash.vacated = vec![at];

        let verb = if weapon == Weapon::Spear { "attacks" } else { "shoots at" };
        let purpose = format_args!("{} {verb} {}", setup.name(attacker), setup.name(defender));
        let roll = self.roll_for(setup.roster.side(attacker), dice, purpose);
        let result = contest.blow(&setup.tables, roll);
        clash.blow = result;
        self.tell(|name| {
            let (attacker, defender) = (name(attacker), name(defender));
            Event::Attack { attacker, defender, from, at, weapon, contest, roll, result }
        });
    }

    fn counterattack(&mut self, clash: &mut Clash, dice: &mut dyn Dice) {
        let (setup, striker, target) = (self.setup, clash.defender, clash.attacker);
        clash.stage = Stage::Riposte;
        let Some(contest) = clash.riposte else { return };
        let purpose = format_args!("{} counterattacks {}", setup.name(striker), setup.name(target));
        let roll = self.roll_for(setup.roster.side(striker), dice, purpose);
        let result = contest.blow(&setup.tables, roll);
        clash.blow = result;
        self.tell(|name| Event::Counterattack {
            attacker: name(striker),
            defender: name(target),
            contest,
            roll,
            result,
        });
    }

    /// Applies an answer that rolls no die.
    fn answer(&mut self, clash: &mut Clash, choice: Choice) {
        let hero = clash.subject();
        match (clash.stage, choice) {
            (Stage::Blow | Stage::Riposte, choice) => {
                let mut blow = std::mem::take(&mut clash.blow);
                if let Choice::Intervene(deflection) = choice {
                    self.intervene(deflection);
                    blow = blow.deflected();
                }
                self.land_blow(clash, blow);
            }
            (_, Choice::Retreat(withdrawal)) => {
                self.retreat(hero, &withdrawal);
                match clash.stage {
                    Stage::DefenderRetreat => clash.vacated = withdrawal.vacated(),
                    _ => clash.vacated.clear(),
                }
            }
            (Stage::DefenderRetreat | Stage::AttackerRetreat, _)
                if self.board().must_retreat(clash) =>
            {
                self.tell(|name| Event::Cornered { hero: name(hero) });
            }
            (_, Choice::Advance(path)) => self.advance(hero, &path),
            _ => {}
        }
    }

    fn land_blow(&mut self, clash: &mut Clash, blow: Blow) {
        let (hero, by) = (clash.subject(), clash.opponent());
        let wrecked = blow == Blow::ChariotHit && self.wreck_chariot(hero);
        let hurt = self.suffer(hero, blow, Some(by));
        if clash.stage == Stage::Riposte {
            clash.attacker_hurt = hurt;
            clash.attacker_shaken = wrecked || hurt.is_some();
        } else {
            clash.defender_hurt = hurt;
            if blow >= Blow::Stun {
                self.position[hero].struck_by = Some(by);
            }
        }
    }

    fn end_clash(&mut self) {
        self.position.step = Step::Lull { side: self.position.mover.enemy(), opening: false };
        self.settle();
    }
}

impl Board<'_> {
    /// The next stage at which anything can happen.
    fn stage_after(self, done: Stage, clash: &Clash) -> Option<Stage> {
        let lives = |hero: HeroId| self[hero].state != State::Killed;
        [
            (Stage::Counterattack, clash.riposte.is_some()),
            (Stage::DefenderRetreat, lives(clash.defender)),
            (Stage::AttackerRetreat, clash.attacker_shaken && lives(clash.attacker)),
            (Stage::Advance, !self.advance_path(clash).is_empty()),
        ]
        .into_iter()
        .find(|&(stage, applies)| stage > done && applies)
        .map(|(stage, _)| stage)
    }
}
