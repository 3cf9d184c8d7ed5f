//! What a click finds, and its answer line.

use std::fmt;

use crate::board::{Board, Square};

/// The result of the first click of a game. It displays as the contest's answer line.
///
/// ```
/// use dwite_minesweeper::Outcome;
///
/// assert_eq!(Outcome::Mine.to_string(), "MINE - YOU LOSE");
/// assert_eq!(Outcome::Numbered { mines: 3 }.to_string(), "NO MINE - 3 SURROUNDING IT");
/// assert_eq!(Outcome::Blank { revealed: 72 }.to_string(), "NO MINE - 72 SQUARES REVEALED");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// The square holds a mine.
    Mine,
    /// The square touches a mine, so it alone is revealed.
    Numbered {
        /// How many mines it touches, from 1 to 8.
        mines: u8,
    },
    /// The square touches no mine, so its whole [`Opening`](crate::Opening) is revealed.
    Blank {
        /// How many squares that is, blank and numbered together.
        revealed: usize,
    },
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Mine => f.write_str("MINE - YOU LOSE"),
            Self::Numbered { mines } => write!(f, "NO MINE - {mines} SURROUNDING IT"),
            Self::Blank { revealed } => write!(f, "NO MINE - {revealed} SQUARES REVEALED"),
        }
    }
}

impl Board {
    /// Clicks a square as the first move of a new game; `None` off the board.
    ///
    /// Each click on a blank floods its [opening](Board::opening) afresh. For many clicks on a
    /// large board, [`Puzzle::outcomes`](crate::Puzzle::outcomes) is far quicker.
    pub fn click(&self, square: Square) -> Option<Outcome> {
        let mines = self.mines_around(square)?;
        Some(match self.opening(square) {
            Some(opening) => Outcome::Blank { revealed: opening.blanks() + opening.numbered() },
            None if self.is_mine(square) => Outcome::Mine,
            None => Outcome::Numbered { mines },
        })
    }
}
