//! A set of squares, packed 64 to a word.
//!
//! Column `c` is bit `c % 64` of word `c / 64` of its row. Every row ends in at least one spare
//! bit, and spare rows lie above and below, so each word that holds a square has eight neighbours
//! and no loop needs a test for the edge.
//!
//! Throughout the engine, `word` is an index into these words. The diagrams show a word as binary
//! numbers are written, highest bit first, so their columns run from right to left.

use std::num::NonZero;
use std::ops::{Index, IndexMut, Range};

use wide::u8x16;

use super::Square;

const WORD: usize = u64::BITS as usize;

/// One is not enough: the word up and to the left of the first lies two rows back.
const SPARE_ROWS: usize = 2;

/// Indexing gives the 64 bits of a word.
#[derive(Clone, PartialEq, Eq)]
pub struct Bits {
    rows: usize,
    columns: usize,
    stride: usize,
    words: Vec<u64>,
}

impl Bits {
    pub fn empty(rows: usize, columns: usize) -> Self {
        let stride = columns / WORD + 1;
        let words = vec![0; (rows + 2 * SPARE_ROWS) * stride];
        Self {
            rows,
            columns,
            stride,
            words,
        }
    }

    pub fn rows(&self) -> usize {
        self.rows
    }

    pub fn columns(&self) -> usize {
        self.columns
    }

    pub fn contains(&self, square: Square) -> bool {
        square.row() < self.rows && square.column() < self.columns && {
            let (word, bit) = self.locate(square);
            self[word] >> bit & 1 == 1
        }
    }

    pub fn set(&mut self, square: Square, is_member: bool) {
        let (word, bit) = self.locate(square);
        self[word] = self[word] & !(1 << bit) | u64::from(is_member) << bit;
    }

    /// Adds a row at the bottom, of the squares where `letters` has the byte `member`.
    pub fn push_row(&mut self, letters: &[u8], member: u8) {
        debug_assert_eq!(letters.len(), self.columns);
        self.words.resize(self.words.len() + self.stride, 0);
        let row = self.words_of_row(self.rows);
        self.rows += 1;

        let (whole, rest) = letters.as_chunks::<WORD>();
        let mut last = [!member; WORD];
        last[..rest.len()].copy_from_slice(rest);
        for (bits, letters) in self.words[row].iter_mut().zip(whole.iter().chain([&last])) {
            *bits = pack(letters, member);
        }
    }

    /// The members, row by row.
    pub(super) fn iter(&self) -> impl Iterator<Item = Square> {
        (0..self.rows).flat_map(move |row| {
            self.words_of_row(row)
                .enumerate()
                .flat_map(move |(words_before, word)| {
                    let columns =
                        each_bit(self[word]).map(move |bit| words_before * WORD + usize::from(bit));
                    columns
                        .filter(|&column| column < self.columns)
                        .map(move |column| Square::new(row, column))
                })
        })
    }

    /// The distance from a word to the one below it.
    pub(super) fn stride(&self) -> usize {
        self.stride
    }

    /// The number of words, spare ones included.
    pub(super) fn word_count(&self) -> usize {
        self.words.len()
    }

    pub(super) fn words_of_row(&self, row: usize) -> Range<usize> {
        let start = (row + SPARE_ROWS) * self.stride;
        start..start + self.stride
    }

    /// The word that holds a square, and the number of the square's bit in it.
    pub(super) fn locate(&self, square: Square) -> (usize, u8) {
        let row_start = self.words_of_row(square.row()).start;
        (
            row_start + square.column() / WORD,
            (square.column() % WORD) as u8,
        )
    }

    /// The bits of a word that are squares rather than spare.
    pub(super) fn squares_in(&self, word: usize) -> u64 {
        if !(SPARE_ROWS..SPARE_ROWS + self.rows).contains(&(word / self.stride)) {
            0
        } else if word % self.stride == self.stride - 1 {
            (1 << (self.columns % WORD)) - 1
        } else {
            u64::MAX
        }
    }

    /// How many members the 3×3 block around a square has. Each of its three rows is shifted until
    /// the block is at the end, where a table counts it. Around bit 3:
    ///
    /// ```text
    ///          the word    shifted by 2    last three    count
    /// above    10010110        00100101           101        2
    /// level    01000001        00010000           000        0
    /// below    00101000        00001010           010        1
    /// ```
    #[inline]
    pub(super) fn count_around(&self, word: usize, bit: u8) -> u8 {
        const COUNTS: [u8; 8] = [0, 1, 1, 2, 1, 2, 2, 3];
        // The block may begin in the word before, or end in the word after, so two are joined.
        let first_bit = word * WORD + usize::from(bit) - 1;
        let (word, shift) = (first_bit / WORD, first_bit % WORD);
        let count_row = |word: usize| {
            let joined = u128::from(self[word]) | u128::from(self[word + 1]) << WORD;
            COUNTS[(joined >> shift) as usize & 0b111]
        };
        count_row(word - self.stride) + count_row(word) + count_row(word + self.stride)
    }

    /// The squares of a word that neither are members nor touch one. Of the mines, the blanks.
    ///
    /// ```text
    /// above      10000000
    /// level      00000000
    /// below      00000100
    /// merged     10000100    the columns with a member in any of the three rows
    /// widened    11001110    and the columns next to those
    /// inverted   00110001
    /// ```
    #[inline(always)]
    pub(super) fn untouched(&self, word: usize) -> u64 {
        let squares = self.squares_in(word);
        if squares == 0 {
            return 0;
        }
        let three = |middle: usize| &self.words[middle - 1..][..3];
        let (above, level, below) = (
            three(word - self.stride),
            three(word),
            three(word + self.stride),
        );
        let merge = |i: usize| above[i] | level[i] | below[i];
        let (before, merged, after) = (merge(0), merge(1), merge(2));
        // The word before touches this one with its last bit, and the word after with its first.
        squares & !(before >> (WORD - 1) | widen(merged) | after << (WORD - 1))
    }
}

impl Index<usize> for Bits {
    type Output = u64;

    fn index(&self, word: usize) -> &u64 {
        &self.words[word]
    }
}

impl IndexMut<usize> for Bits {
    fn index_mut(&mut self, word: usize) -> &mut u64 {
        &mut self.words[word]
    }
}

/// Adds the left and right neighbour of each square, as far as the word goes.
pub fn widen(squares: u64) -> u64 {
    squares << 1 | squares | squares >> 1
}

/// The numbers of the bits that are set, from the lowest up.
pub fn each_bit(mut bits: u64) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let lowest = NonZero::new(bits)?.trailing_zeros();
        // Subtracting 1 borrows from the lowest set bit, so this clears just that one.
        bits &= bits - 1;
        Some(lowest as u8)
    })
}

/// Bit `i` says whether byte `i` is `member`. The processor compares sixteen bytes at a time.
fn pack(bytes: &[u8; WORD], member: u8) -> u64 {
    let matches = |&sixteen| {
        u8x16::from(sixteen)
            .simd_eq(u8x16::splat(member))
            .to_bitmask()
    };
    let (sixteens, _) = bytes.as_chunks::<16>();
    sixteens
        .iter()
        .rev()
        .fold(0, |bits, sixteen| bits << 16 | u64::from(matches(sixteen)))
}
