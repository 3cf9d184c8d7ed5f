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
//! There are four more rules:
//!
//! - A list of letters that is answered just after another without a click gets a note.
//! - So does each pair that is declared as a click, and is no board's.
//! - Under `Explanation`, a board without a click gets at worst a note, since the prose there goes
//!   over the case again.
//! - A text with no case at all is an error.

use super::labels::Label;
use super::pieces;
use super::search::{self, Evidence, Guess};
use super::section::{PlacedPair, Section, Sequel};
use super::sheet::Sheet;
use crate::reveal::paste::complaint::{Complaint, Notes};
use crate::reveal::paste::items::{ListedBoard, Pair, Remains, Wreck};
use crate::reveal::paste::tokens::Bracket;

const A_CLICK: &str = "a click such as `[0,0]` or `(0, 0)` after the board";

pub struct Table<'a> {
    sheet: Sheet<'a>,
    last: Last<'a>,
    /// An explanation lasts up to the next case, or the next line that starts with `Input`.
    is_in_explanation: bool,
    has_stray_bracket: bool,
}

/// What the section before was.
enum Last<'a> {
    SureCase,
    /// It had no click, and was not the answer to the case before it.
    Unexplained(Box<Section<'a>>),
    Other,
}

/// What a board without a click gets.
enum Fate<'a> {
    Error,
    Nothing,
    Note,
    NoteUnlessNextAnswerIs(&'a str),
}

impl<'a> Table<'a> {
    /// `opening` is what comes before the first board.
    pub fn new(text: &'a str, opening: &Sequel) -> Self {
        let mut table = Self {
            sheet: Sheet::new(text),
            last: Last::Other,
            is_in_explanation: false,
            has_stray_bracket: pieces::has_stray_bracket(text),
        };
        table.end_section(opening, &opening.pairs);
        table
    }

    pub fn add_proven_case(
        &mut self,
        section: &Section,
        expected: &Section,
    ) -> Result<(), Complaint> {
        let board = section.board().expect("a proven case has a whole board");
        let (click, other_pairs) = expected.sequel.pairs.split_first().expect("and a click");
        self.sheet.answer(board, click.pair)?;
        self.is_in_explanation = false;
        self.end_section(&section.sequel, &[]);
        self.end_section(&expected.sequel, other_pairs);
        self.last = Last::SureCase;
        Ok(())
    }

    pub fn add(&mut self, mut section: Section<'a>) -> Result<(), Complaint> {
        self.is_in_explanation &= !section.heading.starts_with_input;
        self.break_if_piece(&mut section);
        let sequel = &section.sequel;

        if let Some(click) = search::sure_click(&section) {
            let board = section.found.content.as_ref();
            self.answer(&section, board.map_err(|wreck| wreck.fault.clone())?, click)?;
            self.end_section(sequel, &sequel.pairs[1..]);
            self.last = Last::SureCase;
            return Ok(());
        }
        let is_case = self.add_without_sure_click(&section)?;
        let used = if is_case {
            sequel.searched_pairs().len()
        } else {
            0
        };
        self.end_section(sequel, &sequel.pairs[used..]);
        self.last = if is_case || self.is_last_answer(&section) {
            Last::Other
        } else {
            Last::Unexplained(Box::new(section))
        };
        Ok(())
    }

