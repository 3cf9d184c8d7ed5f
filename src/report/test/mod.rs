//! The report of `test`, laid out for a terminal of 80 columns and 24 lines.

mod board_sketch;
mod contest_sketch;

use std::ffi::OsString;
use std::fmt::{self, Display, Formatter};
use std::path::Path;
use std::time::Duration;

use signal_hook::consts::SIGSEGV;
use signal_hook::low_level::signal_name;

use super::layout::{quote, wrapped};
use super::shell;
use crate::dwite::CLICKS;
use crate::judge::form::Form;
use crate::judge::inputs::steps::Step;
use crate::judge::trial::program::{Crash, Ending, MAX_OUTPUT_BYTES};
use crate::judge::trial::{Failure, Findings, Hint, StepResult};
use crate::judge::verdict::word_faults::WordFaultKind;
use crate::text::{MIB, printable};

/// How many lines are shown of an output that cannot be matched with the clicks, or of errors.
const MAX_LISTED_LINES: usize = 6;
/// How many calls in a row are shown of a Java error.
const MAX_CALLS: usize = 3;
const MAX_ERROR_CHARS: usize = 200;

pub struct Report<'a> {
    pub form: Form,
    pub command: &'a [OsString],
    pub timeout: Duration,
    pub findings: &'a Findings,
    pub saved: Option<&'a Path>,
}

impl Display for Report<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let steps = Step::all(self.form);
        let mut passed = 0;
        for &step in steps {
            let result = match self.findings.result(step) {
                StepResult::Passed => {
                    passed += 1;
                    "ok"
                }
                StepResult::Failed => "failed",
                StepResult::NotRun => "not run",
            };
            writeln!(f, "{}: {result}", step.name())?;
        }
        self.write_word_faults(f)?;
        if let Some(failure) = &self.findings.failure {
            self.write_failure(f, failure)?;
        }
        if let Some(path) = self.saved {
            let command: Vec<String> = self.command.iter().map(shell::word).collect();
            writeln!(f, "The input is saved. To run it again:")?;
            writeln!(f, "  {} < {}", command.join(" "), shell::path(path))?;
        }
        writeln!(f, "{passed}/{} steps passed", steps.len())
    }
}

impl Report<'_> {
    fn write_word_faults(&self, f: &mut Formatter) -> fmt::Result {
        let faults = &self.findings.word_faults;
        if faults.is_empty() {
            return Ok(());
        }
        writeln!(
            f,
            "\nA judge compares the text exactly, and would refuse these lines:"
        )?;
        for fault in faults.iter() {
            writeln!(f, "  {}", quote(&fault.line))?;
            if let WordFaultKind::Misspelling(kind, wording) = fault.kind {
                writeln!(
                    f,
                    "  {}   (the right words)",
                    wording.spell(kind, "<number>")
                )?;
            }
        }
        faults
            .advice()
            .iter()
            .try_for_each(|advice| writeln!(f, "{advice}"))
    }

    fn write_failure(&self, f: &mut Formatter, failure: &Failure) -> fmt::Result {
        // The step is named again, since the lines above may have scrolled away.
        let sentence = format!("Step `{}`. {}", failure.step.name(), failure.scene.sentence);
        let sketch = match self.form {
            Form::Contest(_) => contest_sketch::draw(failure),
            Form::Board => board_sketch::draw(&failure.attempt),
        };
        writeln!(f, "\n{}\n\n{}\n", wrapped(&sentence), sketch.join("\n"))?;
        self.write_ending(f, failure)?;
        for hint in &failure.hints {
            writeln!(f, "{}", wrapped(hint_text(hint, failure.step)))?;
        }
        failure
            .advice
            .iter()
            .try_for_each(|advice| writeln!(f, "{advice}"))
    }

    /// How the run ended, where the picture does not tell.
    fn write_ending(&self, f: &mut Formatter, failure: &Failure) -> fmt::Result {
        let attempt = &failure.attempt;
        match attempt.run.ending {
            Ending::Done if attempt.reading.is_aligned() || attempt.lines.is_empty() => Ok(()),
            Ending::Done => {
                let board = attempt.input.puzzle.board();
                let wanted = match self.form {
                    Form::Contest(_) => format!("{CLICKS} answers, each on a line of its own"),
                    Form::Board => format!("a {}×{} board", board.rows(), board.columns()),
                };
                match attempt.lines.len() {
                    1 => writeln!(f, "Expected {wanted}, but got this line:")?,
                    count => writeln!(f, "Expected {wanted}, but got these {count} lines:")?,
                }
                write_lines(f, &attempt.lines)
            }
            Ending::Crashed(crash) => {
                let cause = match crash {
                    Crash::ExitCode(code) => format!("exit code {code}."),
                    Crash::Signal(SIGSEGV) => "signal SIGSEGV. That is usually an index outside an array, or endless recursion.".into(),
                    Crash::Signal(signal) => format!("signal {}.", signal_name(signal).unwrap_or(&signal.to_string())),
                };
                writeln!(f, "{}", wrapped(&format!("The program ended with {cause}")))?;
                write_last_errors(f, &attempt.run.errors)
            }
            Ending::TimedOut => {
                let cause = if failure.step < Step::Flood {
                    "Look for a loop that never ends, such as one that misses the end of the input."
                } else {
                    "The usual cause is a square that is marked as seen only when it leaves the queue, \
                     or never."
                };
                let seconds = self.timeout.as_secs_f64();
                let text =
                    format!("The program had not ended after {seconds} s (--timeout). {cause}");
                writeln!(f, "{}", wrapped(&text))
            }
            Ending::PrintedTooMuch => {
                let limit = MAX_OUTPUT_BYTES / MIB;
                writeln!(
                    f,
                    "The program was stopped after printing {limit} MiB. It began:"
                )?;
                write_lines(f, &attempt.lines)
            }
        }
    }
}

