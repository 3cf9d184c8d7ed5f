//! Judging other people's programs: inputs to give them, and what their outputs say about them.

pub mod diagnosis;
pub mod form;
pub mod generate;
pub mod marks;
pub mod mistakes;
pub mod package;
pub mod program;
mod random;
mod shrink;
pub mod steps;
pub mod trial;
