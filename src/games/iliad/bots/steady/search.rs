//! Choosing the attacks and the muster that repay their cards best.

use super::hand::Hand;
use super::muster::{Muster, Play};
use super::stakes::{Rival, Stakes};
use crate::engine::{Log, Table, percent_of};
use crate::games::iliad::bots::lines::play;
use crate::games::iliad::event::Origin;
use crate::games::iliad::orders::{Action, Aim, Foe, Interpreter, Strike, Weapon};
use crate::games::iliad::rules::{Attack, Board, BoardMut, Choice, best_unloading};
use crate::games::iliad::{Card, Iliad, Place, Player, Secret, Setup, Target, Team};

/// In the order of use: the machines lay bare what the others attack.
const WEAPONS: [Card; 4] = [Card::Catapult, Card::Ballista, Card::Archer, Card::Chariot];
const MOST_ATTACKS: usize = 3;
/// The strength that a partner is expected to add for every ten cards in hand.
const PARTNER: i32 = 4;
/// How far behind an attack may leave it under the Gorgon.
const RAID_SLACK: i32 = 2;
/// What another player's horse is taken to hide, as far as its number of cards goes.
const SUSPECTS: [u8; 6] = [3, 2, 4, 1, 2, 1];

/// What to do with the coming turns.
pub struct Course {
    /// The attacks come first, each after any play that readies its weapon.
    pub raid: Vec<Action>,
    pub plays: Vec<Play>,
    /// What is left of the hand.
    pub rest: Hand,
    worth: i32,
}

/// The table as it would be after some attacks.
struct Raid {
    table: Table<Iliad>,
    hand: Hand,
    actions: Vec<Action>,
    attacks: usize,
}

pub struct Search<'a> {
    pub interpreter: Interpreter<'a>,
    pub hand: Hand,
    pub stakes: &'a Stakes,
    pub musters: &'a [Muster<'a>],
    /// The percentage of their worth at which cards are counted.
    pub thrift: i32,
}

impl Search<'_> {
    pub fn best(&self) -> Course {
        let Interpreter { board, player, secret } = self.interpreter;
        let suspect =
            |&count: &usize| SUSPECTS.map(Card::Hoplite).into_iter().take(count).collect();
        let mut secrets = Vec::from_iter(board.position.areas.iter().map(|area| Secret {
            horses: area.army.horses.iter().map(suspect).collect(),
            ..Secret::default()
        }));
        secrets[player.0].horses.clone_from(&secret.horses);
        let table = Table { public: board.position.clone(), secrets };
        let mut best =
            Course { raid: Vec::new(), plays: Vec::new(), rest: self.hand, worth: i32::MIN };
        let raid = Raid { table, hand: self.hand, actions: Vec::new(), attacks: 0 };
        self.explore(&raid, &WEAPONS, &mut best);
        best
    }

    /// Tries each muster after `raid`, and then each further attack with `weapons`.
    fn explore(&self, raid: &Raid, weapons: &[Card], best: &mut Course) {
        self.weigh(raid, best);
        let Interpreter { board, player, .. } = self.interpreter;
        let is_gorgon = board.position.is_gorgon();
        if !self.interpreter.is_on_turn()
            || raid.attacks == if is_gorgon { 1 } else { MOST_ATTACKS }
        {
            return;
        }
        for (index, &weapon) in weapons.iter().enumerate() {
            for victim in board.setup.opponents(player) {
                // Under the Gorgon there is no time to ready a weapon.
                let longer = raid.then(board.setup, player, weapon, victim);
                if let Some(longer) = longer.filter(|it| !is_gorgon || it.actions.len() == 1) {
                    self.explore(&longer, &weapons[index..], best);
                }
            }
        }
    }

    fn weigh(&self, raid: &Raid, best: &mut Course) {
        let (setup, player) = (self.interpreter.board.setup, self.interpreter.player);
        let (board, own) = (Board::new(setup, &raid.table.public), setup.team(player));
        let is_gorgon = board.position.is_gorgon();
        let hero = board.free_heroes().last().map_or(0, |hero| i32::from(hero.0));
        let partners = setup.members(own).filter(|&it| it != player && !board.is_out(it));
        let help: i32 = partners.map(|it| PARTNER * board.position[it].held as i32 / 10).sum();
        let strength = raid.strength(setup, own) + hero + help;
        let rivals = setup.teams().filter(|&team| team != own).map(|team| {
            let fighting = setup.members(team).filter(|&it| !board.is_out(it));
            let held = fighting.map(|it| board.position[it].held as i32).reduce(|a, b| a + b);
            Rival { team, strength: raid.strength(setup, team), held }
        });
        let rivals: Vec<Rival> = rivals.filter(|it| !is_gorgon || it.held.is_some()).collect();
        let deficit = board.rival_strength(own) as i32 - board.strength(own) as i32;
        let whole_hand = self.hand.worth();

        for muster in self.musters {
            let Some(rest) = raid.hand.without(muster.cards()) else { continue };
            let mut expected = self.stakes.expected(strength + muster.gain, &rivals);
            // Under the Gorgon its very first card or blow must keep it in the siege.
            let opening = if raid.attacks == 0 { muster.opening() } else { RAID_SLACK };
            if is_gorgon && (opening < deficit || opening == 0) {
                expected = 0;
            }
            let cost = percent_of(whole_hand - rest.worth(), self.thrift);
            let worth = expected - cost - raid.attacks as i32;
            if worth > best.worth {
                *best = Course { raid: raid.actions.clone(), plays: muster.plays(), rest, worth };
            }
        }
    }
}

