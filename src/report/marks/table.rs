//! The table of `mark`: a row of CSV for each submission.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::{name_as_cell, reasons};
use crate::judge::form::Form;
use crate::judge::trial::marking::Outcome;

const COLUMNS: [&str; 5] = ["file", "form", "passed", "tests", "reason"];

/// Without this, Excel reads the table in the computer's old code page, and garbles `Zoé`.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// Each row is sent off at once, since a class takes a while.
pub struct Table<W: Write>(csv::Writer<W>);

impl<W: Write> Table<W> {
    pub fn start(mut out: W, submissions: &[PathBuf]) -> io::Result<Self> {
        if submissions.iter().any(|path| !path.as_os_str().is_ascii()) {
            out.write_all(BYTE_ORDER_MARK.as_bytes())?;
        }
        let mut table = Self(csv::Writer::from_writer(out));
        table.write(COLUMNS)?;
        Ok(table)
    }

    pub fn add(&mut self, submission: &Path, outcome: &Outcome) -> io::Result<()> {
        let form = match outcome.program().map(|program| program.form) {
            Some(Form::Contest(_)) => "contest",
            Some(Form::Board) => "board",
            None => "",
        };
        let reason = reasons::of_outcome(outcome);
        let (passed, tests, reason) = match outcome.mark() {
            Some(mark) => (mark.passed.to_string(), mark.tests.to_string(), reason),
            None => (
                String::new(),
                String::new(),
                format!("not marked: {reason}"),
            ),
        };
        self.write([&name_as_cell(submission), form, &passed, &tests, &reason])
    }

    fn write(&mut self, cells: [&str; 5]) -> io::Result<()> {
        self.0.write_record(cells)?;
        self.0.flush()
    }
}
