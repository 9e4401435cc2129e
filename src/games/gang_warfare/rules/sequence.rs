//! The sequence of play (6.1): who is asked, and what each step and answer does.

use std::cmp::Reverse;

use super::{Act, Board, BoardMut, Choice, Spend};
use crate::games::gang_warfare::event::JokerUse;
use crate::games::gang_warfare::position::Status;
use crate::games::gang_warfare::{ClanId, Deck, Event, Player, Step};

impl<'a> Board<'a> {
    /// Who must answer the pending step. If nobody, it happens by itself.
    pub fn asked(self) -> &'a [Player] {
        use std::slice::from_ref as only;
        let if_holding =
            |player: &'a Player| if self.holds_joker(*player) { only(player) } else { &[] };
        match self.position.step() {
            Some(Step::SignUp(players) | Step::Council(players)) => players,
            Some(Step::Latecomer(player) | Step::Watch(player)) => only(player),
            Some(Step::Hasten(player) | Step::Slip(player) | Step::Redraw(player)) => {
                if_holding(player)
            }
            Some(Step::Act(clan)) if self.is_led(*clan) => only(&clan.player),
            Some(Step::Succession(clan)) => only(&clan.player),
            Some(Step::Challenge([_, hero]) | Step::Nerve { hero, after_impact: true }) => {
                only(&hero.clan.player)
            }
            Some(Step::Nerve { hero, .. } | Step::Cast(hero)) => if_holding(&hero.clan.player),
            Some(Step::Hit(hit)) if self.is_active(hit.victim) => {
                if_holding(&hit.victim.clan.player)
            }
            Some(Step::Impact(impact)) if self.position.book.duel.is_none() => {
                only(&impact.victor.clan.player)
            }
            _ => &[],
        }
    }
}

