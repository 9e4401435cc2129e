//! The rules, one at a time, and when each bears on a move.

use super::words::{figure, power, times, up_to};
use crate::engine::Rule;
use crate::games::hellenes::{Board, God, Season, Setup, Side};
use crate::page::spelt;

pub fn in_brief(setup: &Setup) -> [String; 3] {
    [
        "Athens rules the sea and Sparta the land. Each sees how many blocks the other has, but not \
         which."
            .into(),
        "Each season you both play a card in secret, for its event or for actions that move, build \
         and pillage."
            .into(),
        format!(
            "Battles, pillage and captured cities bring prestige. A lead of 15 at a New Year wins, \
             and so does a lead of 5 when {} BC ends.",
            setup.last_year
        ),
    ]
}

pub fn rules(setup: &Setup) -> Vec<Rule> {
    let tables = &setup.tables;
    let steps = figure(tables.build_steps, "step");
    let gods = God::ALL.map(|god| format!("{god} {}", power(god))).join("; ");
    vec![
        Rule::basic(
            &["cards", "events", "seasons", "year"],
            format!(
                "Cards. You are dealt {} a year. Play one at New Year, as an event or a sacrifice, \
                 and one in each of five seasons, as an event or for actions. The lower value goes \
                 first; an event counts 0, and Sparta wins ties. Send the card and its orders \
                 together.",
                spelt(tables.hand.into())
            ),
        ),
        Rule::basic(
            &["gods", "sacrifice", "favours", "favors", "olympians"],
            format!(
                "The gods. A sacrifice gives one god's favours, as many as the card is worth. For \
                 one favour, {gods}."
            ),
        ),
        Rule::basic(
            &["prestige", "points", "score", "scoring", "winning", "victory", "tribute"],
            format!(
                "Prestige. You gain 2 for routing an army or storming a city; 1 if the enemy \
                 retreats or a city yields; 1 for pillage, or 2 at a capital; and each New Year the \
                 value of the enemy cities that you hold{}.",
                times(setup)
            ),
        ),
        Rule::other(
            &["actions", "build", "recruit", "pillage", "steps"],
            format!(
                "Actions. One action moves any blocks out of one area, adds {steps} to blocks at home, \
                 recruits a block of up to {steps}, or pillages enemy land with {} that have not \
                 moved. \"Build\" adds steps, or recruits if no block is damaged. A block shown as \
                 2/3 has 2 of its 3 steps.",
                figure(tables.pillagers, "block"),
            ),
        ),
        Rule::other(
            &["movement", "move", "march", "sail", "fleets", "transport", "storms"],
            format!(
                "Movement. Foot move {} areas, cavalry {} and fleets {}, once in a turn. A fleet \
                 carries one block with fewer steps than itself. A voyage through {} seas or more, or \
                 any in Fall, risks a storm: on {}, each fleet loses a step.",
                tables.moves.foot,
                tables.moves.cavalry,
                tables.moves.fleet,
                tables.long_voyage,
                up_to(tables.storm)
            ),
        ),
        Rule::other(
            &["battles", "combat", "blocks", "ratings", "odds", "retreat"],
            format!(
                "Battles. A fires before B, defender first, with a die for each step. A C2 hits on \
                 1-2 and routs on 5-6. Hits fall on the largest block and routs on the smallest. \
                 Fleets ashore are {}.",
                tables.fleet_ashore
            ),
        ),
        Rule::other(
            &["sieges", "assault", "fortify", "cities", "garrison", "blockade"],
            format!(
                "Sieges. A city has a garrison of one step, and shelters twice its value in blocks. \
                 They fight as {} and lose a step for two hits. From the turn after you arrive you \
                 may assault it, for one round a turn. If it has no port, or your fleets hold the port's sea, each block inside starves a step on {} \
                 ({} in Winter), and an empty city may yield.",
                tables.fortified,
                up_to(tables.attrition),
                up_to(tables.winter_attrition)
            ),
        ),
        Rule::other(
            &["leaders", "taxes", "tax", "persian aid"],
            "Lasting events. A leader, taxes and Persian aid stay in play from year to year, until \
             another card or leader removes them. Each adds actions to your turns.",
        ),
        Rule::other(
            &["revolts"],
            format!(
                "Revolts. A Revolt played by Sparta turns a subject city of Athens that has no \
                 Athenian block, on a die of {} or more in the card's region. Each tax card in play \
                 brings one more attempt. A block in the city prevents it.",
                tables.revolts.regional
            ),
        ),
        Rule::other(
            &["winter", "supply", "quarters"],
            "Winter. Nothing moves in Winter. After it, blocks go to friendly cities unless an \
             action has supplied them, so a siege that is not supplied is lifted.",
        ),
        Rule::other(
            &["peace", "offer peace"],
            "Peace. At a New Year, a side that leads by 10 may pay prestige to offer peace, which \
             ends the war if two dice come to less than the lead that is left. Only a standing \
             order does it, such as: offer peace at 10",
        ),
    ]
}

pub fn pressing(board: Board<'_>, side: Side) -> Vec<&'static str> {
    let Board { setup, position } = board;
    let is_campaign = (Season::Spring..Season::Winter).contains(&position.season);
    let rules = [
        ("actions", position.season != Season::NewYear),
        ("movement", is_campaign),
        ("battles", is_campaign),
        ("sieges", setup.map.cities().any(|area| position[area].besieger.is_some())),
        ("winter", position.season >= Season::Fall),
        ("peace", board.coming_lead(side).is_some_and(|lead| lead >= board.peace_terms().0)),
    ];
    rules.into_iter().filter_map(|(rule, matters)| matters.then_some(rule)).collect()
}
