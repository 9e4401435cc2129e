//! The orders that the asked side could give, with their costs and odds.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::subjects::counter_key;
use crate::engine::{OfferKind, Offers, Stroke, Terms};
use crate::games::trojan_war::orders::{Answer, Assault, Command, Interpreter, Limit, Order};
use crate::games::trojan_war::prose::{answers, faces, prospect};
use crate::games::trojan_war::rules::{Attack, Destination, Journey, Mount, Posting};
use crate::games::trojan_war::{Board, God, HeroId, Hex, Position, Side, State, Step};

const CONDITIONS: &str = "offered-conditions";
const DEPLOY: OfferKind =
    OfferKind { stroke: Stroke::Move, endings: "offered-posts", ..OfferKind::plain("Set up", 1) };
const USUAL: OfferKind = OfferKind::plain("Set up the army", 0);
const COUNTER: OfferKind = OfferKind { conditions: CONDITIONS, ..OfferKind::plain("Play", 0) };
const MOVE: OfferKind = OfferKind {
    stroke: Stroke::Move,
    conditions: CONDITIONS,
    endings: "offered-mounts",
    ..OfferKind::plain("Move", 1)
};
const OTHER: OfferKind = OfferKind::plain("Other orders", 1);
const ATTACK: OfferKind = OfferKind {
    stroke: Stroke::Strike,
    conditions: CONDITIONS,
    endings: "offered-runs",
    ..OfferKind::plain("Attack", 2)
};
const POWER: OfferKind = OfferKind::plain("Powers", 2);
const ANSWER: OfferKind = OfferKind::plain("Your answer", 0);

pub fn offer(interpreter: Interpreter<'_>, offers: &mut Offers<Order>) {
    let Interpreter { board, side, hand } = interpreter;
    match &board.position.step {
        _ if board.asked() != Some(side) => {}
        Step::Deploy(_) => deployment(board, side, offers),
        Step::AfterRally | Step::Movement | Step::Combat => turn(interpreter, offers),
        Step::Lull { .. } => {
            counters(interpreter, &[board.position], offers);
            offers.add(ANSWER, Command::Answer(Answer::CarryOn), Terms::default());
        }
        Step::Clash(clash) => {
            let may_deflect = board.intervention(side, hand, God::Deflect, clash.subject()).is_ok();
            for order in answers(board, clash, may_deflect) {
                let question = match order.command {
                    Command::Answer(Answer::Deflect(_)) => "deflect",
                    Command::Answer(Answer::Counterattack(_)) => "counterattack",
                    _ => "retreat",
                };
                offers.add(ANSWER, order, Terms::default().filling(question));
            }
        }
        Step::Council => {
            let thieves = board.pending_palladium().map(|_| board.thieves()).unwrap_or_default();
            let thefts = thieves.into_iter().map(|hero| (Command::Steal(hero), "Palladium"));
            let ends = [Command::BuildHorse, Command::SailHome].map(|it| (it, "Horse"));
            let ends = board.pending_horse().into_iter().flat_map(|_| ends.clone());
            for (command, question) in thefts.chain(ends) {
                offers.add(ANSWER, command, Terms::default().filling(question));
            }
        }
        _ => {}
    }
}

fn deployment(board: Board<'_>, side: Side, offers: &mut Offers<Order>) {
    let note =
        "A sound line, with chariots for the greatest. Place any hero yourself to change it.";
    let usual = offers.add(USUAL, Command::DeployDefault, Terms::default().noted(note));
    for hero in board.mustered(side) {
        let terms = Terms { after: Some(usual), ..Terms::by(board.name(hero)) };
        let horse = board.map().hexes().filter(|_| board.horse_holds(side) > 0);
        let horse = horse.filter(|&hex| board.map().is_behind(side.enemy(), hex));
        let horse = horse.filter(|&at| {
            board.allow_posting(side, Posting::Hero { hero, at, mount: None }, &[]).is_ok()
        });
        for at in board.places(side, Some(hero)).into_iter().chain(horse) {
            let posting = Command::Deploy(Posting::Hero { hero, at, mount: None });
            offers.add(DEPLOY, posting, terms.clone().at(at).filling(board.name(hero)));
        }
    }
}

