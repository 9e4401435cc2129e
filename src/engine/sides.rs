//! The two sides of a game for two, and a value for each.

/// Defines `Side` and `BySide`. Each side is given as its variant, which is also its name in prose,
/// its key in a file, and its adjective. The first has the first seat. Attributes go to `BySide`.
///
/// This is a macro so that each game's sides are variants and fields under their own names.
macro_rules! two_sides {
    (
        $(#[$attribute:meta])*
        $First:ident($first:ident, $first_adjective:literal),
        $Second:ident($second:ident, $second_adjective:literal) $(,)?
    ) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        #[serde(rename_all = "lowercase")]
        pub enum Side {
            $First,
            $Second,
        }

        impl Side {
            pub const BOTH: [Self; 2] = [Self::$First, Self::$Second];

            pub fn enemy(self) -> Self {
                match self {
                    Self::$First => Self::$Second,
                    Self::$Second => Self::$First,
                }
            }

            pub fn seat(self) -> $crate::engine::Seat {
                $crate::engine::Seat(self as usize)
            }

            /// The seat's name, and the side's key in a file.
            pub fn key(self) -> &'static str {
                [stringify!($first), stringify!($second)][self as usize]
            }

            pub fn adjective(self) -> &'static str {
                [$first_adjective, $second_adjective][self as usize]
            }
        }

        impl From<$crate::engine::Seat> for Side {
            fn from(seat: $crate::engine::Seat) -> Self {
                if seat == Self::$First.seat() { Self::$First } else { Self::$Second }
            }
        }

        impl std::fmt::Display for Side {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str([stringify!($First), stringify!($Second)][*self as usize])
            }
        }

        /// One value for each side.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        #[derive(serde::Serialize, serde::Deserialize)]
        #[serde(deny_unknown_fields)]
        $(#[$attribute])*
        pub struct BySide<T> {
            pub $first: T,
            pub $second: T,
        }

        impl<T> BySide<T> {
            pub fn from_fn(mut value: impl FnMut(Side) -> T) -> Self {
                Self { $first: value(Side::$First), $second: value(Side::$Second) }
            }
        }

        impl<T> std::ops::Index<Side> for BySide<T> {
            type Output = T;

            fn index(&self, side: Side) -> &T {
                match side {
                    Side::$First => &self.$first,
                    Side::$Second => &self.$second,
                }
            }
        }

        impl<T> std::ops::IndexMut<Side> for BySide<T> {
            fn index_mut(&mut self, side: Side) -> &mut T {
                match side {
                    Side::$First => &mut self.$first,
                    Side::$Second => &mut self.$second,
                }
            }
        }
    };
}

pub(crate) use two_sides;
