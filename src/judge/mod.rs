//! Judging other people's programs: inputs to give them, and what their outputs say about them.
//! Everything here returns data, which `report` writes out.
//!
//! Imports run one way: `package` and `trial`, then `inputs`, `form`, `verdict`, `squares` and `paths`.

pub mod form;
pub mod inputs;
pub mod package;
pub mod paths;
pub mod squares;
pub mod trial;
pub mod verdict;
