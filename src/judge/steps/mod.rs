//! The inputs of `test` and `package`, in the order in which a solution is built up.
//!
//! No input may need a later step to be right, or a fault would be blamed on the wrong part of the
//! program. A right program is run at most 60 times.

mod board;
mod contest;
mod scene;
mod shared;

pub use contest::GENERATED;
pub use scene::{Case, Scene, alone, cut};
pub use shared::sample;

use super::form::Form;

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Step {
    Output,
    Click,
    Count,
    Flood,
    Reset,
    Mixed,
}

impl Step {
    pub fn all(form: Form) -> Vec<Self> {
        let mut steps = vec![
            Self::Output,
            Self::Click,
            Self::Count,
            Self::Flood,
            Self::Reset,
            Self::Mixed,
        ];
        steps.retain(|&step| step != Self::Reset || matches!(form, Form::Contest(_)));
        steps
    }

    pub fn name(self) -> &'static str {
        ["output", "click", "count", "flood", "reset", "mixed"][self as usize]
    }

    /// For a failure that has no name.
    pub fn where_to_look(self) -> &'static str {
        match self {
            Self::Output => {
                "Look at how the input is read (from standard input, not from a file), and at what \
                 is done for a mine."
            }
            Self::Click => "Look at how the rows and the click are read, and how they are indexed.",
            Self::Count => "Look at how the mines around a square are counted, and at the bounds.",
            Self::Flood => {
                "Look at the flood: its neighbours, its bounds, and that it marks a square as soon \
                 as it reaches it, before a call or the queue takes it on."
            }
            Self::Reset => "Look for marks, a counter or a changed board that outlive a click.",
            Self::Mixed => {
                "Trace the program by hand on this picture, or print each square it reaches."
            }
        }
    }

    pub fn cases(self, form: Form) -> Vec<Case> {
        match form {
            Form::Contest(_) => contest::cases(self),
            Form::Board => board::cases(self),
        }
    }
}
