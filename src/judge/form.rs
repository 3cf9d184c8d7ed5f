//! What differs between the two forms of the problem when a program is tested: the text that it
//! is given, and the lines that it should print.

use super::inputs::Input;
use super::verdict::mistakes::Mistake;
use super::verdict::reading::Reading;
use super::verdict::{answer_key, board_rows, mistaken_solver};
use crate::dwite::answer::Wording;
use crate::reveal::letters;
use crate::reveal::notation::Notation;

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Contest(Wording),
    /// An input in this form has one click.
    Board,
}

impl Form {
    /// What the program is given.
    pub fn text(self, input: &Input) -> String {
        match self {
            Self::Contest(_) => input.puzzle.to_string(),
            Self::Board => {
                let rows = Notation::Plain.write(&input.game());
                let click = input.first_click();
                format!("{rows}{} {}\n", click.row(), click.column())
            }
        }
    }

    /// A line for each click, or for each row of the board.
    pub fn right_lines(self, input: &Input) -> Vec<String> {
        match self {
            Self::Contest(wording) => answer_key::lines(input.puzzle.outcomes(), wording),
            Self::Board => {
                let mut game = input.game();
                game.click(input.first_click())
                    .expect("the click is on a hidden square");
                game.rows().map(String::from).collect()
            }
        }
    }

    /// The classic mistakes that a solution to this form can make.
    pub fn mistakes(self) -> &'static [Mistake] {
        match self {
            Self::Contest(_) => Mistake::IN_CONTEST,
            Self::Board => Mistake::ON_BOARD,
        }
    }

    /// The lines of a solution with this mistake, as far as they can be told.
    pub fn mistaken_lines(self, input: &Input, mistake: Mistake) -> Vec<String> {
        let board = input.puzzle.board();
        let click = input.first_click();
        match self {
            Self::Contest(wording) => {
                answer_key::lines(mistaken_solver::outcomes(&input.puzzle, mistake), wording)
            }
            // Programs with the same mistake treat revealed squares in different ways.
            Self::Board if !input.revealed.is_empty() => Vec::new(),
            Self::Board if board.is_mine(click) => self.right_lines(input),
            Self::Board => {
                let mut rows = input.letters();
                for (square, mines) in mistaken_solver::revealed(board, click, mistake) {
                    rows[square.row()][square.column()] = letters::revealed(mines);
                }
                rows.iter().map(String::from_iter).collect()
            }
        }
    }

    /// Reads a program's lines for what they mean.
    pub fn read(self, input: &Input, lines: &[String]) -> Reading {
        match self {
            Self::Contest(wording) => {
                let mut reading = Reading::new(input.puzzle.clicks().len());
                for line in lines {
                    reading.add_contest_line(line, wording);
                }
                reading
            }
            Self::Board => board_rows::read(input.puzzle.board(), lines),
        }
    }
}
