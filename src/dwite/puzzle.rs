//! The contest's input: rows of `.` and `X`, then one click a line.

use std::fmt;
use std::io::Read;
use std::str::FromStr;

use super::reader::Reader;
use super::row;
use crate::engine::{Board, Clicks, Outcome, Square};
use crate::text::ParseError;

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
    pub(super) board: Board,
    pub(super) clicks: Clicks,
}

impl Puzzle {
    /// The most clicks that a puzzle may have.
    pub const MAX_CLICKS: usize = 10_000_000;

    /// Puts a board and clicks together.
    ///
    /// Returns `None` if a click is off the board, or if there are none or more than
    /// [`Puzzle::MAX_CLICKS`].
    pub fn new(board: Board, clicks: impl IntoIterator<Item = Square>) -> Option<Self> {
        let mut kept = Clicks::default();
        for click in clicks {
            if !board.contains(click) || kept.count() == Self::MAX_CLICKS {
                return None;
            }
            kept.push(click);
        }
        (kept.count() > 0).then_some(Self {
            board,
            clicks: kept,
        })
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
        self.clicks.iter()
    }

    /// The outcome of each click in order, each as the first of a new game.
    ///
    /// No opening is flooded twice, so the time is in proportion to the board plus the clicks.
    pub fn outcomes(&self) -> impl ExactSizeIterator<Item = Outcome> {
        let (outcomes, codes) = self.coded_outcomes();
        codes
            .into_iter()
            .map(move |code| outcomes[usize::from(code)])
    }

    /// The different outcomes, and for each click the index of its own among them.
    pub(crate) fn coded_outcomes(&self) -> (Vec<Outcome>, Vec<u16>) {
        self.clicks.coded_outcomes(&self.board)
    }
}

/// Reads as [`Puzzle::read`] does with [`Size::Any`].
impl FromStr for Puzzle {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::read(text.as_bytes(), Size::Any)
    }
}

/// Writes the exact format, which [`Puzzle::read_exact`] reads.
///
/// ```
/// let puzzle: dwite_minesweeper::Puzzle = "x . .\r\n01, 3".parse()?;
/// assert_eq!(puzzle.to_string(), "X..\n1 3\n");
/// # Ok::<(), dwite_minesweeper::ParseError>(())
/// ```
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut line = vec![b'\n'; self.board.columns() + 1];
        for row in 0..self.board.rows() {
            for (column, letter) in line[..self.board.columns()].iter_mut().enumerate() {
                let is_mine = self.board.is_mine(Square::new(row, column));
                *letter = if is_mine { row::MINE } else { row::SAFE };
            }
            f.write_str(str::from_utf8(&line).expect("the letters are ASCII"))?;
        }
        self.clicks()
            .try_for_each(|click| writeln!(f, "{} {}", click.row() + 1, click.column() + 1))
    }
}
