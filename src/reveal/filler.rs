//! *Filler* is what only lays a text out: spacing, comment marks at the start of a line, the
//! escapes of a string in source code, and HTML's tags.

use crate::text::Cursor;

pub fn skip_filler(cursor: &mut Cursor) {
    loop {
        cursor.skip_spaces();
        if cursor.eat('\n') {
            cursor.skip_spaces();
            while cursor.eat_any(&["//!", "/", "*", "#", ">", "--"]) {
                cursor.skip_spaces();
            }
        } else if !cursor.eat_any(&["\\n", "\\r", "\\t", "\\", "&nbsp;", "\u{3000}"])
            && !skip_tag(cursor)
        {
            return;
        }
    }
}

fn skip_tag(cursor: &mut Cursor) -> bool {
    let mut ahead = *cursor;
    if !ahead.eat('<')
        || ahead
            .take_if(|c| c == '/' || c.is_ascii_lowercase())
            .is_none()
    {
        return false;
    }
    ahead.take_while(|c| !"<>[]{}\n".contains(c));
    let is_tag = ahead.eat('>');
    if is_tag {
        *cursor = ahead;
    }
    is_tag
}

/// The place of whatever follows, or this place if nothing does.
pub fn next_item(cursor: Cursor) -> Cursor {
    let mut ahead = cursor;
    skip_comma(&mut ahead);
    if ahead.peek().is_some() {
        ahead
    } else {
        cursor
    }
}

/// Skips filler with at most one comma in it. Returns whether it had one.
pub fn skip_comma(cursor: &mut Cursor) -> bool {
    skip_filler(cursor);
    let has_comma = cursor.eat(',');
    skip_filler(cursor);
    has_comma
}

/// Skips filler, and a comment that ends a line. One that may hold part of a board is not skipped.
pub fn skip_end_comment(cursor: &mut Cursor) {
    skip_filler(cursor);
    let mut ahead = *cursor;
    if ahead.eat_any(&["//", "# "]) {
        ahead.take_while(|c| !"[]{}\"'\n".contains(c));
        if ahead.at_line_end() {
            *cursor = ahead;
            skip_filler(cursor);
        }
    }
}
