//! The report that a contestant reads.

use std::fmt::{self, Display};
use std::path::Path;

use crate::Size;

use crate::cli::input;
use crate::judge::diagnosis::Advice;
use crate::judge::marks::{Flaw, Marks, WrongLine};
use crate::text::printable;

/// How many characters of a contestant's line are quoted.
const MOST_QUOTED: usize = 60;

pub struct Report<'a> {
    pub marks: &'a Marks,
    /// `None` if it was skipped.
    pub diagnosis: Option<Vec<Advice>>,
    pub input: &'a Path,
    pub size: Size,
}

impl Display for Report<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let marks = self.marks;
        let verdict = if marks.is_accepted() { "accepted" } else { "wrong answer" };
        write!(f, "{}/{} {verdict}\n{}", marks.right, marks.total, faults(marks))?;
        let Some(first_wrong) = marks.wrong.first() else { return Ok(()) };
        writeln!(f)?;
        match self.diagnosis.as_deref() {
            None => writeln!(f, "The input is too large to try the classic mistakes on.")?,
            Some([]) => writeln!(f, "None of the classic mistakes gives this output.")?,
            Some(mistakes) => {
                let which = if mistakes.len() == 1 { "A classic mistake" } else { "Each of these" };
                writeln!(f, "{which} gives this output:")?;
                mistakes.iter().try_for_each(|(name, fix)| writeln!(f, "  [{name}] {fix}"))?;
            }
        }
        let size = if self.size == Size::Any { " --any-size" } else { "" };
        writeln!(f, "To see the first wrong click:")?;
        writeln!(
            f,
            "  minesweeper show {}{size} --click {}",
            argument(self.input),
            first_wrong.number
        )
    }
}

/// What is wrong with an output, a line or three for each fault.
pub fn faults(marks: &Marks) -> String {
    let mut text: String = marks.wrong.iter().map(wrong_line).collect();
    let unlisted = marks.total - marks.right - marks.wrong.len();
    if unlisted > 0 {
        text += &format!("... and {unlisted} more.\n");
    }
    text + &match &marks.flaw {
        None => String::new(),
        Some(Flaw::NoFile(name)) => format!("There is no output file {name}.\n"),
        Some(Flaw::ExtraLine(line)) => format!(
            "Extra lines change the verdict, not the score. The first is:\n  {}\n",
            quote(line)
        ),
        Some(Flaw::LongLine) => "A line is longer than the limit of 1 MiB.\n".into(),
        Some(Flaw::LongOutput) => {
            "The output is longer than the limit of 1 MiB plus 128 bytes a click.\n".into()
        }
        Some(Flaw::TextAfterCtrlZ) => "The output goes on after a Ctrl-Z.\n".into(),
    }
}

fn wrong_line(WrongLine { number, click, expected, found }: &WrongLine) -> String {
    let (row, column) = (click.row() + 1, click.column() + 1);
    let found = found.as_deref().map_or("(no line)".into(), quote);
    format!(
        "Click {number} (row {row}, column {column})\n  expected: {expected}\n  got:      {found}\n"
    )
}

/// A right line is ASCII, so anything else is escaped: a dash that only looks like `-` must show.
fn quote(line: &str) -> String {
    let mut chars = line.chars();
    let shown = chars.by_ref().take(MOST_QUOTED);
    let shown: String = shown
        .map(|c| if c.is_ascii() { c.to_string() } else { c.escape_default().to_string() })
        .collect();
    printable(&shown) + if chars.next().is_some() { "(…)" } else { "" }
}

/// The path as it is typed in a shell.
fn argument(path: &Path) -> String {
    if input::is_stdin(path) {
        return "INPUT".into();
    }
    let name = input::name(path);
    let name = if name.starts_with('-') { format!("./{name}") } else { name };
    shlex::try_quote(&name).map_or(name.clone(), Into::into)
}
