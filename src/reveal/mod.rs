//! The board form of the problem: an `M`/`E` board and a click in, the board after it out.

mod game;
mod labels;
mod lists;
mod plain;

use std::io::Read;
use std::iter;

use crate::text::{Cursor, Limits, Lines, MIB, ParseError};
use game::{A_SQUARE, Builder, EXPLODED, is_square};
pub use game::{Game, GameError};

/// The text is held whole, and a list may be all on one line.
const LIMITS: Limits = Limits { line: 64 * MIB, input: 64 * MIB };

/// Answers the board form of the problem (LeetCode 529) in the notation of the question.
///
/// The input is a board of `M` (hidden mine), `E` (hidden and empty), `B` and `1` to `8` (already
/// revealed), then a click counted from 0. The board may be row strings, nested lists or plain
/// rows. The list notations take many cases in a row, also as pasted from the problem page, and
/// give a line for each.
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
/// The first fault in any case, such as a ragged board or a click on a revealed square; a side
/// above [`Board::MAX_SIDE`](crate::Board::MAX_SIDE); an input above 64 MiB; or a failed read.
pub fn reveal(input: impl Read) -> Result<String, ParseError> {
    let text = read_text(input)?;
    let mut cursor = Cursor::new(&text, 1);
    cursor.skip_gap();
    if cursor.peek().is_none() {
        return Err(cursor.error("expected a board of `M` and `E`, found the end of the input"));
    }
    if labels::starts_case(cursor) || cursor.rest_of_line().contains(['[', '{']) {
        lists::answer(cursor)
    } else {
        plain::answer(cursor)
    }
}

/// The lines joined by LF, each at its own number, with nothing blank after the last.
fn read_text(input: impl Read) -> Result<String, ParseError> {
    let mut lines = Lines::decoded(input, LIMITS);
    let (mut text, mut number) = (String::new(), 1);
    while lines.advance().map_err(|fault| ParseError::from_fault(&lines, fault))? {
        text.extend(iter::repeat_n('\n', lines.number() - number));
        text.push_str(Cursor::on_line(&lines)?.rest());
        number = lines.number();
    }
    Ok(text)
}

/// Reads one square onto the end of a row.
fn read_square(cursor: &mut Cursor, board: &mut Builder) -> Result<(), ParseError> {
    let place = *cursor;
    let letter = cursor.take_if(|c| is_square(c) || c == EXPLODED.into());
    board.push(letter.ok_or_else(|| place.expected(A_SQUARE))?).map_err(blame(place))
}

/// Turns a game's refusal into an error at this place in the text.
fn blame(place: Cursor) -> impl Fn(GameError) -> ParseError {
    move |error| place.error(error.0)
}
