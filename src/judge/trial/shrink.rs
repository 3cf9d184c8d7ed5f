//! Makes a failing input smaller for as long as it keeps failing.
//!
//! Squares are turned into mines. Taking mines away would leave openings too large to trace. In
//! the board form, rows and columns are also taken out.

use std::cmp::Reverse;
use std::collections::HashSet;

use crate::engine::Square;
use crate::judge::form::Form;
use crate::judge::inputs::Input;
use crate::judge::squares::{distance, squares};

/// Offers smaller and smaller inputs to `fails`, and builds on each that is said to fail.
pub fn shrink(input: &Input, form: Form, mut fails: impl FnMut(&Input) -> bool) {
    match form {
        // The contest's board keeps its size, since programs rely on that.
        Form::Contest(_) => {
            fill(input, &mut fails);
        }
        Form::Board => {
            let cropped = crop(input, &mut fails);
            let filled = fill(&cropped, &mut fails);
            crop(&filled, &mut fails);
        }
    }
}

/// Turns safe squares into mines, the farthest from the first click first.
fn fill(input: &Input, fails: &mut impl FnMut(&Input) -> bool) -> Input {
    let board = input.puzzle.board();
    let clicks: Vec<Square> = input.puzzle.clicks().collect();
    let can_fill = |square: &Square| !board.is_mine(*square) && !clicks.contains(square);
    let keeping_safe = |kept: &[Square]| {
        let kept: HashSet<&Square> = kept.iter().collect();
        let is_filled = |square: &Square| can_fill(square) && !kept.contains(square);
        let mines = squares(board).filter(|square| board.is_mine(*square) || is_filled(square));
        Input::new(board.rows(), board.columns(), mines, clicks.clone())
    };
    let mut safe: Vec<Square> = squares(board).filter(can_fill).collect();
    safe.sort_by_key(|&square| Reverse(distance(square, input.first_click())));
    let needed = without_needless(safe, |kept| fails(&keeping_safe(kept)));
    keeping_safe(&needed)
}

/// Takes out rows and columns, other than those of the one click.
fn crop(input: &Input, fails: &mut impl FnMut(&Input) -> bool) -> Input {
    let mut fails_with = |rows: &[usize], columns: &[usize]| {
        input.cut_to(rows, columns).is_some_and(|cut| fails(&cut))
    };
    let board = input.puzzle.board();
    let all_rows = Vec::from_iter(0..board.rows());
    let all_columns = Vec::from_iter(0..board.columns());
    let rows = without_needless(all_rows, |rows| fails_with(rows, &all_columns));
    let columns = without_needless(all_columns, |columns| fails_with(&rows, columns));
    input
        .cut_to(&rows, &columns)
        .expect("no cut without the click is said to fail")
}

/// Tries to do without all the items, then without each half, each quarter, and so on.
fn without_needless<T: Copy>(mut items: Vec<T>, mut fails: impl FnMut(&[T]) -> bool) -> Vec<T> {
    let mut length = items.len();
    while length > 0 {
        let mut start = 0;
        while start < items.len() {
            let end = items.len().min(start + length);
            let rest = [&items[..start], &items[end..]].concat();
            if fails(&rest) {
                items = rest;
            } else {
                start = end;
            }
        }
        length /= 2;
    }
    items
}
