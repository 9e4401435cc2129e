//! Trying the mail settings stage by stage, to say what is wrong with them.

use std::fmt;

use chrono::Utc;
use serde::Serialize;

use super::settings::{MailSettings, Outgoing};
use super::wire::{Address, Stage, Trail, Transport, TransportError, Undelivered};
use crate::report::OWN_HEADER;

/// How one stage went.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Finding {
    pub way: Way,
    pub stage: Stage,
    pub ok: bool,
    /// What was found and, if that is a fault, the way out.
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Way {
    Sending,
    Fetching,
}

impl fmt::Display for Finding {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verdict = if self.ok { "ok" } else { "FAILED" };
        let label = format!("{:?}, {:?}", self.way, self.stage).to_lowercase();
        write!(formatter, "{verdict:<6} {label}: {}", self.text)
    }
}

/// Follows each way as far as its first fault. It marks nothing, and sends only to `send_to`.
pub fn diagnose(settings: &MailSettings, send_to: Option<Address>) -> Vec<Finding> {
    [sending(settings, send_to), fetching(settings)].concat()
}

fn sending(settings: &MailSettings, send_to: Option<Address>) -> Vec<Finding> {
    let way = Way::Sending;
    let mut transport = match settings.transport() {
        Ok(transport) => transport,
        Err(error) => return vec![way.failed(Stage::Settings, error)],
    };
    let mut findings = way.follow(settings, |trail| transport.probe(trail));
    if let Some(to) = send_to.filter(|_| findings.iter().all(|finding| finding.ok)) {
        findings.push(match send_trial(transport.as_mut(), sender(settings).as_ref(), &to) {
            Ok(()) => way.passed(Stage::Message, format!("One is on its way to {to}.")),
            Err(undelivered) => way.failed(Stage::Message, undelivered),
        });
    }
    findings
}

fn fetching(settings: &MailSettings) -> Vec<Finding> {
    let none = "Neither `imap` nor `maildir` is set, so orders come only by `herald mail receive`.";
    match settings.inbox() {
        Ok(Some(mut inbox)) => Way::Fetching.follow(settings, |trail| inbox.probe(trail)),
        Err(error) => vec![Way::Fetching.failed(Stage::Settings, error)],
        Ok(None) => vec![Way::Fetching.passed(Stage::Settings, none.into())],
    }
}

impl Way {
    fn follow(
        self,
        settings: &MailSettings,
        probe: impl FnOnce(&mut Trail) -> Result<(), TransportError>,
    ) -> Vec<Finding> {
        let source = match &settings.file {
            Some(file) => format!("They are in {}.", file.display()),
            None => "They come from the command line.".into(),
        };
        let mut trail = Trail(vec![(Stage::Settings, source)]);
        let fault = probe(&mut trail).err().map(|failure| self.failed(failure.stage, failure));
        let before_fault = |stage| fault.as_ref().is_none_or(|fault| stage < fault.stage);
        let passed = trail.0.into_iter().filter(|&(stage, _)| before_fault(stage));
        let mut findings: Vec<_> = passed.map(|(stage, how)| self.passed(stage, how)).collect();
        findings.extend(fault);
        findings
    }

    fn passed(self, stage: Stage, text: String) -> Finding {
        Finding { way: self, stage, ok: true, text }
    }

    fn failed(self, stage: Stage, fault: impl ToString) -> Finding {
        Finding { way: self, stage, ok: false, text: fault.to_string() }
    }
}

/// `from`, or else the user, if that is an address.
fn sender(settings: &MailSettings) -> Option<Address> {
    let address = match (&settings.from, &settings.outgoing) {
        (Some(from), _) => from.address(),
        (None, Some(Outgoing::Smtp(server))) => settings.access.user(server)?,
        (None, _) => return None,
    };
    address.parse().ok()
}

fn send_trial(
    transport: &mut dyn Transport,
    from: Option<&Address>,
    to: &Address,
) -> Result<(), Undelivered> {
    let (from, now) = (from.unwrap_or(to), Utc::now());
    let message = format!(
        "From: {from}\nTo: {to}\nDate: {}\nMessage-ID: <herald-test.{}@{}>\n\
         Subject: A test from Herald\nAuto-Submitted: auto-generated\n{OWN_HEADER}: 1\n\n\
         Herald can send mail with these settings. This needs no answer.\n",
        now.to_rfc2822(),
        now.timestamp_micros(),
        from.domain(),
    );
    transport.send(from, to, message.as_bytes())
}
