//! Reading text, saying where it is wrong, and quoting it safely. Nothing here knows of mines.

mod cursor;
mod error;
mod grid;
mod limits;
mod lines;

use std::io::Read;

use encoding_rs_io::DecodeReaderBytesBuilder;

pub use cursor::Cursor;
pub use error::ParseError;
pub use grid::{Axis, Bounds, past_side_limit, ragged_row};
pub use limits::{Limits, MIB, ReadError};
pub use lines::Lines;

/// Drops a byte-order mark, and turns the UTF-16 that one announces into UTF-8.
fn decoded(input: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new()
        .utf8_passthru(true)
        .strip_bom(true)
        .build(input)
}

/// A space, a tab, or one of the no-break spaces that web pages and word processors put in.
pub fn is_space(c: char) -> bool {
    matches!(c, ' ' | '\t' | '\u{a0}' | '\u{2007}' | '\u{202f}')
}

/// The text with every character that a terminal would obey or hide written as an escape.
pub fn printable(text: &str) -> String {
    let mut safe = String::new();
    let mut is_in_word = false;
    for c in text.chars() {
        let is_part_of_letter = is_in_word && belongs_to_a_letter(c);
        match c {
            _ if is_part_of_letter => safe.push(c),
            '\\' | '\'' | '"' => safe.push(c),
            '\0' => safe.extend(c.escape_unicode()),
            _ => safe.extend(c.escape_debug()),
        }
        is_in_word = is_part_of_letter || c.is_alphabetic();
    }
    safe
}

/// Whether it is an accent or a vowel sign, which is drawn on the letter before it. Rust escapes
/// such a mark by itself, but not after a letter in a string.
fn belongs_to_a_letter(c: char) -> bool {
    !c.is_ascii() && format!("a{c}").escape_debug().count() == 2
}

/// A number with commas between its thousands, as a limit is stated.
pub fn with_commas(number: usize) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", with_commas(number / 1000), number % 1000),
    }
}
