//! What everyone can see: the prestige, the cards in play, the sieges and the counts.

use super::cards::effect;
use super::words::{cards, lead, places, result, some, valued};
use crate::games::hellenes::picture::ReaderView;
use crate::games::hellenes::position::SideTotals;
use crate::games::hellenes::{AreaId, Board, Effect, Era, Finish, Purpose, Season, Side, Step};
use crate::page::{Block, listed, sentence};

pub fn position(sight: ReaderView) -> Vec<Block> {
    let board = Board::new(sight.setup, sight.position);
    let mut blocks =
        vec![Block::Heading("How the war stands".into()), Block::Paragraph(prospects(board))];
    blocks.extend(ledger(board));
    let hidden = Side::BOTH.into_iter().filter(|&it| sight.reader.is_none_or(|(own, _)| own != it));
    let mut facts: Vec<String> = hidden.map(|side| counts(board, side)).collect();
    if !matches!(board.position.step, Step::Over(_)) {
        facts.extend(waiting_cards(board).chain(sieges(board)).chain(tribute(board)));
        facts.extend(wasted(board).into_iter().chain(era(board)).chain(in_play(board)));
        facts.extend(Side::BOTH.into_iter().filter_map(|side| favours(board, side)));
    }
    blocks.push(Block::List(facts));
    blocks.extend(luck(board).map(Block::Aside));
    blocks
}

fn prospects(board: Board) -> String {
    let Board { setup, position } = board;
    let standing = format!("In prestige, {}.", lead(position.prestige));
    if let Step::Over(ending) = position.step {
        return format!("{standing} {}.", result(ending));
    }
    let verdict = match board.ending(Finish::Exhaustion) {
        ending if ending.winner.is_some() => result(ending),
        _ => "it is a draw, for a win needs 5".into(),
    };
    let least = board.peace_terms().0;
    let check = format!(
        " At a New Year, a lead of 15 wins outright, and one of {least} may offer peace, but only \
         by a standing order such as \"offer peace at {least}\"."
    );
    format!(
        "{standing} If that holds to the end of {} BC, {verdict}.{}",
        setup.last_year,
        if position.year > setup.last_year { &check } else { "" }
    )
}

/// Where the prestige came from, once there is any.
fn ledger(board: Board) -> Option<Block> {
    let row = |name: &str, points: [i16; 2]| {
        (points != [0, 0]).then(|| vec![name.into(), points[0].to_string(), points[1].to_string()])
    };
    let both =
        |points: fn(&SideTotals) -> i16| Side::BOTH.map(|it| points(&board.position.annals[it]));
    let start = board.setup.opening.prestige;
    let rows = [
        row("the set-up", [start.max(0), -start.min(0)]),
        row("battles and sieges", both(|it| it.victories)),
        row("pillage", both(|it| it.pillage)),
        row("tribute", both(|it| it.tribute)),
        row("events", both(|it| it.events)),
        row("prices paid", both(|it| it.prices)),
    ];
    let rows: Vec<_> = rows.into_iter().flatten().collect();
    (!rows.is_empty()).then(|| Block::table(&["prestige from", "Athens", "Sparta"], rows))
}

fn counts(Board { setup, position }: Board, side: Side) -> String {
    let stacks = setup.map.ids().map(|area| (area, position[area].blocks(side)));
    let mut stacks: Vec<_> = stacks.filter(|&(_, blocks)| blocks > 0).collect();
    stacks.sort_by_key(|&(_, blocks)| u8::MAX - blocks);
    let group = |alike: &[(AreaId, u8)]| {
        let each = if alike.len() > 1 { " each" } else { "" };
        Some(format!(
            "{}{each} in {}",
            alike.first()?.1,
            places(setup, alike.iter().map(|it| it.0))
        ))
    };
    let groups: Vec<_> =
        stacks.chunk_by(|left, right| left.1 == right.1).filter_map(group).collect();
    match groups.is_empty() {
        true => format!("{side} has no blocks on the map."),
        false => format!("{} blocks: {}.", side.adjective(), groups.join("; ")),
    }
}

/// The cards that are shown, and whose turns have yet to begin.
fn waiting_cards(Board { setup, position }: Board) -> impl Iterator<Item = String> {
    Side::BOTH.into_iter().filter_map(move |side| {
        let play = position.plays[side]?;
        let (name, value) = (&setup[play.card].name, setup[play.card].value);
        Some(match play.purpose {
            Purpose::Event => format!("{side} has its turn to come, with the event {name}."),
            _ => format!("{side} has its turn to come, with a {value} for actions."),
        })
    })
}

