//! The files of one turn: the state, the public report, and each seat's report and form.

use std::path::Path;

use crate::host::Result;
use crate::page::Page;
use crate::record::Signed;
use crate::referee::{Audience, Backstory, Keeper, Post, Referee, Report};
use crate::report::{self, Letter, Mailbox, Png, Studio};
use crate::store::{self, Folder, Paper};

pub const TEXT: &str = "report.txt";
pub const MAIL: &str = "report.eml";
pub const FORM: &str = "orders.yaml";
const HTML: &str = "report.html";

/// The public headline of `state`, and its files.
pub fn papers(
    referee: &Referee,
    keeper: &Keeper,
    backstory: &Backstory,
    state: &Signed,
    pictures: bool,
) -> Result<(String, Vec<Paper>)> {
    let mut studio = pictures.then(Studio::default);
    let public = referee.report(backstory, state, Audience::Spectators)?;
    let shared = pngs(studio.as_mut(), backstory, state, &public)?;
    let mut papers = vec![Paper::new(Folder::STATE, state.file())];
    papers.extend(report_papers(Path::new(""), &public, &shared, &[]));

    let post = keeper.post(state)?;
    for seat in readers(keeper, state) {
        let place = Path::new(Folder::PRIVATE).join(seat);
        let report = referee.report(backstory, state, Audience::Seat(seat, keeper))?;
        let own = pngs(studio.as_mut(), backstory, state, &report)?;
        papers.extend(report_papers(&place, &report, &own, &shared));
        papers.extend(report.form.as_deref().map(|form| Paper::new(place.join(FORM), form)));
        // A player who keeps the game at home has no use for this mail, and might send it by mistake.
        if !state.has_two_keepers() {
            let mail = mail(backstory, state, seat, &report, &post, &own);
            papers.push(Paper::new(place.join(MAIL), mail));
        }
    }
    Ok((public.page.title, papers))
}

/// Forms are small and get filled in, so they stay. So does all that a player keeps at home.
pub fn spare_list(state: &Signed, papers: &[Paper]) -> Option<Paper> {
    let reports = papers.iter().filter(|paper| !paper.path.ends_with(FORM));
    (!state.has_two_keepers()).then(|| store::spare_list(state.file(), reports))
}

/// The report's pictures, light enough for its mail. With no `studio` there are none.
pub fn pngs(
    studio: Option<&mut Studio>,
    backstory: &Backstory,
    state: &Signed,
    report: &Report,
) -> Result<Vec<Png>> {
    let Some(studio) = studio else { return Ok(Vec::new()) };
    let files = attachments(backstory, state, report).into_iter().map(|(_, file)| file.len());
    let versions =
        [report::text(&report.page), report::html(&report.page, &|_| Some(String::new()))];
    Ok(studio.pngs(&report.pictures, files.chain(versions.map(|it| it.len())).sum())?)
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

/// A report's text, its HTML, and those of its pictures that are not the spectators' too.
fn report_papers(place: &Path, report: &Report, pngs: &[Png], shared: &[Png]) -> Vec<Paper> {
    let is_shared = |png: &Png| shared.iter().any(|it| it.name == png.name && it.file == png.file);
    let source = |name: &str| {
        let png = pngs.iter().find(|png| png.name == name)?;
        Some(format!("{}{}", if is_shared(png) { "../../" } else { "" }, png.file_name()))
    };
    let own = pngs.iter().filter(|png| !is_shared(png));
    let pictures = own.map(|png| Paper::new(place.join(png.file_name()), &png.file[..]));
    let text = Paper::new(place.join(TEXT), report::text(&report.page));
    let html = Paper::new(place.join(HTML), report::html(&report.page, &source));
    [text, html].into_iter().chain(pictures).collect()
}

fn mail(
    backstory: &Backstory,
    state: &Signed,
    seat: &str,
    report: &Report,
    post: &Post,
    pictures: &[Png],
) -> Vec<u8> {
    let mailbox =
        |text: Option<&String>| text.and_then(|text| Mailbox::try_from(text.clone()).ok());
    report::eml(&Letter {
        from: mailbox(post.from.as_ref()).as_ref(),
        to: mailbox(post.addresses.get(seat)).as_ref(),
        subject: &subject(state, seat, &report.page),
        date: state.made,
        thread: &format!("{} {seat}", state.id),
        id: state.hash(),
        page: &report.page,
        pictures,
        form: report.form.as_deref(),
        attachments: &attachments(backstory, state, report),
        unsent: true,
    })
}

pub fn subject(state: &Signed, seat: &str, page: &Page) -> String {
    let call = if state.awaits(seat) { ", your move" } else { "" };
    format!("[{}] Turn {}{call}: {}", state.game, state.turn, page.title)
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