impl BoardMut<'_> {
    /// Takes a step that nobody is asked about.
    pub fn advance(&mut self) {
        match self.position.agenda.pop() {
            Some(Step::Muster) => self.muster(),
            Some(Step::Deal) => self.deal(),
            Some(Step::Lull) => self.ask_joker_holders(Step::Slip),
            Some(Step::Cast(hero)) => self.cast(hero, false),
            Some(Step::Duel) => self.exchange(),
            Some(Step::Melees) => self.sort_melees(),
            Some(Step::Draw(pairs)) => self.draw_melee(pairs),
            Some(Step::Blow) => self.blow(),
            Some(Step::Hit(hit)) => self.wound(hit),
            Some(Step::Impact(impact)) => self.impact(impact, &[Spend::Push(None)]),
            Some(Step::RoundEnds) => self.end_round(),
            Some(Step::Onward) => self.onward(),
            _ => {}
        }
        self.crown();
    }

    pub fn apply(&mut self, player: Player, choice: Choice) {
        let Some(step) = self.position.agenda.pop() else { return };
        match (step, choice) {
            (Step::SignUp(mut waiting), Choice::Reply(reply)) => {
                waiting.retain(|&other| other != player);
                self.position.agenda.extend((!waiting.is_empty()).then_some(Step::SignUp(waiting)));
                self.sign_up(player, reply);
            }
            (Step::Latecomer(_), Choice::Reply(reply)) => self.sign_up(player, reply),
            (Step::Council(mut waiting), Choice::Ready { huddles, truce, withdraw }) => {
                for huddle in &huddles {
                    self.deploy(huddle);
                    self.tell(|_| Event::Deployed { clan: huddle.clan });
                }
                self.declare(player, truce, withdraw);
                waiting.retain(|&other| other != player);
                match waiting.is_empty() {
                    true => self.adjourn(),
                    false => self.position.agenda.push(Step::Council(waiting)),
                }
            }
            (Step::Hasten(_), Choice::Hasten(clan)) => self.hasten(clan),
            (step, Choice::Act(Act::Escape(fighter, to))) => {
                self.position.agenda.push(step);
                self.escape(fighter, Some(to));
            }
            (step, Choice::Act(Act::Quit(fighter))) => {
                self.position.agenda.push(step);
                self.quit(fighter);
            }
            (Step::Act(clan), choice) => self.act(clan, choice),
            (Step::Cast(hero), choice) => self.cast(hero, choice == Choice::Recast),
            (Step::Challenge(heroes), choice) => self.answer(heroes, choice == Choice::Accept),
            (Step::Nerve { hero, .. }, Choice::BreakOff) => self.break_off(hero),
            (Step::Nerve { hero, .. }, Choice::Escape) => {
                self.escape(hero, self.board().refuge(hero).ok());
                self.end_duel();
            }
            (Step::Redraw(_), Choice::Redraw(bout, fighter)) => self.redraw(bout, fighter),
            (Step::Hit(hit), Choice::CancelWound) => {
                self.play_joker(player, JokerUse::CancelWound(self.position.figure(hit.victim)));
            }
            (Step::Hit(hit), _) => self.wound(hit),
            (Step::Impact(impact), Choice::Spend(spending)) => self.impact(impact, &spending),
            (Step::Succession(_), Choice::Heir(heir)) => self.succeed(heir),
            (Step::Watch(_), Choice::Stop) => {
                self.position.book.council_after = self.position.book.round;
                self.tell(|_| Event::Stopped { player });
            }
            (Step::Watch(_), Choice::Withdraw) => match self.position[player].status {
                Status::Withdrawing => self.withdraw(player),
                _ => self.give_notice(player),
            },
            _ => {}
        }
        self.crown();
    }

    /// Runaways move first. Then a fresh deck, without jokers, deals a card to each clan.
    fn deal(&mut self) {
        let number = self.position.book.round.saturating_add(1);
        let clans = Vec::from_iter(self.board().clans().filter(|&clan| self.board().is_led(clan)));
        let mut deck = Deck::full(0);
        let mut deal = |clan| {
            let name = &self.setup.roll(clan).name;
            Some((clan, deck.draw(self.dice, format_args!("initiative card for the {name}"))?))
        };
        let mut sequence = Vec::from_iter(clans.into_iter().filter_map(&mut deal));
        sequence.sort_by_key(|&(_, card)| Reverse(card));
        self.tell(|_| Event::Round { number, sequence: sequence.clone() });

        let agenda = &mut self.position.agenda;
        agenda.extend([Step::RoundEnds, Step::Melees, Step::Lull]);
        agenda.extend(sequence.iter().rev().flat_map(|&(clan, _)| [Step::Act(clan), Step::Lull]));
        self.ask_joker_holders(Step::Hasten);
        (self.position.book.round, self.position.book.sequence) = (number, sequence);
        self.run_away();
    }

    fn hasten(&mut self, clan: ClanId) {
        self.play_joker(clan.player, JokerUse::ActFirst(clan));
        let agenda = &mut self.position.agenda;
        agenda.retain(|step| *step != Step::Act(clan));
        let head = agenda.iter().rposition(|step| !matches!(step, Step::Hasten(_)));
        agenda.insert(head.map_or(0, |head| head + 1), Step::Act(clan));
    }

    fn act(&mut self, clan: ClanId, choice: Choice) {
        for chariot in self.setup.clans().map(ClanId::chariot) {
            if self.board().fighter(chariot).is_some_and(|fighter| fighter.clan == clan) {
                self.position[chariot].rolling = false;
            }
        }
        match choice {
            Choice::Act(Act::Move(march)) => self.march(march),
            Choice::Act(Act::Shoot { shot, joker }) => self.shoot(shot, joker),
            Choice::Act(Act::Challenge(pair)) => self.position.agenda.push(Step::Challenge(pair)),
            Choice::Act(Act::Invoke { hero, joker }) => self.invoke(hero, joker),
            Choice::Act(Act::Errand(element, errand)) => self.run_errand(element, errand),
            _ => self.tell(|_| Event::Aloof { clan }),
        }
    }

    fn end_round(&mut self) {
        self.finish_looting();
        for hero in self.setup.clans().flat_map(ClanId::men) {
            if self.position[hero].sure_wounds > 0 && !self.board().is_engaged(hero) {
                self.position[hero].sure_wounds = 0;
            }
        }
        if let Some(ending) = self.board().ending() {
            return self.end_book(ending);
        }
        self.position.agenda.push(Step::Onward);
        if self.position.book.round < self.position.book.council_after {
            let watchers = self.board().fighting();
            self.position.agenda.extend(watchers.into_iter().rev().map(Step::Watch));
        }
    }

    fn onward(&mut self) {
        let book = &self.position.book;
        if book.round < book.council_after && self.board().ending().is_none() {
            return self.position.agenda.push(Step::Deal);
        }
        for player in self.setup.players() {
            if self.position[player].status == Status::Withdrawing {
                self.withdraw(player);
            }
        }
        self.convene();
    }
}
