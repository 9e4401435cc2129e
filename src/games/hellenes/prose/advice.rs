//! What the awaited side should weigh, and what it will do with no order.

use std::cmp::Reverse;

use super::position::siege;
use super::secrets::{self, homeless, peace};
use super::words::{figure, places};
use crate::games::hellenes::rules::SideView;
use crate::games::hellenes::{AreaId, Board, Move, Play, Purpose, Season, Side, Standing, Way};

/// Of each kind of thing that is named.
const NAMED: usize = 2;

pub fn matters(side_view @ SideView { board, secret, .. }: SideView<'_>) -> Vec<String> {
    let (setup, season) = (board.setup, board.position.season);
    let mut matters =
        Vec::from_iter(setup.map.cities().filter_map(|area| siege(board, area)).take(NAMED + 1));
    let is_campaign = (Season::Spring..Season::Winter).contains(&season);
    if is_campaign {
        matters.extend(dangers(board, side_view.side).into_iter().chain(openings(side_view)));
    }
    let is_open = |&area: &AreaId| is_campaign && side_view.pillage(area).is_ok();
    let spoils = side_view.stations().filter(is_open);
    let spoils = Some(places(setup, spoils)).filter(|places| !places.is_empty());
    matters.extend(spoils.map(|places| format!("You can pillage {places}, for prestige.")));
    matters.extend(homeless(side_view).into_iter().chain(peace(side_view)));
    if let Some(&card) = secret.hand.first().filter(|_| side_view.owes_card()) {
        let allowance = board.allowance(side_view.side, Play { card, purpose: Purpose::Actions });
        let more = match i16::from(allowance.total()) - i16::from(setup[card].value) {
            0 => String::new(),
            more => format!(", and {more:+} from what is in play"),
        };
        matters.push(match season {
            Season::NewYear => {
                "Play one card as its event, or sacrifice it to one god for as many \
                                favours as it is worth. A favour buys a reroll."
                    .into()
            }
            _ => {
                format!("Play one card, as its event or for as many actions as it is worth{more}.")
            }
        });
        matters.extend(secret.hand.iter().map(|&it| secrets::card(side_view, it)));
    }
    matters
}

/// The greatest cities that a larger army could reach in one march.
fn dangers(board: Board<'_>, side: Side) -> Vec<String> {
    let (map, enemy) = (&board.setup.map, side.enemy());
    let mut armies = Vec::from_iter(
        map.ids().filter(|&it| board.has_city(it) && board.position[it].field[enemy] > 1),
    );
    armies.sort_by_key(|&area| Reverse(board.position[area].field[enemy]));
    let mut threats: Vec<(AreaId, AreaId)> = Vec::new();
    for from in armies {
        let reach = board.marches(enemy, from, board.setup.tables.moves.foot);
        let is_prey = |&to: &AreaId| {
            board.is_base(side, to)
                && !board.has_truce(to)
                && board.position[to].blocks(side) < board.position[from].field[enemy]
                && threats.iter().all(|&(_, known)| known != to)
        };
        let prey = Vec::from_iter(reach.areas().map(|(to, _)| to).filter(is_prey));
        threats.extend(prey.into_iter().map(|to| (from, to)));
    }
    threats.sort_by_key(|&(_, to)| Reverse(map[to].value()));
    let danger = |(from, to): (AreaId, AreaId)| {
        format!(
            "In danger: {}, with {}, is one march from the {} at {}.",
            map.name(to),
            figure(board.position[to].blocks(side), "block"),
            figure(board.position[from].field[enemy], "enemy block"),
            map.name(from)
        )
    };
    threats.into_iter().take(NAMED).map(danger).collect()
}

/// The enemy cities against which one move brings the greatest advantage in blocks.
fn openings(side_view @ SideView { board, side, .. }: SideView<'_>) -> Vec<String> {
    let (map, moves) = (&board.setup.map, board.setup.tables.moves);
    let mut openings = Vec::new();
    for from in side_view.stations().filter(|&from| side_view.idle(from).count() > 1) {
        let reaches = [
            (Way::March, board.marches(side, from, moves.foot)),
            (Way::Sail, board.voyages(side, from, moves.fleet)),
        ];
        for (way, reach) in reaches {
            let cities = reach.areas().map(|(to, _)| to);
            for to in cities.filter(|&to| {
                board.has_city(to)
                    && board.holds(side.enemy(), to)
                    && board.position[to].field[side] == 0
            }) {
                let Ok(journey) = side_view.journey(&Move { way, ..Move::all(from, to) }) else {
                    continue;
                };
                let power = |&index: &usize| {
                    let rating = board.rating(side_view.block(index), to);
                    u32::from(side_view.secret.pieces[index].steps) * u32::from(rating.power)
                };
                let tenths = (10 * journey.pieces.iter().map(power).sum::<u32>() + 3) / 6;
                let (own, foes) = (journey.trek.blocks, board.position[to].blocks(side.enemy()));
                let text = format!(
                    "From {}, {} can {} to {}, which has {}. They would average {}.{} hits a round.",
                    map.name(from),
                    figure(own, "block"),
                    if way == Way::Sail { "sail" } else { "march" },
                    map.name(to),
                    if foes == 0 {
                        "only its garrison".into()
                    } else {
                        figure(foes, "hidden block")
                    },
                    tenths / 10,
                    tenths % 10,
                );
                let rating =
                    i32::from(own.min(4)) - 2 * i32::from(foes) + i32::from(map[to].value());
                openings.push((Reverse(rating), to, Reverse(own), text));
            }
        }
    }
    openings.sort();
    openings.dedup_by_key(|opening| opening.1);
    openings.into_iter().take(NAMED).map(|(.., text)| text).collect()
}

pub fn defaults(SideView { board, side, .. }: SideView<'_>, standing: &[Standing]) -> Vec<String> {
    let lacks = |is_it: fn(&Standing) -> bool| !standing.iter().any(is_it);
    let defaults = [
        (
            lacks(|it| matches!(it, Standing::Fortify(_, None))),
            "Attacked at a city, you go behind its walls if outnumbered. Or write: never fortify",
        ),
        (
            lacks(|it| matches!(it, Standing::Retreat(_, None))),
            "In battle you retreat at 2 to 1 against. Or write: never retreat",
        ),
        (
            lacks(|it| matches!(it, Standing::Assault(_, None))),
            "Besiegers assault at 3 to 1. Or write: never assault",
        ),
        (
            board.position.season != Season::NewYear
                && lacks(|it| matches!(it, Standing::SpareBuilds(_))),
            "Spare actions add steps to damaged blocks. Or write: never build with spare actions",
        ),
        (
            !board.position.favours[side].is_empty()
                && lacks(|it| matches!(it, Standing::Appeal(..))),
            "A favour is spent when a roll goes against you. Or write, for each god: never appeal to \
             Ares",
        ),
        (
            lacks(|it| matches!(it, Standing::OfferPeace(_))),
            "You never offer peace, however far you lead. Or write: offer peace at 10",
        ),
    ];
    defaults.into_iter().filter(|&(holds, _)| holds).map(|(_, text)| text.into()).collect()
}
