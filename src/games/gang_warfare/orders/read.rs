//! Reading a sentence, and working out which of the player's clans it is for.

use super::parser::Parser;
use super::verbs::is_verb;
use super::{Deployment, Order, Standing, Target, Who};
use crate::games::gang_warfare::event::Reply;
use crate::games::gang_warfare::{Player, Setup};
use crate::orders::{Cursor, Parsed, Problem, Words, fold};

/// Sentences that name nothing.
const PLAIN: [(&[&str], Order); 7] = [
    (
        &["join", "join the saga", "join the next book", "join the book", "attend", "sign up"],
        Order::SignUp(Reply::Join),
    ),
    (
        &["sit out", "sit this one out", "sit this book out", "sit out the next book", "sulk"],
        Order::SignUp(Reply::SitOut),
    ),
    (&["leave", "leave the saga"], Order::SignUp(Reply::Leave)),
    (&["stay away"], Order::SignUp(Reply::Absent)),
    (&["offer a truce", "offer truce", "truce", "accept the truce", "end the book"], Order::Truce),
    (
        &[
            "withdraw from the book",
            "withdraw from the raid",
            "withdraw from the battle",
            "withdraw",
        ],
        Order::Withdraw,
    ),
    (&["carry on", "continue", "as before"], Order::CarryOn),
];

/// What a sentence means for one clan or for each.
enum Reading<T> {
    One(T),
    Two(Box<[T; 2]>, bool),
}

pub fn read_order(setup: &Setup, player: Player, sentence: &str) -> Result<Order, Problem> {
    match read(setup, player, sentence, |parser| parser.order()) {
        Ok(Reading::One(order)) => Ok(order),
        Ok(Reading::Two(readings, both)) => Ok(Order::Twofold { readings, both }),
        Err(_) if read(setup, player, sentence, |parser| parser.standing()).is_ok() => {
            Err(Problem::new("This is a standing order.", "Put it under standing: instead."))
        }
        Err(problem) => Err(problem),
    }
}

pub fn read_standing(setup: &Setup, player: Player, sentence: &str) -> Result<Standing, Problem> {
    match read(setup, player, sentence, |parser| parser.standing()) {
        Ok(Reading::One(order)) => Ok(order),
        Ok(Reading::Two(readings, both)) => Ok(Standing::Twofold { readings, both }),
        Err(_) if read(setup, player, sentence, |parser| parser.order()).is_ok() => {
            Err(Problem::new(
                "This order comes to an end, so it cannot stand.",
                "Put it under orders: instead.",
            ))
        }
        Err(problem) => Err(problem),
    }
}

/// The stands that a question names: `Hector against the Lycian spearmen`.
pub fn read_stands(setup: &Setup, question: &str) -> Result<Vec<Who>, Problem> {
    let (words, [clan, _]) = (fold(question), Player(0).clans());
    let mut parser = Parser { setup, clan, words: Words::new(&words), actor: None, mark: None };
    let mut stands = Vec::new();
    while parser.words.peek().is_some() {
        let start = parser.words;
        let Target::One(who) = parser.target(false)? else {
            let example = format!("{} chariot", setup.roll(clan).adjective);
            return Err(start.expected("a man's name, or a clan and its stand", &example));
        };
        stands.push(who);
        parser.take(&["against", "versus", "vs", "v", "at", "and", ","]);
    }
    Ok(stands)
}

