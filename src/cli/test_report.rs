//! The report of `test`, laid out for a terminal of 80 columns and 24 lines.

use std::path::Path;

use super::args::TestArgs;
use super::layout::{advice_lines, quote, shell_path, shell_word, wrapped};
use super::sketch;
use crate::dwite::CLICKS;
use crate::judge::diagnosis::{Slip, advice_on};
use crate::judge::form::Form;
use crate::judge::program::{Ending, MOST_OUTPUT};
use crate::judge::steps::Step;
use crate::judge::trial::{Failure, Findings};
use crate::text::{MIB, printable};

/// How many lines are shown of an output that cannot be matched with the clicks, or of errors.
const MOST_LINES: usize = 6;
/// How many calls in a row are shown of a Java error, and how many characters of any error's line.
const MOST_CALLS: usize = 3;
const LONGEST_ERROR: usize = 200;

pub fn report(args: &TestArgs, form: Form, findings: &Findings, saved: Option<&Path>) -> String {
    let steps = Step::all(form);
    let verdict = |step| match findings.failure.as_ref().map(|failure| failure.step) {
        Some(failed) if step == failed => "failed",
        Some(failed) if step > failed => "not run",
        _ if step == Step::Output && !findings.slips.is_empty() => "failed",
        _ => "ok",
    };
    let mut text: String = steps
        .iter()
        .map(|&it| format!("{}: {}\n", it.name(), verdict(it)))
        .collect();
    if !findings.slips.is_empty() {
        text += "\nA judge compares the text exactly, and would refuse these lines:\n";
        text.extend(findings.slips.iter().map(slip_lines));
        text += &advice_lines(&advice_on(&findings.slips));
    }
    if let Some(failure) = &findings.failure {
        // The step is named again, since the lines above may have scrolled away.
        let sentence = wrapped(&format!(
            "Step `{}`. {}",
            failure.step.name(),
            failure.scene.sentence
        ));
        text += &format!("\n{sentence}\n{}\n", sketch::draw(form, failure));
        text += &what_happened(args, form, failure);
        text += &hints(form, failure);
        text += &advice_lines(&failure.advice);
    }
    if let Some(path) = saved {
        let command: Vec<String> = args.command.iter().map(|word| shell_word(word)).collect();
        let path = shell_path(path);
        text += &format!(
            "The input is saved. To run it again:\n  {} < {path}\n",
            command.join(" ")
        );
    }
    let passed = steps.iter().filter(|&&step| verdict(step) == "ok").count();
    text + &format!("{passed}/{} steps passed\n", steps.len())
}

fn slip_lines(slip: &Slip) -> String {
    match slip.advice {
        Some(_) => format!("  {}\n", quote(&slip.printed)),
        None => format!(
            "  {}\n  {}   (the right words)\n",
            quote(&slip.printed),
            slip.expected
        ),
    }
}

/// How the run ended, where the picture does not tell.
fn what_happened(args: &TestArgs, form: Form, Failure { step, attempt, .. }: &Failure) -> String {
    match &attempt.run.ending {
        Ending::Done if attempt.reading.is_aligned() || attempt.lines.is_empty() => String::new(),
        Ending::Done => {
            let (board, count) = (attempt.puzzle.board(), attempt.lines.len());
            let wanted = match form {
                Form::Contest(_) => format!("{CLICKS} answers, each on a line of its own"),
                Form::Board => format!("a {}×{} board", board.rows(), board.columns()),
            };
            let got = if count == 1 {
                "this line".into()
            } else {
                format!("these {count} lines")
            };
            format!(
                "Expected {wanted}, but got {got}:\n{}",
                listing(&attempt.lines)
            )
        }
        Ending::Crashed(cause) => {
            let mut text = format!("The program ended with {cause}.");
            if cause == "signal SIGSEGV" {
                text += " That is usually an index outside an array, or endless recursion.";
            }
            wrapped(&text) + &last_errors(&attempt.run.errors)
        }
        Ending::TimedOut => {
            let cause = if *step < Step::Flood {
                "Look for a loop that never ends, such as one that misses the end of the input."
            } else {
                "The usual cause is a square that is marked as seen only when it leaves the queue, \
                 or never."
            };
            let seconds = args.timeout.as_secs_f64();
            wrapped(&format!(
                "The program had not ended after {seconds} s (--timeout). {cause}"
            ))
        }
        Ending::PrintedTooMuch => {
            format!(
                "The program was stopped after printing {} MiB. It began:\n",
                MOST_OUTPUT / MIB
            ) + &listing(&attempt.lines)
        }
    }
}

/// Where to look, unless a name or the program's own error says that better.
fn hints(form: Form, failure: &Failure) -> String {
    let (step, attempt, mut text) = (failure.step, &failure.attempt, String::new());
    let is_explained = match attempt.run.ending {
        Ending::Done => !failure.advice.is_empty() || !attempt.reading.is_aligned(),
        Ending::Crashed(_) => !attempt.run.errors.is_empty(),
        Ending::TimedOut | Ending::PrintedTooMuch => true,
    };
    if failure.is_right_alone {
        text += &wrapped(
            "This click gets the right answer when it comes first, so look for something that an \
             earlier click leaves behind.",
        );
    } else if !is_explained {
        text += &wrapped(step.where_to_look());
    }
    let has_contest_words = attempt
        .lines
        .iter()
        .any(|line| line.to_uppercase().contains("MINE"));
    if step == Step::Output && matches!(form, Form::Contest(_)) && !has_contest_words {
        text += "For LeetCode's form of the problem, put `--form board` before the command.\n";
    }
    text
}

fn listing(lines: &[String]) -> String {
    let shown: String = lines
        .iter()
        .take(MOST_LINES)
        .map(|line| format!("  {}\n", quote(line)))
        .collect();
    shown
        + if lines.len() > MOST_LINES {
            "  (…)\n"
        } else {
            ""
        }
}

fn last_errors(errors: &[u8]) -> String {
    let errors = String::from_utf8_lossy(errors);
    // Java gives the cause first, and then up to a thousand calls, its own library's among them.
    let mut calls = 0;
    let lines = errors
        .lines()
        .filter(|line| line.contains(char::is_alphanumeric) && !line.starts_with("\tat java."));
    let lines = lines.filter(|line| {
        calls = if line.starts_with("\tat ") {
            calls + 1
        } else {
            0
        };
        calls <= MOST_CALLS
    });
    let shortened = |line: &str| {
        printable(
            &line
                .replace('\t', "  ")
                .chars()
                .take(LONGEST_ERROR)
                .collect::<String>(),
        )
    };
    let lines: Vec<_> = lines.collect();
    let last = &lines[lines.len().saturating_sub(MOST_LINES)..];
    last.iter()
        .map(|line| format!("  {}\n", shortened(line)))
        .collect()
}
