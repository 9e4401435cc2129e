//! What people type, and the canonical sentence that it becomes.

use proptest::prelude::*;

use super::{SCENARIOS, setup};
use crate::dice::Quick;
use crate::engine::fuzz::sized;
use crate::engine::{Bot, Game, Halt, Language, Log, Match, Seat, Sentences, restore, review};
use crate::games::hellenes::{Hellenes, Setup};
use crate::orders::{Line, Problem};

fn order(setup: &Setup, typed: &str) -> Result<String, Problem> {
    Hellenes::read_order(setup, Seat(0), typed).map(|it| Hellenes::write_order(setup, &it))
}

fn standing(setup: &Setup, typed: &str) -> Result<String, Problem> {
    Hellenes::read_standing(setup, Seat(0), typed).map(|it| Hellenes::write_standing(setup, &it))
}

type Reader = fn(&Setup, &str) -> Result<String, Problem>;

/// Each line is `TYPED => CANONICAL`.
fn assert_read(read: Reader, table: &str) {
    let setup = setup("431");
    for (typed, canonical) in table.lines().filter_map(|line| line.trim().split_once(" => ")) {
        assert_eq!(read(&setup, typed).as_deref(), Ok(canonical), "{typed}");
        assert_eq!(read(&setup, canonical).as_deref(), Ok(canonical));
    }
}

/// Each line is `TYPED => WORDS OF THE FAULT`.
fn assert_refused(read: Reader, table: &str) {
    let setup = setup("431");
    for (typed, words) in table.lines().filter_map(|line| line.trim().split_once(" => ")) {
        let Problem { cause, remedy } = read(&setup, typed).expect_err(typed);
        assert!(format!("{cause} {remedy}").contains(words), "{typed}: {cause} {remedy}");
    }
}

#[test]
fn cards_are_read_as_people_write_them() {
    assert_read(
        order,
        "Play #14. => play 14 for actions
        play card 14 as actions => play 14 for actions
        play 38 (Plague) for the event => play 38 as event
        play 38 on Attica => play 38 as event in Athens
        play the plague => play Plague
        play taxes => play Athens Raises Taxes
        play peace faction for actions => play Peace Faction Ascendant for actions
        play revolt in Mytilene and Samos => play Revolt in Lesbos, Samos
        play my best card => play my highest card for actions
        play 3 as a sacrifice to hera => sacrifice 3 to Hera
        sacrifice lowest to Zeus => sacrifice my lowest card to Zeus
        declare war => resume the war
        stop and look if second => stop if I go second
        stop if overtaken => stop if an order is overtaken",
    );
}

#[test]
fn moves_are_read_as_people_write_them() {
    assert_read(
        order,
        "move all from Laconia to Attica => move all from Sparta to Athens
        move Sparta to Tegea => move all from Sparta to Tegea
        march to Megara from Corinth => march all from Corinth to Megara
        move all but one in Thebes to Plat => move all but 1 from Thebes to Plataea
        sail 2 fleets with hoplites to Pylos => sail 2 fleets and all hoplites to Pylos
        sail to the Gulf of Corinth with a trireme => sail 1 fleet to Corinthian Gulf
        move Corinthian Gulf to Ionian Sea => move all from Corinthian Gulf to Ionian Sea
        send the Spartans, 1 cav to Argos => move all Spartan blocks and 1 cavalry to Argos
        move my weakest fleet to Samos => move 1 weakest fleet to Samos
        move 3 to Delphi via Thebes => move 3 blocks to Delphi via Thebes
        move troops to Euboea by sea => sail all land blocks to Euboea
        force-march hoplites to Megara => march all hoplites to Megara, forced
        attack Plataea from Thebes with 2 hoplites => move 2 hoplites from Thebes to Plataea",
    );
}

#[test]
fn other_actions_are_read_as_people_write_them() {
    assert_read(
        order,
        "reinforce Attica => build in Athens
        build ships at Corinth => build fleets in Corinth
        build a fleet => recruit fleets
        raise Boeotian hoplites => recruit Boeotian hoplites
        ravage Attica, otherwise build => pillage Athens, or else build
        pillage or pass if I go first => if I go first, pillage, or else pass
        unless I hold Megara then storm Megara => unless I hold Megara, assault Megara
        if Elis is empty, sally Pylos => if Elis is clear, sally from Pylos
        if they have fewer than 2 in Elis pass => if the enemy has at most 1 block in Elis, pass
        supply Plataea => supply Plataea",
    );
}

#[test]
fn standing_orders_are_read_as_people_write_them() {
    assert_read(
        standing,
        "fortify in Attica => always fortify in Athens
        always fight => never fortify
        fortify in Athens if outnumbered 3:2 => fortify if outnumbered 3 to 2 in Athens
        retreat when I am outnumbered => retreat if outnumbered
        don't retreat => never retreat
        assault at 2-1 or better => assault at 2 to 1
        assault if stronger => assault if stronger
        fall back to Megara => retreat to Megara
        lose ships first => losses fall on fleets first
        pray to Ares for my rolls in Thebes => appeal to Ares for my own rolls in Thebes
        never appeal to Hera => never appeal to Hera
        offer peace => always offer peace
        offer peace at 12 or more => offer peace at 12
        winter in Decelea => winter in Thebes
        never supply sieges => never supply my sieges",
    );
}

