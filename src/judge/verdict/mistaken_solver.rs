//! One slow solver that can make each classic mistake.
//!
//! It shares nothing with the real flood, and no answer of its is ever printed as right.

use super::mistakes::{Behaviour, Mistake};
use crate::dwite::Puzzle;
use crate::engine::{Board, Outcome, Square};
use crate::judge::squares::{Offset, squares};

const AROUND: [Offset; 8] = [
    Offset::new(-1, -1),
    Offset::new(-1, 0),
    Offset::new(-1, 1),
    Offset::new(0, -1),
    Offset::new(0, 1),
    Offset::new(1, -1),
    Offset::new(1, 0),
    Offset::new(1, 1),
];

/// What a solution with this mistake finds, up to the first click that it takes off the board.
pub fn outcomes(puzzle: &Puzzle, mistake: Mistake) -> impl Iterator<Item = Outcome> {
    let mut solver = Solver::new(puzzle.board(), mistake);
    puzzle.clicks().map_while(move |click| solver.click(click))
}

/// The squares that it reveals for a click on a safe one, each with its count of mines.
pub fn revealed(board: &Board, click: Square, mistake: Mistake) -> Vec<(Square, u8)> {
    let mut solver = Solver::new(board, mistake);
    solver.click(click);
    let mut revealed = Vec::new();
    for square in squares(board) {
        if square == click || solver.visit(square).revealed_by.is_some() {
            revealed.push((square, solver.mines_around(square)));
        }
    }
    revealed
}

/// What the solver remembers of a square. A flood is known by its index in `totals`.
#[derive(Clone, Default)]
struct Visit {
    /// The flood that went on from it.
    spread_by: Option<usize>,
    /// The last flood to reveal it.
    revealed_by: Option<usize>,
}

struct Solver<'a> {
    board: &'a Board,
    behaviour: Behaviour,
    visits: Vec<Visit>,
    /// What each flood so far came to, so that many clicks in one opening cost no more than one.
    totals: Vec<usize>,
}

impl<'a> Solver<'a> {
    fn new(board: &'a Board, mistake: Mistake) -> Self {
        Self {
            board,
            behaviour: mistake.behaviour(),
            visits: vec![Visit::default(); board.rows() * board.columns()],
            totals: Vec::new(),
        }
    }

    fn click(&mut self, click: Square) -> Option<Outcome> {
        let square = if self.behaviour.counts_from_one {
            click
        } else {
            Offset::new(1, 1).applied_to(click, self.board.rows(), self.board.columns())?
        };
        if self.board.is_mine(square) {
            return Some(Outcome::Mine);
        }
        let mines = self.mines_around(square);
        if mines > 0 && self.behaviour.stops_at_clicked_number {
            return Some(Outcome::Numbered { mines });
        }
        let revealed = self.flood(square);
        Some(Outcome::Blank { revealed })
    }

    fn mines_around(&self, square: Square) -> u8 {
        // In Python, the index -1 is the last one.
        let moved = |index: usize, by: isize, count: usize| match index.checked_add_signed(by) {
            None if !self.behaviour.stops_counting_at_edges => Some(count - 1),
            moved => moved,
        };
        let mut mines = 0;
        for offset in AROUND {
            if let Some(row) = moved(square.row(), offset.down, self.board.rows())
                && let Some(column) = moved(square.column(), offset.right, self.board.columns())
                && self.board.is_mine(Square::new(row, column))
            {
                mines += 1;
            }
        }
        mines
    }

    /// The total that a flood from this square comes to.
    fn flood(&mut self, start: Square) -> usize {
        if let Some(earlier) = self.visit(start).spread_by {
            return if self.behaviour.starts_a_new_game {
                self.totals[earlier]
            } else {
                0
            };
        }
        let flood = self.totals.len();
        let inside = self.spread(start, flood);
        let mut total = inside.len();
        if self.behaviour.reveals_border {
            for square in inside {
                total += self.reveal_border(square, flood);
            }
        }
        self.totals.push(total);
        total
    }

    /// Reveals the squares that the flood goes on from, and returns them.
    fn spread(&mut self, start: Square, flood: usize) -> Vec<Square> {
        let mut inside = Vec::new();
        let mut waiting = vec![start];
        self.visit(start).spread_by = Some(flood);
        while let Some(square) = waiting.pop() {
            inside.push(square);
            self.visit(square).revealed_by = Some(flood);
            for next in safe_neighbours(self.board, square, self.behaviour.spreads_diagonally) {
                if self.visit(next).spread_by.is_none() && self.goes_on_from(next) {
                    self.visit(next).spread_by = Some(flood);
                    waiting.push(next);
                }
            }
        }
        inside
    }

    fn goes_on_from(&self, square: Square) -> bool {
        !self.behaviour.stops_at_numbers || self.mines_around(square) == 0
    }

    /// Reveals the squares around one that the flood went on from. Returns how many it counts.
    fn reveal_border(&mut self, square: Square, flood: usize) -> usize {
        let behaviour = self.behaviour;
        let mut count = 0;
        for next in safe_neighbours(self.board, square, behaviour.reveals_diagonally) {
            let visit = self.visit(next);
            if visit.spread_by == Some(flood) {
                continue;
            }
            let is_hidden = match visit.revealed_by {
                None => true,
                Some(earlier) => earlier != flood && behaviour.starts_a_new_game,
            };
            if is_hidden || !behaviour.counts_border_once {
                count += 1;
            }
            visit.revealed_by = Some(flood);
        }
        count
    }

    fn visit(&mut self, square: Square) -> &mut Visit {
        &mut self.visits[square.row() * self.board.columns() + square.column()]
    }
}

fn safe_neighbours(
    board: &Board,
    square: Square,
    with_diagonals: bool,
) -> impl Iterator<Item = Square> {
    AROUND
        .into_iter()
        .filter(move |offset| with_diagonals || !offset.is_diagonal())
        .filter_map(move |offset| offset.applied_to(square, board.rows(), board.columns()))
        .filter(|&neighbour| !board.is_mine(neighbour))
}
