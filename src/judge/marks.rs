//! Marks an output line by line as it streams in.

use std::borrow::Cow;
use std::io::{self, Read};

use crate::Square;

use crate::text::{Fault, Limits, Lines, MIB, is_space};

/// Four times what a right line needs.
const BYTES_PER_CLICK: usize = 128;

const MOST_LISTED: usize = 10;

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
    /// Every line that was marked, if they were to be kept.
    pub lines: Option<Vec<String>>,
}

impl Marks {
    pub fn is_accepted(&self) -> bool {
        self.right == self.total && self.flaw.is_none()
    }
}

pub struct Marker {
    lines: Lines<'static>,
    fault: Option<Fault>,
    marks: Marks,
}

impl Marker {
    pub fn new(output: Box<dyn Read>, clicks: usize, keep_lines: bool) -> Self {
        let limits = Limits { line: MIB, input: MIB + BYTES_PER_CLICK * clicks };
        let marks = Marks { lines: keep_lines.then(Vec::new), ..Marks::default() };
        Self { lines: Lines::decoded(output, limits), fault: None, marks }
    }

    /// Marks the next line.
    pub fn mark(&mut self, click: Square, expected: &str) {
        let found = self.advance().then(|| match self.lines.bytes() {
            line if line == expected.as_bytes() => Cow::Borrowed(expected),
            line => Cow::Owned(single_spaced(line)),
        });
        let marks = &mut self.marks;
        marks.total += 1;
        if let (Some(lines), Some(found)) = (&mut marks.lines, &found) {
            lines.push(found.to_string());
        }
        if found.as_deref() == Some(expected) {
            marks.right += 1;
        } else if marks.wrong.len() < MOST_LISTED {
            let (expected, found) = (expected.into(), found.map(Cow::into_owned));
            marks.wrong.push(WrongLine { number: marks.total, click, expected, found });
        }
    }

    /// One line too many settles the verdict, so an endless output is read no further.
    pub fn finish(mut self) -> io::Result<Marks> {
        let extra = self.advance().then(|| single_spaced(self.lines.bytes()));
        self.marks.flaw = match self.fault {
            None => extra.map(Flaw::ExtraLine),
            Some(Fault::LongLine(_)) => Some(Flaw::LongLine),
            Some(Fault::LongInput(_)) => Some(Flaw::LongOutput),
            Some(Fault::TextAfterCtrlZ) => Some(Flaw::TextAfterCtrlZ),
            Some(Fault::Io(error)) => return Err(error),
        };
        Ok(self.marks)
    }

    fn advance(&mut self) -> bool {
        self.fault.is_none()
            && self.lines.advance().unwrap_or_else(|fault| {
                self.fault = Some(fault);
                false
            })
    }
}

fn single_spaced(line: &[u8]) -> String {
    let text = String::from_utf8_lossy(line);
    text.split(is_space).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}
