//! How a wrong answer differs from the right one.

use std::cmp::Ordering;

use crate::dwite::answer::AnswerKind;
use crate::engine::{Outcome, Square};
use crate::judge::inputs::Input;
use crate::judge::squares::{distance, squares};
use crate::judge::verdict::name::Name;
use crate::judge::verdict::reading::{Claim, Reading};
use crate::reveal::letters::{BLANK, EXPLODED, MINE};

pub enum Difference {
    /// In the contest's form, the line is that for another kind of square.
    Kind { right: AnswerKind, got: AnswerKind },
    /// In the contest's form, the line is of the right kind. What came may be no number at all.
    Figure {
        kind: AnswerKind,
        right: usize,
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
    /// Whether it should show one number, and shows another.
    /// No square should show 9, but a program that does has miscounted all the same.
    fn is_wrong_number(&self) -> bool {
        [self.right, self.got]
            .iter()
            .all(|letter| matches!(letter, '1'..='9'))
    }

    fn should_change(&self) -> bool {
        self.right != self.given
    }

    fn has_changed(&self) -> bool {
        self.got != self.given
    }
}

impl Difference {
    /// Compares what a click finds with a line that says otherwise.
    pub fn between_answers(right: Outcome, got: &Claim) -> Self {
        let (kind, figure) = match right {
            Outcome::Mine => (AnswerKind::Mine, 0),
            Outcome::Numbered { mines } => (AnswerKind::Numbered, mines.into()),
            Outcome::Blank { revealed } => (AnswerKind::Blank, revealed),
        };
        if kind != got.kind {
            return Self::Kind {
                right: kind,
                got: got.kind,
            };
        }
        Self::Figure {
            kind,
            right: figure,
            got: got.figure.clone(),
        }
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

    pub fn name(&self) -> Name {
        match self {
            Self::Figure {
                kind: AnswerKind::Blank,
                right,
                got,
            } => match compare(got, *right) {
                Some(Ordering::Less) => Name::TooFew,
                Some(Ordering::Greater) => Name::TooMany,
                Some(Ordering::Equal) | None => Name::WrongNumber,
            },
            Self::Figure { .. } => Name::WrongNumber,
            Self::Letter(square) if square.is_wrong_number() => Name::WrongNumber,
            Self::Kind { .. } | Self::Letter(_) => Name::WrongKind,
            Self::Unchanged { .. } => Name::TooFew,
            Self::Changed { .. } => Name::TooMany,
        }
    }

    /// Whether the answer is as if a mine were not there: one under the click, or one to be counted.
    pub fn misses_a_mine(&self) -> bool {
        match self {
            Self::Kind { right, got } => {
                *right == AnswerKind::Mine
                    || (*right == AnswerKind::Numbered && *got == AnswerKind::Blank)
            }
            Self::Figure {
                kind: AnswerKind::Numbered,
                right,
                got,
            } => compare(got, *right) == Some(Ordering::Less),
            Self::Letter(square) => {
                let is_lower = square.is_wrong_number() && square.got < square.right;
                let is_safe = square.got == BLANK || square.got.is_ascii_digit();
                is_lower || square.got == BLANK || (square.right == EXPLODED && is_safe)
            }
            _ => false,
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

/// How a figure as it was written compares with the right one, if it is a number at all.
fn compare(got: &str, right: usize) -> Option<Ordering> {
    // A float holds a figure of any length.
    got.parse::<f64>().ok()?.partial_cmp(&(right as f64))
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
