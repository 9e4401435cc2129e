//! Games of the Trojan War between two folders that share only their mails.

mod cheats;
mod claims;
mod crossings;
mod honest;
mod hostile;
mod traps;

use serde_json::json;

use super::*;
use crate::engine::Bot;
use crate::games::TrojanWar;
use crate::record::{Document, Failure, Move};
use crate::referee::{Keeper, Revision};

const GREEKS: &str = "greeks";
const TROJANS: &str = "trojans";

/// Two players' folders.
struct Pair(TempDir);

fn at_home() -> Settings {
    Settings { key: KeySource::default(), ..settings() }
}

fn other(seat: &str) -> &'static str {
    if seat == GREEKS { TROJANS } else { GREEKS }
}

impl Pair {
    /// After the handshake, in which the Greeks made the offer.
    fn new(scenario: &str) -> Self {
        let pair = Self::offered(scenario);
        pair.hand(GREEKS, pair.ledger(TROJANS).state.file()).unwrap();
        pair
    }

    /// With turn 0 still in the post.
    fn offered(scenario: &str) -> Self {
        let pair = Self(tempfile::tempdir().unwrap());
        let terms = |seat| Terms {
            folder: pair.folder(seat).path().into(),
            id: Some([7; 16]),
            pace_hours: Some(72),
            ..Terms::default()
        };
        let keyed = |number| Settings {
            key: KeySource { file: None, text: Some(key(number).text()) },
            ..settings()
        };
        offer(scenario, GREEKS, &terms(GREEKS), &keyed(1)).unwrap();
        let received = SignedFiles::open(&[pair.folder(GREEKS).outgoing_file()]).unwrap();
        join(received, terms(TROJANS), &keyed(2)).unwrap();
        pair
    }

    fn folder(&self, seat: &str) -> Folder {
        Folder::new(self.0.path().join(seat))
    }

    fn ledger(&self, seat: &str) -> Ledger {
        Ledger::open(self.folder(seat).path()).unwrap()
    }

    fn key(&self, seat: &str) -> Key {
        Key::read(&fs::read_to_string(self.folder(seat).player_key_file()).unwrap()).unwrap()
    }

    fn keeper(&self, seat: &str) -> Keeper {
        Keeper::of(&self.key(seat), &self.ledger(seat).state).unwrap()
    }

    /// The state of whichever folder is ahead.
    fn newest(&self) -> Signed {
        let ahead = [GREEKS, TROJANS].into_iter().max_by_key(|seat| self.turn(seat));
        self.ledger(ahead.unwrap()).state
    }

    fn turn(&self, seat: &str) -> Option<u32> {
        self.folder(seat).turns().unwrap().pop()
    }

    fn mover(&self) -> &'static str {
        if self.newest().awaits(GREEKS) { GREEKS } else { TROJANS }
    }

    /// Takes the mail that `seat` owes to the other.
    fn deliver(&self, seat: &str) -> Result<Progress> {
        let received = SignedFiles::open(&[self.folder(seat).outgoing_file()])?;
        accept(self.folder(other(seat)).path(), &received, &at_home())
    }

    /// Hands `seat` a file, as if by mail.
    fn hand(&self, seat: &str, file: impl Into<Vec<u8>>) -> Result<Progress> {
        let mut received = SignedFiles::default();
        received.add("mail", file.into())?;
        accept(self.folder(seat).path(), &received, &at_home())
    }

    fn sign(&self, seat: &str, orders: &str) -> Result<Move> {
        let ledger = self.ledger(seat);
        let orders = format!("turn: {}\nplayer: {seat}\n{orders}", ledger.state.next_turn());
        self.sign_file(seat, &orders, false)
    }

    fn sign_file(&self, seat: &str, orders: &str, unsent: bool) -> Result<Move> {
        let ledger = self.ledger(seat);
        let text = host::commit(&ledger, &file(orders), unsent, &at_home())?.text;
        let Document::Move(orders) = Document::read(text.into())? else { panic!("not a move") };
        Ok(*orders)
    }

    fn suggest(&self, seat: &str, bot: Bot) -> String {
        let ledger = self.ledger(seat);
        let form = ledger.folder.private(ledger.state.turn, seat).join("orders.yaml");
        let (form, key) = (OrdersFile::open(&form).unwrap(), KeySource::default());
        host::suggest(&ledger, &form, &key, bot, 0).unwrap()
    }

    /// Brings the mover up to date, and gives the mover's seat.
    fn ready(&self) -> &'static str {
        let mover = self.mover();
        if self.turn(mover) < self.turn(other(mover)) {
            self.deliver(other(mover)).unwrap();
        }
        mover
    }

    fn play(&self, orders: &str) {
        let mover = self.ready();
        self.sign(mover, orders).unwrap();
        self.deliver(mover).unwrap();
    }

    /// Plays one turn by a bot, which discloses all its standing orders in odd game-turns.
    fn play_bot(&self, bot: Bot) {
        let mover = self.ready();
        let mut orders = self.suggest(mover, bot);
        if self.newest().turn % 4 < 2 {
            orders = orders.replacen("orders:\n", "orders:\n  - disclose all\n", 1);
        }
        self.sign_file(mover, &orders, false).unwrap();
        self.deliver(mover).unwrap();
    }

    fn resign(&self, seat: &str) -> Result<Progress> {
        let ledger = self.ledger(seat);
        host::resign(&ledger, &at_home())
    }

    /// A seat's counters, as the state file spells them.
    fn counters(&self, seat: &str) -> Vec<String> {
        let (state, keeper) = (self.ledger(seat).state, self.keeper(seat));
        let reader = Reader::by_secret(&state, seat, keeper.secret()).unwrap();
        let secret = crate::host::games::referee_of(&state)
            .unwrap()
            .perspective(&state, Some(&reader))
            .map(|it| it.secret().unwrap());
        serde_json::from_value(secret.unwrap()).unwrap()
    }

    /// What a third person makes of the states in a folder, and of some more files.
    fn arbitrate(&self, seat: &str, files: &[Vec<u8>]) -> Result<Proof> {
        let (folder, scratch) = (self.folder(seat), tempfile::tempdir().unwrap());
        let mut paths = Vec::from_iter(folder.turns()?.iter().map(|&it| folder.state_file(it)));
        for (index, file) in files.iter().enumerate() {
            paths.push(scratch.path().join(format!("{index}.yaml")));
            fs::write(&paths[paths.len() - 1], file).unwrap();
        }
        verify(Inquiry { paths, ..Inquiry::default() })
    }
}
