//! What is wrong at a place in the text.

use crate::reveal::GameError;
use crate::text::{Axis, Bounds, Cursor, ParseError, with_commas};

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
    /// This has the limit.
    TooManyNames(usize),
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
            Reason::TooManyNames(limit) => place.error(format!(
                "the text is past the limit of {} named pairs that are no clicks",
                with_commas(limit)
            )),
        }
    }
}
