//! Each typed line is an order, a command, press or set aside, or else the sender is asked.

use super::*;

const TWO: [&str; 2] = ["move Ajax to K8", "move Diomedes to K7"];

/// `text`, with `@@` for two good orders, above the quoted report.
fn typed(text: &str) -> Vec<u8> {
    plain(&above(&text.replace("@@", &TWO.join("\n"))))
}

fn given(request: &Request) -> Vec<String> {
    request.orders.iter().flat_map(|orders| orders.orders.iter().flatten()).cloned().collect()
}

fn messages(request: &Request) -> Vec<String> {
    request.press.iter().map(|press| format!("{}: {}", press.to, press.text)).collect()
}

#[test]
fn what_stands_around_the_orders_is_set_aside_with_or_without_end() {
    for (top, bottom) in [
        ("Hej\n", ""),
        ("Morning all,\n", "\nThanks"),
        ("NOTICE: sent from outside the organisation.\n\n", "\n\nSent from my iPhone"),
        ("*** CAUTION: external mail ***\n-----\n", "\n\n-- \nA. Player\nPlay Therapist"),
        ("Nice move! Here goes.\n\n", "\n\nAgamemnon, king of men"),
        ("Good move! OK, my turn.\n\n", "\n\nHector is going to regret this :)"),
        ("", "\n\nMove fast and break things\nPress enquiries: 020 7946 0000"),
        ("My orders:\n", "\n- A. Player"),
        ("", "\nBest regards,\nA. Player\nTel: 020 7946 0100\nLondon N1 9GU"),
        ("", "\n\nGood luck, and see you on Friday if the trains run"),
    ] {
        for end in ["", "\nend"] {
            let request = request(&typed(&format!("{top}@@{end}{bottom}")));
            assert_eq!(
                (given(&request), &request.problems),
                (TWO.map(String::from).into(), &vec![])
            );
            for line in
                top.lines().chain(bottom.lines()).filter(|it| it.contains(char::is_alphabetic))
            {
                assert!(
                    line == "My orders:" || request.aside.contains(&line.into()),
                    "{line}: {request:#?}"
                );
            }
        }
    }
}

#[test]
fn a_line_that_may_be_an_order_goes_to_the_game_to_be_judged() {
    for (text, line) in [
        ("mvoe Nestor to K14\n@@", "mvoe Nestor to K14"),
        ("@@\n\nTeucer charges", "Teucer charges"),
        ("Hi, move Nestor to K14\n\n@@", "Hi, move Nestor to K14"),
        ("@@\nand the same for the others", "and the same for the others"),
        ("@@\n\nfly away\nend", "fly away"),
        ("@@\nSomething else entirely\nhold Nestor", "Something else entirely"),
        ("@@\nstpo", "stpo"),
        ("@@\n\nThe rest follow them", "The rest follow them"),
        ("press all: Hail\n\nmvoe Nestr to K14", "mvoe Nestr to K14"),
    ] {
        let request = request(&typed(text));
        assert!(given(&request).iter().any(|it| it.contains(line)), "{request:#?}");
    }
}

#[test]
fn an_order_outside_the_orders_is_asked_about() {
    for text in [
        "@@\nend\nNestor to K14",
        "@@\nend\n\nSent from my phone\n\nNestor to K14",
        "@@\n\nSent from my phone\n\nmvoe Nestor to K14",
        "@@\nend\n-- \nA. Player\nPS attack Pirus with Nestor",
    ] {
        assert_refused(&typed(text), "looks like an order, but is not among");
    }
    assert_refused(&typed(&format!("move Nestor to A1\n\n{}", filled())), "looks like an order");
    for words in ["Actually, ignore the last one", "no wait, not him", "Sorry, swap those two."] {
        assert_refused(&typed(&format!("@@\nend\n\n{words}")), "may take back");
    }
    for text in ["chek\n@@", "Can you check these first?\n\n@@", "@@\n\nanywya"] {
        assert_refused(&typed(text), "may mean the command");
    }
}

