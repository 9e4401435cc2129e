//! Nothing that an opponent can sign causes a panic, or leaves a folder that cannot be verified.

use super::*;
use crate::engine::fuzz::{self, Donors, any};
use crate::host::tests::hostile::{BULK, mutated};
use crate::record::{Offer, SignedOffer, to_value};

/// A folder as it stood when it was waiting for a file from `sender`.
struct Waiting {
    files: BTreeMap<PathBuf, Vec<u8>>,
    sender: &'static str,
}

impl Waiting {
    fn new(pair: &Pair, sender: &'static str) -> Self {
        let folder = pair.folder(other(sender));
        let relative = |path: PathBuf| path.strip_prefix(folder.path()).unwrap().to_owned();
        let files = files_under(folder.path()).into_iter().map(|(path, it)| (relative(path), it));
        Self { files: files.filter(|(path, _)| is_needed(path)).collect(), sender }
    }

    fn is_handed(&self, file: &[u8]) {
        let (scratch, mut received) = (tempfile::tempdir().unwrap(), SignedFiles::default());
        for (path, bytes) in &self.files {
            fs::create_dir_all(scratch.path().join(path).parent().unwrap()).unwrap();
            fs::write(scratch.path().join(path), bytes).unwrap();
        }
        let taken = received.add("mail", file.into());
        if taken.and_then(|()| accept(scratch.path(), &received, &at_home())).is_ok() {
            verify(Inquiry { paths: vec![scratch.path().into()], ..Inquiry::default() }).unwrap();
        }
    }
}

/// Reports are written again if they are missing.
fn is_needed(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "yaml" || extension == "key")
}

#[test]
fn states_and_signed_orders() {
    let pair = Pair::offered("trojan-war/1");
    let (mut states, mut moves, mut donors) = (Vec::new(), Vec::new(), Donors::default());
    for _ in 0..5 {
        let (state, mover) = (pair.newest(), pair.mover());
        let signer = if state.by() == GREEKS { GREEKS } else { TROJANS };
        states.push((Waiting::new(&pair, signer), state.clone()));
        pair.hand(other(signer), state.file()).unwrap();
        let orders = pair.sign_file(mover, &pair.suggest(mover, Bot::Steady), false).unwrap();
        [to_value(&*state), to_value(&orders)].iter().for_each(|it| donors.add(it));
        moves.push((Waiting::new(&pair, mover), orders));
        pair.deliver(mover).unwrap();
    }
    fuzz::run(60, |luck| {
        if luck.one_in(2) {
            let (waiting, orders) = any(luck, &moves);
            let Some(orders) = mutated(luck, &donors, orders, &[]) else { return };
            return waiting.is_handed(orders.signed(&pair.key(waiting.sender)).file().as_bytes());
        }
        let (waiting, state) = any(luck, &states);
        let mut state = State::clone(state);
        if luck.one_in(2) {
            state.choices = mutated(luck, &donors, &state.choices, &[]).unwrap_or_default();
        } else if let Some(changed) = mutated(luck, &donors, &state, &BULK) {
            state = changed;
        }
        if let Ok(state) = Signed::sign(&state, waiting.sender, &pair.key(waiting.sender)) {
            waiting.is_handed(state.file());
        }
    });
}

#[test]
fn offers() {
    let pair = Pair::offered("trojan-war/1");
    let offer = no_umpire::own_offer(&pair.folder(GREEKS)).unwrap().unwrap();
    let mut donors = Donors::default();
    donors.add(&to_value(&*offer));
    fuzz::run(30, |luck| {
        let offer = mutated::<Offer>(luck, &donors, &offer, &["scenario"]);
        let Some(Ok(offer)) = offer.map(|it| SignedOffer::sign(&it, &pair.key(GREEKS))) else {
            return;
        };
        let scratch = tempfile::tempdir().unwrap();
        let terms = Terms { folder: scratch.path().into(), ..Terms::default() };
        if join(SignedFiles { offer: Some(offer), ..SignedFiles::default() }, terms, &at_home())
            .is_ok()
        {
            verify(Inquiry { paths: vec![scratch.path().into()], ..Inquiry::default() }).unwrap();
        }
    });
}

#[test]
fn signed_orders_past_the_limits_are_the_signers_fault() {
    let pair = Pair::new("trojan-war/1");
    let honest = pair.sign(GREEKS, "orders: [deploy default]").unwrap();
    for orders in [
        Move { orders: vec!["deploy default".into(); 2001], ..honest.clone() },
        Move { orders: vec!["deploy ".repeat(201)], ..honest.clone() },
        Move { salt: "x".repeat(1 << 20), ..honest },
    ] {
        let error = pair.hand(TROJANS, orders.signed(&pair.key(GREEKS)).file()).unwrap_err();
        assert!(error.to_string().contains("1 MiB, and 2000 lines"), "{error}");
        assert!(error.to_string().contains("The fault lies with greeks"));
    }
}
