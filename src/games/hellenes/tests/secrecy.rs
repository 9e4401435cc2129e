//! Changing what a side cannot see changes nothing that it is told, until the change is revealed.

use std::fmt;

use serde_json::json;

use super::{SCENARIOS, setup};
use crate::dice::{Dice, Quick};
use crate::engine::{Bot, Game, Halt, Log, Match, Proposal, Sentences, Table};
use crate::games::hellenes::orders::{Lead, Order};
use crate::games::hellenes::{
    Action, Era, Event, God, Group, Hellenes, Kind, Move, Pick, Piece, Purpose, Season, Setup,
    Side, Sort, Step, Way,
};
use crate::games::testing::give_orders;

/// The mails that a pair of games is followed for. The enemy keeps as many of its cards.
const MAILS: usize = 3;

/// The length to which a sealed view is padded.
const PADDED: usize = 8192;

/// Calls `visit` at every halt of some random games, with the log that led there.
fn at_every_halt(
    games: u64,
    mut visit: impl FnMut(&Match<'_, Hellenes>, &Log<Hellenes>, &mut Quick),
) {
    let setups = SCENARIOS.map(setup);
    for (seed, setup) in (0..games).zip(setups.iter().cycle()) {
        // Shown only if the test fails.
        println!("seed {seed}");
        let (mut game, mut luck, mut log) = (Match::new(setup), Quick::new(seed), Log::new());
        while let Halt::Awaiting(seats) = game.play(&mut luck, &mut log) {
            give_orders(&mut game, &seats, Bot::Random, &mut luck);
            visit(&game, &std::mem::replace(&mut log, Log::new()), &mut luck);
        }
    }
}

fn copy<'a>(game: &Match<'a, Hellenes>) -> Match<'a, Hellenes> {
    let table = Table { public: game.table.public.clone(), secrets: game.table.secrets.clone() };
    Match { setup: game.setup, table, plans: game.plans.clone(), decisions: 0 }
}

/// Deals a side's faces out afresh among its blocks, with new steps, and exchanges its later cards
/// with the deck. A face goes only where it could make the same moves, since those are seen.
fn disguise(setup: &Setup, table: &mut Table<Hellenes>, side: Side, luck: &mut Quick) {
    let position = &table.public;
    let gait = |piece: &Piece| {
        let block = &setup[piece.block];
        (setup.tables.range(block.kind), (position.era == Era::Peace).then_some(block.home))
    };
    let mut deck: Vec<_> = setup.deck().collect();
    for secret in &table.secrets {
        deck.retain(|card| {
            !secret.hand.contains(card) && secret.play.is_none_or(|it| it.card != *card)
        });
    }
    deck.retain(|card| !position.played.contains(card) && !position.in_play.contains(card));
    let secret = &mut table.secrets[side.seat().0];
    for card in secret.hand.iter_mut().skip(MAILS) {
        *card = deck.swap_remove(luck.below(deck.len()));
    }
    let pieces = &mut secret.pieces;
    for one in 0..pieces.len() {
        let alike = (one..pieces.len()).filter(|&other| gait(&pieces[other]) == gait(&pieces[one]));
        let other = luck.pick(&Vec::from_iter(alike)).unwrap();
        (pieces[one].block, pieces[other].block) = (pieces[other].block, pieces[one].block);
        pieces[one].steps = 1 + luck.below(setup[pieces[one].block].steps.into()) as u8;
    }
    pieces.reverse();
}

/// Orders that do not depend on any face, so that a difference in their effect is a leak.
fn blind_orders(game: &Match<'_, Hellenes>, side: Side, luck: &mut Quick) -> Vec<Order> {
    let (view, mut orders) = (game.view(side.seat()), Vec::new());
    if matches!(view.public.step, Step::Commit(_)) {
        let is_new_year = view.public.season == Season::NewYear;
        let purpose = if is_new_year { Purpose::Sacrifice(God::Zeus) } else { Purpose::Actions };
        orders.push(Order::Play(Lead::new(view.secret.hand[0], purpose)));
    }
    for _ in 0..2 {
        let Some(Piece { area: from, .. }) = luck.pick(&view.secret.pieces) else { break };
        let to = luck.pick(&Vec::from_iter(view.setup.map[from].neighbours())).unwrap();
        let fleets = Group::Picks(vec![Pick { sort: Kind::Fleet.into(), ..Pick::default() }]);
        let march = Move { way: Way::March, ..Move::all(from, to) };
        let voyage = Move { way: Way::Sail, group: fleets, ..Move::all(from, to) };
        let recruit = Action::Recruit(Sort::default(), None);
        let options =
            vec![Action::Pillage(None), Action::Move(march), Action::Move(voyage), recruit];
        orders.push(Order::Act { options, when: None });
    }
    orders
}