#[test]
fn a_heading_needs_no_colon() {
    for heading in ["Standing", "standing orders", "My standing orders:", "Standng:"] {
        let request =
            request(&typed(&format!("@@\npress all: Hail\n{heading}\nAjax never retreats")));
        assert_eq!(messages(&request), ["all: Hail"]);
        assert_eq!(request.orders.unwrap().standing.unwrap(), ["Ajax never retreats"]);
    }
}

#[test]
fn press_runs_on_only_while_it_is_certain() {
    for (text, message) in [
        (
            "Give back Helen.\nMy phone is broken, so be patient.",
            "Give back Helen. My phone is broken, so be patient.",
        ),
        ("Give back Helen\nand be quick about it\nend", "Give back Helen and be quick about it"),
        ("\nGive back Helen.", "Give back Helen."),
        (
            "\"Give back Helen.\n\nmove Ajax to K8\nis what I plan\"",
            "Give back Helen. move Ajax to K8 is what I plan",
        ),
        ("“Ring 555 0100”", "Ring 555 0100"),
        ("\"Never\" is a long time", "\"Never\" is a long time"),
        ("Give back Helen.\n\nRing me on: 555 0100", "Give back Helen."),
        ("Give back Helen.\nSent from my iPhone", "Give back Helen."),
        ("Give back Helen.\nA. Player\n555 0100", "Give back Helen."),
        (
            "Give back Helen.\nHector will not save you.",
            "Give back Helen. Hector will not save you.",
        ),
        ("Give back Helen.\n-- \nA. Player\n555 0100\nend", "Give back Helen."),
    ] {
        let request = request(&typed(&format!("press trojans: {text}")));
        assert_eq!(
            (messages(&request), request.problems),
            (vec![format!("trojans: {message}")], vec![])
        );
    }
}

#[test]
fn a_line_that_may_or_may_not_be_press_is_asked_about() {
    for below in [
        "mvoe Ajax to K8",
        "Ajax boasts",
        "I will attack Pirus with Ajax",
        "everyone else dawdle",
        "The rest onward.",
        "Jim, between us, I am bluffing.",
        "This e-mail is confidential and intended solely for the addressee.",
        "Ring me on 555 0100",
        "Umpire, is that allowed?",
        "\nAnd a second paragraph, which may be anything\nend",
        "press trojans we have a deal",
        "pres trojans: we have a deal",
        "trojans: we have a deal",
        "press amazons: we have a deal",
    ] {
        let request = request(&typed(&format!("press all: Hail.\n{below}")));
        assert_eq!(
            (messages(&request), request.unsent.is_empty()),
            (vec!["all: Hail.".into()], false)
        );
        assert!(!request.problems.is_empty());
    }
    assert_refused(&typed("press all: Hail. press trojans: a deal?"), "another message inside");
    assert_refused(&typed("press all: Hail. move Ajax to K8"), "has an order");
    assert_refused(&typed("press all: Do as I say:\nmove Ajax to K8"), "may or may not belong");
    assert_refused(&typed("press: Hail"), "not certain whom it is for");
    let form = filled().replace("# --- end", "move Nestor to K14\n# --- end");
    assert_refused(&plain(&form), "may or may not belong to the press");
}

#[test]
fn press_may_go_to_several_and_to_the_umpire() {
    let request = request(&typed("press trojans and the umpire: Shall we pause?"));
    assert_eq!(messages(&request), ["trojans: Shall we pause?"]);
    assert_eq!(request.for_umpire, ["Shall we pause?"]);
}

#[test]
fn what_is_struck_out_is_never_played() {
    let text = format!("\n{}\nhold Nestor\n", TWO.join("\n"));
    for struck in [
        "<s>hold Nestor</s>",
        "<strike>hold <b>Nestor</b></strike>",
        "<del>hold Nestor</del>",
        "<font style='text-decoration: line-through'>hold Nestor</font>",
        "<span class='a c1'>hold Nestor</span>",
        "~~hold Nestor~~",
        "~hold Nestor~",
        "h̶o̶l̶d̶ N̶e̶s̶t̶o̶r̶",
    ] {
        let html = format!(
            "Content-Type: text/html; charset=utf-8\n\n<style>p,.c1{{text-decoration:line-through}}\
             </style>move Ajax to <s>K9</s> K8<br>{}<br>{struck}",
            TWO[1]
        );
        let request = request(&mail(multipart("alternative", &[text.clone().into(), html.into()])));
        assert_eq!((given(&request), &request.problems), (TWO.map(String::from).into(), &vec![]));
        assert!(
            request
                .aside
                .iter()
                .any(|it| it.starts_with("hold") && it.ends_with("Nestor (struck out)"))
        );
    }
}

