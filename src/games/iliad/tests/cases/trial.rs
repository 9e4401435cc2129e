//! One case in progress: its table is laid, its orders are given and its facts are compared.

use std::collections::VecDeque;
use std::fmt;

use super::Checked;
use super::notation::{list, read_army, shown, write_army};
use crate::dice::Dice;
use crate::engine::Lists;
use crate::engine::cases::items;
use crate::engine::{Aside, Game, Log, Match, Next, Note, Review, review};
use crate::games::iliad::cards::without;
use crate::games::iliad::event::Pause;
use crate::games::iliad::rules::Board;
use crate::games::iliad::{Army, Event, Iliad, Oracle, Player, Prize, Setup, Step, Tile};
use crate::orders::Line;

pub struct Trial<'a> {
    game: Match<'a, Iliad>,
    log: Log<Iliad>,
}

/// Gives a case's open rolls in order. Every other roll is 1, and so draws a deck's first card.
struct Listed(VecDeque<u32>);

impl Dice for Listed {
    fn roll(&mut self, _sides: u32, _purpose: fmt::Arguments<'_>) -> u32 {
        self.0.pop_front().unwrap_or(1)
    }

    fn hidden(&mut self, _sides: u32) -> u32 {
        1
    }
}

impl<'a> Trial<'a> {
    /// The first turn of a Thanatos siege, in which everyone holds a harrow and so can be asked.
    pub fn new(setup: &'a Setup) -> Self {
        let mut trial = Self { game: Match::new(setup), log: Log::new() };
        let position = &mut trial.game.table.public;
        (position.siege, position.step) = (1, Step::Turn(Player(0)));
        position.oracle = (!setup.is_duel()).then_some(Oracle::Thanatos(1));
        position.prizes = vec![Prize::City(1); setup.victory_cards];
        setup.players().for_each(|player| trial.give(player, "hand", "harrow").unwrap());
        trial
    }

    pub fn enter(&mut self, key: &str, text: &str) -> Checked {
        let (first, rest) = key.split_once(' ').unwrap_or((key, ""));
        match (first, player(first)) {
            ("expect", _) => self.expect(rest, text),
            (_, Ok(player)) => self.give(player, rest, text),
            _ => self.arrange(key, text),
        }
    }

    fn arrange(&mut self, key: &str, text: &str) -> Checked {
        let (setup, position) = (self.game.setup, &mut self.game.table.public);
        match key {
            "scenario" | "option" => {}
            "new game" => self.game = Match::new(setup),
            "council" => position.step = Step::Council(setup.players().collect()),
            "turn" => position.step = Step::Turn(player(text)?),
            "oracle" => position.oracle = list(text)?.pop(),
            "prizes" => position.prizes = list(text)?,
            "discards" => position.discards = list(text)?,
            "spent gorgons" => position.spent_gorgons = text.parse().unwrap(),
            "play" => {
                let mut dice = Listed(text.split(' ').flat_map(str::parse).collect());
                self.log = Log::new();
                self.game.play(&mut dice, &mut self.log);
            }
            "army deck is empty" => {
                let held = self.game.table.secrets.iter().flat_map(|secret| secret.cards());
                let shown = position.areas.iter().flat_map(|area| area.army.cards());
                position.discards = without(&setup.army_deck, held.chain(shown));
            }
            _ => position.tiles[tile(key)?] = Some(player(text)?),
        }
        Ok(())
    }

    fn give(&mut self, player: Player, key: &str, text: &str) -> Checked {
        let table = &mut self.game.table;
        let (area, secret) = (&mut table.public[player], &mut table.secrets[player.0]);
        match key {
            "hand" => {
                secret.hand = list(text)?;
                secret.hand.sort();
                area.held = secret.hand.len();
            }
            "army" => (area.army, secret.horses) = read_army(text)?,
            "passed" => area.passed = true,
            "prizes" => area.prizes = list(text)?,
            "thanatos" => area.thanatos = items(text).into_iter().flat_map(str::parse).collect(),
            "orders" | "standing" => {
                let review = match key {
                    "orders" => self.review(player, text, None),
                    _ => self.review(player, "", Some(text)),
                };
                if !review.verdict.faults.is_empty() {
                    return Err(format!("refused: {:?}", review.verdict.faults));
                }
                match key {
                    "orders" => self.game.plans[player.0] = review.plan,
                    _ => self.game.plans[player.0].standing = review.plan.standing,
                }
            }
            "refused" | "warned" => {
                let (orders, words) = text.split_once("=> ").ok_or("the reason is missing")?;
                let verdict = self.review(player, orders.trim(), None).verdict;
                let problems = verdict.faults.into_iter().map(|fault| fault.problem);
                let said: Vec<String> = match key {
                    "refused" => problems.map(|it| format!("{} {}", it.cause, it.remedy)).collect(),
                    _ => verdict.warnings.into_iter().map(|warning| warning.text).collect(),
                };
                return mentions(&said, words);
            }
            _ => return Err(format!("unknown key {key}")),
        }
        Ok(())
    }