/// Dice that list their open rolls, as a state file does.
struct Listed(Quick, Vec<String>);

impl Dice for Listed {
    fn roll(&mut self, sides: u32, purpose: fmt::Arguments<'_>) -> u32 {
        self.1.push(purpose.to_string());
        self.0.hidden(sides)
    }

    fn hidden(&mut self, sides: u32) -> u32 {
        self.0.hidden(sides)
    }
}

/// A battle shows faces, and a death shows that a block was on its last step.
fn reveals(event: &Event) -> bool {
    matches!(event, Event::Battle { .. } | Event::Lost { .. })
}

/// Plays a game and its disguised twin alike. Returns how many mails passed with nothing revealed.
fn compare(game: &Match<'_, Hellenes>, reader: Side, luck: &mut Quick) -> usize {
    let (seat, enemy) = (reader.seat(), reader.enemy());
    let mut games = [copy(game), copy(game)];
    disguise(game.setup, &mut games[1].table, enemy, luck);
    games.iter_mut().for_each(|game| game.plans[enemy.seat().0].orders.clear());
    for mail in 0..MAILS {
        let [(halt, log, rolls), (other_halt, other_log, other_rolls)] =
            games.each_mut().map(|game| {
                let (mut dice, mut log) = (Listed(luck.clone(), Vec::new()), Log::new());
                (game.play(&mut dice, &mut log), log, dice.1)
            });
        if let Some(end) =
            [&log, &other_log].iter().filter_map(|it| it.public.iter().position(reveals)).min()
        {
            assert_eq!(log.public.get(..end), other_log.public.get(..end));
            return mail;
        }
        assert_eq!((&halt, &log.public, rolls), (&other_halt, &other_log.public, other_rolls));
        assert_eq!(log.asides_for(seat), other_log.asides_for(seat));
        assert_eq!(games[0].table.public, games[1].table.public);
        assert_eq!(games[0].view(seat).secret, games[1].view(seat).secret);
        let Halt::Awaiting(seats) = halt else { return mail };
        for awaited in seats {
            let Proposal { orders, standing } = match awaited == seat {
                true => Hellenes::suggest(
                    games[0].view(seat),
                    &games[0].plans[seat.0],
                    Bot::Random,
                    luck,
                ),
                false => {
                    Proposal { orders: blind_orders(&games[0], enemy, luck), standing: Vec::new() }
                }
            };
            for game in &mut games {
                game.follow(
                    awaited,
                    Proposal { orders: orders.clone(), standing: standing.clone() },
                );
            }
        }
    }
    MAILS
}

#[test]
fn the_enemys_faces_and_cards_change_nothing_until_they_are_revealed() {
    let (mut pairs, mut mails) = (0, 0);
    at_every_halt(12, |game, _, luck| {
        for reader in Side::BOTH {
            pairs += 1;
            mails += compare(game, reader, luck);
        }
    });
    assert!(pairs > 400 && mails > pairs, "only {mails} mails of {pairs} pairs were compared");
}

#[test]
fn a_sealed_view_keeps_to_one_padded_length() {
    let mut longest = 0;
    at_every_halt(24, |game, log, _| {
        for seat in Side::BOTH.map(Side::seat) {
            let plan = &game.plans[seat.0];
            let plan = Sentences::write::<Hellenes>(game.setup, &plan.orders, &plan.standing);
            // The plan stands in for the last orders too, as if none had been spent.
            let view = json!([game.view(seat).secret, plan, plan, log.asides_for(seat)]);
            longest = longest.max(view.to_string().len());
        }
    });
    println!("the longest is {longest} bytes");
    assert!(longest < PADDED * 3 / 4, "a view of {longest} bytes leaves too little room");
}

#[test]
fn secrets_that_disagree_with_the_counts_cause_no_panic() {
    let mut strangers = Vec::new();
    at_every_halt(8, |game, _, luck| {
        strangers.push(game.table.secrets.clone());
        let mut game = copy(game);
        game.table.secrets = strangers[luck.below(strangers.len())].clone();
        let before = game.table.public.clone();
        for _ in 0..MAILS {
            let Halt::Awaiting(seats) = game.play(luck, &mut Log::new()) else { break };
            give_orders(&mut game, &seats, Bot::Random, luck);
        }
        assert!(game.table.public.year <= before.year);
    });
}
