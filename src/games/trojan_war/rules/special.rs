//! Special rules in play: which are in force, what starts and ends them, and their lesser effects.

use super::board::d6;
use super::{Attack, Board, BoardMut, Choice, Illegal};
use crate::dice::Dice;
use crate::games::trojan_war::position::{Place, RuleState, Weapon};
use crate::games::trojan_war::setup::{Effect, Penalty, Special, Trigger};
use crate::games::trojan_war::{Blow, Deed, Event, HeroId, Hex, Points, Side, State};

/// A special rule that a player may use at the end of a player-turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Power {
    pub side: Side,
    /// How many enemy heroes it would tell against: the panicked, or those at the wall.
    pub against: usize,
    /// For a decree, the roll that ends the battle.
    pub needs: Option<u8>,
}

impl<'a> Board<'a> {
    /// Each effect in force, with the index of its rule.
    fn rule_effects(self) -> impl Iterator<Item = (usize, &'a Effect)> {
        let rules = self.setup.special.iter().zip(&self.position.special).enumerate();
        rules
            .filter(|(_, (_, state))| matches!(state, RuleState::InForce(_)))
            .flat_map(|(index, (rule, _))| rule.effects.iter().map(move |effect| (index, effect)))
    }

    pub fn effects(self) -> impl Iterator<Item = &'a Effect> {
        self.rule_effects().map(|(_, effect)| effect)
    }

    /// The first rule in force that has such an effect.
    pub fn find_rule(self, wanted: impl Fn(&Effect) -> bool) -> Option<usize> {
        self.rule_effects().find(|(_, effect)| wanted(effect)).map(|(rule, _)| rule)
    }

    pub fn class(self, hero: HeroId) -> u8 {
        let raised = self.effects().find_map(|effect| match effect {
            Effect::Class { hero: matured, class } if matured.id == hero => Some(*class),
            _ => None,
        });
        raised.unwrap_or(self.hero(hero).class)
    }

    /// What is added to the side's combat dice: its worst penalty and its best bonus, for an army
    /// that is demoralised twice over is still just demoralised.
    pub(super) fn morale(self, side: Side) -> i8 {
        let (worst, best) = self.effects().fold((0, 0), |(worst, best), effect| match *effect {
            Effect::DieModifier { side: affected, by } if affected == side => {
                (by.min(worst), by.max(best))
            }
            _ => (worst, best),
        });
        worst + best
    }

    /// Whether he may not go on or behind his own wall.
    pub fn is_stubborn(self, hero: HeroId) -> bool {
        self.effects()
            .any(|effect| matches!(effect, Effect::NoShelter(stubborn) if stubborn.id == hero))
    }

    /// Whether `hex` is on or behind his own wall, and he may not go there.
    pub(super) fn shelters(self, hero: HeroId, hex: Hex) -> bool {
        self.map().is_within(self.side(hero), hex) && self.is_stubborn(hero)
    }

    /// Whether a rule in force keeps him off the map.
    pub(super) fn is_absent(self, hero: HeroId) -> bool {
        self.effects().any(|effect| match effect {
            Effect::Absent(heroes) => heroes.iter().any(|absent| absent.id == hero),
            _ => false,
        })
    }

    /// The mover's heroes who owe an attack and will pay for it, each with the rule and the price.
    pub fn shirkers(self) -> Vec<(HeroId, usize, Penalty)> {
        let duties = self.rule_effects().filter_map(|(rule, effect)| match effect {
            Effect::MustAttack { hero, or } => Some((hero.id, rule, *or)),
            _ => None,
        });
        let pays = |&(hero, _, penalty): &(HeroId, usize, Penalty)| {
            let worst = if penalty.compels() { State::Panicked } else { State::Normal };
            let piece = self[hero];
            self.side(hero) == self.position.mover
                && piece.hex().is_some()
                && piece.attacks == 0
                && piece.state <= worst
        };
        duties.filter(pays).collect()
    }

    /// What the mover does by invoking a rule in his own turn: declare it, or loose its arrow.
    pub fn invocation(self, rule: usize) -> Result<Choice, Illegal> {
        let side = self.position.mover;
        if self.position.special[rule] == RuleState::Waiting
            && self.setup.special[rule].declared_by() == Some(side)
        {
            return Ok(Choice::Invoke(rule));
        }
        let arrow = self.guided_arrow(rule).filter(|arrow| self.side(arrow.attacker) == side);
        let arrow = arrow.ok_or(Illegal::NoPower(rule))?;
        match self.attack(arrow.attacker, arrow.defender)?.weapon {
            Weapon::Spear => {
                Err(Illegal::TooClose { attacker: arrow.attacker, defender: arrow.defender })
            }
            _ => Ok(Choice::Attack(arrow)),
        }
    }

    /// The shot that this rule offers, if it is in force. Range is not checked.
    pub fn guided_arrow(self, rule: usize) -> Option<Attack> {
        self.rule_effects().find_map(|(index, effect)| match effect {
            Effect::GuidedArrow { archer, target, column } if index == rule => Some(Attack {
                attacker: archer.id,
                defender: target.id,
                weapon: Weapon::Guided(*column),
            }),
            _ => None,
        })
    }

    /// The rules that the side may yet invoke in this battle.
    pub fn unspent_powers(self, side: Side) -> impl Iterator<Item = (usize, &'a Special)> {
        self.setup.special.iter().enumerate().filter(move |&(index, rule)| {
            let is_unspent = match self.position.special[index] {
                RuleState::Waiting => rule.declared_by().is_some(),
                RuleState::InForce(_) => rule.declared_by().is_none(),
                RuleState::Over => false,
            };
            is_unspent && !self.is_moot(rule) && rule.invoked_by(&self.setup.roster) == Some(side)
        })
    }

    /// Whether all that the rule offers is a shot by, or at, a hero who is dead.
    pub fn is_moot(self, rule: &Special) -> bool {
        let lives = |hero| self[hero].state != State::Killed && self.position.legacy.lives(hero);
        rule.effects.iter().all(|effect| match effect {
            Effect::GuidedArrow { archer, target, .. } => !(lives(archer.id) && lives(target.id)),
            _ => false,
        })
    }

    /// The use that could be made of this rule as the present player-turn ends. There is none after
    /// a battle's last, when it could only be wasted.
    pub fn power(self, rule: usize) -> Option<Power> {
        let (special, position) = (&self.setup.special[rule], self.position);
        let ends_game_turn = position.mover != position.first;
        if ends_game_turn && position.game_turn >= self.battle().turns {
            return None;
        }
        if position.special[rule] == RuleState::Waiting {
            let side = special.declared_by().filter(|&side| side == position.mover)?;
            let panicked =
                self.army(side.enemy()).filter(|&(hero, _)| self[hero].state == State::Panicked);
            return Some(Power { side, against: panicked.count(), needs: None });
        }
        let (side, needs) = self.rule_effects().find_map(|(index, effect)| match *effect {
            Effect::Decree { side, needs } if index == rule => Some((side, needs)),
            _ => None,
        })?;
        let at_the_wall =
            |&(hero, at): &_| self[hero].is_normal() && self.map().is_within(side, at);
        let against = self.army(side.enemy()).filter(at_the_wall).count();
        (against > 0 && ends_game_turn).then_some(Power { side, against, needs: Some(needs) })
    }

    /// Whether a trigger holds. Rolls and declarations are events, and never simply hold.
    fn holds(self, trigger: &Trigger) -> bool {
        let position = self.position;
        match *trigger {
            Trigger::Time { battle, turn } => {
                (position.battle, position.game_turn) >= (battle.unwrap_or(position.battle), turn)
            }
            Trigger::Wounded(ref hero) => self[hero.id].state >= State::Wounded,
            Trigger::Kills(ref hero) => self[hero.id].kills > 0,
            Trigger::Entered(ref hero) => self[hero.id].hex().is_some(),
            Trigger::ShipsThreatened => {
                self.army(Side::Trojans).any(|(hero, at)| self.threatens_ship(hero, at))
            }
            Trigger::Lead { side, points } => self.lead(side) >= Points::whole(points),
            Trigger::AfterDeath { ref hero, battles, or_more } => {
                position.legacy.death(hero.id).is_some_and(|death| {
                    let since = position.battle.saturating_sub(death.battle);
                    since == battles || (or_more && since > battles)
                })
            }
            Trigger::PalladiumStolen => position.legacy.palladium_stolen,
            Trigger::HorseFailed => position.legacy.horse_inside == Some(false),
            Trigger::Roll(_) | Trigger::Declared(_) => false,
        }
    }
}

