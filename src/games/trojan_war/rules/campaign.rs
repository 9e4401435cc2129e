//! Between the battles of a campaign: the legacy, the quarrel, the Palladium and the Horse.

use super::board::d6;
use super::{Board, BoardMut, Illegal};
use crate::dice::Dice;
use crate::games::trojan_war::position::{BattleResult, Death, Place, Step};
use crate::games::trojan_war::setup::{Horse, Kind, Palladium, Start};
use crate::games::trojan_war::{BySide, Event, HeroId, Side, State};

/// What the Greeks decide between battles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CampaignChoice {
    /// Who goes to steal the Palladium.
    pub thief: Option<HeroId>,
    /// Whether to fight on. It can be false only when the next battle is the Horse's.
    pub fight_on: bool,
}

impl<'a> Board<'a> {
    /// The Horse, if the next battle is the last and so depends on it.
    pub fn pending_horse(self) -> Option<&'a Horse> {
        let is_next = usize::from(self.position.battle) + 1 == self.setup.battles.len();
        self.setup.campaign.as_ref()?.horse.as_ref().filter(|_| is_next)
    }

    /// The Palladium, if it may be attempted before the next battle.
    pub fn pending_palladium(self) -> Option<&'a Palladium> {
        let legacy = &self.position.legacy;
        let palladium = self.setup.campaign.as_ref()?.palladium.as_ref()?;
        (!legacy.palladium_stolen && !legacy.lives(palladium.after.id)).then_some(palladium)
    }

    /// Who may go for the Palladium: the living Greeks of class III who have come to Troy and stay.
    pub fn thieves(self) -> Vec<HeroId> {
        let next = self.setup.battles.get(usize::from(self.position.battle));
        let at_troy = |hero: HeroId| {
            let listed =
                next.is_some_and(|battle| battle.greeks.plus.iter().any(|named| named.id == hero));
            listed || self.hero(hero).kind == Kind::Regular || self[hero].place != Place::Out
        };
        let greeks =
            self.setup.roster.of(Side::Greeks).filter(|_| self.pending_palladium().is_some());
        greeks
            .filter(|&hero| {
                self.class(hero) == 3 && self.position.legacy.lives(hero) && at_troy(hero)
            })
            .collect()
    }

    pub fn allow_thief(self, hero: HeroId) -> Result<HeroId, Illegal> {
        self.pending_palladium().ok_or(Illegal::NoPalladium)?;
        if self.thieves().contains(&hero) { Ok(hero) } else { Err(Illegal::NotAThief(hero)) }
    }

    /// An army starts at its line if half its living heroes ended in front of that line.
    fn next_start(self, side: Side) -> Start {
        let fought = |&hero: &HeroId| {
            matches!(self[hero].place, Place::At(_) | Place::Evacuated | Place::Due)
        };
        let living = self
            .setup
            .roster
            .of(side)
            .filter(fought)
            .filter(|&hero| self[hero].state != State::Killed);
        let ahead = self.army(side).filter(|&(_, at)| self.map().ahead_of_line(side, at) > 0);
        if 2 * ahead.count() >= living.count() { Start::Line } else { Start::Wall }
    }
}

impl BoardMut<'_> {
    /// Ends the battle: the whole game, unless it is a campaign with a battle still to come.
    pub(super) fn end_battle(&mut self, early: bool, dice: &mut dyn Dice) {
        let battle = self.position.battle;
        self.tell(|_| Event::BattleEnded { battle, early });
        if self.setup.campaign.is_some() {
            self.bequeath();
        }
        if usize::from(battle) == self.setup.battles.len() {
            return self.end_game(self.board().judgement());
        }
        self.quarrel(dice);
        let board = self.board();
        match board.pending_horse() {
            Some(horse) if !self.position.legacy.lives(horse.builder.id) => self.sail_home(false),
            None if board.thieves().is_empty() => self.next_battle(),
            _ => self.position.step = Step::Council,
        }
    }

    fn bequeath(&mut self) {
        let (board, position) = (self.board(), &*self.position);
        let heroes_in =
            |state| self.setup.roster.all().filter(move |&hero| position[hero].state == state);
        let mut legacy = position.legacy.clone();
        let dead =
            heroes_in(State::Killed).filter(|&hero| board.hero(hero).kind != Kind::Replacement);
        legacy.dead.extend(dead.map(|hero| Death {
            hero,
            battle: position.battle,
            by: position[hero].slayer,
        }));
        legacy.wounded = heroes_in(State::Wounded).collect();
        legacy.starts = BySide::from_fn(|side| board.next_start(side));
        legacy.chronicle.push(BattleResult {
            turns: position.game_turn,
            points: position.points,
            ships: position.burnt.len(),
            sea_wall_fell: position.sea_wall_fallen,
        });
        self.position.legacy = legacy;
    }

    fn quarrel(&mut self, dice: &mut dyn Dice) {
        let Some(quarrel) =
            self.setup.campaign.as_ref().and_then(|campaign| campaign.quarrel.as_ref())
        else {
            return;
        };
        let legacy = &self.position.legacy;
        let just_died = legacy
            .death(quarrel.after.id)
            .is_some_and(|death| death.battle == self.position.battle);
        if just_died && quarrel.deaths.iter().flatten().all(|rival| legacy.lives(rival.id)) {
            let roll = d6(
                dice,
                format_args!("the quarrel over the arms of {}", self.setup.name(quarrel.after.id)),
            );
            let dead = &quarrel.deaths[usize::from(roll) - 1];
            dead.iter().for_each(|rival| self.die_between_battles(rival.id));
            self.tell(|name| Event::Quarrel {
                roll,
                dead: dead.iter().map(|rival| name(rival.id)).collect(),
            });
        }
    }

    pub(super) fn hold_council(&mut self, counsel: CampaignChoice, dice: &mut dyn Dice) {
        if !counsel.fight_on {
            return self.sail_home(true);
        }
        if let Some((hero, palladium)) = counsel.thief.zip(self.board().pending_palladium()) {
            let needs = if hero == palladium.master.id { 5 } else { 6 };
            let roll = d6(dice, format_args!("{} goes for the Palladium", self.setup.name(hero)));
            let (stolen, killed) = (roll >= needs, roll == 1);
            self.position.legacy.palladium_stolen = stolen;
            if killed {
                self.die_between_battles(hero);
            }
            self.tell(|name| Event::Palladium { hero: name(hero), roll, needs, stolen, killed });
        }
        if let Some(horse) = self.board().pending_horse() {
            if !self.position.legacy.lives(horse.builder.id) {
                return self.sail_home(false);
            }
            let roll = d6(dice, format_args!("the Trojan Horse"));
            self.position.legacy.horse_inside = Some(roll <= 3);
            self.tell(|_| Event::Horse { roll, inside: roll <= 3 });
        }
        self.next_battle();
    }

    fn die_between_battles(&mut self, hero: HeroId) {
        self.position.legacy.dead.push(Death { hero, battle: self.position.battle, by: None });
        self.take_off(hero, Place::Evacuated);
        self.position[hero].state = State::Killed;
    }

    fn sail_home(&mut self, by_choice: bool) {
        self.tell(|_| Event::SailedHome { by_choice });
        self.end_game(self.board().judgement());
    }

    fn next_battle(&mut self) {
        (self.position.battle, self.position.game_turn) = (self.position.battle + 1, 0);
        self.position.step = Step::Muster;
    }
}
