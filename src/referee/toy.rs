//! A tiny game for tests, with dice, hidden hands and seats that move at once.
//!
//! Each round deals both seats a hidden card. North bids in all four rounds, and South in the first
//! and third. A bid of 1 to 3 scores itself, the card and a die. A third seat only watches.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::dice::{Dice, Quick};
use crate::engine::*;
use crate::engine::{Offers, Subject, Tabletop};
use crate::orders::{Found, Grammar, Lexicon, Line, Phrase, Problem};
use crate::page::{Block, Colour, Drawing, Page, Picture};
use crate::record::to_value;

const SENTENCES: &str = "\
order:
  bid {number} = $number
standing:
  always bid {number} = $number
";

struct NoNames;

impl Lexicon for NoNames {
    fn read(&self, _: &str, _: Phrase<'_>) -> Vec<Found> {
        Vec::new()
    }

    fn write(&self, _: &str, _: &Value) -> Option<String> {
        None
    }
}

pub struct Toy<const REVISION: u32 = 1, const SEATS: usize = 2>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Board {
    round: u32,
    bidding: Vec<usize>,
    scores: [u32; 2],
}

impl<const REVISION: u32, const SEATS: usize> Game for Toy<REVISION, SEATS> {
    const NAME: &'static str = if SEATS == 2 { "toy" } else { "toy-for-three" };
    const REVISION: u32 = REVISION;

    type Setup = ();
    type Public = Board;
    type Secret = u32;
    type Order = u32;
    type Standing = u32;
    type Choice = u32;
    type Event = (usize, u32);

    fn setup(_: &Value) -> Result<(), Flaw> {
        Ok(())
    }

    fn seats((): &()) -> Vec<String> {
        ["north", "south", "west"].into_iter().take(SEATS).map(String::from).collect()
    }

    fn start((): &()) -> Board {
        Board::default()
    }

    fn save((): &(), board: &Board) -> Value {
        to_value(board)
    }

    fn load((): &(), position: &Value) -> Result<Board, Flaw> {
        decode(position)
    }

    fn next((): &(), board: &Board) -> Next {
        let winner = Seat((board.scores[1] > board.scores[0]).into());
        match board.bidding.as_slice() {
            [] if board.round == 4 => Next::Over(Outcome { winners: vec![winner] }),
            [] => Next::Auto,
            seats => Next::Ask(seats.iter().copied().map(Seat).collect()),
        }
    }

    fn advance((): &(), table: &mut Table<Self>, dice: &mut dyn Dice, _: &mut Log<Self>) {
        table.public.round += 1;
        table.public.bidding = if table.public.round % 2 == 1 { vec![0, 1] } else { vec![0] };
        table.secrets.fill_with(|| dice.hidden(1000));
    }

    fn choose(_: View<'_, Self>, plan: &mut Plan<Self>, _: &mut Log<Self>) -> Option<u32> {
        plan.orders.pop_front().or(plan.standing.first().copied())
    }

    fn apply(
        (): &(),
        table: &mut Table<Self>,
        seat: Seat,
        bid: u32,
        dice: &mut dyn Dice,
        log: &mut Log<Self>,
    ) {
        let bonus = REVISION - 1;
        let points = bid + bonus + table.secrets[seat.0] + dice.roll(6, format_args!("a bid"));
        table.public.scores[seat.0] += points;
        table.public.bidding.retain(|&bidder| bidder != seat.0);
        log.tell(|| (seat.0, points));
    }

    fn is_decision(_: &u32) -> bool {
        true
    }

    fn adopt(_: View<'_, Self>, plan: &mut Plan<Self>, orders: Vec<u32>) {
        plan.orders = orders.into();
    }

    fn suggest(_: View<'_, Self>, _: &Plan<Self>, _: Bot, luck: &mut Quick) -> Proposal<Self> {
        Proposal { orders: vec![luck.hidden(3)], standing: Vec::new() }
    }
}

impl<const REVISION: u32, const SEATS: usize> Language for Toy<REVISION, SEATS> {
    fn grammar() -> &'static Grammar {
        static GRAMMAR: LazyLock<Grammar> = LazyLock::new(|| Grammar::new(SENTENCES));
        &GRAMMAR
    }

    fn lexicon((): &(), _: Seat) -> impl Lexicon {
        NoNames
    }

    fn check(_: View<'_, Self>, _: &Plan<Self>, draft: &mut Draft<Self>) -> Verdict {
        let high = draft.orders.iter().filter(|line| line.item > 3);
        let faults = high.map(|line| Problem::new("Too high.", "Bid 3.").illegal(line.number));
        Verdict { faults: faults.collect(), ..Verdict::default() }
    }
}

