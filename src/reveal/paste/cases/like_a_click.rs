//! What shows that a spare board was meant as a case, whose click is not written as it must be.

use super::case::Case;
use super::entries::{BoardEntry, Entries, Entry};
use crate::reveal::paste::items::ListedBoard;
use crate::reveal::paste::tokens::{Bracket, Kind, Token};

/// Whether the board that `entries` has just given seems to be a second case, to judge by the last one.
pub fn seems_second_case(board: &BoardEntry, entries: &Entries, last_case: &Case) -> bool {
    if last_case.is_copied_by(board) && has_any_pair_after(entries) {
        return true;
    }
    let click_name = last_case.click.name;
    click_name.is_some_and(|name| is_passed_with(name, board, entries))
}

/// As `has_pair_after`, but a pair in a sentence counts wherever it stands: `[1, 1] fails`.
fn has_any_pair_after(entries: &Entries) -> bool {
    let mut ahead = entries
        .ahead()
        .take_while(|entry| !matches!(entry, Entry::Board(_)));
    ahead.any(|entry| matches!(entry, Entry::Pair(pair) if pair.content.is_ok()))
}

/// Whether the board, itself or by its name, is passed with the click of this name: `f(b, click)`.
/// One other board, such as the expected one, may stand before the call.
fn is_passed_with(click_name: &str, board: &BoardEntry, entries: &Entries) -> bool {
    let Some(name) = board.name else {
        // A later argument may be the expected board, as in `check(b, ["1E", "EM"], click)`.
        let is_first_argument = board.found.previous == Some(Kind::Open(Bracket::Round));
        return is_first_argument && entries.passes_next(click_name);
    };
    let mut ahead = entries.after(board);
    let mut is_past_board = false;
    while let Some(entry) = ahead.next() {
        match entry {
            Entry::Token(token) if token.text == name && ahead.passes_next(click_name) => {
                return true;
            }
            Entry::Board(_) if is_past_board => break,
            Entry::Board(_) => is_past_board = true,
            _ => {}
        }
    }
    false
}

/// Whether a pair stands between the board that `entries` has just given and the next board. A pair
/// in a sentence counts only where the board's click would stand, on its line.
pub fn has_pair_after(entries: &Entries) -> bool {
    let mut is_on_boards_line = true;
    for entry in entries.ahead() {
        is_on_boards_line &= !entry.first_token().starts_line;
        match entry {
            Entry::Board(_) => break,
            Entry::Pair(pair) if pair.content.is_ok() => {
                let is_in_place = is_on_boards_line && pair.is_in_clicks_place();
                if is_in_place || !pair.is_prose {
                    return true;
                }
            }
            _ => {}
        }
    }
    false
}

/// Whether numbers stand there that may be a click without brackets, or what a slip has left of one:
/// `1 2`, `row = 1`, `[x, 2]`. One number after a word or a mark is none: `Example 2`, `n * 100`.
pub fn has_numbers_after(board: &BoardEntry, entries: &Entries) -> bool {
    let mut previous = None;
    let mut line_has_number = false;
    for entry in entries.ahead() {
        let first = *entry.first_token();
        let is_in_comment = first.comments > board.found.first.comments;
        line_has_number &= !first.starts_line;
        match entry {
            Entry::Board(next) => return next.whole().is_some_and(ListedBoard::is_nearly_pair),
            Entry::Pair(pair) if pair.content.is_err() && !is_in_comment => return true,
            Entry::Token(token) if is_number(&token) => {
                let is_like_click = if is_in_comment {
                    // Comments are full of numbers, but a slip can make one of a click: `#1, 2]`.
                    previous == Some(Kind::Comma)
                } else {
                    line_has_number || !matches!(previous, Some(Kind::Word | Kind::Mark))
                };
                if is_like_click {
                    return true;
                }
                line_has_number = true;
            }
            _ => {}
        }
        previous = Some(first.kind);
    }
    false
}

/// A slip may have put a letter into it. In quotes, a digit is a square.
fn is_number(token: &Token) -> bool {
    token.text.starts_with(|c: char| c.is_ascii_digit()) && !token.is_quoted()
}
