//! Settling what a whole mail asks for.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::codes;
use super::command::{Command, Question, commands, in_subject};
use super::draft::{Draft, Orders};
use super::passage::Passage;
use super::petition::{MOST_PETITIONS, Petition};
use super::press::{ALL, UMPIRE};
use super::refusal::{Doubt, MOST_QUESTIONS, Refusal};
use crate::orders::{Press, fold, limits};
use crate::record::Code;

/// All that a mail says. No text in it holds a code.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Request {
    pub orders: Option<Orders>,
    /// The part of the mail that held the orders.
    pub source: String,
    /// Their words for the dice, if they have no salt.
    pub minute: Option<String>,
    /// A signature that came with `confirm`, and with no orders.
    pub signature: Option<String>,
    /// Whether the sender closed them, with `end` or a form's last line.
    pub is_closed: bool,
    /// Whether they have sentences, and none is much like an order.
    pub is_obscure: bool,
    pub press: Vec<Press>,
    /// What came after `press umpire:`.
    pub for_umpire: Vec<String>,
    pub commands: BTreeSet<Command>,
    pub questions: Vec<Question>,
    pub petitions: Vec<Petition>,
    /// The lines that are none of these.
    pub aside: Vec<String>,
    /// Those of them that a person might want to read.
    pub remarks: Vec<String>,
    /// Why nothing may be done, each with its way out.
    pub problems: Vec<String>,
    /// The lines that may be orders, and are not among them.
    pub strays: Vec<String>,
    /// The lines that may be press, and are not in it.
    pub unsent: Vec<String>,
    /// Lines of the quoted report that read as orders. Only the report shows if any was typed.
    #[serde(skip)]
    pub in_quotation: Vec<String>,
    /// Every line, as it was typed.
    pub typed: Vec<String>,
}

impl Request {
    pub(super) fn refused(refusal: &Refusal) -> Self {
        Self { problems: vec![refusal.to_string()], ..Self::default() }
    }

    /// To play the orders in `file`, whatever warnings they have.
    pub fn confirming(file: &str, source: String, minute: Option<String>) -> Self {
        let (draft, press) = Draft::read(file, &source);
        let commands = [Command::Anyway].into();
        Self { orders: Some(draft.orders), source, minute, press, commands, ..Self::default() }
    }

    /// Asks about each order that was typed into the quotation of a report with these `words`.
    pub fn compare_quotation(&mut self, words: &[String]) {
        for line in std::mem::take(&mut self.in_quotation) {
            let typed = fold(&line);
            if !words.windows(typed.len().max(1)).any(|printed| printed == typed) {
                self.problems.retain(|it| *it != Refusal::Blank.to_string());
                self.typed.push(line.clone());
                raise(self, Doubt::Stray, line);
            }
        }
    }

    pub fn has(&self, command: Command) -> bool {
        self.commands.contains(&command)
    }

    /// Whether it has orders, or lines that may have been meant as orders.
    pub fn tries_orders(&self) -> bool {
        self.orders.is_some() || !self.strays.is_empty()
    }

    /// Whether it is press that is not for everyone, with no orders.
    pub fn is_private(&self) -> bool {
        let is_addressed = self.press.iter().any(|press| press.to != ALL);
        (is_addressed || !self.unsent.is_empty() || !self.for_umpire.is_empty())
            && !self.tries_orders()
    }

    /// Whether Herald could make nothing of it.
    pub fn is_idle(&self) -> bool {
        !self.tries_orders()
            && self.press.is_empty()
            && self.unsent.is_empty()
            && self.for_umpire.is_empty()
            && !self.asks_something()
    }

    /// Whether it has words, and nothing else is wrong with it than that they ask for nothing.
    pub fn is_unrecognised(&self) -> bool {
        self.problems == [Refusal::Unrecognised.to_string()]
    }

    pub fn asks_something(&self) -> bool {
        !self.commands.is_empty() || !self.questions.is_empty() || !self.petitions.is_empty()
    }

    /// With a code nowhere but in its own field.
    pub(super) fn without_codes(mut self, known: &[Code]) -> Self {
        let orders =
            self.orders.iter_mut().flat_map(|Orders { orders, standing, salt, .. }| {
                orders.iter_mut().chain(standing).flatten().chain([salt])
            });
        let press = self.press.iter_mut().map(|press| &mut press.text);
        let questions =
            self.questions.iter_mut().map(|(Question::Help(it) | Question::Odds(it))| it);
        let lines = [
            &mut self.for_umpire,
            &mut self.aside,
            &mut self.remarks,
            &mut self.problems,
            &mut self.strays,
            &mut self.unsent,
            &mut self.typed,
        ];
        for text in orders
            .chain(press)
            .chain(questions)
            .chain(lines.into_iter().flatten())
            .chain([&mut self.source])
        {
            *text = codes::hidden(text, known);
        }
        self
    }
}

