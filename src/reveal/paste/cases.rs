//! Joins each board with its click, and decides what becomes of the rest. The first row that fits
//! decides.
//!
//! | What is found                                                       | Gets                   |
//! |---------------------------------------------------------------------|------------------------|
//! | a board and its sure click                                          | its answer             |
//! | a board and a guessed click                                         | its answer, and a note |
//! | a broken board before a sure click                                  | an error               |
//! | no click, and labelled as an input                                  | an error               |
//! | no click, and labelled as an output; a lone list of letters         | nothing                |
//! | no click, no number next, and equal to the answer before or after   | nothing                |
//! | no click, and wholly hidden, other than the last case's board       | an error               |
//! | any other board; squares in no board; a labelled click without one  | a note                 |
//!
//! A text with no case at all is an error too. Under `Explanation`, a board without a click is at
//! worst a note, since prose there goes over the case again.

use super::board::ListedBoard;
use super::complaint::{Complaint, Notes};
use super::items::{Found, Item, Items};
use super::labels::{Label, Statement};
use super::pair::Pair;
use super::search::{Evidence, Guess, Search};
use super::tokens::Bracket;
use crate::reveal::Game;
use crate::reveal::notation::Notation;
use crate::text::ParseError;

const A_CLICK: &str = "a click such as `[0,0]` or `(0, 0)` after the board";
const NO_BOARD: &str = r#"expected a board such as `["EE", "EM"]` before this click"#;
const NO_CASE: &str =
    r#"found no case: expected a board and a click, such as `["EE", "EM"] (0, 0)`"#;

/// One line for each case, and the notes.
pub fn answer(text: &str) -> Result<(String, Notes), ParseError> {
    let mut cases = Cases {
        text,
        ..Cases::default()
    };
    let mut statement = Statement::default();
    for item in Items::new(text) {
        match item {
            Item::Token(token) => {
                let label = Label::of(&token);
                statement.see(&token, label);
                cases.is_beside_click &= !token.starts_line && !token.ends_statement();
                cases.is_in_explanation |= label == Some(Label::Explanation);
                if let Some(waiting) = &mut cases.waiting {
                    waiting.search.see_token(&token, label);
                }
            }
            Item::BrokenPair(fault) => {
                if let Some(waiting) = &mut cases.waiting {
                    waiting.search.see_broken_pair(fault, &statement);
                }
            }
            Item::Board(found) => cases.see_board(found, &std::mem::take(&mut statement))?,
            Item::Pair(pair) => cases.see_pair(pair, &std::mem::take(&mut statement))?,
        }
    }
    cases.finish()
}

/// A board whose click has not come yet.
struct Waiting {
    found: Found,
    label: Option<Label>,
    is_in_explanation: bool,
    /// Whether it is the last answer, in the same statement as that case's click.
    is_expected_value: bool,
    search: Search,
}

/// What a board without a click gets.
enum Fate {
    Error,
    Nothing,
    /// It gets nothing if it equals the next answer, and otherwise a note.
    NoteUnlessNextAnswer,
    Note,
}

/// A board that may turn out to be the next answer, as where a test gives its expected value first.
struct Early {
    rows: String,
    complaint: Complaint,
}

#[derive(Default)]
struct Cases<'a> {
    text: &'a str,
    waiting: Option<Waiting>,
    early: Option<Early>,
    is_in_explanation: bool,
    /// Whether the statement of the last sure click is still going on.
    is_beside_click: bool,
    /// The last case's rows before and after its click.
    last_board: String,
    last_answer: String,
    answers: String,
    notes: Notes,
    /// If there is no case at all, this is the likeliest cause.
    first_complaint: Option<Complaint>,
}

