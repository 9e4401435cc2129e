//! A static site: the list of games, and for each its story, its replays, its record and its seats'
//! boards. Nothing on it is secret, or readable without a key from a report.

use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::data::{Board, Delivery};
use super::document::client_digest;
use crate::dice::sha256;
use crate::host::{self, Error, KeySource, Ledger, Lobby, Result, Scope, Site, Status};
use crate::page::{Block, Page, listed};
use crate::record::Signed;
use crate::referee::{Audience, Keeper, when};
use crate::report::{self, Mailbox};
use crate::store::{self, FileError};

const INDEX: &str = "index.html";
const RECORD: &str = "record.yaml";
const STAMP: &str = "written.json";

/// What came of writing a site.
#[derive(Default, Serialize)]
pub struct Published {
    /// Each game's folder on the site.
    pub games: Vec<String>,
    pub written: Vec<PathBuf>,
    /// Games that have no seats' boards, for want of their key.
    pub keyless: Vec<PathBuf>,
    /// Games that could not be written, each with the cause.
    pub failed: Vec<(PathBuf, String)>,
}

/// What a game's pages were made from. It is written last, so a run that is cut short is redone.
#[derive(PartialEq, Serialize, Deserialize)]
struct Stamp {
    herald: String,
    turn: u32,
    hash: String,
    notices: usize,
    /// Tells, without showing it, whether the seats' boards or the address in them have changed.
    seats: String,
}

/// `reply_to` is for the games that name no address of their own.
pub fn write_site(
    games: &Path,
    out: &Path,
    key: &KeySource,
    reply_to: Option<&Mailbox>,
) -> Result<Published> {
    let found = host::find_games(games)?;
    fs::create_dir_all(out).map_err(FileError::on("create", out))?;
    let real = |path: &Path| path.canonicalize().map_err(FileError::on("read", path));
    let root = real(out)?;
    if let Some(game) = found
        .games
        .iter()
        .chain(&found.lobbies)
        .find(|game| real(game).is_ok_and(|it| it.starts_with(&root)))
    {
        return Err(Error::Usage(format!(
            "{} holds the game {}, whose key and private reports must never be published. Name \
             another folder for the site.",
            out.display(),
            game.display()
        )));
    }
    let mut writer = Writer { out, key, reply_to, published: Published::default() };
    let unreadable = found.unreadable.into_iter().map(|path| (path, "It cannot be read.".into()));
    writer.published.failed.extend(unreadable);
    let mut entries = Vec::new();
    for game in found.games {
        match writer.game(&game) {
            Ok(entry) => entries.push(entry),
            Err(error) => writer.published.failed.push((game, error.to_string())),
        }
    }
    for lobby in found.lobbies {
        match Lobby::read(&lobby) {
            Ok(lobby) => entries.push((false, invitation(&lobby))),
            Err(error) => writer.published.failed.push((lobby, error.to_string())),
        }
    }
    entries.sort_by_key(|(is_over, _)| *is_over);
    let blocks = entries.into_iter().flat_map(|(_, blocks)| blocks).collect();
    let subtitle =
        "Wargames played by mail. A player's own board opens from a link in their report.";
    let index = Page { title: "The games".into(), subtitle: subtitle.into(), blocks };
    writer.put(out.join(INDEX), &report::html(&index, &|_| None))?;
    Ok(writer.published)
}

struct Writer<'a> {
    out: &'a Path,
    key: &'a KeySource,
    reply_to: Option<&'a Mailbox>,
    published: Published,
}

