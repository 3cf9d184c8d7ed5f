//! Marks one source. The trial of `test` finds its first failure and whose fault that is, and then the
//! inputs after that are run too.

use std::{io, iter};

use super::MissingLibrary;
use crate::judge::inputs::steps::Step;
use crate::judge::trial::Attempt;
use crate::judge::trial::blame::{BrokenTool, SourceTrial, Tested};
use crate::judge::trial::findings::Findings;
use crate::judge::trial::run::Ending;
use crate::judge::trial::source::languages::Family;
use crate::judge::trial::source::returned::BadReturn;
use crate::judge::trial::source::{Build, Checks, CompilerError, Remark};

pub struct Mark {
    pub passed: usize,
    pub tests: usize,
    /// These say why anything was lost.
    pub findings: Findings,
    /// Whether it crashes when it is built with the checks of `test`. Without them, a bad index can
    /// give answers that look like any mistake.
    pub crashes_when_checked: bool,
}

/// How far a program gets through the steps, if faults in its words and a bad exit are overlooked. Of
/// two of these, the greater is the further.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub enum HowFar {
    Failure { step: Step, inputs_before: usize },
    End,
}

impl Mark {
    pub fn is_full(&self) -> bool {
        self.passed == self.tests
    }

    pub fn how_far(&self) -> HowFar {
        match self.findings.last_step() {
            Some(step) => HowFar::Failure {
                step,
                inputs_before: self.findings.inputs_passed,
            },
            None => HowFar::End,
        }
    }
}

/// A program that never ran may lack only a library, a newer tool or another file. We cannot tell
/// which, so it gets no mark, and never 0.
pub enum NoMark {
    DoesNotCompile(Box<CompilerError>),
    /// A source of C, C++ or Java compiles, but has nothing to start in.
    NoMain,
    /// Its standard output was empty or blank on every input.
    Silent {
        /// Whether every run ended in time, with exit code 0.
        always_ends_well: bool,
        /// This and the errors are those of the first input.
        ending: Ending,
        errors: String,
    },
    /// On some input it ended for want of a library, with these errors.
    NoLibrary {
        library: MissingLibrary,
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
            return Err(match error.remark {
                Some(Remark::NoMain) => NoMark::NoMain,
                _ => NoMark::DoesNotCompile(Box::new(error)),
            });
        }
        let build = build.expect("the source has compiled");
        if build.lacks_main() {
            return Err(NoMark::NoMain);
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
        if let Some(bad_exit) = &findings.bad_exit {
            refuse_if_library_is_missed(&bad_exit.errors)?;
        }
        let Some(failure) = &findings.failure else {
            return Ok(findings.inputs_accepted);
        };
        let later = self.run_later_inputs(build, findings);
        let later = later.map_err(NoMark::CannotRun)?;
        let from_the_failure = || iter::once(&failure.attempt).chain(&later);

        for attempt in from_the_failure().filter(|attempt| has_ended_early(attempt)) {
            refuse_if_library_is_missed(&attempt.errors)?;
        }
        if findings.inputs_passed == 0 && from_the_failure().all(is_silent) {
            return Err(NoMark::Silent {
                always_ends_well: from_the_failure().all(|attempt| attempt.ending == Ending::Done),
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

fn refuse_if_library_is_missed(errors: &str) -> Result<(), NoMark> {
    match MissingLibrary::in_errors(errors) {
        Some(library) => Err(NoMark::NoLibrary {
            library,
            errors: errors.into(),
        }),
        None => Ok(()),
    }
}

/// Whether an error may be what ended the run. Python exits with 0 after an error in a thread, and
/// programs often start one to get a deep stack. Our driver always exits with another code.
fn has_ended_early(attempt: &Attempt) -> bool {
    let lacks_answers = attempt.reading.answers.len() < attempt.right_lines.len();
    match attempt.ending {
        Ending::Crashed(_) => true,
        Ending::Done => lacks_answers && attempt.bad_return.is_none(),
        Ending::TimedOut | Ending::PrintedTooMuch => false,
    }
}

/// A LeetCode solution has spoken once it returns, whatever it returns.
fn is_silent(attempt: &Attempt) -> bool {
    attempt.reading.is_empty()
        && matches!(attempt.bad_return, None | Some(BadReturn::NeverReturned))
}
