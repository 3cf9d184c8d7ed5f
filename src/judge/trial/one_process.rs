//! Gives a LeetCode solution all the inputs in one process, as LeetCode does. That is quick, and it
//! shows up whatever outlives a call.

use std::io;

use super::findings::{Cause, Failure, Focus};
use super::run::{Ending, Run};
use super::{Attempt, Trial};
use crate::judge::inputs::Case;
use crate::judge::inputs::steps::Step;
use crate::judge::verdict::advice;

/// The first input that fails in the shared process.
pub struct SharedFailure {
    case: Case,
    attempt: Attempt,
}

impl Trial<'_> {
    pub(super) fn run_in_one_process(&self) -> io::Result<Option<SharedFailure>> {
        (self.progress)("all inputs in one process");
        let cases = Step::all_cases(self.form);
        let text = cases
            .iter()
            .map(|case| case.input.text(self.form))
            .collect();
        let whole = self.program.run(self.runner, text, self.timeout)?;

        let mut lines = whole.output.split_inclusive(|&byte| byte == b'\n');
        let last = cases.len() - 1;
        for (index, case) in cases.into_iter().enumerate() {
            let output = lines.next().unwrap_or_default().to_vec();
            // The process's end belongs to the first input without an answer, or else to the last.
            let has_ended = output.is_empty() || index == last;
            let ending = if has_ended {
                whole.ending
            } else {
                Ending::Done
            };
            // Of all that it has printed, only an error at its end is known to be about this input.
            let errors = if matches!(ending, Ending::Crashed(_)) {
                whole.errors.clone()
            } else {
                String::new()
            };
            let attempt = Attempt::of_driver(
                &case.input,
                Run {
                    ending,
                    output,
                    errors,
                },
            );
            if attempt.has_failed() {
                return Ok(Some(SharedFailure { case, attempt }));
            }
        }
        Ok(None)
    }

    /// Explains a failure of the shared process, when every input has passed in a process of its own.
    pub(super) fn explain_shared(&self, failed: SharedFailure) -> io::Result<Failure> {
        let SharedFailure { case, attempt } = failed;
        let again = self.run_in_one_process()?;
        let cause = if again.is_some_and(|again| again.attempt.input == attempt.input) {
            Cause::Named(vec![advice::LEFT_FROM_EARLIER_CALLS])
        } else {
            let second_run = Box::new(self.attempt(&attempt.input)?);
            Cause::Unsteady { second_run }
        };
        Ok(Failure {
            step: Step::Mixed,
            attempt,
            focus: Some(Focus::on(&case, 0)),
            cause,
        })
    }
}
