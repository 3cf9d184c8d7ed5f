//! How a wrong answer differs from the right one.

use super::answer_line;
use super::reading::Reading;
use crate::dwite::answer::AnswerKind;
use crate::engine::Square;
use crate::judge::inputs::Input;
use crate::judge::squares::{distance, squares};
use crate::reveal::letters::{EXPLODED, MINE};

pub enum Difference {
    /// In the contest's form, the line is that for another kind of square.
    Kind { right: AnswerKind, got: AnswerKind },
    /// In the contest's form, the line is of the right kind. What came may be no number at all.
    Figure {
        kind: AnswerKind,
        right: i64,
        got: String,
    },
    /// In the board form, a square has changed as it should, but to the wrong letter.
    Letter(WrongSquare),
    /// In the board form, so many squares have not changed that should.
    Unchanged { count: usize, nearest: WrongSquare },
    /// In the board form, so many squares have changed that should not.
    Changed { count: usize, nearest: WrongSquare },
}

/// A square of the board form, and its letters.
#[derive(Clone, Copy)]
pub struct WrongSquare {
    pub square: Square,
    pub is_clicked: bool,
    pub given: char,
    pub right: char,
    pub got: char,
}

impl WrongSquare {
    fn should_change(&self) -> bool {
        self.right != self.given
    }

    fn has_changed(&self) -> bool {
        self.got != self.given
    }
}

impl Difference {
    /// Compares two answer lines that differ.
    pub fn between_lines(right: &str, got: &str) -> Option<Self> {
        let right = answer_line::find(right)?;
        let got = answer_line::find(got)?;
        if right.kind != got.kind {
            return Some(Self::Kind {
                right: right.kind,
                got: got.kind,
            });
        }
        Some(Self::Figure {
            kind: right.kind,
            right: right.figure().parse().ok()?,
            got: got.figure().into(),
        })
    }

    /// Compares the right rows with a board of the same size that a program has printed.
    pub fn between_boards(input: &Input, right: &[String], got: &Reading) -> Option<Self> {
        let wrong = wrong_squares(input, right, got);
        // Wrong numbers steer the flood, so a wrong letter is told first.
        if let Some(&square) = wrong
            .iter()
            .find(|square| square.should_change() && square.has_changed())
        {
            return Some(Self::Letter(square));
        }
        let nearest = *wrong.first()?;
        if nearest.should_change() {
            let count = wrong.iter().filter(|square| square.should_change()).count();
            Some(Self::Unchanged { count, nearest })
        } else {
            let count = wrong.iter().filter(|square| square.has_changed()).count();
            Some(Self::Changed { count, nearest })
        }
    }

    /// Whether a safe square was called a mine.
    pub fn finds_false_mine(&self) -> bool {
        match self {
            Self::Kind { got, .. } => *got == AnswerKind::Mine,
            Self::Letter(square) => square.got == EXPLODED || square.got == MINE,
            _ => false,
        }
    }
}

/// The squares in which a printed board of the right size is wrong, the nearest to the click first.
pub fn wrong_squares(input: &Input, right: &[String], got: &Reading) -> Vec<WrongSquare> {
    let click = input.first_click();
    let given = input.letters().into_iter().flatten();
    let right = right.iter().flat_map(|row| row.chars());
    let got = got.meanings().flat_map(|row| row.chars());
    let mut wrong = Vec::new();
    for (((square, given), right), got) in
        squares(input.puzzle.board()).zip(given).zip(right).zip(got)
    {
        if got != right {
            wrong.push(WrongSquare {
                square,
                is_clicked: square == click,
                given,
                right,
                got,
            });
        }
    }
    wrong.sort_by_key(|wrong| distance(wrong.square, click));
    wrong
}
