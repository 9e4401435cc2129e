//! What the prose calls things.

use crate::games::gang_warfare::event::Load;
use crate::games::gang_warfare::geometry::{self, Mm};
use crate::games::gang_warfare::position::Ending;
use crate::games::gang_warfare::setup::{Class, Gift, Omen, Scale};
use crate::games::gang_warfare::{Board, Card, ClanId, Figure, Player, Setup, StandId, Step};
use crate::page::{counted, listed, sentence};

/// The subject of a sentence, with what its verbs and pronouns must agree with.
#[derive(Clone)]
pub struct Noun {
    pub name: String,
    plural: bool,
    his: &'static str,
}

impl Noun {
    pub fn stand(setup: &Setup, figure: Figure) -> Self {
        let plural = figure.stand.warband().is_some();
        let his = match figure.man {
            Some(_) if setup.roll(figure.stand.clan).women => "her",
            Some(_) => "his",
            None if plural => "their",
            None => "its",
        };
        Self { name: setup.title(figure), plural, his }
    }

    /// As [`Noun::stand`], but a chariot means its driver.
    pub fn fighter(setup: &Setup, figure: Figure) -> Self {
        if !figure.stand.is_chariot() {
            return Self::stand(setup, figure);
        }
        let roll = setup.roll(figure.stand.clan);
        let his = if roll.women { "her" } else { "his" };
        Self { name: format!("the {} driver", roll.adjective), plural: false, his }
    }

    pub fn clan(setup: &Setup, id: ClanId) -> Self {
        Self { name: clan(setup, id), plural: true, his: "their" }
    }

    pub fn all(nouns: &[Self]) -> Self {
        match nouns {
            [only] => only.clone(),
            _ => {
                let name = listed(nouns.iter().map(|noun| &noun.name), "and");
                Self { name, plural: true, his: "their" }
            }
        }
    }

    /// Its name and then `predicate`, in which `[s]` and `[is|are]` agree with it, as `{his}` does.
    pub fn does(&self, predicate: &str) -> String {
        let mut parts = predicate.split('[');
        let mut text = format!("{} {}", self.name, parts.next().unwrap_or_default());
        for (forms, rest) in parts.filter_map(|part| part.split_once(']')) {
            let (one, many) = forms.split_once('|').unwrap_or((forms, ""));
            text.extend([if self.plural { many } else { one }, rest]);
        }
        text.replace("{his}", self.his)
    }

    /// [`Noun::does`] as a sentence, with `object` in place of `_`.
    pub fn acts(&self, predicate: &str, object: &str) -> String {
        sentence(self.does(&predicate.replace('_', object)))
    }
}

/// A player's name, or else the seat's.
pub fn player(setup: &Setup, player: Player) -> String {
    setup.player_name(player).map_or_else(|| player.to_string(), String::from)
}

/// `Argos (p1)`.
pub fn seated(setup: &Setup, player: Player) -> String {
    let seat = player.to_string();
    setup.player_name(player).map_or(seat.clone(), |name| format!("{name} ({seat})"))
}

pub fn players(setup: &Setup, all: impl IntoIterator<Item = Player>) -> String {
    listed(all.into_iter().map(|it| player(setup, it)), "and")
}

/// `the Trojans`.
pub fn clan(setup: &Setup, clan: ClanId) -> String {
    format!("the {}", setup.roll(clan).name)
}

/// A fighter's title, with no article, for a list or a sum.
pub fn short(board: Board, fighter: StandId) -> String {
    bare(&Noun::fighter(board.setup, board.position.figure(fighter)).name).into()
}

pub fn bare(title: &str) -> &str {
    title.strip_prefix("the ").unwrap_or(title)
}

/// `10♥`.
pub fn card(card: Card) -> String {
    let mut text = card.to_string();
    text.pop();
    text + ["♦", "♣", "♥", "♠"][card.suit() as usize]
}

pub fn cards(cards: &[Card]) -> String {
    match cards {
        [] => "no card".into(),
        _ => cards.iter().map(|&it| card(it)).collect::<Vec<_>>().join(" "),
    }
}

/// `3 strides`, rounded up.
pub fn strides(length: Mm) -> String {
    counted(geometry::strides(length).unsigned_abs() as usize, "stride", "strides")
}

/// `the armour of Hector`.
pub fn load(load: Load, owner: &str) -> String {
    format!("the {} of {owner}", if load == Load::Body { "body" } else { "armour" })
}

pub fn scale(scale: Scale) -> &'static str {
    match scale {
        Scale::Raid => "raid",
        Scale::Battle => "battle",
    }
}

/// `class 2, Leader of Men`.
pub fn rank(class: Class) -> String {
    const TITLES: [&str; 4] = ["Hetairos", "Leader of Men", "Esquire", "Champion"];
    match TITLES.get(class as usize) {
        Some(title) => format!("class {}, {title}", class.number()),
        None => "Homeric, Basileus".into(),
    }
}

pub fn gift(gift: Gift) -> &'static str {
    match gift {
        Gift::Prowess => "a sure wound on the first two draws of each melee",
        Gift::Stamina => "a wound limit that is one higher",
        Gift::GreatStamina => "a wound limit that is two higher",
        Gift::Shield => "safety from missiles",
    }
}

pub fn omen(omen: Option<Omen>, scale: Scale) -> String {
    match omen {
        None => "nothing".into(),
        Some(Omen::Honour(points)) => format!("{:+} honour", points.at(scale)),
        Some(Omen::Wound) => "a wound".into(),
        Some(Omen::Gift(given)) => gift(given).into(),
    }
}

/// Why a book ended, as a clause.
pub fn ending(setup: &Setup, ending: Ending) -> String {
    let hero = |id| format!("the {} Hero", setup.roll(id).adjective);
    match ending {
        Ending::TooFew => "fewer than three players have come".into(),
        Ending::ChampionSlain => "a Champion has been slain".into(),
        Ending::HundredPoints(id) => format!("{} has won 100 honour in one day", hero(id)),
        Ending::Breakthrough(id) => format!("{} have broken through", clan(setup, id)),
        Ending::TwoClansDestroyed => "two clans have lost every Hero and companion".into(),
        Ending::Withdrawal => "most of the players have withdrawn".into(),
        Ending::Truce => "all have agreed to a truce".into(),
        Ending::NoFoes => "no two clans are left that may fight".into(),
        Ending::Nightfall => "night has fallen".into(),
        Ending::Homeric(id) => format!("{} has become Homeric", hero(id)),
    }
}

/// How far the game has come.
pub fn moment(board: Board) -> String {
    let (position, book) = (board.position, &board.position.book);
    let round = match book.round {
        round if position.verdict.is_some() => format!("ended in round {round}"),
        0 => "before round 1".into(),
        round => format!("after round {round} of {}", board.setup.rounds),
    };
    match (board.setup.saga, position.step()) {
        (_, Some(Step::SignUp(_))) => format!("sign-up for book {}", board.session()),
        (Some(_), _) => format!("book {}, {round}", book.number),
        (None, _) => round,
    }
}
