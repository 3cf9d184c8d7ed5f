//! The two list notations, `["EE", "EM"]` and `[["E","E"],["E","M"]]`, and the click that goes
//! with them.

use super::game::{A_SQUARE, Builder, Game, GameError, is_letter};
use crate::text::{Cursor, ParseError};

pub const OPENERS: [char; 2] = ['[', '{'];
pub const CLOSERS: [char; 2] = [']', '}'];

pub const A_CLICK: &str = "a click such as `[0,0]` or `(0, 0)` after the board";

/// As typed, as a word processor curls them, and as HTML escapes them.
pub const QUOTES: [&str; 13] =
    ["\"", "'", "`", "“", "”", "„", "‘", "’", "‚", "&quot;", "&apos;", "&#34;", "&#39;"];

/// What a programming language may put around a row, as in `vec!['E']` or `"EE".toCharArray()`.
const BEFORE_ROW: [&str; 8] =
    ["vec!", "[]byte(", "[]byte", "[]rune", "new char[]", "new[]", "vector<char>", "list("];
const AFTER_ROW: [&str; 3] = [")", ".toCharArray()", ".to_vec()"];

#[derive(Clone, Copy, PartialEq)]
pub enum Notation {
    RowStrings,
    Nested,
}

/// Why a list is no board. Most lists in a text are none, and a `ParseError` takes a pass over the
/// text to find its line, so that is put off until it is known to be needed.
#[derive(Clone)]
pub enum Fault<'a> {
    Expected(Cursor<'a>, &'static str),
    Refused(Cursor<'a>, GameError),
}

impl From<Fault<'_>> for ParseError {
    fn from(fault: Fault) -> Self {
        match fault {
            Fault::Expected(place, what) => place.expected(what),
            Fault::Refused(place, error) => error.at(place),
        }
    }
}

/// A list read as a board, as far as that went.
pub struct List<'a> {
    pub notation: Notation,
    /// The first thing that keeps it from being played.
    pub fault: Option<Fault<'a>>,
    /// After the last bracket, or where reading stopped.
    pub end: Cursor<'a>,
    pub is_closed: bool,
    /// The letters of all its strings, and how many strings there are.
    pub letters: String,
    strings: usize,
    board: Builder,
}

impl<'a> List<'a> {
    /// Reads from an opening bracket.
    pub fn read(start: Cursor<'a>) -> Self {
        let mut inside = start;
        inside.take_if(|_| true);
        skip_remark(&mut inside);
        inside.eat_any(&BEFORE_ROW);
        skip_filler(&mut inside);
        let is_nested = inside.rest().starts_with(OPENERS) && !inside.rest().starts_with("[]");
        let notation = if is_nested { Notation::Nested } else { Notation::RowStrings };
        let mut list = Self {
            notation,
            fault: None,
            end: start,
            is_closed: false,
            letters: String::new(),
            strings: 0,
            board: Builder::default(),
        };
        match list.items(Self::row) {
            Ok(()) => list.is_closed = true,
            Err(fault) => list.fault = list.fault.or(Some(fault)),
        }
        list
    }

    /// Whether it is like `["E", "M"]`, which is a column as a board but may be a row of another.
    pub fn is_single_letters(&self) -> bool {
        self.notation == Notation::RowStrings && self.letters.len() == self.strings
    }

    pub fn into_game(self) -> Result<Game, ParseError> {
        match self.fault {
            Some(fault) => Err(fault.into()),
            None => self.board.finish().map_err(|error| error.at(self.end)),
        }
    }

