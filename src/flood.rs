//! The one flood fill, a word of 64 squares at a time.
//!
//! It follows the game's rule: show a square, and if it is a blank that was not yet shown, show its
//! neighbours. What is shown is a set, so no square can be counted twice.

use std::collections::VecDeque;

use crate::bits::{Bits, widen};

const FIRST: u64 = 1;
const LAST: u64 = 1 << 63;

/// Floods one opening after another, each in time proportional to its own size.
pub struct Flood<'a> {
    mines: &'a Bits,
    hidden: Option<&'a Bits>,
    shown: Bits,
    /// The words of `shown` that are not zero, so that the next flood need not clear them all.
    touched: Vec<u32>,
    /// Worked out only for the words that a flood touches.
    blanks: Bits,
    /// Runs of blanks, by word, whose neighbours in other words are still to be shown.
    waiting: VecDeque<(usize, u64)>,
}

impl<'a> Flood<'a> {
    /// In a game under way, the flood goes on only from the squares that are still `hidden`.
    pub fn new(mines: &'a Bits, hidden: Option<&'a Bits>) -> Self {
        let (shown, blanks) = (Bits::empty_like(mines), Bits::empty_like(mines));
        Self { mines, hidden, shown, touched: Vec::new(), blanks, waiting: VecDeque::new() }
    }

    /// Forgets the last click, and clicks square `bit` of word `at`. Returns how many squares show.
    pub fn click(&mut self, at: usize, bit: u64) -> u32 {
        for at in self.touched.drain(..) {
            self.shown[at as usize] = 0;
        }
        let stride = self.mines.stride();
        self.show(at, bit);
        while let Some((at, runs)) = self.waiting.pop_front() {
            if runs & FIRST != 0 {
                self.show_beside(at - 1, LAST);
            }
            if runs & LAST != 0 {
                self.show_beside(at + 1, FIRST);
            }
            let top = self.follow(at, runs, |at| at - stride);
            self.show(top, widen(runs));
            let bottom = self.follow(at, runs, |at| at + stride);
            self.show(bottom, widen(runs));
        }
        self.words().map(|(at, shown)| (shown & self.mines.squares_in(at)).count_ones()).sum()
    }

    /// The words that the last click touched, each with what it shows, spare bits included.
    pub fn words(&self) -> impl Iterator<Item = (usize, u64)> {
        self.touched.iter().map(|&at| (at as usize, self.shown[at as usize]))
    }

    /// How many of the squares that show are blanks.
    pub fn count_blanks(&self) -> u32 {
        self.words().map(|(at, shown)| (shown & self.blanks[at]).count_ones()).sum()
    }

    pub fn into_shown(self) -> Bits {
        self.shown
    }

    /// Shows squares of one word, and with each new blank its whole run and the run's two ends.
    #[inline(always)]
    fn show(&mut self, at: usize, mut squares: u64) {
        let before = self.shown[at];
        if squares & !before == 0 {
            return;
        }
        if before == 0 {
            self.touched.push(at as u32);
            let hidden = self.hidden.map_or(u64::MAX, |hidden| hidden[at]);
            self.blanks[at] = self.mines.untouched(at) & hidden;
        }
        let seeds = squares & !before & self.blanks[at];
        if seeds != 0 {
            let runs = spread(seeds, self.blanks[at]);
            self.waiting.push_back((at, runs));
            squares |= widen(runs);
        }
        self.shown[at] = before | squares;
    }

    /// Shows the square across a word's edge from a run, and those above and below it.
    #[inline(always)]
    fn show_beside(&mut self, at: usize, square: u64) {
        self.show(at, square);
        // A blank sees to the other two itself.
        if self.blanks[at] & square == 0 {
            self.show(at - self.mines.stride(), square);
            self.show(at + self.mines.stride(), square);
        }
    }

    /// A short cut along an upright corridor, which has only a few squares in each word: shows the
    /// same runs in row after row. Returns the first word that is left for `show`.
    #[inline(always)]
    fn follow(&mut self, from: usize, runs: u64, next: impl Fn(usize) -> usize) -> usize {
        let mut at = next(from);
        if runs & (FIRST | LAST) == 0 {
            let is_same =
                |shown: u64, blanks: u64| shown != 0 && blanks & !shown & widen(runs) == runs;
            while is_same(self.shown[at], self.blanks[at]) {
                self.shown[at] |= widen(runs);
                at = next(at);
            }
        }
        at
    }
}

/// The whole runs of `blanks` that hold a seed.
///
/// ```text
/// blanks            0111110 0110    two runs, highest bit first
/// seeds             0001000 0000
/// blanks + seeds    1000110 0110    the carry clears the run from the seed up
/// cleared blanks    0111000 0000
/// 1 down            0111100 0000    no carry runs downwards, so shift,
/// 2 down            0111110 0000    by twice as much each time
/// ```
fn spread(seeds: u64, blanks: u64) -> u64 {
    if widen(seeds) & blanks == seeds {
        return seeds;
    }
    let mut runs = seeds | blanks & !blanks.wrapping_add(seeds);
    // The squares from which `step` blanks in a row lead upwards.
    let mut reachable = blanks;
    for step in [1, 2, 4, 8, 16, 32] {
        runs |= runs >> step & reachable;
        reachable &= reachable >> step;
    }
    runs
}
