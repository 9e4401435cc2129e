//! Percentages in whole numbers, which come out the same on every machine.

/// So many hundredths of `value`, rounded towards zero.
pub fn percent_of(value: i32, percent: i32) -> i32 {
    value * percent / 100
}

/// `ways` out of `all`, to the nearest percent.
pub fn rounded_percent(ways: u64, all: u64) -> u64 {
    (200 * ways + all) / (2 * all)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_part_is_cut_short_and_a_chance_is_rounded() {
        assert_eq!([percent_of(7, 50), percent_of(-7, 50)], [3, -3]);
        assert_eq!([(1, 6), (1, 3), (1, 8)].map(|(n, all)| rounded_percent(n, all)), [17, 33, 13]);
    }
}
