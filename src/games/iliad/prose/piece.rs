//! What a player's army, or a kind of card, can attack and be attacked by now.

use std::cmp::Reverse;

use serde_json::{Value, json};

use super::odds::{chances, every_sort};
use super::position::army;
use super::subject::Subject;
use super::words::{kinds, purpose, seated};
use crate::engine::Answer;
use crate::games::iliad::event::Origin;
use crate::games::iliad::picture::{TableView, drawing};
use crate::games::iliad::rules::Attack;
use crate::games::iliad::{Board, Card, Player, Target};
use crate::orders::Problem;
use crate::page::{Block, Page, capitalised, listed};

pub fn piece(table_view: TableView, name: &str) -> Result<Answer, Problem> {
    let (board, setup) = (table_view.board, table_view.board.setup);
    let subject = Subject::named(setup, name)?;
    let (title, opening, (odds, chances)) = match subject {
        Subject::Player(player) => (
            seated(setup, player),
            army(board, player),
            chances(table_view, &[player], &every_sort()),
        ),
        Subject::Cards(sort) => {
            let players: Vec<Player> = setup.players().collect();
            (capitalised(&sort.name()), rule(sort.sample()), chances(table_view, &players, &[sort]))
        }
    };
    let is_subject = |player: Player, card: Card| match subject {
        Subject::Player(named) => named == player,
        Subject::Cards(sort) => sort.includes(card),
    };
    let (mut attacks, mut threats) = (blows(table_view), blows(table_view));
    attacks.retain(|blow| is_subject(blow.player, blow.weapon));
    threats.retain(|blow| is_subject(blow.victim, blow.lost));

    let mut blocks = vec![opening];
    for (heading, blows) in [("Can attack", &attacks), ("Can be attacked by", &threats)] {
        blocks.push(Block::Heading(heading.into()));
        blocks.push(match blows.is_empty() {
            true => Block::Paragraph("Nothing, as the table stands.".into()),
            false => Block::List(blows.iter().map(|blow| blow.text.clone()).collect()),
        });
    }
    blocks.push(Block::Aside(
        "A chariot in a hand that you cannot see may also strike any army without a harrow.".into(),
    ));
    blocks.push(Block::Heading("In hand".into()));
    blocks.extend(odds);
    let listing = |blows: &[Blow]| blows.iter().map(Blow::data).collect::<Vec<_>>();
    let data =
        json!({"attacks": listing(&attacks), "threats": listing(&threats), "chances": chances});
    let page = Page { title, subtitle: table_view.moment(), blocks };
    Ok(Answer { page, data, drawing: Some(drawing(table_view)) })
}

fn rule(card: Card) -> Block {
    let foes = listed(kinds().filter(|foe| foe.destroys(card)).map(Card::one), "or");
    Block::Paragraph(format!("{} It falls to {foes}.", purpose(card)))
}

/// An attack that could be made now.
struct Blow {
    player: Player,
    weapon: Card,
    victim: Player,
    lost: Card,
    damage: u32,
    text: String,
}

impl Blow {
    fn new(board: Board, player: Player, attack: Attack) -> Self {
        let Attack { weapon, from, victim, target } = attack;
        let (army, damage) = (&board.position[victim].army, board.damage(attack));
        let lost = army.card_at(target);
        let whence = match from {
            Origin::Table => "",
            Origin::Hand => ", from the hand,",
            Origin::Elephant(_) => ", from an elephant,",
        };
        let phalanx = match target {
            Target::Front(index) | Target::Back(index) => army.phalanxes.get(index),
            _ => None,
        };
        let place = phalanx.filter(|it| it.0.len() > 1).map(|it| format!(" in the {it} phalanx"));
        let toll = if damage > 0 { format!(", for a loss of {damage}") } else { String::new() };
        let text = format!(
            "{}'s {weapon}{whence} can destroy {}'s {lost}{}{toll}",
            board.setup.name(player),
            board.setup.name(victim),
            place.unwrap_or_default(),
        );
        Self { player, weapon, victim, lost, damage, text }
    }

    fn data(&self) -> Value {
        let Self { player, weapon, victim, lost, damage, .. } = self;
        json!({"player": player, "weapon": weapon, "victim": victim, "card": lost, "loss": damage})
    }
}

/// Every attack that the reader knows to be possible, the most harmful first.
fn blows(table_view: TableView) -> Vec<Blow> {
    let board = table_view.board;
    let mut blows: Vec<Blow> = Vec::new();
    for player in board.setup.players().filter(|&player| !board.is_out(player)) {
        let own = table_view.reader.filter(|&(reader, _)| reader == player);
        for attack in board.attacks(player, own.map_or(&[], |(_, secret)| &secret.hand)) {
            let blow = Blow::new(board, player, attack);
            if blows.iter().all(|known| known.text != blow.text) {
                blows.push(blow);
            }
        }
    }
    blows.sort_by_key(|blow| Reverse(blow.damage));
    blows
}