impl Writer<'_> {
    /// Brings a game's pages up to date. Gives whether it is over, and its entry in the list.
    fn game(&mut self, path: &Path) -> Result<(bool, Vec<Block>)> {
        let ledger = Ledger::open(path)?;
        let (state, status, name) =
            (&ledger.state, host::status(&ledger)?, Site::folder(&ledger.state));
        let (keeper, folder) =
            (ledger.keeper(&ledger.key_among(self.key)?.into())?, self.out.join(&name));
        self.published.keyless.extend(keeper.is_none().then(|| path.into()));
        let post = keeper.as_ref().map(|keeper| keeper.post(state)).transpose()?;
        let to = post.and_then(|post| post.from?.parse().ok()).or_else(|| self.reply_to.cloned());
        let seats = Vec::from_iter(keeper.iter().flat_map(|keeper| seats(keeper, state)));
        let stamp = Stamp {
            herald: format!("{} {:.16}", env!("CARGO_PKG_VERSION"), client_digest()),
            turn: state.turn,
            hash: state.hash().into(),
            notices: status.notices.len(),
            seats: sha256(format!("{seats:?} {to:?}")),
        };
        let old = store::read(&folder.join(STAMP)).ok();
        let old = old.and_then(|file| serde_json::from_slice::<Stamp>(&file).ok());
        let turns = ledger.folder.turns()?;
        let pages = turns.iter().map(|&turn| Site::turn_page(turn));
        let pages = pages.chain(seats.iter().map(|(seat, _)| Site::seat_page(seat)));
        let mut pages = pages.chain([INDEX, RECORD].map(String::from));

        if old.as_ref() != Some(&stamp) || !pages.all(|page| folder.join(page).exists()) {
            fs::create_dir_all(&folder).map_err(FileError::on("create", &folder))?;
            let holds = |old: &Stamp| {
                let then = ledger.at(old.turn).ok().flatten();
                old.herald == stamp.herald && then.is_some_and(|then| then.hash() == old.hash)
            };
            let settled = old.filter(holds).map_or(0, |old| old.turn);
            self.history(&ledger, &status, &folder, settled)?;
            if let Some(keeper) = &keeper {
                for (seat, key) in &seats {
                    let board = Board::new(&ledger, Audience::Seat(seat, keeper), Scope::Unread)?;
                    let board =
                        board.delivering(Delivery::Mail(to.clone())).linking(vec![story_link()]);
                    self.put(folder.join(Site::seat_page(seat)), &board.sealed_page(*key))?;
                }
            }
            self.put(folder.join(STAMP), &serde_json::json!(stamp).to_string())?;
        }
        let entry = vec![
            Block::Heading(status.game.clone()),
            Block::Aside(format!("{}, turn {} ({})", status.rules, status.turn, status.progress)),
            Block::Paragraph(standing(state, &status.awaiting, &status)),
            Block::Link { text: format!("Follow {}", status.game), url: format!("{name}/{INDEX}") },
        ];
        self.published.games.push(name);
        Ok((status.over, entry))
    }

    /// The public pages. A turn before the `settled` one keeps the page that it has.
    fn history(
        &mut self,
        ledger: &Ledger,
        status: &Status,
        folder: &Path,
        settled: u32,
    ) -> Result<()> {
        let (turns, mut story) = (ledger.folder.turns()?, Vec::new());
        for (index, &turn) in turns.iter().enumerate() {
            let Some(state) = ledger.at(turn)? else { continue };
            let ((headline, highlights), page) = (host::chapter(&state)?, Site::turn_page(turn));
            story.push(Block::Subheading(format!("Turn {turn}: {headline}")));
            let echo = Block::Paragraph(format!("{headline}."));
            story.extend(highlights.into_iter().filter(|block| *block != echo));
            story.push(Block::Link { text: format!("Watch turn {turn}"), url: page.clone() });
            if turn >= settled || !folder.join(&page).exists() {
                let link = |text: &str, turn: &u32| (text.to_owned(), Site::turn_page(*turn));
                let before = turns[..index].last().map(|turn| link("Turn before", turn));
                let after = turns.get(index + 1).map(|turn| link("Next turn", turn));
                let links = before.into_iter().chain([story_link()]).chain(after).collect();
                let then = Ledger { folder: ledger.folder.clone(), state };
                let board = Board::new(&then, Audience::Spectators, Scope::OneTurn)?;
                self.put(folder.join(page), &board.linking(links).page())?;
            }
        }
        let mut blocks = vec![
            Block::Notice(standing(&ledger.state, &ledger.state.awaiting, status)),
            Block::Link { text: "Watch the newest turn".into(), url: Site::turn_page(status.turn) },
            Block::Heading("The story".into()),
        ];
        blocks.extend(story);
        blocks.extend([
            Block::Heading("The record".into()),
            Block::Paragraph(format!(
                "Every turn is signed, and anyone can check its dice. Download the record, and run: \
                 herald verify {RECORD}"
            )),
            Block::Link { text: "Download the record".into(), url: RECORD.into() },
            Block::Aside(format!("State hash: {}", status.hash)),
            Block::Aside(format!("Signed by: {}", status.fingerprint)),
            Block::Link { text: "All the games".into(), url: format!("../{INDEX}") },
        ]);
        let subtitle = format!("{}, turn {} ({})", status.rules, status.turn, status.progress);
        let page = Page { title: status.game.clone(), subtitle, blocks };
        self.put(folder.join(INDEX), &report::html(&page, &|_| None))?;
        self.put(folder.join(RECORD), &host::export_text(ledger.folder.path())?)
    }

    /// A file that is already right is left alone.
    fn put(&mut self, path: PathBuf, text: &str) -> Result<()> {
        if fs::read(&path).ok().as_deref() != Some(text.as_bytes()) {
            store::write(&path, text.as_bytes())?;
            self.published.written.push(path);
        }
        Ok(())
    }
}

/// The seats that get reports from this keeper, each with the key of its board.
fn seats<'a>(
    keeper: &'a Keeper,
    state: &'a Signed,
) -> impl Iterator<Item = (&'a String, [u8; 16])> {
    let seats =
        state.seats.keys().filter(|seat| keeper.keeps(state, seat) && state.reports_to(seat));
    seats.map(|seat| (seat, keeper.code(state, seat).board_key(state.hash())))
}

fn invitation(Lobby { game, title, vacant, .. }: &Lobby) -> Vec<Block> {
    let call = format!(
        "Open, with room for {}. To play, mail the club: join {game}",
        listed(vacant, "and")
    );
    vec![Block::Heading(game.clone()), Block::Aside(title.clone()), Block::Paragraph(call)]
}

fn story_link() -> (String, String) {
    ("The whole story".into(), INDEX.into())
}

/// How the game ended, or by when these `seats` are awaited.
fn standing(state: &Signed, seats: &[String], status: &Status) -> String {
    let names = |seats: &[String]| {
        let name = |seat: &String| match state.seats.get(seat).and_then(|it| it.name.as_ref()) {
            Some(name) => format!("{name} ({seat})"),
            None => seat.clone(),
        };
        listed(seats.iter().map(name), "and")
    };
    match (status.over, &status.winners[..]) {
        (true, []) => "The game is over. It is a draw.".into(),
        (true, winners) => format!("The game is over. Victory goes to {}.", names(winners)),
        (false, _) if status.paused => format!("Paused, and waiting for {}.", names(seats)),
        (false, _) => {
            let by = status.deadline.map(|deadline| format!(", by {}", when(deadline)));
            format!("Waiting for {}{}.", names(seats), by.unwrap_or_default())
        }
    }
}