impl Raid {
    /// A team's strength once its horses open.
    fn strength(&self, setup: &Setup, team: Team) -> i32 {
        let strength = |player: Player| {
            let (army, hidden) =
                (&self.table.public[player].army, self.table.secrets[player.0].horses.concat());
            match hidden.is_empty() {
                true => army.strength(),
                false => best_unloading(army, &hidden, setup.phalanx_may_skip).army.strength(),
            }
        };
        setup.members(team).map(strength).sum::<u32>() as i32
    }

    /// This raid with one more attack: the best that `weapon` can make on `victim`, if any is of use.
    fn then(&self, setup: &Setup, player: Player, weapon: Card, victim: Player) -> Option<Self> {
        let board = Board::new(setup, &self.table.public);
        let held = Vec::from_iter(self.hand.holds(weapon).then_some(weapon));
        let ready = board.weapons(player, &held).filter(|&(card, _)| card == weapon);
        let mut origins: Vec<Origin> = ready.map(|(_, from)| from).collect();
        let needs_playing = origins.is_empty();
        origins.extend((needs_playing && !held.is_empty()).then_some(Origin::Table));

        let army = &board.position[victim].army;
        let harm = |attack: &Attack| match attack.target {
            Target::Horse(index) => 2 * army.horses[index] as u32,
            Target::Single(Card::Harrow) => self.hand.holds(Card::Chariot).into(),
            _ => board.damage(*attack),
        };
        let attacks = origins.into_iter().flat_map(|it| board.attacks_with(player, weapon, it));
        let attack = attacks.filter(|it| it.victim == victim).max_by_key(harm)?;
        if harm(&attack) == 0 {
            return None;
        }

        let mut table =
            Table { public: self.table.public.clone(), secrets: self.table.secrets.clone() };
        let (mut actions, mut log) = (self.actions.clone(), Log::muted());
        let mut after = BoardMut::new(setup, &mut table, &mut log);
        if needs_playing {
            actions.push(play(weapon));
            after.apply(player, Choice::Play(weapon, Place::Alone));
        }
        after.apply(player, Choice::Attack(attack));
        actions.push(Action::Attack(Strike {
            foe: Foe::Player(victim),
            aim: Aim::at(army, attack.target),
            weapon: match attack.from {
                Origin::Table => Weapon::FromTable(weapon),
                Origin::Hand => Weapon::FromHand(weapon),
                Origin::Elephant(_) => Weapon::Mounted(None),
            },
            at_least: 0,
        }));
        let spent = (needs_playing || attack.from == Origin::Hand).then_some(weapon);
        Some(Self { table, hand: self.hand.without(spent)?, actions, attacks: self.attacks + 1 })
    }
}
