//! The classic mistakes: the name of each, how to fix it, and one slow solver that can make it.
//!
//! That solver shares nothing with the real flood, and no answer of its is ever printed as right.

use crate::dwite::{Puzzle, Wording};
use crate::engine::{Board, Outcome, Square};

/// A stable name, and what to do about it.
#[derive(Clone, Copy, PartialEq)]
pub struct Advice {
    pub name: &'static str,
    pub fix: &'static str,
}

pub fn wording_advice(wording: Wording) -> Advice {
    let fix = match wording {
        Wording::Judge => {
            "Print YOU LOSE and NO MINE, in capitals. YOU LOST and NO MINES are misprints in a \
             copy of the statement."
        }
        Wording::Statement => {
            "Print YOU LOSE, not YOU LOST; NO MINES for an opening, but NO MINE for a number; and \
             all in capitals."
        }
    };
    Advice {
        name: "wording",
        fix,
    }
}

/// A way to get the figures wrong.
#[derive(Clone, Copy, PartialEq)]
pub enum Mistake {
    FourWay,
    DiagonalGap,
    NoBorder,
    BorderTwice,
    NoReset,
    ZeroBased,
    Wrap,
    PastNumbers,
}

type Steps = &'static [(isize, isize)];

const SIDES: Steps = &[(-1, 0), (0, -1), (0, 1), (1, 0)];
const AROUND: Steps = &[
    (-1, -1),
    (-1, 0),
    (-1, 1),
    (0, -1),
    (0, 1),
    (1, -1),
    (1, 0),
    (1, 1),
];

impl Mistake {
    pub const ALL: [Self; 8] = [
        Self::FourWay,
        Self::DiagonalGap,
        Self::NoBorder,
        Self::BorderTwice,
        Self::NoReset,
        Self::ZeroBased,
        Self::Wrap,
        Self::PastNumbers,
    ];

    pub fn advice(self) -> Advice {
        let (name, fix) = match self {
            Self::FourWay => (
                "four-way",
                "Spread to all eight neighbours, the diagonal ones too.",
            ),
            Self::DiagonalGap => (
                "diagonal-gap",
                "Go on from every blank, even one that touches by a corner.",
            ),
            Self::NoBorder => (
                "no-border",
                "The numbered squares around the blanks are revealed too.",
            ),
            Self::BorderTwice => (
                "border-twice",
                "Mark a number when you count it, so that it counts once.",
            ),
            Self::NoReset => (
                "no-reset",
                "Start a new game for each click: hide every square again.",
            ),
            Self::ZeroBased => (
                "zero-based",
                "Rows and columns count from 1: subtract 1 before you index.",
            ),
            Self::Wrap => (
                "wrap",
                "Check the top and left edges: index -1 is the far side.",
            ),
            Self::PastNumbers => (
                "past-numbers",
                "Reveal a numbered square, but go on only from blanks.",
            ),
        };
        Advice { name, fix }
    }

    /// What a solution with this mistake finds, up to the first click that it takes off the board.
    pub fn outcomes(self, puzzle: &Puzzle) -> impl Iterator<Item = Outcome> {
        let mut solver = Solver::new(puzzle.board(), self);
        puzzle.clicks().map_while(move |click| solver.click(click))
    }

    pub fn lines(self, puzzle: &Puzzle, wording: Wording) -> Vec<String> {
        self.outcomes(puzzle)
            .map(|outcome| wording.line(outcome))
            .collect()
    }

    /// The squares that it reveals for a click on a safe one, each with its count of mines.
    pub fn shown(self, board: &Board, click: Square) -> Vec<(Square, u8)> {
        let mut solver = Solver::new(board, self);
        solver.click(click);
        let is_shown = |&it: &Square| it == click || solver.note(it).shown_by.is_some();
        let shown: Vec<Square> = board.squares().filter(is_shown).collect();
        shown
            .into_iter()
            .map(|square| (square, solver.mines_around(square)))
            .collect()
    }
}

/// What the solver remembers of a square. An opening is known by its index in `totals`.
#[derive(Clone, Default)]
struct Note {
    /// The opening that spread through it.
    blank_of: Option<usize>,
    /// The last opening to show it.
    shown_by: Option<usize>,
}

struct Solver<'a> {
    board: &'a Board,
    mistake: Mistake,
    notes: Vec<Note>,
    /// What each opening so far came to, so that many clicks in one cost no more than one.
    totals: Vec<usize>,
}

impl<'a> Solver<'a> {
    fn new(board: &'a Board, mistake: Mistake) -> Self {
        let notes = vec![Note::default(); board.rows() * board.columns()];
        Self {
            board,
            mistake,
            notes,
            totals: Vec::new(),
        }
    }

    fn click(&mut self, click: Square) -> Option<Outcome> {
        let shift = isize::from(self.mistake == Mistake::ZeroBased);
        let square = step(self.board, click, (shift, shift))?;
        Some(match self.mines_around(square) {
            _ if self.board.is_mine(square) => Outcome::Mine,
            0 => Outcome::Blank {
                revealed: self.open(square),
            },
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
            Some(Square::new(
                row,
                moved(square.column(), right, self.board.columns())?,
            ))
        });
        around.filter(|&square| self.board.is_mine(square)).count() as u8
    }

    fn open(&mut self, start: Square) -> usize {
        if let Some(earlier) = self.note(start).blank_of {
            return if self.mistake == Mistake::NoReset {
                0
            } else {
                self.totals[earlier]
            };
        }
        let this = Some(self.totals.len());
        let blanks = self.blanks(start, this);
        let reach = if self.mistake == Mistake::FourWay {
            SIDES
        } else {
            AROUND
        };
        let mut total = blanks.len();
        for blank in blanks {
            self.note(blank).shown_by = this;
            if matches!(self.mistake, Mistake::NoBorder | Mistake::PastNumbers) {
                continue;
            }
            for square in neighbours(self.board, blank, reach) {
                let mistake = self.mistake;
                let note = self.note(square);
                let counts = match mistake {
                    _ if note.blank_of == this => false,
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
                if self.note(square).blank_of.is_none() && self.goes_on_from(square) {
                    self.note(square).blank_of = this;
                    waiting.push(square);
                }
            }
        }
        blanks
    }

    fn goes_on_from(&self, square: Square) -> bool {
        match self.mistake {
            Mistake::PastNumbers => !self.board.is_mine(square),
            _ => self.mines_around(square) == 0,
        }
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
