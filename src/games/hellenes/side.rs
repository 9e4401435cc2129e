//! The two leagues.

crate::engine::two_sides! {
    #[serde(default, bound(deserialize = "T: serde::Deserialize<'de> + Default"))]
    Athens(athens, "Athenian"),
    Sparta(sparta, "Spartan"),
}
