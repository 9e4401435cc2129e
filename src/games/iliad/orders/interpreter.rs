//! Turning one action into a legal choice. Play and `check` both come through here.

use std::cmp::Reverse;

use super::illegal::Illegal;
use super::{Action, Aim, Foe, Rank, Spot, Strike, Weapon};
use crate::engine::View;
use crate::games::iliad::army::HOWDAH;
use crate::games::iliad::event::Origin;
use crate::games::iliad::rules::{Attack, Board, Choice};
use crate::games::iliad::{Army, Card, Iliad, Phalanx, Place, Player, Secret, Target};

/// One player, with all that the player may know.
#[derive(Clone, Copy)]
pub struct Interpreter<'a> {
    pub board: Board<'a>,
    pub player: Player,
    pub secret: &'a Secret,
}

impl<'a> From<View<'a, Iliad>> for Interpreter<'a> {
    fn from(view: View<'a, Iliad>) -> Self {
        let board = Board::new(view.setup, view.public);
        Self { board, player: view.seat.into(), secret: view.secret }
    }
}

impl<'a> Interpreter<'a> {
    pub fn army(self) -> &'a Army {
        &self.board.position[self.player].army
    }

    pub fn holds(self, card: Card) -> bool {
        self.secret.hand.contains(&card)
    }

    /// The choice that `action` makes now. `stop` makes none.
    pub(super) fn interpret(self, action: &Action) -> Result<Option<Choice>, Illegal> {
        self.allow_ever(action)?;
        Ok(Some(match action {
            Action::Play(card, spot) => Choice::Play(*card, self.place(*card, spot)?),
            Action::PlayBest => self.best_play().ok_or(Illegal::NothingToAdd)?,
            Action::PlayHoplite(rank, spot) => self.ranked_play(*rank, spot)?,
            Action::Attack(strike) => Choice::Attack(self.aim(strike)?),
            Action::Pass => Choice::Pass,
            Action::Stop => return Ok(None),
        }))
    }

    /// Refuses what no later turn of this siege could make legal.
    pub(super) fn allow_ever(self, action: &Action) -> Result<(), Illegal> {
        match action {
            Action::Play(card, spot) => self.allow_play(*card, spot),
            Action::Attack(strike) => self.allow_strike(strike),
            Action::PlayHoplite(..) if !self.secret.hand.iter().any(is_hoplite) => {
                Err(Illegal::NoHoplite)
            }
            Action::PlayHoplite(..) | Action::PlayBest | Action::Pass | Action::Stop => Ok(()),
        }
    }

    /// Whether such a card is in the army or could yet come into it.
    pub fn commands(self, card: Card) -> bool {
        self.holds(card)
            || self.army().has(card)
            || self.secret.horses.iter().flatten().any(|&hidden| hidden == card)
    }

    fn allow_play(self, card: Card, spot: &Spot) -> Result<(), Illegal> {
        let may_skip = self.board.setup.phalanx_may_skip;
        let needs_horse = card == Card::Horse || matches!(spot, Spot::Horse(_));
        Err(match (spot, card) {
            _ if !self.holds(card) => Illegal::NotHeld(card),
            _ if needs_horse && self.board.position.is_gorgon() => Illegal::HorseUnderGorgon,
            (Spot::Elephant(_) | Spot::Horse(_), _) if !card.is_soldier() => {
                Illegal::NotSoldier(card)
            }
            (Spot::Elephant(_), _) if !self.commands(Card::Elephant) => {
                Illegal::NoCarrier(Card::Elephant, None)
            }
            (Spot::Horse(_), _) if !self.commands(Card::Horse) => {
                Illegal::NoCarrier(Card::Horse, None)
            }
            (Spot::Phalanx(Some(named)), Card::Hoplite(value))
                if !named.admits(value, may_skip) =>
            {
                Illegal::NotBehind(value, named.clone())
            }
            (Spot::Phalanx(_), Card::Hoplite(4)) => Illegal::OutOfRank(4),
            (Spot::Phalanx(_), _) if !matches!(card, Card::Hoplite(_)) => Illegal::NotHoplite(card),
            _ => return Ok(()),
        })
    }

    fn allow_strike(self, strike: &Strike) -> Result<(), Illegal> {
        let (setup, weapon) = (self.board.setup, strike.weapon.card());
        let target = match strike.aim {
            Aim::Anything | Aim::Hero => None,
            Aim::Phalanx(_) | Aim::Lone | Aim::Rider => Some(Card::Hoplite(1)),
            Aim::Elephant(_) => Some(Card::Elephant),
            Aim::Horse(_) => Some(Card::Horse),
            Aim::Single(card) => Some(card),
        };
        Err(match (strike.foe, strike.weapon, target) {
            _ if !Card::ALL.into_iter().any(|it| weapon.destroys(it)) => Illegal::Harmless(weapon),
            (Foe::Player(it), ..) if setup.team(it) == setup.team(self.player) => {
                Illegal::Friend(it)
            }
            _ if strike.aim == Aim::Rider => Illegal::Sheltered,
            _ if strike.aim == Aim::Hero => Illegal::HeroSafe,
            (.., Some(target)) if !weapon.destroys(target) => Illegal::Immune { weapon, target },
            (_, Weapon::FromHand(_), _) if weapon != Card::Chariot => Illegal::NotFromHand(weapon),
            (_, Weapon::FromHand(_), _) if !self.holds(weapon) => Illegal::NotHeld(weapon),
            _ if !self.commands(weapon) => Illegal::NoWeapon(strike.weapon),
            _ => return Ok(()),
        })
    }

    fn place(self, card: Card, spot: &Spot) -> Result<Place, Illegal> {
        let (army, may_skip) = (self.army(), self.board.setup.phalanx_may_skip);
        let value = card.strength() as u8;
        let follows_fallen = |named: Option<&Phalanx>| {
            let mut fallen = army.fallen.iter().map(|&it| Phalanx(vec![it]));
            fallen.any(|it| it.admits(value, may_skip) && named.is_none_or(|named| it == *named))
        };
        let joining = |named: Option<&Phalanx>| {
            let places = army.places(card, may_skip);
            let fits = |index: usize| named.is_none_or(|named| army.phalanxes[index] == *named);
            let phalanxes = places.filter(|&place| matches!(place, Place::Phalanx(it) if fits(it)));
            phalanxes.min_by_key(|&place| Reverse(army.gain(card, place)))
        };
        // `behind 3` is also behind 4-3, if no 3 stands alone.
        let ending = |named: &Phalanx| {
            let mut longer = army.phalanxes.iter().filter(|it| it.0.ends_with(&named.0));
            longer.find_map(|phalanx| joining(Some(phalanx)))
        };
        match spot {
            Spot::Alone => Ok(Place::Alone),
            Spot::Usual => Ok(joining(None).unwrap_or(Place::Alone)),
            Spot::Phalanx(named) => joining(named.as_ref())
                .or_else(|| ending(named.as_ref()?))
                .ok_or_else(|| match named {
                    _ if follows_fallen(named.as_ref()) => Illegal::Fallen(value),
                    Some(named) => Illegal::NoPhalanx(named.clone()),
                    None => Illegal::OutOfRank(value),
                }),
            &Spot::Elephant(number) => {
                let mut elephants = (0..army.elephants.len()).filter(|&it| is_numbered(it, number));
                elephants.clone().next().ok_or(Illegal::NoCarrier(Card::Elephant, number))?;
                let free = elephants.find(|&index| army.elephants[index].len() < HOWDAH);
                free.map(Place::Elephant).ok_or(Illegal::ElephantFull)
            }
            &Spot::Horse(number) => {
                let horse = (0..army.horses.len()).find(|&it| is_numbered(it, number));
                horse.map(Place::Horse).ok_or(Illegal::NoCarrier(Card::Horse, number))
            }
        }
    }

    /// The first hoplite by this rank that can go to `spot`, or else why the first cannot.
    fn ranked_play(self, rank: Rank, spot: &Spot) -> Result<Choice, Illegal> {
        let mut hoplites =
            Vec::from_iter(Card::ALL.into_iter().filter(|it| is_hoplite(it) && self.holds(*it)));
        hoplites.sort_by_key(
            |card| if rank == Rank::Lowest { card.strength() } else { !card.strength() },
        );
        let mut plays = hoplites.into_iter().map(|card| {
            self.allow_play(card, spot).and(self.place(card, spot)).map(|it| Choice::Play(card, it))
        });
        let first = plays.next().unwrap_or(Err(Illegal::NoHoplite));
        first.or_else(|illegal| plays.find_map(Result::ok).ok_or(illegal))
    }

    /// The card and place that add the most strength at once, if any adds some.
    fn best_play(self) -> Option<Choice> {
        let (army, may_skip) = (self.army(), self.board.setup.phalanx_may_skip);
        let plays = (self.secret.hand.iter())
            .flat_map(|&card| army.places(card, may_skip).map(move |place| (card, place)));
        let (card, place) = plays.min_by_key(|&(card, place)| Reverse(army.gain(card, place)))?;
        (army.gain(card, place) > 0).then_some(Choice::Play(card, place))
    }

    /// The opponents that `foe` stands for now.
    pub fn foes(self, foe: Foe) -> Vec<Player> {
        let strength = |player: Player| self.board.position[player].army.strength();
        let opponents = self.board.setup.opponents(self.player);
        match foe {
            Foe::Anyone => opponents.collect(),
            Foe::Leader => {
                let most = opponents.clone().map(strength).max();
                opponents.filter(|&player| Some(strength(player)) == most).collect()
            }
            Foe::Player(player) => vec![player],
        }
    }

    /// The attack that fits `strike` and costs its victim most. Of equals it takes the fullest
    /// horse, then the strongest victim, then the earliest seat.
    pub(super) fn aim(self, strike: &Strike) -> Result<Attack, Illegal> {
        let origins = self.origins(strike.weapon)?;
        let (board, weapon, foes) = (self.board, strike.weapon.card(), self.foes(strike.foe));
        let army = |attack: &Attack| &board.position[attack.victim].army;
        let attacks =
            origins.into_iter().flat_map(|it| board.attacks_with(self.player, weapon, it));
        let fitting = attacks.filter(|attack| {
            foes.contains(&attack.victim) && is_aimed_at(&strike.aim, army(attack), attack.target)
        });
        let best = fitting.min_by_key(|attack| {
            let hidden = match attack.target {
                Target::Horse(index) => army(attack).horses[index],
                _ => 0,
            };
            Reverse((board.damage(*attack), hidden, army(attack).strength()))
        });
        let attack = best.ok_or_else(|| self.miss(strike, &foes))?;
        match board.damage(attack) {
            damage if damage >= strike.at_least.into() => Ok(attack),
            damage => Err(Illegal::TooSlight { damage, wanted: strike.at_least }),
        }
    }

    /// Where the cards that `weapon` means are.
    fn origins(self, weapon: Weapon) -> Result<Vec<Origin>, Illegal> {
        let weapons = self.board.weapons(self.player, &self.secret.hand);
        let mut origins: Vec<Origin> =
            weapons.filter(|&(card, _)| card == weapon.card()).map(|(_, from)| from).collect();
        let first = origins.first().copied();
        origins.retain(|&from| match (weapon, from) {
            (Weapon::Any(_), _) => Some(from) == first,
            (Weapon::Mounted(number), Origin::Elephant(index)) => is_numbered(index, number),
            (Weapon::FromHand(_), Origin::Hand) | (Weapon::FromTable(_), Origin::Table) => true,
            _ => false,
        });
        if origins.is_empty() { Err(Illegal::NoWeapon(weapon)) } else { Ok(origins) }
    }

    /// Why nothing that fits `strike` can be hit.
    fn miss(self, strike: &Strike, foes: &[Player]) -> Illegal {
        let weapon = strike.weapon.card();
        let is_wanted = |&rider: &Card| match (&strike.aim, rider) {
            (Aim::Single(card), _) => *card == rider,
            (Aim::Phalanx(named), Card::Hoplite(value)) => {
                named.as_ref().is_none_or(|named| named.0 == [value])
            }
            _ => false,
        };
        let armies = foes.iter().map(|&foe| &self.board.position[foe].army);
        if let Some(&walled) = foes.iter().find(|&&foe| self.board.is_walled(foe, weapon)) {
            Illegal::Walled(walled)
        } else if armies.flat_map(|army| army.elephants.iter().flatten()).any(is_wanted) {
            Illegal::Sheltered
        } else {
            Illegal::NoTarget { foe: strike.foe, aim: strike.aim.clone(), weapon }
        }
    }
}

fn is_hoplite(card: &Card) -> bool {
    matches!(card, Card::Hoplite(_))
}

/// Whether the elephant or horse at `index` answers to `number`.
fn is_numbered(index: usize, number: Option<u8>) -> bool {
    number.is_none_or(|number| usize::from(number) == index + 1)
}

fn is_aimed_at(aim: &Aim, army: &Army, target: Target) -> bool {
    match (aim, target) {
        (Aim::Anything, _) => true,
        (Aim::Phalanx(named), Target::Front(index) | Target::Back(index)) => {
            named.as_ref().is_none_or(|named| army.phalanxes[index] == *named)
        }
        (Aim::Lone, Target::Front(index) | Target::Back(index)) => {
            army.phalanxes[index].0.len() == 1
        }
        (&Aim::Elephant(number), Target::Elephant(index))
        | (&Aim::Horse(number), Target::Horse(index)) => is_numbered(index, number),
        (&Aim::Single(wanted), Target::Single(card)) => wanted == card,
        _ => false,
    }
}