    pub fn finish(self) -> Result<(String, Notes), Complaint> {
        self.sheet.finish()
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
            Last::SureCase | Last::Other => None,
        }
    }

    /// Code is full of lists of letters side by side, so a piece counts only if a pair follows it.
    fn break_if_piece(&self, section: &mut Section) {
        // Where no bracket is astray, loose squares are a test's name: `("E1", ["EE", "EM"], (0, 0))`.
        let earlier = self
            .unexplained_before()
            .filter(|earlier| earlier.board().is_some() || self.has_stray_bracket);
        if !section.sequel.pairs.is_empty()
            && let Some(fault) = pieces::fault(section, earlier)
        {
            section.found.content = Err(Wreck {
                fault,
                remains: Remains::Letters,
                squares: section.board().map_or(0, ListedBoard::squares),
            });
        }
    }

    fn answer(
        &mut self,
        section: &Section,
        board: &ListedBoard,
        click: Pair,
    ) -> Result<(), Complaint> {
        let earlier = self.unexplained_before().and_then(Section::board);
        let may_be_last_row = earlier.is_some_and(|earlier| {
            (earlier.is_lone_list() && board.is_lone_list())
                || (earlier.is_wrapped_list() && board.is_wrapped_list())
        });
        self.sheet.answer(board, click)?;
        if may_be_last_row {
            self.sheet.note_list_read_alone(section.found.start, board);
        }
        self.is_in_explanation = false;
        Ok(())
    }

    /// Returns whether a guess has made a case.
    fn add_without_sure_click(&mut self, section: &Section) -> Result<bool, Complaint> {
        let mut complaint = why_no_case(section);
        if let Some(board) = section.board()
            && let Some(guess) = search::guess(&section.sequel)
            && self.is_believable(guess, board, section)
        {
            let is_surely_meant =
                guess.evidence == Evidence::Strong && !self.is_unlikely_input(board);
            match self.answer(section, board, guess.pair) {
                Ok(()) => {
                    self.sheet.note_guess(guess.pair);
                    return Ok(true);
                }
                Err(refusal) if is_surely_meant => return Err(refusal),
                Err(refusal) if board.is_wholly_hidden() => complaint = refusal,
                Err(_) => {}
            }
        }
        match self.fate(section) {
            Fate::Error => return Err(complaint),
            Fate::Nothing => {}
            Fate::Note => self.sheet.note_passed_over(complaint),
            Fate::NoteUnlessNextAnswerIs(rows) => self.sheet.expect_answer(rows, complaint),
        }
        Ok(false)
    }

    /// Whether the evidence is enough for a board like this.
    fn is_believable(&self, guess: Guess, board: &ListedBoard, section: &Section) -> bool {
        let is_last_answer = self.is_last_answer(section);
        // In `assert f(board, click) == answer`, the answer needs no label.
        let is_beside_click = section.heading.is_beside_pair && matches!(self.last, Last::SureCase);
        if section.heading.label == Some(Label::Output) || (is_last_answer && is_beside_click) {
            false
        } else if self.is_unlikely_input(board) {
            // Code is full of tuples such as `('M', 'E')`.
            guess.evidence == Evidence::Strong
                && (board.bracket != Bracket::Round || is_last_answer)
        } else if guess.evidence == Evidence::OnlyPair {
            board.is_wholly_hidden() && !self.is_in_explanation
        } else {
            true
        }
    }

    /// Whether it is more likely an output, or a list of letters in code, than an input.
    fn is_unlikely_input(&self, board: &ListedBoard) -> bool {
        board.rows == self.sheet.last_answer || board.is_list_of_letters()
    }

    fn is_last_answer(&self, section: &Section) -> bool {
        let board = section.board();
        board.is_some_and(|board| board.rows == self.sheet.last_answer)
    }

    fn fate<'s>(&self, section: &'s Section) -> Fate<'s> {
        let (label, sequel) = (section.heading.label, &section.sequel);
        let may_be_error = !self.is_in_explanation;
        let has_pair = !sequel.pairs.is_empty();
        let may_have_click =
            has_pair || sequel.gap.starts_with_number() || sequel.broken_click.is_some();
        match &section.found.content {
            _ if label == Some(Label::Input) && may_be_error => Fate::Error,
            Err(wreck) => match wreck.remains {
                Remains::Letters => Fate::Note,
                Remains::Digits if has_pair => Fate::Note,
                Remains::Digits | Remains::OtherStrings => Fate::Nothing,
            },
            Ok(_) if label == Some(Label::Output) => Fate::Nothing,
            Ok(board) if board.is_lone_list() => Fate::Nothing,
            Ok(board) if board.is_wrapped_list() && search::guess(sequel).is_none() => {
                Fate::Nothing
            }
            Ok(_) if self.is_last_answer(section) && !may_have_click => Fate::Nothing,
            Ok(board)
                if board.must_be_an_input()
                    && board.rows != self.sheet.last_board
                    && may_be_error =>
            {
                Fate::Error
            }
            Ok(_) if may_have_click => Fate::Note,
            Ok(board) => Fate::NoteUnlessNextAnswerIs(&board.rows),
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
