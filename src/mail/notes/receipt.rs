//! The answer to orders, and the account of every other line that came with them.

use super::{NOT_ACCEPTED, Note, list, quoted};
use crate::engine::Verdict;
use crate::host::Understood;
use crate::mail::reading::Request;
use crate::orders::{Fault, Form, Hint, Mended, Sheet, Warning};
use crate::page::Block;
use crate::report::fits_in_a_link;

/// A refusal stays readable however much rubbish was sent.
const MOST_PROBLEMS: usize = 20;
/// Of the lines set aside, and of the characters of all that was typed.
const MOST_ASIDE: usize = 40;
const MOST_TYPED: usize = 60_000;

/// Orders that have no fault, and all that their receipt tells.
pub struct Receipt<'a> {
    pub request: &'a Request,
    pub sheet: &'a Sheet,
    pub orders: &'a Understood,
    pub verdict: &'a Verdict,
    pub timing: Timing,
    pub has_umpire: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Timing {
    InTime,
    /// They were awaited, and reached the mailbox after the deadline.
    Late,
    /// They were still waiting for `confirm` at the deadline.
    Unconfirmed,
}

/// What became of them.
#[derive(Clone, Copy)]
pub enum Outcome {
    Played,
    AlreadyPlayed,
    Held { replacing: bool },
    Unconfirmed,
    Checked,
}

impl Receipt<'_> {
    pub fn note(&self, outcome: Outcome) -> Note {
        let Self { request, sheet, orders, verdict, timing, has_umpire } = *self;
        let (title, fate) = outcome.words(orders);
        let is_accepted = matches!(outcome, Outcome::Played | Outcome::Held { .. });
        let late = match timing {
            Timing::Late if is_accepted => {
                " They came after the deadline, but the turn was still open."
            }
            Timing::Unconfirmed if is_accepted => {
                " You had not confirmed them by the deadline, so they stand as they were."
            }
            _ => "",
        };
        let read = format!("They were read from {}.{late}", request.source);
        let warnings =
            list("Warnings", verdict.warnings.iter().map(|it| at(sheet, it.line, &it.text)));
        let receipt = format!("ACCEPTED: your orders for turn {}. {read}", orders.turn);
        let gist = matches!(outcome, Outcome::Played | Outcome::AlreadyPlayed).then(|| {
            let rest = Note::default().accounting_for(request, has_umpire).body;
            [vec![Block::Paragraph(receipt)], warnings.clone(), rest].concat()
        });
        let given = match orders.orders.is_empty() {
            true => vec![Block::Paragraph("You passed.".into())],
            false => list("Your orders, as understood", &orders.orders),
        };
        let press = if is_accepted { "Press, passed on" } else { "Press, not sent" };
        let draft = gist.is_none().then(|| request.clone());
        Note { gist, draft, is_about_orders: true, ..Note::new(title, fate) }
            .and(warnings)
            .and(given)
            .and(list("Standing orders", &orders.standing))
            .and(
                orders
                    .words
                    .iter()
                    .map(|it| Block::Paragraph(format!("Your words for the dice are \"{it}\"."))),
            )
            .and(list(press, orders.press.iter().map(quoted)))
            .and(list("Odds", verdict.odds.iter().map(|odds| &odds.text)))
            .accounting_for(request, has_umpire)
            .and([Block::Aside(read)])
    }
}

impl Note {
    /// `is_stale` if the mail had only an earlier code, and `is_held` if other orders are in.
    pub fn refusal(
        request: &Request,
        mut problems: Vec<String>,
        is_stale: bool,
        is_held: bool,
    ) -> Self {
        let (has_orders, has_press) =
            (request.tries_orders(), !request.press.is_empty() || !request.unsent.is_empty());
        let notice = [
            has_orders.then_some("None of these orders was played."),
            has_press.then_some("None of your press was sent."),
            (is_held && has_orders).then_some("Your earlier orders still stand."),
            (is_stale && has_orders)
                .then_some("They answer an earlier report, so please use the form below."),
            (!is_stale && has_orders || has_press)
                .then_some("Please put this right and send it all again."),
        ];
        let notice: Vec<&str> = notice.into_iter().flatten().collect();
        let title = match (has_orders, has_press) {
            (true, _) => format!("{NOT_ACCEPTED}: your orders"),
            (false, true) => format!("{NOT_ACCEPTED}: your press"),
            (false, false) => NOT_ACCEPTED.into(),
        };
        problems.dedup();
        let asked = problems.concat();
        let note = match notice.is_empty() {
            true => Self::new(title, problems.join(" ")),
            false => Self::new(title, notice.join(" "))
                .and([Block::List(first(problems, MOST_PROBLEMS))]),
        };
        let source =
            request.orders.as_ref().map(|_| format!("They were read from {}.", request.source));
        let is_new = request.typed != request.for_umpire;
        let is_settled = |line: &&String| (has_orders || has_press) && !asked.contains(*line);
        let aside: Vec<String> = request.aside.iter().filter(is_settled).cloned().collect();
        let hint = "If a line was not meant as an order, delete it, or put it below a line that \
                    says end.";
        let is_open = request.orders.is_some() && !request.is_closed && !is_stale;
        Self { is_about_orders: has_orders, ..note }
            .and(is_open.then(|| Block::Paragraph(hint.into())))
            .and(typed("What you wrote", request).into_iter().filter(|_| is_new))
            .and(set_aside(&aside))
            .and(source.map(Block::Aside))
    }

