//! A board as the player sees it, built up square by square, and what a click does to it.

use crate::bits::Bits;
use crate::board::{Board, Square};
use crate::click::Bounds;
use crate::cursor::Cursor;
use crate::error::{ParseError, past_side_limit, ragged_row};
use crate::opening::Opening;

const MINE: u8 = b'M';
const EMPTY: u8 = b'E';
const EXPLODED: u8 = b'X';
/// A revealed square, by the number of mines around it.
const REVEALED: &[u8; 9] = b"B12345678";

#[derive(Default)]
pub struct Game {
    /// The letters, row after row.
    squares: Vec<u8>,
    /// The size of the rows that are finished.
    rows: usize,
    columns: usize,
}

impl Game {
    /// Reads one square onto the end of the unfinished row.
    pub fn read_square(&mut self, cursor: &mut Cursor) -> Result<(), ParseError> {
        let place = *cursor;
        let letter = cursor.take_if(|c| c.is_ascii()).map(|c| c as u8);
        match letter {
            Some(EXPLODED) => {
                Err(place.error("an `X` means that the game is over; a hidden mine is `M`"))
            }
            Some(letter @ (MINE | EMPTY | b'B' | b'1'..=b'8')) => {
                if self.rows == Board::MAX_SIDE {
                    return Err(place.error(past_side_limit("rows")));
                }
                if self.unfinished() == Board::MAX_SIDE {
                    return Err(place.error(past_side_limit("columns")));
                }
                self.squares.push(letter);
                Ok(())
            }
            _ => Err(place.expected("a square (`M`, `E`, `B` or `1` to `8`)")),
        }
    }

    /// Ends the row that began at `start`, after one square or more.
    pub fn finish_row(&mut self, start: Cursor) -> Result<(), ParseError> {
        let found = self.unfinished();
        if self.rows > 0 && found != self.columns {
            return Err(start.error(ragged_row(self.columns, found)));
        }
        (self.rows, self.columns) = (self.rows + 1, found);
        Ok(())
    }

    fn unfinished(&self) -> usize {
        self.squares.len() - self.rows * self.columns
    }

    pub fn bounds(&self) -> Bounds {
        Bounds { rows: self.rows, columns: self.columns, first: 0 }
    }

    pub fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.squares.chunks(self.columns)
    }

    /// Clicks a square on the board. `place` is where the input asks for it.
    pub fn click(&mut self, click: Square, place: Cursor) -> Result<(), ParseError> {
        let letter = self.letter(click);
        match *letter {
            MINE => *letter = EXPLODED,
            EMPTY => self.ripple(click),
            letter => {
                return Err(place.error(format!(
                    "expected a click on `M` or `E`, but this square already shows `{}` \
                     (counting starts at 0)",
                    char::from(letter)
                )));
            }
        }
        Ok(())
    }

    fn ripple(&mut self, click: Square) {
        let board = Board::from_mines(self.all(MINE));
        let opening = Opening::new(board.mines(), Some(&self.all(EMPTY)), click);
        for row in 0..self.rows {
            for square in (0..self.columns).map(|column| Square::new(row, column)) {
                let is_reached = opening.as_ref().map_or(square == click, |it| it.contains(square));
                let letter = self.letter(square);
                if is_reached && *letter == EMPTY {
                    *letter = REVEALED[board.mines_around(square).map_or(0, usize::from)];
                }
            }
        }
    }

    fn letter(&mut self, square: Square) -> &mut u8 {
        &mut self.squares[square.row() * self.columns + square.column()]
    }

    fn all(&self, letter: u8) -> Bits {
        let mut bits = Bits::empty(0, self.columns);
        self.rows().for_each(|row| bits.push_row(row, letter));
        bits
    }
}
