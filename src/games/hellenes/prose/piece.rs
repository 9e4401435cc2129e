//! One area: what is there, and where its blocks can go.

use serde_json::json;

use super::position::siege;
use super::secrets::station;
use super::words::{date, force, place, places};
use crate::engine::Answer;
use crate::games::hellenes::picture::{ReaderView, drawing};
use crate::games::hellenes::rules::SideView;
use crate::games::hellenes::words::read_place;
use crate::games::hellenes::{AreaId, Board, Kind, Season, Side};
use crate::orders::Problem;
use crate::page::{Block, Page, capitalised, listed, sentence};

/// Where one arm can go from the area.
struct Range {
    arm: &'static str,
    within: Vec<AreaId>,
    forced: Vec<AreaId>,
}

pub fn piece(sight: ReaderView, name: &str) -> Result<Answer, Problem> {
    let ReaderView { setup, position, .. } = sight;
    let (board, area) = (Board::new(setup, position), read_place(setup, name)?);
    let is_there = |side: &Side| position[area].blocks(*side) > 0;
    let own = sight.reader.filter(|(side, _)| is_there(side));
    let own = own.map(|(side, secret)| SideView { board, side, secret });
    let side =
        own.map(|side_view| side_view.side).or_else(|| Side::BOTH.into_iter().find(is_there));

    let mut blocks = vec![Block::Paragraph(described(board, area))];
    blocks.extend(
        own.map(|side_view| Block::Paragraph(format!("Yours: {}", station(side_view, area)))),
    );
    let ranges = side.map(|side| ranges(board, side, area, own)).unwrap_or_default();
    if let Some(side) = side {
        blocks.push(Block::Heading(format!("Where {} blocks can go", side.adjective())));
        blocks.push(Block::List(ranges.iter().map(|range| range.told(board)).collect()));
        blocks.extend(caveat(board, area, own.is_some()).map(|it| Block::Aside(it.into())));
    }
    let names = |areas: &[AreaId]| areas.iter().map(|&it| setup.map.name(it)).collect::<Vec<_>>();
    let moves = ranges.iter().map(|Range { arm, within, forced }| {
        json!({"arm": arm, "to": names(within), "forced": names(forced)})
    });
    let data = json!({
        "area": setup.map.name(area),
        "holder": position[area].holder,
        "blocks": {
            "athens": position[area].blocks(Side::Athens),
            "sparta": position[area].blocks(Side::Sparta),
        },
        "moves": moves.collect::<Vec<_>>(),
    });
    let page = Page { title: capitalised(&place(setup, area)), subtitle: date(position), blocks };
    Ok(Answer { page, data, drawing: Some(drawing(sight)) })
}

pub fn described(board: Board, area: AreaId) -> String {
    let (setup, ground, map) = (board.setup, board.position[area], &board.setup.map);
    let holder = ground.holder.map_or("neutral".into(), |side| format!("held by {side}"));
    let forces = Side::BOTH.into_iter().filter(|&side| ground.blocks(side) > 0);
    let forces = listed(forces.map(|side| force(side, ground.blocks(side))), "and");
    let facts = [
        match map[area].city {
            Some(city) => Some(format!(
                "a city of value {}, {holder}, with room for {} blocks",
                city.value,
                board.capacity(area)
            )),
            None => (!map[area].is_sea).then(|| format!("a province with no city, {holder}")),
        },
        map[area].port().map(|sea| format!("its port opens on {}", place(setup, sea))),
        map[area].home.map(|people| format!("it is home to {} blocks", &map[people])),
        map[area].region.map(|region| format!("its tributary region is {}", &map[region])),
        Some(format!("it touches {}", places(setup, map[area].neighbours()))),
        (!forces.is_empty()).then(|| format!("it holds {forces}")),
    ];
    facts
        .into_iter()
        .flatten()
        .map(sentence)
        .chain(siege(board, area))
        .collect::<Vec<_>>()
        .join(" ")
}

/// For their owner, the arms that are really there. For anyone else, any that might be.
fn ranges(board: Board, side: Side, from: AreaId, own: Option<SideView>) -> Vec<Range> {
    let (setup, area) = (board.setup, &board.setup.map[from]);
    let arms = [("foot", Kind::Hoplites), ("cavalry", Kind::Cavalry), ("fleets", Kind::Fleet)];
    let arm_of =
        |kind| if matches!(kind, Kind::Cavalry | Kind::Fleet) { kind } else { Kind::Hoplites };
    let designs: Vec<_> = match own {
        Some(side_view) => {
            side_view.secret.at(from).map(|(_, piece)| &setup[piece.block]).collect()
        }
        None => setup.blocks(side).map(|block| &setup[block]).collect(),
    };
    let range = |(arm, kind)| {
        let designs: Vec<_> = designs.iter().filter(|it| arm_of(it.kind) == kind).collect();
        let limit = setup.tables.range(kind);
        let reach = match kind {
            Kind::Fleet if !area.seas.is_empty() => board.voyages(side, from, limit + 1),
            Kind::Hoplites | Kind::Cavalry if !area.is_sea => board.marches(side, from, limit + 1),
            _ => return None,
        };
        let open = reach.areas().filter(|&(to, _)| designs.iter().any(|it| board.may_halt(it, to)));
        let within = open.clone().filter(|it| it.1 <= limit).map(|it| it.0).collect();
        let forced = open.filter(|it| it.1 > limit).map(|it| it.0).collect();
        (!designs.is_empty()).then_some(Range { arm, within, forced })
    };
    arms.into_iter().filter_map(range).collect()
}

impl Range {
    fn told(&self, board: Board) -> String {
        let names = |areas: &[AreaId]| {
            let mut areas: Vec<_> = areas.iter().map(|&it| &board.setup.map[it]).collect();
            areas.sort_by_key(|area| (area.is_sea, &area.name));
            areas.iter().map(|area| area.name.as_str()).collect::<Vec<_>>().join(", ")
        };
        let within = if self.within.is_empty() { "nowhere".into() } else { names(&self.within) };
        let forced = match self.forced.as_slice() {
            [] => String::new(),
            areas => format!(" Forced: {}.", names(areas)),
        };
        format!("{}: {within}.{forced}", capitalised(self.arm))
    }
}

fn caveat(board: Board, area: AreaId, is_own: bool) -> Option<&'static str> {
    if board.position.season == Season::Winter {
        Some("Nothing moves until Spring.")
    } else if board.position[area].inside > 0 {
        Some("Besieged blocks can leave only by a sally, or by sea.")
    } else {
        (!is_own).then_some("Only their owner knows which kinds of block these are.")
    }
}
