//! Going over a board one square at a time, which the judge needs and the engine does not.

use crate::engine::{Board, Square};

/// A move from one square to another.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Offset {
    pub down: isize,
    pub right: isize,
}

impl Offset {
    pub const fn new(down: isize, right: isize) -> Self {
        Self { down, right }
    }

    pub fn is_diagonal(self) -> bool {
        self.down != 0 && self.right != 0
    }

    pub fn reversed(self) -> Self {
        Self::new(-self.down, -self.right)
    }

    /// Where this move leads, unless that is off a board of this size.
    pub fn applied_to(self, square: Square, rows: usize, columns: usize) -> Option<Square> {
        let row = square.row().checked_add_signed(self.down)?;
        let column = square.column().checked_add_signed(self.right)?;
        (row < rows && column < columns).then_some(Square::new(row, column))
    }
}

/// Every square of a rectangle, row by row.
pub fn rectangle(rows: usize, columns: usize) -> impl Iterator<Item = Square> {
    (0..rows).flat_map(move |row| (0..columns).map(move |column| Square::new(row, column)))
}

/// Every square of the board, row by row.
pub fn squares(board: &Board) -> impl Iterator<Item = Square> + use<> {
    rectangle(board.rows(), board.columns())
}

pub fn mines(board: &Board) -> impl Iterator<Item = Square> {
    squares(board).filter(|&square| board.is_mine(square))
}

/// How many steps apart two squares are, where a step may be diagonal.
pub fn distance(from: Square, to: Square) -> usize {
    let rows = from.row().abs_diff(to.row());
    let columns = from.column().abs_diff(to.column());
    rows.max(columns)
}
