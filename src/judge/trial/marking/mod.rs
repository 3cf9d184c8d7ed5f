//! Marks what one student has handed in.
//!
//! `submission` copies it away from the rest of the class. `source` gives each of its sources a mark,
//! or finds that it can have none. `outcome` makes one mark of those.

mod outcome;
mod source;
mod submission;

pub use outcome::{Outcome, Tried};
pub use source::{Mark, NoMark};
pub use submission::{MAX_SOURCES, Refusal, Submission};
