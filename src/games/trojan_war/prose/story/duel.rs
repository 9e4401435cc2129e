//! A run of attacks between the same two heroes.

use super::{StoryWriter, arithmetic};
use crate::games::trojan_war::position::Weapon;
use crate::games::trojan_war::prose::words::{Pronouns, spelt, times};
use crate::games::trojan_war::{Blow, Contest, Event, God, Hex, State, Step};

// In these phrases, {A} strikes and {B} is struck. Pronouns are {B}'s, but {own} is {A}'s.
const OPENINGS: &[&str] = &[
    "{A} falls upon {B} at {hex}",
    "at {hex}, {A} lunges at {B}",
    "{A} drives {own} spear at {B} in {hex}",
    "{A} singles out {B} at {hex}",
    "at {hex}, {A} rushes on {B}",
    "{A} bears down on {B} at {hex}",
];
const SHOTS: &[&str] = &[
    "{A} bends {own} bow at {B} in {hex}",
    "{A} looses an arrow at {B} in {hex}",
    "{A} takes aim at {B} in {hex}",
];
const GUIDED: &[&str] = &["{A} shoots at {B} in {hex} with a god to guide the arrow"];
const RENEWALS: &[&str] =
    &["{A} strikes at {B} again", "{A} presses {B} hard", "{A} comes at {B} once more"];
const MORE_SHOTS: &[&str] = &["{A} shoots at {B} again", "{A} sends another shaft at {B}"];
const RIPOSTES: &[&str] =
    &["{A} strikes back at {B}", "{A} turns on {B}", "{A} thrusts back at {B}"];
const DYING_RIPOSTES: &[&str] =
    &["even in falling, {A} thrusts at {B}", "with {own} last strength {A} strikes at {B}"];

const MISSES: &[&str] =
    &[", but misses", ", but the shield holds", ", to no effect", ", but the point goes wide"];
const STUNS: &[&str] = &[
    " and stuns {him}",
    " and leaves {him} stunned",
    ", stunning {him} with a blow to the helmet",
];
const PANICS: &[&str] = &[
    " and throws {him} into panic",
    " and fills {him} with panic",
    " and sends {him} reeling in panic",
];
const WOUNDS: &[&str] = &[
    " and wounds {him}",
    " and deals {him} a deep wound",
    " and wounds {him} through the corslet",
];
const KILLS: &[&str] = &[
    ", a death-blow, and darkness covers {his} eyes",
    " and slays {him}",
    ", and {B} falls dead with {his} armour clattering about {him}",
    " and lays {him} dead in the dust",
    ", and {B} topples dead like a felled pine",
];

/// One attack or counterattack, and what came of it.
#[derive(Clone, Copy)]
struct Stroke<'a> {
    striker: &'a str,
    target: &'a str,
    /// The weapon and the target's hex, unless this is a counterattack.
    attack: Option<(Weapon, Hex)>,
    contest: Contest,
    roll: u8,
    rolled: Blow,
    deflected: bool,
    outcome: Outcome,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Outcome {
    Miss,
    ChariotWrecked,
    Hurt {
        blow: Blow,
        was: State,
        now: State,
    },
    /// The turn has stopped to ask the target's player.
    Pending,
}

