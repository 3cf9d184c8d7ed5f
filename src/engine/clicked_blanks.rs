//! The openings under many clicks, with none flooded twice.
//!
//! Each clicked blank has a slot for its answer, in reading order, and other squares have none. A
//! square finds its slot by counting the clicked blanks that come before it:
//!
//! ```text
//! clicked       01010010    in a word with 7 slots before it
//! below bit 6   00010010    two more, so bit 6 has slot 9
//! ```

use super::bits::each_bit;
use super::flood::Flood;
use super::{Bits, Square};

/// No opening has this code.
const NOT_FLOODED: u16 = 0;

pub struct ClickedBlanks<'a> {
    mines: &'a Bits,
    /// The rows that have a click.
    rows: Vec<usize>,
    clicked: Bits,
    /// For each word of those rows, how many slots come before it.
    slots_before: Vec<u32>,
    slots: Vec<u16>,
}

impl<'a> ClickedBlanks<'a> {
    pub fn new(mines: &'a Bits) -> Self {
        let clicked = Bits::empty(mines.rows(), mines.columns());
        let slots_before = vec![0; mines.word_count()];
        Self {
            mines,
            rows: Vec::new(),
            clicked,
            slots_before,
            slots: Vec::new(),
        }
    }

    /// Takes the clicked columns of a row. Rows must come from the top down.
    pub fn add_row(&mut self, row: usize, columns: &[u16]) {
        self.rows.push(row);
        for &column in columns {
            self.clicked.set(Square::new(row, column.into()), true);
        }
        let mut count = self.slots.len() as u32;
        for word in self.mines.words_of_row(row) {
            self.clicked[word] &= self.mines.untouched(word);
            self.slots_before[word] = count;
            count += self.clicked[word].count_ones();
        }
        self.slots.resize(count as usize, NOT_FLOODED);
    }

    /// Floods each clicked opening, and puts the code for its size in the slots of all its blanks.
    pub fn flood(&mut self, mut code_of: impl FnMut(u32) -> u16) {
        let mut flood = Flood::new(self.mines, None);
        let words = self
            .rows
            .iter()
            .flat_map(|&row| self.mines.words_of_row(row));
        let starts =
            words.flat_map(|word| each_bit(self.clicked[word]).map(move |bit| (word, bit)));
        for (slot, (word, bit)) in starts.enumerate() {
            if self.slots[slot] != NOT_FLOODED {
                continue;
            }
            let code = code_of(flood.click(word, bit));
            for (word, blanks) in flood.blanks() {
                for bit in each_bit(blanks & self.clicked[word]) {
                    let slot = self.slot(word, bit);
                    self.slots[slot] = code;
                }
            }
        }
    }

    /// The code of the opening under one of the clicks; `None` if it was not on a blank.
    pub fn code(&self, word: usize, bit: u8) -> Option<u16> {
        (self.clicked[word] >> bit & 1 == 1).then(|| self.slots[self.slot(word, bit)])
    }

    fn slot(&self, word: usize, bit: u8) -> usize {
        let below = self.clicked[word] & ((1 << bit) - 1);
        (self.slots_before[word] + below.count_ones()) as usize
    }
}

#[test]
fn each_opening_is_flooded_once() {
    let board = super::Board::new(1, 200, [Square::new(0, 100)]).unwrap();
    let mut blanks = ClickedBlanks::new(board.mines());
    blanks.add_row(0, &Vec::from_iter(0..200));
    let mut sizes = Vec::new();
    blanks.flood(|size| {
        sizes.push(size);
        1
    });
    assert_eq!(sizes, [100, 99]);
}
