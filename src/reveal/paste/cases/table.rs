//! What becomes of each board. The first row that fits decides.
//!
//! | What is found                                                        | Gets                   |
//! |----------------------------------------------------------------------|------------------------|
//! | a board and its proven or sure click                                 | its answer             |
//! | a broken board, or a piece of one, before a sure click               | an error               |
//! | a board and a guess that `is_believable`                             | its answer, and a note |
//! | the same, but the guess is strong and the click cannot be made       | an error               |
//! | no click, and labelled as an input                                   | an error               |
//! | a broken board with two squares together, one of them a letter       | a note                 |
//! | a broken board with two digits together, if a pair follows it        | a note                 |
//! | any other broken board; labelled as an output; a list of letters     | nothing                |
//! | equal to the answer before or after, with no number or pair after it | nothing                |
//! | wholly hidden, other than the last case's board                      | an error               |
//! | any other board                                                      | a note                 |
//!
//! There are five more rules:
//!
//! - In a text that is written click first, each case takes the click of the next board. A board
//!   that is left without a click in that way is an error, unless it is that click's result.
//!   The module `order` tells such a text by its first case that shows an order.
//! - A board that may be the rest of a list of letters before it is answered with a note.
//! - Each pair that is declared as a click, and is no board's, gets a note.
//! - Under `Explanation`, a board without a click gets at worst a note, since the prose there goes
//!   over the case again.
//! - A text with no case at all is an error.

use super::brackets::Brackets;
use super::labels::Label;
use super::order;
use super::pieces;
use super::search::{self, Evidence, Guess};
use super::section::{PlacedPair, Section, Sequel};
use super::sheet::Sheet;
use crate::reveal::paste::complaint::{Complaint, Notes};
use crate::reveal::paste::items::{ListedBoard, Pair, Remains, Wreck};
use crate::reveal::paste::tokens::{Bracket, Kind};

const A_CLICK: &str = "a click such as `[0,0]` or `(0, 0)` after the board";
const CLICK_FIRST: &str = "this board's click stands before it: put each click after its board";

pub struct Table<'a> {
    text: &'a str,
    sheet: Sheet<'a>,
    brackets: &'a Brackets<'a>,
    last: Last<'a>,
    /// An explanation lasts up to the next case, or the next line that starts with `Input`.
    is_in_explanation: bool,
    /// The first case that does not have the same click on both sides decides this.
    do_clicks_come_first: Option<bool>,
}

/// What the section before was.
enum Last<'a> {
    SureCase,
    GuessedCase,
    /// It had no click, and was not the answer to the case before it.
    Unexplained(Box<Section<'a>>),
    Other,
}

impl<'a> Table<'a> {
    /// `opening` is what comes before the first board.
    pub fn new(text: &'a str, brackets: &'a Brackets, opening: &Sequel) -> Self {
        let mut table = Self {
            text,
            sheet: Sheet::new(text),
            brackets,
            last: Last::Other,
            is_in_explanation: false,
            do_clicks_come_first: None,
        };
        table.end_section(opening, &opening.pairs);
        table
    }

    pub fn add_proven_case(&mut self, given: &Section, after: &Section) -> Result<(), Complaint> {
        let board = given.board().expect("a proven case has a whole board");
        let (click, other_pairs) = after.sequel.pairs.split_first().expect("and a click");
        self.sheet.answer(board, click.pair)?;
        self.end_case(given, click.pair);
        self.end_section(&given.sequel, &[]);
        self.end_section(&after.sequel, other_pairs);
        self.last = Last::SureCase;
        Ok(())
    }

