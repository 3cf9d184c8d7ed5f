//! What a program made of one input.

use super::run::{Ending, Run};
use super::source::returned::{self, BadReturn};
use crate::judge::form::Form;
use crate::judge::inputs::Input;
use crate::judge::verdict::board_rows;
use crate::judge::verdict::exact_text::{self, InexactLine};
use crate::judge::verdict::reading::{self, Reading};

pub struct Attempt {
    pub input: Input,
    pub right_lines: Vec<String>,
    pub reading: Reading,
    /// Only the contest's form has an exact text to differ from.
    pub inexact_line: Option<InexactLine>,
    /// If a LeetCode solution has given back no board, the reading is empty and this says why.
    pub bad_return: Option<BadReturn>,
    pub ending: Ending,
    /// What it wrote to standard error.
    pub errors: String,
}

impl Attempt {
    pub fn new(form: Form, input: &Input, run: Run) -> Self {
        let right_lines = input.right_lines(form);
        let inexact_line = match form {
            Form::Contest(_) => exact_text::first_inexact_line(&run.output, &right_lines),
            Form::Board => None,
        };
        Self {
            input: input.clone(),
            right_lines,
            reading: read(form, input, &run.output),
            inexact_line,
            bad_return: None,
            ending: run.ending,
            errors: run.errors,
        }
    }

    /// Reads the run of a driver on one input.
    pub fn of_driver(input: &Input, run: Run) -> Self {
        let board = input.puzzle.board();
        let (reading, bad_return) = match returned::read(board, &run.output) {
            Ok(reading) => (reading, None),
            Err(bad_return) => (Reading::new(board.rows()), Some(bad_return)),
        };
        Self {
            input: input.clone(),
            right_lines: input.right_lines(Form::Board),
            reading,
            inexact_line: None,
            bad_return,
            ending: run.ending,
            errors: run.errors,
        }
    }

    /// The index of the first answer that is wrong or missing.
    pub fn first_wrong(&self) -> Option<usize> {
        let index = self.reading.agreement(&self.right_lines);
        (index < self.right_lines.len()).then_some(index)
    }

    /// The index of the first click whose answer is wrong or missing, or else of the first click.
    pub fn suspect_click(&self) -> usize {
        // In the board form, all the lines answer the one click.
        let last_click = self.input.puzzle.clicks().len() - 1;
        self.first_wrong().unwrap_or(0).min(last_click)
    }

    pub fn has_right_answers(&self) -> bool {
        self.first_wrong().is_none()
    }

    /// A fault in words alone is no failure here.
    pub fn has_failed(&self) -> bool {
        self.ending != Ending::Done || !self.has_right_answers()
    }

    /// Whether a judge that ignores spacing would accept it, which takes the right words too.
    pub fn is_accepted(&self) -> bool {
        !self.has_failed() && self.reading.word_faults().is_empty()
    }

    /// Whether another run on the same input came to the same.
    pub fn agrees_with(&self, other: &Self) -> bool {
        // How far a program has got when it is stopped is a matter of chance.
        let was_stopped = matches!(self.ending, Ending::TimedOut | Ending::PrintedTooMuch);
        self.ending.is_like(other.ending)
            && (was_stopped || self.reading.meanings().eq(other.reading.meanings()))
    }
}

/// Reads a program's lines for what they mean.
fn read(form: Form, input: &Input, output: &[u8]) -> Reading {
    let lines = reading::split_lines(output);
    match form {
        Form::Contest(wording) => {
            let mut reading = Reading::new(input.puzzle.clicks().len());
            for line in &lines {
                reading.add_contest_line(line, wording);
            }
            reading
        }
        Form::Board => board_rows::read(input.puzzle.board(), &lines),
    }
}
