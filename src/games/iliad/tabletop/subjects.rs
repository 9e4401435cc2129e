//! What a tap tells of a card, a pile or an army.

use crate::engine::Subject;
use crate::games::iliad::picture::{Group, TableView, in_order, labelled, points, terms, whole};
use crate::games::iliad::prose::{purpose, reckoning, seated};
use crate::games::iliad::{Army, Card, Player, Target};
use crate::page::{capitalised, counted, listed, sentence};

pub fn all(table_view: TableView) -> Vec<Subject> {
    let (_, places) = whole(table_view);
    let mut subjects = Vec::from_iter(
        stakes(table_view).into_iter().zip(places.stakes).map(|(it, outline)| it.lying(outline, 1)),
    );
    for (player, panel) in places.panels {
        let weight = if table_view.is_reader(player) { 3 } else { 2 };
        subjects.push(army(table_view, player).lying(panel.outline, weight));
        let groups = Group::all(table_view.army(player)).into_iter().zip(panel.groups);
        subjects.extend(groups.enumerate().map(|(index, (group, outline))| {
            pile(table_view, player, index, group).lying(outline, 1)
        }));
    }
    let hand = table_view.reader.map(|(_, secret)| in_order(&secret.hand)).unwrap_or_default();
    subjects.extend(hand.into_iter().zip(places.hand).enumerate().map(
        |(index, (card, outline))| {
            let facts = vec!["In your hand.".into(), purpose(card).into()];
            Subject::new(hand_key(index), capitalised(&card.to_string()), facts).lying(outline, 4)
        },
    ));
    subjects
}

pub fn hand_key(index: usize) -> String {
    format!("hand {index}")
}

pub fn prize_key(index: usize) -> String {
    format!("prize {index}")
}

/// That of the pile in which a card of the player's army stands.
pub fn pile_key(player: Player, army: &Army, target: Target) -> String {
    let elephants = army.phalanxes.len();
    let horses = elephants + army.elephants.len();
    let index = match target {
        Target::Front(index) | Target::Back(index) => index,
        Target::Elephant(index) => elephants + index,
        Target::Horse(index) => horses + index,
        Target::Single(card) => {
            horses + army.horses.len() + army.singles.partition_point(|&it| it < card)
        }
    };
    format!("{player} {index}")
}

fn stakes(table_view: TableView) -> Vec<Subject> {
    let (setup, position) = (table_view.board.setup, table_view.board.position);
    let oracle = position.oracle.map(|oracle| {
        Subject::new("oracle", "The oracle", Vec::from_iter(terms(setup, Some(oracle))))
    });
    let prizes = position.prizes.iter().enumerate().map(|(index, prize)| {
        let tile = prize.tile().map(|tile| format!("It counts toward {tile}."));
        let facts = [format!("A victory card, worth {}.", points(prize.points()))];
        let facts = facts.into_iter().chain(tile).collect();
        Subject::new(prize_key(index), capitalised(&prize.to_string()), facts)
    });
    oracle.into_iter().chain(prizes).collect()
}

fn army(table_view: TableView, player: Player) -> Subject {
    let (setup, army) = (table_view.board.setup, table_view.army(player));
    let strength = match army.strength() {
        0 => "the army is worth nothing".into(),
        strength => format!("the army is worth {strength}: {}", reckoning(setup, army)),
    };
    let facts = [strength, table_view.holdings(player).join(", ")].map(sentence);
    Subject::new(player, seated(setup, player), facts.into())
}

fn pile(table_view: TableView, player: Player, index: usize, group: Group) -> Subject {
    let own = table_view.reader.filter(|&(reader, _)| reader == player);
    let (name, card, detail) = match group {
        Group::Phalanx(phalanx) => (format!("phalanx {phalanx}"), Some(Card::Hoplite(4)), None),
        Group::Elephant(number, riders) => {
            let riders =
                (!riders.is_empty()).then(|| format!("It carries {}.", listed(riders, "and")));
            (labelled(Card::Elephant, number), Some(Card::Elephant), riders)
        }
        Group::Horse(number, count) => {
            let known = own.and_then(|(_, secret)| secret.horses.get(number.unwrap_or(1) - 1));
            let hidden = known.filter(|cards| !cards.is_empty()).map(|cards| listed(cards, "and"));
            let hidden = hidden.unwrap_or_else(|| counted(count, "card", "cards"));
            (labelled(Card::Horse, number), Some(Card::Horse), Some(format!("It hides {hidden}.")))
        }
        Group::Single(card) => (card.to_string(), Some(card), None),
        Group::Fallen(card) => {
            (card.to_string(), Some(card), Some("He has fallen, so nobody may follow him.".into()))
        }
        Group::Hero(hero) => {
            let name = table_view.board.setup.hero_name(hero).into();
            (name, None, Some("A hero cannot be attacked, and breaks a tie.".into()))
        }
    };
    let worth = group.working().unwrap_or_else(|| group.strength().to_string());
    let owner =
        format!("In the army of {}, worth {worth}.", seated(table_view.board.setup, player));
    let facts = [Some(owner), detail, card.map(|card| purpose(card).into())];
    let facts = facts.into_iter().flatten().collect();
    Subject::new(format!("{player} {index}"), capitalised(&name), facts)
}
