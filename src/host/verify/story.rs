//! Checking the text of a report, which nobody signs, against the states that came with it.
//!
//! The report is written again from them, and each version of the mail's body must hold all of
//! its words, in order, with others only where the keeper's private post or a receipt would go.

use std::collections::{BTreeMap, BTreeSet};

use mail_parser::decoders::html::html_to_text;

use super::mail::{Body, Mail};
use super::source::MailPlace;
use crate::host::Result;
use crate::host::games::referee_of;
use crate::page::{Block, Page, counted};
use crate::record::{Document, Failure, Signed, State};
use crate::referee::{
    Audience, Audit, Backstory, Doubt, Proof, Report, UNSEEN, WRITTEN_BY, turns, when,
};
use crate::report;

/// Of the words that a failure quotes.
const QUOTED: usize = 8;

/// What has come of the reports so far.
#[derive(Default)]
pub struct Stories {
    checked: usize,
    /// The turns, by the reason.
    unchecked: BTreeMap<&'static str, BTreeSet<u32>>,
}

impl Stories {
    /// Call it once `audit` has taken every state. A mail of another game is passed over.
    pub fn check(&mut self, place: &MailPlace, audit: &Audit) -> Result<()> {
        let mail = place.read()?;
        let Some((backstory, state)) = told_states(&mail).filter(|(_, it)| audit.covers(it)) else {
            return Ok(());
        };
        let bodies = Vec::from_iter(mail.bodies.iter().map(Body::words));
        let says = |text: &str| bodies.iter().any(|body| find(body, &words(text)).is_some());
        let referee = referee_of(&state)?;
        let is_addressed = |seat: &&String| says(&referee.address(&state, Some(seat)));
        let pages = state.seats.keys().filter(is_addressed).filter_map(|seat| {
            let code = |state: &State| audit.code(state, seat);
            referee.report(&backstory, &state, Audience::Audited(seat, &code)).ok()
        });
        let pages = Vec::from_iter(pages.map(|report| with_gaps(report, &state)));

        let reason = if !mail.is_heralds {
            "the mail is not as Herald sent it. Forward a report as an attachment."
        } else if !says(WRITTEN_BY) {
            "another version of Herald wrote it, whose wording may differ."
        } else if pages.is_empty() {
            "no code at hand opens its reader's view. Give the newest with --code."
        } else {
            let mut faults =
                pages.iter().map(|page| bodies.iter().find_map(|it| discrepancy(page, it)));
            if let Some(fault) =
                faults.clone().next().flatten().filter(|_| faults.all(|it| it.is_some()))
            {
                let cause = format!(
                    "{fault} ({}). The state is what counts: ask the umpire why the mail differs",
                    place.path.display()
                );
                return Err(Failure::new(state.turn, Failure::REPORT, cause).into());
            }
            self.checked += 1;
            return Ok(());
        };
        self.unchecked.entry(reason).or_default().insert(state.turn);
        Ok(())
    }

    pub fn add_to(self, proof: &mut Proof) {
        proof.reports = self.checked;
        if self.checked > 0 {
            let reports = counted(self.checked, "report says", "reports say");
            proof.proved.push(format!("{reports}, word for word, what the signed states give."));
            let rest = "The reports' pictures, and what no state gives them: receipts, private \
                        press, and whatever stands before or after them in a mail.";
            proof.limits.push(rest.into());
        } else if self.unchecked.is_empty() {
            let none = "That any report tells the story truly: only states were checked. To check \
                        a report's text, give its mail.";
            proof.limits.push(none.into());
        }
        proof.not_proved.extend(self.unchecked.into_iter().map(|(reason, which)| {
            let subject = format!("the report's text for {}", turns(&Vec::from_iter(which)));
            Doubt::new(subject, format!("only the attached state was checked, because {reason}"))
        }));
    }
}

/// The state that a mail reports, and the rest that it tells. Two keepers mail no reports.
fn told_states(mail: &Mail) -> Option<(Backstory, Signed)> {
    let mut backstory = Backstory::default();
    for file in &mail.signed {
        match Document::read(file.clone()).ok()? {
            Document::State(state) => backstory.untold.push(*state),
            Document::Notice(notice) => backstory.notices.push(*notice),
            _ => {}
        }
    }
    backstory.untold.sort_by_key(|state| state.turn);
    let state = backstory.untold.pop().filter(|state| !state.has_two_keepers())?;
    Some((backstory, state))
}

/// The page with gaps for the reader's own time of day, for a receipt, for the two buttons, and
/// for the pictures that a mail may have no room for.
fn with_gaps(Report { mut page, receipt_at, .. }: Report, state: &State) -> Page {
    let gap = || Block::Paragraph(UNSEEN.into());
    if let Some(at) = page.blocks.iter().position(|it| matches!(it, Block::Suggestion(_))) {
        page.blocks.insert(at + 1, gap());
    }
    page.blocks.insert(receipt_at, gap());
    for block in &mut page.blocks {
        if matches!(block, Block::Picture { diagram, .. } if diagram.is_empty()) {
            *block = gap();
        }
    }
    if let Some(Block::Notice(call)) =
        page.blocks.iter_mut().find(|it| matches!(it, Block::Notice(_)))
    {
        if let Some(deadline) = state.deadline {
            *call = call.replace(&when(deadline), UNSEEN);
        }
        *call += &format!(" {UNSEEN}");
    }
    page
}

/// Where a body departs from the page. A mail server may have made its plain text from its HTML.
fn discrepancy(page: &Page, body: &[String]) -> Option<String> {
    let pictured = report::html(page, &|_| Some(String::new()));
    let versions = [
        Body::Plain(report::text(page)),
        Body::Html(pictured.replace("<img", &format!("{UNSEEN}<img"))),
        Body::Html(report::html(page, &|_| None)),
    ];
    let faults = versions.iter().map(|version| departure(&version.words(), body));
    let (_, fault) = faults.collect::<Option<Vec<_>>>()?.into_iter().max()?;
    Some(fault)
}

/// How far `body` agrees with `expected`, and how it then differs.
fn departure(expected: &[String], body: &[String]) -> Option<(usize, String)> {
    let mut at = 0;
    for run in expected.split(|word| word == UNSEEN) {
        if let Some(found) = find(&body[at..], run) {
            at += found + run.len();
            continue;
        }
        let agreed =
            |start: usize| body[start..].iter().zip(run).take_while(|(a, b)| a == b).count();
        let start = (at..=body.len()).rev().max_by_key(|&start| agreed(start)).unwrap_or(at);
        let (length, from) = (agreed(start), agreed(start).saturating_sub(2));
        let quote = |words: &[String]| {
            Vec::from_iter(words.iter().skip(from).take(QUOTED).cloned()).join(" ")
        };
        let fault = format!(
            "it says \"{}\" where its state gives \"{}\"",
            quote(&body[start..]),
            quote(run)
        );
        return Some((start + length, fault));
    }
    None
}

fn find(body: &[String], run: &[String]) -> Option<usize> {
    if run.is_empty() { Some(0) } else { body.windows(run.len()).position(|words| words == run) }
}

impl Body {
    fn words(&self) -> Vec<String> {
        match self {
            Self::Plain(text) => words(text),
            Self::Html(html) => words(&html_to_text(&html.replace('<', " <"))),
        }
    }
}

/// Without case, marks and line breaks, and without links, which mail servers rewrite.
fn words(text: &str) -> Vec<String> {
    let pieces = text.split_whitespace().filter(|piece| !piece.contains("://"));
    let words = pieces.flat_map(|piece| piece.split(|letter: char| !letter.is_alphanumeric()));
    words.filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
}
