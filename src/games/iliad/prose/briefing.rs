//! A scenario's terms, for a player who has never seen the game.

use super::words::{kinds, purpose, seated, some_cards};
use crate::games::iliad::picture::{letter, points};
use crate::games::iliad::{Card, Hero, Setup, Tile};
use crate::page::{Block, Page, agreeing, listed, spelt};

pub fn briefing(setup: &Setup) -> Page {
    let blocks = vec![
        Block::Paragraph(format!(
            "You are rival Greek commanders before Troy. In each siege you lay out an army, a card \
             at a time, and the strongest takes the best of the spoils. {} win the game.",
            points(setup.target)
        )),
        Block::Paragraph(company(setup)),
        Block::Heading("A siege".into()),
        Block::List(siege(setup)),
        Block::Heading("The army cards".into()),
        Block::table(&["card", "in deck", "what it does"], kinds().map(|kind| row(setup, kind))),
        Block::Heading("By mail".into()),
        Block::Paragraph(
            "Send several plays at once, as a queue. One is made on each of your turns, and you \
             are mailed when the queue runs out or a condition of yours stops it."
                .into(),
        ),
        Block::Aside(
            "The built-in scenarios' numbers of each army and victory card are a reconstruction. \
             For every order, reply \"help\", or run: herald rules iliad"
                .into(),
        ),
    ];
    Page { title: setup.title.clone(), subtitle: super::reference::CREDIT.into(), blocks }
}

fn company(setup: &Setup) -> String {
    let seats = listed(setup.players().map(|player| seated(setup, player)), "and");
    let team = |team| {
        let members = listed(setup.members(team).map(|player| setup.name(player)), "and");
        format!(" Team {} is {members}.", letter(team))
    };
    match setup.has_partners() {
        false => format!("Play goes round {seats}."),
        true => format!(
            "Play goes round {seats}.{} Partners add their armies and their points together, and \
             cannot see each other's hands.",
            setup.teams().map(team).collect::<String>()
        ),
    }
}

fn siege(setup: &Setup) -> Vec<String> {
    let mut rules = vec![
        format!(
            "You start with {}, draw {} before each later siege, and may keep {}. Every army is \
             discarded when a siege ends, so spend with care.",
            some_cards(setup.deal),
            spelt(setup.draw),
            spelt(setup.hand_limit),
        ),
        "On your turn, play a card, attack with one, or pass. An attack discards both cards."
            .into(),
    ];
    let count = setup.victory_cards;
    let cards = format!("{} victory {}", spelt(count), agreeing(count, "card", "cards"));
    if setup.is_duel() {
        rules.push(format!(
            "You may play on after a pass. Two passes in a row end the siege, and the stronger \
             army takes its pick of {cards}."
        ));
    } else {
        let heroes = (1..=setup.player_count as u8).rev().map(Hero);
        let heroes = heroes.map(|hero| format!("{} {}", setup.hero_name(hero), hero.0));
        rules.push(format!(
            "Under Thanatos, a pass is final and earns the greatest hero left, of {}. When all \
             have passed, the armies take one each of {cards}, strongest first, and the weakest \
             loses points.",
            listed(heroes, "and")
        ));
        rules.push(
            "Under the Gorgon, whoever begins a turn as the strongest wins at once, and alone \
             takes a victory card. A pass gives up your army."
                .into(),
        );
    }
    let [agamemnon, athena, poseidon] = Tile::ALL.map(|tile| points(setup.tiles[tile].into()));
    rules.push(format!(
        "The last siege's winner holds Agamemnon ({agamemnon}) and plays first. The most points \
         in cities hold Athena ({athena}), and the most in triremes Poseidon ({poseidon})."
    ));
    if setup.phalanx_may_skip {
        rules.push("In this game a phalanx may skip one value at each step, as in 4-2-1.".into());
    }
    rules
}

fn row(setup: &Setup, kind: Card) -> Vec<String> {
    let copies = setup.army_deck.iter().filter(|card| card.kind() == kind.kind()).count();
    vec![kind.kind().into(), copies.to_string(), purpose(kind).into()]
}
