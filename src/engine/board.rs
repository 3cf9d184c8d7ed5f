//! Where the mines are, and what a click finds.

use std::fmt;

use super::{Bits, Opening};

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

/// A row and a column.
impl From<(usize, usize)> for Square {
    fn from((row, column): (usize, usize)) -> Self {
        Self { row, column }
    }
}

/// The result of the first click of a game. It displays as the contest's answer line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// The square holds a mine.
    Mine,
    /// The square touches a mine, so it alone is revealed.
    Numbered {
        /// How many mines it touches, from 1 to 8.
        mines: u8,
    },
    /// The square touches no mine, so its whole [`Opening`] is revealed.
    Blank {
        /// How many squares that is, blank and numbered together.
        revealed: usize,
    },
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
        let mut board = Self {
            mines: Bits::empty(rows, columns),
        };
        for mine in mines {
            if !board.contains(mine) {
                return None;
            }
            board.mines.set(mine, true);
        }
        Some(board)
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
        self.mines.contains(square)
    }

    /// How many of the up to eight squares around this one hold a mine; `None` off the board.
    pub fn mines_around(&self, square: Square) -> Option<u8> {
        self.contains(square).then(|| {
            let (word, bit) = self.mines.locate(square);
            self.mines.count_around(word, bit) - u8::from(self.is_mine(square))
        })
    }

    /// Clicks a square as the first move of a new game; `None` off the board.
    ///
    /// Each click on a blank floods its [opening](Board::opening) afresh. For many clicks on a
    /// large board, [`Puzzle::outcomes`](crate::Puzzle::outcomes) is far quicker.
    pub fn click(&self, square: Square) -> Option<Outcome> {
        let mines = self.mines_around(square)?;
        Some(match self.opening(square) {
            Some(opening) => Outcome::Blank {
                revealed: opening.size(),
            },
            None if self.is_mine(square) => Outcome::Mine,
            None => Outcome::Numbered { mines },
        })
    }

    /// What a click on this square reveals; `None` unless it is a blank.
    ///
    /// The result takes one bit for each square of the board.
    pub fn opening(&self, square: Square) -> Option<Opening> {
        if self.contains(square) {
            Opening::new(&self.mines, None, square)
        } else {
            None
        }
    }

    /// The opening in a game under way, where only `hidden` squares pass the flood on.
    pub(crate) fn opening_among(&self, hidden: &Bits, square: Square) -> Option<Opening> {
        Opening::new(&self.mines, Some(hidden), square)
    }

    pub(crate) fn contains(&self, square: Square) -> bool {
        square.row < self.rows() && square.column < self.columns()
    }

    pub(super) fn mines(&self) -> &Bits {
        &self.mines
    }
}

/// Shows the rows as the contest writes them.
impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let letter = |row, column| {
            if self.is_mine(Square { row, column }) {
                'X'
            } else {
                '.'
            }
        };
        let text = |row| {
            (0..self.columns())
                .map(|column| letter(row, column))
                .collect::<String>()
        };
        f.write_str("Board ")?;
        f.debug_list().entries((0..self.rows()).map(text)).finish()
    }
}
