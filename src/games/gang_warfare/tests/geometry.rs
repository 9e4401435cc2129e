//! The integer geometry, against figures worked by hand and against brute force.

use proptest::prelude::*;

use crate::games::gang_warfare::geometry::{Base, Heading, Point, Size};

const CHARIOT: Size = Size { width: 60, depth: 80 };
const WARBAND: Size = Size { width: 60, depth: 30 };

fn base(x: i16, y: i16, degrees: u16, size: Size) -> Base {
    Base::new((x, y, degrees).into(), size)
}

#[test]
fn distance_runs_between_the_nearest_corners() {
    assert_eq!(base(0, 0, 0, WARBAND).distance(&base(90, 40, 180, WARBAND)), 50);
}

#[test]
fn a_chariot_wheels_about_its_inner_rear_corner() {
    // The corner is at (30, -80), so a right angle leaves the front 80 east of it and 30 north.
    assert_eq!(base(0, 0, 0, CHARIOT).wheeled(90).pose, (110, -50, 90).into());
}

#[test]
fn every_bearing_is_found_again() {
    let origin = Point { x: 0, y: 0 };
    for way in (0..360).map(Heading::new) {
        assert_eq!(origin.bearing(origin.moved(way, 1000)), way);
    }
}

proptest! {
    #[test]
    fn a_sweep_stops_in_contact_and_misses_nothing(
        (x, y) in (-200..200_i16, -200..200_i16),
        [ours, theirs, way] in prop::array::uniform3(0..360_u16),
    ) {
        let (mover, other) = (base(0, 0, ours, CHARIOT), base(x, y, theirs, WARBAND));
        let way = Heading::new(way.into());
        prop_assume!(!mover.touches(&other));
        match mover.sweep(way, &other).filter(|span| span.leave > 0) {
            Some(span) => prop_assert!(mover.moved(way, span.enter).touches(&other)),
            None => {
                // Rounding may shift a slide by a millimetre or two, but never into the heart.
                let size = Size { width: 52, depth: 22 };
                let heart = Base::centred(other.centre(), other.pose.facing, size);
                prop_assert!((0..400).all(|length| !mover.moved(way, length).overlaps(&heart)));
            }
        }
    }
}
