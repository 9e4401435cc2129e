//! The clock: its terms, and the notices that change it.

use chrono::{TimeDelta, Utc};

use super::*;
use crate::record::{Missed, Notice, SignedNotice, StandIn, yaml};
use crate::referee::Zone;

const PAUSE: Ruling = Ruling::Pause { reason: None };
const RESUME: Ruling = Ruling::Resume { reason: None };

fn extend(extension: Extension) -> Ruling {
    Ruling::Extend { extension, reason: None }
}

fn by(hours: i64) -> Ruling {
    extend(Extension::By(TimeDelta::hours(hours)))
}

/// A game begun at hour 0, with three days for each turn.
fn timed() -> Fixture {
    Fixture::with(Terms { pace_hours: Some(72), ..Terms::default() })
}

impl Fixture {
    fn deadline_after(&self, now: i64, ruling: &Ruling) -> Option<DateTime<Utc>> {
        self.rule_at(now, ruling).unwrap().status.deadline
    }

    fn forge_notice(&self, number: u32, key: &Key, change: impl FnOnce(&mut Notice)) {
        let path = self.folder.notice_file(0, number);
        let mut notice = Notice::clone(&SignedNotice::read(fs::read(&path).unwrap()).unwrap());
        change(&mut notice);
        fs::write(path, SignedNotice::sign(&notice, "umpire", key).unwrap().file()).unwrap();
    }
}

#[test]
fn an_extension_counts_from_the_deadline_or_from_now_if_that_has_passed() {
    let game = timed();
    assert_eq!(game.deadline_after(10, &by(48)), Some(hour(120)));
    assert_eq!(game.deadline_after(200, &by(1)), Some(hour(201)));
    assert_eq!(game.deadline_after(200, &extend(Extension::Until(hour(300)))), Some(hour(300)));
}

#[test]
fn resuming_gives_back_the_time_that_was_left_and_any_that_was_added() {
    let game = timed();
    let status = game.rule_at(70, &PAUSE).unwrap().status;
    assert_eq!((status.paused, status.deadline, status.remind_at), (true, None, None));
    assert!(status.notices[0].text.contains("2 hours left"));
    assert_eq!(game.deadline_after(80, &by(5)), None);

    let later = game.rule_at(500, &RESUME).unwrap().status;
    assert_eq!((later.paused, later.deadline), (false, Some(hour(507))));
    assert_eq!((later.notices.len(), &later.notices[0].id), (3, &status.notices[0].id));
}

#[test]
fn notices_change_no_state_code_or_die_and_a_pause_outlasts_its_turn() {
    let (game, plain) = (timed(), timed());
    game.turn(&bid("north", 1, 1)).unwrap();
    game.rule_at(1, &by(1)).unwrap();
    game.rule_at(2, &PAUSE).unwrap();
    assert_eq!(game.ledger().state.hash(), plain.ledger().state.hash());

    let status = game.turn(&bid("south", 1, 1)).unwrap().status;
    assert_eq!((status.turn, status.paused, status.deadline), (1, true, None));
    assert!(game.private(1, "north", "report.txt").contains("stopped with 3 days left"));
    plain.turn(&bid("north", 1, 1)).unwrap();
    plain.turn(&bid("south", 1, 1)).unwrap();
    assert_eq!(game.state(1).dice, plain.state(1).dice);
    assert_eq!(game.code(1, "north"), plain.code(1, "north"));

    assert_eq!(game.deadline_after(100, &RESUME), Some(hour(172)));
    assert!(!game.turn(&bid("north", 2, 1)).unwrap().status.paused);
    assert_eq!(game.replay().unwrap().notices.len(), 3);
}

#[test]
fn a_notice_that_makes_no_sense_is_refused_with_a_way_out() {
    let (running, paused, untimed) = (timed(), timed(), Fixture::new());
    paused.rule(&PAUSE).unwrap();
    let cases = [
        (&running, RESUME, "not paused"),
        (&running, extend(Extension::Until(hour(72))), "after Sunday 4 January 1970"),
        (&paused, PAUSE, "herald umpire resume"),
        (&paused, extend(Extension::Until(hour(99))), "--by"),
        (&untimed, PAUSE, "--until"),
        (&untimed, by(1), "--until"),
    ];
    for (game, ruling, advice) in cases {
        game.refuses(&ruling, advice);
    }
    assert_eq!(untimed.deadline_after(0, &extend(Extension::Until(hour(9)))), Some(hour(9)));
}