    pub fn add(&mut self, mut section: Section<'a>) -> Result<(), Complaint> {
        self.is_in_explanation &= !section.heading.starts_with_input;
        if let Some(fault) = pieces::fault(&section, self.unexplained_before(), self.brackets) {
            let remains = Remains::Letters;
            section.found.content = Err(Wreck { fault, remains });
        }
        let sequel = &section.sequel;

        if let Some(click) = search::sure_click(&section) {
            self.answer(&section, click)?;
            self.end_section(sequel, &sequel.pairs[1..]);
            self.last = Last::SureCase;
            return Ok(());
        }
        let is_case = self.add_without_sure_click(&section)?;
        let searched = sequel.searched_pairs().len();
        let used = if is_case { searched } else { 0 };
        self.end_section(sequel, &sequel.pairs[used..]);
        self.last = if is_case {
            Last::GuessedCase
        } else if self.is_last_answer(&section) {
            Last::Other
        } else {
            Last::Unexplained(Box::new(section))
        };
        Ok(())
    }

    pub fn finish(self) -> Result<(String, Notes), Complaint> {
        self.sheet.finish()
    }

    fn end_case(&mut self, case: &Section, click: Pair) {
        self.is_in_explanation = false;
        if self.do_clicks_come_first.is_none()
            && !order::has_click_on_both_sides(case, click, self.text)
        {
            let earlier = self.unexplained_before();
            let is_click_first = order::is_written_click_first(case, earlier, self.text);
            self.do_clicks_come_first = Some(is_click_first);
        }
    }

    fn end_section(&mut self, sequel: &Sequel, unused_pairs: &[PlacedPair]) {
        for placed in unused_pairs {
            if placed.is_declared_click {
                self.sheet.note_lone_click(placed.pair);
            }
        }
        self.is_in_explanation |= sequel.starts_explanation;
    }

