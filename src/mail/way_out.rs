//! One attempt to send one mail, by the way out that all the games share.

use chrono::{DateTime, Utc};

use super::journal::Delay;
use super::settings::MailSettings;
use super::wire::{Address, Transport, Undelivered};
use crate::host::Result;
use crate::referee::when;
use crate::report::Mailbox;

pub struct WayOut<'a> {
    pub account: &'a MailSettings,
    transport: Box<dyn Transport>,
    /// Nothing more is tried in this run.
    down: bool,
}

pub enum Attempt {
    Sent,
    /// For good, and why.
    Refused(String),
    /// With the reason, unless that has been given for another mail.
    Kept(Delay, Option<String>),
}

impl<'a> WayOut<'a> {
    pub fn new(account: &'a MailSettings) -> Result<Self> {
        Ok(Self { account, transport: account.transport()?, down: false })
    }

    /// The mail is composed only if it is to be tried now.
    pub fn attempt(
        &mut self,
        from: &Mailbox,
        to: &Mailbox,
        delay: Option<Delay>,
        now: DateTime<Utc>,
        compose: impl FnOnce() -> Result<Vec<u8>>,
    ) -> Result<Attempt> {
        let delay = delay.unwrap_or(Delay::starting(now));
        if self.down {
            return Ok(Attempt::Kept(delay, None));
        }
        if (delay.last..delay.next_attempt()).contains(&now) {
            let why = format!("It is tried again at {}.", when(delay.next_attempt()));
            return Ok(Attempt::Kept(delay, Some(why)));
        }
        Ok(match self.send(from, to, &compose()?) {
            Ok(()) => Attempt::Sent,
            Err(Undelivered::Refused(why)) => Attempt::Refused(why),
            Err(Undelivered::Deferred(why) | Undelivered::Down(why)) => {
                let refusals = delay.refusals + u32::from(!self.down);
                Attempt::Kept(Delay { last: now, refusals, ..delay }, Some(why))
            }
        })
    }

    fn send(&mut self, from: &Mailbox, to: &Mailbox, raw: &[u8]) -> Result<(), Undelivered> {
        let address = |mailbox: &Mailbox| {
            mailbox.address().parse::<Address>().map_err(|it| Undelivered::Refused(it.to_string()))
        };
        let outcome = self.transport.send(&address(from)?, &address(to)?, raw);
        self.down = matches!(outcome, Err(Undelivered::Down(_)));
        outcome
    }
}
