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
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::layout::Block;
use super::shell;
use super::style::{FAINT, RIGHT, STRONG, WRONG, styled};
use crate::judge::form::Form;
use crate::judge::inputs::steps::Step;
use crate::judge::trial::findings::{Findings, StepResult};
use crate::judge::trial::source::Toolchain;
use crate::text::printable;
use page::Page;

pub struct Report {
    pub subject: Subject,
    pub form: Form,
    pub timeout: Duration,
    pub findings: Findings,
    /// A likely way forward that the command line or the source's text has shown.
    pub tip: Option<String>,
    /// Where the failing input is, if there is one and it could be saved.
    pub saved: Option<PathBuf>,
}

/// What was tested.
pub enum Subject {
    Command(Vec<OsString>),
    Source {
        name: String,
        toolchain: Toolchain,
        uses_driver: bool,
    },
}

impl Subject {
    fn uses_driver(&self) -> bool {
        matches!(
            self,
            Self::Source {
                uses_driver: true,
                ..
            }
        )
    }
}

impl Display for Report {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let mut page = Page::default();
        page.add(self.first_line());
        page.add(self.step_lines());
        if let Some(message) = &self.findings.compile_error {
            page.add_gap();
            page.add_paragraph("The source does not compile:");
            page.add_compile_error(message);
        }
        output_faults::add(&mut page, &self.findings, self.form);
        if let Some(failure) = &self.findings.failure {
            self.add_failure(&mut page, failure);
        }
        if let Some(tip) = &self.tip {
            page.add(tip.lines().map(String::from));
        }
        if !self.findings.has_passed() {
            page.add_gap();
        }
        if let Some(path) = &self.saved {
            page.add(self.saved_lines(path));
        }
        page.add([self.score()]);
        page.fmt(f)
    }
}

impl Report {
    /// For a source, this tells what was decided about it.
    fn first_line(&self) -> Option<String> {
        let Subject::Source {
            name,
            toolchain,
            uses_driver,
        } = &self.subject
        else {
            return None;
        };
        let form = match self.form {
            Form::Contest(_) => "a contest program",
            Form::Board if *uses_driver => "a LeetCode solution",
            Form::Board => "a program for the board form",
        };
        let sanitizer = if toolchain.has_sanitizer {
            " and AddressSanitizer"
        } else {
            ""
        };
        let name = printable(name);
        Some(format!(
            "Testing {name} as {form}, with {}{sanitizer}.",
            toolchain.tool
        ))
    }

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
        let Subject::Command(words) = &self.subject else {
            return vec![format!("The input is saved in {}", shell::path(path))];
        };
        let mut lines = vec!["The input is saved. To run it again:".into()];
        for command in shell::with_input(words, path) {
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
