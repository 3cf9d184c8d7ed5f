//! A board is read whole or not at all. A stray bracket can cut one into pieces that each look like a
//! board, and the last of them then stands before the click. This tells such a piece by the squares
//! that are left near it.

use super::gap::{Gap, unmatched_brackets};
use super::section::Section;
use crate::reveal::notation::Notation;
use crate::reveal::paste::complaint::Complaint;
use crate::reveal::paste::items::ListedBoard;
use crate::reveal::paste::tokens::{Bracket, Filler, Kind, Token};

const GOES_ON: &str = "the board before the click is broken, and goes on here";
const BEGAN_EARLIER: &str = "the board before the click is broken, and has more rows before these";

/// Why the section's board is only a piece of one, if it is. `earlier` is the section before it,
/// unless that was a case or a case's answer.
pub fn fault(section: &Section, earlier: Option<&Section>) -> Option<Complaint> {
    let board = section.board()?;
    let after = &section.sequel.gap;
    let rest = squares_left_after(board, after).or_else(|| {
        let before = section.heading.since_squares.as_ref()?;
        end_of_shared_list(before, after).filter(|_| board.could_be_one_row())
    });
    if let Some(token) = rest {
        return Some(Complaint::new(token.offset, GOES_ON));
    }
    let earlier = earlier?;
    let has_earlier_rows = is_next_row(earlier, section) && fits(earlier, board);
    has_earlier_rows.then(|| Complaint::new(section.found.start, BEGAN_EARLIER))
}

/// Whether the text has a bracket too many or too few, of any kind.
pub fn has_stray_bracket(text: &str) -> bool {
    let count = |bracket: u8| memchr::memchr_iter(bracket, text.as_bytes()).count();
    [(b'(', b')'), (b'[', b']'), (b'{', b'}')]
        .into_iter()
        .any(|(opener, closer)| count(opener) != count(closer))
}

/// This finds the last `"E"` in `["EE"], "E"]`, where a list closes after it, and in
/// `["E", "E"], ["E", {`, where it starts another row.
fn squares_left_after<'a>(board: &ListedBoard, after: &Gap<'a>) -> Option<Token<'a>> {
    let index = after.near.iter().position(Token::is_sure_squares)?;
    let squares = after.near[index];
    let (up_to_them, all) = (
        unmatched_brackets(&after.near[..index]),
        unmatched_brackets(&after.near),
    );
    // In `f(board, M, N)`, the letters are variables.
    let may_be_variable = !squares.is_quoted() && squares.text.len() == 1;
    let closes_list = |closer: &Token| {
        closer.offset > squares.offset
            && (!may_be_variable || closer.kind == Kind::Close(board.bracket))
    };
    let has_comma = after.near[..index]
        .iter()
        .any(|token| token.kind == Kind::Comma);
    let starts_row =
        board.is_list_of_letters() && has_comma && up_to_them.openers.contains(&board.bracket);
    (starts_row || all.closers.iter().any(closes_list)).then_some(squares)
}

/// This finds the last `]` in `"E"], ["E", "M"]] [0, 0]`. It closes nothing that was opened since the
/// earlier squares, so those and the board are in one list, which ends before the click.
fn end_of_shared_list<'a>(before: &Gap, after: &Gap<'a>) -> Option<Token<'a>> {
    let mut openers = unmatched_brackets(&before.near).openers;
    let mut closers = unmatched_brackets(&after.near).closers.into_iter();
    closers.find(|closer| openers.pop().map(Kind::Close) != Some(closer.kind))
}

/// Whether only what stands between two rows is between these two: a comma, with brackets and code
/// at most. A stray bracket may also have taken the comma's place.
fn is_next_row(earlier: &Section, section: &Section) -> bool {
    let gap = &earlier.sequel.gap;
    let is_plain = |token: &Token| match token.kind {
        Kind::Word => token.is_code(),
        Kind::Equals => false,
        // A colon gives the next list a name, unless the last was in a call such as `Vec::from`.
        Kind::Colon => !unmatched_brackets(&gap.near).closers.is_empty(),
        _ => !token.ends_statement(),
    };
    let has_space = gap.near.iter().any(|token| token.filler == Filler::Spacing);
    let is_joined = gap.has(Kind::Comma) || !(has_space || section.found.starts_line);
    earlier.sequel.pairs.is_empty()
        && section.heading.label.is_none()
        && gap.is_short()
        && gap.near.iter().all(is_plain)
        && is_joined
}

/// Whether the earlier squares could be more rows of this board.
fn fits(earlier: &Section, board: &ListedBoard) -> bool {
    match &earlier.found.content {
        Ok(row) if row.is_list_of_letters() && board.is_lone_list() => {
            // In `assertEquals(["1", "M"], f(["E", "M"], click))`, a call starts between the two.
            let gap = &earlier.sequel.gap;
            let starts_call = gap.leads_to_next_item() && gap.has(Kind::Open(Bracket::Round));
            row.squares() == board.squares() && !starts_call
        }
        Ok(row) => row.is_list_of_letters() && row.squares() == board.columns(),
        Err(wreck) if wreck.squares == 0 => false,
        Err(_) if board.could_be_one_row() => true,
        Err(wreck) => {
            board.notation == Notation::RowStrings && wreck.squares.is_multiple_of(board.columns())
        }
    }
}
