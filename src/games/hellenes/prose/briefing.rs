//! A scenario's terms, for a player who has never seen the game.

use super::reference::CREDIT;
use super::rules;
use super::words::{figure, lead};
use crate::games::hellenes::{Era, Setup, Side};
use crate::page::{Block, Page};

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
        Block::List(rules::rules(setup).into_iter().map(|rule| rule.text).collect()),
    ];
    if setup.opening.era != Era::War {
        blocks.extend([Block::Heading("Peace and war".into()), Block::List(later_war(setup))]);
    }
    blocks.push(Block::Aside(
        "This is an adaptation of Craig Besinque's Hellenes. Most of the gods, the Peace, Persian \
         aid, prestige and victory follow the published rules. The map, the cards, the set-ups \
         and many procedures are Herald's own. For every order, reply \"help\", or run: \
         herald rules hellenes"
            .into(),
    ));
    Page { title: setup.title.clone(), subtitle: CREDIT.into(), blocks }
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