/// `bodies` are the versions of one letter, the HTML first.
pub fn settle(bodies: &[Passage], files: &[Passage], subject: &str, code: Option<Code>) -> Request {
    let mut mail = files.iter().cloned().rfold(version(bodies), |mail, file| file.join(mail));
    let subject = in_subject(subject);
    let titled = commands(&subject).unwrap_or_default();
    if mail.is_idle() || titled == [Command::Check] {
        let question = Question::of(&subject).filter(|_| titled.is_empty());
        mail.questions.extend(question.map(|question| (question, None)));
        mail.commands.extend(titled);
    }
    let mut questions = Vec::new();
    for (question, as_order) in mail.questions {
        match as_order.filter(|_| !mail.drafts.is_empty()) {
            Some(line) => mail.doubts.push((Doubt::Stray, line)),
            None if questions.contains(&question) => {}
            None if questions.len() < MOST_QUESTIONS => questions.push(question),
            None => mail.refusal = Some(Refusal::TooManyQuestions),
        }
    }
    mail.petitions.dedup();
    if mail.petitions.len() > MOST_PETITIONS {
        mail.refusal = Some(Refusal::TooManyQuestions);
    }
    let (mut draft, rival) = one_set(&mail.drafts);
    let is_answer = mail.commands.iter().any(|it| matches!(it, Command::Confirm | Command::Resign));
    let signed = draft.take_if(|draft| is_answer && draft.orders.is_only_a_signature());
    let forms: Vec<&Orders> =
        mail.forms.iter().chain(bodies.iter().flat_map(|it| &it.forms)).collect();
    let (for_umpire, press) = mail.press.into_iter().partition::<Vec<_>, _>(|it| it.to == UMPIRE);
    let mut request = Request {
        orders: draft.map(|draft| draft.orders.clone().completed(&forms, code)),
        source: draft.map(|draft| draft.source.clone()).unwrap_or_default(),
        signature: signed.and_then(|draft| draft.orders.signature.clone()),
        is_closed: mail.is_closed,
        press,
        for_umpire: for_umpire.into_iter().map(|press| press.text).collect(),
        commands: mail.commands.into_iter().collect(),
        questions,
        petitions: mail.petitions,
        aside: mail.aside,
        remarks: mail.remarks,
        in_quotation: mail.in_quotation,
        typed: mail.typed,
        ..Request::default()
    };
    request.problems.extend(mail.refusal.iter().chain(&rival).map(Refusal::to_string));
    request.problems.extend(draft.into_iter().flat_map(|draft| draft.faults.clone()));
    request.problems.extend(limits::check_press(&request.press).err().map(|it| it.to_string()));
    mail.doubts.into_iter().for_each(|(doubt, line)| raise(&mut request, doubt, line));
    if let Some(refusal) = incoherence(&request).filter(|_| request.problems.is_empty()) {
        request.problems.push(refusal.to_string());
    }
    request
}

fn raise(request: &mut Request, doubt: Doubt, line: String) {
    if !doubt.is_about_press() && doubt != Doubt::Stray && request.orders.is_none() {
        request.remarks.push(line.clone());
        return request.aside.push(line);
    }
    // One question serves for all the lines that follow a message.
    if doubt != Doubt::Press || request.unsent.is_empty() {
        request.problems.push(doubt.question(&line));
    }
    match doubt {
        Doubt::Stray => request.strays.push(line),
        Doubt::Retraction | Doubt::Command(_) => request.aside.push(line),
        Doubt::Press | Doubt::Unaddressed | Doubt::Mixed => request.unsent.push(line),
    }
}

fn incoherence(request: &Request) -> Option<Refusal> {
    match &request.orders {
        Some(_) => request.has(Command::Resign).then_some(Refusal::OrdersAndResignation),
        None if request.has(Command::Check) => Some(Refusal::NothingToCheck),
        None if !request.is_idle() => None,
        None if request.remarks.is_empty() => Some(Refusal::Blank),
        None => Some(Refusal::Unrecognised),
    }
}

/// The HTML is what its writer saw. The plain text serves only if that has nothing, or is damaged.
fn version(bodies: &[Passage]) -> Passage {
    let [rich, plain] = bodies else { return bodies.first().cloned().unwrap_or_default() };
    let is_sound = |it: &Passage| it.drafts.iter().all(|draft| draft.faults.is_empty());
    let differ = |ours: &Draft, theirs: &Draft| !ours.covers(theirs) && !theirs.covers(ours);
    match one_set(&rich.drafts).0.zip(one_set(&plain.drafts).0) {
        _ if rich.has_strikes => rich.clone(),
        Some(_) if !is_sound(rich) && is_sound(plain) => plain.clone(),
        Some((ours, theirs))
            if is_sound(plain) && plain.doubts.is_empty() && differ(ours, theirs) =>
        {
            let refusal = Refusal::TwoSets("its HTML".into(), "its plain text".into());
            Passage { refusal: Some(refusal), ..rich.clone() }
        }
        None if rich.is_idle() && !plain.is_idle() => plain.clone(),
        _ => rich.clone(),
    }
}

/// The draft that says the most, and the refusal that is due if another says something else.
fn one_set(drafts: &[Draft]) -> (Option<&Draft>, Option<Refusal>) {
    let is_fuller = |next: &Draft, best: &Draft| !best.covers(next) && next.covers(best);
    let best = drafts.iter().reduce(|best, next| if is_fuller(next, best) { next } else { best });
    let rival = best.and_then(|best| {
        let other = drafts.iter().find(|other| !best.covers(other))?;
        Some(Refusal::TwoSets(best.source.clone(), other.source.clone()))
    });
    (best, rival)
}
