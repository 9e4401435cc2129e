//! What a tap tells of a stand, a body or a piece of terrain.

use crate::engine::Subject;
use crate::games::gang_warfare::geometry::Base;
use crate::games::gang_warfare::picture::on_surface;
use crate::games::gang_warfare::prose::standing_of;
use crate::games::gang_warfare::{Board, Player, StandId};
use crate::page::{capitalised, listed};

pub fn all(board: Board, reader: Option<Player>) -> Vec<Subject> {
    let outline = |base: Base| base.corners().map(|corner| on_surface(board, corner));
    let terrain = board.setup.terrain.iter().enumerate().map(|(index, feature)| {
        let facts = vec!["Terrain. A move to a stand finds its own way past it.".into()];
        let subject =
            Subject::new(format!("terrain {index}"), capitalised(feature.kind.name()), facts);
        subject.lying(outline(feature.base(board.table())), 0)
    });
    let dead = board.men().filter_map(|man| Some((man, board.armour(man).or(board.body(man))?)));
    let elements = board.elements().map(|(it, base)| (board.fighter(it).unwrap_or(it), base));
    let stands = dead.chain(elements).map(|(stand, base)| {
        let is_own = reader == Some(stand.clan.player) && board.is_active(stand);
        let weight = 1 + 4 * u32::from(is_own) + 2 * u32::from(board.is_hero(stand));
        let subject =
            Subject::new(key(stand), capitalised(&board.title(stand)), facts(board, stand));
        subject.lying(outline(base), weight + u32::from(board.is_engaged(stand)))
    });
    terrain.chain(stands).collect()
}

pub fn key(stand: StandId) -> String {
    format!("{}.{}", stand.clan.index(), stand.slot())
}

fn facts(board: Board, stand: StandId) -> Vec<String> {
    let is_active = board.is_active(stand);
    let honour = (is_active && board.is_hero(stand))
        .then(|| format!("The clan's Hero, with {} honour.", board.position[stand.clan].honour));
    let opponents = listed(board.opponents(stand).map(|foe| board.title(foe)), "and");
    let melee = (is_active && !opponents.is_empty()).then(|| format!("In melee with {opponents}."));
    let armour =
        (stand.is_man() && board.armour(stand).is_some()).then(|| "His armour is here.".into());
    [Some(standing_of(board, stand)), honour, melee, armour].into_iter().flatten().collect()
}
