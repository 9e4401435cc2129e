//! The page that a seat or a spectator reads after a turn.

use chrono_tz::Tz;

use super::dossier::Echo;
use super::scene::Glimpse;
use super::time::{consequence, stopped, when_in};
use super::{Keeper, Reader, Referee, Secrets};
use crate::engine::{Aside, Narrator, Note, Seat};
use crate::page::{Block, Drawing, Page, capitalised, listed};
use crate::record::{Clock, Failure, Letter, Move, Signed, State};

/// All that one reader is shown.
pub struct Report {
    pub page: Page,
    pub drawing: Drawing,
    /// The reader's orders form, while the game lasts.
    pub form: Option<String>,
}

/// The turns that lead up to a report's own.
#[derive(Default)]
pub struct Backstory {
    /// Those that the reader has not yet been told, oldest first.
    pub untold: Vec<Signed>,
    /// With two keepers, the turn before those, from which the reader replays them.
    pub origin: Option<Signed>,
}

/// A turn's clock, and the zone in which its reader tells the time.
#[derive(Clone, Copy)]
struct Watch {
    clock: Clock,
    zone: Option<Tz>,
}

/// What one or more turns have to tell, by section.
#[derive(Default)]
struct News {
    story: Vec<Block>,
    echoes: Vec<Block>,
    press: Vec<Block>,
}

impl<G: Narrator> Referee<G> {
    /// The report of `state` and of the untold turns before it. With no seat it holds only what a
    /// spectator may know.
    pub fn report(
        &self,
        backstory: &Backstory,
        state: &Signed,
        seat: Option<(&str, &Keeper)>,
    ) -> Result<Report, Failure> {
        let (mut news, earlier) = (News::default(), &backstory.untold);
        let mut chapter = |state: &State| -> Result<_, Failure> {
            let mut turns = backstory.origin.iter().chain(earlier);
            let before = turns.find(|before| before.next_turn() == state.turn);
            let reader = seat.map(|(seat, keeper)| self.reader(before, state, seat, keeper));
            let reader = reader.transpose()?;
            let glimpse = self.glimpse(state, reader.as_ref())?;
            let post = seat.map(|(_, keeper)| keeper.post(state)).transpose()?.unwrap_or_default();
            if !earlier.is_empty() {
                news.story.push(Block::Heading(format!("Turn {}", state.turn)));
            }
            self.tell(&mut news, state, &glimpse, reader.as_ref(), &post.press);
            Ok((glimpse, reader))
        };
        let past = earlier.iter().map(|state| chapter(state)).collect::<Result<Vec<_>, _>>()?;
        let (latest, reader) = chapter(state)?;
        let glimpse =
            past.into_iter().rev().fold(latest, |later, (earlier, _)| later.after(earlier));

        let mut blocks = news.story;
        let is_newcomer = |state: &Signed| {
            state.turn == 0 || seat.is_some_and(|(seat, _)| state.replaced.as_deref() == Some(seat))
        };
        if earlier.iter().chain([state]).any(is_newcomer) {
            let briefing = G::briefing(&self.setup);
            blocks.push(Block::Heading(briefing.title));
            blocks.extend(briefing.blocks.into_iter().map(demoted));
        }
        blocks.extend(notes(&glimpse.notes));
        blocks.extend(section("Your orders, as understood", news.echoes));
        blocks.extend(section("Press", news.press));
        let zone = seat.map(|(seat, keeper)| keeper.post(state).map(|post| post.zone(seat)));
        let watch = Watch { clock: state.clock(), zone: zone.transpose()?.flatten() };
        Ok(self.frame(state, &glimpse, reader.as_ref(), watch, blocks))
    }

    /// A seat's view. Two keepers seal theirs before the turn, so what became of their orders is
    /// found by playing it again.
    fn reader(
        &self,
        before: Option<&Signed>,
        state: &State,
        seat: &str,
        keeper: &Keeper,
    ) -> Result<Reader, Failure> {
        let mut reader = Reader::by_secret(state, seat, keeper.secret())?;
        if let Some((before, orders)) = before.zip(Move::behind(state)) {
            // A turn made under older rules may not replay, and can still be told.
            let replayed = self.resolve(before, state, &[&orders.sent()], &Secrets::of(keeper));
            let hand = replayed.ok().and_then(|mut replayed| replayed.hands.remove(seat));
            let asides = hand.into_iter().flat_map(|hand| hand.asides);
            reader.dossier.hand.asides = asides.filter(|it| matches!(it, Aside::Note(_))).collect();
        }
        Ok(reader)
    }

