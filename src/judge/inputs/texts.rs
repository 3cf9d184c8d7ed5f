//! An input in either form: the text that a program is given, and the lines that it may print.

use super::Input;
use crate::dwite::answer_key;
use crate::judge::form::Form;
use crate::judge::verdict::mistaken_solver;
use crate::judge::verdict::mistakes::Mistake;
use crate::reveal::letters;
use crate::reveal::notation::Notation;

impl Input {
    /// What the program is given.
    pub fn text(&self, form: Form) -> String {
        match form {
            Form::Contest(_) => self.puzzle.to_string(),
            Form::Board => {
                let rows = Notation::Plain.write(&self.game());
                let click = self.first_click();
                format!("{rows}{} {}\n", click.row(), click.column())
            }
        }
    }

    /// A line for each click, or for each row of the board.
    pub fn right_lines(&self, form: Form) -> Vec<String> {
        match form {
            Form::Contest(wording) => answer_key::lines(self.puzzle.outcomes(), wording),
            Form::Board => {
                let mut game = self.game();
                game.click(self.first_click())
                    .expect("the click is on a hidden square");
                game.rows().map(String::from).collect()
            }
        }
    }

    /// The lines of a solution with this mistake, as far as they can be told.
    pub fn mistaken_lines(&self, form: Form, mistake: Mistake) -> Vec<String> {
        let board = self.puzzle.board();
        let click = self.first_click();
        match form {
            Form::Contest(wording) => {
                answer_key::lines(mistaken_solver::outcomes(&self.puzzle, mistake), wording)
            }
            // Programs with the same mistake treat revealed squares in different ways.
            Form::Board if !self.revealed.is_empty() => Vec::new(),
            Form::Board if board.is_mine(click) => self.right_lines(form),
            Form::Board => {
                let mut rows = self.letters();
                for (square, mines) in mistaken_solver::revealed(board, click, mistake) {
                    rows[square.row()][square.column()] = letters::revealed(mines);
                }
                rows.iter().map(String::from_iter).collect()
            }
        }
    }
}
