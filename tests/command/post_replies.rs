//! The turn that is played is the turn that was meant, however the reply was written.

use crate::post::{DEPLOY, GREEKS, Mail, Post};

const NESTOR: &str = "deploy Nestor at E8 on foot";

fn flattened(text: &str) -> String {
    text.replace('\n', " ")
}

#[track_caller]
fn assert_plays_only_the_default(post: &Post) -> Mail {
    let [greeks, _] = post.exchange();
    let (_, understood) = greeks.accepts().text.split_once("as understood").unwrap();
    let orders = understood.lines().skip(3).take_while(|line| !line.trim().is_empty());
    assert_eq!(Vec::from_iter(orders.map(str::trim)), ["* deploy default"]);
    greeks
}

#[test]
fn whatever_stands_around_the_orders_is_shown_as_set_aside() {
    let pgp = "-----BEGIN PGP SIGNED MESSAGE-----\nHash: SHA256\n\n";
    for (top, bottom, aside) in [
        ("NOTICE: sent from outside the organisation.\n\n", "", "NOTICE: sent from outside"),
        ("Hej\n", "\nend", "Hej"),
        ("", "\n\n-- \nA. Player\nPlay Therapist", "Play Therapist"),
        (pgp, "\n\nSent from my phone", "Sent from my phone"),
        ("", &format!("\n~~{NESTOR}~~"), "on foot (struck out)"),
    ] {
        let (post, report, _) = Post::with_game("");
        post.reply(&report, &format!("{top}{DEPLOY}{bottom}"));
        assert_plays_only_the_default(&post).says("Set aside").says(aside);
    }
}

#[test]
fn html_strikes_flowed_spaces_and_weak_signs_of_a_program_do_no_harm() {
    for (headers, body) in [
        ("Content-Type: text/html\n", format!("{DEPLOY}<br><s>{NESTOR}</s><blockquote><pre>")),
        ("Content-Type: text/plain; format=flowed\n", format!("{DEPLOY} \nsalt: wine \n\n")),
        ("X-Auto-Response-Suppress: All\nPrecedence: bulk\n", format!("{DEPLOY}\n\n")),
    ] {
        let (post, report, _) = Post::with_game("");
        post.compose(GREEKS, headers, &(body + &report.text));
        assert_plays_only_the_default(&post);
    }
}

#[test]
fn a_refusal_keeps_all_that_was_typed_in_its_text_and_in_its_button() {
    let (post, report, _) = Post::with_game("");
    let lines = ["Hej", DEPLOY, "Ajax never retreats", "wine-dark sea", "Go home.", NESTOR];
    post.reply(
        &report,
        &format!(
            "Hej\n{DEPLOY}\nstanding:\nAjax never retreats\nsalt: wine-dark sea\n\
             press all: Go home.\nend\n\nSent from my phone\n\n{NESTOR}"
        ),
    );
    let [refusal] = post.exchange();
    refusal.says("NOT ACCEPTED").says("is not among the others");
    assert!(lines.iter().all(|line| refusal.has(line) && refusal.button().contains(line)));

    post.compose(GREEKS, "", &flattened(&refusal.button()));
    let [greeks, trojans] = post.exchange();
    greeks.accepts().says("Nestor at E8").says("Ajax never retreats");
    trojans.says("\"Go home.\"");
}

#[test]
fn the_button_works_without_its_line_breaks_and_stays_short() {
    let (post, report, _) = Post::with_game("");
    let many = format!("{NESTOR}\n").repeat(120);
    post.reply(&report, &format!("{many}deploy Nobody at E8"));
    let [refusal] = post.exchange();
    assert!(refusal.link().len() < 2000 && report.link().len() < 2000);
    assert!(refusal.text.matches(NESTOR).count() >= 120);

    let button = flattened(&refusal.button());
    post.compose(GREEKS, "", &button.replace("  - ", &format!("  - {DEPLOY}\nend\n")));
    assert_plays_only_the_default(&post);
}

#[test]
fn a_mended_line_alone_is_not_taken_for_the_whole_turn() {
    let (post, report, _) = Post::with_game("");
    post.reply(&report, &format!("{NESTOR}\ndeploy Ajax at E9\ndepoly default"));
    let [refusal] = post.exchange();
    post.reply(&refusal, DEPLOY);
    let [question] = post.exchange();
    post.reply(question.says("NOT ACCEPTED YET").says("leave out all the other orders"), "confirm");
    assert_plays_only_the_default(&post);
}

#[test]
fn a_sealed_mail_is_refused_in_plain_words() {
    let (post, _, _) = Post::with_game("");
    post.compose(
        GREEKS,
        "Content-Type: application/pkcs7-mime; smime-type=signed-data\n",
        "0\u{1}\u{2}",
    );
    post.exchange::<1>()[0].says("NOT ACCEPTED").says("signed with S/MIME");
}

#[test]
fn a_form_filled_in_a_trimmed_quotation_is_read_whatever_it_answers() {
    let (post, report, _) = Post::with_game("");
    post.reply(&Mail { text: report.form(DEPLOY), ..report }, "");
    assert_plays_only_the_default(&post);
}

#[test]
fn orders_that_were_overtaken_do_not_replace_later_ones() {
    let (post, _, report) = Post::with_game("");
    let earlier = post.draft(&report.to, &report, "standing:\nHector never retreats");
    post.at("2027-03-26T12:05:00Z").reply(&report, "standing:\nHector always retreats");
    post.at("2027-03-26T12:10:00Z").deliver(&earlier);
    post.reply(&report, "status");
    let [receipt, refusal, status] = post.exchange();
    receipt.accepts();
    refusal.says("NOT ACCEPTED").says("written before other orders").says("Hector never retreats");
    assert!(!status.says("Hector always retreats").has("never"));
}

#[test]
fn an_order_typed_into_a_quotation_that_has_no_marks_is_asked_about() {
    let (post, report, _) = Post::with_game("");
    let headers = format!("Subject: Re: {}\n", report.subject);
    // Some programs drop the bullets of the report's own examples.
    let quoted = report.text.replace("  * ", "");
    let typed_into = quoted.replace("Orders you could", &format!("{NESTOR}\n\nOrders you could"));
    post.compose(GREEKS, &headers, &format!("{DEPLOY}\n\n{typed_into}"));
    post.exchange::<1>()[0].says(&format!("\"{NESTOR}\" looks like an order"));
    post.compose(GREEKS, &headers, &format!("{DEPLOY}\n\n{quoted}"));
    assert_plays_only_the_default(&post);
}
