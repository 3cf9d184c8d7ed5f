//! The table of `mark`: a row of CSV for each file.

use std::io::{self, Write};
use std::path::Path;

use crate::judge::form::Form;
use crate::judge::inputs::steps::Step;
use crate::judge::trial::findings::{BadExit, Cause, Failure, Findings, StepResult};
use crate::judge::trial::marking::{Mark, NoMark};
use crate::judge::trial::run::Ending;
use crate::judge::trial::source::languages::Language;
use crate::text::printable;

const COLUMNS: [&str; 5] = ["file", "form", "passed", "tests", "reason"];

/// A spreadsheet takes a cell that starts with one of these for a formula.
const FORMULA_STARTS: [char; 4] = ['=', '+', '-', '@'];

pub struct Row<'a> {
    pub file: &'a Path,
    /// This is `None` if the file could not be read as a source.
    pub form: Option<Form>,
    /// The mark, or why there is none.
    pub mark: Result<Mark, String>,
}

/// Each row is sent off at once, since a class takes a while.
pub struct Table<W: Write>(csv::Writer<W>);

impl<W: Write> Table<W> {
    pub fn start(out: W) -> io::Result<Self> {
        let mut table = Self(csv::Writer::from_writer(out));
        table.write(COLUMNS)?;
        Ok(table)
    }

    pub fn add(&mut self, row: &Row) -> io::Result<()> {
        let form = match row.form {
            Some(Form::Contest(_)) => "contest",
            Some(Form::Board) => "board",
            None => "",
        };
        let (passed, tests, reason) = match &row.mark {
            Ok(mark) => (
                mark.passed.to_string(),
                mark.tests.to_string(),
                reason(&mark.findings),
            ),
            Err(why) => (String::new(), String::new(), format!("not marked: {why}")),
        };
        self.write([&file_cell(row.file), form, &passed, &tests, &reason])
    }

    fn write(&mut self, cells: [&str; 5]) -> io::Result<()> {
        self.0.write_record(cells)?;
        self.0.flush()
    }
}

pub fn why_no_mark(fault: NoMark, language: &Language) -> String {
    match fault {
        NoMark::NoToolFound => format!("no {} on the PATH", language.tools[0]),
        NoMark::NoToolWorks => format!("no {} that works", language.tools[0]),
        NoMark::NoLibrary => "it needs a library that only LeetCode has".into(),
        NoMark::CannotRun(error) => format!("cannot run it: {error}"),
    }
}

fn file_cell(path: &Path) -> String {
    let name = printable(&path.to_string_lossy());
    if name.trim_start().starts_with(FORMULA_STARTS) {
        format!("./{name}")
    } else {
        name
    }
}

/// The first step that failed, and what was seen there. None of it is the program's own text.
fn reason(findings: &Findings) -> String {
    if findings.build_error.is_some() {
        return "does not compile".into();
    }
    let step = if findings.result(Step::Output) == StepResult::Failed {
        Step::Output
    } else if let Some(step) = findings.last_step() {
        step
    } else {
        return String::new();
    };

    let mut seen = seen_in_output(findings);
    if let Some(failure) = findings.failure.as_ref().filter(|it| it.step == step) {
        seen.extend(seen_in_failure(failure));
    }
    seen.sort();
    seen.dedup();
    format!("{}: {}", step.name(), seen.join(" and "))
}

/// The faults that fail `output` without ending the trial.
fn seen_in_output(findings: &Findings) -> Vec<String> {
    let advice = findings.word_faults.advice();
    let mut seen: Vec<String> = advice.iter().map(|it| it.name.to_string()).collect();
    if seen.is_empty() && !findings.word_faults.is_empty() {
        seen.push("a misspelt word".into());
    }
    if findings.bad_exit.is_some() {
        seen.push(BadExit::NAME.to_string());
    }
    seen
}

fn seen_in_failure(failure: &Failure) -> Vec<String> {
    if let Cause::Named(advice) = &failure.cause {
        return advice.iter().map(|it| it.name.to_string()).collect();
    }
    if let Some(name) = failure.cause.name() {
        return vec![name.to_string()];
    }
    let words = match failure.attempt.ending {
        Ending::Done => "answers that cannot be read",
        Ending::Crashed(_) => "crashed",
        Ending::TimedOut => "out of time",
        Ending::PrintedTooMuch => "too much output",
    };
    vec![words.into()]
}
