//! Reads what a LeetCode solution has returned, which its driver prints as a line of JSON.

use serde_json::Value;

use crate::engine::{Board, Square};
use crate::judge::verdict::name::Name;
use crate::judge::verdict::reading::{Answer, Reading};

/// Why what came back is no board of letters. A value is given as JSON has it.
#[derive(Clone)]
pub enum BadReturn {
    /// The process ended inside the call, as if all were well.
    NeverReturned,
    Nothing,
    /// A square is a string, as it should be, but of a number with several digits.
    LargeNumber {
        square: Square,
        value: String,
    },
    NotALetter {
        square: Square,
        value: String,
    },
    /// It is not a list of rows, or not of the given size.
    NotABoard {
        value: String,
    },
}

impl BadReturn {
    pub fn name(&self) -> Option<Name> {
        match self {
            Self::NeverReturned | Self::Nothing => Some(Name::NoOutput),
            Self::LargeNumber { .. } => Some(Name::WrongNumber),
            Self::NotALetter { .. } => Some(Name::WrongKind),
            Self::NotABoard { .. } => None,
        }
    }
}

/// Reads a driver's output as a board of the same size as this one.
pub fn read(board: &Board, output: &[u8]) -> Result<Reading, BadReturn> {
    let text = String::from_utf8_lossy(output);
    let not_a_board = || BadReturn::NotABoard {
        value: text.trim().into(),
    };
    let rows = match serde_json::from_str(&text) {
        _ if text.is_empty() => return Err(BadReturn::NeverReturned),
        Ok(Value::Null) => return Err(BadReturn::Nothing),
        Ok(Value::Array(rows)) => rows,
        _ => return Err(not_a_board()),
    };
    if rows.len() != board.rows() || rows.iter().any(|row| squares(row).len() != board.columns()) {
        let value = Value::Array(rows).to_string();
        return Err(BadReturn::NotABoard { value });
    }

    let mut reading = Reading::new(board.rows());
    for (row, values) in rows.iter().enumerate() {
        let mut letters = String::new();
        for (column, value) in squares(values).into_iter().enumerate() {
            match value.as_str() {
                Some(letter) if letter.chars().count() == 1 => letters.push_str(letter),
                _ => return Err(not_a_letter(Square::new(row, column), &value)),
            }
        }
        reading.add_answer(&letters, Answer::row(&letters));
    }
    Ok(reading)
}

fn not_a_letter(square: Square, value: &Value) -> BadReturn {
    let number = value.as_str().and_then(|text| text.parse::<u64>().ok());
    let value = value.to_string();
    match number {
        Some(10..) => BadReturn::LargeNumber { square, value },
        _ => BadReturn::NotALetter { square, value },
    }
}

/// A row may be a list of squares, or one string of them.
fn squares(row: &Value) -> Vec<Value> {
    match row {
        Value::Array(squares) => squares.clone(),
        Value::String(letters) => letters
            .chars()
            .map(|letter| letter.to_string().into())
            .collect(),
        _ => Vec::new(),
    }
}
