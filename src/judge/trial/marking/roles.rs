//! Tells a submission's programs from its helpers. A program that has no mark can leave its folder
//! without one, since it may be the student's real answer. A helper cannot.

use super::source::HowFar;
use super::{Mark, NoMark, Tried};
use crate::judge::paths::is_selected_lines;
use crate::judge::trial::source::Caller;

/// A starter that gives every click the same answer line passes up to this many inputs.
const MAX_PASSED_BY_STARTER: usize = 5;

/// What in a source's text suggests that it was meant to answer, though it acts like a helper.
pub enum Clue {
    /// It may answer into that file.
    NamesDataFile,
    /// It may never call its `main`, never flush its output, or catch its own exception.
    HoldsAnswerLine,
}

pub fn programs_and_helpers(sources: Vec<Tried>) -> (Vec<Tried>, Vec<Tried>) {
    let marks: Vec<&Mark> = sources.iter().flat_map(|source| &source.mark).collect();
    let only_starters_have_marks = !marks.is_empty() && marks.into_iter().all(looks_like_starter);

    let is_program = |source: &Tried| match source.mark {
        // Even the selected lines may be the whole program, and the only one that was saved.
        Ok(_) => true,
        Err(_) if is_selected_lines(&source.path) => false,
        Err(NoMark::NoMain) => false,
        Err(_) if source.acts_like_helper() => match source.clue() {
            Some(Clue::NamesDataFile) => true,
            // Modules and skeletons hold answer lines too, and must not cost a real attempt its mark.
            Some(Clue::HoldsAnswerLine) => only_starters_have_marks,
            None => false,
        },
        // A source that crashes, or does not compile, may well be the student's answer.
        Err(_) => true,
    };
    sources.into_iter().partition(is_program)
}

/// A right program with a prompt passes few inputs too, but it gets through all the steps.
fn looks_like_starter(mark: &Mark) -> bool {
    mark.passed <= MAX_PASSED_BY_STARTER && mark.how_far() != HowFar::End
}

impl Tried {
    /// Only a source that acts like a helper can have one.
    pub fn clue(&self) -> Option<Clue> {
        let text = &self.source.text;
        if !self.acts_like_helper() {
            None
        } else if text.data_file().is_some() {
            Some(Clue::NamesDataFile)
        } else if text.holds_answer_line() {
            Some(Clue::HoldsAnswerLine)
        } else {
            None
        }
    }

    /// Whether it prints nothing and ends well on every input, as a module or a skeleton does. A
    /// LeetCode solution is meant to answer, however silent it is.
    fn acts_like_helper(&self) -> bool {
        match self.mark {
            Err(NoMark::Silent {
                always_ends_well, ..
            }) => always_ends_well && self.caller == Caller::Itself,
            _ => false,
        }
    }
}
