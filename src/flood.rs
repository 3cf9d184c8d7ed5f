//! The one flood fill, a word of 64 squares at a time.
//!
//! It follows the game's rule: show a square, and if it is a blank that was hidden, show its
//! neighbours. What is shown is a set, so no square can be counted twice.

use std::collections::VecDeque;

use crate::bits::{Bits, widen};

const FIRST: u64 = 1;
const LAST: u64 = 1 << 63;

/// Floods one opening after another, each in time proportional to its own size.
pub struct Flood<'a> {
    blanks: &'a Bits,
    shown: Bits,
    /// The words of `shown` that are not zero, so that the next flood need not clear them all.
    touched: Vec<u32>,
    /// Runs of blanks, by word, whose neighbours in other words are still to be shown.
    waiting: VecDeque<(usize, u64)>,
}

impl<'a> Flood<'a> {
    /// The flood goes on from the squares in `blanks` and from no others.
    pub fn new(blanks: &'a Bits) -> Self {
        let shown = Bits::empty_like(blanks);
        Self { blanks, shown, touched: Vec::new(), waiting: VecDeque::new() }
    }

    /// Starts a new game and clicks square `bit` of word `at`. Returns how many squares that shows.
    pub fn click(&mut self, at: usize, bit: u64) -> u32 {
        for at in self.touched.drain(..) {
            self.shown[at as usize] = 0;
        }
        let stride = self.blanks.stride();
        self.show(at, bit);
        while let Some((at, runs)) = self.waiting.pop_front() {
            let (above, below) = (at - stride, at + stride);
            self.show(above, widen(runs));
            self.show(below, widen(runs));
            if runs & FIRST != 0 {
                for at in [above, at, below] {
                    self.show(at - 1, LAST);
                }
            }
            if runs & LAST != 0 {
                for at in [above, at, below] {
                    self.show(at + 1, FIRST);
                }
            }
        }
        self.words().map(|(at, shown)| (shown & self.shown.squares_in(at)).count_ones()).sum()
    }

    /// The words that the last click touched, each with what it shows, spare bits included.
    pub fn words(&self) -> impl Iterator<Item = (usize, u64)> {
        self.touched.iter().map(|&at| (at as usize, self.shown[at as usize]))
    }

    pub fn into_shown(self) -> Bits {
        self.shown
    }

    #[inline(always)]
    fn show(&mut self, at: usize, mut squares: u64) {
        let (before, blanks) = (self.shown[at], self.blanks[at]);
        if before == 0 {
            self.touched.push(at as u32);
        }
        let seeds = squares & blanks & !before;
        if seeds != 0 {
            let runs = spread(seeds, blanks);
            self.waiting.push_back((at, runs));
            squares |= widen(runs);
        }
        self.shown[at] = before | squares;
    }
}

/// The whole runs of `blanks` that hold a seed.
fn spread(seeds: u64, blanks: u64) -> u64 {
    let mut runs = seeds | (blanks.wrapping_add(seeds) ^ blanks) & blanks;
    let mut clear = blanks;
    for step in [1, 2, 4, 8, 16, 32] {
        runs |= runs >> step & clear;
        clear &= clear >> step;
    }
    runs
}