#[test]
fn an_edited_misplaced_or_false_notice_fails() {
    type Tampering = fn(&Fixture);
    let cases: [(&str, Tampering); 4] = [
        ("notice.signature", |game| {
            let path = game.folder.notice_file(0, 2);
            fs::write(&path, fs::read_to_string(&path).unwrap().replace("1970", "1971")).unwrap();
        }),
        ("notice.signature.key", |game| game.forge_notice(2, &key(9), |_| ())),
        ("notice.state", |game| game.forge_notice(2, &key(0), |it| it.state = "0".repeat(64))),
        ("notice.deadline", |game| game.forge_notice(2, &key(0), |it| it.deadline = Some(hour(9)))),
    ];
    for (field, tamper) in cases {
        let game = timed();
        game.rule_at(1, &PAUSE).unwrap();
        game.rule_at(2, &RESUME).unwrap();
        tamper(&game);
        assert_eq!(failure(verify(game.inquiry())), at(0, field));
    }
}

#[test]
fn an_export_carries_notices_and_two_with_one_number_are_a_fork() {
    let (game, other) = (timed(), timed());
    game.rule(&by(1)).unwrap();
    other.rule(&by(2)).unwrap();
    let documents = export(game.folder.path()).unwrap();
    let text: String = documents.map(|it| format!("---\n{}", yaml::write(&it.unwrap()))).collect();
    let path = game.dir.path().join("export.yaml");
    fs::write(&path, text).unwrap();

    let beside = |game: &Fixture| {
        let paths = vec![game.folder.notice_file(0, 1), path.clone()];
        verify(Inquiry { paths, ..Inquiry::default() })
    };
    assert_eq!(beside(&game).unwrap().notices.len(), 1);
    assert_eq!(failure(beside(&other)), at(0, "notice.notice"));
}

#[test]
fn the_reminder_and_the_grace_follow_the_deadline() {
    let status = timed().rule(&by(28)).unwrap().status;
    assert_eq!((status.remind_at, status.grace_until), (Some(hour(82)), Some(hour(112))));
    assert_eq!(status.missed, Missed::Wait);

    let (remind_hours, grace_hours, missed) = (Some(0), Some(1), Missed::Bot);
    let terms =
        Terms { pace_hours: Some(8), remind_hours, grace_hours, missed, ..Terms::default() };
    let game = Fixture::with(terms);
    let status = game.rule(&by(1)).unwrap().status;
    assert_eq!((status.remind_at, status.grace_until), (None, Some(hour(10))));
    assert!(game.report(0, "north").contains("1 hour late, a bot will play"));
}

#[test]
fn a_missed_deadline_is_enforced_only_after_the_grace_and_only_once() {
    let reason = "the deadline passed".into();
    let force = Ruling::Force { stand_in: StandIn::Bot, reason, only_if_overdue: true };
    let game = timed();
    let stale = game.ledger();
    let played = |now| game.rule_at(now, &force).unwrap().played.len();
    assert_eq!(played(83), 0);
    game.rule_at(83, &PAUSE).unwrap();
    assert_eq!(played(900), 0);
    game.rule_at(900, &RESUME).unwrap();
    assert_eq!((played(911), played(912)), (0, 1));

    let much_later = Settings { now: hour(9000), ..settings() };
    let again = host::umpire(&stale, &force, &much_later).unwrap();
    assert_eq!((again.played.len(), again.status.turn), (0, 1));
}

#[test]
fn a_zone_shows_in_its_seats_report_and_nowhere_else() {
    let zones = vec![("north".into(), Zone::named("Asia/Tokyo").unwrap())];
    let game = Fixture::with(Terms { pace_hours: Some(72), zones, ..Terms::default() });
    assert!(game.report(0, "north").contains("4 January 1970, 09:00 JST (00:00 UTC)"));
    let notice = &game.rule(&by(1)).unwrap().status.notices[0];
    assert!(notice.text_in(Zone::named("Asia/Tokyo").as_ref()).contains("10:00 JST (01:00 UTC)"));
    for (path, bytes) in game.files() {
        let text = String::from_utf8_lossy(&bytes);
        let own = path.starts_with(game.folder.private(0, "north"));
        assert!(own || !(text.contains(" JST") || text.contains("Asia/Tokyo")), "{path:?}");
    }
}
