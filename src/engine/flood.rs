//! The one flood fill, a word of 64 squares at a time.
//!
//! It follows the game's rule: show a square, and if it is a blank that was not yet shown, show its
//! neighbours. What is shown is a set, so no square can be counted twice. A *run* is a stretch of
//! blanks side by side within one word.

use std::collections::VecDeque;

use super::bits::{Bits, widen};

/// The squares at the two ends of a word.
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
        let shown = Bits::empty(mines.rows(), mines.columns());
        let blanks = Bits::empty(mines.rows(), mines.columns());
        Self {
            mines,
            hidden,
            shown,
            touched: Vec::new(),
            blanks,
            waiting: VecDeque::new(),
        }
    }

    /// Forgets the last click, and makes another. Returns how many squares show.
    pub fn click(&mut self, word: usize, bit: u8) -> u32 {
        for word in self.touched.drain(..) {
            self.shown[word as usize] = 0;
        }
        let stride = self.mines.stride();
        self.show(word, 1 << bit);
        while let Some((word, runs)) = self.waiting.pop_front() {
            if runs & FIRST != 0 {
                self.show_beside(word - 1, LAST);
            }
            if runs & LAST != 0 {
                self.show_beside(word + 1, FIRST);
            }
            let top = self.follow(word, runs, |word| word - stride);
            self.show(top, widen(runs));
            let bottom = self.follow(word, runs, |word| word + stride);
            self.show(bottom, widen(runs));
        }
        let words = self.touched.iter().map(|&word| word as usize);
        words
            .map(|word| (self.shown[word] & self.mines.squares_in(word)).count_ones())
            .sum()
    }

    /// The words that the last click touched, each with the blanks that show in it.
    pub fn blanks(&self) -> impl Iterator<Item = (usize, u64)> {
        let words = self.touched.iter().map(|&word| word as usize);
        words.map(|word| (word, self.shown[word] & self.blanks[word]))
    }

    pub fn into_shown(self) -> Bits {
        self.shown
    }

    /// Shows squares of one word, and with each new blank its whole run and the run's two ends.
    #[inline(always)]
    fn show(&mut self, word: usize, mut squares: u64) {
        let before = self.shown[word];
        if squares & !before == 0 {
            return;
        }
        if before == 0 {
            self.touched.push(word as u32);
            let hidden = self.hidden.map_or(u64::MAX, |hidden| hidden[word]);
            self.blanks[word] = self.mines.untouched(word) & hidden;
        }
        let seeds = squares & !before & self.blanks[word];
        if seeds != 0 {
            let runs = spread(seeds, self.blanks[word]);
            self.waiting.push_back((word, runs));
            squares |= widen(runs);
        }
        self.shown[word] = before | squares;
    }

    /// Shows the square across a word's edge from a run, and those above and below it.
    #[inline(always)]
    fn show_beside(&mut self, word: usize, square: u64) {
        self.show(word, square);
        // If it is a blank, it has joined the queue, and will show those two when its turn comes.
        if self.blanks[word] & square == 0 {
            self.show(word - self.mines.stride(), square);
            self.show(word + self.mines.stride(), square);
        }
    }

    /// A short cut along an upright corridor, which has only a few squares in each word. While the
    /// next row has just the same runs, it shows them without a turn in the queue. Returns the
    /// first word that is left for `show`.
    #[inline(always)]
    fn follow(&mut self, from: usize, runs: u64, next: impl Fn(usize) -> usize) -> usize {
        let mut word = next(from);
        if runs & (FIRST | LAST) == 0 {
            // A word's blanks are known only once something in it shows.
            let is_same =
                |shown: u64, blanks: u64| shown != 0 && blanks & !shown & widen(runs) == runs;
            while is_same(self.shown[word], self.blanks[word]) {
                self.shown[word] |= widen(runs);
                word = next(word);
            }
        }
        word
    }
}

/// The whole runs of `blanks` that hold a seed.
///
/// ```text
/// blanks            0111110 0110    two runs
/// seeds             0001000 0000
/// blanks + seeds    1000110 0110    the carry clears the run from the seed up
/// cleared blanks    0111000 0000
/// 1 down            0111100 0000    no carry runs downwards, so shift,
/// 2 down            0111110 0000    by twice as much each time
/// ```
fn spread(seeds: u64, blanks: u64) -> u64 {
    // In a narrow corridor, the seeds are often whole runs already.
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
