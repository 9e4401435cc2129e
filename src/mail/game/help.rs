//! Answering a player's questions, and mail that may have been meant as one or as orders.

use super::GameMail;
use super::requests::PlayerMail;
use crate::host::{self, Error, OrdersFile, Result};
use crate::mail::event::Kind;
use crate::mail::notes::{Note, faults_in};
use crate::mail::reading::Question;
use crate::orders::{FaultKind, Form, Likeness};
use crate::page::Page;

/// Of the lines of a mail that has no orders, only so many are looked into.
const MOST_REMARKS: usize = 5;

impl GameMail {
    /// All of a mail's questions get one answer.
    pub fn answer_questions(&mut self, from_player: &PlayerMail<'_>) -> Result<()> {
        let answers = from_player.request.questions.iter().map(|question| {
            match self.look_up(&from_player.sender.seat, question) {
                Err(Error::Usage(problem)) => Ok(Note::unanswered(question, problem)),
                answer => answer,
            }
        });
        self.send_answers(from_player, answers.collect::<Result<_>>()?)
    }

    /// For a mail in which nothing was recognised. Questions about a rule get that rule, and lines
    /// that use the game's words are told why they are not orders.
    pub fn puzzle_out(&mut self, from_player: &PlayerMail<'_>) -> Result<()> {
        let PlayerMail { sender, request, .. } = *from_player;
        let remarks = request.remarks.iter().take(MOST_REMARKS);
        let (asked, told): (Vec<_>, Vec<_>) = remarks.partition(|line| line.contains('?'));
        let vocabulary = host::vocabulary(self.state(), &sender.seat)?;
        let is_gamelike = |line: &&String| vocabulary.likeness(line) >= Likeness::Faint;
        let orders = Vec::from_iter(told.into_iter().filter(is_gamelike).cloned());
        let asked = asked.iter().flat_map(|line| line.split_inclusive('?')).take(MOST_REMARKS);
        let rule = |line: &str| self.look_up(&sender.seat, &Question::Help(line.into())).ok();
        let answers = Vec::from_iter(asked.filter_map(rule));
        if orders.is_empty() && !answers.is_empty() {
            return self.send_answers(from_player, answers);
        }
        let mut problems = request.problems.clone();
        if let Some(blank) = self.form(&sender.seat)?.filter(|_| !orders.is_empty()) {
            let form = Form { orders: Some(orders), ..blank }.to_string();
            let file = OrdersFile::new("the mail", form.as_bytes());
            let mut faults = host::check(&self.ledger, &file, &self.settings.key)?.verdict.faults;
            faults.retain(|fault| fault.kind == FaultKind::Unreadable && fault.line.is_some());
            let faults = faults_in(&file.submission.sheet, &faults).into_iter();
            problems.extend(faults.map(|fault| format!("If this is an order, {fault}")));
        }
        self.refuse(from_player, problems)
    }

    fn look_up(&self, seat: &str, question: &Question) -> Result<Page> {
        match question {
            Question::Help(topic) => host::help(&self.ledger, self.code(seat), topic),
            Question::Odds(words) => host::odds(&self.ledger, words).map(|answer| answer.page),
        }
    }

    fn send_answers(&mut self, from_player: &PlayerMail<'_>, answers: Vec<Page>) -> Result<()> {
        let PlayerMail { sender, request, .. } = *from_player;
        if answers.is_empty() {
            return Ok(());
        }
        self.log(Kind::Answered, Some(&sender.seat), "Asked a question.");
        self.answer(sender, Note::answers(answers).accounting_for(request, self.has_umpire))
    }
}
