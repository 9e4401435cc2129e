//! What the Herald announces: who has come, and how a book or the saga begins and ends.

use super::StoryWriter;
use crate::games::gang_warfare::event::{Entry, Reply};
use crate::games::gang_warfare::position::{Ending, GameEnd, Verdict};
use crate::games::gang_warfare::prose::words::{self, Noun};
use crate::games::gang_warfare::setup::{Lanes, Scale};
use crate::games::gang_warfare::{Event, Player};
use crate::page::{Block, listed, spelt};

impl StoryWriter<'_> {
    pub(super) fn tidings(&mut self, event: &Event) {
        match *event {
            Event::SignedUp { player, reply } => {
                let deed = match reply {
                    Reply::Join => return,
                    Reply::SitOut => "sits this book out, sulking in a tent",
                    Reply::Absent => "sent no answer, and is said to be consorting with Helen",
                    Reply::Leave => "leaves the saga and sails for home",
                };
                self.proclaim(format!("{} {deed}.", words::player(self.setup, player)));
            }
            Event::BookOpened { book, scale, ref players } => self.opened(book, scale, players),
            Event::Recruited { man, as_hero } => {
                let post = if as_hero { "comes to lead _" } else { "joins _ as a companion" };
                self.proclaim(self.stand(man).acts(post, &words::clan(self.setup, man.stand.clan)));
            }
            Event::Deployed { clan } => {
                self.proclaim(Noun::clan(self.setup, clan).acts("form a new huddle", ""));
            }
            Event::TruceOffered { player } => self.word(player, "offers a truce"),
            Event::Withdrawing { player } => self.word(player, "gives notice of withdrawal"),
            Event::Withdrew { player } => self.word(player, "withdraws both clans from the field"),
            Event::Stopped { player } => self.word(player, "calls a halt, to give new orders"),
            Event::BookEnded { book, ending, ref ledger } => self.ended(book, ending, ledger),
            Event::Over(ref verdict) => self.over(verdict),
            _ => {}
        }
    }

    fn word(&mut self, player: Player, deed: &str) {
        self.paragraph(format!("{} {deed}.", words::player(self.setup, player)));
    }

    fn paragraph(&mut self, text: String) {
        self.flush();
        self.blocks.push(Block::Paragraph(text));
    }

    fn opened(&mut self, book: u8, scale: Scale, players: &[Player]) {
        self.scale = scale;
        let by_lot = match self.setup.lanes {
            Lanes::BySeat => "",
            Lanes::ByLot => ", in the order that the lots have given their Mycenaeans",
        };
        let contest = match self.setup.saga {
            Some(_) => format!("Book {book} is a {}", words::scale(scale)),
            None => format!("The {} begins", words::scale(scale)),
        };
        self.paragraph(format!(
            "{contest}. Rosy-fingered dawn finds {} clans drawn up, those of {}{by_lot}.",
            spelt(2 * players.len()),
            words::players(self.setup, players.iter().copied()),
        ));
    }

    fn ended(&mut self, book: u8, ending: Ending, ledger: &[Entry]) {
        let why = words::ending(self.setup, ending);
        self.paragraph(match (ending, self.setup.saga) {
            (Ending::TooFew, _) => format!("Nothing is fought, for {why}."),
            (_, Some(_)) => format!("So ends book {book}, for {why}."),
            (_, None) => format!("So ends the {}, for {why}.", words::scale(self.scale)),
        });
        let best = ledger.iter().map(|entry| entry.gain).max().filter(|&gain| gain > 0);
        let foremost = ledger.iter().filter(|entry| Some(entry.gain) == best);
        let names = listed(foremost.map(|entry| self.setup.title(entry.hero)), "and");
        if let Some(gain) = best {
            self.paragraph(format!("The day belongs to {names}, with {gain} honour won."));
        }
    }

    fn over(&mut self, verdict: &Verdict) {
        let winners = words::players(self.setup, verdict.winners.iter().copied());
        let by_honour = match verdict.winners.is_empty() {
            true => "Nobody's Heroes have more honour than the rest.".into(),
            false => format!("The Heroes of {winners} have the most honour."),
        };
        self.paragraph(match verdict.reason {
            GameEnd::Homeric(clan) => format!(
                "The name of the {} Hero is retired, for the bards will sing it as long as there \
                 are ships. The victory goes to {winners}.",
                self.setup.roll(clan).adjective
            ),
            GameEnd::Deserted => format!("Too few are left to carry on the saga. {by_honour}"),
            GameEnd::LastBook => by_honour,
        });
    }
}
