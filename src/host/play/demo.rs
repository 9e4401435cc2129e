//! The example game, played from the orders that ship with Herald.

use std::path::Path;

use super::turn::turn;
use crate::host::folder::ledger::newest;
use crate::host::folder::papers;
use crate::host::{
    Error, Inquiry, KeySource, Ledger, OrdersFile, Progress, Result, Settings, Terms, start, verify,
};
use crate::record::Key;
use crate::referee::Proof;
use crate::store::{self, Folder, Writer};

const SCENARIO: &str = "trojan-war/1";
const NAME: &str = "example";
/// With the key, the id fixes the dice, which keeps the shipped orders legal.
const ID: [u8; 16] = *b"Herald's example";
const KEY: &str = include_str!("../../../turn_files/example/example.key");

macro_rules! shipped {
    ($($name:literal),* $(,)?) => {
        &[$(($name, include_str!(concat!("../../../turn_files/example/orders/", $name)))),*]
    };
}

const ORDERS: &[(&str, &str)] = shipped![
    "01-greeks.yaml",
    "02-trojans.yaml",
    "03-greeks.yaml",
    "04-trojans.yaml",
    "05-greeks.yaml",
    "06-trojans.yaml",
    "07-greeks.yaml",
];

pub struct Demo {
    /// Every turn that this run made, and how the game stands after the last.
    pub progress: Progress,
    /// The newest report of a seat that is awaited.
    pub report: String,
    pub proof: Proof,
}

/// Plays the example in `path`. Run again, it finds its turns already made and changes nothing.
pub fn demo(path: &Path, settings: &Settings) -> Result<Demo> {
    let key = KeySource { file: None, text: Some(KEY.into()) };
    let settings = &Settings { key: key.clone(), ..settings.clone() };
    let folder = Folder::new(path);

    let mut progress = match claim(&folder)? {
        Some(ledger) => turn(&ledger, &[], settings)?,
        None => {
            let (name, id) = (Some(NAME.into()), Some(ID));
            start(SCENARIO, &Terms { folder: path.into(), name, id, ..Terms::default() }, settings)?
        }
    };
    for (name, text) in ORDERS {
        let ledger = Ledger::open(path)?;
        let mut next = turn(&ledger, &[OrdersFile::new(*name, text.as_bytes())], settings)?;
        next.played.splice(..0, progress.played);
        progress = next;
    }

    let status = &progress.status;
    let reports = status
        .awaiting
        .first()
        .map_or(folder.turn(status.turn), |seat| folder.private(status.turn, seat));
    let report = String::from_utf8_lossy(&store::read(&reports.join(papers::TEXT))?).into();
    let proof = verify(Inquiry { paths: vec![path.into()], key, ..Inquiry::default() })?;
    Ok(Demo { progress, report, proof })
}

/// Puts the example's key in a folder that holds no other game or key, and opens any earlier run.
fn claim(folder: &Folder) -> Result<Option<Ledger>> {
    let writer = Writer::lock(folder)?;
    let (state, key) = (newest(folder)?, KeySource::default().find(Some(&folder.key_file()))?);
    let example = Key::read(KEY).map(|key| key.public());
    if state.as_ref().is_some_and(|state| state.id != hex::encode(ID))
        || key.as_ref().is_some_and(|key| Some(key.public()) != example)
    {
        let path = folder.path().display();
        return Err(Error::Usage(format!("{path} belongs to another game. Name another folder.")));
    }
    if key.is_none() {
        writer.keep_key(&folder.key_file(), KEY)?;
    }
    Ok(state.map(|state| Ledger { folder: folder.clone(), state }))
}
