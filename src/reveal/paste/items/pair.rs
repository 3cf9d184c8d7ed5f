//! Two numbers in brackets, which may be a click.

use crate::engine::Square;
use crate::reveal::Game;
use crate::reveal::paste::complaint::{Complaint, Reason};
use crate::reveal::paste::tokens::{Bracket, Kind, Token, Tokens};
use crate::text::{Axis, Cursor};

/// No type's name takes more tokens than this, as in `std::vector` or `new int`.
pub const MAX_TYPE_TOKENS: usize = 6;

#[derive(Clone, Copy)]
pub struct Pair {
    pub offset: usize,
    row_offset: usize,
    column_offset: usize,
}

impl Pair {
    /// Makes this click, which stands in this text.
    pub fn play(self, mut game: Game, text: &str) -> Result<Game, Complaint> {
        let bounds = game.bounds();
        let index = |offset, axis| {
            let index = bounds.index(&mut Cursor::at(text, offset), axis);
            index.ok_or_else(|| Reason::OffTheBoard(bounds, axis).at(offset))
        };
        let click = Square::new(
            index(self.row_offset, Axis::Row)?,
            index(self.column_offset, Axis::Column)?,
        );
        game.click(click)
            .map_err(|error| Reason::Refused(error).at(self.offset))?;
        Ok(game)
    }

    /// The digits of its row and of its column, in this text.
    pub fn numbers(self, text: &str) -> [Option<&str>; 2] {
        [self.row_offset, self.column_offset]
            .map(|offset| text[offset..].split(|c: char| !c.is_ascii_digit()).next())
    }
}

/// What an opening bracket starts.
pub enum Reading {
    Pair(Pair),
    /// It begins as a pair does, and then goes wrong: `[0, 1, 2]`.
    Broken(Complaint),
    NoPair,
}

/// Reads on from an opening bracket.
pub fn read(opener: Token, tokens: &mut Tokens) -> Reading {
    let Kind::Open(bracket) = opener.kind else {
        return Reading::NoPair;
    };
    let Some(row_offset) = number(tokens.next(), tokens) else {
        return Reading::NoPair;
    };
    let (next, has_comma) = after_comma(tokens);
    let Some(column_offset) = number(next, tokens) else {
        // One number in brackets is an index or a footnote.
        if !has_comma && next.is_some_and(|token| token.kind == Kind::Close(bracket)) {
            return Reading::NoPair;
        }
        return Reading::Broken(expected(next, tokens, "the click's column number"));
    };
    let (next, _) = after_comma(tokens);
    if next.is_none_or(|token| token.kind != Kind::Close(bracket)) {
        let what = match bracket {
            Bracket::Round => "`)` after the row and the column",
            Bracket::Square => "`]` after the row and the column",
            Bracket::Curly => "`}` after the row and the column",
        };
        return Reading::Broken(expected(next, tokens, what));
    }
    Reading::Pair(Pair {
        offset: opener.offset,
        row_offset,
        column_offset,
    })
}

/// Whether this bracket starts a pair. If so, this steps over the rest of it.
pub fn skip(opener: Token, tokens: &mut Tokens) -> bool {
    matches!(read(opener, tokens), Reading::Pair(_))
}

/// Whether a list of pairs comes next, such as a table of directions. If so, this steps over it.
/// Its pairs all have the same brackets, which the arguments of `f(empty(2, 3), [0, 1])` do not.
pub fn skip_list(tokens: &mut Tokens) -> bool {
    let mut ahead = tokens.clone();
    let Some(opener) = skip_after_type(&mut ahead) else {
        return false;
    };
    let mut is_list = false;
    while ahead.next().is_some_and(|token| token.kind == Kind::Comma)
        && skip_after_type(&mut ahead) == Some(opener)
    {
        is_list = true;
        *tokens = ahead.clone();
    }
    is_list
}

/// Steps over a pair, and perhaps the name of its type before it. Gives the pair's opening bracket.
pub fn skip_after_type(tokens: &mut Tokens) -> Option<Kind> {
    let opener = tokens
        .take(MAX_TYPE_TOKENS + 1)
        .find(|token| !token.is_code() && !token.is_in_remark)?;
    skip(opener, tokens).then_some(opener.kind)
}

/// Where the number starts that has this first token. In quotes, a digit is a square.
fn number(first: Option<Token>, tokens: &mut Tokens) -> Option<usize> {
    let first = first?;
    let digits = if first.text == "-" {
        tokens.next()?
    } else {
        first
    };
    (digits.is_number() && !digits.is_quoted()).then_some(first.offset)
}

/// The next token after at most one comma, and whether there was one.
fn after_comma<'a>(tokens: &mut Tokens<'a>) -> (Option<Token<'a>>, bool) {
    match tokens.next() {
        Some(token) if token.kind == Kind::Comma => (tokens.next(), true),
        other => (other, false),
    }
}

fn expected(found: Option<Token>, tokens: &Tokens, what: &'static str) -> Complaint {
    Complaint::expected(found.map_or(tokens.offset(), |token| token.offset), what)
}
