//! Boards in the two list notations, `["EE", "EM"]` and `[["E","E"],["E","M"]]`.

use super::filler::{skip_comma, skip_end_comment, skip_filler};
use super::game::{Builder, Game, GameError};
use super::letters::{A_SQUARE, is_letter};
use super::notation::Notation;
use crate::text::{Cursor, ParseError};

pub const OPENERS: [char; 2] = ['[', '{'];
pub const CLOSERS: [char; 2] = [']', '}'];

/// As typed, as a word processor curls them, and as HTML escapes them.
pub const QUOTES: [&str; 13] = [
    "\"", "'", "`", "“", "”", "„", "‘", "’", "‚", "&quot;", "&apos;", "&#34;", "&#39;",
];

/// What a programming language may put around a row, as in `vec!['E']` or `"EE".toCharArray()`.
const BEFORE_ROW: [&str; 8] = [
    "vec!",
    "[]byte(",
    "[]byte",
    "[]rune",
    "new char[]",
    "new[]",
    "vector<char>",
    "list(",
];
const AFTER_ROW: [&str; 3] = [")", ".toCharArray()", ".to_vec()"];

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
        skip_end_comment(&mut inside);
        inside.eat_any(&BEFORE_ROW);
        skip_filler(&mut inside);
        let is_nested = inside.rest().starts_with(OPENERS) && !inside.rest().starts_with("[]");
        let notation = if is_nested {
            Notation::Nested
        } else {
            Notation::RowStrings
        };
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
        skip_end_comment(&mut self.end);
        loop {
            item(self)?;
            let has_comma = skip_comma(&mut self.end);
            skip_end_comment(&mut self.end);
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
            _ => self.string()?,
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
        let wrong_letters = self
            .end
            .rest()
            .chars()
            .take(2)
            .take_while(|c| c.is_alphanumeric())
            .count();
        if letters.is_empty() || wrong_letters > 1 {
            return Err(Fault::Expected(self.end, A_SQUARE));
        }
        if self.notation == Notation::Nested && letters.len() > 1 {
            place.take_if(is_letter);
            return Err(Fault::Expected(
                place,
                "one square to a string in nested lists",
            ));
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
