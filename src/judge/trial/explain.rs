//! Decides what is to be said of a failure. Only what was seen counts: a bug in any line of a
//! program can show at any step, so the step never picks the advice.

use std::io;

use super::difference::Difference;
use super::findings::{Cause, Failure, Focus};
use super::run::Ending;
use super::{Attempt, Purpose, Trial};
use crate::judge::form::Form;
use crate::judge::inputs::Case;
use crate::judge::inputs::steps::Step;
use crate::judge::verdict::advice::{self, Advice};

/// A failure is believed once it has come this many more times.
const REPEATS: usize = 2;

impl Trial<'_> {
    pub(super) fn explain(&self, step: Step, case: &Case, failed: Attempt) -> io::Result<Failure> {
        if let Some(second_run) = self.run_that_differs(&failed)? {
            return Ok(unsteady(step, case, failed, second_run));
        }
        // Until a program gives all its answers once, its trouble is not with the minefield.
        let is_too_early = step == Step::Output && !failed.reading.is_aligned();
        let (attempt, focus) = if is_too_early || self.purpose == Purpose::Mark {
            (failed, None)
        } else {
            self.narrow(step, case, failed)?
        };

        let difference = self.difference(&attempt);
        // The inputs of `click` have no safe click that could show this.
        let is_about_click = step == Step::Count
            && difference
                .as_ref()
                .is_some_and(Difference::finds_false_mine);
        let cause = self.cause(step, &attempt, difference)?;
        Ok(Failure {
            step: if is_about_click { Step::Click } else { step },
            attempt,
            focus,
            cause,
        })
    }

    fn run_that_differs(&self, failed: &Attempt) -> io::Result<Option<Attempt>> {
        // Each repeat of a timeout is a wait for the user.
        let repeats = if failed.ending == Ending::TimedOut {
            1
        } else {
            REPEATS
        };
        for _ in 0..repeats {
            let again = self.attempt(&failed.input)?;
            if !again.agrees_with(failed) {
                return Ok(Some(again));
            }
        }
        Ok(None)
    }

    fn difference(&self, attempt: &Attempt) -> Option<Difference> {
        let index = attempt.first_wrong()?;
        if !attempt.reading.is_aligned() {
            return None;
        }
        match self.form {
            Form::Contest(_) => {
                let right = attempt.input.puzzle.outcomes().nth(index)?;
                let got = attempt.reading.answers[index].claim.as_ref()?;
                Some(Difference::between_answers(right, got))
            }
            Form::Board => {
                Difference::between_boards(&attempt.input, &attempt.right_lines, &attempt.reading)
            }
        }
    }

    fn cause(
        &self,
        step: Step,
        attempt: &Attempt,
        difference: Option<Difference>,
    ) -> io::Result<Cause> {
        match attempt.ending {
            Ending::Crashed(crash) if attempt.has_right_answers() => {
                return Ok(Cause::BadExit(crash));
            }
            Ending::Done => {
                if let Some(bad_return) = &attempt.bad_return {
                    return Ok(Cause::BadReturn(bad_return.clone()));
                }
                let mut advice = Vec::from_iter(self.symptom(step, attempt));
                for mistake in self.confirmed_mistakes(step, attempt)? {
                    advice.push(mistake.advice());
                }
                // Two mistakes can go by one name.
                advice.dedup();
                if !advice.is_empty() {
                    return Ok(Cause::Named(advice));
                }
            }
            _ => {}
        }
        Ok(difference.map_or(Cause::Unnamed, Cause::Difference))
    }

    /// What the number of lines shows, in a run that ended as it should.
    fn symptom(&self, step: Step, attempt: &Attempt) -> Option<Advice> {
        let reading = &attempt.reading;
        if reading.is_empty() && step == Step::Output {
            Some(advice::NEVER_ANY_OUTPUT)
        } else if reading.is_empty() {
            Some(advice::NO_OUTPUT_THIS_TIME)
        } else if reading.answers.len() > attempt.right_lines.len() {
            Some(advice::EXTRA_ANSWER)
        } else if reading.is_cut_short() && self.form != Form::Board {
            Some(advice::CUT_SHORT)
        } else {
            None
        }
    }
}

/// Nothing is narrowed down, since no further run could be trusted.
fn unsteady(step: Step, case: &Case, failed: Attempt, second_run: Attempt) -> Failure {
    let focus = Focus::on(case, failed.suspect_click());
    Failure {
        step,
        focus: failed.reading.is_aligned().then_some(focus),
        attempt: failed,
        cause: Cause::Unsteady {
            second_run: Box::new(second_run),
        },
    }
}