fn hint_text(hint: &Hint, step: Step) -> &'static str {
    match (hint, step) {
        (Hint::RightAlone, _) => {
            "This click gets the right answer when it comes first, so look for something that an \
             earlier click leaves behind."
        }
        (Hint::TryBoardForm, _) => {
            "For LeetCode's form of the problem, put `--form board` before the command."
        }
        (Hint::LookAtTheStep, Step::Output) => {
            "Look at how the input is read (from standard input, not from a file), and at what \
             is done for a mine."
        }
        (Hint::LookAtTheStep, Step::Click) => {
            "Look at how the rows and the click are read, and how they are indexed."
        }
        (Hint::LookAtTheStep, Step::Count) => {
            "Look at how the mines around a square are counted, and at the bounds."
        }
        (Hint::LookAtTheStep, Step::Flood) => {
            "Look at the flood: its neighbours, its bounds, and that it marks a square as soon \
             as it reaches it, before a call or the queue takes it on."
        }
        (Hint::LookAtTheStep, Step::Reset) => {
            "Look for marks, a counter or a changed board that outlive a click."
        }
        (Hint::LookAtTheStep, Step::Mixed) => {
            "Trace the program by hand on this picture, or print each square it reaches."
        }
    }
}

fn write_lines(f: &mut Formatter, lines: &[String]) -> fmt::Result {
    for line in lines.iter().take(MAX_LISTED_LINES) {
        writeln!(f, "  {}", quote(line))?;
    }
    if lines.len() > MAX_LISTED_LINES {
        writeln!(f, "  (…)")?;
    }
    Ok(())
}

fn write_last_errors(f: &mut Formatter, errors: &[u8]) -> fmt::Result {
    let errors = String::from_utf8_lossy(errors);
    // Java gives the cause first, and then up to a thousand calls, its own library's among them.
    let mut kept = Vec::new();
    let mut calls = 0;
    for line in errors.lines() {
        if line.contains(char::is_alphanumeric) && !line.starts_with("\tat java.") {
            calls = if line.starts_with("\tat ") {
                calls + 1
            } else {
                0
            };
            if calls <= MAX_CALLS {
                kept.push(line.replace('\t', "  "));
            }
        }
    }
    for line in &kept[kept.len().saturating_sub(MAX_LISTED_LINES)..] {
        let shortened: String = line.chars().take(MAX_ERROR_CHARS).collect();
        writeln!(f, "  {}", printable(&shortened))?;
    }
    Ok(())
}
