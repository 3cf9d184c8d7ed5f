//! Random numbers that are the same on every platform and in every release, as `rand`'s are not.

/// SplitMix64.
pub struct Random {
    state: u64,
}

impl Random {
    pub fn new(seed: u64) -> Self {
        Self { state: seed }
    }

    pub fn next(&mut self) -> u64 {
        self.state = self.state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.state ^ (self.state >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    /// One of `0..count`, each as likely, by Lemire's method: the high half of a product, drawn
    /// again in the few cases that would favour some results.
    pub fn below(&mut self, count: usize) -> usize {
        let count = count as u64;
        loop {
            let product = u128::from(self.next()) * u128::from(count);
            let low = product as u64;
            // The remainder is below `count`, so the first test nearly always saves the division.
            if low >= count || low >= count.wrapping_neg() % count {
                return (product >> 64) as usize;
            }
        }
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// Says yes to exactly `wanted` of the next `left` calls, every choice of them as likely.
    pub fn selection(&mut self, mut wanted: usize, mut left: usize) -> impl FnMut() -> bool {
        move || {
            let is_chosen = self.below(left) < wanted;
            wanted -= usize::from(is_chosen);
            left -= 1;
            is_chosen
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Random;

    #[test]
    fn gives_the_known_values_of_splitmix64() {
        let mut random = Random::new(0);
        assert_eq!(
            [random.next(), random.next()],
            [0xe220_a839_7b1d_cdaf, 0x6e78_9e6a_a1b9_65f4]
        );
    }

    #[test]
    fn selects_every_pair_of_four_as_often() {
        let mut random = Random::new(1);
        let mut counts = [0; 16];
        for _ in 0..60_000 {
            let mut is_chosen = random.selection(2, 4);
            counts[(0..4)
                .map(|bit| usize::from(is_chosen()) << bit)
                .sum::<usize>()] += 1;
        }
        for (choice, count) in counts.into_iter().enumerate() {
            // 10,000 each, give or take five standard deviations.
            let expected = if choice.count_ones() == 2 {
                9_540..=10_460
            } else {
                0..=0
            };
            assert!(expected.contains(&count), "{choice:04b} came {count} times");
        }
    }
}
