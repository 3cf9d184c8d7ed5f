//! Takes a program through the steps, and narrows its first failure down.

use std::io;
use std::time::{Duration, Instant};

use super::diagnosis::{Reading, Slip};
use super::form::{self, Form};
use super::mistakes::{Advice, Mistake};
use super::program::{Ending, Program, Run};
use super::shrink;
use super::steps::{Case, Scene, Step, alone};
use crate::dwite::Puzzle;

/// Shrinking stops at whichever comes first. Most programs reach the count, which keeps their
/// reports the same from run to run.
const SHRINKING_RUNS: usize = 200;
const SHRINKING_TIME: Duration = Duration::from_secs(10);

/// A mistake is named only if the program makes it on this many more inputs.
const CONFIRMATIONS: usize = 2;

/// What the program made of one input.
pub struct Attempt {
    pub puzzle: Puzzle,
    pub right: Vec<String>,
    pub run: Run,
    pub lines: Vec<String>,
    pub reading: Reading,
}

impl Attempt {
    /// The index of the first answer that is wrong or missing.
    pub fn first_wrong(&self) -> Option<usize> {
        Some(self.reading.agreement(&self.right)).filter(|&index| index < self.right.len())
    }

    /// A fault in words alone is no failure here.
    fn has_failed(&self) -> bool {
        self.run.ending != Ending::Done || self.first_wrong().is_some()
    }
}

pub struct Failure {
    pub step: Step,
    pub attempt: Attempt,
    pub scene: Scene,
    /// Whether the wrong click gets the right answer when it comes first.
    pub is_right_alone: bool,
    pub advice: Vec<Advice>,
}

#[derive(Default)]
pub struct Findings {
    /// Faults in words, from any step, and the first input that showed one.
    pub slips: Vec<Slip>,
    pub slip_input: Option<Puzzle>,
    pub failure: Option<Failure>,
}

pub struct Trial<'a> {
    pub program: Program<'a>,
    pub form: Form,
    /// Is told what is being done before each run.
    pub progress: &'a dyn Fn(&str),
}

