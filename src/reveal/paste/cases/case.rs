//! A board with its click, and what the click does.

use super::click::Click;
use super::entries::{BoardEntry, Entry};
use super::labels::Label;
use crate::reveal::Game;
use crate::reveal::paste::complaint::Complaint;
use crate::reveal::paste::items::ListedBoard;
use crate::reveal::paste::tokens::{Bracket, Kind, Token, Tokens};

const BUILT_BY_CODE: &str = "code makes a larger board of this one, and no code is run: \
                             write the whole board as one list of rows";
pub const ONLY_A_PART: &str = "this list may be only a part of a board: \
                               write the whole board as one list of rows";

pub struct Case<'a> {
    pub board: ListedBoard,
    pub click: Click<'a>,
    pub answer: Game,
    /// Whether its board is an item of a list, or an argument.
    pub is_item: bool,
    /// Whether its board is labelled as an input.
    pub is_labelled_input: bool,
    pub name: Option<&'a str>,
    /// How many comments the board stands in.
    comments: usize,
}

impl<'a> Case<'a> {
    /// It is an error if the board may be only a part of one, or if the click cannot be made.
    pub fn new(entry: BoardEntry<'a>, click: Click<'a>, text: &str) -> Result<Self, Complaint> {
        let offset = entry.offset();
        let board = entry.found.content?;
        if entry.is_operand {
            return Err(Complaint::new(offset, BUILT_BY_CODE));
        }
        if is_only_a_part(&board, &text[entry.found.end..click.tied_at]) {
            return Err(Complaint::new(offset, ONLY_A_PART));
        }
        let is_item = matches!(entry.found.previous, Some(Kind::Comma | Kind::Open(_)));
        Ok(Self {
            answer: board.after_click(click.pair, text)?,
            board,
            click,
            is_item,
            is_labelled_input: entry.label == Some(Label::Input),
            name: entry.name,
            comments: entry.found.first.comments,
        })
    }

    pub fn answer_line(&self) -> String {
        self.board.notation.write(&self.answer)
    }

    /// Whether its board or its click has this name.
    pub fn has_name(&self, name: &str) -> bool {
        self.name == Some(name) || self.click.name == Some(name)
    }

    /// Whether this is its board again, unchanged. A click always changes its board, so such a copy
    /// cannot be what was expected of it.
    pub fn is_copied_by(&self, entry: &BoardEntry) -> bool {
        let copy = entry.whole();
        copy.is_some_and(|copy| copy.rows == self.board.rows)
    }

    /// Whether this is a comment or the expected board, between the case's board and its click.
    pub fn has_stepped_over(&self, entry: &Entry) -> bool {
        let first = entry.first_token();
        let is_board = matches!(entry, Entry::Board(_));
        first.offset < self.click.tied_at && (is_board || self.sees_as_comment(first))
    }

    /// Whether the token is in a comment that the case's board is not in.
    pub fn sees_as_comment(&self, token: &Token) -> bool {
        token.comments > self.comments
    }
}

/// Whether the text between the board and its click closes a list that the board is in, or has more
/// rows. A call may hold a board, as `parse(["EE", "EM"])` does, but `add(["E", "M"])` holds a row.
fn is_only_a_part(board: &ListedBoard, between: &str) -> bool {
    let mut open_brackets = 0;
    for token in Tokens::new(between) {
        match token.kind {
            Kind::Word if token.is_sure_squares() && board.is_list_of_letters() => return true,
            Kind::Open(_) => open_brackets += 1,
            Kind::Close(_) if open_brackets > 0 => open_brackets -= 1,
            Kind::Close(bracket) if bracket == Bracket::Square || board.may_be_row() => {
                return true;
            }
            _ => {}
        }
    }
    false
}
