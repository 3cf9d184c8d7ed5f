//! Takes a program through the steps, up to its first failure.

mod attempt;
pub mod blame;
mod confirm;
pub mod difference;
mod explain;
pub mod findings;
pub mod marking;
mod narrow;
mod one_process;
mod program;
pub mod run;
mod shrink;
pub mod source;

use std::io;
use std::time::Duration;

use super::form::Form;
use super::inputs::Input;
use super::inputs::steps::Step;
pub use attempt::Attempt;
use findings::{BadExit, Findings};
pub use program::Program;
use run::{Ending, Runner};

/// Why a program is tried.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// Its failure is to be shown, and so is narrowed down first.
    Report,
    /// Its failure is only to be named.
    Mark,
}

pub struct Trial<'a> {
    pub purpose: Purpose,
    pub runner: &'a Runner,
    pub program: Program<'a>,
    pub form: Form,
    pub timeout: Duration,
    /// This is told before each run what is being done.
    pub progress: &'a dyn Fn(&str),
    /// This starts empty.
    pub findings: Findings,
}

impl Trial<'_> {
    /// An error means that the program could not be run.
    pub fn run(mut self) -> io::Result<Findings> {
        if !self.program.is_driven() {
            self.run_steps()?;
        } else if let Some(failed) = self.run_in_one_process()? {
            self.run_steps()?;
            if self.findings.has_passed() {
                self.findings.failure = Some(self.explain_shared(failed)?);
            }
        }
        Ok(self.findings)
    }

    /// Runs each input in a process of its own.
    fn run_steps(&mut self) -> io::Result<()> {
        for &step in Step::all(self.form) {
            if self.findings.failure.is_none() {
                self.run_step(step)?;
            }
        }
        Ok(())
    }

    fn run_step(&mut self, step: Step) -> io::Result<()> {
        let name = step.name();
        let cases = step.cases(self.form);
        for (number, case) in (1..).zip(&cases) {
            (self.progress)(&format!("{name}: input {number} of {}", cases.len()));
            let mut attempt = self.strict_attempt(&case.input)?;
            self.findings.inputs_accepted += usize::from(attempt.is_accepted());
            if step == Step::Output {
                self.note_bad_exit(&attempt);
            }
            self.overlook_bad_exit(&mut attempt);
            self.findings.add_word_faults(&attempt);
            if attempt.has_failed() {
                (self.progress)(&format!("{name}: looking into the failure"));
                self.findings.failure = Some(self.explain(step, case, attempt)?);
                break;
            }
            self.findings.inputs_passed += 1;
            if self.findings.inexact_line.is_none() {
                self.findings.inexact_line = attempt.inexact_line;
            }
        }
        Ok(())
    }

    fn attempt(&self, input: &Input) -> io::Result<Attempt> {
        let mut attempt = self.strict_attempt(input)?;
        self.overlook_bad_exit(&mut attempt);
        Ok(attempt)
    }

    /// As `attempt`, but a bad exit counts even if it is known already.
    fn strict_attempt(&self, input: &Input) -> io::Result<Attempt> {
        let run = self
            .program
            .run(self.runner, input.text(self.form), self.timeout)?;
        Ok(if self.program.is_driven() {
            Attempt::of_driver(input, run)
        } else {
            Attempt::new(self.form, input, run)
        })
    }

    /// A `return 1` or a last `input()` shows on every input, and must not hide the other bugs.
    fn note_bad_exit(&mut self, attempt: &Attempt) {
        if let Ending::Crashed(crash) = attempt.ending
            && attempt.has_right_answers()
        {
            let errors = attempt.errors.clone();
            self.findings.bad_exit = Some(BadExit { crash, errors });
            self.findings.first_flawed_input = Some(attempt.input.clone());
        }
    }

    /// Takes the known bad exit out of an attempt, if it came after all the answers again.
    fn overlook_bad_exit(&self, attempt: &mut Attempt) {
        if let Some(known) = &self.findings.bad_exit
            && attempt.ending != Ending::Done
            && attempt.ending.is_like(Ending::Crashed(known.crash))
            && attempt.reading.answers.len() >= attempt.right_lines.len()
        {
            attempt.ending = Ending::Done;
            if let Some(own_errors) = attempt.errors.strip_suffix(&known.errors) {
                attempt.errors = own_errors.into();
            }
        }
    }
}