impl Trial<'_> {
    /// An error means that the program could not be run.
    pub fn run(&self) -> io::Result<Findings> {
        let mut findings = Findings::default();
        for step in Step::all(self.form) {
            let cases = step.cases(self.form);
            for (number, case) in (1..).zip(&cases) {
                (self.progress)(&format!(
                    "{}: input {number} of {}",
                    step.name(),
                    cases.len()
                ));
                let attempt = self.attempt(case.puzzle.clone())?;
                // Where answers are missing, other text may be what became of them.
                if attempt.reading.is_aligned() || !attempt.has_failed() {
                    for slip in attempt.reading.slips() {
                        findings
                            .slip_input
                            .get_or_insert_with(|| case.puzzle.clone());
                        slip.add_to(&mut findings.slips);
                    }
                }
                if attempt.has_failed() {
                    (self.progress)(&format!("{}: narrowing the failure down", step.name()));
                    findings.failure = Some(self.explain(step, &cases, case, attempt)?);
                    return Ok(findings);
                }
            }
        }
        Ok(findings)
    }

    fn attempt(&self, puzzle: Puzzle) -> io::Result<Attempt> {
        let run = self.program.run(self.form.input(&puzzle))?;
        let lines = form::lines(&run.output);
        let (right, reading) = (self.form.right(&puzzle), self.form.read(&puzzle, &lines));
        Ok(Attempt {
            puzzle,
            right,
            run,
            lines,
            reading,
        })
    }

    fn explain(
        &self,
        step: Step,
        cases: &[Case],
        case: &Case,
        mut attempt: Attempt,
    ) -> io::Result<Failure> {
        let can_isolate =
            matches!(self.form, Form::Contest(_)) && ![Step::Output, Step::Reset].contains(&step);
        if step == Step::Mixed {
            if can_isolate && let Some((_, isolated)) = self.isolate(&attempt)? {
                attempt = isolated;
            }
            attempt = self.shrink(attempt);
        }
        let (mut click, mut is_right_alone) = (attempt.first_wrong().unwrap_or(0), false);
        if can_isolate {
            match self.isolate(&attempt)? {
                Some(isolated) => (click, attempt) = isolated,
                None => is_right_alone = click > 0,
            }
        }
        let scene = case.scenes.get(click).unwrap_or(&case.scenes[0]).clone();
        let mut advice = Vec::new();
        if attempt.run.ending == Ending::Done {
            advice.extend(self.form.missing_lines(&attempt.reading));
            advice.extend(
                self.confirm(&attempt, cases)?
                    .into_iter()
                    .map(Mistake::advice),
            );
        }
        Ok(Failure {
            step,
            attempt,
            scene,
            is_right_alone,
            advice,
        })
    }

    /// Finds the click that fails even when it comes first, and gives its index with that attempt.
    /// After a crash any click is a suspect, since lines that were still in a buffer are lost.
    fn isolate(&self, attempt: &Attempt) -> io::Result<Option<(usize, Attempt)>> {
        let Some(first_wrong) = attempt.first_wrong() else {
            return Ok(None);
        };
        let suspects = if attempt.reading.is_aligned() {
            1
        } else {
            attempt.right.len()
        };
        for (index, click) in attempt
            .puzzle
            .clicks()
            .enumerate()
            .skip(first_wrong)
            .take(suspects)
        {
            let puzzle = alone(attempt.puzzle.board(), click);
            if puzzle == attempt.puzzle {
                break;
            }
            let isolated = self.attempt(puzzle)?;
            if isolated.first_wrong() == Some(0) {
                return Ok(Some((index, isolated)));
            }
        }
        Ok(None)
    }

    /// The contest's board keeps its size, since programs rely on that.
    fn shrink(&self, mut smallest: Attempt) -> Attempt {
        let passes: &[shrink::Pass] = match self.form {
            Form::Contest(_) => &[shrink::fill],
            Form::Board => &[shrink::crop, shrink::fill, shrink::crop],
        };
        let (start, mut runs) = (Instant::now(), 0);
        for pass in passes {
            pass(&smallest.puzzle.clone(), &mut |puzzle| {
                runs += 1;
                if runs > SHRINKING_RUNS || start.elapsed() > SHRINKING_TIME {
                    return false;
                }
                let fails_alike =
                    |it: &Attempt| it.has_failed() && it.run.ending == smallest.run.ending;
                let smaller = self.attempt(puzzle).ok().filter(fails_alike);
                smaller.map(|smaller| smallest = smaller).is_some()
            });
        }
        smallest
    }

    /// The mistakes that give this failure, and also all that the program prints on the step's
    /// other inputs. Those need no later step, so a second bug there does not hide the first.
    fn confirm(&self, failure: &Attempt, cases: &[Case]) -> io::Result<Vec<Mistake>> {
        let shows = |it: &Attempt, mistake| {
            it.reading
                .shows(&self.form.mistaken(&it.puzzle, mistake), &it.right)
        };
        let suspects = Mistake::ALL
            .into_iter()
            .filter(|&mistake| shows(failure, mistake));
        let mut suspects: Vec<_> = suspects.map(|mistake| (mistake, 0)).collect();
        for case in cases.iter().filter(|case| case.puzzle != failure.puzzle) {
            if suspects.is_empty() {
                break;
            }
            let attempt = self.attempt(case.puzzle.clone())?;
            suspects.retain_mut(|(mistake, confirmations)| {
                let theirs = self.form.mistaken(&case.puzzle, *mistake);
                *confirmations += usize::from(shows(&attempt, *mistake));
                // Once a mistake has gone off the board, anything may happen.
                theirs.len() < attempt.right.len()
                    || attempt.reading.agreement(&theirs) == theirs.len()
            });
        }
        suspects.retain(|&(_, confirmations)| confirmations >= CONFIRMATIONS);
        Ok(suspects.into_iter().map(|(mistake, _)| mistake).collect())
    }
}
