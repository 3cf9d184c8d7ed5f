//! Judging other people's programs: inputs to give them, and what their outputs say about them.

pub mod diagnosis;
pub mod generate;
pub mod marks;
mod mistakes;
mod random;
