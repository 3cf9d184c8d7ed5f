//! Why marks were lost, or none was given. None of it is a program's own text.

use super::{name, name_as_cell};
use crate::judge::inputs::steps::Step;
use crate::judge::trial::findings::{BadExit, Cause, Failure, Findings};
use crate::judge::trial::marking::{
    Clue, Doubt, MAX_SOURCES, Mark, MissingLibrary, NoMark, Outcome, Refusal, Tried,
};
use crate::judge::trial::run::Ending;
use crate::judge::trial::source::{Caller, Remark, UPDATE_BOARD};
use crate::report::layout::listed;

/// This is empty for the full marks of a submission's only program.
pub fn of_outcome(outcome: &Outcome) -> String {
    let is_full = outcome.mark().is_some_and(Mark::is_full);
    match outcome {
        Outcome::Refused(refusal) => of_refusal(refusal),
        Outcome::OneSource(source) => of_source(source),
        Outcome::OneProgram { .. } if is_full => String::new(),
        Outcome::OneProgram { program, helpers } => {
            format!("{}; {}", clause(program), of_helpers(helpers))
        }
        Outcome::SeveralPrograms {
            programs,
            helpers,
            doubt,
        } => {
            let mut clauses: Vec<String> = programs.iter().map(clause).collect();
            clauses.extend(doubt.as_ref().and_then(of_doubt));
            if !is_full && !helpers.is_empty() {
                clauses.push(of_helpers(helpers));
            }
            clauses.join("; ")
        }
        Outcome::NoProgram(helpers) => {
            let clauses: Vec<String> = helpers.iter().map(clause).collect();
            format!("found no program; {}", clauses.join("; "))
        }
    }
}

pub fn of_source(tried: &Tried) -> String {
    match &tried.mark {
        Ok(mark) => of_mark(mark),
        Err(why) => of_no_mark(why, tried),
    }
}

/// What is said of one source among several. It may start the cell.
fn clause(tried: &Tried) -> String {
    let (name, reason) = (name_as_cell(&tried.path), of_source(tried));
    match &tried.mark {
        Ok(mark) if mark.is_full() => format!("{name} gets {}", mark.passed),
        Ok(mark) => format!("{name} gets {} ({reason})", mark.passed),
        Err(_) => format!("{name} {reason}"),
    }
}

/// One of them may have been meant as the program, as a source with `mian` for `main` was.
fn of_helpers(helpers: &[Tried]) -> String {
    let names = helpers.iter().map(|helper| name(&helper.path));
    format!("helpers: {}", listed(names, "and"))
}

/// What the programs' own clauses do not say already.
fn of_doubt(doubt: &Doubt) -> Option<String> {
    match doubt {
        Doubt::BothForms => Some("both forms pass inputs, so give --form".into()),
        Doubt::GetsFurther(path) => Some(format!("{} gets further in the steps", name(path))),
        Doubt::Unmarked => None,
    }
}

fn of_refusal(refusal: &Refusal) -> String {
    match refusal {
        Refusal::NotASource => "not a kind of file that mark builds".into(),
        Refusal::NoSources => "found no source in it that mark builds".into(),
        Refusal::TooManySources => format!(
            "it holds more than {MAX_SOURCES} sources; give a whole class as class/* or take out \
             what the student did not write"
        ),
        // The error may have a path in it.
        Refusal::CannotRead(error) => format!("cannot read it: {}", name(error.to_string())),
        Refusal::CannotCopy { file, error } => {
            format!("cannot read or copy {}: {error}", name(file))
        }
        Refusal::NoTemporaryFolder => "cannot make a temporary folder".into(),
    }
}

/// Each of these can follow the source's name.
fn of_no_mark(why: &NoMark, tried: &Tried) -> String {
    let tool = tried.source.language.tools[0];
    match why {
        NoMark::DoesNotCompile(error) => match error.remark {
            Some(Remark::WantedSignature(_)) => {
                format!("does not compile with a call of its {UPDATE_BOARD}")
            }
            _ => "does not compile".into(),
        },
        NoMark::NoMain => "has no main".into(),
        NoMark::Silent { ending, .. } => of_silence(*ending, tried),
        NoMark::NoLibrary { library, .. } => match library {
            MissingLibrary::OfLeetCode => "needs a library that only LeetCode has".into(),
            MissingLibrary::Module => "needs a module that was not found".into(),
        },
        NoMark::NoTool(broken) if broken.is_empty() => format!("needs {tool} on the PATH"),
        NoMark::NoTool(_) => format!("needs a {tool} that works"),
        NoMark::CannotRun(error) => format!("could not be run: {error}"),
    }
}

fn of_silence(first_ending: Ending, tried: &Tried) -> String {
    let silence = match tried.caller {
        Caller::Driver => format!("gave no answer from {UPDATE_BOARD} to any input"),
        Caller::Itself => "printed no text to standard output on any input".into(),
    };
    if let Ending::Crashed(_) = first_ending {
        return format!("crashed on the first input and {silence}");
    }
    match tried.clue() {
        Some(Clue::NamesDataFile) => format!("{silence} but names a data file"),
        Some(Clue::HoldsAnswerLine) => format!("{silence} but holds an answer line"),
        None => silence,
    }
}

/// The first step that failed, and what was seen there. If the steps went on, also how they ended.
fn of_mark(mark: &Mark) -> String {
    let mut in_output = seen_in_output(&mark.findings);
    let Some(failure) = &mark.findings.failure else {
        if in_output.is_empty() {
            return String::new();
        }
        return format!("{}; the other steps pass", of_step(Step::Output, in_output));
    };
    let in_failure = if mark.crashes_when_checked && failure.attempt.ending == Ending::Done {
        vec!["wrong output, and a crash under test's checks for a bad index".into()]
    } else {
        seen_in_failure(failure)
    };
    if in_output.is_empty() {
        of_step(failure.step, in_failure)
    } else if failure.step == Step::Output {
        in_output.extend(in_failure);
        of_step(Step::Output, in_output)
    } else {
        let output = of_step(Step::Output, in_output);
        format!("{output}; {}", of_step(failure.step, in_failure))
    }
}

fn of_step(step: Step, mut seen: Vec<String>) -> String {
    seen.sort();
    seen.dedup();
    format!("{}: {}", step.name(), seen.join(" and "))
}

/// The faults that fail `output` without ending the trial.
fn seen_in_output(findings: &Findings) -> Vec<String> {
    let advice = findings.word_faults.advice();
    let mut seen: Vec<String> = advice.iter().map(|piece| piece.name.to_string()).collect();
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
        return advice.iter().map(|piece| piece.name.to_string()).collect();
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