/// What is left of the side's own turn, phase by phase.
fn turn(interpreter: Interpreter<'_>, offers: &mut Offers<Order>) {
    let Interpreter { board, side, .. } = interpreter;
    let at = |step| Position { step, ..board.position.clone() };
    let (movement, combat) = (at(Step::Movement), at(Step::Combat));
    let may_move = board.position.step != Step::Combat;
    let phases = [board.position, if may_move { &movement } else { &combat }, &combat];
    counters(interpreter, &phases, offers);

    let (moving, fighting) = (Board::new(board.setup, &movement), Board::new(board.setup, &combat));
    for (hero, at) in board.army(side) {
        let (name, mut strikes) = (board.name(hero), Vec::new());
        let is_free = may_move && moving.ready_to_move(hero).is_ok();
        let stay = is_free.then(|| {
            let terms = Terms::by(name).filling(name).noted("Orders for everyone leave him out.");
            offers.add(OTHER, Command::Hold(vec![hero]), terms)
        });
        strikes.extend(fighting.attacks(hero).into_iter().map(|attack| (attack, at, stay)));
        if is_free {
            for (hex, number) in moves(moving, hero, at, offers) {
                let attacks = fighting.attacks_from(hero, hex).into_iter();
                strikes.extend(attacks.map(|attack| (attack, hex, Some(number))));
            }
        }
        strikes.sort_by_cached_key(|&(attack, from, _)| {
            (Reverse(fighting.promise(attack, from)), from.distance(at))
        });
        for (attack, from, after) in strikes {
            strike(
                fighting,
                attack,
                from,
                Terms { after, likely: from != at, ..Terms::by(name) },
                offers,
            );
        }
        let body = board[hero].carrying.filter(|_| may_move).map(Command::Drop);
        for command in body.into_iter().chain(board[hero].mist.then_some(Command::LiftMist(hero))) {
            offers.add(OTHER, command, Terms::by(name));
        }
    }
    for (rule, _) in board.unspent_powers(side).filter(|it| fighting.invocation(it.0).is_ok()) {
        offers.add(POWER, Command::Invoke(rule), Terms::default().filling(format!("power {rule}")));
    }
    offers.classes.extend(may_move.then_some("offered-marches"));
    offers.classes.extend(["offered-attacks", "offered-stop"]);
}

/// Offers each move, and gives those after which the hero could attack.
fn moves(board: Board<'_>, hero: HeroId, at: Hex, offers: &mut Offers<Order>) -> Vec<(Hex, usize)> {
    let (name, side) = (board.name(hero), board.side(hero));
    let mounts = [Some(Mount::Foot), board.has_fresh_chariot(at).then_some(Mount::Chariot)];
    // He rides wherever he can, so the chariot's cost replaces that on foot.
    let ways = mounts.into_iter().flatten().flat_map(|mount| {
        board.reach(hero, mount).into_iter().map(move |(hex, cost)| (hex, (cost, mount)))
    });
    let mut posts = Vec::new();
    for (hex, (cost, mount)) in BTreeMap::from_iter(ways.filter(|&(hex, _)| hex != at)) {
        let friend = board.stack(side, hex).next().map(|friend| board.name(friend));
        let way = if mount == Mount::Foot { "on foot" } else { "by chariot" };
        let caution = match friend {
            Some(friend) => format!(" {friend} is there, and nobody attacks from a stack."),
            None if board.is_threatened(side, hex) => " It is next to an enemy.".into(),
            None => String::new(),
        };
        let terms = Terms::by(name).at(hex).filling(name);
        let terms = if friend.is_none() { terms.badged(cost) } else { terms };
        let order = Command::Move(hero.into(), Journey::new(Destination::To(hex)));
        let number = offers.add(MOVE, order, terms.noted(format!("Costs {cost} {way}.{caution}")));
        let is_unburdened = board[hero].carrying.is_none() || mount == Mount::Chariot;
        if friend.is_none() && board[hero].is_normal() && is_unburdened {
            posts.push((hex, number));
        }
    }
    posts
}

fn strike(board: Board<'_>, attack: Attack, from: Hex, terms: Terms, offers: &mut Offers<Order>) {
    let Attack { attacker, defender, .. } = attack;
    let Some(at) = board[defender].hex() else { return };
    let has_several = board.class(attacker) > board[attacker].attacks.saturating_add(1);
    let limit = if has_several { Limit::Until(State::Killed) } else { Limit::Times(1) };
    let terms = terms
        .at(board.name(defender))
        .filling(format!("{} on {}", board.name(attacker), board.name(defender)))
        .badged(format!("{}/6", faces(board, board.contest(attack, from, at), State::Stunned)))
        .noted(format!("From {from}, {}", prospect(board, attack, from, at)));
    offers.add(
        ATTACK,
        Command::Attack(Assault::new(attacker.into(), Some(defender), limit)),
        terms,
    );
}

/// Each counter, on each hero on whom it could be played in one of these `phases`.
fn counters(interpreter: Interpreter<'_>, phases: &[&Position], offers: &mut Offers<Order>) {
    let Interpreter { board, side, hand } = interpreter;
    let heroes = Side::BOTH.into_iter().flat_map(|side| board.setup.roster.of(side));
    for hero in heroes.filter(|&hero| board[hero].hex().is_some()) {
        let is_own = board.side(hero) == side;
        for god in God::ALL.into_iter().filter(|&god| is_own != (god == God::Helpless)) {
            let mut boards = phases.iter().map(|position| Board::new(board.setup, position));
            let Some(play) = boards.find_map(|it| it.intervention(side, hand, god, hero).ok())
            else {
                continue;
            };
            let (slot, note) = match play.gift {
                true => (format!("{god} for {}", board.name(hero)), "It is a free gift."),
                false => ("counter".into(), "It is your one counter of this game-turn."),
            };
            let terms = Terms::by(counter_key(god)).at(board.name(hero));
            offers.add(COUNTER, Command::Play(god, hero), terms.filling(slot).noted(note));
        }
    }
}