enum DuelPart<'a> {
    Stroke(Stroke<'a>),
    Sequel(&'a Event),
}

impl StoryWriter<'_> {
    /// `is_last` says that nothing has happened since these events.
    pub(super) fn duel(&mut self, events: &[Event], is_last: bool) {
        let beats = beats(events, is_last && matches!(self.board.position.step, Step::Clash(_)));
        let is_bloody = events
            .iter()
            .any(|event| matches!(event, Event::Suffered { now, .. } if *now >= State::Wounded));
        let (mut is_opening, mut slain) = (true, None);
        for run in beats.chunk_by(|one, next| one.goes_with(next)) {
            match run {
                [DuelPart::Stroke(stroke)] => {
                    let phrases = stroke.phrases(is_opening, slain == Some(stroke.striker));
                    self.stroke(*stroke, phrases, is_opening && is_bloody);
                    slain = stroke.kills().then_some(stroke.target);
                }
                [DuelPart::Stroke(first), DuelPart::Stroke(second), ..] => {
                    self.misses(*first, *second, run.len(), is_opening)
                }
                [DuelPart::Sequel(Event::Cornered { .. }), _] => {
                    self.say("both are hemmed in, and neither can retreat")
                }
                _ => {
                    let sequels = run.iter().filter_map(|beat| {
                        if let DuelPart::Sequel(event) = beat { Some(event) } else { None }
                    });
                    let clauses: Vec<String> =
                        sequels.filter_map(|event| self.clause(event)).collect();
                    if !clauses.is_empty() {
                        self.say(clauses.join(", and "));
                    }
                }
            }
            is_opening = false;
        }
        for beat in beats {
            match beat {
                DuelPart::Stroke(stroke) => self.reckon(stroke.working()),
                DuelPart::Sequel(event) => self.account(event),
            }
        }
    }

    fn stroke(&mut self, stroke: Stroke<'_>, phrases: &[&'static str], with_epithet: bool) {
        let approach = self.already_told.pick(phrases);
        let ending = self.ending(stroke);
        let striker = if with_epithet {
            self.already_told.honour(self.setup, stroke.striker)
        } else {
            stroke.striker.into()
        };
        let Pronouns { he, him, his } = Pronouns::called(self.setup, stroke.target);
        let hex = stroke.attack.map(|(_, at)| at.to_string()).unwrap_or_default();
        let own = Pronouns::called(self.setup, stroke.striker).his;
        let blanks = [
            ("{A}", &*striker),
            ("{B}", stroke.target),
            ("{hex}", &hex),
            ("{own}", own),
            ("{he}", he),
            ("{him}", him),
            ("{his}", his),
        ];
        self.say(
            blanks.iter().fold(format!("{approach}{ending}"), |text, (blank, word)| {
                text.replace(blank, word)
            }),
        );
    }

    fn ending(&mut self, stroke: Stroke<'_>) -> String {
        let threat = || match stroke.rolled {
            Blow::Miss | Blow::ChariotHit => "wrecked {his} chariot".into(),
            blow => format!("{blow} {{him}}"),
        };
        match stroke.outcome {
            Outcome::Pending => ", and there the tale must wait for {B}'s answer".into(),
            Outcome::Hurt { was, now, .. } if stroke.deflected => {
                let fate = if was == now { "no worse off".into() } else { format!("only {now}") };
                format!(
                    " and would have {}, but a god turns the point ({}) and {{he}} is {fate}",
                    threat(),
                    God::Deflect
                )
            }
            _ if stroke.deflected => format!(
                " and would have {}, but a god turns the point aside ({})",
                threat(),
                God::Deflect
            ),
            Outcome::Miss => self.already_told.pick(MISSES).into(),
            Outcome::ChariotWrecked => " and wrecks {his} chariot".into(),
            Outcome::Hurt { was, now, .. } if was == now => {
                format!(", but {{he}} is {was} already and takes no more harm")
            }
            Outcome::Hurt { blow, now, .. } => match (now, blow.inflicts() == now) {
                (State::Normal | State::Stunned, _) => self.already_told.pick(STUNS),
                (State::Panicked, true) => self.already_told.pick(PANICS),
                (State::Panicked, false) => ", and a second stunning blow throws {him} into panic",
                (State::Wounded, true) => self.already_told.pick(WOUNDS),
                (State::Wounded, false) => " and wounds {him} as {he} turns to flee",
                (State::Killed, true) => self.already_told.pick(KILLS),
                (State::Killed, false) => ", and a second wound kills {him}",
            }
            .into(),
        }
    }

    /// Folds `count` misses in a row into one sentence.
    fn misses(&mut self, first: Stroke<'_>, second: Stroke<'_>, count: usize, is_opening: bool) {
        let Stroke { striker, target, attack, .. } = first;
        let place =
            attack.filter(|_| is_opening).map(|(_, at)| format!(" at {at}")).unwrap_or_default();
        let more = if is_opening { "" } else { " more" };
        if second.striker == striker {
            let verb =
                if matches!(attack, Some((Weapon::Spear, _))) { "strikes" } else { "shoots" };
            return self
                .say(format!("{striker} {verb} {}{more} at {target}, in vain", times(count)));
        }
        let blows = if count == 2 {
            format!("{more} blows")
        } else {
            format!(" {}{more} blows", spelt(count))
        };
        let result = self.already_told.pick(&[
            "and neither is harmed",
            "but the bronze only rings on bronze",
            "to no effect",
        ]);
        self.say(format!("{striker} and {target} trade{blows}{place}, {result}"));
    }
}

