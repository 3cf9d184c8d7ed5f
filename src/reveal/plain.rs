//! The plain notation: one row a line, then the click on the last line.

use super::game::Builder;
use super::letters::{A_SQUARE, is_letter, is_squares};
use super::notation::Notation;
use crate::text::{Cursor, ParseError, is_space};

/// Whether the first word is mostly squares, or the first line is two numbers.
pub fn starts_with_row(cursor: Cursor) -> bool {
    let line = cursor.rest_of_line();
    let word = line.split(is_space).next().unwrap_or_default();
    let is_mostly_squares = !word.is_empty() && 2 * word.matches(is_letter).count() >= word.len();
    is_two_numbers(cursor) || (is_mostly_squares && !line.contains('('))
}

/// Refuses a row above its click, which would be lost in a text of other cases.
pub fn refuse_any(mut cursor: Cursor) -> Result<(), ParseError> {
    let mut is_row = false;
    while cursor.peek().is_some() {
        let start = cursor;
        let line = cursor.take_while(|c| c != '\n');
        // The rows may stand in a comment.
        cursor.take_while(|c| is_space(c) || "\n/*#>".contains(c));
        if is_two_numbers(cursor) && line.rsplit(is_space).next().is_some_and(is_squares) {
            return Err(start.error("a case in plain rows must stand alone, with no other text"));
        }
        // Digits alone may number an example, unless they stand below a row.
        is_row = line.chars().all(|c| is_letter(c) || is_space(c))
            && (is_row || line.contains(char::is_alphabetic));
        if is_row {
            refuse_click_of_list(cursor)?;
        }
    }
    Ok(())
}

pub fn answer(mut cursor: Cursor) -> Result<String, ParseError> {
    if is_two_numbers(cursor) {
        return Err(cursor.error(
            "two numbers could be a size or a row; leave a size out, and write a row without \
             spaces",
        ));
    }
    // Only on such a board can `1 1` be a row. Anywhere else it is a click.
    let first_row = cursor.rest_of_line();
    let word_lengths = first_row
        .split(is_space)
        .map(str::len)
        .filter(|&length| length > 0);
    let has_spaced_pairs = word_lengths.eq([1, 1]);

    let mut board = Builder::default();
    loop {
        read_row(&mut cursor, &mut board)?;
        cursor.skip_gap();
        if cursor.peek().is_none() {
            return Err(cursor.expected("a click such as `0 0` on a line below the board"));
        }
        refuse_click_of_list(cursor)?;
        let is_last = cursor.rest_of_line().len() == cursor.rest().len();
        let is_click = if is_last {
            !cursor.rest().contains(['M', 'E', 'B'])
        } else {
            is_two_numbers(cursor) && !has_spaced_pairs
        };
        if is_click {
            break;
        }
    }

    let place = cursor;
    let mut game = board.finish().map_err(|error| error.at(place))?;
    let click = game.bounds().line(&mut cursor)?;
    game.click(click).map_err(|error| error.at(place))?;
    cursor.skip_gap();
    if cursor.peek().is_some() {
        return Err(cursor.expected("nothing after the click, since plain rows hold one case"));
    }
    Ok(Notation::Plain.write(&game))
}

fn read_row(cursor: &mut Cursor, board: &mut Builder) -> Result<(), ParseError> {
    let start = *cursor;
    while !cursor.at_line_end() {
        let place = *cursor;
        let letter = cursor
            .take_if(is_letter)
            .ok_or_else(|| place.expected(A_SQUARE))?;
        board.push(letter).map_err(|error| error.at(place))?;
        cursor.skip_spaces();
    }
    board.end_row().map_err(|error| error.at(start))
}

/// Refuses a line such as `click = [0, 0]` or `(0, 0)`, which is how a list takes its click.
fn refuse_click_of_list(cursor: Cursor) -> Result<(), ParseError> {
    if is_pair_in_brackets(cursor) || starts_with_click_label(cursor) {
        return Err(cursor.error("plain rows take their click as two numbers alone, as in `0 0`"));
    }
    Ok(())
}

fn is_pair_in_brackets(mut cursor: Cursor) -> bool {
    if cursor.take_if(|c| "[({".contains(c)).is_none() {
        return false;
    }
    let is_around_numbers = |c| is_space(c) || "])}".contains(c);
    let inside = cursor.rest_of_line().trim_matches(is_around_numbers);
    is_two_numbers(Cursor::new(inside, 1))
}

fn starts_with_click_label(cursor: Cursor) -> bool {
    const LABEL: &str = "click";
    let Some((word, rest)) = cursor.rest().split_at_checked(LABEL.len()) else {
        return false;
    };
    word.eq_ignore_ascii_case(LABEL) && rest.trim_start_matches(is_space).starts_with([':', '='])
}

fn is_two_numbers(mut cursor: Cursor) -> bool {
    let first = cursor.digits();
    cursor.take_while(|c| is_space(c) || c == ',');
    !first.is_empty() && !cursor.digits().is_empty() && cursor.at_line_end()
}
