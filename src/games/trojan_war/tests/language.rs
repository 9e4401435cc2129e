//! What people type, and what comes of it.

use super::setup;
use crate::dice::Quick;
use crate::engine::phrasebook::Phrasebook;
use crate::engine::{Bot, Halt, Log, Seat};
use crate::games::testing::{give_orders, opened};
use crate::games::trojan_war::{Step, TrojanWar};

fn with_phrasebook(test: impl Fn(Phrasebook<'_, TrojanWar>)) {
    let (setup, mut luck) = (setup("campaign"), Quick::new(1));
    let mut game = opened::<TrojanWar>(&setup);
    while !matches!(game.table.public.step, Step::AfterRally | Step::Movement) {
        let Halt::Awaiting(seats) = game.play(&mut luck, &mut Log::muted()) else {
            panic!("it is over")
        };
        if matches!(game.table.public.step, Step::Deploy(_)) {
            give_orders(&mut game, &seats, Bot::Novice, &mut luck);
        }
    }
    test(Phrasebook(game.view(Seat(0))));
}

#[test]
fn typed_lines_mean_what_the_table_says() {
    let table = include_str!("../../../../tests/sentences/trojan-war.txt");
    with_phrasebook(|phrasebook| phrasebook.assert_table(table));
}

#[test]
fn the_grammar_keeps_its_laws() {
    with_phrasebook(|phrasebook| {
        phrasebook.assert_laws(&[
            ("own", &["Ajax", "Teucer", "Nestor"]),
            ("enemy", &["Hector", "Penthesilea"]),
            ("hex", &["K12", "A1", "Z15"]),
            ("row", &["M"]),
            ("own-end", &["ships"]),
            ("far-end", &["Troy"]),
            ("own-side", &["Greeks"]),
            ("enemy-side", &["Trojans"]),
        ])
    });
}

#[test]
fn a_set_up_is_read_as_one() {
    let setup = setup("1");
    Phrasebook(opened::<TrojanWar>(&setup).view(Seat(0))).assert_table(
        "Ajax G8 => deploy Ajax at G8\n\
         Ajax to G8 => deploy Ajax at G8\n\
         place Ajax in G8, by chariot => deploy Ajax at G8 with a chariot\n\
         Ajax F8, Teucer F7, both on foot => deploy Ajax at F8 on foot / deploy Teucer at F7 on foot\n\
         put Ajax and Teucer at G1 and G2 => deploy Ajax at G1 / deploy Teucer at G2\n\
         the archers start along row E => deploy the archers on row E\n\
         use the usual setup => deploy default\n\
         deploy defalt => ? deploy default",
    );
}

#[test]
fn the_trojans_have_their_own_words() {
    let setup = setup("campaign");
    Phrasebook(opened::<TrojanWar>(&setup).view(Seat(1))).assert_table(
        "standing: invoke Zeus’ thunder against three => standing: invoke Zeus's Thunderbolt against 3 or more\n\
         standing: never invoke Zeus's Decree\n\
         Hector runs back to Troy => move Hector home\n\
         Hector goes north 2 => move Hector forward 2\n\
         attack Eurypylus with Eurypylus => attack Eurypylus of Thessaly with Eurypylus of Mysia",
    );
}
