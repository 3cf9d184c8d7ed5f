//! The words around a case on the problem page. Their case and punctuation vary from copy to copy.

use crate::text::Cursor;

const BEFORE_BOARD: [&str; 3] = ["example", "input", "board"];
const COMMENTARY: [&str; 3] = ["output", "expected", "explanation"];

pub fn starts_case(mut cursor: Cursor) -> bool {
    skip_label(&mut cursor, &BEFORE_BOARD)
}

pub fn skip_before_board(cursor: &mut Cursor) {
    for label in BEFORE_BOARD {
        skip_label(cursor, &[label]);
    }
}

pub fn skip_before_click(cursor: &mut Cursor) {
    skip_label(cursor, &["click"]);
}

/// Skips an example's output and explanation, if they come next, up to the next case.
pub fn skip_commentary(cursor: &mut Cursor) {
    let mut ahead = *cursor;
    if !skip_label(&mut ahead, &COMMENTARY) {
        return;
    }
    loop {
        cursor.take_while(char::is_alphabetic);
        let starts_line = cursor.take_while(|c| !c.is_alphabetic()).contains('\n');
        if cursor.peek().is_none() || is_heading(*cursor, starts_line) {
            return;
        }
    }
}

/// Whether this is an `Example` or an `Input` that heads a case, and not a word in a sentence.
fn is_heading(mut cursor: Cursor, starts_line: bool) -> bool {
    let start = cursor.rest();
    if !skip_label(&mut cursor, &["example", "input"]) {
        return false;
    }
    let label = &start[..start.len() - cursor.rest().len()];
    let goes_on_as_prose = cursor.peek().is_some_and(char::is_lowercase);
    if starts_line && label.starts_with('E') && !goes_on_as_prose {
        return true;
    }
    let stands_out = starts_line || label.starts_with(['E', 'I']);
    let has_board = starts_case(cursor) || {
        let has_bracket = cursor.eat('[');
        has_bracket && cursor.digits().is_empty()
    };
    // Any two signs will do, so that a case with a broken board is refused and not passed over.
    [stands_out, label.contains(':'), has_board].into_iter().filter(|&sign| sign).count() >= 2
}

/// Skips one of the words, with its number, its `:` or `=`, and the gap after it.
fn skip_label(cursor: &mut Cursor, words: &[&str]) -> bool {
    let mut ahead = *cursor;
    let word = ahead.take_while(char::is_alphabetic);
    if !words.iter().any(|label| word.eq_ignore_ascii_case(label)) {
        return false;
    }
    ahead.skip_spaces();
    if word.eq_ignore_ascii_case("example") {
        ahead.digits();
    }
    ahead.skip_gap();
    ahead.take_if(|c| c == ':' || c == '=');
    ahead.skip_gap();
    *cursor = ahead;
    true
}
