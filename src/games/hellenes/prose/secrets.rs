//! What only one side knows: its cards, the faces of its blocks, its pool, and its chance of a peace.

use std::iter::repeat_n;

use super::cards::event;
use super::odds::acceptance;
use super::words::{at, place, power, result, roster, roster_with, some};
use crate::games::hellenes::rules::SideView;
use crate::games::hellenes::{
    AreaId, Board, CardId, Ending, Era, Event, Face, Finish, God, Loss, PeopleId, Season, Setup,
    Step,
};
use crate::page::{Block, capitalised, listed, percent, sentence};

pub fn secrets(side_view: SideView, confided: &[Event]) -> Vec<Block> {
    let Board { setup, position } = side_view.board;
    let is_over = matches!(position.step, Step::Over(_));
    let mut blocks = Vec::new();
    if !is_over && !side_view.secret.hand.is_empty() {
        blocks.push(Block::Heading("Your cards".into()));
        blocks.push(Block::List(
            side_view.secret.hand.iter().map(|&it| card(side_view, it)).collect(),
        ));
    }
    if position.season == Season::NewYear && !is_over && !side_view.secret.hand.is_empty() {
        let gods = God::ALL.map(|god| format!("{god} {}", power(god))).join("; ");
        let text =
            format!("A sacrifice earns the card's worth in favours. For one favour, {gods}.");
        blocks.push(Block::Paragraph(text));
    }
    blocks.extend(
        side_view.secret.play.map(|play| {
            Block::Notice(format!("You have laid {} face down.", setup[play.card].name))
        }),
    );
    blocks.push(Block::Heading("Your blocks".into()));
    let news: Vec<String> = confided.iter().filter_map(|event| news(setup, event)).collect();
    blocks.extend((!news.is_empty()).then(|| Block::Paragraph(news.join(" "))));
    blocks.push(match side_view.stations().next() {
        Some(_) => Block::List(side_view.stations().map(|area| station(side_view, area)).collect()),
        None => Block::Paragraph("You have none on the map.".into()),
    });
    if !is_over {
        blocks.extend(pool(side_view));
    }
    blocks
}

/// Word that the side is on course to be allowed an offer of peace, while it can still order one.
pub fn peace(SideView { board, side, .. }: SideView) -> Option<String> {
    let (least, price) = board.peace_terms();
    let allows_offer = |lead: &i16| (least..Board::DECISIVE_LEAD).contains(lead);
    let lead = board.coming_lead(side).filter(allows_offer)?;
    Some(format!(
        "As things stand you will lead by {lead} at the next New Year, after tribute, and may \
         offer peace. That costs {price} prestige, and has a chance of {} to end the war: {}. \
         Nothing is offered without a standing order, sent by Winter, such as \"offer peace at \
         {lead}\".",
        percent(acceptance(lead - price)),
        match Ending::at(Finish::Peace, side, lead - price) {
            ending if ending.winner.is_some() => result(ending),
            _ => "it would be a draw".into(),
        }
    ))
}

pub fn card(side_view: SideView, id: CardId) -> String {
    let Board { setup, position } = side_view.board;
    let (card, enemy) = (&setup[id], side_view.side.enemy());
    let event = match card.side {
        Some(side) if side == enemy => format!("The event is {enemy}'s."),
        _ if position.era == Era::Peace && card.effect.is_barred_by_peace() => {
            format!("{} Barred by the Peace.", event(setup, id))
        }
        _ => event(setup, id),
    };
    format!("Card {id}, {}, worth {}. {event}", card.name, card.value)
}

fn news(setup: &Setup, event: &Event) -> Option<String> {
    Some(sentence(match *event {
        Event::Built { area, face, added } => {
            let (name, place) = (setup.block_name(face.block), at(setup, area));
            match face.steps.saturating_sub(added) {
                0 => format!("New {place}: {name} {added}"),
                before => format!("Built {place}: {name}, from {before} to {}", face.steps),
            }
        }
        Event::Worn { area, steps, cause } => {
            let cause = match cause {
                Loss::Storm => "the storm",
                Loss::Plague => "sickness",
                Loss::Attrition => "hunger",
                Loss::NoRetreat => "the retreat",
                Loss::Winter => "the winter crossing",
            };
            format!("{cause} cost you {} {}", some(steps, "step"), at(setup, area))
        }
        _ => return None,
    }))
}

/// One area's blocks. A damaged one shows its full strength too: `2/3`.
pub fn station(side_view: SideView, area: AreaId) -> String {
    let setup = side_view.board.setup;
    let steps = |face: Face| match setup[face.block].steps {
        full if full == face.steps => full.to_string(),
        full => format!("{}/{full}", face.steps),
    };
    let parts = [("", false, false), ("Besieged: ", true, false), ("Moved: ", false, true)];
    let parts = parts.into_iter().filter_map(|(label, inside, has_moved)| {
        let pieces = side_view.secret.at(area).map(|(_, piece)| piece);
        let pieces =
            pieces.filter(|it| (it.inside, !it.inside && it.trek.is_some()) == (inside, has_moved));
        let roster = roster_with(setup, pieces.map(|piece| piece.face()), steps);
        (!roster.is_empty()).then(|| format!(" {label}{roster}."))
    });
    format!("{}.{}", capitalised(&place(setup, area)), parts.collect::<String>())
}

/// A warning from Fall on, while there is still time to act on it.
pub fn homeless(side_view: SideView) -> Option<String> {
    let stacks = side_view.stations().filter_map(|area| match side_view.homeless(area).len() {
        0 => None,
        blocks => Some(format!("{} {}", some(blocks, "block"), at(side_view.board.setup, area))),
    });
    let stacks = listed(stacks, "and");
    (side_view.board.position.season >= Season::Fall && !stacks.is_empty())
        .then(|| format!("Unless supplied in Winter, {stacks} must then go into quarters."))
}

/// The blocks that could be recruited now, by people.
fn pool(SideView { board, side, secret }: SideView) -> Vec<Block> {
    let setup = board.setup;
    let yards = |block| setup.map.cities().filter(move |&area| board.is_yard(&setup[block], area));
    let is_ready = |&block: &_| board.may_recruit(&setup[block]) && yards(block).next().is_some();
    let faces = setup.blocks(side).filter(is_ready).flat_map(|block| {
        repeat_n(Face { block, steps: setup[block].steps }, secret.in_pool(setup, block))
    });
    let mut faces: Vec<Face> = faces.collect();
    let people = |face: &Face| -> PeopleId { setup[face.block].home };
    faces.sort_by_key(people);
    let line = |alike: &[Face]| {
        let home = people(alike.first()?);
        let is_home =
            |&area: &AreaId| setup.map[area].home == Some(home) && board.is_base(side, area);
        let cities = listed(setup.map.cities().filter(is_home).map(|it| setup.map.name(it)), "or");
        Some(format!("At {cities}. {}.", capitalised(&roster(setup, alike.iter().copied()))))
    };
    let lines: Vec<_> = faces.chunk_by(|a, b| people(a) == people(b)).filter_map(line).collect();
    match lines.is_empty() {
        true => vec![Block::Paragraph("You have nothing to recruit.".into())],
        false => vec![
            Block::Subheading("You could recruit (fleets only in ports)".into()),
            Block::List(lines),
        ],
    }
}
