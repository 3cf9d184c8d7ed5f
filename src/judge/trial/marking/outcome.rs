//! Makes one mark of a submission's sources: that of its best program, as a judge counts a student's
//! best submission. Where another program may be the real one and better, there is none.

use std::cmp::Reverse;
use std::path::PathBuf;

use super::roles::programs_and_helpers;
use super::{Mark, NoMark, Refusal};
use crate::judge::form::Form;
use crate::judge::trial::source::{Caller, Source};

/// A source that has been tried as the program.
pub struct Tried {
    /// Its path within the submission.
    pub path: PathBuf,
    pub source: Source,
    pub form: Form,
    pub caller: Caller,
    pub mark: Result<Mark, NoMark>,
}

pub enum Outcome {
    Refused(Refusal),
    /// The submission's only source, whose mark, or lack of one, is the submission's.
    OneSource(Box<Tried>),
    /// Likewise, the only program among several sources.
    OneProgram {
        program: Box<Tried>,
        helpers: Vec<Tried>,
    },
    SeveralPrograms {
        /// The best is first, and those without a mark are last.
        programs: Vec<Tried>,
        helpers: Vec<Tried>,
        doubt: Option<Doubt>,
    },
    /// These several sources are all helpers.
    NoProgram(Vec<Tried>),
}

/// Why the best program's mark may not be the student's.
pub enum Doubt {
    /// Programs of both forms pass inputs.
    BothForms,
    /// The best mark is not full, and some program has none.
    Unmarked,
    /// The best mark is not full, and this program gets further through the steps, as one with a
    /// prompt may.
    GetsFurther(PathBuf),
}

impl Outcome {
    pub fn of(mut sources: Vec<Tried>) -> Self {
        if sources.len() == 1 {
            return Self::OneSource(Box::new(sources.remove(0)));
        }
        let (mut programs, helpers) = programs_and_helpers(sources);
        match programs.len() {
            0 => Self::NoProgram(helpers),
            1 => Self::OneProgram {
                program: Box::new(programs.remove(0)),
                helpers,
            },
            _ => {
                let rank = |mark: &Mark| (mark.passed, mark.how_far());
                programs.sort_by_key(|program| Reverse(program.mark.as_ref().ok().map(rank)));
                let doubt = doubt_about(&programs[0], &programs[1..]);
                Self::SeveralPrograms {
                    programs,
                    helpers,
                    doubt,
                }
            }
        }
    }

    /// The source whose mark, or lack of one, is the submission's.
    pub fn program(&self) -> Option<&Tried> {
        match self {
            Self::OneSource(program) | Self::OneProgram { program, .. } => Some(program),
            Self::SeveralPrograms {
                programs,
                doubt: None,
                ..
            } => programs.first(),
            Self::SeveralPrograms { .. } | Self::Refused(_) | Self::NoProgram(_) => None,
        }
    }

    pub fn mark(&self) -> Option<&Mark> {
        self.program()?.mark.as_ref().ok()
    }
}

fn doubt_about(best: &Tried, others: &[Tried]) -> Option<Doubt> {
    let Ok(best_mark) = &best.mark else {
        return Some(Doubt::Unmarked);
    };
    let passes_in_other_form = |other: &Tried| {
        other.form != best.form && other.mark.as_ref().is_ok_and(|mark| mark.passed > 0)
    };
    if others.iter().any(passes_in_other_form) {
        return Some(Doubt::BothForms);
    }
    if best_mark.is_full() {
        return None;
    }
    others.iter().find_map(|other| match &other.mark {
        Err(_) => Some(Doubt::Unmarked),
        Ok(mark) if mark.how_far() > best_mark.how_far() => {
            Some(Doubt::GetsFurther(other.path.clone()))
        }
        Ok(_) => None,
    })
}
