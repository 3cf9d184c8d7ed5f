//! A click is a pair in brackets. One without them is never answered, and below a case it is refused,
//! since it would be lost without a word.

use super::case::Case;
use super::entries::Entries;
use super::labels::Label;
use crate::reveal::paste::complaint::Complaint;
use crate::reveal::paste::tokens::{Kind, Token, Tokens};

const NO_BRACKETS: &str = "this may be a click without brackets: \
                           write each case as a whole board, with one `click = [0, 0]` below it";

/// Refuses `solve(board, 0, 1)` and `click = 0, 1`. `entries` has just given the token.
pub fn refuse_any(token: &Token, entries: &Entries, case: &Case) -> Result<(), Complaint> {
    let place_of_click = if case.name == Some(token.text) {
        entries.next_argument()
    } else if Label::of(token) == Some(Label::Click) {
        value_of_label(entries.tokens_ahead())
    } else {
        None
    };
    match place_of_click.and_then(two_numbers) {
        Some(offset) => Err(Complaint::new(offset, NO_BRACKETS)),
        None => Ok(()),
    }
}

/// The tokens after the `:` or the `=` that these start with.
fn value_of_label(mut tokens: Tokens) -> Option<Tokens> {
    let mark = after_marks(&mut tokens)?;
    matches!(mark.kind, Kind::Colon | Kind::Equals).then_some(tokens)
}

/// The offset of the two numbers that the tokens start with, if they do.
fn two_numbers(mut tokens: Tokens) -> Option<usize> {
    let row = after_marks(&mut tokens).filter(Token::is_number)?;
    tokens.next_if(|token| token.kind == Kind::Comma);
    let column = tokens.next().filter(Token::is_number)?;
    (!column.starts_line).then_some(row.offset)
}

/// The next token that is no mark, such as a star of `**Click:**`.
fn after_marks<'a>(tokens: &mut Tokens<'a>) -> Option<Token<'a>> {
    tokens.find(|token| token.kind != Kind::Mark)
}
