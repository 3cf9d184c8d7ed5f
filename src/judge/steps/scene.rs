//! A scene is one click that tests one thing, with the few squares that it needs. Scenes side by
//! side on a board make a contest input, and a scene cut out by itself makes one in the board form.

use std::collections::{BTreeMap, BTreeSet};
use std::iter;

use crate::dwite::{CLICKS, COLUMNS, Puzzle, ROWS};
use crate::engine::{Board, Outcome, Square};

/// A row and a column of the contest's board, counted from 1; or so many down and to the right.
pub type Place = (isize, isize);

pub const MINE: bool = true;
pub const SAFE: bool = false;

#[derive(Clone)]
pub struct Scene {
    click: Place,
    /// What it tests, as a student is told.
    pub sentence: String,
    /// The squares that matter, and which of them are mines.
    pub squares: BTreeMap<Square, bool>,
}

impl Scene {
    pub fn new(click: Place, sentence: impl Into<String>) -> Self {
        Self {
            click,
            sentence: sentence.into(),
            squares: BTreeMap::new(),
        }
    }

    /// Paints every square within `reach` of these places, which are counted from the click. What
    /// falls off the board is left out.
    pub fn paint(mut self, is_mine: bool, reach: isize, places: &[Place]) -> Self {
        for (down, right) in places {
            let (row, column) = (self.click.0 + down, self.click.1 + right);
            for row in row - reach..=row + reach {
                let squares = (column - reach..=column + reach).filter_map(|it| square((row, it)));
                self.squares.extend(squares.map(|square| (square, is_mine)));
            }
        }
        self
    }

    /// Paints these blanks and the numbers around them, inside a wall of mines.
    pub fn room(self, blanks: &[Place]) -> Self {
        self.paint(MINE, 2, blanks).paint(SAFE, 1, blanks)
    }

    /// The scene as a board of its own.
    pub fn cut_out(self) -> Case {
        let Case { puzzle, .. } = Case::new(SAFE, vec![self.clone()]);
        let rows: BTreeSet<_> = self.squares.keys().map(|square| square.row()).collect();
        let columns: BTreeSet<_> = self.squares.keys().map(|square| square.column()).collect();
        let (rows, columns) = (Vec::from_iter(rows), Vec::from_iter(columns));
        let puzzle =
            square(self.click).and_then(|click| cut(puzzle.board(), click, &rows, &columns));
        Case::whole(puzzle.expect("a scene paints its click"), &self.sentence)
    }
}

fn square((row, column): Place) -> Option<Square> {
    let (row, column) = (
        usize::try_from(row - 1).ok()?,
        usize::try_from(column - 1).ok()?,
    );
    (row < ROWS && column < COLUMNS).then_some(Square::new(row, column))
}

/// An input, and the scene of each click. Clicks past the last scene are spare ones.
pub struct Case {
    pub puzzle: Puzzle,
    pub scenes: Vec<Scene>,
}

impl Case {
    /// A contest input of five scenes, or of one.
    pub fn new(is_mine_elsewhere: bool, scenes: Vec<Scene>) -> Self {
        let painted: BTreeMap<_, _> = scenes
            .iter()
            .flat_map(|scene| scene.squares.clone())
            .collect();
        let squares =
            (0..ROWS * COLUMNS).map(|index| Square::new(index / COLUMNS, index % COLUMNS));
        let mines = squares.filter(|it| *painted.get(it).unwrap_or(&is_mine_elsewhere));
        let board = Board::new(ROWS, COLUMNS, mines).expect("the mines are on the board");
        let clicks: Vec<_> = scenes
            .iter()
            .filter_map(|scene| square(scene.click))
            .collect();
        let puzzle = match clicks[..] {
            [click] => alone(&board, click),
            _ => Puzzle::new(board, clicks).expect("the clicks are on the board"),
        };
        Self { puzzle, scenes }
    }

    /// An input with one sentence for all of it.
    pub fn whole(puzzle: Puzzle, sentence: &str) -> Self {
        let scenes = vec![Scene::new((1, 1), sentence); puzzle.clicks().len()];
        Self { puzzle, scenes }
    }
}

/// A contest input that asks only about this click. A second flood would need a reset between the
/// two, so after a blank the spare clicks go to mines. Any other click is simply repeated.
pub fn alone(board: &Board, click: Square) -> Puzzle {
    let is_blank = matches!(board.click(click), Some(Outcome::Blank { .. }));
    let mines: Vec<_> = board
        .squares()
        .filter(|&it| is_blank && board.is_mine(it))
        .collect();
    let spares = mines.into_iter().cycle().chain(iter::repeat(click));
    let clicks = iter::once(click).chain(spares).take(CLICKS);
    Puzzle::new(board.clone(), clicks).expect("the clicks are on the board")
}

/// Only these rows and columns of a board; `None` if the click is not in them.
pub fn cut(board: &Board, click: Square, rows: &[usize], columns: &[usize]) -> Option<Puzzle> {
    let moved = |square: Square| {
        let row = rows.binary_search(&square.row()).ok()?;
        Some(Square::new(
            row,
            columns.binary_search(&square.column()).ok()?,
        ))
    };
    let mines = board
        .squares()
        .filter(|&it| board.is_mine(it))
        .filter_map(moved);
    Puzzle::new(Board::new(rows.len(), columns.len(), mines)?, moved(click))
}
