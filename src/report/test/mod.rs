//! The report of `test`: the steps, what went wrong, and the score.

mod board_sketch;
mod contest_sketch;
mod differences;
mod endings;
mod error_text;
mod failure;
mod output_faults;
mod page;

use std::ffi::OsString;
use std::fmt::{self, Display, Formatter};
use std::path::Path;
use std::time::Duration;

use super::layout::Block;
use super::shell;
use super::style::{FAINT, RIGHT, STRONG, WRONG, styled};
use crate::judge::form::Form;
use crate::judge::inputs::steps::Step;
use crate::judge::trial::findings::{Findings, StepResult};
use page::Page;

pub struct Report<'a> {
    pub form: Form,
    pub command: &'a [OsString],
    pub timeout: Duration,
    pub findings: &'a Findings,
    /// Where the failing input is, if there is one and it could be saved.
    pub saved: Option<&'a Path>,
}

impl Display for Report<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let mut page = Page::default();
        page.add(self.step_lines());
        output_faults::add(&mut page, self.findings, self.form);
        if let Some(failure) = &self.findings.failure {
            self.add_failure(&mut page, failure);
        }
        if self.findings.failing_input().is_some() {
            page.add_gap();
        }
        if let Some(path) = self.saved {
            page.add(self.saved_lines(path));
        }
        page.add([self.score()]);
        page.fmt(f)
    }
}

impl Report<'_> {
    fn step_lines(&self) -> Block {
        let line = |&step: &Step| {
            let result = match self.findings.result(step) {
                StepResult::Passed => styled(RIGHT, "ok"),
                StepResult::Failed => styled(WRONG, "failed"),
                StepResult::NotRun => styled(FAINT, "not run"),
            };
            format!("{}: {result}", step.name())
        };
        Step::all(self.form).iter().map(line).collect()
    }

    fn saved_lines(&self, path: &Path) -> Block {
        let mut lines = vec!["The input is saved. To run it again:".into()];
        for command in shell::with_input(self.command, path) {
            lines.push(format!("  {command}"));
        }
        lines
    }

    fn score(&self) -> String {
        let steps = Step::all(self.form);
        let has_passed = |&&step: &&Step| self.findings.result(step) == StepResult::Passed;
        let passed = steps.iter().filter(has_passed).count();
        styled(STRONG, format!("{passed}/{} steps passed", steps.len()))
    }
}
