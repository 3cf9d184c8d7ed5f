//! The report of `check`.

use std::path::Path;

use super::input;
use super::layout::{advice_lines, quote, shell_path};
use crate::dwite::Size;
use crate::judge::diagnosis::Diagnosis;
use crate::judge::marks::{BYTES_PER_CLICK, Flaw, MOST_LINE, Marks, WrongLine};
use crate::text::MIB;

pub struct Report<'a> {
    pub marks: &'a Marks,
    /// `None` if the input is too large for one.
    pub diagnosis: Option<Diagnosis>,
    pub input: &'a Path,
    pub size: Size,
}

impl Report<'_> {
    pub fn full(&self) -> String {
        let mut text = self.score() + &faults(self.marks);
        if !self.marks.is_accepted() {
            text += &format!("\n{}", self.advice());
        }
        if let Some(wrong) = self.marks.wrong.first() {
            let file = if input::is_stdin(self.input) {
                "INPUT".into()
            } else {
                shell_path(self.input)
            };
            let size = if self.size == Size::Any {
                " --any-size"
            } else {
                ""
            };
            text += &format!(
                "To see the first wrong click:\n  minesweeper show {file}{size} --click {}\n",
                wrong.number
            );
        }
        text
    }

    /// What a student may see: no expected answer, and no path of the host's.
    pub fn for_team(&self) -> String {
        self.score() + &self.advice()
    }

    fn score(&self) -> String {
        let verdict = if self.marks.is_accepted() {
            "accepted"
        } else {
            "wrong answer"
        };
        format!("{}/{} {verdict}\n", self.marks.right, self.marks.total)
    }

    fn advice(&self) -> String {
        let hunt = "To find the fault, run `minesweeper test` with the command for your program.\n";
        match &self.diagnosis {
            _ if self.marks.is_accepted() => String::new(),
            None => format!("The input is too large to try the classic mistakes on.\n{hunt}"),
            Some(Diagnosis {
                advice,
                explains_figures: true,
            }) => advice_lines(advice),
            Some(Diagnosis { advice, .. }) => advice_lines(advice) + hunt,
        }
    }
}

/// Whether the text starts as a report does, with a score such as `4/5`.
pub fn is_report(text: &str) -> bool {
    let verdict = text.trim_start_matches(|c: char| c.is_ascii_digit() || c == '/');
    verdict.len() < text.len()
        && [" accepted", " wrong answer"]
            .iter()
            .any(|it| verdict.starts_with(it))
}

/// What is wrong with an output, a line or three for each fault.
pub fn faults(marks: &Marks) -> String {
    let mut text: String = marks.wrong.iter().map(wrong_line).collect();
    let unlisted = marks.total - marks.right - marks.wrong.len();
    if unlisted > 0 {
        text += &format!("... and {unlisted} more.\n");
    }
    let limit = MOST_LINE / MIB;
    text + &match &marks.flaw {
        None => String::new(),
        Some(Flaw::NoFile(name)) => format!("There is no output file {name}.\n"),
        Some(Flaw::ExtraLine(line)) => format!(
            "Extra lines change the verdict, not the score. The first is:\n  {}\n",
            quote(line)
        ),
        Some(Flaw::LongLine) => format!("A line is longer than the limit of {limit} MiB.\n"),
        Some(Flaw::LongOutput) => format!(
            "The output is past the limit of {limit} MiB plus {BYTES_PER_CLICK} bytes a click.\n"
        ),
        Some(Flaw::TextAfterCtrlZ) => "The output goes on after a Ctrl-Z.\n".into(),
    }
}

fn wrong_line(
    WrongLine {
        number,
        click,
        expected,
        found,
    }: &WrongLine,
) -> String {
    let (row, column) = (click.row() + 1, click.column() + 1);
    let found = found.as_deref().map_or("(no line)".into(), quote);
    format!(
        "Click {number} (row {row}, column {column})\n  expected: {expected}\n  got:      {found}\n"
    )
}
