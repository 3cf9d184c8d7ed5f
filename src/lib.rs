//! Answers the Minesweeper problem: what does a click reveal?
//!
//! Read a [`Puzzle`] in the format of the DWITE contest, or build a [`Board`] from mine positions.
//! A click gives an [`Outcome`], which prints as the contest's answer line. For the board
//! form of the problem (LeetCode 529), play a [`Game`], or give [`reveal()`] its text.
//!
//! ```
//! use dwite_minesweeper::{Board, Outcome, Puzzle, Square};
//!
//! let puzzle: Puzzle = "X...\n....\n....\n1 1\n3 4\n".parse()?;
//! let lines: Vec<String> = puzzle.outcomes().map(|outcome| outcome.to_string()).collect();
//! assert_eq!(lines, ["MINE - YOU LOSE", "NO MINE - 11 SQUARES REVEALED"]);
//!
//! let board = Board::new(3, 4, [Square::new(0, 0)]).expect("the mine is on the board");
//! match board.click(Square::new(1, 1)) {
//!     Some(Outcome::Numbered { mines }) => assert_eq!(mines, 1),
//!     other => panic!("this square touches the mine, yet gave {other:?}"),
//! }
//! # Ok::<(), dwite_minesweeper::ParseError>(())
//! ```
//!
//! A [`Square`] counts from 0; only the contest's text counts from 1. The library opens no file
//! and prints nothing. With `default-features = false` it builds without the command's crates.
//!
//! To read the source, go from `engine` through `text`, `dwite`, `reveal`, `judge` and `report` to
//! `cli`. Each folder imports only from earlier ones, and the two formats never from each other.
//! The hardest part, `judge/trial/source`, builds other people's programs and can be left to last.

#[cfg(feature = "cli")]
mod cli;
mod dwite;
mod engine;
#[cfg(feature = "cli")]
mod judge;
#[cfg(feature = "cli")]
mod report;
mod reveal;
mod text;

pub use dwite::{Puzzle, Size};
pub use engine::{Board, Opening, Outcome, Square};
pub use reveal::{Game, GameError, reveal};
pub use text::ParseError;

/// The whole of the `minesweeper` command. It is public only for `main.rs`, and is no promise.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main as run_command_line;