#[test]
fn a_mistake_is_named_with_a_way_out() {
    assert_refused(
        order,
        "mvoe all to Megara => Did you mean move?
        move all to Megora => Did you mean Megara?
        move all to Cor => Write Corinth, Corcyra or Corinthian Gulf.
        move all from Athens => \"to\" and a place
        move elephants to Megara => Expected blocks
        move 0 fleets to Naxos => Leave out the 0
        play 45 => no card 45
        play Plage => Did you mean Plague?
        play 38 Plague => \"for actions\" or \"as event\"
        sacrifice 3 to Apollo => Name Zeus, Hera
        build 2 fleets => once for each action
        if it rains, build => Expected a condition
        if I go first, play 3 => takes no condition
        never retreat => Put it under standing:",
    );
    assert_refused(
        standing,
        "pillage => Put it under orders:
        assault at 0 to 1 => odds such as 2 to 1
        never retreat if outnumbered => takes no odds
        be brave => Write one such as",
    );
}

#[test]
fn a_standing_order_is_never_read_without_its_condition_or_as_the_opposite() {
    assert_refused(
        standing,
        "retreat if stronger => \"if stronger\" do not belong
        fortify in Athens when I am stronger => do not belong
        assault if outnumbered => \"if outnumbered\" do not belong
        assault if outnumbered 2 to 1 => do not belong
        assault at 2 to 1 or worse => \"or worse\" do not belong
        retreat at 2 to 1 or better => \"or better\" do not belong
        fortify unless outnumbered => \"unless outnumbered\" do not belong
        never retreat unless outnumbered 3 to 1 => do not belong
        fight unless outnumbered => do not belong
        retreat to Corinth if outnumbered => do not belong
        appeal to Ares unless I hold Megara => do not belong
        offer peace unless I hold Megara => do not belong
        winter in Thebes if I hold Plataea => do not belong
        supply my sieges unless outnumbered => do not belong",
    );
}

#[test]
fn the_random_bots_orders_survive_writing_and_pass_check() {
    let setups = SCENARIOS.map(setup);
    for (seed, setup) in (0..sized(4, 24)).zip(setups.iter().cycle()) {
        let (mut game, mut luck) = (Match::<Hellenes>::new(setup), Quick::new(seed));
        while let Halt::Awaiting(seats) = game.play(&mut luck, &mut Log::muted()) {
            for seat in seats {
                let (view, plan) = (game.view(seat), &game.plans[seat.0]);
                let proposal = Hellenes::suggest(view, plan, Bot::Random, &mut luck);
                let written =
                    Sentences::write::<Hellenes>(setup, &proposal.orders, &proposal.standing);
                let read = restore::<Hellenes>(setup, seat, &written).unwrap();
                assert_eq!(
                    (Vec::from(read.orders), read.standing),
                    (proposal.orders, proposal.standing)
                );
                let (orders, standing) =
                    (Line::numbered(written.orders), Line::numbered(written.standing));
                let judged = review(view, plan, &orders, Some(&standing));
                assert_eq!(judged.verdict.faults, [], "seed {seed}: {orders:#?}");
                game.plans[seat.0] = judged.plan;
            }
        }
    }
}

const VOCABULARY: &str = "play sacrifice move sail attack build pillage stop if unless or else , \
                          all but 0 1 2 255 from to via in with and forced fleets hoplites \
                          Spartan weakest Athens Megara Cyclades Lydia Revolt Plague for actions \
                          event my highest Ares never retreat fortify at is clear";

#[test]
fn any_sentence_is_judged_without_panic_and_what_is_read_can_be_read_again() {
    let setup = setup("431");
    let mut game = Match::<Hellenes>::new(&setup);
    game.play(&mut Quick::new(0), &mut Log::muted());
    let word = proptest::sample::select(Vec::from_iter(VOCABULARY.split(' ')));
    proptest!(ProptestConfig::with_cases(sized(200, 2000)), |(words in proptest::collection::vec(word, 0..7))| {
        for opening in ["", "play ", "move ", "sail 2 fleets to Megara ", "fortify "] {
            let typed = format!("{opening}{}", words.join(" "));
            for read in [order, standing] {
                if let Ok(canonical) = read(&setup, &typed) {
                    prop_assert_eq!(read(&setup, &canonical), Ok(canonical));
                }
            }
            if order(&setup, &typed).is_ok() {
                let cards = ["sacrifice my lowest card to Ares", "play my highest card"];
                let lines = Line::numbered(cards.map(String::from).into_iter().chain([typed]));
                review(game.view(Seat(0)), &game.plans[0], &lines, None);
            }
        }
    });
}
