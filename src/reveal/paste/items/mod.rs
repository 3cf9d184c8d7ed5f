//! Finds the boards and the pairs among the tokens, by this grammar:
//!
//! ```text
//! board   = list of row
//! row     = string                 "EEM"
//!         | list of square         ['E', 'E', 'M']
//!         | "(" item of row ")"    list("EEM"), Vec::from(['E', 'E', 'M'])
//! pair    = OPEN number [","] number [","] CLOSE
//!
//! list of X = OPEN item of X {"," item of X} [","] CLOSE
//! item of X = {code} X {code}
//! ```
//!
//! Brackets may be round, square or curly, and must match. `code` is any word that is not quoted
//! and not squares, or a mark that joins such words: `vec!`, `new char`, `.toCharArray`.
//!
//! At each opening bracket, this tries to read a pair, a board, a list of pairs and a broken board,
//! in that order. The bracket of `f(["EM"], [0, 0])` starts none of them, so it is passed on as a
//! token, and the search goes on inside it. No try goes more than a few brackets deep, so each token
//! is read only a few times.

mod board;
mod listed_board;
mod pair;
mod wreck;

use super::complaint::Complaint;
use super::tokens::{Bracket, Kind, Token, Tokens};
use board::MAX_CALLS_AROUND_ROW;
pub use listed_board::ListedBoard;
use pair::Reading;
pub use pair::{MAX_TYPE_TOKENS, Pair};

const IN_NO_LIST: &str =
    r#"these squares are in no list of rows: write a board as in `["EE", "EM"]`"#;

/// A look at this many tokens rules out most of the brackets that start nothing.
const QUICK_LOOK_TOKENS: usize = 12;

pub enum Item<'a> {
    Board(Found<'a>),
    /// An opening bracket and the pair that it starts, or why it does not go on as a pair does.
    Pair(Token<'a>, Result<Pair, Complaint>),
    Token(Token<'a>),
}

impl<'a> Item<'a> {
    pub fn first_token(&self) -> &Token<'a> {
        match self {
            Self::Board(found) => &found.first,
            Self::Pair(first, _) | Self::Token(first) => first,
        }
    }
}

/// A board, whole or broken.
pub struct Found<'a> {
    pub first: Token<'a>,
    /// The offset just after its end.
    pub end: usize,
    /// The kind of the last token of its statement before it that is not code.
    pub previous: Option<Kind>,
    /// The board, or the first thing that is wrong with it.
    pub content: Result<ListedBoard, Complaint>,
}

/// The items from some place on. A copy of this serves to look ahead.
#[derive(Clone)]
pub struct Items<'a> {
    tokens: Tokens<'a>,
    /// The kind of this statement's last token that was not code. In `[vec![`, the first `[`.
    previous: Option<Kind>,
    /// Squares that are in no list are looked at a run at a time, and the last run ended here.
    loose_squares_end: usize,
}

impl<'a> Items<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            tokens: Tokens::new(text),
            previous: None,
            loose_squares_end: 0,
        }
    }

    pub fn tokens_ahead(&self) -> Tokens<'a> {
        self.tokens.clone()
    }

    fn found(&self, first: Token<'a>, content: Result<ListedBoard, Complaint>) -> Item<'a> {
        Item::Board(Found {
            first,
            end: self.tokens.offset(),
            previous: self.previous,
            content,
        })
    }

    /// Whether more brackets open, before one closes, than a row and the calls around it take. This
    /// is quicker to see than each try is to fail.
    fn goes_too_deep(&self) -> bool {
        let mut brackets = 0;
        let mut is_among_squares = false;
        for token in self.tokens.clone().take(QUICK_LOOK_TOKENS) {
            match token.kind {
                Kind::Open(_) if is_among_squares || brackets > MAX_CALLS_AROUND_ROW => {
                    return true;
                }
                Kind::Open(bracket) => {
                    brackets += 1;
                    // Only a round bracket may be a call around the row, and not the row itself.
                    is_among_squares = bracket != Bracket::Round;
                }
                Kind::Word if brackets > 0 && token.is_squares() => is_among_squares = true,
                Kind::Close(_) => break,
                _ => {}
            }
        }
        false
    }

    fn after_opener(&mut self, opener: Token<'a>) -> Item<'a> {
        if self.goes_too_deep() {
            return Item::Token(opener);
        }
        let mut after_pair = self.tokens.clone();
        let otherwise = match pair::read(opener, &mut after_pair) {
            Reading::Pair(pair) => {
                self.tokens = after_pair;
                return Item::Pair(opener, Ok(pair));
            }
            Reading::Broken(fault) => Item::Pair(opener, Err(fault)),
            Reading::NoPair => Item::Token(opener),
        };
        let fault = match board::read(opener, &mut self.tokens) {
            Ok(board) => return self.found(opener, Ok(board)),
            Err(fault) => fault,
        };
        if pair::skip_list(&mut self.tokens) {
            return Item::Token(opener);
        }
        let mut after_wreck = self.tokens.clone();
        if wreck::skip(opener, &mut after_wreck) {
            self.tokens = after_wreck;
            return self.found(opener, Err(fault));
        }
        otherwise
    }

    /// Squares outside any board are what is left of one, if they touch a bracket.
    fn after_loose_square(&mut self, first: Token<'a>) -> Item<'a> {
        let mut ahead = self.tokens.clone();
        let is_wreck = wreck::skip_loose(first, &mut ahead, self.previous);
        self.loose_squares_end = ahead.offset();
        if !is_wreck {
            return Item::Token(first);
        }
        self.tokens = ahead;
        self.found(first, Err(Complaint::new(first.offset, IN_NO_LIST)))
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
            (Item::Board(_) | Item::Pair(_, Ok(_)), Kind::Open(bracket)) => {
                self.previous = Some(Kind::Close(bracket))
            }
            _ if token.is_code() => {}
            _ if token.ends_statement() => self.previous = None,
            (_, kind) => self.previous = Some(kind),
        }
        Some(item)
    }
}
