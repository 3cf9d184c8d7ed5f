//! What differs between the two forms of the problem when a program is tested: the text that it
//! is given, and the lines that it should print.

use super::diagnosis::{Answer, NO_BOARD, Reading};
use super::marks::single_spaced;
use super::mistakes::{Advice, Mistake};
use crate::dwite::{Puzzle, Wording};
use crate::engine::Square;
use crate::reveal::{self, Game};
use crate::text::{Limits, Lines};

#[derive(Clone, Copy)]
pub enum Form {
    Contest(Wording),
    /// A puzzle in this form has one click.
    Board,
}

impl Form {
    pub fn input(self, puzzle: &Puzzle) -> String {
        match self {
            Self::Contest(_) => puzzle.to_string(),
            Self::Board => reveal::plain_case(&Game::hiding(puzzle.board()), first_click(puzzle)),
        }
    }

    /// A line for each click, or for each row of the board.
    pub fn right(self, puzzle: &Puzzle) -> Vec<String> {
        match self {
            Self::Contest(wording) => puzzle.outcomes().map(|it| wording.line(it)).collect(),
            Self::Board => {
                let mut game = Game::hiding(puzzle.board());
                game.click(first_click(puzzle))
                    .expect("every square is hidden");
                game.rows().map(String::from).collect()
            }
        }
    }

    /// The lines of a solution with this mistake. None, if the form has no room for it.
    pub fn mistaken(self, puzzle: &Puzzle, mistake: Mistake) -> Vec<String> {
        match (self, mistake) {
            (Self::Contest(wording), _) => mistake.lines(puzzle, wording),
            (Self::Board, Mistake::BorderTwice | Mistake::NoReset | Mistake::ZeroBased) => {
                Vec::new()
            }
            (Self::Board, _) if puzzle.board().is_mine(first_click(puzzle)) => self.right(puzzle),
            (Self::Board, _) => {
                let mut game = Game::hiding(puzzle.board());
                for (square, mines) in mistake.shown(puzzle.board(), first_click(puzzle)) {
                    game.show_as(square, mines);
                }
                game.rows().map(String::from).collect()
            }
        }
    }

    pub fn missing_lines(self, reading: &Reading) -> Option<Advice> {
        match self {
            Self::Contest(_) => reading.missing_lines(),
            Self::Board => (reading.lines == 0).then_some(NO_BOARD),
        }
    }

    pub fn read(self, puzzle: &Puzzle, lines: &[String]) -> Reading {
        let Self::Contest(wording) = self else {
            return read_board(puzzle, lines);
        };
        let mut reading = Reading::new(puzzle.clicks().len());
        lines.iter().for_each(|line| reading.read(line, wording));
        reading
    }
}

pub fn first_click(puzzle: &Puzzle) -> Square {
    puzzle.clicks().next().expect("a puzzle has a click")
}

/// The lines of an output as `check` would compare them.
pub fn lines(output: &[u8]) -> Vec<String> {
    let mut reader = Lines::decoded(
        output,
        Limits {
            line: usize::MAX,
            input: usize::MAX,
        },
    );
    let mut lines = Vec::new();
    // The only possible fault is text after a Ctrl-Z, which is a line like any other here.
    while reader.advance().unwrap_or(true) {
        lines.push(single_spaced(reader.bytes()));
    }
    lines
}

/// Reads rows with or without spaces, or a list as Python, Java or JSON prints it.
fn read_board(puzzle: &Puzzle, lines: &[String]) -> Reading {
    let (rows, columns) = (puzzle.board().rows(), puzzle.board().columns());
    let letters = |text: &str| text.replace([' ', ',', '"', '\''], "");
    let (mut text, mut pieces) = (lines.join("\n"), Vec::new());
    if text.contains('[') {
        // Indented JSON has a line for each square.
        text = text.replace(",\n", ",");
    }
    for piece in text.split(['\n', '[', ']', '{', '}']) {
        // The commas are between rows in `["EE", "EM"]`, but between squares in `["E", "M"]`.
        let has_rows = piece
            .split(',')
            .all(|item| [0, columns].contains(&letters(item).len()));
        let parts = if has_rows {
            piece.split(',').collect()
        } else {
            vec![piece]
        };
        pieces.extend(parts.into_iter().filter(|part| !letters(part).is_empty()));
    }
    let mut reading = Reading::new(rows);
    for piece in &pieces {
        let row = letters(piece);
        // With nothing else in the output, a row is one whatever its letters.
        let is_row = row.chars().count() == columns
            && (pieces.len() == rows || row.chars().all(reveal::is_letter));
        reading.push(
            piece,
            is_row.then(|| Answer {
                printed: row.clone(),
                meaning: row,
            }),
        );
    }
    reading
}
