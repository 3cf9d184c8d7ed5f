//! The one line reader.
//!
//! `BufRead::lines` will not do: it takes no lone CR as a line end, and no limit on length.

use std::io::Read;
use std::ops::Range;

use super::limits::Capped;
use super::{Limits, ReadError, decoded, is_space};

const CTRL_Z: char = '\x1a';

/// The input is read this many bytes at a time. That makes few system calls, and fits the cache.
const CHUNK: usize = 64 * 1024;
/// The buffer starts this small, since a contest input fits in it. To fill a whole chunk with zeros
/// would take longer than to read that input.
const FIRST_CHUNK: usize = 1024;

/// This reader stands on one line at a time, and holds little more of the input than that line.
pub struct Lines<'a> {
    source: Box<dyn Read + 'a>,
    line_limit: usize,
    /// This holds the current `line`, and after it the bytes that are still `unread`.
    buffer: Vec<u8>,
    line: Range<usize>,
    unread: Range<usize>,
    number: usize,
    ending: Option<u8>,
    seen_ctrl_z: bool,
}

impl<'a> Lines<'a> {
    /// Reads the bytes as they are.
    pub fn raw(input: impl Read + 'a, limits: Limits) -> Self {
        Self::over(Box::new(Capped::new(input, limits.input)), limits)
    }

    /// Reads text without its byte-order mark, and UTF-16 as UTF-8.
    pub fn decoded(input: impl Read + 'a, limits: Limits) -> Self {
        let capped = Capped::new(input, limits.input);
        Self::over(Box::new(decoded(capped)), limits)
    }

    fn over(source: Box<dyn Read + 'a>, limits: Limits) -> Self {
        Self {
            source,
            line_limit: limits.line,
            buffer: vec![0; FIRST_CHUNK],
            line: 0..0,
            unread: 0..0,
            number: 0,
            ending: Some(b'\n'),
            seen_ctrl_z: false,
        }
    }

    /// The current line without its line end. At the end of the input, what followed the last one.
    pub fn bytes(&self) -> &[u8] {
        &self.buffer[self.line.clone()]
    }

    /// The current line's number, from 1.
    pub fn number(&self) -> usize {
        self.number
    }

    /// The first byte of the current line's end; `None` if the input ends instead.
    pub fn ending(&self) -> Option<u8> {
        self.ending
    }

    /// Moves to the next line that holds more than spaces or a final Ctrl-Z, if there is one.
    pub fn advance(&mut self) -> Result<bool, ReadError> {
        while self.advance_exactly()? {
            let after_ctrl_z = self.seen_ctrl_z;
            // Nearly every line ends in something visible, and needs no closer look.
            let visible = self.bytes().last().is_some_and(u8::is_ascii_graphic);
            if visible || self.trim_end() {
                return if after_ctrl_z {
                    Err(ReadError::TextAfterCtrlZ)
                } else {
                    Ok(true)
                };
            }
            self.skip_while(blank_line);
        }
        Ok(false)
    }

    /// Lets a caller read easy lines straight from the buffer, which is quicker than `advance`.
    ///
    /// `take` is given all the unread bytes, such as `3 8\n10 18\n1`. If it can read the first line
    /// of them, it returns that line's length with its line end, here 4, and is called again. Once it
    /// returns `None`, `advance` goes on from the line that it left.
    pub fn skip_while(&mut self, mut take: impl FnMut(&[u8]) -> Option<usize>) {
        let mut rest = &self.buffer[self.unread.clone()];
        match (self.ending, rest) {
            _ if self.seen_ctrl_z => return,
            // The current line ended in CRLF, of which only the CR has been read.
            (Some(b'\r'), [b'\n', after @ ..]) => rest = after,
            (Some(_), [_, ..]) => {}
            // If the buffer ends at a CR, the next chunk may start with the LF that belongs to it.
            _ => return,
        }
        while let Some(length) = take(rest) {
            rest = &rest[length..];
            self.number += 1;
        }
        self.unread.start = self.unread.end - rest.len();
        self.ending = Some(b'\n');
    }

    /// Drops spaces and Ctrl-Z from the end of the line. Returns whether anything is left.
    fn trim_end(&mut self) -> bool {
        let Ok(text) = str::from_utf8(self.bytes()) else {
            return true;
        };
        let kept = text.trim_end_matches(|c| is_space(c) || c == CTRL_Z).len();
        self.seen_ctrl_z |= text[kept..].contains(CTRL_Z);
        self.line.end = self.line.start + kept;
        kept > 0
    }

    /// Moves to the very next line, if there is one. LF, CRLF and CR each end a line.
    pub fn advance_exactly(&mut self) -> Result<bool, ReadError> {
        let Some(previous) = self.ending else {
            return Ok(false);
        };
        self.number += 1;
        self.line = 0..0;
        let has_more = !self.unread.is_empty() || self.refill()?;
        if has_more && previous == b'\r' && self.buffer[self.unread.start] == b'\n' {
            self.unread.start += 1;
        }
        let mut length = 0;
        loop {
            let fresh = &self.buffer[self.unread.start + length..self.unread.end];
            let found = memchr::memchr2(b'\n', b'\r', fresh);
            self.ending = found.map(|offset| fresh[offset]);
            length += found.unwrap_or(fresh.len());
            self.line = self.unread.start..self.unread.start + length;
            if length > self.line_limit {
                return Err(ReadError::LongLine {
                    limit: self.line_limit,
                });
            }
            if found.is_some() {
                self.unread.start += length + 1;
                return Ok(true);
            }
            if !self.refill()? {
                return Ok(length > 0);
            }
        }
    }

    /// Moves the unfinished line to the front and reads more behind it. Returns whether any came.
    fn refill(&mut self) -> Result<bool, ReadError> {
        let kept = self.unread.len();
        if self.unread.end == self.buffer.len() {
            self.buffer.resize(self.buffer.len().max(kept + CHUNK), 0);
        }
        if self.unread.start > 0 {
            self.buffer.copy_within(self.unread.clone(), 0);
        }
        self.line = 0..kept;
        self.unread = 0..kept;
        // `skip_while` does not check a line's length. A chunk is shorter than the limit, so reading
        // no more than that keeps any line that is too long away from it.
        let end = self.buffer.len().min(kept + CHUNK);
        let read = self.source.read(&mut self.buffer[kept..end]);
        // The decoder passes on only I/O errors, so `Capped` wraps "too long" in one. This unwraps it.
        self.unread.end += read.map_err(|error| error.downcast().unwrap_or_else(ReadError::Io))?;
        Ok(self.unread.end > kept)
    }
}

/// The length of the blank line that these bytes start with: 3 for ` \r\nX..`. Skipping such lines
/// with `skip_while` means that an input of nothing else reaches its limit, and is refused, quickly.
fn blank_line(bytes: &[u8]) -> Option<usize> {
    let length = bytes
        .iter()
        .position(|byte| !matches!(byte, b' ' | b'\t'))?;
    match bytes[length..] {
        [b'\r', b'\n', ..] => Some(length + 2),
        [b'\n', ..] | [b'\r', _, ..] => Some(length + 1),
        _ => None,
    }
}
