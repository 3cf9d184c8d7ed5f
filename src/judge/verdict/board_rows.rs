//! Reads the board that a program prints: rows with or without spaces, or a list as Python, Java
//! or JSON has it.

use super::reading::{Answer, Reading};
use crate::engine::Board;
use crate::reveal::letters;

/// Reads the lines as a board of the same size as this one.
pub fn read(board: &Board, lines: &[String]) -> Reading {
    let mut text = lines.join("\n");
    if text.contains('[') {
        // Indented JSON has a line for each square.
        text = text.replace(",\n", ",");
    }
    let pieces = pieces(&text, board.columns());

    let mut reading = Reading::new(board.rows());
    for piece in &pieces {
        let row = bare(piece);
        let has_right_length = row.chars().count() == board.columns();
        // With nothing else in the output, a row is one whatever its letters.
        let can_be_row = pieces.len() == board.rows() || row.chars().all(letters::is_letter);
        if has_right_length && can_be_row {
            reading.add_answer(piece, Answer::row(&row));
        } else {
            reading.add_other_line(piece);
        }
    }
    reading
}

/// Cuts the text into its rows, and whatever else it holds.
fn pieces(text: &str, columns: usize) -> Vec<&str> {
    let mut pieces = Vec::new();
    for piece in text.split(['\n', '[', ']', '{', '}']) {
        // The commas are between rows in `["EE", "EM"]`, but between squares in `["E", "M"]`.
        let mut lengths = piece.split(',').map(|item| bare(item).len());
        if lengths.all(|length| length == columns || length == 0) {
            pieces.extend(piece.split(','));
        } else {
            pieces.push(piece);
        }
    }
    pieces.retain(|piece| !bare(piece).is_empty());
    pieces
}

/// The text without what stands between the letters of a row.
fn bare(text: &str) -> String {
    text.replace([' ', ',', '"', '\''], "")
}
