//! A scenario: who fights, what honour is won for, and how it ends.

use super::reference::CREDIT;
use super::rules;
use super::words::{scale, seated};
use crate::games::gang_warfare::setup::{Points, Scale};
use crate::games::gang_warfare::{ClanId, Man, Player, Setup};
use crate::page::{Block, Page, counted, listed};

pub fn briefing(setup: &Setup) -> Page {
    let mut blocks = vec![Block::Paragraph(contest(setup))];
    let row = |player: Player| {
        let [mycenaean, trojan] = player.clans().map(|clan| founders(setup, clan));
        vec![seated(setup, player), mycenaean, trojan]
    };
    let seats = setup
        .players()
        .filter(|&it| usize::from(it.0) < setup.founders || setup.player_name(it).is_some());
    blocks.push(Block::table(&["player", "Mycenaean clan", "Trojan clan"], seats.map(row)));
    blocks.extend([Block::Heading("How it is played".into()), Block::List(rules(setup))]);
    blocks.extend([Block::Heading("Honour".into()), honour(setup)]);
    blocks.push(Block::Aside(
        "Only a Hero's own deeds count. Where there are four figures, they are for Heroes of \
         classes 1 to 4. A companion who succeeds a dead Hero starts from 0."
            .into(),
    ));
    Page { title: setup.title.clone(), subtitle: CREDIT.into(), blocks }
}

fn contest(setup: &Setup) -> String {
    let aim = match setup.saga {
        Some(books) => format!(
            "The saga is a series of books, each opened by a sign-up. {} players make a battle, \
             and three a raid. Whoever misses a book is fined. The first Hero to reach {} honour \
             becomes Homeric and wins; after {}, the most honour does.",
            setup.quorum,
            setup.charts.ranks[3],
            counted(books.into(), "sign-up", "sign-ups"),
        ),
        None => "The player whose two Heroes end the day with the most honour wins.".into(),
    };
    format!("Each player leads one clan on each side, and those two never fight each other. {aim}")
}

/// `Trojans: Hector, with Paris and Polydamas`.
fn founders(setup: &Setup, clan: ClanId) -> String {
    let [hero, first, second] = [0, 1, 2].map(|man| setup.man_title(clan, Man(man)));
    format!("{}: {hero}, with {first} and {second}", setup.roll(clan).name)
}

fn rules(setup: &Setup) -> Vec<String> {
    let terrain = listed(setup.terrain.iter().map(|feature| feature.kind.name()), "and");
    let terrain = (!terrain.is_empty()).then(|| format!("Terrain hinders movement: {terrain}."));
    let rules = rules::rules(setup).into_iter().map(|rule| rule.text);
    ["The lines begin 20 strides apart.".into()].into_iter().chain(terrain).chain(rules).collect()
}

fn honour(setup: &Setup) -> Block {
    let scales = match setup.saga {
        Some(_) => vec![Scale::Raid, Scale::Battle],
        None => setup.scale(setup.founders).into_iter().collect(),
    };
    let chart = &setup.charts.honour;
    let lines: [(&str, &[Points]); 10] = [
        ("killing a Hero", &chart.kills.heroes),
        ("killing a companion", &[chart.kills.companion]),
        ("killing a warband", &[chart.kills.warband]),
        ("wounding a Hero", &chart.wounds.heroes),
        ("wounding a companion", &[chart.wounds.companion]),
        ("taking a Hero's armour", &[chart.armour_captured]),
        ("taking a chariot", &[chart.chariot_captured]),
        ("losing a chariot", &[chart.chariot_lost]),
        ("refusing a challenge", &chart.challenge_refused),
        ("missing a book", &[chart.absent]),
    ];
    let lines = &lines[..lines.len() - usize::from(setup.saga.is_none())];
    let row = |(deed, points): &(&str, &[Points])| {
        let figures = |&scale: &Scale| {
            points.iter().map(|it| it.at(scale).to_string()).collect::<Vec<_>>().join(",")
        };
        [deed.to_string()].into_iter().chain(scales.iter().map(figures)).collect()
    };
    let head: Vec<&str> = ["for"].into_iter().chain(scales.iter().map(|&it| scale(it))).collect();
    Block::table(&head, lines.iter().map(row))
}
