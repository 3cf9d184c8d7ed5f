//! Marks what one student has handed in.
//!
//! `submission` copies it away from the rest of the class. `source` gives each of its sources a mark,
//! or finds that it can have none, as when it lacks a `library`. `roles` tells which of the sources
//! are programs, and `outcome` makes one mark of theirs.

mod library;
mod outcome;
mod roles;
mod source;
mod submission;

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::Purpose;
use super::blame::SourceTrial;
use super::run::Runner;
use super::source::{Caller, Source};
use crate::judge::form::Form;
pub use library::MissingLibrary;
pub use outcome::{Doubt, Outcome, Tried};
pub use roles::Clue;
pub use source::{Mark, NoMark};
use submission::Submission;
pub use submission::{MAX_SOURCES, Refusal};

pub struct Marker<'a> {
    pub runner: &'a Runner,
    /// This gives the form of a source, and what is to call it.
    pub form_of: &'a dyn Fn(&Source) -> (Form, Caller),
    pub timeout: Duration,
    pub progress: &'a (dyn Fn(&str) + Sync),
}

impl Marker<'_> {
    /// Tries each source of this file or folder, with the others in place.
    pub fn mark(&self, submission: &Path) -> Outcome {
        let Submission { scratch, sources } = match Submission::copy(submission) {
            Ok(submission) => submission,
            Err(refusal) => return Outcome::Refused(refusal),
        };
        let mut tried = Vec::new();
        for (path, source) in sources {
            tried.push(self.try_source(path, source, scratch.path()));
        }
        Outcome::of(tried)
    }

    fn try_source(&self, path: PathBuf, source: Source, scratch: &Path) -> Tried {
        let (form, caller) = (self.form_of)(&source);
        let trial = SourceTrial {
            purpose: Purpose::Mark,
            runner: self.runner,
            source: &source,
            caller,
            form,
            timeout: self.timeout,
            scratch,
            progress: self.progress,
        };
        let mark = trial.mark();
        Tried {
            path,
            source,
            form,
            caller,
            mark,
        }
    }
}
