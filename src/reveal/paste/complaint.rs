//! What the scanner has to say of a place in the text, as an error or as a note.

use std::fmt;

use crate::reveal::GameError;
use crate::text::{Axis, Bounds, Cursor, ParseError};

/// Past this many notes, the rest are only counted.
const MAX_NOTES: usize = 10;

/// Most lists in a text are no board, and a [`ParseError`] takes a pass over the text to find its
/// line. So this holds only an offset, until it is known to be needed.
#[derive(Clone)]
pub struct Complaint {
    offset: usize,
    reason: Reason,
}

#[derive(Clone)]
pub enum Reason {
    Expected(&'static str),
    Said(&'static str),
    Refused(GameError),
    OffTheBoard(Bounds, Axis),
    /// This has the board's offset, and its rows and columns.
    NoSureClick(usize, (usize, usize)),
}

impl Reason {
    pub fn at(self, offset: usize) -> Complaint {
        Complaint {
            offset,
            reason: self,
        }
    }
}

impl Complaint {
    /// Something else stands where this should.
    pub fn expected(offset: usize, what: &'static str) -> Self {
        Reason::Expected(what).at(offset)
    }

    pub fn new(offset: usize, message: &'static str) -> Self {
        Reason::Said(message).at(offset)
    }

    pub fn in_text(self, text: &str) -> ParseError {
        let place = Cursor::at(text, self.offset);
        match self.reason {
            Reason::Expected(what) => place.expected(what),
            Reason::Said(message) => place.error(message),
            Reason::Refused(error) => error.at(place),
            Reason::OffTheBoard(bounds, axis) => place.error(bounds.off_the_board(axis)),
            Reason::NoSureClick(start, (rows, columns)) => {
                let line = Cursor::at(text, start).line();
                let board = format!("the {rows}×{columns} board on line {line}");
                place.error(format!("{board} has no sure click"))
            }
        }
    }
}

/// What was guessed or passed over. It displays as a line for each note.
#[derive(Default)]
pub struct Notes {
    first: Vec<Note>,
    count: usize,
}

struct Note {
    what_was_done: &'static str,
    why: ParseError,
}

impl Notes {
    pub(super) fn add(&mut self, what_was_done: &'static str, why: Complaint, text: &str) {
        self.count += 1;
        if self.count <= MAX_NOTES {
            let why = why.in_text(text);
            self.first.push(Note { what_was_done, why });
            self.first
                .sort_by_key(|note| (note.why.line(), note.why.column()));
        }
    }
}

impl fmt::Display for Notes {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for Note { what_was_done, why } in &self.first {
            writeln!(f, "note: {why}; {what_was_done}")?;
        }
        if self.count > MAX_NOTES {
            writeln!(f, "note: and {} more", self.count - MAX_NOTES)?;
        }
        Ok(())
    }
}
