//! A position in which an attack that somebody wonders about could be made.

use crate::games::trojan_war::position::{Chariot, Piece, Place};
use crate::games::trojan_war::rules::Attack;
use crate::games::trojan_war::{Board, Hex, Position, Step};

pub struct Staging {
    /// The attacker's combat phase has just opened.
    pub position: Position,
    /// What it takes for granted.
    pub premise: String,
}

impl Staging {
    /// As near to the real position as allows the attack, or else on an empty plain.
    pub fn of(board: Board<'_>, attack: Attack) -> Option<Self> {
        Self::as_they_stand(board, attack).or_else(|| Self::on_the_plain(board, attack))
    }

    fn as_they_stand(board: Board<'_>, attack: Attack) -> Option<Self> {
        let Attack { attacker, defender, .. } = attack;
        let (was_at, at) = board[attacker].standing().zip(board[defender].standing())?;
        let (name, mut position) = (board.name(attacker), board.position.clone());
        let mut premise = format!("As they stand at {was_at} and {at}");
        if !board[attacker].is_normal() {
            premise += &format!(", as if {name} were Normal");
        }
        let Piece { place, god_fights, strength, .. } = board[attacker];
        position[attacker] = Piece { place, god_fights, strength, ..Piece::default() };
        let piece = &mut position[defender];
        (piece.mist, piece.stop_weapon, piece.struck_by) = (false, false, None);
        let pair = Board::new(board.setup, &position).pair(attacker, defender);
        if let Some((shield, _)) = pair.filter(|&(_, hurt)| hurt == defender) {
            position[shield].place = Place::Out;
            premise += &format!(", as if {} were not there", board.name(shield));
        }

        let from = post(Board::new(board.setup, &position), attack, was_at)?;
        if from != was_at {
            premise += &format!(", as if {name} came to {from}");
            let side = board.side(attacker);
            if board.has_chariot(side, was_at) && board.wall(from) != Some(side.enemy()) {
                position.chariots.push(Chariot { side, at: from, moved: true });
            }
        }
        position[attacker].place = Place::At(from);
        Some(Self::opened(board, attack, position, premise))
    }

    fn on_the_plain(board: Board<'_>, attack: Attack) -> Option<Self> {
        let (map, mut position) = (board.map(), board.position.clone());
        let middle = Hex::new((map.lines.greeks.0 + map.lines.trojans.0) / 2, (map.width + 1) / 2);
        position.heroes.fill(Piece::default());
        position.chariots.clear();
        position[attack.defender].place = Place::At(middle);
        let home = Hex { row: map.last_row(board.side(attack.attacker)), ..middle };
        let from = post(Board::new(board.setup, &position), attack, home)?;
        position[attack.attacker].place = Place::At(from);
        Some(Self::opened(board, attack, position, "As two Normal heroes on the open plain".into()))
    }

    fn opened(board: Board<'_>, attack: Attack, position: Position, premise: String) -> Self {
        let mover = board.side(attack.attacker);
        Self { position: Position { mover, step: Step::Combat, ..position }, premise }
    }
}

/// A free hex from which the attack can be made: `origin` itself, or else as close to the defender
/// as the weapon allows, and on the side toward `origin`.
fn post(board: Board<'_>, attack: Attack, origin: Hex) -> Option<Hex> {
    let (side, at) = (board.side(attack.attacker), board[attack.defender].hex()?);
    let serves = |&hex: &Hex| {
        hex.distance(at) <= board.range(attack.attacker)
            && board.stack(side, hex).all(|hero| hero == attack.attacker)
            && board.stack(side.enemy(), hex).next().is_none()
            && board.attacks_from(attack.attacker, hex).contains(&attack)
    };
    let hexes = board.map().hexes().filter(serves);
    hexes.min_by_key(|&hex| (hex != origin, hex.distance(at), hex.distance(origin)))
}
