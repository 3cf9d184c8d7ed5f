//! Makes a failing input smaller for as long as it keeps failing.
//!
//! Squares are turned into mines. Taking mines away would leave openings too large to trace.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::form::first_click;
use super::steps::cut;
use crate::dwite::Puzzle;
use crate::engine::{Board, Square};

/// One way to shrink. It offers smaller inputs, and builds on each that is said to fail.
pub type Pass = fn(&Puzzle, &mut dyn FnMut(Puzzle) -> bool);

/// Turns safe squares into mines, the farthest from the first click first.
pub fn fill(puzzle: &Puzzle, fails: &mut dyn FnMut(Puzzle) -> bool) {
    let (board, click) = (puzzle.board(), first_click(puzzle));
    let is_open =
        |&square: &Square| !board.is_mine(square) && puzzle.clicks().all(|it| it != square);
    let mut safe: Vec<Square> = board.squares().filter(is_open).collect();
    safe.sort_by_key(|square| Reverse(square.distance(click)));
    remove_some(safe, |kept| {
        let kept: HashSet<&Square> = kept.iter().collect();
        let mines = board
            .squares()
            .filter(|it| board.is_mine(*it) || is_open(it) && !kept.contains(it));
        let filled = Board::new(board.rows(), board.columns(), mines);
        filled
            .and_then(|board| Puzzle::new(board, puzzle.clicks()))
            .is_some_and(&mut *fails)
    });
}

/// Takes out rows and columns, other than those of the one click.
pub fn crop(puzzle: &Puzzle, fails: &mut dyn FnMut(Puzzle) -> bool) {
    let (board, click) = (puzzle.board(), first_click(puzzle));
    let columns = Vec::from_iter(0..board.columns());
    let rows = Vec::from_iter(0..board.rows());
    let rows = remove_some(rows, |rows| {
        cut(board, click, rows, &columns).is_some_and(&mut *fails)
    });
    remove_some(columns, |columns| {
        cut(board, click, &rows, columns).is_some_and(&mut *fails)
    });
}

/// Tries to do without all the items, then without each half, each quarter, and so on.
fn remove_some<T: Copy>(mut items: Vec<T>, mut fails: impl FnMut(&[T]) -> bool) -> Vec<T> {
    let mut length = items.len();
    while length > 0 {
        let mut start = 0;
        while start < items.len() {
            let rest = [&items[..start], &items[items.len().min(start + length)..]].concat();
            if fails(&rest) {
                items = rest
            } else {
                start += length
            }
        }
        length /= 2;
    }
    items
}
