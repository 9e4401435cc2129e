//! Attacks: who can destroy what, and what falls when they do.

use super::{Board, BoardMut};
use crate::games::iliad::cards::remove;
use crate::games::iliad::event::{Assault, Origin};
use crate::games::iliad::{Army, Card, Event, Player, Target};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attack {
    pub weapon: Card,
    pub from: Origin,
    pub victim: Player,
    pub target: Target,
}

impl Board<'_> {
    /// Every attack that `player` may make with this hand.
    pub fn attacks(self, player: Player, hand: &[Card]) -> impl Iterator<Item = Attack> {
        let weapons = self.weapons(player, hand);
        weapons.flat_map(move |(weapon, from)| self.attacks_with(player, weapon, from))
    }

    /// Every attack that `player` may make with one weapon.
    pub fn attacks_with(
        self,
        player: Player,
        weapon: Card,
        from: Origin,
    ) -> impl Iterator<Item = Attack> {
        let victims = self.setup.opponents(player).filter(move |&it| !self.is_walled(it, weapon));
        victims.flat_map(move |victim| {
            let targets = targets(&self.position[victim].army, weapon, from);
            targets.map(move |target| Attack { weapon, from, victim, target })
        })
    }

    /// The cards that `player` could attack with. Only a chariot attacks from the hand.
    pub fn weapons(self, player: Player, hand: &[Card]) -> impl Iterator<Item = (Card, Origin)> {
        let army = &self.position[player].army;
        let held = hand.contains(&Card::Chariot).then_some((Card::Chariot, Origin::Hand));
        let standing = [Card::Archer, Card::Chariot, Card::Ballista, Card::Catapult]
            .into_iter()
            .filter(|card| army.singles.contains(card))
            .map(|card| (card, Origin::Table));
        let mounted = (0..)
            .zip(&army.elephants)
            .filter(|(_, riders)| riders.contains(&Card::Archer))
            .map(|(index, _)| (Card::Archer, Origin::Elephant(index)));
        held.into_iter().chain(standing).chain(mounted)
    }

    /// A harrow keeps chariots off the whole of its owner's army.
    pub fn is_walled(self, victim: Player, weapon: Card) -> bool {
        weapon == Card::Chariot && self.position[victim].army.singles.contains(&Card::Harrow)
    }

    /// The visible strength that the victim would lose.
    pub fn damage(self, attack: Attack) -> u32 {
        self.position[attack.victim].army.loss(attack.target)
    }
}

/// From an elephant an archer hits the front of a phalanx. From the ground all hit the back.
fn targets(army: &Army, weapon: Card, from: Origin) -> impl Iterator<Item = Target> {
    let end = if matches!(from, Origin::Elephant(_)) { Target::Front } else { Target::Back };
    ((0..army.phalanxes.len()).map(end))
        .chain((0..army.elephants.len()).map(Target::Elephant))
        .chain((0..army.horses.len()).map(Target::Horse))
        .chain(army.singles.iter().copied().map(Target::Single))
        .filter(move |&target| weapon.destroys(army.card_at(target)))
}

impl BoardMut<'_> {
    pub(super) fn attack(&mut self, player: Player, attack: Attack) {
        let Attack { weapon, from, victim, target } = attack;
        let own = &mut self.position[player].army;
        match from {
            Origin::Table => _ = remove(&mut own.singles, &weapon),
            Origin::Elephant(index) => _ = remove(&mut own.elephants[index], &weapon),
            Origin::Hand => self.spend(player, weapon),
        }

        let (army, horses) = (&mut self.position[victim].army, &mut self.secrets[victim.0].horses);
        let (lost, before) = (army.card_at(target), army.strength());
        let phalanx = match target {
            Target::Front(index) | Target::Back(index) => Some(army.phalanxes[index].clone()),
            _ => None,
        };
        let mut fallen = army.destroy(target);
        if let Target::Horse(index) = target
            && index < horses.len()
        {
            fallen = horses.remove(index);
            fallen.iter().for_each(|&soldier| army.fall(soldier));
        }
        let (after, phalanx) = (army.strength(), phalanx.filter(|phalanx| phalanx.0.len() > 1));

        self.position[victim].attacked = true;
        self.discard([weapon, lost]);
        let assault =
            Assault { player, weapon, from, victim, lost, phalanx, fallen, before, after };
        self.log.tell(|| Event::Attacked(assault));
    }
}
