//! Narrows a failure down to one click, on as small a board as will show it.

use std::io;
use std::time::{Duration, Instant};

use super::findings::Focus;
use super::shrink::shrink;
use super::{Attempt, Trial};
use crate::judge::form::Form;
use crate::judge::inputs::Case;
use crate::judge::inputs::steps::{Step, mixed};

/// Shrinking stops at whichever comes first. Most programs reach the count, which keeps their
/// reports the same from run to run.
const MAX_SHRINKING_RUNS: usize = 200;
const MAX_SHRINKING_TIME: Duration = Duration::from_secs(10);

/// A click that fails even when it comes first.
struct Culprit {
    /// Where it stood among the clicks.
    index: usize,
    attempt: Attempt,
}

impl Trial<'_> {
    /// The attempt that shows the failure best, and the click to draw.
    pub(super) fn narrow(
        &self,
        step: Step,
        case: &Case,
        failed: Attempt,
    ) -> io::Result<(Attempt, Option<Focus>)> {
        let mut attempt = failed;
        let mut index = attempt.suspect_click();
        let mut scene = case.scene(index);
        let mut needs_earlier_clicks = false;

        // The clicks of `output` are all alike, and the board form has only one.
        if step != Step::Output && self.form != Form::Board {
            match self.find_culprit(&attempt)? {
                // The sentences of `reset` speak of all five clicks, so its inputs stay whole.
                Some(culprit) if step == Step::Reset => index = culprit.index,
                Some(culprit) => {
                    scene = case.scene(culprit.index);
                    attempt = culprit.attempt;
                    index = 0;
                }
                None if attempt.has_right_answers() => return Ok((attempt, None)),
                None => needs_earlier_clicks = true,
            }
        }
        if step == Step::Mixed {
            attempt = self.shrunk(attempt);
            scene = mixed::shrunk_scene(&attempt.input);
            // A smaller input may fail for another reason, so what was seen is seen again.
            needs_earlier_clicks = needs_earlier_clicks && self.find_culprit(&attempt)?.is_none();
        }
        Ok((
            attempt,
            Some(Focus {
                index,
                scene,
                needs_earlier_clicks,
            }),
        ))
    }

    fn find_culprit(&self, failed: &Attempt) -> io::Result<Option<Culprit>> {
        let suspects = match failed.first_wrong() {
            Some(index) if failed.reading.is_aligned() => index..index + 1,
            // There is no telling whose line is missing, and a crash loses those in a buffer.
            _ => 0..failed.right_lines.len(),
        };
        for index in suspects {
            let input = failed.input.asking_only(failed.input.click(index));
            let attempt = self.attempt(&input)?;
            // The spare clicks that follow must not be what fails.
            if attempt.has_failed() && attempt.first_wrong().is_none_or(|wrong| wrong == 0) {
                return Ok(Some(Culprit { index, attempt }));
            }
        }
        Ok(None)
    }

    /// The smallest attempt found that ends the same way, and is first wrong at the same click.
    fn shrunk(&self, mut smallest: Attempt) -> Attempt {
        let start = Instant::now();
        let mut runs = 0;
        shrink(&smallest.input.clone(), self.form, |input| {
            runs += 1;
            if runs <= MAX_SHRINKING_RUNS
                && start.elapsed() <= MAX_SHRINKING_TIME
                && let Ok(smaller) = self.attempt(input)
                && fail_alike(&smaller, &smallest)
            {
                smallest = smaller;
                return true;
            }
            false
        });
        smallest
    }
}

fn fail_alike(one: &Attempt, other: &Attempt) -> bool {
    one.ending == other.ending
        && one.has_right_answers() == other.has_right_answers()
        && one.suspect_click() == other.suspect_click()
}
