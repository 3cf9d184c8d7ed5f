//! A board whose click has not come yet, and all that is known about it.

use super::labels::{Label, Statement};
use super::search::{Evidence, Guess, Search};
use super::sheet::Sheet;
use crate::reveal::paste::complaint::Complaint;
use crate::reveal::paste::items::{Found, ListedBoard, Pair};
use crate::reveal::paste::tokens::Bracket;

const A_CLICK: &str = "a click such as `[0,0]` or `(0, 0)` after the board";

/// What came before a board.
pub struct Setting {
    pub label: Option<Label>,
    pub is_in_explanation: bool,
    /// Whether it stands in the same statement as the last case's click.
    pub is_beside_click: bool,
}

pub struct Candidate {
    pub found: Found,
    pub setting: Setting,
    /// Whether it equals the last case's board before the click, or after it.
    pub is_last_board: bool,
    pub is_last_answer: bool,
    pub search: Search,
}

impl Candidate {
    pub fn new(found: Found, setting: Setting, sheet: &Sheet) -> Self {
        let board = found.content.as_ref().ok();
        // A tuple may be the last row of a board in round brackets that has lost its start.
        let is_tuple =
            board.is_some_and(|board| board.bracket == Bracket::Round && board.is_lone_list());
        Self {
            is_last_board: board.is_some_and(|board| board.rows == sheet.last_board),
            is_last_answer: board.is_some_and(|board| board.rows == sheet.last_answer),
            search: Search::new(is_tuple),
            found,
            setting,
        }
    }

    /// Takes in the next pair, and returns whether it is a sure click.
    pub fn is_sure_click(&mut self, pair: Pair, statement: &Statement) -> bool {
        // A sentence below an output may start with a square's place.
        let is_prose = self.setting.label == Some(Label::Output)
            && pair.is_in_sentence
            && !self.search.is_at_next_item();
        self.search.see_pair(pair, statement) && !is_prose
    }

    /// The board, unless it is broken or goes on before the statement of its click.
    pub fn whole_board(&self, statement: &Statement) -> Result<&ListedBoard, Complaint> {
        let board = match &self.found.content {
            Ok(board) => board,
            Err(wreck) => return Err(wreck.fault.clone()),
        };
        // A label may well follow the end of an outer list, as in JSON.
        let stray_closer = self
            .search
            .stray_closer
            .filter(|_| !statement.labels_click());
        match self.rest_of_wreck().or(stray_closer) {
            Some(offset) => Err(Complaint::new(
                offset,
                "the board before the click is broken, and goes on here",
            )),
            None => Ok(board),
        }
    }

    /// The board and the search's guess, if the evidence is enough for a board like this.
    pub fn believable_guess(&self) -> Option<(&ListedBoard, &Guess)> {
        let board = self.found.content.as_ref().ok()?;
        let guess = self.search.guess.as_ref()?;
        let is_expected_value = self.is_last_answer && self.setting.is_beside_click;
        let is_output = self.setting.label == Some(Label::Output) || is_expected_value;
        let is_believable = if is_output || self.rest_of_wreck().is_some() {
            false
        } else if self.is_unlikely_input() {
            // Code is full of tuples such as `('M', 'E')`.
            guess.is_strong() && (board.bracket != Bracket::Round || self.is_last_answer)
        } else if guess.evidence == Evidence::OnlyPair {
            board.is_wholly_hidden()
                && self.search.broken_click.is_none()
                && !self.setting.is_in_explanation
        } else {
            true
        };
        is_believable.then_some((board, guess))
    }

    /// Whether it is more likely an output, or a list of letters in code, than an input.
    pub fn is_unlikely_input(&self) -> bool {
        let is_list = |board: &ListedBoard| board.is_lone_list() || board.is_wrapped_list();
        self.is_last_answer || self.found.content.as_ref().is_ok_and(is_list)
    }

    /// Whether it seems to be all that could be read of a broken board.
    pub fn is_row_of_a_wreck(&self) -> bool {
        let content = self.found.content.as_ref();
        self.found.is_placed_as_row && content.is_ok_and(ListedBoard::is_lone_list)
    }

    /// If it is such a row, the offset at which the broken board is seen to go on.
    fn rest_of_wreck(&self) -> Option<usize> {
        let rest = self.search.loose_square.or(self.search.stray_closer);
        rest.filter(|_| self.is_row_of_a_wreck())
    }

    pub fn why_no_case(&self) -> Complaint {
        let next = self.search.first_offset.unwrap_or(self.found.end);
        match (&self.found.content, &self.search.broken_click) {
            (Err(wreck), _) => wreck.fault.clone(),
            (Ok(_), Some(fault)) => fault.clone(),
            (Ok(_), None) => Complaint::expected(next, A_CLICK),
        }
    }
}
