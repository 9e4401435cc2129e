//! Whether the rules allow a recorded choice. The same questions are put to the [`Board`] as in
//! play, and its answer is what gets carried out.

use super::entry::{CompanionEntry, Entry, Place};
use super::possible;
use crate::games::trojan_war::orders::{Interpreter, explain};
use crate::games::trojan_war::position::{Clash, Stage, Step, Weapon};
use crate::games::trojan_war::rules::{
    CampaignChoice, Choice, Companion, Illegal, March, Mount, Posting,
};
use crate::games::trojan_war::{Board, God, HeroId, Side};

/// Why not, if the rules have a word for it.
type Judged<T = Choice> = Result<T, Option<Illegal>>;

/// `None` is the choice to do nothing.
pub fn allow(board: Board<'_>, side: Side, entry: Option<Entry>) -> Result<Choice, String> {
    let interpreter = Interpreter { board, side, hand: &possible(board, side) };
    let judged = match (&board.position.step, entry) {
        (_, Some(Entry::Play { god, hero })) => play(interpreter, god, &hero),
        (Step::Clash(clash), entry) => answer(board, clash, entry),
        (Step::Deploy(_) | Step::Council, None) => Err(None),
        (Step::Combat, None) => provided(interpreter.compelled_attack().is_none(), Choice::Proceed),
        (_, None) => Ok(Choice::Proceed),
        (_, Some(entry)) => act(board, side, entry),
    };
    judged.map_err(|illegal| match illegal {
        Some(illegal) => explain(board, &illegal).cause.trim_end_matches('.').into(),
        None => "the rules do not allow it at this point".into(),
    })
}

fn play(interpreter: Interpreter<'_>, god: God, hero: &str) -> Judged {
    let Interpreter { board, side, hand } = interpreter;
    let intervention = board.intervention(side, hand, god, named(board, hero)?)?;
    let shirks = god == God::Helpless && interpreter.compelled_attack().is_some();
    provided(!shirks, Choice::Intervene(intervention))
}

fn answer(board: Board<'_>, clash: &Clash, entry: Option<Entry>) -> Judged {
    match (clash.stage, entry) {
        (Stage::Defend, Some(Entry::Defend { hero })) => {
            let (hero, pair) = (named(board, &hero)?, board.pair(clash.attacker, clash.defender));
            provided(pair.is_some_and(|it| it.0 == hero || it.1 == hero), Choice::Defend(hero))
        }
        (Stage::Counterattack, Some(Entry::Counterattack)) => Ok(Choice::Counterattack),
        (Stage::DefenderRetreat | Stage::AttackerRetreat, Some(Entry::Retreat { path })) => {
            let withdrawal = board.withdrawals(clash).into_iter().find(|it| it.path() == path);
            withdrawal.map(Choice::Retreat).ok_or(None)
        }
        (Stage::DefenderRetreat | Stage::AttackerRetreat, None)
            if board.must_retreat(clash) && !board.withdrawals(clash).is_empty() =>
        {
            Err(Some(Illegal::MustRetreat(clash.subject())))
        }
        (Stage::Advance, Some(Entry::Advance { path })) => {
            let is_open = !path.is_empty() && board.advance_path(clash).starts_with(&path);
            provided(is_open, Choice::Advance(path))
        }
        (_, entry) => provided(entry.is_none(), Choice::Proceed),
    }
}

fn act(board: Board<'_>, side: Side, entry: Entry) -> Judged {
    let own = |name: &str| named(board, name).and_then(|it| provided(board.side(it) == side, it));
    match (&board.position.step, entry) {
        (Step::Deploy(_), Entry::Deploy { postings }) => {
            let mut allowed = Vec::new();
            for Place { hero, at, chariot } in postings {
                let mount = chariot.map(|rides| if rides { Mount::Chariot } else { Mount::Foot });
                let posting = match hero {
                    Some(hero) => Posting::Hero { hero: own(&hero)?, at, mount },
                    None => Posting::Chariot(at),
                };
                board.allow_posting(side, posting, &allowed)?;
                allowed.push(posting);
            }
            Ok(Choice::Deploy(board.deployment(side, &allowed)))
        }
        (Step::Movement, Entry::Move { hero, path, chariot, drives_on, with }) => {
            let companion = |CompanionEntry { hero, joins, leaves, dropped }| -> Judged<_> {
                Ok(Companion { hero: named(board, &hero)?, joins, leaves, dropped })
            };
            let march = March {
                hero: hero.as_deref().map(own).transpose()?,
                chariot,
                alights: path.len().checked_sub(drives_on.saturating_add(1)).ok_or(None)?,
                path,
                companion: with.map(companion).transpose()?,
            };
            board.allow_march(&march)?;
            Ok(Choice::March(march))
        }
        (Step::Movement, Entry::Drop { hero }) => {
            let body = board[own(&hero)?].carrying.ok_or(None)?;
            Ok(Choice::Drop(board.bearer(body)?))
        }
        (Step::Combat, Entry::Attack { attacker, defender, weapon }) => {
            let (attacker, defender) = (own(&attacker)?, named(board, &defender)?);
            let attack = board.attack(attacker, defender)?;
            let guided = (0..board.setup.special.len()).filter_map(|it| board.invocation(it).ok());
            let is_it = |choice: &Choice| match choice {
                Choice::Attack(it) => {
                    (it.attacker, it.defender, it.weapon) == (attacker, defender, weapon)
                }
                _ => false,
            };
            let is_hostile = board.side(defender) != side;
            let plain = (!matches!(weapon, Weapon::Guided(_))).then_some(Choice::Attack(attack));
            plain.into_iter().chain(guided).find(is_it).filter(|_| is_hostile).ok_or(None)
        }
        (Step::Combat, Entry::Invoke { rule }) if rule < board.setup.special.len() => {
            provided(board.invocation(rule)? == Choice::Invoke(rule), Choice::Invoke(rule))
        }
        (&Step::Omen { rule: offered, .. }, Entry::Invoke { rule }) => {
            provided(rule == offered, Choice::Invoke(rule))
        }
        (
            Step::AfterRally | Step::Movement | Step::Lull { .. } | Step::Combat,
            Entry::LiftMist { hero },
        ) => own(&hero).and_then(|hero| provided(board[hero].mist, Choice::LiftMist(hero))),
        (Step::Replacements(_), Entry::Enter { hero, at }) => {
            let hero = own(&hero)?;
            let may = board.entrants(side).contains(&hero) && board.entries(hero).contains(&at);
            provided(may, Choice::Enter(hero, at))
        }
        (Step::Council, Entry::Council { thief, fight_on }) => {
            let thief = thief.map(|hero| -> Judged<_> { Ok(board.allow_thief(own(&hero)?)?) });
            let counsel = CampaignChoice { thief: thief.transpose()?, fight_on };
            provided(fight_on || board.pending_horse().is_some(), Choice::Council(counsel))
        }
        _ => Err(None),
    }
}

fn named(board: Board<'_>, name: &str) -> Judged<HeroId> {
    board.setup.roster.called(name).ok_or(None)
}

fn provided<T>(is_allowed: bool, item: T) -> Judged<T> {
    if is_allowed { Ok(item) } else { Err(None) }
}
