//! The list of games. Everything above this file works on any of them by name.

use super::advice::{self, Checked, Signing};
use super::audit::{self, Docket};
use super::clerk::{Progress, Settings};
use super::correspondence::{self, Despatch};
use super::exchange::{self, Committed};
use super::handshake::{self, Offered};
use super::scenarios::Scenario;
use super::show::{self, Status};
use super::start::{self, Terms};
use super::study::{self, Summary, Trial, Trials};
use super::turn::{self, Autoplay};
use super::umpire::{self, Ruling};
use super::{Error, KeySource, Ledger, OrdersFile, Parcel, Result};
use crate::engine::{Answer, Bot, Narrator};
use crate::games::{GangWarfare, Hellenes, Iliad, TrojanWar};
use crate::orders::{Form, Vocabulary};
use crate::page::{Page, listed};
use crate::record::{Code, SignedOffer};
use crate::referee::{Keeper, Proof};

const GAMES: &[Rules] = &[
    Rules::of::<TrojanWar>(),
    Rules::of::<Iliad>(),
    Rules::of::<GangWarfare>(),
    Rules::of::<Hellenes>(),
    #[cfg(test)]
    Rules::of::<crate::referee::toy::Toy>(),
    #[cfg(test)]
    Rules::of::<crate::referee::toy::Toy<1, 3>>(),
];

/// Every command, made for one game's types.
pub struct Rules {
    name: &'static str,
    pub reference: fn() -> Page,
    pub describe: fn(&Scenario) -> Result<Summary>,
    pub scenario_odds: fn(&Scenario, &str) -> Result<Answer>,
    pub simulate: fn(&Scenario, &Trial<'_>) -> Result<Trials>,
    pub(super) start: fn(&Scenario, &Terms, &Settings) -> Result<Progress>,
    pub(super) offer: fn(&Scenario, &str, &Terms, &Settings) -> Result<Offered>,
    pub(super) join: fn(&SignedOffer, &Terms, &Settings) -> Result<Progress>,
    pub(super) accept: fn(&Ledger, &Parcel, &Settings) -> Result<Progress>,
    pub commit: fn(&Ledger, &OrdersFile, bool, &Settings) -> Result<Committed>,
    pub resign: fn(&Ledger, &Settings) -> Result<Progress>,
    pub turn: fn(&Ledger, &[OrdersFile], &Settings) -> Result<Progress>,
    pub autoplay: fn(&Ledger, &Autoplay<'_>, &Settings) -> Result<Progress>,
    pub umpire: fn(&Ledger, &Ruling, &Settings) -> Result<Progress>,
    pub check: fn(&Ledger, &OrdersFile, &KeySource) -> Result<Checked>,
    pub vocabulary: fn(&Ledger, &str) -> Result<Vocabulary>,
    pub sign: fn(&Ledger, &OrdersFile, &Signing) -> Result<String>,
    pub suggest: fn(&Ledger, &OrdersFile, &KeySource, Bot, u64) -> Result<String>,
    pub status: fn(&Ledger) -> Result<Status>,
    pub show: fn(&Ledger, Option<Code>, Option<&str>) -> Result<Answer>,
    pub odds: fn(&Ledger, &str) -> Result<Answer>,
    pub despatch: fn(&Ledger, &Keeper, u32, &str) -> Result<Despatch>,
    pub form: fn(&Ledger, &Keeper, &str) -> Result<Form>,
    pub(super) audit: fn(Docket) -> Result<Proof>,
}

impl Rules {
    pub(super) const fn of<G: Narrator>() -> Self {
        Self {
            name: G::NAME,
            reference: G::reference,
            describe: study::describe::<G>,
            scenario_odds: study::odds::<G>,
            simulate: study::simulate::<G>,
            start: start::found::<G>,
            offer: handshake::propose::<G>,
            join: handshake::answer::<G>,
            accept: exchange::receive::<G>,
            commit: exchange::commit::<G>,
            resign: exchange::resign::<G>,
            turn: turn::turn::<G>,
            autoplay: turn::autoplay::<G>,
            umpire: umpire::umpire::<G>,
            check: advice::check::<G>,
            vocabulary: advice::vocabulary::<G>,
            sign: advice::sign::<G>,
            suggest: advice::suggest::<G>,
            status: show::status::<G>,
            show: show::show::<G>,
            odds: show::odds::<G>,
            despatch: correspondence::despatch::<G>,
            form: correspondence::form::<G>,
            audit: audit::audit::<G>,
        }
    }

    pub fn named(name: &str) -> Result<&'static Self> {
        GAMES.iter().find(|rules| rules.name == name).ok_or_else(|| {
            let known = listed(GAMES.iter().map(|rules| rules.name), "and");
            Error::Usage(format!("This Herald has no game called \"{name}\". It has {known}."))
        })
    }
}
