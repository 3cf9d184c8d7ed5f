//! A set of squares, packed 64 to a word.
//!
//! Column `c` is bit `c % 64` of word `c / 64` of its row. Every row ends in at least one spare
//! bit, and spare rows lie above and below, so each word that holds a square has eight neighbours
//! and no loop needs a test for the edge.

use std::ops::{Index, IndexMut, Range};

use wide::u8x16;

const WORD: usize = u64::BITS as usize;

/// One is not enough: the word up and to the left of the first lies two rows back.
const SPARE_ROWS: usize = 2;

/// Indexing gives a whole word.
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
        Self { rows, columns, stride, words }
    }

    pub fn empty_like(other: &Self) -> Self {
        Self::empty(other.rows, other.columns)
    }

    pub fn rows(&self) -> usize {
        self.rows
    }

    pub fn columns(&self) -> usize {
        self.columns
    }

    /// The distance from a word to the one below it.
    pub fn stride(&self) -> usize {
        self.stride
    }

    /// The number of words, spare ones included.
    pub fn word_count(&self) -> usize {
        self.words.len()
    }

    pub fn row_words(&self, row: usize) -> Range<usize> {
        let start = (row + SPARE_ROWS) * self.stride;
        start..start + self.stride
    }

    /// The word that holds a square, and the square's bit in it.
    pub fn locate(&self, row: usize, column: usize) -> (usize, u64) {
        (self.row_words(row).start + column / WORD, 1 << (column % WORD))
    }

    pub fn contains(&self, row: usize, column: usize) -> bool {
        row < self.rows && column < self.columns && {
            let (at, bit) = self.locate(row, column);
            self[at] & bit != 0
        }
    }

    pub fn insert(&mut self, row: usize, column: usize) {
        let (at, bit) = self.locate(row, column);
        self[at] |= bit;
    }

    /// The bits of word `at` that are squares rather than spare.
    pub fn squares_in(&self, at: usize) -> u64 {
        if !(SPARE_ROWS..SPARE_ROWS + self.rows).contains(&(at / self.stride)) {
            0
        } else if at % self.stride == self.stride - 1 {
            (1 << (self.columns % WORD)) - 1
        } else {
            u64::MAX
        }
    }

    /// Adds a row at the bottom, of the squares where `text` has the byte `member`.
    pub fn push_row(&mut self, text: &[u8], member: u8) {
        debug_assert_eq!(text.len(), self.columns);
        self.words.resize(self.words.len() + self.stride, 0);
        let row = self.row_words(self.rows);
        self.rows += 1;

        let (whole, rest) = text.as_chunks::<WORD>();
        let mut last = [!member; WORD];
        last[..rest.len()].copy_from_slice(rest);
        for (word, bytes) in self.words[row].iter_mut().zip(whole.iter().chain([&last])) {
            *word = pack(bytes, member);
        }
    }

    /// How many members the 3×3 block around square `bit` of word `at` has.
    #[inline]
    pub fn count_around(&self, at: usize, bit: u64) -> u8 {
        const COUNTS: [u8; 8] = [0, 1, 1, 2, 1, 2, 2, 3];
        let left = at * WORD + bit.trailing_zeros() as usize - 1;
        let three_from = |at: usize| {
            let pair = u128::from(self[at]) | u128::from(self[at + 1]) << WORD;
            COUNTS[(pair >> (left % WORD)) as usize & 0b111]
        };
        let at = left / WORD;
        three_from(at - self.stride) + three_from(at) + three_from(at + self.stride)
    }

    /// The squares of word `at` that neither are members nor touch one.
    #[inline(always)]
    pub fn untouched(&self, at: usize) -> u64 {
        let squares = self.squares_in(at);
        if squares == 0 {
            return 0;
        }
        let three = |at: usize| &self.words[at - 1..][..3];
        let (above, level, below) = (three(at - self.stride), three(at), three(at + self.stride));
        let band = |i: usize| above[i] | level[i] | below[i];
        let (left, middle, right) = (band(0), band(1), band(2));
        squares & !(left >> (WORD - 1) | widen(middle) | right << (WORD - 1))
    }
}

impl Index<usize> for Bits {
    type Output = u64;

    fn index(&self, at: usize) -> &u64 {
        &self.words[at]
    }
}

impl IndexMut<usize> for Bits {
    fn index_mut(&mut self, at: usize) -> &mut u64 {
        &mut self.words[at]
    }
}

/// Adds the left and right neighbour of each square, as far as the word goes.
pub fn widen(squares: u64) -> u64 {
    squares << 1 | squares | squares >> 1
}

/// The set bits of a word, one at a time.
pub fn each_bit(mut word: u64) -> impl Iterator<Item = u64> {
    std::iter::from_fn(move || {
        let lowest = word & word.wrapping_neg();
        word ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

/// Bit `i` says whether byte `i` is `member`.
fn pack(bytes: &[u8; WORD], member: u8) -> u64 {
    let matches = |&sixteen| u8x16::new(sixteen).simd_eq(u8x16::splat(member)).to_bitmask();
    let (sixteens, _) = bytes.as_chunks();
    sixteens.iter().rev().fold(0, |word, sixteen| word << 16 | u64::from(matches(sixteen)))
}