    /// Reads `[item, item]`, with one item or more.
    fn items(&mut self, item: fn(&mut Self) -> Result<(), Fault<'a>>) -> Result<(), Fault<'a>> {
        let (closer, expected) = match self.end.take_if(|c| OPENERS.contains(&c)) {
            Some('[') => (']', "`,` or `]`"),
            Some(_) => ('}', "`,` or `}`"),
            None => return Err(Fault::Expected(self.end, "`[`")),
        };
        skip_remark(&mut self.end);
        loop {
            item(self)?;
            let has_comma = skip_comma(&mut self.end);
            skip_remark(&mut self.end);
            if self.end.eat(closer) {
                return Ok(());
            }
            if !has_comma {
                return Err(Fault::Expected(self.end, expected));
            }
        }
    }

    fn row(&mut self) -> Result<(), Fault<'a>> {
        let start = self.end;
        self.end.eat_any(&BEFORE_ROW);
        skip_filler(&mut self.end);
        match self.notation {
            Notation::Nested => self.items(Self::string)?,
            Notation::RowStrings => self.string()?,
        }
        self.end.eat_any(&AFTER_ROW);
        if let Err(error) = self.board.end_row() {
            self.fault.get_or_insert(Fault::Refused(start, error));
        }
        Ok(())
    }

    /// Reads a row, or one square of a nested list. Either quote may be of any kind, or missing.
    fn string(&mut self) -> Result<(), Fault<'a>> {
        // Rust writes a byte as `b'E'`.
        self.end.eat_any(&["b'"]);
        self.end.eat_any(&QUOTES);
        skip_filler(&mut self.end);
        let mut place = self.end;
        let letters = self.end.take_while(is_letter);
        // One wrong letter is a slip in a board. More of them are a word, such as `EMPTY`.
        let wrong_letters =
            self.end.rest().chars().take(2).take_while(|c| c.is_alphanumeric()).count();
        if letters.is_empty() || wrong_letters > 1 {
            return Err(Fault::Expected(self.end, A_SQUARE));
        }
        if self.notation == Notation::Nested && letters.len() > 1 {
            place.take_if(is_letter);
            return Err(Fault::Expected(place, "one square to a string in nested lists"));
        }
        for letter in letters.chars() {
            if let Err(error) = self.board.push(letter) {
                self.fault.get_or_insert(Fault::Refused(place, error));
            }
            place.eat(letter);
        }
        self.letters.push_str(letters);
        self.strings += 1;
        if wrong_letters > 0 {
            return Err(Fault::Expected(self.end, A_SQUARE));
        }
        skip_filler(&mut self.end);
        self.end.eat_any(&QUOTES);
        Ok(())
    }
}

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
    pairs.into_iter().find(|&(opener, _)| cursor.eat(opener)).map(|(_, closer)| closer)
}

/// The place of whatever follows, or this place if nothing does.
pub fn next_item(cursor: Cursor) -> Cursor {
    let mut ahead = cursor;
    skip_comma(&mut ahead);
    if ahead.peek().is_some() { ahead } else { cursor }
}

/// Skips filler with at most one comma in it. Returns whether it had one.
pub fn skip_comma(cursor: &mut Cursor) -> bool {
    skip_filler(cursor);
    let has_comma = cursor.eat(',');
    skip_filler(cursor);
    has_comma
}

/// Skips filler, and a comment that ends a line. One that may hold part of a board is not skipped.
fn skip_remark(cursor: &mut Cursor) {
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

/// Skips what only lays a text out: spacing, comment marks at the start of a line, the escapes of
/// a string in source code, and HTML's tags.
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
    if !ahead.eat('<') || ahead.take_if(|c| c == '/' || c.is_ascii_lowercase()).is_none() {
        return false;
    }
    ahead.take_while(|c| !"<>[]{}\n".contains(c));
    let is_tag = ahead.eat('>');
    if is_tag {
        *cursor = ahead;
    }
    is_tag
}

/// Spaced as the problem's pages space each notation, so that the texts can be compared.
pub fn write(out: &mut String, game: &Game, notation: Notation) {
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

/// A case as LeetCode's test box takes it.
#[cfg(feature = "cli")]
pub fn nested_case(game: &Game, click: crate::engine::Square) -> String {
    let mut text = String::new();
    write(&mut text, game, Notation::Nested);
    text + &format!("[{},{}]\n", click.row(), click.column())
}
