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
    after_marks(&mut tokens).filter(Token::sets_off)?;
    Some(tokens)
}

/// Where the tokens start, if they start as `0, 1`, `0 1` or `row=0, column=1` does.
fn two_numbers(mut tokens: Tokens) -> Option<usize> {
    let row = after_marks(&mut tokens)?;
    if !is_number_argument(row, &mut tokens) {
        return None;
    }
    tokens.next_if(|token| token.kind == Kind::Comma);
    let column = tokens.next().filter(|column| !column.starts_line)?;
    is_number_argument(column, &mut tokens).then_some(row.offset)
}

/// Whether the argument with this first token is a number, which may have a keyword before it.
fn is_number_argument(first: Token, tokens: &mut Tokens) -> bool {
    let is_keyword = first.is_name() && tokens.next_if(|next| next.sets_off()).is_some();
    let value = if is_keyword {
        tokens.next()
    } else {
        Some(first)
    };
    value.is_some_and(|value| value.is_number())
}

/// The next token that is no mark, such as a star of `**Click:**`.
fn after_marks<'a>(tokens: &mut Tokens<'a>) -> Option<Token<'a>> {
    tokens.find(|token| token.kind != Kind::Mark)
}
