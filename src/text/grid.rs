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

impl Bounds {
    /// Reads a line that holds a click and nothing else.
    pub fn line(self, cursor: &mut Cursor) -> Result<Square, ParseError> {
        let click = self.pair(cursor, Cursor::skip_spaces)?;
        if !cursor.at_line_end() {
            return Err(cursor.expected("the end of the line after the row and the column"));
        }
        Ok(click)
    }

    /// Reads two numbers with at most one comma between them. `skip` passes over spacing.
    pub fn pair<'a>(
        self,
        cursor: &mut Cursor<'a>,
        skip: impl Fn(&mut Cursor<'a>),
    ) -> Result<Square, ParseError> {
        skip(cursor);
        let row = self.index(cursor, "row", self.rows)?;
        skip(cursor);
        cursor.eat(',');
        skip(cursor);
        let column = self.index(cursor, "column", self.columns)?;
        skip(cursor);
        Ok(Square::new(row, column))
    }

    fn index(self, cursor: &mut Cursor, name: &str, count: usize) -> Result<usize, ParseError> {
        let start = *cursor;
        let is_negative = cursor.eat('-');
        let digits = cursor.digits();
        if digits.is_empty() {
            return Err(start.expected(&format!("the click's {name} number")));
        }
        let first = self.first;
        let last = first + count - 1;
        match digits.parse() {
            Ok(number) if !is_negative && (first..=last).contains(&number) => Ok(number - first),
            _ => Err(start.error(format!(
                "this click is off the board: expected a {name} from {first} to {last} \
                 (counting starts at {first})"
            ))),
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