/// If the sentence suits neither clan, the reading that got farther says why.
fn read<T: PartialEq>(
    setup: &Setup,
    player: Player,
    sentence: &str,
    grammar: impl Fn(&mut Parser<'_>) -> Parsed<T>,
) -> Parsed<Reading<T>> {
    let mut words = fold(sentence);
    let both = words.first().is_some_and(|word| word == "both")
        || matches!(words.as_slice(), [word] if ["pass", "wait", "hold"].contains(&word.as_str()));
    for opening in ["both", "clans"] {
        if both && words.first().is_some_and(|word| word == opening) {
            words.remove(0);
        }
    }
    let attempt = |words: &[String]| {
        let [first, second] = player.clans().map(|clan| {
            let mut parser =
                Parser { setup, clan, words: Words::new(words), actor: None, mark: None };
            let meaning = grammar(&mut parser);
            let meaning = meaning
                .and_then(|it| parser.words.finish(&parser.example("advances 3")).map(|()| it));
            meaning.map_err(|problem| (parser.words.rest().len(), problem))
        });
        match (first, second) {
            (Ok(first), Ok(second)) if first != second => {
                Ok(Reading::Two(Box::new([first, second]), both))
            }
            (Ok(only), _) | (_, Ok(only)) => Ok(Reading::One(only)),
            (Err(first), Err(second)) => Err(if second.0 < first.0 { second } else { first }),
        }
    };
    attempt(&words).or_else(|(left, problem)| {
        let mut failure = (left.min(words.len().saturating_sub(3)), problem);
        for rephrased in subject_first(&words) {
            match attempt(&rephrased) {
                Ok(reading) => return Ok(reading),
                Err(other) if other.0 < failure.0 => failure = other,
                Err(_) => {}
            }
        }
        Err(failure.1)
    })
}

/// The ways in which `move Hector to Paris` or `charge Ajax with Hector` might be put in order.
fn subject_first(words: &[String]) -> Vec<Vec<String>> {
    if !words.first().is_some_and(|word| is_verb(word)) {
        return Vec::new();
    }
    let with = words.iter().position(|word| word == "with").map(|with| (with, with + 1));
    let cuts =
        with.into_iter().chain([(1, 1)]).flat_map(|cut| (1..=4).map(move |length| (cut, length)));
    let rephrase = |((end, start), length): ((usize, usize), usize)| {
        Some([words.get(start..start + length)?, &words[..end], &words[start + length..]].concat())
    };
    cuts.filter_map(rephrase).collect()
}

impl Parser<'_> {
    fn order(&mut self) -> Parsed<Order> {
        for (phrases, order) in PLAIN {
            let is_whole = |phrase| {
                self.attempt(|it| {
                    (it.words.take(phrase) && it.words.peek().is_none()).then_some(())
                })
                .is_some()
            };
            if phrases.iter().copied().any(is_whole) {
                return Ok(order);
            }
        }
        if self.take(&["stop after"]) {
            let rounds = self.count(&["rounds", "round"]);
            return rounds
                .map(Order::StopAfter)
                .ok_or_else(|| self.words.expected("a number of rounds", "stop after 2 rounds"));
        }
        if self.take(&["stop if", "stop when"]) {
            return self.condition(false).map(Order::StopIf);
        }
        let deploys = |it: &mut Self| {
            it.own_clan();
            it.verb(&["deploy"]).then(|| it.heading())
        };
        match self.attempt(deploys) {
            Some(()) => self.deployment().map(Order::Deploy),
            None => self.task().map(Order::Task),
        }
    }

    fn deployment(&mut self) -> Parsed<Deployment> {
        let mut deployment = Deployment { clan: self.clan, files: Vec::new(), rider: None };
        let mut file = Vec::new();
        loop {
            let who = match self.own()? {
                Who::Driver(clan) => Who::Stand(clan.chariot()),
                who => who,
            };
            file.push(who);
            self.take(&["on foot"]);
            if who == Who::Stand(self.clan.chariot()) && self.take(&["with"]) {
                let start = self.words;
                deployment.rider =
                    Some(self.own()?).filter(|who| matches!(who, Who::Man(_) | Who::Hero(_)));
                deployment.rider.ok_or_else(|| {
                    start.expected("a Hero or companion to ride", "deploy chariot with the hero")
                })?;
            }
            if !self.take(&["ahead of", "in front of", "before"]) {
                deployment.files.push(std::mem::take(&mut file));
                if !self.take(&[", and", ",", "and"]) || self.words.peek().is_none() {
                    return Ok(deployment);
                }
            }
        }
    }
}
