//! Marks a source. The trial of `test` finds its first failure and whose fault that is, and then the
//! inputs after that are run too.

use std::io;

use super::blame::{SourceTrial, Tested};
use super::findings::Findings;
use super::source::languages::Family;
use super::source::{Build, Checks};
use crate::judge::inputs::steps::Step;

/// The driver for JavaScript says this of lodash and datastructures-js.
const NO_LIBRARY: &str = "which this test does not have";

pub struct Mark {
    pub passed: usize,
    pub tests: usize,
    /// These say why anything was lost.
    pub findings: Findings,
}

/// A fault that is not the student's, which gives no mark.
pub enum NoMark {
    NoToolFound,
    NoToolWorks,
    /// The source uses a library that LeetCode supplies, and we do not.
    NoLibrary,
    CannotRun(io::Error),
}

impl SourceTrial<'_> {
    pub fn mark(&self) -> Result<Mark, NoMark> {
        let Tested {
            findings, build, ..
        } = self.test_as_on_a_judge()?;
        let failure = findings.failure.as_ref();
        if failure.is_some_and(|failure| failure.attempt.errors.contains(NO_LIBRARY)) {
            return Err(NoMark::NoLibrary);
        }
        let tests = Step::all_cases(self.form).len();
        let passed = match build {
            None => 0,
            Some(_) if findings.has_passed() => tests,
            Some(build) => {
                let later = self.count_later_inputs(&build, &findings);
                let accepted = findings.inputs_accepted + later.map_err(NoMark::CannotRun)?;
                // A LeetCode solution may pass each input alone, and yet fail one after another call.
                accepted.min(tests - 1)
            }
        };
        Ok(Mark {
            passed,
            tests,
            findings,
        })
    }

    fn test_as_on_a_judge(&self) -> Result<Tested, NoMark> {
        let plain = match self.run(&[Checks::None]) {
            Ok(tested) => tested,
            Err(tools) if tools.is_empty() => return Err(NoMark::NoToolFound),
            Err(_) => return Err(NoMark::NoToolWorks),
        };
        // What C leaves undefined, such as the exit code of `void main`, can differ between two builds.
        // A student whom `test` has told that all is well must not lose marks for that.
        let language = self.source.language;
        if language.family == Family::C
            && plain.build.is_some()
            && !plain.findings.has_passed()
            && let Ok(checked) = self.run(language.checks())
            && checked.findings.has_passed()
        {
            return Ok(checked);
        }
        Ok(plain)
    }

    /// How many of the inputs after the one that ended the trial are accepted.
    fn count_later_inputs(&self, build: &Build, findings: &Findings) -> io::Result<usize> {
        let trial = self.trial_of(build);
        let cases = Step::all_cases(self.form);
        let mut accepted = 0;
        for (number, case) in (1..).zip(&cases).skip(findings.inputs_passed + 1) {
            (self.progress)(&format!("input {number} of {}", cases.len()));
            accepted += usize::from(trial.strict_attempt(&case.input)?.is_accepted());
        }
        Ok(accepted)
    }
}
