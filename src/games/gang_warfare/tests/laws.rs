//! What must be true after every step of every game, whatever the players order.

use std::collections::BTreeSet;

use super::variant;
use crate::dice::Quick;
use crate::engine::cases::Checked;
use crate::engine::{Bot, Game, Halt, Log, Match, Sentences, restore};
use crate::games::gang_warfare::event::{Gait, JokerUse};
use crate::games::gang_warfare::geometry::{Mm, STRIDE};
use crate::games::gang_warfare::position::Place;
use crate::games::gang_warfare::setup::Terrain;
use crate::games::gang_warfare::{Board, Card, Event, GangWarfare, Position, Setup};

pub const TERRAIN: &str = "terrain: [{kind: grove, at: [-300, 0], size: [150, 120]}, {kind: \
                           stream, at: [200, 0], size: [400, 30], turned: 20}, {kind: ditch, at: \
                           [-100, 200], size: [300, 20]}]";

/// Bases lie on the table and never overlap, and no chariot is in the rough or has two riders.
pub fn keeps_the_laws(setup: &Setup, position: &Position) -> Checked {
    let board = Board::new(setup, position);
    let elements = Vec::from_iter(board.elements());
    for (index, (stand, base)) in elements.iter().enumerate() {
        let riders = board.men().filter(|&man| position[man].place == Place::Riding(stand.clan));
        let mut rough = setup.terrain.iter().filter(|feature| feature.kind != Terrain::Stream);
        let trouble = match elements[..index].iter().find(|(_, other)| other.overlaps(base)) {
            Some((other, _)) => format!("overlaps {}", board.title(*other)),
            None if !base.is_on(board.table()) => "is off the table".into(),
            None if !stand.is_chariot() => continue,
            None if riders.count() > 1 => "has two riders".into(),
            None if rough.any(|it| it.base(board.table()).overlaps(base)) => {
                "is in the rough".into()
            }
            None => continue,
        };
        return Err(format!("{} {trouble} at {:?}", board.title(*stand), base.pose));
    }
    Ok(())
}

/// One step's moves, in millimetres of driving, come to no more than a whole move.
fn keeps_its_allowance(events: &[Event]) {
    let (mut spent, mut allowance, mut backing) = (0, 9 * STRIDE, STRIDE);
    for event in events {
        match event {
            Event::JokerPlayed { purpose: JokerUse::DoubleMove(_), .. } => allowance *= 2,
            Event::JokerPlayed { purpose: JokerUse::Back(_), .. } => backing += STRIDE,
            Event::Moved { gait: Gait::Duel, .. } => return,
            Event::Mounted { .. } | Event::Dismounted { .. } => spent += 3 * STRIDE,
            Event::Moved { gait, path, length, .. } => {
                let legs =
                    path.windows(2).map(|pair| match pair[0].facing.turn_to(pair[1].facing) {
                        // The outer wheel of a 60 mm chariot travels 1.047 mm for each degree.
                        turn if turn != 0 && *gait == Gait::Drive => turn.abs() * 1047 / 1000,
                        _ => pair[0].front.distance(pair[1].front),
                    });
                assert!(legs.sum::<Mm>() <= *length, "{event:?} is longer than it says");
                match gait {
                    Gait::Walk => spent += 3 * length,
                    Gait::Drive => spent += length,
                    Gait::Back => assert!(*length <= backing, "{event:?}"),
                    Gait::Runaway => assert!(*length <= 9 * STRIDE, "{event:?}"),
                    Gait::Escape => assert!(*length <= 3 * STRIDE, "{event:?}"),
                    Gait::Pushed => assert!(*length <= 10 * STRIDE, "{event:?}"),
                    _ => assert!(*length <= STRIDE, "{event:?}"),
                }
            }
            _ => {}
        }
    }
    assert!(spent <= allowance, "{events:#?}");
}

/// Whatever leaves the combat deck is shown, and nothing returns without a reshuffle.
fn loses_no_card(before: &Position, after: &Position, events: &[Event]) {
    let jokers =
        |it: &Position| it.book.deck.jokers + it.players.iter().map(|it| it.jokers).sum::<u8>();
    assert!(jokers(after) <= 2);
    let (mut shown, mut played) = (BTreeSet::<Card>::new(), 0);
    for event in events {
        match event {
            Event::Reshuffled | Event::BookOpened { .. } | Event::BookEnded { .. } => return,
            Event::Shot { cards, .. } => shown.extend(cards),
            Event::Melee { bouts } => {
                shown.extend(bouts.iter().flatten().flat_map(|hand| &hand.cards))
            }
            Event::Invoked { card, spurned, .. } => shown.extend(card.iter().chain(spurned)),
            Event::JokerPlayed { purpose, .. } => {
                played += 1;
                if let JokerUse::ExtraCard(_, card) = purpose {
                    shown.insert(*card);
                }
            }
            _ => {}
        }
    }
    let [had, has] = [before, after].map(|it| BTreeSet::from_iter(it.book.deck.cards.iter()));
    assert!(has.is_subset(&had));
    assert_eq!(&had - &has, shown);
    assert_eq!(jokers(after) + played, jokers(before));
}

