//! The board form of the problem: an `M`/`E` board and a click in, the board after it out.

mod cases;
mod click;
mod filler;
mod game;
mod labels;
pub mod letters;
mod lists;
pub mod notation;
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
/// The first fault in any case, such as a ragged board or a missing click; a text with no case; a
/// side above [`Board::MAX_SIDE`](crate::Board::MAX_SIDE); an input above 64 MiB; or a failed read.
pub fn reveal(input: impl Read) -> Result<String, ParseError> {
    let text = read_text(input)?;
    let mut cursor = Cursor::new(&text, 1);
    cursor.skip_gap();
    answer(cursor).map_err(|error| {
        let is_contest_row = |line: &str| {
            line.contains(['.', '…']) && line.chars().all(|c| ".Xx…".contains(c) || is_space(c))
        };
        if text.contains(lists::OPENERS) || !text.lines().any(is_contest_row) {
            return error;
        }
        cursor.error(
            "this is the contest's input, of `.` and `X`: run `minesweeper` without `reveal`",
        )
    })
}

fn answer(cursor: Cursor) -> Result<String, ParseError> {
    if !cursor.rest().contains(lists::OPENERS) && plain::starts_with_row(cursor) {
        return plain::answer(cursor);
    }
    let answers = cases::answer(cursor)?;
    plain::refuse_any(cursor)?;
    if answers.is_empty() {
        return Err(cursor.error(
            r#"found no case: expected a board and a click, such as `["EE", "EM"] (0, 0)`"#,
        ));
    }
    Ok(answers)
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
        text.push_str(Cursor::on_line(&lines)?.rest());
        number = lines.number();
    }
    Ok(text)
}
