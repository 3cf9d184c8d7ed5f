//! The contest's input: rows of `.` and `X`, then one click a line.

mod exact;
mod quick;
mod reader;
mod row;

use std::io::Read;
use std::str::FromStr;

use crate::batch;
use crate::board::{Board, Square};
use crate::error::ParseError;
use crate::outcome::Outcome;
use reader::Reader;

/// How many rows, columns and clicks an input must have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Size {
    /// 16 rows, 30 columns and 5 clicks, so that an input that was cut off gets no answer.
    Contest,
    /// Any rectangle and one click or more, up to [`Board::MAX_SIDE`] and [`Puzzle::MAX_CLICKS`].
    Any,
}

/// A board and the clicks to answer, all of them on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    board: Board,
    /// Row and column, in a quarter of the room of a `Square`.
    clicks: Vec<[u16; 2]>,
}

impl Puzzle {
    /// The most clicks that a puzzle may have.
    pub const MAX_CLICKS: usize = 10_000_000;

    /// Puts a board and clicks together.
    ///
    /// Returns `None` if a click is off the board, or if there are none or more than
    /// [`Puzzle::MAX_CLICKS`].
    pub fn new(board: Board, clicks: impl IntoIterator<Item = Square>) -> Option<Self> {
        let clicks = clicks.into_iter().take(Self::MAX_CLICKS + 1);
        let clicks: Vec<_> = clicks
            .map(|click| board.contains(click).then(|| pack(click)))
            .collect::<Option<_>>()?;
        (1..=Self::MAX_CLICKS).contains(&clicks.len()).then_some(Self { board, clicks })
    }

    /// Reads rows of `.` and `X` (a mine), then lines `row column`, counted from 1.
    ///
    /// Line ends, blank lines, spacing, a byte-order mark (UTF-16 needs one) and a heading above
    /// the board make no difference. The text streams through, and needs no `BufReader`.
    ///
    /// # Errors
    ///
    /// The first fault in the text, a count that `size` rules out, a line above 1 MiB, an input
    /// above 512 MiB, or a failed read.
    pub fn read(input: impl Read, size: Size) -> Result<Self, ParseError> {
        Reader::tolerant(input, size).puzzle()
    }

    /// Reads as [`Puzzle::read`] does, but only the one spelling that is safe in a judge's test
    /// file: plain ASCII, capital `X`, one space, no leading zeros, and LF after every line.
    ///
    /// # Errors
    ///
    /// Those of [`Puzzle::read`], and any other spelling.
    pub fn read_exact(input: impl Read, size: Size) -> Result<Self, ParseError> {
        Reader::exact(input, size).puzzle()
    }

    /// The board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The clicks in order, counted from 0 like every [`Square`].
    pub fn clicks(&self) -> impl ExactSizeIterator<Item = Square> {
        self.clicks.iter().map(|&[row, column]| Square::new(row.into(), column.into()))
    }

    /// The outcome of each click in order, each as the first of a new game.
    ///
    /// No opening is flooded twice, so the time is in proportion to the board plus the clicks.
    pub fn outcomes(&self) -> impl ExactSizeIterator<Item = Outcome> {
        batch::outcomes(self.board.mines(), &self.clicks)
    }
}

/// Reads as [`Puzzle::read`] does with [`Size::Any`].
impl FromStr for Puzzle {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::read(text.as_bytes(), Size::Any)
    }
}

/// Loses nothing, for a square that is on a board.
fn pack(click: Square) -> [u16; 2] {
    [click.row() as u16, click.column() as u16]
}
