//! What is wrong with an input, and where.

use std::error::Error;
use std::{fmt, io};

use unicode_width::UnicodeWidthStr;

use super::{Lines, ReadError, is_space, printable};

/// How many columns of a long line are shown, to fit in 80, and how many before the place.
const MAX_SHOWN_COLUMNS: usize = 64;
const MAX_COLUMNS_BEFORE: usize = 40;

/// Why an input was refused, and at which place.
///
/// It displays as one line; [`report`](ParseError::report) adds the input's line and a caret.
/// Neither holds a control character from the input. If the reader itself failed, its
/// [`io::Error`] is the [`source`](Error::source); no other error has one.
///
/// ```
/// use dwite_minesweeper::Puzzle;
///
/// let error = "...\n.*.\n1 1\n".parse::<Puzzle>().unwrap_err();
/// assert_eq!((error.line(), error.column()), (2, 2));
/// assert_eq!(error.to_string(), "line 2, column 2: expected `.` or `X`, found `*`");
/// ```
#[derive(Debug)]
pub struct ParseError(Box<Details>);

#[derive(Debug)]
struct Details {
    message: String,
    line: usize,
    column: usize,
    /// What is shown of the line, on either side of the place.
    before: String,
    after: String,
    wrong_size: bool,
    source: Option<io::Error>,
}

impl ParseError {
    /// An error between two parts of a line.
    pub(super) fn new(line: usize, before: &str, after: &str, message: String) -> Self {
        let (mut shown_before, is_cut_before) = excerpt(before.chars().rev(), MAX_COLUMNS_BEFORE);
        shown_before.reverse();
        let shown_before = shown_before.concat();
        let (shown_after, is_cut_after) = excerpt(
            after.chars(),
            MAX_SHOWN_COLUMNS.saturating_sub(shown_before.width()),
        );
        let mark = |is_cut| if is_cut { "(…)" } else { "" };
        Self(Box::new(Details {
            message,
            line,
            column: before.chars().count() + 1,
            before: format!("{}{shown_before}", mark(is_cut_before)),
            after: format!("{}{}", shown_after.concat(), mark(is_cut_after)),
            wrong_size: false,
            source: None,
        }))
    }

    /// An error at a byte of the current line, which need not be UTF-8.
    pub(crate) fn in_line(lines: &Lines, offset: usize, message: impl Into<String>) -> Self {
        let (before, after) = lines.bytes().split_at(offset);
        let before = String::from_utf8_lossy(before);
        let after = String::from_utf8_lossy(after);
        Self::new(lines.number(), &before, &after, message.into())
    }

    /// Refuses a current line that is in a wider encoding than UTF-8, or is no text.
    pub(crate) fn refuse_nul(lines: &Lines) -> Result<(), Self> {
        let message = "found a NUL byte, as in UTF-16 without a byte-order mark or in UTF-32; \
                       save the file as UTF-8";
        match memchr::memchr(0, lines.bytes()) {
            Some(offset) => Err(Self::in_line(lines, offset, message)),
            None => Ok(()),
        }
    }

    /// An error at the place where reading stopped.
    pub(crate) fn unreadable(lines: &Lines, cause: ReadError) -> Self {
        let offset = match cause {
            ReadError::LongLine { limit } => limit,
            ReadError::TextAfterCtrlZ => 0,
            ReadError::LongInput { .. } | ReadError::Io(_) => lines.bytes().len(),
        };
        let mut error = Self::in_line(lines, offset, cause.to_string());
        if let ReadError::Io(source) = cause {
            error.0.source = Some(source);
        }
        error
    }

    /// Marks this as an error that only the contest's size causes.
    pub(crate) fn of_size(mut self) -> Self {
        self.0.wrong_size = true;
        self
    }

    /// The line of the fault, from 1.
    pub fn line(&self) -> usize {
        self.0.line
    }

    /// The place in that line, in characters from 1.
    pub fn column(&self) -> usize {
        self.0.column
    }

    /// Whether the fault is a number of rows, columns or clicks other than the contest's, where
    /// [`Size::Any`](crate::Size::Any) would have read on.
    pub fn is_wrong_size(&self) -> bool {
        self.0.wrong_size
    }

    /// The error as a compiler would print it, for an input called `name`. The wording may change.
    ///
    /// ```
    /// # let error = "...\n.*.\n1 1\n".parse::<dwite_minesweeper::Puzzle>().unwrap_err();
    /// assert_eq!(error.report("a.in"), "\
    /// a.in:2:2: expected `.` or `X`, found `*`
    ///  2 | .*.
    ///    |  ^");
    /// ```
    pub fn report(&self, name: &str) -> String {
        let Details {
            message,
            line,
            column,
            before,
            after,
            ..
        } = &*self.0;
        let excerpt = format!(" {line} | {before}{after}");
        let gutter = " ".repeat(line.to_string().len());
        let indent = " ".repeat(before.width());
        let name = printable(name);
        let excerpt = excerpt.trim_end();
        format!("{name}:{line}:{column}: {message}\n{excerpt}\n {gutter} | {indent}^")
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "line {}, column {}: {}",
            self.0.line, self.0.column, self.0.message
        )
    }
}

impl Error for ParseError {
    fn source(&self) -> Option<&(dyn Error + 'static)> {
        self.0.source.as_ref().map(|error| error as _)
    }
}

/// As many of the characters as fit, each as it is shown, and whether any were left out.
fn excerpt(chars: impl Iterator<Item = char>, room: usize) -> (Vec<String>, bool) {
    let mut pieces = Vec::new();
    let mut width = 0;
    for c in chars {
        let piece = if is_space(c) {
            " ".into()
        } else {
            printable(&c.to_string())
        };
        width += piece.width().max(1);
        if width > room {
            return (pieces, true);
        }
        pieces.push(piece);
    }
    (pieces, false)
}
