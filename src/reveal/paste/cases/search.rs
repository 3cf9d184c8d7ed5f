//! Finds a board's click. The text must tie the pair to the board in one of four ways:
//!
//! 1. It follows the board directly: `["EE", "EM"], new int[] {0, 1}`. A pair that starts a table's
//!    next row does not, since it is the click of that row.
//! 2. It is labelled as the click: `click = [0, 1]`.
//! 3. It is passed with the board's name: `solve(b, [0, 1])`, or `pos = [0, 1]; solve(b, pos)`.
//! 4. It turns the board into the next one: `b = [...]; want = [...]; check([0, 1])`.
//!
//! Comments aside, no search goes past the second board after its own, so the time stays linear.

use super::changes;
use super::click::Click;
use super::entries::{BoardEntry, Entries, Entry};
use super::labels::Label;
use super::named_pairs::NamedPairs;
use crate::reveal::paste::complaint::Complaint;
use crate::reveal::paste::items::{ListedBoard, Pair};
use crate::reveal::paste::tokens::Token;

/// The click of the board that `entries` has just given. It is an error if that click is broken.
pub fn click_of<'a>(
    entry: &BoardEntry,
    entries: &Entries<'a>,
    text: &str,
) -> Result<Option<Click<'a>>, Complaint> {
    let Some(board) = entry.whole() else {
        return Ok(None);
    };
    match stated_click(entry, board, entries.after(entry), text)? {
        Some(click) => Ok(Some(click)),
        None => Ok(proven_click(board, entries.after(entry), text)),
    }
}

/// The first three ways.
fn stated_click<'a>(
    entry: &BoardEntry,
    board: &ListedBoard,
    mut ahead: Entries<'a>,
    text: &str,
) -> Result<Option<Click<'a>>, Complaint> {
    let mut named_pairs = NamedPairs::default();
    let mut expected: Option<BoardEntry> = None;
    let mut is_first_value = true;
    let mut is_past_label = false;
    while let Some(next) = ahead.next() {
        match next {
            Entry::Pair(pair) => {
                let follows_directly =
                    is_first_value && pair.is_direct_click() && !pair.starts_next_row;
                if follows_directly || (!is_past_label && pair.is_labelled_click()) {
                    let click = Click::new(&pair, pair.first.offset)?;
                    let is_in_doubt =
                        expected.is_some_and(|expected| could_take(&expected, click.pair, text));
                    return Ok((!is_in_doubt).then_some(click));
                }
                named_pairs.add(pair)?;
                is_first_value = false;
            }
            Entry::Board(next) if expected.is_none() && is_expected_board(&next, board) => {
                expected = Some(next);
                is_first_value = false;
                is_past_label = false;
            }
            Entry::Board(_) => break,
            // Code takes some of the rows, as in `["EE", "EM"][::-1]`.
            Entry::Token(token) if token.offset == entry.found.end && token.text == "[" => break,
            Entry::Token(token) if entry.name == Some(token.text) => {
                changes::refuse_sure_change(&token, &ahead, true)?;
                return passed_click(&token, ahead, &named_pairs);
            }
            Entry::Token(token) => {
                is_past_label |= matches!(Label::of(&token), Some(Label::Input | Label::Output));
                // Code that uses a pair's name may change the pair.
                named_pairs.remove(token.text);
            }
        }
    }
    Ok(None)
}

/// Whether it is given a name, and is labelled as an output or may be this board after a click.
fn is_expected_board(next: &BoardEntry, board: &ListedBoard) -> bool {
    let may_be_result = next
        .whole()
        .is_some_and(|next| next.may_be_result_of(board));
    next.name.is_some() && (next.label == Some(Label::Output) || may_be_result)
}

/// Whether the click may be meant for the expected board, which stands nearer to it.
fn could_take(expected: &BoardEntry, click: Pair, text: &str) -> bool {
    let can_be_clicked = |board: &ListedBoard| board.after_click(click, text).is_ok();
    expected.label != Some(Label::Output) && expected.whole().is_some_and(can_be_clicked)
}

/// The third way. `ahead` has just given the board's name.
fn passed_click<'a>(
    name: &Token,
    mut ahead: Entries<'a>,
    named_pairs: &NamedPairs<'a>,
) -> Result<Option<Click<'a>>, Complaint> {
    let is_name = |argument: Token| argument.offset == name.offset;
    while let Some(next) = ahead.next() {
        match next {
            Entry::Pair(pair) if pair.passed_with.is_some_and(is_name) => {
                return Click::new(&pair, pair.first.offset).map(Some);
            }
            Entry::Token(token) => {
                if let Some(pair) = named_pairs.get(token.text)
                    && ahead.name_passed_with().is_some_and(is_name)
                {
                    return Click::new(pair, token.offset).map(Some);
                }
            }
            _ => break,
        }
    }
    Ok(None)
}

/// The fourth way. Only the two pairs on either side of the next board are tried, since each try
/// takes as long as the board is large.
fn proven_click<'a>(board: &ListedBoard, mut ahead: Entries<'a>, text: &str) -> Option<Click<'a>> {
    let mut pair_before = None;
    let next_board = loop {
        match ahead.next()? {
            Entry::Board(next) => break next,
            Entry::Pair(pair) if !pair.is_prose => pair_before = Some(pair),
            _ => {}
        }
    };
    let result = next_board
        .whole()
        .filter(|next| next.may_be_result_of(board))?;
    let pair_after = match ahead.find(|next| !matches!(next, Entry::Token(_))) {
        // Two lists of letters before a pair may be two rows.
        Some(Entry::Pair(pair)) if !pair.is_prose && !board.is_list_of_letters() => Some(pair),
        _ => None,
    };

    let pairs = pair_before.into_iter().chain(pair_after);
    let mut clicks = pairs.filter_map(|pair| Click::new(&pair, pair.first.offset).ok());
    clicks.find(|click| {
        let after = board.after_click(click.pair, text);
        after.is_ok_and(|after| result.is_same_as(&after))
    })
}
