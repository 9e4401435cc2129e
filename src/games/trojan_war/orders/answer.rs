//! The choices that standing orders make, and what is done where there is no standing order.

use std::cmp::Reverse;

use super::interpreter::Interpreter;
use super::plan::PlanRunner;
use super::{
    Answer, Command, HeroPolicy, Occasion, Order, Pursuit, Standing, Whom, explain, write_standing,
};
use crate::engine::Note;
use crate::games::trojan_war::position::{Clash, Stage, Step};
use crate::games::trojan_war::rules::{Bearing, Choice, Illegal, Withdrawal};
use crate::games::trojan_war::{God, HeroId, Hex, State};

impl PlanRunner<'_> {
    pub fn clash(&mut self, clash: &Clash) -> Option<Choice> {
        let hero = clash.subject();
        let choice = match clash.stage {
            Stage::Defend => self.defender(clash),
            Stage::Blow | Stage::Riposte if self.must_ask(clash) => return None,
            Stage::Blow | Stage::Riposte => self.deflection(clash),
            Stage::Counterattack => {
                let told = self.answer(|answer| {
                    if let Answer::Counterattack(yes) = answer { Some(yes) } else { None }
                });
                let habit = |habit| {
                    if let HeroPolicy::Counterattacks(yes) = habit { Some(yes) } else { None }
                };
                let ordered = told.or_else(|| self.habit(hero, habit));
                if ordered.is_none() {
                    self.by_default(hero, "struck back", "never counterattacks");
                }
                ordered.unwrap_or(true).then_some(Choice::Counterattack)
            }
            Stage::DefenderRetreat | Stage::AttackerRetreat => {
                self.withdrawal(clash).map(Choice::Retreat)
            }
            Stage::Advance => {
                let pursuit =
                    self.answer(
                        |answer| if let Answer::Advance(how) = answer { Some(how) } else { None },
                    );
                pursuit.flatten().map(|pursuit| {
                    let mut path = self.interpreter.board.advance_path(clash);
                    path.truncate(if pursuit == Pursuit::OneHex { 1 } else { 2 });
                    Choice::Advance(path)
                })
            }
        };
        Some(choice.unwrap_or(Choice::Proceed))
    }

    /// The moment before the enemy's first attack, or after any clash.
    pub fn lull(&mut self, opening: bool) -> Option<Choice> {
        let Interpreter { board, side, .. } = self.interpreter;
        let is_menaced =
            || board.army(side.enemy()).any(|(enemy, _)| !board.attacks(enemy).is_empty());
        if opening
            && !self.has_answered()
            && self
                .follow(|order| (*order == Standing::AskBeforeCombat && is_menaced()).then_some(()))
                .is_some()
        {
            return None;
        }
        // The mover's own orders wait for the combat phase to resume.
        while side != board.position.mover
            && let Some(index) = self.plan.orders.iter().position(|order| !order.is_answer())
        {
            if let Some(choice) = self.plan.orders.remove(index).and_then(|order| self.obey(&order))
            {
                return Some(choice);
            }
        }
        self.standing_play().or_else(|| {
            self.plan.orders.retain(|order| !order.is_answer());
            Some(Choice::Proceed)
        })
    }

    /// The first standing order to play a counter whose occasion has come. `anyone` favours the
    /// greatest.
    pub fn standing_play(&mut self) -> Option<Choice> {
        let interpreter @ Interpreter { board, side, hand } = self.interpreter;
        self.follow(|order| {
            let Standing::Play(god, ref whom, occasion) = *order else { return None };
            let heroes = board.setup.roster.of(side).filter(|&hero| whom.includes(hero));
            let plays = heroes.filter_map(|hero| board.intervention(side, hand, god, hero).ok());
            let due = plays.filter(|play| interpreter.is_occasion(occasion, play.hero));
            due.min_by_key(|play| Reverse(board.worth(play.hero))).map(Choice::Intervene)
        })
    }

    /// By default the first in the roster enters, in the emptiest hex nearest the middle.
    pub fn replacement(&mut self) -> Choice {
        let Interpreter { board, side, .. } = self.interpreter;
        if self.follow(|order| (*order == Standing::ReplacementsWait).then_some(())).is_some() {
            return Choice::Proceed;
        }
        let entrants = board.entrants(side);
        let called = self.follow(|order| match order {
            Standing::CallUp(heroes) => heroes.iter().copied().find(|hero| entrants.contains(hero)),
            _ => None,
        });
        let near = self
            .follow(|order| if let Standing::EnterNear(hex) = *order { Some(hex) } else { None });
        let remoteness =
            |hex: Hex| near.map_or(board.map().off_centre(hex), |near| near.distance(hex));
        let entry = |hero| {
            let hexes = board.entries(hero).into_iter();
            let hex = hexes.min_by_key(|&hex| (board.stack(side, hex).count(), remoteness(hex)))?;
            Some(Choice::Enter(hero, hex))
        };
        called.into_iter().chain(entrants).find_map(entry).unwrap_or(Choice::Proceed)
    }

    /// A power ends a battle or comes but once, so it is never used without an order.
    pub fn omen(&mut self, rule: usize) -> Choice {
        let board = self.interpreter.board;
        let Some(power) = board.power(rule) else { return Choice::Proceed };
        let ordered = self.follow(|order| match *order {
            Standing::Invoke(named, least) if named == rule => {
                Some(least.is_some_and(|least| power.against >= least.into()))
            }
            Standing::InvokeIfWinning(named) if named == rule => {
                Some(board.judgement_after_this_turn().winner() == Some(power.side))
            }
            _ => None,
        });
        if ordered == Some(true) { Choice::Invoke(rule) } else { Choice::Proceed }
    }

    /// By default the Normal hero of a pair shields the hurt one.
    fn defender(&mut self, clash: &Clash) -> Option<Choice> {
        let (normal, hurt) = self.interpreter.board.pair(clash.attacker, clash.defender)?;
        let is_named = |hero| {
            self.plan.standing.iter().any(|order| {
                matches!(order, Standing::Habit(Whom::Named(heroes), HeroPolicy::Defends(_))
                    if heroes.contains(&hero))
            })
        };
        // An order that names one of the two beats one for everyone, on the other as well.
        let overruled = match (is_named(normal), is_named(hurt)) {
            (true, false) => Some(hurt),
            (false, true) => Some(normal),
            _ => None,
        };
        let mut defends = |hero| {
            let habit = |habit| if let HeroPolicy::Defends(yes) = habit { Some(yes) } else { None };
            if overruled == Some(hero) { None } else { self.habit(hero, habit) }
        };
        let hurt_defends = match (defends(normal), defends(hurt)) {
            (Some(true), _) | (_, Some(false)) | (None, None) => false,
            (Some(false), _) | (_, Some(true)) => true,
        };
        Some(Choice::Defend(if hurt_defends { hurt } else { normal }))
    }

    /// Whether `ask me` stops the turn. It must not look at the hand, or stopping would betray it.
    fn must_ask(&mut self, clash: &Clash) -> bool {
        let (hero, outcome) = (clash.subject(), self.interpreter.outcome(clash));
        let is_wanted = |order: &Standing| match order {
            Standing::AskMe(whom, None) => whom.includes(hero) && clash.stage == Stage::Blow,
            Standing::AskMe(whom, Some(state)) => {
                whom.includes(hero) && outcome.is_some_and(|outcome| outcome >= *state)
            }
            _ => false,
        };
        !self.has_answered() && self.follow(|order| is_wanted(order).then_some(())).is_some()
    }

    /// Like every counter, Deflect Weapon is played only by order.
    fn deflection(&mut self, clash: &Clash) -> Option<Choice> {
        let (Interpreter { board, side, hand }, hero) = (self.interpreter, clash.subject());
        let play =
            board.intervention(side, hand, God::Deflect, hero).ok().map(Choice::Intervene)?;
        let told =
            self.answer(|answer| if let Answer::Deflect(yes) = answer { Some(yes) } else { None });
        if let Some(yes) = told {
            return yes.then_some(play);
        }
        // A softened blow can still add up to the same: a wound kills the wounded.
        let softened = board[hero].state.after(clash.blow.deflected());
        let outcome = self.interpreter.outcome(clash).filter(|&outcome| outcome != softened)?;
        let is_ordered = |order: &Standing| match order {
            Standing::Deflect(whom, state) => whom.includes(hero) && outcome >= *state,
            _ => false,
        };
        self.follow(|order| is_ordered(order).then_some(())).map(|()| play)
    }

    /// By default a hero who is hurt takes the retreat that he is offered, and a Normal one stands.
    fn withdrawal(&mut self, clash: &Clash) -> Option<Withdrawal> {
        let (board, hero) = (self.interpreter.board, clash.subject());
        let told = self.answer(|answer| {
            matches!(answer, Answer::Retreat(_) | Answer::Stand).then_some(answer)
        });
        let goes = board.must_retreat(clash)
            || told.map_or_else(|| self.likes_to_retreat(clash), |told| told != Answer::Stand);
        let options = if goes { board.withdrawals(clash) } else { return None };
        if let Some(told @ Answer::Retreat(Some(hex))) = told {
            match options.iter().find(|option| option.end() == hex) {
                Some(option) => return Some(option.clone()),
                None => self.skip(&Command::Answer(told).into(), || {
                    explain(board, &Illegal::NoRetreatTo { hero, hex }).cause
                }),
            }
        }
        options.first()?;
        let toward = self.habit(hero, |habit| {
            if let HeroPolicy::RetreatsToward(bearing) = habit { Some(bearing) } else { None }
        });
        let (side, threat) = (self.interpreter.side, board[clash.opponent()].hex());
        options.into_iter().min_by_key(|option| {
            let end = option.end();
            let crowds = toward.is_none() && board.stack(side, end).any(|other| other != hero);
            let distance = board.remoteness(side, toward.unwrap_or(Bearing::Home), end);
            (crowds, distance, Reverse(threat.map(|threat| threat.distance(end))))
        })
    }

    fn likes_to_retreat(&mut self, clash: &Clash) -> bool {
        let (board, hero) = (self.interpreter.board, clash.subject());
        let from = self.habit(hero, |habit| {
            if let HeroPolicy::Retreats(from) = habit { Some(from) } else { None }
        });
        let goes = from.unwrap_or(Some(State::Stunned)).is_some_and(|it| board[hero].state >= it);
        if from.is_none() && !self.log.is_muted() && !board.withdrawals(clash).is_empty() {
            match goes {
                true => self.by_default(hero, "fell back when hurt", "never retreats"),
                false => self.by_default(hero, "did not fall back", "always retreats"),
            }
        }
        goes
    }

    /// Tells the side what its hero did with no order, and the `habit` that would change it.
    fn by_default(&mut self, hero: HeroId, what: &str, habit: &str) {
        let (side, name) = (self.interpreter.side, self.interpreter.board.name(hero));
        self.log.note(side.seat(), || Note::defaulted(name, what, format!("{name} {habit}")));
    }

    fn has_answered(&self) -> bool {
        self.answer(|answer| (answer == Answer::CarryOn).then_some(())).is_some()
    }

    /// The first of the player's answers that bears on the matter.
    fn answer<T>(&self, bearing_on: impl Fn(Answer) -> Option<T>) -> Option<T> {
        self.plan.orders.iter().map_while(Order::answer).find_map(bearing_on)
    }

    /// The hero's habit in some matter: by the last order that names him, or else the last for
    /// everyone.
    fn habit<T>(&mut self, hero: HeroId, matter: impl Fn(HeroPolicy) -> Option<T>) -> Option<T> {
        let habits =
            self.plan.standing.iter().enumerate().filter_map(|(index, order)| match order {
                Standing::Habit(whom, habit) if whom.includes(hero) => {
                    Some((*whom != Whom::Anyone, index, matter(*habit)?))
                }
                _ => None,
            });
        let (_, index, found) = habits.max_by_key(|&(by_name, index, _)| (by_name, index))?;
        self.cite(index);
        Some(found)
    }

    /// What the first standing order that `applies` has to say.
    fn follow<T>(&mut self, applies: impl Fn(&Standing) -> Option<T>) -> Option<T> {
        let (index, found) = self
            .plan
            .standing
            .iter()
            .enumerate()
            .find_map(|(index, order)| Some((index, applies(order)?)))?;
        self.cite(index);
        Some(found)
    }

    fn cite(&mut self, index: usize) {
        let (Interpreter { board, side, .. }, order) =
            (self.interpreter, &self.plan.standing[index]);
        self.log.note(side.seat(), || Note::Followed { order: write_standing(board.setup, order) });
    }
}

impl Interpreter<'_> {
    /// The state to which the blow just rolled would bring its target, if it would change it.
    pub fn outcome(self, clash: &Clash) -> Option<State> {
        let state = self.board[clash.subject()].state;
        Some(state.after(clash.blow)).filter(|&after| after != state)
    }

    fn is_occasion(self, occasion: Occasion, hero: HeroId) -> bool {
        let (board, enemy) = (self.board, self.side.enemy());
        match occasion {
            Occasion::Is(state) => board[hero].state >= state,
            Occasion::Taken => {
                board[hero].hex().is_some_and(|at| board.stack(enemy, at).next().is_some())
            }
            Occasion::Threatened => {
                let in_combat = board.position.mover == enemy
                    && matches!(board.position.step, Step::Lull { .. });
                in_combat
                    && board.army(enemy).any(|(attacker, _)| board.attack(attacker, hero).is_ok())
            }
        }
    }
}
