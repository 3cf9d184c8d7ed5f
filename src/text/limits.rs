//! How much text is read at most, and why reading can stop early.

use std::error::Error;
use std::fmt;
use std::io::{self, ErrorKind, Read};

pub const MIB: usize = 1024 * 1024;

/// The most bytes that a line, and a whole input, may have.
#[derive(Clone, Copy)]
pub struct Limits {
    pub line: usize,
    pub input: usize,
}

#[derive(Debug)]
pub enum ReadError {
    Io(io::Error),
    LongLine { limit: usize },
    LongInput { limit: usize },
    TextAfterCtrlZ,
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Io(_) => write!(f, "cannot read the input"),
            Self::LongLine { limit } => write!(
                f,
                "this line is longer than the limit of {} MiB",
                limit / MIB
            ),
            Self::LongInput { limit } => write!(
                f,
                "the input is longer than the limit of {} MiB",
                limit / MIB
            ),
            Self::TextAfterCtrlZ => {
                write!(f, "expected nothing after the Ctrl-Z that ends the file")
            }
        }
    }
}

impl Error for ReadError {}

/// This reader fails past the limit, where `Read::take` would pass the input off as complete.
pub struct Capped<R> {
    input: R,
    limit: usize,
    total: usize,
    /// A terminal that is asked again after its end waits for another Ctrl-D.
    has_ended: bool,
}

impl<R> Capped<R> {
    pub fn new(input: R, limit: usize) -> Self {
        Self {
            input,
            limit,
            total: 0,
            has_ended: false,
        }
    }
}

impl<R: Read> Read for Capped<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.has_ended {
            return Ok(0);
        }
        // Everything within the limit is handed over before one byte more is asked for.
        let wanted = buffer
            .len()
            .min(self.limit.saturating_sub(self.total).max(1));
        let count = loop {
            match self.input.read(&mut buffer[..wanted]) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                result => break result?,
            }
        };
        self.total += count;
        self.has_ended = count == 0;
        if self.total > self.limit {
            return Err(io::Error::other(ReadError::LongInput { limit: self.limit }));
        }
        Ok(count)
    }
}
