//! The contest's text in both directions: the puzzle that is read, and the lines that answer it.

pub mod answer;
#[allow(
    dead_code,
    reason = "the command prints these lines, but the library does not"
)]
pub mod answer_key;
mod exact;
mod puzzle;
mod quick;
mod reader;
mod row;

pub use puzzle::{Puzzle, Size};

/// The size of every input at the contest.
pub const ROWS: usize = 16;
pub const COLUMNS: usize = 30;
pub const CLICKS: usize = 5;
