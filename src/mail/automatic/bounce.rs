//! A server's notice of what became of a mail, in the fields of RFC 3464 or in plain words.

use super::contents::{Contents, fields};
use super::headers::Headers;
use super::{addresses, wording};

/// The actions of RFC 3464 that are no failure, and that of Postfix's address probes.
const HARMLESS_ACTIONS: [&str; 5] = ["delayed", "delivered", "relayed", "expanded", "deliverable"];
/// In plain words, an address that follows one of these is not the recipient's.
const NOT_RECIPIENT: [&str; 4] = ["from", "sender", "contact", "id"];

/// A mail could not be delivered. Each list is in lower case, with at most 50 addresses, once each.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bounce {
    /// The addresses that it says failed.
    pub failed: Vec<String>,
    /// Every other address in it, beginning with those to which the returned mail was sent.
    pub mentioned: Vec<String>,
    /// The SMTP reply code.
    pub status: Option<u16>,
}

pub enum Delivery {
    Failed(Bounce),
    DelayedOrDone,
}

/// One recipient's fields.
#[derive(Default)]
struct Recipient {
    last: Option<String>,
    original: Option<String>,
    action: Option<String>,
    diagnostic: Option<String>,
}

impl Recipient {
    fn field(&mut self, name: &str) -> Option<&mut Option<String>> {
        match name {
            "final-recipient" => Some(&mut self.last),
            "original-recipient" => Some(&mut self.original),
            "action" => Some(&mut self.action),
            "diagnostic-code" => Some(&mut self.diagnostic),
            _ => None,
        }
    }

    fn is_complete(&self) -> bool {
        self.action.is_some() && (self.last.is_some() || self.original.is_some())
    }

    fn is_unharmed(&self) -> bool {
        let action = self.action.as_deref().unwrap_or_default().trim_start();
        HARMLESS_ACTIONS.iter().any(|harmless| action.starts_with(harmless))
    }
}

/// What a mail tells of another's delivery, if it is a server's notice.
pub fn delivery(headers: &Headers<'_>, contents: &Contents) -> Option<Delivery> {
    if !is_notice(headers, contents) {
        return None;
    }
    let reports = if contents.statuses.is_empty() { &contents.own } else { &contents.statuses };
    let mut recipients: Vec<_> = reports.iter().flat_map(|text| recipients(text)).collect();
    let has_failed = match recipients.iter().any(Recipient::is_complete) {
        true => recipients.iter().any(|it| it.is_complete() && !it.is_unharmed()),
        false => {
            states_failure(headers)
                || !wording::tells_of_delay_or_success(&words(headers, contents))
        }
    };
    if !has_failed {
        return Some(Delivery::DelayedOrDone);
    }
    recipients.retain(|it| !it.is_unharmed());
    Some(Delivery::Failed(bounce(headers, contents, &recipients)))
}

fn states_failure(headers: &Headers<'_>) -> bool {
    headers.has("X-Failed-Recipients") || headers.is_rejection()
}

/// The less the headers show that a server wrote a mail, the more its words must.
fn is_notice(headers: &Headers<'_>, contents: &Contents) -> bool {
    let subject = &headers.subject;
    if headers.is_report("delivery-status") || states_failure(headers) {
        return true;
    }
    // Some servers send their users' automatic replies in their own name.
    if subject.is_automatic_reply() {
        return false;
    }
    if headers.is_from_server() {
        return true;
    }
    if headers.is_own() || subject.is_reply_or_forward() && !headers.is_automatic_reply() {
        return false;
    }
    if !contents.statuses.is_empty() {
        return true;
    }
    let words = words(headers, contents);
    if headers.may_be_from_server() {
        return wording::tells_of_failure(&words) || wording::tells_of_delay_or_success(&words);
    }
    // A person may write of a failure too, but does not return the mail with its `Received` lines.
    let is_traced = |mail: &String| fields(mail).any(|(name, _)| name == "received");
    !headers.is_from_list()
        && wording::tells_of_failure(&subject.words)
        && contents.returned.iter().any(is_traced)
}

/// All that a mail says for itself, on one line.
fn words(headers: &Headers<'_>, contents: &Contents) -> String {
    let texts = [&headers.subject.words].into_iter().chain(&contents.own);
    texts.flat_map(|text| text.split_whitespace()).collect::<Vec<_>>().join(" ").replace('’', "'")
}

/// Blank lines should part the recipients, but some servers write none, and some too many.
fn recipients(report: &str) -> Vec<Recipient> {
    let (mut all, mut current) = (Vec::new(), Recipient::default());
    for (name, value) in fields(report) {
        let is_repeated = current.field(name).is_some_and(|field| field.is_some());
        if is_repeated || name.is_empty() && current.is_complete() {
            all.push(std::mem::take(&mut current));
        }
        if let Some(field) = current.field(name) {
            *field = Some(value);
        }
    }
    all.push(current);
    all
}

fn bounce(headers: &Headers<'_>, contents: &Contents, recipients: &[Recipient]) -> Bounce {
    let listed: Vec<_> = headers.values("X-Failed-Recipients").collect();
    let envelope: Vec<_> = ["To", "From"].iter().flat_map(|name| headers.values(name)).collect();
    let subject: Vec<_> = headers.values("Subject").collect();

    let stated = recipients.iter().flat_map(|it| [&it.last, &it.original]).flatten().chain(&listed);
    let mut failed = addresses::distinct(stated.flat_map(|text| addresses::all(text)));
    if failed.is_empty() {
        let parties = addresses::distinct(envelope.iter().flat_map(|text| addresses::all(text)));
        let named = contents.own.iter().flat_map(|text| named_recipients(text));
        failed = addresses::distinct(named.filter(|&it| !parties.iter().any(|party| party == it)));
    }

    let first_to = |mail: &String| fields(mail).find(|(name, _)| *name == "to").map(|(_, to)| to);
    let sent_to: Vec<_> = contents.returned.iter().filter_map(first_to).collect();
    let texts = sent_to.iter().chain(contents.texts()).chain(&subject).chain(&envelope);
    let others = texts.flat_map(|text| addresses::all(text));
    let mentioned = addresses::distinct(others.filter(|&it| !failed.iter().any(|one| one == it)));

    let diagnostics = recipients.iter().flat_map(|it| &it.diagnostic);
    let status = diagnostics.chain(&contents.own).find_map(|text| wording::reply_code(text));
    Bounce { failed, mentioned, status }
}

/// The addresses in a notice's plain words, but for the sender's and those to ask for help.
fn named_recipients(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(addresses::located).filter_map(|(before, address)| {
        let before = before.trim_end_matches([' ', '\t', ':', '<', '(', '"']);
        let word = before.rsplit(|letter: char| !letter.is_ascii_alphabetic()).next()?;
        let is_other = NOT_RECIPIENT.contains(&word) || address.starts_with("postmaster@");
        (!is_other).then_some(address)
    })
}
