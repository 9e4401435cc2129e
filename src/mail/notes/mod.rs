//! The words of every mail that is not a report. Whatever players wrote goes into the blocks of a
//! page, where it stays text, and never into a title, which is also the subject.

mod verdict;

use chrono::{DateTime, Utc};

pub use self::verdict::Outcome;
use super::journal::{Allowance, Stage};
use crate::host::{Bulletin, Status};
use crate::orders::{Form, Problem, Sheet};
use crate::page::{Block, Page, capitalised, listed};
use crate::record::{Letter, Missed, NoticeKind};
use crate::referee::{ABSENT, Accepted, Zone, when_in};

const NOT_ACCEPTED: &str = "NOT ACCEPTED";

/// A short mail.
#[derive(Default)]
pub struct Note {
    title: String,
    body: Vec<Block>,
    /// What a report would say in its place.
    gist: Option<Vec<Block>>,
    /// What comes after the form.
    appendix: Vec<Block>,
    /// What the player wrote, to be mended.
    draft: Option<Sheet>,
}

impl Note {
    fn new(title: impl Into<String>, notice: impl Into<String>) -> Self {
        Self { title: title.into(), body: vec![Block::Notice(notice.into())], ..Self::default() }
    }

    fn and(mut self, blocks: impl IntoIterator<Item = Block>) -> Self {
        self.body.extend(blocks);
        self
    }

    pub fn unusable(problem: &Problem) -> Self {
        Self::new(NOT_ACCEPTED, format!("{} {}", problem.cause, problem.remedy))
    }

    pub fn too_large(limit: usize) -> Self {
        let cause = format!("Your mail is larger than {} MiB, so it was not read.", limit >> 20);
        Self::unusable(&Problem::new(cause, "Please send it again without attachments."))
    }

    pub fn unproven() -> Self {
        Self::unusable(&Problem::new(
            "Your mail has no current code, so nothing proves that it is yours.",
            "Send it again as a reply to this one, and keep the quotation.",
        ))
    }

    pub fn status(status: &Status, held: Option<&Accepted>) -> Self {
        let title = "How the game stands".into();
        let place = format!("The newest report is of turn {} ({}).", status.turn, status.progress);
        let held = held.into_iter().flat_map(|held| {
            [list("Your held orders", &held.sent.orders), list("Standing", &held.sent.standing)]
        });
        Self { title, ..Self::default() }.and([Block::Paragraph(place)]).and(held.flatten())
    }

    pub fn help(reference: Page) -> Self {
        let words = [
            ["status", "who is awaited, and by when"],
            ["resend", "your newest report, again"],
            ["check", "above your orders: the verdict and the odds, with nothing played"],
            ["anyway", "above your orders: play them in spite of a grave warning"],
            ["confirm", "yes to the question that you were asked"],
            ["resign", "give up the game; you are asked once if you mean it"],
            ["press to all: ...", "a message to the others, or to one seat, passed on at once"],
        ];
        let how = "To play, reply to your newest report. Fill in the form, or type one order on \
                   each line and then the word end. Keep the quotation, which holds your code.";
        let rows = words.map(|row| row.map(String::from).into());
        let appendix = [vec![Block::Heading(reference.title)], reference.blocks].concat();
        Self { appendix, ..Self::new("How to play by mail", how) }
            .and([Block::table(&["Write", "For"], rows)])
    }

    pub fn resigning() -> Self {
        Self::new(
            "Do you mean to resign?",
            "To give up this game for good, reply with the word confirm. To play on, ignore this.",
        )
    }

    pub fn resigned() -> Self {
        Self::new("ACCEPTED", "ACCEPTED: you have resigned. Thank you for the game.")
    }

    pub fn enough() -> Self {
        let text = format!(
            "{} mails have come from you today, which looks like two programs answering each \
             other. Your orders and press still count and reports still come, but you get no \
             other answers until midnight UTC.",
            Allowance::DAILY
        );
        Self::new("No more answers today", text)
    }

    pub fn press(from: &str, letters: &[&Letter]) -> Self {
        let reply = format!(
            "To answer, reply with a line that begins \"press to {from}:\". To give orders, reply \
             to your newest report instead."
        );
        Self { title: format!("Press from {from}"), ..Self::default() }
            .and(letters.iter().map(|letter| Block::Paragraph(quoted(letter))))
            .and([Block::Aside(reply)])
    }

    pub fn relayed(letters: &[Letter]) -> Self {
        let text = "Your press is passed on. The mail held no orders, so yours are unchanged.";
        Self::new("ACCEPTED: your press", text)
            .and([Block::List(letters.iter().map(quoted).collect())])
    }

