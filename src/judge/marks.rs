//! Marks an output line by line as it streams in.

use std::borrow::Cow;
use std::io::{self, Read};

use super::diagnosis::Reading;
use crate::dwite::{Puzzle, Wording};
use crate::engine::Square;
use crate::text::{Fault, Limits, Lines, MIB, is_space};

pub const MOST_LINE: usize = MIB;
/// Four times what a right line needs.
pub const BYTES_PER_CLICK: usize = 128;

const MOST_LISTED: usize = 10;

/// A diagnosis runs a slow solver for each mistake; up to here that takes about a second in all.
const MOST_SQUARES_DIAGNOSED: usize = 1024 * 1024;
const MOST_CLICKS_DIAGNOSED: usize = 100_000;

pub struct WrongLine {
    /// From 1.
    pub number: usize,
    pub click: Square,
    pub expected: String,
    pub found: Option<String>,
}

/// What makes an output wrong whatever its score.
pub enum Flaw {
    NoFile(String),
    ExtraLine(String),
    LongLine,
    LongOutput,
    TextAfterCtrlZ,
}

#[derive(Default)]
pub struct Marks {
    pub right: usize,
    pub total: usize,
    /// The first few.
    pub wrong: Vec<WrongLine>,
    pub flaw: Option<Flaw>,
    /// What the lines mean, if that was asked for.
    pub reading: Option<Reading>,
}

impl Marks {
    pub fn is_accepted(&self) -> bool {
        self.right == self.total && self.flaw.is_none()
    }
}

pub struct Marker {
    lines: Lines<'static>,
    wording: Wording,
    fault: Option<Fault>,
    marks: Marks,
}

impl Marker {
    pub fn new(output: Box<dyn Read>, puzzle: &Puzzle, wording: Wording) -> Self {
        let input = MOST_LINE + BYTES_PER_CLICK * puzzle.clicks().len();
        let lines = Lines::decoded(
            output,
            Limits {
                line: MOST_LINE,
                input,
            },
        );
        Self {
            lines,
            wording,
            fault: None,
            marks: Marks::default(),
        }
    }

    /// Also reads the lines for their meaning, unless the puzzle is too large for a diagnosis.
    pub fn with_reading(mut self, puzzle: &Puzzle) -> Self {
        let (squares, clicks) = (
            puzzle.board().rows() * puzzle.board().columns(),
            puzzle.clicks().len(),
        );
        let is_affordable = squares <= MOST_SQUARES_DIAGNOSED && clicks <= MOST_CLICKS_DIAGNOSED;
        self.marks.reading = is_affordable.then(|| Reading::new(clicks));
        self
    }

    /// Marks the next line.
    pub fn mark(&mut self, click: Square, expected: &str) {
        let found = self.advance().then(|| match self.lines.bytes() {
            line if line == expected.as_bytes() => Cow::Borrowed(expected),
            line => Cow::Owned(single_spaced(line)),
        });
        let marks = &mut self.marks;
        marks.total += 1;
        if found.as_deref() == Some(expected) {
            marks.right += 1;
        } else if marks.wrong.len() < MOST_LISTED {
            let (expected, found) = (expected.into(), found.map(Cow::into_owned));
            marks.wrong.push(WrongLine {
                number: marks.total,
                click,
                expected,
                found,
            });
        }
    }

    pub fn finish(mut self) -> io::Result<Marks> {
        let extra = self.advance().then(|| single_spaced(self.lines.bytes()));
        // One line too many settles the verdict, but the answers may come after much other text.
        while self.marks.reading.is_some() && self.advance() {}
        self.marks.flaw = match self.fault {
            _ if extra.is_some() => extra.map(Flaw::ExtraLine),
            None => None,
            Some(Fault::LongLine(_)) => Some(Flaw::LongLine),
            Some(Fault::LongInput(_)) => Some(Flaw::LongOutput),
            Some(Fault::TextAfterCtrlZ) => Some(Flaw::TextAfterCtrlZ),
            Some(Fault::Io(error)) => return Err(error),
        };
        Ok(self.marks)
    }

    fn advance(&mut self) -> bool {
        let has_line = self.fault.is_none()
            && self.lines.advance().unwrap_or_else(|fault| {
                self.fault = Some(fault);
                false
            });
        // A line past a limit is there in part, and shows that the output is not empty.
        let is_cut = matches!(self.fault, Some(Fault::LongLine(_)));
        if let Some(reading) = self
            .marks
            .reading
            .as_mut()
            .filter(|it| has_line || is_cut && it.lines == 0)
        {
            reading.read(&single_spaced(self.lines.bytes()), self.wording);
        }
        has_line
    }
}

pub fn single_spaced(line: &[u8]) -> String {
    let text = String::from_utf8_lossy(line);
    text.split(is_space)
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join(" ")
}
