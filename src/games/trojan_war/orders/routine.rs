//! What a typed list leaves to be filled in: the hexes of a set-up, and the standing orders that
//! speak of the side's own turn. The record then holds plain orders, like any others.

use super::interpreter::Interpreter;
use super::{Assault, Command, Flank, Group, HeroPolicy, Order, Pursuit, Standing, Whom};
use crate::games::trojan_war::rules::{Board, Mount, Posting};
use crate::games::trojan_war::{HeroId, Hex, Row, Side, Step};
use crate::orders::Line;

/// Only so many orders are given in every turn.
pub const MOST_ROUTINES: usize = 20;

/// Gives each hero of a `deploy ... on row` a hex, from the middle out and then in the rows behind.
pub fn line_up(board: Board<'_>, side: Side, orders: &mut Vec<Line<Order>>) {
    let posting = |line: &Line<Order>| match line.item.command {
        Command::Deploy(posting) => Some(posting),
        _ => None,
    };
    let mut posted = Vec::from_iter(orders.iter().filter_map(posting));
    // The rest are those whom no other line has placed.
    let is_rest =
        |line: &Line<Order>| matches!(line.item.command, Command::LineUp(Group::Everyone, ..));
    orders.sort_by_key(is_rest);
    for mut line in std::mem::take(orders) {
        if let Command::DeployBy(hero, flank, other, mount) = line.item.command
            && let Some(at) = hex_by(board, side, (flank, other), &posted)
        {
            let posting = Posting::Hero { hero, at, mount };
            posted.push(posting);
            line.item.command = Command::Deploy(posting);
        }
        let Command::LineUp(ref group, row, mount) = line.item.command else {
            orders.push(line);
            continue;
        };
        let earlier = posted.len();
        post(board, side, (group, row, mount), &mut posted);
        let order = |&posting: &Posting| Line {
            number: line.number,
            item: Command::Deploy(posting).into(),
        };
        orders.extend(posted[earlier..].iter().map(order));
    }
}

/// The free hex on this flank of a hero who has been placed, and nearest the middle.
fn hex_by(
    board: Board<'_>,
    side: Side,
    (flank, other): (Flank, HeroId),
    posted: &[Posting],
) -> Option<Hex> {
    let (map, anchor) = (board.map(), posted.iter().find(|it| it.hero() == Some(other))?.hex());
    let rank = map.ahead_of_line(side, anchor) + flank as i16;
    let hexes = map.neighbours(anchor).filter(|&hex| map.ahead_of_line(side, hex) == rank);
    let free = hexes.filter(|&hex| posted.iter().all(|it| it.hex() != hex));
    free.min_by_key(|&hex| map.off_centre(hex))
}

fn post(
    board: Board<'_>,
    side: Side,
    (group, row, mount): (&Group, Row, Option<Mount>),
    posted: &mut Vec<Posting>,
) {
    let (map, middle) = (board.map(), Hex::new(row.0, board.map().width / 2));
    let depth = |hex: Hex| map.ahead_of_line(side, middle) - map.ahead_of_line(side, hex);
    let mut hexes = Vec::from_iter(map.hexes().filter(|&hex| depth(hex) >= 0));
    hexes.sort_by_key(|&hex| (depth(hex), map.off_centre(hex)));
    let heroes = match group {
        Group::Named(heroes) => heroes.clone(),
        _ => board.mustered(side),
    };
    for hero in heroes {
        let is_placed = posted.iter().any(|posting| posting.hero() == Some(hero));
        if matches!(group, Group::Named(_)) || !is_placed && group.admits(board, hero) {
            let free = hexes.iter().find(|&&hex| posted.iter().all(|it| it.hex() != hex));
            posted.push(Posting::Hero { hero, at: *free.unwrap_or(&middle), mount });
        }
    }
}

/// Adds each `every turn` order that `is_legal` beside the others, for heroes who have none.
pub fn add_routines(
    orders: &mut Vec<Line<Order>>,
    standing: &[Line<Standing>],
    is_legal: impl Fn(&[Line<Order>]) -> bool,
) {
    let routines = standing.iter().filter_map(|line| match &line.item {
        Standing::Routine(order) => Some(Line { number: line.number, item: order.clone() }),
        _ => None,
    });
    let own = orders.clone();
    for routine in routines.take(MOST_ROUTINES) {
        if own.iter().any(|line| overrides(&line.item, &routine.item)) {
            continue;
        }
        let is_last = |it: &Order| {
            it.condition.is_empty() && matches!(it.command, Command::Stop | Command::EndTurn)
        };
        let place = orders.iter().position(|line| is_last(&line.item)).unwrap_or(orders.len());
        // A group's attack leaves alone those who have had attacks of their own.
        let is_shared =
            matches!(&routine.item.command, Command::Attack(it) if it.attackers.only().is_none());
        let attackers =
            own.iter().flat_map(|line| line.item.commands()).flat_map(|it| named(it, true));
        let spared = Vec::from_iter(attackers.filter(|_| is_shared));
        let before = orders.clone();
        if !spared.is_empty() {
            orders
                .insert(place, Line { number: routine.number, item: Command::Rest(spared).into() });
        }
        orders.insert(place, routine);
        if !is_legal(orders) {
            *orders = before;
        }
    }
}

/// The heroes whom a command tells by name how to attack, or how to move.
fn named(command: &Command, in_combat: bool) -> Vec<HeroId> {
    match (command, in_combat) {
        (Command::Move(Group::Named(heroes), _) | Command::Hold(heroes), false)
        | (
            Command::Attack(Assault { attackers: Group::Named(heroes), .. })
            | Command::Rest(heroes),
            true,
        ) => heroes.clone(),
        _ => Vec::new(),
    }
}

fn overrides(order: &Order, routine: &Order) -> bool {
    let shares = |in_combat| {
        let heroes = named(&routine.command, in_combat);
        order.commands().flat_map(|it| named(it, in_combat)).any(|hero| heroes.contains(&hero))
    };
    order == routine || shares(false) || shares(true)
}

/// Fills in what each attack leaves unsaid about the odds and the advance.
pub fn add_manners(orders: &mut [Line<Order>], standing: &[Line<Standing>]) {
    let latest = || standing.iter().rev().map(|line| &line.item);
    let least =
        latest().find_map(|it| if let Standing::Least(column) = it { Some(*column) } else { None });
    for command in orders.iter_mut().flat_map(|line| line.item.commands_mut()) {
        let Command::Attack(assault) = command else { continue };
        let covers = |whom: &Whom| match &assault.attackers {
            Group::Named(heroes) => heroes.iter().all(|&hero| whom.includes(hero)),
            _ => *whom == Whom::Anyone,
        };
        let habits = standing.iter().filter_map(|line| match &line.item {
            Standing::Habit(whom, HeroPolicy::Advances(yes)) if covers(whom) => {
                Some((*whom != Whom::Anyone, *yes))
            }
            _ => None,
        });
        let advances =
            !assault.stays && habits.max_by_key(|habit| habit.0).is_some_and(|habit| habit.1);
        assault.advance = assault.advance.or(advances.then_some(Pursuit::AllTheWay));
        assault.least = assault.least.or(least);
    }
}

impl Interpreter<'_> {
    /// Whether the side is asked for a whole player-turn.
    pub fn is_opening_turn(self) -> bool {
        self.board.asked() == Some(self.side)
            && matches!(self.board.position.step, Step::AfterRally | Step::Movement)
    }
}
