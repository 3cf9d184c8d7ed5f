//! A board as the player sees it, and what a click does to it.

use std::error::Error;
use std::fmt;

use super::letters::{self, A_SQUARE, EMPTY, EXPLODED, MINE, is_letter};
use crate::engine::{Bits, Board, Square};
use crate::text::{Bounds, Cursor, ParseError, past_side_limit, ragged_row};

/// A game in the board form of the problem (LeetCode 529), which takes click after click.
///
/// Its letters are `M` (hidden mine), `E` (hidden and empty), `B` and `1` to `8` (revealed), and
/// `X` for the mine that ended it. LeetCode's function is a few lines on top:
///
/// ```
/// use dwite_minesweeper::{Game, Square};
///
/// fn update_board(board: Vec<Vec<char>>, click: Vec<i32>) -> Vec<Vec<char>> {
///     let mut game = Game::new(board).expect("a rectangle of squares");
///     game.click(Square::new(click[0] as usize, click[1] as usize)).expect("a hidden square");
///     game.rows().map(|row| row.chars().collect()).collect()
/// }
///
/// let board = vec![vec!['E', 'E', 'E'], vec!['E', 'E', 'M']];
/// assert_eq!(update_board(board, vec![0, 0]), [['B', '1', 'E'], ['B', '1', 'M']]);
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Game {
    /// The letters stand row after row.
    letters: Vec<u8>,
    board: Board,
    /// The squares that show `E`.
    hidden: Bits,
    is_over: bool,
}

impl Game {
    /// A game from rows of letters, such as a `Vec<Vec<char>>` or `["EE", "EM"].map(str::chars)`.
    /// Squares that are revealed already are taken as they are, and no flood passes through them.
    ///
    /// # Errors
    ///
    /// An `X` or an unknown letter, rows of different lengths, no squares at all, or a side above
    /// [`Board::MAX_SIDE`].
    pub fn new(
        rows: impl IntoIterator<Item = impl IntoIterator<Item = char>>,
    ) -> Result<Self, GameError> {
        let mut builder = Builder::default();
        for row in rows {
            row.into_iter()
                .try_for_each(|letter| builder.push(letter))?;
            builder.end_row()?;
        }
        builder.finish()
    }

    /// Clicks a hidden square. An `M` becomes `X`. An `E` becomes the number of mines around it;
    /// if there are none it becomes `B`, and its hidden neighbours are revealed in the same way.
    ///
    /// # Errors
    ///
    /// The square is off the board or revealed already, or the game is over. Nothing changes then.
    pub fn click(&mut self, square: Square) -> Result<(), GameError> {
        if self.is_over {
            return Err(GameError(
                "the game is over, since a mine was clicked".into(),
            ));
        }
        if !self.board.contains(square) {
            return Err(GameError(
                "this click is off the board (counting starts at 0)".into(),
            ));
        }
        match char::from(self.letters[self.index(square)]) {
            MINE => {
                self.set(square, EXPLODED);
                self.is_over = true;
            }
            EMPTY => match self.board.opening_among(&self.hidden, square) {
                Some(opening) => opening.squares().for_each(|square| self.reveal(square)),
                None => self.reveal(square),
            },
            letter => {
                return Err(GameError(format!(
                    "expected a click on `M` or `E`, but this square already shows `{letter}` \
                     (counting starts at 0)"
                )));
            }
        }
        Ok(())
    }

    /// The rows as they stand, from the top.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &str> {
        let rows = self.letters.chunks(self.board.columns());
        rows.map(|row| str::from_utf8(row).expect("every letter is ASCII"))
    }

    pub(super) fn bounds(&self) -> Bounds {
        Bounds {
            rows: self.board.rows(),
            columns: self.board.columns(),
            first: 0,
        }
    }

    fn reveal(&mut self, square: Square) {
        if self.hidden.contains(square) {
            self.hidden.set(square, false);
            let mines = self.board.mines_around(square).unwrap_or(0);
            self.set(square, letters::revealed(mines));
        }
    }

    fn set(&mut self, square: Square, letter: char) {
        let index = self.index(square);
        self.letters[index] = letter as u8;
    }

    fn index(&self, square: Square) -> usize {
        square.row() * self.board.columns() + square.column()
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Game ")?;
        f.debug_list().entries(self.rows()).finish()
    }
}

/// Why a [`Game`] refused a board or a click. It displays as one line, whose wording may change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameError(String);

impl GameError {
    /// The same refusal, for a place in a text.
    pub(super) fn at(self, place: Cursor) -> ParseError {
        place.error(self.0)
    }
}

impl fmt::Display for GameError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl Error for GameError {}

/// A builder takes a board square by square, so that a parser can say where a fault is.
#[derive(Clone, Default)]
pub struct Builder {
    letters: Vec<u8>,
    /// The size of the rows that have ended.
    rows: usize,
    columns: usize,
}

impl Builder {
    pub fn push(&mut self, letter: char) -> Result<(), GameError> {
        let fault = if letter == EXPLODED {
            "an `X` means that the game is over; a hidden mine is `M`".into()
        } else if !is_letter(letter) {
            format!("expected {A_SQUARE}, found {letter:?}")
        } else if self.rows == Board::MAX_SIDE {
            past_side_limit("rows")
        } else if self.row_length() == Board::MAX_SIDE {
            past_side_limit("columns")
        } else {
            self.letters.push(letter as u8);
            return Ok(());
        };
        Err(GameError(fault))
    }

    pub fn end_row(&mut self) -> Result<(), GameError> {
        let found = self.row_length();
        if found == 0 {
            return Err(GameError(format!(
                "expected {A_SQUARE}, found an empty row"
            )));
        }
        if self.rows > 0 && found != self.columns {
            return Err(GameError(ragged_row(self.columns, found)));
        }
        self.rows += 1;
        self.columns = found;
        Ok(())
    }

    pub fn finish(self) -> Result<Game, GameError> {
        if self.rows == 0 {
            return Err(GameError("expected a row of squares, found none".into()));
        }
        Ok(Game {
            board: Board::from_mines(self.squares_with(MINE)),
            hidden: self.squares_with(EMPTY),
            letters: self.letters,
            is_over: false,
        })
    }

    fn squares_with(&self, letter: char) -> Bits {
        let mut squares = Bits::empty(0, self.columns);
        for row in self.letters.chunks(self.columns) {
            squares.push_row(row, letter as u8);
        }
        squares
    }

    fn row_length(&self) -> usize {
        self.letters.len() - self.rows * self.columns
    }
}
