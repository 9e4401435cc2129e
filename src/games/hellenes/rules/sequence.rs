//! The year and its seasons: what follows what.

use std::mem;

use super::{BoardMut, Choice};
use crate::games::hellenes::{
    BySide, CardId, Event, Finish, Play, Purpose, Season, Side, Sort, Standing, Step, Turn,
};

impl BoardMut<'_> {
    pub fn advance(&mut self) {
        self.position.step = match mem::replace(&mut self.position.step, Step::Muster) {
            Step::Muster => {
                self.muster();
                self.announce(self.position.year, Season::NewYear);
                Step::Deal
            }
            Step::Deal => self.deal(),
            Step::Commit(_) => self.show_cards(),
            Step::Fight(turn) => self.end_turn(turn),
            Step::Quarters => {
                self.go_into_quarters();
                Step::Reckoning
            }
            Step::Reckoning => self.reckon(),
            step @ (Step::Open(_) | Step::Act(_) | Step::Over(_)) => step,
        };
    }

    pub fn apply(&mut self, side: Side, choice: Choice) {
        self.position.step = match (choice, mem::replace(&mut self.position.step, Step::Muster)) {
            (Choice::Instruct(standing), step) => {
                self.secret(side).standing = standing;
                self.position.consult.retain(|&other| other != side);
                step
            }
            (Choice::Commit(play, targets), Step::Commit(mut waiting)) => {
                let secret = self.secret(side);
                secret.hand.retain(|&card| card != play.card);
                (secret.play, secret.targets) = (Some(play), targets);
                waiting.retain(|&other| other != side);
                Step::Commit(waiting)
            }
            (Choice::Resume, step) => {
                self.resume_war(side);
                step
            }
            (Choice::Begin, Step::Open(_)) => self.begin_turn(side),
            (Choice::Act(act), Step::Act(mut turn)) => {
                self.act(&mut turn, act);
                Step::Act(turn)
            }
            (Choice::CallOff(sieges), Step::Act(mut turn)) => {
                turn.called_off.extend(sieges);
                Step::Act(turn)
            }
            (Choice::Done, Step::Act(turn)) => self.after_consulting(Step::Fight(turn)),
            (_, step) => step,
        };
    }

    fn after_consulting(&mut self, step: Step) -> Step {
        self.position.consult.extend(Side::BOTH);
        step
    }

    fn forget_standing_orders(&mut self) {
        self.secrets.iter_mut().for_each(|secret| secret.standing.clear());
    }

    fn announce(&mut self, year: u16, season: Season) {
        self.position.season = season;
        self.log.tell(|| Event::Season { year, season });
    }

    /// Every card that is not in play is in the deck, and each is drawn behind the screen.
    fn deal(&mut self) -> Step {
        let in_play = &self.position.in_play;
        let mut deck: Vec<CardId> = self.setup.deck().filter(|it| !in_play.contains(it)).collect();
        self.position.played.clear();
        for side in Side::BOTH {
            let cards = self.setup.tables.hand + self.zeus_cards(side);
            let mut hand: Vec<CardId> = (0..cards).filter_map(|_| self.draw(&mut deck)).collect();
            hand.sort_unstable();
            self.secret(side).hand = hand;
            self.log.tell(|| Event::Dealt { side, cards });
        }
        self.forget_standing_orders();
        Step::Commit(Side::BOTH.into())
    }

    fn show_cards(&mut self) -> Step {
        let laid = BySide::from_fn(|side| self.secret(side).play);
        let (Some(athens), Some(sparta)) = (laid.athens, laid.sparta) else {
            return Step::Commit(Side::BOTH.into_iter().filter(|&it| laid[it].is_none()).collect());
        };
        let plays = BySide { athens, sparta };
        let first = self.board().first(plays);
        self.secrets.iter_mut().for_each(|secret| secret.play = None);
        self.position.played.extend([athens.card, sparta.card]);
        self.log.tell(|| Event::Shown { athens, sparta, first });
        if self.position.season != Season::NewYear {
            self.position.plays = laid;
            return Step::Open(first);
        }
        for side in [first, first.enemy()] {
            match plays[side] {
                Play { card, purpose: Purpose::Sacrifice(god) } => {
                    self.favour(side, god, self.setup[card].value);
                }
                Play { card, .. } => self.invoke(side, card),
            }
        }
        self.end_season()
    }

    /// The actions are counted after the event, so that Persian Aid pays at once.
    fn begin_turn(&mut self, side: Side) -> Step {
        let Some(play) = self.position.plays[side].take() else { return self.end_season() };
        if side == Side::Athens {
            self.review_expedition();
        }
        if play.purpose == Purpose::Event {
            self.invoke(side, play.card);
        }
        let actions = self.board().allowance(side, play);
        self.log.tell(|| Event::Turn { side, actions });
        Step::Act(Turn::new(side, actions.total()))
    }

    fn end_turn(&mut self, mut turn: Turn) -> Step {
        let side = turn.side;
        if self.position.season == Season::Winter {
            self.supply_sieges(&mut turn);
        }
        let read = |order| match order {
            Standing::SpareBuilds(wishes) => Some(wishes),
            _ => None,
        };
        if turn.actions > 0 && self.ruling(side, None, true, read).value {
            let steps = turn.actions.saturating_mul(self.setup.tables.build_steps);
            self.reinforce(side, Sort::default(), None, steps);
        }
        self.brave_hazards(&mut turn);
        self.fight(&turn);
        self.secret(side).pieces.iter_mut().for_each(|piece| piece.trek = None);
        self.forget_standing_orders();
        match self.position.plays[side.enemy()] {
            Some(_) => Step::Open(side.enemy()),
            None => self.end_season(),
        }
    }

    fn end_season(&mut self) -> Step {
        self.position.setbacks = BySide::default();
        let Some(season) = self.position.season.next() else {
            return self.after_consulting(Step::Quarters);
        };
        self.announce(self.position.year, season);
        Step::Commit(Side::BOTH.into())
    }

    /// The first half of a New Year. The last year is judged as it ends, without one (14.2.3).
    fn reckon(&mut self) -> Step {
        let next_year = self.position.year.saturating_sub(1);
        let ending = if self.position.year == self.setup.last_year {
            Some(self.board().ending(Finish::Exhaustion))
        } else {
            self.announce(next_year, Season::NewYear);
            self.collect_tribute();
            self.check_victory()
        };
        if let Some(ending) = ending {
            self.forget_standing_orders();
            self.log.tell(|| Event::Ended(ending));
            return Step::Over(ending);
        }
        self.position.year = next_year;
        for area in self.setup.map.ids() {
            let ground = &mut self.position[area];
            (ground.pillaged, ground.supplied) = (false, BySide::default());
        }
        Step::Deal
    }
}
