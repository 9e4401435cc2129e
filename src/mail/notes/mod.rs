//! The words of every mail that is not a report. Whatever players wrote goes into the blocks of a
//! page, where it stays text, and never into a title, which is also the subject.

pub mod club;
mod receipt;
mod table;
mod umpire;

use chrono::{DateTime, Utc};

pub use self::receipt::{Outcome, Receipt, Timing, faults_in};
use super::journal::{Allowance, Stage};
use super::reading::{CLUB_SUBTITLE, NOTE_ENDING, Question, Request};
use crate::host::{Bulletin, Status};
use crate::orders::Form;
use crate::page::{Block, Page, capitalised, listed};
use crate::record::{Code, Letter, Missed, NoticeKind};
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
    draft: Option<Request>,
    is_about_orders: bool,
    /// The turn and number of the signed notice that it tells of.
    pub notice: Option<(u32, u32)>,
}

impl Note {
    pub const UNPROVEN: &str = "Your mail has no current code, so nothing proves that it is yours. \
                                Send it again as a reply to this one, and keep the quotation.";

    fn new(title: impl Into<String>, notice: impl Into<String>) -> Self {
        Self { title: title.into(), body: vec![Block::Notice(notice.into())], ..Self::default() }
    }

    fn and(mut self, blocks: impl IntoIterator<Item = Block>) -> Self {
        self.body.extend(blocks);
        self
    }

    pub fn declined(why: &str) -> Self {
        Self::new(NOT_ACCEPTED, why)
    }

    /// To a request that crossed the end of the game.
    pub fn too_late(last_turn: u32) -> Self {
        Self::declined(&format!("The game ended with turn {last_turn}, before your mail was read."))
    }

    /// To a player who sent the code of `seat`, which is another's.
    pub fn not_yours(seat: &str) -> Self {
        let text = format!(
            "Your mail quotes a report that was meant for {seat} alone, so nothing in it was \
             played or sent. Reply to your own report, or to this mail."
        );
        Self { is_about_orders: true, ..Self::new(NOT_ACCEPTED, text) }
    }

    pub fn code_is_out(holder: &str) -> Self {
        let text = format!(
            "A mail from the player of {holder} held your code, which opens your secrets. Nothing \
             in it was played. Do not forward your reports, or copy others into your replies. For \
             a new code, write to the umpire with \"press umpire:\"."
        );
        Self::new("Another player has your code", text)
    }

    pub fn stopped() -> Self {
        let text = "Your mail shows a later turn than Herald has, so the game is stopped until the \
                    umpire has looked at it. Your mail is kept. Keep your reports too.";
        Self::new("The game is stopped", text)
    }

    pub fn status(status: &Status, held: Option<&Accepted>) -> Self {
        let title = "How the game stands".into();
        let place = format!("The newest report is of turn {} ({}).", status.turn, status.progress);
        let held = held.into_iter().flat_map(|held| {
            [list("Your held orders", &held.sent.orders), list("Standing", &held.sent.standing)]
        });
        Self { title, ..Self::default() }.and([Block::Paragraph(place)]).and(held.flatten())
    }

    /// `topics` are the names of the rules.
    pub fn help(reference: Page, topics: &str) -> Self {
        let one_rule = format!("one rule: {topics}");
        let words = [
            ["as suggested", "play the turn that your report suggests; add lines to change it"],
            ["help TOPIC", &one_rule],
            ["help NAME", "what a piece can do now"],
            ["odds NAME NAME", "the exact chances of a fight"],
            ["share", "the spectators' report, which is safe to pass on"],
            ["status", "who is awaited, and by when"],
            ["resend", "your newest report, again"],
            ["check", "above your orders: the verdict and the odds, with nothing played"],
            ["anyway", "above your orders: play them in spite of a grave warning"],
            ["confirm", "yes to the question that you were asked"],
            ["resign", "give up the game; you are asked once if you mean it"],
            ["offer draw", "end the game as a draw, if every player agrees"],
            ["away until 11 January", "your deadlines wait, in all your games"],
            ["address NEW, zone Europe/Athens", "change your address or time zone"],
            ["list", "the club's other games, and how to join or watch one"],
            ["press to all: ...", "a message to the others, or to one seat, passed on at once"],
            ["press umpire: ...", "a message to the person who runs the game"],
        ];
        let how = "To play, reply to your newest report. Fill in the form, or type one order on \
                   each line. Keep the quotation, which holds your code.";
        let rows = words.map(|row| row.map(String::from).into());
        let appendix = [vec![Block::Heading(reference.title)], reference.blocks].concat();
        Self { appendix, ..Self::new("How to play by mail", how) }
            .and([Block::table(&["Write", "For"], rows)])
    }

    pub fn answers(all: Vec<Page>) -> Self {
        let mut pages = Vec::new();
        for page in all {
            pages.extend((!pages.contains(&page)).then_some(page));
        }
        let title = if pages.len() == 1 { "Your answer" } else { "Your answers" }.into();
        let blocks = pages.into_iter().flat_map(|page| {
            let subtitle = (!page.subtitle.is_empty()).then_some(Block::Aside(page.subtitle));
            [Block::Heading(page.title)].into_iter().chain(subtitle).chain(page.blocks)
        });
        Self { title, ..Self::default() }.and(blocks)
    }