    /// A report with no news: the position, and the reader's secrets and form.
    pub fn board(
        &self,
        state: &Signed,
        reader: Option<&Reader>,
        clock: Clock,
    ) -> Result<Report, Failure> {
        let watch = Watch { clock, zone: None };
        Ok(self.frame(state, &self.glimpse(state, reader)?, reader, watch, Vec::new()))
    }

    /// What an awaited seat has to do, to follow "must".
    pub fn task(&self, state: &State, public: &G::Public, seat: &str) -> String {
        match self.seat(state, seat) {
            Ok(seat) if !state.invitation => G::task(&self.setup, public, seat),
            _ => "answer the invitation with a salt".into(),
        }
    }

    pub(super) fn title(&self, seat: &str) -> String {
        let number = self.seats.iter().position(|name| name == seat);
        number.map_or_else(|| seat.into(), |number| G::seat_title(&self.setup, Seat(number)))
    }

    fn tell(
        &self,
        news: &mut News,
        state: &State,
        glimpse: &Glimpse<'_, G>,
        reader: Option<&Reader>,
        private_press: &[Letter],
    ) {
        news.story.extend(self.ruling_story(state, reader.map(|reader| reader.seat.as_str())));
        if !state.invitation && state.kind.is_played() {
            news.story.extend(G::story(&glimpse.scene()));
        }
        let last_orders = reader.and_then(|reader| reader.dossier.last_orders.as_ref());
        news.echoes
            .extend(last_orders.filter(|it| it.turn == state.turn).into_iter().flat_map(echo));

        let seat = reader.map(|reader| &reader.seat);
        let own = |letter: &&Letter| letter.to.as_ref() == seat || Some(&letter.from) == seat;
        news.press.extend(state.press.iter().chain(private_press.iter().filter(own)).map(
            |letter| {
                let to = letter.to.as_ref().map_or("all".into(), |seat| self.title(seat));
                Block::Paragraph(format!(
                    "From {} to {to}: \"{}\"",
                    self.title(&letter.from),
                    letter.text
                ))
            },
        ));
    }

    /// Puts the call to act before `news`, and the position, the form and the fine print after.
    fn frame(
        &self,
        state: &Signed,
        glimpse: &Glimpse<'_, G>,
        reader: Option<&Reader>,
        watch: Watch,
        news: Vec<Block>,
    ) -> Report {
        let (scene, seat) = (glimpse.scene(), reader.map(|reader| reader.seat.as_str()));
        let mut blocks = vec![Block::Notice(self.notice(state, &glimpse.public, seat, watch))];
        blocks.extend(watch.clock.time_left().map(stopped).map(Block::Paragraph));
        if watch.clock.deadline().is_some() && seat.is_some_and(|seat| state.awaits(seat)) {
            blocks.extend(consequence(state).map(Block::Paragraph));
        }
        blocks.extend(news);
        blocks.extend(G::position(&scene));
        if let Some(view) = glimpse.view().filter(|_| !state.invitation) {
            blocks.extend(G::secrets(view, &glimpse.confided));
        }
        if state.has_two_keepers() && state.dice.dealt.is_none() && state.outcome.is_none() {
            let text = "Nothing is drawn yet. Each side draws its hand with the first turn's dice.";
            blocks.push(Block::Paragraph(text.into()));
        }
        let playing = reader.filter(|reader| state.takes_orders_from(&reader.seat));
        let form = playing.map(|reader| self.blank_form(state, reader).to_string());
        if let Some((reader, form)) = playing.zip(form.clone()) {
            blocks.extend(form_section(state, glimpse, reader, form));
        }
        blocks.extend(fine_print(state));

        let title = self.ruling_title(state).unwrap_or_else(|| match state.invitation {
            true => format!("An invitation to {}", G::TITLE),
            false => G::headline(&scene),
        });
        let audience = seat.map_or("spectators".into(), |seat| self.title(seat));
        let progress = G::progress(&self.setup, &glimpse.public);
        let subtitle = format!("{}, turn {}, for {audience} ({progress})", state.game, state.turn);
        Report { page: Page { title, subtitle, blocks }, drawing: G::drawing(&scene), form }
    }

