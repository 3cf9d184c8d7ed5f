//! The squares that a click on a blank reveals.

use std::fmt;

use super::flood::Flood;
use super::{Bits, Square};

/// The blanks joined to a clicked blank by sides or corners, and the numbered squares that border
/// them. A blank is a square with no mine on it or around it.
///
/// ```
/// use dwite_minesweeper::{Board, Square};
///
/// // . 1 X 1 .
/// let board = Board::new(1, 5, [Square::new(0, 2)]).unwrap();
/// let opening = board.opening(Square::new(0, 0)).unwrap();
/// assert_eq!((opening.size(), opening.blanks(), opening.numbered()), (2, 1, 1));
/// assert!(opening.squares().eq([(0, 0), (0, 1)].map(Square::from)));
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
    pub(super) fn new(mines: &Bits, hidden: Option<&Bits>, start: Square) -> Option<Self> {
        let (word, bit) = mines.locate(start);
        if mines.count_around(word, bit) > 0 {
            return None;
        }
        let mut flood = Flood::new(mines, hidden);
        let size = flood.click(word, bit) as usize;
        let blanks = flood
            .blanks()
            .map(|(_, blanks)| blanks.count_ones() as usize)
            .sum();
        Some(Self {
            shown: flood.into_shown(),
            blanks,
            numbered: size - blanks,
        })
    }

    /// How many squares the click reveals, blank and numbered together.
    pub fn size(&self) -> usize {
        self.blanks + self.numbered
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
        self.shown.contains(square)
    }

    /// The squares that the click reveals, row by row.
    pub fn squares(&self) -> impl Iterator<Item = Square> {
        self.shown.iter()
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
