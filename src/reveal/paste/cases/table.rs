//! What becomes of each board. The first row that fits decides.
//!
//! | What is found                                                      | Gets                   |
//! |--------------------------------------------------------------------|------------------------|
//! | a board and its sure click                                         | its answer             |
//! | a board and a guessed click                                        | its answer, and a note |
//! | a broken board before a sure click                                 | an error               |
//! | no click, and labelled as an input                                 | an error               |
//! | no click, and labelled as an output; a lone list of letters        | nothing                |
//! | no click, no number next, and equal to the answer before or after  | nothing                |
//! | no click, and wholly hidden, other than the last case's board      | an error               |
//! | any other board; squares in no board; a labelled click without one | a note                 |
//!
//! A text with no case at all is an error too. Under `Explanation`, a board without a click gets at
//! worst a note, since the prose there goes over the case again.

use super::candidate::Candidate;
use super::labels::{Label, Statement};
use super::search::Evidence;
use super::sheet::Sheet;
use crate::reveal::paste::complaint::Complaint;
use crate::reveal::paste::items::Pair;

pub fn with_sure_click(
    candidate: &Candidate,
    click: Pair,
    statement: &Statement,
    sheet: &mut Sheet,
) -> Result<(), Complaint> {
    let board = candidate.whole_board(statement)?;
    sheet.answer(board, click)
}

/// Returns whether the board has made a case all the same.
pub fn without_sure_click(candidate: &Candidate, sheet: &mut Sheet) -> Result<bool, Complaint> {
    let mut complaint = candidate.why_no_case();
    if let Some((board, guess)) = candidate.believable_guess() {
        match sheet.answer(board, guess.pair) {
            Ok(()) => {
                sheet.note_guess(guess.pair);
                return Ok(true);
            }
            // Such a pair was surely meant as the click, so its fault is the user's to see.
            Err(refusal) if guess.is_strong() && !candidate.is_unlikely_input() => {
                return Err(refusal);
            }
            Err(refusal) if board.is_wholly_hidden() => complaint = refusal,
            Err(_) => {}
        }
    } else if let Some(guess) = &candidate.search.guess
        && guess.evidence == Evidence::Label
    {
        sheet.note_lone_click(guess.pair);
    }

    match fate(candidate) {
        Fate::Error => return Err(complaint),
        Fate::Nothing => {}
        Fate::Note => sheet.note_passed_over(complaint),
        Fate::NoteUnlessNextAnswerIs(rows) => sheet.expect_answer(rows, complaint),
    }
    Ok(false)
}

/// What a board without a click gets.
enum Fate<'a> {
    Error,
    Nothing,
    Note,
    NoteUnlessNextAnswerIs(&'a str),
}

fn fate(candidate: &Candidate) -> Fate<'_> {
    let label = candidate.setting.label;
    let may_be_error = !candidate.setting.is_in_explanation;
    let is_number_next = candidate.search.is_number_next();
    match &candidate.found.content {
        _ if label == Some(Label::Input) && may_be_error => Fate::Error,
        Err(wreck) if wreck.has_squares => Fate::Note,
        Err(_) => Fate::Nothing,
        Ok(_) if candidate.is_row_of_a_wreck() => Fate::Note,
        Ok(_) if label == Some(Label::Output) => Fate::Nothing,
        Ok(board) if board.is_lone_list() => Fate::Nothing,
        Ok(board) if board.is_wrapped_list() && candidate.search.guess.is_none() => Fate::Nothing,
        Ok(_) if candidate.is_last_answer && !is_number_next => Fate::Nothing,
        Ok(board) if board.must_be_an_input() && !candidate.is_last_board && may_be_error => {
            Fate::Error
        }
        Ok(_) if is_number_next => Fate::Note,
        Ok(board) => Fate::NoteUnlessNextAnswerIs(&board.rows),
    }
}
