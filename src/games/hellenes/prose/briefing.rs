//! A scenario's terms, for a player who has never seen the game.

use super::reference::CREDIT;
use super::words::{figure, lead, times, up_to};
use crate::games::hellenes::{Era, Setup, Side};
use crate::page::{Block, Page, spelt};

pub fn briefing(setup: &Setup) -> Page {
    let mut blocks = vec![
        Block::Paragraph(format!(
            "Athens rules the sea and Sparta the land, and they fight for prestige from {} to the \
             end of {} BC. Each sees how many blocks the other has in an area, but not which. A \
             lead of 15 at a New Year wins outright, and with 10 a standing order may offer \
             peace. At the end, 5 is a minor victory and 10 a major one. As it begins, {}.",
            setup.first_year,
            setup.last_year,
            lead(setup.opening.prestige)
        )),
        Block::Heading("The rules in brief".into()),
        Block::List([year(setup), fighting(setup)].concat()),
    ];
    if setup.opening.era != Era::War {
        blocks.extend([Block::Heading("Peace and war".into()), Block::List(later_war(setup))]);
    }
    blocks.push(Block::Aside(
        "This is an adaptation of Craig Besinque's Hellenes. Most of the gods, the Peace, Persian \
         aid, prestige and victory follow the published rules. The map, the cards, the set-ups \
         and many procedures are Herald's own. For every order: herald rules hellenes"
            .into(),
    ));
    Page { title: setup.title.clone(), subtitle: CREDIT.into(), blocks }
}

fn year(setup: &Setup) -> Vec<String> {
    let tables = &setup.tables;
    vec![
        format!(
            "You are dealt {} cards a year. Play one at New Year, as an event or a sacrifice, and \
             one in each of five seasons, as an event or for actions. The lower value goes first; \
             an event counts 0, and Sparta wins ties. Send the card and its orders together.",
            spelt(tables.hand.into())
        ),
        format!(
            "An action moves any blocks out of one area, adds {} to blocks at home, recruits a \
             block, or pillages with {} that have not moved.",
            figure(tables.build_steps, "step"),
            figure(tables.pillagers, "block"),
        ),
        format!(
            "Foot move {} areas, cavalry {} and fleets {}. A fleet carries one block with fewer \
             steps than itself. Nothing moves in Winter, and after it blocks go to friendly \
             cities unless an action supplies them.",
            tables.moves.foot, tables.moves.cavalry, tables.moves.fleet
        ),
    ]
}

fn fighting(setup: &Setup) -> Vec<String> {
    let tables = &setup.tables;
    vec![
        format!(
            "In battle A fires before B, defender first, with a die for each step. A C2 hits on \
             1-2 and routs on 5-6. Hits fall on the largest block and routs on the smallest. \
             Fleets ashore are {}.",
            tables.fleet_ashore
        ),
        format!(
            "A city shelters twice its value in blocks, which fight as {} and lose a step for two \
             hits. From the turn after you arrive you may assault it. If it has no port, or your \
             fleets hold the port's sea, each block inside starves a step on {} ({} in Winter), \
             and an empty city may yield.",
            tables.fortified,
            up_to(tables.attrition),
            up_to(tables.winter_attrition)
        ),
        format!(
            "Prestige: 2 for routing an army or storming a city; 1 if the enemy retreats or a city \
             yields; 1 for pillage, or 2 at a capital; and each New Year the value of the enemy \
             cities that you hold{}.",
            times(setup)
        ),
    ]
}

fn later_war(setup: &Setup) -> Vec<String> {
    let price = |side| setup.tables.price_of_war(side, setup.first_year);
    let peace = [
        format!(
            "Under the Peace of Nicias, blocks in Greece keep to their home territory, and there \
             are no revolts, taxes or Persian aid. Sicily is at war, and {} is open to Athens on \
             the way. Athens loses an action each turn until it has {} there from overseas.",
            setup.map.name(setup.staging),
            figure(setup.tables.expedition, "block"),
        ),
        format!(
            "Either side may resume the war. In {} that costs Athens {} prestige or Sparta {}, \
             and less each year.",
            setup.first_year,
            price(Side::Athens),
            price(Side::Sparta)
        ),
    ];
    let resumed = format!(
        "Once the war is resumed, tribute is halved, {} shelters three times its value, and \
         Persian Aid lets Sparta recruit Persians and better fleets.",
        setup.map.name(setup.decelea)
    );
    peace.into_iter().filter(|_| setup.opening.era == Era::Peace).chain([resumed]).collect()
}
