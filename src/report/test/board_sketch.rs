//! The small picture of a failure in the board form: the boards side by side.

use std::ops::Range;

use crate::engine::Square;
use crate::judge::squares::{distance, squares};
use crate::judge::trial::Attempt;
use crate::judge::trial::program::Ending;
use crate::report::layout::{Block, fit_side_by_side, side_by_side};
use crate::reveal::notation::Notation;

/// The most of a board that is shown, so that two fit side by side.
const MAX_ROWS: usize = 9;
const MAX_COLUMNS: usize = 11;

/// A larger case would fill the screen as a list.
const MAX_LISTED_SQUARES: usize = 150;

type Letters = Vec<Vec<char>>;

pub fn draw(attempt: &Attempt) -> Block {
    let board = attempt.input.puzzle.board();
    let click = attempt.input.first_click();
    let expected: Letters = attempt
        .right_lines
        .iter()
        .map(|row| row.chars().collect())
        .collect();
    let got: Letters = attempt
        .reading
        .answers
        .iter()
        .map(|row| row.printed.chars().collect())
        .collect();
    let has_board = attempt.reading.is_aligned() && attempt.run.ending == Ending::Done;
    let differs = |square: &Square| {
        got[square.row()][square.column()] != expected[square.row()][square.column()]
    };
    let different: Vec<Square> = squares(board)
        .filter(|square| has_board && differs(square))
        .collect();

    // The window is around the wrong square that is nearest to the click.
    let centre = different
        .iter()
        .min_by_key(|&&square| distance(square, click))
        .unwrap_or(&click);
    let window = Window {
        rows: around(centre.row(), board.rows(), MAX_ROWS),
        columns: around(centre.column(), board.columns(), MAX_COLUMNS),
    };
    let mut panels = vec![
        window.panel("given, [ ] clicked", &attempt.input.letters(), &[click]),
        window.panel("expected", &expected, &different),
    ];
    if has_board {
        panels.push(window.panel("got, [ ] different", &got, &different));
    }
    if !fit_side_by_side(&panels) {
        panels.remove(0);
    }

    let mut lines = side_by_side(&panels);
    if window.rows.len() < board.rows() || window.columns.len() < board.columns() {
        lines.push(format!(
            "This is part of a {}×{} board, clicked at row {}, column {}.",
            board.rows(),
            board.columns(),
            click.row(),
            click.column()
        ));
    }
    if board.rows() * board.columns() <= MAX_LISTED_SQUARES {
        let list = Notation::Nested.write(&attempt.input.game());
        lines.push("For LeetCode's test box:".into());
        lines.push(list.trim_end().into());
        lines.push(format!("[{},{}]", click.row(), click.column()));
    }
    lines
}

/// At most `length` of the indexes below `count`, with `centre` as near the middle as can be.
fn around(centre: usize, count: usize, length: usize) -> Range<usize> {
    let last_start = count.saturating_sub(length);
    let start = centre.saturating_sub(length / 2).min(last_start);
    start..count.min(start + length)
}

/// The part of the board that is shown.
struct Window {
    rows: Range<usize>,
    columns: Range<usize>,
}

impl Window {
    fn panel(&self, title: &str, letters: &Letters, marked: &[Square]) -> Block {
        let ruler: String = self
            .columns
            .clone()
            .map(|column| format!("{column:2} "))
            .collect();
        let mut lines = vec![title.into(), format!("   {ruler}")];
        for row in self.rows.clone() {
            let cell = |column| {
                cell(
                    letters[row][column],
                    marked.contains(&Square::new(row, column)),
                )
            };
            let cells: String = self.columns.clone().map(cell).collect();
            lines.push(format!("{row:2} {cells}"));
        }
        lines
    }
}

fn cell(letter: char, is_marked: bool) -> String {
    // A count that is cast to a character, where '0' should be added, cannot be printed.
    let letter = if letter.is_ascii_graphic() {
        letter
    } else {
        '?'
    };
    if is_marked {
        format!("[{letter}]")
    } else {
        format!(" {letter} ")
    }
}
