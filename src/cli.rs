//! The commands, one file each, and what they share.

pub mod answer;
pub mod args;
pub mod input;
pub mod output;
pub mod solve;
