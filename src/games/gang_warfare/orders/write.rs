//! The canonical sentences.

use super::{
    Action, Clause, Condition, Deed, Deployment, Goal, JokerPurpose, Order, Sort, Spend, Stage,
    Standing, State, Target, Task, Term, Test, Who,
};
use crate::games::gang_warfare::Setup;
use crate::games::gang_warfare::event::Reply;
use crate::page::counted;

pub fn write_order(setup: &Setup, order: &Order) -> String {
    let pen = Pen(setup);
    match order {
        Order::Task(task) => pen.task(task),
        Order::Deploy(deployment) => pen.deployment(deployment),
        Order::StopIf(condition) => format!("stop if {}", pen.condition(condition)),
        Order::StopAfter(rounds) => {
            format!("stop after {}", counted((*rounds).into(), "round", "rounds"))
        }
        Order::SignUp(Reply::Join) => "join".into(),
        Order::SignUp(Reply::SitOut) => "sit out".into(),
        Order::SignUp(Reply::Leave) => "leave the saga".into(),
        Order::SignUp(Reply::Absent) => "stay away".into(),
        Order::Truce => "offer a truce".into(),
        Order::Withdraw => "withdraw from the book".into(),
        Order::CarryOn => "carry on".into(),
        Order::Twofold { readings, .. } => write_order(setup, &readings[0]),
    }
}

pub fn write_standing(setup: &Setup, standing: &Standing) -> String {
    let pen = Pen(setup);
    let heroes = |who: Option<Who>| who.map_or("both heroes".into(), |who| pen.who(who));
    let says = |who: Option<Who>, verb| {
        format!("{} {}", heroes(who), agree(verb, who.is_none_or(is_plural)))
    };
    match standing {
        Standing::Habit(task) => pen.task(task),
        Standing::Urgent(task) => format!("before all else, {}", pen.task(task)),
        Standing::Answer { hero, accept, from, when } => {
            let from = from.map(|who| format!(" from {}", pen.who(who))).unwrap_or_default();
            let when =
                when.as_ref().map(|it| format!(" if {}", pen.condition(it))).unwrap_or_default();
            format!(
                "{} challenges{from}{when}",
                says(*hero, if *accept { "accept" } else { "decline" })
            )
        }
        Standing::BreakOff { hero, wounds: None } => says(*hero, "fight to the death"),
        Standing::BreakOff { hero, wounds: Some(0) } => says(*hero, "break off at once"),
        Standing::BreakOff { hero, wounds: Some(wounds) } => {
            format!(
                "{} {}",
                says(*hero, "break off after"),
                counted((*wounds).into(), "wound", "wounds")
            )
        }
        Standing::Impact { victor, spending } => {
            let spend = |&spend: &Spend| agree(&spending_verb(spend), victor.is_none_or(is_plural));
            let victor = victor.map(|who| pen.who(who) + " ").unwrap_or_default();
            format!(
                "on impact {victor}{}",
                Vec::from_iter(spending.iter().map(spend)).join(" and ")
            )
        }
        Standing::Joker(JokerPurpose::Life, who) => {
            format!("use a joker to save {} from death", heroes(*who))
        }
        Standing::Joker(JokerPurpose::Skin, who) => {
            format!("use a joker to save {} from any wound", heroes(*who))
        }
        Standing::Joker(JokerPurpose::Escape, who) => {
            format!("use a joker to save {} from a duel", heroes(*who))
        }
        Standing::Joker(JokerPurpose::Card, who) => {
            format!("use a joker to draw again for {}", heroes(*who))
        }
        Standing::Joker(JokerPurpose::Blow, who) => {
            format!("use a joker to strike again for {}", heroes(*who))
        }
        Standing::KeepJokers => "keep jokers".into(),
        Standing::Heir(name) => format!("{} succeeds", setup.spelling(*name)),
        Standing::StopIf(condition) => format!("stop if {}", pen.condition(condition)),
        Standing::WithdrawIf(condition) => {
            format!("withdraw from the book if {}", pen.condition(condition))
        }
        Standing::AlwaysJoin => "always join".into(),
        Standing::Twofold { readings, .. } => write_standing(setup, &readings[0]),
    }
}