    /// What stands in place of an answer.
    pub fn unanswered(question: &Question, problem: String) -> Page {
        let title = match question {
            Question::Help(topic) => format!("No help on \"{topic}\""),
            Question::Odds(words) => format!("No odds for \"{words}\""),
        };
        Page::new(title, vec![Block::Paragraph(problem)])
    }

    /// `elsewhere` is the other address from which the request came.
    pub fn resigning(elsewhere: Option<&str>, has_key: bool) -> Self {
        let from = elsewhere.map(|address| format!("A mail from {address} says that you resign. "));
        let answer = match has_key {
            true => {
                "the two lines that herald resign prints for your newest state.yaml and your key"
            }
            false => "the word confirm",
        };
        let text = format!(
            "To give up this game for good, reply to this mail with {answer}. To play on, ignore it."
        );
        Self::new("Do you mean to resign?", from.unwrap_or_default() + &text)
    }

    pub fn new_address(address: &str, requests: &[&Request]) -> Self {
        let text = format!(
            "Mail with your code has come from {address}, and nothing in it has been played or \
             sent. If that address is yours, reply to this mail with the word confirm: Herald will \
             then act on it, and not ask about that address again. If it is not, ignore this, and \
             do not forward your reports."
        );
        let is_about_orders = requests.last().is_some_and(|request| request.tries_orders());
        let title = format!("{NOT_ACCEPTED} YET: please confirm your other address");
        Self { is_about_orders, ..Self::new(title, text) }
            .and(requests.iter().flat_map(|request| receipt::typed("What it says", request)))
    }

    /// With the mark by which an answer to it is known, whether that quotes its text or its subject.
    pub fn asking(self, reference: Code) -> Self {
        Self { title: format!("{} ({reference})", self.title), ..self }
    }

    pub fn resigned() -> Self {
        Self::new("ACCEPTED", "ACCEPTED: you have resigned. Thank you for the game.")
    }

    pub fn enough() -> Self {
        let text = format!(
            "{} mails have come from you today, which looks like two programs answering each \
             other. Your orders and press still count, and orders are still answered, but \
             nothing else is until midnight UTC.",
            Allowance::DAILY
        );
        Self::new("No more answers today", text)
    }

    pub fn press(from: &str, letters: &[&Letter], reference: Code) -> Self {
        let reply = format!(
            "To answer, reply with a line that begins \"press to {from}:\". To give orders, reply \
             to your newest report instead. Reference: {reference}"
        );
        Self { title: format!("Press from {from}"), ..Self::default() }
            .and(letters.iter().map(|letter| Block::Paragraph(quoted(letter))))
            .and([Block::Aside(reply)])
    }

    pub fn relayed(letters: &[Letter]) -> Self {
        Self::new("ACCEPTED: your press", "The mail held no orders, so yours are unchanged.")
            .and(list("Press, passed on", letters.iter().map(quoted)))
    }

    pub fn notice(bulletin: &Bulletin, zone: Option<&Zone>) -> Self {
        let title = match bulletin.notice.kind {
            NoticeKind::Extend => "The deadline is extended",
            NoticeKind::Pause => "The game is paused",
            NoticeKind::Resume => "The game goes on",
        };
        let notice = Some((bulletin.notice.turn, bulletin.notice.number));
        Self { notice, ..Self::new(title, bulletin.text_in(zone)) }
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

    /// All that an unregistered address is told.
    pub fn redirected(&self) -> Self {
        let text = "The answer to your mail holds secrets, so it went to the address that the \
                    umpire has for you. Look for it there.";
        Self::new(self.title.clone(), text)
    }

    pub fn blocks(&self) -> Vec<Block> {
        self.body.clone()
    }

    pub fn gist(&self) -> Option<Vec<Block>> {
        self.gist.clone()
    }

    /// Such a note is sent however many others have been.
    pub fn is_about_orders(&self) -> bool {
        self.is_about_orders
    }

    /// Its subtitle and its last line show where it begins and ends in a reply.
    pub fn into_page(self, status: &Status, reader: &str) -> Page {
        self.subtitled(format!("{}, turn {}, for {reader}", status.game, status.turn))
    }

    pub fn into_club_page(self) -> Page {
        self.subtitled(CLUB_SUBTITLE.into())
    }

    fn subtitled(self, subtitle: String) -> Page {
        let ending = vec![Block::Aside(NOTE_ENDING.into())];
        Page { title: self.title, subtitle, blocks: [self.body, self.appendix, ending].concat() }
    }

    /// The note with how the game stands and the seat's form, and the form for its reply button.
    /// Only the button's is ever filled in: a quoted form would count as a second set of orders.
    pub fn for_seat(
        mut self,
        status: &Status,
        seat: &str,
        zone: Option<&Zone>,
        unconfirmed: bool,
        blank: Option<Form>,
    ) -> (Page, Option<String>) {
        self.body.push(Block::Paragraph(standing(status, seat, zone, unconfirmed)));
        if let Some(form) = &blank {
            let heading = Block::Heading("Your orders form".into());
            self.body.extend([heading, Block::Verbatim(form.to_string())]);
        }
        let button = blank.map(|form| match self.draft.take() {
            Some(request) => receipt::filled(form, request),
            None => form.to_string(),
        });
        (self.into_page(status, seat), button)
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
