//! What the picture and the diagram both show.

use crate::games::iliad::{Army, Board, Event, Oracle, Player, Secret, Setup, Step, Team, Tile};
use crate::page::{counted, listed};

/// The table as one reader sees it.
#[derive(Clone, Copy)]
pub struct TableView<'a> {
    pub board: Board<'a>,
    pub reader: Option<(Player, &'a Secret)>,
    /// A table that has just been cleared is shown as it last stood.
    pub ended: Option<Ended<'a>>,
}

/// A siege that is over.
#[derive(Clone, Copy)]
pub struct Ended<'a> {
    pub siege: u32,
    armies: &'a [Army],
    winner: Option<Player>,
}

/// Where a player stands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Status {
    ToPlay,
    ToChoose,
    Passed,
    WonSiege,
    WonGame,
}

impl Status {
    pub fn label(self) -> &'static str {
        match self {
            Self::ToPlay => "TO PLAY",
            Self::ToChoose => "TO CHOOSE",
            Self::Passed => "PASSED",
            Self::WonSiege => "WON THE SIEGE",
            Self::WonGame => "VICTOR",
        }
    }
}

impl<'a> TableView<'a> {
    pub fn new(
        board: Board<'a>,
        events: &'a [Event],
        reader: Option<(Player, &'a Secret)>,
    ) -> Self {
        let is_cleared = matches!(board.position.step, Step::Council(_) | Step::Over(_));
        let ended = events.iter().rev().find_map(|event| match event {
            Event::Judged { siege, armies, ranking, .. } if is_cleared => {
                Some(Ended { siege: *siege, armies, winner: ranking.first().copied() })
            }
            _ => None,
        });
        Self { board, reader, ended }
    }

    pub fn army(self, player: Player) -> &'a Army {
        let last = self.ended.and_then(|ended| ended.armies.get(player.0));
        last.unwrap_or(&self.board.position[player].army)
    }

    pub fn is_reader(self, player: Player) -> bool {
        self.reader.is_some_and(|(reader, _)| reader == player)
    }

    pub fn status(self, player: Player) -> Option<Status> {
        let Board { setup, position } = self.board;
        let winner = self.ended.and_then(|ended| ended.winner).map(|it| setup.team(it));
        match &position.step {
            Step::Over(ending) if ending.winners.contains(&player) => Some(Status::WonGame),
            _ if winner == Some(setup.team(player)) => Some(Status::WonSiege),
            Step::Turn(next) if *next == player => Some(Status::ToPlay),
            Step::Spoils(_) => self.board.asked().contains(&player).then_some(Status::ToChoose),
            _ => position[player].passed.then_some(Status::Passed),
        }
    }

    /// `Siege 2: p3 to play`.
    pub fn moment(self) -> String {
        self.moment_naming(|player| self.board.setup.name(player))
    }

    pub fn moment_naming(self, name: impl Fn(Player) -> String) -> String {
        let position = self.board.position;
        let now = match (&position.step, self.board.asked()) {
            (Step::Over(ending), _) => {
                let winners = ending.winners.iter().map(|&player| name(player));
                return format!("Victory to {}", listed(winners, "and"));
            }
            (Step::Council(_), _) => format!("{} will play first", name(position.first)),
            (Step::Spoils(_), [player]) => format!("{} to choose", name(*player)),
            (_, [player]) => format!("{} to play", name(*player)),
            _ => return "The armies gather".into(),
        };
        format!("Siege {}: {now}", position.siege)
    }

    /// `Team A has 31 together`, where there are partners.
    pub fn partnership(self, player: Player) -> Option<String> {
        let (setup, team) = (self.board.setup, self.board.setup.team(player));
        let strength: u32 = setup.members(team).map(|member| self.army(member).strength()).sum();
        setup.has_partners().then(|| format!("Team {}: {strength}", letter(team)))
    }

    /// The player's victory points, cards in hand and tiles.
    pub fn holdings(self, player: Player) -> Vec<String> {
        let Board { setup, position } = self.board;
        let tiles = Tile::ALL.into_iter().filter(|&tile| position.tiles[tile] == Some(player));
        let counts = [
            points(self.board.score(setup.team(player))),
            counted(position[player].held, "card", "cards") + " in hand",
        ];
        counts.into_iter().chain(tiles.map(|tile| tile.to_string())).collect()
    }
}

pub fn letter(team: Team) -> char {
    ('A'..='Z').nth(team.0).unwrap_or('?')
}

pub fn points(points: i32) -> String {
    format!("{points} {}", if points.abs() == 1 { "point" } else { "points" })
}

/// How a siege is decided, in one line.
pub fn terms(setup: &Setup, oracle: Option<Oracle>) -> Option<String> {
    let side = if setup.has_partners() { "team" } else { "army" };
    Some(match oracle {
        Some(Oracle::Thanatos(cost)) => {
            format!("When all have passed, the weakest {side} loses {}.", points(cost.into()))
        }
        Some(Oracle::Gorgon) => format!("Begin a turn as the strongest {side}, and you win."),
        None if setup.is_duel() => "After two passes in a row, the stronger takes a card.".into(),
        None => return None,
    })
}
