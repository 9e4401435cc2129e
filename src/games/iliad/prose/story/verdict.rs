//! The end of a siege, its spoils, and the end of the game.

use super::StoryWriter;
use crate::games::iliad::picture::points;
use crate::games::iliad::position::{Cause, Ending};
use crate::games::iliad::prose::words::{self, by_side, names, reckoning, side};
use crate::games::iliad::{Army, Oracle, Player, Prize, Tile};
use crate::page::{Block, agreeing, listed};

impl StoryWriter<'_> {
    pub(super) fn judge(
        &mut self,
        siege: u32,
        oracle: Option<Oracle>,
        armies: &[Army],
        ranking: &[Player],
    ) {
        self.pause();
        self.blocks.push(Block::Subheading(format!("Siege {siege} is decided")));
        let setup = self.setup;
        let armies_of = |player| {
            let members = setup.members(setup.team(player));
            members.filter_map(|member| Some((member, armies.get(member.0)?)))
        };
        let strength = |player| armies_of(player).map(|(_, army)| army.strength()).sum::<u32>();
        let Some((&winner, beaten)) = ranking.split_first() else { return };
        let (victors, best) = (side(setup, winner), strength(winner));
        let rival = |&player: &Player| format!("{} ({})", side(setup, player), strength(player));
        let rivals: Vec<String> = beaten.iter().map(rival).collect();
        let rivals = match setup.has_partners() {
            true => rivals.join(" and of "),
            false => listed(rivals, "and"),
        };
        self.say(if oracle == Some(Oracle::Gorgon) {
            let wins = by_side(setup, "wins", "win");
            format!("Nobody can outface {victors}, who {wins} under the Gorgon with {best}.")
        } else {
            let carries = by_side(setup, "carries", "carry");
            format!("{victors} {carries} the day with {best}, ahead of {rivals}.")
        });
        for pair in ranking.windows(2).filter(|pair| strength(pair[0]) == strength(pair[1])) {
            let why = if setup.is_duel() { "passed first" } else { "had the greater hero" };
            let (ahead, level) = (side(setup, pair[0]), strength(pair[0]));
            self.say(format!("The tie at {level} goes to {ahead}, who {why}."));
        }

        let mut counted: Vec<Player> =
            ranking.iter().flat_map(|&player| setup.members(setup.team(player))).collect();
        let unranked = setup.players().filter(|player| !counted.contains(player));
        counted.extend(unranked.collect::<Vec<_>>());
        self.workings.extend(counted.into_iter().filter_map(|player| {
            let army = armies.get(player.0).filter(|army| army.strength() > 0)?;
            Some(format!(
                "{} has {}: {}",
                setup.name(player),
                army.strength(),
                reckoning(setup, army)
            ))
        }));
        self.close();
    }

    pub(super) fn take(&mut self, player: Player, prize: Prize) {
        let name = self.setup.name(player);
        let deed = match prize {
            Prize::Helen => "leads away white-armed",
            Prize::City(_) => self.variety.pick(&["sacks", "plunders"]),
            Prize::Trireme(_) => self.variety.pick(&["seizes", "hauls away"]),
        };
        self.say(format!("{name} {deed} {}.", words::prize(prize)));
    }

    pub(super) fn curse(&mut self, player: Player, penalty: u8) {
        let (losers, lose) = (side(self.setup, player), by_side(self.setup, "loses", "lose"));
        self.say(format!("Thanatos comes for {losers}, who {lose} {}.", points(penalty.into())));
    }

    pub(super) fn award(&mut self, tile: Tile, player: Player, from: Option<Player>) {
        let (name, worth) = (self.setup.name(player), self.setup.tiles[tile]);
        let patron = match tile {
            Tile::Agamemnon => "Agamemnon, lord of men,",
            Tile::Athena => "Grey-eyed Athena",
            Tile::Poseidon => "Poseidon the earth-shaker",
        };
        self.say(match from {
            Some(from) if self.setup.team(from) == self.setup.team(player) => {
                format!("{patron} stays with the team, and goes to {name}.")
            }
            Some(from) => {
                format!("{patron} turns from {} to {name} ({worth}).", self.setup.name(from))
            }
            None => format!("{patron} favours {name} ({worth})."),
        });
    }

    pub(super) fn score(&mut self, scores: &[i32]) {
        let setup = self.setup;
        let mut teams: Vec<_> = setup.players().zip(scores).take(setup.team_count).collect();
        teams.sort_by(|left, right| right.1.cmp(left.1));
        let score = |(player, score)| format!("{} {score}", side(setup, player));
        let scores: Vec<String> = teams.into_iter().map(score).collect();
        self.say(format!("The score: {}.", scores.join(", ")));
        self.close();
    }

    pub(super) fn end(&mut self, Ending { winners, cause }: &Ending) {
        let (names, count) = (names(self.setup, winners.iter().copied()), winners.len());
        let why = match cause {
            Cause::Target => format!("The mark of {} is reached", points(self.setup.target)),
            Cause::Exhaustion => "Nothing is left to plunder".into(),
        };
        self.blocks.push(Block::Subheading("Troy falls".into()));
        self.say(format!(
            "{why}, and the war is over. {names} {} home first among the Achaeans, and the \
             singers will remember it.",
            agreeing(count, "sails", "sail")
        ));
    }
}