impl<const REVISION: u32, const SEATS: usize> Adviser for Toy<REVISION, SEATS> {
    fn in_brief((): &()) -> [String; 3] {
        ["It is a toy.", "Bid.", "Score most."].map(String::from)
    }

    fn rules((): &()) -> Vec<Rule> {
        Vec::new()
    }

    fn matters(_: View<'_, Self>) -> Vec<String> {
        Vec::new()
    }

    fn defaults(_: View<'_, Self>, _: &[Self::Standing]) -> Vec<String> {
        Vec::new()
    }

    fn amended(
        _: View<'_, Self>,
        suggested: Vec<Line<Self::Order>>,
        typed: Vec<Line<Self::Order>>,
    ) -> Vec<Line<Self::Order>> {
        if typed.is_empty() { suggested } else { typed }
    }
}

impl<const REVISION: u32, const SEATS: usize> Narrator for Toy<REVISION, SEATS> {
    const TITLE: &'static str = "Toy";

    fn reference() -> Page {
        Page::default()
    }

    fn briefing((): &()) -> Page {
        Page { title: "Four rounds".into(), ..Page::default() }
    }

    fn seat_title((): &(), seat: Seat) -> String {
        ["North", "South", "West"][seat.0].into()
    }

    fn headline(scene: &Scene<'_, Self>) -> String {
        format!("{} bids", scene.events.len())
    }

    fn progress((): &(), board: &Board) -> String {
        format!("round {}", board.round)
    }

    fn task((): &(), _: &Board, _: Seat) -> String {
        "bid".into()
    }

    fn story(scene: &Scene<'_, Self>) -> Vec<Block> {
        let line = |(seat, points): &(usize, u32)| format!("Seat {seat} scores {points}.");
        scene.events.iter().map(line).map(Block::Paragraph).collect()
    }

    fn standings(_: &Scene<'_, Self>) -> Vec<(String, String)> {
        Vec::new()
    }

    fn news(_: &Scene<'_, Self>, &(seat, points): &(usize, u32)) -> Option<News> {
        let line = format!("seat {seat} takes {points}");
        Some(News { weight: points, line, is_memorable: true })
    }

    fn position(_: &Scene<'_, Self>) -> Vec<Block> {
        Vec::new()
    }

    fn pictures(scene: &Scene<'_, Self>) -> Vec<Picture> {
        let (name, caption, drawing) = (Picture::MAP.into(), "Scores".into(), Self::drawing(scene));
        vec![Picture { name, caption, diagram: format!("{:?}", scene.public.scores), drawing }]
    }

    fn secrets(view: View<'_, Self>, _: &[(usize, u32)]) -> Vec<Block> {
        vec![Block::Paragraph(format!("Your card is {}.", view.secret))]
    }

    fn examples(_: View<'_, Self>) -> Vec<String> {
        vec!["bid 2".into()]
    }

    fn drawing(_: &Scene<'_, Self>) -> Drawing {
        Drawing { width: 4, height: 4, background: Colour(0), shapes: Vec::new() }
    }

    fn piece(_: &Scene<'_, Self>, _: &str) -> Result<Answer, Problem> {
        Err(Problem::new("There are no pieces.", "Ask nothing."))
    }

    fn odds(scene: &Scene<'_, Self>, question: &str) -> Result<Answer, Problem> {
        Self::piece(scene, question)
    }
}

thread_local! {
    /// Whether this thread's Herald has revision 2 of the toy.
    pub static IS_REVISED: std::cell::Cell<bool> = const { std::cell::Cell::new(false) };
}

pub fn rulesets() -> [&'static dyn erased::Ruleset; 2] {
    use erased::Adapter;
    match IS_REVISED.get() {
        true => [&Adapter::<Toy<2>>::NEW, &Adapter::<Toy<2, 3>>::NEW],
        false => [&Adapter::<Toy>::NEW, &Adapter::<Toy<1, 3>>::NEW],
    }
}

impl<const REVISION: u32, const SEATS: usize> Tabletop for Toy<REVISION, SEATS> {
    const SPAN: u32 = 1;

    fn subjects(_: &Scene<'_, Self>) -> Vec<Subject> {
        Vec::new()
    }

    fn offers(_: View<'_, Self>, _: &mut Offers<Self::Order>) {}

    fn fillings(_: View<'_, Self>, _: &str) -> Vec<String> {
        Vec::new()
    }

    fn opens_beat(_: &[Self::Event], _: &Self::Event) -> bool {
        true
    }

    fn enact(_: &Self::Setup, _: &mut Board, _: &[Self::Event]) -> Option<()> {
        None
    }
}
