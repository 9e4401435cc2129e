//! Beginning a game with no umpire: one player's offer, and the other's turn 0.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::Serialize;

use super::files::{MailToOpponent, SignedFiles};
use crate::host::folder::ledger::{newest, random};
use crate::host::folder::locked::LockedGame;
use crate::host::games::{check_revision, referee_for, referee_of, rules, seat_among};
use crate::host::start::seat_players;
use crate::host::{Error, KeySource, Player, Progress, Result, Settings, Terms, scenarios};
use crate::page::Block;
use crate::record::{Document, Failure, Key, Occupant, Signed, SignedOffer};
use crate::referee::{Audit, Evidence, Keeper, Post, Referee};
use crate::store::{self, Folder, Writer};

/// An offer that is ready to be sent.
#[derive(Debug, Serialize)]
pub struct Offered {
    pub game: String,
    pub seat: String,
    pub fingerprint: String,
    pub offer: PathBuf,
    pub mail: PathBuf,
    pub key: PathBuf,
}

/// An offer that has been answered.
#[derive(Debug, Serialize)]
pub struct Joined {
    #[serde(flatten)]
    pub progress: Progress,
    /// The built-in scenario that was offered, or `None` for one of the opponent's own making.
    pub scenario: Option<&'static str>,
}

/// Proposes a game of the scenario with this id or in this file, in which `seat` is one's own.
pub fn offer(scenario: &str, seat: &str, terms: &Terms, settings: &Settings) -> Result<Offered> {
    let scenario = &scenarios::load(scenario)?;
    let referee = referee_for(scenario)?;
    check_rules(&referee)?;
    let seat = &referee.seats()[seat_among(referee.seats(), seat)?];
    let (seats, post) = own_post(&referee, seat, terms)?;
    let charter = terms.charter(scenario, seats, post.clone())?;
    let folder = Folder::new(&terms.folder);
    let writer = Writer::lock(&folder)?;
    let is_same = |it: &SignedOffer| it.seat == *seat && it.scenario == charter.scenario;
    let offer = match unposted(&folder)?.filter(is_same) {
        Some(offer) => offer,
        None => {
            let key = fresh_key(&writer, settings)?;
            let keeper = Keeper::named(seat, &key, &charter.id);
            let offer = referee.offer(&keeper, charter, settings.now)?;
            writer.propose_key(&key.text())?;
            writer.keep(&folder.offer_file(), offer.file())?;
            offer
        }
    };
    writer.confirm_key()?;
    let fingerprint = offer.stake.keeper.key.fingerprint();
    let terms = format!(
        "I would play {seat} in {}: {}. My fingerprint is {fingerprint}.",
        referee.rules.title,
        referee.scenario.briefing().title
    );
    let mail = MailToOpponent {
        game: &offer.game,
        id: &offer.id,
        title: "An offer of a game with no umpire".into(),
        command: format!("herald join MAIL {}", offer.game),
        details: vec![Block::Paragraph(terms)],
        files: vec![(Folder::OFFER.into(), offer.file().into())],
    };
    writer.post(Some(&mail.mail(&post, settings.now)))?;
    Ok(Offered {
        game: offer.game.clone(),
        seat: seat.clone(),
        fingerprint,
        offer: folder.offer_file(),
        mail: folder.outgoing_file(),
        key: folder.player_key_file(),
    })
}

/// The folder's offer, if a run was cut short before it wrote the mail.
fn unposted(folder: &Folder) -> Result<Option<SignedOffer>> {
    if folder.outgoing_file().exists() || !folder.turns()?.is_empty() {
        return Ok(None);
    }
    own_offer(folder)
}

pub(in crate::host) fn own_offer(folder: &Folder) -> Result<Option<SignedOffer>> {
    let path = folder.offer_file();
    let file = path.exists().then(|| store::read(&path)).transpose()?;
    Ok(match file.map(Document::read).transpose()? {
        Some(Document::Offer(offer)) => Some(*offer),
        _ => None,
    })
}

/// Answers the offer in `received`. Only the folder, the players and the zones of `terms` count.
///
/// The key must be a new one. The offer chooses the game's id, and by repeating an old id it could
/// make an old key derive a secret that has already been opened.
pub fn join(received: SignedFiles, mut terms: Terms, settings: &Settings) -> Result<Joined> {
    let SignedFiles { offer: Some(offer), envelope: (sender, recipient), .. } = received else {
        let advice = "Name the first mail from your opponent, or the offer.yaml attached to it.";
        return Err(Error::Usage(format!("That is not an offer. {advice}")));
    };
    let is_named = |(seat, _): &(String, Player)| seat.eq_ignore_ascii_case(&offer.seat);
    if let Some(sender) = sender.filter(|_| !terms.players.iter().any(is_named)) {
        terms.players.push((offer.seat.clone(), Player::Addressed(sender)));
    }
    terms.from = terms.from.or(recipient);
    let progress = answer(&offer, &terms, settings)?;
    Ok(Joined { progress, scenario: scenarios::identify(&offer.scenario) })
}

