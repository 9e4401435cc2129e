//! Reading a move, whose parts may come in any order.

use super::parser::{MOST_PARTS, Parser};
use crate::games::hellenes::{AreaId, Group, Move, Way};
use crate::orders::{Cursor, Parsed, Problem, at_most};

impl Parser<'_> {
    /// What follows the verb. With no blocks named, it means all.
    pub(super) fn journey(
        &mut self,
        mut way: Way,
        mut forced: bool,
        mut to: Option<AreaId>,
    ) -> Parsed<Move> {
        self.example = match way {
            Way::Sail => "sail 2 fleets with hoplites from Athens to Pylos",
            _ => "move 2 hoplites and cavalry from Sparta to Corinth",
        };
        let (mut group, mut from, mut via) = (self.group()?, None, None);
        if group.is_none() && self.is_at_name() {
            let unknown = self.expected("blocks, such as all, 2 hoplites or fleets,");
            from = Some(self.place().map_err(|_| unknown)?);
        }
        loop {
            self.words.skip_commas();
            let words = &mut self.words;
            if from.is_none() && words.take_any(&["from", "out of", "in", "at"]) {
                from = Some(self.place()?);
            } else if to.is_none() && words.take_any(&["to", "into"]) {
                to = Some(self.place()?);
            } else if words.take_any(&["forced", "by forced march", "by force"]) {
                forced = true;
            } else if let Some(stated) =
                words.take_from(&[("by sea", Way::Sail), ("by land", Way::March)])
            {
                way = stated;
            } else if via.is_none() && words.take_any(&["via", "through", "by way of"]) {
                via = Some(self.place()?);
            } else if group.is_none() && words.take("with") {
                group = Some(self.group()?.ok_or_else(|| self.expected("blocks"))?);
            } else {
                break;
            }
        }
        let to = to.ok_or_else(|| self.expected("\"to\" and a place"))?;
        Ok(Move { way, group: group.unwrap_or(Group::AllBut(0)), from, to, via, forced })
    }

    fn group(&mut self) -> Parsed<Option<Group>> {
        let Some(first) = self.pick() else { return self.everything() };
        let mut picks = vec![first];
        let joins = [", and", ", with", ",", "and", "with", "plus", "carrying"];
        while let Some(pick) = self.attempt(|it| it.words.take_any(&joins).then(|| it.pick())?) {
            picks.push(pick);
        }
        if picks.iter().any(|pick| pick.count == Some(0)) {
            return Err(Problem::new(
                "A move needs at least one block of each kind that it names.",
                "Leave out the 0.",
            ));
        }
        Ok(Some(Group::Picks(at_most(MOST_PARTS, picks, "kinds of block")?)))
    }

    fn everything(&mut self) -> Parsed<Option<Group>> {
        if !self.words.take_any(&["all", "everything", "everyone", "everybody", "the rest"]) {
            return Ok(None);
        }
        if !self.words.take_any(&["but", "except"]) {
            return Ok(Some(Group::AllBut(0)));
        }
        self.example = "move all but 1 from Sparta to Corinth";
        let kept = self.words.number().ok_or_else(|| self.expected("a number"))?;
        self.words.take_any(&["blocks", "block"]);
        Ok(Some(Group::AllBut(kept)))
    }
}
