//! Finds the boards and the pairs among the tokens, by this grammar:
//!
//! ```text
//! board   = list of row
//! row     = string                 "EEM"
//!         | "(" string ")"         list("EEM")
//!         | list of square         ['E', 'E', 'M']
//! pair    = OPEN number [","] number [","] CLOSE
//!
//! list of X = OPEN item {"," item} [","] CLOSE,  where  item = {code} X {code}
//! ```
//!
//! Brackets may be round, square or curly, and must match. `code` is any word that is not quoted
//! and not squares, or a mark that joins such words: `vec!`, `new char`, `.toCharArray`.
//!
//! Each opening bracket is tried as a pair, a board, a list of pairs and a broken board, in that
//! order. If it is none, it is a token like any other, and what it holds is looked at next. No try
//! goes more than two brackets deep, so each token is read only a few times.

mod board;
mod pair;
mod wreck;

use super::complaint::Complaint;
use super::tokens::{Bracket, Filler, Kind, Token, Tokens};
pub use board::ListedBoard;
pub use pair::{MAX_TYPE_TOKENS, Pair};
use wreck::Wreck;

/// A look at this many tokens rules out most of the brackets that start nothing.
const QUICK_LOOK_TOKENS: usize = 12;

pub enum Item<'a> {
    Board(Found),
    Pair(Pair),
    /// A bracket and a number that do not go on as a pair does.
    BrokenPair(Complaint),
    Token(Token<'a>),
}

/// A board, whole or broken.
pub struct Found {
    /// The offset just after it.
    pub end: usize,
    pub starts_line: bool,
    /// Whether it stands as the first or the last row of a larger list would.
    pub is_placed_as_row: bool,
    pub content: Result<ListedBoard, Wreck>,
}

pub struct Items<'a> {
    tokens: Tokens<'a>,
    /// The kind of the last token before the item, other than code.
    previous: Option<Kind>,
    is_after_code: bool,
    /// The loose squares up to this offset have been looked at.
    loose_squares_end: usize,
}

impl<'a> Items<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            tokens: Tokens::new(text),
            previous: None,
            is_after_code: false,
            loose_squares_end: 0,
        }
    }

    /// Runs a reader from here, and moves on only if it succeeds.
    fn attempt<T, E>(
        &mut self,
        read: impl FnOnce(&mut Tokens<'a>) -> Result<T, E>,
    ) -> Result<T, E> {
        let mut ahead = self.tokens.clone();
        let result = read(&mut ahead)?;
        self.tokens = ahead;
        Ok(result)
    }

    fn found(&self, start: Token, content: Result<ListedBoard, Wreck>) -> Item<'a> {
        Item::Board(Found {
            end: self.tokens.offset(),
            starts_line: start.starts_line,
            is_placed_as_row: self.is_placed_as_row(start),
            content,
        })
    }

    fn is_placed_as_row(&self, start: Token) -> bool {
        let Kind::Open(bracket) = start.kind else {
            return false;
        };
        // A type touches its list, unlike the last word of `if letter in ('M', 'E')`.
        if self.is_after_code && start.filler == Filler::Spacing && bracket != Bracket::Curly {
            return false;
        }
        let mut ahead = self.tokens.clone();
        ahead.next_if(|token| token.kind == Kind::Comma);
        let is_last = ahead
            .next()
            .is_some_and(|token| token.kind == Kind::Close(bracket));
        match self.previous {
            Some(Kind::Comma | Kind::Close(_) | Kind::Mark) => is_last,
            previous => previous == Some(start.kind) && !is_last,
        }
    }

    /// Whether two more brackets open before one closes. No board does that, and this is quicker to
    /// see than each try is to fail.
    fn goes_too_deep(&self) -> bool {
        let kinds = self
            .tokens
            .clone()
            .take(QUICK_LOOK_TOKENS)
            .map(|token| token.kind);
        let unclosed = kinds.take_while(|kind| !matches!(kind, Kind::Close(_)));
        unclosed
            .filter(|kind| matches!(kind, Kind::Open(_)))
            .nth(1)
            .is_some()
    }

    fn after_opener(&mut self, opener: Token<'a>) -> Item<'a> {
        if self.goes_too_deep() {
            return Item::Token(opener);
        }
        let broken_pair = match self.attempt(|tokens| pair::read(opener, tokens)) {
            Ok(pair) => return Item::Pair(pair),
            Err(complaint) => complaint,
        };
        let fault = match self.attempt(|tokens| board::read(opener, tokens)) {
            Ok(board) => return self.found(opener, Ok(board)),
            Err(fault) => fault,
        };
        if self.attempt(pair::skip_list).is_ok() {
            return Item::Token(opener);
        }
        if let Ok(wreck) = self.attempt(|tokens| wreck::read(opener, tokens, fault).ok_or(())) {
            return self.found(opener, Err(wreck));
        }
        broken_pair.map_or(Item::Token(opener), Item::BrokenPair)
    }

    /// Squares outside any board are what is left of one, if they touch a bracket.
    fn after_loose_square(&mut self, first: Token<'a>) -> Item<'a> {
        let mut ahead = self.tokens.clone();
        let wreck = wreck::read_loose(first, &mut ahead, self.previous);
        self.loose_squares_end = ahead.offset();
        match wreck {
            Some(wreck) => {
                self.tokens = ahead;
                self.found(first, Err(wreck))
            }
            None => Item::Token(first),
        }
    }
}

impl<'a> Iterator for Items<'a> {
    type Item = Item<'a>;

    fn next(&mut self) -> Option<Item<'a>> {
        let token = self.tokens.next()?;
        let item = match token.kind {
            Kind::Open(_) => self.after_opener(token),
            _ if token.offset >= self.loose_squares_end && token.is_squares() => {
                self.after_loose_square(token)
            }
            _ => Item::Token(token),
        };
        match (&item, token.kind) {
            (Item::Board(_) | Item::Pair(_), Kind::Open(bracket)) => {
                self.previous = Some(Kind::Close(bracket))
            }
            _ if token.is_code() => {}
            (_, kind) => self.previous = Some(kind),
        }
        self.is_after_code = token.is_code();
        Some(item)
    }
}