    fn review(&self, player: Player, orders: &str, standing: Option<&str>) -> Review<Iliad> {
        let lines = |text: &str| {
            Line::numbered(text.split(" | ").filter(|it| !it.is_empty()).map(String::from))
        };
        let (view, plan) = (self.game.view(player.seat()), &self.game.plans[player.0]);
        review(view, plan, Lists::typed(&lines(orders), standing.map(lines).as_deref()))
    }

    fn expect(&self, key: &str, text: &str) -> Checked {
        let (first, rest) = key.split_once(' ').unwrap_or((key, ""));
        let mut found = match player(first) {
            Ok(player) if rest == "told" => return mentions(&self.told(player), text),
            Ok(player) => self.fact_of(player, rest)?,
            Err(_) => self.fact(key)?,
        };
        let mut wanted = shown(items(text));
        if !matches!(key, "ranking" | "strengths" | "scores" | "held") {
            found.sort();
            wanted.sort();
        }
        if found == wanted { Ok(()) } else { Err(format!("{key} is {}", found.join(", "))) }
    }

    fn fact(&self, key: &str) -> Checked<Vec<String>> {
        let (setup, position) = (self.game.setup, &self.game.table.public);
        let judged = self.log.public.iter().find_map(|event| match event {
            Event::Judged { armies, ranking, .. } => Some((armies.as_slice(), ranking.as_slice())),
            _ => None,
        });
        let (armies, ranking) = judged.unwrap_or_default();
        let score = |player| Board::new(setup, position).score(setup.team(player));
        Ok(match (key, Iliad::next(setup, position), &position.step) {
            ("awaited", Next::Ask(seats), _) => shown(seats.into_iter().map(Player::from)),
            ("winners", Next::Over(it), _) => shown(it.winners.into_iter().map(Player::from)),
            ("ending", _, Step::Over(ending)) => vec![format!("{:?}", ending.cause).to_lowercase()],
            ("awaited" | "winners" | "ending", ..) => Vec::new(),
            ("strengths", ..) => shown(armies.iter().map(Army::strength)),
            ("ranking", ..) => shown(ranking),
            ("scores", ..) => shown(setup.players().map(score)),
            ("held", ..) => shown(position.areas.iter().map(|area| area.held)),
            ("siege", ..) => shown([position.siege]),
            ("first", ..) => shown([position.first]),
            ("oracle", ..) => shown(position.oracle),
            ("prizes", ..) => shown(&position.prizes),
            ("discards", ..) => shown(&position.discards),
            ("hidden", ..) => {
                let public = serde_json::json!([position, self.log.public]).to_string();
                let cards = self.game.table.secrets.iter().flat_map(|secret| secret.cards());
                shown(cards.filter(|card| !public.contains(&format!("\"{card}\""))))
            }
            _ => shown(position.tiles[tile(key)?]),
        })
    }

    fn fact_of(&self, player: Player, key: &str) -> Checked<Vec<String>> {
        let (area, secret) = (&self.game.table.public[player], &self.game.table.secrets[player.0]);
        Ok(match key {
            "hand" => shown(&secret.hand),
            "discarded" => shown(&secret.discarded),
            "army" => write_army(&area.army, &secret.horses),
            "strength" => shown([area.army.strength()]),
            "prizes" => shown(&area.prizes),
            "thanatos" => shown(&area.thanatos),
            _ => return Err(format!("unknown fact {key}")),
        })
    }

    /// What the player alone heard of the queue.
    fn told(&self, player: Player) -> Vec<String> {
        let asides = self.log.asides_for(player.seat()).into_iter();
        let told = asides.filter_map(|aside| match aside {
            Aside::Note(Note::Skipped { order, reason }) => {
                Some(format!("skipped {order}: {reason}"))
            }
            Aside::Note(Note::Followed { order }) => Some(format!("followed {order}")),
            Aside::Note(Note::Defaulted { .. }) => None,
            Aside::Event(Event::Queue(pause)) => Some(match pause {
                Pause::Spent => "spent".into(),
                Pause::Stopped(order) => format!("stopped by {order}"),
                Pause::Passed(order) => format!("passed by {order}"),
                Pause::Lapsed(order) => format!("lapsed {order}"),
                Pause::Outlasted(count) => format!("{count} unmade"),
            }),
            Aside::Event(_) => None,
        });
        told.collect()
    }
}

fn player(name: &str) -> Checked<Player> {
    name.to_owned().try_into()
}

fn tile(name: &str) -> Checked<Tile> {
    let tile = Tile::ALL.into_iter().find(|tile| tile.to_string() == name);
    tile.ok_or_else(|| format!("unknown key {name}"))
}

fn mentions(said: &[String], words: &str) -> Checked {
    let is_said = said.iter().any(|sentence| sentence.contains(words));
    if is_said { Ok(()) } else { Err(format!("\"{words}\" is not in {said:?}")) }
}
