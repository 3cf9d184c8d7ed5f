//! The squares that a click on a blank reveals.

use std::fmt;

use crate::bits::Bits;
use crate::board::{Board, Square};
use crate::flood::Flood;

/// The blanks joined to a clicked blank by sides or corners, and the numbered squares that border
/// them. A blank is a square with no mine on it or around it.
///
/// ```
/// use dwite_minesweeper::{Board, Square};
///
/// // . 1 X 1 .
/// let board = Board::new(1, 5, [Square::new(0, 2)]).unwrap();
/// let opening = board.opening(Square::new(0, 0)).unwrap();
/// assert_eq!((opening.blanks(), opening.numbered()), (1, 1));
/// assert!(opening.contains(Square::new(0, 1)));
/// assert!(!opening.contains(Square::new(0, 3)));
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Opening {
    shown: Bits,
    blanks: usize,
    numbered: usize,
}

impl Opening {
    /// What the flood shows from `start`, if that square is a blank.
    pub(crate) fn new(mines: &Bits, hidden: Option<&Bits>, start: Square) -> Option<Self> {
        let (at, bit) = mines.locate(start.row(), start.column());
        if mines.untouched(at) & bit == 0 {
            return None;
        }
        let mut flood = Flood::new(mines, hidden);
        let size = flood.click(at, bit) as usize;
        let blanks = flood.count_blanks() as usize;
        Some(Self { shown: flood.into_shown(), blanks, numbered: size - blanks })
    }

    /// How many blanks the opening has.
    pub fn blanks(&self) -> usize {
        self.blanks
    }

    /// How many numbered squares border the blanks.
    pub fn numbered(&self) -> usize {
        self.numbered
    }

    /// Whether the click reveals this square.
    pub fn contains(&self, square: Square) -> bool {
        self.shown.contains(square.row(), square.column())
    }
}

impl fmt::Debug for Opening {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Opening")
            .field("blanks", &self.blanks)
            .field("numbered", &self.numbered)
            .finish_non_exhaustive()
    }
}

impl Board {
    /// What a click on this square reveals; `None` unless it is a blank.
    ///
    /// The result takes one bit for each square of the board.
    pub fn opening(&self, square: Square) -> Option<Opening> {
        self.contains(square).then(|| Opening::new(self.mines(), None, square))?
    }
}
