//! Why a deed cannot be done, in a player's words.

use super::Why;
use crate::games::gang_warfare::rules::Illegal;
use crate::games::gang_warfare::{Board, ClanId};
use crate::orders::Problem;
use crate::page::{capitalised, listed};

/// Words by which the fault of aiming at a friend is known.
pub const NO_ENEMY: &str = "no enemy";

impl Why {
    /// Whether nothing that happens in this book could lift it.
    pub(super) fn is_lasting(self) -> bool {
        use Illegal as I;
        matches!(
            self,
            Self::Unborn(_)
                | Self::Illegal(
                    I::Gone(_)
                        | I::NoFoe(_)
                        | I::Unarmed(_)
                        | I::CannotRide(_)
                        | I::NotSkirmishers(_)
                        | I::OutOfEarshot(_)
                        | I::ChallengedBefore(_)
                        | I::InvokedBefore(_)
                        | I::NotFriend(_)
                )
        )
    }
}

pub fn explain(board: Board<'_>, why: Why) -> Problem {
    let (cause, remedy) = match why {
        Why::Illegal(illegal) => broken_rule(board, illegal),
        Why::Unborn(name) => (
            format!("{} is not in this book.", board.setup.spelling(name)),
            format!("The {} have {}.", board.setup.roll(name.clan).name, living(board, name.clan)),
        ),
        Why::Captured(chariot) => (
            format!("{} has been captured.", board.title(chariot)),
            "A Hero or companion can mount it again once it is empty.".into(),
        ),
        Why::Nobody => ("Nothing on the table fits.".into(), "Name another target.".into()),
        Why::Done => ("That is so already.".into(), "Leave the line out.".into()),
    };
    Problem::new(capitalised(&cause), remedy)
}

fn living(board: Board<'_>, clan: ClanId) -> String {
    let men = clan.men().into_iter().filter(|&man| board.is_active(man));
    Some(listed(men.map(|man| board.title(man)), "and"))
        .filter(|men| !men.is_empty())
        .unwrap_or("nobody on the table".into())
}

