//! The rules of the game, made fast. Nothing here reads or writes text.

mod bits;
mod board;
mod clicked_blanks;
mod clicks;
mod flood;
mod opening;

pub use bits::Bits;
pub use board::{Board, Outcome, Square};
pub use clicks::Clicks;
pub use opening::Opening;
