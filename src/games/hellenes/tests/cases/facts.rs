//! What a case may expect.

use std::fmt::Debug;

use serde_json::json;

use super::notation::{faces, number, prestige, shown, word};
use super::trial::{Trial, says};
use crate::engine::cases::{Checked, items};
use crate::engine::{Aside, Note};
use crate::games::hellenes::rules::Board;
use crate::games::hellenes::{Event, God, Side, Step};

fn same<T: PartialEq + Debug>(found: T, expected: T) -> Checked {
    if found == expected { Ok(()) } else { Err(format!("found {found:?}, not {expected:?}")) }
}

fn sides(text: &str) -> Checked<Vec<Side>> {
    items(text).into_iter().map(word).collect()
}

impl Trial<'_> {
    pub fn expect(&self, fact: &str, text: &str) -> Checked {
        let (setup, position) = (self.game.setup, &self.game.table.public);
        let (board, events) = (Board::new(setup, position), &self.log.public);
        let stored =
            || Vec::from_iter(events.iter().map(|it| json!(it).to_string().replace('"', "")));
        let names = |areas: Vec<_>| Vec::from_iter(areas.into_iter().map(|it| setup.map.name(it)));
        match (fact, fact.split_once(' ')) {
            ("year", _) => same(position.year, number(text)?),
            ("season", _) => same(position.season, word(text)?),
            ("era", _) => same(position.era, word(text)?),
            ("prestige", _) => same(position.prestige, prestige(text)?),
            ("awaited", _) => same(board.asked(), &sides(text)?),
            ("in play", _) => same(
                Vec::from_iter(position.in_play.iter().map(|&it| &*setup[it].name)),
                items(text),
            ),
            ("turns", _) => {
                let turns = events.iter().filter_map(|event| match event {
                    Event::Turn { side, actions } => {
                        Some(format!("{} {}", side.key(), actions.total()))
                    }
                    _ => None,
                });
                same(Vec::from_iter(turns).join(", "), text.into())
            }
            ("battles", _) => {
                let battles = events.iter().filter_map(|event| match event {
                    Event::Battle { area, .. } => Some(*area),
                    _ => None,
                });
                same(names(battles.collect()), items(text))
            }
            ("ending", _) => match position.step {
                Step::Over(it) => {
                    let winner = it.winner.map(|side| format!("{side} ")).unwrap_or_default();
                    same(
                        format!("{winner}{:?} by {:?}", it.level, it.finish).to_lowercase(),
                        text.into(),
                    )
                }
                _ => same("none", text),
            },
            ("event", _) => says(&stored(), text),
            ("no event", _) => same(stored().iter().find(|event| event.contains(text)), None),
            (_, Some(("holder", name))) => {
                same(Vec::from_iter(position[setup.map.find(name)?].holder), sides(text)?)
            }
            (_, Some(("besieger", name))) => {
                same(Vec::from_iter(position[setup.map.find(name)?].besieger), sides(text)?)
            }
            (_, Some(("capacity", name))) => {
                same(board.capacity(setup.map.find(name)?), number(text)?)
            }
            (_, Some((side, fact))) => self.expect_of(word(side)?, fact, text),
            _ => Err(format!("unknown fact `{fact}`")),
        }
    }

    fn expect_of(&self, side: Side, fact: &str, text: &str) -> Checked {
        let (setup, view) = (self.game.setup, self.game.view(side.seat()));
        match (fact, fact.split_once(' ')) {
            ("cards", _) => same(view.secret.hand.len(), number(text)?),
            ("favours", _) => {
                let held = God::ALL.map(|god| vec![god; view.public.favour(side, god).into()]);
                let mut expected =
                    items(text).into_iter().map(word).collect::<Checked<Vec<God>>>()?;
                expected.sort();
                same(held.concat(), expected)
            }
            ("told", _) => {
                let notes = self.log.asides_for(side.seat()).into_iter().map(|aside| match aside {
                    Aside::Note(Note::Skipped { order, reason }) => {
                        format!("skipped {order}: {reason}")
                    }
                    Aside::Note(Note::Followed { order }) => format!("followed {order}"),
                    Aside::Note(Note::Defaulted { who, what, .. }) => {
                        format!("by default {who} {what}")
                    }
                    Aside::Event(event) => json!(event).to_string().replace('"', ""),
                });
                says(&Vec::from_iter(notes), text)
            }
            (_, Some((place @ ("in" | "inside"), name))) => {
                let pieces = view.secret.at(setup.map.find(name)?).map(|(_, piece)| piece);
                let found =
                    pieces.filter(|it| it.inside == (place == "inside")).map(|it| it.face());
                same(shown(setup, found), shown(setup, faces(setup, side, text)?))
            }
            _ => Err(format!("unknown fact `{fact}`")),
        }
    }
}