    fn unexplained_before(&self) -> Option<&Section<'a>> {
        match &self.last {
            Last::Unexplained(earlier) => Some(earlier),
            Last::SureCase | Last::GuessedCase | Last::Other => None,
        }
    }

    fn answer(&mut self, section: &Section, click: Pair) -> Result<(), Complaint> {
        let board = section.board().ok_or_else(|| why_no_case(section))?;
        let may_lack_rows = self.unexplained_before().is_some_and(|earlier| {
            let letters = earlier.board().filter(|list| list.is_list_of_letters());
            letters.is_some_and(|list| {
                let is_alike = board.is_list_of_letters() && list.notation == board.notation;
                is_alike || earlier.sequel.gap.leads_to_next_item()
            })
        });
        self.sheet.answer(board, click)?;
        if may_lack_rows {
            self.sheet.note_list_read_alone(section.found.start, board);
        }
        self.end_case(section, click);
        Ok(())
    }

    /// Returns whether a guess has made a case.
    fn add_without_sure_click(&mut self, section: &Section) -> Result<bool, Complaint> {
        let mut complaint = why_no_case(section);
        if let Some(board) = section.board()
            && let Some(guess) = search::guess(&section.sequel)
            && self.is_believable(guess, board, section)
        {
            let is_unlikely_input = self.is_last_answer(section) || board.is_list_of_letters();
            let is_surely_meant = guess.evidence == Evidence::Strong && !is_unlikely_input;
            match self.answer(section, guess.pair) {
                Ok(()) => {
                    self.sheet
                        .note_guess(section.found.start, board, guess.pair);
                    return Ok(true);
                }
                Err(refusal) if is_surely_meant => return Err(refusal),
                Err(refusal) if board.is_wholly_hidden() => complaint = refusal,
                Err(_) => {}
            }
        }
        self.pass_over(section, complaint)?;
        Ok(false)
    }

    /// Whether the evidence is enough for a board like this.
    fn is_believable(&self, guess: Guess, board: &ListedBoard, section: &Section) -> bool {
        let is_last_answer = self.is_last_answer(section);
        // In `assert f(board, click) == answer`, the answer needs no label.
        let is_beside_click = section.heading.is_beside_pair && matches!(self.last, Last::SureCase);
        let is_named_row = board.is_wrapped_list() && section.found.previous == Some(Kind::Equals);
        if section.heading.label == Some(Label::Output) || (is_last_answer && is_beside_click) {
            false
        } else if is_last_answer || (board.is_list_of_letters() && !is_named_row) {
            // Code is full of tuples such as `('M', 'E')`.
            guess.evidence == Evidence::Strong
                && (board.bracket != Bracket::Round || is_last_answer)
        } else if guess.evidence == Evidence::OnlyPair {
            board.is_wholly_hidden() && !self.is_in_explanation
        } else {
            true
        }
    }

    fn is_last_answer(&self, section: &Section) -> bool {
        let board = section.board();
        board.is_some_and(|board| board.rows == self.sheet.last_answer)
    }

    fn is_new_input(&self, board: &ListedBoard) -> bool {
        board.must_be_an_input() && board.rows != self.sheet.last_board
    }

    /// Whether a program with a bug might have given this board for the last case.
    fn may_be_wrong_result(&self, board: &ListedBoard) -> bool {
        board.size() == self.sheet.last_size && !self.is_new_input(board)
    }

    /// Gives a board that has no click an error, a note or nothing.
    fn pass_over(&mut self, section: &Section, complaint: Complaint) -> Result<(), Complaint> {
        let (label, sequel) = (section.heading.label, &section.sequel);
        let may_be_error = !self.is_in_explanation;
        let has_pair = !sequel.pairs.is_empty();
        let may_have_click =
            has_pair || sequel.gap.starts_with_number() || sequel.broken_click.is_some();
        match &section.found.content {
            _ if label == Some(Label::Input) && may_be_error => return Err(complaint),
            Err(wreck) => match wreck.remains {
                Remains::Letters => self.sheet.note_passed_over(complaint),
                Remains::Digits if has_pair => self.sheet.note_passed_over(complaint),
                Remains::Digits | Remains::OtherStrings => {}
            },
            Ok(_) if label == Some(Label::Output) => {}
            Ok(_) if self.is_last_answer(section) && !may_have_click => {}
            Ok(board) if self.is_after_its_click(board, section) && may_be_error => {
                return Err(Complaint::new(section.found.start, CLICK_FIRST));
            }
            Ok(board) if board.is_lone_list() => {}
            Ok(board) if board.is_wrapped_list() && search::guess(sequel).is_none() => {}
            Ok(board) if self.is_new_input(board) && may_be_error => return Err(complaint),
            Ok(_) if may_have_click => self.sheet.note_passed_over(complaint),
            Ok(board) => self.sheet.expect_answer(&board.rows, complaint),
        }
        Ok(())
    }

    /// Whether a board with no click after it is meant to have the one just before it.
    fn is_after_its_click(&self, board: &ListedBoard, section: &Section) -> bool {
        if !section.follows_click() {
            return false;
        }
        let is_after_case = matches!(self.last, Last::SureCase | Last::GuessedCase);
        let is_result =
            self.is_last_answer(section) || order::is_result_in_sentence(section, self.text);
        match self.do_clicks_come_first {
            // Unless this is its result, the case before has been answered with this board's click.
            Some(true) => is_after_case && !is_result,
            Some(false) => false,
            // The case before has the same click on both sides, so its answer is right in either order.
            None if is_after_case => !is_result && !self.may_be_wrong_result(board),
            // Above the first case, a sentence may give a click and the board that it leads to.
            None => board.must_be_an_input() && !board.is_list_of_letters(),
        }
    }
}

fn why_no_case(section: &Section) -> Complaint {
    let sequel = &section.sequel;
    let next_token = sequel.gap.after_comma().first().map(|token| token.offset);
    let next_pair = sequel.pairs.first().map(|placed| placed.pair.offset);
    let next = next_token.or(next_pair).unwrap_or(section.found.end);
    match (&section.found.content, &sequel.broken_click) {
        (Err(wreck), _) => wreck.fault.clone(),
        (Ok(_), Some(fault)) => fault.clone(),
        (Ok(_), None) => Complaint::expected(next, A_CLICK),
    }
}