#[test]
fn a_form_that_has_lost_its_line_breaks_is_read_whole() {
    let flat = |form: &str| form.split_whitespace().collect::<Vec<_>>().join(" ");
    let blank = flat(&REPORT.form);
    let written = blank.replace("orders: - #", &format!("orders: - {} #", TWO.join("\n")));
    let all = TWO.join("\n");
    for text in
        [written.clone(), written + "\nend", format!("{blank} {all}"), format!("{all} {blank}")]
    {
        for text in [clients::wrapped(&text, 72), text] {
            assert_eq!(orders(&plain(&text)).0.orders.unwrap(), TWO, "{text}");
        }
    }
    let quoted =
        filled().replace(PRESS, &format!("\"{PRESS}\"\n  all: \"Hail - \\\"all\\\" of you\""));
    let (said, _) = orders(&plain(&flat(&quoted)));
    assert_eq!(said, meaning(&(clean() + "  all: Hail - \"all\" of you")));
}

#[test]
fn signing_and_flowing_do_no_harm() {
    let all = TWO.map(|order| format!("- - {order}\n")).concat();
    let signed = format!(
        "-----BEGIN PGP SIGNED MESSAGE-----\nHash: SHA256\n\n{all}- -- \nA. Player\n\
         -----BEGIN PGP SIGNATURE-----\n\nK8 Ajax\n-----END PGP SIGNATURE-----\n"
    );
    let request = request(&plain(&signed));
    assert_eq!(
        (given(&request), request.aside),
        (TWO.map(String::from).into(), vec!["A. Player".into()])
    );

    let spaced = ORDERS.map(|order| format!("{order} \n")).concat();
    for parameters in ["format=flowed", "format=flowed; delsp=yes"] {
        let raw = mail(format!("Content-Type: text/plain; {parameters}\n\n{spaced}"));
        assert_eq!(orders(&raw).0.orders.unwrap(), ORDERS);
    }
    for kind in
        ["application/pkcs7-mime; smime-type=signed-data", "multipart/encrypted; boundary=b"]
    {
        assert_refused(
            &mail(format!("Content-Type: {kind}\n\n--b\n\npass\n--b--")),
            "encrypted, or signed",
        );
    }
}

#[test]
fn a_quotation_that_is_known_only_by_its_subtitle_is_not_read() {
    let report =
        "Ajax attacks Hector at K8\n=========================\ntroy, turn 2, for greeks\n\npass";
    for opener in
        ["", "Herald wrote\n", "Subject: [troy] Turn 2, your move: Ajax attacks Hector at K8\n\n"]
    {
        let text = format!("{}\n\n{opener}{report}", TWO.join("\n"));
        assert_eq!(orders(&plain(&text)).0.orders.unwrap(), TWO);
    }
}

#[test]
fn each_game_knows_its_own_orders_from_talk() {
    for (scenario, seat, sentences) in [
        ("iliad/3", "p1", ["stop if I am attacked", "play my best card", "pass once I lead by 8"]),
        (
            "hellenes/431",
            "athens",
            ["play my best card", "always fortify in Megara", "We invade Attica"],
        ),
        ("gang-warfare/raid", "p1", ["Hector charges Ajax", "keep jokers", "Paris shoots Teucer"]),
    ] {
        let text =
            format!("Hi, I hope this works\n{}\n\nTake care\nA. Player", sentences.join("\n"));
        let request = read(&plain(&text)).request(&vocabulary(scenario, seat), None);
        assert_eq!(given(&request), sentences, "{scenario}");
        assert_eq!(request.aside, ["Hi, I hope this works", "Take care", "A. Player"]);
    }
}