impl Stroke<'_> {
    fn phrases(self, is_opening: bool, is_dying: bool) -> &'static [&'static str] {
        match (self.attack, is_opening) {
            (None, _) if is_dying => DYING_RIPOSTES,
            (None, _) => RIPOSTES,
            (Some((Weapon::Guided(_), _)), _) => GUIDED,
            (Some((Weapon::Spear, _)), true) => OPENINGS,
            (Some((Weapon::Spear, _)), false) => RENEWALS,
            (Some((Weapon::Bow, _)), true) => SHOTS,
            (Some((Weapon::Bow, _)), false) => MORE_SHOTS,
        }
    }

    /// The roll's arithmetic, and whatever made the outcome differ from the table's result.
    fn working(self) -> String {
        let by_bow = matches!(self.attack, Some((Weapon::Bow, _)));
        let odds = arithmetic::contest(self.striker, self.target, self.contest, by_bow);
        let roll = arithmetic::roll(self.contest, self.roll, self.rolled);
        let reply = if self.attack.is_none() { "In reply, " } else { "" };
        let deflection = if self.deflected {
            format!(", deflected to {}", self.rolled.deflected())
        } else {
            String::new()
        };
        let upshot = match self.outcome {
            Outcome::Miss if self.rolled == Blow::ChariotHit && !self.deflected => {
                " (no chariot)".into()
            }
            Outcome::Hurt { was, now, .. } if was == now => " (ignored)".into(),
            Outcome::Hurt { blow, now, .. } if blow.inflicts() != now => {
                format!(" again, so {now}")
            }
            _ => String::new(),
        };
        format!("{reply}{odds}, {roll}{deflection}{upshot}")
    }

    fn kills(self) -> bool {
        matches!(self.outcome, Outcome::Hurt { now: State::Killed, .. })
    }
}

impl DuelPart<'_> {
    /// Whether the two share a sentence: two misses, or what both heroes do after an exchange.
    fn goes_with(&self, next: &Self) -> bool {
        match (self, next) {
            (
                Self::Sequel(Event::Retreated { .. }),
                Self::Sequel(Event::Retreated { .. } | Event::Advanced { .. }),
            ) => true,
            (Self::Sequel(Event::Cornered { .. }), Self::Sequel(Event::Cornered { .. })) => true,
            _ => self.is_miss() && next.is_miss(),
        }
    }

    fn is_miss(&self) -> bool {
        matches!(self, Self::Stroke(Stroke { outcome: Outcome::Miss, deflected: false, .. }))
    }
}

/// Joins each roll to its result. If the duel `is_unfinished`, its last roll has none as yet.
fn beats(events: &[Event], is_unfinished: bool) -> Vec<DuelPart<'_>> {
    let mut beats = Vec::new();
    let mut events = events.iter().peekable();
    while let Some(event) = events.next() {
        let (striker, target, attack, contest, roll, rolled) = match *event {
            Event::Attack {
                ref attacker, ref defender, weapon, at, contest, roll, result, ..
            } => (attacker, defender, Some((weapon, at)), contest, roll, result),
            Event::Counterattack { ref attacker, ref defender, contest, roll, result } => {
                (attacker, defender, None, contest, roll, result)
            }
            _ => {
                beats.push(DuelPart::Sequel(event));
                continue;
            }
        };
        let deflected = events
            .next_if(|next| matches!(next, Event::Intervened { god: God::Deflect, .. }))
            .is_some();
        let outcome = match events
            .next_if(|next| matches!(next, Event::Suffered { .. } | Event::ChariotWrecked { .. }))
        {
            Some(&Event::Suffered { blow, was, now, .. }) => Outcome::Hurt { blow, was, now },
            Some(_) => Outcome::ChariotWrecked,
            None if is_unfinished && events.peek().is_none() && rolled != Blow::Miss => {
                Outcome::Pending
            }
            None => Outcome::Miss,
        };
        beats.push(DuelPart::Stroke(Stroke {
            striker,
            target,
            attack,
            contest,
            roll,
            rolled,
            deflected,
            outcome,
        }));
    }
    beats
}
