//! A board is read whole or not at all. A stray bracket, or code that builds the rows, can leave a
//! piece that looks like a board. The bracket around it tells the two apart: if that also holds what
//! may be more of the board, it must be closed and hold the click, as in `(["X"], ["M"], [0, 0])`.

use super::brackets::{Brackets, Span};
use super::section::Section;
use crate::reveal::paste::complaint::Complaint;
use crate::reveal::paste::items::ListedBoard;
use crate::reveal::paste::tokens::{Filler, Kind};

const NO_PARTNER: &str = "the board before the click is broken: this bracket has no partner";
const NO_ROWS: &str = "the board before the click is broken: this list cannot be read as rows";

/// Why the section's board is only a piece of one, if it is. `earlier` is the section before it,
/// unless that was a case or a case's answer.
///
/// | Kind of piece                     | Text before the click               | The piece      |
/// |-----------------------------------|-------------------------------------|----------------|
/// | a list that code repeats          | `b = ["EEEE"] * 3`                  | `["EEEE"]`     |
/// | a row before a stray bracket      | `b = ["E", "M"]]`                   | `["E", "M"]`   |
/// | a row in a list that is no board  | `b = [["E"] * n for _ in range(3)]` | `["E"]`        |
/// | the rows after a bracket too many | `b = ["EE", ["EM", "EE"]`           | `["EM", "EE"]` |
pub fn fault(
    section: &Section,
    earlier: Option<&Section>,
    brackets: &Brackets,
) -> Option<Complaint> {
    let board = section.board()?;
    // Code is full of lists of letters side by side, so a piece counts only if a pair follows it.
    let click = section.sequel.pairs.first()?.pair.offset;
    if section.sequel.gap.starts_with_factor() {
        return Some(Complaint::new(section.found.start, NO_ROWS));
    }
    if let Some(closer) = stray_closer(section, brackets).filter(|_| board.could_be_one_row()) {
        return Some(Complaint::new(closer, NO_PARTNER));
    }
    if let Some(fault) = fault_of_outer_list(section, click, brackets) {
        return Some(fault);
    }

    // The squares before it may be the rest of the board, if they or it could be one row.
    let is_item = !matches!(section.found.previous, None | Some(Kind::Equals));
    let follows_row =
        earlier.is_some_and(|before| before.board().is_none_or(ListedBoard::is_list_of_letters));
    let may_be_piece = board.could_be_one_row() || (is_item && follows_row);
    let squares = section.heading.squares_before.filter(|_| may_be_piece)?;
    let holds_board = |span: &&Span| span.end > section.found.start;
    let list = brackets.around(squares).find(holds_board)?;
    // Any other open bracket is a call that was cut off, or a `:(` in the prose.
    let is_next_item =
        is_item && earlier.is_some_and(|before| !before.sequel.gap.has(Kind::Equals));
    let must_close = is_next_item && list.bracket == board.bracket;
    list_fault(list, click, brackets.unclosed(list).filter(|_| must_close))
}

/// A lone list may be one row in brackets of its own kind, as in `[["E"] * n for _ in range(3)]`.
fn fault_of_outer_list(section: &Section, click: usize, brackets: &Brackets) -> Option<Complaint> {
    let is_item = matches!(section.found.previous, Some(Kind::Open(_) | Kind::Comma));
    let row = section
        .board()
        .filter(|board| board.is_lone_list() && is_item)?;
    let is_alike = |span: &&Span| span.bracket == row.bracket;
    // This steps out of any calls around the row, but no farther than the case.
    let mut spans = brackets.around(section.found.start);
    let list = spans
        .find(|span| is_alike(span) || span.end > click)
        .filter(is_alike)?;
    list_fault(list, click, brackets.unclosed(list))
}

fn list_fault(list: &Span, click: usize, unclosed: Option<&Span>) -> Option<Complaint> {
    if list.end < click {
        return Some(Complaint::new(list.start, NO_ROWS));
    }
    unclosed.map(|span| Complaint::new(span.start, NO_PARTNER))
}

/// This finds the last `]` of `["E"]]`, `["E"].to_vec()]` and `["E"], "E"]`, but no later `:)`.
fn stray_closer(section: &Section, brackets: &Brackets) -> Option<usize> {
    for token in &section.sequel.gap.near {
        if let Kind::Close(_) = token.kind {
            let ended = brackets.around(token.offset).next();
            if ended.is_none_or(|span| !span.is_closed) {
                return Some(token.offset);
            }
        } else if token.filler == Filler::Spacing && !token.is_sure_squares() {
            break;
        }
    }
    None
}