/// `{}` stands for the stand's title, and `{is}` for the verb that agrees with it.
fn broken_rule(board: Board<'_>, illegal: Illegal) -> (String, String) {
    use Illegal as I;
    let (stand, cause, remedy) = match illegal {
        I::NoJoker => {
            return (
                "You hold no joker.".into(),
                "Add \"if I hold a joker\", or leave it out.".into(),
            );
        }
        I::Screened(target, screen) => {
            let cause = format!(
                "The line of fire to {} is blocked by {}.",
                board.title(target),
                board.title(screen)
            );
            return (
                cause,
                "Move first, or shoot the nearest enemy, which picks a clear shot.".into(),
            );
        }
        I::Gone(it) if it.is_chariot() && board.footprint(it).is_some() => {
            (it, "The driver of {} is dead.", "Name another stand.")
        }
        I::Gone(it) if board.position[it].dead => (it, "{} {is} dead.", "Name another stand."),
        I::Gone(it) => (it, "{} {is} not on the table.", "Name another stand."),
        I::Engaged(it) => (
            it,
            "{} {is} in melee, and only an impact or a joker breaks contact.",
            "Give the round to another stand.",
        ),
        I::NoFoe(it) => (
            it,
            "{} {is} no enemy: a clan fights only the other side, and never its player's other \
             clan.",
            "Name another player's stand on the other side.",
        ),
        I::NotHero(it) => (
            it,
            "{} {is} not a Hero.",
            "Only Heroes challenge, are challenged and invoke the gods.",
        ),
        I::Blocked(it) => (
            it,
            "{} {is} blocked that way.",
            "Go round by moving left or right first. A chariot can also back.",
        ),
        I::NotOnFoot(it) => (
            it,
            "A joker doubles only a move on foot, and {} would ride.",
            "Leave out \"with a joker\".",
        ),
        I::NotChariot(it) => {
            (it, "{} {is} no chariot.", "Only a chariot backs or is mounted. Foot retires.")
        }
        I::CannotRide(it) => (it, "{} cannot ride a chariot.", "Only a Hero or a companion can."),
        I::Mounted(it) => (it, "{} is in a chariot already.", "Dismount first."),
        I::NotMounted(it) => (
            it,
            "{} {is} not riding a chariot.",
            "Mount first. On foot, moving and throwing take a round each.",
        ),
        I::Driverless(it) => {
            (it, "{} has no driver.", "A Hero or companion can mount it and take the reins.")
        }
        I::Occupied(it) => (
            it,
            "{} has someone in it.",
            "Another clan's chariot must lose its rider and its driver before it is taken.",
        ),
        I::NotAbandoned(it) => (
            it,
            "{} belongs to an ally who still has a leader, or to your other clan.",
            "Take an enemy's chariot instead.",
        ),
        I::DriverAlone(it) => (
            it,
            "{} has only its driver, who fights only to defend himself.",
            "Have a Hero or companion mount it first.",
        ),
        I::NotSkirmishers(it) => (
            it,
            "{} cannot be run over.",
            "A chariot runs over only another clan's archers and slingers. Charge instead.",
        ),
        I::Homeward(it) => (
            it,
            "With armour or a body, {} may only make for home.",
            "Write \"goes home\", or hand the load over, or drop it.",
        ),
        I::Unarmed(it) if it.is_chariot() && board.rider(it).is_none() && board.is_led(it.clan) => {
            (it, "The driver of {} cannot throw.", "Name the Hero or companion who will be riding.")
        }
        I::Unarmed(it) => (
            it,
            "{} cannot shoot.",
            "Only Heroes, companions, javelinmen, slingers and archers have missiles.",
        ),
        I::Driving(it) => {
            (it, "{} holds the reins, and cannot throw.", "Dismount, and throw on foot.")
        }
        I::NoJavelins(it) => (
            it,
            "{} has no javelins left.",
            "Drive close behind one of the clan's warbands for more.",
        ),
        I::TargetEngaged(it) => (
            it,
            "{} {is} in melee, and cannot be shot at.",
            "Shoot the nearest enemy, which picks a clear shot.",
        ),
        I::OutOfEarshot(it) => (
            it,
            "The clan of {} deployed neither opposite nor next to opposite.",
            "Challenge a nearer Hero, or charge.",
        ),
        I::Intervening(it) => {
            (it, "{} {is} between the two Heroes.", "Move to where no third clan is in the way.")
        }
        I::ChallengedBefore(it) => {
            (it, "{} has had that Hero's one challenge of this book.", "Charge instead.")
        }
        I::InvokedBefore(it) => {
            (it, "{} has invoked the gods already in this book.", "Leave the line out.")
        }
        I::NoBody(it) => {
            (it, "{} {is} not lying dead on the table.", "Name a fallen Hero or companion.")
        }
        I::NoArmour(it) => {
            (it, "There is no armour of {} to take.", "Only a fallen Hero's armour is looted.")
        }
        I::JustFallen(it) => (it, "{} fell in this very round.", "Looting begins in the next."),
        I::NotFriend(it) => {
            (it, "{} {is} of the other side.", "Only friends recover a body. Enemies loot it.")
        }
        I::HandsFull(it) => {
            (it, "{} can carry no more.", "Only a chariot takes more than one load.")
        }
        I::EmptyHanded(it) => (it, "{} {is} carrying nothing.", "Loot or recover a body first."),
        I::Stranger(it) => {
            (it, "{} {is} not another stand of the bearer's clan.", "Hand the load to one that is.")
        }
        I::NotEngaged(it) => (it, "{} {is} not in melee.", "Move in the ordinary way."),
    };
    let verb = if stand.warband().is_some() { "are" } else { "is" };
    (cause.replace("{is}", verb).replace("{}", &board.title(stand)), remedy.into())
}
