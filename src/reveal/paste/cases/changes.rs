//! No code is run, so a board is answered as it is written. Where code is seen to change it or its
//! click, or may well do so, the text is refused.

use super::case::Case;
use super::entries::{Entries, Entry};
use crate::reveal::letters::is_hidden;
use crate::reveal::paste::complaint::Complaint;
use crate::reveal::paste::tokens::{Bracket, Kind, Token};

const CHANGED: &str = "code changes the case here, and no code is run: \
                       write the board and the click as they are when the click is made";
const MAY_BE_CHANGED: &str = "code may change the board here, and no code is run: \
                              write the board as it is when the click is made, and leave this out";

/// Two indexes, a `=` and the start of a value take fewer tokens than this.
const MAX_ASSIGNMENT_TOKENS: usize = 20;

/// Refuses an assignment such as `board[1][2] = "M"`. `entries` has just given its first token.
///
/// A solution sets squares too, as in `board[r][c] = "X"`, but not by number, and it lays no mines.
pub fn refuse_sure_change(
    name: &Token,
    entries: &Entries,
    is_of_case: bool,
) -> Result<(), Complaint> {
    let is_number = |index: Token| index.is_number() || index.text == "-";
    let is_change = match assignment(name, entries) {
        Some((index, value)) if is_of_case => is_number(index) || value.text == "M",
        // The names of earlier cases are not kept, so any name counts that is given a square.
        Some((index, value)) => is_number(index) && value.is_sure_squares(),
        None => is_of_case && calls_method_with_squares(entries),
    };
    if is_change {
        return Err(Complaint::new(name.offset, CHANGED));
    }
    Ok(())
}

/// Refuses `board.reverse()` and `board = board[::-1]`. `entries` has just given the token.
pub fn refuse_likely_change(
    token: &Token,
    entries: &Entries,
    case: &Case,
) -> Result<(), Complaint> {
    if case.name == Some(token.text)
        && entries.is_at_start_of_statement()
        && (calls_method(entries) || assigns_to_itself(entries, case))
    {
        return Err(Complaint::new(token.offset, MAY_BE_CHANGED));
    }
    Ok(())
}

/// Whether the name goes on, with no space, as `.reverse()`, `[0].reverse()` or Ruby's `.reverse!` does.
fn calls_method(entries: &Entries) -> bool {
    let rest = entries.tokens_ahead().rest();
    let mut parts = rest.split(|c: char| c.is_whitespace() || c == '=' || c == ';');
    let after_dot = parts.next().and_then(|attached| attached.split_once('.'));
    after_dot.is_some_and(|(_, method)| method.contains(['(', '!']))
}

/// Whether the statement goes on with a `=` and a value that has the board's name in it. That is no
/// change in `board = solve(board, click)`, which makes the case's own click.
fn assigns_to_itself(entries: &Entries, case: &Case) -> bool {
    let mut ahead = entries.ahead();
    let mut is_in_value = false;
    while let Some(entry) = ahead.next() {
        let first = entry.first_token();
        if matches!(entry, Entry::Board(_)) || first.starts_line || first.ends_statement() {
            break;
        }
        if !is_in_value && first.kind == Kind::Word {
            // Only a part of the board is given a value, as in `board[r] = board[r] + "E"`.
            break;
        }
        if case.name == Some(first.text) {
            return !case.click.name.is_some_and(|name| ahead.passes_next(name));
        }
        is_in_value |= first.kind == Kind::Equals;
    }
    false
}

/// Whether the line goes on as `.append(["E", "M"])` or `.get(0).set(1, 'M')` does.
fn calls_method_with_squares(entries: &Entries) -> bool {
    let tokens = entries.tokens_ahead().take(MAX_ASSIGNMENT_TOKENS);
    let mut call = tokens.take_while(|token| !token.starts_line && token.kind != Kind::Equals);
    call.next().is_some_and(|dot| dot.text == ".")
        && call.any(|token| token.is_sure_squares() && token.text.contains(is_hidden))
}

/// The first tokens of the index and of the value, if the text goes on as `name[index]... = value`.
fn assignment<'a>(name: &Token, entries: &Entries<'a>) -> Option<(Token<'a>, Token<'a>)> {
    let tokens = entries.tokens_ahead();
    if !tokens.rest().starts_with('[') || !name.is_name() {
        return None;
    }
    let mut tokens = tokens.take(MAX_ASSIGNMENT_TOKENS).skip(1).peekable();
    let index = *tokens.peek()?;
    loop {
        tokens.find(|token| token.kind == Kind::Close(Bracket::Square))?;
        if tokens.peek()?.kind != Kind::Open(Bracket::Square) {
            break;
        }
    }
    tokens.next_if(|token| matches!(token.text, "+" | "-"));
    tokens.next_if(|token| token.kind == Kind::Equals)?;
    // `board[1][2] == "M"` is a comparison, and `int click[2] = {0, 1}` a declaration.
    let value = tokens.next()?;
    let is_assignment = !matches!(value.kind, Kind::Equals | Kind::Open(Bracket::Curly));
    is_assignment.then_some((index, value))
}
