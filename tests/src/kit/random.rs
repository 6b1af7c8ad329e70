//! Seeded random numbers for generators, tests and benchmarks.

use std::ops::RangeInclusive;

/// SplitMix64: the same seed gives the same numbers on every machine.
pub struct Random(u64);

impl Random {
    pub fn new(seed: u64) -> Self {
        Random(seed)
    }

    #[inline]
    pub fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    /// A number from 0 to `bound - 1`.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.bits()) * bound as u128) >> 64) as usize
    }

    #[inline]
    pub fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        range.start() + self.below(range.end() - range.start() + 1)
    }

    /// Like `within`, but the range may hold negative numbers.
    pub fn int(&mut self, range: RangeInclusive<i64>) -> i64 {
        assert!(!range.is_empty(), "the range {range:?} is empty");
        let count = u128::from(range.end().abs_diff(*range.start())) + 1;
        range.start().wrapping_add_unsigned(((u128::from(self.bits()) * count) >> 64) as u64)
    }

    /// True `percent` times in a hundred.
    #[inline]
    pub fn chance(&mut self, percent: usize) -> bool {
        self.below(100) < percent
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.within(0..=last));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::BTreeSet;

    #[test]
    fn int_draws_all_of_its_range_and_nothing_else() {
        let mut random = Random::new(1);
        for range in [-3..=2, i64::MIN..=i64::MIN + 1, i64::MAX..=i64::MAX] {
            let drawn: BTreeSet<i64> = (0..100).map(|_| random.int(range.clone())).collect();
            assert_eq!(drawn, range.collect());
        }
        let signs: BTreeSet<i64> =
            (0..20).map(|_| random.int(i64::MIN..=i64::MAX).signum()).collect();
        assert_eq!(signs, [-1, 1].into());
    }
}