/// Honour changes only as the ledger says, and stops at zero.
fn keeps_the_ledger(before: &Position, after: &Position, events: &[Event]) {
    let mut honour = Vec::from_iter(before.clans.iter().map(|clan| i32::from(clan.honour)));
    for event in events {
        match *event {
            Event::Honour { hero, points, .. } => {
                let honour = &mut honour[hero.stand.clan.index()];
                *honour = (*honour + i32::from(points)).max(0);
            }
            Event::Killed { victim, was_hero: true, .. } => honour[victim.stand.clan.index()] = 0,
            Event::Succeeded { hero } => honour[hero.stand.clan.index()] = 0,
            Event::Returned { hero, honour: his } => honour[hero.stand.clan.index()] = his.into(),
            Event::Recruited { man, as_hero: true } => honour[man.stand.clan.index()] = 100,
            _ => {}
        }
    }
    assert_eq!(honour, Vec::from_iter(after.clans.iter().map(|clan| i32::from(clan.honour))));
}

/// Plays a game at random, and returns the kinds of event that it saw.
fn play(setup: &Setup, seed: u64) -> BTreeSet<String> {
    let (mut game, mut dice, mut kinds) =
        (Match::<GangWarfare>::new(setup), Quick::new(seed), BTreeSet::new());
    loop {
        let (before, mut log) = (game.table.public.clone(), Log::new());
        let halt = game.step(&mut dice, &mut log);
        let (after, events) = (&game.table.public, &log.public);
        if !events.is_empty() {
            keeps_the_laws(setup, after)
                .unwrap_or_else(|why| panic!("seed {seed}: {why}: {events:#?}"));
        }
        keeps_its_allowance(events);
        loses_no_card(&before, after, events);
        keeps_the_ledger(&before, after, events);
        kinds.extend(
            events
                .iter()
                .filter_map(|it| format!("{it:?}").split([' ', '(']).next().map(String::from)),
        );
        match halt {
            None => {}
            Some(Halt::Over(_)) => return kinds,
            Some(Halt::Awaiting(seats)) => {
                assert_eq!(
                    Position::load(setup, &GangWarfare::save(setup, after)).as_ref(),
                    Ok(after)
                );
                for seat in seats {
                    let proposal = GangWarfare::suggest(
                        game.view(seat),
                        &game.plans[seat.0],
                        Bot::Random,
                        &mut dice,
                    );
                    let written = Sentences::write::<GangWarfare>(
                        setup,
                        &proposal.orders,
                        &proposal.standing,
                    );
                    let read = restore::<GangWarfare>(setup, seat, &written)
                        .unwrap_or_else(|it| panic!("{written:#?}: {it:?}"));
                    assert_eq!(
                        (&Vec::from(read.orders), &read.standing),
                        (&proposal.orders, &proposal.standing),
                        "{written:#?}"
                    );
                    game.follow(seat, proposal);
                }
            }
        }
    }
}

fn play_many(games: u64) -> BTreeSet<String> {
    let variants: [(&str, &[&str]); 5] = [
        ("raid", &["players: 3", "rounds: 80"]),
        ("raid", &["javelins: 1", TERRAIN]),
        ("battle", &["players: 5", TERRAIN]),
        ("battle", &["players: 10", "rounds: 20"]),
        ("saga", &["players: 4", "books: 4", "rounds: 16"]),
    ];
    let setups = variants
        .map(|(name, lines)| GangWarfare::setup(&variant(name, lines.iter().copied())).unwrap());
    (0..games).zip(setups.iter().cycle()).flat_map(|(seed, setup)| play(setup, seed)).collect()
}

#[test]
fn random_games_keep_the_laws() {
    let seen = play_many(10);
    for kind in [
        "Mounted",
        "RoadKill",
        "Shot",
        "Blow",
        "Killed",
        "Succeeded",
        "Challenged",
        "JokerPlayed",
        "Recruited",
    ] {
        assert!(seen.contains(kind), "no game had a {kind}");
    }
}

#[test]
#[ignore = "slow: plays 300 games"]
fn many_random_games_keep_the_laws() {
    println!("{:?}", play_many(300));
}
