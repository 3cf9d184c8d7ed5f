//! The commands, one file each, and what they share.

pub mod args;
pub mod check;
pub mod completions;
pub mod generate;
pub mod output;
pub mod reveal;
pub mod show;
pub mod solve;
pub mod usage;
pub mod validate;

mod answer;
mod input;
mod mistakes;
mod protocol;