    /// Who must do what, by when.
    fn notice(
        &self,
        state: &State,
        public: &G::Public,
        seat: Option<&str>,
        watch: Watch,
    ) -> String {
        if let Some(ending) = &state.outcome {
            let winners = listed(ending.winners.iter().map(|seat| self.title(seat)), "and");
            return match ending.winners.is_empty() {
                true => "The game is over. It is a draw.".into(),
                false => format!("The game is over. Victory goes to {winners}."),
            };
        }
        let due = watch.clock.deadline().map(|deadline| when_in(deadline, watch.zone));
        let by = due.map(|due| format!(" by {due}")).unwrap_or_default();
        let must = |seat: &str| format!("must {}{by}.", self.task(state, public, seat));
        if let Some(seat) = seat.filter(|seat| state.awaits(seat)) {
            let how = if state.has_two_keepers() { "Fill in and sign" } else { "Reply with" };
            return format!("You {} {how} the form at the end of this report.", must(seat));
        }
        let alike = state.awaiting.chunk_by(|left, right| must(left) == must(right));
        let others = alike.filter_map(|seats| {
            let titles = listed(seats.iter().map(|seat| self.title(seat)), "and");
            Some(format!("{} {}", capitalised(&titles), must(seats.first()?)))
        });
        let idle = seat.map(|_| "You need do nothing now.".to_string());
        idle.into_iter().chain(others).collect::<Vec<_>>().join(" ")
    }
}

/// A heading and its blocks, or nothing if there are none.
fn section(heading: &str, blocks: Vec<Block>) -> Vec<Block> {
    let heading = (!blocks.is_empty()).then(|| Block::Heading(heading.into()));
    heading.into_iter().chain(blocks).collect()
}

/// A subheading and its list, or nothing if the list is empty.
fn titled_list(title: &str, items: Vec<String>) -> Vec<Block> {
    match items.is_empty() {
        true => Vec::new(),
        false => vec![Block::Subheading(title.into()), Block::List(items)],
    }
}

fn demoted(block: Block) -> Block {
    match block {
        Block::Heading(text) => Block::Subheading(text),
        other => other,
    }
}

fn notes(notes: &[Note]) -> Vec<Block> {
    let (mut skipped, mut followed) = (Vec::new(), Vec::new());
    for note in notes {
        match note {
            Note::Skipped { order, reason } => skipped.push(format!("\"{order}\": {reason}")),
            Note::Followed { order } if followed.contains(order) => {}
            Note::Followed { order } => followed.push(order.clone()),
        }
    }
    let lists =
        [titled_list("Skipped", skipped), titled_list("Standing orders that fired", followed)];
    section("What became of your orders", lists.concat())
}

fn echo(echo: &Echo) -> Vec<Block> {
    let orders = match echo.sentences.orders.as_slice() {
        [] => Block::Paragraph("You gave no orders.".into()),
        orders => Block::List(orders.to_vec()),
    };
    [vec![orders], titled_list("Standing orders", echo.sentences.standing.clone())].concat()
}

fn form_section<G: Narrator>(
    state: &State,
    glimpse: &Glimpse<'_, G>,
    reader: &Reader,
    form: String,
) -> Vec<Block> {
    let awaited = state.awaits(&reader.seat);
    let advice = if state.invitation {
        "Nothing is dealt until every player has sent a salt: a few words that nobody could guess. \
         That way not even the umpire can choose the deal."
    } else if state.has_two_keepers() {
        "Fill this in and run herald sign on it, which writes the mail for your opponent. Never \
         send the form itself: its code opens your secrets."
    } else if awaited {
        "Fill this in and send it back. Or just press Reply, type one order on each line, and \
         close with a line that says end. Any words after salt: are your share of the dice."
    } else {
        "Send this only if you want to change your standing orders or your plan, or to send press."
    };
    let view = glimpse.view().filter(|_| awaited && !state.invitation);
    let examples = view.map(G::examples).filter(|examples| !examples.is_empty()).map(Block::List);
    let mut blocks = section("Orders you could give now", examples.into_iter().collect());
    blocks.extend([Block::Heading("Your orders form".into()), Block::Paragraph(advice.into())]);
    if state.player_key(&reader.seat).is_some() && !state.has_two_keepers() {
        blocks.push(Block::Paragraph("Your seat has a key, so sign it with herald sign.".into()));
    }
    blocks.push(Block::Verbatim(form));
    blocks.extend(titled_list("Still in your plan", reader.plan().orders.clone()));
    blocks
}

fn fine_print(state: &Signed) -> Vec<Block> {
    let lines = [
        Some(format!("State hash: {}", state.hash())),
        Some(format!("Signed by: {}", state.signer().fingerprint())),
        (!state.dice.seeds.is_empty()).then(|| format!("Dice key: {}", state.dice_key())),
        state.reproducible.then(|| {
            "Warning: this game is marked reproducible. Its id was chosen, so whoever holds the \
             key could have rehearsed its dice."
                .into()
        }),
    ];
    section("The record", lines.into_iter().flatten().map(Block::Aside).collect())
}
