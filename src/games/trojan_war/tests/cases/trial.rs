//! Playing one case, line by line.

use super::events::{self, describe};
use super::{Checked, Entry, facts};
use crate::dice::Scripted;
use crate::engine::Lists;
use crate::engine::{Aside, Log, Match, Note, Plan, review};
use crate::games::trojan_war::position::Step;
use crate::games::trojan_war::{Setup, Side, TrojanWar};
use crate::orders::Line;

pub struct Trial<'a> {
    game: Match<'a, TrojanWar>,
    /// Whether accepted orders are waiting for their dice.
    is_pending: bool,
    is_cleared: bool,
    has_expected: bool,
    /// What the last mail brought about, each under the key of the line that would expect it.
    news: Vec<News>,
    events: Vec<String>,
    /// How many of the events the case has read past.
    seen: usize,
}

struct News {
    key: &'static str,
    text: String,
    is_expected: bool,
}

impl<'a> Trial<'a> {
    pub fn run(setup: &'a Setup, entries: &[Entry<'_>]) -> Checked {
        let mut trial = Self {
            game: Match::new(setup),
            is_pending: false,
            is_cleared: false,
            has_expected: false,
            news: Vec::new(),
            events: Vec::new(),
            seen: 0,
        };
        for entry in entries {
            if let Err(cause) = trial.follow(entry) {
                let surprise = trial.forget().err().map(|surprise| format!("\n  {surprise}"));
                return Err(format!(
                    "line {}: {cause}{}",
                    entry.line,
                    surprise.unwrap_or_default()
                ));
            }
        }
        trial.play_on()?;
        trial.forget()?;
        if trial.has_expected { Ok(()) } else { Err("it expects nothing".into()) }
    }

    fn follow(&mut self, &Entry { key, text, .. }: &Entry<'_>) -> Checked {
        let mut items = text.split(';').map(str::trim);
        let setup = self.game.setup;
        match key {
            "scenario" => return Ok(()),
            "legacy" => {
                return items.try_for_each(|fact| facts::impose(setup, &mut self.game.table, fact));
            }
            "dice" => return self.play(text),
            _ => self.play_on()?,
        }
        match key {
            "given" => {
                if !std::mem::replace(&mut self.is_cleared, true) {
                    facts::clear(&mut self.game.table);
                }
                items.try_for_each(|fact| facts::impose(setup, &mut self.game.table, fact))
            }
            "greeks" => self.mail(Side::Greeks, items),
            "trojans" => self.mail(Side::Trojans, items),
            "greeks standing" => self.amend(Side::Greeks, items),
            "trojans standing" => self.amend(Side::Trojans, items),
            _ => {
                self.has_expected = true;
                items.try_for_each(|item| self.expect(key, item))
            }
        }
    }

    fn expect(&mut self, key: &str, item: &str) -> Checked {
        match key {
            _ if item.is_empty() => Err("an expectation is empty".into()),
            "expect" => facts::expect(self.game.setup, &self.game.table, item),
            "event" => {
                let found = events::find(&self.events[self.seen..], item)?;
                self.seen += 1 + found.ok_or_else(|| self.among_events("no event", item))?;
                Ok(())
            }
            "no event" => match events::find(&self.events, item)? {
                Some(_) => Err(self.among_events("there is an event", item)),
                None => Ok(()),
            },
            "refused" => self.expect_news("refusal", item),
            "skipped" => self.expect_news("skip", item),
            "warned" => self.expect_news("warning", item),
            "followed" => self.expect_news("standing order followed", item),
            "understood" => self.expect_news("order understood", item),
            "odds" => self.expect_news("forecast", item),
            _ => Err(format!("no such line: `{key}: {item}`")),
        }
    }

    fn among_events(&self, complaint: &str, item: &str) -> String {
        format!("{complaint} `{item}` among, in order:\n    {}", self.events.join("\n    "))
    }

    fn expect_news(&mut self, key: &str, item: &str) -> Checked {
        let mut texts = String::new();
        let mut is_found = false;
        for news in self.news.iter_mut().filter(|news| news.key == key) {
            let matches = news.text.contains(item);
            news.is_expected |= matches;
            is_found |= matches;
            texts += &format!("\n    {}", news.text);
        }
        if is_found { Ok(()) } else { Err(format!("no {key} says `{item}`{texts}")) }
    }

    fn hear(&mut self, key: &'static str, texts: impl IntoIterator<Item = String>) {
        self.news.extend(texts.into_iter().map(|text| News { key, text, is_expected: false }));
    }

    /// Leaves the last mail behind, whose every refusal and skipped order must have been expected.
    fn forget(&mut self) -> Checked {
        (self.events, self.seen) = (Vec::new(), 0);
        let is_surprise = |news: &News| matches!(news.key, "refusal" | "skip") && !news.is_expected;
        match self.news.drain(..).find(is_surprise) {
            Some(news) => Err(format!("unexpected {}: {}", news.key, news.text)),
            None => Ok(()),
        }
    }

    fn mail<'s>(&mut self, side: Side, orders: impl Iterator<Item = &'s str>) -> Checked {
        if let Some(plan) = self.submit(side, &lines(orders), None)? {
            (self.game.plans[side.seat().0], self.is_pending) = (plan, true);
        }
        Ok(())
    }

    fn amend<'s>(&mut self, side: Side, standing: impl Iterator<Item = &'s str>) -> Checked {
        if let Some(plan) = self.submit(side, &[], Some(&lines(standing)))? {
            self.game.plans[side.seat().0].standing = plan.standing;
        }
        Ok(())
    }

    /// The side's new plan, if its sentences are accepted.
    fn submit(
        &mut self,
        side: Side,
        orders: &[Line],
        standing: Option<&[Line]>,
    ) -> Checked<Option<Plan<TrojanWar>>> {
        self.forget()?;
        let seat = side.seat();
        let review =
            review(self.game.view(seat), &self.game.plans[seat.0], Lists::typed(orders, standing));
        let (mut verdict, understood) = (review.verdict, review.understood);
        // Standing orders come on a line of their own, where the lack of orders is no fault.
        verdict.faults.retain(|fault| standing.is_none() || fault.line.is_some());
        let problems = verdict.faults.iter().map(|fault| &fault.problem);
        self.hear("refusal", problems.map(|it| format!("{} {}", it.cause, it.remedy)));
        self.hear("warning", verdict.warnings.into_iter().map(|warning| warning.text));
        self.hear("forecast", verdict.odds.into_iter().map(|forecast| forecast.text));
        self.hear("order understood", understood.orders.into_iter().chain(understood.standing));
        Ok(verdict.faults.is_empty().then_some(review.plan))
    }

    /// Musters the armies, or plays orders for which the case lists no dice.
    fn play_on(&mut self) -> Checked {
        if self.is_pending || self.game.table.public.step == Step::Muster {
            self.play("")?;
        }
        Ok(())
    }

    fn play(&mut self, rolls: &str) -> Checked {
        let face = |roll: &str| roll.parse().ok().filter(|face| (1..=6).contains(face));
        let faces = rolls.split([' ', ',']).filter(|roll| !roll.is_empty()).map(face);
        let mut dice = Scripted(faces.collect::<Option<_>>().ok_or("a die shows 1 to 6")?);
        let mut log = Log::new();
        self.game.play(&mut dice, &mut log);
        self.is_pending = false;
        self.events.extend(log.public.iter().map(describe));
        for (_, aside) in log.asides {
            match aside {
                Aside::Event(event) => self.events.push(describe(&event)),
                Aside::Note(Note::Followed { order }) => {
                    self.hear("standing order followed", [order]);
                }
                Aside::Note(Note::Defaulted { .. }) => {}
                Aside::Note(Note::Skipped { order, reason }) => {
                    self.hear("skip", [format!("{order}: {reason}")]);
                }
            }
        }
        if dice.0.is_empty() {
            return Ok(());
        }
        Err(format!("dice {:?} were not rolled in:\n    {}", dice.0, self.events.join("\n    ")))
    }
}

fn lines<'s>(sentences: impl Iterator<Item = &'s str>) -> Vec<Line> {
    Line::numbered(sentences.filter(|sentence| !sentence.is_empty()).map(String::from))
}
