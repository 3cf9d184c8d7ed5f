//! The two forms of the problem.

use super::verdict::mistakes::Mistake;
use crate::dwite::answer::Wording;

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Contest(Wording),
    /// An input in this form has one click.
    Board,
}

impl Form {
    /// The classic mistakes that a solution to this form can make.
    pub fn mistakes(self) -> &'static [Mistake] {
        match self {
            Self::Contest(_) => Mistake::IN_CONTEST,
            Self::Board => Mistake::ON_BOARD,
        }
    }
}
