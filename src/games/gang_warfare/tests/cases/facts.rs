//! What a case may expect.

use serde::Serialize;
use serde_json::{Value, json};

use super::trial::{Trial, mentions, parse};
use crate::engine::cases::Checked;
use crate::games::gang_warfare::position::Place;
use crate::games::gang_warfare::{ClanId, Event, Figure, Player, StandId};

fn list(items: impl IntoIterator<Item = impl ToString>) -> String {
    let items = Vec::from_iter(items.into_iter().map(|item| item.to_string()));
    if items.is_empty() { "none".into() } else { items.join(", ") }
}

impl Trial<'_> {
    pub fn expect(&self, fact: &str, wanted: &str) -> Checked {
        let tells = |event: &String| format!("{event} ").starts_with(&format!("{wanted} "));
        let found = match (fact, fact.rsplit_once(' ')) {
            ("event" | "no event", _) if self.events().iter().any(tells) == (fact == "event") => {
                return Ok(());
            }
            ("event" | "no event", _) => {
                return Err(format!("the events are {:#?}", self.events()));
            }
            ("events", _) => return self.in_order(wanted),
            (_, Some((seat, "told"))) => {
                return mentions(self.log.asides_for(parse::<Player>(seat)?.seat()), wanted);
            }
            (_, Some((seat, what))) if seat.parse::<Player>().is_ok() => {
                self.of_player(parse(seat)?, what)?
            }
            (_, Some((name, what))) => match fact.split_once(" to ") {
                Some((from, to)) => list(self.board().distance(self.stand(from)?, self.stand(to)?)),
                None => self.of_stand(self.stand(name)?, what)?,
            },
            (_, None) => self.of_game(fact)?,
        };
        let is_met = match wanted.split_once("..") {
            Some((least, most)) => (parse::<i32>(least)?..=parse(most)?).contains(&parse(&found)?),
            None => found == wanted,
        };
        if is_met { Ok(()) } else { Err(format!("found {found}, after {:#?}", self.events())) }
    }

    fn in_order(&self, wanted: &str) -> Checked {
        let mut events = self.events().into_iter();
        let mut is_next = |wanted: &str| {
            events.any(|event| format!("{event} ").starts_with(&format!("{wanted} ")))
        };
        match wanted.split('|').map(str::trim).find(|wanted| !is_next(wanted)) {
            Some(missing) => {
                Err(format!("\"{missing}\" is not in its place in {:#?}", self.events()))
            }
            None => Ok(()),
        }
    }

    /// The last `play`'s events, each as its kind and then its values.
    pub fn events(&self) -> Vec<String> {
        self.log.public.iter().map(|event| self.words(event)).collect()
    }

    fn words(&self, item: impl Serialize) -> String {
        let setup = self.game.setup;
        let all = |values: Vec<&Value>| {
            Vec::from_iter(values.into_iter().map(|it| self.words(it))).join(" ")
        };
        match &json!(item) {
            value @ Value::Object(fields) => {
                match (serde_json::from_value::<Figure>(value.clone()), fields.iter().next()) {
                    (Ok(figure), _) => self.name(figure),
                    (_, Some((key, value)))
                        if fields.len() == 1
                            && !["player", "clan", "hero", "chariot", "bouts"]
                                .contains(&key.as_str()) =>
                    {
                        format!("{key} {}", self.words(value))
                    }
                    _ => all(fields.values().collect()),
                }
            }
            Value::Array(items) => all(items.iter().collect()),
            Value::String(text) => {
                text.parse().map_or(text.clone(), |clan: ClanId| setup.roll(clan).name.clone())
            }
            Value::Null => "none".into(),
            other => other.to_string(),
        }
    }

    fn name(&self, figure: Figure) -> String {
        self.game.setup.title(figure).trim_start_matches("the ").into()
    }

    fn of_game(&self, what: &str) -> Checked<String> {
        let (board, position) = (self.board(), &self.game.table.public);
        Ok(match what {
            "round" => position.book.round.to_string(),
            "book" => position.book.number.to_string(),
            "scale" => self.words(position.book.scale),
            "deck" => position.book.deck.cards.count().to_string(),
            "sequence" => list(position.book.sequence.iter().map(|&(clan, _)| self.words(clan))),
            "awaited" => list(board.asked()),
            "ending" => self.words(position.annals.last().map(|annal| annal.ending)),
            "close" => self.words(position.verdict.as_ref().map(|verdict| verdict.reason)),
            "winners" => list(position.verdict.iter().flat_map(|verdict| &verdict.winners)),
            _ => return Err(format!("\"{what}\" means nothing")),
        })
    }

    fn of_player(&self, player: Player, what: &str) -> Checked<String> {
        let member = self.game.table.public[player];
        Ok(match what {
            "jokers" => member.jokers.to_string(),
            "status" => self.words(member.status),
            "score" => self.game.table.public.score(player).to_string(),
            _ => return Err(format!("\"{what}\" means nothing")),
        })
    }

    fn of_stand(&self, id: StandId, what: &str) -> Checked<String> {
        let (board, position) = (self.board(), &self.game.table.public);
        let (name, pose) =
            (|stand| self.name(position.figure(stand)), board.base(id).map(|base| base.pose));
        Ok(match what {
            "at" => self.words(pose),
            "x" => list(pose.map(|pose| pose.front.x)),
            "y" => list(pose.map(|pose| pose.front.y)),
            "facing" => list(pose.map(|pose| pose.facing.degrees())),
            "is" => match position[id].place {
                Place::At(_) if position[id].dead && id.is_chariot() => "driverless",
                Place::At(_) if position[id].dead => "fallen",
                Place::At(_) => "standing",
                Place::Riding(_) => "riding",
                Place::Borne(_) => "borne",
                Place::Gone | Place::Absent => "gone",
            }
            .into(),
            "name" => name(id),
            "size" => list([board.setup.size(id).width, board.setup.size(id).depth]),
            "rides" => list(board.is_mounted(id).then(|| name(board.element(id)))),
            "entry" => {
                let entries = self.log.public.iter().flat_map(|event| match event {
                    Event::BookEnded { ledger, .. } => ledger.as_slice(),
                    _ => &[],
                });
                let his = entries.filter(|entry| entry.hero.stand == id);
                list(his.flat_map(|entry| [entry.honour.into(), entry.gain]))
            }
            "wounds" => position[id].wounds.to_string(),
            "limit" => board.wound_limit(id).to_string(),
            "honour" => position[id.clan].honour.to_string(),
            "class" => board.class(id.clan).number().to_string(),
            "lane" => list(position[id.clan].lane),
            "gift" => self.words(position[id].gift),
            "keeper" => self.words(board.keeper(id)),
            "fights" => list(board.opponents(id).map(name)),
            "carries" => list(
                board.loads(id).map(|(load, man)| format!("{} of {}", self.words(load), name(man))),
            ),
            "moved" => {
                let length = |event: &Event| match event {
                    Event::Moved { stand, length, .. } if stand.stand == id => *length,
                    _ => 0,
                };
                self.log.public.iter().map(length).sum::<i32>().to_string()
            }
            _ => return Err(format!("\"{what}\" means nothing")),
        })
    }
}
