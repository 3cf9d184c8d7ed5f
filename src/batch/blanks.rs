//! The openings under many clicks, with none flooded twice.

use super::palette::Palette;
use crate::bits::{Bits, each_bit};
use crate::flood::Flood;

/// No opening has this code.
const NOT_FLOODED: u16 = Palette::MINE;

/// Keeps one slot for each clicked blank, in reading order, and none for the other squares.
pub struct ClickedBlanks {
    clicked: Bits,
    /// By word: how many clicked blanks come before it.
    before: Vec<u32>,
    slots: Vec<u16>,
}

impl ClickedBlanks {
    /// Finds the opening under each click. `rows` has the clicked columns of each row, top down.
    pub fn flood<'a>(
        mines: &Bits,
        rows: impl Iterator<Item = (usize, &'a [u16])> + Clone,
        mut code_of: impl FnMut(u32) -> u16,
    ) -> Self {
        let mut blanks = Self::new(mines, rows.clone());
        let mut flood = Flood::new(mines, None);
        let mut slots = 0..;
        for at in rows.flat_map(|(row, _)| mines.row_words(row)) {
            for (bit, slot) in each_bit(blanks.clicked[at]).zip(&mut slots) {
                if blanks.slots[slot] == NOT_FLOODED {
                    let code = code_of(flood.click(at, bit));
                    blanks.fill(&flood, code);
                }
            }
        }
        blanks
    }

    /// The code of the opening under one of the clicks; `None` if it was not on a blank.
    pub fn code(&self, at: usize, bit: u64) -> Option<u16> {
        (self.clicked[at] & bit != 0).then(|| self.slots[self.slot(at, bit)])
    }

    fn new<'a>(mines: &Bits, rows: impl Iterator<Item = (usize, &'a [u16])>) -> Self {
        let mut clicked = Bits::empty_like(mines);
        let mut before = vec![0; mines.word_count()];
        let mut count = 0;
        for (row, columns) in rows {
            for &column in columns {
                clicked.insert(row, column.into());
            }
            for at in mines.row_words(row) {
                clicked[at] &= mines.untouched(at);
                before[at] = count;
                count += clicked[at].count_ones();
            }
        }
        Self { clicked, before, slots: vec![NOT_FLOODED; count as usize] }
    }

    /// Gives the code to every clicked blank that the flood has reached.
    fn fill(&mut self, flood: &Flood, code: u16) {
        for (at, shown) in flood.words() {
            for bit in each_bit(shown & self.clicked[at]) {
                let slot = self.slot(at, bit);
                self.slots[slot] = code;
            }
        }
    }

    fn slot(&self, at: usize, bit: u64) -> usize {
        (self.before[at] + (self.clicked[at] & (bit - 1)).count_ones()) as usize
    }
}

#[test]
fn each_opening_is_flooded_once() {
    let mut mines = Bits::empty(0, 7);
    mines.push_row(b"...X...", b'X');
    let mut floods = 0;
    ClickedBlanks::flood(&mines, [(0, &[0, 1, 5, 6, 0][..])].into_iter(), |_| {
        floods += 1;
        floods
    });
    assert_eq!(floods, 2);
}
