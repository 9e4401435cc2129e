//! The two armies.

crate::engine::two_sides! {
    Greeks(greeks, "Greek"),
    Trojans(trojans, "Trojan"),
}
