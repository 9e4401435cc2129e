//! How a scenario begins: who holds what, and which blocks stand where.

use std::collections::BTreeMap;

use super::{AreaId, Block, Kind, Map, PeopleId, Pool};
use crate::engine::{Flaw, require};
use crate::games::hellenes::{BySide, Side};

/// Blocks that stand somewhere at the start. Which of their people and kind is drawn in secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Force {
    pub side: Side,
    pub area: AreaId,
    pub people: PeopleId,
    pub kind: Kind,
    pub count: u8,
}

pub type ForcesFile = BySide<BTreeMap<String, Vec<String>>>;

impl Force {
    /// Whether it may be made of such blocks. None begins as one that Persia pays for.
    pub fn admits(&self, block: &Block) -> bool {
        (block.side, block.home, block.kind) == (self.side, self.people, self.kind)
            && block.pool != Pool::Persian
    }
}

/// Gives the provinces that `key` lists to their sides, in a list that has an entry for each area.
pub fn assign(
    sides: &mut [Option<Side>],
    key: &str,
    file: &BySide<Vec<String>>,
    map: &Map,
) -> Result<(), Flaw> {
    for side in Side::BOTH {
        for name in &file[side] {
            let path = format!("{key}.{}", side.key());
            sides[province(name, &path, map)?.index()] = Some(side);
        }
    }
    Ok(())
}

pub fn province(name: &str, path: &str, map: &Map) -> Result<AreaId, Flaw> {
    let area = map.find(name).map_err(|cause| Flaw::at(path, cause))?;
    require(!map[area].is_sea, path, format!("`{name}` is a sea, and must be a province"))?;
    Ok(area)
}

pub fn forces(file: &ForcesFile, blocks: &[Block], map: &Map) -> Result<Vec<Force>, Flaw> {
    let mut forces = Vec::new();
    for side in Side::BOTH {
        for (place, lines) in &file[side] {
            let flaw = |cause| Flaw::at(format!("forces.{}.{place}", side.key()), cause);
            let area = map.find(place).map_err(flaw)?;
            for line in lines {
                let force = force(side, area, line, map).map_err(flaw)?;
                forces.push(force);
                fits(force, &forces, blocks, map).map_err(flaw)?;
            }
        }
    }
    Ok(forces)
}

fn force(side: Side, area: AreaId, line: &str, map: &Map) -> Result<Force, String> {
    let read = || {
        let (count, rest) = line.split_once(' ')?;
        let (people, kind) = rest.rsplit_once(' ')?;
        let kind = Kind::ALL.into_iter().find(|it| [it.name(), it.plural()].contains(&kind))?;
        Some(Force { side, area, people: map.people(people)?, kind, count: count.parse().ok()? })
    };
    read().ok_or_else(|| {
        format!("`{line}` must be a number, a people and a kind, such as 2 Athenian fleets")
    })
}

/// Checks the newest of `forces`.
fn fits(force: Force, forces: &[Force], blocks: &[Block], map: &Map) -> Result<(), String> {
    let alike = |it: &&Force| Force { area: force.area, count: force.count, ..**it } == force;
    let placed: usize = forces.iter().filter(alike).map(|it| usize::from(it.count)).sum();
    let fitting = blocks.iter().filter(|block| force.admits(block));
    let copies: usize = fitting.map(|block| usize::from(block.copies)).sum();
    let area = &map[force.area];
    if placed > copies {
        let (people, kind) = (&map[force.people], force.kind.plural());
        Err(format!("this makes {placed} {people} {kind}, and there are only {copies}"))
    } else if forces.iter().any(|it| it.area == force.area && it.side != force.side) {
        Err("both sides cannot begin in one area".into())
    } else if area.is_sea && force.kind != Kind::Fleet {
        Err("only fleets can begin at sea".into())
    } else if force.kind == Kind::Fleet && !area.is_sea && area.seas.is_empty() {
        Err("a fleet cannot begin inland".into())
    } else {
        Ok(())
    }
}
