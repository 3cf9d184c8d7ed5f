//! The classic mistakes: one plain, slow solver with a switch for each.
//!
//! It shares nothing with the real flood, and never gives an answer that is printed as right.

use crate::{Board, Outcome, Puzzle, Square};

/// A way to get the outcomes wrong. (Getting only their `wording` wrong takes no solver.)
#[derive(Clone, Copy, PartialEq)]
pub enum Mistake {
    FourWay,
    DiagonalGap,
    NoBorder,
    BorderTwice,
    NoReset,
    ZeroBased,
    Wrap,
}

type Steps = &'static [(isize, isize)];

const SIDES: Steps = &[(-1, 0), (0, -1), (0, 1), (1, 0)];
const AROUND: Steps = &[(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

impl Mistake {
    /// What a solution with this mistake finds, up to the first click that it takes off the board.
    pub fn outcomes(self, puzzle: &Puzzle) -> impl Iterator<Item = Outcome> {
        let board = puzzle.board();
        let notes = vec![Note::default(); board.rows() * board.columns()];
        let mut solver = Solver { board, mistake: self, notes, totals: Vec::new() };
        puzzle.clicks().map_while(move |click| solver.click(click))
    }
}

/// By their place in `totals`: the opening that spread through a square, and the last to show it.
#[derive(Clone, Default)]
struct Note {
    blank_of: Option<usize>,
    shown_by: Option<usize>,
}

struct Solver<'a> {
    board: &'a Board,
    mistake: Mistake,
    notes: Vec<Note>,
    /// What each opening so far came to, so that many clicks in one cost no more than one.
    totals: Vec<usize>,
}

impl Solver<'_> {
    fn click(&mut self, click: Square) -> Option<Outcome> {
        let shift = isize::from(self.mistake == Mistake::ZeroBased);
        let square = step(self.board, click, (shift, shift))?;
        Some(match self.mines_around(square) {
            _ if self.board.is_mine(square) => Outcome::Mine,
            0 => Outcome::Blank { revealed: self.open(square) },
            mines => Outcome::Numbered { mines },
        })
    }

    fn mines_around(&self, square: Square) -> u8 {
        let moved = |index: usize, by, count: usize| match index.checked_add_signed(by) {
            None if self.mistake == Mistake::Wrap => Some(count - 1),
            moved => moved,
        };
        let around = AROUND.iter().filter_map(|&(down, right)| {
            let row = moved(square.row(), down, self.board.rows())?;
            Some(Square::new(row, moved(square.column(), right, self.board.columns())?))
        });
        around.filter(|&square| self.board.is_mine(square)).count() as u8
    }

    fn open(&mut self, start: Square) -> usize {
        if let Some(earlier) = self.note(start).blank_of {
            return if self.mistake == Mistake::NoReset { 0 } else { self.totals[earlier] };
        }
        let this = Some(self.totals.len());
        let blanks = self.blanks(start, this);
        let reach = if self.mistake == Mistake::FourWay { SIDES } else { AROUND };
        let mut total = blanks.len();
        for blank in blanks {
            for square in neighbours(self.board, blank, reach) {
                let mistake = self.mistake;
                let note = self.note(square);
                let counts = match mistake {
                    _ if note.blank_of == this => false,
                    Mistake::NoBorder => false,
                    Mistake::BorderTwice => true,
                    Mistake::NoReset => note.shown_by.is_none(),
                    _ => note.shown_by != this,
                };
                note.shown_by = this;
                total += usize::from(counts);
            }
        }
        self.totals.push(total);
        total
    }

    /// The blanks joined to `start`, which are noted as those of `this` opening.
    fn blanks(&mut self, start: Square, this: Option<usize>) -> Vec<Square> {
        let by_sides = matches!(self.mistake, Mistake::FourWay | Mistake::DiagonalGap);
        self.note(start).blank_of = this;
        let (mut blanks, mut waiting) = (Vec::new(), vec![start]);
        while let Some(blank) = waiting.pop() {
            blanks.push(blank);
            for square in neighbours(self.board, blank, if by_sides { SIDES } else { AROUND }) {
                if self.note(square).blank_of.is_none() && self.mines_around(square) == 0 {
                    self.note(square).blank_of = this;
                    waiting.push(square);
                }
            }
        }
        blanks
    }

    fn note(&mut self, square: Square) -> &mut Note {
        &mut self.notes[square.row() * self.board.columns() + square.column()]
    }
}

fn neighbours(board: &Board, square: Square, steps: Steps) -> impl Iterator<Item = Square> {
    steps.iter().filter_map(move |&by| step(board, square, by))
}

fn step(board: &Board, square: Square, (down, right): (isize, isize)) -> Option<Square> {
    let row = square.row().checked_add_signed(down)?;
    let column = square.column().checked_add_signed(right)?;
    (row < board.rows() && column < board.columns()).then_some(Square::new(row, column))
}
