use std::fs::{self, File};
use std::path::PathBuf;

use super::{Account, all, probed, time};
use crate::mail::wire::{Inbox, Mark, Stage};

const MESSAGE: &[u8] = b"Date: 1 Jan 1999 00:00:00 +0000\n\norders: []\n";

/// A Maildir whose files arrived at the given hours of 1 March 2027.
fn maildir(files: &[(&str, u32)]) -> (Account, PathBuf, Box<dyn Inbox>) {
    let account = Account::new("maildir: mail/INBOX");
    let folder = account.0.path().join("mail/INBOX");
    fs::create_dir_all(folder.join("new")).unwrap();
    for &(name, hour) in files {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, MESSAGE).unwrap();
        let arrived = time(&format!("2027-03-01T{hour:02}:00:00Z"));
        File::options().write(true).open(path).unwrap().set_modified(arrived.into()).unwrap();
    }
    let inbox = account.settings().inbox().unwrap().unwrap();
    (account, folder, inbox)
}

#[test]
fn opened_mail_still_waits_and_comes_in_order_of_arrival() {
    let (_account, _, mut inbox) = maildir(&[
        ("new/late", 12),
        ("cur/opened:2,S", 10),
        ("cur/old:2,", 8),
        ("cur/done:2,PS", 10),
        ("cur/trashed:2,T", 10),
        ("new/.hidden", 10),
        ("tmp/unfinished", 10),
    ]);
    let (nine, eleven) = (time("2027-03-01T09:00:00Z"), time("2027-03-01T11:00:00Z"));
    let mut list = |since, recent| {
        let listed = inbox.list(since, recent).unwrap();
        listed.iter().map(|it| format!("{} {:?}", it.id, it.mark)).collect::<Vec<_>>()
    };
    assert_eq!(list(Some(nine), eleven), ["opened None", "late None"]);
    assert_eq!(list(None, nine), ["old None", "done Shared", "opened None", "late None"]);
    assert_eq!(all(&mut inbox)[1].arrived, time("2027-03-01T10:00:00Z"));
}

fn marks(inbox: &mut Box<dyn Inbox>) -> Vec<Mark> {
    all(inbox).iter().map(|message| message.mark).collect()
}

#[test]
fn a_message_is_followed_when_a_mail_program_renames_it() {
    let (account, folder, mut inbox) = maildir(&[("new/a", 9), ("cur/b:2,P", 10)]);
    let listed = all(&mut inbox);
    fs::rename(folder.join("new/a"), folder.join("cur/a:2,FS")).unwrap();
    assert_eq!(inbox.fetch(&listed[0], 1000).unwrap(), MESSAGE);
    assert_eq!(all(&mut inbox), listed);
    inbox.mark_done(&listed[0]).unwrap();
    assert_eq!(fs::read(folder.join("cur/a:2,FPS")).unwrap(), MESSAGE);
    assert_eq!(marks(&mut account.settings().inbox().unwrap().unwrap()), [Mark::Own, Mark::Shared]);
}

#[test]
fn the_file_of_marks_survives_a_torn_line_and_forgets_what_has_gone() {
    let (_account, folder, mut inbox) = maildir(&[("new/a", 8), ("new/b", 9), ("new/c", 10)]);
    let done = folder.join("herald-done");
    fs::write(&done, "a\nb").unwrap();
    assert_eq!(marks(&mut inbox), [Mark::Own, Mark::None, Mark::None]);
    let last = all(&mut inbox).remove(2);
    inbox.mark_done(&last).unwrap();
    assert_eq!(marks(&mut inbox), [Mark::Own, Mark::None, Mark::Own]);
    fs::remove_file(folder.join("new/a")).unwrap();
    assert_eq!(marks(&mut inbox), [Mark::None, Mark::Own]);
    assert_eq!(fs::read_to_string(done).unwrap(), "c\n");
}

#[test]
fn recent_junk_is_listed_and_marked_wherever_programs_keep_it() {
    for junk in [".Junk", ".INBOX.spam", "Junk", "../Junk E-mail", "../[Gmail]/Spam"] {
        let (new, old) = (format!("{junk}/new/a"), format!("{junk}/cur/old:2,"));
        let others = [".Sent/new/b", "../Archive/Junk/new/c"];
        let (_account, _, mut inbox) =
            maildir(&[("new/a", 9), (&new, 10), (&old, 8), (others[0], 10), (others[1], 10)]);
        let listed = inbox.list(None, time("2027-03-01T09:00:00Z")).unwrap();
        assert_eq!(listed.iter().map(|it| it.junk).collect::<Vec<_>>(), [false, true], "{junk}");
        assert_ne!(listed[0].id, listed[1].id);
        assert_eq!(inbox.fetch(&listed[1], 1000).unwrap(), MESSAGE);
        inbox.mark_done(&listed[1]).unwrap();
        assert_eq!(marks(&mut inbox), [Mark::None, Mark::None, Mark::Own]);
        assert!(probed(&mut inbox).ends_with(&format!("{}.", junk.trim_start_matches(".."))));
    }
}

#[test]
fn no_junk_folder_is_no_fault_but_an_unreadable_one_is() {
    let (_account, _, mut inbox) = maildir(&[]);
    assert!(probed(&mut inbox).ends_with("no Junk folder."));
    let (account, _, mut inbox) = maildir(&[(".Junk/new", 10)]);
    assert!(inbox.list(None, time("2027-03-01T09:00:00Z")).is_err());
    account.fails_at(Stage::Folder, ".Junk cannot be used");
}

#[cfg(unix)]
#[test]
fn a_file_that_cannot_be_read_is_listed_and_fails_alone() {
    let (_account, folder, mut inbox) = maildir(&[("new/good", 10)]);
    std::os::unix::fs::symlink("loop", folder.join("new/loop")).unwrap();
    let mut listed = all(&mut inbox);
    listed.sort_by_key(|message| message.size);
    assert_eq!(inbox.fetch(&listed[0], 1000).unwrap_err().stage, Stage::Message);
    assert_eq!(inbox.fetch(&listed[1], 1000).unwrap(), MESSAGE);
}

#[test]
fn only_the_headers_of_an_oversize_message_are_read() {
    let (_account, _, mut inbox) = maildir(&[("new/a", 10)]);
    let (message, size) = (&all(&mut inbox)[0], MESSAGE.len() as u64);
    assert_eq!(inbox.fetch(message, size).unwrap(), MESSAGE);
    assert_eq!(inbox.fetch(message, size - 1).unwrap(), b"Date: 1 Jan 1999 00:00:00 +0000\n\n");
}

#[test]
fn a_folder_that_is_no_maildir_is_named() {
    Account::new("maildir: .").fails_at(Stage::Folder, "holds `new` and `cur`");
}