impl Cases<'_> {
    fn see_board(&mut self, found: Found, statement: &Statement) -> Result<(), ParseError> {
        if let Some(waiting) = self.waiting.take() {
            self.settle(waiting)?;
        }
        let label = statement.board_label(found.starts_line);
        if label == Some(Label::Input) && statement.starts_with_input() {
            self.is_in_explanation = false;
        }
        // Such a list may be the last row of a board in round brackets that has lost its start.
        let is_round_list =
            |board: &ListedBoard| board.bracket == Bracket::Round && board.is_lone_list();
        let search = Search::new(found.content.as_ref().is_ok_and(is_round_list));
        let is_last_answer = |board: &ListedBoard| board.rows == self.last_answer;
        self.is_beside_click &= !found.starts_line;
        let is_expected_value =
            self.is_beside_click && found.content.as_ref().is_ok_and(is_last_answer);
        self.waiting = Some(Waiting {
            is_expected_value,
            found,
            label,
            is_in_explanation: self.is_in_explanation,

            search,
        });
        Ok(())
    }

    fn see_pair(&mut self, pair: Pair, statement: &Statement) -> Result<(), ParseError> {
        let Some(mut waiting) = self.waiting.take_if(|waiting| !waiting.search.is_over) else {
            if statement.declares_click() && !pair.is_in_sentence {
                self.note_lone_click(pair);
            }
            return Ok(());
        };
        // A sentence below an output may start with a square's place.
        let is_prose = waiting.label == Some(Label::Output)
            && pair.is_in_sentence
            && !waiting.search.is_at_next_item();
        if waiting.search.see_pair(pair, statement) && !is_prose {
            return self
                .with_sure_click(&waiting, pair, statement)
                .map_err(|complaint| complaint.in_text(self.text));
        }
        self.waiting = Some(waiting);
        Ok(())
    }

    fn with_sure_click(
        &mut self,
        waiting: &Waiting,
        click: Pair,
        statement: &Statement,
    ) -> Result<(), Complaint> {
        let board = waiting
            .found
            .content
            .as_ref()
            .map_err(|wreck| wreck.fault.clone())?;
        // A label may well follow the end of an outer list, as in JSON.
        let stray_closer = waiting
            .search
            .stray_closer
            .filter(|_| !statement.labels_click());
        if let Some(offset) = waiting.rest_of_board().or(stray_closer) {
            return Err(Complaint::new(
                offset,
                "the board before the click is broken, and goes on here",
            ));
        }
        let game = click.play(board.game()?, self.text)?;
        self.add_answer(board, &game);
        self.is_in_explanation = false;
        self.is_beside_click = true;
        Ok(())
    }

    /// Deals with a board whose search has ended without a sure click.
    fn settle(&mut self, waiting: Waiting) -> Result<(), ParseError> {
        let mut complaint = waiting.complaint();
        let mut is_guess_taken = false;
        if let (Ok(board), Some(guess)) = (&waiting.found.content, &waiting.search.guess)
            && self.is_believable(guess, board, &waiting)
        {
            is_guess_taken = true;
            match board
                .game()
                .and_then(|game| guess.pair.play(game, self.text))
            {
                Ok(game) => {
                    self.add_answer(board, &game);
                    // An explanation that began after the board has ended its search.
                    self.is_in_explanation &= waiting.search.is_over;
                    let doubt = Complaint::new(
                        guess.pair.offset,
                        "no label says that this pair is the click",
                    );
                    self.notes
                        .add("it was taken for the board's click", doubt, self.text);
                    return Ok(());
                }
                // A pair so near a board was surely meant as its click.
                Err(refusal) if guess.is_strong() && !self.is_likely_no_input(board) => {
                    return Err(refusal.in_text(self.text));
                }
                Err(refusal) if board.is_wholly_hidden() => complaint = refusal,
                Err(_) => {}
            }
        }
        if let Some(guess) = &waiting.search.guess
            && guess.evidence == Evidence::Label
            && !is_guess_taken
        {
            self.note_lone_click(guess.pair);
        }

        match self.fate(&waiting) {
            Fate::Error => return Err(complaint.in_text(self.text)),
            Fate::Nothing => {}
            Fate::Note => self.note_passed_over(complaint),
            Fate::NoteUnlessNextAnswer => {
                let rows = waiting
                    .found
                    .content
                    .map(|board| board.rows)
                    .unwrap_or_default();
                if let Some(earlier) = self.early.replace(Early { rows, complaint }) {
                    self.note_passed_over(earlier.complaint);
                }
            }
        }
        Ok(())
    }

    fn is_believable(&self, guess: &Guess, board: &ListedBoard, waiting: &Waiting) -> bool {
        let is_output = waiting.label == Some(Label::Output) || waiting.is_expected_value;
        if is_output || waiting.rest_of_board().is_some() {
            return false;
        }
        if self.is_likely_no_input(board) {
            // Code is full of tuples such as `('M', 'E')`.
            let is_tuple = board.bracket == Bracket::Round && board.rows != self.last_answer;
            return guess.is_strong() && !is_tuple;
        }
        match guess.evidence {
            Evidence::Label | Evidence::NearCode | Evidence::Assignment => true,
            Evidence::OnlyPair => {
                board.is_wholly_hidden()
                    && waiting.search.broken_click.is_none()
                    && !waiting.is_in_explanation
            }
        }
    }

    fn is_likely_no_input(&self, board: &ListedBoard) -> bool {
        board.is_lone_list() || board.is_wrapped_list() || board.rows == self.last_answer
    }

    /// These are the table's rows for a board without a click.
    fn fate(&self, waiting: &Waiting) -> Fate {
        let search = &waiting.search;
        let may_be_error = !waiting.is_in_explanation;
        let is_number_next = search.is_number_next || search.broken_click.is_some();
        match &waiting.found.content {
            _ if waiting.label == Some(Label::Input) && may_be_error => Fate::Error,
            Err(wreck) if wreck.has_squares => Fate::Note,
            Err(_) => Fate::Nothing,
            // This is all that could be read of a broken board.
            Ok(board) if board.is_lone_list() && waiting.found.is_placed_as_row => Fate::Note,
            Ok(_) if waiting.label == Some(Label::Output) => Fate::Nothing,
            Ok(board) if board.is_lone_list() => Fate::Nothing,
            Ok(board) if board.is_wrapped_list() && search.guess.is_none() => Fate::Nothing,
            Ok(board) if board.rows == self.last_answer && !is_number_next => Fate::Nothing,
            Ok(board) if self.must_be_an_input(board) && may_be_error => Fate::Error,
            Ok(_) if is_number_next => Fate::Note,
            Ok(_) => Fate::NoteUnlessNextAnswer,
        }
    }

    /// A click always reveals something, so no output is wholly hidden.
    fn must_be_an_input(&self, board: &ListedBoard) -> bool {
        board.is_wholly_hidden()
            && board.rows != self.last_board
            && !board.is_lone_list()
            && !board.may_be_code
    }

    fn add_answer(&mut self, board: &ListedBoard, game: &Game) {
        self.answers.push_str(&board.notation.write(game));
        self.last_board.clone_from(&board.rows);
        self.last_answer = Notation::Plain.write(game);
        if let Some(early) = self.early.take()
            && early.rows != self.last_answer
        {
            self.note_passed_over(early.complaint);
        }
    }

    fn note_passed_over(&mut self, complaint: Complaint) {
        self.first_complaint
            .get_or_insert_with(|| complaint.clone());
        self.notes
            .add("the squares here got no answer", complaint, self.text);
    }

    fn note_lone_click(&mut self, click: Pair) {
        let complaint = Complaint::new(click.offset, NO_BOARD);
        self.first_complaint
            .get_or_insert_with(|| complaint.clone());
        self.notes
            .add("the click got no answer", complaint, self.text);
    }

    fn finish(mut self) -> Result<(String, Notes), ParseError> {
        if let Some(waiting) = self.waiting.take() {
            self.settle(waiting)?;
        }
        if let Some(early) = self.early.take() {
            self.note_passed_over(early.complaint);
        }
        if self.answers.is_empty() {
            let start = self.text.len() - self.text.trim_start().len();
            let complaint = self
                .first_complaint
                .unwrap_or(Complaint::new(start, NO_CASE));
            return Err(complaint.in_text(self.text));
        }
        Ok((self.answers, self.notes))
    }
}

impl Waiting {
    /// If it is only a row of a broken board, the offset at which that is seen to go on.
    fn rest_of_board(&self) -> Option<usize> {
        let rest = self.search.loose_square.or(self.search.stray_closer);
        let is_row = self.found.is_placed_as_row
            && self
                .found
                .content
                .as_ref()
                .is_ok_and(ListedBoard::is_lone_list);
        rest.filter(|_| is_row)
    }

    /// What keeps it from being a case.
    fn complaint(&self) -> Complaint {
        let next = self.search.first_offset.unwrap_or(self.found.end);
        match (&self.found.content, &self.search.broken_click) {
            (Err(wreck), _) => wreck.fault.clone(),
            (Ok(_), Some(fault)) => fault.clone(),
            (Ok(_), None) => Complaint::expected(next, A_CLICK),
        }
    }
}
