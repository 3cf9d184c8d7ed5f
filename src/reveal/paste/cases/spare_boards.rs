//! A board with no click is an error, unless it is one of these:
//!
//! - a board that is labelled as an output;
//! - a board with the size and the mines of the case next to it, and nothing like a click after it;
//! - a list of letters, such as `['M', 'E']`, that cannot be a row of a board.
//!
//! From the second case on, the case above a board counts only with a further sign that the two
//! belong together. In a table that has each click first, the boards may have taken the clicks of the
//! rows below them, and then the last board is all that shows it.

use super::case::{Case, ONLY_A_PART};
use super::entries::{BoardEntry, Entries};
use super::labels::Label;
use super::like_a_click::{has_numbers_after, has_pair_after, seems_second_case};
use super::spare_pairs::SparePairs;
use crate::reveal::paste::complaint::Complaint;
use crate::reveal::paste::items::ListedBoard;
use crate::reveal::paste::tokens::{Bracket, Kind};

/// The word "each" matters. In a table where only one row is mended, the other boards may take the
/// wrong clicks.
const NO_CLICK: &str = "found no click for this board: write each click after its own board, \
                        as in `click = [0, 0]`, and `Output:` before each answer";

#[derive(Default)]
pub struct SpareBoards {
    /// The last spare board, which is judged once the next case is known.
    waiting: Option<Spare>,
    /// The last board, if it is a list of letters that may be a row.
    row: Option<Row>,
    cases_seen: usize,
}

#[derive(Clone, Copy)]
struct Row {
    offset: usize,
    length: usize,
}

struct Spare {
    offset: usize,
    board: ListedBoard,
    /// Whether the case above it makes it harmless.
    belongs_to_last_case: bool,
}

impl SpareBoards {
    /// `entries` has just given this board.
    pub fn check(
        &mut self,
        entry: BoardEntry,
        entries: &Entries,
        last_case: Option<&Case>,
        spare_pairs: &SparePairs,
    ) -> Result<(), Complaint> {
        let row_before = self.row.take();
        if entry.label == Some(Label::Output) {
            return Ok(());
        }
        let offset = entry.offset();
        let board = entry.found.content.as_ref().map_err(Complaint::clone)?;
        if last_case.is_some_and(|case| seems_second_case(&entry, entries, case)) {
            return Err(Complaint::new(offset, NO_CLICK));
        }
        let is_list = board.is_list_of_letters();
        if is_list && entry.is_in_sentence {
            return Ok(());
        }

        // That pair may be this board's click, as in a table that has each click first.
        if spare_pairs.has_seen_one() && last_case.is_some_and(|case| case.is_copied_by(&entry)) {
            return Err(Complaint::new(offset, NO_CLICK));
        }

        // A solution has lists of letters in its statements, and numbers and pairs below them.
        let is_meant_as_case = if is_list {
            may_be_more_than_letters(&entry, entries) && has_pair_after(entries)
        } else {
            has_pair_after(entries) || has_numbers_after(&entry, entries)
        };
        if is_meant_as_case || entry.label == Some(Label::Input) {
            return Err(Complaint::new(offset, NO_CLICK));
        }

        let is_last_answer = last_case.is_some_and(|case| board.is_same_as(&case.answer));
        if is_last_answer && entry.name.is_none() {
            return Ok(());
        }
        if is_list && !is_last_answer {
            // Round brackets may be a call's, but `[["E"] * n for _ in rows]` is a board.
            let is_inside_list = entry.found.previous == Some(Kind::Open(board.bracket))
                && board.bracket != Bracket::Round;
            if row_before.is_some() || is_inside_list {
                return Err(Complaint::new(
                    row_before.map_or(offset, |row| row.offset),
                    ONLY_A_PART,
                ));
            }
            let length = board.squares();
            self.row = Some(Row { offset, length });
            return Ok(());
        }

        self.finish()?;
        let belongs_to_last_case =
            last_case.is_some_and(|case| self.belongs_to_case_above(&entry, case, spare_pairs));
        self.waiting = Some(Spare {
            offset,
            belongs_to_last_case,
            board: entry.found.content?,
        });
        Ok(())
    }

    /// Whether the case above this board makes it harmless.
    fn belongs_to_case_above(
        &self,
        entry: &BoardEntry,
        case: &Case,
        spare_pairs: &SparePairs,
    ) -> bool {
        let Some(board) = entry.whole() else {
            return false;
        };
        if !board.has_mines_of(&case.board) {
            return false;
        }
        if self.cases_seen == 1 || board.is_same_as(&case.answer) || entry.is_in_sentence {
            return true;
        }
        // A help post has `Input:` before each case, and its author's wrong answer below that. A table
        // may label its boards too, but gives itself away by an unchanged copy or a pair left over.
        case.is_labelled_input && !case.is_copied_by(entry) && !spare_pairs.has_seen_one()
    }

    /// Judges what stands before this case.
    pub fn see_case(&mut self, case: &Case) -> Result<(), Complaint> {
        self.cases_seen += 1;
        if let Some(row) = self.row.take() {
            // A stray bracket parts the first row from the others, as in `[[E, E], [[E, M], [M, E]]`.
            let may_be_first_row = case.is_item && row.length == case.answer.bounds().columns;
            if may_be_first_row || case.board.is_list_of_letters() {
                return Err(Complaint::new(row.offset, ONLY_A_PART));
            }
        }
        let Some(spare) = self.waiting.take() else {
            return Ok(());
        };
        // The case's board may be what was expected of this one, and the click may be this one's.
        if case.board.may_be_result_of(&spare.board) {
            return Err(Complaint::new(spare.offset, NO_CLICK));
        }
        if spare.belongs_to_last_case {
            return Ok(());
        }
        if !spare.board.has_mines_of(&case.board) {
            return Err(Complaint::new(spare.offset, NO_CLICK));
        }
        // They may be two equal rows, each in brackets of its own.
        if spare.board.may_be_row() && spare.board.rows == case.board.rows {
            return Err(Complaint::new(spare.offset, ONLY_A_PART));
        }
        Ok(())
    }

    /// Judges the waiting board, now that no case comes next to it.
    pub fn finish(&mut self) -> Result<(), Complaint> {
        match self.waiting.take() {
            Some(spare) if !spare.belongs_to_last_case => {
                Err(Complaint::new(spare.offset, NO_CLICK))
            }
            _ => Ok(()),
        }
    }
}

/// Whether the list has a name or a line of its own, or is an item beside others.
fn may_be_more_than_letters(list: &BoardEntry, entries: &Entries) -> bool {
    let mut tokens = entries.tokens_ahead();
    let next = tokens.find(|token| !token.is_code() && token.kind != Kind::Close(Bracket::Round));
    list.name.is_some()
        || list.found.first.starts_line
        || list.found.previous == Some(Kind::Comma)
        || next.is_some_and(|next| next.kind == Kind::Comma)
}
