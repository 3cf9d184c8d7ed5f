//! A place in a text: what the parsers of both formats move along, and what errors point at.

use super::{Lines, ParseError, is_space, printable};

const NOT_UTF8: &str = "a byte that is not UTF-8, as in an old code page; save the file as UTF-8";

/// A cursor is copied to look ahead, or to remember a place.
#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    /// This is one line, or many joined by LF.
    text: &'a str,
    first_line: usize,
    offset: usize,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str, first_line: usize) -> Self {
        Self {
            text,
            first_line,
            offset: 0,
        }
    }

    /// A place in a whole text, by its offset in bytes.
    pub fn at(text: &'a str, offset: usize) -> Self {
        Self {
            text,
            first_line: 1,
            offset,
        }
    }

    /// The start of the current line, if that line is text.
    pub fn on_line(lines: &'a Lines) -> Result<Self, ParseError> {
        ParseError::refuse_nul(lines)?;
        let text = str::from_utf8(lines.bytes()).map_err(|error| {
            let message = format!("found {NOT_UTF8}");
            ParseError::in_line(lines, error.valid_up_to(), message)
        })?;
        Ok(Self::new(text, lines.number()))
    }

    pub fn rest(&self) -> &'a str {
        &self.text[self.offset..]
    }

    pub fn rest_of_line(&self) -> &'a str {
        self.rest()
            .split_once('\n')
            .map_or(self.rest(), |(line, _)| line)
    }

    pub fn peek(&self) -> Option<char> {
        self.rest().chars().next()
    }

    pub fn at_line_end(&self) -> bool {
        matches!(self.peek(), None | Some('\n'))
    }

    /// Steps over the next character if it is wanted.
    pub fn take_if(&mut self, wanted: impl FnOnce(char) -> bool) -> Option<char> {
        let c = self.peek().filter(|&c| wanted(c))?;
        self.offset += c.len_utf8();
        Some(c)
    }

    pub fn eat(&mut self, wanted: char) -> bool {
        self.take_if(|c| c == wanted).is_some()
    }

    pub fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        let rest = self.rest();
        let length = rest.find(|c| !wanted(c)).unwrap_or(rest.len());
        self.offset += length;
        &rest[..length]
    }

    pub fn digits(&mut self) -> &'a str {
        self.take_while(|c| c.is_ascii_digit())
    }

    /// Skips spaces, but no line end.
    pub fn skip_spaces(&mut self) {
        self.take_while(is_space);
    }

    /// Skips spaces and line ends.
    pub fn skip_gap(&mut self) {
        self.take_while(|c| is_space(c) || c == '\n');
    }

    pub fn line(&self) -> usize {
        self.first_line + self.text[..self.offset].matches('\n').count()
    }

    pub fn error(&self, message: impl Into<String>) -> ParseError {
        let earlier = &self.text[..self.offset];
        let before = earlier
            .rsplit_once('\n')
            .map_or(earlier, |(_, before)| before);
        ParseError::new(self.line(), before, self.rest_of_line(), message.into())
    }

    /// An error that says what should stand here, and what does.
    pub fn expected(&self, what: &str) -> ParseError {
        let found = match self.peek() {
            None | Some('\n') => "the end of the line".into(),
            Some(' ') => "a space".into(),
            Some('\t') => "a tab".into(),
            Some(char::REPLACEMENT_CHARACTER) => NOT_UTF8.into(),
            Some(c) if c.is_ascii_graphic() => format!("`{c}`"),
            // Its number tells a Cyrillic Х from the X that it looks like.
            Some(c) => format!("`{}` (U+{:04X})", printable(&c.to_string()), u32::from(c)),
        };
        self.error(format!("expected {what}, found {found}"))
    }
}