    pub fn notice(bulletin: &Bulletin, zone: Option<&Zone>) -> Self {
        let title = match bulletin.notice.kind {
            NoticeKind::Extend => "The deadline is extended",
            NoticeKind::Pause => "The game is paused",
            NoticeKind::Resume => "The game goes on",
        };
        Self::new(title, bulletin.text_in(zone))
    }

    /// `limit` is the end of the grace, if that is still to come.
    pub fn reminder(
        stage: Stage,
        status: &Status,
        limit: Option<DateTime<Utc>>,
        zone: Option<&Zone>,
    ) -> Self {
        let by = limit.map_or("soon".into(), |limit| format!("by {}", when_in(limit, zone)));
        let consequence = match status.missed {
            Missed::Wait => "The game will wait for you.".into(),
            Missed::Pass if status.roll_call => format!("If none come {by}, {ABSENT}."),
            Missed::Pass => format!("If none come {by}, you will pass."),
            Missed::Bot => format!("If none come {by}, a bot will play this turn for you."),
        };
        let (title, lead) = match stage {
            Stage::Reminder => ("A reminder: it is your move", "Your orders have not come yet."),
            Stage::Grace => ("Your orders are overdue", "The deadline has passed, with no orders."),
            Stage::Missed => ("The game is waiting for you", "Your orders have still not come."),
        };
        let offer = "If you have lost your report, reply with the word resend.";
        Self::new(title, format!("{lead} {consequence}")).and([Block::Aside(offer.into())])
    }

    pub fn alert(seat: &str, text: &str) -> Self {
        Self::new(format!("For the umpire, about {seat}"), text)
    }

    /// All that an unregistered address is told.
    pub fn redirected(&self) -> Self {
        let text = "Your mail was read. The answer holds secrets, so it went to the address that \
                    the umpire has for you. Ask the umpire if that should change.";
        Self::new(self.title.clone(), text)
    }

    pub fn blocks(&self) -> Vec<Block> {
        self.body.clone()
    }

    pub fn gist(&self) -> Option<Vec<Block>> {
        self.gist.clone()
    }

    pub fn into_page(self) -> Page {
        Page { title: self.title, subtitle: String::new(), blocks: self.body }
    }

    /// The note with how the game stands and the seat's form, and the form for its reply button.
    /// Only the button's is ever filled in: a quoted form would count as a second set of orders.
    pub fn for_seat(
        self,
        status: &Status,
        seat: &str,
        zone: Option<&Zone>,
        unconfirmed: bool,
        blank: Option<Form>,
    ) -> (Page, Option<String>) {
        let Self { title, mut body, appendix, draft, .. } = self;
        body.push(Block::Paragraph(standing(status, seat, zone, unconfirmed)));
        if let Some(form) = &blank {
            body.extend([
                Block::Heading("Your orders form".into()),
                Block::Verbatim(form.to_string()),
            ]);
        }
        body.extend(appendix);
        let button = blank.map(|form| match draft {
            Some(sheet) => verdict::filled(form, sheet),
            None => form,
        });
        let subtitle = format!("{}, turn {}, for {seat}", status.game, status.turn);
        (Page { title, subtitle, blocks: body }, button.map(|form| form.to_string()))
    }
}

/// Who must do what, by when.
fn standing(status: &Status, seat: &str, zone: Option<&Zone>, unconfirmed: bool) -> String {
    if status.over {
        return "The game is over.".into();
    }
    let due = match status.deadline {
        Some(deadline) => format!(" The deadline is {}.", when_in(deadline, zone)),
        None if status.paused => " The clock is stopped.".into(),
        None => String::new(),
    };
    match status.tasks.get(seat) {
        _ if unconfirmed => format!("Your orders are waiting for you to confirm them.{due}"),
        Some(task) => format!("You must {task}.{due}"),
        None => format!("The game is waiting for {}.{due}", listed(&status.awaiting, "and")),
    }
}

fn quoted(letter: &Letter) -> String {
    let to = letter.to.as_deref().unwrap_or("all");
    capitalised(&format!("from {} to {to}: \"{}\"", letter.from, letter.text))
}

/// A subheading and its list, or nothing if the list is empty.
fn list(title: &str, items: impl IntoIterator<Item = impl ToString>) -> Vec<Block> {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.is_empty() {
        true => Vec::new(),
        false => vec![Block::Subheading(title.into()), Block::List(items)],
    }
}
