//! The small picture of a failure in the board form: the boards side by side.

use std::ops::Range;

use anstyle::Style;

use crate::engine::Square;
use crate::judge::trial::Attempt;
use crate::judge::trial::difference::wrong_squares;
use crate::report::layout::{Block, fit_side_by_side, side_by_side};
use crate::report::style::{RIGHT, STRONG, WRONG, styled};
use crate::reveal::notation::Notation;

/// The most of a board that is shown, so that two fit side by side on the screen.
const MAX_ROWS: usize = 7;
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
    let has_wrong_board = attempt.reading.is_aligned() && !attempt.has_right_answers();
    let mut different = Vec::new();
    if has_wrong_board {
        let wrong = wrong_squares(&attempt.input, &attempt.right_lines, &attempt.reading);
        different.extend(wrong.iter().map(|wrong| wrong.square));
    }

    // The window is around the wrong square that is nearest to the click.
    let centre = different.first().unwrap_or(&click);
    let window = Window {
        rows: around(centre.row(), board.rows(), MAX_ROWS),
        columns: around(centre.column(), board.columns(), MAX_COLUMNS),
    };
    let mut panels = vec![
        window.panel(
            "given, [ ] clicked",
            &attempt.input.letters(),
            &[click],
            STRONG,
        ),
        window.panel("expected", &expected, &different, RIGHT),
    ];
    if has_wrong_board {
        panels.push(window.panel("got, [ ] different", &got, &different, WRONG));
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
    fn panel(&self, title: &str, letters: &Letters, marked: &[Square], style: Style) -> Block {
        let ruler: String = self
            .columns
            .clone()
            .map(|column| format!("{column:2} "))
            .collect();
        let mut lines = vec![title.into(), format!("   {ruler}")];
        for row in self.rows.clone() {
            let cell = |column| {
                let is_marked = marked.contains(&Square::new(row, column));
                cell(letters[row][column], is_marked.then_some(style))
            };
            let cells: String = self.columns.clone().map(cell).collect();
            lines.push(format!("{row:2} {cells}"));
        }
        lines
    }
}

fn cell(letter: char, mark: Option<Style>) -> String {
    // A count that is cast to a character, where '0' should be added, cannot be printed.
    let letter = if letter.is_ascii_graphic() {
        letter
    } else {
        '?'
    };
    match mark {
        Some(style) => styled(style, format!("[{letter}]")),
        None => format!(" {letter} "),
    }
}
