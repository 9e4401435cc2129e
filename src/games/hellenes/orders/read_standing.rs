//! Reading a standing order.

use super::parser::Parser;
use crate::games::hellenes::{AppealPolicy, AreaId, Arm, God, Setup, Standing, When};
use crate::orders::{Cursor, Parsed, Problem, Words, fold};

/// The words for the odds that an order waits for. Those of the opposite odds are never taken for
/// them, since the order would then apply just when its writer meant it not to.
#[derive(Clone, Copy)]
struct Comparison {
    adjective: &'static str,
    and_longer: &'static str,
}

const WEAKER: Comparison = Comparison { adjective: "outnumbered", and_longer: "or worse" };
const STRONGER: Comparison = Comparison { adjective: "stronger", and_longer: "or better" };

pub(super) fn standing(setup: &Setup, sentence: &str) -> Parsed<Standing> {
    let words = fold(sentence);
    let mut parser =
        Parser { setup, words: Words::new(&words), example: "retreat if outnumbered 2 to 1" };
    let standing = parser.standing()?;
    parser.words.finish(parser.example).map(|()| standing)
}

impl Parser<'_> {
    fn standing(&mut self) -> Parsed<Standing> {
        let adverbs = [
            ("always", When::Always),
            ("never", When::Never),
            ("do not", When::Never),
            ("dont", When::Never),
        ];
        let adverb = self.words.take_from(&adverbs);
        let (wishes, words) = (adverb != Some(When::Never), &mut self.words);
        if words.take("fortify") {
            self.example = "fortify if outnumbered 3 to 2 in Athens";
            self.rule(adverb, WEAKER, Standing::Fortify)
        } else if words.take("fight") {
            let when = if wishes { When::Never } else { When::Always };
            Ok(Standing::Fortify(when, self.location()?))
        } else if wishes && words.take_any(&["retreat to", "retreat into", "fall back to"]) {
            self.place().map(Standing::RetreatTo)
        } else if words.take("retreat") {
            self.rule(adverb, WEAKER, Standing::Retreat)
        } else if words.take("assault") {
            self.example = "assault at 3 to 1";
            self.rule(adverb, STRONGER, Standing::Assault)
        } else if words.take_any(&["appeal to", "appeal", "pray to"]) {
            self.appeal(wishes)
        } else if wishes && words.take_any(&["losses fall on", "take losses on", "lose"]) {
            self.losses()
        } else if wishes && words.take_any(&["winter in", "winter at"]) {
            self.place().map(Standing::WinterIn)
        } else if words.take("offer peace") {
            self.example = "offer peace at 12";
            wishes.then(|| self.threshold()).transpose().map(Standing::OfferPeace)
        } else if words.take_any(&["build with spare actions", "build with unspent actions"]) {
            Ok(Standing::SpareBuilds(wishes))
        } else if words.take_any(&["supply my sieges", "supply sieges"]) {
            Ok(Standing::SupplySieges(wishes))
        } else {
            let remedy = "Write one such as: fortify if outnumbered, never retreat, assault at 3 \
                          to 1, retreat to Megara, losses fall on infantry first, appeal to Ares, \
                          offer peace at 12, winter in Thebes.";
            Err(Problem::new(self.expected("a standing order").cause, remedy))
        }
    }

    /// The odds and the place, in either order. With neither odds nor adverb it means always.
    fn rule(
        &mut self,
        adverb: Option<When>,
        comparison: Comparison,
        order: fn(When, Option<AreaId>) -> Standing,
    ) -> Parsed<Standing> {
        let mut odds = self.odds(comparison)?;
        let place = self.location()?;
        if odds.is_none() {
            odds = self.odds(comparison)?;
        }
        match (adverb, odds) {
            (Some(When::Never), Some(_)) => Err(Problem::new(
                "An order with \"never\" takes no odds.",
                format!("Say when it should happen, like this: {}", self.example),
            )),
            _ => Ok(order(odds.or(adverb).unwrap_or(When::Always), place)),
        }
    }

    fn odds(&mut self, comparison: Comparison) -> Parsed<Option<When>> {
        let has_advantage = self.attempt(|parser| {
            parser.words.take_any(&["only if", "if", "when"]);
            parser.words.take_any(&["i am", "im"]);
            parser.words.take(comparison.adjective).then_some(When::More)
        });
        let long = self.attempt(|parser| {
            parser.words.take_any(&["at", "by"]);
            parser.words.number()
        });
        let Some(long) = long else { return Ok(has_advantage) };
        self.words.take("to");
        match self.words.number() {
            Some(short) if long > 0 && short > 0 => {
                self.words.take_any(&[comparison.and_longer, "or more"]);
                Ok(Some(When::Odds(long, short)))
            }
            _ => Err(self.expected("odds such as 2 to 1")),
        }
    }

    fn appeal(&mut self, wishes: bool) -> Parsed<Standing> {
        self.example = "appeal to Ares in Athens";
        let god = self.god()?;
        let is_own = wishes && self.words.take_any(&["for my own rolls", "for my rolls"]);
        let plea = match (wishes, is_own) {
            (false, _) => AppealPolicy::Never,
            (true, true) => AppealPolicy::OwnRolls,
            (true, false) => AppealPolicy::AnyRoll,
        };
        Ok(Standing::Appeal(god, plea, if god == God::Zeus { None } else { self.location()? }))
    }

    fn losses(&mut self) -> Parsed<Standing> {
        self.example = "losses fall on infantry first";
        self.articles();
        let Some(Arm::Only(kind)) = self.arm() else {
            return Err(self.expected("a kind of block"));
        };
        self.words.take("first");
        Ok(Standing::Losses(kind))
    }

    /// With no figure, peace is offered whenever the rules allow.
    fn threshold(&mut self) -> Parsed<u8> {
        if !self.words.take_any(&["at", "with", "from"]) {
            return Ok(0);
        }
        let least = self.words.number().ok_or_else(|| self.expected("a number"))?;
        self.words.take("prestige");
        self.words.take("or more");
        Ok(least)
    }
}
