//! Takes a program through the steps, up to its first failure.

mod attempt;
mod confirm;
mod explain;
pub mod findings;
mod narrow;
pub mod run;
mod shrink;

use std::ffi::OsString;
use std::io;
use std::process::Command;
use std::time::Duration;

use super::form::Form;
use super::inputs::Input;
use super::inputs::steps::Step;
pub use attempt::Attempt;
use findings::{BadExit, Findings};
use run::{Ending, Runner};

pub struct Trial<'a> {
    pub runner: &'a Runner,
    pub command: &'a [OsString],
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
        for &step in Step::all(self.form) {
            self.run_step(step)?;
            if self.findings.failure.is_some() {
                break;
            }
        }
        Ok(self.findings)
    }

    fn run_step(&mut self, step: Step) -> io::Result<()> {
        let name = step.name();
        let cases = step.cases(self.form);
        for (number, case) in (1..).zip(&cases) {
            (self.progress)(&format!("{name}: input {number} of {}", cases.len()));
            let mut attempt = self.attempt(&case.input)?;
            if step == Step::Output {
                self.note_bad_exit(&attempt);
                self.overlook_bad_exit(&mut attempt);
            }
            self.findings.add_word_faults(&attempt);
            if attempt.has_failed() {
                (self.progress)(&format!("{name}: narrowing the failure down"));
                self.findings.failure = Some(self.explain(step, case, attempt)?);
                break;
            }
        }
        Ok(())
    }

    fn attempt(&self, input: &Input) -> io::Result<Attempt> {
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]);
        let run = self
            .runner
            .run(command, self.form.text(input), self.timeout)?;
        let mut attempt = Attempt::new(self.form, input, run);
        self.overlook_bad_exit(&mut attempt);
        Ok(attempt)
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
            && attempt.ending == Ending::Crashed(known.crash)
            && attempt.reading.answers.len() >= attempt.right_lines.len()
        {
            attempt.ending = Ending::Done;
            if let Some(own_errors) = attempt.errors.strip_suffix(&known.errors) {
                attempt.errors = own_errors.into();
            }
        }
    }
}
