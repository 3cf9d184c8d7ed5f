//! Which of a submission's sources is its program. Only running them tells: a `main` may be a demo's,
//! and a script needs none.

use std::cmp::Reverse;
use std::path::PathBuf;

use super::{Mark, NoMark, Refusal};
use crate::judge::form::Form;
use crate::judge::trial::source::Source;

/// A source that has been tried as the program.
pub struct Tried {
    /// Its path within the submission.
    pub path: PathBuf,
    pub source: Source,
    pub form: Form,
    pub mark: Result<Mark, NoMark>,
}

pub enum Outcome {
    Refused(Refusal),
    /// The submission's only source, whose mark, or lack of one, is the submission's.
    Only(Box<Tried>),
    /// The source that decides this, among several.
    Chosen(Box<Tried>),
    /// Both of these pass some inputs, and their marks differ.
    TwoPrograms(Box<[Tried; 2]>),
    /// Of several sources, none passes an input. Those that came nearest to it are first.
    OnlyHelpers(Vec<Tried>),
}

impl Outcome {
    pub fn of(mut sources: Vec<Tried>) -> Self {
        if sources.len() == 1 {
            return Self::Only(Box::new(sources.remove(0)));
        }
        if sources.iter().all(Tried::is_helper) {
            sources.sort_by_key(|helper| Reverse(helper.inputs_answered()));
            return Self::OnlyHelpers(sources);
        }
        sources.retain(|source| !source.is_helper());
        // A source that this computer could not judge may be the real program.
        if let Some(index) = sources.iter().position(|source| source.mark.is_err()) {
            return Self::Chosen(Box::new(sources.remove(index)));
        }
        let first = sources.remove(0);
        let mut others = sources.into_iter();
        match others.find(|other| other.score() != first.score()) {
            Some(other) => Self::TwoPrograms(Box::new([first, other])),
            None => Self::Chosen(Box::new(first)),
        }
    }

    /// The source that is taken for the submission's program, if one is.
    pub fn program(&self) -> Option<&Tried> {
        match self {
            Self::Only(program) | Self::Chosen(program) => Some(program),
            Self::Refused(_) | Self::TwoPrograms(_) | Self::OnlyHelpers(_) => None,
        }
    }

    pub fn mark(&self) -> Option<&Mark> {
        self.program()?.mark.as_ref().ok()
    }
}

impl Tried {
    /// Whether it has been seen to pass no input.
    fn is_helper(&self) -> bool {
        match &self.mark {
            Ok(mark) => mark.passed == 0,
            Err(NoMark::DoesNotCompile(_) | NoMark::Silent { .. }) => true,
            Err(NoMark::NoLibrary { .. } | NoMark::NoTool(_) | NoMark::CannotRun(_)) => false,
        }
    }

    fn score(&self) -> Option<(usize, usize)> {
        let mark = self.mark.as_ref().ok()?;
        Some((mark.passed, mark.tests))
    }

    /// If it ran, how many inputs it answered rightly before its first failure, words and exit aside.
    fn inputs_answered(&self) -> Option<usize> {
        let mark = self.mark.as_ref().ok()?;
        Some(mark.findings.inputs_passed)
    }
}
