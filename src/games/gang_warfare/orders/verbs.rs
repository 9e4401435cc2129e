//! The verbs of the grammar.

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verb {
    Wait,
    Charge,
    RunOver,
    Advance,
    Retire,
    Move,
    Wheel,
    Back,
    Mount,
    Dismount,
    Shoot,
    Challenge,
    Invoke,
    Loot,
    Recover,
    Hand,
    Drop,
    Escape,
    Quit,
}

/// A phrase comes before any shorter one with which it begins.
pub const VERBS: [(Verb, &[&str]); 19] = [
    (Verb::Wait, &["wait", "hold", "pass", "stand aloof", "do nothing"]),
    (Verb::Charge, &["charge at", "charge", "attack", "engage", "fight"]),
    (Verb::RunOver, &["run over", "run down", "ride down", "trample"]),
    (Verb::Advance, &["advance"]),
    (Verb::Retire, &["retire", "retreat", "fall back", "withdraw", "flee"]),
    (Verb::Move, &["move", "go", "walk", "run", "drive", "ride", "head", "march", "return"]),
    (Verb::Wheel, &["wheel", "turn"]),
    (Verb::Back, &["back up", "back", "reverse"]),
    (Verb::Mount, &["mount", "board", "capture", "seize", "save"]),
    (Verb::Dismount, &["dismount", "step down"]),
    (Verb::Shoot, &["shoot", "throw", "fire", "hurl"]),
    (Verb::Challenge, &["challenge", "duel"]),
    (Verb::Invoke, &["invoke", "pray", "call on"]),
    (Verb::Loot, &["loot", "strip", "pick up"]),
    (Verb::Recover, &["recover", "rescue", "lift"]),
    (Verb::Hand, &["hand", "give", "load"]),
    (Verb::Drop, &["drop"]),
    (Verb::Escape, &["escape"]),
    (Verb::Quit, &["quit", "leave"]),
];

pub fn stems() -> impl Iterator<Item = &'static str> {
    VERBS.iter().flat_map(|(_, phrases)| *phrases).filter_map(|phrase| phrase.split(' ').next())
}

pub fn is_verb(word: &str) -> bool {
    stems().any(|stem| is_form_of(word, stem))
}

pub fn is_form_of(word: &str, stem: &str) -> bool {
    matches!(word.strip_prefix(stem), Some("" | "s" | "es"))
        || stem.strip_suffix('y').is_some_and(|root| word.strip_prefix(root) == Some("ies"))
}
