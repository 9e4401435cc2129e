use crate::mail::wire::refusal::{Blame, blame};

#[test]
fn a_status_or_plain_words_blame_the_recipient() {
    for refusal in [
        "550 5.1.1 Gone",
        "550-5.1.10 Null MX",
        "553 #5.1.3",
        "550 5.2.1 That account is closed",
        "550 No such user here",
        "550 5.7.1 No such user!",
        "550 User account is disabled",
        "550 Mailbox does not exist.",
        "550 Unrouteable address",
        "501 Bad recipient address syntax",
        "550 <spam.limit@relay.example.org>: Recipient address rejected: Domain not found",
        "550 5.1.1 Recipient address rejected: User unknown in relay recipient table",
    ] {
        assert_eq!(blame(refusal), Blame::Recipient, "{refusal}");
    }
}

#[test]
fn nothing_else_does() {
    for refusal in [
        "550",
        "550 Requested action not taken: mailbox unavailable",
        "550 <unknown.user@example.org> refused",
        "550 Hourly limit reached",
        "550 5.1.1 Too many invalid recipients this hour",
        "550 5.2.1 The user is receiving mail at too high a rate",
        "552 5.2.2 Mailbox inactive",
        "450 4.1.2 Recipient address rejected: Domain not found",
        "550 5.1.0 Sender address rejected: User unknown",
        "553 5.1.8 Domain does not exist",
        "550 5.1.2 Relaying denied",
        "554 5.7.1 Rejected by policy",
        "550 5.1.19 Refused",
        "550 Your account is disabled",
        "envelope from address umpire@example.org not accepted: 550 No such user",
    ] {
        assert_ne!(blame(refusal), Blame::Recipient, "{refusal}");
    }
}
