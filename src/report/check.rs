//! The report of `check`.

use std::fmt::{self, Display, Formatter};
use std::path::Path;

use super::layout::{click_title, quote, wrapped};
use super::shell;
use crate::dwite::Size;
use crate::judge::verdict::diagnosis::Diagnosis;
use crate::judge::verdict::marks::{MAX_BYTES_PER_CLICK, MAX_LINE_BYTES, Marks, Rejection};
use crate::text::MIB;

const ACCEPTED: &str = "accepted";
const WRONG_ANSWER: &str = "wrong answer";

pub struct Report<'a> {
    pub marks: &'a Marks,
    /// This is `None` if the input is too large for one.
    pub diagnosis: Option<Diagnosis>,
    /// This is `None` for standard input.
    pub input: Option<&'a Path>,
    pub size: Size,
}

impl Display for Report<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        self.write_score(f)?;
        if self.marks.is_accepted() {
            return Ok(());
        }
        writeln!(f, "{}", WhatIsWrong(self.marks))?;
        self.write_advice(f)?;
        if let Some(wrong) = self.marks.first_wrong_lines.first() {
            let file = self.input.map_or("INPUT".into(), shell::path);
            let size = match self.size {
                Size::Contest => "",
                Size::Any => " --any-size",
            };
            writeln!(f, "To see the first wrong click:")?;
            writeln!(
                f,
                "  minesweeper show {file}{size} --click {}",
                wrong.number
            )?;
        }
        Ok(())
    }
}

/// What a student may see of a report: no expected answer, and no path of the host's.
pub struct TeamMessage<'a>(pub &'a Report<'a>);

impl Display for TeamMessage<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let Self(report) = self;
        report.write_score(f)?;
        if !report.marks.is_accepted() {
            report.write_advice(f)?;
        }
        Ok(())
    }
}

impl Report<'_> {
    fn write_score(&self, f: &mut Formatter) -> fmt::Result {
        let verdict = if self.marks.is_accepted() {
            ACCEPTED
        } else {
            WRONG_ANSWER
        };
        writeln!(f, "{}/{} {verdict}", self.marks.right, self.marks.total)
    }

    fn write_advice(&self, f: &mut Formatter) -> fmt::Result {
        match &self.diagnosis {
            None => writeln!(f, "The input is too large to try the classic mistakes on.")?,
            Some(diagnosis) => {
                for advice in &diagnosis.advice {
                    writeln!(f, "{}", wrapped(&advice.to_string()))?;
                }
                if diagnosis.explains_figures {
                    return Ok(());
                }
            }
        }
        writeln!(
            f,
            "To find the fault, run `minesweeper test` on your source file."
        )
    }
}

/// Whether the line is the first of a report, such as `4/5 wrong answer`.
pub fn is_first_line(line: &str) -> bool {
    let Some((score, verdict)) = line.split_once(' ') else {
        return false;
    };
    let is_number = |text: &str| text.parse::<usize>().is_ok();
    let numbers = score.split_once('/');
    let is_score = numbers.is_some_and(|(right, total)| is_number(right) && is_number(total));
    is_score && [ACCEPTED, WRONG_ANSWER].contains(&verdict)
}

/// The wrong lines of an output, and whatever else rejects it.
pub struct WhatIsWrong<'a>(pub &'a Marks);

impl Display for WhatIsWrong<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let Self(marks) = self;
        for wrong in &marks.first_wrong_lines {
            let found = wrong.found.as_deref().map_or("(no line)".into(), quote);
            writeln!(f, "{}", click_title(wrong.number, wrong.click))?;
            writeln!(f, "  expected: {}", wrong.expected)?;
            writeln!(f, "  got:      {found}")?;
        }
        let unlisted = marks.total - marks.right - marks.first_wrong_lines.len();
        if unlisted > 0 {
            writeln!(f, "... and {unlisted} more.")?;
        }
        match &marks.rejection {
            Some(rejection) => write_rejection(f, rejection),
            None => Ok(()),
        }
    }
}

fn write_rejection(f: &mut Formatter, rejection: &Rejection) -> fmt::Result {
    let limit = MAX_LINE_BYTES / MIB;
    match rejection {
        Rejection::NoFile { name } => writeln!(f, "There is no output file {name}."),
        Rejection::ExtraLine(line) => {
            writeln!(
                f,
                "Extra lines change the verdict, not the score. The first is:"
            )?;
            writeln!(f, "  {}", quote(line))
        }
        Rejection::LongLine => writeln!(f, "A line is longer than the limit of {limit} MiB."),
        Rejection::LongOutput => writeln!(
            f,
            "The output is past the limit of {limit} MiB plus {MAX_BYTES_PER_CLICK} bytes a click."
        ),
        Rejection::TextAfterCtrlZ => writeln!(f, "The output goes on after a Ctrl-Z."),
    }
}