fn sieges(board: Board) -> impl Iterator<Item = String> {
    board.setup.map.cities().filter_map(move |area| siege(board, area))
}

pub fn siege(board: Board, area: AreaId) -> Option<String> {
    let ground = board.position[area];
    let side = ground.besieger?;
    let inside = match ground.inside {
        0 => "only the garrison".into(),
        blocks => some(blocks, "block"),
    };
    let port = if board.is_cut_off(side, area) { "It is cut off" } else { "Its port is open" };
    let unfed = board.position.season == Season::Winter && !ground.supplied[side];
    Some(format!(
        "{side} besieges {} with {}, against {inside}. {port}.{}",
        board.setup.map.name(area),
        some(ground.field[side], "block"),
        if unfed { " The siege needs a Winter action to last." } else { "" }
    ))
}

fn tribute(board: Board) -> impl Iterator<Item = String> {
    Side::BOTH.into_iter().filter_map(move |side| {
        let (sum, paid) = board.tribute(side);
        let cities = valued(board.setup, board.tributaries(side));
        let halved = if paid < sum { ", halved" } else { "" };
        let is_due = sum > 0 && board.position.year > board.setup.last_year;
        is_due.then(|| format!("Tribute due to {side}: {paid} ({cities}{halved})."))
    })
}

fn wasted(Board { setup, position }: Board) -> Option<String> {
    let wasted = places(setup, setup.map.ids().filter(|&area| position[area].pillaged));
    (!wasted.is_empty()).then(|| format!("Pillaged this year: {wasted}."))
}

fn era(board: Board) -> Option<String> {
    let Board { setup, position } = board;
    let price = |side| setup.tables.price_of_war(side, position.year);
    let works = format!(
        " Athens loses an action each turn until it has {} from overseas in Sicily.",
        some(setup.tables.expedition, "block")
    );
    (position.era == Era::Peace).then(|| {
        format!(
            "The Peace holds in Greece. To resume the war costs Athens {} prestige, or Sparta \
             {}.{}",
            price(Side::Athens),
            price(Side::Sparta),
            if board.has_public_works() { &works } else { "" }
        )
    })
}

fn in_play(board: Board) -> Vec<String> {
    let Board { setup, position } = board;
    let leaders = Side::BOTH.into_iter().filter_map(|side| {
        let (card, actions) = board.leader(side)?;
        Some(format!("{} leads {side} (+{actions})", setup[card].name))
    });
    let leaders = Some(listed(leaders, "and")).filter(|it| !it.is_empty()).map(sentence);
    let lasting = [Effect::Taxes, Effect::PersianAid, Effect::PeaceFaction].map(|lasting| {
        let card = position.in_play.iter().copied().find(|&card| setup[card].effect == lasting)?;
        let (name, copies) = (cards(setup, [card]), board.in_play(lasting));
        let each = if copies > 1 { format!(", {copies} times over") } else { String::new() };
        let barred = match (lasting, copies) {
            (Effect::PersianAid, 1) => " No revolt can spread.",
            (Effect::PersianAid, 2) => " Only tax revolts are possible.",
            (Effect::PersianAid, _) => " No revolt is possible.",
            _ => "",
        };
        Some(format!("{name} is in play{each}. {}.{barred}", effect(setup, lasting)))
    });
    leaders.into_iter().chain(lasting.into_iter().flatten()).collect()
}

fn favours(board: Board, side: Side) -> Option<String> {
    let favours = board.position.favours[side].iter().map(|(god, count)| format!("{god} {count}"));
    let favours = listed(favours, "and");
    (!favours.is_empty()).then(|| format!("{} favours: {favours}.", side.adjective()))
}

fn luck(board: Board) -> Option<String> {
    let sides = Side::BOTH.into_iter().filter_map(|side| {
        let SideTotals { scored, expected_sixths, .. } = board.position.annals[side];
        let expected = f64::from(expected_sixths) / 6.0;
        (expected_sixths > 0).then(|| format!("{side} {scored} (average {expected:.1})"))
    });
    let sides = listed(sides, "and");
    (!sides.is_empty()).then(|| format!("Luck so far, in hits and routs rolled: {sides}."))
}