fn answer(offer: &SignedOffer, terms: &Terms, settings: &Settings) -> Result<Progress> {
    let rules = rules(&offer.rules)?;
    check_revision(rules.info(), offer.revision)?;
    if offer.revision < rules.info().revision {
        let advice = "Ask your opponent to install a newer Herald, and to offer again.";
        return Err(Error::Usage(format!("The offer is under older rules. {advice}")));
    }
    let flawed = |cause: String| Failure::new(None, "offer", cause);
    let referee = Referee::new(rules, &offer.scenario).map_err(|flaw| flawed(flaw.to_string()))?;
    check_rules(&referee)?;
    let others = Vec::from_iter(referee.seats().iter().filter(|&seat| *seat != offer.seat));
    let [seat] = others[..] else { return Err(flawed("it names no seat".into()).into()) };
    let (mut seats, post) = own_post(&referee, seat, terms)?;
    let name = seats.remove(seat).and_then(|occupant| occupant.name);

    let writer = Writer::lock(&Folder::new(&terms.folder))?;
    let earlier = earlier_answer(writer.folder(), offer, seat)?;
    let is_new = earlier.is_none();
    let (keeper, state) = match earlier {
        Some(answered) => answered,
        None => {
            let key = fresh_key(&writer, settings)?;
            let keeper = Keeper::named(seat, &key, &offer.id);
            let departures = scenarios::chief_departures(&offer.scenario);
            let state = referee.join(&keeper, offer, name, post, departures, settings.now)?;
            // Whatever is wrong with an honest answer came with the offer.
            Audit::begin(rules, state.clone(), Evidence::default()).map_err(|failure| {
                let Failure { field, cause, .. } = failure;
                flawed(format!(
                    "no sound turn 0 can be made of it ({field}: {cause}); ask for another"
                ))
            })?;
            writer.propose_key(&key.text())?;
            (keeper, state)
        }
    };
    let referee = referee_of(&state)?;
    let mut game = LockedGame::new(&referee, &keeper, settings, writer, state.clone());
    if is_new {
        game.publish(state)?;
    }
    game.writer.confirm_key()?;
    game.write_back()?;
    game.finish(Vec::new(), Vec::new())
}

/// The folder's keeper and turn 0, if that is its only turn and answers this very offer.
fn earlier_answer(
    folder: &Folder,
    offer: &SignedOffer,
    seat: &str,
) -> Result<Option<(Keeper, Signed)>> {
    let answers = |state: &Signed| state.by() == seat && state.offer == Some(offer.counterfoil());
    let Some(state) = newest(folder)?.filter(answers) else { return Ok(None) };
    let key = KeySource::default().find(Some(&folder.player_key_file()))?;
    Ok(key.map(|key| Keeper::of(&key, &state)).transpose()?.map(|keeper| (keeper, state)))
}

fn check_rules(referee: &Referee) -> Result<()> {
    if referee.rules.is_open && referee.seats().len() == 2 {
        return Ok(());
    }
    Err(Error::Usage(format!(
        "{} needs an umpire. Leave out --as, or choose a scenario of trojan-war.",
        referee.rules.title
    )))
}

/// The occupants, and the post of a keeper who writes from `seat` to the other.
fn own_post(
    referee: &Referee,
    seat: &str,
    terms: &Terms,
) -> Result<(BTreeMap<String, Occupant>, Post)> {
    let (seats, mut post) = seat_players(referee.seats(), terms)?;
    post.from = post.addresses.remove(seat).or(post.from);
    Ok((seats, post))
}

/// A key for a folder that no game has used: the one that is named, or else a new one.
fn fresh_key(writer: &Writer, settings: &Settings) -> Result<Key> {
    let folder = writer.folder();
    let is_offered = folder.player_key_file().exists() && folder.offer_file().exists();
    if writer.has_player_key() || is_offered || !folder.turns()?.is_empty() {
        let path = folder.path().display();
        return Err(Error::Usage(format!("{path} already holds a game or a key. Name another.")));
    }
    settings.key.find(None)?.map_or_else(|| random().map(Key::new), Ok)
}
