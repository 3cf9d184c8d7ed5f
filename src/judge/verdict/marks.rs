//! Marks an output line by line as it streams in.

use std::io::{self, Read};

use super::diagnosis::{self, Diagnosis};
use super::reading::{Reading, single_spaced};
use crate::dwite::Puzzle;
use crate::dwite::answer::Wording;
use crate::dwite::answer_key::AnswerKey;
use crate::engine::Square;
use crate::text::{Limits, Lines, MIB, ReadError};

pub const MAX_LINE_BYTES: usize = MIB;
/// This is four times what a right line needs.
pub const MAX_BYTES_PER_CLICK: usize = 128;

const MAX_LISTED_LINES: usize = 10;

pub struct WrongLine {
    /// The click's number, from 1.
    pub number: usize,
    pub click: Square,
    pub expected: String,
    pub found: Option<String>,
}

/// What makes an output wrong whatever its score.
pub enum Rejection {
    NoFile { name: String },
    ExtraLine(String),
    LongLine,
    LongOutput,
    TextAfterCtrlZ,
}

#[derive(Default)]
pub struct Marks {
    pub right: usize,
    pub total: usize,
    pub first_wrong_lines: Vec<WrongLine>,
    pub rejection: Option<Rejection>,
}

impl Marks {
    pub fn is_accepted(&self) -> bool {
        self.right == self.total && self.rejection.is_none()
    }
}

/// Marks outputs for one puzzle.
pub struct Marker<'a> {
    puzzle: &'a Puzzle,
    wording: Wording,
    key: AnswerKey,
}

impl<'a> Marker<'a> {
    pub fn new(puzzle: &'a Puzzle, wording: Wording) -> Self {
        let key = AnswerKey::new(puzzle, wording);
        Self {
            puzzle,
            wording,
            key,
        }
    }

    pub fn mark(&self, output: impl Read) -> io::Result<Marks> {
        self.mark_lines(&mut self.lines_of(output, None))
    }

    /// The diagnosis is `None` if the puzzle is too large for one.
    pub fn mark_and_diagnose(&self, output: impl Read) -> io::Result<(Marks, Option<Diagnosis>)> {
        if !diagnosis::is_affordable(self.puzzle) {
            return Ok((self.mark(output)?, None));
        }
        let mut reading = Reading::new(self.puzzle.clicks().len());
        let mut lines = self.lines_of(output, Some(&mut reading));
        let marks = self.mark_lines(&mut lines)?;
        // One line too many settles the verdict, but the answers may come after much other text.
        while lines.advance() {}
        drop(lines);
        let diagnosis = diagnosis::diagnose(self.puzzle, self.wording, &reading);
        Ok((marks, Some(diagnosis)))
    }

    fn lines_of<'b>(
        &self,
        output: impl Read + 'b,
        reading: Option<&'b mut Reading>,
    ) -> OutputLines<'b> {
        let limits = Limits {
            line: MAX_LINE_BYTES,
            input: MAX_LINE_BYTES + MAX_BYTES_PER_CLICK * self.puzzle.clicks().len(),
        };
        OutputLines {
            lines: Lines::decoded(output, limits),
            error: None,
            is_over: false,
            reading,
            wording: self.wording,
        }
    }

    fn mark_lines(&self, output: &mut OutputLines) -> io::Result<Marks> {
        let mut marks = Marks::default();
        for (click, expected) in self.puzzle.clicks().zip(self.key.lines()) {
            marks.total += 1;
            let has_line = output.advance();
            if has_line && output.line_is(expected) {
                marks.right += 1;
            } else if marks.first_wrong_lines.len() < MAX_LISTED_LINES {
                marks.first_wrong_lines.push(WrongLine {
                    number: marks.total,
                    click,
                    expected: expected.into(),
                    found: has_line.then(|| output.line()),
                });
            }
        }
        marks.rejection = output.rejection()?;
        Ok(marks)
    }
}

/// The lines of an output, up to its end or the first error.
struct OutputLines<'a> {
    lines: Lines<'a>,
    error: Option<ReadError>,
    is_over: bool,
    /// If there is a reading, each line is added to it.
    reading: Option<&'a mut Reading>,
    wording: Wording,
}

impl OutputLines<'_> {
    /// Moves to the next line, if there is one.
    fn advance(&mut self) -> bool {
        if self.is_over {
            return false;
        }
        match self.lines.advance() {
            Ok(has_line) => self.is_over = !has_line,
            Err(error) => {
                self.error = Some(error);
                self.is_over = true;
            }
        }
        if let Some(reading) = &mut self.reading {
            // A line past the limit is there in part, and shows that the output is not empty.
            let is_cut = matches!(self.error, Some(ReadError::LongLine { .. }));
            if !self.is_over || (is_cut && reading.is_empty()) {
                reading.add_contest_line(&single_spaced(self.lines.bytes()), self.wording);
            }
        }
        !self.is_over
    }

    fn line(&self) -> String {
        single_spaced(self.lines.bytes())
    }

    fn line_is(&self, expected: &str) -> bool {
        // Most lines are right byte for byte, and need no copy.
        self.lines.bytes() == expected.as_bytes() || self.line() == expected
    }

    /// What else is wrong, once every click has had its line.
    fn rejection(&mut self) -> io::Result<Option<Rejection>> {
        if self.advance() {
            return Ok(Some(Rejection::ExtraLine(self.line())));
        }
        match self.error.take() {
            None => Ok(None),
            Some(ReadError::LongLine { .. }) => Ok(Some(Rejection::LongLine)),
            Some(ReadError::LongInput { .. }) => Ok(Some(Rejection::LongOutput)),
            Some(ReadError::TextAfterCtrlZ) => Ok(Some(Rejection::TextAfterCtrlZ)),
            Some(ReadError::Io(error)) => Err(error),
        }
    }
}
