//! The intervention of the gods: when each counter may be played, on whom, and what it does.

use super::{Board, BoardMut, Illegal};
use crate::games::trojan_war::position::{Clash, Place, Stage, Step};
use crate::games::trojan_war::setup::Effect;
use crate::games::trojan_war::{Blow, Event, God, Hand, HeroId, Side, State};

/// The legal play of a counter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Intervention {
    pub side: Side,
    pub god: God,
    pub hero: HeroId,
    /// Whether it is one of the scenario's free counters, and not from the hand.
    pub gift: bool,
}

impl Board<'_> {
    pub fn intervention(
        self,
        side: Side,
        hand: &Hand,
        god: God,
        hero: HeroId,
    ) -> Result<Intervention, Illegal> {
        let intervention = self.provision(side, hand, god, hero)?;
        if !self.is_moment_for(side, god, hero) {
            Err(Illegal::WrongMoment(god))
        } else if self[hero].bears(god) {
            Err(Illegal::AlreadyBears { god, hero })
        } else if !self.would_affect(god, hero) {
            Err(Illegal::NoEffect { god, hero })
        } else {
            Ok(intervention)
        }
    }

    /// Checks only that the side has such a counter to spend on this hero in this game-turn.
    pub fn provision(
        self,
        side: Side,
        hand: &Hand,
        god: God,
        hero: HeroId,
    ) -> Result<Intervention, Illegal> {
        let gift = self.side(hero) == side && self.gifts_left(hero, god) > 0;
        if !gift && !hand.holds(god) {
            return Err(Illegal::NotHeld(god));
        }
        if !gift && self.position.gods[side].spent {
            return Err(Illegal::OneCounterATurn);
        }
        let ban = self.find_rule(|effect| match effect {
            Effect::NoCounters { hero: fated, except } => {
                fated.id == hero && !except.contains(&god)
            }
            _ => false,
        });
        ban.map_or(Ok(Intervention { side, god, hero, gift }), |rule| {
            Err(Illegal::Fated { god, hero, rule })
        })
    }

    /// How many free counters of this kind the hero has yet to use.
    pub fn gifts_left(self, hero: HeroId, god: God) -> usize {
        let given = self.effects().filter_map(|effect| match effect {
            Effect::Gift { hero: favoured, counter, count }
                if favoured.id == hero && *counter == god =>
            {
                Some(usize::from(*count))
            }
            _ => None,
        });
        let used = self.position.gods[self.side(hero)]
            .gifts_used
            .iter()
            .filter(|&&gift| gift == (hero, god));
        given.sum::<usize>().saturating_sub(used.count())
    }

    fn is_moment_for(self, side: Side, god: God, hero: HeroId) -> bool {
        let (step, own_turn) = (&self.position.step, self.position.mover == side);
        match god {
            God::Heal => own_turn && matches!(step, Step::BeforeRally | Step::AfterRally),
            God::Helpless => own_turn && *step == Step::Combat,
            God::Deflect => match step {
                Step::Clash(clash @ Clash { stage: Stage::Blow | Stage::Riposte, .. }) => {
                    clash.subject() == hero && clash.blow != Blow::Miss
                }
                _ => false,
            },
            // It guards against the enemy's combat phase of this game-turn, which is then past.
            God::StopWeapon if own_turn && side != self.position.first => false,
            // The starred counters: at any time but during an attack that has been announced.
            _ => matches!(
                step,
                Step::BeforeRally
                    | Step::AfterRally
                    | Step::Movement
                    | Step::Lull { .. }
                    | Step::Combat
            ),
        }
    }

    fn would_affect(self, god: God, hero: HeroId) -> bool {
        let piece = self[hero];
        match god {
            God::Helpless => piece.standing().is_some() && piece.state <= State::Panicked,
            God::RescueSlain => piece.hex().is_some() && piece.state == State::Killed,
            God::Heal => {
                let within_call =
                    matches!(piece.place, Place::At(_) | Place::Evacuated | Place::Due);
                within_call && !matches!(piece.state, State::Normal | State::Killed)
            }
            _ => piece.standing().is_some(),
        }
    }
}

impl BoardMut<'_> {
    /// Plays a counter. Deflect Weapon is only paid for here; the clash softens the blow.
    pub(super) fn intervene(&mut self, intervention: Intervention) {
        let Intervention { side, god, hero, gift } = intervention;
        let favour = &mut self.position.gods[side];
        if gift {
            favour.gifts_used.push((hero, god));
        } else {
            (favour.held, favour.spent) = (favour.held.saturating_sub(1), true);
            favour.played.push(god);
        }
        self.tell(|name| Event::Intervened { side, god, hero: name(hero), gift });

        let piece = &mut self.position[hero];
        match god {
            God::Deflect => return,
            God::Helpless => drop(self.suffer(hero, Blow::Panic, None)),
            God::Rescue => self.take_off(hero, Place::Due),
            God::RescueSlain => self.take_off(hero, Place::Evacuated),
            God::Heal => {
                piece.recover();
                if piece.place == Place::Evacuated {
                    piece.place = Place::Due;
                }
            }
            God::Fights | God::Strength | God::StopWeapon | God::Mist => {
                piece.marker_mut(god).into_iter().for_each(|marker| *marker = true);
            }
        }
        self.settle();
    }

    /// Takes a counter off a hero, if it is on him.
    pub(super) fn dismiss(&mut self, hero: HeroId, god: God) {
        if self.position[hero].marker_mut(god).is_some_and(std::mem::take) {
            self.tell(|name| Event::GodLeft { hero: name(hero), god });
        }
    }
}
