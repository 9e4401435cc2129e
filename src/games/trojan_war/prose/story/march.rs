//! The movement phase: routine moves in a line, and the others one by one.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use super::StoryWriter;
use crate::games::trojan_war::event::Passenger;
use crate::games::trojan_war::prose::words::{Pronouns, abridged, agreeing, home, spelt, wall};
use crate::games::trojan_war::setup::{Map, Terrain};
use crate::games::trojan_war::{Board, Event, Hex, Side, State};
use crate::page::listed;

/// So many who go the same way are told by name and hex. More are counted.
const FEW: usize = 3;

#[derive(Clone, Copy)]
struct Move<'a> {
    side: Side,
    hero: Option<&'a str>,
    from: Hex,
    to: Hex,
    chariot: bool,
    /// Where the chariot ended, if it drove on without him.
    chariot_on: Option<Hex>,
    with: Option<&'a Passenger>,
}

impl StoryWriter<'_> {
    /// `onward` begins with these events, and runs to the end of the turn.
    pub(super) fn march(&mut self, events: &[Event], onward: &[Event]) {
        let moves: Vec<Move<'_>> = events.iter().filter_map(Move::of).collect();
        let Some(&Move { side, .. }) = moves.first() else { return };
        let routine: Vec<Move<'_>> =
            moves.iter().copied().filter(|step| step.is_routine()).collect();
        let (climbs, routine): (Vec<_>, Vec<_>) = routine
            .into_iter()
            .partition(|&step| self.inroad(step).is_some() && !self.is_on_rubble(step, onward));
        self.routine(side, &routine);
        self.inroads(&climbs);
        self.contact(side, &moves, onward);
        let mut sequels = Vec::new();
        for event in events {
            match Move::of(event) {
                Some(step) if step.is_routine() => {}
                Some(step) => self.errand(step),
                None => sequels.push(event.clone()),
            }
        }
        self.tidings(&sequels);
    }

    fn routine(&mut self, side: Side, moves: &[Move<'_>]) {
        let (heroes, empty): (Vec<Move<'_>>, Vec<_>) =
            moves.iter().partition(|step| step.hero.is_some());
        let going = |way: Ordering| -> Vec<Move<'_>> {
            heroes.iter().copied().filter(|step| step.gain().cmp(&0) == way).collect()
        };
        let (forward, across, back) =
            (going(Ordering::Greater), going(Ordering::Equal), going(Ordering::Less));
        match forward.iter().max_by_key(|step| step.to.row.0 * Map::forward(side)) {
            Some(foremost) if forward.len() > FEW => {
                let verb = self.already_told.pick(&[
                    "press forward",
                    "come on in a cloud of dust",
                    "surge forward",
                    "advance",
                ]);
                let riders = match forward.iter().filter(|step| step.chariot).count() {
                    0 => String::new(),
                    riders if riders == forward.len() => ", all by chariot".into(),
                    riders => format!(", {} of them by chariot", spelt(riders)),
                };
                let (count, leader) = (forward.len(), foremost.hero.unwrap_or_default());
                self.say(format!(
                    "{} {side} {verb}{riders}, with {leader} foremost at {}",
                    spelt(count),
                    foremost.to
                ));
            }
            _ => self.few(&forward, ["advances", "advance"], ""),
        }
        self.few(&across, ["shifts", "shift"], "along the line");
        self.few(&back, ["draws back", "draw back"], &format!("toward {}", home(side)));
        match empty[..] {
            [] => {}
            [only] => {
                self.say(format!("an empty chariot drives from {} to {}", only.from, only.to))
            }
            _ => self.say(format!("{} empty chariots are driven to new posts", spelt(empty.len()))),
        }
    }

    /// `Ajax advances to K12 and Teucer to K13`, or for many, the first names and the way they go.
    fn few(&mut self, moves: &[Move<'_>], [one, many]: [&str; 2], way: &str) {
        let heroes: Vec<&str> = moves.iter().filter_map(|step| step.hero).collect();
        if moves.len() > FEW {
            self.say(format!("{} {many} {way}", abridged(&heroes, FEW)));
        } else if !moves.is_empty() {
            let verbs = std::iter::once(format!(" {one}")).chain(std::iter::repeat(String::new()));
            let each = heroes
                .iter()
                .zip(verbs)
                .zip(moves)
                .map(|((hero, verb), step)| format!("{hero}{verb} to {}", step.to));
            self.say(listed(each, "and"));
        }
    }

    /// The verb and the place, if the move first takes a hero onto or behind the enemy's wall.
    fn inroad(&self, step: Move<'_>) -> Option<([&'static str; 2], String)> {
        let (map, enemy) = (&self.setup.map, step.side.enemy());
        let terrain = |hex| map.contains(hex).then(|| map.terrain(hex));
        let (from, to) = (terrain(step.from)?, step.hero.and(terrain(step.to))?);
        match to {
            Terrain::Wall(owner) if owner == enemy && from == Terrain::Plain => {
                Some((["climbs", "climb"], wall(enemy).into()))
            }
            Terrain::Ship if enemy == Side::Greeks && from != to => {
                Some((["reaches", "reach"], "the ships".into()))
            }
            Terrain::Behind(owner) if owner == enemy && !map.is_behind(enemy, step.from) => {
                let place = if enemy == Side::Greeks { "into the Greek camp" } else { "into Troy" };
                Some((["breaks", "break"], place.into()))
            }
            _ => None,
        }
    }

    /// Whether the move ends on a sea wall that is not known to have been standing at the time.
    fn is_on_rubble(&self, step: Move<'_>, onward: &[Event]) -> bool {
        let has_fallen = match onward
            .iter()
            .find(|event| matches!(event, Event::SeaWallFell | Event::BattleBegins { .. }))
        {
            Some(event) => *event != Event::SeaWallFell,
            None => self.board.position.sea_wall_fallen,
        };
        has_fallen && self.setup.map.terrain(step.to) == Terrain::Wall(Side::Greeks)
    }

    fn inroads(&mut self, moves: &[Move<'_>]) {
        let mut alike: BTreeMap<_, Vec<String>> = BTreeMap::new();
        for &step in moves {
            if let Some((inroad, hero)) = self.inroad(step).zip(step.hero) {
                alike.entry(inroad).or_default().push(format!("{hero} ({})", step.to));
            }
        }
        for ((verb, place), heroes) in alike {
            self.say_of(&heroes, verb, &place);
        }
    }

    /// Tells who has come next to an enemy, and whether the armies had been apart until then.
    fn contact(&mut self, side: Side, moves: &[Move<'_>], onward: &[Event]) {
        let (friends, enemies) =
            (rewind(self.board, side, onward), rewind(self.board, side.enemy(), onward));
        let facing = |hex: Hex| {
            enemies.iter().find(|(_, at)| at.distance(hex) == 1).map(|(&enemy, _)| enemy)
        };
        let closing = moves.iter().filter(|step| facing(step.from).is_none());
        let meetings: Vec<(&str, &str)> =
            closing.filter_map(|step| step.hero.zip(facing(step.to))).collect();
        let Some((&(hero, enemy), others)) = meetings.split_first() else { return };
        if friends.values().all(|&hex| facing(hex).is_none()) {
            let hero = self.already_told.honour(self.setup, hero);
            let others = match others.len() {
                0 => String::new(),
                count => {
                    format!(", and {} more {} in", spelt(count), agreeing(count, "closes", "close"))
                }
            };
            self.say(format!(
                "the armies meet: {hero} is first to come face to face with {enemy}{others}"
            ));
        }
    }

    /// A move with a companion, or one after which the chariot drove on.
    fn errand(&mut self, step: Move<'_>) {
        let Move { from, to, .. } = step;
        let mover = step.hero.unwrap_or("a chariot");
        let mut text = match step.with {
            None => format!("{mover} rides from {from} to {to}"),
            Some(Passenger { hero, state, from, to: left_at }) => {
                let deed = match state {
                    State::Killed => format!(
                        "{} the body of {hero}",
                        if step.chariot { "carts" } else { "bears" }
                    ),
                    State::Normal => format!("drives {hero}"),
                    _ if step.chariot => format!("drives the {state} {hero}"),
                    _ => format!("leads the {state} {hero}"),
                };
                let onward =
                    if *left_at == to { String::new() } else { format!(" and goes on to {to}") };
                match from == left_at {
                    true if *state == State::Killed => {
                        format!("{mover} reaches the body of {hero} at {from}{onward}")
                    }
                    true => format!("{mover} comes to the side of {hero} at {from}{onward}"),
                    false => format!("{mover} {deed} from {from} to {left_at}{onward}"),
                }
            }
        };
        if let Some(hex) = step.chariot_on {
            text += &format!(
                ", and sends {} chariot on to {hex}",
                Pronouns::called(self.setup, mover).his
            );
        }
        self.say(text);
    }
}

impl<'a> Move<'a> {
    fn of(event: &'a Event) -> Option<Self> {
        let Event::Moved { side, hero, path, chariot, alighted, with } = event else { return None };
        let (from, end) = (*path.first()?, *path.last()?);
        Some(Self {
            side: *side,
            hero: hero.as_deref(),
            from,
            to: alighted.unwrap_or(end),
            chariot: *chariot,
            chariot_on: alighted.and(Some(end)),
            with: with.as_ref(),
        })
    }

    fn is_routine(self) -> bool {
        self.with.is_none() && self.chariot_on.is_none()
    }

    /// The rows gained toward the enemy's end.
    fn gain(self) -> i16 {
        (self.to.row.0 - self.from.row.0) * Map::forward(self.side)
    }
}

/// Where the side's living heroes stood before `events`, which led to the board's position.
fn rewind<'a>(board: Board<'a>, side: Side, events: &'a [Event]) -> BTreeMap<&'a str, Hex> {
    let mut places: BTreeMap<&str, Hex> =
        board.army(side).map(|(hero, at)| (board.name(hero), at)).collect();
    for event in events.iter().rev() {
        match event {
            Event::Moved { hero, path, with, .. } => {
                let companion = with.iter().filter(|with| with.state != State::Killed);
                places.extend(companion.map(|with| (with.hero.as_str(), with.from)));
                places.extend(hero.as_deref().zip(path.first().copied()));
            }
            Event::Retreated { hero, path } | Event::Advanced { hero, path } => {
                places.extend(path.first().map(|&hex| (hero.as_str(), hex)));
            }
            Event::Attack { attacker, defender, from, at, .. } => {
                places.extend([(attacker.as_str(), *from), (defender, *at)])
            }
            Event::Entered { hero, .. } => drop(places.remove(hero.as_str())),
            Event::BattleBegins { .. } => places.clear(),
            _ => {}
        }
    }
    let roster = &board.setup.roster;
    places.retain(|name, _| roster.called(name).is_some_and(|hero| roster.side(hero) == side));
    places
}
