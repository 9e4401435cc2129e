//! Each refusal in a player's words: the rule, and a way out.

use super::circumstances::{
    barred, other_targets, out_of_range, out_of_sequence, whereabouts, wrong_moment,
};
use crate::games::trojan_war::HeroId;
use crate::games::trojan_war::rules::{Board, Illegal};
use crate::games::trojan_war::setup::Start;
use crate::orders::Problem;
use crate::page::{counted, listed};

const LEAVE_OUT: &str = "Leave this order out.";

pub fn explain(board: Board<'_>, illegal: &Illegal) -> Problem {
    let name = |hero: &HeroId| board.name(*hero);
    let state = |hero: &HeroId| board[*hero].state;
    let (cause, remedy): (String, String) = match illegal {
        Illegal::Unavailable(hero) => (
            format!("{} {}.", name(hero), whereabouts(board, *hero)),
            "Name a hero who is on the map.".into(),
        ),
        Illegal::OffMap(hex) => {
            (format!("{hex} is off the map."), "Name a hex that the picture shows.".into())
        }

        Illegal::NotInArmy(hero) => (
            format!("{} {}, so he is not set up.", name(hero), whereabouts(board, *hero)),
            LEAVE_OUT.into(),
        ),
        Illegal::DeployedTwice(hero) => (
            format!("{} already has a place in these orders.", name(hero)),
            "Keep just one of the two.".into(),
        ),
        Illegal::OutsideSetUp { side, hero, hex } => {
            let limit = match board.start(*side) {
                Start::Line => format!("row {}", board.map().lines[*side]),
                Start::Wall => "their wall".into(),
            };
            let nearest = board.places(*side, *hero).into_iter().min_by_key(|it| it.distance(*hex));
            let remedy = format!("The nearest hex allowed is {}.", listed(nearest, ""));
            (format!("The {side} set up on or behind {limit}, and {hex} is outside that."), remedy)
        }
        Illegal::NoRoomBy(hero) => (
            format!("No line above gives {} a hex with room on that side of it.", name(hero)),
            "Place him first, or give each hero a hex.".into(),
        ),
        Illegal::HorseFull { holds } => (
            format!("The Horse holds only {holds} heroes."),
            "Set this one up with the army.".into(),
        ),
        Illegal::TooManyChariots { side, has } => (
            format!("The {side} have only {has} chariots."),
            "Set this hero up on foot, or take a chariot from another.".into(),
        ),
        Illegal::Undeployed(heroes) => {
            let who = if heroes.len() > 5 {
                counted(heroes.len(), "hero", "heroes")
            } else {
                listed(heroes.iter().map(name), "and")
            };
            (
                format!("These orders give no place to {who}, and the whole army must be set up."),
                "Add \"deploy default\", which places everyone whom you do not.".into(),
            )
        }

        Illegal::AlreadyMoved(hero) => (
            format!("{} has already moved this turn, and a hero moves only once.", name(hero)),
            "Give him one move, with \"via\" for the hexes on the way.".into(),
        ),
        Illegal::NoChariot(hex) => (
            format!(
                "You have no chariot in {hex} that has yet to move, and a chariot takes only \
                 those who begin in its hex."
            ),
            "Move on foot. A chariot sent to a hero now can carry him next turn.".into(),
        ),
        Illegal::Barred { hero, hex, barrier } => barred(board, *hero, *hex, *barrier),
        Illegal::NoRoute { hero, hex } => (
            format!(
                "Every way to {hex} is closed to {} by enemies, their zones of control or a wall.",
                hero.as_ref().map_or("the chariot", name)
            ),
            format!("Write \"toward {hex}\" to get as near as possible."),
        ),
        Illegal::TooFar { hero, by_chariot, to, needs, has, toll, nearest } => {
            let who = hero.as_ref().map_or("The chariot", name);
            let how = if *by_chariot && hero.is_some() { " by chariot" } else { "" };
            let toll = toll.map(|(hex, enemy)| {
                format!(" (leaving {hex} costs 2 extra: {}'s zone of control)", name(&enemy))
            });
            let cause = format!(
                "{who} needs {needs} movement to reach {to} and has {has}{how}{}.",
                toll.unwrap_or_default()
            );
            (
                cause,
                format!(
                    "{who} can reach {}. Or write \"toward {to}\" to get as near as possible.",
                    listed(nearest, "or")
                ),
            )
        }
        Illegal::StopsAtWall(hex) => (
            "A hero who climbs the enemy's wall must stop on it for this turn.".into(),
            format!("End the move on the wall, at {hex}, and go on next turn."),
        ),

        Illegal::CannotAid(hero, other) => (
            format!(
                "{} is {}, and only a Normal hero can take {} along.",
                name(hero),
                state(hero),
                name(other)
            ),
            "Send a Normal hero for him.".into(),
        ),
        Illegal::NeedsNoEscort(hero) => (
            format!(
                "{} is {}, and only the panicked, wounded and slain are taken along on foot.",
                name(hero),
                state(hero)
            ),
            "Give him a move of his own, or share a chariot from the same hex.".into(),
        ),
        Illegal::LivingEnemy(hero) => (
            format!("{} is alive, and only a slain enemy can be carried off.", name(hero)),
            "Kill him first, and carry him off next turn.".into(),
        ),
        Illegal::NotInChariotHex(hero) => (
            format!(
                "A chariot picks up only those who begin the turn in its hex, and {} does not.",
                name(hero)
            ),
            "Fetch him on foot, or bring the chariot to him now and leave next turn.".into(),
        ),
        Illegal::HandsFull { hero, body } => (
            format!(
                "{} is carrying {}, and can be with only one other at a time.",
                name(hero),
                name(body)
            ),
            format!("Write \"drop {}\" first.", name(body)),
        ),
        Illegal::NotCarried(body) => {
            (format!("None of your heroes is carrying {}.", name(body)), LEAVE_OUT.into())
        }

        Illegal::NotNormal(hero) => (
            format!("{} is {}, and only a Normal hero may attack.", name(hero), state(hero)),
            "Attack with another hero.".into(),
        ),
        Illegal::Stacked { hero, with } => (
            format!(
                "{} shares a hex with {}, and heroes in a stack cannot attack.",
                name(hero),
                name(with)
            ),
            "Move one of them to a hex of his own.".into(),
        ),
        Illegal::CarriesBody { hero, body } => (
            format!("{} is carrying {} on foot, and so cannot attack.", name(hero), name(body)),
            format!("Add \"drop {}\".", name(body)),
        ),
        Illegal::NoAttacksLeft(hero) => {
            let class = board.class(*hero);
            (
                format!(
                    "{} is class {}, and so has only {} a turn.",
                    name(hero),
                    "I".repeat(class.into()),
                    counted(class.into(), "attack", "attacks")
                ),
                "Order fewer attacks, or write \"until killed\" to use all he has.".into(),
            )
        }
        Illegal::InMist(hero) if board.side(*hero) == board.position.mover => (
            format!("{} is hidden in Mist, and cannot attack.", name(hero)),
            format!("Write \"lift Mist from {}\" first.", name(hero)),
        ),
        Illegal::InMist(hero) => (
            format!("{} is hidden in Mist, and cannot be attacked.", name(hero)),
            "Attack someone else.".into(),
        ),
        Illegal::WeaponsStopped(hero) => (
            format!("Stop Weapon protects {} from attack this turn.", name(hero)),
            "Attack someone else.".into(),
        ),
        Illegal::AlreadyStruck { defender, by } => (
            format!(
                "{} has already hurt {} this turn, and only one attacker may.",
                name(by),
                name(defender)
            ),
            format!("Attack him again with {}, or attack someone else.", name(by)),
        ),
        Illegal::AlreadyHurt(hero) => (
            format!("{} is already {}.", name(hero), state(hero)),
            "Write \"until killed\", or say how many times.".into(),
        ),
        Illegal::OutOfRange { attacker, defender } => out_of_range(board, *attacker, *defender),
        Illegal::NoLineOfFire { attacker, defender, hex, by } => {
            let obstacle = by.as_ref().map_or("the wall", name);
            (
                format!(
                    "{} has no line of fire to {}: {obstacle} at {hex} is in the way.",
                    name(attacker),
                    name(defender)
                ),
                other_targets(board, *attacker),
            )
        }
        Illegal::TooClose { attacker, defender } => (
            format!(
                "{} is next to {}, and a bow needs two or three hexes.",
                name(attacker),
                name(defender)
            ),
            "Move him back first.".into(),
        ),
        Illegal::NoCounterattack(hero) => (
            format!(
                "{} cannot counterattack: only a hero who was Normal may, and never against an \
                 arrow or a counterattack.",
                name(hero)
            ),
            LEAVE_OUT.into(),
        ),
        Illegal::WillBeDead(hero) => (
            format!("This blow kills {}, so he cannot retreat.", name(hero)),
            "Leave this order out, or deflect the blow if you can.".into(),
        ),
        Illegal::MustRetreat(hero) => (
            format!("This blow leaves {} panicked or wounded, so he must retreat.", name(hero)),
            "Write \"retreat\", or \"retreat to\" a hex.".into(),
        ),
        Illegal::NoRetreatTo { hero, hex } => (
            format!(
                "{} cannot retreat to {hex}: a retreat is one hex on foot or two by chariot, and \
                 never beside an enemy, onto his wall or toward an archer.",
                name(hero)
            ),
            "Write just \"retreat\" to take the best way open.".into(),
        ),

        Illegal::NotHeld(god) => {
            (format!("You hold no {god}."), "Your report lists the counters that you hold.".into())
        }
        Illegal::OneCounterATurn => (
            "You may play only one counter from your hand in a game-turn, which is your turn and \
             the enemy's together."
                .into(),
            "Keep this one for a later game-turn.".into(),
        ),
        Illegal::WrongMoment(god) => wrong_moment(board, *god),
        Illegal::NoEffect { god, hero } => {
            let is_placed = board[*hero].hex().is_some();
            let how = if is_placed {
                format!("is {}", state(hero))
            } else {
                whereabouts(board, *hero).into()
            };
            (
                format!("{} {how}, so {god} would do nothing.", name(hero)),
                "Play it on another hero, or keep it.".into(),
            )
        }
        Illegal::AlreadyBears { god, hero } => (
            format!("{} already has {god}, and two do not add up.", name(hero)),
            "Keep it until the first is gone.".into(),
        ),
        Illegal::Fated { god, hero, rule } => (
            format!("{} forbids {god} on {}.", board.setup.special[*rule].name, name(hero)),
            "Play it on another hero, or keep it.".into(),
        ),
        Illegal::NotInMist(hero) => (format!("{} is not in Mist.", name(hero)), LEAVE_OUT.into()),
        Illegal::NoPower(rule) => (
            format!(
                "{} cannot be invoked by an order now: it is spent, is not yet due, or comes at \
                 the end of a game-turn.",
                board.setup.special[*rule].name
            ),
            "Leave this order out. For a roll at the end of a game-turn, put it under standing:."
                .into(),
        ),
        Illegal::NoPalladium => {
            ("The Palladium cannot be attempted before this battle.".into(), LEAVE_OUT.into())
        }
        Illegal::NotAThief(hero) => (
            format!(
                "Only a living Greek of class III who is at Troy can go for the Palladium, and {} \
                 is not one.",
                name(hero)
            ),
            format!("Send {}, or nobody.", listed(board.thieves().iter().map(name), "or")),
        ),
        Illegal::NoHorse => (
            "The choice between the Horse and going home comes only before the last battle.".into(),
            LEAVE_OUT.into(),
        ),
        Illegal::HorseUndecided => (
            "You must say whether there is to be a last battle.".into(),
            "Write \"build the Horse\" or \"sail home\".".into(),
        ),

        Illegal::NotYourTurn => (
            "It is not your turn to move or attack.".into(),
            "Leave these orders out until it is. You may change your standing orders at any time."
                .into(),
        ),
        Illegal::OutOfSequence => out_of_sequence(board),
        Illegal::NotAsked => (
            "This answers a question about an attack, and you have not been asked it.".into(),
            "To advance, end the attack order with \", advance\". Retreats and counterattacks go \
             under standing:."
                .into(),
        ),
        Illegal::Unreachable => (
            "This order comes after \"stop\" or \"end turn\", so it would never be obeyed.".into(),
            "Move it up, or send it in your next orders.".into(),
        ),
        Illegal::NothingBeforeStop => (
            "\"stop\" is for seeing results, and nothing comes before it.".into(),
            "Put it after a move or an attack, or write \"orders: []\" to end your turn.".into(),
        ),
        Illegal::DecidedTwice => {
            ("An earlier line has already decided this.".into(), "Keep just one of the two.".into())
        }
    };
    Problem::new(cause, remedy)
}
