//! The inputs of `test` and `package`, in the order in which a solution is built up. Each step has
//! a file in `steps`, where its boards are drawn as `drawing.rs` explains.
//!
//! No input may need a later step to be right, or a fault would be blamed on the wrong part of the
//! program. A right program is run at most 60 times.

mod drawing;
pub mod generate;
mod input;
mod places;
pub mod random;
mod scene;
pub mod steps;
mod texts;

pub use input::Input;
pub use scene::{Case, Scene};
