//! Consulting the standing orders that the sides have handed over.

use super::BoardMut;
use crate::engine::Note;
use crate::games::hellenes::{AreaId, Side, Standing, words};

/// What a side's standing orders say of something, and the order that says it, if any does.
#[derive(Clone, Copy)]
pub struct Ruling<T> {
    pub value: T,
    side: Side,
    order: Option<Standing>,
}

impl BoardMut<'_> {
    /// The last order for `area` that `read` accepts, else the last for anywhere, else `usual`.
    pub(super) fn ruling<T>(
        &self,
        side: Side,
        area: Option<AreaId>,
        usual: T,
        read: impl Fn(Standing) -> Option<T>,
    ) -> Ruling<T> {
        let latest = |place: Option<AreaId>| {
            let orders = self.side_view(side).secret.standing.iter().rev();
            let mut orders = orders.filter(|order| order.place() == place);
            orders.find_map(|&order| Some(Ruling { value: read(order)?, side, order: Some(order) }))
        };
        latest(area).or_else(|| latest(None)).unwrap_or(Ruling { value: usual, side, order: None })
    }

    /// Acts on a ruling, and tells its owner which order decided the matter.
    pub(super) fn follow<T>(&mut self, Ruling { value, side, order }: Ruling<T>) -> T {
        if let Some(order) = order.filter(|&order| !self.followed.contains(&(side, order))) {
            self.followed.push((side, order));
            let note = || Note::Followed { order: words::write(self.setup, "standing", &order) };
            self.log.note(side.seat(), note);
        }
        value
    }

    /// Tells a side what it has just done, and where, if no standing order made it do so.
    pub(super) fn by_default<T>(
        &mut self,
        ruling: Ruling<T>,
        area: impl Into<Option<AreaId>>,
        what: &str,
        instead: &str,
    ) {
        if ruling.order.is_none() {
            let name = area.into().map(|area| self.setup.map.name(area));
            let who = || name.map_or("you".into(), |name| format!("your blocks at {name}"));
            self.log.note(ruling.side.seat(), || Note::defaulted(who(), what, instead));
        }
    }

    /// Tells a side that what just happened is what `order` asks, if it has given that order.
    pub(super) fn credit(&mut self, side: Side, order: Standing) {
        let order = self.side_view(side).secret.standing.contains(&order).then_some(order);
        self.follow(Ruling { value: (), side, order });
    }

    pub(super) fn obey<T>(
        &mut self,
        side: Side,
        area: Option<AreaId>,
        usual: T,
        read: impl Fn(Standing) -> Option<T>,
    ) -> T {
        let ruling = self.ruling(side, area, usual, read);
        self.follow(ruling)
    }
}
