//! Takes a program through the steps, up to its first failure.

mod attempt;
mod confirm;
mod explain;
pub mod program;
mod shrink;

use std::io;

use super::form::Form;
use super::inputs::Input;
use super::inputs::steps::Step;
use super::verdict::word_faults::WordFaults;
pub use attempt::Attempt;
pub use explain::{Failure, Hint};
use program::Program;

#[derive(Default)]
pub struct Findings {
    /// These come from any step.
    pub word_faults: WordFaults,
    first_input_with_word_fault: Option<Input>,
    pub failure: Option<Failure>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum StepResult {
    Passed,
    Failed,
    NotRun,
}

impl Findings {
    pub fn result(&self, step: Step) -> StepResult {
        match &self.failure {
            Some(failure) if step == failure.step => StepResult::Failed,
            Some(failure) if step > failure.step => StepResult::NotRun,
            _ if step == Step::Output && !self.word_faults.is_empty() => StepResult::Failed,
            _ => StepResult::Passed,
        }
    }

    pub fn failing_input(&self) -> Option<&Input> {
        match &self.failure {
            Some(failure) => Some(&failure.attempt.input),
            None => self.first_input_with_word_fault.as_ref(),
        }
    }

    fn add_word_faults(&mut self, attempt: &Attempt) {
        // Where answers are missing, other text may be what became of them.
        if attempt.has_failed() && !attempt.reading.is_aligned() {
            return;
        }
        let faults = attempt.reading.word_faults();
        if !faults.is_empty() {
            self.first_input_with_word_fault
                .get_or_insert_with(|| attempt.input.clone());
            self.word_faults.add_all(&faults);
        }
    }
}

pub struct Trial<'a> {
    pub program: Program<'a>,
    pub form: Form,
    /// This is told before each run what is being done.
    pub progress: &'a dyn Fn(&str),
}

impl Trial<'_> {
    /// An error means that the program could not be run.
    pub fn run(&self) -> io::Result<Findings> {
        let mut findings = Findings::default();
        for &step in Step::all(self.form) {
            let name = step.name();
            let cases = step.cases(self.form);
            for (number, case) in (1..).zip(&cases) {
                (self.progress)(&format!("{name}: input {number} of {}", cases.len()));
                let attempt = self.attempt(&case.input)?;
                findings.add_word_faults(&attempt);
                if attempt.has_failed() {
                    (self.progress)(&format!("{name}: narrowing the failure down"));
                    findings.failure = Some(self.explain(step, &cases, case, attempt)?);
                    return Ok(findings);
                }
            }
        }
        Ok(findings)
    }

    fn attempt(&self, input: &Input) -> io::Result<Attempt> {
        let run = self.program.run(self.form.text(input))?;
        Ok(Attempt::new(self.form, input.clone(), run))
    }
}
