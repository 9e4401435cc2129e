//! An army as the eye divides it, and the arithmetic of each part.

use crate::games::iliad::{Army, Card, Hero, Phalanx};

/// Cards that stand together and are counted together.
#[derive(Clone, Copy)]
pub enum Group<'a> {
    /// Of two or more.
    Phalanx(&'a Phalanx),
    /// With its number, if the army has several.
    Elephant(Option<usize>, &'a [Card]),
    /// With its number, if the army has several, and how many cards it hides.
    Horse(Option<usize>, usize),
    Single(Card),
    /// A lone hoplite whom nobody may follow.
    Fallen(Card),
    Hero(Hero),
}

impl<'a> Group<'a> {
    pub fn all(army: &'a Army) -> Vec<Self> {
        let hoplites = (0..).zip(&army.phalanxes).map(|(index, phalanx)| match phalanx.0[..] {
            [value] if army.is_fallen(index) => Self::Fallen(Card::Hoplite(value)),
            [value] => Self::Single(Card::Hoplite(value)),
            _ => Self::Phalanx(phalanx),
        });
        let elephants = numbered(&army.elephants).map(|(at, riders)| Self::Elephant(at, riders));
        let horses = numbered(&army.horses).map(|(at, &hidden)| Self::Horse(at, hidden));
        let singles = army.singles.iter().copied().map(Self::Single);
        hoplites
            .chain(elephants)
            .chain(horses)
            .chain(singles)
            .chain(army.hero.map(Self::Hero))
            .collect()
    }

    pub fn strength(self) -> u32 {
        match self {
            Self::Phalanx(phalanx) => phalanx.strength(),
            Self::Elephant(_, riders) => riders.iter().map(|rider| 2 * rider.strength()).sum(),
            Self::Horse(..) => 0,
            Self::Single(card) | Self::Fallen(card) => card.strength(),
            Self::Hero(hero) => hero.0.into(),
        }
    }

    /// `(4+3+2+1) x 4 = 40`, if there is anything to multiply.
    pub fn working(self) -> Option<String> {
        let (values, factor): (Vec<String>, _) = match self {
            Self::Phalanx(Phalanx(values)) => {
                (values.iter().map(u8::to_string).collect(), values.len())
            }
            Self::Elephant(_, riders) => {
                (riders.iter().map(|rider| rider.strength().to_string()).collect(), 2)
            }
            _ => return None,
        };
        match &values[..] {
            [] => None,
            [value] => Some(format!("{value} x {factor} = {}", self.strength())),
            _ => Some(format!("({}) x {factor} = {}", values.join("+"), self.strength())),
        }
    }
}

/// Each item with the number by which orders tell it from the others, if there are others.
pub fn numbered<T>(items: &[T]) -> impl Iterator<Item = (Option<usize>, &T)> {
    (1..).zip(items).map(|(number, item)| ((items.len() > 1).then_some(number), item))
}

/// `elephant`, `elephant 2`.
pub fn labelled(card: Card, number: Option<usize>) -> String {
    number.map_or_else(|| card.to_string(), |number| format!("{card} {number}"))
}
