//! Names a classic mistake only after more runs have borne it out.

use std::io;

use super::{Attempt, Trial};
use crate::judge::inputs::steps::Step;
use crate::judge::verdict::mistakes::Mistake;

/// A mistake is named only if the program makes it on this many more inputs.
const MIN_CONFIRMATIONS: usize = 2;

struct Suspect {
    mistake: Mistake,
    confirmations: usize,
}

impl Trial<'_> {
    /// The mistakes that give this failure, and also all that the program prints on the step's
    /// other inputs. Those need no later step, so a second bug there does not hide the first.
    pub(super) fn confirmed_mistakes(
        &self,
        step: Step,
        failed: &Attempt,
    ) -> io::Result<Vec<Mistake>> {
        let mut suspects = Vec::new();
        for &mistake in self.form.mistakes() {
            if self.shows(failed, mistake) {
                suspects.push(Suspect {
                    mistake,
                    confirmations: 0,
                });
            }
        }
        let cases = step.cases(self.form);
        for case in cases.iter().filter(|case| case.input != failed.input) {
            if suspects.is_empty() {
                break;
            }
            let attempt = self.attempt(&case.input)?;
            suspects.retain(|suspect| !self.rules_out(&attempt, suspect.mistake));
            for suspect in &mut suspects {
                if self.shows(&attempt, suspect.mistake) {
                    suspect.confirmations += 1;
                }
            }
        }
        suspects.retain(|suspect| suspect.confirmations >= MIN_CONFIRMATIONS);
        Ok(suspects.iter().map(|suspect| suspect.mistake).collect())
    }

    fn shows(&self, attempt: &Attempt, mistake: Mistake) -> bool {
        let mistaken = attempt.input.mistaken_lines(self.form, mistake);
        attempt
            .reading
            .shows_mistake(&mistaken, &attempt.right_lines)
    }

    fn rules_out(&self, attempt: &Attempt, mistake: Mistake) -> bool {
        let mistaken = attempt.input.mistaken_lines(self.form, mistake);
        // Once a mistake has gone off the board, or meets revealed squares, anything may happen.
        let is_foreseeable = mistaken.len() == attempt.right_lines.len();
        is_foreseeable && !attempt.reading.starts_with(&mistaken)
    }
}
