//! The rules, one at a time, and when each bears on a move.

use super::words;
use crate::engine::Rule;
use crate::games::gang_warfare::rules::WHOLE_MOVE;
use crate::games::gang_warfare::rules::reach::{fighters, foes, prizes};
use crate::games::gang_warfare::setup::{Finish, Omen, Points, Scale};
use crate::games::gang_warfare::{Board, Player, Setup, Step};
use crate::page::{counted, listed};

pub fn in_brief(setup: &Setup) -> [String; 3] {
    let aim = match setup.saga {
        Some(books) => format!(
            "The first Hero to reach {} honour wins the saga, or after {} the most honour does.",
            setup.charts.ranks[3],
            counted(books.into(), "sign-up", "sign-ups")
        ),
        None => "The player whose two Heroes end the day with the most honour wins.".into(),
    };
    [
        "You lead two clans before Troy, one on each side, and they never fight each other.".into(),
        "Each clan has a Hero, who wins honour by his own wounds and kills, and by taking armour \
         and chariots."
            .into(),
        aim,
    ]
}

pub fn rules(setup: &Setup) -> Vec<Rule> {
    let endings = setup.endings.iter().map(|finish| match finish {
        Finish::ChampionSlain => "a class 4 Hero is slain",
        Finish::HundredPoints => "a Hero wins 100 honour in it",
        Finish::Breakthrough => "a whole clan crosses the enemy's line",
        Finish::TwoClansDestroyed => "two clans have lost all their leaders",
    });
    let endings = listed(endings.chain(["all offer a truce", "most players withdraw"]), "or");
    let (chart, scale) =
        (&setup.charts.honour, setup.scale(setup.founders).unwrap_or(Scale::Battle));
    let omens = |is_it: fn(&Omen) -> bool| {
        setup.charts.divine_intervention.values().filter(|it| is_it(it)).count()
    };
    let gifts = omens(|it| matches!(it, Omen::Gift(_)));
    let (wounds, honours) =
        (omens(|it| matches!(it, Omen::Wound)), omens(|it| matches!(it, Omen::Honour(_))));
    let worth = |points: Points| points.at(scale);
    let javelins = setup.javelins.map_or(String::new(), |load| {
        format!(" A chariot carries {load} javelins, and gets more behind its own warbands.")
    });
    vec![
        Rule::basic(
            &["rounds", "actions", "movement", "move", "strides"],
            format!(
                "Rounds. In each round, each clan does one thing with one stand: it moves, shoots, \
                 challenges, invokes the gods or loots. Foot moves 3 strides, and a chariot 9. One \
                 mail from you covers {}, and each clan takes its own lines in order.",
                counted(setup.rounds_per_turn.into(), "round", "rounds")
            ),
        ),
        Rule::basic(
            &["shooting", "shoot", "missiles", "range", "javelins", "line of fire"],
            format!(
                "Shooting. A shot draws a card. It hits on a jack or better within 9 strides (3 from \
                 a chariot), and beyond that on a king or an ace. Nobody shoots into a melee or out \
                 of one. Your own stands block your line of fire, and so do others that are nearer \
                 to the target than to you.{javelins}"
            ),
        ),
        Rule::basic(
            &["melee", "combat", "charge", "wounds", "impact", "odds"],
            "Melee. Enemies in contact fight every round, and the highest card wins. A jack or \
             better wounds, and a number pushes the loser back. A Hero draws 3 cards against a \
             warband and 2 against a companion, and a companion 2 against a warband. All others \
             draw 1.",
        ),
        Rule::basic(
            &["honour", "honor", "points", "score", "scoring", "winning", "class"],
            format!(
                "Honour. Only a Hero's own deeds count. In a {}, killing a class 2 Hero is worth {}, \
                 wounding one {}, and killing a warband {}. If your Hero dies, his honour dies with \
                 him, and a companion starts from 0. Under 100 he drops a class, and has one life less.",
                words::scale(scale),
                worth(chart.kills.heroes[1]),
                worth(chart.wounds.heroes[1]),
                worth(chart.kills.warband),
            ),
        ),
        Rule::other(
            &["duels", "challenges"],
            "Duels. A Hero may challenge each rival near his own lane once. To decline costs honour, \
             which the challenger gains. If he accepts, each throws a javelin, and they fight at \
             once until one dies or breaks off, so a duel can cost a Hero in one round. Standing \
             orders answer for you.",
        ),
        Rule::other(
            &["spoils", "loot", "looting", "armour", "armor", "bodies"],
            format!(
                "Spoils. A dead Hero's armour is worth {} if your Hero strips it on foot, and it \
                 reaches your own edge or is held when the fight ends. Stripping takes a whole \
                 round, and whoever holds armour may only head home, and draws no cards in melee.",
                worth(chart.armour_captured),
            ),
        ),
        Rule::other(
            &["chariots", "capture", "drivers"],
            format!(
                "Chariots. An enemy chariot whose rider and driver are both gone belongs to whoever \
                 mounts it. That is worth {} to a Hero, and {} to the one who loses it. You cannot \
                 take an ally's while it has a leader, or your other clan's.",
                worth(chart.chariot_captured),
                worth(chart.chariot_lost),
            ),
        ),
        Rule::other(
            &["jokers"],
            "Jokers. One that you draw is kept until you spend it: to cancel a wound, draw again, \
             double a move on foot, go first, escape a melee, or take a Hero off the field alive.",
        ),
        Rule::other(
            &["gods", "invoke", "invoking", "prayer"],
            format!(
                "The gods. Once in a fight a Hero may invoke them, and draw a card. Of the 52, \
                 {gifts} give a lasting gift (sure wounds, more lives, or safety from missiles), \
                 {wounds} wound him, {honours} add or take honour, and the rest do nothing."
            ),
        ),
        Rule::other(
            &["ending", "end", "book", "truce", "withdraw", "withdrawing"],
            format!(
                "The end. One fight is called a book. It ends after round {}, or when {endings}. To keep a hurt Hero's \
                 honour, write \"withdraw from the book\": both your clans leave when that turn's \
                 rounds are over.",
                setup.rounds
            ),
        ),
    ]
}

pub fn pressing(board: Board<'_>, player: Player) -> Vec<&'static str> {
    if !matches!(board.position.step(), Some(Step::Council(_))) {
        return Vec::new();
    }
    let leaders = player.clans().map(|clan| fighters(board, clan).first().copied());
    let any = |holds: &dyn Fn(_) -> bool| leaders.into_iter().flatten().any(holds);
    let is_near = |leader| foes(board, leader).first().is_some_and(|&(_, far)| far <= WHOLE_MOVE);
    let may_duel =
        |leader| foes(board, leader).iter().any(|it| board.challenge(leader, it.0).is_ok());
    let rules = [
        ("melee", any(&is_near)),
        ("shooting", any(&is_near)),
        ("duels", any(&may_duel)),
        ("spoils", any(&|leader| !prizes(board, leader).is_empty())),
        (
            "chariots",
            board.clans().any(|clan| {
                board.footprint(clan.chariot()).is_some() && !board.is_active(clan.chariot())
            }),
        ),
        ("jokers", board.position[player].jokers > 0),
        ("ending", any(&|leader| board.is_hero(leader) && board.lives(leader) <= 2)),
    ];
    rules.into_iter().filter_map(|(rule, matters)| matters.then_some(rule)).collect()
}
