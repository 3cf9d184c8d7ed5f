//! The sizes of the openings under many clicks, with no opening flooded twice.

use crate::bits::{Bits, each_bit};
use crate::board::{Board, Square};
use crate::flood::Flood;

/// One slot for each clicked blank, in reading order.
pub struct Sizes {
    clicked: Bits,
    /// By word: how many clicked blanks come before it.
    before: Vec<u32>,
    slots: Vec<u32>,
}

impl Sizes {
    pub fn new(board: &Board, clicks: impl Iterator<Item = Square>) -> Self {
        let blanks = board.blanks();
        let mut clicked = Bits::empty_like(blanks);
        for click in clicks {
            clicked.insert(click.row(), click.column());
        }
        let mut before = vec![0; blanks.words().len()];
        let mut count = 0;
        for (at, before) in before.iter_mut().enumerate() {
            if clicked[at] != 0 {
                clicked[at] &= blanks[at];
                *before = count;
                count += clicked[at].count_ones();
            }
        }
        let mut sizes = Self { clicked, before, slots: vec![0; count as usize] };
        sizes.fill(Flood::new(blanks));
        sizes
    }

    /// The size of the opening under one of the clicks; `None` if it was not on a blank.
    pub fn get(&self, click: Square) -> Option<usize> {
        let (at, bit) = self.clicked.locate(click.row(), click.column());
        (self.clicked[at] & bit != 0).then(|| self.slots[self.slot(at, bit)] as usize)
    }

    fn slot(&self, at: usize, bit: u64) -> usize {
        (self.before[at] + (self.clicked[at] & (bit - 1)).count_ones()) as usize
    }

    /// Floods from each blank whose slot is still empty, and fills the slots of all that it reaches.
    fn fill(&mut self, mut flood: Flood) {
        for at in 0..self.before.len() {
            for bit in each_bit(self.clicked[at]) {
                if self.slots[self.slot(at, bit)] != 0 {
                    continue;
                }
                let size = flood.click(at, bit);
                for (at, shown) in flood.words() {
                    for bit in each_bit(shown & self.clicked[at]) {
                        let slot = self.slot(at, bit);
                        self.slots[slot] = size;
                    }
                }
            }
        }
    }
}
