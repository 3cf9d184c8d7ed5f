//! The two list notations: `["EE", "EM"]` and `[["E","E"],["E","M"]]`.

use super::{Builder, Game, blame, labels, read_square};
use crate::text::{Cursor, ParseError, is_space};

#[derive(Clone, Copy)]
enum Notation {
    RowStrings,
    Nested,
}

/// One line for each case.
pub fn answer(mut cursor: Cursor) -> Result<String, ParseError> {
    let mut answers = String::new();
    while cursor.peek().is_some() {
        labels::skip_before_board(&mut cursor);
        let (mut game, notation) = read_board(&mut cursor)?;
        skip_comma(&mut cursor);
        labels::skip_before_click(&mut cursor);
        play_click(&mut cursor, &mut game)?;
        write_board(&mut answers, &game, notation);
        skip_comma(&mut cursor);
        labels::skip_commentary(&mut cursor);
    }
    Ok(answers)
}

fn read_board(cursor: &mut Cursor) -> Result<(Game, Notation), ParseError> {
    let mut inside = *cursor;
    if !inside.eat('[') {
        return Err(cursor.expected(r#"a board such as `["EE", "EM"]`"#));
    }
    inside.skip_gap();
    let notation = match inside.peek() {
        Some('[') => Notation::Nested,
        Some('0'..='9') => return Err(cursor.error("expected a board, found a click")),
        _ => Notation::RowStrings,
    };
    let mut game = Builder::default();
    read_list(cursor, |cursor| {
        let start = *cursor;
        match notation {
            Notation::RowStrings => read_string(cursor, &mut game, notation)?,
            Notation::Nested => read_list(cursor, |it| read_string(it, &mut game, notation))?,
        }
        game.end_row().map_err(blame(start))
    })?;
    Ok((game.finish().map_err(blame(*cursor))?, notation))
}

/// Reads `[item, item]`, with one item or more.
fn read_list(
    cursor: &mut Cursor,
    mut read_item: impl FnMut(&mut Cursor) -> Result<(), ParseError>,
) -> Result<(), ParseError> {
    if !cursor.eat('[') {
        return Err(cursor.expected("`[`"));
    }
    cursor.skip_gap();
    loop {
        read_item(cursor)?;
        let has_comma = skip_comma(cursor);
        if cursor.eat(']') {
            return Ok(());
        }
        if !has_comma {
            return Err(cursor.expected("`,` or `]`"));
        }
    }
}

/// Reads a row, or one square of a nested list. Either quote may be of any kind, or missing.
fn read_string(
    cursor: &mut Cursor,
    game: &mut Builder,
    notation: Notation,
) -> Result<(), ParseError> {
    let is_quote = |c| matches!(c, '"' | '\'' | '“' | '”' | '„' | '‘' | '’' | '‚');
    let ends_string = |c| is_quote(c) || is_space(c) || matches!(c, ',' | ']' | '\n');
    cursor.take_if(is_quote);
    cursor.skip_gap();
    read_square(cursor, game)?;
    while !cursor.peek().is_none_or(ends_string) {
        match notation {
            Notation::RowStrings => read_square(cursor, game)?,
            Notation::Nested => {
                return Err(cursor.expected("one square to a string in nested lists"));
            }
        }
    }
    cursor.skip_gap();
    cursor.take_if(is_quote);
    Ok(())
}

fn play_click(cursor: &mut Cursor, game: &mut Game) -> Result<(), ParseError> {
    let place = *cursor;
    let close = match cursor.take_if(|c| c == '[' || c == '(') {
        Some('[') => ']',
        Some(_) => ')',
        None => return Err(cursor.expected("a click such as `[0,0]` or `(0, 0)`")),
    };
    let click = game.bounds().pair(cursor, Cursor::skip_gap)?;
    skip_comma(cursor);
    if !cursor.eat(close) {
        return Err(cursor.expected(&format!("`{close}` after the row and the column")));
    }
    game.click(click).map_err(blame(place))
}

/// Skips a gap with at most one comma in it. Returns whether it had one.
fn skip_comma(cursor: &mut Cursor) -> bool {
    cursor.skip_gap();
    let has_comma = cursor.eat(',');
    cursor.skip_gap();
    has_comma
}

/// Spaced as the problem's pages space each notation, so that the texts can be compared.
fn write_board(out: &mut String, game: &Game, notation: Notation) {
    let (open, between_squares, between_rows, close) = match notation {
        Notation::RowStrings => (r#"[""#, "", r#"", ""#, r#""]"#),
        Notation::Nested => (r#"[[""#, r#"",""#, r#""],[""#, r#""]]"#),
    };
    let mut before = open;
    for row in game.rows() {
        for letter in row.chars() {
            out.push_str(before);
            out.push(letter);
            before = between_squares;
        }
        before = between_rows;
    }
    out.push_str(close);
    out.push('\n');
}