    /// A refusal, with the lists that `confirm` would play put just after its faults.
    pub fn with_mended(mut self, mended: &Mended, sheet: &Sheet, warnings: &[Warning]) -> Self {
        let press = if sheet.press.is_empty() { "" } else { " Your press will go with them." };
        let offer = format!(
            "If these are what you meant, reply with the word confirm, and they will be played. \
             Otherwise send others.{press}"
        );
        let lists = mended.marked().into_iter();
        let lists = lists.flat_map(|(title, lines)| list(&format!("{title}, as mended"), lines));
        let warnings = list("Warnings", warnings.iter().map(|it| at(sheet, it.line, &it.text)));
        let place = self.body.iter().position(|block| matches!(block, Block::List(_)));
        let place = place.map_or(self.body.len(), |faults| faults + 1);
        self.body.splice(place..place, lists.chain(warnings).chain([Block::Notice(offer)]));
        self
    }

    /// With what became of the lines that were neither orders, commands nor press.
    pub fn accounting_for(self, request: &Request, has_umpire: bool) -> Self {
        self.with_umpires_share(request, has_umpire).and(set_aside(&request.aside))
    }

    pub fn with_umpires_share(self, request: &Request, has_umpire: bool) -> Self {
        let title = match has_umpire {
            true => "Passed on to the umpire",
            false => "Kept for the umpire, who is not mailed: if it is urgent, tell them yourself",
        };
        self.and(list(title, first(request.for_umpire.clone(), MOST_ASIDE)))
    }

    /// Has the reply button open with what the player wrote.
    pub fn filled_from(self, request: &Request) -> Self {
        Self { draft: Some(request.clone()), ..self }
    }
}

impl Outcome {
    /// A title, and what happens next.
    fn words(self, orders: &Understood) -> (String, String) {
        let what = match self {
            Self::Held { .. } if !orders.awaited => "your amendment",
            _ => "your orders",
        };
        let accepted = format!("ACCEPTED: {what} for turn {}", orders.turn);
        match self {
            Self::Played => (accepted, "They have been played.".into()),
            Self::AlreadyPlayed => (
                format!("{NOT_ACCEPTED}: turn {} has already been played", orders.turn),
                "It was played with these very orders, and it stands. Nothing new was played."
                    .into(),
            ),
            Self::Held { replacing } => {
                let lead = match replacing {
                    true => "These replace the ones that you sent before.",
                    false => "Your orders are safe.",
                };
                (accepted, format!("{lead} Until the turn runs, you can send others instead."))
            }
            Self::Unconfirmed => (
                format!("{NOT_ACCEPTED} YET: please confirm your orders"),
                "They are legal, but see the warning. To play them as they are, reply with the \
                 word confirm; or else send others. If a deadline comes first, they are played."
                    .into(),
            ),
            Self::Checked => (
                "CHECKED: your orders would be accepted".into(),
                "Nothing was played. To play them, send them again without the word check.".into(),
            ),
        }
    }
}

/// Each fault, after the sentence that it is about.
pub fn faults_in(sheet: &Sheet, faults: &[Fault]) -> Vec<String> {
    faults.iter().map(|fault| at(sheet, fault.line, &fault.problem.to_string())).collect()
}

/// `text`, after the sentence that it is about. A mail's lines have no numbers to go by.
fn at(sheet: &Sheet, line: Option<usize>, text: &str) -> String {
    let mut sentences = sheet.orders.iter().chain(&sheet.standing).flatten();
    match sentences.find(|sentence| Some(sentence.number) == line) {
        Some(sentence) => format!("\"{:.140}\": {text}", sentence.item),
        None => text.into(),
    }
}

/// Every line of a mail, under a title.
pub(super) fn typed(title: &str, request: &Request) -> Vec<Block> {
    let lengths = request.typed.iter().scan(0, |sum, line| {
        *sum += line.len();
        Some(*sum)
    });
    list(title, first(request.typed.clone(), lengths.take_while(|&sum| sum <= MOST_TYPED).count()))
}

fn set_aside(lines: &[String]) -> Vec<Block> {
    let shown = lines.iter().map(|line| format!("\"{line:.300}\"")).collect();
    let text = format!("Set aside, and sent to no player: {}", first(shown, MOST_ASIDE).join(" "));
    Vec::from_iter((!lines.is_empty()).then_some(Block::Aside(text)))
}

/// The first `most` lines, and a count of the rest.
fn first(mut lines: Vec<String>, most: usize) -> Vec<String> {
    let more = lines.len().saturating_sub(most);
    lines.truncate(most);
    lines.extend((more > 0).then(|| format!("And {more} more.")));
    lines
}

/// What the reply button opens with: a blank form with all that was typed put back on it.
pub(super) fn filled(blank: Form, request: Request) -> String {
    let Request { orders, press, aside, strays, unsent, .. } = request;
    let written = orders.unwrap_or_default();
    let has_orders = written.orders.is_some() || !strays.is_empty();
    let changes_standing = written.standing.is_some() && !has_orders;
    let form = Form {
        salt: written.salt,
        orders: has_orders.then(|| [written.orders.unwrap_or_default(), strays].concat()),
        standing: written.standing.unwrap_or_else(|| blank.standing.clone()),
        press,
        ..blank
    };
    // A blank form vouches that its standing orders are the ones in force, and these are not.
    let vouches = |line: &str| changes_standing && line.contains(Hint::Standing.text());
    let text = form.to_string();
    let lines = text.lines().filter(|&line| !vouches(line) && line != Form::END);
    let lines = lines.chain(unsent.iter().map(String::as_str)).chain([Form::END]);
    let form: String = lines.flat_map(|line| [line, "\n"]).collect();
    let aside = aside.iter().filter(|line| !line.ends_with(')'));
    let whole = aside.flat_map(|line| [line, "\n"]).collect::<String>() + &form;
    if fits_in_a_link(&whole) { whole } else { form }
}
