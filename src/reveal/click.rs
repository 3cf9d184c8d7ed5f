//! The click that goes with a board in a list notation: two numbers in brackets.

use super::filler::{skip_comma, skip_filler};
use super::game::Game;
use crate::text::{Cursor, ParseError};

pub const A_CLICK: &str = "a click such as `[0,0]` or `(0, 0)` after the board";

/// Reads a click, and makes it.
pub fn play(cursor: &mut Cursor, game: &mut Game) -> Result<(), ParseError> {
    let place = *cursor;
    let closer = open_click(cursor).ok_or_else(|| place.expected(A_CLICK))?;
    let click = game.bounds().pair(cursor, skip_filler)?;
    skip_comma(cursor);
    if !cursor.eat(closer) {
        return Err(cursor.expected(&format!("`{closer}` after the row and the column")));
    }
    game.click(click).map_err(|error| error.at(place))
}

/// The place after the two numbers in brackets that start here, if they do.
pub fn after_pair(mut cursor: Cursor) -> Option<Cursor> {
    let closer = open_click(&mut cursor)?;
    for _ in 0..2 {
        skip_filler(&mut cursor);
        cursor.eat_any(&["-", "+"]);
        if cursor.digits().is_empty() {
            return None;
        }
        skip_comma(&mut cursor);
    }
    cursor.eat(closer).then_some(cursor)
}

/// Steps over a click's opening bracket, and returns the one that must close it.
fn open_click(cursor: &mut Cursor) -> Option<char> {
    let pairs = [('[', ']'), ('{', '}'), ('(', ')')];
    pairs
        .into_iter()
        .find(|&(opener, _)| cursor.eat(opener))
        .map(|(_, closer)| closer)
}