impl BoardMut<'_> {
    /// Starts and ends every rule whose trigger now holds or whose time is up.
    pub(super) fn review_special(&mut self) {
        self.review_special_given(|_| false);
    }

    /// The same, counting too the triggers that `held` for a moment and may hold no more.
    pub(super) fn review_special_given(&mut self, held: impl Fn(&Trigger) -> bool) {
        for (index, rule) in self.setup.special.iter().enumerate() {
            let any = |field: &Self, triggers: &[Trigger]| {
                triggers.iter().any(|t| held(t) || field.board().holds(t))
            };
            if self.position.special[index] == RuleState::Waiting
                && (rule.from.is_empty() || any(self, &rule.from))
            {
                self.begin_rule(index);
            }
            if let RuleState::InForce(since) = self.position.special[index] {
                let elapsed = self.position.clock().saturating_sub(since);
                if any(self, &rule.until)
                    || rule.lasts.is_some_and(|turns| elapsed > 2 * u16::from(turns))
                {
                    self.end_rule(index);
                }
            }
        }
    }

    /// Makes the rolls that start or end rules at the beginning of a game-turn.
    pub(super) fn roll_for_special(&mut self, dice: &mut dyn Dice) {
        for (index, rule) in self.setup.special.iter().enumerate() {
            let (triggers, change): (_, fn(&mut Self, usize)) = match self.position.special[index] {
                RuleState::Waiting => (&rule.from, Self::begin_rule),
                RuleState::InForce(_) => (&rule.until, Self::end_rule),
                RuleState::Over => continue,
            };
            if let Some(&Trigger::Roll(needs)) =
                triggers.iter().find(|t| matches!(t, Trigger::Roll(_)))
                && self.roll_for_rule(index, needs, dice)
            {
                change(self, index);
            }
        }
    }

    pub(super) fn roll_for_rule(&mut self, rule: usize, needs: u8, dice: &mut dyn Dice) -> bool {
        let name = &self.setup.special[rule].name;
        let roll = d6(dice, format_args!("{name}"));
        self.tell(|_| Event::RuleRoll { rule: name.clone(), roll, needs });
        roll >= needs
    }

    pub(super) fn begin_rule(&mut self, index: usize) {
        let rule = &self.setup.special[index];
        self.position.special[index] = RuleState::InForce(self.position.clock());
        if !rule.from.is_empty() {
            self.tell(|_| Event::RuleBegan { rule: rule.name.clone() });
        }
        if rule.declared_by().is_some() {
            self.spend_rule(index);
        }
    }

    fn end_rule(&mut self, index: usize) {
        let rule = &self.setup.special[index];
        self.position.special[index] = RuleState::Over;
        self.tell(|_| Event::RuleEnded { rule: rule.name.clone() });
        for hero in self.setup.roster.all() {
            if self.position[hero].place == Place::Away && !self.board().is_absent(hero) {
                self.position[hero].place = Place::Due;
            }
        }
    }

    /// Notes that a rule has been used, if a campaign allows it only once.
    pub(super) fn spend_rule(&mut self, index: usize) {
        if self.setup.special[index].once {
            self.position.legacy.spent.push(index);
        }
    }

    pub(super) fn spend_guided_arrow(&mut self, archer: HeroId) {
        let is_his = |effect: &Effect| match effect {
            Effect::GuidedArrow { archer: named, .. } => named.id == archer,
            _ => false,
        };
        if let Some(rule) = self.board().find_rule(is_his) {
            self.position.special[rule] = RuleState::Over;
            self.spend_rule(rule);
        }
    }

    /// Exacts the price from each hero who had to attack in this combat phase and did not.
    pub(super) fn punish_shirkers(&mut self) {
        let (side, setup) = (self.position.mover, self.setup);
        for (hero, rule, penalty) in self.board().shirkers() {
            self.tell(|name| Event::Shirked {
                hero: name(hero),
                rule: setup.special[rule].name.clone(),
            });
            match penalty {
                Penalty::Wound => drop(self.suffer(hero, Blow::Wound, None)),
                Penalty::Lose(points) => {
                    self.score(side, -Points::whole(points), Deed::Shirking, Some(hero))
                }
                Penalty::Concede(points) => {
                    self.score(side.enemy(), Points::whole(points), Deed::Shirking, Some(hero))
                }
            }
        }
    }
}
