//! The board form of the problem: an `M`/`E` board and a click in, the board after it out.

mod game;
pub mod letters;
pub mod notation;
mod paste;
mod plain;

use std::io::Read;
use std::iter;

use crate::text::{Cursor, Limits, Lines, MIB, ParseError, is_space};
pub use game::{Game, GameError};

/// The text is held whole, and a list may be all on one line.
const LIMITS: Limits = Limits {
    line: 64 * MIB,
    input: 64 * MIB,
};

/// Answers the board form of the problem (LeetCode 529) in the notation of the question.
///
/// A case is a board of `M` (hidden mine), `E` (hidden and empty), `B` and `1` to `8` (already
/// revealed), followed by a click counted from 0. The board may be row strings, nested lists or
/// plain rows. Cases in the list notations are found wherever they stand, as in a pasted page or a
/// test's source, and get a line each.
///
/// It never guesses, and runs no code. The text must tie each click to its board, as the line
/// `click = [0, 0]` below the board does.
///
/// ```
/// use dwite_minesweeper::reveal;
///
/// let question = r#"board = ["EEE", "EEM"], click = (0, 0)"#;
/// assert_eq!(reveal(question.as_bytes())?, "[\"B1E\", \"B1M\"]\n");
///
/// assert_eq!(reveal("B1E\nB1M\n1 2\n".as_bytes())?, "B1E\nB1X\n");
/// # Ok::<(), dwite_minesweeper::ParseError>(())
/// ```
///
/// # Errors
///
/// A broken board; a board with no click, or a click with no board; a text with no case; a side
/// above [`Board::MAX_SIDE`](crate::Board::MAX_SIDE); an input above 64 MiB; or a failed read.
pub fn reveal(input: impl Read) -> Result<String, ParseError> {
    let text = read_text(input)?;
    let start = start_of(&text);
    let result = if is_plain(start) {
        plain::answer(start)
    } else {
        plain::refuse_any(start).and_then(|()| paste::answer(&text))
    };
    if result.is_err() && !has_lists(start) && text.lines().any(is_contest_row) {
        return Err(start.error(
            "this is the contest's input, of `.` and `X`: run `minesweeper` without `reveal`",
        ));
    }
    result
}

/// Whether the input is one good case in plain rows, and nothing else.
#[allow(dead_code, reason = "the command asks, but the library does not")]
pub fn is_plain_case(input: impl Read) -> bool {
    read_text(input).is_ok_and(|text| {
        let start = start_of(&text);
        is_plain(start) && plain::answer(start).is_ok()
    })
}

fn start_of(text: &str) -> Cursor<'_> {
    let mut start = Cursor::new(text, 1);
    start.skip_gap();
    start
}

fn is_plain(start: Cursor) -> bool {
    !has_lists(start) && plain::starts_with_row(start)
}

fn has_lists(start: Cursor) -> bool {
    start.rest().contains(['[', '{'])
}

fn is_contest_row(line: &str) -> bool {
    line.contains(['.', '…']) && line.chars().all(|c| ".Xx…".contains(c) || is_space(c))
}

/// The lines joined by LF, each at its own number, with nothing blank after the last.
fn read_text(input: impl Read) -> Result<String, ParseError> {
    let mut lines = Lines::decoded(input, LIMITS);
    let mut text = String::new();
    let mut number = 1;
    while lines
        .advance()
        .map_err(|error| ParseError::unreadable(&lines, error))?
    {
        text.extend(iter::repeat_n('\n', lines.number() - number));
        ParseError::refuse_nul(&lines)?;
        // A comment in an old code page must not stop a good case.
        text.push_str(&String::from_utf8_lossy(lines.bytes()));
        number = lines.number();
    }
    Ok(text)
}
