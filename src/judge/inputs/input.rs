//! What a program is given in one run, and ways to ask less of it.

use std::collections::BTreeSet;
use std::iter;

use crate::dwite::{CLICKS, Puzzle};
use crate::engine::{Board, Square};
use crate::judge::squares::mines;
use crate::reveal::{Game, letters};

#[derive(Clone, PartialEq)]
pub struct Input {
    pub puzzle: Puzzle,
    /// In the board form, these squares are revealed before the click.
    pub revealed: BTreeSet<Square>,
}

impl From<Puzzle> for Input {
    fn from(puzzle: Puzzle) -> Self {
        Self {
            puzzle,
            revealed: BTreeSet::new(),
        }
    }
}

impl Input {
    /// The mines and the clicks must be on the board.
    pub fn new(
        rows: usize,
        columns: usize,
        mines: impl IntoIterator<Item = Square>,
        clicks: impl IntoIterator<Item = Square>,
    ) -> Self {
        let board = Board::new(rows, columns, mines).expect("the mines are on the board");
        Self::on(board, clicks)
    }

    /// The clicks must be on the board.
    pub fn on(board: Board, clicks: impl IntoIterator<Item = Square>) -> Self {
        Puzzle::new(board, clicks)
            .expect("the clicks are on the board")
            .into()
    }

    pub fn first_click(&self) -> Square {
        self.click(0)
    }

    pub fn click(&self, index: usize) -> Square {
        self.puzzle
            .clicks()
            .nth(index)
            .expect("there is such a click")
    }

    /// The board form's rows before the click.
    pub fn letters(&self) -> Vec<Vec<char>> {
        let board = self.puzzle.board();
        let mut rows = vec![vec![letters::EMPTY; board.columns()]; board.rows()];
        for mine in mines(board) {
            rows[mine.row()][mine.column()] = letters::MINE;
        }
        for &square in &self.revealed {
            let mines = board.mines_around(square).unwrap_or(0);
            rows[square.row()][square.column()] = letters::revealed(mines);
        }
        rows
    }

    /// The board form's game before the click.
    pub fn game(&self) -> Game {
        Game::new(self.letters()).expect("the letters come from a board")
    }

    /// A contest input that asks only about this click. A second flood would need a reset between
    /// the two, so after a blank the spare clicks go to mines. Any other click is simply repeated.
    pub fn asking_only(&self, click: Square) -> Self {
        let board = self.puzzle.board();
        let mut spares: Vec<Square> = mines(board).collect();
        if board.opening(click).is_none() || spares.is_empty() {
            spares = vec![click];
        }
        let clicks = iter::once(click).chain(spares.into_iter().cycle());
        Self::on(board.clone(), clicks.take(CLICKS))
    }

    /// Only the first click, and these rows and columns; `None` if the click is not in them.
    pub fn cut_to(&self, rows: &[usize], columns: &[usize]) -> Option<Self> {
        let moved = |square: Square| {
            let row = rows.binary_search(&square.row()).ok()?;
            let column = columns.binary_search(&square.column()).ok()?;
            Some(Square::new(row, column))
        };
        let click = moved(self.first_click())?;
        let mines = mines(self.puzzle.board()).filter_map(moved);
        let mut cut = Self::new(rows.len(), columns.len(), mines, [click]);
        cut.revealed = self.revealed.iter().copied().filter_map(moved).collect();
        Some(cut)
    }
}
