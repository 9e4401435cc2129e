//! Questions about one stand, or about a fight between two.

use serde_json::{Value, json};

use super::position::state;
use super::standings::{sheet_data, sheets};
use super::words::{self, Noun, short};
use crate::engine::Answer;
use crate::games::gang_warfare::geometry::strides;
use crate::games::gang_warfare::orders::{Interpreter, Why, explain, forecast, read_stands};
use crate::games::gang_warfare::rules::reach::Reach;
use crate::games::gang_warfare::{Board, Player, StandId};
use crate::orders::Problem;
use crate::page::{Block, Page, capitalised, counted, sentence};

/// How many enemies a stand's page lists.
const LISTED: usize = 16;

/// The fighters whom a question names. A chariot means its rider, if it has one.
fn named(board: Board, question: &str) -> Result<Vec<StandId>, Problem> {
    let interpreter = Interpreter { board, player: Player(0) };
    let fighter = |who| interpreter.find(who).map(|it| board.rider(it).unwrap_or(it));
    let fighters = read_stands(board.setup, question)?.into_iter().map(fighter);
    fighters.collect::<Result<_, _>>().map_err(|why| explain(board, why))
}

/// Whose a stand is, and how it fares.
pub fn standing_of(board: Board, stand: StandId) -> String {
    let (setup, clan) = (board.setup, stand.clan);
    let condition = match board.position[stand].dead {
        true if stand.is_chariot() => "driverless".into(),
        true => "dead".into(),
        false if board.is_active(stand) => {
            let lives = counted(board.lives(stand).into(), "wound", "wounds");
            format!("{}, {lives} from death", state(board, stand))
        }
        false => "not on the table".into(),
    };
    let (clan, player) = (words::clan(setup, clan), words::seated(setup, clan.player));
    sentence(format!("of {clan}, played by {player}: {condition}"))
}

pub fn piece(board: Board, name: &str) -> Result<Answer, Problem> {
    let [stand] = named(board, name)?[..] else {
        return Err(Problem::new(
            "That is not one stand.",
            "Name a man, or a clan's chariot or warband.",
        ));
    };
    let (clan, is_there) = (stand.clan, board.is_active(stand));
    let mut blocks = vec![Block::Paragraph(standing_of(board, stand))];
    let mut data = json!({
        "stand": stand,
        "name": board.title(stand),
        "wounds": board.position[stand].wounds,
        "limit": board.wound_limit(stand),
    });
    if board.is_hero(stand) {
        blocks.extend([Block::Heading("Record sheet".into()), sheets(board, &[clan])]);
        data["sheet"] = sheet_data(board, clan);
    }
    if is_there {
        let (table, foes) = enemies(board, stand);
        blocks.extend([Block::Heading("The nearest enemies".into()), table]);
        data["enemies"] = foes.into();
    }
    let page =
        Page { title: capitalised(&board.title(stand)), subtitle: words::moment(board), blocks };
    Ok(Answer { page, data, drawing: None })
}

fn enemies(board: Board, stand: StandId) -> (Block, Vec<Value>) {
    let reach = Reach::of(board, stand);
    let (mut rows, mut data) = (Vec::new(), Vec::new());
    for &(foe, far) in reach.foes.iter().take(LISTED) {
        let (melee, charge) = (reach.opponents.contains(&foe), reach.charges.contains(&(foe, far)));
        let shot =
            reach.shots.iter().find(|shot| shot.target == foe).map(|&it| board.shot_odds(it));
        let threat = reach.threats.contains(&(foe, far));
        let options = [
            melee.then(|| "in melee".into()),
            charge.then(|| "charge".into()),
            shot.map(|odds| format!("shoot, {}%", odds.percent())),
            board.challenge(stand, foe).is_ok().then(|| "challenge".into()),
        ];
        let options = options.into_iter().flatten().collect::<Vec<String>>().join("; ");
        let danger = if threat { "yes" } else { "" };
        rows.push(vec![short(board, foe), strides(far).to_string(), options, danger.into()]);
        data.push(json!({
            "stand": foe, "name": board.title(foe), "millimetres": far,
            "melee": melee, "charge": charge, "shot": shot, "threat": threat,
        }));
    }
    (Block::table(&["enemy", "strides", "now", "threat"], rows), data)
}

pub fn odds(board: Board, question: &str) -> Result<Answer, Problem> {
    let [fighter, foe] = named(board, question)?[..] else {
        let [one, other] = Player(0).clans().map(|clan| &board.setup.roll(clan).adjective);
        let remedy = format!("Write it like this: {one} hero against {other} spearmen");
        return Err(Problem::new("A fight needs two stands.", remedy));
    };
    let name = |stand| Noun::fighter(board.setup, board.position.figure(stand)).name;
    let (melee, chances) = forecast::bout(board, fighter, foe);
    let (shot, hit) = match board.shot(fighter, foe) {
        Ok(shot) => forecast::missile(board, shot),
        Err(why) => {
            (format!("No shot now. {}", explain(board, Why::Illegal(why)).cause), Value::Null)
        }
    };
    let cards = board.position.book.deck.cards.count();
    let blocks = vec![
        Block::List(vec![capitalised(&melee), capitalised(&shot)]),
        Block::Aside(format!(
            "The chances are exact for the next draw, from the {cards} cards that are left in the \
             combat deck, or from a fresh deck if those are too few."
        )),
    ];
    let title = capitalised(&format!("{} against {}", name(fighter), name(foe)));
    let page = Page { title, subtitle: words::moment(board), blocks };
    Ok(Answer { page, data: json!({"melee": chances, "shot": hit}), drawing: None })
}
