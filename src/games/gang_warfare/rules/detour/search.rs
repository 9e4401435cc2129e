//! The cheapest series of steps from one place on the table to another (A*).

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

use crate::games::gang_warfare::geometry::{Base, Heading, Mm};
use crate::games::gang_warfare::rules::route::Course;

/// The places that a base can get to, and the steps between them.
pub trait Space {
    type Step: Copy;
    /// A search gives up after so many places, so that a goal that is walled in costs little.
    const MOST_PLACES: usize;

    /// Places in one cell count as the same.
    fn cell(&self, place: &Base) -> [Mm; 3];

    /// What is left to go, at the least.
    fn estimate(&self, place: &Base) -> Mm;

    /// Whether nothing more lies between this place and the goal.
    fn is_last(&self, place: &Base) -> bool;

    /// Each with where it leads, and what it costs.
    fn steps(&self, from: &Base) -> Vec<(Self::Step, Base, Mm)>;

    /// Of equal ways, the one that was found first.
    fn search(&self, start: Base) -> Option<Vec<Self::Step>> {
        // Each place has its cost so far, and the index and step by which it was reached.
        let mut places = vec![(start, 0, None)];
        let (mut open, mut closed) = (BinaryHeap::from([Reverse((0, 0))]), BTreeSet::new());
        while let Some(Reverse((_, index))) = open.pop() {
            let (place, spent, came) = places[index];
            if !closed.insert(self.cell(&place)) {
                continue;
            }
            if closed.len() > Self::MOST_PLACES {
                break;
            }
            if self.is_last(&place) {
                let trail =
                    std::iter::successors(came, |&(before, _): &(usize, _)| places[before].2);
                let mut steps = Vec::from_iter(trail.map(|(_, step)| step));
                steps.reverse();
                return Some(steps);
            }
            for (step, next, cost) in self.steps(&place) {
                if !closed.contains(&self.cell(&next)) {
                    open.push(Reverse((spent + cost + self.estimate(&next), places.len())));
                    places.push((next, spent + cost, Some((index, step))));
                }
            }
        }
        None
    }
}

/// Longer than any table.
pub const FAR: Mm = 10_000;

/// The straight slide that would end a course if nothing were in the way.
pub fn last_leg(course: Course, from: &Base) -> (Heading, Mm) {
    let way = course.bearing(from);
    match course {
        Course::Edge(_, table) => (way, from.room(way, table)),
        _ if course.is_run(from) => (way, 0),
        _ => (way, course.wanted(from, way, FAR)),
    }
}
