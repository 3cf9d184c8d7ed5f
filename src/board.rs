//! Where the mines are.

use std::fmt;

use crate::bits::Bits;

/// A place on a board, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    row: usize,
    column: usize,
}

impl Square {
    /// The square in this row and column.
    pub const fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }

    /// The row; 0 is the top.
    pub const fn row(self) -> usize {
        self.row
    }

    /// The column; 0 is the left.
    pub const fn column(self) -> usize {
        self.column
    }
}

/// A rectangular minefield, kept in about one bit a square.
///
/// A board never changes, so every [click](Board::click) is the first of a new game.
#[derive(Clone, PartialEq, Eq)]
pub struct Board {
    mines: Bits,
}

impl Board {
    /// The most rows, and the most columns, that a board may have.
    // A square then fits in two `u16`s, and the size of an opening in a `u32`.
    pub const MAX_SIDE: usize = 16_384;

    /// A board with mines on the given squares; naming one twice does no harm.
    ///
    /// Returns `None` if a side is 0 or above [`Board::MAX_SIDE`], or a mine is off the board.
    pub fn new(
        rows: usize,
        columns: usize,
        mines: impl IntoIterator<Item = Square>,
    ) -> Option<Self> {
        let sides = 1..=Self::MAX_SIDE;
        if !sides.contains(&rows) || !sides.contains(&columns) {
            return None;
        }
        let mut bits = Bits::empty(rows, columns);
        for Square { row, column } in mines {
            if row >= rows || column >= columns {
                return None;
            }
            bits.insert(row, column);
        }
        Some(Self::from_mines(bits))
    }

    pub(crate) fn from_mines(mines: Bits) -> Self {
        Self { mines }
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.mines.rows()
    }

    /// The number of columns.
    pub fn columns(&self) -> usize {
        self.mines.columns()
    }

    /// Whether the square holds a mine. Squares off the board hold none.
    pub fn is_mine(&self, square: Square) -> bool {
        self.mines.contains(square.row, square.column)
    }

    /// How many of the up to eight squares around this one hold a mine; `None` off the board.
    pub fn mines_around(&self, square: Square) -> Option<u8> {
        self.contains(square).then(|| {
            let (at, bit) = self.mines.locate(square.row, square.column);
            self.mines.count_around(at, bit) - u8::from(self.is_mine(square))
        })
    }

    pub(crate) fn contains(&self, square: Square) -> bool {
        square.row < self.rows() && square.column < self.columns()
    }

    pub(crate) fn mines(&self) -> &Bits {
        &self.mines
    }
}

/// Shows the rows as the contest writes them.
impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let letter = |row, column| if self.mines.contains(row, column) { 'X' } else { '.' };
        let text = |row| (0..self.columns()).map(|column| letter(row, column)).collect::<String>();
        f.write_str("Board ")?;
        f.debug_list().entries((0..self.rows()).map(text)).finish()
    }
}
