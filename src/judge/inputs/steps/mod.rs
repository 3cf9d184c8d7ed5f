//! The steps, and a file for the inputs of each.

mod click;
mod count;
mod flood;
pub mod mixed;
mod output;
mod reset;

use super::Case;
use crate::judge::form::Form;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Step {
    Output,
    Click,
    Count,
    Flood,
    Reset,
    Mixed,
}

impl Step {
    pub fn all(form: Form) -> &'static [Self] {
        use Step::*;
        match form {
            Form::Contest(_) => &[Output, Click, Count, Flood, Reset, Mixed],
            Form::Board => &[Output, Click, Count, Flood, Mixed],
        }
    }

    /// The inputs of all the steps, in order.
    pub fn all_cases(form: Form) -> Vec<Case> {
        let steps = Self::all(form).iter();
        steps.flat_map(|step| step.cases(form)).collect()
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Output => "output",
            Self::Click => "click",
            Self::Count => "count",
            Self::Flood => "flood",
            Self::Reset => "reset",
            Self::Mixed => "mixed",
        }
    }

    pub fn cases(self, form: Form) -> Vec<Case> {
        match (self, form) {
            (Self::Output, Form::Contest(_)) => output::contest_cases(),
            (Self::Output, Form::Board) => output::board_cases(),
            (Self::Click, Form::Contest(_)) => click::contest_cases(),
            (Self::Click, Form::Board) => click::board_cases(),
            (Self::Count, Form::Contest(_)) => count::contest_cases(),
            (Self::Count, Form::Board) => count::board_cases(),
            (Self::Flood, Form::Contest(_)) => flood::contest_cases(),
            (Self::Flood, Form::Board) => flood::board_cases(),
            (Self::Reset, _) => reset::contest_cases(),
            (Self::Mixed, Form::Contest(_)) => mixed::contest_cases(),
            (Self::Mixed, Form::Board) => mixed::board_cases(),
        }
    }
}
