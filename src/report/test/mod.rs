//! The report of `test`: the steps, what went wrong, and the score.

mod board_sketch;
mod c_questions;
mod contest_sketch;
mod differences;
mod failure;
mod output_faults;
mod page;
mod spacing;

use std::ffi::OsString;
use std::fmt::{self, Display, Formatter};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::layout::Block;
use super::style::{FAINT, RIGHT, STRONG, WRONG, styled};
use super::{build_error, shell};
use crate::judge::form::Form;
use crate::judge::inputs::steps::Step;
use crate::judge::trial::blame::Setup;
use crate::judge::trial::findings::{Findings, StepResult};
use crate::judge::trial::source::languages::{Family, Language};
use crate::judge::trial::source::{Caller, CompilerError, Remark, SecondTry};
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
        language: &'static Language,
        caller: Caller,
        setup: Setup,
    },
}

impl Subject {
    fn uses_driver(&self) -> bool {
        matches!(
            self,
            Self::Source {
                caller: Caller::Driver,
                ..
            }
        )
    }

    /// The language, if it is a source in C or C++.
    fn c_or_cpp(&self) -> Option<&Language> {
        match self {
            Self::Source { language, .. } if language.family == Family::C => Some(language),
            _ => None,
        }
    }
}

impl Display for Report {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let mut page = Page::default();
        page.add(self.first_line());
        page.add(self.step_lines());
        if let Some(error) = &self.findings.build_error {
            add_build_error(&mut page, error);
        }
        self.add_output_faults(&mut page);
        if let Some(failure) = &self.findings.failure {
            self.add_failure(&mut page, failure);
        }
        if let Some(tip) = &self.tip {
            page.add(tip.lines().map(String::from));
        }
        if !self.findings.has_passed() {
            page.add_gap();
        } else if let Some(line) = &self.findings.inexact_line {
            spacing::add_note(&mut page, line);
        }
        if let Some(path) = &self.saved {
            page.add(self.saved_lines(path));
        }
        page.add([self.score()]);
        page.fmt(f)
    }
}

fn add_build_error(page: &mut Page, error: &CompilerError) {
    page.add_gap();
    page.add_paragraph(match error.remark {
        Some(Remark::WantedSignature(_)) => {
            "The source compiles, but a call of its updateBoard does not:"
        }
        Some(Remark::NoMain) => "The source has no main, so it does not compile to a program:",
        _ => "The source does not compile:",
    });
    page.add(build_error::lines(error));
}

impl Report {
    /// For a source, this tells what was decided about it.
    fn first_line(&self) -> Option<String> {
        let Subject::Source { name, setup, .. } = &self.subject else {
            return None;
        };
        let form = match self.form {
            Form::Contest(_) => "a contest program",
            Form::Board if self.subject.uses_driver() => "a LeetCode solution",
            Form::Board => "a program for the board form",
        };
        let name = printable(name);
        let mut line = format!("Testing {name} as {form}, with {}", setup.toolchain.name);
        if setup.toolchain.has_sanitizer() {
            line.push_str(" and AddressSanitizer");
        }
        if let Some(standard) = setup.choices.standard {
            line.push_str(&format!(", as {standard}"));
        }
        line.push_str(match setup.second_try {
            None => ".",
            Some(SecondTry::WithoutOnlineJudge) => ", without ONLINE_JUDGE.",
            Some(SecondTry::AwayFromOtherFiles) => ", away from the files near it.",
        });
        let parts = setup.choices.parts.iter();
        let parts: Vec<String> = parts
            .map(|part| printable(&part.to_string_lossy()))
            .collect();
        if !parts.is_empty() {
            line.push_str(&format!(" Its other parts: {}.", parts.join(", ")));
        }
        Some(line)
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
