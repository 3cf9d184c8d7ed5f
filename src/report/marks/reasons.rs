//! Why marks were lost, or none was given. None of it is a program's own text.

use super::name;
use crate::judge::inputs::steps::Step;
use crate::judge::trial::findings::{BadExit, Cause, Failure, Findings};
use crate::judge::trial::marking::{MAX_SOURCES, Mark, NoMark, Outcome, Refusal, Tried};
use crate::judge::trial::run::Ending;
use crate::judge::trial::source::languages::Language;
use crate::judge::trial::source::{Caller, UPDATE_BOARD};

/// This is empty for full marks.
pub fn of_outcome(outcome: &Outcome) -> String {
    match outcome {
        Outcome::Refused(refusal) => of_refusal(refusal),
        Outcome::Only(program) => of_source(program),
        Outcome::Chosen(program) => with_name(program),
        Outcome::TwoPrograms(programs) => {
            let [one, other] = &**programs;
            let (one, other) = (name(&one.path), name(&other.path));
            format!("{one} and {other} get different marks")
        }
        // A prompt is enough to fail every input, so the nearest may well be the program.
        Outcome::OnlyHelpers(helpers) if helpers[0].mark.is_ok() => {
            format!("no source passes an input; {}", with_name(&helpers[0]))
        }
        Outcome::OnlyHelpers(_) => "every source fails to compile or gives no answer".into(),
    }
}

pub fn of_source(tried: &Tried) -> String {
    match &tried.mark {
        Ok(mark) => of_mark(mark),
        Err(why) => of_no_mark(why, tried.source.language),
    }
}

/// Among several sources, the reason says which it is about.
fn with_name(tried: &Tried) -> String {
    let reason = of_source(tried);
    if reason.is_empty() {
        reason
    } else {
        format!("{reason} ({})", name(&tried.path))
    }
}

fn of_refusal(refusal: &Refusal) -> String {
    match refusal {
        Refusal::NotASource => "not a kind of file that mark builds".into(),
        Refusal::NoSources => "found no source in it that mark builds".into(),
        Refusal::TooManySources => {
            format!("it holds more than {MAX_SOURCES} sources; a whole class is given as class/*")
        }
        // The error may have a path in it.
        Refusal::CannotRead(error) => format!("cannot read it: {}", name(error.to_string())),
        Refusal::CannotCopy { file, error } => {
            format!("cannot read or copy {}: {error}", name(file))
        }
        Refusal::NoTemporaryFolder => "cannot make a temporary folder".into(),
    }
}

fn of_no_mark(why: &NoMark, language: &Language) -> String {
    let tool = language.tools[0];
    match why {
        NoMark::DoesNotCompile(error) if error.wanted_signature.is_some() => {
            format!("a call of its {UPDATE_BOARD} does not compile")
        }
        NoMark::DoesNotCompile(_) => "does not compile".into(),
        NoMark::Silent { caller, .. } if *caller == Caller::Driver => {
            format!("{UPDATE_BOARD} gave no answer to any input")
        }
        NoMark::Silent { .. } => "printed no text to standard output on any input".into(),
        NoMark::NoLibrary { .. } => "it needs a library that only LeetCode has".into(),
        NoMark::NoTool(broken) if broken.is_empty() => format!("no {tool} on the PATH"),
        NoMark::NoTool(_) => format!("no {tool} that works"),
        NoMark::CannotRun(error) => format!("cannot run it: {error}"),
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
