//! A source that has been built in a temporary folder, and is ready to run.

use std::io;
use std::path::PathBuf;
use std::time::Duration;

use tempfile::TempDir;

use super::Job;
use super::compiler_errors::CompilerError;
use super::java_copy::JavaCopy;
use super::messages::UsersTerms;
use super::workshop::{Words, Workshop, command_in};
use crate::judge::trial::run::{Limit, Run, Runner};

/// A leak is no error. An abort, as after an exception that nothing catches, should give its line,
/// also where Clang's own tool for finding lines is not installed.
const SANITIZER_OPTIONS: &str = "detect_leaks=0:handle_abort=1:allow_addr2line=1";

/// The folder is removed when this is dropped.
pub struct Build {
    runnable: Runnable,
    uses_driver: bool,
    terms: UsersTerms,
    folder: TempDir,
}

/// What a language's recipe has made.
#[derive(Default)]
pub(super) struct Runnable {
    pub command: Words,
    pub choices: Choices,
    pub java_copy: Option<JavaCopy>,
    /// Java builds a source that has no `main`, and says so only when it is run.
    pub lacks_main: bool,
}

/// What a recipe has chosen for a source, which the report names.
#[derive(Clone, Default)]
pub struct Choices {
    /// The standard of the language, unless it is just the tool's own.
    pub standard: Option<&'static str>,
    /// The program's other files, by their paths from the source's folder.
    pub parts: Vec<PathBuf>,
}

pub enum NotBuilt {
    /// The compiler has found a fault. Only a control can tell that it is the source's.
    Refused(Box<CompilerError>),
    /// The tool did not start, or failed without finding a fault.
    ToolFailed(io::Error),
}

impl NotBuilt {
    /// Records what had been chosen when the source was refused.
    pub(super) fn after(mut self, choices: Choices) -> Self {
        if let Self::Refused(error) = &mut self {
            error.choices = choices;
        }
        self
    }
}

impl From<CompilerError> for NotBuilt {
    fn from(error: CompilerError) -> Self {
        Self::Refused(Box::new(error))
    }
}

impl From<io::Error> for NotBuilt {
    fn from(error: io::Error) -> Self {
        Self::ToolFailed(error)
    }
}

impl Build {
    /// `on_failure` is called as soon as a compiler fails, while other tries may still follow.
    pub fn new(
        job: Job,
        runner: &Runner,
        on_failure: &(dyn Fn() + Sync),
    ) -> Result<Self, NotBuilt> {
        let folder = tempfile::tempdir_in(job.scratch)?;
        let terms = UsersTerms::new(&job.source.path, folder.path());
        let workshop = Workshop {
            job,
            folder: folder.path(),
            terms: &terms,
            runner,
            on_failure,
        };
        let runnable = (job.source.language.recipe)(&workshop)?;
        Ok(Self {
            runnable,
            uses_driver: job.uses_driver(),
            terms,
            folder,
        })
    }

    pub fn uses_driver(&self) -> bool {
        self.uses_driver
    }

    pub fn choices(&self) -> &Choices {
        &self.runnable.choices
    }

    pub fn lacks_main(&self) -> bool {
        self.runnable.lacks_main
    }

    /// Its errors come back in the user's terms.
    pub fn run(&self, runner: &Runner, input: String, timeout: Duration) -> io::Result<Run> {
        let mut command = command_in(self.folder.path(), &self.runnable.command);
        command.env("ASAN_OPTIONS", SANITIZER_OPTIONS);
        // Without this, macOS prints a warning on each run with the sanitizer.
        command.env("MallocNanoZone", "0");
        // A driver may be given many inputs, and prints a line for each.
        let limit = if self.uses_driver() {
            Limit::ForEachLine(timeout)
        } else {
            Limit::ForTheRun(timeout)
        };
        let mut run = runner.run(command, input, limit)?;
        let mut errors = self.terms.with_short_paths(&run.errors);
        if let Some(copy) = &self.runnable.java_copy {
            errors = copy.as_original(&errors);
        }
        run.errors = self.terms.without_driver(&errors);
        Ok(run)
    }
}
