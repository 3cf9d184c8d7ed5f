//! Marks one source. The trial of `test` finds its first failure and whose fault that is, and then the
//! inputs after that are run too.

use std::{io, iter};

use crate::judge::inputs::steps::Step;
use crate::judge::trial::Attempt;
use crate::judge::trial::blame::{BrokenTool, SourceTrial, Tested};
use crate::judge::trial::findings::Findings;
use crate::judge::trial::run::Ending;
use crate::judge::trial::source::languages::Family;
use crate::judge::trial::source::returned::BadReturn;
use crate::judge::trial::source::{Build, Caller, Checks, CompilerError};

/// These are the JavaScript driver's last words, when lodash or datastructures-js is missed.
const NO_LIBRARY: &str = "which this test does not have.";

pub struct Mark {
    pub passed: usize,
    pub tests: usize,
    /// These say why anything was lost.
    pub findings: Findings,
    /// Whether it crashes when it is built with the checks of `test`. Without them, a bad index can
    /// give answers that look like any mistake.
    pub crashes_when_checked: bool,
}

/// A program that never ran may lack only a library, a newer tool or another file. We cannot tell
/// which, so it gets no mark, and never 0.
pub enum NoMark {
    DoesNotCompile(Box<CompilerError>),
    /// Its standard output was empty or blank on every input. The ending and the errors are those of
    /// the first.
    Silent {
        caller: Caller,
        ending: Ending,
        errors: String,
    },
    /// It uses a library that LeetCode supplies, and we do not.
    NoLibrary {
        errors: String,
    },
    /// This lists the language's tools that are on the PATH, none of which works.
    NoTool(Vec<BrokenTool>),
    CannotRun(io::Error),
}

impl SourceTrial<'_> {
    pub fn mark(&self) -> Result<Mark, NoMark> {
        let tests = Step::all_cases(self.form).len();
        let Tested {
            mut findings,
            build,
            ..
        } = self.run(&[Checks::None]).map_err(NoMark::NoTool)?;
        if let Some(error) = findings.build_error.take() {
            return Err(NoMark::DoesNotCompile(Box::new(error)));
        }

        // What C leaves undefined, such as the exit code of `void main`, can differ between two builds.
        // A student whom `test` has told that all is well must not lose marks for that.
        let mut crashes_when_checked = false;
        if !findings.has_passed()
            && let Some(checked) = self.findings_with_checks()
        {
            crashes_when_checked = checked.has_ended_on_a_crash();
            if checked.has_passed() {
                findings = checked;
            }
        }

        let passed = if findings.has_passed() {
            tests
        } else {
            let build = build.expect("the source has compiled");
            // A LeetCode solution may pass each input alone, and yet fail one after another call.
            self.count_accepted(&build, &findings)?.min(tests - 1)
        };
        Ok(Mark {
            passed,
            tests,
            findings,
            crashes_when_checked,
        })
    }

    /// What `test` finds, in the languages that it builds in another way.
    fn findings_with_checks(&self) -> Option<Findings> {
        let language = self.source.language;
        if language.family != Family::C {
            return None;
        }
        Some(self.run(language.checks()).ok()?.findings)
    }

    /// How many inputs are accepted, in the trial and after it. An error says why that is no mark.
    fn count_accepted(&self, build: &Build, findings: &Findings) -> Result<usize, NoMark> {
        let Some(failure) = &findings.failure else {
            return Ok(findings.inputs_accepted);
        };
        let later = self.run_later_inputs(build, findings);
        let later = later.map_err(NoMark::CannotRun)?;
        let from_the_failure = || iter::once(&failure.attempt).chain(&later);

        if let Some(attempt) = from_the_failure().find(|attempt| misses_a_library(attempt)) {
            let errors = attempt.errors.clone();
            return Err(NoMark::NoLibrary { errors });
        }
        if findings.inputs_passed == 0 && from_the_failure().all(is_silent) {
            return Err(NoMark::Silent {
                caller: self.caller,
                ending: failure.attempt.ending,
                errors: failure.attempt.errors.clone(),
            });
        }
        let accepted_later = later.iter().filter(|attempt| attempt.is_accepted());
        Ok(findings.inputs_accepted + accepted_later.count())
    }

    /// Runs the inputs after the one that ended the trial.
    fn run_later_inputs(&self, build: &Build, findings: &Findings) -> io::Result<Vec<Attempt>> {
        let trial = self.trial_of(build);
        let cases = Step::all_cases(self.form);
        let mut attempts = Vec::new();
        for (number, case) in (1..).zip(&cases).skip(findings.inputs_passed + 1) {
            (self.progress)(&format!("input {number} of {}", cases.len()));
            attempts.push(trial.strict_attempt(&case.input)?);
        }
        Ok(attempts)
    }
}

/// A test of the solution's own may miss a library too, but that does not end the driver.
fn misses_a_library(attempt: &Attempt) -> bool {
    matches!(attempt.ending, Ending::Crashed(_)) && attempt.errors.trim_end().ends_with(NO_LIBRARY)
}

/// A LeetCode solution has spoken once it returns, whatever it returns.
fn is_silent(attempt: &Attempt) -> bool {
    attempt.reading.is_empty()
        && matches!(attempt.bad_return, None | Some(BadReturn::NeverReturned))
}
