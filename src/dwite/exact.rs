//! The one spelling of a line that a judge's test file may have.

use encoding_rs::Encoding;

use super::row;
use crate::text::{Cursor, Lines, ParseError};

/// Checks the spelling of the current line. What it says is the reader's business.
pub fn check_line(lines: &Lines) -> Result<(), ParseError> {
    let bytes = lines.bytes();
    let fault = |offset, message| Err(ParseError::in_line(lines, offset, message));
    if Encoding::for_bom(bytes).is_some() {
        return fault(0, "expected plain ASCII, found a byte-order mark");
    }
    if bytes.is_empty() {
        return fault(0, "expected no blank lines");
    }
    if !row::is_clean(bytes) {
        let mut cursor = Cursor::on_line(lines)?;
        if !row::is_click(cursor.rest()) {
            cursor.take_while(|c| c == '.' || c == 'X');
            return Err(cursor.expected("`.` or `X`"));
        }
        check_click(cursor)?;
    }
    match lines.ending() {
        Some(b'\n') => Ok(()),
        Some(_) => fault(bytes.len(), "expected LF to end the line, found CR"),
        None => fault(
            bytes.len(),
            "expected LF to end the line, found the end of the input",
        ),
    }
}

fn check_click(mut cursor: Cursor) -> Result<(), ParseError> {
    check_number(&mut cursor)?;
    if !cursor.eat(' ') {
        return Err(cursor.expected("one space"));
    }
    check_number(&mut cursor)?;
    if cursor.at_line_end() {
        Ok(())
    } else {
        Err(cursor.expected("the end of the line"))
    }
}

fn check_number(cursor: &mut Cursor) -> Result<(), ParseError> {
    let start = *cursor;
    match cursor.digits().as_bytes() {
        [] => Err(start.expected("a number")),
        [b'0', _, ..] => Err(start.error("expected a number without leading zeros")),
        _ => Ok(()),
    }
}
