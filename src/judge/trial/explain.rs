//! Narrows a failure down, and decides what is to be said of it.

use std::io;
use std::time::{Duration, Instant};

use super::program::Ending;
use super::shrink::shrink;
use super::{Attempt, Trial};
use crate::judge::form::Form;
use crate::judge::inputs::steps::Step;
use crate::judge::inputs::{Case, Scene};
use crate::judge::verdict::advice::{self, Advice};
use crate::judge::verdict::mistakes::Mistake;

/// Shrinking stops at whichever comes first. Most programs reach the count, which keeps their
/// reports the same from run to run.
const MAX_SHRINKING_RUNS: usize = 200;
const MAX_SHRINKING_TIME: Duration = Duration::from_secs(10);

pub struct Failure {
    pub step: Step,
    pub attempt: Attempt,
    pub scene: Scene,
    pub hints: Vec<Hint>,
    pub advice: Vec<Advice>,
}

pub enum Hint {
    /// The wrong click gets the right answer when it comes first.
    RightAlone,
    LookAtTheStep,
    TryBoardForm,
}

impl Trial<'_> {
    pub(super) fn explain(
        &self,
        step: Step,
        cases: &[Case],
        case: &Case,
        mut attempt: Attempt,
    ) -> io::Result<Failure> {
        let is_contest = self.form != Form::Board;
        let can_isolate = is_contest && step != Step::Output && step != Step::Reset;
        if step == Step::Mixed {
            if can_isolate && let Some((_, isolated)) = self.isolate(&attempt)? {
                attempt = isolated;
            }
            attempt = self.shrunk(attempt);
        }
        let mut click = attempt.first_wrong().unwrap_or(0);
        let mut is_right_alone = false;
        if can_isolate {
            match self.isolate(&attempt)? {
                Some(isolated) => (click, attempt) = isolated,
                None => is_right_alone = click > 0,
            }
        }
        let scene = case.scenes.get(click).unwrap_or(&case.scenes[0]).clone();

        let mut advice = Vec::new();
        if attempt.run.ending == Ending::Done {
            if is_contest {
                advice.extend(attempt.reading.on_missing_lines());
            } else if attempt.reading.is_empty() {
                advice.push(advice::NO_BOARD);
            }
            let mistakes = self.confirmed_mistakes(&attempt, cases)?;
            advice.extend(mistakes.into_iter().map(Mistake::advice));
        }

        let is_explained = match attempt.run.ending {
            Ending::Done => !advice.is_empty() || !attempt.reading.is_aligned(),
            Ending::Crashed(_) => !attempt.run.errors.is_empty(),
            Ending::TimedOut | Ending::PrintedTooMuch => true,
        };
        let mut hints = Vec::new();
        if is_right_alone {
            hints.push(Hint::RightAlone);
        } else if !is_explained {
            hints.push(Hint::LookAtTheStep);
        }
        let has_contest_words = attempt
            .lines
            .iter()
            .any(|line| line.to_uppercase().contains("MINE"));
        if step == Step::Output && is_contest && !has_contest_words {
            hints.push(Hint::TryBoardForm);
        }
        Ok(Failure {
            step,
            attempt,
            scene,
            hints,
            advice,
        })
    }

    /// Finds the click that fails even when it comes first, and gives its index with that attempt.
    /// After a crash any click is a suspect, since lines that were still in a buffer are lost.
    fn isolate(&self, attempt: &Attempt) -> io::Result<Option<(usize, Attempt)>> {
        let Some(first_wrong) = attempt.first_wrong() else {
            return Ok(None);
        };
        let last_suspect = if attempt.reading.is_aligned() {
            first_wrong
        } else {
            attempt.right_lines.len() - 1
        };
        for index in first_wrong..=last_suspect {
            let input = attempt.input.asking_only(attempt.input.click(index));
            if input == attempt.input {
                break;
            }
            let isolated = self.attempt(&input)?;
            if isolated.first_wrong() == Some(0) {
                return Ok(Some((index, isolated)));
            }
        }
        Ok(None)
    }

    fn shrunk(&self, mut smallest: Attempt) -> Attempt {
        let start = Instant::now();
        let mut runs = 0;
        shrink(&smallest.input.clone(), self.form, |input| {
            runs += 1;
            if runs <= MAX_SHRINKING_RUNS
                && start.elapsed() <= MAX_SHRINKING_TIME
                && let Ok(smaller) = self.attempt(input)
                && smaller.has_failed()
                && smaller.run.ending == smallest.run.ending
            {
                smallest = smaller;
                return true;
            }
            false
        });
        smallest
    }
}
