//! All that a trial has found out about a program. A report only writes this out.

use super::Attempt;
use super::difference::Difference;
use super::run::{Crash, Ending};
use super::source::CompilerError;
use super::source::returned::BadReturn;
use crate::judge::inputs::steps::Step;
use crate::judge::inputs::{Case, Input, Scene};
use crate::judge::verdict::advice::Advice;
use crate::judge::verdict::exact_text::InexactLine;
use crate::judge::verdict::name::Name;
use crate::judge::verdict::word_faults::WordFaults;

/// Faults in words and a habit of ending badly fail `output`, but do not end the trial.
#[derive(Default)]
pub struct Findings {
    /// If there is one, nothing was run.
    pub build_error: Option<CompilerError>,
    /// These come from any step.
    pub word_faults: WordFaults,
    pub bad_exit: Option<BadExit>,
    /// The first input that showed one of the two above.
    pub(super) first_flawed_input: Option<Input>,
    /// The first line of all that differed from the exact text. That alone fails no step.
    pub inexact_line: Option<InexactLine>,
    /// How many inputs it has answered rightly, each in a process of its own.
    pub(super) inputs_passed: usize,
    /// How many of those a judge would accept too, with no fault in words and no bad exit.
    pub(super) inputs_accepted: usize,
    pub failure: Option<Failure>,
}

/// The program crashed after its right answers to the very first input.
#[derive(Clone)]
pub struct BadExit {
    pub crash: Crash,
    pub errors: String,
}

impl BadExit {
    pub const NAME: Name = Name::BadExit;
}

/// The failure that ended the trial.
pub struct Failure {
    pub step: Step,
    pub attempt: Attempt,
    /// This is `None` where a picture would not help.
    pub focus: Option<Focus>,
    pub cause: Cause,
}

/// The click that is to be drawn.
pub struct Focus {
    /// Its index among the input's clicks.
    pub index: usize,
    pub scene: Scene,
    /// Whether the failure went away when the clicks that it could be due to came first.
    pub needs_earlier_clicks: bool,
}

impl Focus {
    /// The click with this index, as it stands in the case.
    pub(super) fn on(case: &Case, index: usize) -> Self {
        Self {
            index,
            scene: case.scene(index),
            needs_earlier_clicks: false,
        }
    }
}

pub enum Cause {
    /// The same input, run again, came to something else.
    Unsteady { second_run: Box<Attempt> },
    /// Every answer was right, and then the program crashed.
    BadExit(Crash),
    /// An answer is wrong, and no classic mistake is confirmed.
    Difference(Difference),
    /// A LeetCode solution gave back no board of letters.
    BadReturn(BadReturn),
    /// A symptom was seen, or classic mistakes were confirmed.
    Named(Vec<Advice>),
    /// There is no more to say than how the run ended and what it printed.
    Unnamed,
}

impl Cause {
    /// The name that the report gives it. `Named` has none, since each piece of advice has its own.
    pub fn name(&self) -> Option<Name> {
        match self {
            Self::Unsteady { .. } => Some(Name::Unsteady),
            Self::BadExit(_) => Some(BadExit::NAME),
            Self::Difference(difference) => Some(difference.name()),
            Self::BadReturn(bad_return) => bad_return.name(),
            Self::Named(_) | Self::Unnamed => None,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum StepResult {
    Passed,
    Failed,
    NotRun,
}

impl Findings {
    pub(super) fn of_failed_build(error: CompilerError) -> Self {
        Self {
            build_error: Some(error),
            ..Self::default()
        }
    }

    pub fn result(&self, step: Step) -> StepResult {
        match self.last_step() {
            Some(last) if step == last => StepResult::Failed,
            Some(last) if step > last => StepResult::NotRun,
            _ if step == Step::Output && self.first_flawed_input.is_some() => StepResult::Failed,
            _ => StepResult::Passed,
        }
    }

    /// The step whose failure has ended the trial.
    pub fn last_step(&self) -> Option<Step> {
        match self.build_error {
            Some(_) => Some(Step::Output),
            None => self.failure.as_ref().map(|failure| failure.step),
        }
    }

    pub fn has_passed(&self) -> bool {
        self.last_step().is_none() && self.first_flawed_input.is_none()
    }

    pub(super) fn has_ended_on_a_crash(&self) -> bool {
        let failure = self.failure.as_ref();
        failure.is_some_and(|failure| matches!(failure.attempt.ending, Ending::Crashed(_)))
    }

    /// Whether the program did not even give one answer to the first input.
    pub fn failed_at_once(&self) -> bool {
        self.failure.as_ref().is_some_and(|failure| {
            failure.step == Step::Output && failure.attempt.reading.answers.is_empty()
        })
    }

    /// The input to save, if one has failed.
    pub fn failing_input(&self) -> Option<&Input> {
        match &self.failure {
            Some(failure) => Some(&failure.attempt.input),
            None => self.first_flawed_input.as_ref(),
        }
    }

    pub(super) fn add_word_faults(&mut self, attempt: &Attempt) {
        // Where answers are missing, other text may be what became of them.
        if !attempt.has_right_answers() && !attempt.reading.is_aligned() {
            return;
        }
        let faults = attempt.reading.word_faults();
        if !faults.is_empty() {
            self.word_faults.add_all(&faults);
            self.first_flawed_input
                .get_or_insert_with(|| attempt.input.clone());
        }
    }
}
