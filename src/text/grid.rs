//! What both formats write alike: a rectangle of rows, and a click as a row and then a column.

use super::{Cursor, ParseError, with_commas};
use crate::engine::{Board, Square};

/// The squares that a click may name.
#[derive(Clone, Copy)]
pub struct Bounds {
    pub rows: usize,
    pub columns: usize,
    /// The number of the first row and column: 1 in the contest, 0 in the board form.
    pub first: usize,
}

#[derive(Clone, Copy)]
pub enum Axis {
    Row,
    Column,
}

impl Axis {
    fn name(self) -> &'static str {
        match self {
            Self::Row => "row",
            Self::Column => "column",
        }
    }
}

impl Bounds {
    /// Reads a line that holds two numbers with at most one comma between them, and nothing else.
    pub fn line(self, cursor: &mut Cursor) -> Result<Square, ParseError> {
        let row = self.spaced_index(cursor, Axis::Row)?;
        cursor.eat(',');
        let column = self.spaced_index(cursor, Axis::Column)?;
        if !cursor.at_line_end() {
            return Err(cursor.expected("the end of the line after the row and the column"));
        }
        Ok(Square::new(row, column))
    }

    fn spaced_index(self, cursor: &mut Cursor, axis: Axis) -> Result<usize, ParseError> {
        cursor.skip_spaces();
        let start = *cursor;
        let unsigned = start.rest().strip_prefix('-').unwrap_or(start.rest());
        if !unsigned.starts_with(|c: char| c.is_ascii_digit()) {
            return Err(start.expected(&format!("the click's {} number", axis.name())));
        }
        let index = self
            .index(cursor, axis)
            .ok_or_else(|| start.error(self.off_the_board(axis)))?;
        cursor.skip_spaces();
        Ok(index)
    }

    /// Reads a row's or a column's number, and counts it from 0. `None` if there is no such one.
    pub fn index(self, cursor: &mut Cursor, axis: Axis) -> Option<usize> {
        let number: usize = cursor.digits().parse().ok()?;
        (self.first..=self.last(axis))
            .contains(&number)
            .then(|| number - self.first)
    }

    /// The message for a number that `index` refuses.
    pub fn off_the_board(self, axis: Axis) -> String {
        let first = self.first;
        format!(
            "this click is off the board: expected a {} from {first} to {} (counting starts at {first})",
            axis.name(),
            self.last(axis)
        )
    }

    fn last(self, axis: Axis) -> usize {
        match axis {
            Axis::Row => self.first + self.rows - 1,
            Axis::Column => self.first + self.columns - 1,
        }
    }
}

/// The message for too many `rows` or `columns`.
pub fn past_side_limit(what: &str) -> String {
    format!(
        "the board is past the limit of {} {what}",
        with_commas(Board::MAX_SIDE)
    )
}

/// The message for a row of the wrong length.
pub fn ragged_row(wanted: usize, found: usize) -> String {
    format!("expected a row of length {wanted} like those above, found one of length {found}")
}
