//! The commands that only look: at a game, a scenario or the rules.

use std::io::IsTerminal;
use std::path::{Path, PathBuf};

use base64::prelude::{BASE64_STANDARD, Engine};
use chrono::{DateTime, Utc};
use clap::{Args, ValueEnum};
use serde_json::{Value, json};

use super::club;
use super::flags::KeeperKey;
use super::output::{Output, wrapped};
use super::summary::{next_steps, standing};
use super::values;
use crate::engine::Answer;
use crate::host::{self, Error, Ledger, Lobby, Result, Summary, scenarios};
use crate::page::Picture;
use crate::record::yaml;
use crate::{report, store};

#[derive(Args)]
pub struct ScenariosArgs {
    /// A built-in scenario's id, or a scenario file
    id: Option<String>,
    /// Write the scenario's files, or those of all, into this folder
    #[arg(long, value_name = "DIR")]
    export: Option<PathBuf>,
}

#[derive(Args)]
pub struct StatusArgs {
    /// A game's folder, one state file, or a folder of games
    game: PathBuf,
    #[command(flatten)]
    key: KeeperKey,
}

#[derive(Args)]
pub struct ShowArgs {
    /// A game's folder, or one state file
    game: PathBuf,
    /// A seat's code, to add what that seat alone may see
    #[arg(long)]
    code: Option<String>,
    /// [default: by the ending of --out, or else text]
    #[arg(long, value_enum, ignore_case = true)]
    format: Option<Format>,
    /// Write to this file
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Show where this piece can go and what it can do
    #[arg(long, value_name = "NAME")]
    piece: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Format {
    Text,
    Json,
    Svg,
    Png,
    Html,
}

#[derive(Args)]
pub struct OddsArgs {
    /// A game's folder, a state file, or a scenario
    #[arg(value_name = "GAME-OR-SCENARIO")]
    source: String,
    /// Who attacks whom
    #[arg(required = true)]
    words: Vec<String>,
}

#[derive(Args)]
pub struct RulesArgs {
    /// The game, such as trojan-war
    #[arg(value_name = "GAME-NAME")]
    name: String,
}

pub fn status(args: StatusArgs, now: DateTime<Utc>) -> Result<Output> {
    if let Some(found) = host::folder_of_games(&args.game) {
        return Ok(club::status(&found, &args.key.into(), now));
    }
    if host::find_games(&args.game).is_ok_and(|found| found.games.is_empty()) {
        let (lobby, game) = (Lobby::read(&args.game)?, args.game.display());
        let row = club::lobby_row(&lobby);
        return Ok(Output::lines(row.json, [format!("{game} is {}.", row.text)]));
    }
    let ledger = Ledger::open(&args.game)?;
    let status = host::status(&ledger)?;
    let mut lines = vec![format!("{}, turn {} ({})", status.game, status.turn, status.progress)];
    lines.extend(standing(&status, now));
    lines.extend(status.notices.iter().map(|notice| wrapped("Notice: ", &notice.text)));
    if !status.vacant.is_empty() && !status.over {
        lines.push(format!("Vacant: {}", status.vacant.join(", ")));
    }
    lines.push(format!("Hash: {}", status.hash));
    let forms = status.awaiting.iter().map(|seat| status.form(seat)).filter(|form| form.exists());
    lines.extend(forms.map(|form| format!("Form: {}", form.display())));
    lines.extend(next_steps(&status));
    Ok(Output::lines(club::status_json(&status, now), lines))
}

pub fn show(args: &ShowArgs, json: bool) -> Result<Output> {
    let ledger = Ledger::open(&args.game)?;
    let code = args.code.as_deref().map(values::code).transpose()?;
    let (answer, pictures) = host::show(&ledger, code, args.piece.as_deref())?;
    let ending =
        args.out.as_ref().and_then(|path| Format::from_str(path.extension()?.to_str()?, true).ok());
    let format = args.format.or(ending).unwrap_or(if json { Format::Json } else { Format::Text });
    match &args.out {
        Some(path) => Output::saved(path, &render(&answer, &pictures, format)?),
        None if format == Format::Png && (json || std::io::stdout().is_terminal()) => {
            Err(Error::Usage("A PNG needs a file. Add: --out map.png".into()))
        }
        None if format == Format::Json => {
            Ok(Output::new(&answer.data, render(&answer, &pictures, format)?))
        }
        None => {
            let bytes = render(&answer, &pictures, format)?;
            Ok(Output::new(json!({ "text": String::from_utf8_lossy(&bytes) }), bytes))
        }
    }
}

fn render(answer: &Answer, pictures: &[Picture], format: Format) -> Result<Vec<u8>> {
    let undrawn = || Error::Usage("There is no picture of that. Use --format text.".into());
    let drawing = answer.drawing.as_ref();
    Ok(match format {
        Format::Text => report::text(&answer.page).into(),
        Format::Json => format!("{:#}\n", answer.data).into(),
        Format::Svg => report::svg(drawing.ok_or_else(undrawn)?).into(),
        Format::Png => report::png(drawing.ok_or_else(undrawn)?)?,
        Format::Html => {
            let pngs = report::Studio::default().pngs(pictures, 0)?;
            let source = |name: &str| {
                let png = pngs.iter().find(|png| png.name == name)?;
                Some(format!("data:image/png;base64,{}", BASE64_STANDARD.encode(&png.file)))
            };
            report::html(&answer.page, &source).into()
        }
    })
}

pub fn odds(args: &OddsArgs) -> Result<Output> {
    let (path, question) = (Path::new(&args.source), args.words.join(" "));
    let document = store::read(path).ok().and_then(|file| yaml::read(&file).ok());
    let answer = if path.is_dir() || document.is_some_and(|it| it.get("signature").is_some()) {
        let ledger = Ledger::open(path)?;
        host::odds(&ledger, &question)?
    } else {
        let scenario = scenarios::load(&args.source)?;
        host::scenario_odds(&scenario, &question)?
    };
    Ok(Output::new(answer.data, report::text(&answer.page)))
}

pub fn rules(args: &RulesArgs) -> Result<Output> {
    let name = args.name.split('/').next().unwrap_or_default().to_lowercase();
    let text = report::text(&host::rules(&name)?.reference());
    Ok(Output::new(json!({"rules": name, "text": text}), text))
}

pub fn scenarios(args: &ScenariosArgs) -> Result<Output> {
    if let Some(folder) = &args.export {
        let paths = scenarios::export(args.id.as_deref(), folder)?;
        let paths: Vec<String> = paths.iter().map(|path| path.display().to_string()).collect();
        let wrote = paths.iter().map(|path| format!("Wrote {path}"));
        let next = "\nEdit them, then start a game from a scenario's file: herald new FILE DIR";
        return Ok(Output::lines(json!({ "written": paths }), wrote.chain([next.into()])));
    }
    if let Some(id) = &args.id {
        let (mut json, summary) = summary(id)?;
        let text = report::text(&summary.briefing);
        json["text"] = text.as_str().into();
        return Ok(Output::lines(json, [text, format!("To play it: herald new {id} DIR")]));
    }
    let (mut list, mut lines) = (Vec::new(), Vec::new());
    for id in scenarios::ids() {
        let (json, Summary { seats, briefing }) = summary(id)?;
        lines.push(format!("{id:<21} {} ({})", briefing.title, seats.join(", ")));
        list.push(json);
    }
    lines.push("\nTo read about one: herald scenarios ID".into());
    Ok(Output::lines(list, lines))
}

fn summary(id: &str) -> Result<(Value, Summary)> {
    let scenario = scenarios::load(id)?;
    let summary = host::describe(&scenario)?;
    let (seats, title) = (&summary.seats, &summary.briefing.title);
    Ok((json!({"id": id, "rules": scenario.rules, "seats": seats, "title": title}), summary))
}
