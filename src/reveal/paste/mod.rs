//! Finds the cases in a pasted text, in three passes. Each takes what it needs from the one before,
//! so the text is never held as a list of tokens.
//!
//! 1. `tokens` makes brackets, words and marks, and drops what only lays the text out.
//! 2. `items` makes boards, broken boards and pairs, by the grammar in `items/mod.rs`.
//! 3. `cases` ties each board to its click, and refuses the text unless all the rest is harmless.

mod cases;
mod complaint;
mod items;
mod tokens;

pub use cases::answer;
