//! The files of one turn: the state, the public report, and each seat's report and form.

use std::path::{Path, PathBuf};

use crate::host::Result;
use crate::page::Drawing;
use crate::record::Signed;
use crate::referee::{Audience, Backstory, Keeper, Post, Referee, Report};
use crate::report::{self, Letter, Mailbox};
use crate::store::{Folder, Paper};

pub const TEXT: &str = "report.txt";
pub const MAIL: &str = "report.eml";
pub const FORM: &str = "orders.yaml";
const HTML: &str = "report.html";
const MAP: &str = "map.png";

/// A drawing with its PNG, which is slow enough to make only once.
struct Picture {
    drawing: Drawing,
    png: Vec<u8>,
}

/// The public headline of `state`, and its files.
pub fn papers(
    referee: &Referee,
    keeper: &Keeper,
    backstory: &Backstory,
    state: &Signed,
    pictures: bool,
) -> Result<(String, Vec<Paper>)> {
    let Report { page, drawing, .. } = referee.report(backstory, state, Audience::Spectators)?;
    let shared = pictures.then(|| report::png_beside(&drawing, state.file().len())).transpose()?;
    let shared = shared.map(|png| Picture { drawing, png });
    let mut papers = vec![
        Paper::new(Folder::STATE, state.file()),
        Paper::new(TEXT, report::text(&page)),
        Paper::new(HTML, report::html(&page, pictures.then_some(MAP))),
    ];
    let post = keeper.post(state)?;
    for seat in readers(keeper, state) {
        let report = referee.report(backstory, state, Audience::Seat(seat, keeper))?;
        papers.extend(private_papers(backstory, state, seat, &report, &post, shared.as_ref())?);
    }
    papers.extend(shared.map(|picture| Paper::new(MAP, picture.png)));
    Ok((page.title, papers))
}

/// Whether every report of `state` is in its folder. Pictures are optional.
pub fn are_filed(folder: &Folder, keeper: &Keeper, state: &Signed) -> bool {
    let private = readers(keeper, state).flat_map(|seat| {
        let form = state.takes_orders_from(seat).then_some(FORM);
        let mail = (!state.has_two_keepers()).then_some(MAIL);
        let names = [TEXT, HTML].into_iter().chain(mail).chain(form);
        names.map(move |name| folder.private(state.turn, seat).join(name))
    });
    private
        .chain([TEXT, HTML].map(|name| folder.turn(state.turn).join(name)))
        .all(|path| path.exists())
}

/// The seats for which this keeper writes reports.
fn readers<'a>(keeper: &'a Keeper, state: &'a Signed) -> impl Iterator<Item = &'a String> {
    state.seats.keys().filter(|seat| keeper.keeps(state, seat) && state.reports_to(seat))
}

fn private_papers(
    backstory: &Backstory,
    state: &Signed,
    seat: &str,
    report: &Report,
    post: &Post,
    shared: Option<&Picture>,
) -> Result<Vec<Paper>> {
    let place = |name: &str| -> PathBuf { Path::new(Folder::PRIVATE).join(seat).join(name) };
    let differs = shared.is_some_and(|picture| picture.drawing != report.drawing);
    let own =
        differs.then(|| report::png_beside(&report.drawing, state.file().len())).transpose()?;
    let png = own.as_deref().or(shared.map(|picture| picture.png.as_slice()));
    let source = png.map(|_| if differs { MAP.into() } else { format!("../../{MAP}") });

    let mut papers = vec![
        Paper::new(place(TEXT), report::text(&report.page)),
        Paper::new(place(HTML), report::html(&report.page, source.as_deref())),
    ];
    // A player who keeps the game at home has no use for this mail, and might send it by mistake.
    if !state.has_two_keepers() {
        papers.push(Paper::new(place(MAIL), mail(backstory, state, seat, report, post, png)));
    }
    papers.extend(report.form.as_deref().map(|form| Paper::new(place(FORM), form)));
    papers.extend(own.map(|png| Paper::new(place(MAP), png)));
    Ok(papers)
}

fn mail(
    backstory: &Backstory,
    state: &Signed,
    seat: &str,
    report: &Report,
    post: &Post,
    png: Option<&[u8]>,
) -> Vec<u8> {
    let mailbox =
        |text: Option<&String>| text.and_then(|text| Mailbox::try_from(text.clone()).ok());
    report::eml(&Letter {
        from: mailbox(post.from.as_ref()).as_ref(),
        to: mailbox(post.addresses.get(seat)).as_ref(),
        subject: &subject(state, seat, report),
        date: state.made,
        thread: &format!("{} {seat}", state.id),
        id: state.hash(),
        page: &report.page,
        picture: png,
        form: report.form.as_deref(),
        attachments: &attachments(backstory, state, report),
        unsent: true,
    })
}

pub fn subject(state: &Signed, seat: &str, report: &Report) -> String {
    let call = if state.awaits(seat) { ", your move" } else { "" };
    format!("[{}] Turn {}{call}: {}", state.game, state.turn, report.page.title)
}

/// The state and the form, and whatever else the report tells of, so that its reader can verify it.
pub fn attachments<'a>(
    backstory: &'a Backstory,
    state: &'a Signed,
    report: &'a Report,
) -> Vec<(String, &'a [u8])> {
    let form = report.form.as_ref().map(|form| (FORM.into(), form.as_bytes()));
    let earlier = backstory.untold.iter().map(|it| (Folder::earlier_state(it.turn), it.file()));
    let notices =
        backstory.notices.iter().map(|it| (Folder::notice(it.turn, it.number), it.file()));
    let newest = [(Folder::STATE.into(), state.file())];
    newest.into_iter().chain(form).chain(earlier).chain(notices).collect()
}
