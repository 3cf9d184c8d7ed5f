//! Rows as people type them, and how to tell one from a heading or a click.

use crate::text::{Cursor, ParseError, is_space};

pub const MINE: u8 = b'X';
pub const SAFE: u8 = b'.';

/// The squares that a character stands for, if any.
fn squares(c: char) -> &'static [u8] {
    match c {
        '.' => b".",
        'X' | 'x' => b"X",
        '…' => b"...",
        _ => b"",
    }
}

fn is_square(c: char) -> bool {
    !squares(c).is_empty()
}

pub fn count_squares(line: &str) -> usize {
    line.chars().map(|c| squares(c).len()).sum()
}

/// Whether the line is nothing but `.` and `X`.
pub fn is_clean(line: &[u8]) -> bool {
    // Unlike `all`, a fold never stops early, so the compiler can test many bytes at once.
    line.iter()
        .fold(true, |clean, &byte| clean & (byte == SAFE || byte == MINE))
}

/// Whether the line was meant as a click, well written or not.
pub fn is_click(line: &str) -> bool {
    let digits = line.chars().filter(char::is_ascii_digit).count();
    digits > 0 && digits >= count_squares(line)
}

/// Whether the line is words, and too far from a row to be a mistyped one.
pub fn is_heading(line: &str) -> bool {
    let letters = || line.chars().filter(|c| c.is_alphabetic());
    let mut different: Vec<char> = letters().flat_map(char::to_lowercase).collect();
    different.sort_unstable();
    different.dedup();
    // An X is a square here and no letter, or a row of mines with two slips would pass.
    let other_letters = letters().filter(|&c| !is_square(c)).count();
    different.len() >= 3 && other_letters > count_squares(line)
}

/// Whether a line of words also holds a row this wide, as `Input: X..` does. Squares that stand
/// apart from the words may be a mistyped row, so more than half of one counts too.
pub fn holds_row(line: &str, columns: usize) -> bool {
    let mut cursor = Cursor::new(line, 1);
    let mut is_after_word = false;
    while cursor.peek().is_some() {
        let run = cursor.take_while(|c| is_square(c) || is_space(c));
        let word = cursor.take_while(|c| !is_square(c) && !is_space(c));
        let touches_before = is_after_word && !run.starts_with(is_space);
        let touches_after = word.starts_with(char::is_alphanumeric) && !run.ends_with(is_space);
        let is_row = match (touches_before, touches_after) {
            // This is the `x` of `Example`, or the dot of `DATA41.txt`.
            (true, true) if count_squares(run) == 1 => false,
            (false, false) => 2 * count_squares(run) > columns,
            // The word may have lent it an `x` or a full stop.
            _ => run
                .split(is_space)
                .chain([run])
                .any(|part| count_squares(part) == columns),
        };
        if is_row {
            return true;
        }
        is_after_word = word.ends_with(char::is_alphanumeric);
    }
    false
}

/// Whether the line is a row of the problem's board form, or holds a list of such rows.
pub fn is_board_form(line: &str) -> bool {
    let fits = |c: char| "MEB12345678".contains(c) || !c.is_alphanumeric() && !is_square(c);
    let is_row = |text: &str| text.contains(['M', 'E']) && text.chars().all(fits);
    let mut lists = line.split(['[', '{']).skip(1);
    is_row(line) || lists.any(|list| list.split([']', '}']).next().is_some_and(is_row))
}

/// The row in nothing but `.` and `X`.
pub fn clean(mut cursor: Cursor) -> Result<Vec<u8>, ParseError> {
    let mut row = Vec::with_capacity(cursor.rest().len());
    read_squares(&mut cursor, usize::MAX, &mut row);
    if cursor.at_line_end() {
        Ok(row)
    } else {
        Err(cursor.expected("`.` or `X`"))
    }
}

/// The place after the first `count` squares, or after all if there are fewer.
pub fn after(mut cursor: Cursor, count: usize) -> Cursor {
    read_squares(&mut cursor, count, &mut Vec::new());
    cursor
}

fn read_squares(cursor: &mut Cursor, max_squares: usize, row: &mut Vec<u8>) {
    cursor.skip_spaces();
    while let Some(c) =
        cursor.take_if(|c| is_square(c) && row.len() + squares(c).len() <= max_squares)
    {
        row.extend(squares(c));
        cursor.skip_spaces();
    }
}
