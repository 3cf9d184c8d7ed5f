//! Finds the cases in a pasted text, in three passes. Each takes what it needs from the one before,
//! so the text is never held as a list of tokens.
//!
//! 1. `tokens` makes brackets, words and marks, and drops what only lays the text out.
//! 2. `items` makes boards, broken boards and pairs, by the grammar in `items/mod.rs`.
//! 3. `cases` joins boards and clicks, by the table in `cases/table.rs`.
//!
//! No rule tries to tell every broken case from prose. Where the scanner guesses, or cannot place
//! some squares, it says so in a note.

mod cases;
mod complaint;
mod items;
mod tokens;

pub use cases::answer;
pub use complaint::Notes;
