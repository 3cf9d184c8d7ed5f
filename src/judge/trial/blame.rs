//! Tests a source so that the user is blamed only for the user's faults.
//!
//! A failure of `output` counts only once a control has shown that the toolchain works. If it does
//! not, the next toolchain is tried.

use std::path::Path;
use std::sync::{Once, OnceLock};
use std::time::Duration;
use std::{io, thread};

use super::findings::{Cause, Findings, StepResult};
use super::run::Runner;
use super::source::control::{self, Fault};
use super::source::languages::Family;
use super::source::{Build, Caller, Checks, Choices, Job, NotBuilt, SecondTry, Source, Toolchain};
use super::{Program, Purpose, Trial};
use crate::judge::form::Form;
use crate::judge::inputs::steps::Step;

pub struct SourceTrial<'a> {
    pub purpose: Purpose,
    pub runner: &'a Runner,
    pub source: &'a Source,
    pub caller: Caller,
    pub form: Form,
    pub timeout: Duration,
    /// A temporary folder to build in.
    pub scratch: &'a Path,
    pub progress: &'a (dyn Fn(&str) + Sync),
}

pub struct Tested {
    pub setup: Setup,
    pub findings: Findings,
    /// This is `None` if the source does not compile.
    pub(super) build: Option<Build>,
}

/// What was used in the end.
pub struct Setup {
    pub toolchain: Toolchain,
    pub choices: Choices,
    pub second_try: Option<SecondTry>,
}

pub struct BrokenTool {
    pub name: &'static str,
    pub fault: Fault,
}

impl SourceTrial<'_> {
    /// Builds with the first of these checks that works. An error lists each tool that is on the
    /// PATH, and why it does not work.
    pub fn run(&self, choices: &[Checks]) -> Result<Tested, Vec<BrokenTool>> {
        let mut broken: Vec<BrokenTool> = Vec::new();
        for toolchain in self.source.language.toolchains(choices) {
            let job = Job {
                source: self.source,
                toolchain: &toolchain,
                caller: self.caller,
                second_try: None,
                scratch: self.scratch,
            };
            match self.test_with_control(job) {
                Ok(tested) => return Ok(self.after_second_try(job, tested)),
                Err(fault) => {
                    // What a tool says without the sanitizer is the nearer to the cause.
                    let name = toolchain.name;
                    broken.retain(|tool| tool.name != name);
                    broken.push(BrokenTool { name, fault });
                }
            }
        }
        Err(broken)
    }

    fn test_with_control(&self, job: Job) -> Result<Tested, Fault> {
        let control = OnceLock::new();
        let run_control = || {
            control.get_or_init(|| control::run(job, self.runner, self.timeout));
        };
        let start = Once::new();
        // Once a compiler has failed, the control runs beside the further tries, to save time.
        let tested = thread::scope(|scope| {
            let start_control = || {
                // If no thread can be had, the control is run below instead.
                let _ = thread::Builder::new().spawn_scoped(scope, run_control);
            };
            self.test(job, &|| start.call_once(start_control))
        })?;
        if tested.findings.result(Step::Output) == StepResult::Failed {
            (self.progress)("making sure that the tools work");
            run_control();
            control.into_inner().expect("the control has run")?;
        }
        Ok(tested)
    }

    /// The second try counts only if it gets further.
    fn after_second_try(&self, mut job: Job, first: Tested) -> Tested {
        job.second_try = self.second_try_for(&first.findings);
        if job.second_try.is_some()
            && let Ok(second) = self.test(job, &|| {})
            && Reach::of(&second.findings) > Reach::of(&first.findings)
        {
            return second;
        }
        first
    }

    fn second_try_for(&self, findings: &Findings) -> Option<SecondTry> {
        let has_failed_output = findings.result(Step::Output) == StepResult::Failed;
        match self.source.language.family {
            Family::C if has_failed_output && self.source.text.names_online_judge() => {
                Some(SecondTry::WithoutOnlineJudge)
            }
            Family::Script if has_crashed(findings) => Some(SecondTry::AwayFromOtherFiles),
            _ => None,
        }
    }

    /// An error means that the tool, or what it has made, could not be run.
    fn test(&self, job: Job, on_failed_compile: &(dyn Fn() + Sync)) -> io::Result<Tested> {
        (self.progress)("building");
        let (choices, findings, build) = match Build::new(job, self.runner, on_failed_compile) {
            Err(NotBuilt::ToolFailed(error)) => return Err(error),
            Err(NotBuilt::Refused(error)) => (
                error.choices.clone(),
                Findings::of_failed_build(*error),
                None,
            ),
            Ok(build) => (
                build.choices().clone(),
                self.trial_of(&build).run()?,
                Some(build),
            ),
        };
        let setup = Setup {
            toolchain: job.toolchain.clone(),
            choices,
            second_try: job.second_try,
        };
        Ok(Tested {
            setup,
            findings,
            build,
        })
    }

    pub(super) fn trial_of<'b>(&'b self, build: &'b Build) -> Trial<'b> {
        Trial {
            purpose: self.purpose,
            runner: self.runner,
            program: Program::Built(build),
            form: self.form,
            timeout: self.timeout,
            progress: self.progress,
            findings: Findings::default(),
        }
    }
}

/// A crash that comes only now and then is left out, since a second try could pass by luck.
fn has_crashed(findings: &Findings) -> bool {
    match &findings.failure {
        Some(failure) if matches!(failure.cause, Cause::Unsteady { .. }) => false,
        _ => findings.has_ended_on_a_crash() || findings.bad_exit.is_some(),
    }
}

/// How far a program has got. Two of these are compared by their fields in turn.
#[derive(PartialEq, PartialOrd)]
struct Reach {
    has_passed: bool,
    inputs_passed: usize,
    /// These may be right or wrong.
    answers_to_next_input: usize,
    has_passed_output: bool,
}

impl Reach {
    fn of(findings: &Findings) -> Self {
        let failure = findings.failure.as_ref();
        Self {
            has_passed: findings.has_passed(),
            inputs_passed: findings.inputs_passed,
            answers_to_next_input: failure
                .map_or(0, |failure| failure.attempt.reading.answers.len()),
            has_passed_output: findings.result(Step::Output) == StepResult::Passed,
        }
    }
}