fn spending_verb(spend: Spend) -> String {
    match spend {
        Spend::Push(Some(strides)) => format!("push {strides}"),
        Spend::Push(None) => "push".into(),
        Spend::Follow => "follow".into(),
        Spend::Press => "press".into(),
        Spend::Rally => "rally".into(),
        Spend::Scatter => "scatter".into(),
    }
}

fn is_plural(who: Who) -> bool {
    matches!(who, Who::Stand(stand) if stand.warband().is_some())
}

/// Makes the verb that opens a phrase agree with its subject.
fn agree(phrase: &str, plural: bool) -> String {
    let (verb, rest) = phrase.split_at(phrase.find(' ').unwrap_or(phrase.len()));
    match verb {
        _ if plural => phrase.into(),
        "are" => format!("is{rest}"),
        "have" => format!("has{rest}"),
        "rally" => format!("rallies{rest}"),
        "go" | "push" | "press" => format!("{verb}es{rest}"),
        _ => format!("{verb}s{rest}"),
    }
}

#[derive(Clone, Copy)]
struct Pen<'a>(&'a Setup);

impl Pen<'_> {
    fn who(self, who: Who) -> String {
        let adjective = &self.0.roll(who.clan()).adjective;
        match who {
            Who::Man(name) => self.0.spelling(name).into(),
            Who::Hero(_) => format!("the {adjective} hero"),
            Who::Stand(stand) => format!("the {adjective} {}", self.0.noun(stand)),
            Who::Driver(_) => format!("the {adjective} driver"),
        }
    }

    /// `any` is the word for a target that is not one stand.
    fn target(self, target: Target, any: &str) -> String {
        let (sort, clan) = match target {
            Target::One(who) => return self.who(who),
            Target::Any(sort, clan) => (sort, clan),
        };
        let noun = match sort {
            Sort::Anyone if clan.is_none() && any == "the nearest" => return any.into(),
            Sort::Anyone => "stand",
            Sort::Hero => "hero",
            Sort::Companion => "companion",
            Sort::Chariot => "chariot",
            Sort::Driver => "driver",
            Sort::Warband => "warband",
            Sort::Skirmishers => "skirmishers",
            Sort::Armed(arms) => arms.name(),
        };
        let adjective = clan.map(|clan| format!("{} ", self.0.roll(clan).adjective));
        format!("{any} {}{noun}", adjective.unwrap_or_default())
    }

    fn aim(self, verb: &str, target: Target) -> String {
        format!("{verb} {}", self.target(target, "the nearest"))
    }

    fn task(self, task: &Task) -> String {
        let deed = |deed: &Deed| match deed {
            Deed::Aloof => format!("the {} wait", self.0.roll(task.clan).name),
            Deed::By(who, action) => {
                let phrases = self.action(action).into_iter().map(|it| agree(&it, is_plural(*who)));
                let joker = matches!(
                    action,
                    Action::Move { joker: true, .. }
                        | Action::Shoot { joker: true, .. }
                        | Action::Invoke { joker: true }
                );
                let joker = if joker { " with a joker" } else { "" };
                format!("{} {}{joker}", self.who(*who), Vec::from_iter(phrases).join(" and "))
            }
        };
        let guard = task.guard.as_ref().map(|guard| format!("if {}, ", self.condition(guard)));
        let branches = [&task.options, &task.otherwise].into_iter().filter(|it| !it.is_empty());
        let branches = branches.map(|it| Vec::from_iter(it.iter().map(deed)).join(", or else "));
        let options = Vec::from_iter(branches).join(", otherwise ");
        let first = if task.first { ", going first" } else { "" };
        let term = match &task.term {
            Term::Once => String::new(),
            Term::Rounds(rounds) => {
                format!(" for {}", counted((*rounds).into(), "round", "rounds"))
            }
            Term::Until(condition) => format!(" until {}", self.condition(condition)),
            Term::Always => " every round".into(),
        };
        format!("{}{options}{term}{first}", guard.unwrap_or_default())
    }

    fn action(self, action: &Action) -> Vec<String> {
        vec![match *action {
            Action::Move { ref stages, .. } => {
                let before = [None].into_iter().chain(stages.iter().map(Some));
                let stage =
                    |(&stage, before)| self.stage(stage, matches!(before, Some(&Stage::Wheel(_))));
                return stages.iter().zip(before).map(stage).collect();
            }
            Action::Shoot { target, .. } => self.aim("shoot", target),
            Action::Challenge(target) => self.aim("challenge", target),
            Action::Invoke { .. } => "invoke the gods".into(),
            Action::Loot(target) => self.aim("loot", target),
            Action::Recover(target) => self.aim("recover", target),
            Action::Hand(to) => format!("hand the load to {}", self.who(to)),
            Action::Drop => "drop the load".into(),
            Action::Escape => "escape".into(),
            Action::Quit => "quit the field".into(),
        }]
    }

    /// After a wheel, `advance` would mean straight on.
    fn stage(self, stage: Stage, after_wheel: bool) -> String {
        match stage {
            Stage::Go(goal, strides) => {
                let phrase = match goal {
                    Goal::Charge(target) => self.aim("charge", target),
                    Goal::To(target) => self.aim("move to", target),
                    Goal::Over(target) => self.aim("run over", target),
                    Goal::Away(target) => self.aim("move away from", target),
                    Goal::Straight => "go straight".into(),
                    Goal::Way(0) if after_wheel => "move forward".into(),
                    Goal::Way(0) => "advance".into(),
                    Goal::Way(180) => "retire".into(),
                    Goal::Way(degrees) => {
                        let slant = ["", "forward ", "", "back "]
                            [usize::from(degrees.unsigned_abs() / 45 % 4)];
                        format!("move {slant}{}", hand(degrees))
                    }
                };
                strides.map_or(phrase.clone(), |strides| format!("{phrase} {strides}"))
            }
            Stage::Wheel(degrees) => format!("wheel {} {}", hand(degrees), degrees.abs()),
            Stage::Back => "back".into(),
            Stage::Mount(None) => "mount".into(),
            Stage::Mount(Some(target)) => self.aim("mount", target),
            Stage::Dismount => "dismount".into(),
            Stage::Throw(target) => self.aim("throw at", target),
        }
    }

    fn condition(self, Condition(clauses): &Condition) -> String {
        Vec::from_iter(clauses.iter().map(|&clause| self.clause(clause))).join(" and ")
    }

    fn clause(self, Clause { negated, test }: Clause) -> String {
        let Test::Is(subject, state) = test else {
            return format!("I hold {} joker", if negated { "no" } else { "a" });
        };
        let are = if negated { "are not" } else { "are" };
        let phrase = match state {
            State::Wounded(1) => format!("{are} wounded"),
            State::Wounded(wounds) if negated => format!("have under {wounds} wounds"),
            State::Wounded(wounds) => format!("have {wounds} wounds"),
            State::NearDeath => format!("{are} near death"),
            State::Killed => format!("{are} killed"),
            State::Engaged => format!("{are} in melee"),
            State::Mounted => format!("{are} mounted"),
            State::Empty => format!("{are} empty"),
            State::Laden => format!("{are} laden"),
            State::Within(strides, who) => format!("{are} within {strides} of {}", self.who(who)),
        };
        let plural = match subject {
            Target::One(who) => is_plural(who),
            Target::Any(sort, _) => matches!(sort, Sort::Skirmishers | Sort::Armed(_)),
        };
        format!("{} {}", self.target(subject, "any"), agree(&phrase, plural))
    }

    fn deployment(self, Deployment { clan, files, rider }: &Deployment) -> String {
        let stand = |&who: &Who| match (who, rider) {
            (Who::Stand(stand), Some(rider)) if stand.is_chariot() => {
                format!("chariot with {}", self.who(*rider))
            }
            (Who::Stand(stand), _) => self.0.noun(stand),
            _ => self.who(who),
        };
        let file = |file: &Vec<Who>| Vec::from_iter(file.iter().map(stand)).join(" ahead of ");
        let files = Vec::from_iter(files.iter().map(file)).join(", ");
        format!("the {} deploy {files}", self.0.roll(*clan).name)
    }
}

fn hand(degrees: i16) -> &'static str {
    if degrees < 0 { "left" } else { "right" }
}
